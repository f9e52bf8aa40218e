"""The tool list as a target takes it."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from reins.arrange.rules import TOOL_NAMES, Rules
from reins.contract.capabilities import Capabilities
from reins.contract.errors import LoweringError
from reins.contract.landing import Adjustment
from reins.contract.tools import ToolSpec
from reins.events.json import Json, json_text


def wire_name(name: str, rules: Rules, profile: Capabilities) -> str:
    """The name under which a tool goes, in the tool list and in the history alike."""
    names = TOOL_NAMES.get(profile.tool_names, rules.tool_names)
    return name if names.allows(name) else names.substitute(name)


def arrange_tools(
    tools: Sequence[ToolSpec],
    rules: Rules,
    profile: Capabilities,
    adjustments: list[Adjustment],
    own_tools: Sequence[Json] = (),
) -> tuple[list[ToolSpec], dict[str, str]]:
    """The tools to offer, and the original name of each that was renamed.

    `own_tools` are the definitions of the provider's own tools that will stand beside them.
    """
    if not profile.takes_tools:
        why = "the model takes no tools"
        adjustments += (Adjustment("ignored_tool", f"{tool.name}: {why}") for tool in tools)
        return [], {}
    # A request in which every tool is deferred is a 400.
    defers = (
        rules.tool_references
        and profile.deferred_tools
        and not all(tool.defer_loading for tool in tools)
    ) or bool(rules.finds_tools and any(map(rules.finds_tools, own_tools)))
    offered: dict[str, ToolSpec] = {}
    originals = {}
    for tool in tools:
        given, name = tool.name, wire_name(tool.name, rules, profile)
        if name in offered:
            raise LoweringError(f"two tools are named {given!r}")
        if name != given:
            adjustments.append(Adjustment("renamed_tool", f"{given!r} is offered as {name!r}"))
            originals[name] = given
            tool = replace(tool, name=name)
        if tool.defer_loading and not defers:
            adjustments.append(Adjustment("tool_not_deferred", f"{given!r} is not deferred"))
            tool = replace(tool, defer_loading=False)
        schema = tool.input_schema
        if not (isinstance(schema, dict) and schema.get("type") == "object"):
            tool = replace(tool, input_schema=_as_object(schema, given))
            detail = f"{given!r} is typed as an object at #"
            adjustments.append(Adjustment("changed_schema", detail))
        offered[name] = tool
    return list(offered.values()), originals


def _as_object(schema: Json, tool: str) -> Json:
    """Arguments are always an object. Google's SDK writes `OBJECT`, and some allow null too."""
    stated = schema.get("type", "object") if isinstance(schema, dict) else None
    if not (stated in ("object", "OBJECT") or (type(stated) is list and "object" in stated)):
        raise LoweringError(f"the input_schema of tool {tool!r} must describe an object")
    return {"type": "object", "properties": {}, **schema} | {"type": "object"}


def listed_for_prompt(
    tools: Sequence[ToolSpec], profile: Capabilities, adjustments: list[Adjustment]
) -> str | None:
    """The tools as text for the system prompt, if the model's template would not show them."""
    heading, hidden = "You can call these tools:", profile.hidden_parameters
    if profile.shows_tools:
        heading = "These of your tools take more than is shown elsewhere:"
        tools = [
            tool
            for tool in tools
            if hidden and any(re.search(hidden, at) for at in _parameters(tool.input_schema))
        ]
    if not tools:
        return None
    detail = "the model's template does not show the tools whole, so the system prompt lists them"
    adjustments.append(Adjustment("changed_schema", detail))
    lines = (
        json_text({"name": t.name, "description": t.description, "parameters": t.input_schema})
        for t in tools
    )
    return "\n".join([heading, *lines])


def _parameters(schema: Any, at: str = "") -> Iterator[str]:
    """The JSON Pointer of each property and each `enum`, at any depth."""
    if not isinstance(schema, dict):
        return
    if "enum" in schema:
        yield f"{at}/enum"
    for name, inner in schema.get("properties", {}).items():
        yield (place := f"{at}/properties/{name}")
        yield from _parameters(inner, place)
    yield from _parameters(schema.get("items"), f"{at}/items")
    for key in ("anyOf", "oneOf", "allOf"):
        for index, inner in enumerate(schema.get(key, ())):
            yield from _parameters(inner, f"{at}/{key}/{index}")
