"""Claude models.

Sources: the `Model` type of anthropic 2.25.0, LiteLLM 1.114.2's model table, and the model and
"preserved thinking" pages of platform.claude.com, as they stood in December 2026.
"""

from reins.events.apis import CHAT, CONVERSE, MESSAGES, RESPONSES
from reins.models.provider import Row, Rule

_CLAUDE = {"images": True, "documents": True, "reasoning": True, "deferred_tools": True}

# Up to 4.5, thinking is `enabled` with a budget, and a last assistant turn is continued.
_BUDGET = _CLAUDE | {
    "context_window": 200_000,
    "max_output_tokens": 64_000,
    "thinking_budget": True,
    "efforts": ("none", "low", "medium", "high", "xhigh", "max"),
    "prefill": True,
}
_BEFORE_4_5 = _BUDGET | {"structured_output": False}
_4_6 = _CLAUDE | {
    "context_window": 1_000_000,
    "max_output_tokens": 128_000,
    "efforts": ("none", "low", "medium", "high", "max"),
}
_4_7 = _4_6 | {"efforts": ("none", "low", "medium", "high", "xhigh", "max")}
_4_8 = _4_7 | {"mid_conversation_system": True}
# These always think, and a forced tool is a 400 (on fable-5, the sources differ).
_ALWAYS_THINKS = _4_8 | {
    "efforts": ("low", "medium", "high", "xhigh", "max"),
    "forced_tool_choice": False,
}

ROWS = (
    Row("claude-fable-5-1 claude-fable-5-2 claude-mythos-5-1 claude-mythos-5-2", _ALWAYS_THINKS),
    Row("claude-opus-5-5", _ALWAYS_THINKS),
    # Claude Code 2.1.358 sends Opus 5.6 a system message in mid-conversation.
    Row("claude-opus-5-6", _ALWAYS_THINKS),
    Row("claude-sonnet-5-6", _ALWAYS_THINKS | {"mid_conversation_system": False}),
    Row(
        "claude-sonnet-5-5",
        _ALWAYS_THINKS | {"efforts": _4_7["efforts"], "thinking_off": "between_tools"},
    ),
    Row("claude-haiku-5-5", _4_8),
    Row("claude-fable-5 claude-mythos-5", _ALWAYS_THINKS),
    Row("claude-opus-5 claude-opus-4-8", _4_8),
    # sonnet-5 answers 200 to a system message in mid-conversation, and ignores it (pydantic-ai).
    Row("claude-sonnet-5 claude-opus-4-7", _4_7),
    Row("claude-opus-4-6 claude-sonnet-4-6", _4_6),
    Row("claude-opus-4-5 claude-sonnet-4-5 claude-haiku-4-5", _BUDGET),
    Row("claude-opus-4-1 claude-opus-4", _BEFORE_4_5 | {"max_output_tokens": 32_000}),
    Row("claude-sonnet-4", _BEFORE_4_5),
    Row("claude-3-7-sonnet", _BEFORE_4_5 | {"deferred_tools": False}),
)

ALIASES = {"claude-opus-4-0": "claude-opus-4", "claude-sonnet-4-0": "claude-sonnet-4"}


def _from(major: int, minor: int, **facts: object) -> Rule:
    """What holds for this version and every later one, listed or not."""
    version = rf"{major}[-.]([{minor}-9]|[1-9]\d)|[{major + 1}-9]"
    return Rule(facts, families="claude", ids=rf"claude-([a-z]+-)?({version})(?!\d)")


RULES = (
    Rule({"heeds_parallel_tool_calls": True}, families="claude", apis=(MESSAGES, CONVERSE)),
    # As for `_BEFORE_4_5`. The catalogues do not say so of every host's older models.
    Rule({"structured_output": False}, families="claude", ids=r"claude-(v?[123]\b|instant)"),
    # pydantic-ai checked 4.5 and 4.6 against the live API.
    _from(4, 1, top_p_beside_temperature=False),
    _from(4, 6, thinking_budget=False, prefill=False),
    # Any sampling parameter is a 400, and `thinking.display` is `omitted` by default.
    _from(4, 7, sampling=False, omits_thinking=True),
    _from(5, 1, binds_reasoning=True),
    _from(5, 6, standard_schema_keywords=True),
    # Whatever a gateway takes for other makers' models, Claude needs its signature.
    Rule({"unsigned_thinking": False}, families="claude", where={"unsigned_thinking": True}),
    # OpenRouter took images that Anthropic refused (github.com/langgenius/dify/issues/11177).
    Rule({"relays_media": True}, families="claude", apis=(CHAT, RESPONSES)),
    Rule({"relays_media": False}, families="claude", hosts="openrouter"),
    Rule(
        dict.fromkeys(("most_images", "largest_image", "largest_request")),
        where={"relays_media": True},
    ),
    # OpenRouter has no way to say `between_tools`, and refuses `none` (pydantic-ai).
    Rule(
        {"efforts": _ALWAYS_THINKS["efforts"]},
        hosts="openrouter",
        where={"thinking_off": "between_tools"},
    ),
    # Other makers on Messages, as pi-ai 1.10.0 sends to them. Later MiniMaxes take `adaptive`.
    Rule(
        {"thinking_budget": True},
        ids=r"minimax-m3(?![.p]\d)",
        hosts="minimax minimax-cn",
        apis=(MESSAGES,),
    ),
    Rule({"thinking_budget": True}, ids=r"minimax-m2", apis=(MESSAGES,)),
    Rule(
        {"thinking_budget": True},
        families="minimax qwen",
        hosts="opencode opencode-go",
        apis=(MESSAGES,),
    ),
    # It rejects `required` for gpt-oss on Responses, and takes it on Chat (pydantic-ai).
    Rule(
        {"forced_tool_choice": False}, families="gpt-oss", hosts="bedrock-mantle", apis=(RESPONSES,)
    ),
)
