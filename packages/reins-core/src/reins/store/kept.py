"""The sessions that a store keeps in memory, so that a load reads and lowers only what is new."""

import threading
import weakref
from collections import OrderedDict, deque
from collections.abc import Sequence
from typing import Any, NamedTuple

from reins.bound.runtime import ForkAware
from reins.events.cache import Cache
from reins.events.envelope import Event
from reins.events.timeline import Timeline

# What the objects of an event, and of each JSON value in it, take beside their text.
_BYTES_PER_EVENT = 1500
_BYTES_PER_VALUE = 120


def _size_in_memory(line: bytes | str) -> int:
    data = line.encode(errors="replace") if isinstance(line, str) else line
    values = data.count(b",") - data.count(b", ")  # Prose has a space after a comma.
    # Python gives every character of a string the width of its widest.
    return _BYTES_PER_EVENT + values * _BYTES_PER_VALUE + len(data) * (1 if data.isascii() else 4)


class _Lent(NamedTuple):
    """The insides of the timeline that was last handed out, and its length at that time."""

    events: list[Event]
    length: int
    cache: Cache
    lock: threading.Lock


class KeptLog:
    """The stored events of one session, as far as they were read."""

    def __init__(self, session: str, generation: object) -> None:
        self.session = session
        self.generation = generation
        self.events: list[Event] = []
        self.last_line = b""
        """The last of `events`, as it is stored."""
        self.lent: _Lent | None = None
        self._events_size = 0

    @property
    def size(self) -> int:
        return self._events_size + len(self.last_line) + (self.lent.cache.size if self.lent else 0)

    def add(self, events: Sequence[Event], lines: Sequence[bytes]) -> None:
        # Another load may have brought some of them already.
        if events and 0 <= (known := len(self.events) + 1 - events[0].seq) < len(events):
            self.events += events[known:]
            self.last_line = lines[-1]
            self._events_size += sum(map(_size_in_memory, lines[known:]))

    def timeline(self) -> Timeline:
        """A timeline for one caller, which takes over what the last one's lowering kept."""
        fresh = Timeline(session_id=self.session)
        fresh._events = self.events.copy()
        if lent := self.lent:
            with lent.lock:
                # What was lowered from events that were never stored must not reach another caller.
                if lent.events[lent.length :] == self.events[lent.length : len(lent.events)]:
                    fresh._cache.take_over(lent.cache)
        self.lent = _Lent(fresh._events, len(self.events), fresh._cache, fresh._lock)
        return fresh


class Loan:
    """Lives as long as a timeline that was handed out, and keeps even a log past the limit."""

    def __init__(
        self, owner: "KeptLogs", log: KeptLog, events: list[Event], loans: "Loans"
    ) -> None:
        self._log, self._lent, self._loans = log, log.lent, loans
        self._owner, self.events = weakref.ref(owner), events
        self.stored = len(events)
        """How many of the timeline's events are known to be stored."""
        loans.add(self)

    def last_stored_id(self) -> str | None:
        return self.events[self.stored - 1].id if self.stored else None

    def __del__(self) -> None:
        # What its caller appended and never stored is not counted, so it must not stay.
        log, lent = self._log, self._lent
        if lent and lent is log.lent and len(lent.events) > len(log.events):
            log.lent = None
        if owner := self._owner():
            owner.take_back(log)


Loans = weakref.WeakSet[Loan]


class Erasure:
    """Tells those who wait for a session that this process has erased it."""

    happened = False


class KeptLogs(ForkAware):
    """The logs that were last used, within a limit on their size. Threads may share it."""

    def __init__(self) -> None:
        self._reset()
        super().__init__()

    def after_fork_in_child(self) -> None:
        self._reset()  # Another thread may have held a lock, or a prefix, half-way through.

    def _reset(self) -> None:
        self._lock = threading.Lock()
        self._alive: weakref.WeakValueDictionary[str, KeptLog] = weakref.WeakValueDictionary()
        self._recent: OrderedDict[str, tuple[KeptLog, int]] = OrderedDict()
        self._watched: weakref.WeakValueDictionary[str, Erasure] = weakref.WeakValueDictionary()
        # By the session's id, which outlasts an erasure.
        self._loans: weakref.WeakValueDictionary[str, Loans] = weakref.WeakValueDictionary()
        self._returned: deque[KeptLog] = deque()
        self._limit = self._size = 0

    def __reduce__(self) -> tuple[Any, ...]:
        return KeptLogs, ()  # A copy of a store starts with none.

    def get(self, session: str) -> KeptLog | None:
        with self._lock:
            return self._alive.get(session)

    def hand_out(
        self, log: KeptLog, new: Sequence[Event], lines: Sequence[bytes], limit: int
    ) -> Timeline:
        with self._lock:
            self._limit = limit
            log.add(new, lines)
            timeline, loans = log.timeline(), self._loans.setdefault(log.session, weakref.WeakSet())
            timeline._source = Loan(self, log, timeline._events, loans)
            if log.events:
                self._alive[log.session] = log
                self._keep(log)
            else:
                self._drop(log.session)
            return timeline

    def take_back(self, log: KeptLog) -> None:
        """Count what was lowered while a timeline was out. The collector can call it anywhere."""
        self._returned.append(log)
        if self._lock.acquire(blocking=False):
            try:
                self._trim()
            finally:
                self._lock.release()

    def loan_of(self, event: Event) -> Loan | None:
        """The loan whose timeline has `event` as the first that is not stored."""
        with self._lock:
            for loan in self._loans.get(event.session_id, ()):
                if loan.stored < len(loan.events) and loan.events[loan.stored] is event:
                    return loan
        return None

    def add_stored(self, log: KeptLog, events: Sequence[Event], lines: Sequence[bytes]) -> None:
        with self._lock:
            if self._alive.get(log.session) is log:
                log.add(events, lines)
                self._keep(log)

    def watch(self, session: str) -> Erasure:
        with self._lock:
            return self._watched.setdefault(session, Erasure())

    def note_erasure(self, session: str) -> None:
        with self._lock:
            if erasure := self._watched.pop(session, None):
                erasure.happened = True

    def forget(self, session: str) -> None:
        with self._lock:
            self._drop(session)

    def _keep(self, log: KeptLog) -> None:
        self._size -= self._recent.pop(log.session, (None, 0))[1]
        if (size := log.size) <= self._limit:
            self._recent[log.session] = log, size
            self._size += size
        self._trim()

    def _trim(self) -> None:
        while self._returned:
            log = self._returned.popleft()
            kept, counted = self._recent.get(log.session, (None, 0))
            if kept is log:
                self._recent[log.session] = log, (size := log.size)
                self._size += size - counted
                if size > self._limit:
                    self._size -= self._recent.pop(log.session)[1]
        while self._size > self._limit:
            self._size -= self._recent.popitem(last=False)[1][1]

    def _drop(self, session: str) -> None:
        self._alive.pop(session, None)
        self._size -= self._recent.pop(session, (None, 0))[1]
        self._trim()
