"""Writes one run's figures: all in benchmarks/README.md, and a few in the manual and the README."""

import os
import platform
import re
from dataclasses import dataclass
from datetime import date

import contenders
from contenders import (
    AIOHTTP,
    AIOHTTP_FLOOR,
    BASELINE,
    BASELINE_COMMIT,
    DIRECT_LITELLM,
    FETCH,
    FLOOR,
    FLOORS,
    LITELLM,
    LM15,
    PEERS,
    SDK,
)
from workloads import APIS, MAIN_APIS, SHORT_DELTAS, TEXT_DELTAS

from scripts.shell import ROOT

CHART = ROOT / "docs" / "performance.svg"

TITLES = {
    "text": "A text delta",
    "paced": "A text delta that arrives alone",
    "call": "A 200 KB call",
    "big-call": "A 2 MB call",
    "streams": "200 streams at once",
    "next-turn": "The next turn of 1,000 messages",
    "stored-turn": "That turn, loaded from SQLite",
    "cold-turn": "A history never seen before",
    "short-turn": "A turn of one message",
}
CHARTED = ("text", "short-turn", "next-turn", "cold-turn")
DELTAS = {"text": len(TEXT_DELTAS), "paced": len(SHORT_DELTAS)}
NOISE = 1.1
"""Up to this ratio, two programs count as equally fast."""
SHORT_NAMES = dict(zip(APIS, ("Messages", "Responses", "Chat", "Gemini", "Converse"), strict=True))
_SHOWN = [each for each in contenders.ALL[1:] if each not in (BASELINE, FLOORS[-1])]
_VERDICT = ("Measured", "At most", "Met")


@dataclass
class Figures:
    times: dict
    """CPU seconds by workload, protocol and contender's name."""
    offline: dict
    """CPU seconds and peak bytes, by number of events and kind of work."""
    start_up: dict
    """CPU seconds, by the names in `run.START_UP`."""
    megabytes: tuple
    rounds: int

    def ratio(self, workload, api, contender, base=FLOOR):
        return self.times[workload, api, contender.name] / self.times[workload, api, base.name]

    def ratios(self, workload, contender, base=FLOOR, apis=MAIN_APIS):
        """On each of `apis` that both were timed on."""
        timed = [
            api
            for api in apis
            if all((workload, api, each.name) in self.times for each in (contender, base))
        ]
        return [self.ratio(workload, api, contender, base) for api in timed]


def publish(figures):
    """Rewrite the pages. The text to print also compares this code with the last release."""
    setting = _setting(figures)
    tables = [setting, *_targets(figures), *_shares(figures), *_details(figures)]
    _write("benchmarks/README.md", tables)
    _write("docs/performance.md", [_summary(figures), setting])
    _write("README.md", [_headline(figures)])
    _draw(figures)
    title = f"fetch over httpx ÷ the same at commit {BASELINE_COMMIT}"
    return "\n\n".join([*tables, _table([title, *_VERDICT], _no_worse(figures))])


def _write(name, paragraphs):
    page, text = ROOT / name, "\n\n".join(paragraphs)
    before, _, after = re.split(r"<!-- /?bench -->", page.read_text(encoding="utf-8"))
    page.write_text(f"{before}<!-- bench -->\n{text}\n<!-- /bench -->{after}", encoding="utf-8")


def _summary(figures):
    rows = [
        [each.name, *(_span(figures.ratios(workload, each), "\N{EN DASH}") for workload in CHARTED)]
        for each in _SHOWN
    ]
    return _table(["CPU time ÷ bare httpx", *(TITLES[workload] for workload in CHARTED)], rows)


def _headline(figures):
    def alone(contender):
        return _span(figures.ratios("paced", contender))

    return (
        f"For each piece of a streamed reply, fetch takes {alone(FETCH)} times the CPU of a "
        f"hand-written httpx loop,\nor {alone(AIOHTTP)} times over aiohttp."
    )


def _table(headings, rows):
    lines = [headings, ["---", *["--:"] * (len(headings) - 1)], *rows]
    return "\n".join(f"| {' | '.join(line)} |" for line in lines)


