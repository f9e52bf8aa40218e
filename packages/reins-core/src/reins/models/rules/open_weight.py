"""How the open-weight families reason at each host, and which settings they cannot take together.

Sources, as they stood in December 2026. For DeepSeek's rows: api-docs.deepseek.com, LiteLLM
1.114.2's model table, and what TypeScript reins measured. For a rule that names none: pi-ai 1.10.0
and pydantic-ai 2.82.0.
"""

from reins.events.apis import CHAT, RESPONSES
from reins.models.provider import Row, Rule

# Thinking is on by default. While it is, a temperature is ignored, and both a forced tool and a
# calling turn without its `reasoning_content` are a 400.
DEEPSEEK_THINKING = {
    "samples_while_reasoning": False,
    "forces_while_reasoning": False,
    "needs_reasoning_content": True,
}
OPENROUTER_EFFORTS = ("none", "minimal", "low", "medium", "high", "xhigh")
"""What OpenRouter is taken to accept for a model whose own levels are not known."""
_V4 = {
    "context_window": 1_000_000,
    "max_output_tokens": 384_000,
    "reasoning": True,
    "efforts": ("none", "low", "high", "max"),
    "mid_conversation_system": True,
    **DEEPSEEK_THINKING,
}
_V3 = {"context_window": 131_072}

ROWS = (
    Row("deepseek-flash", _V4 | {"images": True}),
    # It answers 200 to an image, and ignores it.
    Row("deepseek-v4-pro", _V4),
    Row("deepseek-reasoner", _V4 | _V3 | {"max_output_tokens": 65_536}),
    Row(
        "deepseek-chat",
        _V3 | {"max_output_tokens": 8192, "reasoning": False, "mid_conversation_system": True},
    ),
)

ALIASES = {"deepseek-v4-flash": "deepseek-flash"}

_ON_OR_OFF = {"reasoning": True, "efforts": ("none", "high")}
_ALWAYS_ON = {"reasoning": True, "efforts": ()}
_LOW_TO_HIGH = {"reasoning": True, "efforts": ("low", "medium", "high")}
_LOW_HIGH_MAX = {"reasoning": True, "efforts": ("low", "high", "max")}
_KIMI_ECHO = {"needs_reasoning_content": True, "least_reasoning": " "}
_SAME_SLOT = {"reasoning_slot": "reasoning_content"}
_SWITCH_ALONE = {"chat_effort": "thinking_switch", "efforts": ("none", "high")}
_LEVEL_ALONE = {"chat_effort": "reasoning_effort"}

# Hosts write a version's dot as `.`, `p` or `-`. A newer one takes after the last known.
_DOT = r"[.p-]"
_NOT_A_SIZE = r"(?!\d*b)"
_QWEN_3 = r"^(?!.*(coder|instruct|embed|rerank|guard)).*qwen-?[3-9](?!\d*b)"
_GLM_THINKS = rf"glm-?(4{_DOT}[5-9]{_NOT_A_SIZE}|[5-9]{_NOT_A_SIZE})"
_GLM_5_2 = rf"glm-?5{_DOT}2{_NOT_A_SIZE}"
_GLM_FROM_5_3 = rf"glm-?(5{_DOT}[3-9]|[6-9]){_NOT_A_SIZE}"
_KIMI_SWITCHES = rf"kimi-k2{_DOT}[56]"
_KIMI_ALWAYS = rf"kimi-(k2{_DOT}[7-9]|k2-thinking|thinking)"
_KIMI_FROM_3 = r"kimi-k[3-9]"
_KIMI_THINKS = f"{_KIMI_SWITCHES}|{_KIMI_ALWAYS}|{_KIMI_FROM_3}"
_GPT_OSS = "gpt-oss"
_NEVER_OFF = r"deepseek-r1|-thinking|qwq|minimax-m(2(?!-her)|3\.1-flash)|step-(3\.[5-9]|[4-9])"

