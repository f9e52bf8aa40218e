"""Sessions in Postgres, for many workers on many machines."""

import os
import re
import time
import weakref
from collections.abc import AsyncIterator, Iterator, Sequence
from contextlib import asynccontextmanager, contextmanager, suppress
from typing import Any

from reins.backend.secrets import Secrets, secrets_in
from reins.store.channel import Channel
from reins.store.errors import StoreError
from reins.store.leases import deadline_after, held_in_process, lock_number, take
from reins.store.sql import SqlStore, check_version, checked_timeout, create_tables

# One statement, so it is atomic. The tests refuse a gap and another log of the same length.
_APPEND = """
INSERT INTO reins_events
SELECT %(session)s, %(last)s + place, event
FROM unnest(%(lines)b::bytea[]) WITH ORDINALITY AS batch (event, place)
WHERE %(last)s = (SELECT coalesce(max(seq), 0) FROM reins_events WHERE session_id = %(session)s)
AND NOT EXISTS (
    SELECT FROM reins_events
    WHERE session_id = %(session)s AND seq = %(last)s AND position(%(follows)b IN event) = 0
)
"""
_WAS_WRITTEN = """
SELECT FROM reins_events
WHERE session_id = %(session)s AND seq = %(last)s + 1 AND event = (%(lines)b::bytea[])[1]
"""
_DELETE = "DELETE FROM reins_events WHERE session_id = %s"
_TRY_LOCK = "pg_try_advisory_lock"
# The table's own id is mixed in, so that stores in two schemas do not share locks.
_LOCK = "%s::bigint # 'reins_events'::regclass::oid::bigint"
# With these, the server frees the leases of a machine that vanished in about half a minute.
_KEEPALIVE = (
    "SET tcp_keepalives_idle = 15; SET tcp_keepalives_interval = 5; SET tcp_keepalives_count = 3"
)
# A lease's connection is idle while a tool runs. The setting came in Postgres 14.
_STAY_WHILE_IDLE = (
    "SELECT set_config(name, '0', false) FROM pg_settings WHERE name = 'idle_session_timeout'"
)
# A standby can serve reads, but is left this soon in case the address leads to a primary again.
_STANDBY_SECONDS = 1.0
# The first index of sessions has the database's collation, which cannot serve a range of ours.
_INDEX = "reins_sessions_by_code_point"
_INDEXED = 'reins_events (session_id COLLATE "C") WHERE seq = 1'
# And with these, a worker gives up as soon on a server that vanished.
_DEFAULTS = {
    "connect_timeout": 10,
    "tcp_user_timeout": 30_000,
    "keepalives_idle": 15,
    "keepalives_interval": 5,
    "keepalives_count": 3,
}


