"""`reins diff`: why a prompt cache missed."""

import os
import unicodedata
from contextlib import suppress
from dataclasses import asdict
from pathlib import Path
from typing import Any

import click
from rich.table import Column, Table
from rich.text import Text

from reins.cli import files, models, options
from reins.cli.output import inert, line, print_json, short_type, show
from reins.events.envelope import Event
from reins.events.errors import TimelineError
from reins.events.json import Json, json_text
from reins.events.jsonl import read_jsonl
from reins.pipeline.diff import PLACES, Divergence, diff, diff_bodies
from reins.wire.protocol import protocol_names

_CONTEXT = 24
_SHOWN = 200


@click.command("diff")
@click.argument("first")
@click.argument("second", required=False)
@files.session
@click.option("--model", metavar="PROVIDER:MODEL", help="The model to lower timelines for.")
@options.api
@options.inputs
@click.option("--then-session", metavar="ID", help="The second request's --session.")
@click.option("--then-model", metavar="PROVIDER:MODEL", help="The second request's --model.")
@click.option("--then-api", metavar="PROTOCOL", help="The second request's --api.")
@click.option("--then-system", metavar="TEXT", help="The second request's --system.")
@click.option("--then-tools", type=options.FILE, help="The second request's --tools.")
@click.option("--then-set", metavar="NAME=VALUE", multiple=True, help="A --set for it alone.")
@options.as_json
def command(first: str, second: str | None, as_json: bool, **given: Any) -> None:
    """Name the first event or setting at which two requests part.

    A prompt cache can serve only what comes before that place. The files are two timelines, or
    two saved request bodies. With one timeline, the --then options make the second request.

    \b
    reins diff monday.jsonl tuesday.jsonl --model anthropic:claude-opus-5
    reins diff chat.jsonl --model anthropic:claude-opus-5 --then-set effort=low
    reins diff request-1.json request-2.json
    """
    if second is None and not any(_was_given(given, name) for name in given if "then" in name):
        raise click.UsageError("give a second file, or a --then option")
    paths = first, second or first
    kinds = {_is_timeline(path, given) for path in paths}
    event = None
    if kinds == {True}:
        found, event = _between_timelines(paths, given)
    elif kinds == {False}:
        found = _between_bodies(_body(Path(paths[0])), _body(Path(paths[1])), given)
    else:
        raise click.UsageError("give two timelines or two request bodies, not one of each")

    if as_json:
        place = {"seq": event.seq, "type": event.type} if event else {"seq": None, "type": None}
        print_json({"divergence": found and {**asdict(found), **place}})
    elif found is None:
        show(Text("The prefixes agree: one request equals or extends the other.", "green"))
    else:
        what = f"event {event.seq}, a {short_type(event.type)}" if event else PLACES[found.part]
        show(Text.assemble("The requests part at ", (what, "bold yellow"), "."), _sides(found))


def _was_given(given: Json, name: str) -> bool:
    return given[name] not in (None, ())


def _is_timeline(source: str, given: Json) -> bool:
    if files.is_database(source):
        return True
    if not (path := Path(source)).is_file():
        return bool(given["model"])  # A pipe can be read only once.
    with suppress(TimelineError):
        if next(read_jsonl(path), None):
            return True
    return path.suffix == ".jsonl"


def _body(path: Path) -> Json:
    body = files.read_json(path)
    if not isinstance(body, dict | list):
        raise click.ClickException(f"{path}: expected a request body or a list of messages")
    return body if isinstance(body, dict) else {"messages": body}


def _between_bodies(one: Json, other: Json, given: Json) -> Divergence | None:
    if any(_was_given(given, name) for name in given if name not in ("api", "model")):
        raise click.UsageError("saved bodies are compared as they are, so give only the files")
    api = models.resolve(given["model"], given["api"]).api if given["model"] else given["api"]
    apis = [api] if api else protocol_names()
    keys = dict.fromkeys(models.protocol(each).history_key for each in apis)
    for key in keys:
        if key in one and key in other:
            return diff_bodies(one, other, key)
    raise click.ClickException(f"the bodies do not both hold a history under {' or '.join(keys)}")


def _between_timelines(
    paths: tuple[str, str], given: Json
) -> tuple[Divergence | None, Event | None]:
    if not given["model"]:
        raise click.UsageError("give --model, to say what the timelines are lowered for")
    before = after = files.read_timeline(paths[0], given["session"])
    if given["then_session"] or paths[1] != paths[0]:
        same = given["session"] if files.is_database(paths[1]) else None
        after = files.read_timeline(paths[1], given["then_session"] or same)

    def then(name: str) -> Any:
        return given[f"then_{name}"] if _was_given(given, f"then_{name}") else given[name]

    inputs = options.RequestInputs.of(given["system"], given["tools"], given["assignments"])
    a = inputs.lowered(before, models.resolve(given["model"], given["api"]))
    inputs = options.RequestInputs.of(
        then("system"), then("tools"), given["assignments"] + given["then_set"]
    )
    found = diff(a, inputs.lowered(after, models.resolve(then("model"), then("api"))))
    named = (event for event in (*after, *before) if found and event.id == found.event_id)
    return found, next(named, None)


def _sides(found: Divergence) -> Table:
    texts = ["(nothing)" if each is None else json_text(each) for each in (found.a, found.b)]
    same = len(os.path.commonprefix(texts))  # noqa: RUF071
    start = max(0, same - _CONTEXT)
    sides = Table.grid(Column(style="dim"), Column(overflow="fold"), padding=(0, 2))
    if found.event_id:
        sides.add_row("event", line(found.event_id))
    sides.add_row("path", line(found.path))
    for name, text, style in zip(("first", "second"), texts, ("red", "green"), strict=True):
        # White space is often the whole difference, so it is shown as it is.
        shared = ("…" if start else "") + text[start:same]
        own = text[same : same + _SHOWN] + ("…" if len(text) > same + _SHOWN else "")
        sides.add_row(name, Text.assemble(inert(shared), (inert(own), style)))
    characters = [text[same : same + 1] for text in texts]
    if all(characters) and not all(each.isascii() for each in characters):
        # A no-break space, or an accent that is stored apart, looks like what it replaced.
        names = (f"U+{ord(each):04X} {unicodedata.name(each, '')}" for each in characters)
        sides.add_row("differs", line(", then ".join(names)))
    return sides
