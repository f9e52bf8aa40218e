"""The SDK client that sends a request: one that is built here, or the host's own."""

import inspect
from collections.abc import Mapping
from dataclasses import dataclass
from functools import partial
from importlib import import_module
from typing import Any
from urllib.parse import quote

from reins import LoweredRequest, Provider, WireProtocol
from reins.backend import Endpoint, PerLoop, ProxyTransport

_SDKS = {"anthropic-messages": "anthropic", "openai-responses": "openai", "openai-chat": "openai"}
# A client that traces would send headers, and record content, as the environment tells it to.
_CLIENT_OPTIONS: dict[str, dict[str, Any]] = {"anthropic": {"open_telemetry": False}, "openai": {}}


@dataclass(frozen=True, slots=True)
class Platform:
    """What a platform's client needs that the SDK's plain client does not."""

    provider: str | None = None
    body_version: str | None = None
    """The client rewrites the body, where this stands for `anthropic-version: 2023-06-01`."""
    aws_frames: bool = False
    """The reply is an AWS event stream."""
    deployed_paths: tuple[str, ...] = ()
    """Paths that go under `/deployments/{model}`, unless the client names a deployment."""


# By class name. The facts are those of each client's `_prepare_options` and `_build_request`.
_PLATFORMS = {
    "AsyncAnthropicBedrock": Platform("bedrock", "bedrock-2023-05-31", aws_frames=True),
    "AsyncAnthropicBedrockMantle": Platform("bedrock"),
    "AsyncAnthropicVertex": Platform("vertex", "vertex-2023-10-16"),
    "AsyncAnthropicFoundry": Platform("foundry"),
    "AsyncAzureOpenAI": Platform("azure", deployed_paths=("/chat/completions",)),
    "AsyncBedrockOpenAI": Platform("bedrock"),
}


def _platform_of(client: Any) -> Platform:
    names = (each.__name__ for each in type(client).__mro__)
    return next((_PLATFORMS[name] for name in names if name in _PLATFORMS), Platform())


def sdk_for(api: str) -> Any:
    """The SDK that speaks `api`. Its import is slow, so it is made here and not while sending."""
    if api not in _SDKS:
        raise NotImplementedError(f"the sdk backend speaks {', '.join(_SDKS)}, not {api!r}")
    return import_module(_SDKS[api])


class OwnClients:
    """A client for each event loop, with the endpoint's headers and nothing ambient."""

    def __init__(self, sdk: Any, protocol: WireProtocol, endpoint: Endpoint) -> None:
        self.secrets = endpoint.secrets
        self._sdk = sdk
        self._protocol = protocol
        self._endpoint = endpoint
        # The SDKs send no request without this header unless they are told to.
        self._headers = {} if "authorization" in endpoint.headers else {"authorization": sdk.omit}
        self._clients = PerLoop(self._build, lambda client: client.close())

    async def get(self) -> Any:
        return await self._clients.get()

    def post_arguments(self, request: LoweredRequest) -> dict[str, Any]:
        url, headers, body = self._endpoint.prepared(self._protocol, request)
        added = {name: headers[name] for name in request.headers}
        return {"path": url, "content": body, "headers": {**self._headers, **added}}

    async def aclose(self) -> None:
        await self._clients.aclose()

    def _build(self) -> Any:
        from http.cookiejar import CookieJar, DefaultCookiePolicy

        import httpx2

        # One model can serve many tenants, so no reply may set a cookie for the next request.
        no_cookies = CookieJar(DefaultCookiePolicy(allowed_domains=()))
        # A stream holds its connection to the end, so a cap would queue one reply behind another.
        limits = httpx2.Limits(max_connections=None, max_keepalive_connections=20)
        transport = ProxyTransport(partial(httpx2.AsyncHTTPTransport, limits=limits))
        client = self._sdk.AsyncClient(
            api_key="unused",  # Given none, an SDK looks in variables, profiles and token files.
            base_url=self._endpoint.base_url,
            http_client=self._sdk.DefaultAsyncHttpxClient(transport=transport, cookies=no_cookies),
            **_CLIENT_OPTIONS[self._sdk.__name__],
        )
        # Its defaults include what it found in the environment, under any name.
        headers = dict.fromkeys(client.default_headers, self._sdk.omit)
        headers |= {"user-agent": client.user_agent, "accept-encoding": "identity"}
        return client.with_options(set_default_headers={**headers, **self._endpoint.headers})


