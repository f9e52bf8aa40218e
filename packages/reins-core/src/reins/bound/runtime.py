"""Event loops, threads, forks and greenlets: all that reins knows of their insides.

asyncio is imported where it is used, since it would be a tenth of start-up.
"""

import contextlib
import gc

# Fork hooks run in reverse order, so logging must add its hook before we add ours. Its hook takes
# a lock that the imports which ours waits for may need.
import logging  # noqa: F401
import os
import sys
import threading
import time
import weakref
from collections import deque
from collections.abc import AsyncGenerator, Awaitable, Callable, Coroutine, Iterator
from concurrent.futures import Executor, Future
from importlib import import_module
from types import FrameType
from typing import TYPE_CHECKING, Any, Generic, TypeVar

if TYPE_CHECKING:
    from asyncio import AbstractEventLoop, Task

_T = TypeVar("_T")

CLOSE_SECONDS = 5.0
_FORK_WAIT_SECONDS = 10.0
_TAKE_LOCKS = ("importlib", "_frozen_importlib", "ssl")
_CANCEL_WAIT_TURNS = 32
# Fewer events than this are lowered from their start in about a tenth of a second.
_LONG_LOG = 1000
_MANY_OBJECTS = 30_000
_MOST_AGEINGS = 16
_aged_after: deque[int] = deque(maxlen=_MOST_AGEINGS)


# Forks


class ForkAware:
    """Something that a fork would break. Its methods are called for as long as it lives."""

    def __init__(self) -> None:
        _fork_aware.add(self)

    def before_fork(self) -> None:
        pass

    def after_fork_in_parent(self) -> None:
        pass

    def after_fork_in_child(self) -> None:
        pass


_fork_aware: weakref.WeakSet[ForkAware] = weakref.WeakSet()
_forking = threading.local()


def _before_fork() -> None:
    # A first request imports libraries and loads certificates, and both take locks. A child that
    # is forked just then inherits a lock that nobody will release.
    deadline = time.monotonic() + _FORK_WAIT_SECONDS
    while _another_thread_holds_a_lock() and time.monotonic() < deadline:
        time.sleep(0.005)
    _forking.told = sorted(_fork_aware, key=id)  # Two forks at once take locks in one order.
    for each in _forking.told:
        each.before_fork()


def _after_fork_in_parent() -> None:
    for each in vars(_forking).pop("told", ()):
        each.after_fork_in_parent()


def _after_fork_in_child() -> None:
    for each in list(_fork_aware):
        each.after_fork_in_child()
    vars(_forking).pop("told", None)


if hasattr(os, "register_at_fork"):
    os.register_at_fork(
        before=_before_fork,
        after_in_parent=_after_fork_in_parent,
        after_in_child=_after_fork_in_child,
    )


def _another_thread_holds_a_lock() -> bool:
    frames = sys._current_frames()
    this = sys._getframe()
    return any(_holds_a_lock(frame) for frame in frames.values() if frame is not this)


def _holds_a_lock(frame: FrameType | None) -> bool:
    """Whether this stack is in an import or in `ssl`, and reins led it there."""
    takes_locks = False
    while frame:
        package = str(frame.f_globals.get("__name__")).partition(".")[0]
        if takes_locks and package.partition("_")[0] == "reins":
            return True
        takes_locks = takes_locks or package in _TAKE_LOCKS
        frame = frame.f_back
    return False


# The loop behind the sync calls: one for each process, on a thread of its own


def run_sync(work: Awaitable[_T]) -> _T:
    """Wait for `work` on a background loop. That works whether or not this thread runs a loop."""
    if refusal := why_no_waiting():
        if isinstance(work, Coroutine):
            work.close()
        raise RuntimeError(f"a sync call cannot be made {refusal}")
    import asyncio

    if sys.platform == "emscripten":
        # There are no threads. This needs JavaScript Promise Integration, and says so without it.
        return import_module("pyodide.ffi").run_sync(asyncio.ensure_future(work))
    background = _background()
    future = asyncio.run_coroutine_threadsafe(_awaited(work), background.loop)
    try:
        if not background.has_thread:
            background.run_here_until(future)
        return future.result()
    finally:
        future.cancel()  # Ctrl-C ends the wait, and must end the work too.


