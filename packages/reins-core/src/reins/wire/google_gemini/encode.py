"""Turns as `contents`.

Quirk: `unsigned_calls`, where a call needs no signature, as before Gemini 3.
"""

from typing import assert_never

from reins.arrange.turns import (
    Call,
    ModelItem,
    ModelTurn,
    Piece,
    Reasoning,
    Result,
    Speech,
    SystemTurn,
    Trace,
    Turn,
    UserTurn,
    Verbatim,
)
from reins.events.json import Json
from reins.events.parts import Document
from reins.models.target import Target
from reins.wire.messages import Messages

PLACEHOLDER = "skip_thought_signature_validator"
"""Google's stand-in for the signature of a call that the model did not make."""


def encode(turn: Turn, out: Messages, target: Target) -> None:
    if isinstance(turn, UserTurn):
        _user_turn(turn, out)
    elif isinstance(turn, ModelTurn):
        _model_turn(turn, out, target)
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
                parts.append(_part(piece, message.trace))


def _model_turn(turn: ModelTurn, out: Messages, target: Target) -> None:
    parts: list[Json] = []
    at = out.add({"role": "model", "parts": parts})
    passed_call = False
    for item in turn.items:
        slot, part, signature = _model_part(item)
        if signature and type(signature) is str:
            part["thoughtSignature"] = signature
        if type(item) is Call and not passed_call:
            passed_call = True
            # Only the turn under way is validated, but a placeholder that was taken away once its
            # turn was over would change a prefix that had been answered.
            if "thoughtSignature" not in part and not target.has("unsigned_calls"):
                item.trace.lose("placeholder_signature")
                part["thoughtSignature"] = PLACEHOLDER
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
        return "functionCall", {"functionCall": call}, signature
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
        response["parts"] = [_part(piece, result.trace) for piece in media]
    return response


def _part(piece: Piece, trace: Trace | None) -> Json:
    if isinstance(piece, str):
        return {"text": piece}
    # Only Vertex has `displayName` (google-genai, `Blob`).
    if trace and isinstance(piece, Document) and piece.name:
        trace.lose("renamed_document")
    return {"inlineData": {"mimeType": piece.mime, "data": piece.data}}
