"""The body of a generateContent request, less its history."""

from reins import ToolSpec
from reins.protocols.google_gemini.media import is_on_cloud
from reins.wire import Choice, History, Json, Prompt

# Every 2.5 model takes a budget from 512 to 24,576.
_BUDGETS = {"none": 0, "minimal": 512, "low": 2048, "medium": 8192}
_LARGEST_BUDGET = 24_576
_AMOUNTS = ("thinkingBudget", "thinkingLevel", "thinking_budget", "thinking_level")
_MOST_STOPS = 5  # ai.google.dev/api/generate-content, `stopSequences`.
_SEEDS = range(-(2**31), 2**31)


def body(prompt: Prompt, history: History) -> Json:
    body: Json = {}
    if prompt.system:
        body["systemInstruction"] = {"parts": [{"text": prompt.system}]}
    body |= tools_and_config(prompt)
    if generation := _generation(prompt):
        body["generationConfig"] = generation
    if tier := prompt.service_tier():
        body["serviceTier"] = "standard" if tier == "default" else tier
    if history.continuation:
        body["continuationToken"] = history.continuation
    if prompt.settings.cache == "1h":
        prompt.ignore("cache", "implicit caching has no lifetime to set")
    return body


def _generation(prompt: Prompt) -> Json:
    config: Json = {}
    if (max_tokens := prompt.max_tokens()) is not None:
        config["maxOutputTokens"] = max_tokens
    if (temperature := prompt.temperature()) is not None:
        config["temperature"] = temperature
    if (top_p := prompt.top_p()) is not None:
        config["topP"] = top_p
    if stop := prompt.stop(most=_MOST_STOPS):
        config["stopSequences"] = stop
    if (seed := prompt.seed()) is not None:
        if seed in _SEEDS:
            config["seed"] = seed
        else:
            prompt.ignore("seed", "it must fit in 32 bits")
    if thinking := _thinking(prompt):
        config["thinkingConfig"] = thinking
    if (schema := prompt.output_schema()) is not None:
        # Their successor, `responseFormat`, is not on the Gemini API (google-genai).
        config |= {"responseMimeType": "application/json", "responseJsonSchema": schema}
    elif prompt.json_mode():
        config["responseMimeType"] = "application/json"
    return config


def _thinking(prompt: Prompt) -> Json:
    effort, shows = prompt.effort(), prompt.reasoning_summary()
    if effort is None:
        return {"includeThoughts": True} if shows else {}
    config: Json = {} if effort == "none" or shows is False else {"includeThoughts": True}
    # A budget beside a level is a 400, so an amount in `request_options` stands alone.
    if _sets_amount(prompt.options):
        return config
    # The models that have levels still take a budget (recorded).
    is_gemini = prompt.target.profile.family == "gemini" or prompt.target.profile.thinking_budget
    if is_gemini and effort != "none" and prompt.settings.thinking_budget:
        budget = prompt.thinking_budget(least=_BUDGETS["minimal"], most=_LARGEST_BUDGET)
        return {**config, "thinkingBudget": budget}
    if prompt.target.profile.thinking_budget or effort == "none":
        return {**config, "thinkingBudget": _BUDGETS.get(effort, _LARGEST_BUDGET)}
    return {**config, "thinkingLevel": effort.upper()}


def _sets_amount(options: Json) -> bool:
    generation = options.get("generationConfig")
    thinking = generation.get("thinkingConfig") if isinstance(generation, dict) else None
    return isinstance(thinking, dict) and any(thinking.get(key) is not None for key in _AMOUNTS)


_MODES = {"auto": "AUTO", "none": "NONE", "required": "ANY"}
_FUNCTIONS = frozenset({"functionDeclarations", "function_declarations"})
# The calls of these come as functions, for the client to run.
_CLIENTS = _FUNCTIONS | {"computerUse", "computer_use"}
_SEARCHES = frozenset({"googleSearch", "google_search"})


