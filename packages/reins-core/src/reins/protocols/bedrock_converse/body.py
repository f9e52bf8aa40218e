"""The body of a Converse request, less its history."""

from collections.abc import Sequence
from typing import Any

from reins import ToolSpec
from reins.protocols.claude_shared.media import cited_document, edited_blocks, must_stop_citing
from reins.protocols.claude_shared.settings import can_force, sampling, thinking_fields, tool_choice
from reins.wire import Choice, History, Json, Prompt, json_text

_FIELDS = "additionalModelRequestFields"
_GROUNDING = {"systemTool": {"name": "nova_grounding"}}
_STUB = "No longer available. Do not call it."


def body(prompt: Prompt, history: History) -> Json:
    profile = prompt.target.profile
    body: Json = {}
    if prompt.system:
        body["system"] = [{"text": prompt.system}]

    max_tokens = prompt.max_tokens()
    if is_claude := profile.converse_effort == "claude":
        # A budget must be below the limit, so the limit is stated, as it is on Messages.
        if profile.is_listed or profile.thinking_budget:
            max_tokens = max_tokens or profile.max_output_tokens
        limit = _under(prompt.options, "inferenceConfig", "maxTokens")
        limit = limit if isinstance(limit, int) else max_tokens
        limit = limit or profile.max_output_tokens
        fields = thinking_fields(prompt, limit, _thinking_type(prompt.options))
    else:
        fields = _effort_fields(prompt)
        if bool(prompt.settings.reasoning_summary) == profile.reasoning:  # It is shown unasked.
            prompt.reasoning_summary()
    if tier := prompt.service_tier():
        body["serviceTier"] = {"type": tier}
    if fields:
        body[_FIELDS] = fields

    thinking = _thinking_type(prompt.options) or _thinking_type(body)
    if thinking == "enabled" and history.loop_lacks_reasoning:
        thinking = None
    # At its highest effort, Nova 2 takes neither a limit nor sampling parameters.
    is_unbounded = _under(fields, "reasoningConfig", "maxReasoningEffort") == "high"
    if is_unbounded and max_tokens:
        prompt.ignore("max_tokens", "the model does not take it at this effort")
    options = prompt.options.get("inferenceConfig")
    temperature, top_p = sampling(prompt, thinking, options=options, allowed=not is_unbounded)
    inference = {
        "maxTokens": None if is_unbounded else max_tokens,
        "temperature": temperature,
        "topP": top_p,
        "stopSequences": prompt.stop(blank=not is_claude),
    }
    if inference := {key: value for key, value in inference.items() if value is not None}:
        body["inferenceConfig"] = inference

    body |= _tool_fields(prompt, history, fields, can_force=can_force(prompt, thinking))
    if text_format := _text_format(prompt):
        body["outputConfig"] = {"textFormat": text_format}
    return body


def stub_tools(prompt: Prompt, history: History) -> Sequence[str]:
    """Calls and results are a 400 without `toolConfig`."""
    config = prompt.options.get("toolConfig", {})
    has_tools = isinstance(config, dict) and config.get("tools", prompt.tools or _own_tools(prompt))
    return (history.called or ["unavailable"]) if history.has_calls and not has_tools else ()


def finish(body: Json, prompt: Prompt, history: History) -> None:
    # With a budget, work under way must begin with thinking, which another model cannot supply.
    if _thinking_type(body) == "enabled" and history.loop_lacks_reasoning:
        body[_FIELDS] = {key: value for key, value in body[_FIELDS].items() if key != "thinking"}
        if not body[_FIELDS]:
            del body[_FIELDS]
        prompt.adjust("thinking_disabled", "the turn under way does not begin with thinking")
    if names := stub_tools(prompt, history):
        prompt.adjust("stub_tools", f"offered as no longer available: {', '.join(names)}")
        stubs = [_tool(ToolSpec(name, _STUB)) for name in names]
        body["toolConfig"] = {"tools": stubs}
    if must_stop_citing(prompt, history, _under(body, "outputConfig", "textFormat")):
        _stop_citing(history)
    place_cache_points(body, prompt, history)


