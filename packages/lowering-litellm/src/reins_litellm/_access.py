"""Where LiteLLM sends a request and as whom, from the factory's arguments and nothing ambient."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Self
from urllib.parse import urlsplit

from reins import capabilities_of
from reins.backend import NOT_GIVEN, Endpoint, NotGiven
from reins.wire import Target, protocol_of
from reins_litellm._routes import Route

NO_KEY = "reins-sends-no-key"
"""Given for `api_key=None`, or LiteLLM would use the environment's. It is removed on the way out."""

_CLOUD_KEYWORD = re.compile("aws_|vertex_|azure_|oci_|tenant_id|client_id|zen_api_key|token$")
_SECRET_KEYWORD = re.compile("key|token|secret|password|credentials")
_ANY_URL = "https://host.invalid"

# What turns a base URL as the vendor's SDK takes it into LiteLLM's `api_base`.
_BASE_ENDINGS = {"gemini": "/v1beta"}
# There the base URL, and so the default of the protocol's provider, depends on the account.
_PLATFORMS = frozenset({"azure", "azure_ai", "bedrock", "vertex_ai"})


@dataclass(frozen=True, slots=True, repr=False)
class Access:
    keywords: Mapping[str, Any]
    """For LiteLLM: `api_key`, `api_base` and the provider's own."""
    headers: Mapping[str, str]
    """The caller's, in lower case."""
    query: str
    """That of the base URL. LiteLLM would put its path after it."""
    secrets: tuple[str, ...]

    @classmethod
    def of(
        cls,
        route: Route,
        *,
        api_key: str | NotGiven | None,
        base_url: str | None,
        headers: Mapping[str, str] | None,
        credentials: Mapping[str, Any],
        routed: bool,
    ) -> Self:
        """Raises `TypeError` without credentials, and `ValueError` for what cannot be sent."""
        if routed and (api_key not in (NOT_GIVEN, None) or base_url):
            raise TypeError("a Router's deployments hold the keys and base URLs")
        has_own = routed or any(map(_CLOUD_KEYWORD.match, credentials))
        if api_key is NOT_GIVEN and not has_own:
            raise TypeError("api_key is required: reins reads no key from the environment")
        model = route.model
        if route.native and not (routed or base_url or route.prefix in _PLATFORMS):
            base_url = Target(model, capabilities_of(model)).dialect.base_url or ""
            if not base_url:
                raise ValueError(f"provider {model.provider!r} has no default URL: pass base_url")
        checked = Endpoint.of(
            protocol_of(model.api),
            model.provider,
            api_key=None if api_key is NOT_GIVEN else api_key,
            base_url=base_url or _ANY_URL,
            headers=headers,
        )
        keywords = dict(credentials)
        if checked.api_key or not has_own:
            keywords["api_key"] = checked.api_key or NO_KEY
        url = urlsplit(checked.base_url)
        if base_url:
            path = url.path.rstrip("/")
            if not re.search(r"/v\d\w*$", path):
                path += _BASE_ENDINGS.get(route.prefix or "", "")
            keywords["api_base"] = url._replace(path=path, query="", fragment="").geturl()
        own = {name.lower(): checked.headers[name.lower()] for name in headers or ()}
        secrets = (
            value
            for name, value in credentials.items()
            if isinstance(value, str) and _SECRET_KEYWORD.search(name)
        )
        return cls(keywords, own, url.query, (*checked.secrets, *secrets))
