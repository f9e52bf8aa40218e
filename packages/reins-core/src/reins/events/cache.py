"""Where a timeline keeps the work of lowering it, so that the work is freed with the timeline."""

from collections.abc import Hashable
from typing import Protocol, TypeVar

from reins.events.envelope import Event

MOST_KEPT = 4
"""One piece of work is kept for each model or tool list that a timeline was last sent to."""


class Work(Protocol):
    @property
    def size(self) -> int:
        """About how many bytes it keeps in memory, apart from the timeline's events."""


_W = TypeVar("_W", bound=Work)


class Cache:
    """Threads may share it. Work is removed while in use, so a second thread starts afresh."""

    def __init__(self) -> None:
        self._kept: dict[Hashable, Work] = {}
        self.changes: Work | None = None
        """What the log says of changes of tools, which is the same for every model."""
        self.rare: tuple[int, list[Event]] = 0, []
        """How many events `rare_in` has read, and what it found."""

    @property
    def size(self) -> int:
        """About how many bytes `clear` would free."""
        return sum(work.size for work in (*self._kept.copy().values(), self.changes) if work)

    def take(self, key: Hashable, kind: type[_W]) -> _W | None:
        work = self._kept.pop(key, None)
        return work if isinstance(work, kind) else None

    def keep(self, key: Hashable, work: Work) -> None:
        self._kept[key] = work
        for stale in list(self._kept.copy())[:-MOST_KEPT]:
            self._kept.pop(stale, None)

    def take_over(self, other: "Cache") -> None:
        """Move the work of `other` here. Its timeline must be a prefix of this one's."""
        self.changes, self.rare = other.changes or self.changes, other.rare
        for key in other._kept.copy():
            if work := other._kept.pop(key, None):
                self.keep(key, work)

    def clear(self) -> None:
        self._kept.clear()
        self.changes = None
