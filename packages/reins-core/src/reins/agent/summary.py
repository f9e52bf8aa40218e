"""Chooses what a model's summary is to stand for, and has all of that read to its writer."""

from collections import deque
from collections.abc import Awaitable, Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import accumulate
from typing import NamedTuple

from reins.arrange.account import FittedAccount, TraceAccount
from reins.arrange.content import reference_text
from reins.arrange.fold import fold
from reins.arrange.frames import label
from reins.arrange.media import text_of_file
from reins.arrange.rounds import MODEL_TYPES
from reins.arrange.turns import Trace
from reins.bound.runtime import off_loop
from reins.contract.capabilities import Capabilities
from reins.contract.errors import ContextOverflowError, LoweringError, StreamError
from reins.contract.request import LoweredRequest
from reins.events.drafts import draft, user_message
from reins.events.envelope import Draft, Event, Trust
from reins.events.generated import transcript_in
from reins.events.json import json_text
from reins.events.jsonl import dump_event
from reins.events.parts import Audio, Document, Image, Media, Part, Text, ToolReference, Video
from reins.events.payloads import Compaction
from reins.events.timeline import Timeline
from reins.models.resolve import capabilities_of
from reins.window.estimate import text_tokens
from reins.window.keep import AUTOMATIC, Keeper, by_worth, is_said

_INSTRUCTION = (
    "Stop work, and call no tool. Summarise the conversation so far for someone who must carry it "
    "on without seeing it: what was asked, what was decided, what was done and found, with exact "
    "names and figures, and what is left to do. Keep every instruction that still holds. Answer "
    "with the summary alone."
)
_SO_FAR = "[A summary of the start of the conversation.]\n"
_TOO_LARGE = "[Left out: a file that is too large to read.]"
# What people said stays word for word beside a summary, in up to this share of the window.
_SAID_SHARE = 1 / 16
# The tokens round one message, and the fewest that a part of a history is given.
_MESSAGE = 24
_SMALLEST_PART = 128
_UNREAD = {"unsupported_media", "unsupported_link", "media_limit"}

_Content = str | Image | Document | Audio | Video


@dataclass(frozen=True, slots=True)
class SummaryPlan:
    history: Timeline
    """What is to be summarised, and then the request to do so."""
    covered: Sequence[Event]
    kept: frozenset[str]
    request: LoweredRequest
    """The one in which something gave way."""

    def compaction(self, summary: str, last_seq: int) -> Draft:
        covered = [event for event in self.covered if event.seq <= last_seq]
        payload = Compaction(
            covers_seq=(1, last_seq),
            summary=summary,
            decided_by=AUTOMATIC,
            pins_kept=tuple(event.id for event in covered if event.id in self.kept),
        )
        # A summary may repeat what a tool's output told the model to say.
        is_tainted = any(event.trust == "untrusted" for event in covered)
        return draft(payload, trust="untrusted" if is_tainted else "model")


def lost_through(request: LoweredRequest) -> int:
    """The `seq` of the last event that was cleared or left out, or 0."""
    # This is asked on each turn, and `request.losses` would go through the whole log.
    cuts = _cuts_in(request)
    return max([request.dropped_through, *(seq for seq in cuts if "cleared" in cuts[seq])])


def plan_summary(log: Timeline, request: LoweredRequest) -> SummaryPlan | None:
    """How to summarise what gave way in `request`, or `None` if no summary helps.

    It covers at least the older half of what is shown, so that the next is far off, and never the
    newest exchange.
    """
    folded, keeper, lost = fold(log, request.model), Keeper(), lost_through(request)
    retracted = {trace.event.seq for trace in folded.hidden if "retracted" in trace.reasons}
    for event in log:
        if event.seq not in retracted:
            keeper.read(event)
    shown = sorted(folded.shown, key=lambda event: event.seq)
    staying = keeper.must_stay(shown)
    sizes = (0 if event.seq in staying else len(dump_event(event)) for event in shown)
    freed = [0, *accumulate(sizes)]
    # A new summary takes in the earlier ones.
    cuts = [cut for cut in _places_to_cut(shown) if freed[cut]][:-1]
    if not cuts:
        return None
    enough = (cut for cut in cuts if shown[cut - 1].seq >= lost and freed[cut] * 2 >= freed[-1])
    covered = shown[: next(enough, cuts[-1])]
    staying |= _said_that_fits([e for e in covered if e.seq not in staying], keeper, request)
    end = covered[-1].seq
    # What was retracted, or learnt of a model, after that point holds for this request too.
    later = [draft(e.payload) for e in log[end:] if e.type in ("core.retraction", "core.error")]
    history = Timeline([*log[:end], *later, user_message(_INSTRUCTION)])
    kept = frozenset(event.id for event in covered if event.seq in staying)
    return SummaryPlan(history, covered, kept, request)


