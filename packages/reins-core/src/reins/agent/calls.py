"""Settles the open calls of a reply: refuses them, asks for approval, or claims and runs them."""

import asyncio
import logging
from collections.abc import Callable, Sequence
from concurrent.futures import Future
from contextlib import suppress
from contextvars import ContextVar
from dataclasses import dataclass
from functools import partial
from itertools import islice, takewhile
from typing import Any

from pydantic import ValidationError

from reins.agent.progress import OpenCall
from reins.agent.session import Session
from reins.agent.setup import Setup
from reins.agent.signature import MakeRun, RunContext
from reins.agent.tools import Tool, ToolError, content_of, invoke, problems_in
from reins.backend.secrets import hide_keys_in_traceback
from reins.contract.lowering import observed
from reins.events.bookkeeping import ApprovalRequest, RunError, ToolStarted
from reins.events.drafts import draft, tool_result
from reins.events.envelope import Draft, Event
from reins.events.errors import ReinsError, TimelineError
from reins.events.json import json_text, parse_json
from reins.store.errors import StoreError

MAX_CONCURRENT_CALLS = 64
OVERRUN_SECONDS = 2.0
"""How long the next call waits for the thread of one that timed out or was cancelled."""

_CUT = "The arguments were cut off or are not a JSON object{}, so the tool did not run."
_NOT_KEPT = "The tool ran, but what it returned could not be kept"
_NOT_RUN = "The run was interrupted before this call, so the tool did not run."
_NOT_ITS_TURN = "An earlier call is still running, so the tool did not run."
_MAY_HAVE_RUN = "Its outcome is unknown: it may or may not have taken effect."
_INTERRUPTED = "The tool was started, but the run was interrupted before it gave a result."

_log = logging.getLogger("reins")
_log.addFilter(hide_keys_in_traceback)


@dataclass(slots=True)
class _Ready:
    """A call that may run."""

    tool: Tool
    function: partial[Any]
    run: MakeRun
    session: Session
    is_running: bool = False


_enclosing: ContextVar[tuple[_Ready, ...]] = ContextVar("reins_calls", default=())
_overrunning: dict[Future[Any], tuple[str, int]] = {}
"""The threads of calls that timed out or were cancelled, which can outlive their run.

Each has the id of its session's first event, and its call's `seq`.
"""


def is_inside_call_of(session: Session) -> bool:
    """Whether the caller is a tool that a run of this session is waiting for."""
    return any(
        call.is_running and call.session.store is session.store and call.session.id == session.id
        for call in _enclosing.get()
    )


def close_left_calls(session: Session, retractions: Sequence[Draft]) -> list[Draft]:
    """Results for the calls that an earlier run left, since a new message never runs them."""
    results, withdrawn = [], [each.payload.covers_seq for each in retractions]
    for call in session.progress.calls.values():
        if any(first <= call.event.seq <= last for first, last in withdrawn):
            continue
        if call.asked and not (call.started or call.is_denied):
            raise StoreError(
                "paused",
                f"a call in {session.id!r} waits for its own caller: decide it and resume the "
                "session before a new message, or add the message with interject",
            )
        results.append(_closed(call, _NOT_RUN))
    return results


def next_calls(session: Session, setup: Setup) -> list[OpenCall]:
    """The calls whose turn it is: the first open one, or the concurrent ones that begin there.

    None are left if those all wait for approval.
    """

    def is_concurrent(call: OpenCall) -> bool:
        tool = setup.tools.by_name.get(call.event.payload.name)
        return tool is not None and tool.concurrent

    calls = session.progress.calls.values()
    front = [*takewhile(is_concurrent, calls)] or islice(calls, 1)
    return [call for call in front if not call.awaits_approval][:MAX_CONCURRENT_CALLS]


