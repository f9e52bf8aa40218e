"""Gets one reply into the log, through fallback and recovery."""

import logging
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from reins.agent.compact import compaction_for
from reins.agent.output import OutputType
from reins.agent.session import Session
from reins.arrange.fold import REASONING_REJECTED
from reins.bound.model import BoundModel
from reins.contract.errors import ContextOverflowError, ProviderError, ReasoningRejectedError
from reins.contract.landing import Adjustment
from reins.contract.reply import Delta, Outcome, Usage
from reins.contract.request import Account, LoweredRequest
from reins.contract.settings import SettingOptions
from reins.contract.tools import ToolSpec
from reins.events.bookkeeping import BudgetUsage, RunEnded, RunError, Tokens
from reins.events.drafts import draft
from reins.events.envelope import Draft
from reins.events.json import Json

_MAX_COMPACTIONS = 12
_LONGEST_MESSAGE = 2000
_SUPERSEDED = RunError(
    category="superseded", message="another worker's reply was stored first", retryable=False
)

_log = logging.getLogger("reins")


@dataclass(frozen=True, slots=True)
class Asking:
    """Whom an agent asks, and all that it sends besides the history."""

    models: Sequence[BoundModel]
    tools: Sequence[ToolSpec]
    system_prompt: str | None
    output: OutputType | None

    def request(self, model: BoundModel, session: Session) -> LoweredRequest:
        prompt = self.system_prompt
        settings: SettingOptions = {}
        if self.output and model.capabilities.structured_output:
            settings["output_schema"] = self.output.schema
        elif self.output:
            prompt = "\n\n".join(filter(None, (prompt, self.output.instruction)))
        return model.to_request(
            session.timeline, tools=self.tools, system_prompt=prompt, **settings
        )


class Turns:
    """The turns of one run. After a fallback, it stays with the model that answered."""

    def __init__(
        self, asking: Asking, session: Session, on_delta: Callable[[Delta], None] | None
    ) -> None:
        self.outcomes: list[Outcome] = []
        self.replies = 0
        """How many of `outcomes` are of whole replies."""
        self.tokens = 0
        self.accounts: list[Account] = []
        self.adjustments: dict[Adjustment, None] = {}
        self._asking = asking
        self._session = session
        self._on_delta = on_delta
        self._current = 0
        self._last_sent: object = None
        self._failures: list[tuple[int, str]] = []
        """Since the last reply: which model failed, and how."""

    async def take(self) -> None:
        """Ask once. Store the reply, or what lets the next try do better, or raise."""
        session, model = self._session, self._asking.models[self._current]
        with session.lock:
            if session.progress.calls or not session.progress.needs_reply:
                return
            seen = len(session.timeline)
            request = self._asking.request(model, session)
        self._keep_account(request)
        began = time.monotonic()
        try:
            async with model.stream(request) as reply:
                async for delta in reply:
                    if self._on_delta:
                        self._on_delta(delta)
        except ProviderError as error:
            spent = []
            if error.drafts or error.usage:  # A reply that broke off is paid for too.
                spent.append(self._count(model, _outcome_of(error, model), (), began))
            if not await self._recover(error, model, spent):
                raise
            return
        outcome = reply.outcome
        assert outcome
        self.replies += 1
        self._failures.clear()
        if outcome.stop_reason == "pause":
            self._last_sent = None
        usage = self._count(model, outcome, reply.drafts, began)

        def decide() -> list[Draft]:
            # New input does no harm: `afterSeq` puts it after this reply, still to be answered.
            if session.progress.replied_at > seen:
                return [draft(_SUPERSEDED), usage]
            closing = {**(usage.replay or {}), "afterSeq": seen, "stopReason": outcome.stop_reason}
            return [*reply.drafts, draft(usage.payload, replay=closing)]

        await session.commit(decide)

    def _count(
        self, model: BoundModel, outcome: Outcome, drafts: Sequence[Draft], began: float
    ) -> Draft:
        """Add a reply to the run's sums, and give its `budget_usage`."""
        usage = outcome.usage or Usage()
        self.outcomes.append(outcome)
        self.tokens += usage.input + usage.cache_read + usage.cache_write + usage.output
        spent = BudgetUsage(
            tokens=Tokens(
                input=usage.input,
                output=usage.output,
                cache_read=usage.cache_read,
                cache_write=usage.cache_write,
            ),
            tool_calls=sum(each.type == "core.tool_call" for each in drafts),
            wall_ms=round((time.monotonic() - began) * 1000),
        )
        origin: Json = {"provider": model.model.provider, "api": model.model.api}
        origin |= {"model": outcome.model} | ({} if outcome.usage else {"usageUnknown": True})
        return draft(spent, replay=origin)

    def _keep_account(self, request: LoweredRequest) -> None:
        # A request repeats the losses of the one that it extends, so only the longer is kept.
        lineage = self._current, self._session.progress.compacted_at
        if lineage == self._last_sent:
            self.accounts.pop()
        self._last_sent = lineage
        self.accounts.append(request.account)
        self.adjustments |= dict.fromkeys(request.adjustments)

    async def _recover(self, error: ProviderError, model: BoundModel, spent: list[Draft]) -> bool:
        """Store the failure, with its remedy if there is one, and say whether to try again."""
        remedy: list[Draft] = []
        category = _category(error)
        self._failures.append((self._current, category))
        repeats = self._failures.count((self._current, category))
        if isinstance(error, ContextOverflowError):
            if repeats <= _MAX_COMPACTIONS:
                remedy += filter(None, [compaction_for(self._session.timeline[:], model)])
            goes_on = bool(remedy)
        elif isinstance(error, ReasoningRejectedError):
            goes_on = repeats == 1  # The stored error is itself the remedy.
        else:
            self._current = (self._current + 1) % len(self._asking.models)
            goes_on = error.retryable and (self._current, category) not in self._failures
        ref = model.model
        failure = RunError(
            category=category,
            message=str(error)[:_LONGEST_MESSAGE],
            retryable=error.retryable,
            detail={"provider": ref.provider, "api": ref.api, "model": ref.id}
            | {"status": error.status, "requestId": error.request_id},
        )
        if goes_on:
            _log.info("%s from %s; the run goes on", type(error).__name__, ref)
        else:
            remedy.append(draft(RunEnded(status="error", category=category)))
        await self._session.add(draft(failure), *spent, *remedy)
        return goes_on


def _category(error: ProviderError) -> str:
    if isinstance(error, ContextOverflowError):
        return "context_overflow"
    return REASONING_REJECTED if isinstance(error, ReasoningRejectedError) else "provider"


def _outcome_of(error: ProviderError, model: BoundModel) -> Outcome:
    return Outcome(
        stop_reason="other",
        usage=error.usage,
        model=model.model.id,
        request_id=error.request_id,
        provider=model.model.provider,
        price=model.price,
    )
