"""The shapes of hand-written knowledge: a host's row, a model's row and a rule."""

from collections.abc import Mapping
from dataclasses import KW_ONLY, dataclass, field, replace
from types import MappingProxyType
from typing import Any, NamedTuple

from reins.contract.capabilities import Facts
from reins.events.apis import CHAT


@dataclass(frozen=True, slots=True)
class Provider:
    """A host, on one protocol. Pass one of your own as `provider=`.

    `name` is what `replay` records, so it decides where reasoning is at home. With the name of a
    built-in host, it adds to what is known of that host.
    """

    name: str
    _: KW_ONLY
    api: str = CHAT
    base_url: str | None = None
    url_form: str | None = None
    """The shape of the URL where it depends on an account or a region, with those in braces."""
    key_header: str | None = None
    """The header for the key, if not the protocol's own. `"name: Bearer"` gives it a scheme."""
    key_variable: str | None = None
    """The environment variable in which the CLI, and only the CLI, looks for a key."""
    assumes: Facts = field(default_factory=dict)
    """Fields of the profile of every model here, unless the model is known to differ."""
    imposes: Facts = field(default_factory=dict)
    """Fields of the profile of every model here, whatever is known of the model."""
    models: Mapping[str, Facts] = field(default_factory=dict)
    """Fields of the profile of single models here, by id."""
    like: str | None = None
    """A built-in host whose dialect this one speaks, and whose rules hold here too."""

    def __str__(self) -> str:
        return self.name


HEEDS_NOTES = {"mid_conversation_system": True}


def without(names: str) -> dict[str, Any]:
    return dict.fromkeys(names.split(), False)


def on(api: str, row: Provider, base_url: str | None = None, **imposed: Any) -> Provider:
    """The same host on `api`, where it imposes more."""
    imposes = {**row.imposes, **imposed}
    return replace(row, api=api, base_url=base_url or row.base_url, imposes=imposes)


class Row(NamedTuple):
    """Models that take the same things, wherever they are served."""

    ids: str
    """Whole ids, apart by spaces."""
    facts: Facts


class Rule(NamedTuple):
    """Facts that hold wherever every stated condition does. Of two rules, the later wins."""

    facts: Facts
    families: str = ""
    """Names of families, apart by spaces."""
    ids: str = ""
    """A pattern to find in the model's id, in lower case."""
    hosts: str = ""
    """Names of hosts, apart by spaces. Such a rule outranks what its hosts impose."""
    apis: tuple[str, ...] = ()
    where: Facts = MappingProxyType({})
    """Values that the other layers gave. Such a rule, too, outranks what a host imposes."""
