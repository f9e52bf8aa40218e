"""Sessions in Postgres, for many workers on many machines."""

import asyncio
import os
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager, suppress
from typing import Any

from reins.store.channel import Channel
from reins.store.errors import StoreError
from reins.store.leases import lock_number, waits
from reins.store.sql import SqlStore, check_version, create_tables

# One statement, so it is atomic. The test refuses a gap, and the primary key a second writer.
_APPEND = """
INSERT INTO reins_events
SELECT %(session)s, %(last)s + place, event
FROM unnest(%(lines)b::bytea[]) WITH ORDINALITY AS batch (event, place)
WHERE %(last)s = (SELECT coalesce(max(seq), 0) FROM reins_events WHERE session_id = %(session)s)
"""
# The table's own id is mixed in, so that stores in two schemas do not share locks.
_LOCK = "%s::bigint # 'reins_events'::regclass::oid::bigint"
# With these, the server frees the leases of a machine that vanished in about half a minute.
_KEEPALIVE = (
    "SET tcp_keepalives_idle = 15; SET tcp_keepalives_interval = 5; SET tcp_keepalives_count = 3"
)
# And with these, a worker gives up as soon on a server that vanished.
_DEFAULTS = {
    "connect_timeout": 10,
    "keepalives_idle": 15,
    "keepalives_interval": 5,
    "keepalives_count": 3,
}


class PostgresStore(SqlStore):
    """A store in the database at `dsn`, a URL or libpq string. Needs `reins-core[postgres]`.

    It makes its tables on first use, and opens up to `connections` connections.
    """

    _placeholder = "%s"

    def __init__(self, dsn: str, *, connections: int = 4) -> None:
        try:
            import psycopg
        except ImportError:
            raise ImportError("PostgresStore needs the `postgres` extra of reins-core") from None
        if not (isinstance(connections, int) and connections > 0):
            raise ValueError(f"connections must be a positive integer, not {connections!r}")
        if not isinstance(dsn, str):
            raise TypeError(f"dsn must be a string, not {type(dsn).__name__}")
        try:
            options = {**_DEFAULTS, **psycopg.conninfo.conninfo_to_dict(dsn)}
        except psycopg.Error:
            # Its own message quotes the string, which may hold a password.
            raise ValueError("dsn is not a Postgres URL or connection string") from None
        # Otherwise a SQL_ASCII database, as initdb makes in the C locale, gives text as bytes.
        options["client_encoding"] = "UTF8"
        self._conflict = psycopg.errors.UniqueViolation
        super().__init__([_PostgresChannel(psycopg, options) for _ in range(connections)])

    async def write_lines(self, session: str, first_seq: int, lines: Sequence[bytes]) -> bool:
        values = {"session": session, "last": first_seq - 1, "lines": list(lines)}

        def write(db: Any) -> bool:
            try:
                return bool(db.execute(_APPEND, values).rowcount)
            except self._conflict:
                return False

        return await self._channel(session).run(write)

    @asynccontextmanager
    async def lease(self, session: str) -> AsyncIterator[None]:
        channel, number, wait = self._channel(session), lock_number(session), waits()

        async def call(function: str) -> Any:
            query = f"SELECT {function}({_LOCK})"
            return await channel.run(lambda db: db.execute(query, (number,)).fetchone()[0])

        # A connection can take its own advisory lock twice, so its users queue here first.
        async with super().lease(session):
            try:
                while not await call("pg_try_advisory_lock"):  # noqa: ASYNC110
                    await asyncio.sleep(next(wait))
                yield
            finally:
                with suppress(StoreError):  # A lost connection has given up its locks.
                    await call("pg_advisory_unlock")


class _PostgresChannel(Channel):
    def __init__(self, psycopg: Any, options: dict[str, Any]) -> None:
        super().__init__("Postgres", psycopg.Error)
        self._psycopg = psycopg
        self._options = options

    def connect(self) -> Any:
        db = self._psycopg.connect(**self._options, autocommit=True)
        try:
            db.execute(f"{_KEEPALIVE}; SET default_transaction_isolation = 'read committed'")
            with db.transaction():
                db.execute("SELECT pg_advisory_xact_lock(%s)", (lock_number(""),))
                if db.execute("SELECT to_regclass('reins_schema')").fetchone()[0] is None:
                    create_tables(db, "BYTEA")
            check_version(db, "the Postgres database")
        except BaseException:
            db.close()
            raise
        return db

    def is_alive(self) -> bool:
        # Asked before the work, since a write that fails may or may not have been committed.
        with suppress(self._failure):
            self.connection.execute("")
            return True
        return False

    def after_fork(self) -> None:
        # Closing the connection would end the parent's, and keeping it would prolong its leases.
        connection, self.connection = self.connection, None
        if connection is not None and not connection.closed:
            os.close(connection.fileno())
