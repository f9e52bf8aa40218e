"""One call of LiteLLM, watched from the HTTP client that it is handed.

LiteLLM's parsers drop blocks, hide cuts and rewrite errors. So a reply that is in the request's
own protocol goes to reins as the provider's bytes. LiteLLM follows on a copy of them if anyone
listens to it, and is stopped if not. Any other reply is read as LiteLLM translates it.

LiteLLM runs in a task of its own, which can be stopped anywhere. Its requests are sent from the
caller's task, which `BoundModel` interrupts only where httpx can bear it.
"""

import asyncio
import contextlib
from collections.abc import AsyncGenerator, AsyncIterator, Awaitable, Callable, Mapping
from typing import Any, NoReturn

import httpx

from reins.backend import WireResponse, read_error_body
from reins.wire import Json
from reins_litellm._internals import tokenizer_guard
from reins_litellm._replies import error_event, events_of, failure_of

Send = Callable[[httpx.Request], Awaitable[httpx.Response]]
_Asked = tuple[httpx.Request, asyncio.Future[httpx.Response]]
"""A request that LiteLLM wants sent, and the future on which it waits for the reply."""

# How long closing waits for LiteLLM to read its copy, or to come to its first request. Cancelled
# before that, it leaves a coroutine behind in its worker thread, and Python warns of it.
_FOLLOW_SECONDS = 10.0
_PREPARE_SECONDS = 0.25
_ENCODING_HEADERS = ("content-encoding", "content-length", "transfer-encoding")
# Waking LiteLLM for every chunk would cost more than its parsing does.
_BATCH_SECONDS = 0.05


class Copy:
    def __init__(self) -> None:
        self.abandoned = False
        """The first reader left before the end."""
        self._unread: list[bytes] = []
        self._begun = asyncio.Event()
        self._ended: asyncio.Future[httpx.RequestError | None] = asyncio.Future()

    async def taken_from(self, chunks: Any) -> AsyncIterator[bytes]:
        """`chunks`, unchanged and undelayed."""
        try:
            async for chunk in chunks:
                self._unread.append(chunk)
                self._begun.set()
                yield chunk
        except httpx.RequestError as error:
            self._end(error)
            raise
        self._end(None)

    def close(self) -> None:
        self.abandoned |= not self._ended.done()
        self._end(None)

    async def batches(self) -> AsyncIterator[bytes]:
        """The same bytes and the same failure. The first come at once, as LiteLLM times them."""
        await self._begun.wait()
        while self._unread or not self._ended.done():
            batch, self._unread = b"".join(self._unread), []
            if batch:
                yield batch
            await asyncio.wait([self._ended], timeout=_BATCH_SECONDS)
        if error := self._ended.result():
            raise error

    def _end(self, error: httpx.RequestError | None) -> None:
        if not self._ended.done():
            self._ended.set_result(error)
            self._begun.set()


