"""The account of a request: where each event went, and what else was changed."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal

Kind = Literal["exact", "lossy", "dropped"]


@dataclass(frozen=True, slots=True)
class Landing:
    """Where one event went.

    `landing` is the wire slot (`none` when dropped), `reasons` are the codes of what was lost,
    and `paths` are JSON Pointers into the request's `payload`.
    """

    event_id: str
    type: str
    kind: Kind
    landing: str
    reasons: tuple[str, ...] = ()
    paths: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Adjustment:
    """Something that a request invents, or a setting that it does not honour."""

    reason: str
    detail: str
    event_id: str | None = None


@dataclass(frozen=True, slots=True)
class Cell:
    """One way in which an event type can land on a protocol, with the reasons that it can have."""

    kind: Kind
    landing: str
    reasons: frozenset[str] = frozenset()


Column = Mapping[str, tuple[Cell, ...]]
"""A protocol's cells by event type. The row `ext.*` stands for every type without its own."""
