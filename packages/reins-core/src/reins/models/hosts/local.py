"""Servers that people run themselves."""

from reins.events.apis import CHAT, MESSAGES, OLLAMA, RESPONSES
from reins.models.provider import Provider, on, without

# Measured on 0.24.0, and from docs.ollama.com. `tool_choice` and `parallel_tool_calls` are not
# among its fields, and its qwen3-coder renderer leaves out every system message but the first.
_OLLAMA = Provider(
    "ollama",
    base_url="http://localhost:11434",
    imposes={
        **without("documents audio video deferred_tools mid_conversation_system"),
        **without("forced_tool_choice strict_tools heeds_tool_choice heeds_parallel_tool_calls"),
        "any_schema": True,
        "efforts": ("none", "low", "medium", "high", "max"),
        "off_is_harmless": True,
    },
)
_OLLAMA_V1 = "http://localhost:11434/v1"
# Only its own protocol can turn truncation off. The context is 4,096 tokens by default on a small
# machine, and older releases and many Modelfiles have half of that.
_SMALLEST_CONTEXT = 2048

# Some chat templates take only one system message, the first (pydantic-ai).
_TEMPLATED = {**without("documents mid_conversation_system"), "any_schema": True}
_VLLM = Provider("vllm", base_url="http://localhost:8000/v1", imposes=_TEMPLATED)
_SGLANG = Provider("sglang", base_url="http://localhost:30000/v1", imposes=_TEMPLATED)
# Measured on build 9222. A file is a 400 or is dropped, and no `tool_choice` forces a call.
_LLAMA_CPP = Provider(
    "llama-cpp",
    base_url="http://localhost:8080/v1",
    imposes={
        **without("documents forced_tool_choice deferred_tools heeds_tool_choice"),
        "any_schema": True,
    },
)
_LM_STUDIO = Provider(
    "lm-studio",
    base_url="http://localhost:1234/v1",
    imposes={**_TEMPLATED, **without("audio video deferred_tools")},
)
# It hands each request to LiteLLM, under a name that its owner chose.
_LITELLM_PROXY = Provider(
    "litellm-proxy",
    base_url="http://localhost:4000/v1",
    key_variable="LITELLM_PROXY_API_KEY",
    imposes={"translates": True},
)

ROWS = (
    on(OLLAMA, _OLLAMA),
    on(
        CHAT,
        _OLLAMA,
        _OLLAMA_V1,
        reasoning_slot="reasoning",
        output_limit_key="max_tokens",
        truncates_past=_SMALLEST_CONTEXT,
    ),
    # A cut reply reads as complete.
    on(
        RESPONSES,
        _OLLAMA,
        _OLLAMA_V1,
        result_media=(),
        links=("file_id",),
        hides_truncation=True,
        truncates_past=_SMALLEST_CONTEXT,
    ),
    # It ignores an output schema, and a result's error flag. A result with an image loses its text.
    on(
        MESSAGES,
        _OLLAMA,
        structured_output=False,
        result_media=(),
        error_flag=False,
        unsigned_thinking=True,
        truncates_past=_SMALLEST_CONTEXT,
    ),
    # Whether a model thinks is a variable of its template, which ignores those it does not use.
    on(CHAT, _VLLM, video_url=True, chat_effort="template_kwargs"),
    on(RESPONSES, _VLLM, result_media=()),
    on(CHAT, _SGLANG, video_url=True, chat_effort="template_kwargs"),
    on(CHAT, _LLAMA_CPP, off_is_harmless=True, chat_effort="template_kwargs"),
    on(RESPONSES, _LLAMA_CPP, result_media=(), response_format=True, hides_truncation=True),
    on(MESSAGES, _LLAMA_CPP, "http://localhost:8080", structured_output=False),
    # A `tool_choice` that names a tool is a 400 (lmstudio-ai/lmstudio-bug-tracker#670).
    on(CHAT, _LM_STUDIO, names_a_forced_tool=False),
    on(RESPONSES, _LM_STUDIO, result_media=()),
    on(CHAT, _LITELLM_PROXY),
    on(MESSAGES, _LITELLM_PROXY, "http://localhost:4000"),
)
