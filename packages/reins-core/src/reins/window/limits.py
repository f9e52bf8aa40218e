"""What a host's refusal of a request that was too large says of its limits."""

from typing import NamedTuple, Self

from reins.contract.errors import ContextOverflowError
from reins.contract.request import LoweredRequest
from reins.events.envelope import Event
from reins.events.json import Json

CONTEXT_OVERFLOW = "context_overflow"
"""The category of a `core.error` that tells of a request which the host found too large."""

# An inferred limit is tried again after this many replies, and each next time after four times as
# many. A try costs one refused request and the prompt cache.
_FIRST_WAIT = 16


class Overflow(NamedTuple):
    """The figures of a stored overflow. Each is `None` if it was not given."""

    limit: int | None
    tokens: int | None
    estimated: int | None
    bytes: int | None
    window: int | None
    """The window that the model was taken to have."""
    in_bytes: bool

    @classmethod
    def of(cls, detail: Json) -> Self:
        values = map(detail.get, ("limit", "tokens", "estimated", "bytes", "window"))
        limit, tokens, estimated, bytes, window = (
            value if type(value) is int and value > 0 else None for value in values
        )
        in_bytes = not (limit or tokens) and bool(bytes or detail.get("status") == 413)
        return cls(limit, tokens, estimated, bytes, window, in_bytes)

    @property
    def is_stated(self) -> bool:
        """Whether the host's own figures say all that is learnt from it."""
        return bool(self.limit and self.tokens)

    @property
    def inferred_window(self) -> int:
        """Each rejection that states no limit takes a quarter off, until a request is taken."""
        return 0 if self.in_bytes else (self.tokens or self.estimated or 0) * 3 // 4


class Guesses:
    """Says when the limits that were only inferred are due to be tried again."""

    def __init__(self) -> None:
        self.lapsed_at = 0
        """What was inferred before this `seq` no longer holds."""
        self._wait = _FIRST_WAIT
        self._left: int | None = None

    def begin(self) -> None:
        self._left = self._wait

    def read(self, record: Event) -> None:
        if self._left is None:
            return
        if record.type == "core.budget_usage":
            self._left -= 1
        if not self._left:
            self._wait *= 4
        elif record.type != "core.retraction":  # It may take back what was too large.
            return
        self.lapsed_at, self._left = record.seq, None


def overflow_detail(error: ContextOverflowError, refused: LoweredRequest) -> Json:
    """The `detail` of such an error, from which fitting learns for that conversation alone."""
    model, profile = refused.model, refused.capabilities
    found = {
        "limit": error.limit,
        "tokens": error.tokens,
        "estimated": refused.estimated_tokens,
        "bytes": len(refused.body) if error._in_bytes else None,
        "window": profile and profile.context_window,
    }
    named = {"provider": model.provider, "api": model.api, "model": model.id}
    return named | {name: value for name, value in found.items() if value is not None}


def stated_limits(error: ContextOverflowError) -> Json:
    """The change of profile that holds for every conversation with the model.

    It is only what the host stated. A limit that is inferred may come of one user's odd input.
    """
    return {"context_window": error.limit} if error.limit else {}


def asks_less(request: LoweredRequest, refused: LoweredRequest) -> bool:
    """Whether `request` is worth sending after `refused` was too large."""
    # Some hosts count the room for the reply too, which fitting only ever lowers.
    return len(request.body) < len(refused.body) or request.max_tokens != refused.max_tokens
