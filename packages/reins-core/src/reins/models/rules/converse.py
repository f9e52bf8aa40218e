"""Amazon's models, others under the names that Bedrock gives them, and how Converse serves each.

Sources: the bedrock-runtime model of botocore 1.45.8, LiteLLM 1.114.2's model table, the Bedrock
profiles of pydantic-ai 2.82.0 (checked there against the live API), and recorded exchanges.
"""

from typing import Any

from reins.events.apis import CONVERSE
from reins.models.provider import Row, Rule


def _limits(context_window: int, max_output_tokens: int, **facts: Any) -> dict[str, Any]:
    return {"context_window": context_window, "max_output_tokens": max_output_tokens, **facts}


_NOVA = {"structured_output": False, "prefill": True, "cache_points": "after_text"}
_NOVA_SEES = _NOVA | {"images": True, "documents": True, "video": True}
_NOVA_2 = _NOVA_SEES | {"reasoning": True, "efforts": ("none", "low", "medium", "high")}
_PLAIN = {"structured_output": False, "forced_tool_choice": False}
_PLAIN_SEES = _PLAIN | {"images": True, "documents": True}

ROWS = (
    Row("nova-2-lite nova-2-pro-preview", _limits(1_000_000, 64_000) | _NOVA_2),
    Row("nova-premier", _limits(1_000_000, 10_000) | _NOVA_SEES),
    Row("nova-pro nova-lite", _limits(300_000, 10_000) | _NOVA_SEES),
    Row("nova-micro", _limits(128_000, 10_000) | _NOVA),
    Row("llama4-maverick-17b-instruct", _limits(1_000_000, 8192) | _PLAIN_SEES),
    Row("llama4-scout-17b-instruct", _limits(10_000_000, 8192) | _PLAIN_SEES),
    Row("llama3-2-11b-instruct llama3-2-90b-instruct", _limits(128_000, 4096) | _PLAIN_SEES),
    Row(
        "llama3-3-70b-instruct llama3-1-405b-instruct llama3-1-70b-instruct llama3-1-8b-instruct",
        _limits(128_000, 4096) | _PLAIN,
    ),
    Row("pixtral-large-2502", _limits(128_000, 16_384) | _PLAIN_SEES),
    # The ids below keep their maker, since other hosts serve these names under other limits.
    Row("mistral.mistral-large-3-675b-instruct", _limits(256_000, 32_000, images=True)),
    Row(
        "mistral.ministral-3-3b-instruct mistral.ministral-3-8b-instruct "
        "mistral.ministral-3-14b-instruct",
        _limits(128_000, 8000, images=True),
    ),
    Row("mistral.mistral-large-2407-v1:0", _limits(128_000, 8191, structured_output=False)),
    Row(
        "mistral.mistral-large-2402-v1:0 mistral.mistral-small-2402-v1:0",
        _limits(32_000, 4096) | _PLAIN,
    ),
    Row("gpt-oss-120b-1:0 gpt-oss-20b-1:0", _limits(128_000, 16_384, reasoning=True)),
    Row("qwen.qwen3-32b-v1:0", _limits(32_768, 8192, reasoning=True, efforts=("low", "high"))),
    Row(
        "qwen.qwen3-235b-a22b-2507-v1:0",
        _limits(262_144, 8192, reasoning=True, efforts=("low", "high")),
    ),
    Row("deepseek.r1-v1:0", _limits(128_000, 8192) | _PLAIN),
)

ALIASES = {"us.deepseek.r1-v1:0": "deepseek.r1-v1:0"}

_MISTRAL = r"mistral\.|(mi[sx]|pix)tral"
_NEWER_MISTRAL = "devstral|magistral|ministral-3|mistral-large-3|voxtral"
_R1 = r"deepseek[.-]r1"
_MEDIA_IN_RESULTS = {"result_media": ("image", "document")}


def _on_converse(ids: str, **facts: Any) -> Rule:
    return Rule(facts, ids=ids, apis=(CONVERSE,))