def tools_and_config(prompt: Prompt) -> Json:
    """`tools` and `toolConfig`, where each has something to say."""
    target = prompt.target
    own = _own_tools(prompt)
    choice = prompt.tool_choice()
    if choice and choice.mode == "none" and not target.profile.heeds_tool_choice:
        prompt.adjust("changed_setting", "tool_choice: no tools are offered, for 'none'")
        return {}
    tools = (
        [{"functionDeclarations": list(map(_declaration, prompt.tools))}] if prompt.tools else []
    )
    has_functions = bool(tools or prompt.options.get("tools")) or any(
        not _FUNCTIONS.isdisjoint(tool) for tool in own
    )
    if choice and choice.mode == "none":
        own = _without_server_tools(own, "tool_choice is 'none'", prompt)
    elif has_functions and not target.profile.combines_tools:
        own = _without_server_tools(own, "the model does not take it beside functions", prompt)

    config: Json = {}
    # The Gemini API needs this to combine tools, and Vertex AI has no such field (both recorded).
    has_server_tools = any(map(_CLIENTS.isdisjoint, own)) and "tools" not in prompt.options
    shows_calls = has_server_tools and target.profile.combines_tools and not is_on_cloud(target)
    if shows_calls:
        config["includeServerSideToolInvocations"] = True
    if has_functions:
        # Beside that flag, @ai-sdk/google sends `VALIDATED` in place of `AUTO`.
        validated = shows_calls or any(tool.strict for tool in prompt.tools)
        if calling := _calling(choice, validated):
            config["functionCallingConfig"] = calling
    elif choice and choice.mode == "required":
        # It would be a 400: "Function calling config is set without function_declarations".
        prompt.ignore("tool_choice", "only a function can be required")
    body = {"tools": [*tools, *own], "toolConfig": config}
    return {key: value for key, value in body.items() if value}


def _own_tools(prompt: Prompt) -> list[Json]:
    tools = prompt.provider_tools()
    if not prompt.target.profile.google_tools:
        return _without_server_tools(tools, "the model does not take it", prompt)
    if (search := prompt.web_search()) is None:
        return tools
    if not all(map(_SEARCHES.isdisjoint, tools)):
        prompt.adjust("ignored_tool", "WebSearch: a ProviderTool already searches the web")
        return tools
    options: Json = {}
    # Only Vertex AI can leave domains out (google-genai, `GoogleSearch`).
    if search.blocked_domains and is_on_cloud(prompt.target):
        options["excludeDomains"] = list(search.blocked_domains)
    for name in ("max_uses", "allowed_domains", "blocked_domains"):
        if getattr(search, name) and not (options and name == "blocked_domains"):
            prompt.ignore(f"WebSearch.{name}", "this host's search has no such option")
    return [*tools, {"googleSearch": options}]


def _without_server_tools(tools: list[Json], why: str, prompt: Prompt) -> list[Json]:
    for tool in filter(_CLIENTS.isdisjoint, tools):
        prompt.adjust("ignored_tool", f"{next(iter(tool), 'a tool'):.80}: {why}")
    return [tool for tool in tools if not _CLIENTS.isdisjoint(tool)]


def _declaration(tool: ToolSpec) -> Json:
    declaration: Json = {"name": tool.name}
    if tool.description:
        declaration["description"] = tool.description
    # `parameters` is a subset of OpenAPI, in which `const` or `$schema` is a 400.
    declaration["parametersJsonSchema"] = tool.input_schema
    return declaration


def _calling(choice: Choice | None, validated: bool) -> Json:
    # Strictness is a mode of the whole request. `ANY` holds calls to their schemas too.
    if validated and (choice is None or choice.mode == "auto"):
        return {"mode": "VALIDATED"}
    if choice is None:
        return {}
    calling: Json = {"mode": _MODES[choice.mode]}
    if choice.name:
        calling["allowedFunctionNames"] = [choice.name]
    return calling
