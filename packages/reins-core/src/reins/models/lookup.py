"""Finds what is known of one model: in its host's row, the hand-written rows and the catalogue."""

import re
from functools import cache
from typing import Any, NamedTuple

from reins.contract.capabilities import DEFAULTS, Facts
from reins.models import catalogue
from reins.models.catalogue import ANYWHERE
from reins.models.families import (
    CLOSED,
    family_of,
    is_judged_by_kin,
    nearest,
    plain_name,
    says_it_sees,
)
from reins.models.hosts import host_name, installed_rows, rows_of
from reins.models.ids import canonical_id
from reins.models.provider import Provider
from reins.models.rules import ROWS

_LIMITS = ("context_window", "max_output_tokens")
# The hand-written rows are about these hosts. Another may serve the same model with less.
_FIRST_HAND = (
    *("anthropic", "openai", "google", "deepseek", "xai", "mistral"),
    *("azure", "foundry", "vertex", "bedrock"),
)
# After an id, these choose who serves the model.
_ROUTING = {"openrouter": r":(nitro|floor|exacto|online)$", "huggingface": r":[\w-]+$"}


class Known(NamedTuple):
    """Facts about a model, from the least trusted to the most."""

    id: str
    """The id that rules are matched on."""
    family: str | None
    is_listed: bool
    takes_after: str | None
    guessed: Facts
    catalogued: Facts
    written: Facts
    withheld: Facts
    """Where the host offers less than the model's maker does."""
    of_host: Facts


def look_up(host: Provider, id: str, base_model: str | None = None) -> Known:
    """`base_model` is the model behind `id`, where that is a deployment's name or an ARN."""
    name = _without_host(base_model) if base_model else id
    family = family_of(name)
    row_id = _row_id(name, family)
    here = catalogue.entry(host.name.replace("_", "-"), name)
    if not here and host.name in _ROUTING:
        here = catalogue.entry(host.name, re.sub(_ROUTING[host.name], "", name))
    of_host = _stated_by(host, id, name, row_id)
    if of_host is None and not row_id:
        plugins = (row for row in installed_rows() if host_name(row.name) == host.name)
        stated = (_stated_by(row, id, name) for row in plugins)
        of_host = next((facts for facts in stated if facts is not None), None)

    guessed: dict[str, Any] = {}
    catalogued = dict(here.facts) if here else {}
    written: dict[str, Any] = {}
    withheld: dict[str, Any] = {}
    elsewhere = takes_after = None
    if row_id:
        written = dict(ROWS[row_id])
        for limit in _LIMITS:
            if limit not in catalogued:
                written.setdefault(limit, DEFAULTS[limit])
            elif host.name not in _FIRST_HAND and catalogued[limit] < written.get(limit, 0):
                withheld[limit] = catalogued[limit]
        # A maker can point an old name at a new model, while others still serve the old weights.
        if host.name not in _FIRST_HAND and family not in CLOSED:
            served = here or catalogue.entry(ANYWHERE, plain_name(name))
            if served and served.facts.get("images") is False:
                withheld["images"] = False
    else:
        elsewhere = None if here else catalogue.entry(ANYWHERE, plain_name(name))
        # A closed model has finer rules than any catalogue holds, which its kin supply.
        is_whole = here or (elsewhere and {"images", "reasoning"} <= elsewhere.facts.keys())
        if family and (family in CLOSED or not is_whole):
            takes_after, guessed = _kin_of(name, family)
        if not is_whole and says_it_sees(name):
            guessed["images"] = True
        if elsewhere:
            catalogued = dict(elsewhere.facts)
            # A server sets its own limits for an open model.
            if family not in CLOSED:
                guessed |= {each: catalogued.pop(each) for each in _LIMITS if each in catalogued}
        _fit_output(guessed, {**guessed, **catalogued})
    # Rules tell versions apart by the id, and a name such as `claude-opus-latest` has none.
    is_alias = family in CLOSED and not any(map(str.isdigit, name))
    return Known(
        id=row_id or (takes_after if is_alias else None) or name,
        family=family,
        is_listed=bool(row_id or here or elsewhere or of_host is not None),
        takes_after=takes_after,
        guessed=guessed,
        catalogued=catalogued,
        written=written,
        withheld=withheld,
        of_host=of_host or {},
    )


def _without_host(base_model: str) -> str:
    """`base_model` may be written as `connect` takes a model, `openai:gpt-5.5`."""
    if not isinstance(base_model, str):
        raise TypeError(f"base_model must be a model's id, not {base_model!r}")
    host, _, id = base_model.strip().partition(":")
    is_a_tag = family_of(host) and not family_of(id)  # As in Ollama's `mistral:7b`.
    return id if id and not is_a_tag and rows_of(host) else base_model.strip()


def _stated_by(host: Provider, *ids: str | None) -> Facts | None:
    return next((host.models[id] for id in ids if id and id in host.models), None)


def _row_id(id: str, family: str | None) -> str | None:
    if (listed := canonical_id(id)) in ROWS:
        return listed
    return _rows_by_plain_name(family).get(plain_name(id)) if family in CLOSED else None


@cache
def _rows_by_plain_name(family: str) -> dict[str, str]:
    # Of a model and its dated snapshot, the shorter id wins.
    ids = sorted((id for id in ROWS if family_of(id) == family), key=len, reverse=True)
    return {plain_name(id): id for id in ids}


def _kin_of(id: str, family: str) -> tuple[str | None, dict[str, Any]]:
    """The known model that `id` is most like, and its facts."""
    if family in CLOSED:
        rows = _rows_by_plain_name(family)
        kin = nearest(plain_name(id), family, rows)
        return (rows[kin], dict(ROWS[rows[kin]])) if kin else (None, {})
    name = plain_name(id)
    kin = nearest(name, family, catalogue.entries(family + ANYWHERE).keys() - {name})
    if not (found := catalogue.entry(ANYWHERE, kin or "")):
        return None, {}
    if is_judged_by_kin(name, family):
        return kin, dict(found.facts)
    return kin, {each: fact for each, fact in found.facts.items() if each == "reasoning"}


def _fit_output(guessed: dict[str, Any], facts: Facts) -> None:
    """Where a protocol must send a limit on output, a guess has to leave room for the input."""
    window, output = (facts.get(limit, DEFAULTS[limit]) for limit in _LIMITS)
    if output > window // 2:
        guessed["max_output_tokens"] = max(window // 4, 1)
