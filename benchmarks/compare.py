"""Measures each backend in a new environment, and rewrites docs/backends.md's figures and chart.

It also writes the sizes that `reins backends` prints.
Run it with `nox -s compare`.
"""

import json
import os
import platform
import re
import subprocess
import sys
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

import matplotlib.pyplot as plt

from reins.cli.backends import SIZES
from reins.testing import Answer, Simulator
from scripts.catalogue import coverage, sources
from scripts.shell import ROOT
from scripts.workspace import BACKENDS, CORE, install, new_environment

PAGE = ROOT / "docs" / "backends.md"
CHART = PAGE.with_suffix(".svg")
ROUNDS = 7
SIGN_INS = {
    "": "Installed, MB",
    "aws": "With sign-in to AWS",
    "google": "With sign-in to Google",
    "aws,google": "With both",
}
CATALOGUES = (sources.PI_AI, sources.LITELLM)

# The backends import their libraries on first use, so the clock runs to the first reply.
# The peak comes from /proc, since getrusage would count the parent's from before the exec.
FIRST_REPLY = """
import sys, time, reins
model = __import__(f"reins_{sys.argv[1]}").connect(
    "anthropic-messages", "claude-opus-5", api_key="unchecked", base_url=sys.argv[2]
)
assert model.send_sync(model.to_request(reins.Timeline([reins.user_message("Hi.")]))).text == "Hi."
seconds = time.process_time()
peak = next(line for line in open("/proc/self/status") if line.startswith("VmHWM"))
print([seconds, int(peak.split()[1]) * 1024])
"""


@dataclass
class Figures:
    python: Path
    sizes: dict[str, float]
    """Megabytes, by the extras for signing in."""
    packages: int
    models: dict[str, tuple[int, int]]
    starts: list[tuple[float, int]] = field(default_factory=list)
    """The CPU seconds and peak bytes of each run."""


def printed(python, code, *arguments):
    variables = {**os.environ, "LITELLM_LOCAL_MODEL_COST_MAP": "True"}
    return json.loads(
        subprocess.check_output([python, "-I", "-c", code, *arguments], env=variables)
    )


def models_of(backend, listings):
    """How many of each catalogue's chat models it reaches by name, and how many there are."""
    found = {source: coverage.verdicts(listings, source, backend) for source in CATALOGUES}
    return {source: (coverage.covered(each), each.total()) for source, each in found.items()}


def megabytes(python):
    (site,) = python.parents[1].glob("lib/*/site-packages")
    files = (path for path in site.rglob("*") if path.is_file() and path.suffix != ".pyc")
    return round(sum(path.stat().st_size for path in files) / 1e6, 1)


def installed(backend, folder, listings):
    sizes = {}
    for extras in sorted(SIGN_INS, reverse=True):  # The plain one is last, and is kept.
        python = new_environment(folder / backend, sys.executable)
        wanted = [f"{BACKENDS[backend]}[{extras}]"] if extras else [BACKENDS[backend]]
        # The newest releases, since those are what the printed command installs.
        install(python, *([] if extras else ["--compile-bytecode"]), CORE, *wanted, pins=[])
        sizes[extras] = megabytes(python)
    packages = len([*python.parents[1].glob("lib/*/site-packages/*.dist-info")])
    return Figures(python, sizes, packages, models_of(backend, listings))


def size(extras, figures):
    return figures.sizes[extras]


def share(source, figures):
    reached, total = figures.models[source]
    return f"{reached / total:.0%}"


def table(figures):
    rows = {
        **{label: partial(size, extras) for extras, label in SIGN_INS.items()},
        "Packages": lambda each: each.packages,
        "Start to first reply, CPU seconds": lambda each: f"{min(each.starts)[0]:.2f}",
        "Peak memory, MB": lambda each: f"{min(peak for _, peak in each.starts) / 1e6:.0f}",
    }
    for source, (_, total) in next(iter(figures.values())).models.items():
        rows[f"Of {source}'s {total:,} chat models"] = partial(share, source)
    lines = [f"| | {' | '.join(figures)} |", "|---|" + "--:|" * len(figures)]
    for label, cell in rows.items():
        lines.append(f"| {label} | {' | '.join(str(cell(each)) for each in figures.values())} |")
    processor = re.search(r"model name\s*: (.*)", Path("/proc/cpuinfo").read_text())
    machine = f"{processor[1] if processor else platform.machine()}, {os.cpu_count()} cores"
    return "\n".join([*lines, "", f"CPython {platform.python_version()}, Linux, {machine}."])


def draw(figures):
    plt.rcParams |= {"svg.fonttype": "none", "svg.hashsalt": "reins", "font.size": 11}
    figure, axes = plt.subplots(figsize=(7, 3.8), layout="constrained")
    for backend, each in figures.items():
        plain, signed = each.sizes[""], each.sizes["aws,google"]
        count = sum(reached for reached, _ in each.models.values())
        axes.plot([plain, signed], [count, count], color="#1f6feb")
        axes.plot(plain, count, "o", markersize=10, color="#1f6feb")
        axes.plot(signed, count, "o", markersize=10, color="#1f6feb", markerfacecolor="white")
        at = (plain * signed) ** 0.5, count
        for text, rise, weight in (
            (backend, -36 if backend == "sdk" else 24, "bold"),
            (
                f"{plain:.0f} to {signed:.0f} MB, {count:,} models",
                -22 if backend == "sdk" else 10,
                "normal",
            ),
        ):
            place = {"xytext": (0, rise), "textcoords": "offset points", "ha": "center"}
            axes.annotate(text, at, weight=weight, **place)
    axes.set_xscale("log")
    axes.set_xticks([10, 30, 100, 300], ["10", "30", "100", "300"])
    axes.minorticks_off()
    axes.margins(x=0.2, y=0.3)
    axes.set_ylim(bottom=0)
    axes.set_xlabel("Installed MB (log scale): ● with a key, ○ with sign-in to AWS and Google")
    axes.set_ylabel("Models, of both catalogues")
    axes.spines[["top", "right"]].set_visible(False)
    axes.grid(alpha=0.2)
    figure.savefig(CHART, metadata={"Date": None, "Creator": None})


def main():
    with TemporaryDirectory() as folder, Simulator(default=Answer("Hi.")) as server:
        listings, _ = sources.read_all()
        figures = {backend: installed(backend, Path(folder), listings) for backend in BACKENDS}
        for _ in range(ROUNDS):
            for backend, each in figures.items():
                each.starts.append(printed(each.python, FIRST_REPLY, backend, server.base_url()))
    before, _, after = re.split(r"<!-- /?compare -->", PAGE.read_text())
    PAGE.write_text(f"{before}<!-- compare -->\n{table(figures)}\n<!-- /compare -->{after}")
    SIZES.write_text(json.dumps({name: each.sizes for name, each in figures.items()}) + "\n")
    draw(figures)
    print(table(figures))


if __name__ == "__main__":
    main()
