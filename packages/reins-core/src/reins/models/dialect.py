"""The shape of a vendor's row."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any


@dataclass(frozen=True, slots=True, kw_only=True)
class Dialect:
    """How one provider speaks one protocol. The defaults suit a provider that is not known."""

    base_url: str | None = None
    key_header: str | None = None
    """The header that takes the bare key, where that is not the protocol's own."""
    key_variable: str | None = None
    """The environment variable in which the CLI, and only the CLI, looks for a key."""
    assumes: Mapping[str, Any] = field(default_factory=dict)
    """Capabilities of every model here, unless its row says otherwise."""
    imposes: Mapping[str, Any] = field(default_factory=dict)
    """Capabilities of every model here, whatever its row says."""
    quirks: frozenset[str] = frozenset()
    """Departures from the protocol. The protocol that reads one explains it."""
