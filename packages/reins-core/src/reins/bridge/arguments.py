"""Streams a call's arguments so that they add up to the call as it will be repaired."""

import re

from reins.events.json import Json, json_text
from reins.wire.blocks import lenient_value

_MARK = re.compile(r'\\.?|["\x00-\x1f]', re.DOTALL)
_JSON_OR_END = re.compile(r"(?:\s|\\[nrt]){0,20}(?:([\[{])|\\?\Z)")
_TOKEN = re.compile(r'"(?:[^"\\]|\\.)*+"|[][{}:,]|[^][{}:,"\s]+')


class Arguments:
    """Escapes raw line breaks at once, and stops at a string that may stand for more JSON."""

    def __init__(self, schema: Json) -> None:
        self._may_nest = bool(re.search(r'"(array|object|\$ref)"', json_text(schema | {"type": 0})))
        self._sent: list[str] = []
        self._held: list[str] = []
        self._is_in_string = self._has_stopped = False

    def feed(self, text: str) -> str:
        """As much of the text so far as no repair will change."""
        self._held.append(text)
        if self._has_stopped:
            return ""
        text, ready, start, end = "".join(self._held), "", 0, None
        for mark in _MARK.finditer(text):
            opens = mark[0] == '"' and self._may_nest and not self._is_in_string
            nested = _JSON_OR_END.match(text, mark.end()) if opens else None
            if nested or mark[0] == "\\":
                end, self._has_stopped = mark.start(), bool(nested and nested[1])
                break
            if mark[0] == '"':
                self._is_in_string = not self._is_in_string
            elif self._is_in_string and len(mark[0]) == 1:
                ready += text[start : mark.start()] + json_text(mark[0])[1:-1]
                start = mark.end()
        self._held = [] if end is None else [text[end:]]
        self._sent.append(ready + text[start:end])
        return self._sent[-1]

    def rest(self, args: object) -> str:
        """What was held back, written so that the whole is `args` if that can be."""
        if not self._held:
            return ""
        sent = "".join(self._sent)
        self._may_nest = self._has_stopped = False
        as_written = self.feed("") + "".join(self._held)
        if not isinstance(args, dict) or lenient_value(sent + as_written) == args:
            return as_written
        repaired = "".join(_TOKEN.findall(json_text(args))[len(_TOKEN.findall(sent)) :])
        return repaired if lenient_value(sent + repaired) == args else as_written
