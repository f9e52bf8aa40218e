"""Sends one request for a run, and keeps hold of all that was billed for it."""

import time
from collections.abc import Awaitable, Callable

from reins.agent.session import Session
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
        session: Session,
        keep: Callable[[RunError], Awaitable[None]] | None = None,
    ) -> None:
        """`keep` stores an event by which a rejected request was mended."""
        self.model = model
        self.request = request
        """The last that was sent."""
        self.drafts: list[Draft] = []
        """What arrived of the last attempt."""
        self.outcomes: list[Outcome] = []
        """One for each attempt that may have been billed. A whole reply's is the last."""
        self.is_whole = False
        self.seconds = 0.0
        self._session = session
        self._keep = keep

    async def send(self, feed: Feed | None) -> Outcome:
        """Read the reply. The attributes are filled in however that ends."""
        began = time.monotonic()
        reply = self.model.stream(self.request, before_retry=self._before_retry)
        try:
            async with reply:
                if feed is None:
                    await reply.read()
                else:
                    async for delta in reply:
                        if feed.put(delta):
                            await feed.room.wait()
        finally:
            self.drafts, self.seconds = reply.drafts, time.monotonic() - began
            self.request = reply.attempts[-1].request if reply.attempts else self.request
            failed = reply.attempts[:-1] if reply.outcome else reply.attempts
            self.outcomes = [self._broken(each) for each in failed if _may_be_billed(each)]
            if reply.outcome:
                self.outcomes.append(reply.outcome)
                self.is_whole = True
        assert reply.outcome
        return reply.outcome

    async def _before_retry(self, failed: Sent) -> None:
        await self._session.refresh()  # It raises if the session was deleted during the wait.
        if failed.record and self._keep:
            await self._keep(failed.record)

    def _broken(self, sent: Sent) -> Outcome:
        return Outcome(
            stop_reason="other",
            usage=sent.usage,
            model=self.model.model.id,
            request_id=sent.error.request_id if sent.error else None,
            provider=self.model.model.provider,
            price=self.model.price,
        )


def _may_be_billed(sent: Sent) -> bool:
    """Only a request that was refused outright is known to be free."""
    return sent.error is None or bool(sent.usage or sent.error.drafts)
