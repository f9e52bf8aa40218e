"""The LiteLLM backend: the longest list of providers, their credentials, and its Router."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from reins import BoundModel, WireProtocol
from reins.backend import NOT_GIVEN, ModelOptions, NotGiven
from reins_litellm._access import Access
from reins_litellm._capabilities import borrowed_capabilities
from reins_litellm._library import library
from reins_litellm._routes import APIS, Route, route_of, route_over, route_through

__all__ = ["connect", "litellm"]


def litellm(
    model: str,
    *,
    api: str | None = None,
    provider: str | None = None,
    router: Any = None,
    **options: Any,
) -> BoundModel:
    """A model by its LiteLLM name, such as `anthropic/claude-opus-5`, or a group of `router`.

    `api` names the protocol to lower to, by default the model's own. `provider` replaces the name
    that `replay` records. The other keywords are those of `connect`.
    """
    if not (isinstance(model, str) and model):
        raise ValueError(f"the model must be a non-empty string, not {model!r}")
    if api is not None and api not in APIS:
        raise ValueError(f"api must be one of {', '.join(APIS)}, not {api!r}")
    if router is None:
        route = route_of(model, api, has_base_url=bool(options.get("base_url")))
    elif isinstance(router, library().Router):
        route = route_through(router, model, api)
        # The Router retries and falls back, and one layer of that is enough.
        options.setdefault("max_retries", 0)
    else:
        raise TypeError(f"router must be a litellm.Router, not {type(router).__name__}")
    if provider:
        route = replace(route, model=replace(route.model, provider=provider))
    return _bound(route, router, None if router is None else model, **options)


def connect(
    protocol: WireProtocol | str, model: str, *, provider: str | None = None, **options: Any
) -> BoundModel:
    """A model by the names that every backend uses: a built-in protocol and the provider's own id.

    It takes `api_key`, `base_url`, `headers`, `capabilities` and the settings as every factory
    does, `client` for your own `httpx.AsyncClient`, and LiteLLM's keywords for a provider, such as
    `aws_secret_access_key`. Without a cloud's keywords `api_key` is required; `None` sends no key.
    """
    api = protocol if isinstance(protocol, str) else protocol.api
    if api not in APIS:
        raise NotImplementedError(f"LiteLLM does not speak {api!r}; it speaks {', '.join(APIS)}")
    return _bound(route_over(api, model, provider), None, None, **options)


def _bound(
    route: Route,
    router: Any,
    group: str | None,
    /,
    *,
    api_key: str | NotGiven | None = NOT_GIVEN,
    base_url: str | None = None,
    headers: Mapping[str, str] | None = None,
    capabilities: Mapping[str, Any] | None = None,
    client: Any = None,
    **rest: Any,
) -> BoundModel:
    options: Any = {name: rest.pop(name) for name in ModelOptions.__annotations__ if name in rest}
    library()
    from reins_litellm._lowering import LiteLLMLowering

    access = Access.of(
        route,
        api_key=api_key,
        base_url=base_url,
        headers=headers,
        credentials=rest,
        routed=router is not None,
    )
    lowering = LiteLLMLowering(
        route,
        access,
        router=router,
        group=group,
        client=client,
        capabilities={**borrowed_capabilities(route.prefix, route.model), **(capabilities or {})},
    )
    return BoundModel(route.model, lowering, **options)
