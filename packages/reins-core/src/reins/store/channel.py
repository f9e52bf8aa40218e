"""A blocking database connection on a thread of its own, which any event loop can use."""

import _thread
import asyncio
import atexit
import math
import threading
import time
import weakref
from abc import ABC, abstractmethod
from collections import deque
from collections.abc import Callable
from concurrent.futures import Future
from functools import partial
from typing import Any, TypeVar

from reins.bound.runtime import ForkAware
from reins.store.errors import StoreError
from reins.store.leases import waits

_T = TypeVar("_T")

# A thread ends when it has been idle for this long, so that a store needs no closing.
_IDLE_SECONDS = 2.0
# The database gives up at the deadline. This much later, its caller stops waiting for it to.
_GRACE_SECONDS = 1.0
# Telling the database its limit costs a statement, so one that is this close is left as it is.
_CLOSE_ENOUGH_SECONDS = 0.05


class Channel(ForkAware, ABC):
    """Does its work in the order given, and connects on first use.

    Each piece of work has `timeout` seconds, counted from when it was asked for.
    """

    def __init__(self, name: str, failure: type[Exception], timeout: float) -> None:
        self.connection: Any = None
        self.makes_tables = True
        self._name = name
        self._failure = failure
        self._timeout = timeout
        self._allowed = math.inf
        self.expires = math.inf
        """When the connection is to be replaced by a new one."""
        self._start()
        _channels.add(self)
        super().__init__()

    @abstractmethod
    def connect(self, seconds: float) -> Any:
        """A new connection to a database whose tables are ready."""

    @abstractmethod
    def allow(self, seconds: float) -> None:
        """Have the database give up on the next piece of work after this long."""

    def check_makes_tables(self) -> None:
        if not self.makes_tables:
            raise StoreError("not_found", f"{self._name}: this database holds no sessions of reins")

    def is_away(self, error: Exception) -> bool:
        """Whether the failure just seen is of a server that was there, and may come back."""
        return False

    def describe(self, error: Exception) -> str:
        return f"{self._name}: {error}"

    def let_go(self) -> None:
        """Give up what must not be held across a fork or at exit. No work is under way."""

    def before_fork(self) -> None:
        self._busy.acquire()
        self.let_go()

    def after_fork_in_parent(self) -> None:
        self._busy.release()

    def after_fork_in_child(self) -> None:
        self._start()

    async def run(self, work: Callable[[Any], _T]) -> _T:
        """`work(connection)`. A cancelled caller is let go at once, and the work is still done.

        It is tried again if the connection is lost, so it must be safe to repeat.
        """
        return await self._awaited(self.submit(work))

    def submit(self, work: Callable[[Any], _T]) -> Future[_T]:
        return self._queued(partial(self._run, work, time.monotonic() + self._timeout))

    async def aclose(self) -> None:
        await self._awaited(self._queued(self.close))

    def close(self) -> None:
        # A connection cannot be closed under a thread that is stuck in it.
        if self._busy.acquire(timeout=self._timeout + _GRACE_SECONDS):
            try:
                self.disconnect()
            finally:
                self._busy.release()

    def disconnect(self) -> None:
        connection, self.connection = self.connection, None
        if connection is not None:
            connection.close()

    def _start(self) -> None:
        self._busy = threading.RLock()
        self._jobs: deque[tuple[Callable[[], Any], Future[Any]]] = deque()
        self._has_jobs = threading.Condition(threading.Lock())
        self._has_thread = False

    def _queued(self, job: Callable[[], _T]) -> Future[_T]:
        # Not an executor, which takes no work once the main thread has returned.
        outcome: Future[_T] = Future()
        outcome.set_running_or_notify_cancel()  # So a caller's cancellation does not reach it.
        with self._has_jobs:
            self._jobs.append((job, outcome))
            self._has_jobs.notify()
            needs_thread, self._has_thread = not self._has_thread, True
        if needs_thread:
            try:
                # Under gevent it lives on in the child of a fork, where a `Thread` cannot end.
                _thread.start_new_thread(self._serve, ())
            except RuntimeError:  # Pyodide has no threads, nor has an interpreter that is exiting.
                self._serve(0)
        return outcome

    def _serve(self, patience: float = _IDLE_SECONDS) -> None:
        has_jobs = self._has_jobs
        while True:
            with has_jobs:
                if patience and not self._jobs:
                    has_jobs.wait(patience)
                if has_jobs is not self._has_jobs:  # This is the child of a fork, under gevent.
                    return
                if not self._jobs:
                    self._has_thread = False
                    return
                job, outcome = self._jobs.popleft()
            try:
                outcome.set_result(job())
            except BaseException as error:
                outcome.set_exception(error)
            del job, outcome  # They hold the events, which may be about to be erased.

    async def _awaited(self, outcome: Future[_T]) -> _T:
        try:
            async with asyncio.timeout(self._timeout + _GRACE_SECONDS):
                return await asyncio.wrap_future(outcome)
        except TimeoutError:
            raise self._too_slow() from None

    def _run(self, work: Callable[[Any], _T], deadline: float) -> _T:
        for wait in waits():
            with self._busy:
                if (seconds := deadline - time.monotonic()) <= 0:
                    break
                try:
                    if time.monotonic() > self.expires:
                        self.disconnect()
                    if self.connection is None:
                        self.expires = math.inf
                        self.connection, self._allowed = self.connect(seconds), math.inf
                        seconds = max(deadline - time.monotonic(), 0.001)
                    if abs(seconds - self._allowed) > _CLOSE_ENOUGH_SECONDS:
                        self.allow(seconds)
                        self._allowed = seconds
                    return work(self.connection)
                except self._failure as error:
                    if not self.is_away(error) or time.monotonic() + wait > deadline:
                        # A driver's own exception can hold the connection, with its password.
                        raise StoreError("unavailable", self.describe(error)) from None
                    self.disconnect()
            time.sleep(wait)
        raise self._too_slow()

    def _too_slow(self) -> StoreError:
        return StoreError("unavailable", f"{self._name}: no answer in {self._timeout:g} seconds")

    def __del__(self) -> None:
        self.disconnect()


_channels: weakref.WeakSet[Channel] = weakref.WeakSet()


@atexit.register
def _finish_work() -> None:
    """Give writes whose callers were cancelled a moment to land, and close what is then idle."""
    deadline = time.monotonic() + _GRACE_SECONDS
    for channel in list(_channels):
        while channel._jobs and time.monotonic() < deadline:
            time.sleep(0.01)
        if channel._busy.acquire(timeout=max(deadline - time.monotonic(), 0)):
            channel.let_go()
            channel._busy.release()
