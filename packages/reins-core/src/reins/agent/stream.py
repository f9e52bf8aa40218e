"""A run that is watched while it happens, and the task in which every run is made."""

import asyncio
from collections import deque
from collections.abc import Callable, Coroutine
from typing import Any, Generic, Self, TypeVar

from reins.agent.result import Output, RunResult
from reins.contract.partial import PartialJson
from reins.contract.reply import Delta
from reins.events.envelope import Event

_T = TypeVar("_T")

MOST_UNREAD = 1024
"""A run waits while its stream holds this many items."""
STOP_SECONDS = 1.0
"""How long a caller that cancels a run waits for it to store what it has spent."""

# A loop holds its tasks only weakly.
_running: set[asyncio.Task[Any]] = set()


async def in_own_task(run: Coroutine[Any, Any, _T]) -> _T:
    """Await `run`. However often the caller is cancelled, the run is cancelled once."""
    task = _start(run)
    try:
        await asyncio.wait([task])
    finally:
        await _stop(task)
    return task.result()


def _start(run: Coroutine[Any, Any, _T]) -> asyncio.Task[_T]:
    task = asyncio.create_task(run, name="reins run")
    _running.add(task)
    task.add_done_callback(_forget)
    return task


def _forget(task: asyncio.Task[Any]) -> None:
    _running.discard(task)
    if not task.cancelled():
        task.exception()  # So that asyncio does not report one that a caller has left behind.


async def _stop(task: asyncio.Task[Any]) -> None:
    """Cancel a run. If its store is blocked, it finishes its last write without the caller."""
    if not task.done():
        task.cancel()
        await asyncio.wait([task], timeout=STOP_SECONDS)


class Feed:
    """The items on their way from a run to its stream."""

    def __init__(self) -> None:
        self.items: deque[Delta | Event] = deque()
        self.news = asyncio.Event()
        self.room = asyncio.Event()
        """Cleared while the reader is too far behind."""
        self.room.set()
        self._is_read = True

    def put(self, item: Delta | Event) -> bool:
        """Pass an item on, and say whether the run must now wait for `room`."""
        if not self._is_read:
            return False
        self.items.append(item)
        self.news.set()
        if is_full := len(self.items) >= MOST_UNREAD:
            self.room.clear()
        return is_full

    def abandon(self) -> None:
        self._is_read = False
        self.room.set()


class _PartialOutput:
    """The JSON in the text of the reply that is being read."""

    def __init__(self) -> None:
        self._whole = self._last = PartialJson()
        self._index: int | None = None
        """Of the last text's block, or `None` between replies."""

    def take(self, item: Delta | Event) -> None:
        if isinstance(item, Event):
            self._index = None
            if item.type == "core.error":
                self._whole = self._last = PartialJson()
        elif item.kind == "text":
            if self._index is None:
                self._whole = self._last = PartialJson()
            elif item.index != self._index:
                self._last = PartialJson()
            self._index = item.index
            self._whole.pieces.append(item.text)
            if self._last is not self._whole:
                self._last.pieces.append(item.text)

    def value(self) -> Any:
        # An answer can be split over blocks, or can follow a block of commentary.
        whole = self._whole.value()
        return whole if isinstance(whole, dict | list) else self._last.value()


class RunStream(Generic[Output]):
    """Iterate it, inside `async with`, for live `Delta`s and each `Event` once it is stored.

    A `core.error` event voids the deltas of the reply that it interrupts. The run waits for a
    reader that falls behind. Leaving early cancels the run, which can be resumed.
    """

    def __init__(
        self, start: Callable[[Feed], Coroutine[Any, Any, RunResult[Output]]], *, is_typed: bool
    ) -> None:
        self._start = start
        self._partial = _PartialOutput() if is_typed else None
        self._feed = Feed()
        self._task: asyncio.Task[RunResult[Output]] | None = None

    @property
    def result(self) -> RunResult[Output]:
        """How the run ended, once the stream has."""
        if not (self._task and self._task.done()) or self._task.cancelled():
            raise RuntimeError("the run has not ended: read the stream to its end first")
        return self._task.result()

    @property
    def partial_output(self) -> Any:
        """An answer in JSON as far as it was iterated: plain values, not yet validated.

        It is `None` until some of it parses. Nothing is parsed unless this is read.
        """
        return self._partial.value() if self._partial else None

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *exception: object) -> None:
        await self.aclose()

    async def aclose(self) -> None:
        """Cancel the run, from any task. A loop over the stream ends after what had come."""
        if self._task:
            await _stop(self._task)

    def __aiter__(self) -> Self:
        return self

    async def __anext__(self) -> Delta | Event:
        feed = self._feed
        if self._task is None:
            self._task = _start(self._start(feed))
            self._task.add_done_callback(lambda _: feed.news.set())
        while not feed.items:
            if self._task.done():
                if not self._task.cancelled():
                    self._task.result()
                raise StopAsyncIteration
            feed.news.clear()
            feed.room.set()
            await feed.news.wait()
        if self._partial:
            self._partial.take(feed.items[0])
        return feed.items.popleft()

    def __del__(self) -> None:
        # Dropped outside `async with`, it must not leave its run waiting with the session's lease.
        if self._task and not self._task.done() and not self._task.get_loop().is_closed():
            self._task.get_loop().call_soon_threadsafe(self._feed.abandon)
