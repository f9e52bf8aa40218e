"""Whether to try again, and after how long."""

import random
from collections.abc import Awaitable, Callable
from dataclasses import dataclass

from reins.contract.errors import ProviderError
from reins.contract.reply import Usage
from reins.contract.request import LoweredRequest

LONGEST_WAIT = 60.0
"""A provider that asks for a longer wait gets no retry; the error's `retry_after` tells it."""

_FIRST_BACKOFF = 0.5
_LONGEST_BACKOFF = 8.0
# Its own generator, so that a retry neither reads nor moves a seed that the host has set.
_jitter = random.SystemRandom().uniform


@dataclass(slots=True)
class Sent:
    """One request that was sent for a reply: what it was counted at, and why it failed."""

    request: LoweredRequest
    usage: Usage | None = None
    error: ProviderError | None = None


BeforeRetry = Callable[[Sent], Awaitable[None]]
"""Gets the attempt that failed, just before the next one is sent. What it raises ends the reply."""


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
