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
from reins.contract.errors import (
    AuthError,
    ContextOverflowError,
    InvalidRequestError,
    ProviderError,
    ReasoningRejectedError,
    StreamError,
)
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

_UNSUPPORTED = (
    r"(\bnot|n't|\bnever|no longer) (\w+ ){0,2}(support|allow|permit|enabl|availab|accept|implement"
    r"|recogni[sz]|compatib|expected|defined|known|used|take|capable|a valid (param|field|arg))"
    r"|unsupport|unrecogni[sz]|unimplement|incompatib|disallow|extraneous|forbid|deprecat"
    r"|(unknown|unexpected|extra|no such|additional) (\w+ )?(param|field|arg|key|name|propert|input"
    r"|variant|role|option)|is unavailable|cannot (find f|(\w+ )?be (used|set|spec))"
    r"|must be verified|\bonly [^.]{0,40}(support|availab|allow|accept)|(support|enabl)\w* only"
    r"|(does not|doesn't) (expose|offer|provide|have)|is not (loaded|configured)"
    r"|no (endpoints?|providers?) |\bremove\b|did you mean|not one of|not exist"
    r"|invalid (field|keyword)s|不支持|未知|不允许|不兼容|未対応|サポートされ|지원하지|не поддерж"
)
"""The host does not take the thing at all."""
_RULE = r"\bmust|should|\bexpect|one of|range|template|\brole|jinja|supported"
"""It states a rule, as no outage does."""
_INVALID = rf"{_RULE}|invalid|illegal|not (a )?valid|missing|非法|无效"
_OF_A_VALUE = (
    r"valid\b(?! ?(request|param))|illegal|incorrect|wrong|value(?! error)|(must|should) (not )?be"
    r"|must have|range|\btoo\b|exceed|than|positive|empty|非法|无效|合法|错误|有误|范围|超"
)
NOT_FETCHED = (
    r"download|fetch|retriev|\baccess|time[d ]*out|robots|unreachable|resolve|get request|下载"
    r"|\b40[34]\b|expired|not found|\bload|connect"
)
# No repair may get round these, in whatever class they come.
_NOT_THE_FORM = (
    r"safety|polic(y|ies)\b|sensitive|inappropriate|moderation|nsfw|flagged|guardrail|敏感|违规"
    r"|\bcredits\b|balance|billing|quota|rate limit|api key|key with|余额|审核|风险"
    r"|content (filter|review)|\brisk\b|prohibited|unsafe|harmful|missing.*header"
    r"|overload|temporarily|content [^.]{0,20}(compl[yi]|violat)|censor|不合规"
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
    # A model's or a request's id.
    r"|(?<![\w./:-])(?![bB]ase64)(?=[\w./:-]*\d)[\w./:]*[a-z][\w./:]*-[\w./:-]*\w"
    r"|line \d+,? column \d+|\d+ validation errors?|^\d{3}( \d+:|\b)"
    r"|(?i:code|status|error|http)\W{1,6}\d{3,}\b|<\d{3}>|\(2013\)"  # The last is MiniMax's code.
    r"|invalid_request_error|INVALID_ARGUMENT|(?i:bad.?request)\w*"
    r"|->|File ['\"][^\n]*"  # A line of a traceback.
)
# What is offered in its place, or the circumstance, is not what is blamed.
_NOT_BLAMED = (
    r"(^|(?<=[.;!?,:] ))(please )?(use|try|see|learn|did you|to drop|to use|consider|switch|set)\b"
    r"((?!\. |remov|omit).)*"
    r"|\b(expected|one of(?!')|(must|should) be (?=')|in favou?r of|replaced by"
    r"|(?<!not )(supported|allowed|valid|accepted|available|permitted) (\w+ ){0,2}(are|include)"
    r"|(?<!not )(supported|allowed|valid|accepted|available|known) (\w+ )?\w+s:)((?!\. ).)*"
    r"|in context=\([^)]*\)"
    r"|\b(when|while|unless|if) ((?!\. )[^,:])*"
    r"|\b(thinking|reasoning) (mode|models?)\b(?! is not)"
)
_ECHO_WORDS = 4
_WORD = r"[\u2e80-\ud7ff]|[^\W_\u2e80-\ud7ff]+"  # In Chinese each character is one.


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
        said = str(error)[:_LONGEST_MESSAGE]
        self.urls = re.findall(r"\w+://[^\s'\"\\]+[^\s'\"\\.,:)]", said)
        if not (name := request.model.id).isalpha():  # An id such as `auto` is a word too.
            said = re.sub(rf"(?<!\w){re.escape(name)}(?!\w)", " ", said)
        # Without its date, the name of a beta says what it is for.
        said = re.sub(r"-20\d\d-\d\d-\d\d", "", said)
        message = _without_echoes(_without_inputs(said), self.body)
        self.param = plain(error.param or "")
        self.places = _places(f"{error.param} {message}", self.body)
        """The parts of the history that the host points at."""
        roles = [f"role '{each}'" for each in self.places if each in ("system", "developer")]
        self.words = ". ".join([plain(message), f"'{self.param}'", *roles])
        self.blamed = re.sub(_NOT_BLAMED, " ", self.words)
        self.is_unsupported = self.says(_UNSUPPORTED)
        self.refuses_the_field = self.is_unsupported or not (self.figures or self.says(_OF_A_VALUE))
        """It would refuse any value. That is so in any language, unless the words say otherwise."""
        # A 400 is a complaint in any words. Another status may have any cause.
        self.is_invalid = error.status in (400, 422) or self.is_unsupported or self.says(_INVALID)
        self.may_quote_a_stranger = self.says("download|fetch|retriev") and b"://" in request.body
        """The words may hold what the server behind a user's link answered."""
        is_outage = (error.status or 500) >= 500 and not (self.is_unsupported or self.says(_RULE))
        self.teaches_others = not (self.may_quote_a_stranger or is_outage)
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
        figure = r"(?<![\w.#/])(?<![a-z]\[)(\d+(?:,\d{3}\b)*(?:\.\d+)?)(k?)(?!\w)"
        found = re.findall(figure, self.words)
        return [float(digits.replace(",", "")) * (1000 if k else 1) for digits, k in found]


