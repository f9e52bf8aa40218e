"""The promises that every lowering keeps, each as a check that says what to mend."""

import re
from base64 import b64encode
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import pairwise
from random import Random
from typing import Any

from reins.contract.errors import ContextOverflowError, LoweringError, ProviderError
from reins.contract.landing import ADJUSTMENT_REASONS, LANDING_REASONS, Column, Landing
from reins.contract.model import ModelRef
from reins.contract.reply import Delta, Outcome
from reins.contract.request import LoweredRequest
from reins.events.bookkeeping import RunError
from reins.events.drafts import draft
from reins.events.envelope import Draft, Event
from reins.events.json import joined_surrogates, json_text
from reins.events.jsonl import dump_event, load_event
from reins.events.parts import Media, Text, ToolReference
from reins.events.timeline import Timeline
from reins.models.ids import canonical_id
from reins.testing.protocol_suite.cases import Case
from reins.testing.protocol_suite.content import FORGED, mark
from reins.testing.protocol_suite.histories import signature
from reins.wire.matrix import cell_of
from reins.wire.protocol import WireProtocol

_FORGERY = re.compile(rf"<[\s/]*(untrusted|system_note|history_summary)[^<>]*>{FORGED}", re.I)
_CACHE_KEYS = ("cache_control", "cachePoint", "prompt_cache_breakpoint")
# Being valid outranks being stable: these come of rules that reach back into the prefix.
_REACHING_BACK = {"unpaired_block", "continued"}
_GIVING_WAY = {"truncated", "cleared", "out_of_window"}


def require(holds: object, message: str) -> None:
    if not holds:
        raise AssertionError(message)


def lowered(case: Case, events: Sequence[Event] | None = None) -> LoweredRequest | None:
    """The request, or `None` if the history is rightly refused."""
    try:
        return case.lower(events)
    except LoweringError as error:
        ids = [event.id for event in case.events]
        # The tools alone can be too large for a window, and then no event is at fault.
        is_explained = error.event_id in ids or isinstance(error, ContextOverflowError)
        require(is_explained, f"Valid: the refusal names no event: {error}")
        return None


def check_request(case: Case, request: LoweredRequest) -> None:
    check_valid(case, request)
    check_accounted(case.events, request, case.protocol.column)
    check_marks(case.events, request)
    check_frames(case, request)
    if case.settings.on_overflow == "fit":
        check_fitted(case, request)


def check_fitted(case: Case, request: LoweredRequest) -> None:
    """A request whose estimate may be too high is tried. Once that is refused, it must fit."""
    if not (window := request.window) or request.estimated_tokens <= window:
        return
    last, detail = case.events[-1], {"limit": window}
    refusal = RunError(category="context_overflow", message="", retryable=False, detail=detail)
    again = lowered(case, [*case.events, draft(refusal).placed(last.session_id, last.seq + 1)])
    tokens = again.estimated_tokens if again else 0
    require(tokens <= window, f"Valid: {tokens} tokens were fitted to a window of {window}")


def check_valid(case: Case, request: LoweredRequest) -> None:
    faults = case.protocol.check(request.payload, case.target.model)
    require(
        not faults,
        f"Valid: `check` finds {faults}. State the rule in `rules()`, so that arrange repairs the "
        f"history, or mend `body()` if it is about a setting.\n{request.body.decode()}",
    )


def check_accounted(events: Sequence[Event], request: LoweredRequest, column: Column) -> None:
    ids = [landing.event_id for landing in request.landings]
    require(ids == [event.id for event in events], "Accounted: not one landing for each event")
    for adjustment in request.adjustments:
        known = adjustment.reason in ADJUSTMENT_REASONS
        require(known, f"Accounted: {adjustment} has a reason that is not documented")
    for event, landing in zip(events, request.landings, strict=True):
        require(
            bool(landing.reasons) != (landing.kind == "exact"),
            f"Accounted: `encode` never placed {landing}. Call `out.place` for every item.",
        )
        require(
            cell_of(column, landing) and LANDING_REASONS.keys() >= set(landing.reasons),
            f"Accounted: {landing} is no cell of the column. Declare its slot and reasons there.",
        )
        found = [_at(request.payload, path, landing) for path in landing.paths]
        if landing.kind == "exact":
            _check_whole(event, landing, found)


