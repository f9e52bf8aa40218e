"""From a model's name to its route: LiteLLM's provider, the protocol, and who writes the body."""

import re
from dataclasses import dataclass, replace
from typing import Any, Literal, NamedTuple

from reins import ModelRef, capabilities_of
from reins.backend import default_api, host_name, host_of
from reins.wire import Target
from reins_litellm._library import library, table_entry

MESSAGES = "anthropic-messages"
RESPONSES = "openai-responses"
CHAT = "openai-chat"
GEMINI = "google-gemini"
CONVERSE = "bedrock-converse"
OLLAMA = "ollama-chat"
APIS = (MESSAGES, RESPONSES, CHAT, GEMINI, CONVERSE, OLLAMA)
# From Gemini's protocol, LiteLLM gives all calls of a tool one id. From the others it has no way.
TRANSLATABLE = (MESSAGES, RESPONSES, CHAT)

RouteKind = Literal["native", "adapted", "translated"]
"""What LiteLLM does to a body: nothing, fits it to a dialect, or writes another protocol."""


class _Way(NamedTuple):
    """Models that LiteLLM reaches over a protocol of reins. A prefix's first is its default."""

    prefix: str
    api: str
    models: str = ""
    """A pattern for the ids that the row is about."""
    kind: RouteKind = "native"


_WAYS = (
    _Way("anthropic", MESSAGES),
    _Way("openai", RESPONSES),
    _Way("openai", CHAT),
    _Way("azure", RESPONSES),
    _Way("azure_ai", MESSAGES, "claude"),
    _Way("azure_ai", CHAT, "(?!claude)", "adapted"),
    _Way("gemini", GEMINI),
    _Way("vertex_ai", GEMINI, "gemini"),
    _Way("vertex_ai", MESSAGES, "claude"),
    _Way("vertex_ai", CHAT, r"(?!gemini|claude)[\w-]+/.*-maas$|xai/", "adapted"),
    # LiteLLM names Bedrock's other APIs (`invoke/`, `agent/`, `openai/`) by a second prefix.
    _Way("bedrock", CONVERSE, "arn:|[^/]+$"),
    _Way("bedrock", MESSAGES, "[^/]*claude", "adapted"),
    _Way("cerebras", CHAT),
    _Way("deepseek", CHAT),
    _Way("groq", CHAT),
    _Way("hosted_vllm", CHAT),
    _Way("mistral", CHAT),
    _Way("ollama_chat", CHAT, kind="adapted"),
    _Way("ollama_chat", OLLAMA),
    _Way("openrouter", CHAT),
    _Way("openrouter", RESPONSES),
    _Way("xai", CHAT),
    _Way("xai", RESPONSES),
)
# Any other provider whose Chat dialect reins knows is native on Chat, but for these two sets.
# Here LiteLLM changes the model's name, signs the body, or takes only a client of its own.
_ADAPTED_CHAT = re.compile(
    "(azure|bedrock_mantle|clarifai|cloudflare|compactifai|custom_openai|datarobot"
    "|github_copilot|heroku|huggingface|nadir|opencode_go)/"
    "|fireworks_ai/(?!accounts/)"
)
# Here it speaks another protocol, although the host has Chat too, or it strips reasoning.
_NEVER_CHAT = re.compile("azure_ai|cohere|databricks|gemini|snowflake|vertex_ai|vllm")
# LiteLLM 1.114.2 fails on any async stream to these, so its provider for plain Chat stands in.
_BROKEN = ("amazon_nova", "gradient_ai")

# `ollama/` would flatten the conversation into one prompt, in which text can imitate a role.
_CLOSER_PREFIXES = {"ollama": "ollama_chat"}
_SECOND_PREFIXES = {
    ("openai", "responses"): RESPONSES,
    ("openai", "chat_completions"): CHAT,
    ("azure", "responses"): RESPONSES,
    ("bedrock", "converse"): CONVERSE,
}
# Their base URL depends on the account, and LiteLLM can sign in to them.
_CLOUDS = {
    "azure": "azure",
    "bedrock": "bedrock",
    "bedrock-mantle": "bedrock_mantle",
    "foundry": "azure_ai",
    "vertex": "vertex_ai",
}
# LiteLLM's provider for each protocol, which can be pointed at any host that speaks it.
_GENERIC = {
    MESSAGES: "anthropic",
    RESPONSES: "openai",
    CHAT: "openai",
    GEMINI: "gemini",
    CONVERSE: "bedrock",
    OLLAMA: "ollama_chat",
}
_FIRST_AZURE_RESPONSES = "2025-03"


class Deployment(NamedTuple):
    """A model as LiteLLM names it."""

    prefix: str
    id: str
    base_model: str | None = None

    def __str__(self) -> str:
        # Google's own name for a model begins with `models/`, which LiteLLM adds again.
        id = self.id.removeprefix("models/") if self.prefix == "gemini" else self.id
        return f"{self.prefix}/{id}"


