"""The body of a Responses request, less its history."""

from reins.protocols.openai_responses import tools
from reins.protocols.openai_shared import schemas, settings
from reins.wire import History, Json, Prompt

FEWEST_TOKENS = 16
# "The following tools cannot be used with reasoning.effort 'minimal'", as the 400 lists them.
_NEED_SOME_EFFORT = ("web_search", "image_generation")


def body(prompt: Prompt, history: History) -> Json:
    target = prompt.target
    body: Json = {"model": target.model.id, "stream": True, "store": False}
    if prompt.system:
        body["instructions"] = prompt.system
    if (max_tokens := prompt.max_tokens()) is not None:
        if max_tokens < FEWEST_TOKENS and target.profile.validates:
            prompt.change("max_tokens", max_tokens, FEWEST_TOKENS)
            max_tokens = FEWEST_TOKENS
        body["max_output_tokens"] = max_tokens

    own, body_keys = tools.own_tools(prompt)
    if effort := _effort(prompt, own):
        body["reasoning"] = {"effort": effort}
    include = ["reasoning.encrypted_content"] if target.profile.reasoning else []
    if include := include + tools.includes(own, prompt):
        body["include"] = include
    reasons = settings.will_reason(prompt, settings.option(prompt, "reasoning", "effort") or effort)
    body |= settings.sampling(prompt, reasons)
    body |= tools.tools_and_choice(own, prompt, reasons) | body_keys
    if (schema := prompt.output_schema()) is not None:
        format = schemas.output_format(schema, prompt)
        if target.profile.response_format:
            body["response_format"] = {"type": "json_schema", "json_schema": format}
        else:
            body["text"] = {"format": {"type": "json_schema", **format}}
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
    capabilities = prompt.target.profile
    return "medium" if capabilities.reasoning and "medium" in capabilities.efforts else None
