"""How Claude is asked to think, and the settings that it does not take together."""

from reins.wire import BUDGETS, Json, Prompt

_LEAST_BUDGET = 1024


def thinking_fields(prompt: Prompt, max_tokens: int, stated: object) -> Json:
    """`effort` as Claude takes it on any platform. `stated` is the type that an option sets."""
    effort, target = prompt.effort(), prompt.target
    shows = prompt.reasoning_summary()
    # Bedrock's GovCloud rejects the field (pi-ai 1.10.0).
    can_display = stated in (None, "adaptive", "enabled") and "us-gov" not in target.model.id
    wanted = "omitted" if shows is False else "summarized"
    is_usual = (wanted == "omitted") == target.profile.omits_thinking
    display = {} if is_usual or not can_display else {"display": wanted}
    if effort is None:
        always_thinks = target.profile.reasoning and "none" not in target.profile.efforts
        is_asked = always_thinks and shows is not None and not target.profile.thinking_budget
        return {"thinking": {"type": "adaptive", **display}} if is_asked and display else {}
    if effort == "none":
        off = "between_tools" if target.profile.thinking_off == "between_tools" else "disabled"
        return {"thinking": {"type": off}}
    if not target.profile.thinking_budget:
        # Opus 5 and later take no more than this while they do not think.
        if stated in ("disabled", "between_tools") and effort in ("xhigh", "max"):
            prompt.change("effort", effort, effort := "high")
        thinking = {"type": "adaptive", **(display if stated != "enabled" else {})}
        return {"thinking": thinking, "output_config": {"effort": effort}}
    if stated not in (None, "enabled"):
        prompt.ignore("effort", "request_options sets a type of thinking that takes no budget")
        return {}
    if max_tokens <= _LEAST_BUDGET:
        prompt.adjust("thinking_disabled", f"thinking needs max_tokens above {_LEAST_BUDGET}")
        return {}
    # Unless the caller states the budget, a quarter of the limit is left for the answer.
    usual = max(_LEAST_BUDGET, min(BUDGETS[effort], max_tokens * 3 // 4))
    budget = prompt.thinking_budget(least=_LEAST_BUDGET, most=max_tokens - 1) or usual
    return {"thinking": {"type": "enabled", "budget_tokens": budget, **display}}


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
