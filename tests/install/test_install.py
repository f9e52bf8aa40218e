"""The distributions as a user gets them, each time in a new environment outside the checkout."""

import os
import re
import shutil
import subprocess
import sys
import tarfile
import zipfile
from pathlib import Path

import pytest

from scripts import workspace
from scripts.shell import ROOT
from scripts.workspace import BACKENDS, CORE, PACKAGES, lower_bounds, new_environment, project
from support.docs.blocks import blocks_of

pytestmark = [pytest.mark.install, pytest.mark.timeout(600)]

MAIN_JOB = Path(__file__).with_name("main_job.py")
EXAMPLE = ROOT / "examples" / "awkward.jsonl"
INSTALL_PAGE = ROOT / "docs" / "install.md"
# Verbose enough to name each page of the index that is asked for.
INSTALLERS = {
    "pip": ("python", "-m", "pip", "install", "--no-compile", "-vv"),
    "uv": ("uv", "pip", "install", "-v"),
}
EXTRAS_IN_USE = {
    "cost": "reins.Outcome(stop_reason='stop', model='gpt-5', usage=reins.Usage(input=9)).cost",
    "otel": "reins.otel.instrument()",
    "postgres": "reins.PostgresStore('host=127.0.0.1')",
    "testing": "reins.testing.ProtocolConformance, reins.testing.StoreConformance",
}


class Environment:
    """An active virtual environment, and an empty folder to work in."""

    def __init__(self, folder, *, with_pip=False):
        self.folder = folder
        programs = new_environment(folder / "env", sys.executable, with_pip=with_pip).parent
        self.variables = os.environ | {
            "VIRTUAL_ENV": str(programs.parent),
            "PATH": os.pathsep.join([str(programs), *self._other_programs()]),
            "PYTHONPATH": "",
        }

    @staticmethod
    def _other_programs():
        return [each for each in os.get_exec_path() if Path(each) != Path(sys.executable).parent]

    def run(self, *command, status=0):
        done = subprocess.run(
            command, cwd=self.folder, env=self.variables, capture_output=True, text=True
        )
        assert done.returncode == status, (done.stdout + done.stderr)[-4000:]
        return done.stdout + done.stderr

    def install(self, installer, *requirements):
        log = self.run(*INSTALLERS[installer], *requirements)
        looked_up = set(re.findall(r"https?://\S+/([\w.-]+)/(?=[\s\"']|$)", log))
        assert "pydantic" in looked_up
        assert not [name for name in looked_up if name.startswith("reins")]

    def do_the_main_job(self, backend):
        assert self.run("python", MAIN_JOB, backend) == "No coat.\n"


def built(package, suffix):
    name, version = project(package)["name"].replace("-", "_"), project(package)["version"]
    path = ROOT / "dist" / f"{name}-{version}{suffix}"
    assert path.exists(), "run this with `nox -s install`"
    return path


def wheel(package, extras=""):
    return f"{built(package, '-py3-none-any.whl')}{extras}"


def from_git(package, extras=""):
    url = f"git+{ROOT.as_uri()}#subdirectory={package.relative_to(ROOT)}"
    return f"{project(package)['name']}{extras} @ {url}"


@pytest.mark.parametrize("package", PACKAGES, ids=lambda package: package.name)
def test_the_archives_hold_the_source_and_the_licence(package):
    source = package / "src"
    files = (path for kind in ("py", "gz", "json") for path in source.glob(f"*/**/*.{kind}"))
    wanted = {str(path.relative_to(source)) for path in files}
    wanted |= {f"{path.parent.name}/py.typed" for path in source.glob("*/__init__.py")}
    with zipfile.ZipFile(wheel(package)) as archive:
        names = archive.namelist()
    assert {name for name in names if ".dist-info/" not in name} == wanted
    assert any(name.endswith("/LICENSE") for name in names)
    with tarfile.open(built(package, ".tar.gz")) as archive:
        held = {name.partition("/")[2] for name in archive.getnames()}
    assert held >= {"LICENSE", "pyproject.toml", *(f"src/{name}" for name in wanted)}


