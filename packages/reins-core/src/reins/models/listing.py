"""Everything that is known by name, for `reins models` and the manual's tables."""

import ast
import inspect
import re
from collections.abc import Iterator
from itertools import pairwise
from typing import Any, Literal, NamedTuple, get_args, get_origin

from reins.contract.capabilities import DEFAULTS, Capabilities, types_of_fields
from reins.contract.model import ModelRef
from reins.events.apis import CHAT
from reins.models import catalogue
from reins.models.catalogue import SPELLINGS, THROUGH_LITELLM
from reins.models.families import family_of
from reins.models.hosts import HOSTS, default_api, host_name, host_names, installed_rows, rows_of
from reins.models.rules import ROWS

# A maker's newest models can have a hand-written row before any catalogue lists them.
_FAMILY_MADE_BY = {"anthropic": "claude", "openai": "gpt", "google": "gemini"}


class HostSummary(NamedTuple):
    name: str
    spellings: tuple[str, ...]
    urls: dict[str, str | None]
    """By protocol, the default first. A part in braces is for the caller to fill in."""
    key_variable: str | None
    models: int
    """How many of its models are listed."""
    has_rules: bool
    """Its rules were looked into, and it has a hand-written row."""


class FieldSummary(NamedTuple):
    name: str
    choices: list[str]
    default: Any
    meaning: str
    group: str


def hosts() -> list[HostSummary]:
    """Each host that speaks one of our protocols, by name."""
    written = {name for name, _ in HOSTS}
    return [
        HostSummary(
            name,
            tuple(other for other, ours in SPELLINGS.items() if ours == name),
            {api: row.base_url or row.url_form for api, row in rows.items()},
            next((row.key_variable for row in rows.values() if row.key_variable), None),
            len(_ids_at(name)),
            name in written,
        )
        for name in host_names()
        if (rows := rows_of(name))
    ]


def models(text: str = "") -> Iterator[ModelRef]:
    """Each model that has all the words of `text` in its `host:id`, on its usual protocol."""
    # A word can be another spelling of a host, unless it is a family's name, as `gemini` is.
    words = [(word, not family_of(word) and host_name(word)) for word in text.lower().split()]
    for host in dict.fromkeys([*(name for name, _ in HOSTS), *host_names(), *THROUGH_LITELLM]):
        for id in _ids_at(host):
            if all(word in f"{host}:{id}".lower() or named == host for word, named in words):
                yield ModelRef(host, default_api(host, id) or CHAT, id)


def profile_fields() -> list[FieldSummary]:
    """Each field that `capabilities=` can set, with its docstring. It reads our own source."""
    text = inspect.getsource(Capabilities)
    (source,) = ast.parse(text).body
    assert isinstance(source, ast.ClassDef)
    found = []
    for line, below in pairwise(source.body):
        if isinstance(line, ast.AnnAssign) and (name := ast.unparse(line.target)) in DEFAULTS:
            said = ast.literal_eval(below.value) if isinstance(below, ast.Expr) else ""
            group = re.findall("# == (.+) ==", "\n".join(text.splitlines()[: line.lineno]))[-1]
            choices = _choices(types_of_fields()[name])
            found.append(FieldSummary(name, choices, DEFAULTS[name], " ".join(said.split()), group))
    return found


def _choices(kind: Any) -> list[str]:
    if get_origin(kind) is Literal:
        return list(get_args(kind))
    return [choice for inner in get_args(kind) for choice in _choices(inner)]


def _ids_at(host: str) -> list[str]:
    made = (id for id in ROWS if host in _FAMILY_MADE_BY and family_of(id) == _FAMILY_MADE_BY[host])
    rows = [*rows_of(host).values(), *(r for r in installed_rows() if host_name(r.name) == host)]
    return sorted({*catalogue.entries(host), *made, *(id for row in rows for id in row.models)})
