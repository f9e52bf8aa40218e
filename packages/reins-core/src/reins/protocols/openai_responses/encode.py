"""Turns as input items."""

from typing import Any, assert_never

from reins import Document, Image, ToolReference
from reins.protocols.openai_responses import client_calls
from reins.protocols.openai_responses.body import function
from reins.protocols.openai_shared.media import data_url, file_name
from reins.wire import (
    Call,
    Change,
    Json,
    Messages,
    ModelItem,
    ModelTurn,
    Names,
    Piece,
    Reasoning,
    Result,
    SharedTrace,
    Speech,
    SystemTurn,
    Target,
    Trace,
    Turn,
    UserTurn,
    Verbatim,
    has_surrogate,
    json_text,
    parse_json,
)


def encrypted_item(replay: Json) -> Json | None:
    """The reasoning item, if it has what a server that stores nothing needs to read it."""
    item = _object(replay.get("thinkingSignature"))
    ciphertext = item.get("encrypted_content")
    return _as_reasoning(item) if ciphertext and isinstance(ciphertext, str) else None


def plain_item(replay: Json) -> Json | None:
    """The reasoning item, if it holds the reasoning itself, as those of open models do."""
    item = replay.get("reasoningItem") or _object(replay.get("thinkingSignature"))
    return _as_reasoning(item) if isinstance(item, dict) and item.get("content") else None


def came_in_tags(replay: Json) -> bool:
    """Whether the reasoning stood at the start of the text, between `<think>` and `</think>`."""
    return replay.get("reasoningField") == "think_tags"


def message_id_and_phase(replay: Json) -> tuple[Any, Any]:
    stored = replay.get("textSignature")
    if isinstance(stored, str) and stored.startswith("{"):
        fields = _object(stored)
        return fields.get("id"), fields.get("phase") or replay.get("phase")
    return stored, replay.get("phase")


def _as_reasoning(item: Json) -> Json | None:
    if has_surrogate(item):
        return None
    return {**item, "type": "reasoning", "summary": item.get("summary") or []}


def _object(text: object) -> Json:
    try:
        value = parse_json(text) if isinstance(text, str) else None
    except ValueError:
        return {}
    return value if isinstance(value, dict) else {}


_ITEM_IDS = Names()
_TOOLS_ADDED = "[The tools that were found are now available.]"
# One transparent pixel, since a computer's call can be answered only with a screenshot.
_NO_SCREENSHOT = Image(
    mime="image/png",
    data="iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAAC0lEQVR4nGNgAAIAAAUAAXpeqz8AAAAASUVORK5CYII=",
)


def preamble(system_prompt: str | None, target: Target) -> list[Json]:
    if not system_prompt or target.profile.caches_instructions:
        return []
    return [{"role": "developer", "content": system_prompt}]


def encode(turn: Turn, out: Messages, target: Target) -> None:
    if isinstance(turn, UserTurn):
        _user_turn(turn, out, target)
    elif isinstance(turn, ModelTurn):
        _model_turn(turn, out, target)
    elif isinstance(turn, SystemTurn):
        is_developer = target.profile.reasoning and target.profile.developer_role
        role = "developer" if is_developer else "system"
        out.place(turn.trace, role, out.add(_message(role, turn.text, target)))
    else:
        assert_never(turn)


def _message(role: str, content: str | list[Piece], target: Target) -> Json:
    profile = target.profile
    if profile.reads_as_chat and all(isinstance(piece, str) for piece in content):
        content = content if isinstance(content, str) else "\n\n".join(map(str, content))
    message = {"role": role, "content": content if type(content) is str else [*map(_part, content)]}
    return {"type": "message", **message} if profile.typed_messages else message


def encode_change(change: Change, out: Messages, target: Target) -> None:
    """No item removes a tool, so that is said in words.

    Models take a later item for the whole set unless they are told otherwise, and the smaller ones
    call a removed tool again unless it is named each time (pi-ai 1.11.0, which checked it live).
    """
    said = []
    if names := ", ".join(tool.name for tool in change.added):
        said.append(f"These tools are now available, beside those that you had: {names}.")
    if change.withdrawn and (change.added or change.removed):
        said.append(f"These tools are gone, so do not call them: {', '.join(change.withdrawn)}.")
    items: list[Json] = [_message("developer", " ".join(said), target)] if said else []
    if tools := [function(tool) for tool in change.added if tool.name not in change.listed]:
        items.append({"type": "additional_tools", "role": "developer", "tools": tools})
    if change.effort:
        items.append({"type": "configuration_update", "reasoning": {"effort": change.effort}})
    for item in items:
        out.place(change.trace, "change", out.add(item))


