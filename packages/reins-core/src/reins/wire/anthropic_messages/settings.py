"""The body of a Messages request, less its history.

Quirks: `off_is_between_tools`, where thinking is turned off by that type and not by `disabled`;
`standard_schema_keywords`, where a schema with `nullable` is a 400.
"""

from typing import Any

from reins.contract.tools import ToolSpec
from reins.events.json import Json
from reins.wire.anthropic_messages.cache import place_markers
from reins.wire.messages import History
from reins.wire.prompt import Prompt
from reins.wire.schemas import close_object, rewritten

_LEAST_BUDGET = 1024
_BUDGETS = {"low": 2048, "medium": 8192, "high": 16_384, "xhigh": 24_576, "max": 32_768}

# Constrained output is a 400 with these. The SDK moves them to the description, and so do we.
_UNENFORCED = (
    "minimum",
    "maximum",
    "exclusiveMinimum",
    "exclusiveMaximum",
    "multipleOf",
    "minLength",
    "maxLength",
    "maxItems",
    "uniqueItems",
    "minProperties",
    "maxProperties",
)


def body(prompt: Prompt, history: History) -> Json:
    max_tokens = prompt.max_tokens() or prompt.target.capabilities.max_output_tokens
    body: Json = {"model": prompt.target.model.id, "max_tokens": max_tokens, "stream": True}
    if prompt.system:
        body["system"] = [{"type": "text", "text": prompt.system}]
    if prompt.tools:
        body["tools"] = [_tool(tool, prompt) for tool in prompt.tools]
    limit = prompt.options.get("max_tokens")
    body |= thinking_fields(prompt, limit if isinstance(limit, int) else max_tokens)

    thinking = _thinking_type(prompt.options if "thinking" in prompt.options else body)
    if thinking == "enabled" and history.loop_lacks_reasoning:
        thinking = None
    temperature = prompt.temperature(highest=1, allowed=thinking not in ("enabled", "adaptive"))
    if temperature is not None:
        body["temperature"] = temperature
    choice = prompt.tool_choice(can_force=thinking != "enabled")
    if choice and choice.mode == "none" and prompt.target.has("ignores_tool_choice"):
        # llama.cpp calls a tool all the same.
        prompt.adjust("changed_setting", "tool_choice: no tools are offered, for 'none'")
        body.pop("tools", None)
    elif choice:
        mode = "any" if choice.mode == "required" else choice.mode
        body["tool_choice"] = (
            {"type": "tool", "name": choice.name} if choice.name else {"type": mode}
        )
    if (schema := prompt.output_schema()) is not None:
        format = {
            "type": "json_schema",
            "schema": fitted_schema(schema, "output_schema", True, prompt),
        }
        body["output_config"] = {**body.get("output_config", {}), "format": format}
    return body


def finish(body: Json, prompt: Prompt, history: History) -> None:
    # With a budget, work under way must begin with thinking, which another model cannot supply.
    if _thinking_type(body) == "enabled" and history.loop_lacks_reasoning:
        del body["thinking"]
        prompt.adjust("thinking_disabled", "the turn under way does not begin with thinking")
    place_markers(body, prompt, history)


def thinking_fields(prompt: Prompt, max_tokens: int) -> Json:
    """`effort` as Claude takes it, on whichever platform."""
    effort, target = prompt.effort(), prompt.target
    if effort is None:
        return {}
    if effort == "none":
        off = "between_tools" if target.has("off_is_between_tools") else "disabled"
        return {"thinking": {"type": off}}
    if not target.capabilities.thinking_budget:
        return {"thinking": {"type": "adaptive"}, "output_config": {"effort": effort}}
    if max_tokens <= _LEAST_BUDGET:
        prompt.adjust("thinking_disabled", f"thinking needs max_tokens above {_LEAST_BUDGET}")
        return {}
    # A quarter of the limit is left for the answer.
    budget = max(_LEAST_BUDGET, min(_BUDGETS.get(effort, _LEAST_BUDGET), max_tokens * 3 // 4))
    return {"thinking": {"type": "enabled", "budget_tokens": budget}}


def _thinking_type(fields: Json) -> Any:
    thinking = fields.get("thinking")
    return thinking.get("type") if isinstance(thinking, dict) else None


def _tool(tool: ToolSpec, prompt: Prompt) -> Json:
    strict = tool.strict and prompt.target.capabilities.structured_output
    if tool.strict and not strict:
        prompt.ignore(f"strict, on tool {tool.name!r}")
    definition: Json = {"name": tool.name}
    if tool.description:
        definition["description"] = tool.description
    definition["input_schema"] = fitted_schema(tool.input_schema, tool.name, strict, prompt)
    if strict:
        definition["strict"] = True
    if tool.defer_loading:
        definition["defer_loading"] = True
    return definition


def fitted_schema(schema: Json, owner: str, constrained: bool, prompt: Prompt) -> Any:
    """`schema` as Claude takes it, on whichever platform."""
    standard_only = prompt.target.has("standard_schema_keywords")
    if not (constrained or standard_only):
        return schema

    def change(node: Json) -> None:
        if standard_only and "nullable" in node:
            prompt.adjust("changed_schema", f"{owner}: `nullable` is written as a type")
            if node.pop("nullable") and isinstance(node.get("type"), str):
                node["type"] = [node["type"], "null"]
        if not constrained:
            return
        close_object(node)
        if node.get("additionalProperties", False) is not False:
            prompt.adjust("changed_schema", f"{owner}: an open object is closed")
            node["additionalProperties"] = False
        unenforced = [key for key in _UNENFORCED if key in node]
        if node.get("minItems", 0) not in (0, 1):
            unenforced.append("minItems")
        if unenforced:
            prompt.adjust("changed_schema", f"{owner}: bounds are described, not enforced")
            bounds = ", ".join(f"{key} {node.pop(key)}" for key in unenforced)
            node["description"] = f"{node.get('description', '')} ({bounds})".lstrip()

    return rewritten(schema, change)
