"""Gets one reply into the log, through fallback and recovery."""

import asyncio
import logging
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from typing import TypeVar

from reins.agent.progress import CANCELLED, INCOMPLETE, OWN_CALLER
from reins.agent.sending import Sending
from reins.agent.session import Session
from reins.agent.setup import Setup
from reins.agent.spending import usage_draft
from reins.agent.stream import Feed
from reins.agent.summary import Writing, lost_through, plan_summary
from reins.arrange.fold import REASONING_REJECTED
from reins.bound.model import BoundModel
from reins.bound.runtime import off_loop
from reins.contract.errors import (
    ContextOverflowError,
    LoweringError,
    PolicyError,
    ProviderError,
    RateLimitError,
    ReasoningRejectedError,
    StreamError,
)
from reins.contract.landing import Adjustment
from reins.contract.reply import CALL_AS_TEXT, Outcome
from reins.contract.request import Account, LoweredRequest
from reins.events.bookkeeping import Retraction, RunEnded, RunError
from reins.events.drafts import draft, system_note, tool_result
from reins.events.envelope import Draft
from reins.events.errors import ReinsError
from reins.events.timeline import Timeline
from reins.models.resolve import capabilities_of
from reins.pipeline.learned import record_of, unlogged
from reins.window.limits import CONTEXT_OVERFLOW, overflow_detail

_UNPRICED = (
    "max_cost allows no more requests, since the cost of %s is unknown: give the model a `price`, "
    "or install reins-core[cost]"
)
_CALL_AGAIN = "Your last call came as plain text, so it did not run. Make it again, as a tool call."
_FORBIDDEN = "No tool may be called now, so your call did not run. Answer without one."

_log = logging.getLogger("reins")

Failure = ProviderError | LoweringError
_T = TypeVar("_T")


class _NotAgainError(Exception):
    """Stops a further request: a limit is reached, or a summary has to come first."""


