"""What Converse demands of a history, and what that can cost."""

import re

from reins.protocols.bedrock_converse.formats import DOCUMENTS, FORMATS, IMAGES, TEXT_DOCUMENTS
from reins.protocols.claude_shared.documents import can_cite, most_pdf_pages
from reins.wire import Json, Media, MediaLimits, Names, Rules, Target, column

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
