"""An agent's history as a timeline of events, lowered to any model's request."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from reins.bound.model import BoundModel
from reins.contract.capabilities import Capabilities
from reins.contract.cost import Price, Usage
from reins.contract.errors import (
    AuthError,
    BalanceError,
    ContextOverflowError,
    InvalidRequestError,
    LossError,
    LoweringError,
    ModelNotFoundError,
    PolicyError,
    ProviderError,
    QuotaError,
    RateLimitError,
    ReasoningRejectedError,
    StreamError,
)
from reins.contract.landing import Adjustment, Cell, Landing
from reins.contract.lowering import Attempt, Lowering
from reins.contract.model import ModelRef
from reins.contract.reply import Delta, Outcome, RateLimit
from reins.contract.request import LoweredRequest
from reins.contract.settings import Settings
from reins.contract.tools import ProviderTool, ToolSpec, WebSearch
from reins.events.drafts import compaction, draft, system_note, tool_result, user_message
from reins.events.envelope import Draft, Event
from reins.events.errors import ReinsError, TimelineError
from reins.events.parts import Audio, Document, Image, Text, ToolReference, Video
from reins.events.timeline import Timeline
from reins.models.provider import Provider
from reins.models.resolve import capabilities_of
from reins.wire.protocol import WireProtocol

if TYPE_CHECKING:
    from reins.agent.agent import Agent, create_agent
    from reins.agent.mcp import mcp_tools
    from reins.agent.result import Approval, OutputError, RunResult
    from reins.agent.signature import RunContext
    from reins.agent.spending import Spending
    from reins.agent.stream import RunStream
    from reins.agent.tools import Tool, ToolError, tool
    from reins.backend.connect import connect
    from reins.bound.reply import Reply
    from reins.bound.sync import SyncReply
    from reins.bridge.bridge import Bridge, Report
    from reins.bridge.export import Exported, export
    from reins.bridge.lift import lift
    from reins.bridge.to_sdk import SdkCall, SdkReply, to_sdk
    from reins.events.citations import Citation, citations
    from reins.events.transcript import transcript
    from reins.pipeline.changes import changes
    from reins.pipeline.diff import Divergence, diff
    from reins.pipeline.loss_matrix import LOSS_MATRIX
    from reins.store.base import SessionInfo, Store
    from reins.store.errors import SeqConflictError, StoreError
    from reins.store.memory import MemoryStore
    from reins.store.postgres import PostgresStore
    from reins.store.sqlite import SqliteStore
    from reins.wire.lifter.collect import Lifted

# Loaded on first use, so that a program pays only for what it calls.
_LAZY = {
    "Agent": "reins.agent.agent",
    "Approval": "reins.agent.result",
    "Bridge": "reins.bridge.bridge",
    "Citation": "reins.events.citations",
    "Divergence": "reins.pipeline.diff",
    "Exported": "reins.bridge.export",
    "LOSS_MATRIX": "reins.pipeline.loss_matrix",
    "Lifted": "reins.wire.lifter.collect",
    "MemoryStore": "reins.store.memory",
    "OutputError": "reins.agent.result",
    "PostgresStore": "reins.store.postgres",
    "Reply": "reins.bound.reply",
    "Report": "reins.bridge.bridge",
    "RunContext": "reins.agent.signature",
    "RunResult": "reins.agent.result",
    "RunStream": "reins.agent.stream",
    "SdkCall": "reins.bridge.to_sdk",
    "SdkReply": "reins.bridge.to_sdk",
    "SeqConflictError": "reins.store.errors",
    "SessionInfo": "reins.store.base",
    "Spending": "reins.agent.spending",
    "SqliteStore": "reins.store.sqlite",
    "Store": "reins.store.base",
    "StoreError": "reins.store.errors",
    "SyncReply": "reins.bound.sync",
    "Tool": "reins.agent.tools",
    "ToolError": "reins.agent.tools",
    "citations": "reins.events.citations",
    "changes": "reins.pipeline.changes",
    "connect": "reins.backend.connect",
    "create_agent": "reins.agent.agent",
    "diff": "reins.pipeline.diff",
    "export": "reins.bridge.export",
    "lift": "reins.bridge.lift",
    "mcp_tools": "reins.agent.mcp",
    "to_sdk": "reins.bridge.to_sdk",
    "tool": "reins.agent.tools",
    "transcript": "reins.events.transcript",
}

__all__ = [
    "LOSS_MATRIX",
    "Adjustment",
    "Agent",
    "Approval",
    "Attempt",
    "Audio",
    "AuthError",
    "BalanceError",
    "BoundModel",
    "Bridge",
    "Capabilities",
    "Cell",
    "Citation",
    "ContextOverflowError",
    "Delta",
    "Divergence",
    "Document",
    "Draft",
    "Event",
    "Exported",
    "Image",
    "InvalidRequestError",
    "Landing",
    "Lifted",
    "LossError",
    "LoweredRequest",
    "Lowering",
    "LoweringError",
    "MemoryStore",
    "ModelNotFoundError",
    "ModelRef",
    "Outcome",
    "OutputError",
    "PolicyError",
    "PostgresStore",
    "Price",
    "Provider",
    "ProviderError",
    "ProviderTool",
    "QuotaError",
    "RateLimit",
    "RateLimitError",
    "ReasoningRejectedError",
    "ReinsError",
    "Reply",
    "Report",
    "RunContext",
    "RunResult",
    "RunStream",
    "SdkCall",
    "SdkReply",
    "SeqConflictError",
    "SessionInfo",
    "Settings",
    "Spending",
    "SqliteStore",
    "Store",
    "StoreError",
    "StreamError",
    "SyncReply",
    "Text",
    "Timeline",
    "TimelineError",
    "Tool",
    "ToolError",
    "ToolReference",
    "ToolSpec",
    "Usage",
    "Video",
    "WebSearch",
    "WireProtocol",
    "capabilities_of",
    "changes",
    "citations",
    "compaction",
    "connect",
    "create_agent",
    "diff",
    "draft",
    "export",
    "lift",
    "mcp_tools",
    "system_note",
    "to_sdk",
    "tool",
    "tool_result",
    "transcript",
    "user_message",
]

if not TYPE_CHECKING:

    def __getattr__(name: str) -> Any:
        if name in ("otel", "testing"):
            return import_module(f"reins.{name}")
        if name not in _LAZY:
            raise AttributeError(f"module 'reins' has no attribute {name!r}")
        value = globals()[name] = getattr(import_module(_LAZY[name]), name)
        return value

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})
