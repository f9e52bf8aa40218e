"""Whether and how hard the model reasons, in each host's words."""

from typing import assert_never

from reins import Capabilities, LoweringError
from reins.protocols.openai_shared.settings import option, will_reason
from reins.wire import History, Json, Prompt

_LEVEL_ONLY = ("reasoning_effort", "reasoning_object")
# Where `request_options` can turn reasoning on or off.
_SWITCHES = (
    ("enable_thinking",),
    ("reasoning", "enabled"),
    ("chat_template_kwargs", "enable_thinking"),
    ("chat_template_kwargs", "thinking"),
)


def reasoning_fields(prompt: Prompt, history: History) -> tuple[Json, bool]:
    """The body's fields that concern reasoning, and whether the model will then reason."""
    profile = prompt.target.profile
    effort, overruled = _effort(prompt, history), _effort_in_options(prompt)
    fields: Json = {}
    if effort is not None:
        # A level beside a switch that the caller turned off is a 400.
        is_off = overruled == "none" and profile.chat_effort not in _LEVEL_ONLY
        fields = _effort_fields("none" if is_off else effort, profile)
    if profile.thinking_budget and effort not in (None, "none") and not overruled:
        fields = _with_budget(fields, prompt)
    # A host that shows reasoning on Chat shows it unasked.
    if bool(prompt.settings.reasoning_summary) == (profile.reasoning and profile.chat_reasoning):
        prompt.reasoning_summary()
    if profile.reasoning and prompt.settings.replay_reasoning:
        match profile.keeps_reasoning:
            case "clear_thinking":
                fields["clear_thinking"] = False
            case "thinking.clear_thinking":
                fields["thinking"] = {**fields.get("thinking", {}), "clear_thinking": False}
            case "preserve_thinking":
                fields["preserve_thinking"] = True
    if profile.splits_reasoning == "reasoning_split":
        fields["reasoning_split"] = True
    elif profile.splits_reasoning and "include_reasoning" not in prompt.options:  # Both are a 400.
        fields["reasoning_format"] = "parsed"
    return fields, will_reason(prompt, overruled or effort)


def _with_budget(fields: Json, prompt: Prompt) -> Json:
    form = prompt.target.profile.chat_effort
    if form not in ("reasoning_object", "enable_thinking") or not (n := prompt.thinking_budget()):
        return fields
    if form == "reasoning_object":  # It takes a level or a budget, and not both.
        return {"reasoning": {"max_tokens": n}}
    return {"enable_thinking": True, "thinking_budget": n}


def _effort(prompt: Prompt, history: History) -> str | None:
    profile = prompt.target.profile
    if not profile.chat_tools_while_reasoning and prompt.has_tools and not _may_translate(profile):
        return _effort_beside_tools(prompt)
    effort = prompt.effort()
    lacks_reasoning = profile.loop_needs_reasoning and history.loop_lacks_reasoning
    if lacks_reasoning and effort not in (None, "none"):
        prompt.adjust("thinking_disabled", "the tool loop did not begin with this model's thinking")
        return "none" if "none" in profile.efforts else None
    return effort


def _may_translate(profile: Capabilities) -> bool:
    """A host other than OpenAI can give tools to a model that always reasons only by doing so."""
    return profile.translates or not (profile.validates or "none" in profile.efforts)


def _effort_beside_tools(prompt: Prompt) -> str | None:
    profile, asked = prompt.target.profile, prompt.settings.effort
    if asked is None and profile.tools_at_default_effort:
        return None
    if "none" not in profile.efforts:
        raise LoweringError(
            f"{prompt.target.model.id} always reasons, and then takes no tools on Chat "
            "Completions: reach it over openai-responses"
        )
    if asked != "none" and "reasoning_effort" not in prompt.options:
        prompt.adjust("thinking_disabled", "on Chat, this model takes tools only at effort none")
    return "none"


def _effort_fields(effort: str, profile: Capabilities) -> Json:
    is_on = effort != "none"
    has_levels = len({*profile.efforts} - {"none"}) > 1
    level = {"reasoning_effort": effort} if is_on and has_levels else {}
    match profile.chat_effort:
        case "reasoning_effort":
            return {"reasoning_effort": effort}
        case "none_or_default":
            return {"reasoning_effort": "default" if is_on else "none"}
        case "reasoning_object":
            return {"reasoning": {"effort": effort}}
        case "thinking_switch":
            return {"thinking": {"type": "enabled" if is_on else "disabled"}, **level}
        case "reasoning_switch":
            return {"reasoning": {"enabled": is_on}, **level}
        case "enable_thinking":
            return {"enable_thinking": is_on, **level}
        case "template_kwargs":
            # Qwen, GLM, Gemma and Nemotron read the first; DeepSeek, Kimi and Granite the second.
            variables = {"enable_thinking": is_on, "thinking": is_on, **level}
            return {"chat_template_kwargs": variables, **level}
        case _:
            assert_never(profile.chat_effort)


def _effort_in_options(prompt: Prompt) -> object:
    """`"none"` if `request_options` turn reasoning off, and something else if they turn it on."""
    if not prompt.options:
        return None
    switches = [option(prompt, *keys) for keys in _SWITCHES]
    kind = option(prompt, "thinking", "type")
    if kind == "disabled" or any(each is False for each in switches):
        return "none"
    level = option(prompt, "reasoning_effort") or option(prompt, "reasoning", "effort")
    return level or kind or any(switches) or None