def _stop_citing(history: History) -> None:
    for outer in edited_blocks(history):
        for block in _under(outer, "toolResult", "content") or [outer]:
            if isinstance(document := _under(block, "document"), dict):
                document.pop("citations", None)
        cited = _under(outer, "citationsContent", "citations")
        if isinstance(cited, list) and any(cited_document(each) is not None for each in cited):
            outer.update(*outer.pop("citationsContent")["content"][:1])


def _effort_fields(prompt: Prompt) -> Json:
    if (effort := prompt.effort()) is None:
        return {}
    form = prompt.target.profile.converse_effort
    if form == "object":
        on = {"type": "enabled", "maxReasoningEffort": effort}
        return {"reasoningConfig": {"type": "disabled"} if effort == "none" else on}
    if form == "reasoning":
        return {"reasoning": {"effort": effort}}
    if form == "reasoning_effort" and effort == "none":  # Converse rejects it (pydantic-ai).
        prompt.change("effort", effort, effort := "low")
    if form in ("reasoning_effort", "switch"):
        return {"reasoning_effort": effort}
    if form == "reasoning_config":
        return {"reasoning_config": effort}
    prompt.ignore("effort", "its form on Converse is not known for this model")
    return {}


def _tool_fields(prompt: Prompt, history: History, fields: Json, *, can_force: bool) -> Json:
    """`toolConfig`, and the model's own `fields` if the choice goes among them."""
    tools = [*map(_tool, prompt.tools), *_own_tools(prompt)]
    if tools and _under(prompt.options, "toolConfig", "tools"):
        prompt.adjust("replaced_by_option", "request_options['toolConfig'] replaces the tools")
    # Nova cannot be forced to use its own tools (langchain-aws).
    has_functions = any("toolSpec" in tool for tool in tools)
    choice = prompt.tool_choice(can_force=can_force and has_functions) or Choice("auto")
    if not tools:
        return {}
    profile, config = prompt.target.profile, {"tools": tools}
    # Converse has no such choice. The tools can be left out, unless something depends on them.
    if choice.mode == "none" and not (history.has_calls or profile.binds_reasoning):
        return {}
    # Claude takes its own `tool_choice`, but not beside Converse's (pydantic-ai).
    if profile.converse_effort == "claude" and not _under(
        prompt.options, "toolConfig", "toolChoice"
    ):
        own = tool_choice(prompt, *choice)
        if choice.mode == "none" or "disable_parallel_tool_use" in own:
            return {"toolConfig": config, _FIELDS: {**fields, "tool_choice": own}}
    if choice.mode == "none":
        prompt.change("tool_choice", "none", "auto")
    # `auto` is the default, and some families reject any `toolChoice`.
    if choice.mode == "required":
        chosen = {"tool": {"name": choice.name}} if choice.name else {"any": {}}
        return {"toolConfig": {**config, "toolChoice": chosen}}
    return {"toolConfig": config}


def _own_tools(prompt: Prompt) -> list[Json]:
    """The provider's tools that this model has."""
    if not prompt.own_tools:
        return []
    profile, tools = prompt.target.profile, []
    for tool in prompt.provider_tools():
        name = str(_under(tool, "systemTool", "name"))
        if name.startswith("nova_") and profile.family not in ("nova", None):
            prompt.adjust("ignored_tool", f"{name:.80}: the model does not have it")
        else:
            tools.append(tool)
    if search := prompt.web_search():
        for option in ("max_uses", "allowed_domains", "blocked_domains"):
            if getattr(search, option):
                prompt.ignore(f"WebSearch.{option}")
        if _GROUNDING not in tools:
            tools.append(_GROUNDING)
    return tools


