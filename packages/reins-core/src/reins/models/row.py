"""The shapes of hand-written knowledge. Each stands beside its source."""

from types import MappingProxyType
from typing import NamedTuple

from reins.contract.capabilities import Facts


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
