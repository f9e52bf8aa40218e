"""What happened: the payload of every event type. `reins` itself has the events and parts."""

from reins.events.bookkeeping import (
    ApprovalDecision,
    ApprovalRequest,
    BudgetUsage,
    Handoff,
    MemoryOp,
    RunEnded,
    RunError,
    RunPaused,
    RunResumed,
    Tokens,
    ToolsBound,
    ToolStarted,
)
from reins.events.envelope import Provenance
from reins.events.parts import Part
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
from reins.events.schemas import register_event_type

__all__ = [
    "ApprovalDecision",
    "ApprovalRequest",
    "BudgetUsage",
    "Compaction",
    "Handoff",
    "MemoryOp",
    "ModelText",
    "ModelThinking",
    "Part",
    "Provenance",
    "ProviderBlock",
    "RunEnded",
    "RunError",
    "RunPaused",
    "RunResumed",
    "SystemNote",
    "Tokens",
    "ToolCall",
    "ToolResult",
    "ToolStarted",
    "ToolsBound",
    "UserMessage",
    "register_event_type",
]