def _tool(tool: ToolSpec) -> Json:
    spec: Json = {"name": tool.name}
    if tool.description:
        spec["description"] = tool.description
    spec["inputSchema"] = {"json": tool.input_schema}
    if tool.strict:
        spec["strict"] = True
    return {"toolSpec": spec}


def _text_format(prompt: Prompt) -> Json:
    if (schema := prompt.output_schema()) is None:
        return {}
    text = json_text(schema)
    return {"type": "json_schema", "structure": {"jsonSchema": {"name": "output", "schema": text}}}


def _thinking_type(body: Json) -> Any:
    return _under(body, _FIELDS, "thinking", "type")


def _under(value: Any, *keys: str) -> Any:
    for key in keys:
        value = value.get(key) if isinstance(value, dict) else None
    return value


# In order of worth they follow the system prompt, the tools, the last user message, and the user
# message before the latest reply. A point is a block of its own, so it only ever goes at the end of
# a list, where it moves no other block. It cannot follow a document, and such a message gets none.


MOST_POINTS = 4
_KEY = "cachePoint"


def place_cache_points(body: Json, prompt: Prompt, history: History) -> None:
    profile, asked = prompt.target.profile, prompt.settings.cache
    # Copies, since these lists may be the caller's.
    tools, system = [], []
    if isinstance(config := body.get("toolConfig"), dict) and _is_blocks(config.get("tools")):
        tools = list(config["tools"])
        body["toolConfig"] = {**config, "tools": tools}
    if _is_blocks(body.get("system")):
        system = body["system"] = list(body["system"])

    room = MOST_POINTS
    for blocks in (tools, system):
        for point in [block for block in blocks if _KEY in block]:
            if (room := room - 1) < 0:
                del blocks[max(at for at, block in enumerate(blocks) if block is point)]
                _report_skipped(prompt)

    messages: dict[int, Json] = {}
    if asked and profile.cache_points != "nowhere":
        follows = {"text", "toolSpec", "toolResult", "image"}
        follows = follows if profile.cache_points == "after_anything" else {"text"}
        point = {_KEY: _point(prompt)}
        messages = _user_messages(history)
        for blocks in (system, tools, *(message["content"] for message in messages.values())):
            if blocks and not follows.isdisjoint(blocks[-1]):
                if (room := room - 1) < 0:
                    _report_skipped(prompt)
                else:
                    blocks.append(point)
    elif isinstance(asked, str):
        prompt.ignore("cache")

    _lengthen_earlier(
        [tools, system, *(messages[at]["content"] for at in sorted(messages))], prompt
    )
    for at, message in messages.items():
        history[at] = message


def _is_blocks(value: Any) -> bool:
    return isinstance(value, list) and all(isinstance(each, dict) for each in value)


def _report_skipped(prompt: Prompt) -> None:
    prompt.adjust("cache_marker_skipped", f"a cache point would be past the limit of {MOST_POINTS}")


def _point(prompt: Prompt) -> Json:
    if prompt.settings.cache == "1h":
        if prompt.target.profile.long_cache:
            return {"type": "default", "ttl": "1h"}
        prompt.change("cache", "1h", "5m")
    return {"type": "default"}


def _user_messages(history: History) -> dict[int, Json]:
    """The last user message and the one before the latest reply, by index."""
    messages: dict[int, Json] = {}
    for at in reversed(range(len(history))):
        if (message := history[at])["role"] == "user":
            messages[at] = message
            if len(messages) == 2:
                break
    return messages


def _lengthen_earlier(lists: list[list[Json]], prompt: Prompt) -> None:
    needs_hour = False
    for blocks in reversed(lists):
        for at in reversed(range(len(blocks))):
            if not isinstance(point := blocks[at].get(_KEY), dict):
                continue
            if point.get("ttl") == "1h":
                needs_hour = True
            elif needs_hour:
                blocks[at] = {_KEY: {**point, "ttl": "1h"}}
                prompt.change("cache", "5m", "1h")
