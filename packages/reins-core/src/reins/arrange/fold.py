"""Which events a model is shown, and in what order, once compactions are applied."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator, Sequence, Set
from dataclasses import dataclass, field
from operator import attrgetter

from reins.arrange.rounds import MODEL_TYPES, is_cut
from reins.arrange.rules import Rules
from reins.arrange.turns import Trace
from reins.contract.model import ModelRef
from reins.events.envelope import Event
from reins.events.schemas import BOOKKEEPING, SHOWN
from reins.models.ids import canonical_id, home_of

REASONING_REJECTED = "reasoning_rejected"
"""The category of a `core.error` after which earlier reasoning is not replayed."""

_ORDINARY = SHOWN.keys() - {"core.compaction", "ext.provider_block"}
_seq = attrgetter("seq")


@dataclass(slots=True, eq=False, repr=False)
class Folded:
    """A log, less what is hidden, and what its compactions and errors say of earlier events."""

    shown: list[Event]
    hidden: list[Trace]
    compacted_replies: set[int] = field(default_factory=set)
    """The `seq` of each model event that a compaction took."""
    compacted_calls: set[str] = field(default_factory=set)
    """The event id of each call among them."""
    compacted_blocks: list[Event] = field(default_factory=list)
    changes: dict[int, Event] = field(default_factory=dict)
    """Each record of tools and effort, by `seq`. No summary or retraction takes one away."""
    gone: Set[str] = frozenset()
    """The names of other blocks that are not shown."""
    compacted_at: int = 0
    retracted_at: int = 0
    rejected_at: int = 0
    provisional: bool = False
    """A newer note replaced a pin. If the next reply turns out not to have seen that note, the pin
    must stay after all, so this result cannot be cached."""


def reaches_back(event: Event) -> bool:
    """Whether this event can change how the events before it are lowered."""
    match event.type:
        case "core.compaction" | "core.retraction":
            return True
        case "core.system_note":
            return bool(event.payload.supersedes)
        case "core.error":
            return bool(event.payload.category == REASONING_REJECTED)
    return False


def fold(events: Iterable[Event], model: ModelRef, rules: Rules | None = None) -> Folded:
    """Without `rules`, a compaction that the provider made is not applied."""
    folded = Folded([], [])
    shown, compactions, stand_ins = folded.shown, [], []
    retractions: list[Event] = []
    for event in events:
        if (type := event.type) in _ORDINARY:
            shown.append(event)
        elif type in SHOWN:
            shown.append(event)
            if type == "core.compaction":
                compactions.append(event)
            elif _replaces_history(event, model, rules):
                stand_ins.append(event)
        else:
            reason = "bookkeeping" if type in BOOKKEEPING else "unknown_type"
            folded.hidden.append(Trace(event, (reason,)))
            if type == "core.retraction":
                retractions.append(event)
            elif type == "core.tools_bound":
                folded.changes[event.seq] = event
            elif reaches_back(event) and _concerns(event.payload.detail, model):
                folded.rejected_at = event.seq
    if retractions:
        gone = _retract(folded, retractions, stand_ins)
        compactions = [event for event in compactions if event.seq not in gone]
    if compactions:
        _compact(folded, compactions)
    if stand_ins:
        visible = set(map(_seq, folded.shown))
        if block := next((each for each in reversed(stand_ins) if each.seq in visible), None):
            _put_first(block, folded)
    return folded


class _Remaining:
    """Events in log order, from which ranges are taken in time that goes with what they hold."""

    def __init__(self, events: Sequence[Event]) -> None:
        self._events = events
        self._next = list(range(len(events) + 1))
        """For each index, itself while its event remains, and else a later index."""

    def take(self, covering: Event, but: Set[str] = frozenset()) -> Iterator[Event]:
        """Remove the events that a compaction or retraction covers, but those with these ids."""
        index = bisect_left(self._events, covering.payload.covers_seq[0], key=_seq)
        stop = bisect_right(self._events, _last_covered(covering), key=_seq)
        following = self._next
        while index < stop:
            if following[index] != index:
                following[index] = following[following[index]]
                index = following[index]
                continue
            if self._events[index].id not in but:
                following[index] = index + 1
                yield self._events[index]
            index += 1


def _retract(folded: Folded, retractions: list[Event], stand_ins: Sequence[Event]) -> set[int]:
    """Hide the events that were taken back, and return the `seq` of each."""
    folded.retracted_at = retractions[-1].seq
    remaining = _Remaining(folded.shown)
    gone = {event.seq for retraction in retractions for event in remaining.take(retraction)}
    # A provider's own summary holds whatever its request held, even if that is taken back later.
    earliest = folded.retracted_at
    for block in reversed(stand_ins):
        while retractions and retractions[-1].seq > block.seq:
            earliest = min(earliest, retractions.pop().payload.covers_seq[0])
        if block.seq < folded.retracted_at and earliest <= _last_seen(block):
            gone.add(block.seq)
    _hide_all(gone, folded, "retracted")
    return gone


def _hide_all(gone: Set[int], folded: Folded, reason: str) -> None:
    for event in folded.shown:
        if event.seq in gone:
            _hide(event, folded, reason)
    folded.shown = [event for event in folded.shown if event.seq not in gone]


def _replaces_history(event: Event, model: ModelRef, rules: Rules | None) -> bool:
    if not (rules and rules.replaces_history and rules.replaces_history(event.payload.block)):
        return False
    author = (event.replay or {}).get("model", model.id)
    is_same_model = isinstance(author, str) and canonical_id(author) == canonical_id(model.id)
    return is_same_model and _concerns(event.replay, model) and not is_cut(event)


def _put_first(block: Event, folded: Folded) -> None:
    """Apply a provider's own compaction. Pins, and input that it never saw, follow it."""
    shown, seen = folded.shown, _last_seen(block)
    at = next(index for index, event in enumerate(shown) if event is block)
    notes = (e for e in shown[:at] if e.type == "core.system_note" and e.seq <= seen)
    superseded = {id for note in notes for id in note.payload.supersedes or ()}
    unseen: list[Event] = []
    survivors: list[Event] = []
    for event in shown[:at]:
        if event.seq > seen and event.type not in MODEL_TYPES:
            # `rounds` moves these after the block, and declares it.
            is_late = event.seq < block.seq and event.type != "core.compaction"
            (unseen if is_late else survivors).append(event)
        elif is_pin(event) and event.id not in superseded:
            survivors.append(event)
        else:
            _hide(event, folded)
    shown[: at + 1] = [*unseen, block, *survivors]
    folded.compacted_at = max(folded.compacted_at, block.seq)


