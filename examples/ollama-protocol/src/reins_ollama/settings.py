"""The body of a request, less its history."""

from reins.wire import History, Json, Prompt


def body(prompt: Prompt, history: History) -> Json:
    # Left to itself, Ollama drops what does not fit the context window and says nothing.
    body: Json = {"model": prompt.target.model.id, "truncate": False, "shift": False}
    choice = prompt.tool_choice(can_force=False)
    if prompt.tools and not (choice and choice.mode == "none"):
        body["tools"] = _tools(prompt)
    if effort := prompt.effort():
        body["think"] = False if effort == "none" else effort
    if (schema := prompt.output_schema()) is not None:
        body["format"] = schema
    options = {"num_predict": prompt.max_tokens(), "temperature": prompt.temperature()}
    body["options"] = {key: value for key, value in options.items() if value is not None}
    if prompt.settings.cache == "1h":
        prompt.ignore("cache", "Ollama's cache has no lifetime to set")
    return body


def _tools(prompt: Prompt) -> list[Json]:
    tools = []
    for tool in prompt.tools:
        if tool.strict:
            prompt.ignore(f"strict, on tool {tool.name!r}")
        function = {"name": tool.name, "description": tool.description}
        tools.append(
            {"type": "function", "function": {**function, "parameters": tool.input_schema}}
        )
    return tools
