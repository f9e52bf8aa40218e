"""Fits a log to a target's limits, as a pure function of the two.

The log is read from its start. Wherever a request was made, the fitter makes the cut that it
would have made then. So every process comes to the same cuts, and none has to be stored.
"""

from collections.abc import Sequence, Set
from dataclasses import dataclass, replace
from itertools import accumulate
from math import ceil, log
from operator import itemgetter
from typing import NamedTuple

from reins.arrange.fold import Folded
from reins.arrange.rounds import Round, extend_rounds, is_cut
from reins.arrange.state import Context
from reins.contract.model import ModelRef
from reins.events.envelope import Event
from reins.events.json import Json
from reins.models.ids import home_of
from reins.window.calibrate import Calibration, room_for_input
from reins.window.cuts import Selection
from reins.window.keep import Keeper
from reins.window.limits import CONTEXT_OVERFLOW, Guesses, Overflow
from reins.window.sizes import SizedEvent, Sizer, text_size

_MANY = 200
# A reply costs a few more tokens as input than it was billed as output (recorded).
_REPLY_FRAME = 64
# A round that seems smaller than this may only hide older reasoning that the provider left out.
_LEAST_SHARE = 1 / 4
# Plain prose can count a third less than its estimate. Past this many windows, nothing is tried.
_PROSE_EXCESS = 1 / 3
_MOST_TRIED = 1.3
_RECORDS = ("core.budget_usage", "core.error", "core.run_ended", "core.retraction")


class FitOptions(NamedTuple):
    """What fitting needs to know of a request besides its history."""

    prompt_size: int = 0
    """The size of the system prompt, the tools and the output schema."""
    max_tokens: int | None = None
    cuts: bool = False
    """Events give way to the window. To the protocol's own limits they always do."""
    prompt_unsure: int = 0
    """How much of `prompt_size` the host may well not count."""


class Fit(NamedTuple):
    """The events of one request, and what they come to."""

    events: list[Event]
    """Each is as it was logged, or a smaller copy."""
    items: list[SizedEvent]
    cuts: dict[int, tuple[str, ...]]
    """What each of those copies has lost, by `seq`."""
    copied_bytes: int
    prompt_size: int
    size: int
    """The sum of the events' sizes."""
    is_cut: bool
    dropped_through: int
    unanswered: Set[str]
    """The event id of each call that gave way with no result."""
    gone: Set[str]
    """The names of the provider's blocks that gave way."""
    tokens: int
    window: int | None
    limit: int | None
    """The window as stated. `window` is less after a rejection that stated none."""
    unconfirmed: int
    """How many of `tokens` are not known from the model's own count."""
    doubt: int
    """How many of those the host may well not count."""
    leeway: int
    """By how many it may pass its room and not be cut. It is at least `doubt`."""
    may_try: bool
    """It is worth sending though it seems a little too large."""


@dataclass(slots=True)
class _Answered:
    """A request that was answered, and whose usage may still come."""

    round: Round
    size: int
    unsure: int
    uncut_size: int


