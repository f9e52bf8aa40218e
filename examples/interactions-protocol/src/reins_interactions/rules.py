"""What the API can carry, and what that can cost. The types are those of google-genai 3.12.0."""

from reins.wire import Json, Media, Names, Rules, Target, column

_IMAGES = frozenset({"image/jpeg", "image/png", "image/webp"})
_MEDIA = _IMAGES | {"application/pdf", "audio/mpeg", "audio/wav", "video/mp4", "video/webm"}


def _takes_link(part: Media) -> bool:
    # Of videos, it fetches only those that Google hosts (@ai-sdk/google, `supportedUrls`).
    is_fetched = part.mime in _MEDIA and part.type != "video"
    return is_fetched and str(part.linked_url).startswith("https://")


def _takes_block(step: Json) -> bool:
    kind = str(step.get("type"))
    is_tool_work = kind.endswith(("_call", "_result")) and not kind.startswith("function_")
    return is_tool_work or kind == "model_output"  # Such an output is media that the model made.


_RULES = Rules(
    call_ids=Names(),
    tool_names=Names("a-zA-Z0-9_.:-", first="a-zA-Z_"),
    schemas="gemini",
    user_media=_MEDIA,
    result_media=_IMAGES,
    takes_link=_takes_link,
    document_name=lambda name: None,
    error_flag=True,
    starts_with_user=True,
    signs_parts=True,
    lone_reasoning="needs_content",
    takes_block=_takes_block,
    block_link=lambda step: (step.get("id"), step.get("call_id")),
    pauses=False,
)


def rules(target: Target) -> Rules:
    return _RULES


COLUMN = column(
    text="model_output",
    thinking=["thought"],
    call="function_call",
    result="function_result",
    block="step",
    lossy={
        "core.user_message": ["renamed_document"],
        "core.tool_call": ["placeholder_signature"],
        "core.tool_result": ["moved_media", "renamed_document"],
    },
    dropped={"core.model_thinking": ["lone_reasoning"]},
)
