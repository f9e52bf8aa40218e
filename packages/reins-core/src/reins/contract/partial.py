"""Reads JSON that is still arriving."""

import re
from contextlib import suppress
from typing import Any

from pydantic_core import from_json

from reins.events.json import joined_surrogates

_ALWAYS_PARSED = 8192
_GROWTH = 1 + 1 / 16
_MARKS = re.compile(r'\\.?|["{}\[\]]', re.DOTALL)
_DEPTHS = {"{": 1, "[": 1, "}": -1, "]": -1}
# A model that is not held to a schema tends to put its JSON in a code block.
_FENCE = re.compile(r"\s*```(?:json)?")


class PartialJson:
    """The value of a JSON text so far. Append to `pieces`; nothing is parsed until it is read.

    Parsing it all for each piece would take quadratic time. So past 8 KB it is parsed again only
    when it has grown by a sixteenth, and when it is whole.
    """

    _count: int
    _size: int
    _parse_at: int

    def __init__(self, *pieces: str) -> None:
        self.pieces = list(pieces)
        self._rewind()

    def value(self, count: int | None = None) -> Any:
        """What the first `count` pieces hold, or all of them. It is `None` until some parses."""
        count = len(self.pieces) if count is None else count
        if count < self._count:
            self._rewind()
        if count > self._count:
            new, self._count = "".join(self.pieces[self._count : count]), count
            self._size += len(new)
            if self._closes(new) or self._size < _ALWAYS_PARSED or self._size >= self._parse_at:
                self._parse_at = int(self._size * _GROWTH)
                self._parse("".join(self.pieces[:count]))
        return self._value

    def _rewind(self) -> None:
        self._count = self._size = self._parse_at = self._depth = 0
        self._in_string = self._escaped = self._closed = False
        self._value: Any = None

    def _closes(self, text: str) -> bool:
        """Whether the outermost value ends in `text`, which follows what was given before."""
        if self._closed or not text:
            return False
        marks, self._escaped = _MARKS.findall(text, self._escaped), False
        for mark in marks:
            if mark == '"':
                self._in_string = not self._in_string
            elif self._in_string:
                self._escaped = mark == "\\"
                continue
            self._depth += _DEPTHS.get(mark, 0)
            if not (self._depth or self._in_string):
                self._closed = True
                break
        return self._closed

    def _parse(self, text: str) -> None:
        if fence := _FENCE.match(text):
            text = text[fence.end() :]
        try:
            data = text.encode()
        except UnicodeEncodeError:  # A character's two halves came in separate pieces.
            data = joined_surrogates(text, "ignore").encode()
        with suppress(ValueError):  # The last value that parsed stands.
            self._value = from_json(data, allow_partial="trailing-strings", allow_inf_nan=False)