async def settle_calls(session: Session, setup: Setup, on_stored: Callable[[], None]) -> None:
    """Take the next calls one step on. The caller holds the session's lease."""
    if _overrunning and await _is_held_up(session):
        left = session.progress.calls.values
        await session.commit(lambda: [_closed(call, _NOT_ITS_TURN) for call in left()])
        return
    states: dict[str, tuple[bool, bool, bool]] = {}

    async def step_of(call: OpenCall) -> tuple[Event, Draft | _Ready]:
        states[call.event.id] = _state_of(call)
        return call.event, await _next_step(call, setup, session)

    steps = [await step_of(call) for call in next_calls(session, setup)]
    if any(_asks_approval(step) for _, step in steps):
        # The run will pause, so the approver is shown the later calls that need them too.
        calls = session.progress.calls.values()
        later = [call for call in calls if not (call.asked or call.event.id in states)]
        steps += [each for call in later if _asks_approval((each := await step_of(call))[1])]
    claimed: list[tuple[Event, _Ready]] = []
    is_stopped = _cancelled_from_now()

    def decide() -> list[Draft]:
        claimed.clear()
        drafts = []
        for event, step in steps:
            call = session.progress.calls.get(event.id)
            if call is None or _state_of(call) != states[event.id]:
                continue  # Another writer has moved it on since its step was chosen.
            if isinstance(step, _Ready):
                claimed.append((event, step))
                claim = ToolStarted(tool_call_id=event.payload.tool_call_id)
                step = draft(claim, parent_id=event.id)
            drafts.append(step)
        return drafts

    async def settle(event: Event, call: _Ready) -> None:
        with observed("tool", event.payload) as step:
            result = await _run_tool(event, call, setup, is_stopped)
            step.result = result.payload
        try:
            await _store_result(session, event, result, on_stored)
        except (TimelineError, ValueError) as error:
            result = _error(event, f"{_NOT_KEPT}: {words_of(error)}")
            await _store_result(session, event, result, on_stored)

    await session.commit(decide)
    on_stored()
    # If one result cannot be stored, the other tools still get to finish and store theirs.
    ends = await asyncio.gather(*(settle(*each) for each in claimed), return_exceptions=True)
    for failure in filter(None, ends):
        raise failure


async def _is_held_up(session: Session) -> bool:
    """Whether an earlier call of this reply still runs, though it was waited for.

    A later reply's calls wait too, but then run: the model knows, and the thread may never end.
    """
    own = session.timeline[0].id
    seqs = {thread: seq for thread, (first, seq) in _overrunning.copy().items() if first == own}
    ended = asyncio.gather(*map(asyncio.wrap_future, seqs), return_exceptions=True)
    with suppress(TimeoutError):
        await asyncio.wait_for(ended, OVERRUN_SECONDS)
    running = [seq for thread, seq in seqs.items() if _overrunning.pop(thread, None)]
    return any(seq >= session.progress.last_reply[0] for seq in running)


def _asks_approval(step: Draft | _Ready) -> bool:
    return isinstance(step, Draft) and isinstance(step.payload, ApprovalRequest)


def _cancelled_from_now() -> Callable[[], bool]:
    """A test of whether the present task has been cancelled since this call.

    Only the run's task can say that the run was stopped. A tool's own task also looks cancelled
    after a `TaskGroup` in it has failed, as seen on Python 3.11.
    """
    task = asyncio.current_task()
    assert task
    before = task.cancelling()
    return lambda: task.cancelling() > before


async def _run_tool(
    event: Event, call: _Ready, setup: Setup, is_stopped: Callable[[], bool]
) -> Draft:
    """Run one tool, and make a result of whatever it returns or raises."""
    name, limit = event.payload.name, asyncio.timeout(call.tool.timeout)
    _enclosing.set((*_enclosing.get(), call))
    call.is_running, is_error = True, True
    threads: list[Future[Any]] = []
    try:
        async with limit:
            value, is_error = await invoke(call.function, threads), False
    except ToolError as error:
        _log.info("the tool %s gave an error result", name, exc_info=error)
        value = error.content or "The tool failed."
    except (Exception, SystemExit, asyncio.CancelledError) as error:
        for thread in threads:
            _overrunning[thread] = call.session.timeline[0].id, event.seq
            thread.add_done_callback(lambda ended: _overrunning.pop(ended, None))
        if is_stopped():
            raise
        if limit.expired():
            _log.warning("the tool %s timed out", name)
            value = f"The tool did not finish in {call.tool.timeout} seconds. {_MAY_HAVE_RUN}"
        else:
            _log.warning("the tool %s raised %s", name, type(error).__name__, exc_info=error)
            value = await _explained(error, call.run, setup)
    finally:
        call.is_running = False
    try:
        return tool_result(event, *content_of(value), is_error=is_error)
    except Exception as error:  # Serialising can run the tool's own code, such as an iterator.
        _log.warning("the result of the tool %s cannot be kept", name, exc_info=error)
        return _error(event, f"{_NOT_KEPT}: {await _explained(error, call.run, setup)}")


