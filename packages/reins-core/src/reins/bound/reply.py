"""One reply, from its first attempt to its drafts."""

import asyncio
import logging
from collections.abc import AsyncGenerator, AsyncIterator, Sequence
from typing import Self

from reins.bound.retry import wait_before_retry
from reins.bound.watchdog import Watchdog
from reins.contract.errors import ProviderError, StreamError
from reins.contract.lowering import Attempt, Lowering
from reins.contract.reply import Delta, Outcome
from reins.contract.request import LoweredRequest
from reins.events.envelope import Draft

_log = logging.getLogger("reins")
_closing: set[asyncio.Future[None]] = set()


class Reply:
    """A model's reply. Iterate it, inside `async with`, for its deltas.

    `drafts` are final once the stream ends; after an early exit they hold what had arrived.
    `outcome` is `None` unless the reply came to its end.
    """

    def __init__(
        self, lowering: Lowering, request: LoweredRequest, timeout: float | None, max_retries: int
    ) -> None:
        self.drafts: list[Draft] = []
        self.outcome: Outcome | None = None
        self._batches = self._attempts(lowering, request, timeout, max_retries)
        self._deltas: AsyncGenerator[Delta] | None = None

    @property
    def text(self) -> str:
        """The text of `drafts`, joined."""
        return "".join(each.payload.text for each in self.drafts if each.type == "core.model_text")

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *exception: object) -> None:
        await self.aclose()

    async def aclose(self) -> None:
        """Stop reading and free the connection."""
        await self._batches.aclose()
        if self._deltas:
            await self._deltas.aclose()

    def __aiter__(self) -> AsyncIterator[Delta]:
        self._deltas = self._deltas or _flattened(self._batches)
        return self._deltas

    async def __anext__(self) -> Delta:
        return await anext(aiter(self))

    async def _attempts(
        self, lowering: Lowering, request: LoweredRequest, timeout: float | None, max_retries: int
    ) -> AsyncGenerator[Sequence[Delta]]:
        for retries_made in range(max_retries + 1):
            _log.debug("sending %d bytes to %s", len(request.body), request.model)
            attempt = lowering.stream(request)
            watchdog = Watchdog(timeout)
            delivered = False
            try:
                try:
                    watchdog.waiting()
                    async for batch in attempt:
                        if batch:
                            delivered = True
                            watchdog.resting()
                            yield batch
                        watchdog.waiting()
                except asyncio.CancelledError:
                    if not watchdog.timed_out():
                        raise
                    raise StreamError(
                        f"timed out: no progress in {timeout} s", retryable=True
                    ) from None
                self.outcome = attempt.outcome()
                _log.debug("%s stopped with %s", request.model, self.outcome.stop_reason)
                return
            except ProviderError as error:
                error.drafts = attempt.drafts()
                wait = wait_before_retry(error, retries_made)
                if wait is None or delivered or retries_made == max_retries:
                    raise
                # The provider's message can quote the request, so it stays out of the log.
                failure = f"{type(error).__name__} (status {error.status})"
                _log.info("%s from %s; retrying in %.1f s", failure, request.model, wait)
            finally:
                watchdog.stop()
                self.drafts = attempt.drafts()
                await (attempt.aclose() if self.outcome else _close_despite_cancelling(attempt))
            await asyncio.sleep(wait)


async def _flattened(batches: AsyncIterator[Sequence[Delta]]) -> AsyncGenerator[Delta]:
    async for batch in batches:
        for delta in batch:
            yield delta


async def _close_despite_cancelling(attempt: Attempt) -> None:
    # A close that is cancelled half-way leaves its connection in the pool for good.
    closing = asyncio.ensure_future(attempt.aclose())
    _closing.add(closing)
    closing.add_done_callback(_closing.discard)
    await asyncio.shield(closing)
