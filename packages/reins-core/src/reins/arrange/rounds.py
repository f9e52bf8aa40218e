"""Cuts shown events into rounds, each beginning where the model took a turn.

The two halves of a server tool's work can lie in different rounds, and are paired here too.
"""

from bisect import bisect_right
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from operator import itemgetter
from typing import TYPE_CHECKING, Any

from reins.arrange.rules import Rules
from reins.contract.model import ModelRef
from reins.events.envelope import Event
from reins.events.json import Json
from reins.models.ids import home_of

if TYPE_CHECKING:
    from reins.events.typed import ModelEvent

MODEL_TYPES = frozenset(
    {"core.model_text", "core.model_thinking", "core.tool_call", "ext.provider_block"}
)

_NO_REPLAY: Json = {}


@dataclass(slots=True)
class Round:
    """One reply, and the input that the next reply saw after it. The first has no reply."""

    reply: "list[ModelEvent]"
    inputs: list[Event]
    origin: tuple[object, object, object] | None = None
    home: bool = False
    after_seq: int | None = None
    unseen: int = 0
    """How many of `inputs` were logged before `reply`, too late for its request."""
    has_blocks: bool = False

    @property
    def continuation(self) -> str | None:
        """The token with which the reply can go on, if it has one and nothing has followed it."""
        if not self.reply or self.inputs:
            return None
        token = (self.reply[-1].replay or _NO_REPLAY).get("continuationToken")
        return token if isinstance(token, str) and token else None


def extend_rounds(rounds: list[Round], events: Iterable[Event], target: ModelRef) -> None:
    """Add `events` to the last of `rounds`, and to new ones."""
    provider, api, model = target.provider, target.api, target.id
    here = home_of(provider, api, model)
    current = rounds[-1]
    previous_replay = None
    event: Any  # The test of its type sorts it, which a type checker cannot follow.
    for event in events:
        if (event_type := event.type) not in MODEL_TYPES:
            current.inputs.append(event)
            previous_replay = None
            continue
        replay = event.replay or _NO_REPLAY
        if replay == previous_replay:
            current.reply.append(event)
        else:
            origin = (
                replay.get("provider", provider),
                replay.get("api", api),
                replay.get("model", model),
            )
            origin = here if origin == (provider, api, model) else home_of(*origin)
            previous_replay = replay
            after_seq = replay.get("afterSeq")
            if after_seq is not None and (type(after_seq) is not int or after_seq >= event.seq):
                after_seq = previous_replay = None
            if origin == current.origin and _same_reply(current, after_seq):
                current.reply.append(event)
                current.unseen = len(current.inputs)
            elif not current.inputs and origin == current.origin and current.continuation:
                current.reply.append(event)
                current.after_seq = after_seq
            else:
                unseen = []
                if after_seq is not None and current.inputs and after_seq < current.inputs[-1].seq:
                    unseen = _take_unseen(current, after_seq, event.seq)
                current = Round([event], unseen, origin, origin == here, after_seq, len(unseen))
                rounds.append(current)
        if event_type == "ext.provider_block":
            current.has_blocks = True


def _same_reply(current: Round, after_seq: int | None) -> bool:
    if after_seq is None:
        return len(current.inputs) == current.unseen
    if current.after_seq is None:
        return not current.inputs and after_seq < current.reply[0].seq
    return after_seq == current.after_seq


def _take_unseen(previous: Round, after_seq: int, reply_seq: int) -> list[Event]:
    # This reply was asked for before the previous one ended. It cannot move ahead of that one, so
    # the inputs between the two stay where they are.
    if previous.reply and after_seq < previous.reply[-1].seq:
        return []
    inputs = previous.inputs
    seen = len(inputs)
    while seen and after_seq < inputs[seen - 1].seq < reply_seq:
        if inputs[seen - 1].type == "core.compaction":
            break
        seen -= 1
    unseen = inputs[seen:]
    del inputs[seen:]
    return unseen


def link_of(event: Event, rules: Rules) -> tuple[str | None, str | None]:
    """The server call that a whole provider block opens, and the one that it closes."""
    if event.type != "ext.provider_block" or rules.block_link is None or is_cut(event):
        return None, None
    return rules.block_link(event.payload.block)


def is_cut(event: Event) -> bool:
    return bool(event.replay and event.replay.get("incomplete"))


class ServerCalls:
    """Tells which server calls of the first `stop` rounds got no answer.

    A call waits for as long as only its own model's calls, and their results, follow. An answer
    belongs to the last call before it that has its id.
    """

    def __init__(self, rounds: Sequence[Round], stop: int, rules: Rules) -> None:
        self._rounds, self._stop, self._rules = rounds, stop, rules

    def open_in(self, index: int) -> tuple[set[int], bool]:
        """The `seq` of each server call of a round that was abandoned, and whether one waits."""
        round, rules = self._rounds[index], self._rules
        waiting: dict[str, Event] = {}
        abandoned = set()
        for event in round.reply if round.home else ():
            opens, closes = link_of(event, rules)
            if closes is not None:
                waiting.pop(closes, None)
            if opens is not None:
                if opens in waiting:
                    abandoned.add(waiting[opens].seq)
                waiting[opens] = event
        if not (waiting and rules.pauses and _only_answers(round)):
            return abandoned | {event.seq for event in waiting.values()}, False

        named_in, ends = self._index
        end = ends[bisect_right(ends, index)]
        unanswered = []
        for id, call in waiting.items():
            places = named_in.get(id, ())
            at = bisect_right(places, index, key=itemgetter(0))
            if at == len(places) or places[at][0] > end:
                unanswered.append(call)
            elif not places[at][1]:
                abandoned.add(call.seq)
        if end < self._stop or not unanswered:
            return abandoned | {event.seq for event in unanswered}, False
        if resumes := rules.resumes_block:
            abandoned.update(each.seq for each in unanswered if not resumes(each.payload.block))
        return abandoned, True

    @cached_property
    def _index(self) -> tuple[dict[str, list[tuple[int, bool]]], list[int]]:
        """Each id's rounds, with whether it is closed there, and those past which no call waits."""
        named_in: dict[str, list[tuple[int, bool]]] = {}
        ends = []
        for position, round in enumerate(self._rounds[: self._stop]):
            for event in round.reply if round.home else ():
                opens, closes = link_of(event, self._rules)
                if closes is not None:
                    named_in.setdefault(closes, []).append((position, True))
                if opens is not None:
                    named_in.setdefault(opens, []).append((position, False))
            has_calls = any(event.type == "core.tool_call" for event in round.reply)
            if not (round.home and has_calls and _only_answers(round)):
                ends.append(position)
        return named_in, [*ends, self._stop]


def _only_answers(round: Round) -> bool:
    if any(event.type != "core.tool_result" for event in round.inputs):
        return False
    calls = (event for event in round.reply if event.type == "core.tool_call")
    made = Counter(event.payload.tool_call_id for event in calls)
    return Counter(event.payload.tool_call_id for event in round.inputs) <= made
