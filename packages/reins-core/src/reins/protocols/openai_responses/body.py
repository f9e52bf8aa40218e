"""The body of a Responses request, less its history."""

from reins import ToolSpec
from reins.protocols.openai_responses.client_calls import call_name
from reins.protocols.openai_shared import settings
from reins.wire import Choice, History, Json, Prompt

FEWEST_TOKENS = 16
# "The following tools cannot be used with reasoning.effort 'minimal'", as the 400 lists them.
# The last is from github.com/dimagi/open-chat-studio/issues/2583.
_NEED_SOME_EFFORT = ("web_search", "image_generation", "file_search")


def body(prompt: Prompt, history: History) -> Json:
    target = prompt.target
    body: Json = {"model": target.model.id, "stream": True, "store": False}
    if prompt.system and target.profile.caches_instructions:
        body["instructions"] = prompt.system
    if (max_tokens := prompt.max_tokens()) is not None:
        if max_tokens < FEWEST_TOKENS and target.profile.validates:
            prompt.change("max_tokens", max_tokens, FEWEST_TOKENS)
            max_tokens = FEWEST_TOKENS
        body["max_output_tokens"] = max_tokens

    own, body_keys = _own_tools(prompt)
    effort = _effort(prompt, own)
    if reasoning := _stated(effort=effort, summary=_summary(prompt, effort)):
        body["reasoning"] = reasoning
    body |= _stated(service_tier=prompt.service_tier())
    include = ["reasoning.encrypted_content"] if target.profile.reasoning else []
    if include := include + _includes(own, prompt):
        body["include"] = include
    reasons = settings.will_reason(prompt, settings.option(prompt, "reasoning", "effort") or effort)
    body |= settings.sampling(prompt, reasons)
    body |= _tools_and_choice(own, prompt, reasons) | body_keys
    if (schema := prompt.output_schema()) is not None:
        format = settings.output_format(schema, prompt)
        if target.profile.response_format:
            body["response_format"] = {"type": "json_schema", "json_schema": format}
        else:
            body["text"] = {"format": {"type": "json_schema", **format}}
    elif settings.json_mode(prompt, reasons):
        mode = {"type": "json_object"}
        body |= (
            {"response_format": mode}
            if target.profile.response_format
            else {"text": {"format": mode}}
        )
    return body | settings.cache_options(prompt, long_ttl="12h")


def _effort(prompt: Prompt, own_tools: list[Json]) -> str | None:
    if prompt.settings.effort is not None:
        effort = prompt.effort()
        types = (str(tool.get("type")) for tool in own_tools)
        if effort == "minimal" and any(each.startswith(_NEED_SOME_EFFORT) for each in types):
            prompt.change("effort", effort, "low")
            return "low"
        return effort
    # Left to themselves, the models from 5.1 to 5.4 would not reason at all.
    profile = prompt.target.profile
    can_reason = profile.reasoning and "medium" in profile.efforts and not prompt.settings.as_given
    return "medium" if can_reason and not _is_ruled_out_by_reasoning(prompt) else None


def _is_ruled_out_by_reasoning(prompt: Prompt) -> bool:
    """Whether a setting of the caller's holds only while the model is left not to reason."""
    asked, profile = prompt.settings, prompt.target.profile
    values = (asked.temperature, asked.top_p, *map(prompt.options.get, ("temperature", "top_p")))
    samples = profile.sampling and any(each is not None for each in values)
    forces = asked.tool_choice not in (None, "auto", "none")
    return not profile.reasons_by_default and (
        (samples and not profile.samples_while_reasoning)
        or (forces and not profile.forces_while_reasoning)
    )


def _summary(prompt: Prompt, effort: str | None) -> str | None:
    if prompt.settings.reasoning_summary and not prompt.target.profile.reasoning_summaries:
        return None
    asked = prompt.reasoning_summary()
    if not (asked and settings.will_reason(prompt, effort)):
        return None
    return "auto" if asked is True else asked


def _stated(**fields: object) -> Json:
    return {key: value for key, value in fields.items() if value is not None}


def finish(body: Json, prompt: Prompt, history: History) -> None:
    # "Response input messages must contain the word 'json'", and `instructions` do not count.
    if body.get("text") == {"format": {"type": "json_object"}} and prompt.target.profile.validates:
        history.append({"type": "message", "role": "developer", "content": "Answer in JSON."})


# Nothing is stored on the server, so what a reply leaves out can never be sent back or shown.
_INCLUDES = {
    "code_interpreter": "code_interpreter_call.outputs",
    "file_search": "file_search_call.results",
    "web_search": "web_search_call.action.sources",
}
_MOST_DOMAINS = 5  # xAI's limit on each list (@ai-sdk/xai, `webSearchArgsSchema`).


def is_tool_search(tool: Json) -> bool:
    return tool.get("type") == "tool_search"


def _own_tools(prompt: Prompt) -> tuple[list[Json], Json]:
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


def _includes(own: list[Json], prompt: Prompt) -> list[str]:
    types = [tool.get("type") for tool in own] if prompt.target.profile.validates else []
    return [entry for tool_type, entry in _INCLUDES.items() if tool_type in types]


def _tools_and_choice(own: list[Json], prompt: Prompt, reasons: bool) -> Json:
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
    definition = {"type": "function", **settings.function(tool)}
    definition.setdefault("strict", False)  # Here, unlike on Chat, it is on unless it is stated.
    return definition
