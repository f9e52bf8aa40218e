"""Times one client, in its own environment: a job a line in, a time a line out.

A client is built with a protocol and a base URL. `add(round)` grows its history and `forget()`
drops whatever it has cached, both off the clock. `ask()` streams one reply, taking every delta,
and returns its text or its call's arguments.
"""

import asyncio
import gc
import json
import sys
import time
from functools import cache
from importlib import import_module

from workloads import CALL_SIZES, ROUNDS, TEXT_DELTAS, call_args, round_at

# A turn takes a few milliseconds, so one job is the best of several.
_TURNS = 10


@cache
def client_for(name, server, api, workload):
    module, _, factory = name.partition(":")
    return getattr(import_module(f"clients.{module}"), factory)(api, f"{server}/{api}/{workload}")


async def settle():
    """Wait for the work that a call left behind, as LiteLLM's parsing of a reply for its logs."""
    busy = True
    while busy:
        before = time.process_time()
        await asyncio.sleep(0.02)
        busy = time.process_time() - before > 0.002


async def timed(client, expected, *, settles=False):
    start = time.process_time()
    answer = await client.ask()
    if settles:
        await settle()
    seconds = time.process_time() - start
    if answer != expected:
        raise AssertionError(f"the answer is {answer!r:.200}, not {expected!r:.200}")
    return seconds


async def measure(client, workload):
    client.clear()
    gc.collect()
    if workload == "text":
        return await timed(client, "".join(TEXT_DELTAS), settles=True)
    if workload in CALL_SIZES:
        return await timed(client, call_args(workload), settles=True)
    if workload == "short-turn":
        return min([await timed(client, "0") for _ in range(_TURNS)])
    first = ROUNDS - _TURNS // 2
    for number in range(first):
        client.add(round_at(number))
    await client.ask()
    times = []
    for number in range(first, first + _TURNS):
        client.add(round_at(number))
        if workload == "cold-turn":
            client.forget()
        times.append(await timed(client, str(3 * (number + 1))))
    return min(times)


async def main():
    # Some libraries print, and the parent reads only answers.
    answers, sys.stdout = sys.stdout, sys.stderr
    while line := await asyncio.to_thread(sys.stdin.readline):
        job = json.loads(line)
        seconds = await measure(client_for(**job), job["workload"])
        print(seconds, file=answers, flush=True)


if __name__ == "__main__":
    asyncio.run(main())
