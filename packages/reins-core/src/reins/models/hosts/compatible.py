"""Services that copy another maker's protocol, each in its own dialect.

Sources, where a row names none: pi-ai 1.10.0, pydantic-ai 2.82.0, models.dev of August 2026 for
URLs and keys, and the lists of supported parameters in LiteLLM 1.114.2. What holds for only some
of a host's models is in `reins.models.rules`.
"""

from reins.events.apis import CHAT, MESSAGES, RESPONSES
from reins.models.provider import HEEDS_NOTES, Provider, on, without
from reins.models.rules.open_weight import DEEPSEEK_THINKING, OPENROUTER_EFFORTS

# From api-docs.deepseek.com, and what TypeScript reins measured.
_DEEPSEEK = Provider(
    "deepseek",
    base_url="https://api.deepseek.com",
    key_variable="DEEPSEEK_API_KEY",
    assumes={**HEEDS_NOTES, "reasoning": True, "efforts": ("none", "low", "high", "max")},
    imposes=without("documents audio video deferred_tools") | DEEPSEEK_THINKING,
)
# It leaves out the settings that a model lacks, so `effort` is always safe to send.
_OPENROUTER = Provider(
    "openrouter",
    base_url="https://openrouter.ai/api/v1",
    key_variable="OPENROUTER_API_KEY",
    assumes={"reasoning": True, "efforts": OPENROUTER_EFFORTS},
    imposes={"translates": True},
)
_LIKE_GROQ = without("documents audio") | {
    "output_limit_key": "max_completion_tokens",
    "reasoning_slot": "reasoning",
    "most_stops": 4,
}
_ON_OR_OFF = {"efforts": ("none", "high")}
_NO_FILES = without("documents")
# A `tool_choice` of `required` is a 400 before Kimi K3, and there is no seed (@ai-sdk/moonshotai).
_MOONSHOT = Provider(
    "moonshot",
    base_url="https://api.moonshot.ai/v1",
    key_variable="MOONSHOT_API_KEY",
    assumes=_ON_OR_OFF,
    imposes=without("documents audio forced_tool_choice strict_tools deferred_tools"),
)
# From its OpenAPI description, which allows only `auto` for `tool_choice` and no output schema.
_ZAI = Provider(
    "zai",
    base_url="https://api.z.ai/api/paas/v4",
    key_variable="ZAI_API_KEY",
    assumes=_ON_OR_OFF,
    imposes=without(
        "documents audio deferred_tools structured_output forced_tool_choice heeds_tool_choice"
    ),
)
_MINIMAX = Provider(
    "minimax",
    base_url="https://api.minimax.io/anthropic",
    key_variable="MINIMAX_API_KEY",
    imposes=without("documents audio deferred_tools structured_output"),
)
_FIREWORKS = Provider(
    "fireworks",
    base_url="https://api.fireworks.ai/inference/v1",
    key_variable="FIREWORKS_API_KEY",
    imposes=without("documents deferred_tools"),
)
_VERCEL = Provider(
    "vercel",
    base_url="https://ai-gateway.vercel.sh/v1",
    key_variable="AI_GATEWAY_API_KEY",
    imposes={"translates": True},
)

