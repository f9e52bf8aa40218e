"""Everything that the author of a wire protocol needs."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from reins.arrange.rules import MediaLimits, Names, Rules, has_signature
from reins.arrange.turns import (
    Call,
    Change,
    Message,
    ModelItem,
    ModelTurn,
    Piece,
    Reasoning,
    Result,
    SharedTrace,
    Speech,
    SystemTurn,
    Trace,
    Turn,
    UserTurn,
    Verbatim,
)
from reins.contract.model import BUDGETS
from reins.contract.reply import StopReason
from reins.events.json import (
    Json,
    has_surrogate,
    joined_surrogates,
    json_bytes,
    json_text,
    parse_json,
)
from reins.events.parts import Media
from reins.models.target import Target
from reins.wire.matrix import column
from reins.wire.messages import History, Messages
from reins.wire.prompt import Choice, Prompt
from reins.wire.protocol import WireProtocol, protocol_of

if TYPE_CHECKING:
    from reins.wire.blocks import Block, BlockKind, ThinkTags
    from reins.wire.decoder import Decoder, count
    from reins.wire.failures import error_in_reply
    from reins.wire.framing import EventsOrArray, Framing, Lines, ServerSentEvents
    from reins.wire.writer import Output, Writer, all_input, json_line, sse

# What only a reply needs is loaded with the first one.
_LAZY = {
    "EventsOrArray": "framing",
    "Block": "blocks",
    "BlockKind": "blocks",
    "Decoder": "decoder",
    "count": "decoder",
    "error_in_reply": "failures",
    "Framing": "framing",
    "Lines": "framing",
    "ServerSentEvents": "framing",
    "ThinkTags": "blocks",
    "Output": "writer",
    "Writer": "writer",
    "all_input": "writer",
    "json_line": "writer",
    "sse": "writer",
}

__all__ = [
    "BUDGETS",
    "Block",
    "BlockKind",
    "Call",
    "Change",
    "Choice",
    "Decoder",
    "EventsOrArray",
    "Framing",
    "History",
    "Json",
    "Lines",
    "Media",
    "MediaLimits",
    "Message",
    "Messages",
    "ModelItem",
    "ModelTurn",
    "Names",
    "Output",
    "Piece",
    "Prompt",
    "Reasoning",
    "Result",
    "Rules",
    "ServerSentEvents",
    "SharedTrace",
    "Speech",
    "StopReason",
    "SystemTurn",
    "Target",
    "ThinkTags",
    "Trace",
    "Turn",
    "UserTurn",
    "Verbatim",
    "WireProtocol",
    "Writer",
    "all_input",
    "column",
    "count",
    "error_in_reply",
    "has_signature",
    "has_surrogate",
    "joined_surrogates",
    "json_bytes",
    "json_line",
    "json_text",
    "parse_json",
    "protocol_of",
    "sse",
]

if not TYPE_CHECKING:

    def __getattr__(name: str) -> Any:
        if name not in _LAZY:
            raise AttributeError(f"module 'reins.wire' has no attribute {name!r}")
        return getattr(import_module(f"reins.wire.{_LAZY[name]}"), name)
