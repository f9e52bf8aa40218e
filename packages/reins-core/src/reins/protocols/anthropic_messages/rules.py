"""What Messages demands of a history, and what that can cost."""

from reins.protocols.claude_shared.documents import can_cite
from reins.protocols.claude_shared.media import claude_media_limits, is_public
from reins.wire import (
    Json,
    Media,
    Names,
    Rules,
    Target,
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
