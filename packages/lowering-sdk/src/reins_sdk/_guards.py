"""Keeps the SDKs from two things that have no option, for the requests of reins alone.

Both read the body of an error whole, however large, and anthropic logs a request's content.
"""

import logging
from collections.abc import Iterator
from contextlib import aclosing, contextmanager
from contextvars import ContextVar
from typing import Any

from reins.backend import WireResponse, read_error_body

_refusals: ContextVar[list[WireResponse] | None] = ContextVar("reins_sdk.refusals", default=None)
_request_log = logging.getLogger("anthropic._base_client")


@contextmanager
def guarded(client: Any) -> Iterator[list[WireResponse]]:
    """Guard the requests made within, and list the replies to them that were no success.

    The client's other requests are as they were.
    """
    _request_log.addFilter(_shows_no_content)
    # Neither SDK has a public name for its HTTP client.
    hooks = client._client.event_hooks["response"]  # noqa: SLF001
    if _read_within_limit not in hooks:
        hooks.insert(0, _read_within_limit)
    refusals: list[WireResponse] = []
    token = _refusals.set(refusals)
    try:
        yield refusals
    finally:
        _refusals.reset(token)


def _shows_no_content(record: logging.LogRecord) -> bool:
    return _refusals.get() is None or not str(record.msg).startswith("Request options")


async def _read_within_limit(response: Any) -> None:
    # The response goes on to the SDK, which renews its token after a 401.
    if (refusals := _refusals.get()) is not None and not response.is_success:
        async with aclosing(response):
            chunks = WireResponse.of_httpx(response).chunks
            response._content = await read_error_body(chunks)  # noqa: SLF001
        response.is_stream_consumed = True
        refusals.append(WireResponse.of_httpx(response))
