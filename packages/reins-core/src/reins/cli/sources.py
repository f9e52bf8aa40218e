"""Where a command finds a timeline: a JSONL file, or a session of a SQLite or Postgres database."""

from pathlib import Path

import click

from reins.backend.secrets import without_keys
from reins.bound.runtime import run_sync
from reins.events.errors import TimelineError
from reins.events.timeline import Timeline
from reins.store.base import Store
from reins.store.postgres import PostgresStore
from reins.store.sqlite import SqliteStore

session = click.option("--session", metavar="ID", help="The session, if FILE is a database.")

_SQLITE_HEADER = b"SQLite format 3\0"


def is_database(source: str) -> bool:
    if _is_url(source):
        return True
    if not Path(source).is_file():  # Looking into a pipe would use its bytes up.
        return False
    with Path(source).open("rb") as file:
        return file.read(len(_SQLITE_HEADER)) == _SQLITE_HEADER


def name_of(source: str) -> str:
    """As much of `source` as is safe to show. A URL can hold a password."""
    return without_keys(source)


def open_store(source: str) -> Store:
    store = PostgresStore(source) if _is_url(source) else SqliteStore(source)
    for channel in store._channels:
        channel.makes_tables = False  # It may be another program's database.
    return store


def read_timeline(source: str, session: str | None) -> Timeline:
    """A database that holds just one session needs no `session`."""
    timeline = _stored(source, session) if is_database(source) else _saved(Path(source))
    if session is not None and not (timeline and timeline.session_id == session):
        raise click.ClickException(f"{name_of(source)}: there is no session {session!r}")
    return timeline


def _stored(source: str, session: str | None) -> Timeline:
    with open_store(source) as store:
        if session is None:
            if len(found := run_sync(store.list_sessions(limit=2))) != 1:
                raise click.UsageError("name a session with --session; `reins sessions` lists them")
            session = found[0].id
        return run_sync(store.load(session))


def _saved(path: Path) -> Timeline:
    try:
        return Timeline.load(path)
    except TimelineError as error:
        if error.line != 1:
            raise
        remedy = "If this is a request or a list of messages, `reins import` makes it a timeline."
        raise click.ClickException(f"{error}. {remedy}") from None


def _is_url(source: str) -> bool:
    return source.startswith(("postgres://", "postgresql://"))
