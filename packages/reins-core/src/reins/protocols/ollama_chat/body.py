"""The body of a request to `/api/chat`, less its history."""

from reins.wire import History, Json, Prompt

# Any other word is a 400 (measured on Ollama 0.24.0).
_NEAREST_LEVEL = {"minimal": "low", "xhigh": "high"}


def body(prompt: Prompt, history: History) -> Json:
    # Left to itself, Ollama drops what does not fit its context, before the reply (`truncate`) and
    # during it (`shift`), and says nothing.
    body: Json = {"model": prompt.target.model.id, "truncate": False, "shift": False}
    if tools := _tools(prompt):
        body["tools"] = tools
    if (think := _think(prompt)) is not None:
        body["think"] = think
    if (schema := prompt.output_schema()) is not None:
        body["format"] = schema
    elif prompt.json_mode():
        body["format"] = "json"
    if bool(prompt.settings.reasoning_summary) == prompt.target.profile.reasoning:
        prompt.reasoning_summary()  # Thinking is shown unasked.
    if options := _options(prompt):
        body["options"] = options
    if prompt.settings.cache == "1h":
        prompt.ignore("cache", "Ollama's cache has no lifetime to set")
    return body


def _tools(prompt: Prompt) -> list[Json]:
    own = prompt.provider_tools()
    choice = prompt.tool_choice(can_force=False)
    if choice and choice.mode == "none":
        prompt.adjust("changed_setting", "tool_choice: no tools are offered, for 'none'")
        return []
    functions = (
        {"name": tool.name, "description": tool.description, "parameters": tool.input_schema}
        for tool in prompt.tools
    )
    return [*({"type": "function", "function": each} for each in functions), *own]


def _think(prompt: Prompt) -> bool | str | None:
    effort = prompt.effort()
    if effort is None:
        return None
    if effort == "none":
        return False
    if len({*prompt.target.profile.efforts} - {"none"}) == 1:  # It is only on or off.
        return True
    if effort in _NEAREST_LEVEL:
        prompt.change("effort", effort, _NEAREST_LEVEL[effort])
    return _NEAREST_LEVEL.get(effort, effort)


def _options(prompt: Prompt) -> Json:
    profile = prompt.target.profile
    options = {
        # The context is the server's to size, by the memory it has, unless the caller states one.
        "num_ctx": profile.context_window if profile.source("context_window") == "caller" else None,
        "num_predict": prompt.max_tokens(),
        "temperature": prompt.temperature(),
        "top_p": prompt.top_p(),
        "seed": prompt.seed(),
        "stop": prompt.stop(),
    }
    return {key: value for key, value in options.items() if value is not None}
