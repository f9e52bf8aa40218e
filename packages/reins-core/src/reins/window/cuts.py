"""The events that a model is shown at one point of a log, and how they give way.

Nothing gives way until a limit is passed. Then a cut goes down to about half of that limit, so
that many turns pass before the next, and the provider's cache holds between the two. The order is
the middle of a huge result, old media, old results, old replies, and last what people said.
"""

from collections.abc import Iterable, Iterator, Sequence, Set
from copy import copy
from dataclasses import replace
from typing import Self

from reins.arrange.media import MediaTotals
from reins.arrange.rounds import Round
from reins.arrange.rules import MediaLimits
from reins.arrange.state import Context
from reins.events.envelope import Event
from reins.window.keep import Keeper, by_worth, is_said
from reins.window.sizes import GAP, SizedEvent, Sizer, bytes_of, media_of, text_size, uncounted

# The size of what stands round a cut text, or in place of a picture.
_SLACK = 16
_SHORTEST_RESULT = 80
# A cut keeps more where sizes have run above the model's count, but at most this many times as
# much. If the sizes then prove right, the request is still well below the limit.
_MOST_EXCESS = 1.5


class Selection:
    """Sized events in the order in which they are shown, less those that gave way."""

    def __init__(self, context: Context, sizer: Sizer, keeper: Keeper) -> None:
        self._rules, self._sizer, self._keeper = context.rules, sizer, keeper
        self.items: dict[int, SizedEvent] = {}
        """By `seq`. Where events were left out, a note has the `seq` of the first."""
        self.rounds = [Round([], [])]
        """The first has no reply. It takes in what stays of the rounds that give way."""
        self.size = 0
        self.unsure = 0
        self._bytes: int | None = None
        """They are counted only once a host has refused a request for its bytes."""
        self.is_cut = False
        self.dropped_through = 0
        self.unanswered: set[str] = set()
        """The event id of each call that gave way with no result."""
        self.gone: set[str] = set()
        """The names of the provider's blocks that gave way."""
        self._with_media: dict[int, None] = {}
        self._tally = MediaTotals()

    def copy(self) -> Self:
        """A selection in which things can give way, and this one be left as it is."""
        other = copy(self)
        other.items, other._with_media = self.items.copy(), self._with_media.copy()
        other.unanswered, other.gone = self.unanswered.copy(), self.gone.copy()
        return other

    def add(self, item: SizedEvent) -> None:
        """Take in an event that is in `rounds` already."""
        self.items[item.event.seq] = item
        self._count(item, 1)
        for _, sent in media_of(item):
            self._with_media[item.event.seq] = None
            self._tally = self._tally.plus(sent, self._rules.media_limits)

    def remove(self, event: Event) -> SizedEvent:
        item = self.items.pop(event.seq)
        self._count(item, -1)
        if self._with_media.pop(event.seq, True) is None:
            self._count_media()
        return item

    def put(self, item: SizedEvent) -> None:
        """Replace the item of the same event."""
        self._count(self.items[item.event.seq], -1)
        self.items[item.event.seq] = item
        self._count(item, 1)

    def stop_counting(self) -> None:
        """The host has summarised all of this, and reads none of it from now on."""
        for item in [each for each in self.items.values() if each.size]:
            self.put(uncounted(item))

    @property
    def bytes(self) -> int:
        if self._bytes is None:
            self._bytes = sum(map(bytes_of, self.items.values()))
        return self._bytes

    @property
    def has_too_much_media(self) -> bool:
        return bool(self._with_media and self._tally.broken(self._rules.media_limits))

    @property
    def has_media(self) -> bool:
        return bool(self._with_media)

    def clear_all_media(self) -> None:
        staying = self._keeper.must_stay([item.event for item in self.items.values()])
        self._clear_media([self.items[seq] for seq in self._with_media if seq not in staying], 0)
        self._count_media()

    def keep_within_bytes(self, most: int) -> None:
        """Media gives way first, since it has by far the most bytes for its tokens."""
        for_media = max(most - self.bytes + self._tally.total_size, most // 2)
        if self._tally.total_size > for_media:
            self.evict_media(MediaLimits(total_size=for_media))
        size = None
        while self.bytes > most and size != self.size:
            size = self.size
            self.make_room(size * most // self.bytes, 1)

    def evict_media(self, limits: MediaLimits) -> None:
        """Keep the newest media that are within half of each limit that was passed."""
        kept = MediaTotals()
        passed = self._tally.broken(limits)
        newest = {event.seq for event in self.rounds[-1].inputs}
        for seq in reversed(self._with_media):
            evicted = []
            for index, sent in reversed(media_of(self.items[seq])):
                more = kept.plus(sent, limits)
                is_owed = seq in newest or kept == MediaTotals()
                # Hold a part only to the limits that it counts towards: a PDF is not an image.
                concerned = () if is_owed else [each for each in passed if _adds(each, kept, more)]
                if more.broken(limits, concerned):
                    evicted.append(index)
                else:
                    kept = more
            if evicted:
                self.put(self._sizer.without_media(self.items[seq], evicted, "media_limit"))
        self._count_media()

    def shorten_newest(self, room: int) -> bool:
        """Fit `room` by cutting only the newest results, if they are oversized. Says if it did.

        No request has held them yet, so this costs nothing of the provider's cache.
        """
        oversized = [
            each for each in self._results(self.rounds[-1:]) if text_size(each) > room // 4
        ]
        left = room - self.size + sum(map(text_size, oversized))
        if not oversized or (share := left // len(oversized) - _SLACK) < room // 16:
            return False
        for item in oversized:
            self.put(self._sizer.truncated(item, min(share, room // 4)))
        return self.size <= room

    def make_room(self, room: int, excess: float, *, may_try: bool = False) -> None:
        """Cut down to half of what `room` leaves beside the events that always stay.

        `excess` is how far sizes have run above the model's count. The half is of that count.
        """
        staying = self._staying(room)
        fixed = self._size_of(staying)
        if may_try:  # What must stay may be less than it seems, so a few words can go with it.
            room = max(room, fixed + room // 32)
        free = max(room - fixed, 0)
        eighth = int(free * min(excess, _MOST_EXCESS) / 8)
        # A message that could never fit is no reason for anything else to go.
        said = self._said(self.rounds, staying)
        if hopeless := {item.event.seq for item in said if text_size(item) > room}:
            self._leave_out(hopeless)
            if self.size <= room:
                return
        for item in self._results(self.rounds, staying):
            self.put(self._sizer.truncated(item, room // 4))

        old = self.rounds[: self._first_recent(2 * eighth, staying)]
        self._clear_media(self._items_of(old, staying), fixed + 4 * eighth)
        for item in self._results(old, staying):
            if self.size > fixed + 4 * eighth and not is_said(item.event):
                self.put(min(item, self._sizer.cleared(item), key=lambda each: each.size))
        # Dropping a reply changes the request from its start, so it is done seldom and amply.
        if self._size_when_alone(self._said(self.rounds[:-1], staying)) > free * 3 // 4:
            # If all that was said stayed, there would be a cut on nearly every turn.
            self._drop_replies(len(old), 0, staying)
            size = self._size_when_alone(self._said(self.rounds[:1], staying))
            self._drop_said(size - free // 3, staying)
        elif self.size > min(fixed + 5 * eighth, room):
            self._drop_replies(len(old), fixed + 3 * eighth, staying)
        if self.size > fixed + free * 7 // 8:
            self._drop_replies(len(self.rounds) - 1, fixed + free * 3 // 4, staying)
        if self.size > room:
            self._squeeze(room, fixed, staying)
        self._count_media()

    def _staying(self, room: int) -> set[int]:
        """What must stay, and if they fit, the summaries and the messages near a task."""
        events = [item.event for item in self.items.values() if item.reasons != GAP]
        staying = self._keeper.must_stay(events)
        spare = self._keeper.near_task.intersection(event.seq for event in events)
        spare.update([event.seq for event in events if event.type == "core.user_message"][:1])
        for event in events:
            if event.type == "core.compaction":
                spare.add(event.seq)
            elif event.type == "ext.provider_block" and self.items[event.seq].size:
                tests = filter(None, (self._rules.replaces_history, self._rules.hides_history))
                if any(is_summary(event.payload.block) for is_summary in tests):
                    staying.add(event.seq)

        largest_first = sorted(spare - staying, key=lambda seq: (-self.items[seq].size, seq))
        left = room - self._size_of(staying) - self._least_of_newest()
        left -= self._sizer.gap_size * (len(largest_first) + 2)
        size = self._size_of(largest_first)
        if left < size:
            # Keeping them all would leave no room for the newest exchange, so the largest go.
            while largest_first and size > left // 2:
                size -= self.items[largest_first.pop(0)].size
        return staying.union(largest_first)

    def _least_of_newest(self) -> int:
        """The size of the newest reply and its results when cut, if no user has spoken since."""
        last = self.rounds[-1]
        if any(event.type == "core.user_message" for event in last.inputs):
            return 0
        results = sum(min(item.size, _SHORTEST_RESULT) for item in self._results([last]))
        return self._size_of(event.seq for event in last.reply) + results

    def _size_of(self, seqs: Iterable[int]) -> int:
        return sum(self.items[seq].size for seq in seqs)

    def _first_recent(self, allowance: int, staying: Set[int]) -> int:
        """The index of the first of the newest rounds that together come to `allowance`."""
        for index in reversed(range(len(self.rounds))):
            events = (*self.rounds[index].reply, *self.rounds[index].inputs)
            allowance -= sum(self.items[e.seq].size for e in events if e.seq not in staying)
            if allowance < 0:
                return min(index + 1, len(self.rounds) - 1)
        return 0

    def _clear_media(self, items: Iterable[SizedEvent], goal: int) -> None:
        for item in items:
            indices, size = [], self.size
            for index, _ in media_of(item):
                if size > goal and item.parts[index].size:
                    indices.append(index)
                    size -= item.parts[index].size
            if indices:
                self.put(self._sizer.without_media(item, indices, "cleared"))

    def _drop_replies(self, count: int, goal: int, staying: Set[int]) -> None:
        """Drop the oldest replies of the first `count` rounds, with their results."""
        said = {item.event.seq for item in self._said(self.rounds[:count], staying)}
        going: set[int] = set()
        size, index = self.size, 0
        while index < count and size > goal:
            round = self.rounds[index]
            events = {event.seq for event in (*round.reply, *round.inputs)}
            going |= (dropped := events - said - staying)
            size -= self._size_of(dropped) - (self._sizer.gap_size if events != dropped else 0)
            index += 1
        if index:
            opening = [event for each in self.rounds[:index] for event in each.reply + each.inputs]
            self.rounds = [Round([], opening), *self.rounds[index:]]
            self._leave_out(going)

    def _drop_said(self, amount: int, staying: Set[int]) -> None:
        """Drop that much of what was said to the replies that are gone."""
        going = set()
        said = [(item.event, item.size) for item in self._said(self.rounds[:1], staying)]
        for event, size in by_worth(said):
            if amount > 0:
                going.add(event.seq)
                amount -= size + self._sizer.gap_size
        self._leave_out(going)

    def _squeeze(self, room: int, fixed: int, staying: Set[int]) -> None:
        """The last resort: the newest results shrink, and then all that need not stay goes."""
        self._drop_replies(len(self.rounds) - 1, 0, staying)
        # Text keeps a share of the room at first, so that it is not all given up for a picture.
        for least in (room // 16, 0):
            self._share_out(room, least)
            self._clear_media(self._results(self.rounds), room - 2 * _SLACK)
        if self.size > room:
            for item in self._results(self.rounds):
                self.put(self._sizer.references_as_text(item))
            self._share_out(room, 0)
        last = self.rounds[-1]
        # Once the user has spoken again, the last reply is needed only to make sense of that.
        has_spoken = any(event.type == "core.user_message" for event in last.inputs)
        newest = {event.seq for event in (*last.reply, *last.inputs)} - staying
        if has_spoken and self.size > room and self._size_of(newest) > (room - fixed) * 3 // 4:
            self._drop_replies(len(self.rounds), 0, staying)
        while self.size > room:
            if self._said(self.rounds[:1], staying):
                self._drop_said(self.size - room, staying)
            elif has_spoken and len(self.rounds) > 1:
                self._drop_replies(len(self.rounds), 0, staying)
            else:
                return

    def _share_out(self, room: int, least: int) -> None:
        """Give each result's text an equal share. What a short one leaves goes to the others."""
        results = sorted(self._results(self.rounds), key=text_size)
        rest = sum(map(text_size, results))
        for done, item in enumerate(results):
            if self.size <= room:
                return
            share = (room - self.size + rest) // (len(results) - done) - _SLACK
            self.put(self._sizer.truncated(item, max(share, least)))
            rest -= text_size(item)

    def _leave_out(self, going: Set[int]) -> None:
        """Drop these events, and put one note in each gap."""
        if not going:
            return
        kept: dict[int, SizedEvent] = {}
        waiting: dict[str, str] = {}
        in_gap = False
        for seq, item in self.items.items():
            if seq in going:
                self._forget(item.event, waiting)
            elif item.reasons != GAP:
                kept[seq], in_gap = item, False
                continue
            self._count(item, -1)
            if not in_gap:
                kept[seq], in_gap = (
                    item if item.reasons == GAP else self._sizer.gap(item.event),
                    True,
                )
                self._count(kept[seq], 1)
        self.items = kept
        self.unanswered.update(waiting.values())
        self.rounds = [_without(round, going) for round in self.rounds]
        self._count_media()

    def _forget(self, event: Event, waiting: dict[str, str]) -> None:
        self._with_media.pop(event.seq, None)
        self.dropped_through = max(self.dropped_through, event.seq)
        if event.type == "core.tool_call":
            waiting[event.payload.tool_call_id] = event.id
        elif event.type == "core.tool_result":
            waiting.pop(event.payload.tool_call_id, None)
        elif event.type == "ext.provider_block":
            self.gone.update(self._rules.names_of_block(event.payload.block))

    def _count(self, item: SizedEvent, sign: int) -> None:
        self.size += sign * item.size
        self.unsure += sign * item.unsure
        if item.reasons:
            self.is_cut = True
        if self._bytes is not None:
            self._bytes += sign * bytes_of(item)

    def _said(self, rounds: Sequence[Round], staying: Set[int]) -> list[SizedEvent]:
        """What people said in `rounds` that still holds, and that could give way."""
        gone = self._keeper.superseded
        said = (event for round in rounds for event in round.inputs if is_said(event))
        items = [self.items[e.seq] for e in said if e.seq not in staying and e.id not in gone]
        return [item for item in items if item.size]

    def _size_when_alone(self, said: Sequence[SizedEvent]) -> int:
        """Once its reply is gone, each has a note after it."""
        return sum(item.size for item in said) + self._sizer.gap_size * len(said)

    def _items_of(
        self, rounds: Sequence[Round], staying: Set[int] = frozenset()
    ) -> Iterator[SizedEvent]:
        events = (event for round in rounds for event in (*round.reply, *round.inputs))
        return (self.items[event.seq] for event in events if event.seq not in staying)

    def _results(
        self, rounds: Sequence[Round], staying: Set[int] = frozenset()
    ) -> Iterator[SizedEvent]:
        results = (e for round in rounds for e in round.inputs if e.type == "core.tool_result")
        return (self.items[event.seq] for event in results if event.seq not in staying)

    def _count_media(self) -> None:
        self._with_media = {seq: None for seq in self._with_media if media_of(self.items[seq])}
        media = (sent for seq in self._with_media for _, sent in media_of(self.items[seq]))
        self._tally = MediaTotals.of(media, self._rules.media_limits)


def _without(round: Round, going: Set[int]) -> Round:
    inputs = [event for event in round.inputs if event.seq not in going]
    return round if len(inputs) == len(round.inputs) else replace(round, inputs=inputs)


def _adds(limit: str, before: MediaTotals, after: MediaTotals) -> bool:
    name = "images" if limit == "many_images" else limit
    return bool(getattr(after, name) > getattr(before, name))
