"""The model that answers when nothing is scripted. It is a few rules, and understands nothing."""

import base64
import math
import re
import zlib
from dataclasses import dataclass, field
from itertools import groupby
from typing import Any, Literal

from reins.events.json import json_text
from reins.rulebook.node import Node
from reins.testing.simulator.script import Answer

Role = Literal["user", "assistant", "note", "result"]
"""Whose a piece of the history is."""


@dataclass(frozen=True, slots=True)
class Said:
    """One piece of the history. A `note` is a system message after the first turn."""

    role: Role
    text: str = ""
    image: str | None = None
    """Its base64 data, which is empty for an image at a URL."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Question:
    """A request, as the simulator's model is shown it."""

    system: str = ""
    history: list[Said] = field(default_factory=list)
    tools: dict[str, Any] = field(default_factory=dict)
    """The schemas, by name, of the tools that the model may call now."""
    forced: bool = False
    """The model must call a tool."""
    schema: Any = None
    """The JSON Schema of the reply, if it must obey one."""
    thinks: bool = False
    """The request asks for reasoning."""


def choosable(tools: dict[str, Any], *, none: bool, named: list[str]) -> dict[str, Any]:
    """The tools that a tool choice leaves."""
    if none:
        return {}
    return {name: schema for name, schema in tools.items() if name in named or not any(named)}


_FRAMES = re.compile(r"</?(untrusted|system_note)\b[^<>]*>")
_COLOURS = {
    "black": (0, 0, 0),
    "white": (255, 255, 255),
    "red": (255, 0, 0),
    "green": (0, 160, 0),
    "blue": (0, 0, 255),
    "yellow": (255, 255, 0),
}


def answer(question: Question) -> Answer:
    runs = [list(run) for _, run in groupby(question.history, lambda s: s.role == "assistant")]
    latest = runs[-1] if runs else []
    spoken = ["\n".join(said.text for said in run if said.role == "user") for run in runs]
    asked = next(filter(None, reversed(spoken)), "")
    results = [_FRAMES.sub("", s.text).strip() for s in latest if s.role == "result"]
    images = [said.image for said in latest if said.image is not None]
    # A capital in mid-sentence is most likely the name of the thing that is asked about.
    names = re.findall(r"(?<=[a-z,] )[A-Z][a-z]+", asked)
    word = names[-1] if names else "example"

    reply: str | Answer.Call
    if question.tools and (question.forced or not results):
        name = max(question.tools, key=lambda tool: _mentions(asked, tool))
        reply = Answer.Call(name, example(question.tools[name] or {}, word))
    elif question.schema is not None:
        reply = json_text(example(question.schema, word))
    elif results:
        reply = f"The tool says: {' '.join(results)}".strip()
    elif images:
        reply = " ".join(f"The image is {_colour(image)}." for image in images)
    else:
        reply = _recalled(question, asked) or "This is a simulated reply, and no model wrote it."
    thought = [Answer.Thinking("This is simulated reasoning.")] if question.thinks else []
    return Answer(*thought, reply)


def _mentions(asked: str, tool: str) -> int:
    return sum(word in asked.lower() for word in re.findall("[a-z]{3,}", tool.lower()))


def _recalled(question: Question, asked: str) -> str | None:
    """Answers "What is the X?" with the last "the X is ..." that it was told."""
    told = "\n".join([question.system, *(said.text for said in question.history)])
    for subject in re.findall(r"what is ((?:the|my) [\w ]{1,40})\?", asked, re.IGNORECASE):
        if found := re.findall(rf"{subject} is ([^.\n<]+)", told, re.IGNORECASE):
            return f"It is {found[-1]}."
    return None


def _colour(image: str) -> str:
    """The colour of the first pixel of an 8-bit RGB or RGBA PNG, which no filter changes."""
    try:
        data = base64.b64decode(image)
        pixel = zlib.decompressobj().decompress(data[data.index(b"IDAT") + 4 :], 4)[1:]
    except (ValueError, zlib.error):
        pixel = b""
    if len(pixel) != 3 or data[24:26] not in (b"\x08\x02", b"\x08\x06"):
        return "of a kind that the simulator cannot see"
    return min(_COLOURS, key=lambda name: math.dist(_COLOURS[name], pixel))


_FORMATS = {
    "date": "2026-01-01",
    "date-time": "2026-01-01T12:00:00Z",
    "time": "12:00:00Z",
    "duration": "P1D",
    "email": "name@example.com",
    "uri": "https://example.com/",
    "uuid": "00000000-0000-4000-8000-000000000000",
}
_DEEPEST = 12


def example(schema: Any, word: str) -> Any:
    """`word` fills the strings that are free. A `pattern` is not obeyed."""
    root = Node(schema)
    return _example(root, root, word, ())


def _example(schema: Node, root: Node, word: str, inside: tuple[str, ...]) -> Any:
    """`inside` holds the references being followed; in a cycle, the smallest value is made."""
    if len(inside) > _DEEPEST:
        return None
    if reference := schema["$ref"].text():
        target = root
        for key in reference.split("/")[1:]:
            target = target[key]
        return _example(target, root, word, (*inside, reference))
    if "const" in schema.names():
        return schema["const"].value
    if allowed := schema["enum"].items():
        return word if word in schema["enum"].value else allowed[0].value
    cyclic = len(set(inside)) < len(inside)
    if options := (schema["anyOf"] or schema["oneOf"] or schema["allOf"]).items():
        chosen = min(options, key=lambda each: (each["type"].value == "null") != cyclic)
        return _example(chosen, root, word, inside)
    match _type_of(schema):
        case "object":
            properties, required = schema["properties"], schema["required"].value or ()
            names = [name for name in properties.names() if name in required]
            return {name: _example(properties[name], root, word, inside) for name in names}
        case "array":
            count = int(
                schema["minItems"].number() or (not cyclic and schema["maxItems"].value != 0)
            )
            items = schema["prefixItems"].items() or [schema["items"]] * min(count, 100)
            return [_example(item, root, word, inside) for item in items]
        case "integer" | "number":
            return _number(schema)
        case "boolean":
            return True
        case "null":
            return None
        case _:
            shortest = min(int(schema["minLength"].number() or 0), 10_000)
            text = _FORMATS.get(schema["format"].text(), word).ljust(shortest, "x")
            return text[: int(schema["maxLength"].number() or len(text))]


def _type_of(schema: Node) -> str:
    kinds = [each.text() for each in schema["type"].items()] or [schema["type"].text()]
    # Gemini's own schemas name types in capitals.
    kind = min(kinds, key="null".__eq__).lower()
    return kind or ("object" if schema["properties"] or schema.parent is None else "string")


def _number(schema: Node) -> float:
    def bound(key: str, otherwise: float) -> float:
        return otherwise if (value := schema[key].number()) is None else value

    low, above = bound("minimum", -math.inf), bound("exclusiveMinimum", -math.inf)
    high, below = bound("maximum", math.inf), bound("exclusiveMaximum", math.inf)
    for value in (1, low, above + 1, high, below - 1):
        if low <= value <= high and above < value < below:
            return value
    return (max(low, above) + min(high, below)) / 2
