"""Reads a well-formed line of a built-in type in one call to pydantic-core.

`read_event` is the definition of the format. This takes a part of what that takes, to the same
result, and leaves every other line to it: other types and versions, and all that is wrong.
"""

from collections.abc import Callable
from functools import cache
from typing import Annotated, Any, Literal, Union

from pydantic import Field, TypeAdapter, ValidationError, create_model

from reins.events.envelope import Envelope, Event, Provenance, StoredReplay
from reins.events.schemas import BOOKKEEPING, SHOWN, Schema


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
    return event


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
