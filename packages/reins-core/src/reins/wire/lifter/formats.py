"""Tells whose format a history is in, so that one which would be misread is refused instead."""

import re
from collections.abc import Iterator, Sequence
from typing import Any

from reins.events.apis import BUILT_IN, CHAT, CONVERSE, GEMINI, MESSAGES, OLLAMA, RESPONSES
from reins.events.envelope import Event
from reins.events.json import Json
from reins.events.parts import Text, UnknownPart
from reins.wire.lifter.node import Node, losses_under

# `messages_from_dict` and `convert_to_openai_messages` are in langchain-core 1.9.6.
_LANGCHAIN = (
    "these are LangChain's messages. Export them with `convert_to_openai_messages` from "
    "langchain_core.messages (after `messages_from_dict`, if they were stored as dicts), and read "
    f"the result with api={CHAT!r}"
)
# pydantic-ai 2.82.0 has no public way to write a provider's messages, short of sending them.
_PYDANTIC_AI = (
    "these are pydantic-ai's messages. To export them, load them with `ModelMessagesTypeAdapter`, "
    "run an agent with them as `message_history`, and save the request's body with an event hook "
    "on the provider's `http_client`. Read that body with the provider's api"
)
# Each provider of the AI SDK returns `request: { body }` (@ai-sdk/openai, `doGenerate`).
_AI_SDK = (
    "these are the AI SDK's messages. To export them, pass them to `generateText` (UI messages "
    "through `convertToModelMessages`), and save the result's `request.body`. Read that body with "
    "the provider's api"
)
_CLAUDE_CODE = (
    "this is a Claude Code session log. Export its messages with "
    f"`jq -c '.message | objects' LOG`, and read them with api={MESSAGES!r}"
)
# The lines' shape is `RolloutLine` in docs.rs/toolpath-codex.
_CODEX = (
    "this is a Codex session log. Export its items with "
    "`jq -c 'select(.type == \"response_item\").payload' LOG`, and read them with "
    f"api={RESPONSES!r}"
)
# `Message` in pi-ai's types.d.ts.
_PI = (
    "these are the messages of pi or pi-ai. To export them, save a request's body with pi-ai's "
    "`onPayload` option. Read that body with the provider's api"
)
_TIMELINE = "this is a reins timeline already. Open it with `Timeline.load`"
OTHERWISE = (
    "If a library wrote these messages, export them in a provider's format, or save the body of a "
    "request that it sends"
)

_LANGCHAIN_TYPES = ("human", "ai", "AIMessageChunk")
_AI_SDK_PARTS = ("tool-call", "tool-result", "tool-invocation", "step-start")

_Apis = tuple[str, ...]
_CHATS = (CHAT, OLLAMA)
_WITH_MESSAGES = (MESSAGES, CHAT, CONVERSE, OLLAMA)

# Each table gives the protocols in which a thing can stand, the likeliest first.
_BODY_KEYS: dict[str, _Apis] = {
    "contents": (GEMINI,),
    "input": (RESPONSES,),
    "messages": _WITH_MESSAGES,
    "system": (MESSAGES, CONVERSE),
    "modelId": (CONVERSE,),
    "inferenceConfig": (CONVERSE,),
}
_MESSAGE_KEYS: dict[str, _Apis] = {
    "tool_calls": _CHATS,
    "tool_call_id": _CHATS,
    "function_call": (CHAT,),
    "reasoning_content": (CHAT,),
    "reasoning_details": (CHAT,),
    "thinking_blocks": (CHAT,),
    "thinking": (OLLAMA,),
    "call_id": (RESPONSES,),
    "encrypted_content": (RESPONSES, CHAT),
}
_BLOCK_TYPES: dict[str, _Apis] = {
    **dict.fromkeys(("tool_use", "tool_result", "server_tool_use"), (MESSAGES,)),
    **dict.fromkeys(("image_url", "video_url", "document_url"), (CHAT,)),
    **dict.fromkeys(("input_text", "output_text", "input_image", "input_file"), (RESPONSES,)),
    "text": (MESSAGES, CHAT, RESPONSES),
}
_CONVERSE_BLOCKS = ("text", "image", "document", "toolUse", "toolResult", "reasoningContent")
_CLAUDE_THINKING = (MESSAGES, "")
"""LangChain leaves Claude's thinking in the Chat messages that it exports."""

# The names under which other formats keep what was said, and the calls that were made.
_CONTENT_KEY = re.compile(r"(?i)contents?|parts|blocks|items|te?xt|message|msg|value|body|data")
_CALLS_KEY = re.compile(r"(?i)(tool|function)_?(call|invocation|use|result|response)s?")
_LABELS = ("name", "id", "audio")


def check_message(message: Node, events: Sequence[Event], *, gave_system: bool) -> None:
    """`events` are what was read from `message`. `gave_system` if it added to the system prompt."""
    _check_read(message, gave_nothing=not gave_system and all(map(_is_blank, events)))
    if any(_is_message_as_block(event, message) for event in events):
        raise message.error(f"this protocol has no such message. {OTHERWISE}")


def check_history(history: Node, events: Sequence[Event], body: Node, api: str) -> None:
    """Refuse it if no model would be sent any of `events`, which are all that was read."""
    if not events or any(map(_has_substance, events)):
        return
    if not any(loss.reason == "held_by_provider" for loss in losses_under(body)):
        raise history.error(f"none of this is a message that {api} has. {OTHERWISE}")


