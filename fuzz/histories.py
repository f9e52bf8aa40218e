"""Holds every built-in protocol to the promises on far more histories than the tests try."""

import argparse
import runpy
import sys
from collections import Counter
from pathlib import Path
from random import Random

from reins.testing import ProtocolConformance
from reins.testing.protocol_suite import promises

ROOT = Path(__file__).resolve().parents[1]


def suites():
    """The tests' own subclasses, which know each protocol's models, dialects and blocks."""
    sys.path.insert(0, str(ROOT / "tests"))
    for path in sorted(ROOT.glob("packages/reins-core/tests/**/test_*.py")):
        if "ProtocolConformance" in path.read_text(encoding="utf-8"):
            for name, value in runpy.run_path(str(path)).items():
                is_suite = isinstance(value, type) and issubclass(value, ProtocolConformance)
                if is_suite and name.startswith("Test"):
                    yield value()


def try_history(suite, seed):
    case = suite._case(Random(seed))
    try:
        if not (request := promises.lowered(case)):
            return "refused"
        promises.check_request(case, request)
        promises.check_repeatable(case, request)
        promises.check_stable(case, request, steps=seed % 5)
    except Exception as failure:
        print(f"seed {seed}: {failure!a}\n{case}\n")
        return "failed"
    return "passed"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--count", type=int, default=100_000)
    parser.add_argument("--first-seed", type=int, default=0)
    parser.add_argument("--api", help="try only this protocol")
    arguments = parser.parse_args()
    chosen = [suite for suite in suites() if arguments.api in (None, suite.protocol.api)]
    tally = Counter()
    for seed in range(arguments.first_seed, arguments.first_seed + arguments.count):
        suite = Random(-seed).choice(chosen)
        tally[suite.protocol.api, try_history(suite, seed)] += 1
    for (api, verdict), count in sorted(tally.items()):
        print(f"{api:20} {verdict:8} {count}")
    return any(verdict == "failed" for _, verdict in tally)


if __name__ == "__main__":
    sys.exit(main())
