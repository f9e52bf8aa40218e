"""One call of LiteLLM, watched from the HTTP client that it is handed.

LiteLLM's parsers drop blocks, hide cuts and rewrite errors. So a reply that is in the request's
own protocol goes to reins as the provider's bytes. LiteLLM follows on a copy of them if anyone
listens to it, and is stopped if not. Any other reply is read as LiteLLM translates it.
"""

import asyncio
import contextlib
from collections.abc import AsyncIterator, Awaitable, Callable, Mapping
from typing import Any

import httpx
from litellm.utils import without_huggingface_tokenizer_downloads

from reins.backend import WireResponse, read_error_body
from reins.wire import Json
from reins_litellm._translated import error_event, events_of, failure_of

# How long a closed reply waits for LiteLLM to read its copy.
_FOLLOW_SECONDS = 10.0
_ENCODING_HEADERS = ("content-encoding", "content-length", "transfer-encoding")


class Call:
    def __init__(
        self,
        send: Callable[[httpx.Request], Awaitable[httpx.Response]],
        reply_paths: tuple[str, ...],
        *,
        followed: bool,
        routed: bool,
    ) -> None:
        self._send = send
        self._reply_paths = reply_paths
        self._followed = followed
        self._routed = routed
        self._reply: asyncio.Future[WireResponse] = asyncio.get_running_loop().create_future()
        self._task: asyncio.Task[None] | None = None
        self._stream: Any = None
        self._copy: asyncio.Queue[bytes | BaseException | None] | None = None
        self._responses: list[httpx.Response] = []
        self._failure: WireResponse | Exception | None = None
        """What really happened to the last request, whatever LiteLLM makes of it."""

    async def start(self, calling: Awaitable[Any]) -> WireResponse:
        """The reply to `calling`, an entry point that was given `exchange` to send with."""
        self._task = asyncio.create_task(self._run(calling))
        try:
            return await self._reply
        except BaseException:
            await self.aclose()
            raise

    async def exchange(self, request: httpx.Request) -> httpx.Response:
        """Send one of LiteLLM's requests."""
        if self._reply.done():
            # A retry, a rewritten request or a fallback. Its reply would have no reader.
            await self._stop()
        self._failure = None
        try:
            response = await self._send(request)
        except httpx.RequestError as error:
            self._failure = error
            if not self._routed:
                self._copy = asyncio.Queue() if self._followed else None
                await self._answer(error)
            raise
        self._responses.append(response)
        headers = {
            name: value for name, value in response.headers.items() if name not in _ENCODING_HEADERS
        }
        if not response.is_success:
            body = await read_error_body(response.aiter_bytes())
            await response.aclose()
            self._failure = self._wire_response(response.status_code, headers, _once(body))
            if not self._routed:
                self._copy = asyncio.Queue() if self._followed else None
                await self._answer(self._failure)
            return httpx.Response(response.status_code, headers=headers, content=body)
        if request.url.path.endswith(self._reply_paths):
            self._copy = copy = asyncio.Queue() if self._followed else None
            chunks = response.aiter_bytes() if copy is None else _copied(response, copy)
            await self._answer(self._wire_response(response.status_code, headers, chunks))
            return httpx.Response(response.status_code, headers=headers, content=self._following())
        return httpx.Response(response.status_code, headers=headers, content=self._seen(response))

    async def aclose(self) -> None:
        """Free the connections, and leave no task behind."""
        task = self._task
        try:
            for response in self._responses:
                await response.aclose()
            if task and self._copy:
                self._copy.put_nowait(asyncio.CancelledError())
                await asyncio.wait([task], timeout=_FOLLOW_SECONDS)
        finally:
            if task and task.cancel():
                await asyncio.wait([task])
            await self._close_stream()

    async def _run(self, calling: Awaitable[Any]) -> None:
        try:
            with without_huggingface_tokenizer_downloads():
                self._stream = await calling
                if not self._reply.done():
                    headers = self._responses[-1].headers if self._responses else {}
                    self._reply.set_result(self._wire_response(200, headers, self._translated()))
                    return
                async for _ in self._stream:
                    pass
        except Exception as error:
            # Once reins has the reply, what LiteLLM makes of its copy is for its own listeners.
            if not self._reply.done():
                failure = self._failure or failure_of(error)
                if isinstance(failure, tuple):
                    status, headers, body = failure
                    failure = self._wire_response(status, headers, _once(body))
                self._settle(failure)

    async def _translated(self) -> AsyncIterator[bytes | Json]:
        events = events_of(self._stream)
        try:
            while True:
                with without_huggingface_tokenizer_downloads():
                    event = await anext(events, None)
                # LiteLLM can take a broken connection for the end of the reply.
                if isinstance(self._failure, Exception):
                    raise self._failure
                if event is None:
                    return
                yield event
        except Exception as error:
            if isinstance(self._failure, Exception):
                raise self._failure from None
            yield error_event(error)
        finally:
            await events.aclose()

    async def _seen(self, response: httpx.Response) -> AsyncIterator[bytes]:
        try:
            async for chunk in response.aiter_bytes():
                yield chunk
        except httpx.RequestError as error:
            self._failure = error
            raise

    async def _following(self) -> AsyncIterator[bytes]:
        while self._copy and (chunk := await self._copy.get()) is not None:
            if isinstance(chunk, asyncio.CancelledError):
                await self._stop()  # The reader left, which is no failure of the provider's.
            if isinstance(chunk, BaseException):
                raise chunk
            yield chunk

    async def _answer(self, reply: WireResponse | Exception) -> None:
        self._settle(reply)
        if not self._followed:
            await self._stop()

    def _settle(self, reply: WireResponse | Exception) -> None:
        if self._reply.done():
            return
        if isinstance(reply, Exception):
            self._reply.set_exception(reply)
        else:
            self._reply.set_result(reply)

    async def _stop(self) -> None:
        """Cancel LiteLLM's work from inside it. Any exception would be reported as a failure."""
        if self._task:
            self._task.cancel()
        await asyncio.sleep(0)
        raise asyncio.CancelledError

    async def _close_stream(self) -> None:
        stream, self._stream = self._stream, None
        if hasattr(stream, "aclose"):
            with contextlib.suppress(Exception):
                await stream.aclose()

    def _wire_response(
        self, status: int, headers: Mapping[str, str], chunks: AsyncIterator[bytes | Json]
    ) -> WireResponse:
        sent = self._responses[-1].request.headers if self._responses else httpx.Headers()
        return WireResponse(status, headers, chunks, self.aclose, sent)


async def _copied(
    response: httpx.Response, copy: asyncio.Queue[bytes | BaseException | None]
) -> AsyncIterator[bytes]:
    try:
        async for chunk in response.aiter_bytes():
            copy.put_nowait(chunk)
            yield chunk
    except httpx.RequestError as error:
        copy.put_nowait(error)
        raise
    copy.put_nowait(None)


async def _once(body: bytes) -> AsyncIterator[bytes]:
    yield body
