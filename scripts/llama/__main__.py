"""Runs a command beside a llama.cpp server, whose URL it gets in REINS_TEST_LOCAL.

Usage: python -m scripts.llama [COMMAND ...]
"""

import os
from pathlib import Path

import httpx

from scripts.shell import CACHE, conda_programs, free_port, hand_over, installing, run, serving

_HERE = Path(__file__).parent
_MODEL = "HuggingFaceTB/SmolLM2-360M-Instruct"

# Greedy, on one thread, so that the same prompt gets the same answer.
# The model's own template ignores tools. Reasoning is off unless a request turns it on.
_FLAGS = """
    --alias smollm2 --host 127.0.0.1 --threads 1 --parallel 1 --temp 0 --ctx-size 2048 --predict 256
    --cache-ram 0 --offline --no-ui --reasoning off --reasoning-budget 8
"""


def is_healthy(url: str) -> bool:
    try:
        return httpx.get(f"{url}/health", trust_env=False).is_success
    except httpx.TransportError:
        return False


def main() -> None:
    programs = conda_programs(CACHE / "llama.cpp", "llama.cpp=9222=cpu*")
    weights = CACHE / f"{Path(_MODEL).name}.gguf"
    with installing(weights.name):
        if not weights.exists():
            run("uv", "run", "--quiet", "--script", _HERE / "to_gguf.py", _MODEL, weights)

    port = free_port()
    url = f"http://127.0.0.1:{port}"
    with serving(
        [
            *(programs / "llama-server", "--model", weights, "--port", str(port)),
            *("--chat-template-file", _HERE / "chatml-tools.jinja", *_FLAGS.split()),
        ],
        ready=lambda: is_healthy(url),
        env={**os.environ, "OMP_NUM_THREADS": "1", "MKL_NUM_THREADS": "1"},
    ):
        hand_over("REINS_TEST_LOCAL", url)


main()
