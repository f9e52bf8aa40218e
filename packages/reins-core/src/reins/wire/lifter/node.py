"""A place in someone's request body. It checks what is read of it, and knows what was not."""

import base64
import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from typing import Any
from uuid import UUID

from reins.events.errors import TimelineError
from reins.events.json import MAX_DEPTH, Json

Path = tuple[int | str, ...]

_NO_PLACE = "a timeline has no place for this field"
_NAMES = {
    dict: "an object",
    list: "a list",
    str: "a string",
    bool: "a boolean",
    type(None): "nothing",
}


@dataclass(frozen=True, slots=True)
class LiftLoss:
    """Something at the JSON Pointer `path` that the timeline cannot show a model as it was."""

    path: str
    reason: str
    detail: str


class Node:
    """A JSON value and its place. A key that is absent or null gives a node that is false.

    Each accessor raises `TimelineError`, naming the place, for a value of another type. Once one
    key of an object is read, every other that holds something is a loss until it is read too.
    """

    __slots__ = ("_children", "_is_whole", "_loss", "path", "value")

    def __init__(self, value: Any, path: Path = ()) -> None:
        self.value = value
        self.path = path
        self._children: dict[int | str, Node] = {}
        self._is_whole = False
        self._loss: LiftLoss | None = None

    def __bool__(self) -> bool:
        return self.value is not None

    def get(self, key: str, *aliases: str) -> "Node":
        """The value of `key`, or of the first of its other spellings that the object has."""
        fields = self._typed(dict)
        if aliases and fields.get(key) is None:
            key = next((each for each in aliases if fields.get(each) is not None), key)
        if key not in self._children:
            self._children[key] = Node(fields.get(key), (*self.path, key))
        return self._children[key]

    def items(self) -> list["Node"]:
        """The items of a list. There are none if it is absent."""
        return [self._item(index) for index in range(len(self._typed(list)) if self else 0)]

    def each(self) -> list["Node"]:
        """The items of a list, or any other value as the only item."""
        return self.items() if isinstance(self.value, list | None) else [self]

    def text(self, default: str | None = None) -> str:
        """The string. It may be absent only if there is a `default`."""
        text: str = self._typed(str) if self or default is None else default
        return text

    def flag(self) -> bool:
        """The boolean, which is false if it is absent."""
        return bool(self and self._typed(bool))

    def whole(self) -> Json:
        """The object, all of which is then counted as kept."""
        self._is_whole = True
        fields: Json = self._typed(dict)
        return fields

    def skip(self, *keys: str) -> None:
        """Count these keys as no loss: they are kept in another way, or are no part of history."""
        for key in keys:
            self.get(key)

    def lose(self, reason: str, detail: str) -> None:
        """Report that this value is not kept as it is."""
        self._loss = LiftLoss(pointer(self.path), reason, detail)

    def lose_unless(self, default: object) -> None:
        """Report a field that is not kept, if it says more than leaving it out would."""
        if self and self.value != default:
            self.lose("unknown_field", _NO_PLACE)

    def _item(self, index: int) -> "Node":
        if index not in self._children:
            self._children[index] = Node(self.value[index], (*self.path, index))
        return self._children[index]

    def _unread(self) -> list[str]:
        """The keys of an object that hold something, and were neither read nor skipped."""
        if self._is_whole or self._loss or not isinstance(self.value, dict):
            return []
        return [key for key, value in self.value.items() if value and key not in self._children]

    def error(self, message: str) -> TimelineError:
        """An error to raise, which names this place."""
        return _error(self.path, message)

    def _typed(self, kind: type) -> Any:
        if not isinstance(self.value, kind):
            found = _NAMES.get(type(self.value), "a number")
            raise self.error(f"expected {_NAMES[kind]}, found {found}")
        return self.value


def losses_under(node: Node, detail: str = _NO_PLACE) -> Iterator[LiftLoss]:
    """The losses of a body, in its own order. What is unread at its top is a setting."""
    if node._loss:
        yield node._loss
    elif node._children:
        is_object = isinstance(node.value, dict)
        for key, value in node.value.items() if is_object else enumerate(node.value):
            if (child := node._children.get(key)) is not None:
                if child._loss or child._children:
                    yield from losses_under(child, detail)
            elif is_object and value and node.path and not node._is_whole:
                yield LiftLoss(pointer((*node.path, key)), "unknown_field", detail)


def pointer(path: Sequence[int | str]) -> str:
    text = ""
    for key in path:
        text += "/" + key.replace("~", "~0").replace("/", "~1") if type(key) is str else f"/{key}"
    return text


def as_json(value: Any) -> Any:
    """A copy in plain JSON of what is given to an SDK, which may hold its objects, and bytes."""
    try:
        return _plain_copy(value, MAX_DEPTH)
    except TypeError:
        return _converted(value, ())


def _plain_copy(value: Any, room: int) -> Any:
    """The usual case, at a fifth of the cost. It raises `TypeError` for any other."""
    if (kind := type(value)) is dict and room:
        copy = value.copy()
        for key, item in value.items():
            if type(key) is not str:
                raise TypeError
            if type(item) is not str and item is not None:
                copy[key] = _plain_copy(item, room - 1)
        return copy
    if kind is list and room:
        return [_plain_copy(item, room - 1) for item in value]
    if value is None or kind in (str, int, bool) or (kind is float and math.isfinite(value)):
        return value
    raise TypeError


def _converted(value: Any, path: Path) -> Any:
    if value is None or type(value) in (str, int, bool):
        return value
    if isinstance(value, float) and math.isfinite(value):
        return value
    if len(path) >= MAX_DEPTH:
        raise _error(path[:8], f"nested deeper than {MAX_DEPTH} levels")
    if isinstance(value, str):
        return str.__str__(value)
    if isinstance(value, bytes | bytearray):
        return base64.b64encode(value).decode()
    if isinstance(value, Sequence):
        return [_converted(item, (*path, index)) for index, item in enumerate(value)]
    if isinstance(value, Mapping) and all(isinstance(key, str) for key in value):
        return {key: _converted(item, (*path, key)) for key, item in value.items()}
    if hasattr(type(value), "model_dump"):
        return _converted(value.model_dump(by_alias=True, exclude_none=True), path)
    if isinstance(value, date | UUID):  # A row of a database has these beside its message.
        return str(value)
    raise _error(path, f"this {type(value).__name__} is not a JSON value")


def _error(path: Path, message: str) -> TimelineError:
    return TimelineError(f"{pointer(path) or 'the body'}: {message}", field=pointer(path))
