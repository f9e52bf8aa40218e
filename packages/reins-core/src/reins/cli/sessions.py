"""`reins sessions`: what a database holds."""

from collections.abc import Sequence

import click
from rich.table import Column
from rich.text import Text

from reins.bound.runtime import run_sync
from reins.cli import files, options
from reins.cli.events import in_words, time_of
from reins.cli.output import line, print_json, short_type, show, table
from reins.events.envelope import Event
from reins.events.json import Json

# A run that failed stores its error, and after it its end and the usage of each attempt.
_LAST_EVENTS = 32


@click.command("sessions")
@click.argument("file")
@click.option("--prefix", default="", help="List only the ids that begin with this.")
@click.option("--after", metavar="ID", help="Begin after this id: the last of the page before.")
@click.option("--limit", type=click.IntRange(1), default=50, show_default=True, help="Page size.")
@options.as_json
def command(file: str, prefix: str, after: str | None, limit: int, as_json: bool) -> None:
    """List sessions, with their last activity and any error that they ended in.

    FILE is a SQLite file, a Postgres URL or a timeline.

    \b
    reins sessions chat.db
    reins sessions postgresql://localhost/app --prefix tenant-7/
    """
    if files.is_database(file):
        with files.open_store(file) as store:
            page = run_sync(store.list_sessions(prefix, after=after, limit=limit + 1))
            tails = [run_sync(store.tail(each.id, _LAST_EVENTS)) for each in page]
    else:
        timeline = files.read_timeline(file, None)
        is_wanted = timeline.session_id.startswith(prefix) and timeline.session_id > (after or "")
        tails = [timeline[-_LAST_EVENTS:]] * is_wanted
    rows = [_row(tail) for tail in tails[:limit] if tail]
    following = rows[-1]["id"] if rows and len(tails) > limit else None
    if as_json:
        print_json({"sessions": rows, "next": following})
        return
    listed = table("session", Column("events", justify="right"), "last activity (UTC)", "ends in")
    for row in rows:
        ending = line(row["error"], "red", most=300) if row["error"] else short_type(row["type"])
        listed.add_row(line(row["id"]), f"{row['last_seq']:,}", time_of(row["last_at"]), ending)
    more = line(f"There are more: give --after {following}", "dim") if following else None
    show(listed if rows else Text("There are no sessions."), more)


def _row(tail: Sequence[Event]) -> Json:
    last, error = tail[-1], None
    for event in tail:
        if event.type == "core.error":
            error = in_words(event)
        elif event.actor != "system" or "stopReason" in (event.replay or {}):  # It went on.
            error = None
    about = {"id": last.session_id, "last_seq": last.seq, "last_at": last.at, "type": last.type}
    return {**about, "error": error}
