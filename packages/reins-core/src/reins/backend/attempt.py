"""One try at a request: reads the response into a decoder, and makes any failure safe to show."""

import asyncio
import contextlib
from collections.abc import AsyncGenerator, AsyncIterator, Awaitable, Callable, Mapping, Sequence
from dataclasses import replace

from reins.backend.response import WireResponse, read_error_body
from reins.backend.secrets import SHORTEST_PART, Secrets, secrets_in
from reins.contract.cost import Usage, cost_after_reply
from reins.contract.errors import ProviderError, StreamError
from reins.contract.reply import Delta, Outcome
from reins.contract.request import LoweredRequest
from reins.events.envelope import Draft
from reins.events.json import Json
from reins.wire.decoder import Decoder
from reins.wire.failures import error_from_response, request_id_in
from reins.wire.rate_limits import rate_limits_in

_DRAIN_SECONDS = 0.1
_TAIL_BYTES = 64
_LONGEST_MESSAGE = 2000
_LONGEST_NAME = 200
_LONGEST_SEARCH = 20_000
# One compressed read can grow a thousandfold, and is many times larger again once split in lines.
_LARGEST_FEED = 1024 * 1024


class WireAttempt:
    def __init__(
        self,
        request: LoweredRequest,
        decoder: Decoder,
        send: Callable[[LoweredRequest], Awaitable[WireResponse]],
        translate: Callable[[Exception], ProviderError | None],
        secrets: Secrets,
    ) -> None:
        self._request = request
        self._decoder = decoder
        self._send = send
        self._translate = translate
        self._secrets = secrets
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

    def usage(self) -> Usage | None:
        with contextlib.suppress(Exception):  # The counts may be what was malformed.
            return self._decoder.billed_usage()
        return None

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
        decoder, tail = self._decoder, b""
        try:
            response = self._response = await self._send(self._request)
            chunks = self._chunks = aiter(response.chunks)
            if not 200 <= response.status < 300:
                body = await read_error_body(chunks)
                raise error_from_response(response.status, response.headers, body, decoder.profile)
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
                    tail = await self._drain(chunk, chunks)
                    break
            outcome = decoder.close()
        except Exception as error:
            if (failure := self._failure(error)) is None:
                raise
        else:
            failure = None
            if outcome.usage and (billed := cost_after_reply(tail)):
                outcome = replace(outcome, usage=replace(outcome.usage, billed=billed))
            self._outcome = self._with_headers(self._without_keys(outcome), response.headers)
        # Deltas that came in the same read as a failure count as delivered, like any other.
        if decoder.deltas:
            yield decoder.deltas
        if failure:
            # A library's own exception can hold the request, with its key, so none is chained.
            failure.__context__ = None
            raise failure from None

    async def _drain(self, last: bytes | Json, chunks: AsyncIterator[bytes | Json]) -> bytes:
        """Read what follows the reply, and give the stream's last bytes."""
        tail = b"" if isinstance(last, dict) else last[-_TAIL_BYTES:]
        # Only a connection that was read to its end is reused. The reply is whole either way.
        with contextlib.suppress(Exception):
            async with asyncio.timeout(_DRAIN_SECONDS):
                async for chunk in chunks:
                    if not isinstance(chunk, dict):
                        tail = (tail + chunk)[-_TAIL_BYTES:]
        return tail

    def _with_headers(self, outcome: Outcome, headers: Mapping[str, str]) -> Outcome:
        headers = {name.lower(): value for name, value in headers.items()}  # A look-up is dear.
        request_id = (stated := request_id_in(headers)) and self._shown(stated)
        return replace(outcome, request_id=request_id, rate_limits=rate_limits_in(headers))

    def _without_keys(self, outcome: Outcome) -> Outcome:
        """Each name that a host gives can be any text, such as an error that quotes the key."""
        if outcome.stop_reason == "other" and outcome.raw_stop_reason:
            outcome = replace(outcome, raw_stop_reason=self._shown(outcome.raw_stop_reason))
        # The usual ones, such as the id that was asked for with a date, have no room for a key.
        if len(outcome.model.removeprefix(self._request.model.id)) >= SHORTEST_PART:
            outcome = replace(outcome, model=self._shown(outcome.model, _LONGEST_MESSAGE))
        if outcome.service_tier and len(outcome.service_tier) >= SHORTEST_PART:
            outcome = replace(outcome, service_tier=self._shown(outcome.service_tier))
        return outcome

    def _failure(self, error: Exception) -> ProviderError | None:
        failure = error if isinstance(error, ProviderError) else self._translate(error)
        if failure is None:
            return None
        message = str(failure)
        if response := self._response:
            if failure is not error and type(failure) is ProviderError and failure.status is None:
                failure = StreamError(message, retryable=failure.retryable)
            failure.request_id = failure.request_id or request_id_in(response.headers)
            failure.rate_limits = rate_limits_in(response.headers)
        failure.args = (self._shown(message, _LONGEST_MESSAGE),)
        failure.code = failure.code and self._shown(failure.code)
        failure.param = failure.param and self._shown(failure.param, _LONGEST_MESSAGE)
        failure.request_id = failure.request_id and self._shown(failure.request_id)
        failure.drafts = self._drafts = self.drafts()
        failure.usage = self.usage()
        return failure

    def _shown(self, text: str, longest: int = _LONGEST_NAME) -> str:
        """`text` with keys hidden, and then cut. Cutting there first could leave a key's start."""
        sent = secrets_in(self._response.sent_headers.items()) if self._response else []
        return self._secrets.hidden_in(str(text)[:_LONGEST_SEARCH], sent)[:longest]
