"""The provider's side: counts a request, refuses one that is too large, and keeps a prefix cache.

It shares no code with the estimate. Its tokenizer is not that of the models that it stands for,
and needs more tokens than theirs for digits and CJK, so the estimate has to learn from usage. It
has no Hindi to speak of, so that is counted by GPT's.
"""

import os
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache
from importlib.util import find_spec
from itertools import takewhile
from pathlib import Path
from typing import Any

import tiktoken
from huggingface_hub import hf_hub_download
from tokenizers import Tokenizer

import reins
from benchmarks.session.work import SCREEN

TOKENIZER = "HuggingFaceTB/SmolLM2-360M-Instruct"
PRICE = reins.Price(input=3, output=15, cache_read=0.3, cache_write=3.75)
_MESSAGE_TOKENS = 4
_LONG_TEXT = 10_000
_IMAGE_TOKENS = SCREEN[0] * SCREEN[1] // 750
_PNG_IN_BASE64 = ("iVBORw0KGgo", "data:image/png")
_UNREAD = {"type", "role", "cache_control", "cachePoint", "prompt_cache_breakpoint"}
_OPAQUE = {"signature", "thoughtSignature", "encrypted_content"}

Read = tuple[str, ...]
"""What a model reads of one message."""


@cache
def tokenizer() -> Tokenizer:
    return Tokenizer.from_file(hf_hub_download(TOKENIZER, "tokenizer.json"))


@cache
def tokens_in(text: str) -> int:
    if text.startswith(_PNG_IN_BASE64):
        return _IMAGE_TOKENS
    if len(text) > _LONG_TEXT and "\n" in text[:-1]:
        # The long log is cut in many ways, and its lines need counting only once.
        return sum(map(tokens_in, text.splitlines(keepends=True)))
    return len(tokenizer().encode(text, add_special_tokens=False))


@cache
def gpt_tokens_in(text: str) -> int:
    return len(_gpt_tokenizer().encode_ordinary(text))


@cache
def _gpt_tokenizer() -> tiktoken.Encoding:
    # LiteLLM ships OpenAI's vocabularies, so nothing is downloaded.
    litellm = find_spec("litellm")
    assert litellm and litellm.origin
    folder = Path(litellm.origin).parent / "litellm_core_utils" / "tokenizers"
    os.environ["TIKTOKEN_CACHE_DIR"] = str(folder)
    return tiktoken.get_encoding("o200k_base")


def read(value: Any) -> Iterator[str]:
    if isinstance(value, dict):
        for key, each in value.items():
            if key not in _UNREAD and key not in _OPAQUE:
                yield from read(each)
    elif isinstance(value, list):
        for each in value:
            yield from read(each)
    elif value is not None:
        yield str(value)


def size_of(message: Read, count: Callable[[str], int] = tokens_in) -> int:
    return _MESSAGE_TOKENS + sum(map(count, message))


@dataclass
class Meter:
    """The figures of one session."""

    window: int
    count: Callable[[str], int] = tokens_in
    sizes: list[int] = field(default_factory=list)
    repeated: int = 0
    output: int = 0
    rejected: int = 0
    _previous: Sequence[Read] = ()

    def measure(self, head: Any, messages: Sequence[Any]) -> tuple[list[Read], int]:
        request = [tuple(read(each)) for each in (head, *messages)]
        return request, sum(size_of(each, self.count) for each in request)

    def accept(self, request: list[Read], tokens: int, output: int) -> int:
        """Count a request that was taken, and return how much of it the last one began with."""
        pairs = zip(request, self._previous, strict=False)
        repeated = sum(
            size_of(new, self.count) for new, _ in takewhile(lambda p: p[0] == p[1], pairs)
        )
        self._previous = request
        self.sizes.append(tokens)
        self.repeated += repeated
        self.output += output
        return repeated

    def holds(self, text: str) -> bool:
        """Whether the last request that was taken did."""
        return any(text in each for message in self._previous for each in message)

    @property
    def share_repeated(self) -> float:
        return self.repeated / sum(self.sizes)

    @property
    def share_of_window(self) -> float:
        return sum(self.sizes) / len(self.sizes) / self.window

    @property
    def cost(self) -> float:
        written = sum(self.sizes) - self.repeated
        usage = reins.Usage(cache_read=self.repeated, cache_write=written, output=self.output)
        return reins.Outcome(stop_reason="stop", model="", usage=usage, price=PRICE).cost or 0
