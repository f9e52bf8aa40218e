"""Where a request goes and with which headers, from a factory's arguments and nothing ambient."""

import contextlib
import enum
import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Final, Self
from urllib.parse import SplitResult, urlsplit, urlunsplit

from reins.backend.secrets import secrets_in, secrets_in_url
from reins.bound.model import ModelOptions
from reins.contract.model import ModelRef
from reins.contract.request import LoweredRequest
from reins.models.hosts import host_of, rows_of
from reins.models.provider import Provider
from reins.models.resolve import Overrides
from reins.wire.protocol import WireProtocol

_HEADER_NAME = re.compile(r"[\w!#$%&'*+.^`|~-]+", re.ASCII)
_HEADER_VALUE = re.compile(r"[\t\x20-\x7e]*")


class NotGiven(enum.Enum):
    """The type of `NOT_GIVEN`, which tells a missing `api_key` from `None`."""

    NOT_GIVEN = enum.auto()


NOT_GIVEN: Final = NotGiven.NOT_GIVEN
"""The default of a factory's `api_key`: the caller passed none."""


class FactoryOptions(ModelOptions, total=False):
    """The keywords that every backend's factories take."""

    api_key: str | None
    base_url: str | None
    provider: str | Provider | None
    base_model: str | None
    headers: Mapping[str, str] | None
    capabilities: Overrides | None


@dataclass(frozen=True, slots=True)
class Endpoint:
    """A checked base URL, key and headers. `secrets` are what no error may show."""

    base_url: str = field(repr=False)
    api_key: str | None = field(repr=False)
    headers: Mapping[str, str] = field(repr=False)
    """The protocol's, the key's and the caller's, in lower case."""
    secrets: tuple[str, ...] = field(repr=False)

    @classmethod
    def of(
        cls,
        protocol: WireProtocol,
        provider: str | Provider,
        *,
        api_key: str | None,
        base_url: str | None = None,
        headers: Mapping[str, str] | None = None,
    ) -> Self:
        """Fill in the provider's defaults. Raises `ValueError` for what cannot be sent."""
        dialect = host_of(provider, protocol.api)
        base_url = str(base_url or dialect.base_url or "").strip()
        if not base_url:
            raise _no_url(dialect, protocol.api)
        url = _checked_url(base_url)
        api_key = None if api_key is None else _checked_key(api_key)

        sent = {"content-type": "application/json"}
        if dialect.key_header and api_key:
            sent |= {**protocol.headers(None), dialect.key_header: api_key}
        else:
            sent |= protocol.headers(api_key)
        sent |= dict(_checked_header(*each) for each in (headers or {}).items())

        secrets = [api_key, *secrets_in(sent.items()), *secrets_in_url(url)]
        return cls(base_url, api_key, sent, tuple(filter(None, secrets)))

    def url(self, protocol: WireProtocol, model: ModelRef) -> str:
        """The whole URL. A query in the base URL, such as Azure's `api-version`, is kept."""
        return self._url(protocol.path(model))

    def prepared(
        self, protocol: WireProtocol, request: LoweredRequest
    ) -> tuple[str, dict[str, str], bytes]:
        """The URL, the headers and the bytes with which to post `request`."""
        path, body = protocol.envelope(request, self.base_url)
        return self._url(path), request.headers_with(self.headers), body

    def _url(self, path: str) -> str:
        base = urlsplit(self.base_url)
        path, _, query = path.partition("?")
        query = "&".join(filter(None, (base.query, query)))
        return urlunsplit((base.scheme, base.netloc, base.path.rstrip("/") + path, query, ""))


def _no_url(host: Provider, api: str) -> ValueError:
    from reins.backend.naming import UnknownHostError

    rows = rows_of(host.name)
    if not rows:
        return UnknownHostError(host.name)
    others = ", ".join(each for each, row in rows.items() if row.base_url)
    return ValueError(
        f"provider {host.name!r} has no default URL on {api}: pass base_url"
        + (f", of the form {host.url_form}" if host.url_form else "")
        + (f", or reach it over {others}" if others else "")
    )


# No message below shows the value that it refuses, which may be a secret.


def _checked_url(base_url: str) -> SplitResult:
    with contextlib.suppress(ValueError):
        url = urlsplit(base_url)
        is_whole = url.scheme in ("http", "https") and url.hostname and url.port != 0
        if is_whole and base_url.isprintable():
            return url
    raise ValueError("base_url must be a whole URL that begins with http:// or https://")


def _checked_key(api_key: object) -> str:
    # A key that was read from a file can begin with a BOM and end in a newline.
    if not (isinstance(api_key, str) and (key := api_key.removeprefix("\ufeff").strip())):
        raise ValueError("api_key must be a non-empty string, or None to send no key")
    if not _HEADER_VALUE.fullmatch(key):
        raise ValueError("api_key must be one line of ASCII text")
    return key


def _checked_header(name: object, value: object) -> tuple[str, str]:
    if not (isinstance(name, str) and _HEADER_NAME.fullmatch(name)):
        raise ValueError("a header's name holds a character that HTTP does not allow")
    name = name.lower()
    if name in ("content-length", "transfer-encoding"):
        raise ValueError(f"the header {name!r} is set by the HTTP client")
    if not (isinstance(value, str) and _HEADER_VALUE.fullmatch(value)):
        raise ValueError(f"the header {name!r} must be one line of ASCII text")
    return name, value.strip()
