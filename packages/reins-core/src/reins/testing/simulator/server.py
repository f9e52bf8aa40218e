"""An HTTP/1.1 server on loopback, on a thread of its own. It knows nothing of models."""

import asyncio
import socket
import threading
from collections.abc import AsyncIterable, AsyncIterator, Callable, Iterable
from http.client import responses

from reins.events.json import json_bytes
from reins.testing.simulator.received import Received
from reins.testing.simulator.script import Chunk, Raw


class Server:
    """Serves each request the `Raw` that `respond` gives for it."""

    def __init__(self, respond: Callable[[Received], Raw], fail: Callable[[Exception], None]):
        self._respond = respond
        self._fail = fail
        self._tasks: set[asyncio.Task[None]] = set()
        self.accepted = 0
        self.open: set[asyncio.Transport] = set()
        # Listening starts here, so a client may connect before the thread runs.
        self._socket = socket.create_server(("127.0.0.1", 0), backlog=2048)
        self.port: int = self._socket.getsockname()[1]
        self._loop = asyncio.SelectorEventLoop()
        self._stopping = asyncio.Event()
        self._thread = threading.Thread(target=self._run, name="reins-simulator", daemon=True)
        self._thread.start()

    def stop(self) -> None:
        self._loop.call_soon_threadsafe(self._stopping.set)
        self._thread.join()

    def _run(self) -> None:
        with asyncio.Runner(debug=False, loop_factory=lambda: self._loop) as runner:
            runner.run(self._listen())

    async def _listen(self) -> None:
        self._socket.setblocking(False)
        with self._socket:
            self._loop.add_reader(self._socket, self._accept)
            await self._stopping.wait()
            self._loop.remove_reader(self._socket)
        await asyncio.sleep(0)  # Every accepted socket now has a transport to close it.
        for task in self._tasks:
            task.cancel()
        for transport in list(self.open):
            transport.abort()
        await asyncio.gather(*self._tasks, return_exceptions=True)

    def _accept(self) -> None:
        try:
            client, _ = self._socket.accept()
        except OSError:
            return
        self.accepted += 1
        task = self._loop.create_task(self._serve(client))
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    async def _serve(self, client: socket.socket) -> None:
        task = asyncio.current_task()
        assert task is not None
        client.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        reader = asyncio.StreamReader(limit=1 << 20)
        watcher = _Watcher(reader, task, self.open)
        transport, _ = await self._loop.connect_accepted_socket(lambda: watcher, client)
        writer = asyncio.StreamWriter(transport, watcher, reader, self._loop)
        try:
            while request := await _read(reader, writer):
                if not await _write(self._respond(request), request, writer):
                    break
        except (ConnectionError, asyncio.IncompleteReadError):
            pass  # The client left.
        except Exception as error:
            self._fail(error)
        finally:
            writer.close()


class _Watcher(asyncio.StreamReaderProtocol):
    """Ends a connection's task when its client leaves, even during a stall."""

    def __init__(
        self, reader: asyncio.StreamReader, task: asyncio.Task[None], open: set[asyncio.Transport]
    ) -> None:
        super().__init__(reader)
        self._serving = task
        self._open = open

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().connection_made(transport)
        assert isinstance(transport, asyncio.Transport)
        self._link = transport
        self._open.add(transport)

    def eof_received(self) -> bool:
        super().eof_received()
        return False

    def connection_lost(self, exc: Exception | None) -> None:
        super().connection_lost(None)
        self._open.discard(self._link)
        self._serving.cancel()


async def _read(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> Received | None:
    """The next request, or `None` once what is not HTTP has been refused."""
    try:
        first, *lines = (await reader.readuntil(b"\r\n\r\n"))[:-4].decode("latin-1").split("\r\n")
        method, path, _ = first.split(" ")
        headers: dict[str, str] = {}
        for line in lines:
            name, value = line.split(":", 1)
            name, value = name.lower(), value.strip()
            headers[name] = f"{headers[name]}, {value}" if name in headers else value
        if headers.get("expect", "").lower() == "100-continue":
            writer.write(b"HTTP/1.1 100 Continue\r\n\r\n")
        if "chunked" not in headers.get("transfer-encoding", ""):
            body = await reader.readexactly(int(headers.get("content-length", 0)))
            return Received(method, path, headers, body)
        chunks = []
        while size := int((await reader.readline()).partition(b";")[0], 16):
            chunks.append((await reader.readexactly(size + 2))[:-2])
        while (await reader.readline()).strip():
            pass  # Trailers.
        return Received(method, path, headers, b"".join(chunks))
    except (ValueError, asyncio.LimitOverrunError):
        writer.write(b"HTTP/1.1 400 Bad Request\r\ncontent-length: 0\r\nconnection: close\r\n\r\n")
        return None


async def _write(raw: Raw, request: Received, writer: asyncio.StreamWriter) -> bool:
    """Send a reply, and say whether the connection can take another request."""
    if raw.delay:
        await asyncio.sleep(raw.delay)
    if raw.end == "cut" and raw.body == b"" and raw.headers is None:
        return False
    body = json_bytes(raw.body) if isinstance(raw.body, dict) else raw.body
    body = body.encode() if isinstance(body, str) else body
    headers = {name.lower(): value for name, value in (raw.headers or {}).items()}
    headers.setdefault("content-type", _content_type(body, raw.status, request))
    if isinstance(body, bytes) and raw.end == "finish" and "transfer-encoding" not in headers:
        headers.setdefault("content-length", str(len(body)))
    chunked = "content-length" not in headers
    if chunked:
        headers["transfer-encoding"] = "chunked"
    head = [f"HTTP/1.1 {raw.status} {responses.get(raw.status, 'Unknown')}"]
    head += [f"{name}: {value}" for name, value in headers.items()]
    writer.write("\r\n".join([*head, "", ""]).encode())
    if request.method == "HEAD":
        return True
    async for data in _paced([body] if isinstance(body, bytes) else body, raw.pause):
        writer.write(b"%x\r\n%b\r\n" % (len(data), data) if chunked else data)
        await writer.drain()
    if raw.end == "stall":
        await asyncio.Event().wait()
    if raw.end == "cut":
        return False
    if chunked:
        writer.write(b"0\r\n\r\n")
    return "close" not in (headers.get("connection"), request.headers.get("connection"))


def _content_type(body: object, status: int, request: Received) -> str:
    if status >= 300 or (isinstance(body, bytes) and body.lstrip()[:1] in (b"{", b"[")):
        return "application/json"
    if request._address.on_aws:
        return "application/vnd.amazon.eventstream"
    return "text/event-stream"


async def _paced(
    chunks: Iterable[Chunk] | AsyncIterable[Chunk], pause: float
) -> AsyncIterator[bytes]:
    gap = 0.0
    async for chunk in chunks if isinstance(chunks, AsyncIterable) else _each(chunks):
        # Even with no pause this lets other connections, and `stop`, past an endless body.
        await asyncio.sleep(gap if isinstance(chunk, bytes | str) else 0)
        if isinstance(chunk, threading.Event):
            while not chunk.is_set():  # noqa: ASYNC110 (another thread sets it)
                await asyncio.sleep(0.002)
        elif not isinstance(chunk, bytes | str):
            await asyncio.sleep(chunk)
        elif chunk:
            gap = pause
            yield chunk.encode() if isinstance(chunk, str) else chunk


async def _each(chunks: Iterable[Chunk]) -> AsyncIterator[Chunk]:
    for chunk in chunks:
        yield chunk
