"""Corrections to the catalogues, from recorded exchanges and from users' public reports.

A recording outranks a catalogue, so these rules name their hosts.
"""

from reins.events.apis import CHAT, CONVERSE, GEMINI, OLLAMA
from reins.models.provider import Rule

_XIAOMI = "xiaomi xiaomi-token-plan-ams xiaomi-token-plan-cn xiaomi-token-plan-sgp"

_RECORDED = (
    Rule({"images": True}, ids=r"^sonar(-pro|-reasoning(-pro)?)?$", hosts="perplexity"),
    Rule({"images": True}, "qwen", r"qwen3\.5(?!.*coder)", "ollama"),
    Rule({"documents": True}, ids=r"^gpt-audio$", hosts="openai"),
    Rule({"video_url": True, "links": ("image", "video")}, hosts=_XIAOMI, apis=(CHAT,)),
    # Each of these two is a 400.
    Rule({"images": False}, ids="vibe-cli", hosts="mistral"),
    Rule({"takes_tools": False}, ids="compound", hosts="groq"),
)

_REPORTED = (
    # github.com/aaif-goose/goose/pull/8042 and github.com/anomalyco/opencode/issues/31156
    Rule({"stream_options": False}, hosts="databricks"),
    # A project's endpoint: github.com/vercel/ai/issues/20180
    Rule({"typed_messages": True}, hosts="azure foundry"),
    # github.com/MoonshotAI/kimi-cli/issues/2531
    Rule({"tool_names": "letter_first"}, hosts="moonshot"),
    # Gateways put a tool's schema, as it is, in Gemini's older `parameters` field:
    # github.com/can1357/oh-my-pi/issues/12269, github.com/databricks/unity-gateway/issues/491 and
    # github.com/oracle/langchain-oracle/pull/291. Google and those that translate mend it first.
    Rule({"schema_dialect": "openapi"}, where={"schema_dialect": "gemini", "translates": False}),
    Rule({"schema_dialect": "gemini"}, hosts="google vertex", where={"schema_dialect": "openapi"}),
    # A union at the top of a tool's schema is a 400 (github.com/tetsuo-ai/agenc-core/pull/1324).
    Rule({"unions_at_the_top": False}, families="grok"),
    # Measured on vLLM 0.36.0: a second text starts a new turn, and Mistral's tokenizer takes no
    # list of parts.
    Rule({"reads_as_chat": True}, hosts="vllm"),
)

_SETTINGS = (
    # The SDKs' types of openai 3.76.1, anthropic 2.25.0, google-genai 3.12.0, groq and botocore.
    Rule(
        {"service_tiers": ("auto", "default", "flex", "scale", "priority", "fast", "ultrafast")},
        hosts="openai",
    ),
    Rule({"service_tiers": ("auto", "default", "priority")}, hosts="azure"),
    Rule({"service_tiers": ("auto", "default")}, hosts="anthropic"),
    Rule({"service_tiers": ("auto", "flex")}, hosts="groq"),
    Rule({"service_tiers": ("auto", "default", "flex", "priority")}, hosts="openrouter"),
    Rule({"service_tiers": ("default", "flex", "priority")}, hosts="google", apis=(GEMINI,)),
    Rule({"service_tiers": ("default", "flex", "priority", "reserved")}, apis=(CONVERSE,)),
    # JSON mode is recorded at these hosts, and is in the SDKs' types for the other two protocols.
    Rule(
        {"json_mode": True},
        hosts=f"openai azure baseten cerebras huggingface llama-cpp mistral together {_XIAOMI}",
    ),
    Rule({"json_mode": True}, hosts="ollama", apis=(CHAT, OLLAMA)),
    Rule({"json_mode": True}, apis=(GEMINI,), where={"structured_output": True}),
    # The first came before the mode did. The others take no `response_format` at all.
    Rule({"json_mode": False}, "gpt", r"^gpt-4(-0\d+)?$|audio|search", "openai azure"),
    # As `reasoning.max_tokens` (recorded), and as `thinking_budget` (@ai-sdk/alibaba).
    Rule(
        {"thinking_budget": True},
        hosts="openrouter dashscope",
        apis=(CHAT,),
        where={"reasoning": True},
    ),
)

RULES = (*_RECORDED, *_REPORTED, *_SETTINGS)
