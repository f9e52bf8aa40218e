"""A blocking database connection on a thread of its own, which any event loop can use."""

import asyncio
import os
import sys
import threading
import weakref
from abc import ABC, abstractmethod
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import Any, TypeVar

from reins.store.errors import StoreError

_T = TypeVar("_T")


class Channel(ABC):
    """Does its work in the order given, and connects on first use."""

    def __init__(self, name: str, failure: type[Exception]) -> None:
        self.connection: Any = None
        self._name = name
        self._failure = failure
        self._start()
        _channels.add(self)

    @abstractmethod
    def connect(self) -> Any:
        """A new connection to a database whose tables are ready."""

    def is_alive(self) -> bool:
        return True

    def before_fork(self) -> None:  # noqa: B027
        """Do what a fork needs in the parent, while no work is under way."""

    def after_fork(self) -> None:  # noqa: B027
        """Do what a fork needs in the child."""

    async def run(self, work: Callable[[Any], _T]) -> _T:
        """`work(connection)`. It is done even if the caller is cancelled."""
        return await self._in_turn(partial(self._run, work))

    async def aclose(self) -> None:
        await self._in_turn(self.close)

    def close(self) -> None:
        with self._busy:
            self.disconnect()

    def disconnect(self) -> None:
        connection, self.connection = self.connection, None
        if connection is not None:
            connection.close()

    def _start(self) -> None:
        self._busy = threading.RLock()
        self._thread = ThreadPoolExecutor(1, thread_name_prefix="reins-store")

    async def _in_turn(self, job: Callable[[], _T]) -> _T:
        if sys.platform == "emscripten":  # It has no threads.
            return job()
        return await asyncio.shield(asyncio.wrap_future(self._thread.submit(job)))

    def _run(self, work: Callable[[Any], _T]) -> _T:
        with self._busy:
            try:
                if self.connection is None or not self.is_alive():
                    self.disconnect()
                    self.connection = self.connect()
                return work(self.connection)
            except self._failure as error:
                # A driver's own exception can hold the connection, with its password.
                raise StoreError("unavailable", f"{self._name}: {error}") from None

    def __del__(self) -> None:
        self.disconnect()


_channels: weakref.WeakSet[Channel] = weakref.WeakSet()
_forking = threading.local()


def _before_fork() -> None:
    _forking.channels = sorted(_channels, key=id)
    for channel in _forking.channels:
        channel._busy.acquire()
        channel.before_fork()


def _after_fork_in_parent() -> None:
    for channel in vars(_forking).pop("channels"):
        channel._busy.release()


def _after_fork_in_child() -> None:
    for channel in vars(_forking).pop("channels"):
        channel.after_fork()
        channel._start()


if hasattr(os, "register_at_fork"):
    os.register_at_fork(
        before=_before_fork,
        after_in_parent=_after_fork_in_parent,
        after_in_child=_after_fork_in_child,
    )
