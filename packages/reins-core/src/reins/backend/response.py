"""What a backend gives back for a request."""

import contextlib
import sys
from collections.abc import AsyncIterable, AsyncIterator, Awaitable, Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, Self

from reins.contract.errors import StreamError
from reins.events.json import Json, json_bytes

_ERROR_BODY_SECONDS = 2.0


@dataclass(frozen=True, slots=True)
class WireResponse:
    """A reply whose body is still to be read, whatever its status."""

    status: int
    headers: Mapping[str, str] = field(repr=False)
    """Looked up by lower-case name."""
    chunks: AsyncIterable[bytes | Json] = field(repr=False)
    """The body's bytes, or its events if the backend's library has already parsed them."""
    aclose: Callable[[], Awaitable[object]] = field(repr=False)
    sent_headers: Mapping[str, str] = field(default_factory=dict, repr=False)
    """The request's headers, so that no error shows a credential that a client put there."""

    @classmethod
    def of_httpx(cls, response: Any) -> Self:
        """From a streamed `Response` of httpx or httpx2."""
        chunks, sent = _body_of(response), response.request.headers
        return cls(response.status_code, response.headers, chunks, response.aclose, sent)


def _body_of(response: Any) -> AsyncIterable[bytes]:
    chunks: AsyncIterable[bytes]
    encoding = response.headers.get("content-encoding", "identity").lower()
    if sys.platform == "emscripten":
        # The runtime does any inflating, and httpx2's own transport gives memoryviews.
        chunks = (bytes(chunk) async for chunk in response.aiter_bytes())
    elif response.is_stream_consumed:  # A mock or a hook has read it.
        chunks = response.aiter_bytes()
    elif encoding == "identity":
        # `aiter_bytes` costs more for each chunk, and closes at the end, where it can be cancelled.
        chunks = response.stream
    elif "," in encoding or encoding in ("br", "zstd"):
        # httpx inflates each read whole. Only one layer of gzip or deflate bounds what that makes.
        chunks = _refused()
    else:
        chunks = response.aiter_bytes()
    return chunks


async def _refused() -> AsyncIterator[bytes]:
    yield b""
    raise StreamError("the reply is compressed in a way that was not asked for and has no limit")


async def read_error_body(chunks: AsyncIterable[bytes | Json]) -> bytes:
    """As much of an error's body as comes soon and fits the limit."""
    import asyncio

    from reins.wire.failures import MAX_ERROR_BYTES

    body = bytearray()
    # The status is enough to act on, even if the body stalls or breaks off.
    with contextlib.suppress(Exception):
        async with asyncio.timeout(_ERROR_BODY_SECONDS):
            async for chunk in chunks:
                data = json_bytes(chunk) if isinstance(chunk, dict) else chunk
                body += data[: MAX_ERROR_BYTES - len(body)]
                if len(body) == MAX_ERROR_BYTES:
                    break
    return bytes(body)
