"""The backend that sends through the official SDKs, for their platforms or a client of yours."""

from collections.abc import Mapping
from typing import Any, Unpack

from reins import BoundModel, Capabilities, ModelRef, Provider
from reins.backend import NOT_GIVEN, Endpoint, FactoryOptions, ModelOptions, NotGiven
from reins.wire import protocol_of
from reins_sdk._clients import HostClient, OwnClients, sdk_for
from reins_sdk._lowering import SdkLowering

__all__ = ["anthropic", "connect", "openai", "openai_chat"]


class _Options(FactoryOptions, total=False):
    client: Any


def connect(
    api: str,
    model: str,
    *,
    api_key: str | NotGiven | None = NOT_GIVEN,
    base_url: str | None = None,
    provider: str | Provider | None = None,
    base_model: str | None = None,
    headers: Mapping[str, str] | None = None,
    capabilities: Mapping[str, Any] | Capabilities | None = None,
    client: Any = None,
    **options: Unpack[ModelOptions],
) -> BoundModel:
    """A model over `anthropic-messages`, `openai-responses` or `openai-chat`.

    `client` is an async client of the protocol's SDK, such as `AsyncAnthropicBedrock` or
    `AsyncAzureOpenAI`. It keeps its credentials and stays open, and its platform is the default
    `provider`. Without one, `api_key` is required; `None` sends no key.
    """
    if api_key is NOT_GIVEN:
        if client is None:
            raise TypeError("api_key is required: reins reads no key from the environment")
        api_key = None
    sdk = sdk_for(api)
    wire = protocol_of(api)
    clients: HostClient | OwnClients
    if client is None:
        provider = provider or wire.provider
        endpoint = Endpoint.of(
            wire, provider, api_key=api_key, base_url=base_url, headers=headers, model=model
        )
        clients = OwnClients(sdk, wire, endpoint)
    else:
        clients = HostClient(
            sdk,
            wire,
            client,
            api_key=api_key,
            base_url=base_url,
            headers=headers,
            provider=provider,
        )
        provider = clients.provider
    lowering = SdkLowering(
        wire, sdk, clients, capabilities=capabilities, provider=provider, base_model=base_model
    )
    return BoundModel(ModelRef(str(provider), wire.api, model), lowering, **options)


def anthropic(model: str, **options: Unpack[_Options]) -> BoundModel:
    """A model over Anthropic's Messages API. The keywords are those of `connect`."""
    return connect("anthropic-messages", model, **options)


def openai(model: str, **options: Unpack[_Options]) -> BoundModel:
    """A model over OpenAI's Responses API. The keywords are those of `connect`."""
    return connect("openai-responses", model, **options)


def openai_chat(model: str, **options: Unpack[_Options]) -> BoundModel:
    """A model over Chat Completions. `provider` picks a dialect and its default URL."""
    return connect("openai-chat", model, **options)
