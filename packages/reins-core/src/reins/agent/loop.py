"""The loop of one run. The log is its only state, so starting and resuming are the same thing.

Two things keep workers apart. The store's `seq` conflict gives safety: each write is decided on
the whole log before it (`Session.commit`), so a call gets one claim and one result, and a question
one reply. The lease tells the living from the dead: only its holder runs this loop, so a claim
that the holder finds without a result was left by a worker that is gone. If a lease is lost, a
running tool may be reported as of unknown outcome, but it is still not run twice.

A run stores its message only once it holds the lease, so no other caller's run answers it.
"""

import asyncio
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Any

from pydantic import ValidationError

from reins.agent.calls import next_calls, settle_calls, words_of
from reins.agent.progress import CANCELLED, INCOMPLETE
from reins.agent.result import Approval, OutputError, RunResult, Status
from reins.agent.session import Session
from reins.agent.setup import Setup
from reins.agent.spending import spending_of
from reins.agent.stream import Feed
from reins.agent.tools import problems_in
from reins.agent.turns import Turns, text_of
from reins.contract.lowering import observed
from reins.events.bookkeeping import RunEnded, RunError, RunPaused, RunResumed
from reins.events.drafts import draft, system_note
from reins.events.envelope import Draft
from reins.events.errors import ReinsError
from reins.events.json import checked_json
from reins.store.errors import StoreError

Opening = Callable[[Session], Sequence[Draft]]
"""What a run stores first."""

_OUTPUT_RETRIES = 2
_MOST_REPLIES_WITH_CUT_CALLS = 3
_NO_OUTPUT: dict[str | None, str] = {
    "length": "The answer was cut by the limit on output (length): raise max_tokens.",
    "refusal": "The model refused to answer.",
}
_PAUSED_FOR: dict[Status, str] = {"paused": "approval", "limit": "budget"}


