"""The tools of a Responses request: functions, the provider's own, and what those need."""

from reins import ToolSpec
from reins.protocols.openai_responses.client_calls import call_name
from reins.protocols.openai_shared import schemas, settings
from reins.wire import Choice, Json, Prompt

# Nothing is stored on the server, so what a reply leaves out can never be sent back or shown.
_INCLUDES = {
    "code_interpreter": "code_interpreter_call.outputs",
    "file_search": "file_search_call.results",
    "web_search": "web_search_call.action.sources",
}
_MOST_DOMAINS = 5  # xAI's limit on each list (@ai-sdk/xai, `webSearchArgsSchema`).


def is_tool_search(tool: Json) -> bool:
    return tool.get("type") == "tool_search"


def own_tools(prompt: Prompt) -> tuple[list[Json], Json]:
    """The provider's own tools, and the keys of the body that go with them."""
    tools = list(map(_with_container, prompt.provider_tools()))
    style = prompt.target.profile.web_search
    if (search := prompt.web_search()) is None:
        return tools, {}
    if any(str(tool.get("type")).startswith("web_search") for tool in tools):
        prompt.adjust("ignored_tool", "WebSearch: a ProviderTool already searches the web")
        return tools, {}

    tool: Json = {"type": "web_search"}
    for option, key in (("allowed_domains",) * 2, ("blocked_domains", "excluded_domains")):
        if not (domains := list(getattr(search, option))):
            continue
        if style == "own":
            tool["filters"] = {option: domains}
        elif style == "domains":
            tool[key] = domains[:_MOST_DOMAINS]
            if tool[key] != domains:
                prompt.change(f"WebSearch.{option}", domains, tool[key])
        else:
            prompt.ignore(f"WebSearch.{option}", "this host's search has no such option")
    keys: Json = {}
    if search.max_uses and style == "own" and not tools:
        keys["max_tool_calls"] = search.max_uses
    elif search.max_uses:
        prompt.ignore("WebSearch.max_uses", "this request has no limit on searches alone")
    return [*tools, tool], keys


def includes(own: list[Json], prompt: Prompt) -> list[str]:
    types = [tool.get("type") for tool in own] if prompt.target.profile.validates else []
    return [entry for tool_type, entry in _INCLUDES.items() if tool_type in types]


def tools_and_choice(own: list[Json], prompt: Prompt, reasons: bool) -> Json:
    """`tools`, `tool_choice` and `parallel_tool_calls`, where each has something to say."""
    functions, choice = settings.tools_and_choice(prompt, reasons)
    if prompt.settings.tool_choice == "none" and choice is None and own:
        prompt.adjust("ignored_tool", "the provider's tools: none is offered, for tool_choice")
        own = []
    chosen = choice.name if choice else None
    by_call_name = {name: tool for tool in own if isinstance(name := call_name(tool), str)}
    searches = any(map(is_tool_search, own))
    listed = []
    for tool in functions:
        if tool.name in by_call_name:
            detail = f"{tool.name!r} is offered as the provider's own tool of that name"
            prompt.adjust("changed_schema", detail)
        elif not tool.defer_loading or tool.name == chosen:
            listed.append(function(tool))
        elif searches:
            listed.append(function(tool) | {"defer_loading": True})
        # Otherwise the result that refers to a deferred tool adds it, and the cache holds.
    listed += own
    if searches and not any(map(_is_deferred, listed)):
        listed = _without_idle_search(listed, prompt)

    body: Json = {"tools": listed} if listed else {}
    if listed or prompt.added_tools or prompt.options.get("tools"):
        if choice:
            body["tool_choice"] = _choice(choice, by_call_name.get(chosen or ""))
        if (parallel := prompt.parallel_tool_calls()) is not None:
            body["parallel_tool_calls"] = parallel
    return body


def _with_container(tool: Json) -> Json:
    # A container is required. `auto` takes up the one that the history's calls name.
    if tool.get("type") == "code_interpreter" and "container" not in tool:
        return {**tool, "container": {"type": "auto"}}
    return tool


def _is_deferred(tool: object) -> bool:
    if not isinstance(tool, dict):
        return False
    inner = tool.get("tools")
    return bool(tool.get("defer_loading")) or (
        type(inner) is list and any(map(_is_deferred, inner))
    )


def _without_idle_search(tools: list[Json], prompt: Prompt) -> list[Json]:
    """The server's search is a 400: "tools.tool_search requires at least one deferred tool"."""
    kept = [tool for tool in tools if not is_tool_search(tool) or tool.get("execution") == "client"]
    if len(kept) < len(tools):
        prompt.adjust("ignored_tool", "tool_search: no tool is deferred")
    return kept


def _choice(choice: Choice, own: Json | None) -> Json | str:
    if not choice.name:
        return choice.mode
    if own is None:
        return {"type": "function", "name": choice.name}
    return {key: own[key] for key in ("type", "name", "server_label") if key in own}


def function(tool: ToolSpec) -> Json:
    definition = {"type": "function", **schemas.function(tool)}
    definition.setdefault("strict", False)  # Here, unlike on Chat, it is on unless it is stated.
    return definition
