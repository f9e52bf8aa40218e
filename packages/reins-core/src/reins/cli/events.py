"""An event in a few words."""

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

_ENOUGH = 400


def gist(event: Event | Draft) -> str:
    """The beginning of what the event says, or nothing for bookkeeping."""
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
        case _:
            said = ""
    return said[:_ENOUGH]
