"""Which settings survive LiteLLM's translation. It is asked, since no table of its own says."""

import json
import re
from dataclasses import replace
from functools import lru_cache
from typing import Any

import litellm

from reins import Adjustment, Capabilities, LoweringError, ModelRef, Settings, capabilities_of
from reins.wire import Json, Prompt, Target
from reins_litellm._routes import CHAT, MESSAGES, TRANSLATABLE, Deployment, LiteLLMRoute

_A_TOOL = {"type": "function", "function": {"name": "f", "parameters": {"type": "object"}}}
_A_SCHEMA = {"type": "json_schema", "json_schema": {"name": "s", "schema": {"type": "object"}}}
# These ask for what happens anyway, so LiteLLM may honour them by sending nothing.
_USUAL = (("parallel_tool_calls", True), ("tool_choice", "auto"), ("reasoning_effort", "none"))
# LiteLLM maps these and then sends nothing: Responses, which it takes from Messages to OpenAI, has
# no stop sequences, and Gemini no switch for parallel calls. The protocol, the field, the models.
_LOST_AFTER_MAPPING = (
    ((MESSAGES,), "stop", "openai/|azure/"),
    (TRANSLATABLE, "parallel_tool_calls", "gemini/|vertex_ai(_beta)?/gem"),
)


class Translator:
    """LiteLLM's mapping of Chat's fields, through which it translates every protocol."""

    def __init__(self, route: LiteLLMRoute, allowed: list[str] | None) -> None:
        self._route = route
        self._allowed = allowed or []

    def narrowed(self, profile: Capabilities) -> Capabilities:
        """`profile`, less what does not hold once LiteLLM has written the body."""
        changes = self._of_the_proxy(profile) if self._route.kind == "translated" else {}
        if profile.structured_output and not self._carries("response_format", _A_SCHEMA):
            changes["structured_output"] = False
        if profile.cache_key_field and not self._carries(profile.cache_key_field, "key"):
            changes["cache_key_field"] = None
        if profile.json_mode and not self._carries("response_format", {"type": "json_object"}):
            changes["json_mode"] = False
        if profile.output_limit_key != "max_tokens" and not self._carries(
            profile.output_limit_key, 4096
        ):
            changes["output_limit_key"] = "max_tokens"
        return replace(profile, **changes) if changes else profile

    def fitted(
        self, settings: Settings, target: Target, has_tools: bool
    ) -> tuple[Settings, list[Adjustment]]:
        """`settings` less those that LiteLLM would drop or refuse, and the report of each."""
        if has_tools and not self._carries("tools", [_A_TOOL]):
            raise LoweringError(f"LiteLLM sends no tools to {target.model.id}")
        left_out: dict[str, Any] = {}
        adjustments = []
        for name, (key, value) in _as_chat_fields(settings, target, has_tools).items():
            if value is None or self._carries(key, value):
                continue
            left_out[name] = None
            if name == "effort" or (key, value) not in _USUAL:
                detail = f"{name}: LiteLLM does not pass it on to this model"
                adjustments.append(Adjustment("ignored_setting", detail))
        return (replace(settings, **left_out) if left_out else settings), adjustments

    def _of_the_proxy(self, profile: Capabilities) -> dict[str, Any]:
        """A LiteLLM proxy translates in the same way, so its limits on settings hold here too."""
        route = self._route
        model = ModelRef("litellm-proxy", CHAT, route.base_model or route.model.id)
        proxy = capabilities_of(model)
        names = ("samples_while_reasoning", "forces_while_reasoning", "highest_temperature")
        limits = {n: getattr(proxy, n) for n in names if getattr(proxy, n) < getattr(profile, n)}
        if proxy.markers_on_messages and route.model.api == CHAT:
            limits |= {"cache_control": True, "markers_on_messages": True}
        return limits

    def _carries(self, key: str, value: object) -> bool:
        api, deployments = self._route.model.api, self._route.deployments
        for apis, field, models in _LOST_AFTER_MAPPING:
            if api in apis and key == field and any(re.match(models, str(d)) for d in deployments):
                return False
        asked = json.dumps(value)
        return key in self._allowed or all(_is_mapped(each, key, asked) for each in deployments)


def _as_chat_fields(settings: Settings, target: Target, has_tools: bool) -> Json:
    """For each setting, the field that LiteLLM would get and its value."""
    profile, prompt = target.profile, Prompt(target, settings, None, [], {}, [])
    fields: Json = {
        "max_tokens": ("max_tokens", settings.max_tokens and 4096),
        "temperature": ("temperature", prompt.temperature(highest=profile.highest_temperature)),
        "top_p": ("top_p", prompt.top_p()),
        "stop": ("stop", prompt.stop()),
        "service_tier": ("service_tier", prompt.service_tier()),
    }
    if profile.seed_key == "seed":
        fields["seed"] = "seed", settings.seed
    if profile.chat_effort == "reasoning_effort" or target.model.api != CHAT:
        fields["effort"] = "reasoning_effort", prompt.effort()
    if has_tools:
        fields["parallel_tool_calls"] = "parallel_tool_calls", settings.parallel_tool_calls
        choice: Any = settings.tool_choice
        if choice not in (None, "auto", "none", "required"):
            choice = {"type": "function", "function": {"name": "f"}}
        # Where the host ignores "none", the protocol leaves the tools out and sends no choice.
        if choice != "none" or profile.heeds_tool_choice:
            fields["tool_choice"] = "tool_choice", choice
    return fields


@lru_cache(maxsize=1024)
def _is_mapped(deployment: Deployment, key: str, value_json: str) -> bool:
    """Whether LiteLLM takes this field, and the provider's request differs for it."""
    value = json.loads(value_json)
    beside = {"tools": [_A_TOOL]} if key in ("tool_choice", "parallel_tool_calls") else {}
    try:
        with_it = _mapped(deployment, {**beside, key: value})
        return (key, value) in _USUAL or with_it != _mapped(deployment, beside)
    except Exception:  # Each of its providers refuses with an exception of its own choice.
        return False


def _mapped(deployment: Deployment, fields: Json) -> object:
    get_optional_params: Any = litellm.get_optional_params
    return get_optional_params(
        model=deployment.id,
        custom_llm_provider=deployment.prefix,
        base_model=deployment.base_model,
        messages=[],
        stream=True,
        **json.loads(json.dumps(fields)),  # It changes what it is given.
    )
