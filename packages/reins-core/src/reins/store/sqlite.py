"""Sessions in one file, for the processes of one machine."""

import asyncio
import math
import os
import secrets
import sqlite3
import threading
import time
from collections.abc import Callable, Sequence
from contextlib import AbstractAsyncContextManager, suppress
from pathlib import Path
from typing import Any, TypeVar

from reins.store.channel import Channel
from reins.store.errors import StoreError
from reins.store.leases import (
    LONGEST_WAIT,
    deadline_after,
    held_in_file,
    held_in_process,
    lease_file,
    waits,
)
from reins.store.sql import SqlStore, check_version, checked_timeout, create_tables

_IN_MEMORY = ":memory:"
_LAST = """
SELECT seq, instr(event, ?) > 0 FROM reins_events WHERE session_id = ? ORDER BY seq DESC LIMIT 1
"""
# Each erasure leaves a row of version 0 until a rewrite has followed it, by whichever process.
_OWE_REWRITE = "INSERT INTO reins_schema VALUES (0)"
_REWRITES_OWED = "SELECT rowid FROM reins_schema WHERE version = 0"
_REWRITING = ""  # The lease that a rewrite holds. No session has this id.
_LONGEST_REWRITE_SECONDS = 3600
_T = TypeVar("_T")
_creating = threading.Lock()


class SqliteStore(SqlStore):
    """A store in the SQLite database at `path`, which is made on first use.

    With `:memory:`, the sessions last until the store is closed. `delete` rewrites all
    sessions, unless `vacuum` is off. Nothing else is waited for longer than `timeout` seconds.
    """

    _placeholder = "?"
    _insertion = "rowid"
    _by_code_point = "BINARY"

    def __init__(
        self, path: str | os.PathLike[str], *, timeout: float = 30, vacuum: bool = True
    ) -> None:
        if not os.fspath(path):
            raise ValueError("the path of a SqliteStore is empty")
        if "://" in os.fspath(path):  # It may hold a password, which no error must show.
            raise ValueError("a SqliteStore takes the path of a file, and not a URL")
        self._path = _IN_MEMORY if path == _IN_MEMORY else str(Path(path).expanduser().resolve())
        self._vacuum, self._timeout = vacuum and self._path != _IN_MEMORY, timeout
        count, timeout = 1 if self._path == _IN_MEMORY else 2, checked_timeout(timeout)
        channels = [_SqliteChannel(self._path, sqlite3.Error, timeout) for _ in range(count)]
        super().__init__(channels, writers=1, readers=1)

    async def write_lines(
        self, session: str, first_seq: int, lines: Sequence[bytes], follows: bytes = b""
    ) -> bool:
        is_stored = False

        def write(db: sqlite3.Connection) -> bool:
            nonlocal is_stored
            with db:
                db.execute("BEGIN IMMEDIATE")
                last = db.execute(_LAST, (follows, session)).fetchone() or (0, True)
                if last != (first_seq - 1, True):
                    # An earlier try may have been committed just after its caller gave up.
                    return is_stored
                db.executemany(
                    "INSERT INTO reins_events (rowid, session_id, seq, event) VALUES (?, ?, ?, ?)",
                    (
                        (_rowid(seq), session, seq, line)
                        for seq, line in enumerate(lines, first_seq)
                    ),
                )
            is_stored = True
            return True

        return await self._writer(session).run(write)

    async def delete_lines(self, session: str) -> bool:
        def delete(db: sqlite3.Connection) -> bool:
            with db:
                db.execute("BEGIN IMMEDIATE")
                query = "DELETE FROM reins_events WHERE session_id = ?"
                existed = db.execute(query, (session,)).rowcount > 0
                if existed and self._vacuum:
                    db.execute(_OWE_REWRITE)
                return existed

        writer = self._writer(session)
        if self._path == _IN_MEMORY:
            return await writer.run(delete)
        # Erasures go one at a time, so other writes get in between. Each then queues again, behind
        # all that came with it, so one rewrite serves them all.
        async with held_in_process(self._path, math.inf):
            existed = await writer.run(delete)
        async with (
            held_in_process(self._path, math.inf),
            held_in_file(Path(self._path), _REWRITING, math.inf),
        ):
            began = time.monotonic()
            # It may take longer than the timeout, which bounds only its wait for the database.
            if await asyncio.wrap_future(writer.submit(_rewrite_if_owed)):
                os.utime(lease_file(Path(self._path)))  # Tells those who timed out why.
            await self._empty_write_ahead_log(writer)
            if time.monotonic() - began > LONGEST_WAIT:
                await asyncio.sleep(2 * LONGEST_WAIT)  # Other processes' writes go before the next.
        return existed

    async def _empty_write_ahead_log(self, writer: Channel) -> None:
        deadline = deadline_after(self._timeout)
        for wait in waits():
            if await asyncio.wrap_future(writer.submit(_try_checkpoint)):
                return
            if time.monotonic() > deadline:
                problem = "the session is deleted, but a reader keeps its text in the WAL file"
                raise StoreError("unavailable", f"{self._path}: {problem}: delete it again")
            await asyncio.sleep(wait)

    def lease(self, session: str) -> AbstractAsyncContextManager[None]:
        if self._path == _IN_MEMORY:
            return super().lease(session)
        return held_in_file(Path(self._path), session, deadline_after(self.lease_timeout))

    def __repr__(self) -> str:
        return f"SqliteStore({self._path!r})"


