"""The progress timeout. One timer serves a whole attempt, so a delta costs no timer of its own."""

import asyncio
from typing import Any

_LATE_SECONDS = 0.05


class Watchdog:
    """Cancels the task that has waited `seconds` for progress. The caller's own time is free."""

    __slots__ = ("_barked_at", "_loop", "_seconds", "_since", "_timer", "_waiter")

    def __init__(self, seconds: float | None) -> None:
        self._loop = asyncio.get_running_loop()
        self._seconds = seconds or 0.0
        self._waiter: asyncio.Task[Any] | None = None
        self._barked_at: tuple[asyncio.Task[Any], int] | None = None
        self._since = 0.0
        self._timer = self._loop.call_later(seconds, self._look) if seconds else None

    def waiting(self) -> None:
        self._waiter = asyncio.current_task(self._loop)
        self._since = self._loop.time()

    def resting(self) -> None:
        self._waiter = None

    def timed_out(self) -> bool:
        """Whether the cancellation in hand is the watchdog's alone, in which case it is undone."""
        if self._barked_at is None:
            return False
        task, earlier_requests = self._barked_at
        self._barked_at = None
        return task.uncancel() <= earlier_requests

    def stop(self) -> None:
        self._waiter = None
        if self._timer:
            self._timer.cancel()

    def _look(self, excused_wait: float | None = None) -> None:
        left = self._seconds - (self._loop.time() - self._since if self._waiter else 0)
        if self._waiter is None or left > 0:
            self._timer = self._loop.call_later(left, self._look)
        elif left < -_LATE_SECONDS and excused_wait != self._since:
            # The loop itself was held up, so progress may have come that nobody could read.
            self._timer = self._loop.call_later(min(-left, self._seconds), self._look, self._since)
        else:
            self._barked_at = self._waiter, self._waiter.cancelling()
            self._waiter.cancel()
