"""A request's losses in a few words, and what their codes mean."""

from collections import Counter
from collections.abc import Iterable

from rich.table import Table

from reins.cli.output import legend
from reins.contract.reasons import ADJUSTMENT_REASONS, LANDING_REASONS
from reins.contract.request import LoweredRequest

MEANINGS = ADJUSTMENT_REASONS | LANDING_REASONS


def tally(request: LoweredRequest) -> Counter[str]:
    """How often each reason occurs among the losses and the adjustments."""
    counts = Counter(reason for loss in request.losses for reason in loss.reasons)
    counts.update(adjustment.reason for adjustment in request.adjustments)
    return counts


def summary(counts: Counter[str]) -> str:
    return ", ".join(code if count == 1 else f"{code}({count})" for code, count in counts.items())


def explained(codes: Iterable[str]) -> Table | None:
    """Each code once, with its meaning. A third party's own codes have none here."""
    return legend((code, MEANINGS[code]) for code in sorted(set(codes)) if code in MEANINGS)
