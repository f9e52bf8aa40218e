"""Whether the prompt cache holds while an agent's tools and effort change, beside pydantic-ai.

Usage: python -m benchmarks.session.changes

A session has 20 runs of 5 turns. Its tools change ten times, and its effort five. The run fails if
less than 95% of all input repeats the start of the request before, or less than for pydantic-ai.
"""

import json
import os
import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path
from random import Random

import reins
from benchmarks.session import work
from benchmarks.session.meter import TOKENIZER, Meter, tokenizer
from reins.testing import Answer, Received, Simulator
from scripts.shell import CACHE, installing, run, run_offline, why_not_offline
from scripts.workspace import install, new_environment

MODELS = {
    "anthropic-messages": "anthropic:claude-opus-5-6",
    "openai-responses": "openai:gpt-6.2-sol",
}
_RIVAL = "pydantic-ai-slim[anthropic,openai]==2.85.0"
_RIVALS_PYTHON = CACHE / "pydantic-ai" / "bin" / "python"
_TURNS_A_RUN = 5
# By the run at which each takes effect. Every run has `look`, which is the tool that is called.
_TOOLS = {0: "ab", 1: "abc", 3: "abcd", 5: "acd", 7: "acde", 9: "ce", 11: "bce"}
_TOOLS |= {13: "bcef", 15: "bf", 17: "bfgh", 19: "abfg"}
_EFFORTS = {0: "high", 2: "low", 6: "medium", 9: "high", 12: "low", 16: "high"}
# A change in any of these is a miss.
_HEAD = ("system", "instructions", "output_config", "reasoning")

Runs = list[dict]


def script() -> Runs:
    """Each run's message, tools and effort, and what `look` returns in it."""
    runs, tools, effort, random = [], "", "", Random(0)
    for at in range(20):
        tools, effort = _TOOLS.get(at, tools), _EFFORTS.get(at, effort)
        described = {f"check_{x}": f"Run check {x} of the build. " * 12 for x in tools}
        seen = [random.choice(work.TEXTS)(random, 1200) for _ in range(_TURNS_A_RUN - 1)]
        runs.append({"say": work.TASK, "tools": described, "effort": effort, "seen": seen})
    return runs


def ours(name: str, url: str, runs: Runs) -> None:
    seen = (each for step in runs for each in step["seen"])

    def look(step: int) -> str:
        """Show the next file, record or log."""
        return next(seen)

    def check(target: str) -> str:
        return "Passed."

    with reins.connect(name, api_key="unchecked", base_url=url, learn=False) as model:
        agent = reins.create_agent(model=model, system_prompt=work.SYSTEM_PROMPT)
        for step in runs:
            tools = [reins.tool(check, name=x, description=y) for x, y in step["tools"].items()]
            options = {"tools": [look, *tools], "effort": step["effort"]}
            agent.run_sync(step["say"], session="build", **options)


def theirs(name: str, url: str, runs: Runs) -> None:
    given = {"model": name, "url": url, "system": work.SYSTEM_PROMPT, "runs": runs}
    program = Path(__file__).with_name("pydantic_agent.py")
    run(_RIVALS_PYTHON, "-I", "-Wignore", program, input=json.dumps(given), text=True, env={})


def measure(api: str, client: Callable[[str, Runs], None]) -> Meter:
    def answer(_: Received) -> Answer:
        turn = 1 + sum(each.status == 200 for each in server.requests[:-1])
        said = Answer.Call("look", {"step": turn}) if turn % _TURNS_A_RUN else "Not yet."
        return Answer(Answer.Thinking("I have not found the cause yet."), said)

    with Simulator(default=answer) as server:
        client(server.base_url(api), script())
    bodies = [each.json for each in server.requests if each.status == 200]
    meter = Meter(1_000_000, rejected=len(server.requests) - len(bodies))
    for body in bodies:
        loaded = [tool for tool in body.get("tools", ()) if not tool.get("defer_loading")]
        head = [loaded, *(body.get(key) for key in _HEAD)]
        meter.accept(*meter.measure(head, body.get("messages") or body["input"]), 0)
    return meter


def compare() -> int:
    print(f"\nTen changes of tools and five of effort, counted by the tokenizer of {TOKENIZER}\n")
    print("| Model | Library | Turns | Input repeated | Cost |")
    print("|---|---|---|---|---|")
    passes = True
    for api, name in MODELS.items():
        mine, rival = (measure(api, partial(client, name)) for client in (ours, theirs))
        for library, meter in (("reins", mine), ("pydantic-ai", rival)):
            figures = f"{meter.share_repeated:.2%} | ${meter.cost:.2f}"
            print(f"| {name} | {library} | {len(meter.sizes)} | {figures} |", flush=True)
        passes &= (len(mine.sizes), mine.rejected) == (100, 0)
        passes &= mine.share_repeated >= max(0.95, rival.share_repeated)
    return 0 if passes else 1


def main() -> None:
    if sys.argv[1:] == ["--installed"]:
        sys.exit(compare())
    if reason := why_not_offline():
        sys.exit(reason)
    tokenizer()
    with installing("pydantic-ai"):
        if not _RIVALS_PYTHON.exists():
            new_environment(_RIVALS_PYTHON.parents[1], sys.executable)
        install(_RIVALS_PYTHON, _RIVAL, pins=[])
    os.environ["HF_HUB_OFFLINE"] = "1"
    run_offline(sys.executable, "-m", "benchmarks.session.changes", "--installed")


if __name__ == "__main__":
    main()
