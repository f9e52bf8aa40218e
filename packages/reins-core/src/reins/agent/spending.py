"""Tokens and dollars: how a reply's are stored, and how they add up."""

import logging
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from reins.contract.cost import Usage
from reins.contract.model import ModelRef
from reins.contract.reply import Outcome
from reins.events.bookkeeping import BudgetUsage, Tokens
from reins.events.drafts import draft
from reins.events.envelope import Draft, Event
from reins.events.json import Json
from reins.models.hosts import rows_of

_log = logging.getLogger("reins")


@dataclass(frozen=True, slots=True)
class Spending:
    """What some replies used and cost, with those that failed or were cancelled."""

    usage: Usage
    cost: float
    """US dollars, for the replies whose cost is known."""
    unpriced: int
    """How many replies `cost` leaves out, because their usage or their price is unknown."""


def usage_draft(
    session: str, model: ModelRef, outcome: Outcome, *, calls: int, seconds: float
) -> Draft:
    """The `core.budget_usage` of one reply."""
    usage = outcome.usage or Usage()
    priced: Json = {} if (cost := _cost_of(outcome)) is None else {"cost": cost}
    spent = BudgetUsage(
        tokens=Tokens(
            input=usage.input,
            output=usage.output,
            cache_read=usage.cache_read,
            cache_write=usage.cache_write,
        ),
        tool_calls=calls,
        wall_ms=round(seconds * 1000),
        **priced,
    )
    origin: Json = {"provider": model.provider, "api": model.api, "model": outcome.model}
    origin |= {"requestedModel": model.id, "billedIn": session}
    return draft(spent, replay=origin if outcome.usage else origin | {"usageUnknown": True})


def billed_in(log: Iterable[Event]) -> list[Event]:
    """The usage events of a session, less those that it was forked with."""
    return [
        event
        for event in log
        if event.type == "core.budget_usage"
        and (event.replay or {}).get("billedIn", event.session_id) == event.session_id
    ]


def spending_of(usages: Sequence[Event | Draft]) -> Spending:
    """The sum of `core.budget_usage` events."""
    costs = [cost for each in usages if type(cost := each.payload.cost) in (int, float)]
    counts = [
        Usage(
            input=tokens.input,
            output=tokens.output,
            cache_read=tokens.cache_read or 0,
            cache_write=tokens.cache_write or 0,
        )
        for tokens in (each.payload.tokens for each in usages)
    ]
    return Spending(total_of(counts), sum(costs, 0.0), len(usages) - len(costs))


def total_of(usages: Sequence[Usage]) -> Usage:
    reasoning = [usage.reasoning for usage in usages if usage.reasoning is not None]
    return Usage(
        input=sum(usage.input for usage in usages),
        cache_read=sum(usage.cache_read for usage in usages),
        cache_write=sum(usage.cache_write for usage in usages),
        output=sum(usage.output for usage in usages),
        reasoning=sum(reasoning) if reasoning else None,
    )


def _cost_of(outcome: Outcome) -> float | None:
    # The price list is slow to load, and has nothing for a made-up host such as a scripted one.
    is_reported = outcome.usage and outcome.usage.raw
    if not (outcome.price or is_reported or rows_of(outcome.provider or "")):
        return None
    try:
        return outcome.cost
    except Exception as error:  # Such as no price and no `cost` extra. The reply matters more.
        _log.debug("the cost of a reply is not stored: %r", error)
        return None
