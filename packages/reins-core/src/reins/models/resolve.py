"""Combines what is known of a host, a family and a model into one profile."""

import re
from collections.abc import Container, Iterable, Mapping
from typing import Any

from reins.contract.advice import warn
from reins.contract.capabilities import (
    DEFAULTS,
    HEADLINES,
    Capabilities,
    Facts,
    Only,
    Source,
    checked,
    mark_of,
)
from reins.contract.model import ModelRef
from reins.events.apis import BUILT_IN
from reins.models.families import CLOSED
from reins.models.hosts import host_name, host_of
from reins.models.lookup import look_up
from reins.models.provider import Provider, Rule
from reins.models.rules import RULES, USUAL
from reins.models.target import precautions

Overrides = Facts | Capabilities
"""What `capabilities=` takes: values for some fields, or a whole profile."""

_OF_KIN = ("reasoning", "efforts")


def capabilities_of(model: ModelRef, overrides: Overrides | None = None) -> Capabilities:
    """What `model` takes at its host, with `overrides` on top."""
    return profile_of(model, overrides)


def profile_of(
    model: ModelRef,
    overrides: Overrides | None = None,
    *,
    host: Provider | None = None,
    base_model: str | None = None,
) -> Capabilities:
    """`host` is a row of the caller's own, and `base_model` the model behind an opaque id."""
    row = host_of(host or model.provider, model.api)
    known = look_up(row, model.id, base_model)
    hosts = (row.name, row.like)
    rules = [rule for rule in RULES if _concerns(rule, hosts, model.api, known.family, known.id)]
    of_caller = _stated_in(overrides, model.api)
    if window := of_caller.get("context_window"):  # A rule for one window holds of no other.
        rules = [rule for rule in rules if rule.where.get("context_window", window) == window]

    layers = _Layers()
    layers.add("default", USUAL.get(model.api, {}))
    layers.add("guess", known.guessed)
    layers.add("host", row.assumes)
    if known.family in CLOSED:  # Its kin say more than what a host assumes of any model.
        layers.add(
            "guess", {name: known.guessed[name] for name in _OF_KIN if name in known.guessed}
        )
    layers.add("catalogue", known.catalogued)
    layers.add("model", known.written)
    layers.add("catalogue", known.withheld)
    layers.add_rules("family", (rule for rule in rules if not (rule.hosts or rule.where)))
    layers.add("host", row.imposes)
    layers.add_rules("host", (rule for rule in rules if rule.hosts or rule.where))
    layers.add("model", checked(known.of_host))
    cautious = precautions(layers.sources) if layers["chat_template"] == "unknown" else {}
    layers.add("host", cautious)
    if isinstance(overrides, Capabilities):  # It states every field, changed or not.
        # A guess does not become a fact by being handed from one model to another.
        guessed = (name for name in of_caller if overrides.source(name) == "guess")
        layers.add("guess", {name: of_caller[name] for name in guessed})
        of_caller = {
            name: value
            for name, value in of_caller.items()
            if value != layers[name] or (overrides.knows(name) and not layers.knows(name))
        }
    layers.add("caller", of_caller)
    return Capabilities(
        **{name: value for name, (_, value) in layers.sources.items()},
        family=known.family,
        is_listed=known.is_listed,
        takes_after=known.takes_after,
        precautions=tuple(cautious),
        sources=layers.sources,
    )


def _stated_in(overrides: Overrides | None, api: str) -> dict[str, Any]:
    if isinstance(overrides, Capabilities):
        # The rules of the model come along, and those of its host stay behind.
        finer = (name for name in DEFAULTS if overrides.source(name) not in ("default", "host"))
        return {name: getattr(overrides, name) for name in (*HEADLINES, *finer)}
    if not isinstance(overrides, Mapping | None):
        raise TypeError(f"capabilities must be a dict or Capabilities, not {overrides!r}")
    facts = checked(overrides or {})
    for name in facts if api in BUILT_IN else ():
        if type(mark := mark_of(name)) is Only and api not in mark.apis:
            warn(f"the capability {name!r} is about {' and '.join(mark.apis)}, and not {api}")
    return facts


def _concerns(
    rule: Rule, hosts: Container[str | None], api: str, family: str | None, id: str
) -> bool:
    return bool(
        (not rule.apis or api in rule.apis)
        and (not rule.families or family in rule.families.split())
        and (not rule.hosts or any(host_name(host) in hosts for host in rule.hosts.split()))
        and (not rule.ids or re.search(rule.ids, id.lower()))
    )


class _Layers:
    """Facts, each from the last source that stated it."""

    def __init__(self) -> None:
        self.sources: dict[str, tuple[Source, Any]] = {}

    def __getitem__(self, name: str) -> Any:
        return self.sources[name][1] if name in self.sources else DEFAULTS[name]

    def knows(self, name: str) -> bool:
        return name in self.sources and self.sources[name][0] not in ("default", "guess")

    def add(self, source: Source, facts: Facts) -> None:
        self.sources |= {name: (source, value) for name, value in facts.items()}

    def add_rules(self, source: Source, rules: Iterable[Rule]) -> None:
        for rule in rules:
            if all(self[name] == value for name, value in rule.where.items()):
                self.add("family" if rule.families and not rule.hosts else source, rule.facts)
