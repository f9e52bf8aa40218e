"""One reply, as its caller sees it."""

import asyncio
from collections import deque
from dataclasses import replace
from typing import TYPE_CHECKING, Self

from reins.bound.reader import Reader
from reins.bound.retry import Sent
from reins.contract.cost import Price
from reins.contract.reply import Delta, Outcome
from reins.contract.request import LoweredRequest
from reins.events.envelope import Draft
from reins.events.parts import Media
from reins.wire.calls import checked_reply

if TYPE_CHECKING:
    from reins.events.citations import Citation


class Reply:
    """A model's reply. Iterate it, inside `async with`, for its deltas.

    `drafts` are final once the stream ends; after an early exit they hold what had arrived.
    `outcome` is `None` unless the reply was read to its end.
    """

    def __init__(self, reader: Reader, provider: str, price: Price | None) -> None:
        self._reader = reader
        self.drafts: list[Draft] = []
        self.outcome: Outcome | None = None
        self._provider = provider
        self._price = price
        self._ready: deque[Delta] = deque()
        self._entered = False

    @property
    def text(self) -> str:
        """The text of `drafts`, joined."""
        return "".join(each.payload.text for each in self.drafts if each.type == "core.model_text")

    @property
    def citations(self) -> list["Citation"]:
        """The sources that `text` cites, each with its place in it."""
        from reins.events.citations import citations_of_reply

        return citations_of_reply(self.drafts)

    @property
    def media(self) -> list[Media]:
        """The images and audio that the model made, as parts."""
        blocks = (each.payload for each in self.drafts if each.type == "ext.provider_block")
        return [part for block in blocks for part in block.media]

    @property
    def request(self) -> LoweredRequest:
        """The request that was answered. A lesson makes it differ from the one that was given."""
        return self._reader.request

    @property
    def attempts(self) -> list[Sent]:
        """Each request that was sent, with its `usage` and its `error`. The last is this reply."""
        return self._reader.attempts

    async def read(self) -> None:
        """Read to the end and skip the deltas, so that a reply that breaks off can be retried."""
        self._reader.keeps_deltas = False
        while await self._refill():
            self._ready.clear()

    def __repr__(self) -> str:
        ending = self.outcome.stop_reason if self.outcome else "not read to its end"
        return f"<Reply of {len(self.drafts)} drafts, {ending}>"

    async def __aenter__(self) -> Self:
        self._entered = True
        return self

    async def __aexit__(self, *exception: object) -> None:
        await self.aclose()

    async def aclose(self) -> None:
        """Stop reading and free the connection."""
        self._ready.clear()
        try:
            await self._reader.aclose()
        finally:
            self.drafts = self.drafts if self.outcome else self._reader.drafts()

    def __aiter__(self) -> Self:
        return self

    async def __anext__(self) -> Delta:
        if self._ready or await self._refill():
            return self._ready.popleft()
        raise StopAsyncIteration

    def __del__(self) -> None:
        self._reader.stop_from_any_thread()

    async def _refill(self) -> bool:
        """Wait for more deltas, and say whether any came."""
        reader = self._reader
        try:
            deltas = await reader.take()
        except BaseException as error:
            # Within `async with`, a wait that was cancelled can be taken up again.
            if isinstance(error, asyncio.CancelledError) and not self._entered:
                reader.stop()
            if reader.stopped:
                self.drafts = reader.drafts()
            raise
        self._ready.extend(deltas)
        if not (deltas or reader.stopped) and reader.outcome:
            self.drafts, outcome = checked_reply(reader.drafts(), reader.outcome, reader.request)
            self.outcome = replace(outcome, provider=self._provider, price=self._price)
        return bool(deltas)
