"""What every store does, on top of a few operations on lines of bytes."""

import asyncio
import inspect
import os
import re
from abc import ABC, abstractmethod
from collections.abc import AsyncIterator, Awaitable, Callable, Iterable, Sequence
from contextlib import AbstractAsyncContextManager, asynccontextmanager, suppress
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Self

from reins.bound.runtime import off_loop
from reins.events.envelope import Event
from reins.events.errors import TimelineError
from reins.events.json import json_bytes
from reins.events.jsonl import dump_event, load_event
from reins.events.timeline import Timeline
from reins.store.errors import SeqConflictError, StoreError
from reins.store.kept import KeptLog, KeptLogs
from reins.store.leases import deadline_after, held_in_process, waits

MAX_SESSION_LENGTH = 256
_SESSION = re.compile(rf"[^\0\ud800-\udfff]{{1,{MAX_SESSION_LENGTH}}}")
_MAX_SEQ = 2**63 - 1


@dataclass(frozen=True, slots=True)
class SessionInfo:
    """One session in a list. `last_at` is the time of its last event, in Unix milliseconds."""

    id: str
    last_seq: int
    last_at: int


class Store(ABC):
    """Append-only logs, one for each session. Share it between tasks, loops and threads.

    A store of your own implements `write_lines`, `read_lines`, `last_seq` and `sessions`, with
    `lease` if several processes use it, and `delete_lines` and `generation` if it can erase.
    `reins.testing.StoreConformance` checks it.
    """

    memory_limit = 256 * 1024 * 1024
    """The most bytes that `load` keeps of sessions that no caller holds. You may set it."""
    lease_timeout: float | None = 3600
    """The most seconds that `lease` waits for a living holder. You may set it, also to `None`."""

    @abstractmethod
    async def write_lines(self, session: str, first_seq: int, lines: Sequence[bytes]) -> bool:
        """Store all of `lines` if the session ends at `first_seq - 1`, else none. Say which.

        To notice an erasure within the write, add the keyword `follows: bytes = b""`, and store
        nothing unless the session's last line contains it. Otherwise `append` looks just before.
        """

    @abstractmethod
    async def read_lines(self, session: str, from_seq: int, to_seq: int) -> Sequence[bytes]:
        """The stored lines in this inclusive range, ascending and unchanged."""

    @abstractmethod
    async def last_seq(self, session: str) -> int:
        """The `seq` of the session's last event, or 0 if it has none."""

    @abstractmethod
    async def sessions(self) -> list[str]:
        """The id of every session, sorted."""

    async def delete_lines(self, session: str) -> bool:
        """Remove every line of the session for good, and say whether it had any."""
        raise StoreError("unsupported", f"{type(self).__name__} has no `delete_lines`")

    async def generation(self, session: str) -> object:
        """A value that differs once the session is deleted and its id is used again.

        Without one, `load` tells the two apart by the last event that it has read.
        """
        return None

    async def session_ids(self, prefix: str, after: str, limit: int) -> Sequence[str]:
        """One page of `sessions`. Override it if the database can do better."""
        return [id for id in await self.sessions() if id.startswith(prefix) and id > after][:limit]

    def lease(self, session: str) -> AbstractAsyncContextManager[None]:
        """Wait until no living worker holds the session, and hold it. It stops no `append`."""
        return held_in_process((id(self), session), deadline_after(self.lease_timeout))

    async def append(self, events: Iterable[Event], *, follows: str | None = None) -> None:
        """Store the next events of one session, all or none.

        Raises `SeqConflictError` on a gap, if another writer came first, or if the event before
        them does not have the id `follows`, as when the session was erased and begun again. For
        events of a timeline that `load` gave you, that id is known.
        """
        batch = list(events)
        if not batch:
            raise StoreError("empty_batch", "there are no events to append")
        if not all(isinstance(event, Event) for event in batch):
            raise TypeError("a store takes events: append drafts to a Timeline first")
        session, first = checked_session(batch[0].session_id), batch[0].seq
        if any(event.session_id != session for event in batch):
            raise StoreError("session_mismatch", "the events are of more than one session")
        if any(event.seq != seq for seq, event in enumerate(batch, first)):
            raise SeqConflictError("seq_conflict", "the events' seq values are not consecutive")
        loan = None if follows else self._kept.loan_of(batch[0])
        lines = await off_loop(len(batch), lambda: [*map(dump_event, batch)])
        previous = loan.last_stored_id() if loan else follows
        if not (first <= _MAX_SEQ and await self._write(session, first, lines, previous)):
            raise SeqConflictError("seq_conflict", f"seq {first} is not next in {session!r}")
        if loan:
            loan.stored += len(batch)
        # Unless something shows that these went to the same log, the next load reads them.
        if (log := self._kept.get(session)) and (log.generation or previous == log.events[-1].id):
            self._kept.add_stored(log, batch, lines)

    async def _write(
        self, session: str, first: int, lines: list[bytes], follows: str | None
    ) -> bool:
        write: Callable[..., Awaitable[bool]] = self.write_lines
        if follows is None:
            return await write(session, first, lines)
        named, is_taken = _takes_follows(getattr(write, "__func__", write))
        if not (named or await self._id_at(session, first - 1) == follows):
            return False
        return await write(
            session, first, lines, **{"follows": json_bytes(follows)} if is_taken else {}
        )

    async def _id_at(self, session: str, seq: int) -> str:
        """The id of that event, or an empty string if there is none."""
        return "".join(event.id for event in await self.read(session, from_seq=seq, to_seq=seq))

    async def read(
        self, session: str, *, from_seq: int = 1, to_seq: int | None = None
    ) -> list[Event]:
        """The events in this inclusive range, ascending. An unknown session has none."""
        checked_session(session)
        first = max(_count("from_seq", from_seq), 1)
        last = _MAX_SEQ if to_seq is None else _count("to_seq", to_seq)
        return await _events_of(await self.read_lines(session, first, last), session, first)

    async def load(self, session: str) -> Timeline:
        """The whole session, as a timeline of your own. An unknown session gives an empty one.

        The store keeps the events, and what was lowered of them, and reads only what is new.
        What you append to the timeline reaches no one else until you `append` it to the store.
        """
        kept, limit = self._kept, self.memory_limit
        if log := kept.get(checked_session(session)):
            # The last known line is read again, as a check that this is still the same log.
            known = len(log.events)
            last_line = log.last_line
            generation, lines = await self._since(session, known)
            if generation == log.generation and lines and lines[0] == last_line:
                new = await _events_of(lines[1:], session, known + 1)
                return kept.hand_out(log, new, lines[1:], limit)
            kept.forget(session)
        generation, lines = await self._since(session, 1)
        events = await _events_of(lines, session, 1)
        return kept.hand_out(KeptLog(session, generation), events, lines, limit)

    async def _since(self, session: str, seq: int) -> tuple[object, Sequence[bytes]]:
        """The session's generation, and its lines from `seq` on."""
        # In this order, the next load notices a log that was replaced between the two.
        return await self.generation(session), await self.read_lines(session, seq, _MAX_SEQ)

    async def delete(self, session: str) -> bool:
        """Erase a session for good, and say whether there was one. Its forks are not touched."""
        self._kept.note_erasure(checked_session(session))
        try:
            return await self.delete_lines(session)
        finally:
            self._kept.forget(session)

    async def list_sessions(
        self, prefix: str = "", *, after: str | None = None, limit: int = 100
    ) -> list[SessionInfo]:
        """The sessions whose id begins with `prefix`, by id. The next page is `after` the last."""
        for text in filter(None, (prefix, after)):
            checked_session(text)
        page: list[SessionInfo] = []
        wanted, after = _count("limit", limit), after or ""
        # A session that is deleted meanwhile must not make the page look like the last.
        while ids := await self.session_ids(prefix or "", after, wanted - len(page)):
            for id in ids:
                page += (SessionInfo(id, last.seq, last.at) for last in await self.tail(id, 1))
            after = ids[-1]
        return page

    @cached_property
    def _kept(self) -> KeptLogs:
        return KeptLogs()  # Made on first use, since a subclass need not call our constructor.

    async def tail(self, session: str, n: int) -> list[Event]:
        """The last `n` events, ascending."""
        last = await self.last_seq(checked_session(session))
        return await self.read(session, from_seq=max(last - _count("n", n), 0) + 1, to_seq=last)

    async def fork(self, session: str, at_seq: int, target: str) -> None:
        """Copy the events up to `at_seq`, with their ids, to the new session `target`."""
        last = await self.last_seq(checked_session(session))
        if not (isinstance(at_seq, int) and 1 <= at_seq <= last):
            raise StoreError("out_of_range", f"{session!r} has no event at seq {at_seq!r}")
        await self._create(target, await self.read(session, to_seq=at_seq))

    async def export_jsonl(self, session: str, path: str | os.PathLike[str]) -> None:
        """Write a session to a file that `Timeline.load` and `import_jsonl` read."""
        events = await self.read(session)
        if not events:
            raise StoreError("not_found", f"there is no session {session!r}")
        await off_loop(len(events), lambda: Timeline(events).save(path))

    async def import_jsonl(
        self, path: str | os.PathLike[str], *, session: str | None = None
    ) -> str:
        """Store a file as a new session, by default under its own id, and return the id."""
        if not (timeline := await off_loop(_MAX_SEQ, lambda: Timeline.load(path))):
            raise StoreError("empty_batch", f"{path} holds no events")
        session = timeline.session_id if session is None else session
        await self._create(session, timeline)
        return session

    async def _create(self, session: str, events: Sequence[Event]) -> None:
        copies = (each.model_copy(update={"session_id": session}) for each in events)
        try:
            await self.append(await off_loop(len(events), lambda: [*copies]))
        except SeqConflictError:
            raise StoreError("target_not_empty", f"the session {session!r} exists") from None

    def close(self) -> None:  # noqa: B027
        """Close the store's connections. Using it again opens new ones."""

    async def aclose(self) -> None:
        """`close`, for async code."""
        self.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *exception: object) -> None:
        await self.aclose()