def _said_that_fits(covered: Sequence[Event], keeper: Keeper, request: LoweredRequest) -> set[int]:
    """What people said is chosen as fitting would choose it, since a summary may miss a word."""
    profile, near_task, sized = _profile_of(request), keeper.near_task, []
    for event in covered:
        if is_said(event) and event.id not in keeper.superseded:
            parts = _parts_of(event)
            if all(isinstance(part, str) for part in parts):
                sized.append((event, text_tokens("".join(map(str, parts)), profile)))
    # Messages near the task have a share of their own, or a long one would displace instructions.
    left, chosen = [int((request.window or 0) * _SAID_SHARE)] * 2, set()
    for event, size in reversed(by_worth(sized)):
        if size <= left[is_near := event.seq in near_task]:
            left[is_near] -= size
            chosen.add(event.seq)
    return chosen


def _places_to_cut(shown: Sequence[Event]) -> list[int]:
    """Each length of a prefix that splits no reply or exchange, and holds every summary."""
    places: list[int] = []
    waiting: list[str] = []
    in_reply = False
    for index, event in enumerate(shown):
        is_reply = event.type in MODEL_TYPES
        if (is_reply and not in_reply) or (event.type == "core.user_message" and not waiting):
            waiting.clear()
            places.append(index)
        in_reply = is_reply
        if event.type == "core.tool_call":
            waiting.append(event.payload.tool_call_id)
        elif event.type == "core.tool_result" and event.payload.tool_call_id in waiting:
            waiting.remove(event.payload.tool_call_id)
        elif event.type == "core.compaction":
            places.clear()
    return [*places, len(shown)]


class _Piece(NamedTuple):
    """Some of an event, as a message to the writer."""

    event: Event
    content: _Content
    ends_exchange: bool = False


Lower = Callable[[Timeline], Awaitable[LoweredRequest]]
Ask = Callable[[LoweredRequest], Awaitable[tuple[str, LoweredRequest]]]
"""Gives the reply's text and the request that was answered.

If the host finds the request too large, it raises rather than ask again with less.
"""


