"""Counts a request's tokens, for a simulator that has a window or a prefix cache."""

import re
from collections.abc import Callable, Iterator, Set
from dataclasses import dataclass, field
from typing import Any

from reins.testing.simulator.signatures import digest
from reins.testing.voice import Counts, Voice

_MEDIA_TOKENS = 100
_MEDIA_KEYS = ("data", "bytes")
_BASE64 = re.compile(r"[A-Za-z0-9+/_-]+=*")
_DATA_URL = re.compile(r"data:[^,]{0,100};base64,")
# A model is shown none of these. Cache markers move from turn to turn, and break no prefix.
_UNSEEN_KEYS = ("type", "cache_control", "cachePoint", "prompt_cache_breakpoint")


def quarter_of_length(text: str) -> int:
    return -(-len(text) // 4)


@dataclass
class Meter:
    window: int | None
    prefix_cache: bool
    count_tokens: Callable[[str], int]
    _tokens: dict[bytes, int] = field(default_factory=dict)
    """Of each message that was counted, since a long session sends it hundreds of times."""
    _cached: set[bytes] = field(default_factory=set)

    def __post_init__(self) -> None:
        if not (self.window is None or (type(self.window) is int and self.window > 0)):
            raise ValueError(f"window must be a positive number of tokens, not {self.window!r}")

    def prefixes(self, voice: Voice) -> list[tuple[bytes, int]]:
        """A digest and a count for the tools and system prompt, and for each message added."""
        body, protocol = voice.request.json, voice.protocol
        history = body.get(protocol.history_key)
        head = [body.get(key) for key in protocol.prefix_keys]
        signatures = {signed.node.text() for signed in voice.signed()}
        images = {said.image for said in voice.question.history if said.image}
        chain, total, prefixes = digest([voice.provider, voice.model]), 0, []
        for part in [head, *(history if isinstance(history, list) else [history])]:
            values = list(_seen_by_model(part))
            own = digest(values)
            if own not in self._tokens:
                self._tokens[own] = self._count(values, signatures, images)
            chain, total = digest((chain + own).hex()), total + self._tokens[own]
            prefixes.append((chain, total))
        return prefixes

    def input_counts(self, voice: Voice, prefixes: list[tuple[bytes, int]]) -> Counts:
        """The usage of a request that is answered. Its prefixes are in the cache from now on."""
        caching = voice.caching if self.prefix_cache else "off"
        read = 0
        if caching != "off":
            read = max((tokens for chain, tokens in prefixes if chain in self._cached), default=0)
            self._cached.update(chain for chain, _ in prefixes)
        rest = prefixes[-1][1] - read
        written = rest if caching == "requested" else 0
        return {"input": rest - written, "cache_read": read, "cache_write": written}

    def _count(self, values: list[tuple[str, str]], signatures: Set[str], images: Set[str]) -> int:
        texts, media = [], 0
        for key, value in values:
            if value in signatures:
                continue
            is_data = key in _MEDIA_KEYS and _BASE64.fullmatch(value)
            if is_data or value in images or _DATA_URL.match(value):
                media += 1
            else:
                texts.append(value)
        return self.count_tokens("\n".join(texts)) + media * _MEDIA_TOKENS


def _seen_by_model(value: Any, key: str = "") -> Iterator[tuple[str, str]]:
    """Each plain value as text, with its key. A string and a list of one text come out alike."""
    if isinstance(value, dict):
        for inner, each in value.items():
            if inner not in _UNSEEN_KEYS:
                yield from _seen_by_model(each, "content" if inner == "text" else inner)
    elif isinstance(value, list):
        for each in value:
            yield from _seen_by_model(each, key)
    elif value is not None:
        yield key, str(value)
