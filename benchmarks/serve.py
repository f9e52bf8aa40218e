"""Sets `reins serve` beside a real LiteLLM proxy, and rewrites the figures in docs/bridge.md.

Both run in a network that has only loopback, in front of the same server. The CPU time and the
memory are those of each one's own processes. With `--print` it writes nothing.
"""

import asyncio
import json
import os
import platform
import re
import subprocess
import sys
import time
from contextlib import ExitStack, contextmanager
from datetime import date
from pathlib import Path

sys.path.append(str(Path(__file__).resolve().parents[1]))

import aiohttp
from contenders import HERE, SERVE
from workloads import (
    CHAT,
    KEY,
    MAX_TOKENS,
    MESSAGES,
    MODELS,
    RESPONSES,
    ROUNDS,
    SHORT_DELTAS,
    STREAMS,
    TEXT_DELTAS,
    TOOLS,
    round_at,
)

from scripts import litellm_proxy
from scripts.shell import ROOT, run, why_not_offline

PAGE = ROOT / "docs" / "bridge.md"
# By the client's protocol: its path, and the model's host and protocol.
ROUTES = {
    CHAT: ("/v1/chat/completions", "anthropic", MESSAGES),
    MESSAGES: ("/v1/messages", "openai", RESPONSES),
}
# Each has its title, how often it is sent in a round, and the share of the proxy's CPU aimed for.
WORKLOADS = {
    "text": (f"A stream of {len(TEXT_DELTAS):,} deltas", 1, 1 / 5),
    "paced": (f"A stream of {len(SHORT_DELTAS)} deltas that each come alone", 2, 1 / 5),
    "short-turn": ("A turn of one message", 20, 1 / 2),
    "long-turn": ("A turn of 1,000 messages", 2, 1 / 2),
    "streams": (f"{STREAMS} streams at once", STREAMS, 1 / 5),
}
MEMORY_AIM = 1 / 3
TIMES = 3  # The first warms up.


def _chat(rounds):
    for each in rounds:
        function = {"name": each.tool, "arguments": json.dumps(each.args)}
        call = {"id": each.call_id, "type": "function", "function": function}
        yield {"role": "user", "content": each.asked}
        yield {"role": "assistant", "content": each.said, "tool_calls": [call]}
        yield {"role": "tool", "tool_call_id": each.call_id, "content": each.result}


def _messages(rounds):
    for each in rounds:
        call = {"type": "tool_use", "id": each.call_id, "name": each.tool, "input": each.args}
        result = {"type": "tool_result", "tool_use_id": each.call_id, "content": each.result}
        yield {"role": "user", "content": each.asked}
        yield {"role": "assistant", "content": [{"type": "text", "text": each.said}, call]}
        yield {"role": "user", "content": [result]}


def request_of(api, workload):
    """The body, and the text that its reply must have."""
    rounds = map(round_at, range(ROUNDS if workload == "long-turn" else 0))
    messages = list((_chat if api == CHAT else _messages)(rounds))
    texts = {"text": TEXT_DELTAS, "paced": SHORT_DELTAS, "streams": SHORT_DELTAS}
    expected = "".join(texts.get(workload, str(len(messages))))
    messages.append({"role": "user", "content": f"workload={workload}"})
    body = {"model": api, "messages": messages, "max_tokens": MAX_TOKENS, "stream": True}
    for tool in TOOLS if workload == "long-turn" else ():
        named = {"name": tool["name"], "description": tool["description"]}
        function = {"type": "function", "function": {**named, "parameters": tool["schema"]}}
        entry = function if api == CHAT else {**named, "input_schema": tool["schema"]}
        body.setdefault("tools", []).append(entry)
    return json.dumps(body).encode(), expected


def text_of(stream):
    events = map(json.loads, re.findall(rb"^data: (\{.*)$", stream, re.MULTILINE))
    deltas = (each.get("delta", {}) for event in events for each in event.get("choices", [event]))
    return "".join(delta.get("content") or delta.get("text") or "" for delta in deltas)


