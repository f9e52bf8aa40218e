"""The fields in which gateways pass on a model's own reasoning, and its signatures."""

import re
from collections.abc import Iterator, Sequence
from typing import Any

from reins.wire import Json, joined_surrogates

GOOGLE = ("extra_content", "google", "thought_signature")
"""Where Gemini's own Chat endpoint puts a signature."""

# Each gateway has its own key: `thought_signature(s)` and `reasoning_items` (a LiteLLM proxy),
# `reasoning_opaque` (Copilot) and `encrypted_content` (Volcengine's guide to deep thinking).
SIGNED = re.compile(r"(?i)signatures?$|^reasoning_(items|opaque)$|^encrypted_")

_TEXT_KEYS = ("text", "summary", "thinking")
_IDENTITY = ("type", "index", "id")


def signed_values(
    holder: Json, path: tuple[str, ...] = ()
) -> Iterator[tuple[tuple[str, ...], Any]]:
    """What a message or a call holds that must go back unchanged, each with its path."""
    for key, value in holder.items():
        if value and SIGNED.search(key):
            yield (*path, key), value
        elif isinstance(value, dict) and key != "arguments" and len(path) < len(GOOGLE) - 1:
            yield from signed_values(value, (*path, key))


def put_at(holder: Json, path: Sequence[str], value: object) -> None:
    """Set the key at `path`, unless something other than an object is in the way."""
    for key in path[:-1]:
        if not isinstance(holder := holder.setdefault(key, {}), dict):
            return
    holder[path[-1]] = value


class Details:
    """Joins streamed fragments into the list that a reply would have had whole."""

    def __init__(self) -> None:
        self._entries: list[tuple[Json, list[str]]] = []

    def add(self, fragment: Json, *, is_whole: bool) -> str:
        """Take a fragment, and return its readable text."""
        if is_whole or not self._continues(fragment):
            self._entries.append(({}, []))
        fields, pieces = self._entries[-1]
        text = _text_of(fragment)
        if not isinstance(text, str):
            raise TypeError("a reasoning detail's text is not a string")
        # Some gateways repeat a block's whole text beside its signature.
        if fragment.get("signature") and text == "".join(pieces):
            text = ""
        pieces.append(text)
        for key, value in fragment.items():
            if value or key not in fields:
                fields[key] = value
        return text

    def joined(self) -> list[Json]:
        entries = []
        for fields, pieces in self._entries:
            key = next((key for key in _TEXT_KEYS if fields.get(key)), None)
            entries.append({**fields, key: joined_surrogates("".join(pieces))} if key else fields)
        return entries

    def _continues(self, fragment: Json) -> bool:
        # Ciphertext comes whole, and a signature ends its block. Indexes are often all 0.
        if not self._entries or "data" in fragment:
            return False
        last = self._entries[-1][0]
        if last.get("signature") and (fragment.get("signature") or _text_of(fragment)):
            return False
        return all(
            fragment[key] == last[key]
            for key in _IDENTITY
            if fragment.get(key) is not None and last.get(key) is not None
        )


def _text_of(fragment: Json) -> object:
    return next(filter(None, map(fragment.get, _TEXT_KEYS)), "")
