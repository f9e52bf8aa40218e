"""Sessions in one file, for the processes of one machine."""

import os
import sqlite3
import time
from collections.abc import Sequence
from contextlib import AbstractAsyncContextManager
from pathlib import Path

from reins.store.channel import Channel
from reins.store.leases import held_in_file, waits
from reins.store.sql import SqlStore, check_version, create_tables

_BUSY_SECONDS = 30
_IN_MEMORY = ":memory:"


class SqliteStore(SqlStore):
    """A store in the SQLite database at `path`, which is made on first use.

    With `:memory:`, the sessions last until the store is closed.
    """

    _placeholder = "?"

    def __init__(self, path: str | os.PathLike[str]) -> None:
        if not os.fspath(path):
            raise ValueError("the path of a SqliteStore is empty")
        self._path = _IN_MEMORY if path == _IN_MEMORY else str(Path(path).expanduser().resolve())
        super().__init__([_SqliteChannel(self._path, sqlite3.Error)])

    async def write_lines(self, session: str, first_seq: int, lines: Sequence[bytes]) -> bool:
        def write(db: sqlite3.Connection) -> bool:
            with db:
                db.execute("BEGIN IMMEDIATE")
                query = "SELECT coalesce(max(seq), 0) FROM reins_events WHERE session_id = ?"
                if db.execute(query, (session,)).fetchone()[0] != first_seq - 1:
                    return False
                rows = ((session, seq, line) for seq, line in enumerate(lines, first_seq))
                db.executemany("INSERT INTO reins_events VALUES (?, ?, ?)", rows)
                return True

        return await self._channel(session).run(write)

    def lease(self, session: str) -> AbstractAsyncContextManager[None]:
        if self._path == _IN_MEMORY:
            return super().lease(session)
        return held_in_file(Path(f"{self._path}-lease"), session)

    def __repr__(self) -> str:
        return f"SqliteStore({self._path!r})"


class _SqliteChannel(Channel):
    def connect(self) -> sqlite3.Connection:
        db = sqlite3.connect(
            self._name, timeout=_BUSY_SECONDS, isolation_level=None, check_same_thread=False
        )
        try:
            if not _has_tables(db):
                with db:
                    db.execute("BEGIN IMMEDIATE")
                    if not _has_tables(db):
                        create_tables(db, "BLOB")
            check_version(db, self._name)
            if not _has_other_tables(db):  # The mode is kept in the file, and is its owner's.
                _use_write_ahead_log(db)
            # A claim on a tool call must outlast a power cut, or the tool could run twice.
            db.execute("PRAGMA synchronous = FULL")
        except BaseException:
            db.close()
            raise
        return db

    def before_fork(self) -> None:
        # A child would take the parent's locks for its own (sqlite.org/howtocorrupt.html).
        if self._name != _IN_MEMORY:
            self.disconnect()


def _has_tables(db: sqlite3.Connection) -> bool:
    return bool(db.execute("SELECT 1 FROM sqlite_master WHERE name = 'reins_schema'").fetchall())


def _has_other_tables(db: sqlite3.Connection) -> bool:
    query = "SELECT 1 FROM sqlite_master WHERE tbl_name NOT IN ('reins_schema', 'reins_events')"
    return bool(db.execute(query).fetchall())


def _use_write_ahead_log(db: sqlite3.Connection) -> None:
    # The switch fails at once, whatever the timeout, while another process writes.
    deadline = time.monotonic() + _BUSY_SECONDS
    for wait in waits():
        try:
            db.execute("PRAGMA journal_mode = WAL")
            return
        except sqlite3.OperationalError as error:
            if not error.sqlite_errorname.startswith("SQLITE_BUSY") or time.monotonic() > deadline:
                raise
        time.sleep(wait)
