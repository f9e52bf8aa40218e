"""`uv run nox` runs the default sessions, which need only uv. `--list` shows them all."""

import sys
from pathlib import Path

import nox

sys.path.append(str(Path(__file__).parent))

from scripts.shell import why_not_offline

# uv has made the environment that nox runs in, and every session uses it.
nox.options.default_venv_backend = "none"


@nox.session
def lint(session: nox.Session) -> None:
    """Style, formatting and the layers of imports."""
    session.run("ruff", "check")
    session.run("ruff", "format", "--check")
    session.run("lint-imports", "--no-logo")


@nox.session
def types(session: nox.Session) -> None:
    """Strict type checks of the four packages."""
    session.run("mypy")


@nox.session
def tests(session: nox.Session) -> None:
    """Every test that needs no server and no key."""
    session.run("pytest", "--numprocesses=2", *session.posargs)


@nox.session(default=False)
def exhaustive(session: nox.Session) -> None:
    """The whole grids, of which `tests` runs a sample."""
    session.run("pytest", "-m", "exhaustive", "--numprocesses=2", *session.posargs)


@nox.session(default=False)
def servers(session: nox.Session) -> None:
    """The tests that start gunicorn, uvicorn or an MCP server."""
    session.run("pytest", "-m", "servers", *session.posargs)


@nox.session(default=False)
def frameworks(session: nox.Session) -> None:
    """LangChain's own suite, pydantic-ai and the Agents SDK, through the bridge."""
    chosen = ("tests/frameworks", "-m", "frameworks", *session.posargs)
    session.run("python", "-m", "scripts.frameworks", *chosen)


@nox.session(default=False)
def clients(session: nox.Session) -> None:
    """The real Codex, Claude Code and Gemini CLI, through `reins serve`. Needs micromamba."""
    if reason := why_not_offline():
        session.skip(reason)
    chosen = ("tests/clients", "-m", "clients", *session.posargs)
    session.run("python", "-m", "scripts.clients", "pytest", *chosen)


@nox.session(default=False)
def templates(session: nox.Session) -> None:
    """Generated histories through each family's real chat template. Needs micromamba."""
    session.run(
        "python",
        "-m",
        "scripts.templates",
        "pytest",
        "tests/templates",
        "-m",
        "templates",
        *session.posargs,
    )


@nox.session(default=False)
def ollama(session: nox.Session) -> None:
    """The tests that need a real Ollama. Needs micromamba."""
    session.run(
        "python", "-m", "scripts.ollama", "pytest", "tests/ollama", "-m", "ollama", *session.posargs
    )


@nox.session(default=False, name="session")
def long_session(session: nox.Session) -> None:
    """A 300-turn agent on small windows, and one whose tools and effort change."""
    session.run("python", "-m", "benchmarks.session", *session.posargs)
    if reason := why_not_offline():
        session.skip(reason)
    session.run("python", "-m", "benchmarks.session.changes")


@nox.session(default=False)
def catalogue(session: nox.Session) -> None:
    """Build the table of models again from its pinned sources, and say what changed."""
    session.run("python", "-m", "scripts.catalogue", *session.posargs)


@nox.session(default=False)
def litellm_versions(session: nox.Session) -> None:
    """The litellm backend on each minor release of LiteLLM that it supports."""
    session.run("python", "-m", "scripts.litellm_versions", *session.posargs)


@nox.session(default=False)
def extension(session: nox.Session) -> None:
    """The conformance kit, on the example protocol, installed outside the checkout."""
    session.run("python", "-m", "scripts.extension", *session.posargs)


@nox.session(default=False)
def local(session: nox.Session) -> None:
    """The tests that need a real model, on llama.cpp. Needs micromamba."""
    session.run(
        "python", "-m", "scripts.llama", "pytest", "tests/local", "-m", "local", *session.posargs
    )


@nox.session(default=False)
def postgres(session: nox.Session) -> None:
    """The tests that need PostgreSQL, on a new server. Needs micromamba."""
    session.run("python", "-m", "scripts.postgres", "pytest", "-m", "postgres", *session.posargs)


@nox.session(default=False)
def proxy(session: nox.Session) -> None:
    """The tests that need a real LiteLLM proxy. Needs Linux's `unshare` and `ip`."""
    tests = ("pytest", "tests/replies", "-m", "proxy", *session.posargs)
    session.run("python", "-m", "scripts.litellm_proxy", *tests)


@nox.session(default=False)
def install(session: nox.Session) -> None:
    """Build, then install and run each backend as a user would."""
    session.run("uv", "build", "--quiet", "--all-packages", "--clear")
    session.run("pytest", "tests/install", "-m", "install", "--numprocesses=2", *session.posargs)


@nox.session(default=False)
def runtimes(session: nox.Session) -> None:
    """The tests on each CPython and in Pyodide. Needs micromamba; see `-- --help`."""
    session.run("python", "-m", "scripts.runtimes", *session.posargs)


@nox.session(default=False)
def docs(session: nox.Session) -> None:
    """Build the manual as a site in .cache/site. Any warning fails it."""
    session.run("mkdocs", "build", *session.posargs)


@nox.session(default=False)
def bench(session: nox.Session) -> None:
    """CPU cost per token and per turn, beside other libraries."""
    session.run("uv", "run", "--with", "matplotlib", "benchmarks/run.py", *session.posargs)


@nox.session(default=False)
def stalls(session: nox.Session) -> None:
    """How long a session of 40,000 events holds up the event loop."""
    session.run("python", "benchmarks/stalls.py", *session.posargs)


@nox.session(default=False)
def compare(session: nox.Session) -> None:
    """Size, start-up time and memory of the three backends."""
    session.run("uv", "run", "--with", "matplotlib", "python", "-m", "benchmarks.compare")


@nox.session(default=False)
def fuzz(session: nox.Session) -> None:
    """Fuzz the parsers and decoders with atheris."""
    session.run("uv", "run", "--with", "atheris", "python", "fuzz/run.py", *session.posargs)


@nox.session(default=False)
def histories(session: nox.Session) -> None:
    """Hold each protocol to its promises over thousands of generated histories."""
    session.run("python", "fuzz/histories.py", *session.posargs)


@nox.session(default=False)
def live(session: nox.Session) -> None:
    """The tests that call real providers, with your keys and at your cost."""
    session.run("pytest", "-m", "live", *session.posargs)
