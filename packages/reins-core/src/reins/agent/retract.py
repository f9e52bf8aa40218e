"""Takes events back by appending `core.retraction`s. The log keeps them; no model sees them.

An exchange is a user message and all that follows it, up to the next one.
"""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from itertools import groupby, takewhile

from reins.agent.progress import INCOMPLETE
from reins.events.bookkeeping import Retraction
from reins.events.drafts import draft
from reins.events.envelope import Draft, Event
from reins.events.schemas import SHOWN
from reins.store.errors import StoreError

Which = bool | Event | str
"""An event, or its id. `True` is the last user message."""


def named(which: object) -> Which:
    """`which`, or `False` for none. An empty id is refused, since it would pass for none."""
    if which == "" or not isinstance(which, bool | Event | str | None):
        raise TypeError(f"name a message by its event or its id, not {which!r:.40}")
    return which or False


def to_regenerate(log: Sequence[Event], which: Which) -> list[Draft]:
    """Take back the answer in the exchange that holds the event, and all that came later."""
    live = _live(log)
    start, _ = _answer_around(live, _index_of(live, which))
    return _retractions(log, live, live[start:], "regenerated")


def to_edit(log: Sequence[Event], which: Which) -> list[Draft]:
    """Take back a user message, and all that came later."""
    live = _live(log)
    at = _index_of(live, which)
    if live[at].type != "core.user_message":
        raise ValueError(f"only a user message can be edited, not a {live[at].type}")
    return _retractions(log, live, live[at:], "edited")


def to_retract(log: Sequence[Event], which: Which, reason: str | None) -> list[Draft]:
    """Take back a user message with its answer, the answer that holds an event, or a note."""
    live = _live(log)
    at = _index_of(live, which)
    if live[at].type in ("core.system_note", "core.compaction"):
        return _retractions(log, live, [live[at]], reason, spare_pins=False)
    start, stop = _answer_around(live, at)
    return _retractions(log, live, live[min(at, start) : stop], reason)


def _live(log: Sequence[Event]) -> list[Event]:
    """The events for a model that have not been taken back, and those that close replies."""
    gone = {
        seq
        for event in log
        if event.type == "core.retraction"
        for seq in range(
            max(event.payload.covers_seq[0], 1), min(event.payload.covers_seq[1] + 1, event.seq)
        )
    }
    kept = (event for event in log if event.seq not in gone)
    return [event for event in kept if event.type in SHOWN or _is_of_reply(event)]


def _is_of_reply(event: Event) -> bool:
    # An empty reply, as a refusal often is, leaves nothing but its usage.
    closes = event.type == "core.budget_usage" and "stopReason" in (event.replay or {})
    # One that was no answer leaves an error, and perhaps a note that asks for it again.
    failed = event.type == "core.error" and event.payload.category == INCOMPLETE
    return closes or failed or event.actor == "model"


def _index_of(live: Sequence[Event], which: Which) -> int:
    id = which.id if isinstance(which, Event) else which
    for index in reversed(range(len(live))):
        if live[index].id == id or (id is True and live[index].type == "core.user_message"):
            return index
    what = "user message" if id is True else f"message {id!r}"
    raise StoreError("not_found", f"the session has no {what}, or it was retracted")


def _answer_around(live: Sequence[Event], at: int) -> tuple[int, int]:
    """Where the model's part of the exchange that holds `live[at]` starts and stops."""

    def said(indices: range) -> Iterator[int]:
        return (index for index in indices if live[index].type == "core.user_message")

    start = next(said(range(at, -1, -1)), 0)
    stop = next(said(range(at + 1, len(live))), len(live))
    return next((index for index in range(start, stop) if _is_of_reply(live[index])), stop), stop


def _retractions(
    log: Sequence[Event],
    live: Sequence[Event],
    taken: Sequence[Event],
    reason: str | None,
    *,
    spare_pins: bool = True,
) -> list[Draft]:
    gone = {each.seq for each in taken if not (spare_pins and _outlives_its_exchange(each))}
    gone -= _results_of_earlier_calls(taken)
    if not gone:
        return []
    # A summary that was written after what is taken back may repeat it.
    first = min(gone)
    live = live[bisect_left(live, first, key=lambda event: event.seq) :]
    summaries = (event for event in live if event.type == "core.compaction")
    gone |= {each.seq for each in summaries if each.seq > first <= each.payload.covers_seq[1]}
    ranges: list[tuple[int, int]] = []
    for is_gone, events in groupby(live, lambda event: event.seq in gone):
        seqs = [event.seq for event in events]
        if is_gone:
            # The range runs on over the bookkeeping, such as a pause for an approval.
            ranges.append((seqs[0], len(log)))
        elif ranges:
            ranges[-1] = ranges[-1][0], seqs[0] - 1
    return [draft(Retraction(covers_seq=each, reason=reason)) for each in ranges]


def _results_of_earlier_calls(taken: Sequence[Event]) -> set[int]:
    """They follow a message that came while a tool ran, but belong to the exchange before it."""
    before_reply = takewhile(lambda event: event.actor != "model", taken)
    return {event.seq for event in before_reply if event.type == "core.tool_result"}


def _outlives_its_exchange(event: Event) -> bool:
    is_pin = event.type == "core.system_note" and event.payload.kind == "pin"
    return is_pin or event.type == "core.compaction"
