"""Looks a model up: its canonical id and its capabilities."""

import re
from collections.abc import Mapping
from dataclasses import fields
from functools import lru_cache
from typing import Any

from reins.contract.model import Capabilities, ModelRef
from reins.models import amazon, anthropic, deepseek, google, openai
from reins.models.dialects import dialect_of

_MAKERS = (anthropic, openai, deepseek, google, amazon)
_FACTS = {id: row.facts for maker in _MAKERS for row in maker.ROWS for id in row.ids.split()}
_ALIASES = {alias: id for maker in _MAKERS for alias, id in maker.ALIASES.items()}

# What hosts put round a maker's id: `anthropic/`, `us.anthropic.`, a snapshot date, `-v1:0`, and
# OpenRouter's ways of routing.
_DECORATED = re.compile(
    r"(?:.*/)?(?:[a-z-]+\.){0,2}(?P<id>.+?)"
    r"(?:[-@]\d{8}|-\d{4}-\d\d-\d\d|-latest|@default)?(?:-v\d+(?::\d+)?)?"
    r"(?::(?:nitro|floor|free|online|exacto|thinking))?"
)
_DEFAULTS = {field.name: field.default for field in fields(Capabilities)}


@lru_cache(maxsize=1024)
def canonical_id(id: str) -> str:
    """The table's name for a model. An id that the table does not know stays as it is."""
    bare = match["id"] if len(id) < 256 and (match := _DECORATED.fullmatch(id)) else id
    # OpenRouter writes `claude-haiku-4.5` for `claude-haiku-4-5` (recorded).
    for name in (id, bare, bare.replace(".", "-")):
        if (listed := _ALIASES.get(name) or name) in _FACTS:
            return listed
    return id


def is_listed(id: str) -> bool:
    """Whether the table has a row for this model."""
    return canonical_id(id) in _FACTS


def capabilities_of(model: ModelRef, overrides: Mapping[str, Any] | None = None) -> Capabilities:
    """What `model` takes: its row, within what its provider allows, with `overrides` on top.

    A model that has no row gets cautious defaults.
    """
    dialect = dialect_of(model.provider, model.api)
    row = _FACTS.get(canonical_id(model.id), {})
    checked = {name: _checked(name, value) for name, value in (overrides or {}).items()}
    return Capabilities(**{**dialect.assumes, **row, **dialect.imposes, **checked})


def _checked(name: str, value: Any) -> Any:
    if name not in _DEFAULTS:
        raise ValueError(f"{name!r} is not a capability; they are {', '.join(_DEFAULTS)}")
    kind: Any = type(_DEFAULTS[name])
    if kind in (tuple, frozenset) and isinstance(value, list | tuple | set | frozenset):
        return kind(value)
    if type(value) is not kind or (kind is int and value < 1):
        expected = "positive int" if kind is int else kind.__name__
        raise ValueError(f"the capability {name!r} must be a {expected}, not {value!r}")
    return value
