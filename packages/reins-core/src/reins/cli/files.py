"""Reads the files and sessions that a command names, with errors that say which and why."""

import codecs
import io
import sys
from dataclasses import asdict
from pathlib import Path
from typing import Any

import click

from reins.backend.secrets import without_keys
from reins.bound.runtime import run_sync
from reins.contract.tools import ProviderTool, ToolSpec
from reins.events.errors import TimelineError
from reins.events.json import Json, parse_json
from reins.events.timeline import Timeline
from reins.store.base import Store
from reins.store.postgres import PostgresStore
from reins.store.sqlite import SqliteStore

MAX_FILE_BYTES = 256 * 1024 * 1024

_TOOL_FIELDS = {
    "name": str,
    "description": str,
    "input_schema": dict,
    "strict": bool,
    "defer_loading": bool,
}


def read_bytes(path: Path) -> bytes:
    """A whole file, or standard input for `-`."""
    if str(path) == "-":
        data = sys.stdin.buffer.read(MAX_FILE_BYTES + 1)
    else:
        with path.open("rb") as file:
            data = file.read(MAX_FILE_BYTES + 1)
    if len(data) > MAX_FILE_BYTES:
        raise click.ClickException(f"{path}: larger than the limit of {MAX_FILE_BYTES >> 20} MiB")
    return data.removeprefix(codecs.BOM_UTF8)


def read_json(path: Path) -> Any:
    try:
        return parse_json(read_bytes(path))
    except ValueError as error:
        raise click.ClickException(f"{path}: not one JSON value: {error}") from None


def read_text(path: Path) -> str:
    try:
        return io.StringIO(read_bytes(path).decode(), newline=None).read()
    except UnicodeDecodeError:
        raise click.ClickException(f"{path}: not text in UTF-8") from None


def tool_fields(tool: ToolSpec | ProviderTool) -> Json:
    """A tool as `read_tools` reads it."""
    if isinstance(tool, ToolSpec):
        return asdict(tool)
    functions = [asdict(each) for each in tool.stand_ins if isinstance(each, ToolSpec)]
    fields = {"api": tool.api, "definition": tool.definition}
    return fields | {"stand_ins": functions} if functions else fields


def read_tools(path: Path) -> list[ToolSpec | ProviderTool]:
    tools = read_json(path)
    if not isinstance(tools, list):
        raise click.ClickException(f"{path}: expected a list of tools")
    return [_tool(tool, f"{path}: /{index}") for index, tool in enumerate(tools)]


def _tool(tool: object, place: str) -> ToolSpec | ProviderTool:
    if isinstance(tool, dict) and tool.keys() - {"stand_ins"} == {"api", "definition"}:
        functions = [_function(each, f"{place}/stand_ins") for each in tool.get("stand_ins", ())]
        return ProviderTool(tool["api"], tool["definition"], functions)
    return _function(tool, place)


def _function(tool: object, place: str) -> ToolSpec:
    if not (isinstance(tool, dict) and "name" in tool):
        raise click.ClickException(f"{place}: expected an object with a name")
    for key, value in tool.items():
        if type(value) is not _TOOL_FIELDS.get(key):
            takes = ", ".join(f"{name} ({kind.__name__})" for name, kind in _TOOL_FIELDS.items())
            raise click.ClickException(f"{place}/{key}: a tool has {takes}")
    return ToolSpec(**tool)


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
