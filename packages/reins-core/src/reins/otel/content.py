"""What was said, in the JSON forms that the conventions give for it."""

from collections.abc import Iterable
from itertools import groupby

from reins.bridge.lift import lift
from reins.contract.lowering import Step
from reins.events.envelope import Draft, Event
from reins.events.json import Json, json_text
from reins.events.parts import Part, Text
from reins.events.payloads import (
    Compaction,
    ModelText,
    ModelThinking,
    SystemNote,
    ToolCall,
    ToolResult,
    UserMessage,
)

_ROLES = {"model": "assistant", "host": "system"}


def of(step: Step) -> dict[str, str]:
    found: Json = {}
    if step.kind == "tool":
        found["gen_ai.tool.call.arguments"] = step.subject.args
        if step.result:
            found["gen_ai.tool.call.result"] = list(map(_part, step.result.content))
    elif step.kind == "request":
        # Read back from the body, so that it is what was sent and not what was logged.
        request = step.last_request
        model = request.model
        sent = lift(request.body, api=model.api, model=model.id, provider=model.provider)
        found["gen_ai.input.messages"] = _messages(sent.timeline)
        if sent.system_prompt:
            found["gen_ai.system_instructions"] = [_text(sent.system_prompt)]
        if step.result and (outcome := step.result[1]):
            ending = {"finish_reason": outcome.stop_reason}
            found["gen_ai.output.messages"] = [each | ending for each in _messages(step.result[0])]
    return {name: json_text(value) for name, value in found.items()}


def _messages(events: Iterable[Event | Draft]) -> list[Json]:
    return [
        {"role": role, "parts": [part for event in group for part in _parts(event.payload)]}
        for role, group in groupby(events, lambda event: _ROLES.get(event.actor, event.actor))
    ]


def _parts(payload: object) -> list[Json]:
    match payload:
        case UserMessage():
            return list(map(_part, payload.content))
        case ModelText() | SystemNote():
            return [_text(payload.text)]
        case Compaction():
            return [_text(payload.summary)]
        case ModelThinking():
            return [{"type": "reasoning", "content": payload.text}]
        case ToolCall(tool_call_id=id, name=name, args=arguments):
            return [{"type": "tool_call", "id": id, "name": name, "arguments": arguments}]
        case ToolResult(tool_call_id=id, content=content):
            return [{"type": "tool_call_response", "id": id, "response": [*map(_part, content)]}]
    return []


def _part(part: Part) -> Json:
    """Media is named, and its bytes are left out."""
    return _text(part.text) if isinstance(part, Text) else {"type": part.type}


def _text(text: str) -> Json:
    return {"type": "text", "content": text}
