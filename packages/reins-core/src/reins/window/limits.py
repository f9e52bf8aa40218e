"""What a host's refusal of a request that was too large says of its limits."""

from reins.contract.errors import ContextOverflowError
from reins.contract.request import LoweredRequest
from reins.events.json import Json

CONTEXT_OVERFLOW = "context_overflow"
"""The category of a `core.error` that tells of a request which the host found too large."""


def overflow_detail(error: ContextOverflowError, refused: LoweredRequest) -> Json:
    """The `detail` of such an error, from which fitting learns for that conversation alone."""
    model, profile = refused.model, refused.capabilities
    found = {
        "limit": error.limit,
        "tokens": error.tokens,
        "estimated": refused.estimated_tokens,
        "bytes": len(refused.body) if getattr(error, "_in_bytes", False) else None,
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
