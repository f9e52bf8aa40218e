"""Who is measured, and the environment that each gets to itself."""

import json
import os
import resource
import subprocess
import sys
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from workloads import APIS, MAIN_APIS

from scripts.shell import CACHE, run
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
        return CACHE / "bench" / self.client.replace(":", "-")

    @property
    def python(self):
        return self.folder / "bin" / "python"

    def install(self):
        new_environment(self.folder, sys.executable)
        constraints = self.folder / "constraints.txt"
        constraints.write_text("\n".join(tested_versions()))
        run(
            *("uv", "pip", "install", "--quiet", "--compile-bytecode", "--no-sources"),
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

FLOOR = Contender("floor", "floor:Floor", ("httpx", "pydantic"), APIS)
FETCH = Contender("reins fetch", "ours:fetch", (CORE, BACKENDS["fetch"]), APIS)
SDK = Contender("reins sdk", "ours:sdk", (CORE, BACKENDS["sdk"]))
LITELLM = Contender("reins litellm", "ours:litellm", (CORE, BACKENDS["litellm"]))
DIRECT_LITELLM = Contender("LiteLLM", "lite:Direct", ("litellm",))
PEERS = (
    Contender("official SDKs", "sdks:Official", ("anthropic", "openai")),
    Contender("lm15", "lm:Lm15", ("lm15==1.5.0",)),
    Contender(
        "pydantic-ai", "pydantic_direct:PydanticAI", ("pydantic-ai-slim[anthropic,openai]==2.82.0",)
    ),
    DIRECT_LITELLM,
)
ALL = (FLOOR, FETCH, SDK, LITELLM, *PEERS)
