"""A reply for code that does not await."""

from typing import TYPE_CHECKING, Self

from reins.bound.reply import Reply
from reins.bound.retry import Sent
from reins.bound.runtime import run_sync, why_no_waiting
from reins.contract.reply import Delta, Outcome
from reins.contract.request import LoweredRequest
from reins.events.envelope import Draft
from reins.events.parts import Media

if TYPE_CHECKING:
    from reins.events.citations import Citation


class SyncReply:
    """`Reply`, to iterate inside a plain `with`."""

    def __init__(self, reply: Reply) -> None:
        self._reply = reply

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

    @property
    def citations(self) -> list["Citation"]:
        """As `Reply.citations`."""
        return self._reply.citations

    @property
    def media(self) -> list[Media]:
        """As `Reply.media`."""
        return self._reply.media

    @property
    def request(self) -> LoweredRequest:
        """As `Reply.request`."""
        return self._reply.request

    @property
    def attempts(self) -> list[Sent]:
        """As `Reply.attempts`."""
        return self._reply.attempts

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def close(self) -> None:
        """Stop reading and free the connection."""
        # A forgotten generator is closed by the collector: on any thread, or at exit.
        if why_no_waiting():
            self._reply._reader.stop_from_any_thread()
        else:
            run_sync(self._reply.aclose())

    def __iter__(self) -> Self:
        return self

    def __next__(self) -> Delta:
        reply = self._reply
        if not reply._ready and not run_sync(reply._refill()):
            raise StopIteration
        return reply._ready.popleft()
