"""`reins show`: a session, event by event."""

import click
from rich.table import Column
from rich.text import Text

from reins.cli import files, options
from reins.cli.events import in_words, time_of
from reins.cli.output import console, counted, inert, line, print_exactly, short_type, show, table
from reins.events.jsonl import dump_event
from reins.events.schemas import SHOWN

_SHOWN_LENGTH = 400


@click.command("show")
@click.argument("file")
@click.argument("id", required=False)
@files.session
@click.option("--full", is_flag=True, help="Show each text whole.")
@options.as_json
def command(file: str, id: str | None, session: str | None, full: bool, as_json: bool) -> None:
    """Show a session's events. An error has its whole message and its request id.

    FILE is a timeline, a SQLite file or a Postgres URL. ID means the same as --session.
    --json writes the session as a timeline.

    \b
    reins show chat.jsonl
    reins show chat.db --session s1
    """
    timeline = files.read_timeline(file, session or id)
    if as_json:
        print_exactly(b"".join(dump_event(event) + b"\n" for event in timeline))
        return
    out = table(Column("seq", justify="right"), "time (UTC)", "event", "")
    errors = []
    for event in timeline:
        words, is_error = in_words(event), event.type == "core.error"
        style = "red" if is_error else "" if event.type in SHOWN else "dim"
        said = Text(inert(words), style) if full else line(words, style, most=_SHOWN_LENGTH)
        out.add_row(str(event.seq), time_of(event.at)[-8:], short_type(event.type), said)
        if is_error:
            errors.append(line(f"Event {event.seq}: {words}", "red"))
    began = f" from {time_of(timeline[0].at)}" if timeline else ""
    name = timeline.session_id if timeline else files.name_of(file)
    show(line(f"{name}: {counted(len(timeline), 'event')}{began}", "bold"), out)
    for error in errors:  # Once more outside the table, where an id is not cut and can be copied.
        console().print(error, soft_wrap=True)
