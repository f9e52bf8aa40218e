"""Pyodide under Node, beside a Simulator and a llama.cpp server that run on this Python."""

import json
import os
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Event

from reins.testing import Answer, Raw, Simulator
from reins.testing.simulator.received import Received
from scripts.shell import CACHE, ROOT, conda_programs, installing, run
from scripts.workspace import BACKENDS, CORE, install

_PYODIDE = "314.0.8"
_TARGET = ("--python-version", "3.14", "--python-platform", "wasm32-pyemscripten_2026_0")
_TESTS = ("tests/pyodide", "packages/reins-core")


class _Host:
    """Plays the part that the model's id names. `tests/pyodide` asks for each."""

    def __init__(self) -> None:
        self._heard = Event()
        self._hung_up = 0

    def __call__(self, request: Received) -> Answer | Raw | None:
        if request.path == "/heard":
            self._heard.set()
            return Raw({})
        if request.path == "/hung-up":
            return Raw({"count": self._hung_up})
        match request.json.get("model"):
            case "lockstep":
                return Raw(self._lockstep())
            case "cut":
                return Answer("One two three four five six.", cut=-2, pause=0.05)
            case "stalled":
                return Raw(": ping\n\n", end="stall")
            case "endless":
                return Raw(self._endless(), pause=0.02)
            case "moved" if request.path != "/elsewhere":
                return Raw(b"", 307, {"location": "/elsewhere"})
            case "limited":
                return Raw({"error": {"message": "Slow down"}}, 429, {"retry-after": "7"})
            case "echo":
                return Answer(request.body.hex())
        return None

    def _lockstep(self) -> Iterator[str | Event]:
        """A Chat stream that goes on only when the client says that it has the last delta."""
        for word in ("one", "two", "three"):
            self._heard = Event()
            yield _frame(delta={"content": word})
            yield self._heard
        yield _frame(delta={}, finish_reason="stop")
        yield "data: [DONE]\n\n"

    def _endless(self) -> Iterator[str]:
        try:
            while True:
                yield _frame(delta={"content": "more"})
        finally:
            self._hung_up += 1


def _frame(**choice: object) -> str:
    return f"data: {json.dumps({'choices': [{'index': 0, **choice}]})}\n\n"


def core_and_fetch(arguments: Sequence[str]) -> None:
    # Blocking on a promise needs JavaScript Promise Integration, which older Nodes lack.
    programs = conda_programs(CACHE / "nodejs", "nodejs=26")
    variables = {**os.environ, "PATH": os.pathsep.join([str(programs), os.environ["PATH"]])}
    modules = CACHE / "pyodide"
    with installing("pyodide"):
        run("npm", "install", "--silent", "--prefix", modules, f"pyodide@{_PYODIDE}", env=variables)

    with TemporaryDirectory(prefix="reins-pyodide-") as site, Simulator(default=_Host()) as server:
        packages = f"{CORE}[cli,cost,testing]", BACKENDS["fetch"]
        install(Path(sys.executable), "--target", site, *_TARGET, *packages)
        run(
            *(sys.executable, "-m", "scripts.llama", programs / "node"),
            *(Path(__file__).with_name("pytest.mjs"), modules, site, *(arguments or _TESTS)),
            cwd=ROOT,
            env={**variables, "REINS_TEST_SIMULATOR": server.base_url()},
        )
