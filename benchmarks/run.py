"""Measures CPU cost beside the floors and other libraries, and rewrites docs/performance.md.

It then runs serve.py. With `--only`, `--api` or `--workload` it prints just those figures.
"""

import argparse
import json
import subprocess
import sys
from collections import defaultdict
from contextlib import ExitStack
from pathlib import Path

sys.path.append(str(Path(__file__).resolve().parents[1]))

import contenders
import report
from contenders import (
    AIOHTTP,
    AIOHTTP_FLOOR,
    BASELINE,
    FETCH,
    FLOOR,
    FLOORS,
    HERE,
    LM15,
    SDK,
    TUNED_FLOOR,
)
from workloads import APIS, KEY, MAIN_APIS, MESSAGES, MODELS

WORKLOADS = tuple(report.TITLES)
_CLOSE_RIVALS = (*FLOORS, AIOHTTP, FETCH, BASELINE, SDK, LM15)
# The others are slow, and so far behind that noise cannot change the order.
_ROUNDS_OF_OTHERS = 3

_FLOOR_START = "import httpx; from pydantic import BaseModel; httpx.AsyncClient()"
_FETCH_START = f"""
import reins, reins_fetch
model = reins_fetch.anthropic({MODELS[MESSAGES]!r}, api_key={KEY!r})
assert model.to_request(reins.Timeline([reins.user_message("Hello.")])).body
"""
START_UP = {
    "floor": (FLOOR, _FLOOR_START),
    "fetch": (FETCH, _FETCH_START),
    "baseline": (BASELINE, _FETCH_START),
    # fetch builds its client at the first request, so the figures above lack that.
    "with client": (FETCH, _FETCH_START + "import httpx; httpx.AsyncClient()"),
}


def takes_part(contender, api, workload):
    if api not in contender.apis:
        return False
    if contender is TUNED_FLOOR:
        return workload in ("text", "call")
    ours = (FLOOR, AIOHTTP, FETCH, BASELINE)
    match workload:
        case "big-call":  # Several peers are quadratic in a call's size, and would take minutes.
            return api == MESSAGES and contender in (*ours, SDK)
        case "paced":
            return api == MESSAGES and contender in (*ours, AIOHTTP_FLOOR, LM15)
        case "streams":
            return api in MAIN_APIS and contender in (*ours, AIOHTTP_FLOOR)
        case "stored-turn":
            return api in MAIN_APIS and contender in ours
    return True


def over_http(chosen, apis, workloads, rounds):
    """The best CPU seconds, by workload, protocol and contender's name."""
    times = defaultdict(list)
    with ExitStack() as stack:
        command = [sys.executable, HERE / "server.py"]
        server = stack.enter_context(subprocess.Popen(command, stdout=subprocess.PIPE, text=True))
        stack.callback(server.terminate)
        url = server.stdout.readline().strip()
        workers = {each: stack.enter_context(each.worker(url)) for each in chosen}
        jobs = [(w, a, c) for w in workloads for a in apis for c in chosen if takes_part(c, a, w)]
        for number in range(1, rounds + 1):
            print(f"round {number} of {rounds}", file=sys.stderr)
            for workload, api, contender in jobs:
                if contender in _CLOSE_RIVALS or number <= _ROUNDS_OF_OTHERS:
                    times[workload, api, contender.name].append(workers[contender](api, workload))
    return {job: min(each) for job, each in times.items()}


def start_up(rounds):
    programs = START_UP.values()
    times = [[who.cpu_seconds(program) for who, program in programs] for _ in range(rounds)]
    return dict(zip(START_UP, map(min, zip(*times, strict=True)), strict=True))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", action="append", choices=[c.name for c in contenders.ALL])
    parser.add_argument("--api", action="append", choices=APIS)
    parser.add_argument("--workload", action="append", choices=WORKLOADS)
    parser.add_argument("--rounds", type=int, default=12)
    asked = parser.parse_args()
    if asked.rounds < 1:
        parser.error("--rounds must be at least 1")
    chosen = [c for c in contenders.ALL if c is FLOOR or not asked.only or c.name in asked.only]
    for contender in chosen:
        contender.install()
    rounds = asked.rounds
    times = over_http(chosen, asked.api or APIS, asked.workload or WORKLOADS, rounds)
    if asked.only or asked.api or asked.workload:
        for (workload, api, name), seconds in times.items():
            ratio = seconds / times[workload, api, FLOOR.name]
            print(f"{workload:12}{api:20}{name:18}{seconds * 1000:9.2f} ms {ratio:6.2f}")
        return
    offline = subprocess.check_output([FETCH.python, HERE / "offline.py", str(rounds)])
    figures = report.Figures(
        times=times,
        offline={int(size): each for size, each in json.loads(offline).items()},
        start_up=start_up(2 * rounds),
        megabytes=(FLOOR.megabytes(), FETCH.megabytes()),
        rounds=rounds,
    )
    print(report.publish(figures), flush=True)
    subprocess.run([sys.executable, HERE / "serve.py"], check=True)


if __name__ == "__main__":
    main()
