"""What Chat Completions can carry, and turns as its messages."""

from collections.abc import Callable, Sequence
from functools import partial
from operator import attrgetter
from typing import assert_never

from reins import Audio, Capabilities, Document
from reins.protocols.claude_shared.media import is_public
from reins.protocols.openai_chat.details import GOOGLE, SIGNED, put_at, signed_values
from reins.protocols.openai_shared import settings
from reins.protocols.openai_shared.media import PDF, data_url, file_name, image_types, media_limits
from reins.wire import (
    Call,
    Change,
    Json,
    Media,
    Messages,
    ModelTurn,
    Names,
    Piece,
    Reasoning,
    Rules,
    Speech,
    SystemTurn,
    Target,
    Turn,
    UserTurn,
    Verbatim,
    column,
    json_text,
)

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


_text_of = attrgetter("text")


def preamble(system_prompt: str | None, target: Target) -> Sequence[Json]:
    if not system_prompt:
        return ()
    return [{"role": "system", "content": _content([system_prompt], target)}]


def encode(turn: Turn, out: Messages, target: Target) -> None:
    if isinstance(turn, UserTurn):
        for result in turn.results:
            pieces = result.content
            content = _content(["\n".join(map(str, pieces))] if pieces[1:] else pieces, target)
            answer = {"role": "tool", "tool_call_id": result.call.id, "content": content}
            out.place(result.trace, "tool", out.add(answer))
        for message in turn.messages:
            at = out.add({"role": "user", "content": _content(message.content, target)})
            out.place(message.trace, message.slot, at)
    elif isinstance(turn, ModelTurn):
        _model_turn(turn, out, target)
    elif isinstance(turn, SystemTurn):
        out.place(turn.trace, "system", out.add({"role": "system", "content": turn.text}))
    else:
        assert_never(turn)


def encode_change(change: Change, out: Messages, target: Target) -> None:
    if change.added:  # Kimi's form (pi-ai 1.11.0).
        tools = [{"type": "function", "function": settings.function(x)} for x in change.added]
        out.place(change.trace, "change", out.add({"role": "system", "tools": tools}))
    if change.effort:  # OpenRouter's (pydantic-ai 2.85.0).
        update = {"reasoning": {"effort": change.effort}}
        message = {"role": "system", "content": "", "configuration_update": update}
        out.place(change.trace, "change", out.add(message))


def _content(pieces: list[Piece], target: Target) -> str | list[Json]:
    # Where only a part can take a cache marker, a message must keep its form when that moves.
    needs_parts = target.profile.cache_control and not target.profile.markers_on_messages
    if len(pieces) == 1 and type(only := pieces[0]) is str and not needs_parts:
        return only
    return [_part(piece, target) for piece in pieces]


def _part(piece: Piece, target: Target) -> Json:
    if isinstance(piece, str):
        return {"type": "text", "text": piece}
    if isinstance(piece, Audio):
        audio = {"data": piece.data, "format": AUDIO_FORMATS[piece.mime]}
        return {"type": "input_audio", "input_audio": audio}
    if file_id := piece.linked_file:
        # Mistral, whose documents are a `document_url`, has the id one level up.
        file = {"file_id": file_id}
        return {"type": "file", **(file if target.profile.document_url else {"file": file})}
    url = piece.linked_url or data_url(piece)
    if not isinstance(piece, Document):
        kind = f"{piece.type}_url"
        return {"type": kind, kind: {"url": url}}
    if target.profile.document_url:
        return {"type": "document_url", "document_url": url}
    return {"type": "file", "file": {"filename": file_name(piece), "file_data": url}}


