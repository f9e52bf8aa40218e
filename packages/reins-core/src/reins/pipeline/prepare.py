"""Checks what the caller gave, and fits the tools and the system prompt to the target.

Most requests offer the tools that the last one did, so that work is cached. The key is the bytes of
what the caller gave, since a schema can be changed in place between requests.
"""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from functools import lru_cache
from typing import Any, NamedTuple

from pydantic_core import to_json

from reins.arrange.tools import arrange_tools, listed_for_prompt
from reins.contract.errors import LoweringError
from reins.contract.landing import Adjustment
from reins.contract.model import BUDGETS, Effort
from reins.contract.settings import Settings
from reins.contract.tools import AnyTool, ProviderTool, ToolSpec, WebSearch, check_writable
from reins.events.envelope import Event
from reins.events.json import Json, checked_json, json_bytes, parse_json
from reins.models.target import Target
from reins.pipeline.assemble import not_json
from reins.schemas.lowered import LoweredSchemas
from reins.wire.prompt import Prompt
from reins.wire.protocol import WireProtocol, rules_of

_ANSWER_IN_JSON = "Give your final answer as one JSON object alone."


def prompt_of(
    protocol: WireProtocol,
    target: Target,
    tools: Sequence[AnyTool],
    system_prompt: str | None,
    settings: Settings,
) -> Prompt:
    if not isinstance(system_prompt, str | None):
        raise LoweringError(f"system_prompt must be a string, not {type(system_prompt).__name__}")
    functions, own_tools = by_kind(tools)
    replaced = _put_in_stand_ins(functions, own_tools, protocol.api) if own_tools else []
    schemas, names, adjustments, said = offer_of(protocol, target, functions, own_tools, settings)
    adjustments = [*replaced, *adjustments]
    if settings.json_mode and settings.output_schema is None:
        said = [*said, _ANSWER_IN_JSON]  # A host's JSON mode needs to be told so too.
    if settings.thinking_budget is not None and settings.effort is None:
        settings = replace(
            settings, effort=_effort_of(settings.thinking_budget, target.profile.efforts)
        )
    texts = (each for each in (system_prompt, *said) if each and not each.isspace())
    system = "\n\n".join(texts) or None
    return Prompt(
        target, settings, system, [*schemas.tools], dict(names), adjustments, own_tools, schemas
    )


def _effort_of(budget: int, taken: Sequence[Effort]) -> Effort:
    levels = [each for each in BUDGETS if each in taken] or list(BUDGETS)
    return min(levels, key=lambda effort: abs(BUDGETS[effort] - budget)) if budget else "none"


def _put_in_stand_ins(
    functions: list[ToolSpec], own_tools: list[ProviderTool | WebSearch], api: str
) -> list[Adjustment]:
    """Replace each tool of another protocol by its stand-ins, unless the caller has given them."""
    adjustments, names = [], {tool.name for tool in functions}
    for tool in own_tools[:]:
        if isinstance(tool, WebSearch) or tool.api == api or not tool.stand_ins:
            continue
        own_tools.remove(tool)
        for each in tool.stand_ins:
            if isinstance(each, WebSearch):
                own_tools += [] if any(type(x) is WebSearch for x in own_tools) else [each]
            elif each.name not in names:
                functions.append(each)
                names.add(each.name)
        kind = tool.definition.get("type") or next(iter(tool.definition), "a tool")
        detail = f"{kind!s:.80}: it is a tool of {tool.api}, and its like is offered"
        adjustments.append(Adjustment("changed_schema", detail))
    return adjustments


def by_kind(tools: Sequence[AnyTool]) -> tuple[list[ToolSpec], list[ProviderTool | WebSearch]]:
    if not isinstance(tools, Sequence):
        raise LoweringError("tools must be a list of ToolSpec, so that their order is stable")
    functions, own_tools = [], []
    for tool in tools:
        if isinstance(tool, ToolSpec):
            functions.append(tool)
        elif isinstance(tool, ProviderTool | WebSearch):
            own_tools.append(tool)
        else:
            raise LoweringError(
                f"tools must be a list of ToolSpec, not of {type(tool).__name__}: use "
                "ToolSpec(name, description, input_schema), reins.tool(function).spec, or "
                "ProviderTool(api, definition) for one of a provider's own"
            )
    if sum(isinstance(tool, WebSearch) for tool in own_tools) > 1:
        raise LoweringError("tools can hold only one WebSearch")
    return functions, own_tools