def is_pin(event: Event) -> bool:
    return event.type == "core.system_note" and event.payload.kind == "pin"


def _last_seen(reply: Event) -> int:
    seen = (reply.replay or {}).get("afterSeq")
    return min(seen, reply.seq) if type(seen) is int else reply.seq


def _hide(event: Event, folded: Folded, reason: str = "compacted") -> None:
    folded.hidden.append(Trace(event, (reason,)))
    if event.type in MODEL_TYPES:
        folded.compacted_replies.add(event.seq)
    if event.type == "core.tool_call":
        folded.compacted_calls.add(event.id)
    elif event.type == "ext.provider_block":
        folded.compacted_blocks.append(event)


def _concerns(detail: object, model: ModelRef) -> bool:
    named = detail if isinstance(detail, dict) else {}
    there = home_of(named.get("provider", model.provider), named.get("api", model.api), model.id)
    return there == home_of(model.provider, model.api, model.id)


def _compact(folded: Folded, compactions: Sequence[Event]) -> None:
    folded.compacted_at = compactions[-1].seq
    superseded = _superseded(folded)
    remaining = _Remaining([e for e in folded.shown if not is_pin(e) or e.id in superseded])
    gone: set[int] = set()
    for compaction in compactions:
        listed = set(compaction.payload.pins_kept).difference(superseded)
        gone.update(map(_seq, remaining.take(compaction, but=listed)))
    _hide_all(gone, folded, "compacted")

    # A summary stands where its range ends, and what it kept comes just after it.
    places: dict[int, tuple[int, int, int]] = {}
    kept = _Remaining(folded.shown)
    for keeper in reversed(compactions):
        if keeper.seq not in gone:
            place = _last_covered(keeper), keeper.seq
            places |= {event.seq: (*place, event.seq) for event in kept.take(keeper)}
            places[keeper.seq] = *place, 0
    folded.shown = sorted(folded.shown, key=lambda e: places.get(e.seq) or (e.seq, 0, 0))


def _last_covered(compaction: Event) -> int:
    last: int = compaction.payload.covers_seq[1]
    return min(last, compaction.seq - 1)


def _superseded(folded: Folded) -> set[str]:
    """The pins to let go. One that was answered after the last compaction waits for the next."""
    shown, compacted_at = folded.shown, folded.compacted_at
    notes = [e for e in shown if e.type == "core.system_note" and e.payload.supersedes]
    if reply := next((e for e in shown if e.seq > compacted_at and e.type in MODEL_TYPES), None):
        seen = max(_last_seen(reply), compacted_at)
        notes = [note for note in notes if note.seq <= seen]
    else:
        folded.provisional = any(note.seq > compacted_at for note in notes)
    return {id for note in notes for id in note.payload.supersedes}