ROWS = (
    on(
        CHAT,
        _DEEPSEEK,
        chat_effort="thinking_switch",
        json_mode=True,
        seed_key=None,
        most_stops=16,
        **without("strict_tools structured_output heeds_parallel_tool_calls"),
    ),
    # An item between a call and its output is a recorded 400.
    on(RESPONSES, _DEEPSEEK, calls_last=True, result_media=()),
    # It ignores `defer_loading`, and thinks unless it is told not to.
    on(
        MESSAGES,
        _DEEPSEEK,
        "https://api.deepseek.com/anthropic",
        **without("structured_output forced_tool_choice"),
    ),
    # From the groq SDK, and recorded.
    Provider(
        "groq",
        base_url="https://api.groq.com/openai/v1",
        key_variable="GROQ_API_KEY",
        assumes=HEEDS_NOTES,
        imposes={**_LIKE_GROQ, "json_mode": True},
    ),
    # The field for reasoning is recorded.
    Provider(
        "cerebras",
        base_url="https://api.cerebras.ai/v1",
        key_variable="CEREBRAS_API_KEY",
        assumes=HEEDS_NOTES,
        imposes=_LIKE_GROQ,
    ),
    # From the mistralai SDK and pydantic-ai, and recorded. Unknown fields are a 422.
    Provider(
        "mistral",
        base_url="https://api.mistral.ai/v1",
        key_variable="MISTRAL_API_KEY",
        assumes={"efforts": ("none", "high")},
        imposes={
            **without("mid_conversation_system user_after_results stream_options"),
            "needs_reasoning_content": False,
            "call_ids": "nine_characters",
            "reasoning_slot": "chunks",
            "document_url": True,
            "prefix_flag": True,
            "seed_key": "random_seed",
            # Third parties quote the errors for these two.
            "highest_temperature": 1.5,
            "greedy_top_p": False,
            "output_limit_key": "max_tokens",
        },
    ),
    on(
        CHAT,
        _OPENROUTER,
        reasoning_slot="reasoning",
        chat_effort="reasoning_object",
        cache_control=True,
        video_url=True,
        web_search="server_tool",  # Recorded.
    ),
    on(RESPONSES, _OPENROUTER),
    # Recorded: reasoning comes and goes as at OpenRouter.
    on(CHAT, _VERCEL, reasoning_slot="reasoning", chat_effort="reasoning_object"),
    on(MESSAGES, _VERCEL, "https://ai-gateway.vercel.sh", unsigned_thinking=True),
    on(
        CHAT,
        _MOONSHOT,
        chat_effort="thinking_switch",
        json_mode=True,
        video_url=True,
        seed_key=None,
        highest_temperature=1.0,
        heeds_parallel_tool_calls=False,
    ),
    on(
        CHAT,
        _ZAI,
        chat_effort="thinking_switch",
        keeps_reasoning="thinking.clear_thinking",
        web_search="search_tool",
        json_mode=True,
        video_url=True,
        seed_key=None,
        most_stops=1,
        highest_temperature=1.0,
        heeds_parallel_tool_calls=False,
    ),
    on(MESSAGES, _ZAI, "https://api.z.ai/api/anthropic"),
    on(MESSAGES, _MINIMAX),
    on(CHAT, _MINIMAX, "https://api.minimax.io/v1", splits_reasoning="reasoning_split"),
    # From @ai-sdk/alibaba. While the model thinks, a forced tool is a 400 (QwenLM/qwen-code#7659),
    # and so is JSON mode (Model Studio's list of error codes).
    Provider(
        "dashscope",
        base_url="https://dashscope-intl.aliyuncs.com/compatible-mode/v1",
        key_variable="DASHSCOPE_API_KEY",
        assumes=_ON_OR_OFF,
        imposes={
            **without(
                "documents structured_output forces_while_reasoning json_mode_while_reasoning"
            ),
            "chat_effort": "enable_thinking",
            "web_search": "enable_search",
            "json_mode": True,
            "video_url": True,
        },
    ),
    Provider(
        "together",
        base_url="https://api.together.ai/v1",
        key_variable="TOGETHER_API_KEY",
        imposes={
            **without("documents strict_tools"),
            **_ON_OR_OFF,
            "chat_effort": "reasoning_switch",
        },
    ),
    on(CHAT, _FIREWORKS),
    on(MESSAGES, _FIREWORKS, "https://api.fireworks.ai/inference", unsigned_thinking=True),
    Provider(
        "deepinfra",
        base_url="https://api.deepinfra.com/v1/openai",
        key_variable="DEEPINFRA_API_KEY",
        imposes=_NO_FILES,
    ),
    Provider(
        "huggingface",
        base_url="https://router.huggingface.co/v1",
        key_variable="HF_TOKEN",
        imposes=_NO_FILES,
    ),
    Provider(
        "nebius",
        base_url="https://api.tokenfactory.nebius.com/v1",
        key_variable="NEBIUS_API_KEY",
        imposes=_NO_FILES,
    ),
    # It takes no `reasoning_effort`, and passes variables to the model's template as vLLM does.
    Provider(
        "nvidia",
        base_url="https://integrate.api.nvidia.com/v1",
        key_variable="NVIDIA_API_KEY",
        imposes={
            **without("documents strict_tools mid_conversation_system"),
            **_ON_OR_OFF,
            "chat_effort": "template_kwargs",
        },
    ),
    Provider(
        "perplexity",
        base_url="https://api.perplexity.ai",
        key_variable="PERPLEXITY_API_KEY",
        imposes={
            **without("takes_stop heeds_parallel_tool_calls"),
            "seed_key": None,
            "web_search": "domain_filter",
        },
    ),
)
