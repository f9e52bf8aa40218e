"""What Messages can carry, and turns as its messages."""

from binascii import a2b_base64
from typing import assert_never

from reins import Document, ToolSpec
from reins.protocols.claude_shared.media import (
    can_cite,
    cites,
    claude_media_limits,
    count_document,
    is_public,
    valid_citations,
)
from reins.wire import (
    Call,
    Change,
    Json,
    Media,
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
    Trace,
    Turn,
    UserTurn,
    Verbatim,
    column,
    has_signature,
)

_IMAGES = frozenset({"image/jpeg", "image/png", "image/gif", "image/webp"})
_MEDIA = _IMAGES | {"application/pdf", "text/plain"}
# These have events of their own, or are legal only in the user's role.
_NOT_BLOCKS = (
    *("text", "thinking", "redacted_thinking", "tool_use", "tool_result"),
    *("image", "document", "search_result"),
)


def _takes_block(block: Json) -> bool:
    return isinstance(block.get("type"), str) and block["type"] not in _NOT_BLOCKS


def _block_link(block: Json) -> tuple[str | None, str | None]:
    # `server_tool_use` and `mcp_tool_use` are each answered by a block that names them.
    opens = str(block.get("id")) if str(block.get("type")).endswith("_tool_use") else None
    return opens, str(block["tool_use_id"]) if "tool_use_id" in block else None


# Each of these is a 400 that other projects report: "source tool … not found for tool use block",
# and "Could not find search result for citation index".


def _names_of_block(block: Json) -> list[str]:
    return [*_strings([block], "id"), *_strings(block.get("content"), "url")]


def _points_to(holder: Json) -> list[str]:
    fields = holder.get("fields")
    caller = (fields if isinstance(fields, dict) else holder).get("caller")
    return [*_strings([caller], "tool_id"), *_strings(holder.get("citations"), "url")]


def _strings(objects: object, key: str) -> list[str]:
    listed = objects if isinstance(objects, list) else ()
    return [each[key] for each in listed if isinstance(each, dict) and type(each.get(key)) is str]


def _hides_history(block: Json) -> bool:
    # platform.claude.com/docs/en/build-with-claude/compaction-threshold
    return block.get("type") == "compaction" and bool(block.get("content"))


def _replaces_history(block: Json) -> bool:
    # Anywhere but first, a signed one is a 400 (`compaction_block_misplaced`). One that came of
    # `context_management` stays where it is (recorded), and one with no content has failed.
    return block.get("type") == "compaction" and all(map(block.get, ("signature", "content")))


def _takes_link(part: Media) -> bool:
    if part.type == "image":
        is_readable = part.mime in _IMAGES or part.mime == "image/*"
    else:
        is_readable = part.type == "document" and (
            part.mime == "application/pdf" or not part.linked_url
        )
    if url := part.linked_url:
        # Any other scheme is a 400: "Only HTTPS URLs are supported".
        return is_readable and is_public(url, ("https://",))
    return is_readable


def _finds_tools(tool: Json) -> bool:
    return str(tool.get("type")).startswith("tool_search_tool_")


def _has_text_or_signature(text: str, replay: Json) -> bool:
    return has_signature(text, replay) or (bool(text) and not replay.get("redacted"))


def rules(target: Target) -> Rules:
    profile = target.profile
    return Rules(
        call_ids=Names(),
        tool_names=Names(longest=128),
        schemas="claude",
        user_media=_MEDIA,
        result_media=_MEDIA,
        media_in_errors=False,  # A 400 (vellum-ai/vellum-assistant#18387).
        takes_link=_takes_link,
        cites_documents=can_cite(profile),
        media_limits=claude_media_limits(profile),
        tool_references=True,
        finds_tools=_finds_tools if profile.deferred_tools else None,
        error_flag=True,
        tool_changes="any",
        effort_changes=True,
        system_notes="before_model",
        starts_with_user=True,
        prefill=True,
        replayable=_has_text_or_signature if profile.unsigned_thinking else has_signature,
        takes_block=_takes_block,
        block_link=_block_link,
        names_of_block=_names_of_block,
        points_to=_points_to,
        replaces_history=_replaces_history,
        hides_history=_hides_history,
    )


COLUMN = column(
    text="assistant-text",
    thinking=["thinking-block", "redacted-thinking"],
    call="tool_use",
    result="tool_result",
    change="change",
    note=["system"],
    block="provider-block",
    lossy={
        "core.model_text": ["trimmed"],
        "core.tool_call": ["orphaned"],
        "core.tool_result": ["error_as_text", "moved_media", "moved_text"],
    },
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


def function(tool: ToolSpec) -> Json:
    definition: Json = {"name": tool.name}
    if tool.description:
        definition["description"] = tool.description
    definition["input_schema"] = tool.input_schema
    if tool.strict:
        definition["strict"] = True
    if tool.defer_loading:
        definition["defer_loading"] = True
    return definition