# Converse translates for a whole family at once. An id that none of these matches, such as a
# profile's ARN, gets the form that every family takes.
RULES = (
    _on_converse("^(?!.*claude-)", mid_conversation_system=False),
    _on_converse(
        "claude-",
        converse_effort="claude",
        error_flag=True,
        user_after_results=True,
        call_ids="plain",
        cache_points="after_anything",
        long_cache=True,
        media_in_failed_results=False,  # As on Messages.
        largest_request=20_000_000,  # platform.claude.com/docs/en/api/overview
        **_MEDIA_IN_RESULTS,
    ),
    _on_converse(
        r"claude-(v\d|instant|3-(5-)?(haiku|sonnet|opus))",
        cache_points="nowhere",
        long_cache=False,
    ),
    _on_converse(r"claude-(3-7-sonnet|sonnet-4|opus-4|opus-4-1)$", long_cache=False),
    _on_converse(r"claude-opus-4-[78]$", structured_output=False),
    # pydantic-ai sends no output schema to these, of which the catalogues say nothing.
    _on_converse(
        r"ai21\.|cohere\.|titan-|twelvelabs\.|mi[sx]tral-(8x)?7b", structured_output=False
    ),
    _on_converse(
        "nova-|gpt-|qwen|deepseek|glm-|kimi-|minimax-",
        user_after_results=True,
        documents_after_results=True,
    ),
    _on_converse(
        "nova-",
        converse_effort="object",
        error_flag=True,
        result_media=("image",),
        links=("bucket",),  # Recorded. Claude rejects them.
    ),
    _on_converse(r"nova-([2-9]|premier)(?!-sonic)", web_search="own"),  # langchain-aws 1.10.4
    _on_converse(r"llama-?\d", error_flag=True, **_MEDIA_IN_RESULTS, **_PLAIN),
    _on_converse(_MISTRAL, error_flag=True, result_media=("document",)),
    # @ai-sdk/amazon-bedrock shortens the ids for every Mistral, but Pixtral Large takes Bedrock's
    # own (recorded).
    _on_converse(_NEWER_MISTRAL, call_ids="nine_characters"),
    _on_converse("mistral-large-3|ministral-3", user_after_results=True),
    # "This model doesn't support tool use in streaming mode" (earendil-works/pi#3739). The list
    # is that of langchain-aws 1.10.4.
    _on_converse(rf"llama-?\d|{_MISTRAL}|{_R1}|palmyra|jamba-instruct", streams_tools=False),
    # "This model doesn't support system messages" (567-labs/instructor#1753, and
    # danny-avila/LibreChat#6456), and "doesn't support tool use" (langchain-ai/langchain-aws#447).
    # LiteLLM's table gives the first Mistrals and Titan no function calling either.
    _on_converse(r"titan-|mi[sx]tral-(8x)?7b", system_role=False, takes_tools=False),
    _on_converse(_R1, takes_tools=False, **_PLAIN),
    _on_converse(
        rf"gpt-|qwen|gemma|glm-|kimi-|grok|minimax-|nemotron|deepseek[.-]v3\.2|palmyra-vision"
        rf"|{_NEWER_MISTRAL}",
        takes_stop=False,
    ),
    _on_converse("gpt-oss", converse_effort="reasoning_effort"),
    _on_converse(r"gpt-\d", converse_effort="reasoning", sampling=False, documents=False),
    _on_converse(
        "grok",
        converse_effort="reasoning",
        reasoning=True,
        efforts=("low", "medium", "high", "xhigh"),
        sampling=False,
        structured_output=False,
    ),
    _on_converse("qwen", converse_effort="reasoning_config"),
    # These reason only at `high`, but for GLM-5.3, which always does.
    _on_converse(
        r"deepseek[.-]v3\.2|glm-",
        converse_effort="switch",
        reasoning=True,
        efforts=("none", "high"),
    ),
    _on_converse(
        r"glm-5\.[3-9]",
        converse_effort="reasoning_effort",
        efforts=("low", "medium", "high", "xhigh", "max"),
    ),
)
