"""What the SQLite and Postgres stores share: two tables, and how they are read."""

from collections.abc import Sequence
from typing import Any, ClassVar

from reins.store.base import Store
from reins.store.channel import Channel
from reins.store.errors import StoreError

SCHEMA_VERSION = 1
"""A release that changes the tables raises this, and upgrades every earlier version on opening."""


class SqlStore(Store):
    """Reads go through channels of their own, so that none waits behind a blocked write."""

    _placeholder: ClassVar[str]
    _insertion: ClassVar[str]
    """A hidden column whose value, in a session's first row, differs each time it is written."""
    _by_code_point: ClassVar[str]
    """The collation that sorts as Python does."""

    def __init__(self, channels: Sequence[Channel], writers: int, readers: int) -> None:
        self._channels = channels
        self._writers = channels[:writers]
        self._readers = channels[writers : writers + readers] or self._writers

    async def read_lines(self, session: str, from_seq: int, to_seq: int) -> Sequence[bytes]:
        query = "SELECT event FROM reins_events WHERE session_id = ? AND seq BETWEEN ? AND ?"
        return await self._column(f"{query} ORDER BY seq", session, from_seq, to_seq)

    async def last_seq(self, session: str) -> int:
        query = "SELECT max(seq) FROM reins_events WHERE session_id = ?"
        return (await self._column(query, session))[0] or 0

    async def sessions(self) -> list[str]:
        return sorted(await self._column("SELECT session_id FROM reins_events WHERE seq = 1"))

    async def session_ids(self, prefix: str, after: str, limit: int) -> Sequence[str]:
        id = f"session_id COLLATE {self._by_code_point}"
        query = (
            f"SELECT session_id FROM reins_events WHERE seq = 1 AND {id} >= ? AND session_id <> ?"
            f" ORDER BY {id} LIMIT ?"
        )
        ids = await self._column(query, max(prefix, after), after, limit)
        return [id for id in ids if id.startswith(prefix)]

    async def generation(self, session: str) -> object:
        return next(iter(await self._column(self._generation_query(), session)), None)

    async def _since(self, session: str, seq: int) -> tuple[object, Sequence[bytes]]:
        query = (
            f"SELECT ({self._generation_query()}), event FROM reins_events"
            " WHERE session_id = ? AND seq >= ? ORDER BY seq"
        )
        rows = await self._rows(query, session, session, seq)
        return rows[0][0] if rows else None, [line for _, line in rows]

    def close(self) -> None:
        for channel in self._channels:
            channel.close()

    async def aclose(self) -> None:
        for channel in self._channels:
            await channel.aclose()

    def _writer(self, session: str) -> Channel:
        return self._writers[hash(session) % len(self._writers)]

    def _generation_query(self) -> str:
        return f"SELECT {self._insertion} FROM reins_events WHERE session_id = ? AND seq = 1"

    async def _column(self, query: str, *values: object) -> list[Any]:
        return [row[0] for row in await self._rows(query, *values)]

    async def _rows(self, query: str, *values: object) -> list[Any]:
        query = query.replace("?", self._placeholder)
        channel = self._readers[hash(values[:1]) % len(self._readers)]
        return await channel.run(lambda db: list(db.execute(query, values)))


def checked_timeout(timeout: float) -> float:
    if not (isinstance(timeout, int | float) and 0 < timeout <= 86_400):
        raise ValueError(f"timeout must be a number of seconds, up to a day, not {timeout!r}")
    return timeout


def create_tables(db: Any, bytes_type: str) -> None:
    """Make the tables of the present version, inside the caller's transaction."""
    db.execute("CREATE TABLE reins_schema (version INTEGER NOT NULL)")
    db.execute(f"INSERT INTO reins_schema VALUES ({SCHEMA_VERSION})")
    # Bytes, because a JSON column may reorder keys, and refuses NULs and lone surrogates.
    db.execute(
        "CREATE TABLE reins_events (session_id TEXT NOT NULL, seq BIGINT NOT NULL,"
        f" event {bytes_type} NOT NULL, PRIMARY KEY (session_id, seq))"
    )
    db.execute("CREATE INDEX reins_sessions ON reins_events (session_id) WHERE seq = 1")


def check_version(db: Any, name: str) -> None:
    (version,) = db.execute("SELECT max(version) FROM reins_schema").fetchone()
    if not (isinstance(version, int) and version > 0):
        raise StoreError("unavailable", f"{name}: the table reins_schema holds no version")
    if version > SCHEMA_VERSION:
        raise StoreError(
            "future_version",
            f"{name} has schema version {version}, and this release reads up to "
            f"{SCHEMA_VERSION}: upgrade reins-core",
        )
