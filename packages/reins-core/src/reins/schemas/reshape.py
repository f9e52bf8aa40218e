"""Maps values between the caller's schema and the one that was sent, whole or as they stream."""

import re
from collections.abc import Generator
from contextlib import suppress
from typing import Any, TypeVar

from reins.contract.request import TextReshaping
from reins.events.json import MAX_VALUE_DEPTH, json_text, parse_json
from reins.schemas.references import shapes
from reins.schemas.tree import Schema, type_of

WRAPPER = "value"


class Shape:
    """A `Reshaping`: stand-in names at the top, a wrapping object, and null for what is absent."""

    def __init__(self, sent: Schema, stand_ins: dict[str, str], wrapped: bool) -> None:
        self.wrapper = WRAPPER if wrapped else None
        self.top: Schema = sent["properties"][WRAPPER] if wrapped else sent
        self.stand_ins = stand_ins
        self.originals = {stand_in: name for name, stand_in in stand_ins.items()}
        self._definitions = sent.get("$defs", {})
        marks = [(sorted(node.optional), sorted(node.absent)) for node in sent.walk()]
        self._has_nulls = any(optional for optional, _ in marks)
        self._key = json_text([sent, marks, stand_ins, wrapped])

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Shape) and self._key == other._key

    def __hash__(self) -> int:
        return hash(self._key)

    def to_model(self, value: Any) -> Any:
        value = self.mapped(_renamed(value, self.stand_ins), self.top, fill=True)
        return {self.wrapper: value} if self.wrapper else value

    def to_caller(self, value: Any) -> Any:
        if self.wrapper:
            if not (isinstance(value, dict) and list(value) == [self.wrapper]):
                return value
            value = value[self.wrapper]
        return _renamed(self.mapped(value, self.top, fill=False), self.originals)

    def stream(self) -> TextReshaping:
        return Rewriter(self)

    def options(self, node: Schema | None, kind: str) -> list[Schema]:
        """The shapes that an object or an array may have at `node`, if it may need mapping."""
        if node is None or not (self._has_nulls or (self.stand_ins and node is self.top)):
            return []
        return [each for each in shapes(node, self._definitions) if kind in each.types]

    def mapped(
        self, value: Any, node: Schema | None, *, fill: bool, room: int = MAX_VALUE_DEPTH
    ) -> Any:
        """`value` with null for each absent property if `fill`, and else without those nulls."""
        if not (self._has_nulls and room and isinstance(value, dict | list)):
            return value
        options = self.options(node, type_of(value))
        if len(options) > 1 and isinstance(value, dict):
            options = [each for each in options if _suits(value, each)]
        if not options:
            return value
        node = options[0]
        if isinstance(value, list):
            return [self.mapped(x, node.get("items"), fill=fill, room=room - 1) for x in value]
        properties = node.get("properties", {})
        if fill and not value.keys() >= node.optional:
            # In the schema's order, which is the order that the model wrote them in.
            value = {x: None for x in properties if x in value or x in node.optional} | value
        return {
            name: self.mapped(each, properties.get(name), fill=fill, room=room - 1)
            for name, each in value.items()
            if fill or each is not None or name not in node.absent
        }


def _renamed(value: Any, names: dict[str, str]) -> Any:
    if not (names and isinstance(value, dict)):
        return value
    # Where both names are there, one value would be lost.
    return {key if names.get(key, key) in value else names[key]: x for key, x in value.items()}


def _suits(value: dict[str, Any], shape: Schema) -> bool:
    properties = shape["properties"]
    return properties.keys() - shape.optional <= value.keys() <= properties.keys() and all(
        each in (properties[name].literals or [each]) or (each is None and name in shape.optional)
        for name, each in value.items()
    )


_T = TypeVar("_T")
_Reading = Generator[None, None, _T]
"""Yields when it has run out of text, and goes on when there is more."""

_NOT_SPACE = re.compile(r"[^ \t\r\n]")
_AFTER_SCALAR = re.compile(r"[ \t\r\n,\]}]")
_IN_STRING = re.compile(r'["\\]')
_IN_CONTAINER = re.compile(r'["\[\]{}]')
_KINDS = {"{": "object", "[": "array"}


