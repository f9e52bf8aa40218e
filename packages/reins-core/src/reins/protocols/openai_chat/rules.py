"""What Chat Completions demands of a history, and what that can cost."""

from collections.abc import Callable
from functools import partial

from reins import Capabilities
from reins.protocols.claude_shared.media import is_public
from reins.protocols.openai_shared.media import PDF, image_types, media_limits
from reins.wire import Json, Media, Names, Rules, Target, column

AUDIO_FORMATS = {
    "audio/wav": "wav",
    "audio/wave": "wav",
    "audio/x-wav": "wav",
    "audio/mpeg": "mp3",
    "audio/mp3": "mp3",
}
_UNSIGNED = "skip_thought_signature_validator"
_SIGNED_KEYS = ("reasoningDetails", "thinkingBlocks", "thinkingSignature", "fields")
_VIDEO = frozenset({"video/mp4", "video/mpeg", "video/webm"})


def _is_signed(text: str, replay: Json) -> bool:
    return any(map(replay.get, _SIGNED_KEYS))


def _is_signed_or_plain(text: str, replay: Json) -> bool:
    return bool(text) or _is_signed(text, replay)


def _replayable(target: Target) -> Callable[[str, Json], bool]:
    if target.profile.needs_reasoning_content or target.profile.plain_reasoning:
        return _is_signed_or_plain
    # Another maker's model under OpenAI's name is behind a gateway, which needs its signatures.
    return (lambda text, replay: False) if not target.profile.chat_reasoning else _is_signed


def _takes_link(profile: Capabilities, part: Media) -> bool:
    if (url := part.linked_url) is None:
        return part.mime == PDF and part.type == "document"
    if not is_public(url):
        return False
    if part.type == "image":
        return part.mime == "image/*" or part.mime in image_types(profile)
    return part.mime == PDF if part.type == "document" else part.type == "video"


def rules(target: Target) -> Rules:
    profile = target.profile
    return Rules(
        call_ids=Names(longest=40),
        # Kimi reads a tool's name back from its own ids, as in `functions.ls:0`.
        own_call_ids=Names("a-zA-Z0-9_.:-", longest=64 if profile.translates else 40),
        tool_names=Names(),
        schemas="openai",
        user_media=image_types(profile).union(
            [PDF], AUDIO_FORMATS, _VIDEO if profile.video_url else ()
        ),
        takes_link=partial(_takes_link, profile),
        media_limits=media_limits(profile),
        blank_text=not profile.translates,
        tool_changes="additions",
        effort_changes=True,
        system_notes="anywhere",
        prefill=profile.prefix_flag,
        replayable=_replayable(target),
        signs_parts=True,
        placeholder_signature=_UNSIGNED
        if profile.signed_calls and not profile.unsigned_calls
        else None,
        lone_reasoning="needs_content",
    )


COLUMN = column(
    text="assistant-content",
    thinking=["reasoning_content"],
    call="tool_calls",
    result="tool",
    change="change",
    note=["system"],
    lossy={
        "core.model_text": ["merged", "trimmed"],
        "core.model_thinking": ["merged"],
        "core.tool_call": ["placeholder_signature", "reordered"],
        "core.tool_result": ["error_as_text", "moved_media"],
    },
    dropped={"core.model_thinking": ["lone_reasoning"]},
)