def _setting(figures):
    python = f"{platform.python_implementation()} {platform.python_version()}"
    machine = f"{platform.system()} {platform.machine()}, {os.cpu_count()} cores"
    return f"Measured on {date.today()} with {python} on {machine}; best of {figures.rounds}."


def _span(values, between=" to "):
    low, high = f"{min(values):.2f}", f"{max(values):.2f}"
    return high if low == high else f"{low}{between}{high}"


def _target(name, values, limit, unit="×"):  # noqa: RUF001
    met = "yes" if max(values) <= limit else "**missed**"
    return [name, f"{_span(values)}{unit}", f"{limit}{unit}", met]


def _targets(figures):
    groups = {
        "fetch over aiohttp": list(_aiohttp_targets(figures)),
        "The other backends, and the library itself": list(_other_targets(figures)),
    }
    rows = [row for group in groups.values() for row in group]
    missed = sum(row[-1] != "yes" for row in rows)
    yield "## Targets"
    yield (
        f"This run met {len(rows) - missed} of {len(rows)} targets. A range spans Messages, "
        "Responses and Chat. A target is met only if the whole range is within it."
    )
    for title, group in groups.items():
        yield _table([title, *_VERDICT], group)
    floor, with_client = figures.start_up["floor"], figures.start_up["with client"]
    yield (
        f"Bare httpx with pydantic starts in {floor * 1000:.0f} ms and installs "
        f"{figures.megabytes[0]:.1f} MB. fetch builds its HTTP client at the first request; with "
        f"that, its start-up is {with_client / floor:.2f} times as long."
    )


def _aiohttp_targets(figures):
    for workload, base, limit in [
        ("text", FLOOR, 0.4),
        ("text", AIOHTTP_FLOOR, 1.5),
        ("call", FLOOR, 0.4),
        ("call", AIOHTTP_FLOOR, 1.5),
        ("streams", FLOOR, 0.35),
        ("short-turn", LM15, 1),
        ("next-turn", FLOOR, 0.8),
        ("stored-turn", FLOOR, 1.3),
        ("cold-turn", LM15, 1),
    ]:
        ratios = figures.ratios(workload, AIOHTTP, base)
        yield _target(f"{TITLES[workload]} ÷ {base.name}", ratios, limit)


def _no_worse(figures):
    for workload, title in TITLES.items():
        yield _target(title, figures.ratios(workload, FETCH, BASELINE, APIS), NOISE)
    yield _target("Start-up", [figures.start_up["fetch"] / figures.start_up["baseline"]], NOISE)


def _other_targets(figures):
    def over_httpx(workload, base=FLOOR):
        return [*figures.ratios(workload, FETCH, base), *figures.ratios(workload, SDK, base)]

    def against_litellm(*workloads):
        return [each for w in workloads for each in figures.ratios(w, LITELLM, DIRECT_LITELLM)]

    for workload, limit in [("text", 1.3), ("call", 1.3), ("next-turn", 1.1), ("cold-turn", 3.5)]:
        name = f"{TITLES[workload]}, fetch over httpx and sdk ÷ bare httpx"
        yield _target(name, over_httpx(workload), limit)
    against_each = zip(*(over_httpx("text", peer) for peer in PEERS), strict=True)
    yield _target("A text delta, the same two ÷ the fastest peer", [*map(max, against_each)], 1)
    growth = [
        seconds / figures.times["call", api, name]
        for (workload, api, name), seconds in figures.times.items()
        if workload == "big-call" and name in (AIOHTTP.name, FETCH.name, SDK.name)
    ]
    yield _target("A 2 MB call ÷ the 200 KB one", growth, 12)
    yield _target("litellm's streams ÷ LiteLLM's", against_litellm("text", "call"), 1.15)
    yield _target("litellm's turns ÷ LiteLLM's", against_litellm("next-turn", "short-turn"), 1.15)
    loading, start_up = figures.offline[10_000], figures.start_up
    name = "`Timeline.load` of 10,000 events ÷ `json.loads` of its lines"
    yield _target(name, [loading["load"][0] / loading["json.loads"][0]], 2.5)
    yield _target("fetch's start-up ÷ bare httpx's", [start_up["fetch"] / start_up["floor"]], 1.25)
    yield _target("fetch, installed", [figures.megabytes[1]], 11.75, " MB")