@dataclass
class Writing:
    """Gets a plan's summary from a writer: at once if it can read all, and else in parts."""

    plan: SummaryPlan
    lower: Lower
    ask: Ask
    writer: Capabilities
    compaction: Draft | None = None
    """The summary of all that was read, so far. It is still good if a later part fails."""
    _unread: dict[int, tuple[Event, tuple[str, ...]]] = field(default_factory=dict)

    async def run(self) -> None:
        whole = None
        with suppress(LoweringError):
            whole = await self.lower(self.plan.history)
        if whole and not _cuts_in(whole):
            with suppress(ContextOverflowError):
                summary, request = await self.ask(whole)
                self._note_unread(request, {event.id: event for event in self.plan.covered})
                self._keep(summary, self.plan.covered[-1].seq)
                return
        window = whole and whole.window
        await self._run_in_parts((window or self.writer.context_window) // 2)

    def account(self) -> TraceAccount:
        """Of the media that the summary stands for, but that its writer could not take."""
        last = self.compaction.payload.covers_seq[1] if self.compaction else 0
        unread = (each for seq, each in self._unread.items() if seq <= last)
        return TraceAccount(
            [Trace(*each) for each in unread if each[0].id not in self.plan.kept], ""
        )

    async def _run_in_parts(self, room: int) -> None:
        covered = self.plan.covered
        pieces = await off_loop(len(covered), lambda: deque(_pieces_of(covered)))
        so_far: list[Draft] = []
        trust: Trust | None = None
        while pieces:
            part, size = self._take(pieces, room)
            messages = [user_message(each.content, trust=_trust_of(each.event)) for each in part]
            history = Timeline([*so_far, *messages, user_message(_INSTRUCTION)])
            try:
                if _cuts_in(request := await self.lower(history)):
                    raise ContextOverflowError("the writer cannot read even a small part")
                summary, request = await self.ask(request)
            except ContextOverflowError:
                if len(part) == 1 and not isinstance(part[0].content, str):
                    self._unread[part[0].event.seq] = part[0].event, ("media_limit",)
                    part = [part[0]._replace(content=_TOO_LARGE)]
                elif (room := min(room, size) // 2) < _SMALLEST_PART:
                    raise
                pieces.extendleft(reversed(part))
                continue
            sent = zip(history[len(so_far) :], part, strict=False)
            self._note_unread(request, {message.id: piece.event for message, piece in sent})
            if any(_trust_of(piece.event) for piece in part):
                trust = "untrusted"
            so_far = [user_message(_SO_FAR + summary, trust=trust)]
            if part[-1].ends_exchange:
                self._keep(summary, part[-1].event.seq)

    def _take(self, pieces: deque[_Piece], room: int) -> tuple[list[_Piece], int]:
        """The next pieces that fit `room`, and their size. They end an exchange if they can."""
        part: list[_Piece] = []
        size = 0
        while pieces:
            piece, left = pieces[0], room - size
            text = piece.content if isinstance(piece.content, str) else None
            # A token is seldom over eight characters, so more of a huge text is not looked at.
            start = piece.content if text is None else text[: 8 * room]
            if (more := _size_of(start, self.writer)) <= left and start == piece.content:
                part.append(pieces.popleft())
                size += more
            elif part:
                break
            elif isinstance(start, str) and text:
                stop = max(min(len(start) * room // more, len(text) - 1), 1)
                pieces[0] = piece._replace(content=text[stop:])
                return [_Piece(piece.event, text[:stop])], room
            else:
                return [pieces.popleft()], more
        ends = [count for count, piece in enumerate(part, 1) if piece.ends_exchange]
        if ends and 2 * ends[-1] > len(part):
            pieces.extendleft(reversed(part[ends[-1] :]))
            del part[ends[-1] :]
        return part, size

    def _note_unread(self, request: LoweredRequest, sources: Mapping[str, Event]) -> None:
        """`sources` has the covered event behind each event of `request`, by the latter's id."""
        parts = (part for each in sources.values() for part in _content_of(each))
        # Reading the losses goes through the whole log.
        for loss in request.losses if any(isinstance(part, Media) for part in parts) else ():
            reasons = tuple(reason for reason in loss.reasons if reason in _UNREAD)
            if reasons and (event := sources.get(loss.event_id)):
                self._unread[event.seq] = event, reasons

    def _keep(self, summary: str, last_seq: int) -> None:
        request = self.plan.request
        # One that takes half the window would have to be written again on each turn.
        if request.window and 2 * text_tokens(summary, _profile_of(request)) >= request.window:
            raise StreamError("the summary would take half of the window")
        self.compaction = self.plan.compaction(summary, last_seq)


def _pieces_of(covered: Sequence[Event]) -> Iterator[_Piece]:
    """The events as plain messages, which unlike calls and results can be parted anywhere."""
    ends = {covered[cut - 1].seq for cut in _places_to_cut(covered) if cut}
    for event in covered:
        *parts, last = _parts_of(event) or [""]
        yield from (_Piece(event, part) for part in parts)
        if last or event.seq in ends:
            yield _Piece(event, last or "[…]", event.seq in ends)


def _parts_of(event: Event) -> list[_Content]:
    payload = event.payload
    match event.type:
        case "core.user_message":
            heading = "[The user said.]\n"
        case "core.tool_result":
            heading = f"[{label(payload.name)} {'failed' if payload.is_error else 'returned'}.]\n"
        case "core.model_text":
            return [f"[The assistant said.]\n{payload.text}"]
        case "core.tool_call":
            return [f"[The assistant called {label(payload.name)}.]\n{json_text(payload.args)}"]
        case "core.system_note":
            return [f"[A note from the application.]\n{payload.text}"]
        case "core.compaction":
            return [_SO_FAR + payload.summary]
        case "ext.provider_block" if payload.media:
            heading = f"[The assistant made this.]\n{transcript_in(payload.block)}"
        case _:
            return []  # Reasoning and a provider's other blocks go to no other model.
    content = _content_of(event)
    texts = [
        part.text if isinstance(part, Text) else reference_text(part)
        for part in content
        if isinstance(part, Text | ToolReference)
    ]
    media = (part for part in content if isinstance(part, Image | Document | Audio | Video))
    # A text file is given as its text, which can be parted.
    return [heading + "\n".join(texts), *(text_of_file(part) or part for part in media)]


def _content_of(event: Event) -> Sequence[Part]:
    is_block = event.type == "ext.provider_block"
    return event.payload.media if is_block else getattr(event.payload, "content", ())


def _size_of(content: _Content, profile: Capabilities) -> int:
    is_text = isinstance(content, str)
    return _MESSAGE + (text_tokens(str(content), profile) if is_text else profile.most_image_tokens)


def _trust_of(event: Event) -> Trust | None:
    return "untrusted" if event.trust == "untrusted" else None


def _cuts_in(request: LoweredRequest) -> Mapping[int, tuple[str, ...]]:
    return request.account.cuts if isinstance(request.account, FittedAccount) else {}


def _profile_of(request: LoweredRequest) -> Capabilities:
    return request.capabilities or capabilities_of(request.model)
