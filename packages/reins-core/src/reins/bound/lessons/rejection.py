"""Reads what a rejection names.

Hosts share few sentences, but all of them name what is wrong. So a message is reduced to plain
words, in which `maxOutputTokens` and `max_output_tokens` are both "max output tokens". What only
repeats the request's content is taken out, so that no user can put words in the host's mouth.
"""

import re
from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import Any, NamedTuple

from reins.contract.capabilities import Capabilities, Facts
from reins.contract.errors import ProviderError
from reins.contract.request import LoweredRequest
from reins.events.envelope import Event
from reins.events.json import Json


class Lesson(NamedTuple):
    """A change of profile that may mend a request."""

    facts: Facts
    shared: bool = True
    """It is about the host. Otherwise it may come of one user's input, and is theirs alone."""
    denies: tuple[str, ...] = ()
    """Other fields that it contradicts. If the caller stated one, the rejection is raised."""
    about: tuple[str, ...] = ()
    """Fields of the body. It is of no use unless one of them changes."""


Ladder = Sequence[Lesson]
"""The lessons that may mend one fault, from the most precise on."""

UNSUPPORTED = (
    r"(\bnot|n't|\bnever|no longer) (\w+ ){0,2}(support|allow|permit|enabl|availab|accept|implement"
    r"|recogni[sz]|compatib|expected|defined|known|take|handle|capable|a valid (param|field|arg))"
    r"|unsupport|unknown|unrecogni[sz]|unexpected|unavailable|unimplement|incompatib|disallow"
    r"|\bextra\b|extraneous|additional propert|forbid|deprecat|cannot (find|be (used|set|spec))"
    r"|invalid (\w+ )?(param|arg|field|key|option)|only (\w+ ){0,3}(support|availab|allow|accept)"
    r"|no (endpoints?|providers?) |no such|must be verified|\bremove\b|support\w* only"
    r"|不支持|未知|不允许|不兼容|未対応|サポートされてい|지원하지|не поддерж"
)
"""The host does not take the thing at all. A complaint about its value is another matter."""

HISTORY = ("messages", "input", "contents")
SYSTEM = ("system", "instructions", "systemInstruction")
SCHEMAS = ("schema", "parameters", "input_schema", "inputSchema", "parametersJsonSchema")
SCHEMAS += ("responseJsonSchema",)
_CONTENT = ("content", "text", "description", "output", "arguments", "thinking", *SYSTEM)

_NO_NAMES = (
    r"https?://[^\s'\"]+"
    r"|(?<![\w./:-])(?=[\w./:-]*\d)[\w./:]*[a-z][\w./:]*-[\w./:-]*\w"  # A model's or request's id.
    r"|line \d+,? column \d+|\d+ validation errors?|^\d{3}\b"
)
# What is offered in its place, or the circumstance, is not what is blamed.
_NOT_BLAMED = (
    r"(^|(?<=[.;!?,:] ))(please )?(use|try|see|learn|did you|to drop|consider|switch|set)\b"
    r"((?!\. |remov|omit).)*"
    r"|\b(expected|one of|in favou?r of|replaced by"
    r"|(?<!not )(supported|allowed|valid|accepted|available|permitted) (\w+ ){0,2}(are|include)"
    r"|(?<!not )(supported|allowed|valid|accepted|available) (\w+ )?\w+s:)((?!\. ).)*"
    r"|\b(when|while|unless|if)\b((?!\. )[^,:])*"
    r"|\b(thinking|reasoning) (mode|models?)\b(?! is not)"
)
_ECHO_WORDS = 4


class Rejection:
    """A host's words, beside the request that they are about."""

    def __init__(
        self, error: ProviderError, request: LoweredRequest, events: Sequence[Event], is_last: bool
    ) -> None:
        assert request.capabilities
        self.error = error
        self.request = request
        self.events = events
        self.is_last = is_last
        """Only one more request may be sent."""
        self.profile: Capabilities = request.capabilities
        self.body = request.payload
        self.fields = fields_of(self.body)
        message = _without_inputs(str(error).replace(request.model.id, " ", 3))
        self.is_unsupported = bool(re.search(UNSUPPORTED, plain(message)))
        self.param = plain(error.param or "")
        self.words = f"{plain(_without_echoes(message, self.body))}. '{self.param}'"
        self.blamed = re.sub(_NOT_BLAMED, " ", self.words)

    def says(self, *patterns: str) -> bool:
        """Whether the host's own words have each of these."""
        return all(re.search(pattern, self.words) for pattern in patterns)

    def blames(self, pattern: str) -> bool:
        return bool(re.search(pattern, self.blamed))

    def sent(self, pattern: str) -> tuple[str, ...]:
        """The body's fields whose paths end so."""
        return tuple(path for path in self.fields if re.search(rf"(^|\.)({pattern})$", path))

    @cached_property
    def figures(self) -> list[float]:
        """The numbers that are stated, and not those in a path or a name."""
        found = re.findall(r"(?<![\w.#/])(?<![a-z]\[)\d+(?:,\d{3}\b)*(?:\.\d+)?(?!\w)", self.words)
        return [float(each.replace(",", "")) for each in found]

    @cached_property
    def keys(self) -> set[str]:
        """Each key that the body has anywhere."""
        return {key for key, _ in walk(self.body)}


