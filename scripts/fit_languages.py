"""Prints the tables of `reins/window/languages.py`, fitted to real tokenizers.

Usage: uv run --with scipy python -m scripts.fit_languages

The manual in `prose` is kept out, so that `scripts.estimates` can check the fit on it.
"""

import string
import unicodedata
from collections import Counter
from importlib import import_module
from unittest.mock import patch

import reins
from reins.window import estimate, languages
from scripts import estimates, prose

_ROWS = [line.split() for line in languages.RANGES.strip().splitlines()]
# Bounds for the ranges of which the samples say little.
_BOUNDS = dict.fromkeys(("0080", "064B", "2000", "3000", "FF00"), (100, 120))
_BOUNDS |= {"0250": (80, 220), "0300": (100, 250), "0400": (60, 130), "0460": (60, 250)}
_BOUNDS |= {"1E00": (40, 330), "2070": (250, 300), "1F000": (300, 400)}
# English and code are most of what is sent, so a sample of them counts for this many.
_COMMON = 5
_AIM, _FAR = 1.1, 1.4
# The penalties for being under the aim, over it and far over it, and for each step of a letter.
_UNDER, _OVER, _FAR_OVER, _STEP = 7.0, 1.0, 6.0, 0.2


def fit(vocabulary: str, samples: list[tuple[str, int, int]]) -> tuple[list[int], list[int]]:
    """The steps of each letter and the costs of each range, from texts, counts and weights."""
    optimize = import_module("scipy.optimize")
    profile = reins.Capabilities(vocabulary=vocabulary)  # type: ignore[arg-type]
    known, slack = 52 + len(_ROWS), 3 * len(samples)
    penalties = [_STEP] * 52 + [0.0001] * len(_ROWS)
    rows, limits = [], []
    for at, (text, tokens, weight) in enumerate(samples):
        with patch.multiple(estimate, language_tokens=lambda *_: (0, 0), _SHORT_WORD=0):
            fixed = estimate.text_tokens(text, profile)
        ranges = [0.0] * len(_ROWS)
        for character, count in Counter(each for each in text if not each.isascii()).items():
            if (row := languages.row_of(character)) is None:
                fixed += count * len(character.encode())
            else:
                ranges[row] += count / 100
        letters = [text.count(each) * languages.STEP for each in string.ascii_lowercase]
        shares = [each / tokens for each in (*letters, *(-each for each in letters), *ranges)]
        # Letters never lower a count, so one that is high enough without them stays so.
        floor = fixed / tokens
        penalties += [weight * each for each in (_UNDER * (floor < _AIM), _OVER, _FAR_OVER)]
        bounds = (-1, _AIM), (1, max(_AIM, floor)), (1, max(_FAR, floor))
        for index, (sign, bound) in enumerate(bounds):
            spare = [-(each == 3 * at + index) for each in range(slack)]
            rows.append([sign * each for each in shares] + spare)
            limits.append(sign * (bound - floor))
    low, high = zip(*(_BOUNDS.get(row[0], (25, 350)) for row in _ROWS), strict=True)
    least = [0] * 52 + [*low]
    most = [8 - languages.NEUTRAL] * 26 + [languages.NEUTRAL] * 26 + [*high]
    found = optimize.milp(
        penalties,
        constraints=optimize.LinearConstraint(rows, ub=limits),
        integrality=[1] * 52 + [0] * (len(_ROWS) + slack),
        bounds=optimize.Bounds(least + [0] * slack, most + [99] * slack),
        options={"mip_rel_gap": 0.02, "time_limit": 8},
    ).x
    steps = [round(languages.NEUTRAL + found[at] - found[26 + at]) for at in range(26)]
    return steps, [round(each) for each in found[52:known]]


def main() -> None:
    corpora = (prose.declaration(), prose.story(), prose.messages(), prose.toolkit())
    texts = {
        text: _COMMON if name == "en" else 1 for each in corpora for name, text in each.items()
    }
    texts |= {unicodedata.normalize("NFC", text): weight for text, weight in texts.items()}
    texts |= dict.fromkeys(dict(estimates.noise()).values(), 1)
    texts |= dict.fromkeys([*dict(estimates.samples()).values(), *prose.code()], _COMMON)
    columns = []
    for vocabulary, id in zip(languages.VOCABULARIES, estimates.MEASURED, strict=True):
        count = prose.counters()[id]
        steps, costs = fit(vocabulary, [(text, count(text), n) for text, n in texts.items()])
        print(f'    "{vocabulary}": "{"".join(map(str, steps))}",')
        columns.append(costs)
    for row, *costs in zip(_ROWS, *columns, strict=True):
        print(row[0], *([f"{cost:3}" for cost in costs] if row[1:] else ()), *row[1 + len(costs) :])


if __name__ == "__main__":
    main()
