"""An event's size, and its smaller forms.

A *size* is a number of tokens as estimated from content alone, before any calibration.
"""

from collections.abc import Callable, Mapping, Sequence
from functools import cache
from typing import NamedTuple

from reins.arrange.content import reference_text
from reins.arrange.frames import label
from reins.arrange.generated import as_generated
from reins.arrange.media import SentMedia, admit, left_out
from reins.arrange.state import Context
from reins.arrange.turns import Trace
from reins.events.drafts import user_message
from reins.events.envelope import Event
from reins.events.json import json_text
from reins.events.jsonl import dump_event
from reins.events.parts import Media, Part, Text, ToolReference
from reins.window.estimate import (
    as_stored,
    block_tokens,
    media_tokens,
    sealed_tokens,
    text_tokens,
    tokens_and_unsure,
)

CLEARED = "[Cleared to fit the context window.]"
LEFT_OUT = "[Turns left out here.]"
GAP = ("out_of_window",)
"""The `reasons` of the note that says so."""

# The tokens round an event: its role, its id, and a frame if it has one.
_MESSAGE = 6
_RESULT = 16
_FRAME = 14
_PART = 2
_CITING_PROMPT = 640  # What Claude is told of how to cite (recorded).
_WRAPPER_BYTES = 60
_SHORTEST = 48
# The characters that a result's frame and error line can add to its text.
_RESULT_FRAME = 80


class SizedPart(NamedTuple):
    """One part of a message or a result."""

    size: int
    text: str | None = None
    """The text that it is sent as, if that can be cut."""
    media: SentMedia | None = None
    reasons: tuple[str, ...] = ()
    """What is lost when it becomes that text."""
    unsure: int = 0


class SizedEvent(NamedTuple):
    """A shown event, or a smaller copy that is lowered in its place."""

    event: Event
    size: int
    parts: tuple[SizedPart, ...] = ()
    reasons: tuple[str, ...] = ()
    """What the copy has lost."""
    uncut: "SizedEvent | None" = None
    """What a truncated copy was cut from."""
    unsure: int = 0
    """How much of `size` the host may well not count."""
    sealed: int = 0
    """How much of that is guessed from the length of a signature."""


