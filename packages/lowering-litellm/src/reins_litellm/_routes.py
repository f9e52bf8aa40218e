"""Reads a LiteLLM model string: whose model it is, and which protocol is its own."""

import re
from dataclasses import dataclass, replace
from typing import Any, Literal, NamedTuple

from reins import ModelRef, capabilities_of
from reins.wire import Target, protocol_of
from reins_litellm._capabilities import is_listed, table_entry
from reins_litellm._library import library

MESSAGES = "anthropic-messages"
RESPONSES = "openai-responses"
CHAT = "openai-chat"
GEMINI = "google-gemini"
CONVERSE = "bedrock-converse"
APIS = (MESSAGES, RESPONSES, CHAT, GEMINI, CONVERSE)
# From Gemini's protocol, LiteLLM gives all calls of a tool one id. From Converse it has no way.
TRANSLATABLE = (MESSAGES, RESPONSES, CHAT)

Kind = Literal["native", "adapted", "translated"]
"""What LiteLLM does to a body: nothing, fits it to a dialect, or writes another protocol."""


class _Native(NamedTuple):
    """Models that LiteLLM reaches over a protocol of reins. The first row is the default."""

    prefix: str
    api: str
    provider: str
    models: str = ""
    """A pattern for the ids that the row is about."""
    kind: Kind = "native"


_NATIVE = (
    _Native("anthropic", MESSAGES, "anthropic"),
    _Native("openai", RESPONSES, "openai"),
    _Native("openai", CHAT, "openai"),
    _Native("azure", RESPONSES, "azure"),
    _Native("azure_ai", MESSAGES, "foundry", "claude"),
    _Native("gemini", GEMINI, "google"),
    _Native("vertex_ai", GEMINI, "google", "gemini"),
    _Native("vertex_ai", MESSAGES, "vertex", "claude"),
    # LiteLLM names Bedrock's other APIs (`invoke/`, `agent/`, `openai/`) by a second prefix.
    _Native("bedrock", CONVERSE, "bedrock", "arn:|[^/]+$"),
    _Native("bedrock", MESSAGES, "bedrock", "[^/]*claude", "adapted"),
    _Native("cerebras", CHAT, "cerebras"),
    _Native("deepseek", CHAT, "deepseek"),
    _Native("groq", CHAT, "groq"),
    _Native("hosted_vllm", CHAT, "vllm"),
    _Native("mistral", CHAT, "mistral"),
    _Native("openrouter", CHAT, "openrouter"),
    _Native("openrouter", RESPONSES, "openrouter"),
    _Native("xai", CHAT, "xai"),
    _Native("xai", RESPONSES, "xai"),
)
_PROVIDERS = {"gemini": "google", "ollama_chat": "ollama"}
# `ollama/` would flatten the conversation into one prompt, in which text can imitate a role.
_CLOSER_PREFIXES = {"ollama": "ollama_chat"}
# Beside LiteLLM's list of OpenAI-compatible providers, these keep Chat's messages one for one.
_CHAT_SHAPED = frozenset({"azure", "ollama_chat"})
# There the base URL depends on the account.
_PLATFORMS = frozenset({"azure", "azure_ai", "bedrock", "vertex_ai"})
_SECOND_PREFIXES = {
    ("openai", "responses"): RESPONSES,
    ("openai", "chat_completions"): CHAT,
    ("azure", "responses"): RESPONSES,
    ("bedrock", "converse"): CONVERSE,
}
# LiteLLM's generic provider for each protocol, to reach a host that it has no name for.
_GENERIC = {
    MESSAGES: "anthropic",
    RESPONSES: "openai",
    CHAT: "openai",
    GEMINI: "gemini",
    CONVERSE: "bedrock",
}


@dataclass(frozen=True, slots=True)
class Route:
    """How one model is reached."""

    prefix: str | None
    """LiteLLM's name for the provider, or `None` for a Router's group of unlike models."""
    model: ModelRef
    kind: Kind

    @property
    def native(self) -> bool:
        return self.kind == "native"