def _state_of(call: OpenCall) -> tuple[bool, bool, bool]:
    return call.started, call.asked, call.decision is None


async def _next_step(call: OpenCall, setup: Setup, session: Session) -> Draft | _Ready:
    event, asked = call.event, call.event.payload
    tool = setup.tools.by_name.get(asked.name)
    if call.is_denied or (call.started and not (tool and tool.idempotent)):
        return _closed(call, _NOT_RUN)
    if not asked.is_complete:
        return _error(event, _CUT.format(_fault_in(asked.args)))
    if tool is None:
        known = ", ".join(setup.tools.by_name) or "none"
        return _error(event, f"There is no tool named {asked.name!r}. The tools are: {known}.")

    def run() -> RunContext[Any]:
        return RunContext(setup.context, session.id, event.model_copy(deep=True))

    rule = None if call.decision else tool._rule
    try:
        values = tool._signature.validate(asked.args)
        # Values of its own, so that it cannot change what the tool gets.
        asking = rule.bind(tool._signature.validate(asked.args), run) if rule else None
    except ValidationError as error:
        return _error(event, f"The arguments are not valid: {problems_in(error)}")
    except ToolError as error:
        return tool_result(event, *content_of(error.content or "It is not valid."), is_error=True)
    except Exception as error:  # From a validator of the tool's own.
        _log.warning("a validator of the tool %s failed", asked.name, exc_info=error)
        return _error(event, f"The arguments are not valid: {await _explained(error, run, setup)}")
    if not call.decision and await _needs_approval(tool, asking):
        request = ApprovalRequest(
            tool_call_id=asked.tool_call_id,
            policy_id="tool.needsApproval",
            summary=f"{asked.name}({json_text(asked.args)})",
        )
        return draft(request, parent_id=event.id)
    return _Ready(tool, tool._signature.bind(values, run), run, session)


def _fault_in(args: Any) -> str:
    """Where the text of a call's arguments stops being JSON, if it does."""
    try:
        if isinstance(args, str):
            parse_json(args)
    except ValueError as error:
        return f" ({error})"
    return ""


async def _needs_approval(tool: Tool, rule: partial[Any] | None) -> bool:
    if rule is None:
        return bool(tool.needs_approval)
    is_stopped = _cancelled_from_now()
    try:
        return bool(await invoke(rule))
    except (Exception, SystemExit, asyncio.CancelledError) as error:
        if isinstance(error, asyncio.CancelledError) and is_stopped():
            raise
        _log.warning("the approval rule of %s failed", tool.spec.name, exc_info=error)
        return True


async def _explained(error: BaseException, run: MakeRun, setup: Setup) -> str:
    """What the model is told of an exception."""
    try:
        if setup.on_tool_error:
            return str(await invoke(setup.on_tool_error.bind(error, run)))
        return words_of(error)
    except Exception as failure:
        _log.warning("an exception could not be put in words", exc_info=failure)
        return type(error).__name__


def words_of(error: BaseException) -> str:
    """An exception as it may be stored and sent. Only our own are known to quote no key."""
    return type(error).__name__ + (f": {error}"[:2000] if isinstance(error, ReinsError) else "")


async def _store_result(
    session: Session, call: Event, result: Draft, on_stored: Callable[[], None]
) -> None:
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

    await session.commit_even_if_cancelled(decide, on_stored)


def _closed(call: OpenCall, otherwise: str) -> Draft:
    """The result of a call that is not run now: it was started before, was denied, or else this."""
    if call.started:
        return _error(call.event, f"{_INTERRUPTED} {_MAY_HAVE_RUN}")
    if call.decision and call.is_denied:
        said = "The call was denied" + (f": {why}" if (why := call.decision.reason) else ".")
        return tool_result(call.event, said, is_error=True, trust="principal")  # No tool wrote it.
    return _error(call.event, otherwise)


def _error(call: Event, text: str) -> Draft:
    return tool_result(call, text, is_error=True)
