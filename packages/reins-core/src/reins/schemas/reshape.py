"""Maps values between the caller's schema and the one that was sent in its place."""

from typing import Any

from reins.contract.request import TextReshaping
from reins.events.json import MAX_VALUE_DEPTH, json_text
from reins.schemas.references import shapes
from reins.schemas.streaming import Rewriter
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