class Sizer:
    """Sizes events for one target, and makes their smaller copies."""

    def __init__(self, context: Context) -> None:
        self._context = context
        self._profile = context.profile
        self._citing_prompt = int(_CITING_PROMPT * self._profile.token_factor)
        self.gap_size = _MESSAGE + self._text(LEFT_OUT).size

    def sized(self, event: Event, *, home: bool) -> SizedEvent:
        payload, profile, rules = event.payload, self._profile, self._context.rules
        match event.type:
            case "core.user_message" | "core.tool_result":
                return self._item(event, [self._part(part, event) for part in payload.content], ())
            case "core.tool_call":
                frame = profile.call_tokens + text_tokens(payload.name, profile)
                text = json_text(payload.args)
            case "core.model_text":
                frame, text = _MESSAGE, payload.text
            case "core.model_thinking":
                is_sent = home and self.replays(event)
                frame, text = (_MESSAGE, payload.text) if is_sent else (0, "")
            case "ext.provider_block" if made := as_generated(event, home, self._context):
                parts = [self._part(part, event) for part in made.payload.content]
                # The last is its heading and its words, for which the content has no part.
                words = SizedPart(2 * _FRAME + text_tokens(made.payload.transcript, profile))
                return self._item(made, [*parts, words], ())
            case "ext.provider_block":
                size = block_tokens(payload.block, profile) if home and rules.takes_block else 0
                return SizedEvent(event, size)
            case "core.compaction":
                frame, text = _MESSAGE + _FRAME, payload.summary
            case _:
                frame, text = _MESSAGE + _FRAME, payload.text
        tokens, unsure = tokens_and_unsure(text, profile)
        size, sealed = frame + tokens, 0
        if home and event.replay and self.replays(event):
            sealed = max(sealed_tokens(event.replay) - size, 0)
        return SizedEvent(event, size + sealed, unsure=unsure + sealed, sealed=sealed)

    def replays(self, event: Event) -> bool:
        """Whether this event of the target's own carries reasoning back to it."""
        context, replay = self._context, event.replay or {}
        if not context.replay_reasoning or event.seq < context.rejected_at:
            return False
        if event.type == "core.model_thinking":
            return context.rules.replayable(event.payload.text, replay)
        return context.rules.signs_parts and "thoughtSignature" in replay

    def gap(self, first: Event) -> SizedEvent:
        """A note that stands where `first`, and the events after it, were left out."""
        place = {"id": first.id, "seq": first.seq, "at": first.at}
        return SizedEvent(_gap_note().model_copy(update=place), self.gap_size, reasons=GAP)

    def without_media(self, item: SizedEvent, indices: Sequence[int], reason: str) -> SizedEvent:
        """`item` with a note in place of each of these parts."""
        content, trace = item.event.payload.content, Trace(item.event)
        notes = {index: left_out(content[index], trace, reason) for index in indices}
        uncut = item.uncut and self.without_media(item.uncut, indices, reason)
        return self._with_texts(item, notes, reason)._replace(uncut=uncut)

    def cleared(self, item: SizedEvent) -> SizedEvent:
        """A result that is only a note. The tools that it made available stay so."""
        pairs = zip(item.event.payload.content, item.parts, strict=True)
        kept = [(part, sized) for part, sized in pairs if isinstance(part, ToolReference)]
        event = _with_content(item.event, [Text(text=CLEARED), *(part for part, _ in kept)])
        return self._item(event, [self._text(CLEARED), *(sized for _, sized in kept)], ("cleared",))

    def references_as_text(self, item: SizedEvent) -> SizedEvent:
        """A result in which the tools that it made available are only text, which can be cut."""
        parts = enumerate(item.event.payload.content)
        texts = {at: reference_text(part) for at, part in parts if isinstance(part, ToolReference)}
        return self._with_texts(item, texts, "reference_as_text") if texts else item

    def truncated(self, item: SizedEvent, most: int) -> SizedEvent:
        """A result whose text is no larger than `most`, or than a note and a few words."""
        most = max(most, _SHORTEST)
        if text_size(item) <= most:
            return item
        cut = self._cut(item.uncut or item, most, lambda text: text_tokens(text, self._profile))
        return self.within_length(cut) if cut.size < item.size else item

    def within_length(self, item: SizedEvent) -> SizedEvent:
        """A result with no more text than the protocol allows."""
        longest = self._context.rules.longest_result
        if longest is None or 2 * sum(len(sized.text or "") for sized in item.parts) <= longest:
            return item
        trace, escape = Trace(item.event), self._context.escape
        notes = sum(_RESULT_FRAME if sized.text is None else 1 for sized in item.parts)
        most = longest - _RESULT_FRAME - len(label(item.event.payload.name)) - notes
        return self._cut(item, most, lambda text: len(escape(text, trace)))

    def _cut(self, item: SizedEvent, most: int, measure: Callable[[str], int]) -> SizedEvent:
        """Cut the middle of the result's text, which may lie in several parts."""
        texts = {at: sized.text for at, sized in enumerate(item.parts) if sized.text is not None}
        length = sum(map(len, texts.values()))
        total, kept, cut = sum(map(measure, texts.values())), length, {}
        while total > most and kept:
            kept = max(0, int(kept * most / total * 0.98))
            cut = _without_middle(texts, kept // 2, length - kept // 2)
            total = sum(measure(cut.get(at, text)) for at, text in texts.items())
        if not cut:
            return item
        return self._with_texts(item, cut, "truncated")._replace(uncut=item.uncut or item)

    def _with_texts(self, item: SizedEvent, texts: Mapping[int, str], reason: str) -> SizedEvent:
        content, parts = list(item.event.payload.content), list(item.parts)
        reasons = [*item.reasons, reason]
        for index, text in texts.items():
            reasons += parts[index].reasons
            content[index], parts[index] = Text(text=text), self._text(text)
        event = _with_content(item.event, content)
        return self._item(event, parts, tuple(dict.fromkeys(reasons)))

    def _item(
        self, event: Event, parts: Sequence[SizedPart], reasons: tuple[str, ...]
    ) -> SizedEvent:
        size = _RESULT if event.type == "core.tool_result" else _MESSAGE
        if event.trust == "untrusted" and self._context.trust_markers:
            size += _FRAME
        unsure = 0
        for part in parts:
            size += part.size
            unsure += part.unsure
        return SizedEvent(event, size, tuple(parts), reasons, unsure=unsure)

    def _part(self, part: Part, event: Event) -> SizedPart:
        context, profile = self._context, self._profile
        if isinstance(part, Text):
            return self._text(part.text)
        if isinstance(part, ToolReference):
            return SizedPart(text_tokens(reference_text(part), profile))
        if not isinstance(part, Media):
            return SizedPart(_FRAME)
        piece, sent = admit(part, trace := Trace(event), context.rules, profile, context.model)
        if sent:
            seconds = getattr(part, "duration_sec", None)
            tokens = media_tokens(sent, seconds, profile)
            # A page is sized as a full one.
            unsure = tokens // 2 if sent.pages else tokens_and_unsure(sent.text, profile)[1]
            if getattr(part, "cite", None) and context.rules.cites_documents:
                tokens += self._citing_prompt
                self._citing_prompt = 0  # A request has it once, however many documents there are.
            return SizedPart(_FRAME + tokens, media=sent, unsure=unsure)
        return self._text(str(piece))._replace(reasons=trace.reasons)

    def _text(self, text: str) -> SizedPart:
        if not text:
            return SizedPart(0, text)
        tokens, unsure = tokens_and_unsure(text, self._profile)
        return SizedPart(tokens + _PART, as_stored(text), unsure=unsure)


@cache
def _gap_note() -> Event:
    return user_message(LEFT_OUT).placed("-", 1)


def uncounted(item: SizedEvent) -> SizedEvent:
    """An event that is sent, but that the model does not read."""
    parts = tuple(part._replace(size=0, unsure=0) for part in item.parts)
    return item._replace(size=0, parts=parts, unsure=0, sealed=0, uncut=None)


def bytes_of(item: SizedEvent) -> int:
    """About how many bytes it adds to a body."""
    if not item.parts:
        return len(dump_event(item.event)) if item.size else 0
    texts = sum(len(part.text.encode(errors="replace")) for part in item.parts if part.text)
    return _WRAPPER_BYTES + texts + sum(sent.size for _, sent in media_of(item))


def text_size(item: SizedEvent) -> int:
    return sum(sized.size for sized in item.parts if sized.text is not None)


def media_of(item: SizedEvent) -> list[tuple[int, SentMedia]]:
    """The index and the measures of each part that is sent as media."""
    return [(index, sized.media) for index, sized in enumerate(item.parts) if sized.media]


def _with_content(event: Event, content: Sequence[Part]) -> Event:
    payload = event.payload.model_copy(update={"content": tuple(content)})
    return event.model_copy(update={"payload": payload})


def _without_middle(texts: Mapping[int, str], start: int, stop: int) -> dict[int, str]:
    """Each text that changes when the characters from `start` to `stop` of them all are cut."""
    changed: dict[int, str] = {}
    note, offset = f"\n[… {stop - start:,} characters were cut here to fit …]\n", 0
    for index, text in texts.items():
        if offset < stop and offset + len(text) > start:
            changed[index] = text[: max(0, start - offset)] + note + text[stop - offset :]
            note = ""
        offset += len(text)
    return changed
