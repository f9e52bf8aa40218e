"""Counts tokens with no tokenizer, erring high."""

import math
import re
import string
from collections.abc import Iterator
from functools import cache
from itertools import product

from reins.arrange.media import SentMedia
from reins.contract.capabilities import Capabilities
from reins.events.json import joined_surrogates, json_text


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
        "_": range(0x80, 0xC0),
        "L": range(0xC0, 0xCE),
        "G": range(0xCE, 0xE0),
        "Y": range(0xD0, 0xD4),
        "I": range(0xE0, 0xE2),
        "S": [0xE2],
        "H": range(0xE3, 0xF0),
        "K": range(0xEA, 0xEE),
        "E": range(0xF0, 0x100),
    }
    class_of = {byte: ord(name) for name, each in members.items() for byte in each}
    return bytes(class_of.get(byte, ord("p")) for byte in range(256))


_CLASSES = _classes()
_LOWER_CASE = bytes.maketrans(b"vc", b"aa")
_LETTERS = bytes.maketrans(b"vcU", b"aaa")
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
_OTHER_COSTS = {
    b"L": (3.0, 4.0),  # A Latin letter with an accent, which also splits its word.
    b"Y": (0.66, 0.92),  # Cyrillic.
    b"G": (1.33, 1.33),  # Greek, Hebrew and Arabic.
    b"I": (1.86, 2.02),  # The scripts of India and South-East Asia.
    b"S": (2.5, 3.0),  # Symbols.
    b"H": (1.55, 2.4),  # Chinese and Japanese.
    b"K": (1.55, 2.8),  # Korean.
    b"E": (3.0, 3.5),  # Emoji.
}

# What a letter of prose costs in a vocabulary that was made for its script.
_LEAST_COSTS = {b"L": 1.0, b"Y": 0.35, b"G": 0.4, b"I": 0.4, b"H": 0.8, b"K": 0.8}

# Prose and code have few of these. Where there are more, the text is random and splits finely.
_RARE_ASCII = b"jqzJQZ~^@?"
_RARE_CYRILLIC = "[\u0400-\u042f\u0444\u0449\u044a\u044d\u044e]"  # Capitals, and five others.
_USUAL_SHARE = 1 / 50
_RANDOM_SHARE = 3 / 26
_RARE_COST = 2.6
# What an escaped byte or character costs besides its letters and digits.
_ESCAPE_COST = 0.5
# A rare character of Chinese, Japanese or Korean is a token for each byte, so it costs this more.
_RARE_CJK_COST = (1.55, 0.7)
_CJK = "[\u3400-\ud7a3\uf900-\ufaff\U00020000-\U0003ffff]+"

# Gemini's rates (ai.google.dev/gemini-api/docs/tokens). Where the length is not stated, it is taken
# from the size, at the base64 characters a second of 32 kbit/s of sound or 256 of video.
_TOKENS_A_SECOND = {"audio": 32, "video": 263 + 32}
_SIZE_OF_A_SECOND = {"audio": 5_300, "video": 42_000}
_LEAST_SECONDS = 12  # Voxtral counts about 375 tokens for the shortest clip (recorded).
_SIZE_OF_A_PAGE = 20_000
# Nothing is known of what a link leads to.
_LINKED_SECONDS = 60
_LINKED_PAGES = 3

_BASE64 = re.compile(r"(data:[\w/+.-]+;base64,)?[\w+/=-]{200,}", re.ASCII)


def as_stored(text: str) -> str:
    """A store joins the halves of a surrogate pair, which must change no count and no cut."""
    return text if text.isascii() else joined_surrogates(text)


def text_tokens(text: str, profile: Capabilities) -> int:
    column = profile.vocabulary == "small"
    data = as_stored(text).encode(errors="surrogatepass")
    classes = data.translate(_CLASSES)
    total = classes.count(b"ccc") * _CONSONANT_RUN[column]
    rare = len(data) - len(data.translate(None, _RARE_ASCII))
    if b"Y" in classes:
        rare += len(re.findall(_RARE_CYRILLIC, text))
    unusual = min(rare, len(data) * _RANDOM_SHARE) - len(data) * _USUAL_SHARE - 1
    total += max(unusual, 0) * _RARE_COST
    if "\\" in text:
        total += (text.count("\\x") + text.count("\\u")) * _ESCAPE_COST
    count = classes.translate(_LOWER_CASE).count
    for run, costs in _ASCII_COSTS.items():
        total += count(run) * costs[column]
    if not text.isascii():
        total += sum(count(run) * costs[column] for run, costs in _OTHER_COSTS.items())
        if any(name in classes for name in b"HKE"):
            total += _rare_cjk(as_stored(text)) * _RARE_CJK_COST[column]
    if profile.vocabulary == "large_single_digits":
        total += count(b"d") * (1 - _ASCII_COSTS[b"d"][0])
    # However short a word or a number is, it is a token, and so is what parts two numbers.
    count = classes.translate(_LETTERS).count
    pieces = sum(map(count, (b"a ", b"an", b"ap", b"n"))) + 2 * (count(b"pd") + count(b" d"))
    return math.ceil(max(total, pieces * _SHORT_WORD) * profile.token_factor)


def unsure_tokens(text: str, profile: Capabilities) -> int:
    """How many of `text_tokens` rest on the guess that an unknown tokenizer is a poor one."""
    if text.isascii() or profile.knows("vocabulary"):
        return 0
    count = text.encode(errors="surrogatepass").translate(_CLASSES).count
    return int(sum(count(run) * (_OTHER_COSTS[run][1] - x) for run, x in _LEAST_COSTS.items()))


def _rare_cjk(text: str) -> int:
    found = "".join(re.findall(_CJK, text))
    return len(found) - sum(map(_common_cjk().__contains__, found))


@cache
def _common_cjk() -> frozenset[str]:
    """The characters of the basic national standards, each of which is a grid of 94 by 94."""
    grid = b" ".join(map(bytes, product(range(0xA1, 0xFF), repeat=2)))
    return frozenset("".join(grid.decode(name, "ignore") for name in ("gb2312", "eucjp", "euckr")))


def json_tokens(value: object, profile: Capabilities) -> int:
    return text_tokens(json_text(value), profile)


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
