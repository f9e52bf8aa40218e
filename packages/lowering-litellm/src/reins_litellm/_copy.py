"""A second reading of a reply's bytes, for LiteLLM."""

import asyncio
from collections.abc import AsyncIterator
from typing import Any

import httpx

# Waking LiteLLM for every chunk would cost more than its parsing does.
_BATCH_SECONDS = 0.05


class Copy:
    def __init__(self) -> None:
        self.abandoned = False
        """The first reader left before the end."""
        self._unread: list[bytes] = []
        self._begun = asyncio.Event()
        self._ended: asyncio.Future[httpx.RequestError | None] = asyncio.Future()

    async def taken_from(self, chunks: Any) -> AsyncIterator[bytes]:
        """`chunks`, unchanged and undelayed."""
        try:
            async for chunk in chunks:
                self._unread.append(chunk)
                self._begun.set()
                yield chunk
        except httpx.RequestError as error:
            self._end(error)
            raise
        self._end(None)

    def close(self) -> None:
        self.abandoned |= not self._ended.done()
        self._end(None)

    async def batches(self) -> AsyncIterator[bytes]:
        """The same bytes and the same failure. The first come at once, as LiteLLM times them."""
        await self._begun.wait()
        while self._unread or not self._ended.done():
            batch, self._unread = b"".join(self._unread), []
            if batch:
                yield batch
            await asyncio.wait([self._ended], timeout=_BATCH_SECONDS)
        if error := self._ended.result():
            raise error

    def _end(self, error: httpx.RequestError | None) -> None:
        if not self._ended.done():
            self._ended.set_result(error)
            self._begun.set()
