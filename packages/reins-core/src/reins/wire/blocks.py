"""The blocks of a reply, and the reasoning that a server leaves in tags in their text."""

import json
import re
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any, Literal

from reins.contract.request import Reshaping
from reins.events.envelope import Draft
from reins.events.json import MAX_VALUE_DEPTH, Json, checked_json, joined_surrogates, parse_json
from reins.events.payloads import ModelText, ModelThinking, ProviderBlock, ToolCall

BlockKind = Literal["text", "thinking", "tool_args", "provider"]
"""What a block holds. A `provider` block is one that reins has no event for."""

_SURROGATE = "[\ud800-\udfff]"
_WORTH_KEEPING = frozenset({"thoughtSignature", "citations", "continuationToken"})


@dataclass(slots=True, eq=False)
class Block:
    """One piece of a reply. A decoder fills it in as the bytes come."""

    kind: BlockKind
    index: int
    pieces: list[str] = field(default_factory=list)
    """The text, or the text of a call's arguments."""
    replay: Json = field(default_factory=dict)
    """Keys for the draft's `replay`. Set a signature only once it is whole."""
    call_id: str = ""
    name: str = ""
    raw: Json = field(default_factory=dict)
    """The provider's own object. For a `provider` block, this is what is stored."""
    closed: bool = False
    """The provider said that the block is whole."""
    void: bool = False
    """A call that must not be run, however its arguments look."""
    withdrawn: bool = False
    """The provider took the block back, so it gives no draft."""

    @property
    def text(self) -> str:
        """`pieces`, joined."""
        text = "".join(self.pieces)
        # A JavaScript server can split a character's two halves between deltas.
        is_plain = text.isascii() or not re.search(_SURROGATE, text)
        return text if is_plain else joined_surrogates(text)

    def cite(self, citations: object) -> None:
        """Keep the provider's citation, or list of them. One that is malformed is left out."""
        for each in citations if isinstance(citations, list) else [citations]:
            if each and isinstance(each, dict | str):
                with suppress(ValueError):
                    each = checked_json(each, MAX_VALUE_DEPTH - 2)
                    self.replay.setdefault("citations", []).append(each)


def to_draft(block: Block, replay: Json, reshaping: Reshaping | None = None) -> Draft | None:
    """The draft of a block that is not a call, or `None` if nothing arrived of it."""
    replay = {**replay, **block.replay}
    if block.kind == "provider":
        if not block.closed:
            replay["incomplete"] = True
        return _draft("ext.provider_block", ProviderBlock(block=block.raw), replay)
    text = block.text
    if block.kind == "text":
        if reshaping:  # By the same route as its deltas, so that the two agree.
            stream = reshaping.stream()
            text = stream.feed(text) + stream.close()
        keep = text or not _WORTH_KEEPING.isdisjoint(block.replay)
        return _draft("core.model_text", ModelText(text=text), replay) if keep else None
    return _draft("core.model_thinking", ModelThinking(text=text), replay)


def call_draft(
    block: Block, replay: Json, *, id: str, name: str, whole: bool, reshaping: Reshaping | None
) -> Draft:
    """The draft of a call. `whole` says that no arguments are missing if there are none."""
    meta: Json = {} if id == block.call_id else {"originalToolCallId": block.call_id}
    text = block.text
    args: Any
    if not text.strip():
        args = {} if whole else text
    else:
        args = _value(text)
        if isinstance(args, str) and args is not text:
            inner = lenient_value(args)
            args = inner if isinstance(inner, dict) else text
            if args is inner:
                meta |= {"repairs": ["json_in_string"], "originalArgs": text}
    if reshaping:
        args = reshaping.to_caller(args)
    if block.void:
        meta["incomplete"] = True
    payload = ToolCall(tool_call_id=id, name=name, args=args, meta=meta or None)
    return _draft("core.tool_call", payload, {**replay, **block.replay})


def _value(text: str) -> Any:
    """The JSON value of `text`, or `text` itself if it has none."""
    try:
        return checked_json(parse_json(text))
    except ValueError:
        return text


def lenient_value(text: str) -> Any:
    """The same for JSON whose strings may hold raw line breaks, and other control characters."""
    try:
        return checked_json(json.loads(text, strict=False))
    except (ValueError, RecursionError):
        return text


def _draft(type: str, payload: object, replay: Json) -> Draft:
    return Draft(type=type, actor="model", replay=replay, payload=payload)


SortedText = tuple[Literal["text", "thinking"], str]

_OPEN, _CLOSE = "<think>", "</think>"
_MOST_SPACES = 32
_CLOSING = re.compile(rf"\n?{_CLOSE}")


class ThinkTags:
    """Sorts a reply's text into reasoning and answer, the same for any split of it.

    The line breaks that a template puts beside the tags are left out, as the tags are.
    """

    def __init__(self) -> None:
        self.place: Literal["start", "opened", "inside", "closed", "answer"] = "start"
        self._held = ""
        """What may be the first part of a tag."""

    def feed(self, text: str) -> list[SortedText]:
        """The pieces that are certain once `text` has come."""
        text, self._held = self._held + text, ""
        pieces: list[SortedText] = []
        if self.place == "start":
            rest = text[:_MOST_SPACES].lstrip() + text[_MOST_SPACES:]
            if rest.startswith(_OPEN):
                self.place, text = "opened", rest.removeprefix(_OPEN)
            elif _OPEN.startswith(rest):
                self._held = text
            else:
                self.place = "answer"
        if self.place == "opened" and (text := text.lstrip("\n")):
            self.place = "inside"
        if self.place == "inside":
            if closing := _CLOSING.search(text):
                pieces.append(("thinking", text[: closing.start()]))
                self.place, text = "closed", text[closing.end() :]
            else:
                certain = _before_part_of_tag(text)
                pieces.append(("thinking", text[:certain]))
                self._held = text[certain:]
        if self.place == "closed" and (text := text.lstrip("\n")):
            self.place = "answer"
        if self.place == "answer":
            pieces.append(("text", text))
        return [piece for piece in pieces if piece[1]]

    def close(self) -> list[SortedText]:
        """What was held back, now that no tag can follow."""
        piece: SortedText = ("text" if self.place == "start" else "thinking", self._held)
        self.place, self._held = "answer", ""
        return [piece] if piece[1] else []


def _before_part_of_tag(text: str) -> int:
    for at in range(max(0, len(text) - len(_CLOSE)), len(text)):
        if _CLOSE.startswith(text[at:].removeprefix("\n")):
            return at
    return len(text)
