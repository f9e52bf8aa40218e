"""A run that is watched while it happens."""

import asyncio
from collections.abc import Callable, Coroutine
from typing import Any, Generic, Self

from reins.agent.loop import Listener
from reins.agent.result import Output, RunResult
from reins.contract.reply import Delta
from reins.events.envelope import Event


class RunStream(Generic[Output]):
    """Iterate it, inside `async with`, for live `Delta`s and each `Event` once it is stored.

    A `core.error` event voids the deltas of the reply that it interrupts. Leaving early cancels
    the run, which can be resumed.
    """

    def __init__(self, start: Callable[[Listener], Coroutine[Any, Any, RunResult[Output]]]) -> None:
        self._start = start
        self._items: asyncio.Queue[Delta | Event | None] = asyncio.Queue()
        self._task: asyncio.Task[RunResult[Output]] | None = None

    @property
    def result(self) -> RunResult[Output]:
        """How the run ended, once the stream has."""
        if not (self._task and self._task.done()) or self._task.cancelled():
            raise RuntimeError("the run has not ended: read the stream to its end first")
        return self._task.result()

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *exception: object) -> None:
        if self._task:
            self._task.cancel()
            await asyncio.gather(self._task, return_exceptions=True)

    def __aiter__(self) -> Self:
        return self

    async def __anext__(self) -> Delta | Event:
        if self._task is None:
            self._task = asyncio.create_task(self._start(self._items.put_nowait))
            self._task.add_done_callback(lambda _: self._items.put_nowait(None))
        if (item := await self._items.get()) is not None:
            return item
        self._items.put_nowait(None)
        if not self._task.cancelled():
            self._task.result()
        raise StopAsyncIteration
