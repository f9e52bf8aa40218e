"""OpenAI's models, and Grok.

Sources: the `ChatModel` type of openai 3.76.1 for the ids, and LiteLLM 1.114.2's model table for
limits (the window is the limit on input), media and effort levels, as they stood in December 2026.
The rows correct the catalogue on documents, sampling and windows, and a new id takes after them.
"""

from reins.events.apis import CHAT, RESPONSES
from reins.models.provider import Row, Rule

_TEXT = {"mid_conversation_system": True}
_GPT = _TEXT | {"images": True, "documents": True}

# `max_tokens` is a 400 (recorded), and so is a temperature unless the effort is none.
_REASONS = {
    "output_limit_key": "max_completion_tokens",
    "samples_while_reasoning": False,
    "chat_reasoning": False,
}
_O = _GPT | {
    "context_window": 200_000,
    "max_output_tokens": 100_000,
    "reasoning": True,
    "efforts": ("low", "medium", "high"),
    "sampling": False,
}
_5 = _O | {"context_window": 272_000, "max_output_tokens": 128_000}
_UP_TO_XHIGH = ("low", "medium", "high", "xhigh")
_UP_TO_MAX = (*_UP_TO_XHIGH, "max")
# From 5.1 to 5.4 the default effort is none.
_5_1 = _5 | {
    "efforts": ("none", "low", "medium", "high"),
    "sampling": True,
    "reasons_by_default": False,
}
_5_2 = _5_1 | {"efforts": ("none", *_UP_TO_XHIGH)}
_PRO = _5 | {"efforts": ("medium", "high", "xhigh")}
_MILLION = {"context_window": 1_050_000}
_5_6 = _5 | {
    "context_window": 922_000,
    "efforts": ("none", *_UP_TO_XHIGH),
    "sampling": True,
}
_6 = _5_6 | {"efforts": ("none", *_UP_TO_MAX)}
_ALWAYS_REASONS = _6 | {"efforts": _UP_TO_MAX, "sampling": False}
_BEFORE_SCHEMAS = {"structured_output": False, "max_output_tokens": 4096}

ROWS = (
    # The table has no row for 6.3-astra yet. It is given that of 6.2-astra.
    Row("gpt-6.3-astra gpt-6.2-astra gpt-6-astra gpt-6.2-sol gpt-6.1-sol", _ALWAYS_REASONS),
    Row("gpt-6.1-terra gpt-6-sol gpt-6-luna", _6),
    Row("gpt-5.6 gpt-5.6-sol gpt-5.6-terra gpt-5.6-luna", _5_6),
    Row("gpt-5.5", _5_2 | _MILLION | {"reasons_by_default": True}),
    Row("gpt-5.4", _5_2 | _MILLION),
    Row("gpt-5.5-pro gpt-5.4-pro", _PRO | _MILLION | {"structured_output": False}),
    Row("gpt-5.4-mini gpt-5.4-nano gpt-5.2", _5_2),
    Row("gpt-5.2-pro", _PRO),
    Row("gpt-5.3-codex", _5 | {"efforts": ("none", *_UP_TO_XHIGH)}),
    Row("gpt-5.2-codex gpt-5.1-codex-max", _5 | {"efforts": _UP_TO_XHIGH}),
    Row("gpt-5.1", _5_1),
    Row("gpt-5.1-codex gpt-5.1-codex-mini gpt-5-codex", _5),
    Row("gpt-5 gpt-5-mini gpt-5-nano", _5 | {"efforts": ("minimal", "low", "medium", "high")}),
    Row("gpt-5-pro", _5 | {"efforts": ("high",), "max_output_tokens": 272_000}),
    Row("o4-mini o3 o3-pro o1 o1-pro", _O),
    Row("o3-mini", _O | {"images": False, "documents": False}),
    Row(
        "gpt-4.1 gpt-4.1-mini gpt-4.1-nano",
        _GPT | {"context_window": 1_047_576, "max_output_tokens": 32_768},
    ),
    Row("gpt-4o gpt-4o-mini chatgpt-4o-latest gpt-5-chat-latest", _GPT),
    Row(
        "gpt-audio gpt-audio-1.5 gpt-audio-mini gpt-4o-audio-preview gpt-4o-mini-audio-preview",
        _TEXT | {"audio": True, "structured_output": False},
    ),
    Row("gpt-4-turbo gpt-4o-2024-05-13", _GPT | _BEFORE_SCHEMAS),
    Row("gpt-4", _TEXT | _BEFORE_SCHEMAS | {"context_window": 8192}),
    Row("gpt-3.5-turbo", _TEXT | _BEFORE_SCHEMAS | {"context_window": 16_385}),
)

