"""How long one long session holds up the event loop, and so every other session.

Usage: python benchmarks/stalls.py [--events 40000]

A task beside the agent asks to be woken every millisecond. A stall is the most CPU time that the
process, in any thread, used between two wakings. The run fails if one is over a twentieth of the
time that it takes to read and lower the session in one go.
"""

import argparse
import asyncio
import sys
import time
from collections.abc import Awaitable
from pathlib import Path
from tempfile import TemporaryDirectory

import reins
from reins.events import ModelText, ToolCall
from reins.testing import scripted_model

WINDOW = {"context_window": 200_000}


def session(events: int) -> reins.Timeline:
    log = reins.Timeline(session_id="long")
    for turn in range(events // 4):
        log.append(reins.user_message(f"Question {turn}. " + "and so on " * 10))
        call = log.append(reins.draft(ToolCall(tool_call_id=f"c{turn}", name="f", args={})))
        log.append(reins.tool_result(call, "A line of the result. " * 24))
        log.append(reins.draft(ModelText(text="An answer. " * 22)))
    return log


async def longest_stall(work: Awaitable[object]) -> float:
    task, longest = asyncio.ensure_future(work), 0.0
    while not task.done():
        before = time.process_time()
        await asyncio.sleep(0.001)
        longest = max(longest, time.process_time() - before)
    await task
    return longest


async def main(events: int, folder: Path) -> bool:
    model = scripted_model(*["Yes."] * 9, capabilities=WINDOW)
    await reins.create_agent(model=model).run("Import what a run needs.")
    session(events).save(folder / "log.jsonl")
    async with reins.SqliteStore(folder / "log.db") as store:
        began = time.process_time()
        log = reins.Timeline.load(folder / "log.jsonl")
        model.to_request(log, on_overflow="fit")
        at_once = time.process_time() - began
        await store.append(log)
    del log, store

    print(f"{events:,} events are read and lowered in {at_once:.2f} s.\n")
    print("| Step | Longest stall | Share of that |\n|---|--:|--:|")
    passes = True
    async with reins.SqliteStore(folder / "log.db") as store:
        agent = reins.create_agent(model=model, store=store)
        steps = {
            "The first run": lambda: agent.run("Hello.", session="long"),
            "The next run": lambda: agent.run("Again.", session="long"),
            "Regenerate": lambda: agent.run(session="long", regenerate=True),
            "Edit": lambda: agent.run("Once more.", session="long", edit=True),
            "Retract": lambda: agent.retract(session="long"),
            "Sum the spending": lambda: agent.spending(session="long"),
        }
        for name, step in steps.items():
            stall = await longest_stall(step())
            print(f"| {name} | {stall * 1000:.0f} ms | 1/{at_once / stall:.0f} |", flush=True)
            passes &= 20 * stall <= at_once
    return passes


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--events", type=int, default=40_000)
    with TemporaryDirectory() as name:
        sys.exit(not asyncio.run(main(parser.parse_args().events, Path(name))))
