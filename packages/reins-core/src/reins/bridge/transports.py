"""The two ways into a bridge: a transport for httpx and httpx2, and an ASGI app.

Each turns a request into an `Incoming`, and reads a `Head` and then bytes from a generator.
Closing that generator, or cancelling a wait for it, ends the request upstream.
"""

import asyncio
import sys
from collections.abc import (
    AsyncGenerator,
    AsyncIterable,
    AsyncIterator,
    Awaitable,
    Callable,
    Iterable,
    Iterator,
    Mapping,
    MutableMapping,
)
from contextlib import aclosing
from functools import cache
from typing import Any, NamedTuple, Self
from urllib.parse import quote

from reins.bound.runtime import run_sync, why_no_waiting


class Incoming(NamedTuple):
    method: str
    target: str
    """The path and the query, as they were sent."""
    headers: Mapping[str, str]
    """By lower-case name."""
    body: AsyncIterable[bytes]


class Head(NamedTuple):
    status: int
    headers: Mapping[str, str]


_Pieces = AsyncGenerator[Head | bytes]
_Respond = Callable[[Incoming], _Pieces]
_Message = MutableMapping[str, Any]
_Receive = Callable[[], Awaitable[_Message]]
_Send = Callable[[_Message], Awaitable[None]]


class Transport:
    """It imports neither library: each request says which one made it."""

    def __init__(self, respond: _Respond) -> None:
        self._respond = respond

    def handle_request(self, request: Any) -> Any:
        return run_sync(self._handle(request, _each(request.stream)))

    async def handle_async_request(self, request: Any) -> Any:
        return await self._handle(request, request.stream)

    async def _handle(self, request: Any, body: AsyncIterable[bytes]) -> Any:
        library = sys.modules[type(request).__module__.partition(".")[0]]
        target = request.url.raw_path.decode("latin-1")
        pieces = self._respond(Incoming(request.method, target, dict(request.headers), body))
        stream = _stream_type(library)(pieces, library, request)
        status, headers = await stream.next()
        return library.Response(status, headers=headers, stream=stream)

    def close(self) -> None:
        """It holds nothing, and many clients may share it."""

    async def aclose(self) -> None:
        """As `close`."""

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        pass

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *exception: object) -> None:
        pass


async def _each(chunks: Iterable[bytes]) -> AsyncIterator[bytes]:
    for chunk in chunks:
        yield chunk


class _Stream:
    def __init__(self, pieces: _Pieces, library: Any, request: Any) -> None:
        self._pieces, self._library, self._request = pieces, library, request
        self._timeout = request.extensions.get("timeout", {}).get("read")
        self._reading: asyncio.Task[Any] | None = None

    async def next(self) -> Any:
        self._reading = asyncio.current_task()
        try:
            async with asyncio.timeout(self._timeout):
                return await anext(self._pieces, None)
        except TimeoutError:
            raise self._library.ReadTimeout("timed out", request=self._request) from None
        finally:
            self._reading = None

    def __iter__(self) -> Iterator[bytes]:
        while (data := run_sync(self.next())) is not None:
            yield data

    async def __aiter__(self) -> AsyncIterator[bytes]:
        while (data := await self.next()) is not None:
            yield data

    def close(self) -> None:
        # The collector may call this where it cannot wait. asyncio then closes the generator.
        if not why_no_waiting():
            run_sync(self.aclose())

    async def aclose(self) -> None:
        if self._reading:  # Another task or thread waits for the next piece.
            self._reading.cancel()
        else:
            await self._pieces.aclose()


@cache
def _stream_type(library: Any) -> type[_Stream]:
    return type("Stream", (_Stream, library.SyncByteStream, library.AsyncByteStream), {})


def asgi_app(respond: _Respond) -> Callable[[_Message, _Receive, _Send], Awaitable[None]]:
    async def app(scope: _Message, receive: _Receive, send: _Send) -> None:
        if scope["type"] == "http":
            await _serve(respond, scope, receive, send)
        elif scope["type"] == "lifespan":
            for step in ("startup", "shutdown"):
                await receive()
                await send({"type": f"lifespan.{step}.complete"})
        else:
            await send({"type": "websocket.close"})

    return app


async def _serve(respond: _Respond, scope: _Message, receive: _Receive, send: _Send) -> None:
    was_read = asyncio.Event()

    async def body() -> AsyncIterator[bytes]:
        while not was_read.is_set():
            message = await receive()
            if message["type"] == "http.disconnect":
                raise asyncio.CancelledError
            if not message.get("more_body"):
                was_read.set()
            yield message.get("body", b"")

    async def answer() -> None:
        headers = {k.decode("latin-1").lower(): v.decode("latin-1") for k, v in scope["headers"]}
        target = f"{quote(scope['path'])}?{scope.get('query_string', b'').decode('latin-1')}"
        async with aclosing(respond(Incoming(scope["method"], target, headers, body()))) as pieces:
            async for piece in pieces:
                if isinstance(piece, bytes):
                    await send({"type": "http.response.body", "body": piece, "more_body": True})
                    continue
                named = [(name.encode(), value.encode()) for name, value in piece.headers.items()]
                await send(
                    {"type": "http.response.start", "status": piece.status, "headers": named}
                )
        await send({"type": "http.response.body"})

    async def hang_up() -> None:
        await was_read.wait()
        while (await receive())["type"] != "http.disconnect":
            pass

    tasks = [asyncio.create_task(answer()), asyncio.create_task(hang_up())]
    try:
        await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
    finally:
        for task in tasks:
            task.cancel()
        await asyncio.wait(tasks)
    for task in tasks:
        # A server may raise OSError at a write to a client that has left.
        if not (task.cancelled() or isinstance(task.exception(), OSError)):
            task.result()