def _check_read(message: Node, *, gave_nothing: bool) -> None:
    """Refuse a message whose words or calls are under a key that the protocol does not read."""
    for key in message._unread():
        has_content = any(each in message.value for each in ("content", "parts", "output"))
        may_be_content = _CONTENT_KEY.fullmatch(key) or not (has_content or key in _LABELS)
        if _CALLS_KEY.fullmatch(key) or (gave_nothing and may_be_content):
            raise message.get(key).error(
                f"this protocol has no such field, so what it holds would be lost. {OTHERWISE}"
            )


def _is_message_as_block(event: Event, message: Node) -> bool:
    """An item of an unknown type is kept as a provider's block, but none of those is plain text."""
    is_block = event.type == "ext.provider_block" and event.payload.block == message.value
    return is_block and isinstance(message.value.get("content"), str)


def _is_blank(event: Event) -> bool:
    holds_parts = event.type in ("core.user_message", "core.tool_result")
    return holds_parts and all(part == Text(text="") for part in event.payload.content)


def _has_substance(event: Event) -> bool:
    if event.type == "core.user_message":
        return not all(isinstance(part, UnknownPart) for part in event.payload.content)
    if event.type == "ext.provider_block":
        # A compaction stands for a whole history.
        return "compaction" in str(event.payload.block.get("type"))
    return True


def library_of(history: Any) -> str | None:
    """Which library wrote these messages, and how to export them, if they show it."""
    return next(filter(None, map(_library, _objects(history))), None)


def library_of_objects(body: object) -> str | None:
    """The same, for messages that are a library's own objects, and no JSON."""
    first = body[0] if isinstance(body, list) and body else None
    return _PYDANTIC_AI if type(first).__module__.startswith("pydantic_ai.") else None


def other_protocol(body: Json, history: Any, api: str) -> str | None:
    """The built-in protocol that a history is in, if it holds something that `api` cannot."""
    marks = {apis for key, apis in _BODY_KEYS.items() if key in body and _is_telling(body, key)}
    for message in _objects(history):
        marks.update(_marks(message))
    if _CLAUDE_THINKING in marks and marks & {(CHAT,), _CHATS}:
        marks.remove(_CLAUDE_THINKING)
    foreign = [apis for apis in marks if api not in apis]
    if not foreign:
        return None
    # Plain messages suit several protocols, and most of them are Chat's.
    likeliest = (CHAT, *BUILT_IN)
    best = max(likeliest, key=lambda each: sum(each in apis for apis in marks))
    if len(foreign) > sum(best not in apis for apis in marks):
        return best
    return next(each for each in likeliest if any(each in apis for apis in foreign))


def _is_telling(body: Json, key: str) -> bool:
    """A stored record may have an `input` or `contents` of its own beside its messages."""
    return bool(body[key]) and not (key in ("input", "contents") and "messages" in body)


def _objects(value: Any) -> list[Json]:
    return [each for each in value if isinstance(each, dict)] if isinstance(value, list) else []


def _library(message: Json) -> str | None:
    kind, inner = message.get("type"), message.get("message")
    parts = _objects(message.get("parts"))
    types = [block.get("type") for block in _objects(message.get("content"))]
    if kind in _LANGCHAIN_TYPES or {"lc", "kwargs"} <= message.keys():
        return _LANGCHAIN
    if any("part_kind" in part for part in parts):
        return _PYDANTIC_AI
    if "role" in message and (
        any(_is_ui_part(part) for part in parts)
        or any(each in _AI_SDK_PARTS for each in types)
        or message.get("toolInvocations")
    ):
        return _AI_SDK
    if kind in ("user", "assistant") and isinstance(inner, dict) and "sessionId" in message:
        return _CLAUDE_CODE
    if kind in ("session_meta", "response_item") and "payload" in message:
        return _CODEX
    is_pi_entry = kind == "message" and isinstance(inner, dict) and "parentId" in message
    if is_pi_entry or message.get("role") == "toolResult" or "toolCall" in types:
        return _PI
    return _TIMELINE if {"seq", "sessionId", "payload"} <= message.keys() else None


def _is_ui_part(part: Json) -> bool:
    return isinstance(part.get("type"), str)  # Gemini's parts have no type.


def _marks(message: Json) -> Iterator[_Apis]:
    yield from (apis for key, apis in _MESSAGE_KEYS.items() if message.get(key))
    role, content = message.get("role"), message.get("content")
    if message.get("parts") and not content:
        yield (GEMINI,)
    elif role == "tool":
        yield _CHATS
    if role == "user" and message.get("images"):
        yield (OLLAMA,)
    if role and isinstance(content, str):
        yield CHAT, MESSAGES, RESPONSES, OLLAMA
    for call in _objects(message.get("tool_calls")):
        function = call.get("function")
        if isinstance(function, dict) and isinstance(function.get("arguments"), str):
            yield (CHAT,)
    for block in _objects(content):
        kind = block.get("type")
        if isinstance(kind, str) and kind in _BLOCK_TYPES:
            yield _BLOCK_TYPES[kind]
        elif kind in ("image", "document") and "source" in block:
            yield (MESSAGES,)
        elif kind == "redacted_thinking" or (
            kind == "thinking" and block.get("signature") and type(block.get(kind)) is str
        ):
            yield _CLAUDE_THINKING
        elif kind is None and any(key in block for key in _CONVERSE_BLOCKS):
            yield (CONVERSE,)