async def _awaited(work: Awaitable[_T]) -> _T:
    return await work


def why_no_waiting() -> str | None:
    """Why a wait for the background loop would never end, if that is so."""
    if sys.is_finalizing():
        return "once the interpreter has stopped its threads: use atexit, not __del__"
    import asyncio

    if _is_background(asyncio._get_running_loop()):
        return "from async code that a sync call is running"
    return None


class _Background(ForkAware):
    def __init__(self) -> None:
        import asyncio

        self.loop = loop = asyncio.new_event_loop()
        self.has_thread = True
        self._greenlet: Any = None
        run_in_executor, threads = loop.run_in_executor, ThreadForEachCall("reins-call", True)

        # asyncio looks host names up in a pool, which takes no work once the main thread returns.
        def without_a_pool(executor: Any, function: Any, *arguments: Any) -> Any:
            return run_in_executor(executor or threads, function, *arguments)

        loop.run_in_executor = without_a_pool  # type: ignore[method-assign, assignment]
        super().__init__()

    def start(self) -> None:
        try:
            threading.Thread(target=self._serve, name="reins", daemon=True).start()
        except RuntimeError:  # Python 3.12 starts no thread from an atexit handler.
            self._turn = threading.Lock()
            self.has_thread = False

    def run_here_until(self, future: Future[Any]) -> None:
        with self._turn:
            future.add_done_callback(lambda _: self.loop.call_soon_threadsafe(self.loop.stop))
            while not future.done():
                self.loop.run_forever()

    def after_fork_in_child(self) -> None:
        # It is kept, since freeing it would close connections that the parent still uses.
        _inherited.append(self)
        _current.clear()
        # Unlike a thread, a greenlet lives on in the child, where it would read the parent's reply.
        if self._greenlet:
            sys.modules["gevent"].kill(self._greenlet)

    def _serve(self) -> None:
        with _kept_to_this_greenlet(self.loop) as self._greenlet:
            while True:
                # A task that raises one of these stops the loop, before its caller is told.
                with contextlib.suppress(KeyboardInterrupt, SystemExit):
                    self.loop.run_forever()


_current: dict[str, _Background] = {}
_inherited: list[_Background] = []


def _background() -> _Background:
    # There is no lock, since one can be held at a fork, or be made before gevent patches locks.
    if not _current:
        new = _Background()
        if _current.setdefault("loop", new) is new:
            new.start()
        else:
            new.loop.close()
    return _current["loop"]


def _is_background(loop: "AbstractEventLoop | None") -> bool:
    return bool(_current) and _current["loop"].loop is loop


@contextlib.contextmanager
def _kept_to_this_greenlet(loop: "AbstractEventLoop") -> Iterator[Any]:
    """Under gevent, show `loop` as running only while the calling greenlet runs, and give that.

    asyncio notes the running loop for a whole thread of the system, which all greenlets share. Each
    would seem to be inside the loop, and a sync call, `asyncio.run` and Django's ORM would refuse.
    """
    import asyncio

    monkey = sys.modules.get("gevent.monkey")
    if not (monkey and monkey.is_module_patched("threading")):
        yield None
        return
    gevent, greenlet = sys.modules["gevent"], sys.modules["greenlet"]
    hub, own = gevent.get_hub(), greenlet.getcurrent()
    waiting, outer_loop = None, asyncio._get_running_loop()
    asyncio._set_running_loop(None)

    def on_switch(event: str, greenlets: tuple[Any, Any]) -> None:
        nonlocal waiting, outer_loop
        origin, target = greenlets
        if target is hub and (origin is own or asyncio._get_running_loop() is loop):
            waiting = origin
            asyncio._set_running_loop(outer_loop)
        elif target is waiting:
            waiting, outer_loop = None, asyncio._get_running_loop()
            asyncio._set_running_loop(loop)
        if earlier_trace:
            earlier_trace(event, greenlets)

    earlier_trace = greenlet.settrace(on_switch)
    try:
        yield own
    except greenlet.GreenletExit:
        # Never come back. Returning would raise in `threading`, which lost this thread at the fork.
        hub.switch()


async def off_loop(events: int, work: Callable[[], _T]) -> _T:
    """Do work that may read that many events, without holding up the loop's other tasks."""
    if events < _LONG_LOG or sys.platform == "emscripten":  # That has no threads.
        return work()
    import asyncio

    return await asyncio.to_thread(_without_collector, work)