@dataclass(frozen=True, slots=True)
class LiteLLMRoute:
    """How one model, or one group of a Router, is reached."""

    model: ModelRef
    kind: RouteKind
    deployments: tuple[Deployment, ...]
    """Those that may get a request. Only a Router's group has more than one."""
    is_mixed: bool = False
    """The deployments are unlike models."""
    is_generic: bool = False
    """The prefix stands for the protocol and not for the host, so reins says where to post."""

    @property
    def prefix(self) -> str | None:
        """LiteLLM's name for the provider."""
        return None if self.is_mixed else self.deployments[0].prefix

    @property
    def base_model(self) -> str | None:
        return None if self.is_mixed else self.deployments[0].base_model


def default_url(route: LiteLLMRoute) -> str | None:
    """The provider's own URL, for the routes where it is not left to LiteLLM."""
    ways = [way for way in _WAYS if way.prefix == route.prefix and way.kind == "native"]
    if not ways or route.prefix in _CLOUDS.values():
        return None
    if route.kind == "native":
        return host_of(route.model.provider, route.model.api, route.model.id).base_url
    return None if ways[0].api == OLLAMA else host_of(ways[0].prefix, ways[0].api).base_url


def route_by_litellm_name(name: str, api: str | None, options: dict[str, Any]) -> LiteLLMRoute:
    """The route of a LiteLLM model string. `options` are the keywords that come with it."""
    prefix, id = _split(name)
    if prefix in _BROKEN:
        return route_by_host(api or CHAT, id, host_name(prefix), options, signs_in=False)
    return _route(_CLOSER_PREFIXES.get(prefix, prefix), id, api, options)


def route_by_host(
    api: str, id: str, provider: str, options: dict[str, Any], *, signs_in: bool
) -> LiteLLMRoute:
    """The route under the names that reins uses. With `signs_in`, LiteLLM has the credentials."""
    host, model = host_name(provider), ModelRef(provider, api, id)
    if default_api(host) and not default_api(host, _base_model(options) or id) and api == CHAT:
        if host == "vertex" and not signs_in:  # LiteLLM would look for credentials by itself.
            raise TypeError(f"LiteLLM signs in for {id!r} on Vertex AI: pass vertex_credentials")
        return _translated(model, (Deployment(_CLOUDS.get(host, host), id),))
    prefix = _CLOUDS.get(host) if signs_in else None
    if default_api(host) is None:
        prefix = _only_in_litellm(host, api, _has_url(options))
    if prefix:
        return replace(_route(prefix, id, api, options), model=model)
    ways = (way for way in _WAYS if (way.api, way.kind) == (api, "native"))
    prefixes = (way.prefix for way in ways if host_name(way.prefix) == host not in _CLOUDS)
    own = next(prefixes, None)
    # For Claude on these, LiteLLM makes the URL where there is none, or only Azure's resource.
    url = str(options.get("base_url") or options.get("api_base") or "").rstrip("/")
    is_whole = options.get("client") or (url and not url.endswith(".azure.com"))
    if api == MESSAGES and host in ("foundry", "vertex") and not is_whole:
        own = _CLOUDS[host]
    deployment = Deployment(own or _GENERIC[api], id, _base_model(options))
    return LiteLLMRoute(model, "native", (deployment,), is_generic=not own and api != CONVERSE)


def route_by_group(router: Any, group: str, api: str | None) -> LiteLLMRoute:
    """The route of a Router's model group, counting the groups that it falls back to."""
    routes = [_route(*_split(_model_string(each)), api, each) for each in _reached(router, group)]
    deployments = tuple(dict.fromkeys(route.deployments[0] for route in routes))
    first = replace(routes[0], deployments=deployments)
    if any((route.model, route.kind) != (first.model, first.kind) for route in routes):
        model = ModelRef("litellm", api or CHAT, group)
        return replace(_translated(model, deployments), is_mixed=True)
    if first.model.api == OLLAMA:
        raise ValueError(f"a Router cannot reach {group!r} over {OLLAMA}")
    # A Router sends with clients of its own, so the body is LiteLLM's, except in a passthrough.
    is_rewritten = first.kind == "native" and first.model.api != CONVERSE
    return replace(first, kind="adapted") if is_rewritten else first


