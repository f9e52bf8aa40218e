"""Anthropic, and the clouds that serve Claude beside other models.

Sizes are from platform.claude.com's pages `api/overview` and `build-with-claude/vision`, which also
says that Bedrock and Vertex take no links. Which tools and ids each platform rejects is from
pydantic-ai 2.82.0, which checked most against the live APIs.
"""

from typing import Any

from reins.events.apis import CHAT, CONVERSE, GEMINI, MESSAGES, RESPONSES
from reins.models.provider import Provider, on

_BEDROCK = Provider("bedrock", key_variable="AWS_BEARER_TOKEN_BEDROCK")
_MANTLE = Provider("bedrock-mantle", key_variable="AWS_BEARER_TOKEN_BEDROCK")
_MANTLE_URL = "https://bedrock-mantle.us-east-1.api.aws"

# LiteLLM 1.114.2 sends each of these betas, and @ai-sdk/amazon-bedrock the first.
_TOOL_SEARCH = ("tool_search_tool_", "tool-search-tool-2025-10-19")
_WEB_SEARCH = ("web_search_", "web-search-2025-03-05")

_CLAUDE_ON_BEDROCK: dict[str, Any] = {
    "top_level_cache": False,
    "links": (),
    "largest_request": 20_000_000,
    "rejected_tool_types": ("web_search_", "web_fetch_", "code_execution_", "advisor_"),
    "tool_betas": (_TOOL_SEARCH,),
}

ROWS = (
    Provider(
        "anthropic",
        api=MESSAGES,
        base_url="https://api.anthropic.com",
        key_variable="ANTHROPIC_API_KEY",
        imposes={
            "links": ("image", "document", "file_id"),
            "web_search": "own",
            "largest_image": 10_000_000,
            # Copies of the page from before late 2026 say 32 MB.
            "largest_request": 128_000_000,
        },
    ),
    on(CONVERSE, _BEDROCK),
    on(MESSAGES, _BEDROCK, **_CLAUDE_ON_BEDROCK),
    # The first two paths are recorded, and the third is that of anthropic 2.25.0's client.
    on(CHAT, _MANTLE, f"{_MANTLE_URL}/v1"),
    on(RESPONSES, _MANTLE, f"{_MANTLE_URL}/openai/v1"),
    on(MESSAGES, _MANTLE, f"{_MANTLE_URL}/anthropic", **_CLAUDE_ON_BEDROCK),
    # The URL names a project and a location, so there is no default.
    on(
        MESSAGES,
        Provider("vertex"),
        top_level_cache=False,
        links=(),
        web_search="own",
        largest_request=30_000_000,
        rejected_tool_types=("web_search_2026", "web_fetch_", "advisor_"),
        tool_betas=(_TOOL_SEARCH, _WEB_SEARCH),
    ),
    on(GEMINI, Provider("vertex")),
    # Foundry takes no system message in mid-conversation (pydantic-ai).
    on(
        MESSAGES,
        Provider("foundry", key_variable="ANTHROPIC_FOUNDRY_API_KEY"),
        mid_conversation_system=False,
        links=("image", "document"),
        web_search="own",
        rejected_tool_types=("advisor_",),
    ),
    # The protocols' own headers are passed on to the model's host (pi-ai 1.11.0).
    *(
        Provider("cloudflare-ai-gateway", api=api, key_header="cf-aig-authorization: Bearer")
        for api in (CHAT, MESSAGES, RESPONSES)
    ),
)