def _user_turn(turn: UserTurn, out: Messages, target: Target) -> None:
    finds_tools = []
    overflow: list[tuple[Result, list[Piece]]] = []
    for result in turn.results:
        replay = result.call.replay
        if "itemType" in replay and (item_type := client_calls.type_of(replay)):
            item, rest = _answer(item_type, result)
            if rest:
                overflow.append((result, rest))
        else:
            item = {
                "type": "function_call_output",
                "call_id": result.call.id,
                "output": _output(result),
            }
        if "fields" in replay and (caller := result.call.caller):  # The program resumes by it.
            item["caller"] = caller
        out.place(result.trace, "function_call_output", out.add(item))
        if result.references:
            finds_tools.append(result)
    for result in finds_tools:
        tools = [_added_tool(each) for each in result.references]
        added = {"type": "additional_tools", "role": "developer", "tools": tools}
        out.place(result.trace, "function_call_output", out.add(added))
    for result, rest in overflow:
        heading = f"[More of the result of call {result.call.id}, not from the user.]"
        more = _message("user", [heading, *rest], target)
        out.place(result.trace, "user", out.add(more))
    for message in turn.messages:
        out.place(message.trace, message.slot, out.add(_message("user", message.content, target)))


def _answer(item_type: str, result: Result) -> tuple[Json, list[Piece]]:
    """The item that answers a call which is no function's, and the content that it cannot hold."""
    if item_type == client_calls.CUSTOM:
        answer = {"call_id": result.call.id, "output": _output(result)}
        return {"type": "custom_tool_call_output", **answer}, []
    if item_type == client_calls.COMPUTER:
        return _screenshot(result)
    texts = [piece for piece in result.content if isinstance(piece, str)]
    item = client_calls.text_answer(item_type, result, "\n".join(texts) or _TOOLS_ADDED)
    if len(texts) >= len(result.content):
        return item, []
    if result.trace:
        result.trace.lose("moved_media")
    return item, result.content  # The text goes along, since its frame must stay round the media.


def _screenshot(result: Result) -> tuple[Json, list[Piece]]:
    images = [piece for piece in result.content if isinstance(piece, Image)]
    shown = images[-1] if images else _NO_SCREENSHOT
    output = {**_part(shown), "type": "computer_screenshot"}
    del output["detail"]
    item: Json = {"type": "computer_call_output", "call_id": result.call.id, "output": output}
    # The program saw these among the call's arguments. No answer is taken without them.
    if checks := result.call.args.get("pending_safety_checks"):
        item["acknowledged_safety_checks"] = checks
    stored = result.trace.event.payload.content if result.trace else ()
    if images and len(stored) == 1 and not result.is_error:
        return item, []
    rest = [piece for piece in result.content if piece is not shown]
    if result.trace and rest:
        has_media = not all(isinstance(piece, str) for piece in rest)
        result.trace.lose("moved_media" if has_media else "moved_text")
    return item, rest


def _output(result: Result) -> str | list[Json]:
    if result.references:
        return _TOOLS_ADDED
    for piece in result.content:
        if type(piece) is not str:
            return list(map(_part, result.content))
    return "\n".join(map(str, result.content))


def _added_tool(tool: ToolReference) -> Json:
    return {
        "type": "function",
        "name": tool.name,
        "description": tool.description,
        "parameters": {"type": "object", "properties": {}, **tool.input_schema},
        "strict": False,
    }


def _part(piece: Piece) -> Json:
    if isinstance(piece, str):
        return {"type": "input_text", "text": piece}
    if piece.type == "audio":
        return {"type": "input_audio", "audio_url": data_url(piece)}
    file_id, url = piece.linked_file, piece.linked_url
    if not isinstance(piece, Document):
        source = {"file_id": file_id} if file_id else {"image_url": url or data_url(piece)}
        return {"type": "input_image", **source, "detail": "auto"}
    if file_id or url:
        return {"type": "input_file", "file_id" if file_id else "file_url": file_id or url}
    return {"type": "input_file", "filename": file_name(piece), "file_data": data_url(piece)}


def _model_turn(turn: ModelTurn, out: Messages, target: Target) -> None:
    # An item's id ties it to the reasoning before it, and is a 400 without that reasoning. So in a
    # turn that has lost some, ids go only on the unbroken run that follows reasoning that is sent.
    keeps_ids, seq = turn.intact, 0
    said: _OpenMessage | None = None
    tagged: tuple[int, Json] | None = None  # Reasoning in tags, whose message takes the next text.
    for item in _as_on_chat(turn.items) if target.profile.reads_as_chat else turn.items:
        if not turn.intact and item.trace:
            keeps_ids &= item.trace.event.seq == seq + 1
            seq = item.trace.event.seq
        if tagged and isinstance(item, Speech) and not item.replay.get("citations"):
            tagged[1]["content"] += item.text
            out.place(item.trace, "assistant-message", tagged[0])
        elif isinstance(item, Speech):
            said, tagged = _speech(item, said, keeps_ids, out), None
            continue
        elif isinstance(item, Call):
            out.place(item.trace, "function_call", out.add(_call(item, keeps_ids, out)))
        elif isinstance(item, Reasoning) and came_in_tags(item.replay):
            text = f"<think>\n{item.text}\n</think>\n\n"
            message = {"type": "message", "role": "assistant", "content": text}
            tagged, said = (out.add(message), message), None
            out.place(item.trace, "reasoning-item", tagged[0])
            continue
        elif isinstance(item, Reasoning):
            reasoning = encrypted_item(item.replay) or plain_item(item.replay) or {}
            prefix = "rs" if target.profile.validates else ""
            keeps_ids = _is_free(reasoning.get("id"), prefix, out)
            if not keeps_ids:
                reasoning.pop("id", None)
            out.place(item.trace, "reasoning-item", out.add(reasoning))
        elif isinstance(item, Verbatim):
            block = _block(item.block, item.trace, keeps_ids, out)
            out.place(item.trace, "provider-block", out.add(block))
        else:
            assert_never(item)
        said = tagged = None


