"""Turns sizes into tokens by what the model has counted, and knows how many it takes.

The usage of each reply shows how far our estimate is from the model's count, and later estimates
are scaled by that.
"""

import math
from dataclasses import dataclass, replace
from typing import Self

from reins.contract.capabilities import Capabilities
from reins.window.limits import Overflow

# Below these sizes, a count is mostly the provider's hidden prompt, so no scale is drawn from it.
_TELLING_SIZE = 1000
_TELLING_ADDITION = 250
_TELLING_DOUBT = 100
_MOST_FACTOR = 3.0
# Once counts have passed sizes by this much, a size is no longer taken to err high.
_SHORT_FACTOR = 1.15


@dataclass(frozen=True, slots=True)
class Calibration:
    """What is known of one model's window and count, at one point of a log."""

    limit: int | None
    """The window, as listed or as the provider stated it. It is `None` while it is only a guess."""
    inferred: int | None = None
    """A smaller window to keep to, after a rejection that stated none."""
    size: int = 0
    """The size of the last request that the model counted."""
    tokens: int = 0
    """What it counted."""
    is_prefix: bool = False
    """That request is still the start of the next one."""
    least_factor: float = 1.0
    """The most by which a size has been seen to fall short."""
    unsure: int = 0
    """How much of `size` the host might well not have counted."""
    may_try: bool = True
    """What may or may not fit is sent for the host to judge, until its count shows it unwise."""
    lapsed: int | None = None
    """What `inferred` was before it was given another try. A rejection goes back to it."""

    @classmethod
    def of(cls, profile: Capabilities) -> Self:
        window = profile.context_window if profile.knows("context_window") else None
        if silent := profile.truncates_past:  # Such a host gives no verdict.
            return cls(min(silent, window or silent), may_try=False)
        return cls(window)

    @property
    def window(self) -> int | None:
        return self.inferred or self.limit

    @property
    def excess(self) -> float:
        """How many times the model's count the last size was, and at least 1."""
        return max(self.size / self.tokens, 1.0) if self.tokens else 1.0

    @property
    def is_far_off(self) -> bool:
        """Whether the last count was most of the window, and many times its estimate."""
        return self.tokens > max(_MOST_FACTOR * self.size, (self.window or 0) * 2 // 3)

    @property
    def may_err_high(self) -> bool:
        return self.may_try and self._factor < _SHORT_FACTOR

    def restarted(self) -> Self:
        """For a request that has little in common with the last."""
        return replace(self, size=0, tokens=0, is_prefix=False)

    def tokens_of(self, size: int) -> int:
        if size < self.size:
            return math.ceil(size * self._base / self.size)
        return self._base + math.ceil((size - self.size) * self._factor)

    def size_of(self, tokens: int) -> int:
        """The most size that comes to no more than `tokens`."""
        if tokens < self._base:
            return tokens * self.size // self._base
        return self.size + int((tokens - self._base) / self._factor)

    def doubt(self, unsure: int) -> int:
        """How much to take off the size of a request, of which that much is `unsure`."""
        return max(unsure - (self.unsure if self.is_prefix else 0), 0) if self.may_try else 0

    def counted(self, size: int, unsure: int, tokens: int, *, is_prefix: bool) -> Self:
        added, counted, doubt = size, tokens, unsure
        least = self.least_factor
        if is_prefix and self.is_prefix:
            added, counted, doubt = size - self.size, tokens - self.tokens, unsure - self.unsure
            if added >= _TELLING_ADDITION:
                least = max(least, min(counted / added, _MOST_FACTOR))
        was_high = doubt < _TELLING_DOUBT or counted <= added - doubt * 3 // 4
        return type(self)(
            limit=self.limit,
            # If the host took more tokens than the window that we inferred, forget that window.
            inferred=None if tokens > (self.inferred or 0) else self.inferred,
            lapsed=None if tokens > (self.lapsed or 0) else self.lapsed,
            size=max(size, 1),
            tokens=tokens,
            is_prefix=is_prefix,
            least_factor=least,
            unsure=unsure,
            may_try=self.may_try and was_high,
        )

    def unconfirmed(self, size: int) -> int:
        """How many of the tokens of `size` the model has not counted yet."""
        return self.tokens_of(size) - (self.tokens if self.is_prefix and size >= self.size else 0)

    def after_cut(self) -> Self:
        return replace(self, is_prefix=False)

    def after_lapse(self, overflow: Overflow) -> Self:
        """Learn only what an old overflow stated."""
        if overflow.limit:
            return replace(self, limit=min(overflow.limit, self.limit or overflow.limit))
        guess = overflow.inferred_window
        return replace(self, lapsed=min(guess, self.lapsed or guess)) if guess else self

    def after_rejection(self, overflow: Overflow, size: int | None) -> Self:
        """Learn from an overflow. `size` is the rejected request's, if that is still known."""
        limit, tokens, estimated = overflow.limit, overflow.tokens, overflow.estimated
        learnt = replace(self, may_try=False)
        if limit:
            learnt = replace(learnt, limit=min(limit, self.limit or limit), inferred=None)
        elif guess := overflow.inferred_window:
            learnt = replace(learnt, inferred=min(filter(None, (guess, self.window, self.lapsed))))
        else:
            return self
        if not estimated:
            return learnt
        if limit and not (tokens and learnt.limit != self.limit):
            # We knew this limit already, or no count was stated. Either way, take the request to
            # have been at least as large as the limit.
            tokens = max(tokens or estimated, limit)
        if not tokens or tokens <= estimated:
            return learnt
        factor = min(tokens / estimated * self._factor, _MOST_FACTOR)
        learnt = replace(learnt, least_factor=factor)
        if size is None:
            return learnt
        tokens = self.tokens_of(size) * tokens // estimated
        return replace(learnt, size=max(size, 1), tokens=tokens, is_prefix=True)

    @property
    def _base(self) -> int:
        # After a cut, what is left may have more tokens for its size, so never scale it down.
        return self.tokens if self.is_prefix else max(self.tokens, self.size)

    @property
    def _factor(self) -> float:
        seen = self.tokens / self.size if self.size >= _TELLING_SIZE else 1.0
        return max(min(seen, _MOST_FACTOR), self.least_factor)


def room_for_input(window: int, max_tokens: int | None, profile: Capabilities) -> int:
    """The tokens that a request may hold, which leaves some for the reply and for a miscount."""
    wanted = min(max_tokens, window // 4) if max_tokens else window // 8
    reply = min(wanted, profile.max_output_tokens) if profile.window_holds_output else 0
    return window - margin(window) - reply


def room_for_reply(window: int, tokens: int, unconfirmed: int) -> int:
    """What is left beside `tokens`, less some for a miscount of those that are `unconfirmed`."""
    step = margin(window)
    left = window - step - tokens
    left -= min(unconfirmed // 2, left // 3)
    # It moves in steps, since a budget for thinking follows it, and a new budget breaks a cache.
    return max(left - left % step, min(window - tokens, step), 1)


def margin(window: int) -> int:
    return max(window // 64, 1)