@pytest.mark.parametrize("source", [wheel, from_git])
@pytest.mark.parametrize("installer", INSTALLERS)
@pytest.mark.parametrize("backend", BACKENDS)
def test_a_backend_works_alone_with_core(backend, installer, source, tmp_path):
    environment = Environment(tmp_path, with_pip=installer == "pip")
    # An extra is where an installer is most tempted to look a name up.
    extras = "[cli]" if source is from_git else ""
    environment.install(installer, source(CORE, extras), source(BACKENDS[backend]))
    environment.do_the_main_job(backend)
    if extras:
        assert backend in environment.run("reins", "replay", EXAMPLE)


@pytest.mark.parametrize("source", [wheel, from_git])
def test_the_readmes_examples_run(source, tmp_path):
    environment = Environment(tmp_path)
    environment.install("uv", source(CORE, "[cli]"), source(BACKENDS["fetch"]), "openai")
    # Only what runs a page is copied, so nothing else of the checkout can be imported.
    shutil.copytree(ROOT / "tests/support/docs", tmp_path / "support/docs")
    shutil.copytree(ROOT / "examples", tmp_path / "examples")
    environment.variables["PYTHONPATH"] = str(tmp_path / "support/docs")
    environment.run("python", "-m", "support.docs.page", shutil.copy(ROOT / "README.md", tmp_path))
    assert "Weather in Paris?" in environment.run("reins", "show", "chat.db")


def test_a_missing_extra_is_named_in_one_line(tmp_path):
    # Whoever has a session to give to `mcp_tools` has the `mcp` package.
    assert {"cli", "mcp", "serve", *EXTRAS_IN_USE} == set(project(CORE)["optional-dependencies"])
    environment = Environment(tmp_path)
    environment.install("uv", wheel(CORE))
    hints = {"cli": environment.run("reins", "matrix", status=1)}
    for extra, use in EXTRAS_IN_USE.items():
        code = f"import reins\ntry: {use}\nexcept ImportError as error: print(error)"
        hints[extra] = environment.run("python", "-c", code)
    for extra, hint in hints.items():
        assert len(hint.splitlines()) == 1, hint
        assert extra in hint and "reins-core" in hint, hint


@pytest.mark.parametrize("backend", BACKENDS)
def test_the_oldest_dependencies_that_are_allowed_work(backend, tmp_path):
    # The SDKs and LiteLLM have floors of their own, so core's are reached beside fetch.
    extras = ["cli", "mcp", *EXTRAS_IN_USE] if backend == "fetch" else []
    oldest = lower_bounds(BACKENDS[backend]) + (lower_bounds(CORE, *extras) if extras else [])
    environment = Environment(tmp_path)
    environment.install("uv", wheel(CORE), wheel(BACKENDS[backend]), *oldest)
    environment.do_the_main_job(backend)
    if extras:
        environment.run("python", "-c", "\n".join(["import reins", *EXTRAS_IN_USE.values()]))
        assert backend in environment.run("reins", "replay", EXAMPLE)


@pytest.mark.parametrize(
    "block",
    [block for block in blocks_of(INSTALL_PAGE.read_text()) if block.commands],
    ids=lambda block: f"line-{block.line}",
)
def test_each_documented_command_works(block, tmp_path):
    environment = Environment(tmp_path, with_pip=True)
    environment.variables |= {
        "REINS_URL": ROOT.as_uri(),
        "UV_PYTHON": str(tmp_path / "env" / "bin" / "python"),
        "UV_TOOL_DIR": str(tmp_path / "tools"),
        "UV_TOOL_BIN_DIR": str(tmp_path / "env" / "bin"),
    }
    environment.run("git", "clone", ROOT, "reins")
    environment.run("bash", "-ec", "\n".join(block.commands))


def test_core_with_fetch_is_within_its_size(tmp_path):
    environment = Environment(tmp_path)
    constraints = tmp_path / "constraints.txt"
    constraints.write_text("\n".join(workspace.tested_versions()))
    environment.install("uv", "--constraints", constraints, wheel(CORE), wheel(BACKENDS["fetch"]))
    files = next(tmp_path.glob("env/lib/*/site-packages")).rglob("*")
    assert sum(f.stat().st_size for f in files if f.is_file() and f.suffix != ".pyc") <= 11_750_000
