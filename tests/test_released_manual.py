"""The code in the last release's README and manual runs, and prints what they show.

A block is excused only where the changelog has its upgrade step. install.md is left out, since it
runs installers.
"""

import subprocess

import pytest

from scripts.shell import ROOT
from support.docs.blocks import blocks_of
from test_docs import failure

pytestmark = pytest.mark.exhaustive

RELEASE = "d2ac76a"
# For a page: old code, what the upgrade makes of it, and words of that step in the changelog.
UPGRADES = {}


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
    return folder


@pytest.mark.parametrize("name", pages() or ["README.md"])
def test_the_page_still_runs(name, release, tmp_path):
    page = release / name
    text = page.read_text()
    changelog = " ".join((ROOT / "CHANGELOG.md").read_text().split())
    for old, new, step in UPGRADES.get(name, ()):
        assert old in text and step in changelog
        text = text.replace(old, new)
    page.write_text(text)
    if blocks_of(text) and (reason := failure(page, tmp_path, examples=release / "examples")):
        pytest.fail(reason, pytrace=False)
