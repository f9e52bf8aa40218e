"""Whether to try again, and after how long."""

import os
import time
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING

from reins.contract.cost import Usage
from reins.contract.errors import ProviderError
from reins.contract.request import LoweredRequest

if TYPE_CHECKING:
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
    record: "RunError | None" = None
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
