"""The HTTP client that LiteLLM is handed. Importing this module imports LiteLLM."""

from collections.abc import Callable, Mapping
from functools import cache, cached_property, partial
from http.cookiejar import CookieJar, DefaultCookiePolicy
from typing import Any

import httpx
import litellm
import openai

from reins.backend import ProxyTransport
from reins_litellm._internals import SDK_ATTRIBUTES, http_handler, tls_settings
from reins_litellm._invocation import Send


def new_pool() -> httpx.AsyncClient:
    """Connections under LiteLLM's TLS settings. A cap would queue one reply behind another."""
    limits = httpx.Limits(max_connections=None, max_keepalive_connections=20)
    make = partial(httpx.AsyncHTTPTransport, verify=tls_settings(litellm.ssl_verify), limits=limits)
    transport: Any = ProxyTransport(make)
    # One model can serve many tenants, so no reply may set a cookie for the next request.
    no_cookies = CookieJar(DefaultCookiePolicy(allowed_domains=()))
    return httpx.AsyncClient(transport=transport, cookies=no_cookies)


@cache
def handler_class() -> Callable[[Send, str | None, str | None], Any]:
    """Makes a client that gives each request to `send`.

    Some of LiteLLM's providers use `client` as its own handler and some as an OpenAI client, and
    no table says which. This one serves as both.
    """

    class Handler(http_handler()):  # type: ignore[misc]
        def __init__(self, send: Send, api_key: str | None, api_base: str | None) -> None:
            super().__init__(transport=_Transport(send), follow_redirects=False)
            self.client = _http(send)  # One that LiteLLM made, it would close in a stray task.
            self._address = api_key, api_base

        @cached_property
        def _sdk(self) -> openai.AsyncOpenAI:
            api_key, api_base = self._address
            http: Any = self.client
            return _OpenAI(api_key=api_key, base_url=api_base, http_client=http, max_retries=0)

        def __getattr__(self, name: str) -> Any:
            if name not in SDK_ATTRIBUTES:
                raise AttributeError(name)
            return getattr(self._sdk, name)

        async def post(self, *args: Any, **keywords: Any) -> Any:
            post: Any = self._sdk.post if "cast_to" in keywords else super().post
            return await post(*args, **keywords)

    return Handler


def azure_client(send: Send, keywords: Mapping[str, Any]) -> openai.AsyncOpenAI:
    """For Chat on Azure, where LiteLLM takes nothing but a client of the SDK."""
    version = keywords.get("api_version") or litellm.AZURE_DEFAULT_API_VERSION
    base = keywords["api_base"]
    options: Any = {"api_key": keywords["api_key"], "http_client": _http(send), "max_retries": 0}
    if version in ("v1", "latest", "preview") or base.endswith("/openai/v1"):
        return _OpenAI(base_url=f"{base.partition('/openai')[0]}/openai/v1", **options)
    url = base if "/openai/deployments" in base else f"{base.removesuffix('/openai')}/openai"
    return _Azure(base_url=url, api_version=version, **options)


def _http(send: Send) -> httpx.AsyncClient:
    return httpx.AsyncClient(transport=_Transport(send), trust_env=False)


class _OpenAI(openai.AsyncOpenAI):
    @property
    def default_headers(self) -> dict[str, Any]:
        # The SDK's own add OPENAI_CUSTOM_HEADERS, OPENAI_ORG_ID and OPENAI_PROJECT_ID.
        return {"Content-Type": "application/json", "User-Agent": self.user_agent}


class _Azure(_OpenAI, openai.AsyncAzureOpenAI):
    pass


class _Transport(httpx.AsyncBaseTransport):
    def __init__(self, send: Send) -> None:
        self._send = send

    async def handle_async_request(self, request: httpx.Request) -> httpx.Response:
        return await self._send(request)