class Gateway:
    def __init__(self, url, key, pid):
        self.url, self.key, self.pid = url, key, pid

    def cpu_seconds(self):
        # Linux's clock for another process, as `clock_getcpuclockid` gives it.
        return sum(time.clock_gettime((~pid << 3) | 2) for pid in (self.pid, *children(self.pid)))

    def peak_megabytes(self):
        pids = self.pid, *children(self.pid)
        statuses = (Path(f"/proc/{pid}/status").read_text() for pid in pids)
        return sum(int(re.search(r"VmHWM:\s*(\d+)", each)[1]) for each in statuses) / 1024

    async def measure(self, api, workload):
        """CPU seconds for one request, or for all the streams."""
        (body, expected), count = request_of(api, workload), WORKLOADS[workload][1]
        headers = {"authorization": f"Bearer {self.key}", "content-type": "application/json"}
        connector = aiohttp.TCPConnector(limit=0)
        async with aiohttp.ClientSession(self.url, headers=headers, connector=connector) as http:

            async def send():
                async with http.post(ROUTES[api][0], data=body) as response:
                    stream = await response.read()
                assert text_of(stream) == expected, f"{self.url} on {workload}: {stream[-500:]}"

            before = self.cpu_seconds()
            if workload == "streams":
                await asyncio.gather(*(send() for _ in range(count)))
            else:
                for _ in range(count):
                    await send()
            await asyncio.sleep(0.1)  # The proxy does its accounting after the reply.
            return (self.cpu_seconds() - before) / (1 if workload == "streams" else count)


def children(pid):
    listed = (each.read_text() for each in Path(f"/proc/{pid}/task").glob("*/children"))
    return {int(child) for each in listed for child in each.split()}


@contextmanager
def started(*command, **options):
    """A program, and the first line that it prints."""
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, **options) as process:
        try:
            yield process.pid, process.stdout.readline().strip()
        finally:
            process.terminate()


def measure():
    """For ours and the proxy: the best CPU seconds by workload and route, and the peak memory."""
    with ExitStack() as stack:
        _, upstream = stack.enter_context(started(sys.executable, HERE / "server.py"))
        ours, deployments = {}, {}
        for api, (_, host, model_api) in ROUTES.items():
            url = f"{upstream}/{model_api}/named"
            deployments[api] = f"{host}/{MODELS[model_api]}", url
            command = (SERVE.folder / "bin" / "reins", "serve", "--json", "--port", "0")
            command += ("--model", f"{host}:{MODELS[model_api]}", "--base-url", url)
            options = {"env": {"KEY": KEY}, "stderr": subprocess.DEVNULL}
            pid, line = stack.enter_context(started(*command, "--key-env", "KEY", **options))
            ours[api] = Gateway(json.loads(line)["url"], json.loads(line)["token"], pid)
        others = children(os.getpid())
        address = stack.enter_context(litellm_proxy.proxy(deployments))
        theirs = Gateway(*address, *children(os.getpid()) - others)
        times = {}
        for workload in WORKLOADS:
            print(workload, file=sys.stderr)
            # The proxy is slow at the streams, so they go once, on its cheaper route.
            for api in [MESSAGES] if workload == "streams" else ROUTES:
                rounds = [
                    [asyncio.run(each.measure(api, workload)) for each in (ours[api], theirs)]
                    for _ in range(1 if workload == "streams" else TIMES)
                ]
                times[workload, api] = tuple(map(min, zip(*rounds, strict=True)))
        return times, (
            max(each.peak_megabytes() for each in ours.values()),
            theirs.peak_megabytes(),
        )


def _row(title, pairs, unit, aim):
    def figures(values, digits=None):
        return " / ".join(f"{x:,.{digits or int(x < 10)}f}" for x in values)

    ours, theirs = zip(*pairs, strict=True)
    shares = [one / other for one, other in pairs]
    missed = "" if max(shares) <= aim else ", **missed**"
    cells = title, f"{figures(ours)} {unit}", f"{figures(theirs)} {unit}", figures(shares, 2)
    return f"| {' | '.join(cells)} | {aim:.2f}{missed} |"


def table(times, memory):
    rows = [
        _row(title, [[1000 * x for x in times[job]] for job in times if job[0] == name], "ms", aim)
        for name, (title, _, aim) in WORKLOADS.items()
    ]
    machine = f"Python {platform.python_version()} and {os.cpu_count()} cores"
    return "\n".join(
        [
            "| CPU time | `reins serve` | LiteLLM proxy | Ratio | Aim |",
            "|---|--:|--:|--:|--:|",
            *rows,
            _row("Peak memory", [memory], "MB", MEMORY_AIM),
            "",
            f"Measured on {date.today()}, with {machine}.",
        ]
    )


def main():
    if litellm_proxy.PROGRAM not in os.environ:
        if reason := why_not_offline():
            print(f"`reins serve` is not measured: {reason}")
            return
        SERVE.install()
        inside = (sys.executable, __file__, *sys.argv[1:])
        run(sys.executable, "-m", "scripts.litellm_proxy", *inside, cwd=ROOT)
        return
    print(figures := table(*measure()))
    if "--print" not in sys.argv:
        before, _, after = re.split(r"<!-- /?bench -->", PAGE.read_text(encoding="utf-8"))
        PAGE.write_text(f"{before}<!-- bench -->\n{figures}\n<!-- /bench -->{after}", "utf-8")


if __name__ == "__main__":
    main()
