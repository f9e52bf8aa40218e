"""The body of a Responses request, less its history."""

from reins.protocols.openai_responses import tools
from reins.protocols.openai_shared import schemas, settings
from reins.wire import History, Json, Prompt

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

    own, body_keys = tools.own_tools(prompt)
    effort = _effort(prompt, own)
    if reasoning := _stated(effort=effort, summary=_summary(prompt, effort)):
        body["reasoning"] = reasoning
    body |= _stated(service_tier=prompt.service_tier())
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
