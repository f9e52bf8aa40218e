"""Changes of tools and of effort: recording them, and planning which go inside the history.

A request's own tools and effort are always the present ones. The log only tells how they came
about, so it is used only if its last record agrees with them. The top of the body then keeps an
earlier record's, which is what the cache and bound reasoning need.
"""

import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import pairwise
from typing import NamedTuple, TypeVar

from reins.arrange.rounds import MODEL_TYPES
from reins.arrange.rules import Rules
from reins.arrange.state import Step
from reins.contract.errors import LoweringError
from reins.contract.model import Effort
from reins.contract.request import Reshaping
from reins.contract.settings import Settings, ToolChoice
from reins.contract.tools import AnyTool, ProviderTool, ToolSpec
from reins.events.drafts import draft
from reins.events.envelope import Draft, Event
from reins.events.json import Json, parse_json
from reins.events.timeline import Timeline, rare_in
from reins.pipeline.prepare import by_kind, check_order, offer_of, written_tools
from reins.schemas.lowered import LoweredSchemas
from reins.wire.prompt import Prompt
from reins.wire.protocol import WireProtocol, rules_of

_STORED = ("name", "description", "inputSchema", "strict", "deferLoading")
_LEVELS = ("low", "medium", "high", "xhigh", "max")
_T = TypeVar("_T")


def changes(
    history: Sequence[Event], *, tools: Sequence[AnyTool] = (), effort: Effort | None = None
) -> list[Draft]:
    """The event that records the next request's tools and effort, unless the last record holds.

    Add it before each request. A model that takes changes inside its history then keeps its cache.
    """
    import hashlib

    from reins.events.bookkeeping import ToolsBound

    if not isinstance(history, Timeline):
        check_order(history)
    Settings(effort=effort)  # It refuses a wrong one.
    written = written_tools(by_kind(tools)[0])
    if any((x.tools, x.effort) == (written, effort) for x in _read(history).records[-1:]):
        return []
    listed = parse_json(written)
    stated: Json = {"effort": effort} if effort else {}
    payload = ToolsBound(
        tool_names=tuple(sorted(name for name, *_ in listed)),
        config_hash=hashlib.sha256(written).hexdigest(),
        tools=[dict(zip(_STORED, each, strict=True)) for each in listed],
        **stated,
    )
    return [draft(payload)]


@dataclass(frozen=True, slots=True, eq=False)
class Plan:
    """What the top of the body holds, which is the first step, and each step after it."""

    steps: Sequence[Step]
    listed: LoweredSchemas
    added: Sequence[ToolSpec]
    reshapings: Mapping[str, Reshaping]
    """Those of tools that are gone too, whose calls must keep the form in which they were sent."""


class _Record(NamedTuple):
    seq: int
    tools: bytes
    effort: Effort | None


class _Log(NamedTuple):
    """What the first `length` rare events say of changes. A timeline keeps it, with its plan."""

    length: int = 0
    records: tuple[_Record, ...] = ()
    is_compacted: bool = False
    planned_for: object = None
    plan: Plan | None = None

    @property
    def size(self) -> int:
        return sum(len(each.tools) for each in self.records)


def with_changes(
    protocol: WireProtocol,
    prompt: Prompt,
    events: Sequence[Event],
    tools: Sequence[AnyTool],
) -> tuple[Prompt, Plan | None]:
    """`prompt` as the top of the body must have it, and the plan, if any change goes inside."""
    rules = rules_of(protocol, prompt.target)
    if rules.tool_changes == "none" and not rules.effort_changes:
        return prompt, None
    log = _read(events)
    # A provider's own summary hides the changes before it, and OpenAI's takes none after it.
    if len(log.records) < 2 or log.is_compacted:
        return prompt, None
    functions, last = by_kind(tools)[0], log.records[-1]
    of_tools = _can_move_tools(prompt, functions) and last.tools == written_tools(functions)
    of_tools = of_tools and _always_listed(prompt.settings.tool_choice, log.records)
    of_effort = _can_move_effort(prompt) and last.effort == prompt.settings.effort
    key = (protocol, prompt.target, prompt.schemas, log.records, of_tools, of_effort)
    if log.planned_for != key:
        plan = _plan(protocol, prompt, log.records, of_tools=of_tools, of_effort=of_effort)
        _keep(events, log := log._replace(planned_for=key, plan=plan))
    if (plan := log.plan) is None:
        return prompt, None
    if effort := plan.steps[0].effort:
        prompt.effort()  # It reports a present effort that the model lacks.
        prompt = replace(prompt, settings=replace(prompt.settings, effort=effort))
    return replace(prompt, tools=list(plan.listed.tools), added_tools=plan.added), plan


def _read(events: Sequence[Event]) -> _Log:
    kept = events._cache.changes if isinstance(events, Timeline) else None
    log = kept if isinstance(kept, _Log) else _Log()
    records, is_compacted = log.records, log.is_compacted
    if not (new := rare_in(events)[log.length :]):
        return log
    answered_at = next((each.seq for each in events if each.type in MODEL_TYPES), math.inf)
    for event in new:
        if event.type == "ext.provider_block":
            is_compacted |= event.payload.block.get("type") == "compaction"
        elif event.type == "core.tools_bound" and (record := _record_of(event)):
            # Before the first reply there is no cache to keep, so only the last record counts.
            records = (*records, record) if answered_at < event.seq else (record,)
    log = log._replace(length=log.length + len(new), records=records, is_compacted=is_compacted)
    _keep(events, log)
    return log


def _keep(events: Sequence[Event], log: _Log) -> None:
    if isinstance(events, Timeline):
        events._cache.changes = log


