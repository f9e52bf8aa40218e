"""Where LiteLLM sends a request and as whom, from the factory's arguments and nothing ambient."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Self
from urllib.parse import urlsplit

import httpx

from reins import LoweredRequest, Provider
from reins.backend import NOT_GIVEN, Endpoint, NotGiven, host_of
from reins.wire import protocol_of
from reins_litellm._internals import keyword_names
from reins_litellm._routes import CONVERSE, LiteLLMRoute, default_url

NO_KEY = "reins-sends-no-key"
"""Stands for `api_key=None`, which to LiteLLM means the environment's. It is never sent."""

# Keywords that say who is calling. A region or a project alone does not.
_CREDENTIAL = re.compile(
    "secret|password|credential|_key$|_key_file$|token(_provider|_file)?$|signer$"
    "|^aws_(profile|role)_name$|_identity_source$"
)
_SECRET = re.compile("key|token|secret|password|credentials")
# Providers' keywords that LiteLLM reads and does not list.
_UNLISTED = re.compile("aws_|vertex_|azure_|oci_|(project|space|account)_id$|zen_api_key$|token$")
_INSTEAD = {
    "custom_llm_provider": "write the model as 'provider/model'",
    "extra_body": "use request_options",
    "extra_headers": "use headers",
    "fallbacks": "use a Router",
    "model_list": "use a Router",
    "num_retries": "use max_retries",
    "request_timeout": "use timeout",
    "stream_timeout": "use timeout",
}
_ANY_URL = "https://host.invalid"

# What turns a base URL as the vendor's SDK takes it into LiteLLM's `api_base`.
_BASE_ENDINGS = {"gemini": "/v1beta"}
_AWS = "bedrock"
_MAKERS = ("anthropic", "gemini", "openai")
_IN_A_PROJECT = re.compile(r"/projects/([^/]+)/locations/([^/]+)(/endpoints/openapi)?$")
# LiteLLM fills these from OPENAI_ORGANIZATION, OR_SITE_URL and their like, or from a keyword.
_AMBIENT_HEADERS = {
    "openai-organization": "organization",
    "openai-project": "project",
    "http-referer": None,
    "x-title": None,
}


