"""The body of a Chat request, less its history."""

from typing import assert_never

from reins import LoweringError
from reins.protocols.openai_chat.effort import reasoning_fields
from reins.protocols.openai_shared import settings
from reins.wire import History, Json, Prompt

_MOST_TOOLS = 128


def body(prompt: Prompt, history: History) -> Json:
    target = prompt.target
    body: Json = {"model": target.model.id, "stream": True}
    # It is a 400 where the request does not stream.
    if target.profile.stream_options and prompt.options.get("stream", True):
        body["stream_options"] = {"include_usage": True}
    max_tokens = prompt.max_tokens()
    # Both names at once are a 400, so an option under either one stands alone.
    if max_tokens and not (prompt.options.keys() & {"max_tokens", "max_completion_tokens"}):
        body[target.profile.output_limit_key] = max_tokens

    own_tools = _own_tools(prompt)
    reasoning, reasons = reasoning_fields(prompt, history)
    body |= reasoning | _sampling(prompt, reasons) | _tools(prompt, own_tools, reasons)
    has_tools = bool(prompt.options.get("tools", body.get("tools")))
    if format := _response_format(prompt, has_tools=has_tools, reasons=reasons):
        body["response_format"] = format
    if not target.profile.cache_control:
        body |= settings.cache_options(prompt, long_ttl=None)
    return body


def finish(body: Json, prompt: Prompt, history: History) -> None:
    if history.ends_in_model_turn and prompt.target.profile.prefix_flag:
        history[-1] = {**history[-1], "prefix": True}
    place_markers(prompt, history)


def _own_tools(prompt: Prompt) -> list[Json]:
    """Other hosts have tools of their own on this protocol, and OpenAI's SDK lists only these."""
    tools = []
    for tool in prompt.provider_tools():
        kind = tool.get("type")
        if prompt.target.profile.validates and kind not in ("function", "custom"):
            prompt.adjust("ignored_tool", f"{kind!s:.80}: the host does not have it")
        else:
            tools.append(tool)
    return tools


def _sampling(prompt: Prompt, reasons: bool) -> Json:
    fields = settings.sampling(prompt, reasons)
    if (seed := prompt.seed()) is not None:
        fields[prompt.target.profile.seed_key or "seed"] = seed
    if stop := prompt.stop():
        fields["stop"] = stop
    if tier := prompt.service_tier():
        fields["service_tier"] = tier
    return fields


def _tools(prompt: Prompt, own_tools: list[Json], reasons: bool) -> Json:
    profile = prompt.target.profile
    search_tools, fields = web_search(prompt)
    own_tools = [*own_tools, *search_tools]
    if prompt.settings.tool_choice == "none":
        fields = {}  # A search that is asked for in a field would run whatever the choice.
    if not (own_tools or prompt.tools or prompt.options.get("tools")):
        # A search that is asked for in a field is no tool, and a choice without one is a 400.
        choice = prompt.tool_choice()
        if choice and choice.mode != "auto":
            prompt.ignore("tool_choice", "the model decides when to search")
        return fields

    functions, choice = settings.tools_and_choice(prompt, reasons)
    if prompt.settings.tool_choice == "none" and not profile.heeds_tool_choice:
        return {}
    if choice and choice.name and not profile.names_a_forced_tool:
        prompt.adjust(
            "changed_setting", f"tool_choice: only {choice.name!r} is offered, and required"
        )
        functions, own_tools = [tool for tool in functions if tool.name == choice.name], []
        choice = choice._replace(name=None)
    tools = [{"type": "function", "function": settings.function(tool)} for tool in functions]
    tools += own_tools
    if len(tools) > _MOST_TOOLS and profile.validates:
        raise LoweringError(f"Chat Completions takes {_MOST_TOOLS} tools, not {len(tools)}")
    if tools:
        fields["tools"] = tools
    if choice:
        named = {"type": "function", "function": {"name": choice.name}}
        fields["tool_choice"] = named if choice.name else choice.mode
    if (parallel := prompt.parallel_tool_calls()) is not None:
        fields["parallel_tool_calls"] = parallel
    return fields