def _model_turn(turn: ModelTurn, out: Messages, target: Target) -> None:
    said: list[Speech] = []
    thoughts: list[Reasoning] = []
    calls: list[Call] = []
    before_text = 0
    for item in turn.items:
        if isinstance(item, Speech):
            said.append(item)
            before_text = len(calls)
        elif isinstance(item, Call):
            calls.append(item)
        elif isinstance(item, Reasoning):
            thoughts.append(item)
        elif isinstance(item, Verbatim):
            raise AssertionError("the rules of Chat take no provider block")
        else:
            assert_never(item)

    text = "\n\n".join(map(_text_of, said)) if said else None
    if text is None and not target.profile.null_content:
        text = ""
    message: Json = {"role": "assistant", "content": text}
    at = out.add(message)
    for speech in said:
        out.place(speech.trace, "assistant-content", at, "content")
        if speech.trace and len(said) > 1:
            speech.trace.lose("merged")
        if speech.trace and speech.replay.get("citations"):
            speech.trace.lose("dropped_citations")
    if thoughts:
        fields = _reasoning_fields(thoughts, text, target)
        message |= fields
        for thought in thoughts:
            for key in fields:
                path = (key, 0) if key == "content" and type(fields[key]) is list else (key,)
                out.place(thought.trace, "reasoning_content", at, *path)
            if len(thoughts) > 1:
                thought.trace.lose("merged")
    elif target.profile.needs_reasoning_content and _plain_field(target) == "reasoning_content":
        message["reasoning_content"] = target.profile.least_reasoning
    if calls:
        message["tool_calls"] = list(map(_call, calls))
        for index, call in enumerate(calls):
            out.place(call.trace, "tool_calls", at, "tool_calls", index)
            if index < before_text:
                call.trace.lose("reordered")


def _reasoning_fields(thoughts: list[Reasoning], said: str | None, target: Target) -> Json:
    came_in = thoughts[0].replay.get("reasoningField")
    in_chunks = "chunks" in (came_in, target.profile.reasoning_slot)
    if came_in == "summary" or (in_chunks and any(map(_signature, thoughts))):
        signed = [_signed_chunk(each, target) if in_chunks else _summary(each) for each in thoughts]
        return {"content": [*signed, _part(said, target)] if said else signed}
    fields: Json = {}
    unsigned = []
    for thought in thoughts:
        replay = thought.replay
        if details := replay.get("reasoningDetails"):
            fields.setdefault("reasoning_details", []).extend(details)
        elif blocks := replay.get("thinkingBlocks"):  # Claude's, behind a LiteLLM proxy.
            fields.setdefault("thinking_blocks", []).extend(blocks)
        elif thought.text:
            unsigned.append(thought.text)
        if signature := _signature(thought):
            put_at(fields, GOOGLE, signature)
        if isinstance(stored := replay.get("fields"), dict):
            for path, value in signed_values(stored):
                put_at(fields, path, value)
    if not unsigned:
        return fields
    text = "\n".join(unsigned)
    if "think_tags" in (came_in, target.profile.reasoning_slot):
        fields["content"] = f"<think>\n{text}\n</think>\n\n{said or ''}"
    elif in_chunks:
        chunks = [{"type": "thinking", "thinking": [_part(text, target)]}]
        fields["content"] = [*chunks, _part(said, target)] if said else chunks
    elif came_in in ("reasoning", "reasoning_text"):
        fields[came_in] = text
    else:
        fields[_plain_field(target)] = text
    return fields


def _signature(thought: Reasoning) -> str | None:
    return thought.replay.get("thinkingSignature")


def _signed_chunk(thought: Reasoning, target: Target) -> Json:
    """Mistral's signature goes in the chunk that it signs (`ThinkChunk` in its SDK)."""
    chunk = {"type": "thinking", "thinking": [_part(thought.text, target)]}
    return {**chunk, "signature": signature} if (signature := _signature(thought)) else chunk


def _summary(thought: Reasoning) -> Json:
    """Databricks' form (github.com/BerriAI/litellm/pull/36944)."""
    signature = _signature(thought)
    entry: Json = {"type": "summary_encrypted_text", "data": signature}
    if not thought.replay.get("redacted"):
        entry = {"type": "summary_text", "text": thought.text}
        entry |= {"signature": signature} if signature else {}
    return {"type": "reasoning", "summary": [entry]}


def _plain_field(target: Target) -> str:
    return "reasoning" if target.profile.reasoning_slot == "reasoning" else "reasoning_content"


def _call(call: Call) -> Json:
    if call.replay.get("itemType") == "custom" and type(text := call.args.get("input")) is str:
        return {"id": call.id, "type": "custom", "custom": {"name": call.name, "input": text}}
    function = {"name": call.name, "arguments": json_text(call.args)}
    entry: Json = {"id": call.id, "type": "function", "function": function}
    if signature := call.placeholder_signature or call.replay.get("thoughtSignature"):
        match call.replay.get("signatureField"):
            case [*_, str(key)] as path if SIGNED.search(key):
                put_at(entry, list(map(str, path)), signature)
            case _:
                put_at(entry, GOOGLE, signature)
    return entry
