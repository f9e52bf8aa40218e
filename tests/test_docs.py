"""The manual's code runs, its links lead somewhere, and its commands exist.

A page's blocks run in order, in one process, in a folder that holds only a copy of `examples/`.
Python blocks share a namespace and may await. Every request goes to a Simulator, and the usual
variables hold dummy keys. Shell blocks run under bash, less installers and nox. JSON and TOML must
parse. A comment on the line above a block changes that:

    <!-- output -->             each line is in what was just printed; … stands for anything
    <!-- file: NAME -->         saved under that name, and not run
    <!-- fails -->              must raise, or exit with an error
    <!-- postgres -->           run only by `nox -s postgres`, with DATABASE_URL set
    <!-- not run: REASON -->    Python is still compiled

Python between the lines `<!-- setup` and `-->` runs unseen, and can script `simulator`.
LiteLLM's `Router` does not send with httpx, so give it `simulator.base_url()` yourself.
"""

import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from reins.cli.backends import SIZES
from scripts.shell import ROOT
from support.docs.blocks import blocks_of, words_of

PAGES = sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")])
WITH_CODE = [page for page in PAGES if blocks_of(page.read_text())]
WITH_POSTGRES = [page for page in PAGES if "<!-- postgres -->" in page.read_text()]


def each(pages):
    return pytest.mark.parametrize("page", pages, ids=lambda page: page.name)


def failure(page, folder, examples=ROOT / "examples", **variables):
    """What went wrong in running a page, if anything did."""
    shutil.copytree(examples, folder / "examples")
    tests = ROOT / "tests"
    done = subprocess.run(
        [sys.executable, "-m", "support.docs.page", page],
        cwd=folder,
        env={
            "PATH": os.pathsep.join([str(Path(sys.executable).parent), os.defpath]),
            "PYTHONPATH": os.pathsep.join([str(tests / "support/docs"), str(tests)]),
            "HOME": str(folder),
            "COLUMNS": "120",
            "PYTHONUTF8": "1",
            # So that LiteLLM's own clients use httpx, which can be rerouted.
            "DISABLE_AIOHTTP_TRANSPORT": "True",
            "LITELLM_LOCAL_MODEL_COST_MAP": "True",
            "LITELLM_LOCAL_ANTHROPIC_BETA_HEADERS": "True",
            **variables,
        },
        input="",
        capture_output=True,
        text=True,
    )
    return f"{done.stderr}\nexit status {done.returncode}" if done.returncode else None


# `nox -s install` runs that page, for real.
@each([page for page in WITH_CODE if page.name != "install.md"])
def test_the_code_runs(page, tmp_path):
    if reason := failure(page, tmp_path):
        pytest.fail(reason, pytrace=False)


@pytest.mark.postgres
@each(WITH_POSTGRES)
def test_the_code_runs_on_postgres(page, tmp_path):
    if reason := failure(page, tmp_path, DATABASE_URL=os.environ["REINS_TEST_POSTGRES"]):
        pytest.fail(reason, pytrace=False)


@pytest.mark.parametrize(
    ("markdown", "reason"),
    [
        ("```python\nx = 0\n```\n\n```python\n1 / x\n```", "page.md:6"),
        ("```console\n$ uv run reins no-such-command\n```", "no-such-command"),
        ("```python\nprint('a b')\n```\n<!-- output -->\n```text\na…c\n```", "not in the output"),
        ("<!-- fails -->\n```sh\ntrue\n```", "did not fail"),
    ],
)
def test_a_wrong_page_is_caught(markdown, reason, tmp_path):
    page = tmp_path / "page.md"
    page.write_text(markdown)
    assert reason in failure(page, tmp_path)


@each(PAGES)
def test_each_nox_session_exists(page):
    source = (ROOT / "noxfile.py").read_text()
    defined = map("".join, re.findall(r'@nox\.session(?:.*name="(\w+)"|.*\ndef (\w+))', source))
    assert set(re.findall(r"\bnox (?:-s|--sessions?) ([a-z_]+)", page.read_text())) <= set(defined)


@each(WITH_CODE)
def test_no_installer_is_sent_to_look_up_our_names(page):
    # They are not on PyPI, where `reins` is someone else's.
    for block in blocks_of(page.read_text()):
        for command in block.commands:
            if re.search(r"\b(pipx? install|uv add|uv tool install|uvx)\b", command):
                ours = [word for word in words_of(command) if re.search("reins|packages/", word)]
                assert all("/" in word for word in ours), command
                assert not ours or any(re.search("reins[-_]core", word) for word in ours), command


def test_the_readme_gives_the_measured_sizes():
    readme = (ROOT / "README.md").read_text()
    rows = re.findall(r"(?m)^\| (\w+) \|[^|]+\| (\d+) MB \| (\d+) MB", readme)
    measured = json.loads(SIZES.read_text())
    assert sorted(name for name, *_ in rows) == sorted(measured)
    for name, *shown in rows:
        sizes = [measured[name][""], measured[name]["aws"]]
        assert list(map(int, shown)) == pytest.approx(sizes, rel=0.03, abs=1)


def anchors(page):
    prose = re.sub(r"(?ms)^```.*?^```", "", page.read_text())
    headings = re.findall(r"(?m)^#+ (.+)", prose)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@each(PAGES)
def test_each_link_leads_somewhere(page):
    prose = re.sub(r"(?ms)^```.*?^```|`[^`\n]*`", "", page.read_text())
    for target, anchor in re.findall(r"\]\((?!\w+:)([^)#]*)#?([^)]*)\)", prose):
        path = page.parent / target if target else page
        assert path.exists(), target
        assert not anchor or anchor in anchors(path), f"{target}#{anchor}"
