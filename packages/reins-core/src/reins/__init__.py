"""An agent's history as a timeline of events, lowered to any model's request."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from reins.bound.model import BoundModel
from reins.bound.reply import Reply
from reins.bound.sync import SyncReply
from reins.contract.errors import (
    AuthError,
    ContextOverflowError,
    InvalidRequestError,
    LossError,
    LoweringError,
    ProviderError,
    RateLimitError,
    ReasoningRejectedError,
    StreamError,
)
from reins.contract.landing import Adjustment, Cell, Landing
from reins.contract.lowering import Attempt, Lowering
from reins.contract.model import Capabilities, ModelRef
from reins.contract.reply import Delta, Outcome, Usage
from reins.contract.request import LoweredRequest
from reins.contract.settings import Settings
from reins.contract.tools import ToolSpec
from reins.events.drafts import compaction, draft, system_note, tool_result, user_message
from reins.events.envelope import Draft, Event
from reins.events.errors import ReinsError, TimelineError
from reins.events.parts import Audio, Document, Image, Text, ToolReference, Video
from reins.events.timeline import Timeline
from reins.models.table import capabilities_of
from reins.wire.protocol import WireProtocol

if TYPE_CHECKING:
    from reins.wire.loss_matrix import LOSS_MATRIX

# Loaded on first use, so that a program pays only for what it calls.
_LAZY = {
    "LOSS_MATRIX": "reins.wire.loss_matrix",
}

__all__ = [
    "LOSS_MATRIX",
    "Adjustment",
    "Attempt",
    "Audio",
    "AuthError",
    "BoundModel",
    "Capabilities",
    "Cell",
    "ContextOverflowError",
    "Delta",
    "Document",
    "Draft",
    "Event",
    "Image",
    "InvalidRequestError",
    "Landing",
    "LossError",
    "LoweredRequest",
    "Lowering",
    "LoweringError",
    "ModelRef",
    "Outcome",
    "ProviderError",
    "RateLimitError",
    "ReasoningRejectedError",
    "ReinsError",
    "Reply",
    "Settings",
    "StreamError",
    "SyncReply",
    "Text",
    "Timeline",
    "TimelineError",
    "ToolReference",
    "ToolSpec",
    "Usage",
    "Video",
    "WireProtocol",
    "capabilities_of",
    "compaction",
    "draft",
    "system_note",
    "tool_result",
    "user_message",
]

if not TYPE_CHECKING:

    def __getattr__(name: str) -> Any:
        if name == "testing":
            return import_module("reins.testing")
        if name not in _LAZY:
            raise AttributeError(f"module 'reins' has no attribute {name!r}")
        value = globals()[name] = getattr(import_module(_LAZY[name]), name)
        return value
