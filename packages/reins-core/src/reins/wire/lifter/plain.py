"""The short way through messages that hold nothing to check or report, which nearly all are.

A protocol gives such a message as steps, and its events are made with no decoder and no second
check of types. The tests hold the result to what the long way gives.
"""

from collections.abc import Callable, Collection
from typing import Any, Literal, TypeVar

from reins.arrange.turns import NO_REPLY
from reins.events.json import Json, read_only_json
from reins.events.record import Record
from reins.wire.lifter.node import Node, Path

Step = (
    tuple[Literal["user"], list[str]]
    | tuple[Literal["result"], str, str, str]
    | tuple[Literal["text", "thinking"], str, Json]
    | tuple[Literal["call"], str, str, Json, Json]
)
"""One of these, where `replay` is what the protocol's decoder would give the draft:

- `("user", texts)`
- `("result", call_id, name, text)`
- `("text", text, replay)` or `("thinking", text, replay)`
- `("call", call_id, name, args, replay)`
"""

_R = TypeVar("_R", bound=Record)
_NAMES: dict[type, set[str]] = {}
# What is under any other key may be a tool's own data, in which a null counts.
_NESTED = frozenset(
    {"content", "parts", "tool_calls", "function", "function_call", "function_response"}
)
_new, _set = object.__new__, object.__setattr__


def steps_of(message: Any, read: Callable[[Json], list[Step] | None]) -> list[Step] | None:
    """What `read` makes of a message, unless it fails or gives a value of the wrong type."""
    try:
        steps: Any = read(message)
        call_ids: set[str] = set()
        for index, step in enumerate(steps or ()):
            if (kind := step[0]) == "call":
                is_plain = step[1] not in call_ids and step[2] and type(step[3]) is dict
                if step[1]:
                    call_ids.add(step[1])
                steps[index] = kind, step[1], step[2], read_only_json(step[3]), step[4]
                "".join(step[1:3])  # It takes only strings.
            elif kind == "user":
                is_plain = all(type(text) is str for text in step[1])
            elif kind == "result":
                is_plain = type(step[1]) is type(step[2]) is type(step[3]) is str
            elif kind == "thinking":
                is_plain = type(step[1]) is str
                if "reasoningDetails" in step[2]:
                    steps[index] = kind, step[1], read_only_json(step[2])
            else:  # Empty text and our filler are dropped, and a tag may open reasoning.
                is_plain = step[1].strip() not in ("", NO_REPLY) and "<think>" not in step[1][:40]
            if not is_plain:
                return None
    except (AttributeError, LookupError, TypeError, ValueError):
        return None
    return steps or None


def tidied(fields: Json, path: Path, markers: Collection[str], marked: list[Node]) -> Json:
    """A message without its nulls and cache markers. Each marked place is added to `marked`."""
    if not fields.keys().isdisjoint(markers):
        marked.append(Node(fields, path))
    tidy: Json = {}
    for key, value in fields.items():
        if value is None or key in markers:
            continue
        if key in _NESTED and type(value) is list:
            tidy[key] = [
                tidied(each, (*path, key, at), markers, marked) if type(each) is dict else each
                for at, each in enumerate(value)
            ]
        elif key in _NESTED and type(value) is dict:
            tidy[key] = {name: each for name, each in value.items() if each is not None}
        else:
            tidy[key] = value
    return tidy


def shape_of(message: Json) -> object:
    """Of two messages with one shape, a protocol reads the same keys."""
    kind, values = f"{message.get('role')} {message.get('type')}", message.values()
    return kind, *message, *map(type, values), *map(bool, values)


def unchecked(kind: type[_R], fields: Json) -> _R:
    """A record of `fields`, which are all that it has. `model_construct` costs five times this."""
    record = _new(kind)
    _set(record, "__dict__", fields)
    _set(record, "__pydantic_fields_set__", _NAMES.get(kind) or _NAMES.setdefault(kind, {*fields}))
    _set(record, "__pydantic_extra__", {})
    _set(record, "__pydantic_private__", None)
    return record