def is_a_rejection(error: ProviderError) -> bool:
    """A quick test, which spares an outage the cost of reading each request that it fails."""
    if type(error) in (InvalidRequestError, ReasoningRejectedError, ContextOverflowError):
        return not error.retryable  # Such as a reply that the model got wrong.
    # Gateways and local servers give a bad request a 5xx or no status, and Bedrock gives one a 403.
    is_loose = type(error) in (ProviderError, StreamError, AuthError)
    words = f"{_UNSUPPORTED}|{_INVALID}|{NOT_FETCHED}|image|audio" if error.status else _UNSUPPORTED
    said = plain(str(error)[:_LONGEST_MESSAGE])
    if error.status == 503:  # Here "unavailable" is no refusal.
        words = r"(not|n't) support|unsupport"
    is_loose = is_loose and error.status in (None, 403, 500, 501, 502, 503)
    return is_loose and bool(re.search(words, said))


def plain(text: str) -> str:
    """`text` as lower-case words. Every kind of quote becomes `'`."""
    text = re.sub(r"\\+[nrt]", "\n", text).replace("\\", "")
    text = re.sub(r"\n|(?<=\d)\.\.(?=\d)", ". ", re.sub(_NO_NAMES, " ", text))
    text = re.sub(r"(?<=[a-z])(?=[A-Z])|_|(?<=[a-zA-Z])-(?=[a-zA-Z])", " ", text)
    text = re.sub(r"[^\x00-\u052f]+", r" \g<0> ", re.sub('["`\u2018\u2019\u201c\u201d]', "'", text))
    return " ".join(text.lower().split())


def name_of(key: str, *, is_everyday: bool = True) -> str:
    """A pattern that finds a key in plain words. One that is an everyday word must stand out."""
    name = re.escape(plain(key)).replace(r"\ ", " ?").replace(r"\.", r"\W+")
    if not (is_everyday and name.isalpha()):
        return rf"(?<![a-z]){name}\b"
    words = r"param|field|arg|key|propert"
    before = rf"['\[(./]|(({words}|supplied|support|accept)\w*|model|[^ -~])\W+"
    after = rf"['\]:=]|\W+({words}|value|is\b|are\b|must|should|not\b|can|extra|[^ -~])"
    goes_on = "content|detail|text|summar|effort|budget|option|token|block|item|len|propert|usage"
    return rf"({before})(\w+, ){{0,9}}{name}\b(?! ({goes_on}))|\b{name}({after})"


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


def _places(said: str, body: Json) -> list[Any]:
    """What is at each path such as `messages.0.content.1`, or as far along it as there is any."""
    found = []
    history = next((key for key in HISTORY if key in body), "")
    said = re.sub(r"(?i)\bmessage (at )?(position |index |#)?(?=\d)", f"{history}.", said)
    for path in re.findall(rf"\b(?:{'|'.join(HISTORY)})\W{{1,4}}\d+(?:\W{{1,4}}\w+){{0,6}}", said):
        node: Any = body
        for step in re.findall(r"\w+", path):
            if isinstance(node, list) and step.isdecimal() and int(step) < len(node):
                node = node[int(step)]
            elif isinstance(node, dict) and step in node:
                node = node[step]
        if node is not body and node is not body.get(history):
            found.append(node)
    return found


def _without_inputs(message: str) -> str:
    """pydantic quotes all that it was given beside what it says of it, and so do some gateways."""
    start = r"""(['"]input\\*['"]: ?|input(_value)?=)(?=[\[{])|(?=\{\W+(model|messages)\W+:)"""
    while found := re.search(start, message):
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
    said = " ".join(["", *re.findall(_WORD, " ".join(texts).lower()), ""])
    message = re.sub(r"\\+[nrt]", "\n", message)
    words, kept = list(re.finditer(_WORD, message)), list(message)
    for start in range(len(words) - _ECHO_WORDS + 1):
        run = words[start : start + _ECHO_WORDS]
        if f" {' '.join(word[0] for word in run).lower()} " in said:
            kept[run[0].start() : run[-1].end()] = " " * (run[-1].end() - run[0].start())
    return "".join(kept)
