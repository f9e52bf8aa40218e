"""`lift`: from what a user holds, a body or a bare list, to a protocol's reader."""

import codecs
from collections.abc import Iterable, Mapping, Sequence
from functools import partial
from typing import Any

from pydantic import ValidationError

from reins.bridge.envelope import unwrapped
from reins.contract.errors import LoweringError
from reins.contract.landing import LANDING_REASONS, Adjustment, Landing
from reins.contract.model import Effort, ModelRef
from reins.contract.tools import ToolSpec
from reins.events.apis import BUILT_IN, CHAT, CONVERSE
from reins.events.envelope import Draft
from reins.events.errors import TimelineError
from reins.events.json import parse_json
from reins.events.timeline import collector_paused
from reins.models import catalogue
from reins.models.hosts import host_name
from reins.pipeline.changes import changes
from reins.wire.lifter import formats, litellm
from reins.wire.lifter.collect import UNKNOWN_MODEL, Lifted, Lifter
from reins.wire.lifter.history import Purpose
from reins.wire.lifter.node import LiftLoss, Node, as_json
from reins.wire.protocol import WireProtocol, protocol_of

Body = Mapping[str, Any] | Sequence[Any] | bytes | str


def lift(
    body: Body,
    *,
    api: str | WireProtocol,
    model: str | None = None,
    provider: str | None = None,
) -> Lifted:
    """Read a request body, or a bare list of messages, as Python values or as JSON.

    `provider` and `model` say who wrote the replies, and so where their reasoning is at home. By
    default they are the protocol's usual provider and the body's model. `model` can also be
    `"host:model"`. A message that names its own model keeps it. Input that is malformed, or in
    another format than `api`, raises `TimelineError`, whose `field` is a JSON Pointer.
    """
    protocol = api if isinstance(api, WireProtocol) else protocol_of(api)
    with collector_paused():
        return unwrapped(read(value_of(body, protocol), protocol, model, provider, Purpose()))


def read(
    value: Any,
    protocol: WireProtocol,
    model: str | None,
    provider: str | None,
    purpose: Purpose,
    tools: Sequence[Any] = (),
) -> Lifter:
    """The lifter that has read all of `value`, with `tools` added to those that it has."""
    for name, given in (("model", model), ("provider", provider)):
        if not isinstance(given, str | None):
            raise TypeError(f"{name} must be a string, not {type(given).__name__}")
    is_built_in = protocol.api in BUILT_IN
    try:
        root = _root(value, protocol)
        if tools:
            holder = (
                root.value.setdefault("toolConfig", {}) if protocol.api == CONVERSE else root.value
            )
            holder["tools"] = [*(holder.get("tools") or ()), *as_json(tools)]
        out = _read(root, protocol, model, provider, purpose)
    except TimelineError as error:
        if not (other := _other_format(value, protocol)):
            raise
        if not is_built_in:
            # A plugin's own format may look like another, so its looks count only once it fails.
            message = f"{str(error).removesuffix(f'. {formats.OTHERWISE}')}. It seems that {other}"
            raise TimelineError(message, field=error.field) from None
    else:
        # Plain messages are in the right form, so the whole is looked at only if the rest is not.
        rest = {**out.body.value, protocol.history_key: out._unusual or [{}]}
        is_suspect = is_built_in and _other_format(rest, protocol)
        if not (other := _other_format(value, protocol) if is_suspect else None):
            return out
    raise _as_body(value, protocol).get(protocol.history_key).error(other)


def value_of(body: Body, protocol: WireProtocol) -> Any:
    """`body` as plain JSON that shares nothing with it."""
    if library := formats.library_of_objects(body):
        raise Node(None).error(library)
    value = _parsed(body, protocol) if isinstance(body, bytes | str) else as_json(body)
    # JSONL with one message a line, and only one line, is a list too.
    return [value] if _is_message(value, protocol) else value


def author(protocol: WireProtocol, model: str, provider: str | None) -> ModelRef:
    """Whom `model` names. It is an id, which can hold a colon, or else `"host:model"`."""
    host, _, id = model.partition(":")
    host = host_name(host)
    if id and (host == host_name(provider or protocol.provider) or catalogue.entry(host, id)):
        return ModelRef(provider or host, protocol.api, id)
    return ModelRef(provider or protocol.provider, protocol.api, model)


def _read(
    root: Node, protocol: WireProtocol, model: str | None, provider: str | None, purpose: Purpose
) -> Lifter:
    if model:
        ref = author(protocol, model, provider)
    else:
        id = root.get("model", "modelId").text("") or UNKNOWN_MODEL
        ref = ModelRef(provider or protocol.provider, protocol.api, id)
    is_host_given = provider is not None or ref.id != (model or ref.id)
    # A LiteLLM proxy wants its signatures back as they are.
    is_direct = protocol.api == CHAT and host_name(ref.provider) != "litellm-proxy"
    is_litellm = is_direct and litellm.unwrap(root.value[protocol.history_key])
    called = partial(litellm.author, is_host_given=is_host_given) if is_litellm else None
    out = Lifter(protocol, ref, root, purpose, _record, called)
    try:
        protocol.lift(root.value, out)
    except (AttributeError, LookupError, LoweringError, TypeError, ValueError) as error:
        # A protocol may read its JSON without checks, as its decoder does.
        raise out.place.error(f"malformed: {_reason(error)}") from error
    except TimelineError as error:
        if not (error.field or "").endswith(("/role", "/id")):
            raise
        raise TimelineError(f"{error}. {formats.OTHERWISE}", field=error.field) from None
    out.check_substance()
    return out


