"""A reply for code that does not await."""

import asyncio
from collections import deque
from collections.abc import Sequence
from typing import Self

from reins.bound.loops import run_sync
from reins.bound.reply import Reply
from reins.contract.reply import Delta, Outcome
from reins.events.envelope import Draft


class SyncReply:
    """`Reply`, to iterate inside a plain `with`."""

    def __init__(self, reply: Reply) -> None:
        self._reply = reply
        self._ready: deque[Delta] = deque()
        # After Ctrl-C, a read is still unwinding when `close` comes.
        self._reading = asyncio.Lock()

    @property
    def drafts(self) -> list[Draft]:
        """As `Reply.drafts`."""
        return self._reply.drafts

    @property
    def outcome(self) -> Outcome | None:
        """As `Reply.outcome`."""
        return self._reply.outcome

    @property
    def text(self) -> str:
        """As `Reply.text`."""
        return self._reply.text

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def close(self) -> None:
        """Stop reading and free the connection."""
        run_sync(self._aclose())

    def __iter__(self) -> Self:
        return self

    def __next__(self) -> Delta:
        if not self._ready:
            self._ready.extend(run_sync(self._next_batch()))
        if not self._ready:
            raise StopIteration
        return self._ready.popleft()

    async def _next_batch(self) -> Sequence[Delta]:
        async with self._reading:
            return await anext(self._reply._batches, ())

    async def _aclose(self) -> None:
        async with self._reading:
            await self._reply.aclose()
