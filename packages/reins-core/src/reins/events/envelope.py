"""`Draft` and `Event`: a payload, who made it, and its place in a session."""

import os
import time
from typing import Annotated, Any, Literal

from pydantic import (
    Field,
    GetPydanticSchema,
    ValidationError,
    ValidationInfo,
    WithJsonSchema,
    field_validator,
)
from pydantic_core import CoreSchema, core_schema

from reins.events.errors import TimelineError
from reins.events.json import MAX_DEPTH, Json, ReadOnlyDict, checked_json, json_text, read_only_json
from reins.events.record import JsonObject, Maybe, Record
from reins.events.schemas import SCHEMAS, TYPE_PATTERN, Actor, Schema

Trust = Literal["principal", "system", "model", "untrusted"]

DEFAULT_TRUST: dict[Actor, Trust] = {
    "user": "principal",
    "model": "model",
    "tool": "untrusted",
    "system": "system",
    "host": "system",
}

_Name = Annotated[str, Field(min_length=1)]
_Type = Annotated[str, Field(pattern=TYPE_PATTERN)]
_Ordinal = Annotated[int, Field(ge=1)]


def _replay_schema(*_: Any) -> CoreSchema:
    """Makes a replay read-only. Most values are strings and integers, which need no Python call."""
    nested = core_schema.no_info_plain_validator_function(
        lambda x: checked_json(x, MAX_DEPTH, True)
    )
    flat = [core_schema.str_schema(strict=True), core_schema.int_schema(strict=True)]
    as_it_is = core_schema.simple_ser_schema("any")
    value = core_schema.union_schema([*flat, nested], mode="left_to_right", serialization=as_it_is)
    replay = core_schema.dict_schema(core_schema.str_schema(), value)
    return core_schema.no_info_after_validator_function(ReadOnlyDict, replay)


StoredReplay = Annotated[
    Json, GetPydanticSchema(_replay_schema), WithJsonSchema({"type": "object"})
]


class Provenance(Record):
    """Where content came from. On a tool result, `source` is the tool's name."""

    source: str
    ref: Maybe[str] = None


def _typed_payload(value: Any, info: ValidationInfo) -> Any:
    schema = SCHEMAS.get(info.data.get("type", ""))
    if schema is None or schema.payload is None:
        return read_only_json(value)
    return schema.payload.__pydantic_validator__.validate_python(value, by_name=False)


class Draft(Record):
    """An event that has no place in a timeline yet."""

    type: _Type
    actor: Actor
    trust: Maybe[Trust] = None
    parent_id: Maybe[str] = None
    provenance: Maybe[Provenance] = None
    replay: Maybe[JsonObject] = None
    payload: Any

    _payload = field_validator("payload")(_typed_payload)

    def placed(self, session_id: str, seq: int) -> "Event":
        """This draft as an event, with a new id and the present time."""
        at = time.time_ns() // 1_000_000
        schema = SCHEMAS.get(self.type)
        return Event(
            **{
                **vars(self),
                **(self.__pydantic_extra__ or {}),
                "id": new_id(at),
                "session_id": session_id,
                "seq": seq,
                "at": at,
                "schema_version": schema.version if schema else 1,
                "trust": self.trust or DEFAULT_TRUST[self.actor],
            }
        )


class Envelope(Record):
    """What every event has besides its payload."""

    id: _Name
    session_id: _Name
    seq: _Ordinal
    at: int
    type: _Type
    schema_version: _Ordinal
    actor: Actor
    trust: Trust
    parent_id: Maybe[str] = None
    provenance: Maybe[Provenance] = None
    replay: Maybe[StoredReplay] = None


class Event(Envelope):
    """One thing that happened. `payload` is a model for a known type, else plain JSON."""

    payload: Any

    _payload = field_validator("payload")(_typed_payload)


def new_id(at: int | None = None) -> str:
    """A UUIDv7 whose timestamp is `at`, in Unix milliseconds."""
    at = time.time_ns() // 1_000_000 if at is None else at
    random = int.from_bytes(os.urandom(10)) & ~(0xF << 76 | 0x3 << 62)
    digits = f"{at << 80 | 0x7 << 76 | 0x2 << 62 | random:032x}"
    return f"{digits[:8]}-{digits[8:12]}-{digits[12:16]}-{digits[16:20]}-{digits[20:]}"


def read_event(stored: Any) -> Event:
    """An event from its stored JSON value, brought up to the present version of its type."""
    if not isinstance(stored, dict):
        raise TimelineError("an event must be a JSON object")
    if None in stored.values():
        for key in ("parentId", "provenance", "replay"):
            if stored.get(key, True) is None:
                raise TimelineError(f"{key}: leave the key out instead of null", field=key)
    name, version = stored.get("type"), stored.get("schemaVersion")
    schema = SCHEMAS.get(name) if type(name) is str else None
    if schema and type(version) is int and version >= 1 and version != schema.version:
        stored = _upcast(stored, schema, version)
    try:
        event: Event = Event.__pydantic_validator__.validate_python(stored, by_name=False)
    except ValidationError as error:
        first = error.errors()[0]
        field, found = _field_name(first["loc"]), _found(first["input"])
        raise TimelineError(f"{field}: {first['msg']}{found}", field=field) from None
    return event


def _upcast(stored: Json, schema: Schema, version: int) -> Json:
    if version > schema.version:
        raise TimelineError(
            f"schemaVersion: {stored['type']} is at version {version}, "
            f"and this release reads up to {schema.version}",
            field="schemaVersion",
        )
    payload = stored.get("payload")
    for step, upcast in enumerate(schema.upcasters[version - 1 :], version):
        try:
            payload = upcast(payload)
        except Exception as error:
            message = f"payload: the upcaster from version {step} failed: {error!r}"
            raise TimelineError(message, field="payload") from error
    return {**stored, "schemaVersion": schema.version, "payload": payload}


def _found(value: object) -> str:
    # Text could be someone's words, so it is not quoted.
    if isinstance(value, str):
        return "; found a string"
    return f"; found {json_text(value)}" if isinstance(value, int | float | None) else ""


def _field_name(location: tuple[int | str, ...]) -> str:
    # After a part's index, pydantic names the union and the variant, which are no stored keys.
    if location[:2] == ("payload", "content"):
        location = location[:3] + location[5:]
    return ".".join(map(str, location))
