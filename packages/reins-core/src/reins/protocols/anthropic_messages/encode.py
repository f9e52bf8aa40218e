"""Turns as Messages."""

from binascii import a2b_base64
from typing import assert_never

from reins import Document
from reins.protocols.anthropic_messages.tools import function
from reins.protocols.claude_shared.documents import cites, count_document, valid_citations
from reins.wire import (
    Call,
    Change,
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

# What the encoder claims, to tell the body that the messages need something of it.
HAS_FILE_IDS = "file ids"
HAS_UPLOADS = "uploads"
HAS_MARKERS = "cache markers"
HAS_CALLERS = "calls from code"
HAS_TOOL_CHANGES = "changes of tools"
HAS_EFFORT_CHANGES = "changes of effort"

DOCUMENT_TYPES = ("application/pdf", "text/plain")
"""What a document block can hold. Any other file is uploaded to the model's container."""

# DeepSeek rejects a turn of calls with no thinking, and takes this (leookun/cursor-byok#276).
_NO_THINKING = {"type": "thinking", "thinking": "", "signature": ""}


def encode(turn: Turn, out: Messages, target: Target) -> None:
    content: list[Json] = []
    if isinstance(turn, UserTurn):
        at = out.add({"role": "user", "content": content})
        for result in turn.results:
            out.place(result.trace, "tool_result", at, "content", len(content))
            content.append(_result(result, turn, out, target))
        for message in turn.messages:
            for piece in message.content:
                out.place(message.trace, message.slot, at, "content", len(content))
                content.append(_piece(piece, message.trace, turn, out, target))
    elif isinstance(turn, ModelTurn):
        at = out.add({"role": "assistant", "content": content})
        kinds = set(map(type, turn.items)) if target.profile.needs_reasoning_content else ()
        lacks_thinking = Call in kinds and Reasoning not in kinds
        for item in turn.items:
            slot, block = _model_block(item, out)
            if lacks_thinking and block.get("type") != "compaction":  # That must come first.
                content.append(_NO_THINKING)
                lacks_thinking = False
            if "cache_control" in block:
                out.claim(HAS_MARKERS)
            if "caller" in block:
                out.claim(HAS_CALLERS)
            out.place(item.trace, slot, at, "content", len(content))
            content.append(block)
    elif isinstance(turn, SystemTurn):
        at = out.add({"role": "system", "content": [{"type": "text", "text": turn.text}]})
        out.place(turn.trace, "system", at, "content", 0)
    else:
        assert_never(turn)


def encode_change(change: Change, out: Messages, target: Target) -> None:
    """As `BetaSystemMessageParam` in anthropic 2.25.0."""
    blocks: list[Json] = [
        {"type": "tool_removal", "tool": {"type": "tool_reference", "name": name}}
        for name in change.removed
    ]
    blocks += (
        {"type": "tool_addition", "tool": {"type": "tool_definition", "definition": function(tool)}}
        for tool in change.added
    )
    if blocks:
        out.claim(HAS_TOOL_CHANGES)
        out.place(change.trace, "change", out.add({"role": "system", "content": blocks}))
    if change.effort:
        out.claim(HAS_EFFORT_CHANGES)
        message = {"role": "system", "content": [], "output_config": {"effort": change.effort}}
        out.place(change.trace, "change", out.add(message))


def _model_block(item: ModelItem, out: Messages) -> tuple[str, Json]:
    if isinstance(item, Speech):
        block: Json = {"type": "text", "text": item.text}
        citations = item.replay.get("citations")
        if citations and (citations := valid_citations(citations, item.trace, out)):
            block["citations"] = citations
        return "assistant-text", block
    elif isinstance(item, Call):
        block = {"type": "tool_use", "id": item.id, "name": item.name, "input": item.args}
        # A call that a server tool made must go back with its `caller`.
        if isinstance(fields := item.replay.get("fields"), dict):
            block = {**block, **fields, **block}
        return "tool_use", block
    elif isinstance(item, Reasoning):
        signature = item.replay.get("thinkingSignature", "")
        if item.replay.get("redacted"):
            return "redacted-thinking", {"type": "redacted_thinking", "data": signature}
        block = {"type": "thinking", "thinking": item.text, "signature": signature}
        return "thinking-block", block
    elif isinstance(item, Verbatim):
        if item.block["type"] == "web_fetch_tool_result":  # The page is a document in it.
            count_document(out)
        return "provider-block", item.block
    else:
        assert_never(item)


def _result(result: Result, turn: UserTurn, out: Messages, target: Target) -> Json:
    content: str | list[Json]
    if result.references:
        content = [{"type": "tool_reference", "tool_name": each.name} for each in result.references]
    elif len(result.content) == 1 and type(only := result.content[0]) is str:
        content = only
    else:
        content = [_piece(piece, result.trace, turn, out, target) for piece in result.content]
    block: Json = {"type": "tool_result", "tool_use_id": result.call.id, "content": content}
    if result.is_error:
        block["is_error"] = True
    # A toolset's member must be answered in its name (anthropic 2.25.0, `_toolsets/_runnable.py`).
    if isinstance(fields := result.call.replay.get("fields"), dict) and "toolset_name" in fields:
        block["toolset_name"] = fields["toolset_name"]
    return block


def _piece(
    piece: Piece, trace: Trace | None, turn: UserTurn, out: Messages, target: Target
) -> Json:
    if isinstance(piece, str):
        return {"type": "text", "text": piece}
    source: Json
    if url := piece.linked_url:
        source = {"type": "url", "url": url}
    elif file_id := piece.linked_file:
        out.claim(HAS_FILE_IDS)
        if isinstance(piece, Document) and piece.mime not in DOCUMENT_TYPES:
            out.claim(HAS_UPLOADS)
            if trace and piece.cite is True:
                trace.lose("uncited")
            return {"type": "container_upload", "file_id": file_id}
        source = {"type": "file", "file_id": file_id}
    elif piece.mime == "text/plain":
        text = a2b_base64(piece.data or "").decode()
        source = {"type": "text", "media_type": piece.mime, "data": text}
    else:
        source = {"type": "base64", "media_type": piece.mime, "data": piece.data}
    block: Json = {"type": piece.type, "source": source}
    if isinstance(piece, Document):
        if piece.name:
            block["title"] = piece.name
        if cites(piece, trace, turn, out, target.profile):
            block["citations"] = {"enabled": True}
    return block