class Invocation:
    def __init__(
        self, send: Send, reply_paths: tuple[str, ...], *, followed: bool, routed: bool
    ) -> None:
        self._send = send
        self._reply_paths = reply_paths
        self._followed = followed
        """LiteLLM reads a copy of the reply, for its callbacks, its cache or a Router."""
        self._routed = routed
        self._no_downloads = tokenizer_guard()
        self._task: asyncio.Task[None] | None = None
        self._asked: asyncio.Queue[_Asked | None] = asyncio.Queue()
        self._responses: list[httpx.Response] = []
        self._failure: WireResponse | Exception | None = None
        """What really happened to the last request, whatever LiteLLM makes of it."""
        self._is_over = False
        """reins has its reply or has left, so the reply to another request would have no reader."""
        self._patience = _PREPARE_SECONDS
        """How long closing waits for LiteLLM's task before it cancels it."""
        self._copy: Copy | None = None
        self._stream: Any = None
        self._events: AsyncGenerator[bytes | Json] | None = None
        self._first: bytes | Json | None = None

    async def start(self, calling: Awaitable[Any]) -> WireResponse:
        """The reply to `calling`, an entry point that was given `exchange` to send with."""
        task = self._task = asyncio.create_task(self._run(calling))
        task.add_done_callback(lambda _: self._asked.put_nowait(None))
        try:
            while asked := await self._asked.get():
                if reply := await self._serve(*asked):
                    break
            else:
                reply = self._outcome(task)
            self._is_over = True
            if isinstance(reply, Exception):
                raise reply
        except BaseException:
            await self.aclose()
            raise
        return reply

    async def exchange(self, request: httpx.Request) -> httpx.Response:
        """Send one of LiteLLM's requests."""
        if self._is_over:
            await self._stop()
        answer = asyncio.get_running_loop().create_future()
        self._asked.put_nowait((request, answer))
        response: httpx.Response = await answer
        return response

    async def aclose(self) -> None:
        """Free the connections, and leave no task behind."""
        task, self._is_over = self._task, True
        try:
            for response in self._responses:
                await response.aclose()
            if self._copy:
                self._copy.close()
            if task and not task.done() and self._patience and self._asked.empty():
                await asyncio.wait([task], timeout=self._patience)
        finally:
            # anyio can swallow a cancellation, where LiteLLM sends with a client of its own.
            while task and task.cancel():
                await asyncio.wait([task], timeout=_PREPARE_SECONDS)
            stream, self._stream = self._stream, None
            for each in (self._events, stream):
                if each is not None and hasattr(each, "aclose"):
                    with contextlib.suppress(Exception):
                        await each.aclose()

    async def _serve(
        self, request: httpx.Request, answer: asyncio.Future[httpx.Response]
    ) -> WireResponse | Exception | None:
        """Send `request`. Returns reins's reply, or `None` if LiteLLM is to go on from here."""
        self._failure, self._patience = None, 0
        ours: WireResponse | Exception | None
        theirs: httpx.Response | Exception
        try:
            ours, theirs = await self._both_replies(request)
        except httpx.RequestError as error:
            ours = theirs = self._failure = error
        # A Router answers a failure by trying again, or elsewhere.
        if self._failure and self._routed:
            ours = None
        if ours and self._followed:
            self._patience = _FOLLOW_SECONDS
        if answer.done():
            pass  # LiteLLM's own timeout has ended its wait.
        elif ours and not self._followed:
            answer.cancel()
        elif isinstance(theirs, Exception):
            answer.set_exception(theirs)
        else:
            answer.set_result(theirs)
        return ours

    async def _both_replies(
        self, request: httpx.Request
    ) -> tuple[WireResponse | None, httpx.Response]:
        """The reply as reins reads it, unless LiteLLM must translate it, and as LiteLLM does."""
        response = await self._send(request)
        self._responses.append(response)
        status, chunks = response.status_code, WireResponse.of_httpx(response).chunks
        headers = {k: v for k, v in response.headers.items() if k not in _ENCODING_HEADERS}
        content: bytes | AsyncIterator[bytes]
        if not response.is_success:
            content = await read_error_body(chunks)
            await response.aclose()
            ours = self._failure = self._wire_response(status, headers, _once(content))
        elif request.url.path.endswith(self._reply_paths):
            self._copy = copy = Copy()
            content = self._following(copy)
            chunks = copy.taken_from(chunks) if self._followed else chunks
            ours = self._wire_response(status, headers, chunks)
        else:
            return None, httpx.Response(status, headers=headers, content=self._watched(chunks))
        return ours, httpx.Response(status, headers=headers, content=content)

    async def _run(self, calling: Awaitable[Any]) -> None:
        try:
            with self._no_downloads():
                self._stream = await calling
                self._events = events_of(self._stream)
                # Some providers send their request only when the first event is asked for.
                self._first = await anext(self._events, None)
                if self._is_over:
                    async for _ in self._stream:
                        pass
        except Exception as error:
            # Once reins has the reply, what LiteLLM makes of its copy is for its own listeners.
            self._failure = self._failure or self._as_reply(error)

    def _outcome(self, task: asyncio.Task[None]) -> WireResponse | Exception:
        """The reply, once LiteLLM has failed or has begun to translate one."""
        task.result()
        headers = self._responses[-1].headers if self._responses else {}
        return self._failure or self._wire_response(200, headers, self._as_translated())

    def _as_reply(self, error: Exception) -> WireResponse | Exception:
        failure = failure_of(error)
        if isinstance(failure, Exception):
            return failure
        status, headers, body = failure
        return self._wire_response(status, headers, _once(body))

    async def _as_translated(self) -> AsyncIterator[bytes | Json]:
        event = self._first
        try:
            while event is not None and self._events:
                yield event
                with self._no_downloads():
                    event = await anext(self._events, None)
                # LiteLLM can take a broken connection for the end of the reply.
                if isinstance(self._failure, Exception):
                    raise self._failure
        except Exception as error:
            if isinstance(self._failure, Exception):
                raise self._failure from None
            yield error_event(error)

    async def _watched(self, chunks: Any) -> AsyncIterator[bytes]:
        try:
            async for chunk in chunks:
                yield chunk
        except httpx.RequestError as error:
            self._failure = error
            raise

    async def _following(self, copy: Copy) -> AsyncIterator[bytes]:
        async for batch in copy.batches():
            yield batch
        if copy.abandoned:
            await self._stop()  # The reader left, which is no failure of the provider's.

    async def _stop(self) -> NoReturn:
        """End LiteLLM's work from inside it. Any other exception it would log, or retry."""
        if not (self._task and self._task.cancel()):
            raise httpx.RequestError("LiteLLM made another request after the reply had begun")
        await asyncio.sleep(0)
        raise asyncio.CancelledError

    def _wire_response(self, status: int, headers: Mapping[str, str], chunks: Any) -> WireResponse:
        sent = self._responses[-1].request.headers if self._responses else httpx.Headers()
        return WireResponse(status, headers, chunks, self.aclose, sent)


async def _once(body: bytes) -> AsyncIterator[bytes]:
    yield body
