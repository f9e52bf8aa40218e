"""The shape of the capability table."""

from typing import Any, NamedTuple


class Row(NamedTuple):
    """Models that take the same things. `facts` are fields of `Capabilities`."""

    ids: str
    """Whole ids, apart by spaces. A prefix would silently claim the models of tomorrow."""
    facts: dict[str, Any]
