"""The body of a Messages request, less its history."""

from typing import Any

from reins import Document, WebSearch
from reins.protocols.anthropic_messages.cache import place_markers, system_blocks
from reins.protocols.anthropic_messages.encode import (
    HAS_EFFORT_CHANGES,
    HAS_FILE_IDS,
    HAS_TOOL_CHANGES,
    HAS_UPLOADS,
    function,
)
from reins.protocols.claude_shared.media import cited_document, edited_blocks, must_stop_citing
from reins.protocols.claude_shared.settings import can_force, sampling, thinking_fields, tool_choice
from reins.wire import Choice, History, Json, Prompt

# The newest search that every platform with a search takes. Later ones also run code.
_SEARCH = {"type": "web_search_20250305", "name": "web_search"}
# By the start of a tool's type. From @ai-sdk/anthropic and pydantic-ai 2.82.0.
_TOOL_BETAS = (
    ("advisor_", "advisor-tool-2026-03-01"),
    ("bash_20241022", "computer-use-2024-10-22"),
    ("code_execution_20250522", "code-execution-2025-05-22"),
    ("code_execution_20250825", "code-execution-2025-08-25"),
    ("computer_20241022", "computer-use-2024-10-22"),
    ("computer_20250124", "computer-use-2025-01-24"),
    ("computer_20251124", "computer-use-2025-11-24"),
    ("mcp_toolset", "mcp-client-2025-11-20"),
    ("memory_20250818", "context-management-2025-06-27"),
    ("text_editor_20241022", "computer-use-2024-10-22"),
    ("web_fetch_20250910", "web-fetch-2025-09-10"),
)
_MCP_WITHOUT_TOOLSETS = "mcp-client-2025-04-04"
# The caller answers these, so a function of the same name stands for one on other protocols.
_CLIENTS = ("bash_", "computer_", "custom", "memory_", "text_editor_")

# Containers expire 30 days after they are made, and the id of an expired one fails the request
# (pydantic-ai). A day is taken off, since a reply is stored some time after it began.
_CONTAINER_LIFE_MS = 29 * 24 * 3600 * 1000


def tool_fields(prompt: Prompt) -> Json:
    """`tools` and `mcp_servers`, where there are any."""
    tools = [function(tool) for tool in prompt.tools]
    if not prompt.own_tools:
        return {"tools": tools} if tools else {}
    profile, servers = prompt.target.profile, []
    own = prompt.provider_tools()
    if search := prompt.web_search():
        own.append(_search(search))
    for tool in own:
        kind, name = _type_of(tool), tool.get("name")
        if kind.startswith(profile.rejected_tool_types):
            prompt.adjust("ignored_tool", f"{kind:.80}: the host does not have it")
        elif kind == "url":
            servers.append(tool)
        elif not name or name not in (names := [each.get("name") for each in tools]):
            tools.append(tool)
        elif kind.startswith(_CLIENTS) and (at := names.index(name)) < len(prompt.tools):
            if tool.get("input_schema") != tools[at].get("input_schema"):
                detail = f"{name!r} is offered as the provider's own tool of that name"
                prompt.adjust("changed_schema", detail)
            tools[at] = tool
        else:
            prompt.adjust("ignored_tool", f"{kind:.80}: another tool is named {name!r:.80}")

    # A request with toolsets needs one for each server. One with none is of the older form.
    if served := [each.get("mcp_server_name") for each in tools if _type_of(each) == "mcp_toolset"]:
        others = [each.get("name") for each in servers if each.get("name") not in served]
        tools += [{"type": "mcp_toolset", "mcp_server_name": name} for name in others]
    if "tools" not in prompt.options:  # Whoever replaces the tools also names their betas.
        if servers and not served:
            prompt.add_header("anthropic-beta", _MCP_WITHOUT_TOOLSETS)
        for tool in (each for each in tools if "type" in each):
            for start, beta in (*_TOOL_BETAS, *profile.tool_betas):
                if _type_of(tool).startswith(start):
                    prompt.add_header("anthropic-beta", beta)
    return {key: value for key, value in (("tools", tools), ("mcp_servers", servers)) if value}


def runs_code(tools: object) -> bool:
    """Whether these tools get a container. Without one, its id is a 400 (pydantic-ai)."""
    for tool in tools if isinstance(tools, list) else ():
        kind = _type_of(tool)
        if kind.startswith("code_execution_"):
            return True
        if isinstance(tool, dict) and isinstance(callers := tool.get("allowed_callers"), list):
            if any(caller != "direct" for caller in callers):
                return True
        elif kind.startswith(("web_search_2026", "web_fetch_2026")):
            return True
    return False


def latest_container(prompt: Prompt, history: History) -> str | None:
    """The container in which this host last ran the model's code, unless it has expired."""
    if "file_id" not in prompt.target.profile.links:
        return None
    id, first_used = None, 0
    for trace in reversed(history.traces):
        replay = trace.event.replay or {}
        if "container" in replay and replay.get("provider") == prompt.target.model.provider:
            if id not in (None, replay["container"]):
                break
            id, first_used = replay["container"], trace.event.at
    if not isinstance(id, str) or history.traces[-1].event.at - first_used > _CONTAINER_LIFE_MS:
        return None
    return id


def _type_of(tool: object) -> str:
    return str(tool.get("type", "custom")) if isinstance(tool, dict) else ""


def _search(search: WebSearch) -> Json:
    options = {
        "max_uses": search.max_uses,
        "allowed_domains": list(search.allowed_domains),
        "blocked_domains": list(search.blocked_domains),
    }
    return {**_SEARCH, **{key: value for key, value in options.items() if value}}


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
