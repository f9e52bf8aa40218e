"""Settles the open calls of a reply: refuses them, asks for approval, or claims and runs them."""

import asyncio
import logging
from collections.abc import Callable, Mapping
from contextvars import ContextVar
from functools import partial
from typing import Any

from pydantic import ValidationError

from reins.agent.progress import OpenCall
from reins.agent.session import Session
from reins.agent.tools import Tool, bind, content_of, invoke, problems_in
from reins.events.bookkeeping import ApprovalRequest, RunError, ToolStarted
from reins.events.drafts import draft, tool_result
from reins.events.envelope import Draft, Event
from reins.events.errors import TimelineError
from reins.events.json import json_text

MAX_PARALLEL_CALLS = 64

_CUT = "The arguments were cut off or are not a JSON object, so the tool did not run."
_NOT_KEPT = "The tool ran, but what it returned could not be kept"
_UNKNOWN_OUTCOME = (
    "The tool was started, but the run was interrupted before it gave a result. "
    "Its outcome is unknown: it may or may not have taken effect."
)

_log = logging.getLogger("reins")
_running: ContextVar[tuple[tuple[Session, str], ...]] = ContextVar("reins_calls", default=())


def is_inside_call_of(session: Session) -> bool:
    """Whether the caller is a tool that a run of this session is waiting for."""
    return any(
        outer.store is session.store and outer.id == session.id and call in outer.progress.calls
        for outer, call in _running.get()
    )


async def settle_calls(
    session: Session, tools: Mapping[str, Tool], on_stored: Callable[[], None]
) -> None:
    """Take each open call one step on. The caller holds the session's lease."""
    ready: dict[str, tuple[Event, partial[Any]]] = {}

    def decide() -> list[Draft]:
        ready.clear()
        drafts = []
        for call in session.progress.calls.values():
            if call.awaits_approval or len(ready) == MAX_PARALLEL_CALLS:
                continue
            event, step = call.event, _next_step(call, tools)
            if isinstance(step, partial):
                ready[event.id] = event, step
                claim = ToolStarted(tool_call_id=event.payload.tool_call_id)
                step = draft(claim, parent_id=event.id)
            drafts.append(step)
        return drafts

    async def run(event: Event, call: partial[Any]) -> None:
        _running.set((*_running.get(), (session, event.id)))
        try:
            await _store_result(session, event, await _result_of(event, call))
        except TimelineError as error:
            await _store_result(session, event, _error(event, f"{_NOT_KEPT}: {error}"))
        on_stored()

    await session.commit(decide)
    on_stored()
    # If one result cannot be stored, the other tools still get to finish and store theirs.
    ends = await asyncio.gather(*(run(*each) for each in ready.values()), return_exceptions=True)
    for failure in filter(None, ends):
        raise failure


def _next_step(call: OpenCall, tools: Mapping[str, Tool]) -> Draft | partial[Any]:
    event, asked = call.event, call.event.payload
    tool = tools.get(asked.name)
    if call.started and not (tool and tool.idempotent):
        return _error(event, _UNKNOWN_OUTCOME)
    if call.decision and not call.decision.payload.approved:
        reason = call.decision.payload.reason
        return _error(event, "The call was denied" + (f": {reason}" if reason else "."))
    if not asked.is_complete:
        return _error(event, _CUT)
    if tool is None:
        known = ", ".join(tools) or "none"
        return _error(event, f"There is no tool named {asked.name!r}. The tools are: {known}.")
    try:
        bound = bind(tool, asked.args)
    except ValidationError as error:
        return _error(event, f"The arguments are not valid: {problems_in(error)}")
    except Exception as error:  # From a validator of the tool's own.
        return _error(event, f"The arguments are not valid: {type(error).__name__}: {error}")
    if tool.needs_approval and not call.decision:
        request = ApprovalRequest(
            tool_call_id=asked.tool_call_id,
            policy_id="tool.needsApproval",
            summary=f"{asked.name}({json_text(asked.args)})",
        )
        return draft(request, parent_id=event.id)
    return bound


async def _result_of(event: Event, call: partial[Any]) -> Draft:
    try:
        value = await invoke(call)
    except (Exception, SystemExit, asyncio.CancelledError) as error:
        if (task := asyncio.current_task()) and task.cancelling():
            raise
        _log.info("the tool %s raised %s", event.payload.name, type(error).__name__)
        return _error(event, f"{type(error).__name__}: {error}")
    try:
        return tool_result(event, *content_of(value))
    except Exception as error:  # Serialising can run the tool's own code, such as an iterator.
        return _error(event, f"{_NOT_KEPT}: {error}")


async def _store_result(session: Session, call: Event, result: Draft) -> None:
    def decide() -> list[Draft]:
        if call.id in session.progress.calls:
            return [result]
        # The lease was lost and another worker closed the call, which cannot have two results.
        late = RunError(
            category="late_result",
            message="the call had a result by the time that its tool finished",
            retryable=False,
            detail=result.payload.model_dump(),
        )
        return [draft(late, parent_id=call.id)]

    await session.commit(decide)


def _error(call: Event, text: str) -> Draft:
    return tool_result(call, text, is_error=True)
