"""A schema while it is being changed: a tree whose nodes know where the caller wrote them."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import Any

from reins.events.json import json_text


def words(text: str) -> frozenset[str]:
    return frozenset(text.split())


DEFINITIONS = "#/$defs/"
COMBINATORS = ("anyOf", "oneOf", "allOf")
TYPES = ("string", "number", "integer", "boolean", "object", "array", "null")

# The keywords that hold one schema, a list of them, or one for each name.
HOLDS_ONE = words("""items additionalProperties unevaluatedItems unevaluatedProperties contains
    propertyNames not if then else contentSchema""")
HOLDS_LIST = frozenset({*COMBINATORS, "prefixItems"})
HOLDS_NAMED = words("properties patternProperties dependentSchemas $defs")
HOLDERS = HOLDS_ONE | HOLDS_LIST | HOLDS_NAMED
# Their schemas apply to the value itself, and not to a part of it.
IN_PLACE = frozenset({*COMBINATORS, "not", "if", "then", "else", "dependentSchemas"})

# The keywords that say nothing about values of other types.
OF_TYPE = {
    "string": words("minLength maxLength pattern format"),
    "number": words("minimum maximum exclusiveMinimum exclusiveMaximum multipleOf"),
    "object": words("""properties patternProperties additionalProperties propertyNames required
        minProperties maxProperties dependentRequired dependentSchemas"""),
    "array": words("items prefixItems minItems maxItems uniqueItems contains minContains")
    | {"maxContains"},
}
CONSTRAINTS = IN_PLACE.union(
    words("type enum const $ref unevaluatedItems unevaluatedProperties"), *OF_TYPE.values()
)
STANDARD = CONSTRAINTS | words("""$schema $defs $comment title description default examples
    deprecated readOnly writeOnly contentEncoding contentMediaType contentSchema""")

# What one keyword of a group means depends on the others beside it.
_GROUPS = (
    words("properties patternProperties additionalProperties"),
    words("prefixItems items"),
    words("contains minContains maxContains"),
    words("if then else"),
)


class Schema(dict[str, Any]):
    """One node. `at` is its JSON Pointer in the caller's schema."""

    __slots__ = ("absent", "at", "defaults_to_null", "optional")

    def __init__(self, at: str = "", keywords: Any = ()) -> None:
        super().__init__(keywords)
        self.at = at
        self.defaults_to_null = False
        """It had `default: null`, which the target does not take."""
        self.optional: frozenset[str] = frozenset()
        """The properties that are required only because the target wants it."""
        self.absent: frozenset[str] = frozenset()
        """Those of them whose null stands for leaving them out."""

    @property
    def types(self) -> list[str]:
        stated = self.get("type", [])
        return [stated] if isinstance(stated, str) else stated

    @property
    def literals(self) -> list[Any] | None:
        """The only values that it allows, if it lists them."""
        return [self["const"]] if "const" in self else self.get("enum")

    def set_types(self, types: list[str]) -> None:
        self["type"] = types[0] if len(types) == 1 else types

    def under(self, key: str) -> "list[Schema]":
        """The schemas that one keyword holds."""
        held = self.get(key) if key in HOLDERS else None
        if isinstance(held, Schema):
            return [held]
        return list(held.values()) if isinstance(held, dict) else held if type(held) is list else []

    def walk(self, follow: Callable[[str], bool] = HOLDERS.__contains__) -> "Iterator[Schema]":
        """Each node before those inside it, so a change to a node decides what comes next."""
        stack = [self]
        while stack:
            yield (node := stack.pop())
            stack += reversed([each for key in node if follow(key) for each in node.under(key)])

    def say(self, text: str) -> None:
        self["description"] = f"{self.get('description', '')} {text}".lstrip()

    def require_too(self, other: "Schema") -> None:
        """Take in `other`, so that a value must suit both. Our own annotations win."""
        ours, theirs = CONSTRAINTS.intersection(self), CONSTRAINTS.intersection(other)
        if (
            any(key in HOLDERS or not same(self[key], other[key]) for key in ours & theirs)
            or any(ours & group and theirs & group for group in _GROUPS)
            or (ours - {"type"} and theirs & {"unevaluatedItems", "unevaluatedProperties"})
        ):
            self["allOf"] = [*self.get("allOf", ()), other]
        else:
            self.update({key: value for key, value in other.items() if key not in self})
            self.at = self.at if ours else other.at


@dataclass(slots=True)
class Changes:
    """What was done to one schema that its author may want to know."""

    places: dict[str, dict[str, None]] = field(default_factory=dict)

    def add(self, at: str, what: str) -> None:
        self.places.setdefault(what, {})[at] = None

    def describe(self, node: Schema, keys: list[str]) -> None:
        """Move keywords into the description, where they guide the model and bind nothing."""
        if keys:
            self.add(node.at, f"described, not enforced: {', '.join(keys)}")
            node.say(f"({', '.join(f'{key} {json_text(node.pop(key))}' for key in keys)})")

    def __str__(self) -> str:
        return "; ".join(
            f"{what} at {', '.join(f'#{at}' for at in places)}"
            for what, places in self.places.items()
        )


def step(at: str, *keys: object) -> str:
    """The JSON Pointer of something below `at`."""
    return at + "".join("/" + str(key).replace("~", "~0").replace("/", "~1") for key in keys)


def same(one: Any, other: Any) -> bool:
    """Python's own comparison takes 1 for true."""
    return json_text(one) == json_text(other)


def type_of(value: Any) -> str:
    if isinstance(value, dict | list):  # Those in an event are of subclasses.
        return "object" if isinstance(value, dict) else "array"
    return {str: "string", int: "integer", float: "number", bool: "boolean"}.get(
        type(value), "null"
    )


def copied(value: Any) -> Any:
    if isinstance(value, Schema):
        return Schema(value.at, {key: copied(each) for key, each in value.items()})
    if isinstance(value, dict):
        return {key: copied(each) for key, each in value.items()}
    return [copied(each) for each in value] if isinstance(value, list) else value
