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
    removes: frozenset[str] = frozenset()
    """Some of the body's `terms_of`. It is of no use unless one of them goes."""


Ladder = Sequence[Lesson]
"""The lessons that may mend one fault, from the most precise on."""

UNSUPPORTED = (
    r"(\bnot|n't|\bnever|no longer) (\w+ ){0,2}(support|allow|permit|enabl|availab|accept|implement"
    r"|recogni[sz]|compatib|expected|defined|known|used|take|capable|a valid (param|field|arg))"
    r"|unsupport|unrecogni[sz]|unimplement|incompatib|disallow|extraneous|forbid|deprecat"
    r"|(unknown|unexpected|extra|no such|additional) (\w+ )?(param|field|arg|key|name|propert|input"
    r"|variant|role|option)|is unavailable|cannot (find field|be (used|set|spec))|must be verified"
    r"|\bonly [^.]{0,40}(support|availab|allow|accept)|(support|enabl|availab)\w* only"
    r"|(does not|doesn't) (expose|offer|provide|have)|is not (loaded|configured)"
    r"|no (endpoints?|providers?) "
    r"|\bremove\b|不支持|未知|不允许|不兼容|未対応|サポートされてい|지원하지|не поддерж"
)
"""The host does not take the thing at all."""
INVALID = (
    r"invalid|illegal|not (a )?valid|incorrect|wrong|\bbad\b"
    r"|must|should be|expected|one of|非法|无效|错误|有误|不合法"
)
"""It objects to the thing, but perhaps only to this value of it."""
NOT_FETCHED = (
    r"download|fetch|retriev|\baccess|time[d ]*out|robots|unreachable|resolve|get request|下载"
    r"|\b40[34]\b|expired|not found|\bload|connect"
)
# No repair may get round these, in whatever class they come.
_NOT_THE_FORM = (
    r"safety|polic(y|ies)\b|sensitive|inappropriate|moderation|nsfw|flagged|guardrail|敏感|违规"
    r"|\bcredits\b|balance|billing|quota|rate limit|api key"
)

HISTORY = ("messages", "input", "contents")
SYSTEM = ("system", "instructions", "systemInstruction")
SCHEMAS = (
    *("schema", "parameters", "input_schema", "inputSchema"),
    *("parametersJsonSchema", "responseJsonSchema"),
)
_NOT_CONTENT = ("role", "type", "id", "tool_call_id", "call_id", "media_type", "mimeType", "format")
_LONGEST_WORD = 4000  # Past this it is base64.
_LONGEST_MESSAGE = 4000

_NO_NAMES = (
    r"https?://[^\s'\"]+"
    r"|(?<![\w./:-])(?=[\w./:-]*\d)[\w./:]*[a-z][\w./:]*-[\w./:-]*\w"  # A model's or request's id.
    r"|line \d+,? column \d+|\d+ validation errors?|^\d{3}\b"
    r"|invalid_request_error|INVALID_ARGUMENT|(?i:bad.?request)\w*"
    r"|File ['\"][^\n]*"  # A line of a traceback.
)
# What is offered in its place, or the circumstance, is not what is blamed.
_NOT_BLAMED = (
    r"(^|(?<=[.;!?,:] ))(please )?(use|try|see|learn|did you|to drop|consider|switch|set)\b"
    r"((?!\. |remov|omit).)*"
    r"|\b(expected|one of(?!')|(must|should) be (?=')|in favou?r of|replaced by"
    r"|(?<!not )(supported|allowed|valid|accepted|available|permitted) (\w+ ){0,2}(are|include)"
    r"|(?<!not )(supported|allowed|valid|accepted|available) (\w+ )?\w+s:)((?!\. ).)*"
    r"|in context=\([^)]*\)"
    r"|\b(when|while|unless|if)\b((?!\. )[^,:])*"
    r"|\b(thinking|reasoning) (mode|models?)\b(?! is not)"
)
_ECHO_WORDS = 4


