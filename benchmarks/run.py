"""Measures CPU cost beside the floor and other libraries, and rewrites docs/performance.md.

With `--only`, `--api` or `--workload` it prints those figures and writes nothing.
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
from contenders import FETCH, FLOOR, HERE, SDK
from workloads import APIS, KEY, MESSAGES, MODELS

WORKLOADS = tuple(report.TITLES)
# A job this slow is hardly touched by noise, so it gets fewer rounds.
_SLOW_SECONDS, _SLOW_ROUNDS = 1.0, 3

START_UP = {
    FLOOR: "import httpx; from pydantic import BaseModel; httpx.AsyncClient()",
    FETCH: f"""
import reins, reins_fetch
model = reins_fetch.anthropic({MODELS[MESSAGES]!r}, api_key={KEY!r})
assert model.to_request(reins.Timeline([reins.user_message("Hello.")])).body
""",
}
# fetch builds its client at the first request, so the figure above lacks that. This one has it.
WITH_CLIENT = START_UP[FETCH] + "import httpx; httpx.AsyncClient()"


def takes_part(contender, api, workload):
    # Several peers are quadratic in a call's size, and would take minutes on the big one.
    return api in contender.apis and (workload != "big-call" or contender in (FLOOR, FETCH, SDK))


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
        for number in range(rounds):
            print(f"round {number + 1} of {rounds}", file=sys.stderr)
            for workload, api, contender in jobs:
                earlier = times[workload, api, contender.name]
                is_slow = len(earlier) >= _SLOW_ROUNDS and min(earlier) >= _SLOW_SECONDS
                # The big call is divided by the small one, so each is the best of as many.
                if workload == "big-call" or not is_slow:
                    earlier.append(workers[contender](api, workload))
    return {job: min(each) for job, each in times.items()}


def start_up(rounds):
    programs = [*START_UP.items(), (FETCH, WITH_CLIENT)]
    times = [[who.cpu_seconds(program) for who, program in programs] for _ in range(rounds)]
    return [min(each) for each in zip(*times, strict=True)]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", action="append", choices=[c.name for c in contenders.ALL])
    parser.add_argument("--api", action="append", choices=APIS)
    parser.add_argument("--workload", action="append", choices=WORKLOADS)
    parser.add_argument("--rounds", type=int, default=9)
    asked = parser.parse_args()
    chosen = [c for c in contenders.ALL if c is FLOOR or not asked.only or c.name in asked.only]
    for contender in chosen:
        contender.install()
    times = over_http(chosen, asked.api or APIS, asked.workload or WORKLOADS, asked.rounds)
    if asked.only or asked.api or asked.workload:
        for (workload, api, name), seconds in times.items():
            ratio = seconds / times[workload, api, FLOOR.name]
            print(f"{workload:11}{api:20}{name:15}{seconds * 1000:9.2f} ms {ratio:6.2f}")
        return
    offline = subprocess.check_output([FETCH.python, HERE / "offline.py", str(asked.rounds)])
    figures = report.Figures(
        times=times,
        offline={int(size): each for size, each in json.loads(offline).items()},
        start_up=start_up(3 * asked.rounds),
        megabytes=(FLOOR.megabytes(), FETCH.megabytes()),
        rounds=asked.rounds,
    )
    print(report.publish(figures))


if __name__ == "__main__":
    main()
