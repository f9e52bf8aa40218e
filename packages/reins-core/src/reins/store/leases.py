"""Locks that end with their holder, so that a dead worker is told from a slow one at once."""

import asyncio
import hashlib
import math
import os
import sys
import threading
import time
from collections import Counter, deque
from collections.abc import AsyncIterator, Awaitable, Callable, Hashable, Iterator
from concurrent.futures import Future
from contextlib import asynccontextmanager, contextmanager
from pathlib import Path

from reins.bound.runtime import ForkAware
from reins.store.errors import StoreError

LONGEST_WAIT = 0.1
"""Between two tries at a lock, ours or SQLite's, in seconds."""


class _Locks(ForkAware):
    """What this process holds and waits for."""

    def __init__(self) -> None:
        self.guard = threading.RLock()
        self.queues: dict[Hashable, deque[Future[None]]] = {}
        # Closing any descriptor of a file drops all the process's POSIX locks on it, so they share.
        self.descriptors: dict[Path, int] = {}
        self.users: Counter[Path] = Counter()
        super().__init__()

    def after_fork_in_child(self) -> None:
        self.guard = threading.RLock()
        self.queues.clear()


_locks = _Locks()


def waits() -> Iterator[float]:
    """Seconds to sleep between tries at a lock."""
    wait = 0.002
    while True:
        yield wait
        wait = min(wait * 2, LONGEST_WAIT)


def deadline_after(seconds: float | None) -> float:
    return math.inf if seconds is None else time.monotonic() + seconds


async def take(try_lock: Callable[[], Awaitable[bool]], deadline: float) -> None:
    """Try a lock that another process may hold, until it is ours."""
    for wait in waits():
        if await try_lock():
            return
        if time.monotonic() > deadline:
            raise _busy()
        await asyncio.sleep(wait)


def _busy() -> StoreError:
    return StoreError("busy", "another worker still holds the session after `lease_timeout`")


def lock_number(session: str) -> int:
    """The session's file offset or advisory lock. Every release must work it out alike."""
    return int.from_bytes(hashlib.sha256(session.encode()).digest()[:8]) >> 2


@asynccontextmanager
async def held_in_process(key: Hashable, deadline: float) -> AsyncIterator[None]:
    """Keep out this process's other tasks, whatever their loop. They get it in order of asking."""
    mine: Future[None] = Future()
    mine.set_running_or_notify_cancel()  # So that only the holder before it can end it.
    with _locks.guard:
        queue = _locks.queues.setdefault(key, deque())
        queue.append(mine)
        must_wait = queue[0] is not mine
    try:
        if must_wait:
            seconds = None if deadline == math.inf else deadline - time.monotonic()
            try:
                async with asyncio.timeout(seconds):
                    await asyncio.wrap_future(mine)
            except TimeoutError:
                raise _busy() from None
        yield
    finally:
        with _locks.guard:
            was_holder = queue[0] is mine
            queue.remove(mine)
            following = queue[0] if was_holder and queue else None
            if not queue and _locks.queues.get(key) is queue:
                del _locks.queues[key]
        if following:
            following.set_result(None)


@asynccontextmanager
async def held_in_file(database: Path, session: str, deadline: float) -> AsyncIterator[None]:
    """Keep out every process, with a lock on one byte of an empty file beside `database`."""
    path, offset = lease_file(database), lock_number(session)

    async def try_lock() -> bool:
        return _set_lock(descriptor, offset, held=True)

    async with held_in_process((path, session), deadline):
        with _opened(path, database) as descriptor:
            await take(try_lock, deadline)
            try:
                yield
            finally:
                _set_lock(descriptor, offset, held=False)


def lease_file(database: Path) -> Path:
    return Path(f"{database}-lease")


@contextmanager
def _opened(path: Path, like: Path) -> Iterator[int]:
    with _locks.guard:
        if path not in _locks.descriptors:
            try:
                mode = like.stat().st_mode & 0o666 if like.exists() else 0o600
                _locks.descriptors[path] = os.open(path, os.O_RDWR | os.O_CREAT, mode)
            except OSError as error:
                raise StoreError("unavailable", str(error)) from None
        _locks.users[path] += 1
    try:
        yield _locks.descriptors[path]
    finally:
        with _locks.guard:
            _locks.users[path] -= 1
            if not _locks.users[path]:
                del _locks.users[path]
                os.close(_locks.descriptors.pop(path))


def _set_lock(descriptor: int, offset: int, *, held: bool) -> bool:
    try:
        if sys.platform == "win32":
            import msvcrt

            with _locks.guard:
                os.lseek(descriptor, offset, os.SEEK_SET)
                msvcrt.locking(descriptor, msvcrt.LK_NBLCK if held else msvcrt.LK_UNLCK, 1)
        else:
            import fcntl

            operation = fcntl.LOCK_EX | fcntl.LOCK_NB if held else fcntl.LOCK_UN
            fcntl.lockf(descriptor, operation, 1, offset)
    except (BlockingIOError, PermissionError):
        return False
    return True
