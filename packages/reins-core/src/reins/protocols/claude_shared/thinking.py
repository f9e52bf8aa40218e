"""How Claude is asked to think."""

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
