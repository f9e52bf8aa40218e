"""Lowers a history round by round, and keeps the bytes of the rounds that were answered."""

import hashlib
from collections.abc import Sequence
from copy import copy
from typing import NamedTuple, Self

from reins.arrange import frames
from reins.arrange.blocks import open_calls
from reins.arrange.fold import fold, reaches_back
from reins.arrange.media import MediaKey
from reins.arrange.order import arrange_round
from reins.arrange.rounds import Round, extend_rounds
from reins.arrange.state import Context, State
from reins.arrange.turns import Trace, Turn
from reins.contract.errors import LoweringError
from reins.events.envelope import Event
from reins.events.timeline import Timeline
from reins.models.target import Target
from reins.wire.messages import Messages
from reins.wire.protocol import WireProtocol

KEPT_PREFIXES = 4
"""How many prefixes a timeline keeps: one for each model or tool list that it was last sent to."""

_ESCAPERS = {
    True: frames.Escaper(frames.NOTE, frames.SUMMARY, frames.UNTRUSTED),
    False: frames.Escaper(frames.NOTE, frames.SUMMARY),
}
# Events lowered at a time. More would keep enough objects alive to wake the garbage collector.
_BATCH = 96
# The last events are a batch of their own, since placing a cache marker parses its whole run.
_TAIL = 8
_NONE: frozenset[int] = frozenset()


class Recipe(NamedTuple):
    """All that the messages depend on besides the events. Equal recipes can share a prefix."""

    protocol: WireProtocol
    target: Target
    system_prompt: str | None
    tool_names: frozenset[str]
    head: bytes
    """The system prompt and the tools, to which a model may bind its signatures."""
    trust_markers: bool
    replay_reasoning: bool
    prefill: bool
    evicted: frozenset[MediaKey] = frozenset()


class Prefix:
    """The messages of the rounds that can no longer change, and the rounds that still can."""

    def __init__(self, recipe: Recipe, events: Sequence[Event]) -> None:
        protocol, target = recipe.protocol, recipe.target
        rules = protocol.rules(target)
        folded = fold(events, target.model, rules)
        self._recipe = recipe
        self._context = Context(
            rules=rules,
            capabilities=target.capabilities,
            tool_names=recipe.tool_names,
            trust_markers=recipe.trust_markers,
            escape=_ESCAPERS[recipe.trust_markers],
            replay_reasoning=recipe.replay_reasoning,
            prefill=recipe.prefill and rules.prefill and target.capabilities.prefill,
            evicted=recipe.evicted,
            compacted_replies=folded.compacted_replies,
            compacted_at=folded.compacted_at,
            rejected_at=folded.rejected_at,
        )
        self._hash = hashlib.sha256(recipe.head) if target.capabilities.binds_reasoning else None
        self._rounds = [Round([], [])]
        self._length = len(events)
        self._provisional = folded.provisional
        self.state = State(traces=folded.hidden, filled=folded.compacted_calls)
        for event in folded.compacted_blocks:
            self.state.gone.update(rules.names_of_block(event.payload.block))
        self.continuation: str | None = None
        self.encoded: list[bytes] = []
        out = Messages(self.encoded, self.state.claimed)
        for message in protocol.preamble(recipe.system_prompt, target):
            out.add(message)
        out.flush((), 0)
        self.preamble_length = len(self.encoded)
        self._add(folded.shown)

    def catch_up(self, events: Sequence[Event]) -> bool:
        """Take in what was appended to `events`. False if that changes the earlier rounds."""
        appended = events[self._length :]
        if self._provisional or len(events) < self._length or any(map(reaches_back, appended)):
            return False
        folded = fold(appended, self._recipe.target.model, self._context.rules)
        if folded.compacted_at:  # By the provider, which only the rules can tell.
            return False
        self._length = len(events)
        self.state.traces += folded.hidden
        self._add(folded.shown)
        return True

    def completed(self) -> Self:
        """A copy that holds the open rounds too."""
        whole = copy(self)
        whole.state = self.state.copy()
        whole.encoded = self.encoded.copy()
        whole._hash = self._hash and self._hash.copy()
        last = self._rounds[-1]
        if self._context.rules.continues_by_token and last.home and last.continuation:
            whole.continuation = last.continuation
            whole.state.traces += (Trace(event, ("continued",)) for event in last.reply)
            whole._rounds = self._rounds[:-1]
        whole._lower(final=True)
        return whole

    @property
    def digest(self) -> str | None:
        """What a signature made now is bound to, if the model binds them."""
        return self._hash.hexdigest()[:32] if self._hash else None

    def _add(self, shown: Sequence[Event]) -> None:
        rounds, start = self._rounds, 0
        while start < len(shown):
            # Rounds that stay open are looked at again, so the batch grows with them.
            stop = start + _BATCH + len(rounds)
            if start < len(shown) - _TAIL:
                stop = min(stop, len(shown) - _TAIL)
            extend_rounds(rounds, shown[start:stop], self._recipe.target.model)
            del rounds[: self._lower(final=False)]
            start = stop

    def _lower(self, *, final: bool) -> int:
        """Lower every round, or only those that later events cannot change, and count them."""
        rounds, context, state = self._rounds, self._context, self.state
        count = len(rounds) if final else len(rounds) - 1
        # Arranging all and then encoding all is a tenth faster than doing both to each round.
        turns: list[Turn] = []
        start = len(state.traces)
        for index in range(count):
            round = rounds[index]
            abandoned: frozenset[int] | set[int] = _NONE
            if round.has_blocks and context.rules.block_link:
                # The last round can still grow, so only those before it can settle anything.
                abandoned, undecided = open_calls(rounds, index, count, context.rules)
                if undecided and not final:
                    count = index
                    break
            if self._hash:  # The next round's signatures are bound to this one's bytes.
                self._encode(arrange_round(round, self.digest, abandoned, context, state), start)
                start = len(state.traces)
            else:
                turns += arrange_round(round, None, abandoned, context, state)
        self._encode(turns, start)
        return count

    def _encode(self, turns: list[Turn], first_trace: int) -> None:
        encode, target = self._recipe.protocol.encode, self._recipe.target
        out = Messages(self.encoded, self.state.claimed)
        for turn in turns:
            encode(turn, out, target)
        run = out.flush(self.state.traces, first_trace)
        if self._hash:
            self._hash.update(run)


def lower_history(recipe: Recipe, events: Sequence[Event], source: Sequence[Event]) -> Prefix:
    """The whole of `events`, a snapshot of `source`, reusing what a `Timeline` has kept."""
    if not isinstance(source, Timeline):
        _check_order(events)
        return Prefix(recipe, events).completed()
    kept = source._derived
    # Whoever pops a prefix owns it, so another thread starts cold and never shares one.
    prefix: Prefix | None = kept.pop(recipe, None)
    if prefix is None or not prefix.catch_up(events):
        prefix = Prefix(recipe, events)
    whole = prefix.completed()
    kept[recipe] = prefix
    for stale in list(kept.copy())[:-KEPT_PREFIXES]:
        kept.pop(stale, None)
    return whole


def _check_order(events: Sequence[Event]) -> None:
    previous = 0
    for event in events:
        if not isinstance(event, Event):
            raise LoweringError(
                f"a history holds events, not {type(event).__name__}: "
                "give a Timeline, such as Timeline([reins.user_message(text)])"
            )
        if event.seq <= previous:
            message = f"event {event.id} has seq {event.seq}, but follows seq {previous}"
            raise LoweringError(message, event_id=event.id)
        previous = event.seq