class Fitter:
    """Takes in a log's events in order, and says at any point what the next request holds."""

    def __init__(self, context: Context, options: FitOptions) -> None:
        self._context, self._options = context, options
        self._sizer = Sizer(context)
        self._keeper = Keeper()
        self._shown = Selection(context, self._sizer, self._keeper)
        self._shown.unsure = options.prompt_unsure
        self._calibration = Calibration.of(context.profile)
        self._uncut_size = 0
        self._answered: _Answered | None = None
        self._guesses = Guesses()
        self._most_bytes: int | None = None
        self._has_read = False
        self._changed_at = 0
        self._next_try = 0
        self._is_handed_over = False
        """The last reply was another model's."""

    def extend(self, folded: Folded) -> bool:
        """Take in more. It says `False` if that undoes old cuts, and a new fitter must read all."""
        self._changed_at = max(self._changed_at, folded.compacted_at, folded.retracted_at)
        events, guesses = _in_order(folded), self._guesses
        lapsed_at = guesses.lapsed_at
        for event, is_shown in events:
            if not is_shown:
                guesses.read(event)
                if (overflow := self._overflow_in(event)) and not overflow.is_stated:
                    guesses.begin()
        if self._has_read and guesses.lapsed_at != lapsed_at:
            return False
        self._has_read = True
        for event, is_shown in events:
            if is_shown:
                self._show(event)
            elif event.type == "core.budget_usage":
                self._learn_usage(event)
            elif event.type == "core.error":
                self._learn_error(event)
            self._keeper.read(event)
        return True

    def fit(self) -> Fit:
        shown, calibration, prompt_size = self._shown, self._calibration, self._options.prompt_size
        if (
            shown.has_too_much_media
            or self._has_too_many_bytes(shown)
            or self._is_over(shown, calibration)
        ):
            # Cut a copy. More events may come before the reply, and would call for other cuts.
            shown = shown.copy()
            calibration = self._cut(shown, calibration)
        size = prompt_size + shown.size
        items = list(shown.items.values())
        copies = [item for item in items if item.reasons] if shown.is_cut else []
        return Fit(
            events=[item.event for item in items],
            items=items,
            cuts={item.event.seq: item.reasons for item in copies},
            copied_bytes=sum(len(part.text or "") for item in copies for part in item.parts),
            prompt_size=prompt_size,
            size=shown.size,
            is_cut=shown.is_cut,
            dropped_through=shown.dropped_through,
            unanswered=shown.unanswered,
            gone=shown.gone,
            tokens=calibration.tokens_of(size),
            window=calibration.window,
            limit=calibration.limit,
            unconfirmed=calibration.unconfirmed(size),
            doubt=calibration.doubt(shown.unsure),
            leeway=self._leeway(shown, calibration),
            may_try=calibration.may_try,
        )

    def _show(self, event: Event) -> None:
        shown = self._shown
        count = len(shown.rounds)
        extend_rounds(shown.rounds, (event,), self._context.model)
        round = shown.rounds[-1]
        if len(shown.rounds) > count:
            self._begin_reply(round)
        item = self._sizer.sized(event, home=round.home)
        if event.type == "core.tool_result":
            item = self._sizer.within_length(item)
            if round.home and _goes_to_program(event, round):
                item = item._replace(unsure=item.size)
        elif event.type == "core.compaction":
            self._answered = None
        elif event.type == "ext.provider_block" and item.size and not is_cut(event):
            hides_history = self._context.rules.hides_history
            if hides_history and hides_history(event.payload.block):
                shown.stop_counting()
                self._uncut_size = 0
                self._calibration = self._calibration.restarted()
        self._uncut_size += item.size
        shown.add(item)

    def _begin_reply(self, round: Round) -> None:
        """Make the cut of the request that `round` answers, which held nothing of `round`."""
        shown = self._shown
        shown.rounds.pop()
        unseen = [shown.remove(event) for event in round.inputs]
        if len(shown.items) >= self._next_try:
            self._calibration = self._cut(shown, self._calibration)
            # If a great many pins are past the window, a cut for each reply would be quadratic.
            is_stuck = len(shown.items) > _MANY and self._is_over(shown, self._calibration)
            self._next_try = 2 * len(shown.items) if is_stuck else 0
        self._is_handed_over &= not round.home
        uncut = self._uncut_size - sum(item.size for item in unseen)
        self._answered = _Answered(round, shown.size, shown.unsure, uncut) if round.home else None
        shown.rounds.append(round)
        for item in unseen:
            shown.add(item)

    def _cut(self, shown: Selection, calibration: Calibration) -> Calibration:
        if shown.has_too_much_media:
            shown.evict_media(self._context.rules.media_limits)
            calibration = calibration.after_cut()
        if self._most_bytes and self._has_too_many_bytes(shown):
            shown.keep_within_bytes(self._most_bytes)
            calibration = calibration.after_cut()
        if shown.has_media and calibration.is_far_off and self._is_over(shown, calibration):
            # No text is so dense, so it was a file or a link. A cut by that ratio would take all.
            shown.clear_all_media()
            if not shown.has_media:
                calibration = replace(calibration.restarted(), least_factor=1.0)
            elif calibration.tokens > (calibration.window or 0):
                return calibration  # It must stay, and no other cut could make room for it.
        if self._is_over(shown, calibration) and not shown.shorten_newest(self._room(calibration)):
            calibration = calibration.after_cut()
            shown.make_room(
                self._room(calibration), calibration.excess, may_try=calibration.may_try
            )
        return calibration

    def _has_too_many_bytes(self, shown: Selection) -> bool:
        return self._most_bytes is not None and shown.bytes > self._most_bytes

    def _is_over(self, shown: Selection, calibration: Calibration) -> bool:
        overrun = self._overrun(shown, calibration)
        return overrun > 0 and overrun > self._leeway(shown, calibration)

    def _overrun(self, shown: Selection, calibration: Calibration) -> int:
        is_held = self._options.cuts and calibration.window
        return shown.size - self._room(calibration) if is_held else 0

    def _leeway(self, shown: Selection, calibration: Calibration) -> int:
        """How far a request may pass its room, and still be sent for the host's count to decide.

        The usual excess matters only where much has never been counted: in a large new input, or
        in what another model has left.
        """
        doubt = calibration.doubt(shown.unsure)
        if not (calibration.may_err_high and self._overrun(shown, calibration) > 0):
            return doubt
        size, window = self._options.prompt_size + shown.size, calibration.window or 0
        if self._is_handed_over and not shown.is_cut:
            unseen = calibration.unconfirmed(size)
        else:
            unseen = sum(text_size(shown.items[event.seq]) for event in shown.rounds[-1].inputs)
        is_worth_trying = (
            unseen > window // 5 and calibration.tokens_of(size) < window * _MOST_TRIED
        )
        return max(doubt, int(unseen * _PROSE_EXCESS)) if is_worth_trying else doubt

    def _room(self, calibration: Calibration) -> int:
        """The largest size that the history may have."""
        options = self._options
        tokens = room_for_input(calibration.window or 0, options.max_tokens, self._context.profile)
        return calibration.size_of(tokens) - options.prompt_size

    def _learn_usage(self, event: Event) -> None:
        answered, self._answered = self._answered, None
        if answered is None:
            self._is_handed_over |= not _is_home(event.replay or {}, self._context.model)
            return
        spent, reply = event.payload.tokens, answered.round.reply
        tokens = spent.input + (spent.cache_read or 0) + (spent.cache_write or 0)
        replay = {**(event.replay or {}), **(reply[-1].replay or {})}
        # With a server's tools, usage is the sum of several passes over the request.
        if tokens <= 0 or answered.round.has_blocks or not _is_home(replay, self._context.model):
            return
        if sizes := _stored_sizes(replay) or self._guess_sizes(answered, tokens, event):
            prompt_size, history = sizes
            is_same = history == answered.size
            before, size = self._calibration, prompt_size + history
            if self._context.profile.truncates_past:  # A low count may be of what was left.
                tokens = max(tokens, size)
            self._calibration = before.counted(size, answered.unsure, tokens, is_prefix=is_same)
            if is_same and before.is_prefix:
                self._shrink_last_round(size - before.size, tokens - before.tokens)
        self._add_hidden_reasoning(reply, spent.output)

    def _shrink_last_round(self, added: int, counted: int) -> None:
        """A request grew by a size of `added`, which the model `counted` as fewer tokens.

        If that was one round, that count is its size from now on, so a cut keeps more of it.
        """
        shown = self._shown
        if not 0 < counted < added or len(shown.rounds) < 2:
            return
        round = shown.rounds[-2]
        items = [shown.items[event.seq] for event in (*round.reply, *round.inputs)]
        if sum(item.size for item in items) != added:
            return
        share, size, unsure = max(counted / added, _LEAST_SHARE), shown.size, shown.unsure
        for item in items:
            less = item.size - ceil(item.size * share)
            shown.put(item._replace(size=item.size - less, unsure=max(item.unsure - less, 0)))
        self._uncut_size += shown.size - size
        before = self._calibration
        self._calibration = replace(
            before,
            size=before.size + shown.size - size,
            unsure=before.unsure + shown.unsure - unsure,
        )

    def _guess_sizes(
        self, answered: _Answered, tokens: int, usage: Event
    ) -> tuple[int, int] | None:
        """A request that says nothing of its size was sent either whole or as fitted here."""
        if usage.seq < self._changed_at:
            return None
        prompt_size = self._options.prompt_size
        sizes = (answered.size, answered.uncut_size)
        return prompt_size, min(sizes, key=lambda size: abs(log((prompt_size + size + 1) / tokens)))

    def _add_hidden_reasoning(self, reply: Sequence[Event], output: int) -> None:
        """Reasoning that is stored as a summary, or encrypted, goes back at its full length."""
        items = self._shown.items
        if holder := next(filter(self._sizer.replays, reply), None):
            for item in [items[event.seq] for event in reply if output and items[event.seq].sealed]:
                size, unsure = item.size - item.sealed, item.unsure - item.sealed
                self._uncut_size -= item.sealed
                self._shown.put(item._replace(size=size, unsure=unsure, sealed=0))
            hidden = max(0, output + _REPLY_FRAME - sum(items[event.seq].size for event in reply))
            self._uncut_size += hidden
            self._shown.put(items[holder.seq]._replace(size=items[holder.seq].size + hidden))

    def _overflow_in(self, record: Event) -> Overflow | None:
        if record.type != "core.error" or record.payload.category != CONTEXT_OVERFLOW:
            return None
        detail = record.payload.detail
        is_ours = isinstance(detail, dict) and _is_home(detail, self._context.model)
        return Overflow.of(detail) if is_ours else None

    def _learn_error(self, event: Event) -> None:
        self._answered = None
        if not (overflow := self._overflow_in(event)):
            return
        # Once another window is stated for the model, what was learnt under the old one is stale.
        stated, calibration = self._context.profile.context_window, self._calibration
        if overflow.window not in (None, stated, calibration.limit) and overflow.limit != stated:
            return
        if event.seq < self._guesses.lapsed_at and not overflow.is_stated:
            self._calibration = calibration.after_lapse(overflow)
            return
        shown, is_known = self._shown, event.seq > self._changed_at
        self._calibration = calibration = self._cut(shown, calibration)
        if not overflow.in_bytes:
            size = self._options.prompt_size + shown.size if is_known else None
            self._calibration = calibration.after_rejection(overflow, size)
        elif self._options.cuts:
            # Go by our own count of the history, unless the history was not what filled the body.
            refused = overflow.bytes or 0
            if is_known and shown.bytes > refused // 2:
                refused = min(shown.bytes, refused or shown.bytes)
            if most := refused * 3 // 4:
                self._most_bytes = min(most, self._most_bytes or most)


