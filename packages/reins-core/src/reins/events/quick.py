"""Reads a well-formed line of a built-in type in one call to pydantic-core.

`read_event` is the definition of the format. This takes a part of what that takes, to the same
result, and leaves every other line to it: other types and versions, and all that is wrong.
"""

from collections.abc import Callable
from functools import cache
from typing import Annotated, Any, Literal, Union

from pydantic import BaseModel, Field, TypeAdapter, ValidationError, create_model

from reins.events.envelope import Envelope, Event, Provenance, StoredReplay
from reins.events.schemas import BOOKKEEPING, SHOWN, Schema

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
