"""Who is measured, and the environment that each gets to itself."""

import json
import os
import re
import resource
import subprocess
import sys
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from workloads import APIS, MAIN_APIS

from scripts.shell import CACHE, ROOT, run
from scripts.workspace import BACKENDS, CORE, new_environment, tested_versions

HERE = Path(__file__).resolve().parent


@dataclass(frozen=True)
class Contender:
    name: str
    client: str
    requirements: tuple
    apis: tuple = MAIN_APIS

    @property
    def folder(self):
        return CACHE / "bench" / re.sub(r"\W+", "-", self.name)

    @property
    def python(self):
        return self.folder / "bin" / "python"

    def install(self):
        if self is BASELINE:
            _unpack_baseline()
        # Only start-up is timed with its imports, and compiling LiteLLM takes long.
        compiled = ["--compile-bytecode"] if self in (FLOOR, FETCH, BASELINE) else []
        new_environment(self.folder, sys.executable)
        constraints = self.folder / "constraints.txt"
        constraints.write_text("\n".join(tested_versions()))
        run(
            *("uv", "pip", "install", "--quiet", "--no-sources", *compiled),
            *("--python", self.python, "--constraints", constraints),
            *(f"--refresh-package={name}" for name in _OUR_DISTRIBUTIONS),
            *self.requirements,
        )

    def megabytes(self):
        files = next(self.folder.glob("lib/*/site-packages")).rglob("*")
        return sum(f.stat().st_size for f in files if f.is_file() and f.suffix != ".pyc") / 1e6

    def cpu_seconds(self, program):
        """What a new interpreter takes to run `program`."""
        before = resource.getrusage(resource.RUSAGE_CHILDREN)
        run(self.python, "-I", "-c", program)
        after = resource.getrusage(resource.RUSAGE_CHILDREN)
        return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime

    @contextmanager
    def worker(self, server):
        """A function from a protocol and a workload to CPU seconds."""
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
        # The clients get nothing from the caller's environment, keys and proxies least of all.
        bare = {"PATH": os.defpath, "AWS_EC2_METADATA_DISABLED": "true"}
        with subprocess.Popen([self.python, HERE / "worker.py"], env=bare, **pipes) as process:

            def measure(api, workload):
                job = {"name": self.client, "server": server, "api": api, "workload": workload}
                print(json.dumps(job), file=process.stdin, flush=True)
                if not (answer := process.stdout.readline()):
                    sys.exit(f"{self.name} failed at {workload} on {api}")
                return float(answer)

            yield measure


_OUR_DISTRIBUTIONS = ("reins-core", *(f"reins-lowering-{name}" for name in BACKENDS))

BASELINE_COMMIT = "d2ac76a"
_BASELINE_SOURCE = CACHE / "bench" / "baseline-source"

FLOOR = Contender("bare httpx", "floor:Httpx", ("httpx", "pydantic"), APIS)
AIOHTTP_FLOOR = Contender("bare aiohttp", "floor:Aiohttp", ("aiohttp", "pydantic"), APIS)
TUNED_FLOOR = Contender("tuned aiohttp", "floor:TunedAiohttp", ("aiohttp", "pydantic"))
AIOHTTP = Contender(
    "fetch, aiohttp", "ours:fetch_over_aiohttp", (CORE, f"{BACKENDS['fetch']}[aiohttp]"), APIS
)
FETCH = Contender("fetch, httpx", "ours:fetch", (CORE, BACKENDS["fetch"]), APIS)
BASELINE = Contender(
    f"fetch at {BASELINE_COMMIT}",
    "ours:fetch",
    tuple(_BASELINE_SOURCE / each.relative_to(ROOT) for each in FETCH.requirements),
    APIS,
)
SERVE = Contender("serve", "", (f"{CORE}[serve]", BACKENDS["fetch"]))
SDK = Contender("sdk", "ours:sdk", (CORE, BACKENDS["sdk"]))
LITELLM = Contender("litellm backend", "ours:litellm", (CORE, BACKENDS["litellm"]))
LM15 = Contender("lm15", "lm:Lm15", ("lm15==1.5.0",))
DIRECT_LITELLM = Contender("LiteLLM", "lite:Direct", ("litellm",))
PEERS = (
    Contender("official SDKs", "sdks:Official", ("anthropic", "openai")),
    LM15,
    Contender(
        "pydantic-ai", "pydantic_direct:PydanticAI", ("pydantic-ai-slim[anthropic,openai]==2.82.0",)
    ),
    DIRECT_LITELLM,
)
FLOORS = (FLOOR, AIOHTTP_FLOOR, TUNED_FLOOR)
ALL = (*FLOORS, AIOHTTP, FETCH, BASELINE, SDK, LITELLM, *PEERS)


def _unpack_baseline():
    _BASELINE_SOURCE.mkdir(parents=True, exist_ok=True)
    archive = _BASELINE_SOURCE / "packages.tar"
    run("git", "archive", "--output", archive, BASELINE_COMMIT, "packages", cwd=ROOT)
    run("tar", "--extract", "--file", archive, cwd=_BASELINE_SOURCE)
