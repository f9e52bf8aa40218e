"""Fits a log to a target's limits, as a pure function of the two.

The log is read from its start. Wherever a request was made, the fitter takes the step that it
would have taken then. So every process comes to the same cuts, and none has to be stored.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import accumulate
from math import ceil, log
from operator import itemgetter
from typing import NamedTuple

from reins.arrange.fold import Folded
from reins.arrange.rounds import Round, extend_rounds
from reins.arrange.state import Context
from reins.contract.model import ModelRef
from reins.events.envelope import Event
from reins.events.json import Json
from reins.models.ids import home_of
from reins.window.calibrate import Gauge, room_for_input
from reins.window.cuts import View
from reins.window.sizes import Scales

CONTEXT_OVERFLOW = "context_overflow"
"""The category of a `core.error` that tells of a request which the provider found too large."""

_MANY = 200
# A reply costs a few more tokens as input than it was billed as output (recorded).
_REPLY_FRAME = 64
# A round that seems lighter than this may only hide older reasoning that the provider left out.
_LEAST_SHARE = 1 / 4
_RECORDS = ("core.budget_usage", "core.error", "core.run_ended")


class Allowance(NamedTuple):
    """What fitting needs to know of a request besides its history."""

    head: int = 0
    """The weight of the system prompt, the tools and the output schema."""
    max_tokens: int | None = None
    cuts: bool = False
    """Events give way to the window. To the protocol's own limits they always do."""


class Fit(NamedTuple):
    """The events of one request. Read `view` before the fitter is given more."""

    view: View
    tokens: int
    window: int | None
    limit: int | None
    """The window as stated. `window` is less after a rejection that stated none."""
    unconfirmed: int
    """How many of `tokens` are not known from the model's own count."""


@dataclass(slots=True)
class _Answered:
    """A request that was answered, and whose usage may still come."""

    round: Round
    weight: int
    uncut_weight: int


