"""Checks a call's arguments against its schema. `jsonschema` is too large to depend on."""

import operator
import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from datetime import date, datetime, time
from fractions import Fraction
from functools import lru_cache
from ipaddress import IPv4Address, IPv6Address
from typing import Any, NamedTuple

from pydantic_core import SchemaError, SchemaValidator, core_schema

from reins.events.json import Json, json_bytes, json_text, parse_json
from reins.schemas.drafts import read_schema
from reins.schemas.references import check_references, name_in
from reins.schemas.tree import OF_TYPE, Changes, Schema, type_of

Path = tuple[str | int, ...]

# JSON Schema makes `format` advice, but these are enforced in the providers' strict modes.
_FORMATS: dict[str, Callable[[str], object]] = {
    "date": lambda text: date.fromisoformat(text) and text[4] == text[7] == "-",
    "date-time": lambda text: datetime.fromisoformat(text.upper()) and len(text) > 10,
    "time": lambda text: time.fromisoformat(text.upper()) and ":" in text,
    "duration": re.compile(r"P(?=.*\d)(\d+[YMWD])*(T([\d.]+[HMS])+)?").fullmatch,
    "email": re.compile(r'([^\s@]+|".*")@[^\s@]+').fullmatch,
    "hostname": re.compile(r"[A-Za-z0-9][A-Za-z0-9.-]{0,252}").fullmatch,
    "ipv4": IPv4Address,
    "ipv6": IPv6Address,
    "uri": re.compile(r"[A-Za-z][A-Za-z0-9+.-]*:\S*").fullmatch,
    "uuid": re.compile(r"[0-9a-fA-F]{8}(-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}").fullmatch,
}
# Each takes the value, and then what the schema has under that keyword.
_RULES: dict[str, Callable[[Any, Any], object]] = {
    "const": lambda value, only: _comparable(value) == _comparable(only),
    "enum": lambda value, listed: _comparable(value) in map(_comparable, listed),
    "minimum": operator.ge,
    "maximum": operator.le,
    "exclusiveMinimum": operator.gt,
    "exclusiveMaximum": operator.lt,
    "multipleOf": lambda value, step: Fraction(str(value)) % Fraction(str(step)) == 0,
    **dict.fromkeys(("minLength", "minItems", "minProperties"), lambda x, least: len(x) >= least),
    **dict.fromkeys(("maxLength", "maxItems", "maxProperties"), lambda x, most: len(x) <= most),
    "pattern": lambda text, pattern: _matches(text, pattern),
    "format": lambda text, name: _has_format(text, name),
    "uniqueItems": lambda items, on: not on or len({*map(_comparable, items)}) == len(items),
    "required": lambda value, names: value.keys() >= {*names},
    "dependentRequired": lambda value, needs: all(
        value.keys() >= {*needs[name]} for name in value.keys() & needs
    ),
}
_ANYTHING = Schema()
_ONLY_FOR = {keyword: kind for kind, keywords in OF_TYPE.items() for keyword in keywords}


class _Verdict(NamedTuple):
    problems: list[tuple[Path, str]]
    evaluated: set[str | int]
    """The properties or items that some keyword spoke of, which `unevaluated…` leaves alone."""


def problems_with(value: Any, schema: Json) -> list[tuple[Path, str]]:
    """Each place at which `value` breaks a rule of `schema`, with the rule."""
    root = _tree_of(json_bytes(schema))
    return _Check(root).of(value, root).problems


