"""Turns as Converse messages."""

from base64 import b64decode
from typing import assert_never

from reins import Document
from reins.protocols.bedrock_converse.formats import FORMATS, TEXT_DOCUMENTS
from reins.protocols.claude_shared.documents import cites, valid_citations
from reins.wire import (
    Call,
    Json,
    Messages,
    ModelItem,
    ModelTurn,
    Piece,
    Reasoning,
    Result,
    Speech,
    SystemTurn,
    Target,
    Trace,
    Turn,
    UserTurn,
    Verbatim,
)


def encode(turn: Turn, out: Messages, target: Target) -> None:
    content: list[Json] = []
    if isinstance(turn, UserTurn):
        at = out.add({"role": "user", "content": content})
        for result in turn.results:
            out.place(result.trace, "toolResult", at, "content", len(content))
            content.append({"toolResult": _result(result, target, turn, out)})
        for message in turn.messages:
            for piece in message.content:
                out.place(message.trace, message.slot, at, "content", len(content))
                content.append(_block(piece, message.trace, len(content), turn, out, target))
    elif isinstance(turn, ModelTurn):
        at = out.add({"role": "assistant", "content": content})
        for item in turn.items:
            slot, block = _model_block(item, out)
            out.place(item.trace, slot, at, "content", len(content))
            content.append(block)
    elif isinstance(turn, SystemTurn):
        at = out.add({"role": "system", "content": [{"text": turn.text}]})
        out.place(turn.trace, "system", at, "content", 0)
    else:
        assert_never(turn)


def _model_block(item: ModelItem, out: Messages) -> tuple[str, Json]:
    if isinstance(item, Speech):
        block: Json = {"text": item.text}
        citations = item.replay.get("citations")
        if citations and (citations := valid_citations(citations, item.trace, out)):
            block = {"citationsContent": {"content": [block], "citations": citations}}
        return "assistant-text", block
    elif isinstance(item, Call):
        call = {"toolUseId": item.id, "name": item.name, "input": item.args}
        return "toolUse", {"toolUse": call}
    elif isinstance(item, Reasoning):
        signature = item.replay["thinkingSignature"]
        if item.replay.get("redacted"):
            return "redacted-reasoning", {"reasoningContent": {"redactedContent": signature}}
        reasoning = {"reasoningText": {"text": item.text, "signature": signature}}
        return "reasoning-text", {"reasoningContent": reasoning}
    elif isinstance(item, Verbatim):
        return "provider-block", item.block
    else:
        assert_never(item)


def _result(result: Result, target: Target, turn: UserTurn, out: Messages) -> Json:
    content = [
        _block(piece, result.trace, at, turn, out, target)
        for at, piece in enumerate(result.content)
    ]
    block: Json = {"toolUseId": result.call.id, "content": content}
    if result.is_error and target.profile.error_flag:
        block["status"] = "error"
    return block


def _block(
    piece: Piece, trace: Trace | None, position: int, turn: UserTurn, out: Messages, target: Target
) -> Json:
    if isinstance(piece, str):
        return {"text": piece}
    source: Json = (
        {"s3Location": {"uri": uri}} if (uri := piece.linked_url) else {"bytes": piece.data}
    )
    is_text = piece.mime == "text/plain" and not uri
    if is_text:  # It is a document only in order to be cited, which needs this form (recorded).
        source = {"text": b64decode(piece.data or "").decode()}
    media: Json = {
        "format": FORMATS.get(piece.mime) or TEXT_DOCUMENTS[piece.mime],
        "source": source,
    }
    if isinstance(piece, Document) and trace:
        # No two names in a request may be equal, so each ends in its place.
        media["name"] = f"{piece.name or 'document'} [{trace.event.seq}-{position}]"
        if not (is_text or piece.mime == "application/pdf"):  # No other is cited.
            if piece.cite is True:
                trace.lose("uncited")
        elif cites(piece, trace, turn, out, target.profile):
            media["citations"] = {"enabled": True}
    return {piece.type: media}
