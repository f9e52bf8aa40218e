"""What generateContent demands of a history, and what that can cost."""

from dataclasses import replace
from functools import partial

from reins.protocols.google_gemini import media
from reins.wire import Json, Names, Rules, Target, column, has_signature

# Google's stand-in for the signature of a call that the model did not make.
_PLACEHOLDER = "skip_thought_signature_validator"
_OWN_EVENTS = frozenset({"text", "functionCall", "functionResponse", "thoughtSignature"})


def _replayable(text: str, replay: Json) -> bool:
    # A thought is a summary. The signature is usually on the part after it.
    return bool(text) or has_signature(text, replay)


def _takes_block(block: Json) -> bool:
    work = block.get("toolCall") or block.get("toolResponse")
    if isinstance(work, dict) and work.get("toolType") == "MEDIA_PROCESSING":
        return False  # These steps are a 400 when sent back (pydantic-ai, `models/google.py`).
    return bool(block.keys() - {"thought"}) and _OWN_EVENTS.isdisjoint(block)


_RULES = Rules(
    call_ids=Names("!-~", longest=256),
    tool_names=Names("a-zA-Z0-9_.:-", first="a-zA-Z_", longest=128),
    schemas="gemini",
    result_media=media.IN_RESULTS,
    media_limits=media.LIMITS,
    document_name=lambda name: None,  # Only Vertex has `displayName` (google-genai, `Blob`).
    error_flag=True,
    starts_with_user=True,
    continues_by_token=True,
    replayable=_replayable,
    signs_parts=True,
    lone_reasoning="needs_content",
    takes_block=_takes_block,
)


def rules(target: Target) -> Rules:
    return replace(
        _RULES,
        user_media=media.types_of(target),
        takes_link=partial(media.takes_link, target),
        placeholder_signature=None if target.profile.unsigned_calls else _PLACEHOLDER,
    )


COLUMN = column(
    text="model-text",
    thinking=["thought"],
    call="functionCall",
    result="functionResponse",
    block="provider-block",
    lossy={
        "core.user_message": ["renamed_document"],
        "core.tool_call": ["placeholder_signature"],
        "core.tool_result": ["moved_media", "renamed_document"],
    },
    dropped={
        "core.model_text": ["continued"],
        "core.model_thinking": ["continued", "lone_reasoning"],
        "core.tool_call": ["continued"],
        "ext.provider_block": ["continued"],
    },
)