def _route(prefix: str, id: str, api: str | None, options: dict[str, Any]) -> LiteLLMRoute:
    second, _, rest = id.partition("/")
    if rest and (named := _SECOND_PREFIXES.get((prefix, second))):
        id, api = rest, api or named
    deployment = Deployment(prefix, id, _base_model(options))
    ways = [way for way in _WAYS if way.prefix == prefix and re.match(way.models, id)]
    if api is None:
        api = ways[0].api if ways else CHAT
        if api == RESPONSES and not _takes_responses(deployment, options):
            api = CHAT
    model = ModelRef(host_name(prefix), api, id)
    kind = next((way.kind for way in ways if way.api == api), None)
    if kind := kind or (_kind_of_chat(deployment) if api == CHAT else None):
        return LiteLLMRoute(model, kind, (deployment,))
    return _translated(model, (deployment,))


def _kind_of_chat(deployment: Deployment) -> RouteKind | None:
    """`None` if LiteLLM does not speak Chat to this provider."""
    if _NEVER_CHAT.match(deployment.prefix):
        return None
    if _ADAPTED_CHAT.match(str(deployment)):
        return "adapted"
    if host_of(deployment.prefix, CHAT).base_url:
        return "native"
    return "adapted" if deployment.prefix in library().openai_compatible_providers else None


def _translated(model: ModelRef, deployments: tuple[Deployment, ...]) -> LiteLLMRoute:
    if model.api not in TRANSLATABLE:
        raise ValueError(f"LiteLLM cannot reach {model.id!r} over {model.api}")
    return LiteLLMRoute(model, "translated", deployments)


def _only_in_litellm(host: str, api: str, has_url: bool) -> str | None:
    """LiteLLM's prefix for a host that reins has no row for."""
    litellm, prefix = library(), host.replace("-", "_")
    if prefix not in litellm.provider_list:
        return None
    # With a URL, a name such as `custom` is only a label for a server that speaks the protocol.
    has_models = any(row.get("litellm_provider") == prefix for row in litellm.model_cost.values())
    return prefix if not has_url or (has_models and api == CHAT) else None


def _takes_responses(deployment: Deployment, options: dict[str, Any]) -> bool:
    prefix, id, base_model = deployment
    version = str(options.get("api_version") or _FIRST_AZURE_RESPONSES)
    if prefix == "azure" and base_model and version >= _FIRST_AZURE_RESPONSES:
        id = base_model
    entry = table_entry(prefix, id)
    if endpoints := entry.get("supported_endpoints"):
        return "/v1/responses" in endpoints
    model = ModelRef(prefix, RESPONSES, id)
    profile = Target(model, capabilities_of(model)).profile
    # `openai/` with a base URL is also how LiteLLM names any server that speaks Chat.
    return bool(entry) or not _has_url(options) or (profile.is_listed and profile.family == "gpt")


def _has_url(options: dict[str, Any]) -> bool:
    return bool(options.get("base_url") or options.get("api_base"))


def _base_model(options: dict[str, Any]) -> str | None:
    """The bare id, from `azure/gpt-5.5` as LiteLLM writes it or `openai:gpt-5.5` as reins does."""
    name = options.get("base_model") or (options.get("model_info") or {}).get("base_model")
    if not isinstance(name, str | None):
        raise TypeError(f"base_model must be a model's id, not {name!r}")
    if named := re.fullmatch(r"([\w-]+)[/:](.+)", (name or "").strip()):
        is_a_maker = any(named[1] in (way.prefix, host_name(way.prefix)) for way in _WAYS)
        return named[2] if is_a_maker else named[0]
    return name or None


def _reached(router: Any, group: str) -> list[dict[str, Any]]:
    """The keywords of each deployment that a request for `group` can end up at."""
    registry, settings = router.registry(), router.settings()
    if not registry.deployments(group):
        raise ValueError(f"the Router has no model group {group!r}")
    rules = [
        rule
        for kind in ("fallbacks", "context_window_fallbacks", "content_policy_fallbacks")
        for rule in getattr(settings, kind) or ()
    ]
    groups = [group]
    for reached in groups:
        for rule in rules:
            targets = [rule] if isinstance(rule, str) else rule.get(reached) or rule.get("*") or ()
            for target in targets:
                if (name := target if isinstance(target, str) else target["model"]) not in groups:
                    groups.append(name)
    return [
        {**deployment["litellm_params"], "model_info": deployment.get("model_info")}
        for name in groups
        for deployment in registry.deployments(name) or ()
    ]


def _model_string(params: dict[str, Any]) -> str:
    name, prefix = str(params["model"]), params.get("custom_llm_provider")
    return f"{prefix}/{name.removeprefix(f'{prefix}/')}" if prefix else name


def _split(name: str) -> tuple[str, str]:
    litellm = library()
    prefix, _, id = name.partition("/")
    if id and prefix in litellm.provider_list:
        return prefix, id
    try:
        id, prefix, _, _ = litellm.get_llm_provider(name)
    except litellm.BadRequestError:
        raise ValueError(
            f"LiteLLM knows no provider for {name!r}: write it as 'provider/model'"
        ) from None
    return prefix, id