class Turns:
    """The turns of one run. After a fallback, it stays with the model that answered."""

    def __init__(
        self, setup: Setup, session: Session, feed: Feed | None, tell: Callable[[], None]
    ) -> None:
        self.outcomes: list[Outcome] = []
        self.replies = 0
        """How many of `outcomes` are of whole replies."""
        self._tokens = 0
        self._cost = 0.0
        self._has_unpriced_reply = False
        self.replies_with_cut_calls = 0
        """How many of the last replies, in a row, held a call that was cut or forbidden."""
        self.usages: list[Draft] = []
        self.unstored: list[Draft] = []
        """The usages that are not in the log yet. The next write takes them along."""
        self.accounts: list[Account] = []
        self.adjustments: dict[Adjustment, None] = {}
        self.incomplete: Sending | None = None
        """The reply with which the run has to end, since no model gave a better one."""
        self.raised: Failure | None = None
        """The failure that ends the run, once it is stored."""
        self._setup = setup
        self._session = session
        self._feed = feed
        self._tell = tell
        self._current = 0
        self._recorded_for: BoundModel | None = None
        self._may_summarize = bool(setup.summarize)
        self._last_sent: tuple[int, int] | None = None
        # The rest is of the turn under way.
        self._given_up: set[int] = set()
        self._have_leaked: set[int] = set()
        """The models that wrote a call as text, and were asked once more."""
        self._has_overflowed = False
        self._has_summarized = False

    @property
    def is_spent(self) -> bool:
        """Whether a limit forbids another request."""
        setup = self._setup
        if setup.max_cost and self._has_unpriced_reply:
            return True
        limits = setup.max_turns, setup.max_total_tokens, setup.max_cost
        used = self.replies, self._tokens, self._cost
        return any(most and each >= most for each, most in zip(used, limits, strict=True))

    async def take(self) -> None:
        """Ask once. Store the reply, or what lets the next try do better, or raise."""
        session, model = self._session, self._setup.models[self._current]
        await session.refresh_unless_just_read()  # Before sending, since it may have been deleted.
        session.check_not_taken_over()
        if session.progress.calls or not session.progress.needs_reply:
            return
        self._tell()
        if cut_short := session.progress.cut_short:
            await session.add(draft(Retraction(covers_seq=cut_short, reason="unfinished")))
            return
        if wait := not model._max_retries and model._throttle.wait(0):
            # A model that does not wait out its own 429 does not wait out another run's.
            waiting = RateLimitError("the host has asked to wait", retryable=True, retry_after=wait)
            if self._fall_back(waiting):
                await self._store(_record_of(waiting, model, None))
                return
        try:
            if model is not self._recorded_for:
                self._recorded_for = model
                if changed := self._setup.changes(model, session.timeline):
                    await session.add(*changed)
                    return
            request = await _off_loop(session.timeline, partial(self._setup.request, model))
        except LoweringError as error:
            await self._give_up(error, _record_of(error, model, None))
            return
        if not await self._summarize(model, request):
            await self._ask(Sending(model, request, self._count, self._before_retry))

    async def _ask(self, sending: Sending) -> None:
        seen = len(self._session.timeline)
        try:
            outcome = await sending.send(self._feed, self._store_lesson)
        except _NotAgainError:
            await self._store(None)
            return
        except (ProviderError, LoweringError) as error:
            await self._give_up(error, _record_of(error, sending.model, sending.request))
            return
        except asyncio.CancelledError:
            stopped = RunError(category=CANCELLED, message="the run was stopped", retryable=True)
            with suppress(ReinsError):  # The caller is owed its cancellation, whatever else fails.
                await self._store_unfinished(sending, seen, stopped)
            raise
        finally:
            self._keep_account(sending.request)
        may_call = self._setup.tool_choice(sending.model) != "none"
        if problem := self._problem_with(outcome, sending):
            failure = StreamError(
                problem,
                retryable=True,
                request_id=outcome.request_id,
                drafts=sending.drafts,
                usage=outcome.usage,
            )
            record = _record_of(failure, sending.model, None, INCOMPLETE)
            if outcome.raw_stop_reason == CALL_AS_TEXT and self._current not in self._have_leaked:
                self._have_leaked.add(self._current)
                # As user text it keeps the cache, and every model takes it in any place.
                note = system_note(_CALL_AGAIN if may_call else _FORBIDDEN, trust="principal")
                await self._store(record, note)
            elif self._fall_back(failure):
                await self._store(record)
            else:
                await self._store_unfinished(sending, seen, record)
                self.incomplete = sending
            return
        calls = [each for each in sending.drafts if each.type == "core.tool_call"]
        forbidden = [] if may_call else calls
        await self._store_reply(sending, seen, outcome, forbidden)
        self.replies += 1
        has_cut_call = forbidden or not all(call.payload.is_complete for call in calls)
        self.replies_with_cut_calls = self.replies_with_cut_calls + 1 if has_cut_call else 0
        self._given_up, self._have_leaked, self._has_summarized = set(), set(), False
        self._move_to(self._current)
        if outcome.stop_reason == "pause":
            self._last_sent = None

    def _count(self, sending: Sending, outcome: Outcome) -> None:
        """Take note of an attempt that may have been billed, as soon as it ends."""
        if usage := outcome.usage:
            self._tokens += usage.input + usage.cache_read + usage.cache_write + usage.output
        calls = sum(each.type == "core.tool_call" for each in sending.drafts)
        spent = usage_draft(
            self._session.id,
            sending.model.model,
            outcome,
            calls=calls if outcome.stop_reason != "other" else 0,
            seconds=sending.seconds,
        )
        self._cost += spent.payload.cost or 0
        if sending.is_whole and spent.payload.cost is None:
            self._has_unpriced_reply = True
            if self._setup.max_cost:
                _log.warning(_UNPRICED, sending.model.model)
        self.outcomes.append(outcome)
        self.usages.append(spent)
        self.unstored.append(spent)

    def _problem_with(self, outcome: Outcome, sending: Sending) -> str | None:
        """Why a reply that was read to its end is still no answer."""
        drafts, request = sending.drafts, sending.request
        kinds = {each.type for each in drafts}
        if "core.tool_call" in kinds or outcome.stop_reason in ("pause", "refusal"):
            return None
        if outcome.raw_stop_reason == CALL_AS_TEXT:
            return "the reply is a tool call that the server passed on as text"
        if outcome.stop_reason == "tool_use":
            return "the reply ended in order to call a tool, but holds no call"
        omits_ending = (request.capabilities or capabilities_of(request.model)).omits_ending
        if outcome.stop_reason == "other" and (outcome.raw_stop_reason or not omits_ending):
            return f"the reply ended for an unknown reason: {outcome.raw_stop_reason!r}"
        # What came before a pause is part of this answer, and a typed answer has its own check.
        progress = self._session.progress
        if (progress.stop_reason == "pause" and progress.texts) or self._setup.output:
            return None
        is_empty = not ("ext.provider_block" in kinds or text_of(drafts).strip())
        return f"the reply is empty, and ended with {outcome.stop_reason}" if is_empty else None

    async def _store_reply(
        self, sending: Sending, seen: int, outcome: Outcome, forbidden: Sequence[Draft]
    ) -> None:
        *retried, usage = self.unstored
        closing = {**(usage.replay or {}), "afterSeq": seen, "stopReason": outcome.stop_reason}
        if self._setup.own_options:
            closing[OWN_CALLER] = self._setup.own_options
        if outcome.stop_reason == "length" and (limit := self._setup.max_tokens(sending.model)):
            closing["maxTokens"] = limit

        def decide() -> list[Draft]:
            # New input does no harm: `afterSeq` puts it after this reply, still to be answered.
            if self._session.progress.changed_at <= seen:
                after = [draft(usage.payload, replay=closing)]
                after += (tool_result(call, _FORBIDDEN, is_error=True) for call in forbidden)
                return [*self._lesson(sending.request), *retried, *sending.drafts, *after]
            message = "another worker's reply or retraction was stored first"
            late = RunError(category="superseded", message=message, retryable=False)
            return [draft(late), *retried, usage]

        await self._session.commit_even_if_cancelled(decide, self.unstored.clear)

    def _lesson(self, answered: LoweredRequest) -> list[Draft]:
        lesson = unlogged(answered, self._session.timeline)
        return [draft(lesson)] if lesson else []

    async def _store_lesson(self, answered: LoweredRequest) -> None:
        """A lesson is a `core.error`, which to a stream's reader voids the deltas before it."""
        await self._session.commit(partial(self._lesson, answered))
        self._tell()

    async def _store_unfinished(self, sending: Sending, seen: int, why: RunError) -> None:
        """Keep what a user may have seen. Reasoning and calls are of no use in part."""
        replay, kept = {**sending.request.replay, "incomplete": True}, []
        is_leak = sending.is_whole and sending.outcomes[-1].raw_stop_reason == CALL_AS_TEXT
        for each in () if is_leak else sending.drafts:
            if text_of([each]).strip() or getattr(each.payload, "media", None):
                cited = {key: x for key, x in (each.replay or {}).items() if key == "citations"}
                kept.append(draft(each.payload, replay=replay | cited))

        def decide() -> list[Draft]:
            is_next = self._session.progress.changed_at <= seen
            return [*(kept if is_next else ()), draft(why), *self.unstored]

        await self._session.commit_even_if_cancelled(decide, self.unstored.clear)

    async def _store(self, record: RunError | None, *ending: Draft) -> None:
        drafts = [*([draft(record)] if record else ()), *self.unstored, *ending]
        await self._session.commit_even_if_cancelled(lambda: drafts, self.unstored.clear)

    async def _may_ask_again(self) -> None:
        await self._session.refresh()  # It raises if the session was deleted meanwhile.
        if self.is_spent:
            raise _NotAgainError

    async def _before_retry(self, mended_by: RunError | None) -> None:
        await self._may_ask_again()
        if mended_by:
            await self._store(mended_by)
            self._tell()
            is_too_large = mended_by.category == CONTEXT_OVERFLOW
            if is_too_large and self._may_summarize and not self._has_overflowed:
                self._has_overflowed = True
                raise _NotAgainError

    async def _give_up(self, error: Failure, record: RunError | None) -> None:
        """Leave this model for the next, or end the run."""
        if self._fall_back(error):
            await self._store(record)
            return
        await self._store(record, draft(RunEnded(status="error", category=_category_of(error))))
        self.raised = error
        raise error

    def _fall_back(self, error: Failure) -> bool:
        """Move to a model that has not failed in this turn, if one is left and could help."""
        self._given_up.add(self._current)
        following = (self._current + 1) % len(self._setup.models)
        rule = self._setup.fall_back or (lambda error: not isinstance(error, PolicyError))
        if following in self._given_up or not rule(error):
            return False
        model = self._setup.models[self._current].model
        _log.info("%s from %s; the next model is asked", type(error).__name__, model)
        self._move_to(following)
        return True

    def _move_to(self, index: int) -> None:
        self._current, self._has_overflowed = index, False

    async def _summarize(self, model: BoundModel, request: LoweredRequest) -> bool:
        """Try to replace what gave way in `request` with a summary. Says whether it tried."""
        session, chosen = self._session, self._setup.summarize
        if not self._may_summarize or self._has_summarized or not lost_through(request):
            return False
        seen = len(session.timeline)
        if not (plan := await _off_loop(session.timeline, partial(plan_summary, request=request))):
            return False
        self._has_summarized = True
        writer = chosen if isinstance(chosen, BoundModel) else model

        async def before_asking(mended_by: RunError | None) -> None:
            await self._may_ask_again()
            # The writer must read all that it is sent, so its request is not fitted again.
            if mended_by and mended_by.category == CONTEXT_OVERFLOW:
                raise ContextOverflowError(mended_by.message)

        async def ask(asking: LoweredRequest) -> tuple[str, LoweredRequest]:
            await before_asking(None)
            sending = Sending(writer, asking, self._count, before_asking)
            outcome = await sending.send()
            if outcome.stop_reason != "stop" or not (summary := text_of(sending.drafts).strip()):
                raise StreamError(f"no whole summary came: it ended with {outcome.stop_reason}")
            return summary, sending.request

        lower = partial(_off_loop, work=partial(self._setup.summary_request, writer, plan.history))
        writing, failed = Writing(plan, lower, ask, writer.capabilities), []
        try:
            with suppress(_NotAgainError):
                await writing.run()
        except (ProviderError, LoweringError) as error:
            self._may_summarize = False  # Each further try of this run might be paid for too.
            failed.append(draft(_record_of(error, writer, None, "summary")))

        def decide() -> list[Draft]:
            written = writing.compaction if session.progress.changed_at <= seen else None
            return [*([written] if written else ()), *failed, *self.unstored]

        await session.commit_even_if_cancelled(decide, self.unstored.clear)
        if writing.compaction:
            self.accounts.append(writing.account())
            self._last_sent = None
        return True

    def _keep_account(self, request: LoweredRequest) -> None:
        # A request repeats the losses of the one that it extends, so only the longer is kept.
        last = self._last_sent
        if last and last[0] == self._current and last[1] <= len(request.body):
            self.accounts.pop()
        self._last_sent = self._current, len(request.body)
        self.accounts.append(request.account)
        self.adjustments |= dict.fromkeys(request.adjustments)


async def _off_loop(log: Timeline, work: Callable[[Timeline], _T]) -> _T:
    return await off_loop(len(log), partial(work, log))


def text_of(drafts: Sequence[Draft]) -> str:
    return "".join(each.payload.text for each in drafts if each.type == "core.model_text")


def _category_of(error: Failure) -> str:
    if isinstance(error, LoweringError):
        return "lowering"
    if isinstance(error, ContextOverflowError):
        return CONTEXT_OVERFLOW
    return REASONING_REJECTED if isinstance(error, ReasoningRejectedError) else "provider"


def _record_of(
    error: Failure, model: BoundModel, sent: LoweredRequest | None, category: str | None = None
) -> RunError:
    sizes = overflow_detail(error, sent) if sent and isinstance(error, ContextOverflowError) else {}
    return record_of(category or _category_of(error), error, model.model, sizes)
