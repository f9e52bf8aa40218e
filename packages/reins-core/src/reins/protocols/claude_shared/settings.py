"""The settings that Claude does not take together."""

from reins.wire import Json, Prompt

_LEAST_TOP_P_WHILE_THINKING = 0.95


def sampling(
    prompt: Prompt, thinking: object, *, options: object, allowed: bool = True
) -> tuple[float | None, float | None]:
    """`temperature` and `top_p`. `options` is the part of `request_options` that can hold them."""
    thinks = thinking in ("enabled", "adaptive")
    if not prompt.target.profile.samples_while_reasoning and (thinks or _reasons_otherwise(prompt)):
        allowed = False
    temperature = prompt.temperature(highest=1, allowed=allowed and not thinks)
    has_temperature = temperature is not None or (
        isinstance(options, dict) and options.get("temperature") is not None
    )
    if has_temperature and not prompt.target.profile.top_p_beside_temperature:
        allowed = False
    if thinks and (prompt.settings.top_p or 0) < _LEAST_TOP_P_WHILE_THINKING:
        allowed = False
    return temperature, prompt.top_p(allowed=allowed)


def can_force(prompt: Prompt, thinking: object) -> bool:
    """Whether a tool can be forced beside this type of thinking."""
    is_on = thinking == "adaptive" or (thinking is None and _reasons_otherwise(prompt))
    return thinking != "enabled" and (prompt.target.profile.forces_while_reasoning or not is_on)


def _reasons_otherwise(prompt: Prompt) -> bool:
    """On Converse, other families are asked to reason in fields of their own."""
    profile = prompt.target.profile
    is_asked = profile.reasoning and prompt.settings.effort not in (None, "none")
    return is_asked and profile.converse_effort not in ("claude", "unknown")


def tool_choice(prompt: Prompt, mode: str, name: str | None) -> Json:
    """Claude's `tool_choice`, which also says whether calls may be parallel."""
    choice: Json = {"type": "tool", "name": name}
    if not name:
        choice = {"type": "any" if mode == "required" else mode}
    if prompt.parallel_tool_calls() is False and mode != "none":
        choice["disable_parallel_tool_use"] = True
    return choice