class Run:
    def __init__(self, setup: Setup, session: Session, feed: Feed | None) -> None:
        self._setup = setup
        self._session = session
        self._feed = feed
        self._told = 0
        self._turns = Turns(setup, session, feed, self._tell)
        self._corrections = 0

    async def finish(self, opening: Opening) -> RunResult[Any]:
        """Carry the session on until it is done, waits for an approval or meets a limit."""
        session = self._session
        with observed("run", (session.id, self._setup.models[0].model)) as step:
            step.tries = self._turns.outcomes
            try:
                async with session.leased():
                    step.result = result = await self._go(opening)
            except ReinsError as error:
                error.spending = spending_of(self._turns.usages)
                raise
        return result

    async def _go(self, opening: Opening) -> RunResult[Any]:
        session = self._session
        await session.refresh()
        stored = await session.commit(lambda: opening(session))
        if not session.timeline:
            raise StoreError("not_found", f"there is no session {session.id!r} to resume")
        session.held_from = len(session.timeline)
        self._told = session.held_from - len(stored)
        try:
            while (result := await self._step()) is None:
                pass
            return result
        except (GeneratorExit, KeyboardInterrupt):
            raise  # Nothing can be awaited, or nothing should be.
        except BaseException as error:
            await self._leave_trace(error)
            raise
        finally:
            self._tell()

    async def _step(self) -> RunResult[Any] | None:
        session = self._session
        self._tell()
        if self._feed and not self._feed.room.is_set():
            await self._feed.room.wait()
            await session.refresh()
        if self._status():
            return await self._stop()
        if session.progress.paused_for:
            await session.add(draft(RunResumed()))
        elif session.progress.calls:
            await settle_calls(session, self._setup, self._tell)
        else:
            await self._turns.take()
        return None

    def _status(self) -> Status | None:
        """Why the run cannot go on, or `None` if it can."""
        self._session.check_not_taken_over()
        setup, turns, progress = self._setup, self._turns, self._session.progress
        if turns.incomplete:
            return "incomplete"
        if progress.calls:
            return None if next_calls(self._session, setup) else "paused"
        if not progress.needs_reply:
            return "incomplete" if progress.stop_reason == "length" else "done"
        if turns.replies_with_cut_calls >= _MOST_REPLIES_WITH_CUT_CALLS:
            return "incomplete"
        return "limit" if turns.is_spent else None

    async def _leave_trace(self, error: BaseException) -> None:
        """Store why the run failed, unless that is stored already, and what it had used."""
        spent = self._turns.unstored
        if error is self._turns.raised or isinstance(error, OutputError | StoreError):
            return
        if isinstance(error, asyncio.CancelledError):
            record = RunError(category=CANCELLED, message="the run was stopped", retryable=True)
            drafts = [draft(record), *spent] if spent else []
        else:
            record = RunError(category="unexpected", message=words_of(error), retryable=False)
            drafts = [draft(record), *spent, draft(RunEnded(status="error", category="unexpected"))]
        if drafts:
            with suppress(Exception):  # The first failure is the one to raise.
                await self._session.add(*drafts)

    async def _stop(self) -> RunResult[Any] | None:
        """Record the end of the run, unless something has just given it more to do."""
        output_type = self._setup.output
        end: RunResult[Any] | OutputError | None = None

        def decide() -> list[Draft]:
            nonlocal end
            progress = self._session.progress
            end, status, output = None, self._status(), None
            if status is None:
                return []
            is_answered = not (progress.calls or progress.needs_reply or self._turns.incomplete)
            if output_type and is_answered:
                # Asking again would meet the same cut or refusal, and a cut number still parses.
                problem = _NO_OUTPUT.get(progress.stop_reason)
                try:
                    output = None if problem else output_type.parse(progress.texts)
                except ValidationError as error:
                    problem = f"The answer is not valid: {problems_in(error)}."
                    if self._corrections < _OUTPUT_RETRIES:
                        # It names keys that the model wrote, so it must not take the system role.
                        note = f"{problem} {output_type.instruction}"
                        return [system_note(note, trust="principal")]
                if problem:
                    text = "".join(progress.texts)
                    end = OutputError(problem, text=text, stop_reason=progress.stop_reason)
                    record = RunError(category="output", message=problem, retryable=False)
                    return [draft(record), draft(RunEnded(status="error", category="output"))]
            end = self._result(status, output, closing := self._closing(status))
            return closing

        stored = await self._session.commit(decide)
        if isinstance(end, OutputError):
            raise end
        self._corrections += bool(stored)
        return end

    def _closing(self, status: Status) -> list[Draft]:
        progress = self._session.progress
        if status == "incomplete":
            is_stored = progress.ended and not self._turns.incomplete
            return [] if is_stored else [draft(RunEnded(status="error", category=INCOMPLETE))]
        if status == "done":
            return [] if progress.ended else [draft(RunEnded(status="done"))]
        reason = _PAUSED_FOR[status]
        return [] if progress.paused_for == reason else [draft(RunPaused(reason=reason))]

    def _result(self, status: Status, output: Any, closing: list[Draft]) -> RunResult[Any]:
        session, progress, last = self._session, self._session.progress, self._turns.incomplete
        return RunResult(
            session=session.id,
            status=status,
            text=text_of(last.drafts) if last else "".join(progress.texts),
            stop_reason=last.outcomes[-1].stop_reason if last else progress.stop_reason,
            output=output,
            approvals=approvals_in(session),
            adjustments=list(self._turns.adjustments),
            outcomes=self._turns.outcomes,
            _log=session.timeline,
            _length=len(session.timeline) + len(closing),
            _accounts=self._turns.accounts,
        )

    def _tell(self) -> None:
        if self._feed:
            for event in self._session.timeline[self._told :]:
                self._told = event.seq
                self._feed.put(event)


def approvals_in(session: Session) -> list[Approval]:
    events = [call.event for call in session.progress.calls.values() if call.awaits_approval]
    return [Approval(x.id, x.payload.name, checked_json(x.payload.args)) for x in events]