class Fitter:
    """Takes in a log's events in order, and says at any point what the next request holds."""

    def __init__(self, context: Context, allowance: Allowance) -> None:
        self._context, self._allowance = context, allowance
        self._scales = Scales(context)
        self._view = View(context, self._scales)
        self._gauge = Gauge.of(context.profile)
        self._uncut_weight = 0
        self._answered: _Answered | None = None
        self._run_began = 0
        self._changed_at = 0
        self._next_try = 0

    def extend(self, folded: Folded) -> None:
        self._changed_at = max(self._changed_at, folded.compacted_at, folded.retracted_at)
        for event in _in_order(folded):
            match event.type:
                case "core.budget_usage":
                    self._learn_usage(event)
                case "core.error":
                    self._learn_error(event)
                case "core.run_ended":
                    self._run_began = event.seq
                case _:
                    self._show(event)

    def fit(self) -> Fit:
        view, gauge, head = self._view, self._gauge, self._allowance.head
        if view.has_too_much_media or self._is_over(view, gauge):
            # Cut a copy. More events may come before the reply, and would call for other cuts.
            view = view.copy()
            gauge = self._step(view, gauge)
        weight = head + view.weight
        return Fit(
            view, gauge.tokens_of(weight), gauge.window, gauge.limit, gauge.unconfirmed(weight)
        )

    def _show(self, event: Event) -> None:
        view = self._view
        count = len(view.rounds)
        extend_rounds(view.rounds, (event,), self._context.model)
        round = view.rounds[-1]
        if len(view.rounds) > count:
            self._begin_reply(round)
        item = self._scales.weigh(event, home=round.home)
        self._uncut_weight += item.weight
        view.add(self._scales.within_length(item) if event.type == "core.tool_result" else item)
        if event.type == "core.compaction":
            self._answered = None

    def _begin_reply(self, round: Round) -> None:
        """Take the step of the request that `round` answers, which held nothing of `round`."""
        view = self._view
        view.rounds.pop()
        unseen = [view.remove(event) for event in round.inputs]
        if len(view.items) >= self._next_try:
            self._gauge = self._step(view, self._gauge)
            # If a great many pins are past the window, a step for each reply would be quadratic.
            is_stuck = len(view.items) > _MANY and self._is_over(view, self._gauge)
            self._next_try = 2 * len(view.items) if is_stuck else 0
        uncut = self._uncut_weight - sum(item.weight for item in unseen)
        self._answered = _Answered(round, view.weight, uncut) if round.home else None
        view.rounds.append(round)
        for item in unseen:
            view.add(item)

    def _step(self, view: View, gauge: Gauge) -> Gauge:
        if view.has_too_much_media:
            view.evict_media()
            gauge = gauge.after_cut()
        if self._is_over(view, gauge) and not view.shorten_newest(self._room(gauge)):
            gauge = gauge.after_cut()
            view.make_room(self._room(gauge), gauge.excess, self._run_began)
        return gauge

    def _is_over(self, view: View, gauge: Gauge) -> bool:
        return self._allowance.cuts and bool(gauge.window) and view.weight > self._room(gauge)

    def _room(self, gauge: Gauge) -> int:
        """The most that the history may weigh."""
        allowance = self._allowance
        tokens = room_for_input(gauge.window or 0, allowance.max_tokens, self._context.profile)
        return gauge.weight_of(tokens) - allowance.head

    def _learn_usage(self, event: Event) -> None:
        answered, self._answered = self._answered, None
        if answered is None:
            return
        spent, reply = event.payload.tokens, answered.round.reply
        tokens = spent.input + (spent.cache_read or 0) + (spent.cache_write or 0)
        replay = {**(event.replay or {}), **(reply[-1].replay or {})}
        # With a server's tools, usage is the sum of several passes over the request.
        if tokens <= 0 or answered.round.has_blocks or not _is_home(replay, self._context.model):
            return
        if weighed := _weighed(replay) or self._guess_weighed(answered, tokens, event):
            head, history = weighed
            is_same = history == answered.weight
            before, weight = self._gauge, head + history
            self._gauge = before.counted(weight, tokens, is_prefix=is_same)
            if is_same and before.is_prefix:
                self._lighten_last_round(weight - before.weight, tokens - before.tokens)
        self._weigh_hidden_reasoning(reply, spent.output)

    def _lighten_last_round(self, added: int, counted: int) -> None:
        """A request grew by a weight of `added`, which the model `counted` as fewer tokens.

        If that was one round, it weighs its count from now on, so a step keeps more of it.
        """
        view = self._view
        if not 0 < counted < added or len(view.rounds) < 2:
            return
        round = view.rounds[-2]
        items = [view.items[event.seq] for event in (*round.reply, *round.inputs)]
        if sum(item.weight for item in items) != added:
            return
        share, before = max(counted / added, _LEAST_SHARE), view.weight
        for item in items:
            view.put(item._replace(weight=ceil(item.weight * share)))
        self._uncut_weight -= before - view.weight
        self._gauge = replace(self._gauge, weight=self._gauge.weight - before + view.weight)

    def _guess_weighed(
        self, answered: _Answered, tokens: int, usage: Event
    ) -> tuple[int, int] | None:
        """A request that says nothing of its weight was sent either whole or as fitted here."""
        if usage.seq < self._changed_at:
            return None
        head = self._allowance.head
        weights = (answered.weight, answered.uncut_weight)
        return head, min(weights, key=lambda weight: abs(log((head + weight + 1) / tokens)))

    def _weigh_hidden_reasoning(self, reply: Sequence[Event], output: int) -> None:
        """Reasoning that is stored as a summary, or encrypted, goes back at its full length."""
        items = self._view.items
        if holder := next(filter(self._scales.replays, reply), None):
            hidden = max(0, output + _REPLY_FRAME - sum(items[event.seq].weight for event in reply))
            self._uncut_weight += hidden
            self._view.put(items[holder.seq]._replace(weight=items[holder.seq].weight + hidden))

    def _learn_error(self, event: Event) -> None:
        self._answered, detail = None, event.payload.detail
        if event.payload.category != CONTEXT_OVERFLOW or not isinstance(detail, dict):
            return
        # Once another window is stated for the model, what was learnt under the old one is stale.
        stated = self._context.profile.context_window
        if _is_home(detail, self._context.model) and detail.get("window", stated) == stated:
            gauge = self._step(self._view, self._gauge)
            weight = self._allowance.head + self._view.weight
            is_known = event.seq > self._changed_at
            self._gauge = gauge.after_rejection(detail, weight if is_known else None)


def _in_order(folded: Folded) -> Iterable[Event]:
    """The shown events in their order, with the records of the run in their places among them."""
    records = (trace.event for trace in folded.hidden if trace.event.type in _RECORDS)
    # A summary is shown ahead of events that are older than it, so sort it by the next one's seq.
    places = [*accumulate((event.seq for event in reversed(folded.shown)), min)][::-1]
    placed = [*zip(places, folded.shown, strict=True), *((each.seq, each) for each in records)]
    return map(itemgetter(1), sorted(placed, key=itemgetter(0)))


def _is_home(named: Json, model: ModelRef) -> bool:
    provider, api = named.get("provider", model.provider), named.get("api", model.api)
    there = home_of(provider, api, named.get("model", model.id))
    return there == home_of(model.provider, model.api, model.id)


def _weighed(replay: Json) -> tuple[int, int] | None:
    match replay.get("weighed"):
        case [int(head), int(history)] if min(head, history) >= 0:
            return head, history
    return None