def with_strings_parsed(value: Any, schema: Json, parse: Callable[[str], Any]) -> Any:
    """`value`, with each list or object that was written as a string of JSON read by `parse`.

    A string stays one wherever any alternative of the schema allows a string.
    """
    root = _tree_of(json_bytes(schema))

    def mended(value: Any, nodes: list[Schema]) -> Any:
        if isinstance(value, str) and not any(takes(node, value) for node in nodes):
            read = parse(value)
            if isinstance(read, list | dict) and any(takes(node, read) for node in nodes):
                value = read
        if isinstance(value, dict):
            return {key: mended(each, parts(nodes, value, key)) for key, each in value.items()}
        if isinstance(value, list):
            return [mended(each, parts(nodes, value, at)) for at, each in enumerate(value)]
        return value

    def joined(node: Schema) -> list[Schema]:
        return [*node.under("allOf"), *([root["$defs"][name_in(node)]] if "$ref" in node else [])]

    def takes(node: Schema, value: Any) -> bool:
        """Whether the schema allows some value of this type."""
        choices = filter(None, map(node.under, ("anyOf", "oneOf")))
        return (
            _has_type(value, node)
            and all(takes(each, value) for each in joined(node))
            and all(any(takes(each, value) for each in choice) for choice in choices)
        )

    def parts(nodes: list[Schema], value: Any, key: str | int) -> list[Schema]:
        """The schemas that may apply to one property or item. An empty one allows anything."""
        found: list[Schema] = []
        for node in (each for each in nodes if takes(each, value)):
            own = _schemas_of_part(node, key)
            inner = [*joined(node), *node.under("anyOf"), *node.under("oneOf")]
            stated = [each for each in own if isinstance(each, Schema)]
            is_open = own == [True] or not (own or inner)
            found += [_ANYTHING] if is_open else stated or parts(inner, value, key)
        return [*{id(each): each for each in found}.values()]

    return mended(value, [root])


@lru_cache(256)
def _tree_of(written: bytes) -> Schema:
    """A schema in draft 2020-12. Callers share it, so it must not be changed."""
    root = read_schema(parse_json(written), Changes())
    check_references(root)
    return root


def _has_type(value: Any, node: Schema) -> bool:
    """Whether the schema's `type`, if it has one, allows the value."""
    kind, allowed = type_of(value), node.types
    if kind in ("integer", "number"):
        return not allowed or "number" in allowed or ("integer" in allowed and value % 1 == 0)
    return not allowed or kind in allowed


