"""The raw HTTP backend: the smallest install, every protocol, and exactly the bytes of `body`."""

from collections.abc import Mapping
from typing import Any, Literal, Unpack

from reins import BoundModel, Capabilities, ModelRef, Provider, WireProtocol
from reins.backend import (
    NOT_GIVEN,
    Endpoint,
    FactoryOptions,
    ModelOptions,
    NotGiven,
    host_name,
    host_of,
)
from reins.wire import protocol_of
from reins_fetch._lowering import FetchLowering, base_url_of
from reins_fetch._sign_in import Google, sign_in_of

__all__ = ["anthropic", "bedrock", "connect", "deepseek", "gemini", "openai", "openai_chat"]


class _Options(FactoryOptions, total=False):
    client: Any
    auth: Any
    region: str | None
    transport: Literal["httpx", "aiohttp"] | None


def connect(
    api: WireProtocol | str,
    model: str,
    *,
    api_key: str | NotGiven | None = NOT_GIVEN,
    base_url: str | None = None,
    provider: str | Provider | None = None,
    base_model: str | None = None,
    headers: Mapping[str, str] | None = None,
    capabilities: Mapping[str, Any] | Capabilities | None = None,
    client: Any = None,
    auth: Any = None,
    region: str | None = None,
    transport: Literal["httpx", "aiohttp"] | None = None,
    **options: Unpack[ModelOptions],
) -> BoundModel:
    """A model over any protocol: a `WireProtocol`, or the name of a built-in one.

    `client` is your own `AsyncClient` of httpx or httpx2, or `ClientSession` of aiohttp, and stays
    open. `auth` is `"aws"` or `"google"` for that cloud's credential chain, a botocore or boto3
    `Session`, Google's `Credentials`, or an httpx `Auth`. Without `client` or `auth`, `api_key` is
    required; `None` sends no key. `region` is Bedrock's or Vertex AI's.

    `transport` is the library on which reins builds a client of its own:
    `"httpx"`, the default, or `"aiohttp"`, which takes less CPU and needs the `aiohttp` extra.
    """
    protocol = protocol_of(api) if isinstance(api, str) else api
    if api_key is NOT_GIVEN:
        if client is None and auth is None:
            raise TypeError("api_key is required: reins reads no key from the environment")
        api_key = None
    base_url = base_url or base_url_of(client)
    provider = provider or protocol.provider
    sign_in = sign_in_of(auth, host := host_name(str(provider)), region)
    if isinstance(sign_in, Google) and host == "vertex" and not base_url:
        under_project = (host_of(host, protocol.api).url_form or "").rpartition("}")[2]
        base_url = sign_in.project_url(region or "global") + under_project
    endpoint = Endpoint.of(
        protocol,
        provider,
        api_key=api_key,
        base_url=base_url,
        headers=headers,
        model=model,
        region=region,
        usual_region=sign_in.region if sign_in else None,
    )
    lowering = FetchLowering(
        protocol,
        endpoint,
        client=client,
        auth=None if sign_in else auth,
        sign_in=sign_in,
        transport=transport,
        capabilities=capabilities,
        provider=provider,
        base_model=base_model,
    )
    return BoundModel(ModelRef(str(provider), protocol.api, model), lowering, **options)


def anthropic(model: str, **options: Unpack[_Options]) -> BoundModel:
    """A model over Anthropic's Messages API. The keywords are those of `connect`."""
    return connect("anthropic-messages", model, **options)


def openai(model: str, **options: Unpack[_Options]) -> BoundModel:
    """A model over OpenAI's Responses API. The keywords are those of `connect`."""
    return connect("openai-responses", model, **options)


def openai_chat(model: str, **options: Unpack[_Options]) -> BoundModel:
    """A model over Chat Completions. `provider` picks a dialect and its default URL."""
    return connect("openai-chat", model, **options)


def deepseek(model: str, **options: Unpack[_Options]) -> BoundModel:
    """A DeepSeek model over Chat Completions. The keywords are those of `connect`."""
    options.setdefault("provider", "deepseek")
    return connect("openai-chat", model, **options)


def gemini(model: str, **options: Unpack[_Options]) -> BoundModel:
    """A model over Gemini's generateContent. The keywords are those of `connect`."""
    return connect("google-gemini", model, **options)


def bedrock(model: str, **options: Unpack[_Options]) -> BoundModel:
    """A model over Bedrock's Converse API. The keywords are those of `connect`."""
    return connect("bedrock-converse", model, **options)
