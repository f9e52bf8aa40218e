"""Where a request goes and with which headers, from a factory's arguments and nothing ambient."""

import contextlib
import enum
import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Final, Self
from urllib.parse import SplitResult, urlsplit, urlunsplit

from reins.backend.naming import UnknownHostError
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
_USUAL_REGION = "us-east-1"
# Bedrock serves an inference profile only within its geography: by the id's prefix, a region to
# choose there, and how the others begin. pi-ai 1.11.0 has the same region for `eu`.
_GEOGRAPHIES = {
    "us": (_USUAL_REGION, ("us-east", "us-west", "ca-")),
    "us-gov": ("us-gov-west-1", ("us-gov",)),
    "ca": ("ca-central-1", ("ca-",)),
    "eu": ("eu-central-1", ("eu-", "il-")),
    "apac": ("ap-northeast-1", ("ap-", "me-")),
    "au": ("ap-southeast-2", ("ap-southeast-2", "ap-southeast-4", "ap-southeast-6")),
    "in": ("ap-south-1", ("ap-south-",)),
    "jp": ("ap-northeast-1", ("ap-northeast-1", "ap-northeast-3")),
}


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
        model: str = "",
        region: str | None = None,
        usual_region: str | None = None,
    ) -> Self:
        """Fill in the provider's defaults. Raises `ValueError` for what cannot be sent.

        The default URL can depend on the `model`'s id and on the `region`. Without a `region`,
        it is `usual_region` unless the id names a place elsewhere.
        """
        host = host_of(provider, protocol.api, model)
        is_own = isinstance(provider, Provider) and provider.base_url
        if not base_url and (region is not None or (_is_regional(host) and not is_own)):
            base_url = url_in(host, _region_of(model, usual_region) if region is None else region)
        if not (base_url := str(base_url or host.base_url or "").strip()):
            raise _no_url(host, protocol.api)
        url = _checked_url(base_url)
        api_key = None if api_key is None else _checked_key(api_key)

        sent = {"content-type": "application/json"}
        own = dict(_checked_header(*each) for each in (headers or {}).items())
        name, _, scheme = (host.key_header or "").partition(":")
        # If the caller fills a gateway's own header, the key is for the host behind it.
        if name and api_key and not (scheme and name in own):
            sent |= {**protocol.headers(None), name: f"{scheme} {api_key}".strip()}
        else:
            sent |= protocol.headers(api_key)
        sent |= own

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


def _is_regional(host: Provider) -> bool:
    """Whether its URL follows from a region alone."""
    return set(re.findall(r"\{\w+\}", _form_of(host))) == {"{region}"}


def url_in(host: Provider, region: str) -> str:
    if not _is_regional(host):
        raise ValueError(f"the URL of {host.name!r} does not follow from a region: pass base_url")
    if not re.fullmatch("[a-zA-Z0-9-]+", region):
        raise ValueError(f"{region!r} is not the name of a region")
    url = _form_of(host).replace("{region}", region)
    return url + ".cn" if region.startswith("cn-") and url.endswith(".amazonaws.com") else url


def _form_of(host: Provider) -> str:
    return (host.base_url or host.url_form or "").replace(_USUAL_REGION, "{region}")


def _region_of(model: str, usual: str | None) -> str:
    if in_arn := re.match(r"arn:[\w-]+:[\w-]+:([\w-]+):", model):
        return in_arn[1]
    chosen, others = _GEOGRAPHIES.get(model.partition(".")[0], (_USUAL_REGION, ("",)))
    return usual if usual and usual.startswith(others) else chosen


def _no_url(host: Provider, api: str) -> ValueError:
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
