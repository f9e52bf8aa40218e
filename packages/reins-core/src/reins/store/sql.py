"""What the SQLite and Postgres stores share: two tables, and how they are read."""

from collections.abc import Sequence
from typing import Any, ClassVar

from reins.store.base import Store
from reins.store.channel import Channel
from reins.store.errors import StoreError

SCHEMA_VERSION = 1
"""A release that changes the tables raises this, and upgrades every earlier version on opening."""


class SqlStore(Store):
    _placeholder: ClassVar[str]

    def __init__(self, channels: Sequence[Channel]) -> None:
        self._channels = channels

    async def read_lines(self, session: str, from_seq: int, to_seq: int) -> Sequence[bytes]:
        query = "SELECT event FROM reins_events WHERE session_id = ? AND seq BETWEEN ? AND ?"
        return await self._column(f"{query} ORDER BY seq", session, from_seq, to_seq)

    async def last_seq(self, session: str) -> int:
        query = "SELECT max(seq) FROM reins_events WHERE session_id = ?"
        return (await self._column(query, session))[0] or 0

    async def sessions(self) -> list[str]:
        return sorted(await self._column("SELECT session_id FROM reins_events WHERE seq = 1"))

    def close(self) -> None:
        for channel in self._channels:
            channel.close()

    async def aclose(self) -> None:
        for channel in self._channels:
            await channel.aclose()

    def _channel(self, session: object) -> Channel:
        return self._channels[hash(session) % len(self._channels)]

    async def _column(self, query: str, *values: object) -> list[Any]:
        query = query.replace("?", self._placeholder)
        channel = self._channel(values[0] if values else "")
        return await channel.run(lambda db: [row[0] for row in db.execute(query, values)])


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
