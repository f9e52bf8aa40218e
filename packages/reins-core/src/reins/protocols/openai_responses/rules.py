"""What Responses demands of a history, and what that can cost."""

from functools import partial

from reins import Capabilities
from reins.protocols.claude_shared.media import is_public
from reins.protocols.openai_responses.body import is_tool_search
from reins.protocols.openai_responses.encode import came_in_tags, encrypted_item, plain_item
from reins.protocols.openai_shared.media import ENDINGS, image_types, media_limits
from reins.wire import Json, Media, Names, Rules, Target, column

# `ResponseInputAudioURLParam` in openai 3.76.1.
_AUDIO = [f"audio/{each}" for each in ("wav", "x-wav", "mpeg", "mp3", "mp4", "m4a", "webm", "ogg")]
_OWN_EVENTS = ("message", "reasoning", "function_call", "function_call_output", "item_reference")
# The SDK's `ResponseOutputItem` types that another item must answer, by their `call_id`.
_ANSWERED = (
    "apply_patch_call",
    "clock_call",
    "computer_call",
    "custom_tool_call",
    "local_shell_call",
    "program",
    "shell_call",
    "tool_search_call",
    "video_metadata_call",
    "video_read_call",
)


def _takes_block(block: Json) -> bool:
    return isinstance(block.get("type"), str) and block["type"] not in _OWN_EVENTS


def _block_link(block: Json) -> tuple[str | None, str | None]:
    kind, call_id = str(block.get("type")), block.get("call_id")
    if kind == "mcp_approval_request":
        return str(block.get("id")), None
    if kind == "mcp_approval_response":
        return None, str(block.get("approval_request_id"))
    if kind == "local_shell_call_output":
        return None, str(call_id or block.get("id"))
    # A search that the server ran is accepted without its output (recorded).
    if not call_id or block.get("execution") == "server":
        return None, None
    is_answer = kind == "tool_search_output" or kind.removesuffix("_output") in _ANSWERED
    if kind in _ANSWERED:
        return str(call_id), None
    return None, str(call_id) if is_answer else None


def _resumes_block(block: Json) -> bool:
    # A program waits for the functions that it called. The others wait for the client.
    return block.get("type") == "program"


def _hides_history(block: Json) -> bool:
    # The count falls in the request after such an item (recorded).
    return block.get("type") == "compaction" and bool(block.get("encrypted_content"))


def _names_of_block(block: Json) -> list[str]:
    return [str(block.get("call_id"))] if block.get("type") == "program" else []


def _points_to(holder: Json) -> list[str]:
    """The program that made a call. The call's `fields` name it, or a block itself."""
    match holder.get("fields", holder):
        case {"caller": {"caller_id": str(id)}}:
            return [id]
    return []


def _is_encrypted(text: str, replay: Json) -> bool:
    return encrypted_item(replay) is not None


def _is_encrypted_or_plain(text: str, replay: Json) -> bool:
    return _is_encrypted(text, replay) or plain_item(replay) is not None or came_in_tags(replay)


def _takes_link(profile: Capabilities, part: Media) -> bool:
    if part.type == "image":
        is_read = part.mime == "image/*" or part.mime in image_types(profile)
    else:
        is_text = part.mime.startswith("text/") or part.mime.endswith(("/json", "/xml"))
        is_read = part.type == "document" and (is_text or part.mime in ENDINGS)
    return is_read and (part.linked_url is None or is_public(part.linked_url))


def rules(target: Target) -> Rules:
    profile = target.profile
    media = image_types(profile).union(ENDINGS)
    return Rules(
        call_ids=Names(),
        own_call_ids=Names("a-zA-Z0-9_.:-"),
        tool_names=Names(),
        schemas="openai",
        user_media=media.union(_AUDIO if profile.input_audio else ()),
        result_media=media,
        takes_link=partial(_takes_link, profile),
        media_limits=media_limits(profile),
        # From `FunctionCallOutput.output` in the API reference.
        longest_result=10_485_760 if profile.validates else None,
        tool_references=profile.additional_tools,
        finds_tools=is_tool_search,
        blank_text=not profile.translates,
        tool_changes="notices",
        effort_changes=True,
        usual_effort="medium" if profile.reasons_by_default else None,
        system_notes="anywhere",
        replayable=_is_encrypted if not profile.plain_reasoning else _is_encrypted_or_plain,
        lone_reasoning="needs_follower",
        takes_block=_takes_block,
        block_link=_block_link,
        resumes_block=_resumes_block,
        names_of_block=_names_of_block,
        points_to=_points_to,
        hides_history=_hides_history,
    )


COLUMN = column(
    text="assistant-message",
    thinking=["reasoning-item"],
    call="function_call",
    result="function_call_output",
    change="change",
    note=["developer", "system"],
    block="provider-block",
    lossy={
        "core.model_text": ["merged", "trimmed"],
        "core.tool_call": ["orphaned", "reordered"],
        "core.tool_result": ["error_as_text", "moved_media", "moved_text"],
        "ext.provider_block": ["rewritten_id"],
    },
    dropped={"core.model_thinking": ["lone_reasoning"]},
)
