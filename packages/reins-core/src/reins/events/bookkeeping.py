"""The payloads of the events that record a run and are never shown to a model."""

from typing import Annotated, Self

from pydantic import Field, model_validator

from reins.events.record import JsonObject, JsonValue, Maybe, Record, Strings, keep_nulls


class ToolStarted(Record):
    """`core.tool_started`: stored before a tool runs, so that a crash cannot run it twice."""

    tool_call_id: str


class ApprovalRequest(Record):
    """`core.approval_request`: a call waits for a decision."""

    tool_call_id: str
    policy_id: str
    summary: str


class ApprovalDecision(Record):
    """`core.approval_decision`: a call was approved or denied."""

    tool_call_id: str
    approved: bool
    by: str
    reason: Maybe[str] = None


class Handoff(Record):
    """`core.handoff`: the work goes on in another session."""

    to_session_id: str
    summary: str
    trigger_message: Maybe[JsonValue] = None
    reason: str


class MemoryOp(Record):
    """`core.memory_op`: the model read or changed its memory files."""

    op: str
    path: str
    to_path: Maybe[str] = None
    bytes: Maybe[int] = None


class Tokens(Record):
    """Token counts. `input` leaves out cached tokens."""

    input: int
    output: int
    cache_read: Maybe[int] = None
    cache_write: Maybe[int] = None


class BudgetUsage(Record):
    """`core.budget_usage`: what one turn spent."""

    tokens: Tokens
    tool_calls: int
    wall_ms: int | float
    context_estimate: Maybe[int | float] = None
    remaining: Maybe[JsonObject] = None
    cost: Maybe[JsonValue] = None
    """US dollars, if the price was known. Any value but a number is another writer's."""

    @model_validator(mode="after")
    def _keeps_a_null_cost(self) -> Self:
        keep_nulls(self, "cost")
        return self


class RunPaused(Record):
    """`core.run_paused`, for `approval`, `budget` or by the `host`."""

    reason: str
    code: Maybe[str] = None
    note: Maybe[str] = None
    state_ref: Maybe[str] = None
    state: Maybe[JsonObject] = None
    awaiting: Maybe[Annotated[tuple[JsonObject, ...], Field(strict=False)]] = None
    stopped: Maybe[bool] = None


class RunResumed(Record):
    """`core.run_resumed`: a paused run goes on."""

    state_ref: Maybe[str] = None
    by: Maybe[str] = None


class ToolsBound(Record):
    """`core.tools_bound`: the tools that requests offer from here on, and their effort."""

    tool_names: Strings
    config_hash: str
    marks_end: Maybe[bool] = None
    tools: Maybe[JsonValue] = None
    """Each function's definition. Other writers store only the names, and no effort."""
    effort: Maybe[JsonValue] = None

    @model_validator(mode="after")
    def _keeps_nulls(self) -> Self:
        keep_nulls(self, "tools", "effort")
        return self


class RunEnded(Record):
    """`core.run_ended`, with status `done`, `handoff` or `error`."""

    status: str
    to_session_id: Maybe[str] = None
    category: Maybe[str] = None


class Retraction(Record):
    """`core.retraction`: the events in `covers_seq`, inclusive, are no longer shown to a model."""

    covers_seq: Annotated[tuple[int, int], Field(strict=False)]
    reason: Maybe[str] = None


class RunError(Record):
    """`core.error`: a failure. Lowering learns from three categories.

    After `reasoning_rejected`, earlier reasoning is not replayed to that provider. After
    `context_overflow`, requests for that model are fitted to the limit in `detail`. After
    `lesson`, its profile has the `facts` in `detail`.
    """

    category: str
    message: str
    retryable: bool
    detail: Maybe[JsonValue] = None
