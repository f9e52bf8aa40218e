"""The settings, functions and output formats that both protocols write alike."""

from reins import ToolSpec
from reins.wire import Choice, Json, Prompt


def option(prompt: Prompt, *keys: str) -> object:
    """The value that `request_options` will put under `keys`, or `None`."""
    value: object = prompt.options
    for key in keys:
        value = value.get(key) if isinstance(value, dict) else None
    return value


def will_reason(prompt: Prompt, effort: object) -> bool:
    """`effort` is what the body will say, or `None` for the model's default."""
    target = prompt.target
    if effort is None:
        return target.profile.reasoning and target.profile.reasons_by_default
    return effort != "none"


def sampling(prompt: Prompt, reasons: bool) -> Json:
    profile = prompt.target.profile
    allowed = profile.samples_while_reasoning or not reasons
    temperature = prompt.temperature(allowed=allowed)
    stands_alone = temperature is None or profile.top_p_beside_temperature
    top_p = prompt.top_p(allowed=allowed and stands_alone)
    if temperature == 0 and not profile.greedy_top_p:
        if top_p not in (None, 1):
            prompt.change("top_p", top_p, 1)
        top_p = 1
    fields = {"temperature": temperature, "top_p": top_p}
    return {key: value for key, value in fields.items() if value is not None}


def tools_and_choice(prompt: Prompt, reasons: bool) -> tuple[list[ToolSpec], Choice | None]:
    target = prompt.target
    can_force = not (reasons and not target.profile.forces_while_reasoning)
    choice = prompt.tool_choice(can_force=can_force)
    if choice and choice.mode == "none" and not target.profile.heeds_tool_choice:
        prompt.adjust("changed_setting", "tool_choice: no tools are offered, for 'none'")
        return [], None
    return prompt.tools, choice


def cache_options(prompt: Prompt, *, long_ttl: str | None) -> Json:
    """Caching is automatic. `long_ttl` is the protocol's lifetime that covers an hour."""
    asked, target = prompt.settings.cache, prompt.target
    can_steer = target.profile.cache_options and target.profile.validates
    given = prompt.settings.as_given
    if asked is False and can_steer and not (given and given.leaves_cache):
        # Writes are billed, and this mode makes none where the body has no breakpoint.
        return {"prompt_cache_options": {"mode": "explicit"}}
    if asked and target.profile.needs_markers:
        why = "the model caches only what is marked, and this host is not known to take markers"
        prompt.adjust("not_cached" if asked is True else "ignored_setting", f"cache: {why}")
    elif asked == "1h":
        if can_steer and long_ttl and target.profile.long_cache:
            prompt.change("cache", asked, long_ttl)
            return {"prompt_cache_options": {"ttl": long_ttl}}
        prompt.ignore("cache", "the provider chooses how long a prefix is kept")
    return {}


def json_mode(prompt: Prompt, reasons: bool) -> bool:
    return (prompt.target.profile.json_mode_while_reasoning or not reasons) and prompt.json_mode()


def function(tool: ToolSpec) -> Json:
    """It has `strict` only if that is on."""
    definition: Json = {"name": tool.name}
    if tool.description:
        definition["description"] = tool.description
    definition["parameters"] = tool.input_schema
    if tool.strict:
        definition["strict"] = True
    return definition


def output_format(schema: Json, prompt: Prompt) -> Json:
    return {"name": "output", "schema": schema, "strict": prompt.output_is_strict}
