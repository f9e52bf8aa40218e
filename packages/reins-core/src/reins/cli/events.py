"""An event in words."""

from datetime import UTC, datetime

from reins.events.bookkeeping import RunError, ToolsBound
from reins.events.envelope import Draft, Event
from reins.events.json import json_text
from reins.events.parts import Text
from reins.events.payloads import (
    Compaction,
    ModelText,
    ModelThinking,
    ProviderBlock,
    SystemNote,
    ToolCall,
    ToolResult,
    UserMessage,
)
from reins.events.record import Record
from reins.events.schemas import SHOWN

_ENOUGH = 400


def gist(event: Event | Draft) -> str:
    """The beginning of what the event says, or nothing for bookkeeping."""
    return in_words(event)[:_ENOUGH] if event.type in SHOWN else ""


def in_words(event: Event | Draft) -> str:
    """All that the event says."""
    match payload := event.payload:
        case UserMessage() | ToolResult():
            said = " ".join(
                part.text if isinstance(part, Text) else f"[{part.type}]"
                for part in payload.content
            )
        case ModelText() | ModelThinking() | SystemNote():
            said = payload.text
        case ToolCall():
            said = f"{payload.name} {json_text(payload.args)}"
        case Compaction():
            said = payload.summary
        case ProviderBlock():
            said = str(payload.block.get("type") or ", ".join(payload.block))
        case ToolsBound():
            said = ", ".join(payload.tool_names)
        case RunError():
            detail = payload.detail if isinstance(payload.detail, dict) else {}
            said = f"{payload.category}: {payload.message}"
            if request_id := detail.get("requestId"):
                said += f" (request id {request_id})"
        case _:
            said = json_text(payload.model_dump() if isinstance(payload, Record) else payload)
    return said


def time_of(at: int) -> str:
    """A time in Unix milliseconds, in UTC. One that no calendar has is shown as it is."""
    try:
        return f"{datetime.fromtimestamp(at / 1000, UTC):%Y-%m-%d %H:%M:%S}"
    except (OverflowError, OSError, ValueError):
        return str(at)
