"""The progress timeout. One timer serves a whole attempt, so a delta costs no timer of its own."""

import asyncio
from collections.abc import Callable

_LATE_SECONDS = 0.05


class Watchdog:
    """Calls `bark` once `seconds` have passed without progress."""

    __slots__ = ("_bark", "_loop", "_seconds", "_since", "_timer")

    def __init__(self, seconds: float | None, bark: Callable[[], None]) -> None:
        self._loop = asyncio.get_running_loop()
        self._seconds = seconds or 0.0
        self._bark = bark
        self._since: float | None = self._loop.time()
        self._timer = self._loop.call_later(seconds, self._look) if seconds else None

    def progressed(self) -> None:
        if self._since is not None:
            self._since = self._loop.time()

    def pause(self) -> None:
        self._since = None

    def resume(self) -> None:
        if self._since is None:
            self._since = self._loop.time()

    def stop(self) -> None:
        if self._timer:
            self._timer.cancel()

    def _look(self, excused_wait: float | None = None) -> None:
        left = self._seconds - (0 if self._since is None else self._loop.time() - self._since)
        if left > 0:
            self._timer = self._loop.call_later(left, self._look)
        elif left < -_LATE_SECONDS and excused_wait != self._since:
            # The loop itself was held up, so progress may have come that nobody could read.
            self._timer = self._loop.call_later(min(-left, self._seconds), self._look, self._since)
        else:
            self._bark()