def _as_on_chat(items: list[ModelItem]) -> list[ModelItem]:
    """The turn's texts as one, with no id, between its reasoning and its calls."""
    said = [item for item in items if isinstance(item, Speech)]
    if not said:
        return items
    traces = [speech.trace for speech in said if speech.trace]
    for speech in said:
        if speech.trace and len(said) > 1:
            speech.trace.lose("merged")
        if speech.trace and speech.replay.get("citations"):
            speech.trace.lose("dropped_citations")
    last_text = max(at for at, item in enumerate(items) if isinstance(item, Speech))
    for item in items[:last_text]:
        if isinstance(item, Call):
            item.trace.lose("reordered")
    text = "\n\n".join([speech.text for speech in said if speech.text.strip()] or [said[0].text])
    shared = SharedTrace([(trace, None) for trace in traces]) if traces else None
    before = [item for item in items if not isinstance(item, Speech | Call)]
    return [*before, Speech(shared, text, {}), *(item for item in items if isinstance(item, Call))]


_OpenMessage = tuple[object, object, int, list[Json]]
"""A message that can take more parts: its stored id, its phase, its index and its content."""


def _speech(
    speech: Speech, said: _OpenMessage | None, keeps_ids: bool, out: Messages
) -> _OpenMessage | None:
    replay = speech.replay
    id, phase = message_id_and_phase(replay)
    if id is not None and said and said[:2] == (id, phase):
        out.place(speech.trace, "assistant-message", said[2], "content", len(said[3]))
        said[3].append(_said_part(speech))
        return said
    # llama.cpp answers 400 to an assistant message that lacks its `type`.
    message: Json = {"type": "message", "role": "assistant"}
    if keeps_ids and _is_free(id, "msg", out):
        message["id"] = id
    elif speech.trace and (replay.get("citations") or replay.get("refusal")):
        # Only a message with an id has parts to hold these.
        message["id"] = _new_id("msg", speech.trace, out)
    if "id" in message:
        message["status"], message["content"] = "completed", [_said_part(speech)]
    else:
        message["content"] = speech.text
    if phase:
        message["phase"] = phase
    at = out.add(message)
    out.place(speech.trace, "assistant-message", at)
    return (id, phase, at, message["content"]) if "id" in message else None


def _said_part(speech: Speech) -> Json:
    if speech.replay.get("refusal"):
        return {"type": "refusal", "refusal": speech.text}
    citations = speech.replay.get("citations") or []
    return {"type": "output_text", "text": speech.text, "annotations": citations}


def _call(call: Call, keeps_ids: bool, out: Messages) -> Json:
    item = {
        "type": "function_call",
        "call_id": call.id,
        "name": call.name,
        "arguments": json_text(call.args),
    }
    if replay := call.replay:
        if item_type := client_calls.type_of(replay):
            return _client_call(item_type, call, keeps_ids, out)
        if (id := replay.get("itemId")) and keeps_ids and _is_free(id, "fc", out):
            item["id"] = str(id)
        if namespace := replay.get("namespace"):
            item["namespace"] = namespace
        if isinstance(fields := replay.get("fields"), dict):
            item = {**item, **fields, **item}
    return item


def _client_call(item_type: str, call: Call, keeps_ids: bool, out: Messages) -> Json:
    stored = client_calls.ClientCall(call.id, call.name, call.args, call.replay)
    item, kind = client_calls.item_of(item_type, stored), client_calls.KINDS[item_type]
    if "id" in item:
        return item
    if keeps_ids and _is_free(id := call.replay.get("itemId"), kind.prefix, out):
        item["id"] = id
    elif kind.needs_id:
        item["id"] = _new_id(kind.prefix, call.trace, out)
    return item


def _block(block: Json, trace: Trace, keeps_ids: bool, out: Messages) -> Json:
    id = block.get("id")
    if not isinstance(id, str):
        return block
    # Ciphertext is bound to its id, and an approval is answered by it.
    is_bound = "encrypted_content" in block or block["type"] == "mcp_approval_request"
    if (keeps_ids or is_bound) and out.claim(id):
        return block
    trace.lose("rewritten_id")
    return {**block, "id": _new_id(id.partition("_")[0][:16], trace, out)}


def _is_free(id: object, prefix: str, out: Messages) -> bool:
    """Claim `id` if it is legal. Some servers give the same ids in every reply."""
    if type(id) is str and id.startswith(prefix) and _ITEM_IDS.allows(id):
        return out.claim(id)
    return False


def _new_id(prefix: str, trace: Trace, out: Messages) -> str:
    id = f"{prefix}_reins_{trace.event.seq}"
    while not out.claim(id):
        id += "_"
    return id
