"""The append-only log of one session."""

import gc
import os
import threading
from binascii import crc32
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import Any, Self, overload

from reins.events.cache import Cache
from reins.events.envelope import Draft, Event, new_id
from reins.events.errors import TimelineError
from reins.events.jsonl import at_line, read_jsonl, write_jsonl

LIFTED = "lifted-"
"""Begins a session id that was made up for a history which is kept elsewhere."""
_RANDOM_ID = 16  # A shorter id, such as "e1", is a counter that every session has.
_END = 2000
_RARE = {"core.error", "core.tools_bound", "ext.provider_block"}


class Timeline(Sequence[Event]):
    """The events of one session, with `seq` gapless from 1. It only ever grows."""

    def __init__(self, events: Iterable[Draft | Event] = (), *, session_id: str | None = None):
        self._events: list[Event] = []
        self._session_id = self._given_id = session_id
        self._lock = threading.Lock()
        self._cache = Cache()
        self._source: object = None  # What a store keeps for as long as this timeline lives.
        self.extend(events)

    @property
    def session_id(self) -> str:
        """The id that every event carries. A new timeline makes one up."""
        with self._lock:
            self._session_id = self._session_id or new_id()
            return self._session_id

    def append(self, item: Draft | Event) -> Event:
        """Add one draft, giving it an id, a `seq` and a time, or the session's next event."""
        return self.extend((item,))[0]

    def extend(self, items: Iterable[Draft | Event]) -> list[Event]:
        """Add all of `items`, or none of them, and return their events."""
        # Both are iterable, and would be blamed for their fields or their characters.
        if isinstance(items, Draft | Event | str):
            raise TypeError(
                f"expected a list of drafts or events, not one {type(items).__name__}: "
                "`append` takes one, and `Timeline.load` reads a file"
            )
        items = list(items)
        with self._lock:
            session_id = self._session_id
            events = []
            for seq, item in enumerate(items, len(self._events) + 1):
                if isinstance(item, Draft):
                    item = item.placed(session_id or new_id(), seq)
                    if seq == 1:  # See `conversation_of`.
                        vars(item)["id"] = item.id[:-8] + _tag_of(self._given_id)
                elif not isinstance(item, Event):
                    raise _not_an_event(item)
                session_id = session_id or item.session_id
                _check_place(item, session_id, seq)
                events.append(item)
            self._session_id = session_id
            self._events.extend(events)
        return events

    def fork(self, at_seq: int | None = None, *, session_id: str | None = None) -> Self:
        """A new session that holds the events up to `at_seq` (by default all), with their ids."""
        if at_seq is not None and not 0 <= at_seq <= len(self):
            raise TimelineError(f"cannot fork at seq {at_seq}: there are {len(self)} events")
        session_id = session_id or new_id()
        copies = (event.model_copy(update={"session_id": session_id}) for event in self[:at_seq])
        return type(self)(copies, session_id=session_id)

    @classmethod
    def load(cls, path: str | os.PathLike[str]) -> Self:
        """Read JSONL, or one JSON array. A bad event raises `TimelineError` with its place."""
        timeline = cls()
        with collector_paused():
            timeline._session_id, timeline._events = _read_session(Path(path))
        return timeline

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write a JSONL file, atomically."""
        events: dict[str, Event] = {}
        for event in self[:]:
            _add_unique(event, events)
        write_jsonl(Path(path), events.values())

    @overload
    def __getitem__(self, index: int) -> Event: ...
    @overload
    def __getitem__(self, index: slice) -> list[Event]: ...
    def __getitem__(self, index: int | slice) -> Event | list[Event]:
        return self._events[index]

    def __len__(self) -> int:
        return len(self._events)

    def __iter__(self) -> Iterator[Event]:
        return iter(self._events)

    def __eq__(self, other: object) -> bool:
        return self._events == other._events if isinstance(other, Timeline) else NotImplemented

    def __repr__(self) -> str:
        return f"<Timeline of {len(self)} events>"

    def __reduce__(self) -> tuple[Any, ...]:
        return partial(type(self), session_id=self._session_id), (self[:],)


def conversation_of(events: Sequence[Event]) -> str:
    """What tells a conversation from others, and stays as it grows, is forked or is built anew.

    That is the end of its first event's id. The agent leaves it random, and a timeline makes it
    from the session id that it was given. Without one, there is only the first message to go by.
    """
    first = events[0]
    tag = first.id[-8:] if len(first.id) >= _RANDOM_ID else _tag_of(first.session_id)
    if tag != _tag_of(None) and not first.session_id.startswith(LIFTED):
        return tag
    said = next((x.payload.content for x in events if x.type == "core.user_message"), ())
    texts = (x for part in said for x in vars(part).values() if isinstance(x, str))
    # Only the ends are read, since this is asked for each request.
    return "".join(f"{len(x)} {x[:_END]}{x[-_END:]}" for x in texts)


def _tag_of(session_id: str | None) -> str:
    return f"{crc32(ascii(session_id).encode()):08x}"


def bare(events: Sequence[Event]) -> Sequence[Event]:
    """The events without what a timeline keeps alive. Those that there are now never change."""
    return events._events if isinstance(events, Timeline) else [*events]


def rare_in(events: Sequence[Event]) -> list[Event]:
    """The few events that bear on a whole request. Of a timeline, only what is new is read."""
    cache = events._cache if isinstance(events, Timeline) else Cache()
    read, found = cache.rare
    new = events[read:]
    found = found + [each for each in new if each.type in _RARE]
    cache.rare = read + len(new), found
    return found


def _read_session(path: Path) -> tuple[str | None, list[Event]]:
    session_id = None
    events: dict[str, Event] = {}
    for number, event in read_jsonl(path):
        session_id = session_id or event.session_id
        try:
            _check_place(event, session_id, len(events) + 1)
            _add_unique(event, events)
        except TimelineError as error:
            raise at_line(error, path, number) from None
    return session_id, list(events.values())


def _add_unique(event: Event, events: dict[str, Event]) -> None:
    if events.setdefault(event.id, event) is not event:
        raise TimelineError(f"id: {event.id!r} is used by an earlier event", field="id")


@contextmanager
def collector_paused() -> Iterator[None]:
    """For making many events. They hold no cycles, and looking for some costs a third."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()


def _not_an_event(item: object) -> TypeError:
    match item:
        case str():
            remedy = "make one with `reins.user_message`"
        case dict():
            remedy = "`reins.lift` reads a provider's messages"
        case _:
            remedy = "`extend` takes several, such as a reply's `drafts`"
    return TypeError(f"a timeline takes drafts and events, not {type(item).__name__}: {remedy}")


def _check_place(event: Event, session_id: str, seq: int) -> None:
    if event.seq != seq:
        raise TimelineError(f"seq: expected {seq}, found {event.seq}", field="seq")
    if event.session_id != session_id:
        message = f"sessionId: expected {session_id!r}, found {event.session_id!r}"
        raise TimelineError(message, field="sessionId")
