"""What generateContent can carry, and turns as its contents."""

from dataclasses import replace
from functools import partial
from typing import assert_never

from reins.protocols.google_gemini import media
from reins.protocols.google_gemini.media import media_part
from reins.wire import (
    Call,
    Json,
    Messages,
    ModelItem,
    ModelTurn,
    Names,
    Piece,
    Reasoning,
    Result,
    Rules,
    Speech,
    SystemTurn,
    Target,
    Turn,
    UserTurn,
    Verbatim,
    column,
    has_signature,
)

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


def encode(turn: Turn, out: Messages, target: Target) -> None:
    if isinstance(turn, UserTurn):
        _user_turn(turn, out)
    elif isinstance(turn, ModelTurn):
        _model_turn(turn, out)
    elif isinstance(turn, SystemTurn):
        raise AssertionError("the rules allow no system turn")
    else:
        assert_never(turn)


def _user_turn(turn: UserTurn, out: Messages) -> None:
    # The content after a turn's calls must have as many parts as there were calls.
    if turn.results:
        parts: list[Json] = []
        at = out.add({"role": "user", "parts": parts})
        for result in turn.results:
            out.place(result.trace, "functionResponse", at, "parts", len(parts))
            parts.append({"functionResponse": _response(result)})
    if turn.messages:
        parts = []
        at = out.add({"role": "user", "parts": parts})
        for message in turn.messages:
            for piece in message.content:
                out.place(message.trace, message.slot, at, "parts", len(parts))
                parts.append(_part(piece))


def _model_turn(turn: ModelTurn, out: Messages) -> None:
    parts: list[Json] = []
    at = out.add({"role": "model", "parts": parts})
    for item in turn.items:
        slot, part, signature = _model_part(item)
        if signature and type(signature) is str:
            part["thoughtSignature"] = signature
        out.place(item.trace, slot, at, "parts", len(parts))
        parts.append(part)


def _model_part(item: ModelItem) -> tuple[str, Json, object]:
    """The slot, the part and its signature."""
    signature = item.replay.get("thoughtSignature")
    if isinstance(item, Speech):
        # Grounding is no field of a part, so the model never had it back and misses nothing.
        return "model-text", {"text": item.text}, signature
    elif isinstance(item, Call):
        call = _naming(item)
        call["args"] = item.args
        return "functionCall", {"functionCall": call}, item.placeholder_signature or signature
    elif isinstance(item, Reasoning):
        part = {"text": item.text, "thought": True}
        return "thought", part, item.replay.get("thinkingSignature")
    elif isinstance(item, Verbatim):
        return "provider-block", dict(item.block), signature
    else:
        assert_never(item)


def _naming(call: Call) -> Json:
    """What names a call, in it and in its response. One that came with no id goes home so."""
    meta = call.trace.event.payload.meta
    if meta and call.replay and meta.get("originalToolCallId") == "":
        return {"name": call.name}
    return {"id": call.id, "name": call.name}


def _response(result: Result) -> Json:
    response = _naming(result.call)
    texts = [piece for piece in result.content if isinstance(piece, str)]
    said = texts if len(texts) > 1 else "".join(texts)
    response["response"] = {"error" if result.is_error else "output": said}
    if len(texts) < len(result.content):
        media = (piece for piece in result.content if not isinstance(piece, str))
        response["parts"] = list(map(_part, media))
    return response


def _part(piece: Piece) -> Json:
    if isinstance(piece, str):
        return {"text": piece}
    return media_part(piece)
