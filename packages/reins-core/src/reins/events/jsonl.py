"""A timeline on disk: one compact JSON event a line."""

import codecs
import contextlib
import io
import os
import re
import shutil
from collections.abc import Callable, Iterable, Iterator
from functools import cache, partial
from pathlib import Path
from typing import Annotated, Any, Literal, Union

from pydantic import BaseModel, Field, TypeAdapter, ValidationError, create_model

from reins.events.envelope import Envelope, Event, Provenance, StoredReplay, new_id, read_event
from reins.events.errors import TimelineError
from reins.events.json import json_bytes, parse_json
from reins.events.schemas import BOOKKEEPING, SHOWN, Schema

# `read_event` is the definition of the format. This takes a part of what that takes, to the same
# result, and leaves every other line to it: other types and versions, and all that is wrong.


_NAMES: dict[frozenset[str], set[str]] = {}
_MOST_NAMES = 256


def read_quickly(line: bytes) -> Event | None:
    # pydantic-core's parser takes these two words, which are not JSON. `in` is slower on bytes.
    if line.find(b"NaN") >= 0 or line.find(b"Infinity") >= 0:
        return None
    try:
        event: Event = _validator()(line, by_name=False)
    except ValidationError:
        return None
    # Its class differs from `Event` only in how narrowly the fields are declared.
    object.__setattr__(event, "__class__", Event)
    _share_names(event)
    if event.provenance:
        _share_names(event.provenance)
    _share_names(payload := event.payload)
    for part in payload.__dict__.get("content", ()):
        _share_names(part)
    return event


def _share_names(record: BaseModel) -> None:
    """Each record's own set of the fields that were given is half of what the collector walks.

    That walk stops every thread, and records are frozen, so equal sets can be one.
    """
    names = record.__pydantic_fields_set__
    if shared := _NAMES.get(key := frozenset(names)):
        object.__setattr__(record, "__pydantic_fields_set__", shared)
    elif len(_NAMES) < _MOST_NAMES:
        _NAMES[key] = names


@cache
def _validator() -> Callable[..., Any]:
    variants = tuple(_variant(name, schema) for name, schema in (SHOWN | BOOKKEEPING).items())
    union: Any = Annotated[Union[variants], Field(discriminator="type")]  # noqa: UP007
    return TypeAdapter(union).validator.validate_json


def _variant(name: str, schema: Schema) -> type[Envelope]:
    fields: dict[str, Any] = {
        "type": (Literal[name], ...),
        "schema_version": (int, Field(ge=schema.version, le=schema.version)),
        # These may be absent, but not null.
        "parent_id": (str, None),
        "provenance": (Provenance, None),
        "replay": (StoredReplay, None),
        "payload": (schema.payload, ...),
    }
    if schema.payload:
        # Before 2.14, pydantic cannot dump a deferred model that was built only inside another.
        schema.payload.model_rebuild()
    return create_model("StoredEvent", __base__=Envelope, **fields)


MAX_LINE_BYTES = 64 * 1024 * 1024
MAX_ARRAY_BYTES = 256 * 1024 * 1024
_TOO_LONG = f"longer than the limit of {MAX_LINE_BYTES >> 20} MiB"


class _Position(int):
    """An event's position in a JSON array, from 1, which an error names in place of a line."""


def dump_event(event: Event) -> bytes:
    """The stored form of an event, without a line end. It is refused unless it reads back."""
    try:
        line = json_bytes(event.model_dump())
        if len(line) >= MAX_LINE_BYTES:
            raise TimelineError(f"it is {_TOO_LONG}")
        load_event(line)
    except (TimelineError, TypeError, ValueError, RecursionError) as error:
        message = f"event {event.id} (seq {event.seq}) cannot be stored: {error}"
        raise TimelineError(message, field=getattr(error, "field", None)) from None
    return line


def load_event(line: bytes | str) -> Event:
    """The event that `dump_event` wrote."""
    data = line.encode(errors="backslashreplace") if isinstance(line, str) else line
    return read_quickly(data) or _read_with_care(data)


def _read_with_care(line: bytes) -> Event:
    try:
        stored = parse_json(line)
    except ValueError as error:
        reason = str(error).replace("at line 1 column", "at column")
        hint = "each event takes one line, which ends in LF or CRLF"
        raise TimelineError(f"not one JSON value in UTF-8: {reason}; {hint}") from None
    return read_event(stored)


def read_jsonl(path: Path) -> Iterator[tuple[int, Event]]:
    """Each event of a file with its line number, or its position if the file is a JSON array."""
    with io.BufferedReader(path.open("rb", buffering=0), 1 << 16) as file:
        if file.peek().removeprefix(codecs.BOM_UTF8).lstrip().startswith(b"["):
            yield from _read_array(file.read(MAX_ARRAY_BYTES + 1), path)
            return
        for number, line in enumerate(iter(partial(file.readline, MAX_LINE_BYTES + 2), b""), 1):
            if len(line) > MAX_LINE_BYTES + 1:
                raise at_line(TimelineError(_TOO_LONG), path, number)
            if (event := read_quickly(line)) is None:
                if not (line := line.removeprefix(codecs.BOM_UTF8).rstrip()):
                    continue
                try:
                    event = _read_with_care(line)
                except TimelineError as error:
                    raise at_line(error, path, number) from error.__cause__
            yield number, event


def _read_array(data: bytes, path: Path) -> Iterator[tuple[int, Event]]:
    if len(data) > MAX_ARRAY_BYTES:
        limit = f"a JSON array is read up to {MAX_ARRAY_BYTES >> 20} MiB: save one event a line"
        raise at_line(TimelineError(limit), path, 1)
    try:
        items = parse_json(data.removeprefix(codecs.BOM_UTF8))
    except ValueError as error:
        line = re.search(r"at line (\d+)", str(error))
        failure = TimelineError(f"not one JSON value in UTF-8: {error}")
        raise at_line(failure, path, int(line[1]) if line else 1) from None
    for index, stored in enumerate(items):
        try:
            yield _Position(index + 1), read_event(stored)
        except TimelineError as error:
            raise at_line(error, path, _Position(index + 1)) from error.__cause__


def at_line(error: TimelineError, path: Path, number: int) -> TimelineError:
    place = "item" if isinstance(number, _Position) else "line"
    return TimelineError(f"{path}, {place} {number}: {error}", line=int(number), field=error.field)


def write_jsonl(path: Path, events: Iterable[Event]) -> None:
    """Replace the file in one step, so that a reader or a crash finds the old one or the new.

    A new file is for its owner alone, and one that is replaced keeps its mode.
    """
    path = path.resolve()
    temporary = path.with_name(f".{new_id()}.tmp")
    try:
        with open(temporary, "xb", opener=partial(os.open, mode=0o600)) as file:
            with contextlib.suppress(FileNotFoundError):
                shutil.copymode(path, temporary)
            file.writelines(dump_event(event) + b"\n" for event in events)
            file.flush()
            os.fsync(file.fileno())
        temporary.replace(path)
    except OSError as error:
        if error.filename == str(temporary):  # The caller has never heard of that file.
            raise OSError(error.errno, error.strerror, str(path)) from None
        raise
    finally:
        temporary.unlink(missing_ok=True)