def _shares(figures):
    yield "## How much is the transport"
    yield (
        "Whatever reins gains over bare httpx by sending with aiohttp, a loop of your own "
        "would gain as well. The first column is that gain, with no reins in it. The "
        "other two hold the transport fixed, and so show what reins itself costs."
    )
    pairs = [(AIOHTTP_FLOOR, FLOOR), (AIOHTTP, AIOHTTP_FLOOR), (FETCH, FLOOR)]
    rows = [
        [title, *(_span(figures.ratios(workload, *pair)) for pair in pairs)]
        for workload, title in TITLES.items()
        if figures.ratios(workload, AIOHTTP_FLOOR)
    ]
    yield _table(["Work", *(f"{each.name} ÷ {base.name}" for each, base in pairs)], rows)


def _details(figures):
    yield "## Beside other libraries"
    yield "The row of bare httpx is its CPU time. The others are multiples of it."
    for workload, title in TITLES.items():
        scale, unit = (1e6 / DELTAS[workload], "µs") if workload in DELTAS else (1e3, "ms")
        apis = [api for api in APIS if (workload, api, FLOOR.name) in figures.times]
        times = (f"{figures.times[workload, api, FLOOR.name] * scale:.1f} {unit}" for api in apis)
        rows = [[FLOOR.name, *times]]
        for each in contenders.ALL[1:]:
            timed = [a for a in apis if (workload, a, each.name) in figures.times]
            ratios = (f"{figures.ratio(workload, a, each):.2f}" if a in timed else "" for a in apis)
            if timed and each is not BASELINE:
                rows.append([each.name, *ratios])
        yield _table([title, *(SHORT_NAMES[api] for api in apis)], rows)
    yield "## Growth"
    yield (
        "The cost of each event as a timeline grows: CPU time, and peak memory as tracemalloc "
        "counts it. Load reads a saved file, and Lower lowers a history never seen before."
    )
    rows = [
        [f"{size:,}", *(cell for work in each.values() for cell in _per_event(size, *work))]
        for size, each in figures.offline.items()
    ]
    yield _table(["Events", "`json.loads`", "memory", "Load", "memory", "Lower", "memory"], rows)


def _per_event(size, seconds, peak):
    return f"{seconds / size * 1e6:.1f} µs", f"{peak / size / 1e3:.1f} KB"


def _draw(figures):
    import matplotlib.pyplot as plt

    plt.rcParams |= {"svg.fonttype": "none", "svg.hashsalt": "reins", "font.size": 10}
    figure, panels = plt.subplots(2, 2, figsize=(9, 6.4), sharey=True, layout="constrained")
    shown = _SHOWN[::-1]
    drawn = [ratio for w in CHARTED for each in shown for ratio in figures.ratios(w, each)]
    least, most = min(drawn), max(drawn)
    for axes, workload in zip(panels.flat, CHARTED, strict=True):
        for row, each in enumerate(shown):
            colour = "#8c959f" if each in (*PEERS, *FLOORS) else "#1f6feb"
            for api, marker in zip(MAIN_APIS, "os^", strict=True):
                label = SHORT_NAMES[api] if (row, workload) == (0, "text") else None
                ratio = figures.ratio(workload, api, each)
                axes.plot(ratio, row, marker, color=colour, alpha=0.8, label=label)
        axes.axvline(1, color="black", linewidth=0.8)
        axes.set_xscale("log")
        ticks = [0.1, 0.2, 0.5, 1, 2, 5, 10, 20, 50]
        axes.set_xticks(ticks, [f"{each:g}" for each in ticks])
        axes.set(title=TITLES[workload], xlim=(least / 1.3, most * 1.3))
        axes.set_yticks(range(len(shown)), [each.name for each in shown])
        axes.minorticks_off()
        axes.spines[["top", "right"]].set_visible(False)
        axes.grid(alpha=0.2)
    figure.supxlabel("CPU time as a multiple of bare httpx (log scale; less is better)", size=10)
    figure.legend(loc="outside upper right", ncols=3, frameon=False)
    figure.savefig(CHART, metadata={"Date": None, "Creator": None})