class _SqliteChannel(Channel):
    async def run(self, work: Callable[[Any], _T]) -> _T:
        """A reply that was paid for must not be lost behind an erasure, however long that takes."""
        while True:
            began = time.time()
            try:
                return await super().run(work)
            except StoreError:
                if not await self._was_rewritten_since(began):
                    raise

    async def _was_rewritten_since(self, began: float) -> bool:
        if not (stamp := lease_file(path := Path(self._name))).exists():
            return False
        async with held_in_file(path, _REWRITING, deadline_after(_LONGEST_REWRITE_SECONDS)):
            return began < stamp.stat().st_mtime <= time.time()

    def connect(self, seconds: float) -> sqlite3.Connection:
        if self._name != _IN_MEMORY:
            # SQLite gives its other files the mode of this one. Closing a descriptor drops the
            # process's locks on the file, so no other thread may connect to it meanwhile.
            with _creating, suppress(OSError):
                os.close(os.open(self._name, os.O_CREAT | os.O_EXCL | os.O_WRONLY, 0o600))
        db = sqlite3.connect(
            self._name, timeout=seconds, isolation_level=None, check_same_thread=False
        )
        try:
            if not _has_tables(db):
                self.check_makes_tables()
                with db:
                    db.execute("BEGIN IMMEDIATE")
                    if not _has_tables(db):
                        create_tables(db, "BLOB")
            check_version(db, self._name)
            if not _has_other_tables(db):  # The mode is kept in the file, and is its owner's.
                _use_write_ahead_log(db, deadline_after(seconds))
            # A claim on a tool call must outlast a power cut, or the tool could run twice.
            db.execute("PRAGMA synchronous = FULL")
            db.execute("PRAGMA secure_delete = ON")
        except BaseException:
            db.close()
            raise
        return db

    def allow(self, seconds: float) -> None:
        self.connection.execute(f"PRAGMA busy_timeout = {int(seconds * 1000)}")

    def let_go(self) -> None:
        # A child would take the parent's locks for its own (sqlite.org/howtocorrupt.html).
        if self._name != _IN_MEMORY:
            self.disconnect()


def _rowid(seq: int) -> int | None:
    # SQLite would give a session's first row the id that it had before it was deleted.
    return -1 - secrets.randbits(62) if seq == 1 else None


def _has_tables(db: sqlite3.Connection) -> bool:
    return bool(db.execute("SELECT 1 FROM sqlite_master WHERE name = 'reins_schema'").fetchall())


def _has_other_tables(db: sqlite3.Connection) -> bool:
    query = (
        "SELECT 1 FROM sqlite_master WHERE tbl_name NOT IN ('reins_schema', 'reins_events')"
        " AND tbl_name NOT GLOB 'sqlite_stat*'"  # ANALYZE makes these.
    )
    return bool(db.execute(query).fetchall())


def _use_write_ahead_log(db: sqlite3.Connection, deadline: float) -> None:
    # The switch fails at once, whatever the timeout, while another process writes.
    for wait in waits():
        try:
            db.execute("PRAGMA journal_mode = WAL")
            return
        except sqlite3.OperationalError as error:
            if not error.sqlite_errorname.startswith("SQLITE_BUSY") or time.monotonic() > deadline:
                raise
        time.sleep(wait)


def _rewrite_if_owed(db: sqlite3.Connection) -> bool:
    """`secure_delete` wipes a row, but not the copies left when SQLite moved it between pages."""
    if not (owed := len(db.execute(_REWRITES_OWED).fetchall())):
        return False
    if _has_other_tables(db):
        _refill(db)  # A vacuum could renumber the rows of the application's tables.
    else:
        db.execute("VACUUM")
    db.execute(f"DELETE FROM reins_schema WHERE rowid IN ({_REWRITES_OWED} LIMIT ?)", (owed,))
    return True


def _refill(db: sqlite3.Connection) -> None:
    """Free every page of our table, which `secure_delete` wipes, and put the rows back."""
    with db:
        db.execute("BEGIN IMMEDIATE")
        # The application's triggers must not take this for a change.
        query = "SELECT name, sql FROM sqlite_master WHERE type = 'trigger' AND tbl_name LIKE ?"
        triggers = db.execute(query, ("reins_events",)).fetchall()
        for name, _ in triggers:
            db.execute('DROP TRIGGER "{}"'.format(name.replace('"', '""')))
        columns = "session_id, seq, event"
        db.execute(f"CREATE TEMP TABLE kept AS SELECT rowid AS id, {columns} FROM reins_events")
        db.execute("DELETE FROM reins_events")
        db.execute(f"INSERT INTO reins_events (rowid, {columns}) SELECT * FROM temp.kept")
        db.execute("DROP TABLE temp.kept")
        for _, definition in triggers:
            db.execute(definition)


def _try_checkpoint(db: sqlite3.Connection) -> bool:
    # A checkpoint that waited for a reader would keep every writer out meanwhile.
    (patience,) = db.execute("PRAGMA busy_timeout").fetchone()
    db.execute("PRAGMA busy_timeout = 0")
    try:
        return not db.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()[0]
    finally:
        db.execute(f"PRAGMA busy_timeout = {patience}")
