"""When to try again, how long to wait first, and when an attempt has stalled."""

import asyncio
import os
import time
from collections.abc import Awaitable, Callable
from dataclasses import dataclass

from reins.contract.errors import ProviderError
from reins.contract.reply import Usage
from reins.contract.request import LoweredRequest
from reins.events.bookkeeping import RunError

LONGEST_WAIT = 60.0
"""A provider that asks for a longer wait gets no retry; the error's `retry_after` tells it."""

_SPREAD = 0.25
_FIRST_BACKOFF = 0.5
_LONGEST_BACKOFF = 8.0


@dataclass(slots=True)
class Sent:
    """One request that was sent for a reply: what it was counted at, and why it failed."""

    request: LoweredRequest
    usage: Usage | None = None
    error: ProviderError | None = None
    record: RunError | None = None
    """The event that mended the next request. A log that has it gives the same bytes."""


BeforeRetry = Callable[[Sent], Awaitable[None]]
"""Gets the attempt that failed, just before the next one is sent. What it raises ends the reply."""


class Throttle:
    """Makes all of one model's requests wait when the host has told one of them to.

    It has no lock, since it serves any thread and loop. A race costs one request sent early.
    """

    def __init__(self) -> None:
        self.accepted = 0
        """How many replies have begun."""
        self._until = self._wait = 0.0

    def close_for(self, seconds: float) -> None:
        if (until := time.monotonic() + seconds) > self._until:
            self._until, self._wait = until, seconds

    def wait(self, turned_away: int) -> float:
        """Seconds until a request may go. The more often it was turned away, the sooner."""
        if (left := self._until - time.monotonic()) <= 0:
            return 0
        return left + self._wait * _SPREAD * _jitter(0, 1) / (1 + turned_away) ** 2


def wait_before_retry(error: ProviderError, retries_made: int) -> float | None:
    """Seconds to wait, or `None` if another try is of no use."""
    if not error.retryable:
        return None
    if error.retry_after is None:
        backoff = min(_FIRST_BACKOFF * 2.0 ** min(retries_made, 16), _LONGEST_BACKOFF)
        return backoff * _jitter(0.75, 1)
    if error.retry_after > LONGEST_WAIT:
        return None
    return min(error.retry_after * _jitter(1, 1.1), LONGEST_WAIT)


def _jitter(least: float, most: float) -> float:
    # Not from `random`, so that a retry neither reads nor moves a seed that the program has set.
    return least + (most - least) * int.from_bytes(os.urandom(4)) / 2**32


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
