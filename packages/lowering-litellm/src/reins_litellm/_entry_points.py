"""Hands a payload to the entry point of LiteLLM that is closest to its protocol."""

from collections.abc import Callable
from typing import Any
from urllib.parse import quote

from reins.wire import Json
from reins_litellm._library import keyword_names, library
from reins_litellm._routes import CHAT, CONVERSE, GEMINI, MESSAGES, RESPONSES, Route

ENTRY_POINTS = {
    MESSAGES: "anthropic_messages",
    RESPONSES: "aresponses",
    CHAT: "acompletion",
    GEMINI: "google_genai.agenerate_content_stream",
    CONVERSE: "allm_passthrough_route",
}
ROUTER_METHODS = ENTRY_POINTS | {
    MESSAGES: "aanthropic_messages",
    GEMINI: "agenerate_content_stream",
}

REPLY_PATHS = {
    MESSAGES: ("/messages", ":streamRawPredict"),
    RESPONSES: ("/responses",),
    CHAT: ("/chat/completions",),
    GEMINI: (":streamGenerateContent",),
    CONVERSE: ("/converse-stream",),
}
"""How the path of a request ends when its reply is in the protocol."""

# The keys that an entry point takes as keywords. No other is passed as one, since a key of
# `request_options` could be taken for a setting of LiteLLM's own, such as `api_base`.
_MESSAGES_KEYS = (
    "messages max_tokens system tools tool_choice thinking output_config temperature top_k top_p "
    "stop_sequences metadata cache_control context_management container mcp_servers"
)
_KEYWORDS = {
    MESSAGES: frozenset(_MESSAGES_KEYS.split()),
    RESPONSES: frozenset({"input", "instructions"}),
    CHAT: frozenset({"messages", "stream_options"}),
    GEMINI: frozenset({"contents", "systemInstruction", "tools", "generationConfig"}),
}


def entry_point(api: str, router: Any) -> Callable[..., Any]:
    found: Any = router or library()
    for name in (ROUTER_METHODS if router else ENTRY_POINTS)[api].split("."):
        found = getattr(found, name)
    return found  # type: ignore[no-any-return]


def keywords_of(payload: Json, route: Route, *, group: str | None, api_key: str | None) -> Json:
    """The arguments that say what to send. `group` is the model's name in a Router."""
    api, id = route.model.api, route.model.id
    keywords: Json = {"model": group or f"{route.prefix}/{id}"}
    if api == CONVERSE:
        # A Router puts its deployment's id in place of the group's name.
        endpoint = f"/model/{group or quote(id, safe='')}/converse-stream"
        config = _converse_config(api_key)
        return keywords | {
            "method": "POST",
            "endpoint": endpoint,
            "json": payload,
            "provider_config": config,
        }
    if api != GEMINI:
        keywords["stream"] = True
    extra = {}
    translates = route.kind == "translated" or (api == CHAT and not route.native)
    for key, value in payload.items():
        # LiteLLM translates only what it is given as a keyword, and forwards `extra_body` as it is.
        if key in _KEYWORDS[api] or (translates and key not in keyword_names()):
            keywords.setdefault(key, value)
        elif key not in ("model", "stream"):
            extra[key] = value
    if extra and api != MESSAGES:
        keywords["extra_body"] = extra
    if api == CHAT and route.native:
        keywords["_skip_responses_api_bridge"] = True
    return keywords


def _converse_config(api_key: str | None) -> Any:
    from litellm.llms.bedrock.passthrough.transformation import BedrockPassthroughConfig

    class WithKey(BedrockPassthroughConfig):
        # LiteLLM's own ignores `api_key` here and takes the environment's. "" means SigV4.
        def get_bedrock_bearer_token(self, litellm_params: Any) -> str:
            return api_key or litellm_params.get("api_key") or ""

    return WithKey()
