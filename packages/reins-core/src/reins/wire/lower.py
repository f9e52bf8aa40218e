"""Events in, request out: the pure half of every backend."""

from collections.abc import Sequence
from typing import Any

from pydantic_core import to_json

from reins.arrange.media import over_limits
from reins.arrange.tools import arrange_tools
from reins.contract.errors import LoweringError
from reins.contract.landing import Adjustment
from reins.contract.request import LoweredRequest
from reins.contract.settings import Settings, deep_merge
from reins.contract.tools import ToolSpec
from reins.events.envelope import Event
from reins.events.json import Json, checked_json
from reins.models.target import Target
from reins.wire.account import TraceAccount
from reins.wire.messages import History, mended_json
from reins.wire.prefix import Prefix, Recipe, lower_history
from reins.wire.prompt import Prompt
from reins.wire.protocol import WireProtocol


def lower(
    protocol: WireProtocol,
    target: Target,
    events: Sequence[Event],
    tools: Sequence[ToolSpec],
    system_prompt: str | None,
    settings: Settings,
) -> LoweredRequest:
    """The request for `events`, or a `LoweringError` if there is no valid one."""
    if not isinstance(system_prompt, str | None):
        raise LoweringError(f"system_prompt must be a string, not {type(system_prompt).__name__}")
    rules = protocol.rules(target)
    adjustments: list[Adjustment] = []
    offered, original_names = arrange_tools(tools, rules, target.capabilities, adjustments)
    system = system_prompt if system_prompt and not system_prompt.isspace() else None
    prompt = Prompt(target, settings, system, offered, original_names, adjustments)

    recipe = _recipe(protocol, prompt)
    snapshot = list(events)
    whole = lower_history(recipe, snapshot, events)
    state = whole.state
    if state.media and (evicted := over_limits(state.media, rules.media_limits)):
        recipe = recipe._replace(evicted=evicted)
        whole = lower_history(recipe, snapshot, events)
        state = whole.state
    if len(whole.encoded) == whole.preamble_length:
        last_id = snapshot[-1].id if snapshot else None
        where = f" up to event {last_id}" if last_id else ""
        raise LoweringError(f"the history has nothing to answer{where}", event_id=last_id)

    history = _history(whole)
    if whole.digest and (stubs := protocol.stub_tools(prompt, history)):
        whole = lower_history(recipe._replace(head=recipe.head + to_json(stubs)), snapshot, events)
        state, history = whole.state, _history(whole)
    body = _with_options(protocol.body(prompt, history), protocol, prompt)
    protocol.finish(body, prompt, history)

    model = target.model
    replay = {
        "provider": model.provider,
        "api": model.api,
        "model": model.id,
        "afterSeq": snapshot[-1].seq,
    }
    if digest := whole.digest:
        replay["prefixDigest"] = digest
    return LoweredRequest(
        model=model,
        body=_assembled(_serialised(body, prompt), protocol.history_key, whole.encoded),
        adjustments=state.adjustments + adjustments,
        account=TraceAccount(state.traces, protocol.history_key),
        replay=replay,
        tool_names=original_names,
        max_tokens=settings.max_tokens,
    )


def _history(whole: Prefix) -> History:
    state = whole.state
    lacks_reasoning = state.in_loop and not state.loop_has_reasoning
    return History(
        whole.encoded,
        list(state.called),
        state.last == "model",
        lacks_reasoning,
        whole.continuation,
        has_calls=bool(state.call_ids),
    )


def _recipe(protocol: WireProtocol, prompt: Prompt) -> Recipe:
    settings = prompt.settings
    tools = [
        (tool.name, tool.description, tool.input_schema, tool.strict, tool.defer_loading)
        for tool in prompt.tools
    ]
    from_options = [prompt.options.get(key) for key in protocol.prefix_keys]
    return Recipe(
        protocol=protocol,
        target=prompt.target,
        system_prompt=prompt.system,
        # Tools from `request_options` take the place of these, so nothing may refer to them.
        tool_names=frozenset(() if "tools" in prompt.options else (tool[0] for tool in tools)),
        head=_serialised([prompt.system, tools, from_options], prompt),
        trust_markers=bool(settings.trust_markers),
        replay_reasoning=bool(settings.replay_reasoning),
        # A model that is held to a schema cannot also continue free text.
        prefill=settings.output_schema is None,
    )


def _with_options(body: Json, protocol: WireProtocol, prompt: Prompt) -> Json:
    options = dict(prompt.options)
    if not options:
        return body
    for key in (protocol.history_key, *protocol.reserved_keys):
        if options.pop(key, None) is not None:
            prompt.adjust("ignored_option", f"request_options cannot set {key!r}")
    if "tools" in options and body.get("tools"):
        prompt.adjust("replaced_by_option", "request_options['tools'] replaces the tools")
    return deep_merge(body, options)


def _serialised(value: Any, prompt: Prompt) -> bytes:
    try:
        try:
            serialised = to_json(value)
        except ValueError:
            serialised = mended_json(checked_json(value))
            prompt.adjust("invalid_unicode", "a lone surrogate outside the history became U+FFFD")
        if b"NaN" in serialised or b"Infinity" in serialised:
            checked_json(value)
    except ValueError as error:
        raise LoweringError(f"a tool's schema or a setting is not JSON: {error}") from None
    return serialised


def _assembled(fields: bytes, history_key: str, slots: list[bytes]) -> bytes:
    messages = list(filter(None, slots))
    # The ends are glued to the outer messages, so that a long history is copied only once.
    opening = b"{" if fields == b"{}" else fields[:-1] + b","
    messages[0] = b'%b"%b":[%b' % (opening, history_key.encode(), messages[0])
    messages[-1] += b"]}"
    return b",".join(messages)