class HostClient:
    """The host's client, with its own credentials, headers and URL."""

    def __init__(
        self,
        sdk: Any,
        protocol: WireProtocol,
        client: Any,
        *,
        api_key: str | None,
        base_url: str | None,
        headers: Mapping[str, str] | None,
        provider: str | Provider | None,
    ) -> None:
        _check_kind(sdk, client)
        self._protocol = protocol
        self._platform = _platform_of(client)
        self.provider = provider or self._platform.provider or protocol.provider
        url = base_url or str(client.base_url)
        keyed = Endpoint.of(protocol, self.provider, api_key=api_key, base_url=url, headers=headers)
        self.secrets = keyed.secrets
        keyless = Endpoint.of(protocol, self.provider, api_key=None, base_url=url, headers=headers)
        self._headers = {"accept-encoding": "identity", **keyless.headers}
        given = {"api_key": keyed.api_key, "base_url": base_url}
        if changes := {name: value for name, value in given.items() if value}:
            client = client.with_options(**changes)
        if self._platform.aws_frames:
            # A client with middleware turns the frames into server-sent events, and drops none.
            client = client.with_middleware(_pass_on)
        self._client = client

    async def get(self) -> Any:
        return self._client

    def post_arguments(self, request: LoweredRequest) -> dict[str, Any]:
        headers = self._headers_for(request)
        if self._platform.provider:  # A platform's client puts the request in its own envelope.
            path, content = self._protocol.path(request.model), request.body
        else:
            path, content = self._protocol.envelope(request, str(self._client.base_url))
        names_deployment = "/deployments" in self._client.base_url.path
        if path in self._platform.deployed_paths and not names_deployment:
            path = f"/deployments/{quote(request.model.id, safe='')}{path}"
        if (version := self._platform.body_version) is None:
            return {"path": path, "content": content, "headers": headers}
        asked = self._headers["anthropic-version"]
        if asked != self._protocol.headers(None)["anthropic-version"]:
            version = asked
        body = {"anthropic_version": version, **request.payload}
        # Bedrock's client moves the `anthropic-beta` header into this body.
        return {"path": path, "body": body, "headers": headers}

    def _headers_for(self, request: LoweredRequest) -> dict[str, str]:
        if not request.headers:
            return self._headers
        # A header of the request would replace the client's own, so their values are joined.
        theirs = {
            name.lower(): value
            for name, value in self._client.default_headers.items()
            if name.lower() in request.headers and isinstance(value, str)
        }
        return request.headers_with(theirs | self._headers)

    async def aclose(self) -> None:
        """The host closes its own client."""


async def _pass_on(request: Any, call_next: Any) -> Any:
    return await call_next(request)


def _check_kind(sdk: Any, client: Any) -> None:
    ancestors = [each for each in type(client).__mro__ if _package_of(each) == sdk.__name__]
    if not (ancestors and hasattr(client, "post")):
        raise TypeError(
            f"client must be an async client of the {sdk.__name__} package, such as "
            f"{sdk.AsyncClient.__name__}, not {type(client).__name__}"
        )
    # A thread that is blocked in a read can be neither cancelled nor timed out.
    if not inspect.iscoroutinefunction(client.post):
        raise TypeError(
            f"client must be async: pass {sdk.__name__}.Async{ancestors[0].__name__}, which takes "
            "the same arguments and also serves send_sync and stream_sync"
        )


def _package_of(kind: type) -> str:
    return kind.__module__.partition(".")[0]
