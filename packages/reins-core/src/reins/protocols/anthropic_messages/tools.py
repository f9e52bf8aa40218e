"""The tools of a Messages request, and what Anthropic's own need in order to work."""

from reins import ToolSpec, WebSearch
from reins.wire import History, Json, Prompt

# The newest search that every platform with a search takes. Later ones also run code.
_SEARCH = {"type": "web_search_20250305", "name": "web_search"}
# By the start of a tool's type. From @ai-sdk/anthropic and pydantic-ai 2.82.0.
_BETAS = (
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
            for start, beta in (*_BETAS, *profile.tool_betas):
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


def function(tool: ToolSpec) -> Json:
    definition: Json = {"name": tool.name}
    if tool.description:
        definition["description"] = tool.description
    definition["input_schema"] = tool.input_schema
    if tool.strict:
        definition["strict"] = True
    if tool.defer_loading:
        definition["defer_loading"] = True
    return definition


def _search(search: WebSearch) -> Json:
    options = {
        "max_uses": search.max_uses,
        "allowed_domains": list(search.allowed_domains),
        "blocked_domains": list(search.blocked_domains),
    }
    return {**_SEARCH, **{key: value for key, value in options.items() if value}}