@asynccontextmanager
async def lease_unless_erased(store: Store, session: str) -> AsyncIterator[None]:
    """The session's lease. Raises `StoreError` if the session was erased during the wait for it."""
    erasure, length, seen = store._kept.watch(session), 0, list[str]()

    async def look() -> None:
        nonlocal length
        # The holder of a new session may have stored nothing yet.
        for wait in waits():
            with suppress(Exception):  # The run's own first read raises it.
                if length := await store.last_seq(session):
                    seen.append(await store._id_at(session, length))
                    return
            await asyncio.sleep(wait)

    looking = asyncio.create_task(look())  # It never starts unless there is a wait.
    try:
        async with store.lease(session):
            looking.cancel()
            now = await store._id_at(session, length) if length else None
            if erasure.happened or now == "" or seen not in ([], [now]):
                raise StoreError("not_found", f"the session {session!r} was deleted meanwhile")
            yield
    finally:
        looking.cancel()


@lru_cache(64)
def _takes_follows(write_lines: Callable[..., object]) -> tuple[bool, bool]:
    """Whether it names the keyword, and whether it takes it at all, as a wrapper may."""
    spec = inspect.getfullargspec(write_lines)
    named = "follows" in (*spec.args, *spec.kwonlyargs)
    return named, named or spec.varkw is not None


