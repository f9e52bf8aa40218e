"""How Claude is asked to think."""

from reins.wire import Json, Prompt

_LEAST_BUDGET = 1024
_BUDGETS = {"low": 2048, "medium": 8192, "high": 16_384, "xhigh": 24_576, "max": 32_768}


def thinking_fields(prompt: Prompt, max_tokens: int, stated: object) -> Json:
    """`effort` as Claude takes it on any platform. `stated` is the type that an option sets."""
    effort, target = prompt.effort(), prompt.target
    if effort is None:
        return {}
    if effort == "none":
        off = "between_tools" if target.profile.thinking_off == "between_tools" else "disabled"
        return {"thinking": {"type": off}}
    if not target.profile.thinking_budget:
        # Opus 5 and later take no more than this while they do not think.
        if stated in ("disabled", "between_tools") and effort in ("xhigh", "max"):
            prompt.change("effort", effort, effort := "high")
        thinking = {"type": "adaptive"}
        # Bedrock's GovCloud rejects the field (pi-ai 1.10.0).
        can_display = stated in (None, "adaptive") and "us-gov" not in target.model.id
        if target.profile.omits_thinking and can_display:
            thinking["display"] = "summarized"
        return {"thinking": thinking, "output_config": {"effort": effort}}
    if stated not in (None, "enabled"):
        prompt.ignore("effort", "request_options sets a type of thinking that takes no budget")
        return {}
    if max_tokens <= _LEAST_BUDGET:
        prompt.adjust("thinking_disabled", f"thinking needs max_tokens above {_LEAST_BUDGET}")
        return {}
    # A quarter of the limit is left for the answer.
    budget = max(_LEAST_BUDGET, min(_BUDGETS.get(effort, _LEAST_BUDGET), max_tokens * 3 // 4))
    return {"thinking": {"type": "enabled", "budget_tokens": budget}}
