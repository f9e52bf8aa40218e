"""The event loop behind the sync facade."""

import asyncio
import contextlib
import os
import sys
import threading
from collections.abc import Awaitable
from importlib import import_module
from typing import TypeVar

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


def is_background(loop: asyncio.AbstractEventLoop) -> bool:
    return loop is _background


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
