"""The loop of one run. The log is its only state, so starting and resuming are the same thing.

Two things keep workers apart. The store's `seq` conflict gives safety: each write is decided on
the whole log before it (`Session.commit`), so a call gets one claim and one result, and a question
one reply. The lease tells the living from the dead: only its holder runs this loop, so a claim
that the holder finds without a result was left by a worker that is gone. If a lease is lost, a
running tool may be reported as of unknown outcome, but it is still not run twice.
"""

from collections.abc import Callable, Mapping
from copy import deepcopy
from dataclasses import dataclass
from typing import Any

from pydantic import ValidationError

from reins.agent.calls import settle_calls
from reins.agent.output import OutputError
from reins.agent.result import Approval, RunResult, Status
from reins.agent.session import Session
from reins.agent.tools import Tool, problems_in
from reins.agent.turns import Asking, Turns
from reins.contract.reply import Delta
from reins.events.bookkeeping import RunEnded, RunPaused, RunResumed
from reins.events.drafts import draft, system_note
from reins.events.envelope import Draft, Event

Listener = Callable[[Delta | Event], None]

_OUTPUT_RETRIES = 2
_PAUSED_FOR: dict[Status, str] = {"paused": "approval", "limit": "budget"}


@dataclass(frozen=True, slots=True)
class Setup:
    asking: Asking
    tools: Mapping[str, Tool]
    max_turns: int | None
    max_total_tokens: int | None


class Run:
    def __init__(self, setup: Setup, session: Session, listener: Listener | None) -> None:
        self._setup = setup
        self._session = session
        self._progress = session.progress
        self._listener = listener
        self._told = len(session.timeline)
        self._turns = Turns(setup.asking, session, listener)
        self._corrections = 0

    async def finish(self) -> RunResult[Any]:
        """Carry the session on until it is done, waits for an approval or meets a limit."""
        session = self._session
        self._tell()
        try:
            async with session.store.lease(session.id):
                while True:
                    await session.refresh()
                    self._tell()
                    if result := await self._step():
                        return result
        finally:
            self._tell()

    async def _step(self) -> RunResult[Any] | None:
        session, progress = self._session, self._progress
        if self._status():
            return await self._stop()
        if progress.paused_for:
            await session.add(draft(RunResumed()))
        elif progress.calls:
            await settle_calls(session, self._setup.tools, self._tell)
        else:
            await self._turns.take()
        return None

    def _status(self) -> Status | None:
        """Why the run cannot go on, or `None` if it can."""
        setup, turns = self._setup, self._turns
        with self._session.lock:
            if calls := self._progress.calls.values():
                return "paused" if all(call.awaits_approval for call in calls) else None
            if not self._progress.needs_reply:
                return "done"
        out_of_turns = setup.max_turns and turns.replies >= setup.max_turns
        out_of_tokens = setup.max_total_tokens and turns.tokens >= setup.max_total_tokens
        return "limit" if out_of_turns or out_of_tokens else None

    async def _stop(self) -> RunResult[Any] | None:
        """Record the end of the run, unless something has just given it more to do."""
        progress, output_type = self._progress, self._setup.asking.output
        end: RunResult[Any] | OutputError | None = None

        def decide() -> list[Draft]:
            nonlocal end
            end, status, output = None, self._status(), None
            if status is None:
                return []
            if status == "done" and output_type:
                try:
                    output = output_type.parse(progress.texts)
                except ValidationError as error:
                    problem = f"The answer is not valid: {problems_in(error)}."
                    if self._corrections < _OUTPUT_RETRIES and progress.stop_reason != "refusal":
                        # It names keys that the model wrote, so it must not take the system role.
                        note = f"{problem} {output_type.instruction}"
                        return [system_note(note, trust="principal")]
                    end = OutputError(problem, text="".join(progress.texts))
                    return [draft(RunEnded(status="error", category="output"))]
            end = self._result(status, output, closing := self._closing(status))
            return closing

        stored = await self._session.commit(decide)
        if isinstance(end, OutputError):
            raise end
        self._corrections += bool(stored)
        return end

    def _closing(self, status: Status) -> list[Draft]:
        if status == "done":
            return [] if self._progress.ended else [draft(RunEnded(status="done"))]
        reason = _PAUSED_FOR[status]
        return [] if self._progress.paused_for == reason else [draft(RunPaused(reason=reason))]

    def _result(self, status: Status, output: Any, closing: list[Draft]) -> RunResult[Any]:
        session, progress = self._session, self._progress
        return RunResult(
            session=session.id,
            status=status,
            text="".join(progress.texts),
            stop_reason=progress.stop_reason,
            output=output,
            approvals=approvals_in(session),
            adjustments=list(self._turns.adjustments),
            outcomes=self._turns.outcomes,
            _log=session.timeline,
            _length=len(session.timeline) + len(closing),
            _accounts=self._turns.accounts,
        )

    def _tell(self) -> None:
        if self._listener:
            for event in self._session.timeline[self._told :]:
                self._told = event.seq
                self._listener(event)


def approvals_in(session: Session) -> list[Approval]:
    with session.lock:
        events = [call.event for call in session.progress.calls.values() if call.awaits_approval]
    return [Approval(each.id, each.payload.name, deepcopy(each.payload.args)) for each in events]
