"""The events that a model is shown at one point of a log, and how they give way.

Nothing gives way until a limit is passed. Then a step goes down to about half of that limit, so
that many turns pass before the next, and the provider's cache holds between the two.
"""

from collections.abc import Iterable, Iterator, Sequence, Set
from copy import copy
from typing import Self

from reins.arrange.fold import is_pin
from reins.arrange.media import MediaTotals
from reins.arrange.rounds import Round
from reins.arrange.state import Context
from reins.events.envelope import Event
from reins.window.sizes import SizedEvent, Sizer, media_of, text_size

# The size of what stands round a cut text, or in place of a picture.
_SLACK = 16
_SHORTEST_RESULT = 80
# A step keeps more where sizes have run above the model's count, but at most this many times as
# much. If the sizes then prove right, the request is still well below the limit.
_MOST_EXCESS = 1.5


class Selection:
    """Weighed events in the order in which they are shown, less those that gave way."""

    def __init__(self, context: Context, sizer: Sizer) -> None:
        self._rules, self._sizer = context.rules, sizer
        self.items: dict[int, SizedEvent] = {}
        """By `seq`."""
        self.rounds = [Round([], [])]
        """The first has no reply. It takes in what stays of the rounds that give way."""
        self.size = 0
        self.is_cut = False
        self.dropped_through = 0
        self.unanswered: set[str] = set()
        """The event id of each call that gave way with no result."""
        self.gone: set[str] = set()
        """The names of the provider's blocks that gave way."""
        self._listed: set[str] = set()
        """The ids that summaries keep as pins. They stay even if their summary does not."""
        self._with_media: dict[int, None] = {}
        self._tally = MediaTotals()

    def copy(self) -> Self:
        """A shown in which things can give way, and this one be left as it is."""
        other = copy(self)
        other.items, other._with_media = self.items.copy(), self._with_media.copy()
        other.unanswered, other.gone = self.unanswered.copy(), self.gone.copy()
        return other

    def add(self, item: SizedEvent) -> None:
        """Take in an event that is in `rounds` already."""
        self.items[item.event.seq] = item
        self.size += item.size
        self.is_cut |= bool(item.reasons)
        if item.event.type == "core.compaction":
            self._listed.update(item.event.payload.pins_kept)
        for _, sent in media_of(item):
            self._with_media[item.event.seq] = None
            self._tally = self._tally.plus(sent, self._rules.media_limits)

    def remove(self, event: Event) -> SizedEvent:
        item = self.items.pop(event.seq)
        self.size -= item.size
        if self._with_media.pop(event.seq, True) is None:
            self._count_media()
        return item

    def put(self, item: SizedEvent) -> None:
        """Replace the item of the same event."""
        self.size += item.size - self.items[item.event.seq].size
        self.items[item.event.seq] = item
        self.is_cut |= bool(item.reasons)

    @property
    def has_too_much_media(self) -> bool:
        return bool(self._with_media and self._tally.broken(self._rules.media_limits))

    def evict_media(self) -> None:
        """Keep the newest media that are within half of each limit that was passed."""
        limits, kept = self._rules.media_limits, MediaTotals()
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

    def make_room(self, room: int, excess: float, run_began: int) -> None:
        """Step down to half of what `room` leaves beside the events that always stay.

        `excess` is how far sizes have run above the model's count. The half is of that count.
        """
        staying = self._staying(room, run_began)
        fixed = self._size_of(staying)
        eighth = int(max(room - fixed, 0) * min(excess, _MOST_EXCESS) / 8)
        for item in self._results(self.rounds, staying):
            self.put(self._sizer.truncated(item, room // 4))

        old = self.rounds[: self._first_recent(2 * eighth, staying)]
        self._clear_media(self._inputs(old, staying), fixed + 4 * eighth)
        for item in self._results(old, staying):
            if self.size > fixed + 4 * eighth:
                self.put(min(item, self._sizer.cleared(item), key=lambda each: each.size))
        # Dropping a round changes the request from its start, so it is done seldom and amply.
        if self.size > fixed + 5 * eighth or self.size > room:
            self._drop_rounds(len(old), fixed + 3 * eighth, staying)
        if self.size > room:
            self._squeeze(room, staying)
        self._count_media()

    def _staying(self, room: int, run_began: int) -> set[int]:
        """Pins, the task and the last user message, and if they fit, the first and summaries."""
        events = [item.event for item in self.items.values()]
        said = [event.seq for event in events if event.type == "core.user_message"]
        staying = {*said[-1:], *[seq for seq in said if seq > run_began][:1]}
        notes = (event for event in events if event.type == "core.system_note")
        superseded = {id for note in notes for id in note.payload.supersedes or ()}
        replaces = self._rules.replaces_history
        for event in events:
            is_kept = (is_pin(event) or event.id in self._listed) and event.id not in superseded
            is_block = event.type == "ext.provider_block"
            if is_kept or (is_block and replaces and replaces(event.payload.block)):
                staying.add(event.seq)

        summaries = (event.seq for event in events if event.type == "core.compaction")
        spare = sorted({*said[:1], *summaries} - staying, key=lambda s: (-self.items[s].size, s))
        left = room - self._size_of(staying) - self._least_of_newest()
        size = self._size_of(spare)
        if 0 < left < size:
            # Keeping them all would leave no room for the newest exchange, so the largest go.
            while size > left // 2:
                size -= self.items[spare.pop(0)].size
        return staying.union(spare)

    def _least_of_newest(self) -> int:
        """What the newest reply and its results weigh when cut, if no user has spoken since."""
        last = self.rounds[-1]
        if any(event.type == "core.user_message" for event in last.inputs):
            return 0
        results = sum(min(item.size, _SHORTEST_RESULT) for item in self._results([last]))
        return self._size_of(event.seq for event in last.reply) + results

    def _size_of(self, seqs: Iterable[int]) -> int:
        return sum(self.items[seq].size for seq in seqs)

    def _first_recent(self, allowance: int, staying: Set[int]) -> int:
        """The index of the first of the newest rounds that together weigh `allowance`."""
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
                if size > goal:
                    indices.append(index)
                    size -= item.parts[index].size
            if indices:
                self.put(self._sizer.without_media(item, indices, "cleared"))

    def _drop_rounds(self, count: int, goal: int, staying: Set[int]) -> None:
        """Drop of the first `count` rounds. What was said to the model goes with its answer."""
        opening: list[Event] = []
        said, index = self.rounds[0].inputs, 1
        while index < count and self.size > goal:
            round = self.rounds[index]
            results = [event for event in round.inputs if event.type == "core.tool_result"]
            opening += self._drop([*said, *round.reply, *results], staying)
            said = [event for event in round.inputs if event.type != "core.tool_result"]
            index += 1
        self.rounds = [Round([], [*opening, *said]), *self.rounds[index:]]

    def _squeeze(self, room: int, staying: Set[int]) -> None:
        """The last resort: all but the newest exchange goes, and then its results shrink."""
        self._drop_rounds(len(self.rounds) - 1, 0, staying)
        opening, *newest = self.rounds
        self.rounds = [Round([], self._drop(opening.inputs, staying, room)), *newest]
        # Text keeps a share of the room at first, so that it is not all given up for a picture.
        for least in (room // 16, 0):
            self._share_out(room, least)
            self._clear_media(self._results(self.rounds), room - 2 * _SLACK)
        if self.size > room:
            for item in self._results(self.rounds):
                self.put(self._sizer.references_as_text(item))
            self._share_out(room, 0)
        last = self.rounds[-1]
        if self.size > room and any(event.type == "core.user_message" for event in last.inputs):
            # The user has spoken since the last reply, so the newest exchange begins there.
            self._drop_rounds(len(self.rounds), 0, staying)
            self.rounds = [Round([], self._drop(self.rounds[0].inputs, staying, room))]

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

    def _drop(self, events: Sequence[Event], staying: Set[int], goal: int = -1) -> list[Event]:
        """Drop `events` until the shown weighs `goal`, and return those that stay."""
        kept, waiting = [], {}
        for event in events:
            if event.seq in staying or self.size <= goal:
                kept.append(event)
                continue
            self.size -= self.items.pop(event.seq).size
            self._with_media.pop(event.seq, None)
            self.is_cut, self.dropped_through = True, max(self.dropped_through, event.seq)
            if event.type == "core.tool_call":
                waiting[event.payload.tool_call_id] = event.id
            elif event.type == "core.tool_result":
                waiting.pop(event.payload.tool_call_id, None)
            elif event.type == "ext.provider_block":
                self.gone.update(self._rules.names_of_block(event.payload.block))
        self.unanswered.update(waiting.values())
        return kept

    def _inputs(
        self, rounds: Sequence[Round], staying: Set[int] = frozenset()
    ) -> Iterator[SizedEvent]:
        events = (event for round in rounds for event in round.inputs)
        return (self.items[event.seq] for event in events if event.seq not in staying)

    def _results(
        self, rounds: Sequence[Round], staying: Set[int] = frozenset()
    ) -> Iterator[SizedEvent]:
        inputs = self._inputs(rounds, staying)
        return (item for item in inputs if item.event.type == "core.tool_result")

    def _count_media(self) -> None:
        self._with_media = {seq: None for seq in self._with_media if media_of(self.items[seq])}
        media = (sent for seq in self._with_media for _, sent in media_of(self.items[seq]))
        self._tally = MediaTotals.of(media, self._rules.media_limits)


def _adds(limit: str, before: MediaTotals, after: MediaTotals) -> bool:
    name = "images" if limit == "many_images" else limit
    return bool(getattr(after, name) > getattr(before, name))