class Rewriter:
    """Holds back only a property's name, and an object that may have one of several shapes.

    From the first thing that is not JSON, the text is passed on as it is.
    """

    def __init__(self, shape: "Shape") -> None:
        self._shape = shape
        self._text, self._at = "", 0
        self._held: list[str] = []
        """What was read, and may still be changed or left out."""
        self._ready: list[str] = []
        self._reading = self._document()

    def feed(self, text: str) -> str:
        self._text, self._at = text, 0
        next(self._reading)
        ready, self._ready = self._ready, []
        return "".join(ready)

    def close(self) -> str:
        held, self._held = self._held, []
        return "".join(held)

    def _document(self) -> _Reading[None]:
        shape = self._shape
        with suppress(ValueError):
            if shape.wrapper:
                yield from self._expect("{")
                if (yield from self._name()) != shape.wrapper:
                    raise ValueError
                yield from self._peek()
                self._held.clear()
            yield from self._value(shape.top, MAX_VALUE_DEPTH)
            if shape.wrapper:
                yield from self._expect("}")
                self._held.clear()
        while True:
            self._read_to(len(self._text))
            self._release()
            yield

    def _value(self, node: Schema | None, room: int) -> _Reading[None]:
        first = yield from self._peek()
        options = self._shape.options(node, _KINDS[first]) if room and first in _KINDS else []
        self._release()
        if not options:
            yield from self._skip(live=True)
        elif first == "[":
            yield from self._array(options[0], room - 1)
        elif len(options) == 1:
            yield from self._object(options[0], room - 1)
        else:
            value = parse_json((yield from self._skip(live=False)))
            self._held = [json_text(self._shape.mapped(value, node, fill=False, room=room))]
        self._release()

    def _array(self, node: Schema, room: int) -> _Reading[None]:
        yield from self._expect("[")
        self._release()
        while (yield from self._peek()) != "]":
            yield from self._value(node.get("items"), room)
            if (yield from self._peek()) != "]":
                yield from self._expect(",")
        yield from self._expect("]")

    def _object(self, node: Schema, room: int) -> _Reading[None]:
        originals = self._shape.originals if node is self._shape.top else {}
        yield from self._expect("{")
        self._release()
        comma = ""
        more = (yield from self._peek()) != "}"
        while more:
            name = yield from self._name()
            if (yield from self._peek()) == "n" and name in node.absent:
                parse_json((yield from self._skip(live=False)))
                self._held.clear()
            else:
                self._held = [f"{comma}{json_text(originals.get(name, name))}:"]
                comma = ","
                yield from self._value(node.get("properties", {}).get(name), room)
            if more := (yield from self._peek()) != "}":
                yield from self._expect(",")
        yield from self._expect("}")

    def _name(self) -> _Reading[str]:
        if (yield from self._peek()) != '"':
            raise ValueError
        name: str = parse_json((yield from self._skip(live=False)))
        yield from self._expect(":")
        return name

    def _skip(self, *, live: bool) -> _Reading[str]:
        """Read one value. Unless it is passed on `live`, it is held, and returned."""
        start, depth = len(self._held), 0
        if self._text[self._at] not in '"[{':
            yield from self._find(_AFTER_SCALAR, live)
            return "".join(self._held[start:])
        while True:
            found = yield from self._find(_IN_CONTAINER, live)
            self._read_to(self._at + 1)
            if found == '"':
                while (yield from self._find(_IN_STRING, live)) == "\\":
                    self._read_to(self._at + 1)
                    while self._at == len(self._text):
                        yield
                    self._read_to(self._at + 1)
                self._read_to(self._at + 1)
            else:
                depth += 1 if found in _KINDS else -1
            if not depth:
                return "".join(self._held[start:])

    def _expect(self, character: str) -> _Reading[None]:
        if (yield from self._peek()) != character:
            raise ValueError
        self._read_to(self._at + 1)

    def _peek(self) -> _Reading[str]:
        return self._find(_NOT_SPACE, live=False)

    def _find(self, pattern: re.Pattern[str], live: bool) -> _Reading[str]:
        """Read up to the next match, and give it."""
        while not (found := pattern.search(self._text, self._at)):
            self._read_to(len(self._text))
            if live:
                self._release()
            yield
        self._read_to(found.start())
        return found[0]

    def _read_to(self, end: int) -> None:
        self._held.append(self._text[self._at : end])
        self._at = end

    def _release(self) -> None:
        self._ready += self._held
        self._held = []