# Here the model's chat template decides. The templates are those that llama.cpp collects.
_TEMPLATED = "vllm sglang llama-cpp nvidia"
_SELF_HOSTED = f"{_TEMPLATED} ollama"
_BY_TEMPLATE = (
    # Ollama's names with no version are old models, and asking those to think is a 400 (measured).
    Rule({"reasoning": False}, "qwen gemma mistral nemotron", r"^[^:\d]*(:|$)", "ollama"),
    Rule({"reasoning": False}, "deepseek", r"deepseek-(coder|llm)", "ollama"),
    Rule(_ON_OR_OFF, "qwen", _QWEN_3, _SELF_HOSTED),
    Rule(_ON_OR_OFF, "glm", _GLM_THINKS, _SELF_HOSTED),
    Rule(_ON_OR_OFF, "deepseek", rf"v3{_DOT}[12]\b", _SELF_HOSTED),
    Rule(_ON_OR_OFF, "gemma", rf"gemma-?[4-9]{_NOT_A_SIZE}", _SELF_HOSTED),
    Rule(_ON_OR_OFF, "nemotron", r"nemotron-?3\b|nano.*v2", _SELF_HOSTED),
    Rule(_ON_OR_OFF, "kimi", _KIMI_SWITCHES, _SELF_HOSTED),
    Rule(_ON_OR_OFF | {"reasons_by_default": False}, "granite", r"granite-?3\.[23]", _TEMPLATED),
    Rule(_ALWAYS_ON, "qwen", "qwq|qvq|thinking", _SELF_HOSTED),
    Rule(_ALWAYS_ON, "deepseek", r"\br1\b", _TEMPLATED),
    Rule(_ON_OR_OFF, "deepseek", r"\br1\b", "ollama"),
    Rule(_ON_OR_OFF, "mistral", "magistral", "ollama"),
    Rule(_ALWAYS_ON, "kimi", _KIMI_ALWAYS, _SELF_HOSTED),
    Rule(_ALWAYS_ON, "minimax", r"minimax-?m2", _SELF_HOSTED),
    Rule(_LOW_HIGH_MAX, "kimi", _KIMI_FROM_3, _SELF_HOSTED),
    Rule(_LOW_HIGH_MAX, "glm", _GLM_FROM_5_3, _SELF_HOSTED),
    Rule(_ALWAYS_ON, ids=f"{_KIMI_FROM_3}|{_GLM_FROM_5_3}", hosts="nvidia"),
    # vLLM answers 400 to any variable of a template for Mistral's tokenizer (its
    # `validate_request_params`).
    Rule(_LEVEL_ALONE, "mistral", hosts="vllm"),
    Rule(_LEVEL_ALONE | {"efforts": ()}, "mistral", hosts="nvidia"),
)

_XIAOMI = "xiaomi xiaomi-token-plan-ams xiaomi-token-plan-cn xiaomi-token-plan-sgp"
_AT_THEIR_MAKERS = (
    # From @ai-sdk/moonshotai. Sampling is fixed, and K3 takes a level and no `thinking`.
    Rule({"sampling": False}, "kimi", _KIMI_THINKS, "moonshot"),
    Rule(_ON_OR_OFF, "kimi", _KIMI_SWITCHES, "moonshot"),
    Rule(_ALWAYS_ON, "kimi", _KIMI_ALWAYS, "moonshot"),
    Rule(
        _LOW_HIGH_MAX | _LEVEL_ALONE | {"forced_tool_choice": True, "names_a_forced_tool": False},
        "kimi",
        _KIMI_FROM_3,
        "moonshot",
    ),
    # A calling turn without reasoning is a 400, also through hosts that pass the request on
    # (anomalyco/opencode#16318). For Kimi, a space is the least that counts as some (LiteLLM).
    Rule(_KIMI_ECHO, "kimi", _KIMI_THINKS, apis=(CHAT,), where=_SAME_SLOT),
    Rule(_KIMI_ECHO, hosts="moonshot", where={"reasoning": True}),
    Rule({"needs_reasoning_content": True}, "deepseek", "-v[4-9]", apis=(CHAT,), where=_SAME_SLOT),
    Rule(_ON_OR_OFF, "glm", _GLM_THINKS, "zai"),
    Rule({"efforts": ("none", "high", "max")}, "glm", _GLM_5_2, "zai"),
    Rule(_LOW_HIGH_MAX, "glm", _GLM_FROM_5_3, "zai cerebras"),
    Rule(_ALWAYS_ON, "minimax", r"minimax-?m2", "minimax", (CHAT,)),
    Rule(_LEVEL_ALONE | _KIMI_ECHO, ids=r"^k\d|kimi-for-coding$", hosts="kimi-coding"),
    Rule(_SWITCH_ALONE, hosts=f"ant-ling {_XIAOMI}", apis=(CHAT,)),
    Rule({"needs_reasoning_content": True}, hosts=_XIAOMI, apis=(CHAT,), where={"reasoning": True}),
    # The catalogues do not list PDFs, which are recorded for mistral-medium.
    Rule({"documents": True}, "mistral", hosts="mistral", where={"images": True}),
    # From @ai-sdk/alibaba. Levels came with Qwen 3.8.
    Rule(
        _ON_OR_OFF,
        "qwen",
        r"qwen3(-|\.[0-7])(?!.*(coder|instruct))|qwen-(plus|flash|turbo)",
        "dashscope",
    ),
    Rule(_ALWAYS_ON, "qwen", "qwq|qvq|thinking", "dashscope"),
    Rule({"reasons_by_default": False}, "qwen", "qwen-(plus|flash|turbo)|qwen3-max$", "dashscope"),
    Rule(
        {"structured_output": True},
        "qwen",
        r"qwen(3\.[7-9]|[4-9])[.\d]*-(max|plus|flash)",
        "dashscope",
    ),
    Rule(
        {"keeps_reasoning": "preserve_thinking"},
        ids=r"qwen(3\.[7-9]|[4-9])[.\d]*-(max|plus|flash)|qwen3\.6-(max|plus)|kimi-k2\.7",
        hosts="dashscope",
    ),
)