def _response_format(prompt: Prompt, *, has_tools: bool, reasons: bool) -> Json | None:
    if (schema := prompt.output_schema()) is not None:
        return {"type": "json_schema", "json_schema": settings.output_format(schema, prompt)}
    if settings.json_mode(prompt, reasons):
        return {"type": "json_object"}
    # The system prompt now holds the schema, and so the word "JSON" that this mode demands.
    profile, asked = prompt.target.profile, prompt.settings.output_schema or {}
    clashes = (has_tools and not profile.schema_beside_tools) or (
        reasons and not profile.json_mode_while_reasoning
    )
    can_ask = profile.json_mode and not clashes and asked.get("type") == "object"
    return {"type": "json_object"} if can_ask else None


def web_search(prompt: Prompt) -> tuple[list[Json], Json]:
    """The tools, and the other fields of the body, that ask for a search."""
    form = prompt.target.profile.web_search
    if form is None or (search := prompt.web_search()) is None:
        return [], {}
    stated: Json = {
        "max_uses": search.max_uses,
        "allowed_domains": list(search.allowed_domains),
        "blocked_domains": list(search.blocked_domains),
    }
    left = {name: value for name, value in stated.items() if value}

    def taken(**keys: str) -> Json:
        return {key: left.pop(name) for name, key in keys.items() if name in left}

    tools: list[Json] = []
    fields: Json = {}
    match form:
        case "own" | "bare" | "domains":
            fields = {"web_search_options": {}}
        case "enable_search":
            fields = {form: True}
        case "browser_search":
            tools = [{"type": form}]
        case "server_tool":
            parameters = taken(
                max_uses="max_uses",
                allowed_domains="allowed_domains",
                blocked_domains="excluded_domains",
            )
            tools = [{"type": "openrouter:web_search", "parameters": parameters}]
        case "search_tool":
            options: Json = {"enable": True, "search_engine": "search_pro_jina"}
            if len(search.allowed_domains) == 1:
                options["search_domain_filter"] = left.pop("allowed_domains")[0]
            tools = [{"type": "web_search", "web_search": options}]
        case "search_settings":
            domains = taken(allowed_domains="include_domains", blocked_domains="exclude_domains")
            fields = {form: domains} if domains else {}
        case "domain_filter":
            taken(allowed_domains="allowed", blocked_domains="blocked")
            listed = [*search.allowed_domains, *(f"-{each}" for each in search.blocked_domains)]
            fields = {"search_domain_filter": listed} if listed else {}
        case _:
            assert_never(form)
    for name in left:
        prompt.ignore(f"WebSearch.{name}", "this host's search does not take it")
    return tools, fields


# They go on the system prompt, on the last input, and on the input before the latest reply, since
# Claude looks back only about 20 blocks from a marker.


def place_markers(prompt: Prompt, history: History) -> None:
    asked, profile = prompt.settings.cache, prompt.target.profile
    # A model that caches by itself may charge for a marker, so only a stated lifetime places any.
    if not (profile.cache_control and asked and (asked is not True or profile.needs_markers)):
        return
    if asked == "1h" and not profile.long_cache:
        prompt.change("cache", asked, asked := "5m")
    marker = {"type": "ephemeral"} if asked is True else {"type": "ephemeral", "ttl": asked}
    if prompt.system and _mark(first := history[0], marker):
        history[0] = first
    is_wanted, passed_reply = True, False
    for index in reversed(range(len(history))):
        role = (message := history[index])["role"]
        if role == "assistant":
            is_wanted = passed_reply = True
        elif is_wanted and role in ("user", "tool") and _mark(message, marker):
            history[index] = message
            if passed_reply:
                return
            is_wanted = False


def _mark(message: Json, marker: Json) -> bool:
    """Mark a message that is one text, or else its last text part, if it has one."""
    content = message["content"]
    texts = [message] if isinstance(content, str) else [x for x in content if x["type"] == "text"]
    if texts:
        texts[-1]["cache_control"] = marker
    return bool(texts)