async def _events_of(lines: Sequence[bytes], session: str, first: int) -> list[Event]:
    return await off_loop(len(lines), lambda: _parsed(lines, session, first)) if lines else []


def _parsed(lines: Sequence[bytes], session: str, first: int) -> list[Event]:
    events: list[Event] = []
    for seq, line in enumerate(lines, first):
        try:
            if not isinstance(line, bytes | str):
                raise TimelineError(f"the row holds {type(line).__name__}, and not an event")
            events.append(event := load_event(line))
            if event.seq != seq:
                raise TimelineError("the event is missing from the store", field="seq")
        except TimelineError as error:
            where = f"session {session!r}, seq {seq}"
            raise TimelineError(f"{where}: {error}", field=error.field) from None
    return events


def checked_session(session: str) -> str:
    """`session`, if every store can hold it as a key."""
    if not (isinstance(session, str) and _SESSION.fullmatch(session)):
        expected = f"a string of 1 to {MAX_SESSION_LENGTH} characters, with no NUL or surrogate"
        raise StoreError("invalid_argument", f"a session id is {expected}, not {session!r:.80}")
    return session


def _count(name: str, value: int) -> int:
    if not (isinstance(value, int) and value >= 0):
        raise StoreError("invalid_argument", f"{name} must be an integer from 0 up, not {value!r}")
    return min(value, _MAX_SEQ)