@dataclass(frozen=True, slots=True, repr=False)
class Access:
    keywords: Mapping[str, Any]
    """For LiteLLM: `api_key`, `api_base` and the provider's own."""
    headers: Mapping[str, str]
    """The caller's, in lower case."""
    query: str
    """That of the base URL. LiteLLM would put its path after it."""
    secrets: tuple[str, ...]
    own_endpoint: Endpoint | None
    """Where to post, if reins and not LiteLLM makes the URL."""
    key_header: str | None
    """The header in which the host wants the key, if LiteLLM would put it in another."""

    @classmethod
    def of(
        cls,
        route: LiteLLMRoute,
        provider: str | Provider,
        *,
        api_key: str | NotGiven | None,
        base_url: str | None,
        headers: Mapping[str, str] | None,
        keywords: Mapping[str, Any],
        routed: bool,
        has_client: bool,
    ) -> Self:
        """Raises `TypeError` without credentials, and `ValueError` for what cannot be sent."""
        _check_names(keywords)
        if routed and (api_key not in (NOT_GIVEN, None) or base_url):
            raise TypeError("a Router's deployments hold the keys and base URLs")
        given = {name: value for name, value in keywords.items() if value is not None}
        has_own = routed or any(map(_CREDENTIAL.search, given))
        if api_key is NOT_GIVEN and not (has_own or has_client):
            raise TypeError(
                "api_key, the provider's own credentials or a Router is required: "
                "reins reads no key from the environment"
            )
        if not routed:
            if isinstance(provider, Provider):
                base_url = base_url or provider.base_url
            if route.prefix == _AWS:
                given = _aws_defaults(given, route.model.id, base_url) | given
                base_url = base_url or given.get("aws_bedrock_runtime_endpoint")
                base_url = base_url or _aws_url(route.model.id, given["aws_region_name"])
                given["aws_bedrock_runtime_endpoint"] = base_url.partition("?")[0].rstrip("/")
            base_url = base_url or default_url(route)
        # Without a URL, one of these would go to the maker of its protocol.
        needs_url = route.is_generic or (route.kind == "native" and route.prefix in _MAKERS)
        checked = Endpoint.of(
            protocol_of(route.model.api),
            provider,
            api_key=None if api_key is NOT_GIVEN else api_key,
            base_url=base_url or (None if needs_url else _ANY_URL),
            headers=headers,
            model=route.model.id,
        )
        secrets = [v for name, v in given.items() if isinstance(v, str) and _SECRET.search(name)]
        if checked.api_key or not has_own:
            given["api_key"] = checked.api_key or NO_KEY
        url = urlsplit(checked.base_url)
        path = url.path.rstrip("/")
        in_project = _IN_A_PROJECT.search(path) if route.prefix == "vertex_ai" else None
        if in_project:
            given = {"vertex_project": in_project[1], "vertex_location": in_project[2]} | given
            path = ""
        if base_url or needs_url:
            if not re.search(r"/v\d\w*$", path):
                path += _BASE_ENDINGS.get(route.prefix or "", "")
            given["api_base"] = url._replace(path=path, query="", fragment="").geturl()
        own = {name.lower(): checked.headers[name.lower()] for name in headers or ()}
        makes_url = route.kind == "native" and (route.is_generic or in_project)
        key_header = host_of(provider, route.model.api).key_header if route.is_generic else None
        key_header = key_header and key_header.partition(":")[0].lower()
        key_header = None if key_header in own else key_header
        secrets += checked.secrets
        return cls(given, own, url.query, (*secrets,), checked if makes_url else None, key_header)

    def url_for(self, theirs: httpx.Request) -> httpx.URL:
        """LiteLLM's URL, with the query of the base URL."""
        url = theirs.url
        if url.params.get("key") == NO_KEY:
            url = url.copy_remove_param("key")
        return url.copy_merge_params(self.query) if self.query else url

    def headers_for(self, theirs: httpx.Request, request: LoweredRequest | None) -> dict[str, str]:
        """LiteLLM's headers and the caller's. With a `request`, those that it needs too."""
        headers = {
            name: value
            for name, value in theirs.headers.items()
            if NO_KEY not in value and name not in ("content-length", "transfer-encoding")
        }
        if "api_key" in self.keywords:
            for name, keyword in _AMBIENT_HEADERS.items():
                if keyword not in self.keywords:
                    headers.pop(name, None)
        if self.key_header and self.own_endpoint and (key := self.own_endpoint.api_key):
            in_place = protocol_of(request.model.api).headers(key) if request else {}
            headers = {name: value for name, value in headers.items() if name not in in_place}
            sent = self.own_endpoint.headers.items()
            headers |= {name: value for name, value in sent if name.lower() == self.key_header}
        headers["accept-encoding"] = "identity"
        if request is None:
            return headers | dict(self.headers)
        headers |= protocol_of(request.model.api).headers(None)
        return request.headers_with(headers | dict(self.headers))


def signs_in(keywords: Mapping[str, Any]) -> bool:
    """Whether a factory's keywords are for LiteLLM to sign in to a cloud with."""
    given = (name for name, value in keywords.items() if value is not None and name != "api_key")
    return any(_CREDENTIAL.search(name) or name.startswith("vertex_") for name in given)


def _check_names(keywords: Mapping[str, Any]) -> None:
    # LiteLLM would copy a misspelt keyword into the body, or drop it.
    for name in keywords:
        if name in _INSTEAD or not (name in keyword_names() or _UNLISTED.match(name)):
            advice = _INSTEAD.get(name, "a field of the body goes in request_options")
            raise TypeError(f"unexpected keyword argument {name!r}: {advice}")


def _aws_defaults(given: Mapping[str, Any], id: str, url: str | None) -> dict[str, str]:
    """LiteLLM fills each keyword that is left out from the environment. An empty one it leaves."""
    pattern = r"//bedrock-runtime[\w-]*\.([\w-]+)\.amazonaws\."
    region = re.search(pattern, url or "") or re.search(pattern, _aws_url(id, None))
    defaults = {"aws_region_name": region[1] if region else "us-east-1", "api_key": ""}
    if "aws_secret_access_key" in given:
        defaults["aws_session_token"] = ""
    return defaults


def _aws_url(id: str, region: str | None) -> str:
    return Endpoint.of(protocol_of(CONVERSE), _AWS, api_key=None, model=id, region=region).base_url
