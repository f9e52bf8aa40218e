"""Turns sizes into tokens, by what the model has reported, and knows how many it takes.

A *size* is our own estimate of tokens, made without a tokenizer. The usage of each reply shows
how far it is from the model's count, and later sizes are scaled by that.
"""

import math
from dataclasses import dataclass, replace
from typing import Self

from reins.contract.capabilities import Capabilities
from reins.events.json import Json

# Below these sizes, a count is mostly the provider's hidden prompt, so no scale is drawn from it.
_TELLING_SIZE = 1000
_TELLING_ADDITION = 250
_MOST_FACTOR = 3.0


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

    @classmethod
    def of(cls, profile: Capabilities) -> Self:
        return cls(profile.context_window if profile.knows("context_window") else None)

    @property
    def window(self) -> int | None:
        return self.inferred or self.limit

    @property
    def excess(self) -> float:
        """How many times the model's count the last size was, and at least 1."""
        return max(self.size / self.tokens, 1.0) if self.tokens else 1.0

    def tokens_of(self, size: int) -> int:
        if size < self.size:
            return math.ceil(size * self._base / self.size)
        return self._base + math.ceil((size - self.size) * self._factor)

    def size_of(self, tokens: int) -> int:
        """The most size that comes to no more than `tokens`."""
        if tokens < self._base:
            return tokens * self.size // self._base
        return self.size + int((tokens - self._base) / self._factor)

    def counted(self, size: int, tokens: int, *, is_prefix: bool) -> Self:
        least, added = self.least_factor, size - self.size
        if is_prefix and self.is_prefix and added >= _TELLING_ADDITION:
            least = max(least, min((tokens - self.tokens) / added, _MOST_FACTOR))
        # If the provider took more tokens than the window that we inferred, forget that window.
        inferred = None if tokens > (self.inferred or 0) else self.inferred
        return type(self)(self.limit, inferred, max(size, 1), tokens, is_prefix, least)

    def unconfirmed(self, size: int) -> int:
        """How many of the tokens of `size` the model has not counted yet."""
        return self.tokens_of(size) - (self.tokens if self.is_prefix and size >= self.size else 0)

    def after_cut(self) -> Self:
        return replace(self, is_prefix=False)

    def after_rejection(self, detail: Json, size: int | None) -> Self:
        """Learn from an overflow. `size` is the rejected request's, if that is still known."""
        limit, tokens, estimated = (_count(detail, key) for key in ("limit", "tokens", "estimated"))
        if limit:
            learnt = replace(self, limit=min(limit, self.limit or limit), inferred=None)
        elif smaller := (tokens or estimated or 0) * 3 // 4:
            # Each such rejection takes a quarter off, until a request is taken.
            learnt = replace(self, inferred=min(smaller, self.window or smaller))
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


def _count(detail: Json, key: str) -> int | None:
    value = detail.get(key)
    return value if type(value) is int and value > 0 else None