def plain(text: str) -> str:
    """`text` as lower-case words. Every kind of quote becomes `'`."""
    text = re.sub(r"\\+[nrt]|\n", ". ", text)
    text = re.sub(_NO_NAMES, " ", text.replace("\\", ""))
    text = re.sub(r"(?<=[a-z])(?=[A-Z])|_|(?<=[a-zA-Z])-(?=[a-zA-Z])", " ", text)
    text = re.sub(r"[^\x00-\x7f]+", r" \g<0> ", re.sub('["`\u2018\u2019\u201c\u201d]', "'", text))
    return " ".join(text.lower().split())


def name_of(key: str) -> str:
    """A pattern that finds a key in plain words. One that is an everyday word must stand out."""
    name = re.escape(plain(key)).replace(r"\ ", " ?")
    if " " in name or not key.isalpha():
        return rf"(?<![a-z]){name}\b"
    before = r"['\[(./]|(param\w*|field|arg\w*|key\w*|propert\w+|supplied|support\w*|model)\W+"
    after = r"['\]:=]| (param|field|arg|key|propert|value|is\b|are\b|must|should|not\b|can|[^ -~])"
    return rf"({before})(\w+, ){{0,9}}{name}\b(?! (?!and|for|in|is|on|with)[a-z])|\b{name}({after})"


def fields_of(body: Json, under: str = "") -> dict[str, Any]:
    """The values of a body by their dotted paths. It does not go into lists or schemas."""
    found = {}
    for key, value in body.items():
        found[under + key] = value
        if isinstance(value, dict) and key not in SCHEMAS and under + key != "format":
            found |= fields_of(value, f"{under}{key}.")
    return found


def walk(node: Any, key: str = "") -> Iterator[tuple[str, Any]]:
    """Each value within `node`, with the key that it or its list is under."""
    pairs = node.items() if isinstance(node, dict) else ((key, each) for each in node)
    for inner, value in pairs:
        yield inner, value
        if isinstance(value, dict | list):
            yield from walk(value, inner)


def _without_inputs(message: str) -> str:
    """pydantic quotes all that it was given, beside what it says of it."""
    while found := re.search(r"""(['"]input\\*['"]: ?|input(_value)?=)(?=[\[{])""", message):
        depth, end = 0, len(message)
        for bracket in re.finditer(r"[\[\]{}]", message[found.end() :]):
            depth += 1 if bracket[0] in "[{" else -1
            if depth == 0:
                end = found.end() + bracket.end()
                break
        message = message[: found.start()] + message[end:]
    return message


def _without_echoes(message: str, body: Json) -> str:
    texts = [value for key, value in walk(body) if key in _CONTENT and isinstance(value, str)]
    for text in texts:
        if 0 < len(text) < len(message) and text in message:
            quoted = rf"(?<=['\"`]){re.escape(text)}(?=\\*['\"`])"
            message = re.sub(quoted if len(text.split()) < 3 else re.escape(text), " ", message)
    # A quotation may be cut short or escaped, so any run of the content's words counts.
    content = " ".join(["", *re.findall(r"[^\W_]+", " ".join(texts).lower()), ""])
    message = re.sub(r"\\+[nrt]", "\n", message)
    words, kept = list(re.finditer(r"[^\W_]+", message)), list(message)
    for start in range(len(words) - _ECHO_WORDS + 1):
        run = words[start : start + _ECHO_WORDS]
        if f" {' '.join(word[0] for word in run).lower()} " in content:
            kept[run[0].start() : run[-1].end()] = " " * (run[-1].end() - run[0].start())
    return "".join(kept)
