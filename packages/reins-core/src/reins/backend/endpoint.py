"""Where a request goes and with which headers, from a factory's arguments and nothing ambient."""

import enum
import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Final, Self
from urllib.parse import parse_qsl, urlsplit, urlunsplit

from reins.backend.secrets import secrets_in
from reins.bound.model import ModelOptions
from reins.contract.model import ModelRef
from reins.models.dialects import dialect_of
from reins.wire.protocol import WireProtocol

_HEADER_NAME = re.compile(r"[\w!#$%&'*+.^`|~-]+", re.ASCII)
_HEADER_VALUE = re.compile(r"[\t\x20-\x7e]*")


class NotGiven(enum.Enum):
    """The type of `NOT_GIVEN`, which tells a missing `api_key` from `None`."""

    NOT_GIVEN = enum.auto()


NOT_GIVEN: Final = NotGiven.NOT_GIVEN


class FactoryOptions(ModelOptions, total=False):
    """The keywords that every backend's factories take."""

    api_key: str | None
    base_url: str | None
    provider: str | None
    headers: Mapping[str, str] | None
    capabilities: Mapping[str, Any] | None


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
        provider: str,
        *,
        api_key: str | None,
        base_url: str | None = None,
        headers: Mapping[str, str] | None = None,
    ) -> Self:
        """Fill in the provider's defaults. Raises `ValueError` for what cannot be sent."""
        dialect = dialect_of(provider, protocol.api)
        base_url = str(base_url or dialect.base_url or "")
        if not base_url:
            raise ValueError(
                f"provider {provider!r} has no default URL on {protocol.api}: pass base_url"
            )
        url = urlsplit(base_url)
        if url.scheme not in ("http", "https") or not url.hostname or url.port == 0:
            raise ValueError("base_url must be a whole URL that begins with http:// or https://")
        # A key that was read from a file ends in a newline.
        if api_key is not None and not (isinstance(api_key, str) and (api_key := api_key.strip())):
            raise ValueError("api_key must be a non-empty string, or None to send no key")

        sent = {"content-type": "application/json"}
        if dialect.key_header and api_key:
            sent |= {**protocol.headers(None), dialect.key_header: api_key}
        else:
            sent |= protocol.headers(api_key)
        sent |= {name.lower(): value for name, value in (headers or {}).items()}
        for name, value in sent.items():
            if not _HEADER_NAME.fullmatch(name):
                raise ValueError("a header's name holds a character that HTTP does not allow")
            if not (isinstance(value, str) and _HEADER_VALUE.fullmatch(value)):
                raise ValueError(f"the header {name!r} must be one line of ASCII text")
            sent[name] = value.strip()

        secrets = secrets_in([*sent.items(), *parse_qsl(url.query)])
        return cls(base_url, api_key, sent, tuple(filter(None, [api_key, url.password, *secrets])))

    def url(self, protocol: WireProtocol, model: ModelRef) -> str:
        """The whole URL. A query in the base URL, such as Azure's `api-version`, is kept."""
        base = urlsplit(self.base_url)
        path, _, query = protocol.path(model).partition("?")
        query = "&".join(filter(None, (base.query, query)))
        return urlunsplit((base.scheme, base.netloc, base.path.rstrip("/") + path, query, ""))
