"""Sends one request for a run, and keeps hold of all that was billed for it."""

import time
from collections.abc import Awaitable, Callable

from reins.agent.stream import Feed
from reins.bound.model import BoundModel
from reins.bound.retry import Sent
from reins.contract.reply import Outcome
from reins.contract.request import LoweredRequest
from reins.events.bookkeeping import RunError
from reins.events.envelope import Draft


class Sending:
    """One request, with the model's own retries and lessons."""

    def __init__(
        self,
        model: BoundModel,
        request: LoweredRequest,
        count: Callable[["Sending", Outcome], None],
        before_retry: Callable[[RunError | None], Awaitable[None]],
    ) -> None:
        """`count` is given each of `outcomes`, and `before_retry` the event that mends, if any."""
        self.model = model
        self.request = request
        """The last that was sent."""
        self.drafts: list[Draft] = []
        """What arrived of the last attempt."""
        self.outcomes: list[Outcome] = []
        """One for each attempt that may have been billed. A whole reply's is the last."""
        self.is_whole = False
        self.seconds = 0.0
        self._count = count
        self._on_retry = before_retry
        self._counted = 0
        self._has_begun = False

    async def send(
        self,
        feed: Feed | None = None,
        before_deltas: Callable[[LoweredRequest], Awaitable[None]] | None = None,
    ) -> Outcome:
        """Read the reply. The attributes are filled in however that ends."""
        began = time.monotonic()
        reply = self.model.stream(self.request, before_retry=self._before_retry)
        try:
            async with reply:
                if feed is None:
                    await reply.read()
                else:
                    async for delta in reply:
                        if not self._has_begun and before_deltas:
                            self._has_begun = True
                            await before_deltas(reply.attempts[-1].request)
                        if feed.put(delta):
                            await feed.room.wait()
        finally:
            self.drafts, self.seconds = reply.drafts, time.monotonic() - began
            self.request = reply.attempts[-1].request if reply.attempts else self.request
            if reply.outcome:
                self.is_whole = True
                self._take(reply.outcome)
            elif len(reply.attempts) > self._counted:
                self._take_failed(reply.attempts[-1])
        assert reply.outcome
        return reply.outcome

    async def _before_retry(self, failed: Sent) -> None:
        self._has_begun = False
        self._take_failed(failed)
        await self._on_retry(failed.record)

    def _take(self, outcome: Outcome) -> None:
        self.outcomes.append(outcome)
        self._count(self, outcome)

    def _take_failed(self, sent: Sent) -> None:
        self._counted += 1
        # Only a request that was refused outright is known to be free.
        if sent.error is None or sent.usage or sent.error.drafts:
            self._take(self._broken(sent))

    def _broken(self, sent: Sent) -> Outcome:
        return Outcome(
            stop_reason="other",
            usage=sent.usage,
            model=self.model.model.id,
            request_id=sent.error.request_id if sent.error else None,
            provider=self.model.model.provider,
            price=self.model.price,
        )
