"""Reads reins's own frames back, so that lowering a lifted body does not wrap them again.

Anyone can type a frame, so none raises trust: a note that was framed in the user's role keeps the
user's trust, and goes back framed in that role.
"""

import html
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

from reins.arrange.frames import NOTE, SUMMARY, UNTRUSTED
from reins.arrange.results import FAILED, NO_OUTPUT, NO_RESULT
from reins.arrange.turns import GO_ON
from reins.events.parts import Part, Text

_OPENING = re.compile(
    r"(?:\[(?P<what>A result|An error) from an earlier call of (?P<name>.*), "
    r"not from the user\.\]\n"
    r"|\[More of what .* returned for call (?P<call>.*), not from the user\.\]\n)?"
    rf'<(?P<tag>{UNTRUSTED}|{NOTE}|{SUMMARY})(?: (?:source|kind)="(?P<label>[^"\n]*)")?>(?=\n|\Z)'
)
# For a template that needs it, neighbouring messages are joined by a blank line.
_JOINT = re.compile(
    rf"\n\n(?=<{NOTE} kind=|<{SUMMARY}>\n)|(?:(?<=\n</{NOTE}>)|(?<=\n</{SUMMARY}>))\n\n"
)
_ANY_OPENING = re.compile(f"<(?:{UNTRUSTED}|{NOTE}|{SUMMARY})")
_FILLERS = (FAILED, NO_OUTPUT, NO_RESULT, GO_ON)
_LONGEST_OPENING = 1000
_ATTACHMENT = re.compile(r"\n{0,2}\[Attachment \d+ \(\w+\) follows the results\.\]\n{0,2}")


@dataclass(frozen=True, slots=True)
class Segment:
    """A run of a message's parts, and the frame that was round it, if any."""

    parts: list[Part]
    tag: str | None = None
    label: str = ""
    late_result: tuple[str, bool] | None = None
    """The tool's name and whether it failed, for a result that was sent as user text."""
    more_of: str | None = None
    """The id of the call whose result could not hold these parts."""


def may_be_ours(text: str) -> bool:
    """False for a text that is sure to hold no frame or filler of ours."""
    return text.startswith(_FILLERS) or ("<" in text and bool(_ANY_OPENING.search(text)))


def segments(parts: Sequence[Part], *, reads_trust: bool = True) -> Iterator[Segment]:
    """`parts`, cut at each whole frame. Without `reads_trust`, trust markers keep them whole."""
    if not reads_trust and any(type(p) is Text and f"<{UNTRUSTED}" in p.text for p in parts):
        yield Segment(list(parts))
        return
    parts = [piece for part in parts for piece in _unjoined(part)]
    plain: list[Part] = []
    index = 0
    while index < len(parts):
        if framed := _frame_at(parts, index):
            if plain:
                yield Segment(plain)
            segment, index = framed
            plain = []
            yield segment
        else:
            plain.append(parts[index])
            index += 1
    if plain or not parts:
        yield Segment(plain)


def _unjoined(part: Part) -> Sequence[Part]:
    """A text, cut round each whole note or summary that was joined to it."""
    if not isinstance(part, Text) or len(texts := _JOINT.split(part.text)) == 1:
        return [part]
    pieces = [Text(text=text) for text in texts]
    # What an untrusted text holds stays inside it, whatever it looks like.
    if any(f"<{UNTRUSTED}" in each.text and not _frame_at([each], 0) for each in pieces):
        return [part]
    is_frame = [_frame_at([each], 0) is not None for each in pieces]
    return pieces if all(map(any, pairwise(is_frame))) else [part]


def untrusted(parts: Sequence[Part]) -> Segment | None:
    """What is inside the trust markers, if they enclose all of `parts`."""
    framed = _frame_at(parts, 0) if parts else None
    if framed and framed[1] == len(parts):
        segment = framed[0]
        if segment.tag == UNTRUSTED and not (segment.late_result or segment.more_of):
            return segment
    return None


def result_content(parts: Sequence[Part], *, reads_trust: bool) -> tuple[list[Part], bool]:
    """A result's own parts, and whether a line of ours said that it failed."""
    parts, failed = list(parts), False
    if parts and isinstance(first := parts[0], Text) and first.text.startswith(f"{FAILED}\n"):
        parts[0], failed = Text(text=first.text[len(FAILED) + 1 :]), True
    if parts == [Text(text=NO_OUTPUT)]:
        return [], failed
    inside = untrusted(parts) if reads_trust else None
    return inside.parts if inside and inside.label.startswith("tool:") else parts, failed


def with_attachments(parts: Sequence[Part], attachments: Sequence[Part]) -> list[Part] | None:
    """A result with its media back in place, or `None` if it has no places for them."""
    restored: list[Part] = []
    waiting = list(attachments)
    for part in parts:
        pieces = _ATTACHMENT.split(part.text) if isinstance(part, Text) else []
        if len(pieces) < 2:
            restored.append(part)
            continue
        for index, piece in enumerate(pieces):
            if index:
                if not waiting:
                    return None
                restored.append(waiting.pop(0))
            if piece:
                restored.append(Text(text=piece))
    return None if waiting else restored


def _frame_at(parts: Sequence[Part], start: int) -> tuple[Segment, int] | None:
    first = parts[start]
    if not (isinstance(first, Text) and (found := _OPENING.match(first.text[:_LONGEST_OPENING]))):
        return None
    tag = found["tag"]
    inside: list[Part] = []
    if (found["label"] is None) != (tag == SUMMARY):
        return None
    for index in range(start, len(parts)):
        part = parts[index]
        if not isinstance(part, Text):
            inside.append(part)
            continue
        text = part.text[found.end() + 1 :] if index == start else part.text
        closes = f"\n{text}".endswith(f"\n</{tag}>")
        text = text[: -len(f"\n</{tag}>")] if closes else text
        # Inside a frame of ours, its tag is always escaped.
        if f"<{tag}" in text or f"</{tag}" in text:
            return None
        if text:
            inside.append(Text(text=text))
        if closes:
            what = found["what"]
            late = (html.unescape(found["name"]), what == "An error") if what else None
            call = found["call"] and html.unescape(found["call"])
            return Segment(inside, tag, html.unescape(found["label"] or ""), late, call), index + 1
    return None
