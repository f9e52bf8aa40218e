"""Puts one run's figures into docs/performance.md, as tables and a chart."""

import os
import platform
import re
from dataclasses import dataclass
from datetime import date

import contenders
from contenders import DIRECT_LITELLM, FETCH, FLOOR, LITELLM, PEERS, SDK
from workloads import APIS, MAIN_APIS, TEXT_DELTAS

from scripts.shell import ROOT

PAGE = ROOT / "docs" / "performance.md"
CHART = PAGE.with_suffix(".svg")

TITLES = {
    "text": "A text delta",
    "call": "A 200 KB call",
    "big-call": "A 2 MB call",
    "next-turn": "The next turn of 1,000 messages",
    "cold-turn": "The same history, never seen before",
    "short-turn": "A turn of one message",
}
CHARTED = ("text", "call", "next-turn", "cold-turn")
SHORT_NAMES = dict(zip(APIS, ("Messages", "Responses", "Chat", "Gemini", "Converse"), strict=True))


@dataclass
class Figures:
    times: dict
    """CPU seconds by workload, protocol and contender's name."""
    offline: dict
    """CPU seconds and peak bytes, by number of events and kind of work."""
    start_up: list
    """CPU seconds of the floor, of fetch, and of fetch with its client."""
    megabytes: tuple
    rounds: int

    def ratio(self, workload, api, contender, base=FLOOR):
        return self.times[workload, api, contender.name] / self.times[workload, api, base.name]


def publish(figures):
    tables = "\n\n".join([_setting(figures), *_targets(figures), *_details(figures)])
    before, _, after = re.split(r"<!-- /?bench -->", PAGE.read_text(encoding="utf-8"))
    PAGE.write_text(f"{before}<!-- bench -->\n{tables}\n<!-- /bench -->{after}", encoding="utf-8")
    _draw(figures)
    return tables


def _table(headings, rows):
    lines = [headings, ["---", *["--:"] * (len(headings) - 1)], *rows]
    return "\n".join(f"| {' | '.join(line)} |" for line in lines)


def _setting(figures):
    python = f"{platform.python_implementation()} {platform.python_version()}"
    machine = f"{platform.system()} {platform.machine()}, {os.cpu_count()} cores"
    return f"Measured on {date.today()} with {python} on {machine}; best of {figures.rounds}."


def _target(name, values, limit, unit="×"):  # noqa: RUF001
    low, high = f"{min(values):.2f}", f"{max(values):.2f}"
    measured = high if low == high else f"{low} to {high}"
    return [
        name,
        f"{measured}{unit}",
        f"{limit}{unit}",
        "yes" if max(values) <= limit else "**no**",
    ]


def _targets(figures):
    ours = [(api, contender) for api in MAIN_APIS for contender in (FETCH, SDK)]
    times, ratio = figures.times, figures.ratio

    def of(workload):
        return [ratio(workload, *each) for each in ours]

    def against_litellm(*workloads):
        return [ratio(w, api, LITELLM, DIRECT_LITELLM) for w in workloads for api in MAIN_APIS]

    against_peers = [max(ratio("text", *each, peer) for peer in PEERS) for each in ours]
    growth = [times["big-call", a, c.name] / times["call", a, c.name] for a, c in ours]
    loading = figures.offline[10_000]
    floor, bare, with_client = figures.start_up
    yield "## Targets"
    yield "Ranges span Messages, Responses and Chat, through fetch and sdk or else litellm."
    yield _table(
        ["Work", "Measured", "At most", "Met"],
        [
            _target("A text delta ÷ the floor", of("text"), 1.3),
            _target("A text delta ÷ the fastest other library", against_peers, 1),
            _target("A 200 KB call in 20-byte deltas ÷ the floor", of("call"), 1.3),
            _target("A 2 MB call ÷ the 200 KB one", growth, 12),
            _target("The next turn of 1,000 messages ÷ the floor", of("next-turn"), 1.1),
            _target("The same history, never seen before ÷ the floor", of("cold-turn"), 3.5),
            _target(
                "`Timeline.load` of 10,000 events ÷ `json.loads` of its lines",
                [loading["load"][0] / loading["json.loads"][0]],
                2.5,
            ),
            _target("fetch's start-up ÷ the floor's", [bare / floor], 1.25),
            _target("fetch, installed", [figures.megabytes[1]], 11, " MB"),
            _target("litellm's streams ÷ LiteLLM's", against_litellm("text", "call"), 1.15),
            _target(
                "litellm's turns ÷ LiteLLM's", against_litellm("next-turn", "short-turn"), 1.15
            ),
        ],
    )
    yield (
        f"The floor starts in {floor * 1000:.0f} ms and installs {figures.megabytes[0]:.1f} MB. "
        "fetch builds its HTTP client at the first request; with that, its start-up is "
        f"{with_client / floor:.2f} times the floor's."
    )


def _details(figures):
    yield "## Beside other libraries"
    yield "![CPU time as a multiple of the floor](performance.svg)"
    yield "The floor's row is its CPU time. The others are multiples of it."
    for workload, title in TITLES.items():
        scale, unit = (1e6 / len(TEXT_DELTAS), "µs") if workload == "text" else (1e3, "ms")
        rows = [
            ["floor", *(f"{figures.times[workload, a, 'floor'] * scale:.1f} {unit}" for a in APIS)]
        ]
        for each in contenders.ALL[1:]:
            timed = [a for a in APIS if (workload, a, each.name) in figures.times]
            ratios = (f"{figures.ratio(workload, a, each):.2f}" if a in timed else "" for a in APIS)
            if timed:
                rows.append([each.name, *ratios])
        yield _table([title, *SHORT_NAMES.values()], rows)
    yield "## Growth"
    yield "For each event: CPU time, and peak memory as tracemalloc counts it. Lowering is cold."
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
    figure, panels = plt.subplots(2, 2, figsize=(9, 5.6), sharey=True, layout="constrained")
    shown = contenders.ALL[:0:-1]
    for axes, workload in zip(panels.flat, CHARTED, strict=True):
        for row, each in enumerate(shown):
            colour = "#8c959f" if each in PEERS else "#1f6feb"
            for api, marker in zip(MAIN_APIS, "os^", strict=True):
                label = SHORT_NAMES[api] if (row, workload) == (0, "text") else None
                ratio = figures.ratio(workload, api, each)
                axes.plot(ratio, row, marker, color=colour, alpha=0.8, label=label)
        axes.axvline(1, color="black", linewidth=0.8)
        axes.set(title=TITLES[workload], xscale="log", xlim=(0.3, 100))
        axes.set_xticks([0.5, 1, 2, 5, 10, 20, 50], ["0.5", "floor", "2", "5", "10", "20", "50"])
        axes.set_yticks(range(len(shown)), [each.name for each in shown])
        axes.minorticks_off()
        axes.spines[["top", "right"]].set_visible(False)
        axes.grid(alpha=0.2)
    figure.supxlabel("CPU time as a multiple of the floor (log scale; less is better)", size=10)
    figure.legend(loc="outside upper right", ncols=3, frameon=False)
    figure.savefig(CHART, metadata={"Date": None, "Creator": None})