class PostgresStore(SqlStore):
    """A store in the database at `dsn`, a URL or libpq string. Needs `reins-core[postgres]`.

    It makes its tables on first use, and opens up to `connections` connections. No operation
    waits for more than `timeout` seconds, within which it rides out a restart of the server.
    """

    _placeholder = "%s"
    _insertion = "xmin::text"
    _by_code_point = '"C"'

    def __init__(self, dsn: str, *, connections: int = 4, timeout: float = 30) -> None:
        try:
            import psycopg
        except ImportError:
            raise ImportError("PostgresStore needs the `postgres` extra of reins-core") from None
        if not (isinstance(connections, int) and connections > 0):
            raise ValueError(f"connections must be a positive integer, not {connections!r}")
        if not isinstance(dsn, str):
            raise TypeError(f"dsn must be a string, not {type(dsn).__name__}")
        self._conflict = psycopg.errors.UniqueViolation
        self._has_tried_index = False
        server, timeout = _Server(psycopg, dsn), checked_timeout(timeout)
        channels = [_PostgresChannel(server, timeout) for _ in range(connections)]
        server.channels = [weakref.ref(channel) for channel in channels]
        self._leases = channels[-1]
        writers = max(connections // 2, 1)
        super().__init__(channels, writers, readers=max(connections - writers - 1, 1))

    async def write_lines(
        self, session: str, first_seq: int, lines: Sequence[bytes], follows: bytes = b""
    ) -> bool:
        values = {
            "session": session,
            "last": first_seq - 1,
            "follows": follows,
            "lines": list(lines),
        }
        tries = 0

        def write(db: Any) -> bool:
            nonlocal tries
            tries += 1
            with suppress(self._conflict), _alone(db, session):
                if db.execute(_APPEND, values).rowcount:
                    return True
            # The connection may have been lost just after an earlier try was committed.
            return tries > 1 and bool(db.execute(_WAS_WRITTEN, values).rowcount)

        return await self._writer(session).run(write)

    async def delete_lines(self, session: str) -> bool:
        def delete(db: Any) -> bool:
            with _alone(db, session):
                return bool(db.execute(_DELETE, (session,)).rowcount)

        return await self._writer(session).run(delete)

    async def session_ids(self, prefix: str, after: str, limit: int) -> Sequence[str]:
        if not self._has_tried_index and self._readers[0].makes_tables:
            self._has_tried_index = True
            # Listing works without it, as it must for a role that does not own the table.
            with suppress(StoreError):
                await self._readers[0].run(_add_index)
        return await super().session_ids(prefix, after, limit)

    @asynccontextmanager
    async def lease(self, session: str) -> AsyncIterator[None]:
        channel, number = self._leases, lock_number(session)
        deadline = deadline_after(self.lease_timeout)
        # A connection can take its own advisory lock twice, so its users queue here first.
        async with held_in_process((id(self), session), deadline):
            channel.wanted.add(number)
            try:
                await take(lambda: channel.run(lambda db: channel.lock(db, number)), deadline)
                yield
            finally:
                channel.release(number)


class _Server:
    """What the channels of one store share."""

    def __init__(self, psycopg: Any, dsn: str) -> None:
        self.psycopg = psycopg
        try:
            given = psycopg.conninfo.conninfo_to_dict(dsn)
        except psycopg.Error:
            # Its own message quotes the string, which may hold a password.
            raise ValueError("dsn is not a Postgres URL or connection string") from None
        if "://" in dsn and _was_split_in_its_password(dsn, given):
            raise ValueError(
                "in a Postgres URL, write a name's or password's @ as %40 and / as %2F"
            )
        # Otherwise a SQL_ASCII database, as initdb makes in the C locale, gives text as bytes.
        self.options = {**_DEFAULTS, **given, "client_encoding": "UTF8"}
        self.secrets = Secrets(secrets_in(given.items()))
        self.channels: list[weakref.ref[_PostgresChannel]] = []
        """The last holds the leases. Given enough channels, no lock on the table can block it."""
        self.was_reached = self.was_writable = False

    def connect(self) -> Any:
        """A connection, to a server that takes writes if the address leads to one."""
        db = self.psycopg.connect(**self.options, autocommit=True)
        if _is_read_only(db) and "target_session_attrs" not in self.options:
            with suppress(self.psycopg.OperationalError):
                wanted = {**self.options, "target_session_attrs": "read-write"}
                db, standby = self.psycopg.connect(**wanted, autocommit=True), db
                standby.close()
        return db


class _PostgresChannel(Channel):
    def __init__(self, server: _Server, timeout: float) -> None:
        self._server = server
        self.wanted: set[int] = set()
        """The leases that callers hold or wait for."""
        self._held: set[int] = set()
        super().__init__("Postgres", server.psycopg.Error, timeout)

    def connect(self, seconds: float) -> Any:
        server = self._server
        db, leases = server.connect(), server.channels[-1]()
        try:
            db.execute(f"{_KEEPALIVE}; SET default_transaction_isolation = 'read committed'")
            _allow(db, seconds)
            if leases is self:
                db.execute(_STAY_WHILE_IDLE)
            if _is_read_only(db):
                self.expires = time.monotonic() + _STANDBY_SECONDS
            else:
                server.was_writable = True
            with db.transaction():
                db.execute("SELECT pg_advisory_xact_lock(%s)", (lock_number(""),))
                if db.execute("SELECT to_regclass('reins_schema')").fetchone()[0] is None:
                    self.check_makes_tables()
                    create_tables(db, "BYTEA")
                    db.execute(f"CREATE INDEX {_INDEX} ON {_INDEXED}")
            check_version(db, "the Postgres database")
            # A restart of the server frees every lease. Runs that are under way take theirs back.
            self._held = {
                number for number in self._held & self.wanted if _call(db, _TRY_LOCK, number)
            }
        except BaseException:
            db.close()
            raise
        server.was_reached = True
        if leases and leases is not self and leases._held:
            leases.submit(lambda db: None)
        return db

    def allow(self, seconds: float) -> None:
        _allow(self.connection, seconds)

    def is_away(self, error: Exception) -> bool:
        server = self._server
        if isinstance(error, server.psycopg.errors.ReadOnlySqlTransaction):
            # After a failover, the leases and the reads must follow the writes to the new primary.
            for channel in filter(None, (each() for each in server.channels)):
                channel.expires = 0
            return server.was_writable
        if self.connection is not None:
            return bool(self.connection.closed)
        # A server that was never reached is more likely a wrong address, which is told at once.
        return server.was_reached

    def describe(self, error: Exception) -> str:
        return self._server.secrets.hidden_in(super().describe(error))

    def lock(self, db: Any, number: int) -> bool:
        if number in self.wanted and number not in self._held and _call(db, _TRY_LOCK, number):
            self._held.add(number)
        return number in self._held

    def release(self, number: int) -> None:
        """Give a lease up without waiting, so that a blocked server cannot hold a caller."""
        self.wanted.discard(number)
        self._queued(lambda: self._unlock(number))

    def _unlock(self, number: int) -> None:
        with self._busy:
            if number in self._held and self.connection is not None:
                try:
                    _call(self.connection, "pg_advisory_unlock", number)
                except self._failure:
                    self.disconnect()  # That frees it too.
            self._held.discard(number)

    def after_fork_in_child(self) -> None:
        # Closing the connection would end the parent's, and keeping it would prolong its leases.
        connection, self.connection, self._held = self.connection, None, set()
        if connection is not None and not connection.closed:
            os.close(connection.fileno())
        super().after_fork_in_child()


@contextmanager
def _alone(db: Any, session: str) -> Iterator[None]:
    """A transaction that excludes the session's others, so that no batch outlives a delete."""
    with db.transaction():
        _call(db, "pg_advisory_xact_lock", -1 - lock_number(session))  # Leases are from 0 up.
        yield


def _add_index(db: Any) -> None:
    """Add the index for listing, while others go on writing. Earlier releases ignore it."""
    query = "SELECT indisvalid FROM pg_index WHERE indexrelid = to_regclass(%s)"
    if db.execute(query, (_INDEX,)).fetchone() == (True,):
        return
    db.execute("SET lock_timeout = '1s'")
    try:
        db.execute(f"DROP INDEX CONCURRENTLY IF EXISTS {_INDEX}")  # What a try that failed left.
        db.execute(f"CREATE INDEX CONCURRENTLY {_INDEX} ON {_INDEXED}")
    finally:
        db.execute("RESET lock_timeout")


def _is_read_only(db: Any) -> bool:
    return bool(db.execute("SHOW transaction_read_only").fetchone()[0] == "on")


def _was_split_in_its_password(url: str, parts: dict[str, str]) -> bool:
    """libpq ends a password at its first @ or /, and errors would show the rest as a host."""
    is_port = re.fullmatch(r"[\d,]*", parts.get("port", ""))
    has_late_at = re.match(r"[^/]*//[^/?]*/[^?]*@", url) or "@" in parts.get("host", "")[1:]
    return bool(not is_port or has_late_at or "password=" in parts.get("user", ""))


def _allow(db: Any, seconds: float) -> None:
    db.execute(f"SET statement_timeout = {max(int(seconds * 1000), 1)}", prepare=False)


def _call(db: Any, function: str, number: int) -> bool:
    return bool(db.execute(f"SELECT {function}({_LOCK})", (number,)).fetchone()[0])
