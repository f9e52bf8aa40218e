"""What each host and family takes of JSON Schema. The dialects are in `schemas/dialects.py`."""

from reins.events.apis import CHAT, RESPONSES
from reins.models.provider import Rule

_ON_OPENAIS = (CHAT, RESPONSES)
_NOT_LOCAL = {"any_schema": False}
_LOCAL_HOSTS = "vllm sglang llama-cpp lm-studio ollama"
_ITEM_COUNTS = ("minItems", "maxItems")
_NOT_FOR_GROK = (*_ITEM_COUNTS, "minLength", "maxLength", "minContains", "maxContains")

RULES: tuple[Rule, ...] = (
    # A gateway hands the schema on to the model's maker, whose checks then apply.
    Rule({"schema_dialect": "claude"}, families="claude", apis=_ON_OPENAIS, where=_NOT_LOCAL),
    Rule({"schema_dialect": "gemini"}, families="gemini", apis=_ON_OPENAIS, where=_NOT_LOCAL),
    Rule({"schema_dialect": "openai"}, families="gpt", apis=_ON_OPENAIS, where=_NOT_LOCAL),
    Rule({"schema_dialect": "ollama"}, hosts="ollama"),
    # LM Studio runs it too: github.com/firecrawl/firecrawl/issues/4512.
    Rule({"schema_dialect": "llama.cpp"}, hosts="llama-cpp lm-studio"),
    # The templates of gpt-oss and Gemma 4 show a `$ref` with no type (measured). pydantic-ai
    # 2.82.0 writes references out for the other families.
    Rule({"inline_references": True}, families="gpt-oss gemma llama qwen mistral glm minimax nova"),
    # Such a server may have any template, under any name.
    Rule({"inline_references": True}, hosts=_LOCAL_HOSTS),
    # github.com/MoonshotAI/kimi-cli/issues/1595, 2061 and 2531. Through a gateway:
    # github.com/nicobailon/pi-subagents/issues/126.
    Rule({"explicit_schema_types": True}, hosts="moonshot"),
    Rule({"explicit_schema_types": True}, families="kimi", where=_NOT_LOCAL),
    # github.com/musistudio/claude-code-router/issues/338, and
    # github.com/i-am-bee/beeai-framework/issues/1215.
    Rule({"rejected_schema_keywords": _ITEM_COUNTS}, hosts="cerebras groq"),
    # github.com/openclaw/openclaw/pull/32080, and on Responses
    # github.com/NousResearch/hermes-agent/pull/27575.
    Rule({"rejected_schema_keywords": _NOT_FOR_GROK}, families="grok"),
    Rule(
        {"rejected_schema_keywords": (*_NOT_FOR_GROK, "pattern", "format")},
        families="grok",
        apis=(RESPONSES,),
    ),
    # Groq rejects the two together: github.com/vercel/ai/pull/16540.
    Rule({"schema_beside_tools": False}, hosts="groq"),
    # A grammar binds the whole reply, so no call can be written:
    # github.com/pydantic/pydantic-ai/issues/6552 and github.com/ollama/ollama/issues/11037.
    # Other hosts of open weights are assumed to do the same, since the prompt always works.
    Rule({"schema_beside_tools": False}, hosts=f"{_LOCAL_HOSTS} cerebras fireworks together"),
    Rule({"schema_beside_tools": False}, where={"any_schema": True}),
    Rule(
        {"schema_beside_tools": False},
        families="gpt-oss gemma llama qwen mistral glm minimax kimi deepseek nemotron granite",
        apis=_ON_OPENAIS,
    ),
    # Bedrock checks requests against its own, older schema of the API (@ai-sdk/amazon-bedrock).
    Rule(
        {"structured_output": False},
        ids=r"claude-(opus-4-[78]|(opus|sonnet|fable)-5)",
        hosts="bedrock",
    ),
)
