"""JSON Schemas as providers want them for constrained output."""

from collections.abc import Callable
from typing import Any

from reins.events.json import Json

_ONE = ("items", "additionalProperties", "not", "if", "then", "else", "contains", "propertyNames")
_LIST = ("anyOf", "oneOf", "allOf", "prefixItems")
_BY_NAME = ("properties", "patternProperties", "$defs", "definitions")


def rewritten(schema: Any, change: Callable[[Json], None]) -> Any:
    """A copy of `schema` in which `change` has edited it and every schema inside it."""
    if not isinstance(schema, dict):
        return schema
    copy = dict(schema)
    for key, value in schema.items():
        if key in _ONE:
            copy[key] = rewritten(value, change)
        elif key in _LIST and isinstance(value, list):
            copy[key] = [rewritten(each, change) for each in value]
        elif key in _BY_NAME and isinstance(value, dict):
            copy[key] = {name: rewritten(each, change) for name, each in value.items()}
    change(copy)
    return copy


def close_object(schema: Json) -> None:
    """Forbid unlisted properties where the schema is silent. What it then allows is still valid."""
    if schema.get("type") == "object" or "properties" in schema:
        schema.setdefault("additionalProperties", False)