_AT_OTHER_HOSTS = (
    # It cannot be told not to reason, and it ignores a forced tool on vLLM (vllm#44216).
    Rule(_LOW_TO_HIGH, _GPT_OSS, hosts=f"{_SELF_HOSTED} lm-studio groq cerebras together"),
    Rule(_LEVEL_ALONE, _GPT_OSS, hosts="together"),
    Rule({"forced_tool_choice": False}, _GPT_OSS, hosts="vllm nebius"),
    Rule(_ALWAYS_ON, ids=_NEVER_OFF, hosts="together"),
    # To turn these off is a 400, "Reasoning is mandatory for this endpoint".
    Rule(
        _LOW_TO_HIGH,
        ids=rf"{_NEVER_OFF}|gpt-oss|lfm-2\.5|reka-flash-3|qwen3\.8-max|{_GLM_FROM_5_3}"
        r"|sonar-(deep|pro-search|reasoning)|grok-(build|4\.20-multi)",
        hosts="openrouter",
        where={"efforts": OPENROUTER_EFFORTS},
    ),
    # Azure's gateway to Mistral answers 422 to the newer name (pydantic-ai, issue 6593).
    Rule({"output_limit_key": "max_tokens"}, "mistral", hosts="azure"),
    # Any `tool_choice` but `auto` is a 400.
    Rule({"forced_tool_choice": False, "heeds_tool_choice": False}, hosts="meta"),
    Rule({"null_content": False}, hosts="cloudflare-workers-ai"),
    # Only Claude and GPT get tools there. For the others, a schema is ignored.
    Rule({"strict_tools": False}, hosts="snowflake"),
    Rule(
        {"takes_tools": False, "structured_output": False},
        ids="^(?!claude|(openai-)?gpt|openai-)",
        hosts="snowflake",
    ),
    Rule({"forced_tool_choice": False}, "deepseek", r"deepseek-(v[4-9]|flash)", "together"),
    Rule(
        _SAME_SLOT | {"needs_reasoning_content": True}, "deepseek", "-v[4-9]", "openrouter", (CHAT,)
    ),
    Rule(
        {"chat_effort": "thinking_switch"},
        "deepseek",
        "-v[4-9]",
        "opencode-go cloudflare-workers-ai cloudflare-ai-gateway",
    ),
    # From the groq SDK, and recorded.
    Rule(_ON_OR_OFF | {"chat_effort": "none_or_default"}, "qwen", r"qwen3(-|\.[0-7])", "groq"),
    Rule(
        {"splits_reasoning": "reasoning_format"}, ids="qwen3|qwq|deepseek-r1|minimax", hosts="groq"
    ),
    Rule({"structured_output": False}, ids="llama-3|qwen3-32b|deepseek-r1|compound", hosts="groq"),
    Rule({"web_search": "browser_search"}, _GPT_OSS, hosts="groq", apis=(CHAT,)),
    Rule({"web_search": "search_settings"}, ids="compound", hosts="groq", apis=(CHAT,)),
    # Recorded, but for the tags, which pydantic-ai takes from Cerebras's guide to reasoning.
    Rule(_ON_OR_OFF, "glm", r"glm-4", "cerebras"),
    Rule(
        {"keeps_reasoning": "clear_thinking", "reasoning_slot": "think_tags"},
        "glm",
        r"glm-4",
        "cerebras",
    ),
    Rule(_LOW_HIGH_MAX, "kimi", _KIMI_FROM_3, "cerebras"),
    # The proxy turns a request for Claude into one to Messages, which has to keep Claude's rules.
    Rule(
        {
            "loop_needs_reasoning": True,
            "samples_while_reasoning": False,
            "forces_while_reasoning": False,
            "highest_temperature": 1.0,
            "seed_key": None,
        },
        "claude",
        hosts="litellm-proxy",
        apis=(CHAT, RESPONSES),
    ),
)

RULES = (*_BY_TEMPLATE, *_AT_THEIR_MAKERS, *_AT_OTHER_HOSTS)
