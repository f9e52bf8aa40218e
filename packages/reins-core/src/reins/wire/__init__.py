"""Everything that the author of a wire protocol needs."""

from reins.arrange.rules import MediaLimits, Names, Rules
from reins.arrange.turns import (
    Call,
    Message,
    ModelTurn,
    Piece,
    Reasoning,
    Result,
    Speech,
    SystemTurn,
    Trace,
    Turn,
    UserTurn,
    Verbatim,
)
from reins.events.json import Json, json_text
from reins.models.dialect import Dialect
from reins.models.target import Target
from reins.wire.blocks import Block
from reins.wire.decoder import Decoder, count
from reins.wire.framing import Framing, Lines
from reins.wire.matrix import column
from reins.wire.messages import History, Messages
from reins.wire.prompt import Choice, Prompt
from reins.wire.protocol import WireProtocol
from reins.wire.registry import protocol_of

__all__ = [
    "Block",
    "Call",
    "Choice",
    "Decoder",
    "Dialect",
    "Framing",
    "History",
    "Json",
    "Lines",
    "MediaLimits",
    "Message",
    "Messages",
    "ModelTurn",
    "Names",
    "Piece",
    "Prompt",
    "Reasoning",
    "Result",
    "Rules",
    "Speech",
    "SystemTurn",
    "Target",
    "Trace",
    "Turn",
    "UserTurn",
    "Verbatim",
    "WireProtocol",
    "column",
    "count",
    "json_text",
    "protocol_of",
]
