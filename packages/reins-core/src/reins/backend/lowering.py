"""A `Lowering` over a `WireProtocol`, which leaves a backend only the sending."""

import asyncio
import contextlib
import sys
from abc import ABC, abstractmethod
from collections.abc import AsyncGenerator, AsyncIterator, Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Any

from reins.backend.error_body import read_error_body
from reins.backend.response import WireResponse
from reins.backend.secrets import Secrets, secrets_in
from reins.contract.errors import ProviderError, StreamError
from reins.contract.lowering import Attempt
from reins.contract.model import Capabilities, ModelRef
from reins.contract.reply import Delta, Outcome
from reins.contract.request import LoweredRequest
from reins.contract.settings import Settings
from reins.contract.tools import ToolSpec
from reins.events.envelope import Draft, Event
from reins.events.json import Json
from reins.models.table import capabilities_of
from reins.models.target import Target
from reins.wire.failures import error_from_response, request_id_in
from reins.wire.lower import lower
from reins.wire.protocol import WireProtocol

_DRAIN_SECONDS = 0.1
# asyncio has no class for these.
_WRONG_LOOP = ("different event loop", "different loop", "Event loop is closed")
# One compressed read can grow a thousandfold, and is many times larger again once split in lines.
_LARGEST_FEED = 1024 * 1024


class WireLowering(ABC):
    """Lowers, decodes and classifies errors for one protocol. A subclass sends the request."""

    def __init__(
        self,
        protocol: WireProtocol,
        *,
        capabilities: Mapping[str, Any] | None = None,
        secrets: Iterable[str] = (),
    ) -> None:
        self.protocol = protocol
        self._overrides = dict(capabilities or {})
        self._secrets = Secrets(secrets)
        self._targets: dict[ModelRef, Target] = {}

    @abstractmethod
    async def send(self, request: LoweredRequest) -> WireResponse:
        """Send `request` once, and return when the headers are in."""

    @abstractmethod
    async def aclose(self) -> None:
        """Close the connections that the backend opened itself."""

    def translate(self, error: Exception) -> ProviderError | None:
        """What an exception from sending or reading means, or `None` to let it through.

        This one knows the network failures of the standard library, httpx and httpx2.
        """
        libraries = filter(None, map(sys.modules.get, ("httpx", "httpx2")))
        if isinstance(error, (OSError, *(library.RequestError for library in libraries))):
            message = f"connection failed: {type(error).__name__} {error}{_naming_host(error)}"
            return ProviderError(message, retryable=True)
        # The connection is dropped from the pool, so another try can succeed.
        if isinstance(error, RuntimeError) and any(each in str(error) for each in _WRONG_LOOP):
            return ProviderError(
                "connection failed: the client opened it on another event loop. Use a client of "
                "yours on one loop, or only through send_sync and stream_sync",
                retryable=True,
            )
        return None

    def capabilities(self, model: ModelRef) -> Capabilities:
        """What `model` takes."""
        return capabilities_of(model, self._overrides)

    def to_request(
        self,
        events: Sequence[Event],
        model: ModelRef,
        *,
        tools: Sequence[ToolSpec] = (),
        system_prompt: str | None = None,
        settings: Settings | None = None,
    ) -> LoweredRequest:
        """Lower `events` for `model`."""
        if (target := self._targets.get(model)) is None:
            target = self._targets[model] = Target(model, self.capabilities(model))
        return lower(self.protocol, target, events, tools, system_prompt, settings or Settings())

    def stream(self, request: LoweredRequest) -> Attempt:
        """One attempt at `request`."""
        return _WireAttempt(self, request)


class _WireAttempt:
    def __init__(self, lowering: WireLowering, request: LoweredRequest) -> None:
        self._lowering = lowering
        self._request = request
        self._decoder = lowering.protocol.decoder(request)
        self._response: WireResponse | None = None
        self._chunks: AsyncIterator[bytes | Json] | None = None
        self._batches: AsyncGenerator[Sequence[Delta]] | None = None
        self._outcome: Outcome | None = None
        self._drafts: list[Draft] | None = None

    def __aiter__(self) -> AsyncIterator[Sequence[Delta]]:
        self._batches = self._batches or self._run()
        return self._batches

    def drafts(self) -> list[Draft]:
        return self._decoder.drafts() if self._drafts is None else self._drafts

    def outcome(self) -> Outcome:
        if self._outcome is None:
            raise RuntimeError("the reply has not ended")
        return self._outcome

    async def aclose(self) -> None:
        response, self._response = self._response, None
        try:
            for generator in (self._batches, self._chunks):
                if isinstance(generator, AsyncGenerator):
                    await generator.aclose()
        finally:
            if response:
                await response.aclose()

    async def _run(self) -> AsyncGenerator[Sequence[Delta]]:
        decoder = self._decoder
        try:
            response = self._response = await self._lowering.send(self._request)
            chunks = self._chunks = aiter(response.chunks)
            if not 200 <= response.status < 300:
                # Hidden first, since a message is cut to length, and may be cut within a key.
                body = self._hidden((await read_error_body(chunks)).decode(errors="replace"))
                raise error_from_response(response.status, response.headers, body.encode())
            async for chunk in chunks:
                if isinstance(chunk, dict) or len(chunk) <= _LARGEST_FEED:
                    decoder.feed(chunk)
                else:
                    for start in range(0, len(chunk), _LARGEST_FEED):
                        decoder.feed(chunk[start : start + _LARGEST_FEED])
                if decoder.progressed:
                    batch, decoder.deltas, decoder.progressed = decoder.deltas, [], False
                    yield batch
                if decoder.finished:
                    await self._drain(chunks)
                    break
            outcome = decoder.close()
        except Exception as error:
            if (failure := self._failure(error)) is None:
                raise
        else:
            failure = None
            self._outcome = replace(outcome, request_id=request_id_in(response.headers))
        # Deltas that came in the same read as a failure count as delivered, like any other.
        if decoder.deltas:
            yield decoder.deltas
        if failure:
            # A library's own exception can hold the request, with its key, so none is chained.
            failure.__context__ = None
            raise failure from None

    async def _drain(self, chunks: AsyncIterator[bytes | Json]) -> None:
        # Only a connection that was read to its end is reused. The reply is whole either way.
        with contextlib.suppress(Exception):
            async with asyncio.timeout(_DRAIN_SECONDS):
                async for _ in chunks:
                    pass

    def _failure(self, error: Exception) -> ProviderError | None:
        failure = error if isinstance(error, ProviderError) else self._lowering.translate(error)
        if failure is None:
            return None
        message = str(failure)
        if response := self._response:
            if failure is not error and type(failure) is ProviderError and failure.status is None:
                failure = StreamError(message, retryable=failure.retryable)
            failure.request_id = failure.request_id or request_id_in(response.headers)
        failure.args = (self._hidden(message),)
        failure.drafts = self._drafts = self.drafts()
        with contextlib.suppress(Exception):  # The counts may be what was malformed.
            failure.usage = self._decoder.usage()
        return failure

    def _hidden(self, text: str) -> str:
        sent = secrets_in(self._response.sent_headers.items()) if self._response else []
        return self._lowering._secrets.hidden_in(text, sent)


def _naming_host(error: Any) -> str:
    """Only the host and port, since the rest of a URL can hold a key."""
    try:
        return f" ({error.request.url.netloc.decode()})"
    except (AttributeError, RuntimeError):  # httpx raises the latter if there is no request.
        return ""