def _goes_to_program(result: Event, round: Round) -> bool:
    """Whether the model's own code made the call. That code reads the result, and not the model."""
    for event in round.reply:
        match event.replay:
            case {"fields": {"caller": {"type": kind}}} if event.type == "core.tool_call":
                if event.payload.tool_call_id == result.payload.tool_call_id:
                    return bool(kind != "direct")
    return False


def _in_order(folded: Folded) -> list[tuple[Event, bool]]:
    """The shown events in their order, with the run's records and what was summarised among them.

    Each comes with whether it is shown.
    """
    # A summary is shown ahead of events that are older than it, so sort it by the next one's seq.
    places = [*accumulate((event.seq for event in reversed(folded.shown)), min)][::-1]
    placed = [(place, (event, True)) for place, event in zip(places, folded.shown, strict=True)]
    placed += (
        (trace.event.seq, (trace.event, False))
        for trace in folded.hidden
        if trace.event.type in _RECORDS or trace.reasons == ("compacted",)
    )
    return [pair for _, pair in sorted(placed, key=itemgetter(0))]


def _is_home(named: Json, model: ModelRef) -> bool:
    provider, api = named.get("provider", model.provider), named.get("api", model.api)
    there = home_of(provider, api, named.get("model", model.id))
    return there == home_of(model.provider, model.api, model.id)


def _stored_sizes(replay: Json) -> tuple[int, int] | None:
    match replay.get("weighed"):
        case [int(prompt_size), int(history)] if min(prompt_size, history) >= 0:
            return prompt_size, history
    return None
