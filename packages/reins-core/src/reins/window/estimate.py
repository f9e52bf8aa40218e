"""Counts tokens with no tokenizer, erring high."""

import math
import re
import string
from collections.abc import Iterator

from reins.arrange.media import SentMedia
from reins.contract.capabilities import Capabilities
from reins.events.json import Json, joined_surrogates
from reins.window.languages import language_tokens


def _classes() -> bytes:
    """A table that turns each byte of UTF-8 into a letter for its class."""
    members = {
        "v": b"aeiouy",
        "c": b"bcdfghjklmnpqrstvwxz",
        "U": string.ascii_uppercase.encode(),
        "d": string.digits.encode(),
        " ": b" ",
        "n": b"\n\r\t",
        "x": bytes([*range(9), 11, 12, *range(14, 32), 127]),
        "_": range(0x80, 0x100),
    }
    class_of = {byte: ord(name) for name, each in members.items() for byte in each}
    return bytes(class_of.get(byte, ord("p")) for byte in range(256))


_CLASSES = _classes()
_LOWER_CASE = bytes.maketrans(b"vc", b"aa")
_LETTERS = bytes.maketrans(b"U", b"a")
_SHORT_WORD = 1.1

# Tokens for each run of classes, in a large vocabulary and in a small one. These are about the
# least that no sample exceeds, on the tokenizers and the kinds of text of `scripts/estimates.py`.
_CONSONANT_RUN = (1.0, 1.2)
_ASCII_COSTS = {
    b"a": (0.255, 0.295),  # A lower-case letter.
    b"U": (0.3, 0.92),
    b"d": (0.43, 1.01),
    b" ": (0.05, 0.05),
    b"n": (1.1, 0.9),
    b"p": (0.55, 0.55),  # Punctuation.
    b"x": (1.0, 1.0),  # A control character.
    b"aU": (0.67, 0.3),
    b"ad": (1.42, 0.98),
    b"dU": (0.28, 0.0),
    b" d": (1.61, 1.23),
    b"pd": (0.73, 0.61),
    b"pp": (0.13, 0.1),
    b"UU": (1.5, 0.0),
    b" p": (0.71, 0.69),
}
_RUNS = [[(run, run[-1], costs[at]) for run, costs in _ASCII_COSTS.items()] for at in (0, 1)]
_SINGLE_DIGITS = ("large_single_digits", "gemini", "qwen", "tekken")
# For a kind of tokenizer that was not measured, the one that stands in for it.
_STAND_INS = {"large": "cl100k", "large_single_digits": "qwen", "gemini": "o200k"}
_BYTES_TO_A_DOUBT = 32  # Less doubt than a token in so many is noise.
# No language has many of these. Where there are more, the text is random and splits finely.
_RARE = b"jqxJQX~^@?"
_USUAL_SHARE = 1 / 20
_RANDOM_SHARE = 1 / 8
_RARE_COST = 3.3
# What an escaped byte or character costs besides its letters and digits.
_ESCAPE_COST = 0.5

# Gemini's rates (ai.google.dev/gemini-api/docs/tokens). Where the length is not stated, it is taken
# from the size, at the base64 characters a second of 32 kbit/s of sound or 256 of video.
_TOKENS_A_SECOND = {"audio": 32, "video": 263 + 32}
_SIZE_OF_A_SECOND = {"audio": 5_300, "video": 42_000}
_LEAST_SECONDS = 12  # Voxtral counts about 375 tokens for the shortest clip (recorded).
_SIZE_OF_A_PAGE = 20_000
# Nothing is known of what a link leads to.
_LINKED_SECONDS = 60
_LINKED_PAGES = 3

# For each kind of signature, its characters when empty and for each token in it (recorded).
_SEALS = {"thinkingSignature": (900, 6), "thoughtSignature": (0, 4)}

_BASE64 = re.compile(r"(data:[\w/+.-]+;base64,)?[\w+/=-]{200,}", re.ASCII)


def as_stored(text: str) -> str:
    """A store joins the halves of a surrogate pair, which must change no count and no cut."""
    return text if text.isascii() else joined_surrogates(text)


def text_tokens(text: str, profile: Capabilities) -> int:
    return tokens_and_unsure(text, profile)[0]


