"""The code in the last release's README and manual runs, and prints what they show.

Its code is changed only where the changelog has its upgrade step. install.md is left out, since it
runs installers.
"""

import subprocess

import pytest

from scripts.shell import ROOT
from support.docs.blocks import blocks_of
from test_docs import failure

pytestmark = pytest.mark.exhaustive

RELEASE = "d2ac76a"
# A file, its old code, what the upgrade makes of that, and words of the step in the changelog.
UPGRADES = [
    (
        "examples/interactions-protocol/src/reins_interactions/rules.py",
        "profile.media_in_results",
        "profile.result_media",
        "`media_in_results` | `result_media`",
    ),
]


def git(*arguments):
    return subprocess.run(["git", *arguments], cwd=ROOT, capture_output=True)


def pages():
    names = git("ls-tree", "--name-only", RELEASE, "README.md", "docs/").stdout.decode().split()
    return [name for name in names if name.endswith(".md") and name != "docs/install.md"]


@pytest.fixture(scope="module")
def release(tmp_path_factory):
    folder = tmp_path_factory.mktemp("release")
    archive = git("archive", RELEASE, "README.md", "docs", "examples")
    if archive.returncode:
        pytest.skip(f"needs commit {RELEASE}, which a shallow clone or an archive lacks")
    subprocess.run(["tar", "-x"], cwd=folder, input=archive.stdout, check=True)
    changelog = (ROOT / "CHANGELOG.md").read_text()
    for name, old, new, step in UPGRADES:
        text = (folder / name).read_text()
        assert old in text and step in changelog
        (folder / name).write_text(text.replace(old, new))
    return folder


@pytest.mark.parametrize("name", pages() or ["README.md"])
def test_the_page_still_runs(name, release, tmp_path):
    page = release / name
    if blocks_of(page.read_text()) and (reason := failure(page, tmp_path, release / "examples")):
        pytest.fail(reason, pytrace=False)