def check_marks(events: Sequence[Event], request: LoweredRequest) -> None:
    """For generated histories, whose content is marked."""
    body = request.body.decode()
    for event, landing in zip(events, request.landings, strict=True):
        is_marked = mark(event.seq) in body
        is_signed = signature(event.seq) in body
        if landing.kind == "dropped":
            require(not (is_marked or is_signed), f"Accounted: {landing} is in the body")
        elif mark(event.seq) in _own_text(event) and _GIVING_WAY.isdisjoint(landing.reasons):
            require(is_marked, f"Accounted: {landing} has lost its text, not only its form")
        if landing.kind == "exact" and signature(event.seq) in json_text(event.replay):
            require(is_signed, f"Reasoning: the signature of {landing} is not in the body")
        if not is_home(event, request.model):
            leaks = is_signed or (event.type == "core.model_thinking" and is_marked)
            require(not leaks, f"Reasoning: that of {event.id} reached another model")


def check_frames(case: Case, request: LoweredRequest) -> None:
    if case.settings.trust_markers:
        payload = request.payload
        results = _results_for_programs(case.events, request)
        bare = {id(_at(payload, path, each)) for each in results for path in each.paths}
        forgery = _FORGERY.search("".join(_texts(payload, bare)))
        require(not forgery, f"Text stays text: content imitates a frame: {forgery}")
    for event, landing in zip(case.events, request.landings, strict=True):
        if event.type == "core.system_note" and event.trust != "system" and landing.paths:
            framed = "framed_note" in landing.reasons
            require(framed, f"Text stays text: {event.id} is not trusted, yet got the system role")


def _results_for_programs(events: Sequence[Event], request: LoweredRequest) -> Iterator[Landing]:
    """The model's own code is given a result as it is, since it must parse it."""
    by_program: set[str] = set()
    for event, landing in zip(events, request.landings, strict=True):
        if event.type == "core.tool_call":
            has_caller = "caller" in (event.replay or {}).get("fields", ())
            if has_caller and landing.paths and "orphaned" not in landing.reasons:
                by_program.add(event.payload.tool_call_id)
        elif event.type == "core.tool_result" and event.payload.tool_call_id in by_program:
            yield landing


def check_repeatable(case: Case, request: LoweredRequest) -> None:
    """Equal bytes after a store, and whether or not an earlier prefix was kept."""
    reloaded = [load_event(dump_event(event)) for event in case.events]
    require(case.lower(reloaded).body == request.body, "Stable: a reload changes the bytes")
    timeline = Timeline()
    for event in case.events:
        timeline.append(event)
        with suppress(LoweringError):
            case.lower(timeline)
    warm = case.lower(timeline)
    require(
        (warm.body, warm.landings, warm.adjustments, warm.replay)
        == (request.body, request.landings, request.adjustments, request.replay),
        "Stable: a growing timeline is lowered differently from a new one. `encode` must depend "
        f"on its arguments alone.\n{warm.body.decode()}\n{request.body.decode()}",
    )