def _record(tools: Sequence[ToolSpec], effort: Effort | None) -> Draft:
    return changes((), tools=tools, effort=effort)[0]


def losses_at(
    paths: Mapping[str, str], landings: Iterable[Landing], adjustments: Iterable[Adjustment] = ()
) -> list[LiftLoss]:
    """One loss for each reason. `paths` gives each event's place in the input, by its id."""
    landed = (
        LiftLoss(paths.get(each.event_id, ""), reason, LANDING_REASONS.get(reason, reason))
        for each in landings
        for reason in each.reasons
    )
    adjusted = (
        LiftLoss(paths.get(each.event_id or "", ""), each.reason, each.detail)
        for each in adjustments
    )
    return list(dict.fromkeys([*landed, *adjusted]))


def lines_of(data: bytes) -> dict[int, Any]:
    """The JSON value on each line, by its number. A file that is one value has only line 1."""
    data = data.removeprefix(codecs.BOM_UTF8)
    try:
        return {1: parse_json(data)}
    except ValueError as error:
        failure = Node(None).error(f"not one JSON value in UTF-8: {error}")
    values = {}
    for number, line in enumerate(data.splitlines(), 1):
        # Files that were joined each bring their own mark.
        if line := line.removeprefix(codecs.BOM_UTF8).strip():
            try:
                values[number] = parse_json(line)
            except ValueError as error:
                reason = str(error).replace("at line 1 column", "at column")
                message = f"line {number}: not one JSON value in UTF-8: {reason}"
                raise TimelineError(message, line=number) if values else failure from None
    if not values:
        raise failure
    return values


def is_conversation(value: Any, protocol: WireProtocol) -> bool:
    """Whether a line holds a whole conversation, of any protocol, and not one message."""
    if isinstance(value, dict):
        return not value.keys() & {"role", "type"} and _history_of(value, protocol) is not None
    return isinstance(value, list) and all(isinstance(each, dict) for each in value)


def is_list_of_conversations(value: Any, protocol: WireProtocol) -> bool:
    is_list = bool(value) and isinstance(value, list)
    return is_list and all(is_conversation(each, protocol) for each in value)


def _is_message(value: Any, protocol: WireProtocol) -> bool:
    return isinstance(value, dict) and "role" in value and _history_of(value, protocol) is None


def _parsed(text: bytes | str, protocol: WireProtocol) -> Any:
    data = text.encode(errors="backslashreplace") if isinstance(text, str) else text
    values = list(lines_of(data).values())
    if len(values) == 1:
        return values[0]
    if any(is_conversation(each, protocol) for each in values):
        raise Node(None).error(
            "this is JSONL with one conversation a line: lift each line, or use `reins import`"
        )
    return values


def _history_of(body: Mapping[str, Any], protocol: WireProtocol) -> Any:
    if (own := body.get(protocol.history_key)) is not None:
        return own
    keys = (protocol_of(api).history_key for api in BUILT_IN)
    return next((body[key] for key in keys if body.get(key) is not None), None)


def _root(value: Any, protocol: WireProtocol) -> Node:
    history = (root := _as_body(value, protocol)).get(protocol.history_key)
    if is_list_of_conversations(value, protocol):
        raise history.error("this is a list of conversations: lift each, or use `reins import`")
    if not history:
        raise history.error(
            f"there is no history here; is this another protocol? {formats.OTHERWISE}"
        )
    return root


def _as_body(value: Any, protocol: WireProtocol) -> Node:
    if not isinstance(value, list):
        return Node(value)
    root = Node({protocol.history_key: value})
    root.get(protocol.history_key).path = ()
    return root


def _other_format(value: Any, protocol: WireProtocol) -> str | None:
    """What to do with `value`, if it shows that a library wrote it or it is another protocol's."""
    if not isinstance(value, dict | list):
        return None
    body = value if isinstance(value, dict) else {}
    messages = _history_of(body, protocol) if isinstance(value, dict) else value
    if library := formats.library_of([value] if messages is None else messages):
        return library
    if protocol.api not in BUILT_IN:
        body = {key: each for key, each in body.items() if key != protocol.history_key}
    if other := formats.other_protocol(body, messages, protocol.api):
        form = f"this is in the form of another protocol than {protocol.api}"
        return f"{form}: read it with api={other!r}"
    return None


def _reason(error: Exception) -> str:
    if isinstance(error, ValidationError):
        return error.errors(include_input=False)[0]["msg"]
    return f"{type(error).__name__}: {error}"
