"""Runs the tests on each runtime, and says which passed. Arguments after `--` go to pytest."""

import argparse
import sys
import time
from functools import partial

from scripts.runtimes import cpython, pyodide

_RUNTIMES = {
    **{f"3.{minor}": partial(cpython.whole, f"3.{minor}") for minor in range(11, 16)},
    "3.14t": cpython.free_threaded,
    "oldest": cpython.oldest_dependencies,
    "pyodide": pyodide.core_and_fetch,
}


def main() -> None:
    parser = argparse.ArgumentParser(prog="nox -s runtimes --", description=__doc__)
    parser.add_argument("names", nargs="*", metavar="RUNTIME", help=", ".join(_RUNTIMES))
    given = sys.argv[1:]
    split = given.index("--") if "--" in given else len(given)
    names = parser.parse_args(given[:split]).names or list(_RUNTIMES)
    if unknown := [name for name in names if name not in _RUNTIMES]:
        parser.error(f"no runtime is named {unknown[0]}; there are {', '.join(_RUNTIMES)}")

    results, failed = [], False
    for name in names:
        print(f"\nRuntime {name}", flush=True)
        started, verdict = time.monotonic(), "passed"
        try:
            _RUNTIMES[name](given[split + 1 :])
        except SystemExit as stop:
            if isinstance(stop.code, int):  # A signal, and not a command that failed.
                raise
            print(stop.code, file=sys.stderr)
            verdict, failed = "FAILED", True
        results.append(f"{name:8} {verdict} in {time.monotonic() - started:.0f} s")
    print("", *results, sep="\n")
    sys.exit(failed)


main()
