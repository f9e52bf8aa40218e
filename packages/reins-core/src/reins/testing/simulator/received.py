"""A request as it arrived, and what its path says about it."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any
from urllib.parse import unquote

from reins.events.apis import BUILT_IN
from reins.events.json import parse_json
from reins.wire.protocol import WireProtocol, installed_protocols, protocol_of

# What `Simulator.base_url` puts before a path.
_ASKED = re.compile("(/as/(?P<provider>[^/]+)(?=/))?(/via/(?P<api>[^/]+)(?=/))?")


def protocols(given: Sequence[WireProtocol] = ()) -> Iterator[WireProtocol]:
    """Those that are given, the built-in ones, and last the installed ones, loaded only then."""
    yield from given
    yield from map(protocol_of, BUILT_IN)
    yield from installed_protocols().values()


@dataclass(frozen=True, slots=True)
class Address:
    protocol: WireProtocol | None = None
    model: str | None = None
    verb: str = ""
    """The operation, where the path names one."""
    provider: str | None = None
    """The provider that the base URL asks for."""
    platform: str | None = None
    """The provider that alone has paths like this one."""

    @property
    def on_aws(self) -> bool:
        return self.verb.startswith(("invoke", "converse"))


def address_of(path: str, given: Sequence[WireProtocol] = ()) -> Address:
    bare = path.partition("?")[0]
    asked = _ASKED.match(bare)
    provider, api = (asked and asked[key] and unquote(asked[key]) for key in ("provider", "api"))
    platform = "azure" if re.search("/deployments/|[?&]api-version=", path) else None
    # The first match wins. A path may have any prefix, as gateways and platforms add their own.
    for protocol in protocols(given):
        voice = protocol.voice() if api in (None, protocol.api) else None
        for pattern in voice.paths if voice else ():
            if match := re.search(pattern + "$", unquote(bare).rstrip("/")):
                model, verb = map(match.groupdict().get, ("model", "verb"))
                return Address(protocol, model, verb or "", provider, platform)
    return Address()


@dataclass
class Received:
    """One request that reached the simulator."""

    method: str
    path: str
    """As it was sent, with its query."""
    headers: dict[str, str] = field(repr=False)
    """By lower-case name. The values of a repeated header are joined with commas."""
    body: bytes = field(repr=False)
    status: int | None = None
    """The status that it was given."""
    problems: list[str] = field(default_factory=list)
    """Why it was rejected, if it was."""

    @property
    def api(self) -> str | None:
        """The protocol that the path belongs to, if the simulator speaks it."""
        protocol = self._address.protocol
        return protocol.api if protocol else None

    @cached_property
    def json(self) -> Any:
        """The body, parsed. It is `None` if the body is not JSON."""
        try:
            return parse_json(self.body)
        except ValueError:
            return None

    @cached_property
    def _address(self) -> Address:
        return address_of(self.path)
