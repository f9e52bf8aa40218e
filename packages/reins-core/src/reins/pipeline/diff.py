"""Why a prompt cache missed: the first place at which two requests part.

A cache holds a prefix of the prompt, not of the body. Anthropic and Bedrock document its order as
tools, system prompt, messages, and some settings, such as `thinking`, void the messages. That
order is used on every protocol.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from itertools import zip_longest
from typing import Any, Literal

from reins.contract.request import LoweredRequest
from reins.events.json import Json
from reins.models.ids import canonical_id
from reins.wire.lifter.node import pointer

Part = Literal["model", "tools", "system", "setting", "history"]
_Path = tuple[int | str, ...]

PLACES: dict[Part, str] = {
    "model": "the model",
    "tools": "the tools",
    "system": "the system prompt",
    "setting": "a setting",
    "history": "the history",
}
_HEAD: tuple[tuple[Part, tuple[str, ...]], ...] = (
    ("tools", ("tools",)),
    ("tools", ("toolConfig", "tools")),
    ("system", ("system",)),
    ("system", ("instructions",)),
    ("system", ("systemInstruction",)),
)
_MARKERS = frozenset(
    {"cache_control", "cachePoint", "prompt_cache_breakpoint", "prompt_cache_options"}
)
# These steer sampling or delivery. Any other setting may be part of the prompt.
_OUTSIDE_THE_PROMPT = frozenset(
    """model stream stream_options store include metadata user usage service_tier n seed stop
    stop_sequences stopSequences max_tokens max_output_tokens max_completion_tokens maxOutputTokens
    maxTokens temperature top_p top_k topP topK frequency_penalty presence_penalty logprobs
    top_logprobs continuationToken prompt_cache_retention""".split()  # noqa: SIM905
)
# Arguments and schemas are shown to the model as they stand, key order included.
_VERBATIM = frozenset(
    """input args response json schema input_schema inputSchema parameters parametersJsonSchema
    responseJsonSchema""".split()  # noqa: SIM905
)


@dataclass(frozen=True, slots=True, kw_only=True)
class Divergence:
    """The first place at which two prompts part. A cache can serve only what comes before it.

    `path` is a JSON Pointer into the bodies, not counting blocks that only mark the cache. `a` and
    `b` are what each request has there, or `None`. `event_id` names the event, if one is there.
    """

    part: Part
    path: str
    a: Any = field(repr=False)
    b: Any = field(repr=False)
    event_id: str | None = None

    def __str__(self) -> str:
        what = f"event {self.event_id}" if self.event_id else PLACES[self.part]
        return f"the requests part at {what} ({self.path})"


def diff(a: LoweredRequest, b: LoweredRequest) -> Divergence | None:
    """The first event or setting at which two requests part, in the order of the provider's cache.

    It is `None` if they are equal or one extends the other. Cache markers do not count, nor do
    settings that are outside the prompt, such as `max_tokens`.
    """
    for request in (a, b):
        if not isinstance(request, LoweredRequest):
            raise TypeError(f"expected what to_request returns, not {type(request).__name__}")
    one, other = ((each.provider, each.api, canonical_id(each.id)) for each in (a.model, b.model))
    if one != other:
        return Divergence(part="model", path="/model", a=str(a.model), b=str(b.model))
    sent = (path for request in (a, b) for landing in request.landings for path in landing.paths)
    history_key = next(sent, "/messages/").split("/")[1]
    no_key = {"prompt_cache_key": None}  # It is no part of the prefix.
    found = _first(a.payload | no_key, b.payload | no_key, history_key)
    if found is None or found.part != "history":
        return found
    in_a, in_b = _event_at(a, found.path), _event_at(b, found.path)
    sides = ((a, in_a), (b, in_b))
    if any(id is None and _in_preamble(found, each.payload) for each, id in sides):
        return replace(found, part="system")
    # An event that only one side sends explains more than the one that took its place.
    only_in_a = in_a and not _sends(b, in_a) and (in_b is None or _sends(a, in_b))
    return replace(found, event_id=in_a if only_in_a else in_b or in_a)


def diff_bodies(a: Json, b: Json, history_key: str) -> Divergence | None:
    """`diff` for two bodies that anyone may have written."""
    one, other = a.get("model"), b.get("model")
    if canonical_id(str(one)) != canonical_id(str(other)):
        return Divergence(part="model", path="/model", a=one, b=other)
    found = _first(a, b, history_key)
    if found and found.part == "history" and _in_preamble(found, a, b):
        return replace(found, part="system")
    return found


def _first(a: Json, b: Json, history_key: str) -> Divergence | None:
    a, b = dict(a), dict(b)
    histories = [_messages(body.pop(history_key, None)) for body in (a, b)]
    a, b = _unmarked(a), _unmarked(b)
    sections = [(part, path, _take(a, path), _take(b, path)) for part, path in _HEAD]
    sections.append(("setting", (), _settings(a), _settings(b)))
    for part, path, one, other in sections:
        for at, in_a, in_b in _differences(one or None, other or None, path):
            return Divergence(part=part, path=pointer(at), a=in_a, b=in_b)

    ends = [len(history) - 1 for history in histories]
    for index, (one, other) in enumerate(zip(*histories, strict=False)):
        if one != other:
            # More can be said in the turn that ends the shorter request.
            if index == ends[0] and _begins(one, other):
                other = _cut_to(one, other)
            elif index == ends[1] and _begins(other, one):
                one = _cut_to(other, one)
        for at, in_a, in_b in _differences(one, other, (history_key, index)):
            return Divergence(part="history", path=pointer(at), a=in_a, b=in_b)
    return None


def _messages(history: Any) -> list[Any]:
    if not isinstance(history, list):
        history = [] if history is None else [{"role": "user", "content": history}]
    messages: list[Any] = _unmarked(history)
    return messages


def _unmarked(value: Any) -> Any:
    """A copy without cache markers."""
    if isinstance(value, list):
        return [_unmarked(v) for v in value if not (isinstance(v, dict) and "cachePoint" in v)]
    if not isinstance(value, dict):
        return value
    return {
        key: item if key in _VERBATIM else _unmarked(item)
        for key, item in value.items()
        if key not in _MARKERS and item is not None
    }


def _take(body: Json, path: tuple[str, ...]) -> Any:
    holder: Any = body
    for key in path[:-1]:
        holder = holder.get(key) if isinstance(holder, dict) else None
    return holder.pop(path[-1], None) if isinstance(holder, dict) else None


def _settings(body: Json) -> Json:
    def shaping(fields: Json) -> Json:
        return {key: value for key, value in fields.items() if key not in _OUTSIDE_THE_PROMPT}

    inner = {k: shaping(v) if isinstance(v, dict) else v for k, v in shaping(body).items()}
    # The placeholder keeps two sets of settings comparable key by key when one is empty.
    return {"": None, **{key: value for key, value in inner.items() if value != {}}}


def _blocks(content: Any) -> Any:
    # Text becomes a list of one block when it has to carry a marker.
    return [{"type": "text", "text": content}] if isinstance(content, str) else content


def _begins(short: Any, long: Any) -> bool:
    return isinstance(short, dict) and isinstance(long, dict) and _cut_to(short, long) != long


def _cut_to(short: Json, long: Json) -> Json:
    """`long`, with no more blocks than `short` has."""
    cut = dict(long)
    for key in ("content", "parts"):
        few, many = _blocks(short.get(key)), long.get(key)
        if isinstance(few, list) and isinstance(many, list):
            cut[key] = many[: len(few)]
    return cut


def _differences(
    a: Any, b: Any, path: _Path, verbatim: bool = False
) -> Iterator[tuple[_Path, Any, Any]]:
    if not verbatim and {type(a), type(b)} == {str, list}:
        a, b = _blocks(a), _blocks(b)
    if isinstance(a, list) and isinstance(b, list):
        for index, (one, other) in enumerate(zip_longest(a, b)):
            yield from _differences(one, other, (*path, index), verbatim)
        if len(a) != len(b):
            yield path, a, b
    elif isinstance(a, dict) and isinstance(b, dict):
        if verbatim or a.get("type") == b.get("type"):
            for key in {**a, **b}:
                inside = verbatim or key in _VERBATIM
                yield from _differences(a.get(key), b.get(key), (*path, key), inside)
        if (verbatim and list(a) != list(b)) or a.get("type") != b.get("type"):
            yield path, a, b
    elif a != b or (verbatim and type(a) is not type(b)):
        yield path, a, b


def _event_at(request: LoweredRequest, path: str) -> str | None:
    """The event at `path`. For a key of a message that is no event's own, its first event."""
    message = "/".join(path.split("/")[:3])
    is_block = len(path.split("/")) > 4
    near = [
        (place, landing.event_id)
        for landing in request.landings
        for place in landing.paths
        if _within(place, message)
    ]
    there = [id for place, id in near if _within(path, place) or _within(place, path)]
    return next(iter(there or ([] if is_block else [id for _, id in near])), None)


def _within(inner: str, outer: str) -> bool:
    return f"{inner}/".startswith(f"{outer}/")


def _sends(request: LoweredRequest, event_id: str) -> bool:
    return any(each.event_id == event_id and each.paths for each in request.landings)


def _in_preamble(found: Divergence, *bodies: Json) -> bool:
    """Whether the place is in a system message that opens either history."""
    _, key, index, *_ = found.path.split("/")
    return any(
        all(
            isinstance(message, dict) and message.get("role") in ("system", "developer")
            for message in _messages(body.get(key))[: int(index) + 1]
        )
        for body in bodies
    )
