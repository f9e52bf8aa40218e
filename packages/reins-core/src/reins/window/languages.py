"""What a language other than English adds to a count, in each vocabulary.

`python -m scripts.fit_languages` prints the two tables.
"""

import string
from bisect import bisect
from collections import Counter
from functools import cache, lru_cache

VOCABULARIES = ("o200k", "llama4", "tekken", "deepseek", "llama3", "qwen", "cl100k", "small")

# Words split more finely where the mix of letters is unlike that of English. For each letter from
# a to z, this is how many steps it adds, counted from `NEUTRAL`.
_LETTERS = {
    "o200k": "53124344485531313330353343",
    "llama4": "60014343573530403330385333",
    "tekken": "63014353557330403330484332",
    "deepseek": "63014353686430305330483333",
    "llama3": "60033353888210304350384325",
    "qwen": "73024243688320305330383333",
    "cl100k": "61034043688331308330383343",
    "small": "73134270658233308300383308",
}
NEUTRAL = 3
STEP = 0.2

# The first code point of a range, and what 100 of its characters cost in each vocabulary.
# A000 stands for the common Chinese characters that are not simplified ones.
# A range with no figures costs the most that it can, which is a token for each byte.
RANGES = """
0080 120 100 100 120 120 120 120 120 signs of Latin-1
00C0 117 122 141 197 160 196 190 286 Western accents
0100 120  83 128 152 116 148 193 265 other accents
0250  80  80  80 133 141 128 220  93 phonetic letters
0300 203 213 250 190 250 244 208 250 combining marks
0370  49  48  52  63  52 112 117 111 Greek
0400 130 130 130 130 130 130 130  60 Cyrillic capitals
0430  25  25  27  29  36  36  51 104 Cyrillic
0444 260 203 274 350 260 350 350 284 rarer Cyrillic
044B  25  25  25  25  25  25  50 101 Cyrillic
0450 157 166 119 176 171 310 313  68 Cyrillic, not Russian
0460  60 106 210 250 250 250 250 250 Cyrillic, not Slavic
0530  40 115  46  72 207 125 235 236 Armenian
0590
05D0  49  58  59  60 129  49 129 146 Hebrew
0600  39  46  38  47  46  51  91 128 Arabic
064B 100 100 100 100 120 100 100 100 Arabic vowels
0670  81  76 100 117 149 226 207 238 Persian and Urdu
0700
0900  44  49  55  80  71 123 133 150 Devanagari
0980  45  54  62  53 161 137 163 241 Bengali
0A00  73  87  85 127 219 207 221 245 Gurmukhi
0A80  48  70  77 110 219 195 219 350 Gujarati
0B00 128 219 345 143 318 253 324 346 Odia
0B80  41  80  48  64 171 136 171 215 Tamil
0C00  56  77  63  95 220 187 220 343 Telugu
0C80  47  59  56  87 220 171 220 344 Kannada
0D00  41  60  60  99 199 164 200 269 Malayalam
0D80  69  69 348 124 237 189 238 350 Sinhala
0E00  47  36  58  40  53  63 109 211 Thai
0E80 207  78 330 203 222 144 239 334 Lao
0F00 167 118 258 125 230 151 230 258 Tibetan
1000  64  70  71 110 231 179 231 330 Burmese
10A0  42  49  55  91 234 124 234 235 Georgian
1100
1200 220 104 327 249 327 123 327 330 Ethiopic
1380
1780  69  64 328 136 186 137 186 245 Khmer
1800
1E00  49  69  51 114  40  40 164 330 Vietnamese
1F00
2000 120 100 118 120 100 113 100 120 punctuation
2070 250 250 284 250 258 250 272 290 symbols
2800
3000 100 105 100 100 100 100 113 100 CJK punctuation
3040  82  56  68  77  70  70 106 196 kana
3100
4E00  87  72 110  60  90  68 125 196 Chinese
A000 134  92 135 110 117 117 260 293 traditional Chinese
AC00  87  80  83 105  92 101 147 312 Korean
D7A4
FF00 120 120 100 118 112 120 120 120 wide punctuation
FF21
1F000 300 300 400 300 311 300 311 329 emoji
20000
"""
_ROWS = [line.split() for line in RANGES.strip().splitlines()]
_STARTS = [int(row[0], 16) for row in _ROWS]
_LEAST_SHARE = 0.8  # The figures err high.
_ASCII = bytes(range(128))
# Only the characters that a national standard puts first are cheap: its codec, their first bytes,
# and the range whose costs they have.
_COMMON = (
    ("gb2312", b"\xb0", b"\xd8", 0x4E00),
    ("big5", b"\xa4", b"\xc7", 0xA000),
    ("eucjp", b"\xb0", b"\xd0", 0xA000),
    ("euckr", b"\xb0", b"\xc9", 0xAC00),
)


def language_tokens(data: bytes, vocabulary: str) -> tuple[float, float]:
    """What this UTF-8 adds, and what it would in a vocabulary that was made for its language."""
    steps = int.from_bytes(data.translate(_bits(vocabulary))).bit_count() - NEUTRAL * len(data)
    total, least = steps * STEP if steps > 0 else 0.0, 0.0
    if not data.isascii():
        column, others = VOCABULARIES.index(vocabulary), data.translate(None, _ASCII)
        for character, count in Counter(others.decode(errors="surrogatepass")).items():
            costs = _costs(character)
            total += costs[column] * count
            least += costs[-1] * count
    return total, least


@cache
def _bits(vocabulary: str) -> bytes:
    """A table that gives each byte a bit for each step, since bits are quick to count."""
    steps = dict(zip(string.ascii_lowercase.encode(), _LETTERS[vocabulary], strict=True))
    return bytes(2 ** int(steps.get(byte, NEUTRAL)) - 1 for byte in range(256))


def row_of(character: str) -> int | None:
    """The line of `RANGES` that has its costs."""
    point: int | None = ord(character)
    if "\u4e00" <= character <= "\ud7a3":
        point = next(
            (
                at
                for name, low, high, at in _COMMON
                if low < character.encode(name, "ignore") < high
            ),
            None,
        )
    return row if point and _ROWS[row := bisect(_STARTS, point) - 1][1:] else None


@lru_cache(maxsize=8192)
def _costs(character: str) -> tuple[float, ...]:
    """Its cost in each vocabulary, and then the least that it may be in any other."""
    if (row := row_of(character)) is None:
        costs = [float(len(character.encode(errors="surrogatepass")))] * len(VOCABULARIES)
    else:
        costs = [int(cost) / 100 for cost in _ROWS[row][1 : 1 + len(VOCABULARIES)]]
    return *costs, min(costs) * _LEAST_SHARE
