"""The sessions that a store keeps in memory, so that a load reads and lowers only what is new."""

import threading
import weakref
from collections import OrderedDict
from collections.abc import Sequence
from typing import Any, NamedTuple

from reins.bound.runtime import ForkAware
from reins.events.envelope import Event
from reins.events.timeline import Timeline

# Beside its text, which is in memory once as events and once more in each of four kept prefixes,
# an event takes about this much in objects.
_COPIES = 5
_BYTES_PER_EVENT = 2500


class _Lent(NamedTuple):
    """The insides of the timeline that was last handed out, and its length at that time."""

    events: list[Event]
    length: int
    derived: dict[Any, Any]
    lock: threading.Lock


class KeptLog:
    """The stored events of one session, as far as they were read."""

    def __init__(self, session: str, generation: object) -> None:
        self.session = session
        self.generation = generation
        self.events: list[Event] = []
        self.last_line = b""
        """The last of `events`, as it is stored."""
        self.weight = 0
        self.weighed_to = 0
        """The last `seq` in `weight`. It may be past `events`, since `lent` can hold more."""
        self.lent: _Lent | None = None

    def add(self, events: Sequence[Event], lines: Sequence[bytes]) -> None:
        # Another load may have brought some of them already.
        if events and events[0].seq <= len(self.events) + 1 <= events[-1].seq:
            self.events += events[len(self.events) + 1 - events[0].seq :]
            self.last_line = lines[-1]

    def weigh(self, events: Sequence[Event], lines: Sequence[bytes]) -> None:
        """Count those of these stored events that are not counted yet."""
        if events and (new := min(events[-1].seq - self.weighed_to, len(events))) > 0:
            self.weight += new * (_COPIES * sum(map(len, lines)) // len(events) + _BYTES_PER_EVENT)
            self.weighed_to = events[-1].seq

    def timeline(self, loans: "Loans") -> Timeline:
        """A timeline for one caller, which takes over what the last one's lowering kept."""
        fresh = Timeline(session_id=self.session)
        fresh._events = self.events.copy()
        if lent := self.lent:
            with lent.lock:
                # What was lowered from events that were never stored must not reach another caller.
                if lent.events[lent.length :] == self.events[lent.length : len(lent.events)]:
                    for key in list(lent.derived.copy()):
                        if (value := lent.derived.pop(key, None)) is not None:
                            fresh._derived[key] = value
        self.lent = _Lent(fresh._events, len(self.events), fresh._derived, fresh._lock)
        fresh._source = Loan(self, fresh._events, loans)
        return fresh


class Loan:
    """Lives as long as a timeline that was handed out, and keeps even a log past the limit."""

    def __init__(self, log: KeptLog, events: list[Event], loans: "Loans") -> None:
        self._log, self._lent, self._loans = log, log.lent, loans
        self.events = events
        self.stored = len(events)
        """How many of the timeline's events are known to be stored."""
        loans.add(self)

    def last_stored_id(self) -> str | None:
        return self.events[self.stored - 1].id if self.stored else None

    def __del__(self) -> None:
        # What its caller appended and never stored is in no weight, so it must not stay.
        log, lent = self._log, self._lent
        if lent and lent is log.lent and len(lent.events) > log.weighed_to:
            log.lent = None


Loans = weakref.WeakSet[Loan]


class Erasure:
    """Tells those who wait for a session that this process has erased it."""

    happened = False


class KeptLogs(ForkAware):
    """The logs that were last used, within a limit on their weight. Threads may share it."""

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
        self.weight = 0

    def __reduce__(self) -> tuple[Any, ...]:
        return KeptLogs, ()  # A copy of a store starts with none.

    def get(self, session: str) -> KeptLog | None:
        with self._lock:
            return self._alive.get(session)

    def hand_out(
        self, log: KeptLog, new: Sequence[Event], lines: Sequence[bytes], limit: int
    ) -> Timeline:
        with self._lock:
            log.add(new, lines)
            log.weigh(new, lines)
            if log.events:
                self._alive[log.session] = log
                self._keep(log, limit)
            else:
                self._drop(log.session)
            return log.timeline(self._loans.setdefault(log.session, weakref.WeakSet()))

    def loan_of(self, event: Event) -> Loan | None:
        """The loan whose timeline has `event` as the first that is not stored."""
        with self._lock:
            for loan in self._loans.get(event.session_id, ()):
                if loan.stored < len(loan.events) and loan.events[loan.stored] is event:
                    return loan
        return None

    def add_stored(
        self,
        log: KeptLog,
        stored: Sequence[Event],
        own: Sequence[Event],
        lines: Sequence[bytes],
        limit: int,
    ) -> None:
        """Count what was just stored, as the lent timeline may hold it, and keep `own` if next."""
        with self._lock:
            if self._alive.get(log.session) is log:
                if own and own[0].seq == len(log.events) + 1:
                    log.add(own, lines)
                log.weigh(stored, lines)
                self._keep(log, limit)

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

    def _keep(self, log: KeptLog, limit: int) -> None:
        self.weight -= self._recent.pop(log.session, (None, 0))[1]
        if log.weight <= limit:
            self._recent[log.session] = log, log.weight
            self.weight += log.weight
        while self.weight > limit:
            self.weight -= self._recent.popitem(last=False)[1][1]

    def _drop(self, session: str) -> None:
        self._alive.pop(session, None)
        self.weight -= self._recent.pop(session, (None, 0))[1]