def default_url(route: Route) -> str | None:
    """The provider's own URL, where reins knows it. LiteLLM would prefer the environment's."""
    if route.prefix in _PLATFORMS:
        return None
    own = (ModelRef(row.provider, row.api, "?") for row in _NATIVE if row.prefix == route.prefix)
    model = route.model if route.native else next(own, None)
    url = Target(model, capabilities_of(model)).dialect.base_url if model else None
    if route.native and not url:
        raise ValueError(f"provider {route.model.provider!r} has no default URL: pass base_url")
    return url


def route_of(name: str, api: str | None, *, has_base_url: bool) -> Route:
    """The route of a LiteLLM model string."""
    prefix, id = _split(name)
    return _route(_CLOSER_PREFIXES.get(prefix, prefix), id, api, has_base_url)


def _route(prefix: str, id: str, api: str | None, has_base_url: bool) -> Route:
    second, _, rest = id.partition("/")
    if rest and (named := _SECOND_PREFIXES.get((prefix, second))):
        id, api = rest, api or named
    rows = [row for row in _NATIVE if row.prefix == prefix and re.match(row.models, id)]
    if api is None:
        api = rows[0].api if rows else CHAT
        if api == RESPONSES and not _takes_responses(prefix, id, has_base_url):
            api = CHAT
    for row in rows:
        if row.api == api:
            return Route(prefix, ModelRef(row.provider, api, id), row.kind)
    model = ModelRef(_PROVIDERS.get(prefix, prefix), api, id)
    speaks_chat = prefix in _CHAT_SHAPED or prefix in library().openai_compatible_providers
    if api == CHAT and speaks_chat and not any(row.api == MESSAGES for row in rows):
        return Route(prefix, model, "adapted")
    return _translated(prefix, model)


def _translated(prefix: str | None, model: ModelRef) -> Route:
    if model.api not in TRANSLATABLE:
        raise ValueError(f"LiteLLM cannot reach {model.id!r} over {model.api}")
    return Route(prefix, model, "translated")


def route_over(api: str, id: str, provider: str | None) -> Route:
    """The route to a provider that speaks `api` itself, under the names that reins uses."""
    provider = provider or protocol_of(api).provider
    wanted = provider, api, "native"
    rows = (row for row in _NATIVE if (row.provider, row.api, row.kind) == wanted)
    # Azure's base URL means something else to LiteLLM, and its v1 API is OpenAI's.
    prefix = next((row.prefix for row in rows if row.prefix != "azure"), _GENERIC[api])
    return Route(prefix, ModelRef(provider, api, id), "native")


def route_through(router: Any, group: str, api: str | None) -> Route:
    """The route of a Router's model group, counting the groups that it falls back to."""
    deployments = _deployments(router, group)
    routes = {
        _route(*_split(_model_string(params)), api, bool(params.get("api_base")))
        for params in deployments
    }
    first = min(routes, key=repr)
    if any((route.model, route.kind) != (first.model, first.kind) for route in routes):
        return _translated(None, ModelRef("litellm", api or CHAT, group))
    # A Router sends with clients of its own, so the body is LiteLLM's, except in a passthrough.
    return replace(first, kind="adapted") if first.native and first.model.api != CONVERSE else first


def _deployments(router: Any, group: str) -> list[dict[str, Any]]:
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
        deployment["litellm_params"]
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


def _takes_responses(prefix: str, id: str, has_base_url: bool) -> bool:
    entry = table_entry(prefix, id)
    if endpoints := entry.get("supported_endpoints"):
        return "/v1/responses" in endpoints
    # `openai/` with a base URL is also how LiteLLM names any server that speaks Chat.
    return bool(entry) or not has_base_url or is_listed(ModelRef(prefix, RESPONSES, id))