def _without_collector(work: Callable[[], _T]) -> _T:
    # So many new objects would start several full collections, each of which stops every thread.
    if not gc.isenabled():
        return work()
    pause = _CollectorPause()
    gc.disable()
    try:
        return work()
    finally:
        if gc.get_count()[0] > _MANY_OBJECTS:
            _age_objects()
        pause.end()


def _age_objects() -> None:
    """Move every object to the oldest generation unread, which spares several long collections.

    That also puts off the next full one, so it is done only a few times between two of those.
    """
    full = gc.get_stats()[-1]["collections"]
    # Python freezes a few hundred objects itself. More are the program's, and must stay frozen.
    if _aged_after.count(full) < _MOST_AGEINGS and gc.get_freeze_count() < 1000:
        _aged_after.append(full)
        gc.freeze()
        gc.unfreeze()


class _CollectorPause(ForkAware):
    is_over = False

    def end(self) -> None:
        if not self.is_over:
            self.is_over = True
            gc.enable()

    after_fork_in_child = end  # The thread that would end it is not in the child.


class ThreadForEachCall(Executor):
    """Unlike a pool, it works after the main thread has returned, and where no thread can start."""

    def __init__(self, name: str, daemon: bool) -> None:
        self._name = name
        self._daemon = daemon

    def submit(self, function: Callable[..., _T], /, *args: Any, **keywords: Any) -> Future[_T]:
        outcome: Future[_T] = Future()

        def call() -> None:
            if outcome.set_running_or_notify_cancel():
                try:
                    outcome.set_result(function(*args, **keywords))
                except BaseException as error:
                    outcome.set_exception(error)

        try:
            threading.Thread(target=call, name=self._name, daemon=self._daemon).start()
        except RuntimeError:
            call()
        return outcome


# Connections and their loops


class PerLoop(Generic[_T]):
    """One client for each event loop, since a connection belongs to the loop that opened it.

    Each is made on first use, and closed by `aclose` or when its loop shuts down.
    """

    def __init__(self, make: Callable[[], _T], close: Callable[[_T], Awaitable[object]]) -> None:
        self._make = make
        self._close = close
        self._held: dict[AbstractEventLoop, tuple[_T, AsyncGenerator[_T]]] = {}

    async def get(self) -> _T:
        """The running loop's client."""
        import asyncio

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
        import asyncio

        held, self._held = self._held, {}
        for loop, (_, holder) in held.items():
            if loop is asyncio.get_running_loop():
                await holder.aclose()
            elif loop.is_running():
                closed = asyncio.run_coroutine_threadsafe(_awaited(holder.aclose()), loop)
                # Any other loop may be blocked on this very call.
                if _is_background(loop):
                    await asyncio.wait([asyncio.wrap_future(closed)], timeout=CLOSE_SECONDS)


async def _holding(client: _T, close: Callable[[_T], Awaitable[object]]) -> AsyncGenerator[_T]:
    import asyncio

    # A loop closes its async generators as it shuts down, which is the only notice that it gives.
    try:
        yield client
    finally:
        with contextlib.suppress(TimeoutError):
            async with asyncio.timeout(CLOSE_SECONDS):
                await close(client)


def may_use_httpx(lowering: object) -> bool:
    """A backend need not say that it uses httpx, so it is enough that httpx is loaded."""
    is_loaded = "httpcore" in sys.modules or "httpcore2" in sys.modules
    return is_loaded and not getattr(lowering, "safe_to_cancel", False)


def cancel_when_blocked(
    task: "Task[None]", cancel: Callable[[], None], turns_left: int = _CANCEL_WAIT_TURNS
) -> None:
    """Call `cancel` once `task` waits for the network.

    httpcore 1.0.9, under httpx, yields at each of its locks, and a task that is cancelled there
    keeps its place in the pool for good.
    """
    # Only this attribute, on which anyio relies too, tells a wait for the network from a yield.
    waiter = getattr(task, "_fut_waiter", None)
    if turns_left and not task.done() and (waiter is None or waiter.done()):
        task.get_loop().call_soon(cancel_when_blocked, task, cancel, turns_left - 1)
    else:
        cancel()
