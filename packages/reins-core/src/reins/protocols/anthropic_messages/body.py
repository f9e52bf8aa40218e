"""The body of a Messages request, less its history."""

from typing import Any

from reins import Document
from reins.protocols.anthropic_messages.as_given import system_blocks
from reins.protocols.anthropic_messages.cache import place_markers
from reins.protocols.anthropic_messages.encode import (
    HAS_EFFORT_CHANGES,
    HAS_FILE_IDS,
    HAS_TOOL_CHANGES,
    HAS_UPLOADS,
)
from reins.protocols.anthropic_messages.tools import latest_container, runs_code, tool_fields
from reins.protocols.claude_shared.documents import cited_document, edited_blocks, must_stop_citing
from reins.protocols.claude_shared.settings import can_force, sampling, tool_choice
from reins.protocols.claude_shared.thinking import thinking_fields
from reins.wire import Choice, History, Json, Prompt

_BETAS = {
    HAS_FILE_IDS: "files-api-2025-04-14",
    HAS_TOOL_CHANGES: "inline-tools-2026-09-15",
    HAS_EFFORT_CHANGES: "mid-conversation-output-config-2026-07-01",
}
_NO_UPLOAD = "[Left out: a file, because only a tool that runs code can read it.]"


def body(prompt: Prompt, history: History) -> Json:
    max_tokens = prompt.max_tokens() or prompt.target.profile.max_output_tokens
    body: Json = {"model": prompt.target.model.id, "max_tokens": max_tokens, "stream": True}
    if prompt.system:
        body["system"] = system_blocks(prompt)
    body |= tool_fields(prompt)
    limit = prompt.options.get("max_tokens")
    limit = limit if isinstance(limit, int) else max_tokens
    stated = _type_under(prompt.options, "thinking")
    body |= thinking_fields(prompt, limit, stated)

    is_deleted = prompt.options.get("thinking", {}) is None
    thinking = None if is_deleted else stated or _type_under(body, "thinking")
    if _cannot_think(thinking, prompt, history):
        thinking = None
    temperature, top_p = sampling(prompt, thinking, options=prompt.options)
    # "each stop sequence must contain non-whitespace" is a 400 that many projects report.
    stop = prompt.stop(blank=False)
    for key, value in (("temperature", temperature), ("top_p", top_p), ("stop_sequences", stop)):
        if value is not None:
            body[key] = value
    if tier := prompt.service_tier():
        body["service_tier"] = "standard_only" if tier == "default" else tier
    _choose_tool(body, prompt, can_force=can_force(prompt, thinking))
    if (schema := prompt.output_schema()) is not None:
        format = {"type": "json_schema", "schema": schema}
        body["output_config"] = {**body.get("output_config", {}), "format": format}
    return body


def finish(body: Json, prompt: Prompt, history: History) -> None:
    if _cannot_think(_type_under(body, "thinking"), prompt, history):
        del body["thinking"]
        prompt.adjust("thinking_disabled", "the turn under way does not begin with thinking")
    if prompt.target.profile.reports_dropped_thinking:
        prompt.add_header("anthropic-beta", "thinking-binding-controls-2026-08-01")
    for need, beta in _BETAS.items():
        if need in history.claimed:
            prompt.add_header("anthropic-beta", beta)
    if (prompt.own_tools or "tools" in prompt.options) and runs_code(body.get("tools")):
        if "container" not in prompt.options and (id := latest_container(prompt, history)):
            body["container"] = id
    elif HAS_UPLOADS in history.claimed:
        _leave_out_uploads(history)
    config = body.get("output_config")
    if must_stop_citing(prompt, history, isinstance(config, dict) and config.get("format")):
        _stop_citing(history)
    place_markers(body, prompt, history)


def _cannot_think(thinking: object, prompt: Prompt, history: History) -> bool:
    # With a budget, work under way must begin with thinking, which another model cannot supply.
    # A model that needs reasoning beside each call was given an empty block in its place.
    lacks = history.loop_lacks_reasoning and not prompt.target.profile.needs_reasoning_content
    return thinking == "enabled" and lacks


def _choose_tool(body: Json, prompt: Prompt, *, can_force: bool) -> None:
    choice = prompt.tool_choice(can_force=can_force)
    if "tools" not in prompt.options and prompt.own_tools:
        # The host may have lacked the tool that was chosen, or all of them.
        names = [tool.get("name") for tool in body.get("tools", ())]
        names += (tool.name for tool in prompt.added_tools)
        has_none = not (names or "mcp_servers" in body)
        is_gone = choice and (has_none or (choice.name and choice.name not in names))
        if choice and is_gone and choice.mode == "required":
            prompt.ignore("tool_choice", "its tool was left out")
            choice = None
        if has_none:
            return
    if choice and choice.mode == "none" and not prompt.target.profile.heeds_tool_choice:
        # llama.cpp calls a tool all the same.
        prompt.adjust("changed_setting", "tool_choice: no tools are offered, for 'none'")
        body.pop("tools", None)
    elif choice or prompt.settings.parallel_tool_calls is False:
        if _type_under(prompt.options, "tool_choice") == "none":
            choice = Choice("none")
        sent = tool_choice(prompt, *(choice or Choice("auto")))
        if choice or len(sent) > 1:
            body["tool_choice"] = sent


def _leave_out_uploads(history: History) -> None:
    left_out = set()
    for block in edited_blocks(history):
        if block.get("type") == "container_upload":
            left_out.add(block["file_id"])
            block.clear()
            block.update(type="text", text=_NO_UPLOAD)
    for position, trace in enumerate(history.traces):
        if trace.paths and trace.event.type in ("core.user_message", "core.tool_result"):
            parts = (part for part in trace.event.payload.content if isinstance(part, Document))
            if any(part.linked_file in left_out for part in parts):
                history.lose(position, "unsupported_link")


def _stop_citing(history: History) -> None:
    for outer in edited_blocks(history):
        inner = outer["content"] if outer.get("type") == "tool_result" else None
        for block in inner if isinstance(inner, list) else [outer]:
            cited = block.get("citations") if block.get("type") == "text" else None
            if block.get("type") == "document" or (
                isinstance(cited, list) and any(cited_document(each) is not None for each in cited)
            ):
                block.pop("citations", None)


def _type_under(fields: Json, key: str) -> Any:
    value = fields.get(key)
    return value.get("type") if isinstance(value, dict) else None