def _record_of(event: Event) -> _Record | None:
    """Other writers store this type with only the tools' names, or with keys of their own."""
    payload = event.payload
    try:
        Settings(effort=payload.effort)
        tools = [ToolSpec(*(each[key] for key in _STORED)) for each in payload.tools]
    except (LookupError, TypeError, LoweringError):
        return None
    is_sound = event.trust == "system" and all(type(tool.name) is str for tool in tools)
    return _Record(event.seq, written_tools(tools), payload.effort) if is_sound else None


def _can_move_tools(prompt: Prompt, functions: Sequence[ToolSpec]) -> bool:
    profile = prompt.target.profile
    # Where a choice is made by leaving tools out of the list, they all have to be in it.
    heeds_choice = profile.heeds_tool_choice and profile.names_a_forced_tool
    return (
        "tools" not in prompt.options
        and len(prompt.tools) == len(functions)  # None stands in for another provider's.
        and (heeds_choice or prompt.settings.tool_choice in (None, "auto"))
    )


def _always_listed(choice: ToolChoice | None, records: Sequence[_Record]) -> bool:
    """No source shows that a tool can be forced by name unless the top of the body lists it."""
    if choice is None or choice in ("auto", "none", "required"):
        return True
    name = choice if isinstance(choice, str) else choice["name"]
    return all(any(tool[0] == name for tool in parse_json(each.tools)) for each in records)


def _can_move_effort(prompt: Prompt) -> bool:
    """Not if an option sets it, or has OpenAI cut the history (pydantic-ai 2.85.0)."""
    options = prompt.options
    return not (
        prompt.settings.thinking_budget is not None
        or options.keys() & {"thinking", "reasoning_effort", "truncation", "context_management"}
        or any(isinstance(each, dict) and "effort" in each for each in options.values())
    )


def _plan(
    protocol: WireProtocol,
    prompt: Prompt,
    records: Sequence[_Record],
    *,
    of_tools: bool,
    of_effort: bool,
) -> Plan | None:
    rules = rules_of(protocol, prompt.target)
    offers = [prompt.schemas] * len(records)
    if of_tools and rules.tool_changes != "none":
        earlier = [_offer(protocol, prompt, each) for each in records]
        kept = _from_last_start(earlier, partial(_takes_tools, rules, prompt))
        offers = [each or prompt.schemas for each in kept]
    efforts: list[Effort | None] = [None] * len(records)
    if of_effort and rules.effort_changes:
        levels = [_level(prompt, each.effort) or rules.usual_effort for each in records]
        # Thinking cannot be turned on or off in this way.
        efforts = _from_last_start(levels, lambda _, old, new: old in _LEVELS and new in _LEVELS)
    if len(set(offers)) == len(set(efforts)) == 1:
        return None
    steps = [
        Step(record.seq, _by_name(offer), effort)
        for record, offer, effort in zip(records, offers, efforts, strict=True)
    ]
    added = [
        tool
        for old, new in pairwise(steps)
        for name, tool in new.tools.items()
        if old.tools.get(name) != tool
    ]
    reshapings = {name: each for offer in offers for name, each in offer.reshapings.items()}
    for name in steps[-1].tools.keys() - offers[-1].reshapings.keys():
        reshapings.pop(name, None)
    return Plan(steps, offers[0], added, reshapings)


def _from_last_start(values: list[_T], takes: Callable[[_T, _T, _T], bool]) -> list[_T]:
    """A change that the history cannot hold is a new start, which stands for all before it.

    `takes` is given the value at the start, and those before and after a change.
    """
    start = 0
    for at, (old, new) in enumerate(pairwise(values), 1):
        if old != new and not takes(values[start], old, new):
            start = at
    return [values[start]] * start + values[start:]


def _offer(protocol: WireProtocol, prompt: Prompt, record: _Record) -> LoweredSchemas | None:
    """The record's tools as they are sent, unless they cannot be, or only in the system prompt."""
    tools = [ToolSpec(*each) for each in parse_json(record.tools)]
    try:
        offer = offer_of(protocol, prompt.target, tools, prompt.own_tools, prompt.settings)
    except LoweringError:
        return None
    return None if offer.said[0] else offer.schemas


def _takes_tools(
    rules: Rules,
    prompt: Prompt,
    start: LoweredSchemas | None,
    before: LoweredSchemas | None,
    after: LoweredSchemas | None,
) -> bool:
    if start is None or before is None or after is None:
        return False
    first, old, new = _by_name(start), _by_name(before), _by_name(after)
    changed = [x for x in (*old.values(), *new.values()) if old.get(x.name) != new.get(x.name)]
    own = [x.definition if isinstance(x, ProviderTool) else {} for x in prompt.own_tools]
    own_names = " ".join(str(x.get("name") or x.get("type") or "web_search") for x in own)
    if any(tool.defer_loading or tool.name in own_names for tool in changed):
        return False
    match rules.tool_changes:
        case "any":  # With no tool loaded at the start, the first that is added changes the start.
            return not all(tool.defer_loading for tool in first.values())
        case "notices":  # A listed tool cannot be replaced, and with none left, none need be sent.
            return bool(new) and all(first.get(name, tool) == tool for name, tool in new.items())
    return bool(first) and all(tool.name not in old for tool in changed)


def _by_name(schemas: LoweredSchemas) -> dict[str, ToolSpec]:
    return {tool.name: tool for tool in schemas.tools}


def _level(prompt: Prompt, asked: Effort | None) -> Effort | None:
    """The effort that is sent for `asked`. Nothing is reported."""
    return replace(prompt, settings=Settings(effort=asked), adjustments=[]).effort()