def check_order(events: Sequence[Event]) -> None:
    """A `Timeline` checks this as it grows. A plain list can hold anything."""
    previous = 0
    for event in events:
        if not isinstance(event, Event):
            raise LoweringError(
                f"a history holds events, not {type(event).__name__}: "
                "give a Timeline, such as Timeline([reins.user_message(text)])"
            )
        if event.seq <= previous:
            message = f"event {event.id} has seq {event.seq}, but follows seq {previous}"
            raise LoweringError(message, event_id=event.id)
        previous = event.seq


class Offer(NamedTuple):
    """Requests share one of these, so nothing in it may be changed."""

    schemas: LoweredSchemas
    original_names: Mapping[str, str]
    adjustments: Sequence[Adjustment]
    said: Sequence[str | None]
    """What the system prompt must add."""


def offer_of(
    protocol: WireProtocol,
    target: Target,
    functions: Sequence[ToolSpec],
    own_tools: Sequence[ProviderTool | WebSearch],
    settings: Settings,
) -> Offer:
    defined = [
        x.definition for x in own_tools if isinstance(x, ProviderTool) and x.api == protocol.api
    ]
    searches = any(isinstance(tool, WebSearch) for tool in own_tools)
    has_own_tools = bool(defined or searches or (settings.request_options or {}).get("tools"))
    written = b"[%b,%b" % (written_tools(functions), _written_rest(settings, defined)[1:])
    return _offer(protocol, target, written, has_own_tools)


def written_tools(functions: Sequence[ToolSpec]) -> bytes:
    """A list of each tool's fields, in the order of `ToolSpec`."""
    listed = [
        # Only a dict is a schema, though `to_json` would write other objects too.
        (
            x.name,
            x.description,
            isinstance(x.input_schema, dict) and x.input_schema,
            x.strict,
            x.defer_loading,
        )
        for x in functions
    ]
    return _written(listed, ((f"the input_schema of tool {x[0]!r}", x[2]) for x in listed))


def _written_rest(settings: Settings, defined: list[Json]) -> bytes:
    output = settings.output_schema
    return _written((output, defined), [("output_schema", output)])


def _written(value: Any, schemas: Iterable[tuple[str, object]]) -> bytes:
    """`schemas` are those in `value`, each with its name for an error."""
    try:
        # pydantic writes a default of `math.inf` as it is, and reads it back from such a string.
        return to_json(value, inf_nan_mode="strings")
    except ValueError:
        for name, schema in schemas:
            check_writable(schema, name)
    try:
        return json_bytes(checked_json(value))  # It may be a lone surrogate.
    except ValueError as error:
        raise not_json(error) from None


@lru_cache(maxsize=128)
def _offer(protocol: WireProtocol, target: Target, written: bytes, has_own_tools: bool) -> Offer:
    try:
        listed, output, defined = parse_json(written)
    except ValueError as error:
        raise not_json(error) from None
    rules, profile = rules_of(protocol, target), target.profile
    adjustments: list[Adjustment] = []

    def adjust(reason: str, detail: str) -> None:
        if (adjustment := Adjustment(reason, detail)) not in adjustments:
            adjustments.append(adjustment)

    functions = [ToolSpec(*each) for each in listed]
    offered, original_names = arrange_tools(functions, rules, profile, adjustments, defined)
    schemas = LoweredSchemas()
    if offered or output is not None:
        from reins.schemas.lower import lower_schemas

        schemas = lower_schemas(
            offered, output, rules.schemas, profile, adjust, has_own_tools=has_own_tools
        )
    said = listed_for_prompt(schemas.tools, profile, adjustments), schemas.instruction
    return Offer(schemas, original_names, adjustments, said)