class _Check:
    def __init__(self, root: Schema) -> None:
        self._definitions: dict[str, Schema] = root.get("$defs", {})
        # Without it, a union that holds itself would take twice as long for each level.
        self._known: dict[tuple[int, int], _Verdict] = {}

    def of(self, value: Any, node: Schema | bool) -> _Verdict:
        if isinstance(node, bool):
            return _Verdict([] if node else [((), "is not allowed")], set())
        if (key := (id(value), id(node))) not in self._known:
            self._known[key] = self._judge(value, node)
        return self._known[key]

    def _fits(self, value: Any, node: Schema) -> bool:
        return not self.of(value, node).problems

    def _judge(self, value: Any, node: Schema) -> _Verdict:
        if not _has_type(value, node):
            return _Verdict([((), f"must be of type {' or '.join(node.types)}")], set())
        kind = type_of(value).replace("integer", "number")
        broken = [
            f"breaks the rule {key}: {json_text(node[key])[:200]}"
            for key in node
            if key in _RULES and _ONLY_FOR.get(key, kind) == kind
            if not _RULES[key](value, node[key])
        ]
        problems: list[tuple[Path, str]] = []
        evaluated: set[str | int] = set()
        for whole in self._of_whole(value, node, broken):
            verdict = self.of(value, whole)
            problems += verdict.problems
            evaluated |= verdict.evaluated
        for key, part in self._of_parts(value, node, broken, evaluated):
            problems += [((key, *at), what) for at, what in self.of(value[key], part).problems]
            evaluated.add(key)
        return _Verdict([*(((), what) for what in broken), *problems][:100], evaluated)

    def _of_whole(self, value: Any, node: Schema, broken: list[str]) -> Iterator[Schema]:
        """The other schemas that the value itself must fit."""
        if "$ref" in node:
            yield self._definitions[name_in(node)]
        yield from node.under("allOf")
        for key in ("anyOf", "oneOf"):
            if choices := node.under(key):
                fitting = [each for each in choices if self._fits(value, each)]
                if key == "oneOf" and len(fitting) > 1:
                    broken.append("fits more than one of the alternatives")
                # If none fits, the nearest says best what is wrong.
                yield from fitting or [min(choices, key=lambda each: self._distance(value, each))]
        if "not" in node and self._fits(value, node["not"]):
            broken.append("is not allowed")
        if "if" in node:
            holds = self._fits(value, node["if"])
            yield from [node["if"], *node.under("then")] if holds else node.under("else")
        if isinstance(value, dict):
            yield from (x for name, x in node.get("dependentSchemas", {}).items() if name in value)

    def _distance(self, value: Any, node: Schema) -> tuple[bool, int]:
        return not _has_type(value, node), len(self.of(value, node).problems)

    def _of_parts(
        self, value: Any, node: Schema, broken: list[str], evaluated: set[str | int]
    ) -> Iterator[tuple[Any, Schema | bool]]:
        """Each property or item, with a schema that it must fit."""
        if isinstance(value, dict):
            keys, rest = list(value), node.get("unevaluatedProperties")
            if "propertyNames" in node:
                wrong = (name for name in value if not self._fits(name, node["propertyNames"]))
                broken += (f"may not have a property named {name!r}" for name in wrong)
        elif isinstance(value, list):
            keys, rest = list(range(len(value))), node.get("unevaluatedItems")
            if "contains" in node:
                found = [at for at in keys if self._fits(value[at], node["contains"])]
                evaluated.update(found)
                least, most = node.get("minContains", 1), node.get("maxContains", len(value))
                if not least <= len(found) <= most:
                    broken.append("has too few or too many items that fit `contains`")
        else:
            return
        for key in keys:
            schemas = _schemas_of_part(node, key)
            if not schemas and rest is not None and key not in evaluated:
                schemas = [rest]
            yield from ((key, each) for each in schemas)


def _schemas_of_part(node: Schema, key: str | int) -> list[Any]:
    """What `node` itself asks of one property or item: schemas, or `True` or `False`."""
    if isinstance(key, int):
        return node.under("prefixItems")[key : key + 1] or node.under("items")
    named = [
        x for pattern, x in node.get("patternProperties", {}).items() if _matches(key, pattern)
    ]
    if key in node.get("properties", ()):
        named.append(node["properties"][key])
    return named or ([node["additionalProperties"]] if "additionalProperties" in node else [])


def _comparable(value: Any) -> object:
    """Equal for equal JSON values. Python's own comparison takes 1 for true."""
    if isinstance(value, dict):
        return frozenset((key, _comparable(each)) for key, each in value.items())
    if isinstance(value, list):
        return tuple(map(_comparable, value))
    return isinstance(value, bool), value


def _has_format(text: str, name: str) -> bool:
    try:
        return name not in _FORMATS or bool(_FORMATS[name](text))
    except ValueError:
        return False


def _matches(text: str, pattern: str) -> bool:
    return bool(_matcher(pattern)(text))


@lru_cache(256)
def _matcher(pattern: str) -> Callable[[str], object]:
    """A search for a pattern of JavaScript's. One that neither engine reads allows any text."""
    ascii_only = {r"\d": "[0-9]", r"\D": "[^0-9]", r"\w": "[0-9A-Za-z_]", r"\W": "[^0-9A-Za-z_]"}
    with suppress(SchemaError):  # pydantic's engine takes linear time, and cannot look around.
        linear = re.sub(r"\\.", lambda found: ascii_only.get(found[0], found[0]), pattern)
        return SchemaValidator(core_schema.str_schema(pattern=linear)).isinstance_python
    with suppress(re.error):  # Python's `$` would allow a line break after the end.
        return re.compile(re.sub(r"(?<!\\)\$$", r"\\Z", pattern), re.ASCII).search
    return lambda text: True