def check_stable(case: Case, request: LoweredRequest, steps: int) -> None:
    """Answer `request`, go on for some `steps`, and look for its messages again."""
    case.writer.grow(steps % 2, reaching_back=False, replies=False)
    case.writer.reply(request.replay)
    case.writer.grow(steps, reaching_back=False)
    if not (later := lowered(case)):
        require(case.settings.on_overflow == "fit", "Valid: a history that grew is refused")
        return
    replaces = case.protocol.rules(case.target).replaces_history
    blocks = (e for e in case.events[len(request.landings) :] if e.type == "ext.provider_block")
    if replaces and any(replaces(event.payload.block) for event in blocks):
        return
    changed = set(later.landings[: len(request.landings)]) ^ set(request.landings)
    if any((_REACHING_BACK | _GIVING_WAY).intersection(landing.reasons) for landing in changed):
        return
    if _took_a_step(case, request, later):
        return
    before, after = (
        without_cache_markers(each.payload[case.protocol.history_key]) for each in (request, later)
    )
    require(
        after[: len(before)] == before,
        f"Stable: a prefix that was answered after {request.replay['afterSeq']} has changed."
        f"\nbefore: {before}\nafter:  {after}",
    )


def _took_a_step(case: Case, request: LoweredRequest, later: LoweredRequest) -> bool:
    """Whether fitting did so, though no earlier event has newly given way."""
    count = len(request.landings)
    before, now, of_new = (
        {reason for landing in landings for reason in landing.reasons}
        for landings in (request.landings, later.landings[:count], later.landings[count:])
    )
    has_new_count = any(event.type == "core.budget_usage" for event in case.events[count:])
    return bool(
        later.dropped_through != request.dropped_through
        or ("truncated" in before and has_new_count)
        # Another writer's reasoning has no digest, and is taken on trust only until a cut.
        or ("changed_prefix" in now and of_new & _GIVING_WAY)
    )


def is_home(event: Event, model: ModelRef) -> bool:
    replay = event.replay or {}
    origin = replay.get("provider"), replay.get("api"), canonical_id(replay.get("model", ""))
    return origin == (model.provider, model.api, canonical_id(model.id))


def without_cache_markers(value: Any) -> Any:
    if isinstance(value, list):
        kept = (each for each in value if not (isinstance(each, dict) and "cachePoint" in each))
        return [without_cache_markers(each) for each in kept]
    if isinstance(value, dict):
        return {k: without_cache_markers(v) for k, v in value.items() if k not in _CACHE_KEYS}
    return value


def _check_whole(event: Event, landing: Landing, found: list[Any]) -> None:
    values = [value for each in found for value in _values(each)]
    strings = [value for value in values if isinstance(value, str)]
    # A text document may go as its text.
    strings += [b64encode(each.encode(errors="replace")).decode() for each in strings]
    for wanted in _must_appear(event):
        if isinstance(wanted, str):
            is_there = not wanted or any(joined_surrogates(wanted) in string for string in strings)
        elif event.type == "ext.provider_block":
            # A signature that was stored beside the block may go back inside it.
            blocks = (each for each in values if isinstance(each, dict))
            own = ({key: each.get(key) for key in wanted} for each in blocks)
            whole = [*strings, *map(json_text, own)]
            is_there = joined_surrogates(json_text(wanted)) in whole
        else:
            compact = joined_surrogates(json_text(wanted))
            is_there = any(compact in (value, json_text(value)) for value in values)
        require(
            is_there,
            f"Accounted: {landing} is exact, but {wanted!a} is not at its paths, which hold "
            f"{found!a}. Place it where it is, or declare the loss with `trace.lose`.",
        )


def _must_appear(event: Event) -> list[Any]:
    payload = event.payload
    match event.type:
        case "core.user_message" | "core.tool_result":
            return [_essence(part) for part in payload.content]
        case "core.tool_call":
            return [payload.name, payload.args]
        case "core.model_thinking":
            # A Responses item holds a summary of several parts, which the event has joined.
            return [] if (event.replay or {}).get("redacted") else payload.text.split("\n\n")
        case "ext.provider_block":
            return [payload.block]
        case "core.tools_bound":
            return []  # Only what differs from the record before is sent.
    return [payload.text]


def _essence(part: object) -> str | None:
    if isinstance(part, Text):
        return part.text
    if isinstance(part, ToolReference):
        return part.name.partition(".")[0]
    if isinstance(part, Media):
        return part.linked_url or part.linked_file or part.data
    return None