class Rejection:
    """A host's words, beside the request that they are about."""

    def __init__(
        self, error: ProviderError, request: LoweredRequest, events: Sequence[Event]
    ) -> None:
        assert request.capabilities
        self.error = error
        self.request = request
        self.events = events
        self.is_last = False
        """Only one more request may be sent."""
        self.profile: Capabilities = request.capabilities
        self.body = request.payload
        self.fields = fields_of(self.body)
        message = _without_inputs(str(error)[:_LONGEST_MESSAGE].replace(request.model.id, " ", 3))
        message = _without_echoes(message, self.body)
        self.urls = re.findall(r"\w+://[^\s'\"\\]+[^\s'\"\\.,:)]", str(error)[:_LONGEST_MESSAGE])
        self.param = plain(error.param or "")
        self.places = _places(f"{error.param} {message}", self.body)
        """The parts of the history that the host points at."""
        roles = [f"role '{each}'" for each in self.places if each in ("system", "developer")]
        self.words = ". ".join([plain(message), f"'{self.param}'", *roles])
        self.blamed = re.sub(_NOT_BLAMED, " ", self.words)
        self.is_unsupported = self.says(UNSUPPORTED)
        # A 400 is a complaint in any words. Another status may have any cause.
        self.is_invalid = error.status in (400, 422) or self.is_unsupported or self.says(INVALID)
        self.may_quote_a_stranger = self.says("download|fetch|retriev") and b"://" in request.body
        """The words may hold what the server behind a user's link answered."""
        self.is_about_the_form = not self.blames(_NOT_THE_FORM)

    def is_repeated_in(self, later: "Rejection") -> bool:
        """Request ids, which differ each time, are long numbers or hashes."""
        first, then = (re.sub(r"\w*\d\w{9,}", "", each.words) for each in (self, later))
        return (first, self.urls) == (then, later.urls)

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


def may_complain(error: ProviderError) -> bool:
    """A quick test, which spares an outage the cost of reading each request that it fails."""
    words = plain(str(error)[:_LONGEST_MESSAGE])
    return bool(
        re.search(rf"{UNSUPPORTED}|{INVALID}|{NOT_FETCHED}|image|audio|role|missing", words)
    )


def plain(text: str) -> str:
    """`text` as lower-case words. Every kind of quote becomes `'`."""
    text = re.sub(r"\\+[nrt]", "\n", text).replace("\\", "")
    text = re.sub(r"\n|(?<=\d)\.\.(?=\d)", ". ", re.sub(_NO_NAMES, " ", text))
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


def terms_of(body: Json) -> set[str]:
    """The protocol's own words in a body: each key, `outer.key`, and each type and role."""
    terms, todo = set(), [("", body)]
    while todo:
        outer, node = todo.pop()
        for key, value in node.items():
            terms |= {key, f"{outer}.{key}"}
            if key in ("type", "role") and isinstance(value, str):
                terms.add(value)
            elif key not in (*SCHEMAS, "args", "response", "json") and not (
                outer and key == "input"
            ):
                inner = value if isinstance(value, list) else [value]
                todo += ((key, each) for each in inner if isinstance(each, dict))
    return terms


def walk(node: Any, key: str = "") -> Iterator[tuple[str, Any]]:
    """Each value within `node`, with the key that it or its list is under."""
    pairs = node.items() if isinstance(node, dict) else ((key, each) for each in node)
    for inner, value in pairs:
        yield inner, value
        if isinstance(value, dict | list):
            yield from walk(value, inner)


def _places(said: str, body: Json) -> list[Any]:
    """What is at each path such as `messages.0.content.1`, or as far along it as there is any."""
    found = []
    for path in re.findall(rf"\b(?:{'|'.join(HISTORY)})\W{{1,4}}\d+(?:\W{{1,4}}\w+){{0,6}}", said):
        node: Any = body
        for step in re.findall(r"\w+", path):
            if isinstance(node, list) and step.isdecimal() and int(step) < len(node):
                node = node[int(step)]
            elif isinstance(node, dict) and step in node:
                node = node[step]
        if node is not body and not any(node is body.get(key) for key in HISTORY):
            found.append(node)
    return found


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
    content = [body.get(key) for key in (*HISTORY, *SYSTEM)]
    described = (x for key, x in walk(body) if key == "description")
    strings = (*(x for key, x in walk(content) if key not in _NOT_CONTENT), *described)
    texts = [x for x in strings if isinstance(x, str) and (len(x) < _LONGEST_WORD or " " in x)]
    for text in texts:
        if 0 < len(text) < len(message) and text in message:
            quoted = rf"(?<=['\"`]){re.escape(text)}(?=\\*['\"`])"
            message = re.sub(quoted if len(text.split()) < 3 else re.escape(text), " ", message)
    # A quotation may be cut short or escaped, so any run of the content's words counts.
    said = " ".join(["", *re.findall(r"[^\W_]+", " ".join(texts).lower()), ""])
    message = re.sub(r"\\+[nrt]", "\n", message)
    words, kept = list(re.finditer(r"[^\W_]+", message)), list(message)
    for start in range(len(words) - _ECHO_WORDS + 1):
        run = words[start : start + _ECHO_WORDS]
        if f" {' '.join(word[0] for word in run).lower()} " in said:
            kept[run[0].start() : run[-1].end()] = " " * (run[-1].end() - run[0].start())
    return "".join(kept)
