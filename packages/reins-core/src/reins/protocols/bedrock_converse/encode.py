"""What Converse can carry, and turns as its messages."""

import re
from base64 import b64decode
from typing import assert_never

from reins import Document
from reins.protocols.claude_shared.media import can_cite, cites, most_pdf_pages, valid_citations
from reins.wire import (
    Call,
    Json,
    Media,
    MediaLimits,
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
)

IMAGES = {"image/gif": "gif", "image/jpeg": "jpeg", "image/png": "png", "image/webp": "webp"}
DOCUMENTS = {
    "application/pdf": "pdf",
    "application/msword": "doc",
    "application/vnd.openxmlformats-officedocument.wordprocessingml.document": "docx",
    "application/vnd.ms-excel": "xls",
    "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet": "xlsx",
}
# Only for links, since every protocol is sent the bytes of a text document as text.
TEXT_DOCUMENTS = {
    "text/plain": "txt",
    "text/markdown": "md",
    "text/csv": "csv",
    "text/html": "html",
}
_AUDIO = "aac flac m4a mp3 mp4 mpeg mpga ogg opus pcm wav webm x-aac"
FORMATS = {
    **IMAGES,
    **DOCUMENTS,
    **{f"audio/{name}": name for name in _AUDIO.split()},
    "audio/x-wav": "wav",
    "video/3gpp": "three_gp",
    "video/mp4": "mp4",
    "video/mpeg": "mpeg",
    "video/quicktime": "mov",
    "video/webm": "webm",
    "video/x-flv": "flv",
    "video/x-matroska": "mkv",
    "video/x-ms-wmv": "wmv",
}


# These have events of their own, or are legal only in the user's role.
_NOT_BLOCKS = frozenset(
    {"text", "reasoningContent", "cachePoint", "image", "document", "video", "audio"}
)
_ANY_ID = Names("a-zA-Z0-9_.:-")
_S3_URI = re.compile(r"(?=.{,1024}$)s3://[a-z0-9][.a-z0-9-]{1,61}[a-z0-9](/.*)?")  # botocore


def rules(target: Target) -> Rules:
    profile = target.profile
    # The model behind an ARN may be Claude, so of the wider ids it is sent only its own.
    is_unknown = profile.family is None
    return Rules(
        call_ids=Names() if is_unknown else _ANY_ID,
        own_call_ids=_ANY_ID if is_unknown else None,
        tool_names=Names(),
        schemas="converse",
        user_media=frozenset({*FORMATS, "text/plain"}),
        result_media=frozenset({*IMAGES, *DOCUMENTS, "text/plain"}),
        takes_link=_is_in_s3,
        cites_documents=can_cite(profile),
        # From botocore's `Message.content`: 3.75 MB an image and 4.5 MB a document, here in
        # base64. It gives the counts for one message, but the 400 that projects report says "You
        # can't include more than 5 documents in a request".
        media_limits=MediaLimits(
            image_size=5_000_000,
            image_side=8000,
            images=20,
            document_size=6_000_000,
            documents=5,
            pdf_pages=most_pdf_pages(profile),
            total_size=23_000_000,  # Of 25 MB for the request.
        ),
        document_name=_document_name,
        documents_need_text=True,  # botocore, `Message.content`
        error_flag=True,
        system_notes="before_model",
        starts_with_user=True,
        alternates=True,
        prefill=True,
        lone_reasoning="needs_follower",
        takes_block=_takes_block,
        block_link=_block_link,
        pauses=False,
    )


def _is_in_s3(part: Media) -> bool:
    has_format = part.mime in FORMATS or part.mime in TEXT_DOCUMENTS
    is_kind = part.mime.startswith(
        ("application/", "text/") if part.type == "document" else part.type
    )
    return has_format and is_kind and bool(_S3_URI.fullmatch(part.linked_url or ""))


def _document_name(name: str) -> str:
    # Of 200 characters, 40 are left for what makes the name unique.
    return re.sub(r"[^a-zA-Z0-9()\[\]-]+", " ", name)[:160].strip()


def _takes_block(block: Json) -> bool:
    if len(block) != 1 or not _NOT_BLOCKS.isdisjoint(block):
        return False
    [(kind, content)] = block.items()
    if kind not in ("toolUse", "toolResult"):
        return True
    is_named = isinstance(content, dict) and isinstance(content.get("toolUseId"), str)
    return is_named and (kind == "toolResult" or content.get("type") == "server_tool_use")


def _block_link(block: Json) -> tuple[str | None, str | None]:
    if not _takes_block(block):
        return None, None
    opens, closes = block.get("toolUse"), block.get("toolResult")
    return opens and opens["toolUseId"], closes and closes["toolUseId"]


_OF_DOCUMENTS = ["captioned", "renamed_document"]

COLUMN = column(
    text="assistant-text",
    thinking=["reasoning-text", "redacted-reasoning"],
    call="toolUse",
    result="toolResult",
    note=["system"],
    block="provider-block",
    lossy={
        "core.user_message": _OF_DOCUMENTS,
        "core.model_text": ["trimmed"],
        "core.tool_result": ["error_as_text", "moved_media", *_OF_DOCUMENTS],
    },
    dropped={"core.model_thinking": ["lone_reasoning"]},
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