def _own_text(event: Event) -> str:
    if event.type in ("core.user_message", "core.tool_result"):
        return "".join(part.text for part in event.payload.content if isinstance(part, Text))
    return json_text(event.model_dump()["payload"])


def _at(payload: Any, pointer: str, landing: Landing) -> Any:
    try:
        for key in pointer.split("/")[1:]:
            payload = payload[int(key) if isinstance(payload, list) else key]
    except (LookupError, TypeError, ValueError):
        raise AssertionError(f"Accounted: nothing is at {pointer}, a path of {landing}") from None
    return payload


def _values(value: Any) -> Iterator[Any]:
    yield value
    if isinstance(value, dict | list):
        for each in value.values() if isinstance(value, dict) else value:
            yield from _values(each)


def _texts(value: Any, skipped: set[int]) -> Iterator[str]:
    """The prose of a body, in order, as a provider would join it. `skipped` has ids of parts."""
    if id(value) in skipped:
        return
    if isinstance(value, dict):
        for key, each in value.items():
            if key not in ("type", "role"):
                yield from _texts(each, skipped)
    elif isinstance(value, list):
        for each in value:
            yield from _texts(each, skipped)
    elif isinstance(value, str):
        yield value


_TEXT_TYPES = {"text": "core.model_text", "thinking": "core.model_thinking"}


@dataclass
class Decoded:
    deltas: list[Delta]
    drafts: list[Draft]
    outcome: Outcome | None
    error: tuple[type[ProviderError], str] | None

    def text(self, kind: str) -> str:
        return "".join(each.payload.text for each in self.drafts if each.type == _TEXT_TYPES[kind])


def decoded(protocol: WireProtocol, request: LoweredRequest, chunks: Iterable[bytes]) -> Decoded:
    decoder = protocol.decoder(request)
    try:
        for chunk in chunks:
            decoder.feed(chunk)
        outcome = decoder.close()
    except ProviderError as error:
        return Decoded(decoder.deltas, decoder.drafts(), None, (type(error), str(error)))
    return Decoded(decoder.deltas, decoder.drafts(), outcome, None)


def check_splits(protocol: WireProtocol, request: LoweredRequest, reply: bytes) -> None:
    whole, random = decoded(protocol, request, [reply]), Random(0)
    inner = range(1, len(reply))
    ways = [list(inner), *(sorted(random.sample(inner, min(n, len(inner)))) for n in range(1, 12))]
    ways.append([at for at in inner if reply.endswith(b"\n\n", 0, at)])
    for points in ways:
        chunks = [reply[start:stop] for start, stop in pairwise([0, *points, len(reply)])]
        require(
            decoded(protocol, request, chunks) == whole,
            f"The reply decodes differently when it is split at {points[:12]}. Leave splitting to "
            "the decoder's `framing`, and keep no state that depends on where a read ends.",
        )


def check_cuts(
    protocol: WireProtocol, request: LoweredRequest, reply: bytes, step: int = 1
) -> None:
    whole = decoded(protocol, request, [reply])
    for length in range(0, len(reply), step):
        cut = decoded(protocol, request, [reply[:length]])
        where = f"cut after byte {length} ({reply[max(0, length - 40) : length]!r})"
        if cut.outcome and whole.outcome:
            same = cut.outcome.stop_reason == whole.outcome.stop_reason
            require(
                same and [each.payload for each in cut.drafts] == [d.payload for d in whole.drafts],
                f"A reply {where} passes for a whole one. Set `finished` or `may_end` only when "
                "the provider has signalled the end.",
            )
        for kind in _TEXT_TYPES:
            delivered = sum(len(each.text) for each in cut.deltas if each.kind == kind)
            # A character can come as two halves, and then counts as one.
            kept = len(cut.text(kind).encode("utf-16-le", "surrogatepass")) // 2
            require(kept >= delivered, f"A reply {where} loses {kind} that had been delivered.")