ALIASES: dict[str, str] = {}

_OWN_HOSTS = "openai azure"
_FROM_5_4 = r"gpt-(5\.([4-9]|\d\d)|[6-9])"
_FROM_5_6 = r"gpt-(5\.([6-9]|\d\d)|[6-9])"

RULES: tuple[Rule, ...] = (
    Rule(_REASONS, families="gpt", ids=r"(?<![\w-])o\d|gpt-(?!5-chat)[5-9]"),
    # Chat takes tools only at effort none (github.com/openai/openai-openapi/issues/541). 5.5 also
    # takes them when no effort is stated (pydantic-ai, `providers/openai.py`, checked live).
    Rule({"chat_tools_while_reasoning": False}, families="gpt", ids=_FROM_5_4 + r"(?!-pro)"),
    Rule({"tools_at_default_effort": True}, families="gpt", ids=r"gpt-5\.[45](?!\d)"),
    Rule({"cache_options": True}, families="gpt", ids=_FROM_5_6),  # `PromptCacheOptions`.
    # The rest is from pydantic-ai 2.82.0 too, which checked each live. `max` is only on Responses.
    Rule({"efforts": ("none", *_UP_TO_MAX)}, ids=r"gpt-5\.6", hosts="openai", apis=(RESPONSES,)),
    *(
        Rule({"efforts": levels[:-1]}, hosts=_OWN_HOSTS, apis=(CHAT,), where={"efforts": levels})
        for levels in (_UP_TO_MAX, ("none", *_UP_TO_MAX))
    ),
    Rule(
        {"reasoning": True, "efforts": ("medium",), "sampling": False},
        families="gpt",
        ids=r"gpt-(5\.\d+|[6-9][.\d]*)-chat",
    ),
    Rule({"efforts": (), "sampling": False}, ids="gpt-5-search-api", hosts=_OWN_HOSTS),
    Rule(
        {"audio": True, "input_audio": True},
        ids=r"gpt-6\.3-astra",
        hosts="openai",
        apis=(RESPONSES,),
    ),
    # On `stop`, OpenAI's SDKs name o3, o4-mini and two GPT-6 models as not taking it. GPT-5 is
    # taken to be like them, since a wrong guess the other way is a 400.
    # It is so at every host, since only OpenAI and Azure run them.
    Rule({"takes_stop": False}, families="gpt", ids=r"(?<![\w-])o(3(?!-mini)|4)|gpt-[5-9]"),
    # Third parties quote the 400.
    Rule({"heeds_parallel_tool_calls": False}, ids=r"\bo[134]\b", hosts=_OWN_HOSTS, apis=(CHAT,)),
    # On Chat only these search, and they take no sampling settings. Nor do they take functions
    # (github.com/crmne/ruby_llm/issues/213).
    Rule({"takes_tools": False}, families="gpt", ids="search-preview"),
    Rule({"web_search": "own", "sampling": False}, ids=r"search-(preview|api)", hosts=_OWN_HOSTS),
    # developers.openai.com/api/docs/guides/tools-web-search, under Limitations.
    Rule({"web_search": None}, ids=r"gpt-4\.1-nano", hosts=_OWN_HOSTS),
    Rule({"web_search": "bare"}, hosts="deepseek", apis=(RESPONSES,)),  # Recorded.
    # Grok, from pydantic-ai's `profiles/grok.py`. Retired ids are answered by 4.3.
    Rule({"efforts": ()}, ids=r"grok-(4\.20|code|build-0)", hosts="xai"),
    Rule({"reasoning": True, "efforts": ("none", "low", "high")}, ids="grok-3-mini", hosts="xai"),
    Rule(
        {"reasoning": True, "efforts": ("none", "low", "medium", "high")},
        ids=r"grok-(latest|3$|4-0709|4-(1-)?fast)",
        hosts="xai",
    ),
    Rule({"takes_stop": False}, families="grok", ids=r"grok-(?!4\.20.*non-reasoning)", hosts="xai"),
    Rule({"documents": True}, ids=r"grok-[4-9]", hosts="xai", apis=(RESPONSES,)),  # As links.
    Rule({"takes_gif": False}, families="grok", hosts="openrouter"),
    # github.com/pydantic/pydantic-ai/issues/10987
    Rule({"inline_references": True}, families="grok", hosts="azure foundry"),
)