def tokens_and_unsure(text: str, profile: Capabilities) -> tuple[int, int]:
    """The estimate, and how much of it rests on the guess that an unknown tokenizer is poor."""
    vocabulary, factor = profile.vocabulary, profile.token_factor
    column = vocabulary == "small"
    data = as_stored(text).encode(errors="surrogatepass")
    total, least = language_tokens(data, _STAND_INS.get(vocabulary, vocabulary))
    unsure = int(total * factor - least)
    if unsure * _BYTES_TO_A_DOUBT < len(data) or (
        vocabulary not in _STAND_INS and profile.knows("vocabulary")
    ):
        unsure = 0

    classes = data.translate(_CLASSES)
    total += classes.count(b"ccc") * _CONSONANT_RUN[column]
    rare = len(data) - len(data.translate(None, _RARE))
    if "\\" in text:
        escapes = text.count("\\x") + text.count("\\u")
        total, rare = total + escapes * _ESCAPE_COST, rare - escapes
    if rare > (usual := len(data) * _USUAL_SHARE + 1):
        total += max(min(rare, len(data) * _RANDOM_SHARE) - usual, 0) * _RARE_COST
    classes, counts = classes.translate(_LOWER_CASE), {}
    for run, last, cost in _RUNS[column]:
        # A run cannot be there if its last class is not.
        counts[run] = found = classes.count(run) if last in classes else 0
        if found:
            total += found * cost
    if vocabulary in _SINGLE_DIGITS:
        total += counts[b"d"] * (1 - _ASCII_COSTS[b"d"][0])
    # However short a word or a number is, it is a token, and so is what parts two numbers.
    pieces = counts[b"n"] + 2 * (counts[b"pd"] + counts[b" d"])
    if (pieces + counts[b" "] + counts[b"n"] + counts[b"p"]) * _SHORT_WORD > total:
        pieces += sum(map(classes.translate(_LETTERS).count, (b"a ", b"an", b"ap")))
        total = max(total, pieces * _SHORT_WORD)
    return math.ceil(total * factor), unsure


def block_tokens(block: object, profile: Capabilities) -> int:
    """A provider's block, in which base64 is a signature, a picture or encrypted text."""
    return sum(_block_parts(block, profile))


def _block_parts(block: object, profile: Capabilities) -> Iterator[int]:
    waiting: list[tuple[str, object]] = [("", block)]
    while waiting:
        key, value = waiting.pop()
        if isinstance(value, dict):
            waiting += value.items()
        elif isinstance(value, list):
            waiting += ((key, each) for each in value)
        elif not (isinstance(value, str) and _BASE64.fullmatch(value)):
            yield text_tokens(f"{key}: {value}, ", profile)
        elif "encrypted" in key:  # The model reads the text inside.
            yield math.ceil(len(value) / 4 * profile.token_factor)
        elif "signature" not in key.lower():
            yield min(len(value) // 4, profile.most_image_tokens)


def sealed_tokens(replay: Json) -> int:
    """The reasoning that a signature holds, which the model reads again."""
    return max((len(str(replay.get(key))) - empty) // each for key, (empty, each) in _SEALS.items())


def media_tokens(sent: SentMedia, seconds: float | None, profile: Capabilities) -> int:
    if sent.text:
        return text_tokens(sent.text, profile)
    if sent.kind == "image":
        return _image_tokens(sent.width, sent.height, profile)
    if sent.kind == "document":
        pages = sent.pages or math.ceil(sent.size / _SIZE_OF_A_PAGE) or _LINKED_PAGES
        return pages * profile.page_tokens
    if not (seconds and 0 < seconds < math.inf):
        seconds = sent.size / _SIZE_OF_A_SECOND[sent.kind] or _LINKED_SECONDS
    return max(math.ceil(seconds), _LEAST_SECONDS) * _TOKENS_A_SECOND[sent.kind]


def _image_tokens(width: int, height: int, profile: Capabilities) -> int:
    if not (width and height):
        return profile.most_image_tokens
    shorter = min(width, height)
    shrunk = min(shorter, profile.image_short_side or shorter)
    across, down = (
        -(-side * shrunk // (shorter * profile.image_patch)) for side in (width, height)
    )
    tokens = profile.image_base_tokens + math.ceil(across * down * profile.image_patch_tokens)
    return min(tokens, profile.most_image_tokens)
