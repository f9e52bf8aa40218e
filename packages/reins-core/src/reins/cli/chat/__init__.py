"""`reins chat`: a conversation that can change its model on the way."""

import asyncio
import sys
from collections.abc import Iterator
from contextlib import ExitStack, closing, suppress
from importlib import import_module
from pathlib import Path
from typing import Any

import click

from reins.cli import files, options, routes
from reins.cli.chat.conversation import Conversation
from reins.cli.chat.seat import Seat
from reins.cli.chat.views import JsonView, TerminalView
from reins.events.envelope import new_id
from reins.store.base import checked_session
from reins.store.sqlite import SqliteStore


@click.command("chat")
@click.option("--model", required=True, metavar="PROVIDER:MODEL", help="The model to begin with.")
@options.api
@click.option("--backend", metavar="NAME", help="The backend, if not the first that is installed.")
@click.option("--base-url", metavar="URL", help="Ask this server, and not the provider's.")
@options.key_env
@click.option("--simulator", is_flag=True, help="Ask a simulator on this machine, with no key.")
@click.option(
    "--db", type=options.FILE, default="reins-chat.db", show_default=True, help="The SQLite file."
)
@click.option("--session", metavar="ID", help="The session to continue, or a new one's name.")
@click.option("--from", "source", metavar="FILE", help="Begin the session with this timeline.")
@click.option("--from-session", metavar="ID", help="The session, if --from is a database.")
@options.system
@options.settings
@options.as_json
def command(
    simulator: bool,
    db: Path,
    session: str | None,
    source: str | None,
    from_session: str | None,
    system: str | None,
    assignments: tuple[str, ...],
    as_json: bool,
    **choice: Any,
) -> int:
    """Chat in the terminal, and change the model on the way.

    Each message and reply is stored as it comes. /model moves the conversation to another model
    or backend and shows what that loses, and /help lists the other commands.

    \b
    reins chat --model anthropic:claude-opus-5
    reins chat --model anthropic:claude-opus-5 --simulator
    reins chat --model qwen3 --api openai-chat --base-url http://127.0.0.1:8080
    """
    inputs = options.RequestInputs.of(system, None, assignments)
    session = new_id() if session is None else checked_session(session)
    if simulator and (choice["base_url"] or choice["key_env"]):
        raise click.UsageError("--simulator takes no --base-url or --key-env")
    is_typed = sys.stdin.isatty()
    with ExitStack() as stack:
        server = stack.enter_context(routes.simulator()) if simulator else None
        seat = Seat.first(server, **choice)
        store = stack.enter_context(SqliteStore(db))
        runner = stack.enter_context(asyncio.Runner())
        view = JsonView() if as_json else TerminalView()
        chat = stack.enter_context(
            closing(Conversation(runner, store, session, inputs, seat, view))
        )
        if source:
            if not (timeline := files.read_timeline(source, from_session)):
                raise click.ClickException(f"{files.name_of(source)} holds no events")
            runner.run(store._create(session, timeline))
        view.opened(seat, db, session, chat.history())
        for said in _typed(view.prompt) if is_typed else _piped():
            if not chat.take(said):
                break
        if is_typed and chat.history():
            view.notice(f"To continue, give --session {session}")
    return int(chat.failed and not is_typed)


def _piped() -> Iterator[str]:
    for line in sys.stdin.buffer:
        yield line.decode("utf-8-sig", "replace").rstrip("\r\n")


def _typed(prompt: str) -> Iterator[str]:
    """What the user types. A line that ends in a backslash goes on in the next."""
    with suppress(ImportError):
        import_module("readline")  # It gives `input` its editing keys, where there is one.
    while True:
        try:
            said = input(prompt)
            while said.endswith("\\"):
                said = f"{said[:-1]}\n{input(' ' * len(prompt))}"
        except KeyboardInterrupt:
            click.echo(" (/quit or Ctrl-D leaves)", err=True)
        except EOFError:
            click.echo(err=True)
            return
        else:
            yield said
