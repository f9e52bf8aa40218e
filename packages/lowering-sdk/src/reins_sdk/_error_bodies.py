"""Bounds the body of an error, which both SDKs would read whole, however large."""

from collections.abc import Iterator
from contextlib import aclosing, contextmanager
from contextvars import ContextVar
from typing import Any

from reins.backend import read_error_body

_ours = ContextVar("reins_sdk.ours", default=False)


@contextmanager
def bounded_error_bodies(client: Any) -> Iterator[None]:
    """Bound them for the requests made within. The client's other requests are as they were."""
    # Neither SDK has an option for this, or a public name for its HTTP client.
    hooks = client._client.event_hooks["response"]  # noqa: SLF001
    if _read_within_limit not in hooks:
        hooks.insert(0, _read_within_limit)
    token = _ours.set(True)
    try:
        yield
    finally:
        _ours.reset(token)


async def _read_within_limit(response: Any) -> None:
    # The response goes on to the SDK, which renews its token after a 401.
    if _ours.get() and not response.is_success:
        async with aclosing(response), aclosing(response.aiter_bytes()) as chunks:
            response._content = await read_error_body(chunks)  # noqa: SLF001
