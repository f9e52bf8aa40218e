"""The four distributions, and fresh environments to install them in."""

import tomllib
from collections.abc import Sequence
from pathlib import Path
from tempfile import gettempdir

from scripts.shell import ROOT, run

CORE = ROOT / "packages" / "reins-core"
BACKENDS = {name: ROOT / "packages" / f"lowering-{name}" for name in ("fetch", "sdk", "litellm")}
PACKAGES = (CORE, *BACKENDS.values())


def project(folder: Path) -> dict:
    return tomllib.loads((folder / "pyproject.toml").read_text())["project"]


def tested_versions() -> list[str]:
    settings = tomllib.loads((ROOT / "pyproject.toml").read_text())
    return settings["tool"]["uv"]["constraint-dependencies"]


def lower_bounds(folder: Path, *extras: str) -> list[str]:
    """The requirements of a package on other people's, each pinned to the oldest that it allows."""
    declared = project(folder)
    optional = [line for extra in extras for line in declared["optional-dependencies"][extra]]
    foreign = [line for line in declared["dependencies"] + optional if not line.startswith("reins")]
    if unbounded := [line for line in foreign if ">=" not in line]:
        raise SystemExit(f"{declared['name']} gives no lower bound for {', '.join(unbounded)}")
    return [line.replace(">=", "==", 1) for line in foreign]


def new_environment(folder: Path, python: str | Path, *, with_pip: bool = False) -> Path:
    """The interpreter of an empty virtual environment."""
    seed = ["--seed"] if with_pip else []
    run("uv", "venv", "--quiet", "--no-project", "--clear", *seed, "--python", python, folder)
    return folder / "bin" / "python"


def install(python: Path, *arguments: str | Path, pins: Sequence[str] | None = None) -> None:
    """Copy packages into an environment, at the tested versions unless `pins` gives others."""
    run(
        *("uv", "pip", "install", "--quiet", "--no-sources", "--python", python),
        *("--constraints", "-", *arguments),
        input="\n".join(tested_versions() if pins is None else pins),
        text=True,
        cwd=gettempdir(),  # In the checkout, uv would add the tested versions itself.
    )
