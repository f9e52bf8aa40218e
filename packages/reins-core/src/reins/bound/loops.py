"""Event loops: the one behind the sync facade, and a client for each loop that is used."""

import asyncio
import contextlib
import os
import sys
import threading
from collections.abc import AsyncGenerator, Awaitable, Callable
from importlib import import_module
from typing import Generic, TypeVar

_T = TypeVar("_T")

_lock = threading.Lock()
_background: asyncio.AbstractEventLoop | None = None


def run_sync(work: Awaitable[_T]) -> _T:
    """Wait for `work` on a background loop. That works whether or not this thread runs a loop."""
    if sys.platform == "emscripten":
        # There are no threads. This needs JavaScript Promise Integration, and says so without it.
        return import_module("pyodide.ffi").run_sync(asyncio.ensure_future(work))
    loop = _background_loop()
    if asyncio._get_running_loop() is loop:
        raise RuntimeError("a sync call cannot be made from async code that a sync call is running")

    async def awaited() -> _T:
        return await work

    future = asyncio.run_coroutine_threadsafe(awaited(), loop)
    try:
        return future.result()
    finally:
        future.cancel()  # Ctrl-C ends the wait, and must end the work too.


def _background_loop() -> asyncio.AbstractEventLoop:
    global _background
    with _lock:
        if _background is None:
            loop = asyncio.new_event_loop()
            threading.Thread(target=_serve, args=(loop,), name="reins", daemon=True).start()
            _background = loop
        return _background


def _serve(loop: asyncio.AbstractEventLoop) -> None:
    while True:
        # A task that raises one of these stops its loop, before whoever waits for it is told.
        with contextlib.suppress(KeyboardInterrupt, SystemExit):
            loop.run_forever()


def _forget_background() -> None:
    global _background, _lock
    _background, _lock = None, threading.Lock()


if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_forget_background)


class PerLoop(Generic[_T]):
    """One client for each event loop, since a connection belongs to the loop that opened it.

    Each is made on first use, and closed by `aclose` or when its loop shuts down.
    """

    def __init__(self, make: Callable[[], _T], close: Callable[[_T], Awaitable[object]]) -> None:
        self._make = make
        self._close = close
        self._held: dict[asyncio.AbstractEventLoop, tuple[_T, AsyncGenerator[_T]]] = {}

    async def get(self) -> _T:
        """The running loop's client."""
        loop = asyncio.get_running_loop()
        if loop not in self._held:
            for other in self._held.copy():
                if other.is_closed():
                    self._held.pop(other, None)
            holder = _holding(self._make(), self._close)
            self._held[loop] = await anext(holder), holder
        return self._held[loop][0]

    async def aclose(self) -> None:
        """Close every client."""
        held, self._held = self._held, {}
        for loop, (_, holder) in held.items():
            if loop is asyncio.get_running_loop():
                await holder.aclose()
            elif loop.is_running():
                closed = asyncio.run_coroutine_threadsafe(_closed(holder), loop)
                # Any other loop may be blocked on this very call.
                if loop is _background:
                    await asyncio.wrap_future(closed)


async def _holding(client: _T, close: Callable[[_T], Awaitable[object]]) -> AsyncGenerator[_T]:
    # A loop closes its async generators as it shuts down, which is the only notice that it gives.
    try:
        yield client
    finally:
        await close(client)


async def _closed(holder: AsyncGenerator[object]) -> None:
    await holder.aclose()
