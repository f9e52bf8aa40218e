"""The LiteLLM backend: the longest list of providers, their credentials, and its Router."""

from collections.abc import Mapping
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from reins import BoundModel, LoweredRequest, WireProtocol
from reins.backend import NOT_GIVEN, ModelOptions, NotGiven
from reins.wire import Json
from reins_litellm._access import Access
from reins_litellm._capabilities import borrowed_capabilities
from reins_litellm._library import library
from reins_litellm._matrix import LOSS_MATRIX
from reins_litellm._routes import APIS, Route, route_of, route_over, route_through

if TYPE_CHECKING:
    from reins_litellm._lowering import LiteLLMLowering

__all__ = ["LOSS_MATRIX", "LiteLLMModel", "connect", "litellm"]


class LiteLLMModel(BoundModel):
    """What this backend's factories return: a `BoundModel` with `preview`."""

    lowering: "LiteLLMLowering"

    def preview(self, request: LoweredRequest) -> Json:
        """The body that the provider will get. Raises `LoweringError` if that cannot be known."""
        if request.model != self.model:
            raise ValueError(f"the request was lowered for {request.model}, not {self.model}")
        return self.lowering.preview(request)


def litellm(
    model: str,
    *,
    api: str | None = None,
    provider: str | None = None,
    router: Any = None,
    **options: Any,
) -> LiteLLMModel:
    """A model by its LiteLLM name, such as `anthropic/claude-opus-5`, or a group of `router`.

    `api` names the protocol to lower to, by default the model's own. `provider` replaces the name
    that `replay` records. The other keywords are those of `connect`.
    """
    if not (isinstance(model, str) and model):
        raise ValueError(f"the model must be a non-empty string, not {model!r}")
    if api is not None and api not in APIS:
        raise ValueError(f"api must be one of {', '.join(APIS)}, not {api!r}")
    if router is None:
        has_base_url = bool(options.get("base_url") or options.get("api_base"))
        route = route_of(model, api, has_base_url=has_base_url)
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
    api: WireProtocol | str, model: str, *, provider: str | None = None, **options: Any
) -> LiteLLMModel:
    """A model by the names that every backend uses: a built-in protocol and the provider's own id.

    It takes `api_key`, `base_url`, `headers`, `capabilities` and the settings as every factory
    does, `client` for your own `httpx.AsyncClient`, and LiteLLM's keywords for a provider, such as
    `aws_secret_access_key`. Without those or a client, `api_key` is required; `None` sends no key.
    """
    api = api if isinstance(api, str) else api.api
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
    api_base: str | None = None,
    headers: Mapping[str, str] | None = None,
    capabilities: Mapping[str, Any] | None = None,
    client: Any = None,
    **rest: Any,
) -> LiteLLMModel:
    options: Any = {name: rest.pop(name) for name in ModelOptions.__annotations__ if name in rest}
    library()
    import httpx

    from reins_litellm._lowering import LiteLLMLowering

    if base_url and api_base:
        raise TypeError("api_base is LiteLLM's name for base_url: pass one of them")
    base_url = base_url or api_base
    if client is not None:
        if not isinstance(client, httpx.AsyncClient):
            raise TypeError(f"client must be an httpx.AsyncClient, not {type(client).__name__}")
        if router is not None:
            raise TypeError("a Router sends with clients of its own, so it takes no client")
        base_url = base_url or str(client.base_url)
    access = Access.of(
        route,
        api_key=api_key,
        base_url=base_url,
        headers=headers,
        keywords=rest,
        routed=router is not None,
        has_client=client is not None,
    )
    lowering = LiteLLMLowering(
        route,
        access,
        router=router,
        group=group,
        client=client,
        capabilities={**borrowed_capabilities(route.prefix, route.model), **(capabilities or {})},
    )
    return LiteLLMModel(route.model, lowering, **options)
