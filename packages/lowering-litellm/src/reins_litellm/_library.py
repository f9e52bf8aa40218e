"""Imports LiteLLM without its ambient behaviour, and reads its settings without changing them."""

import os
import sys
import threading
import warnings
from functools import cache
from importlib import import_module
from typing import Any

_NO_DOTENV = {"LITELLM_MODE": "PRODUCTION"}
_NO_DOWNLOADS = {
    "LITELLM_LOCAL_MODEL_COST_MAP": "True",
    "LITELLM_LOCAL_ANTHROPIC_BETA_HEADERS": "True",
}
_CALLBACK_LISTS = (
    "callbacks",
    "success_callback",
    "failure_callback",
    "_async_success_callback",
    "_async_failure_callback",
)
_EDITING_HOOKS = ("async_pre_call_deployment_hook", "async_pre_request_hook")
_USAGE_WARNING = r"Pydantic serializer warnings:\s+\w+\(Expected `ResponseAPIUsage`"

_lock = threading.Lock()


def library() -> Any:
    """The `litellm` module. A switch that the host has set keeps its value."""
    with _lock:
        if "litellm" not in sys.modules:
            _import_quietly()
    return import_module("litellm")


def _import_quietly() -> None:
    switches = _NO_DOTENV | ({} if "LITELLM_OFFLINE_MODE" in os.environ else _NO_DOWNLOADS)
    unset = switches.keys() - os.environ.keys()
    os.environ.update({name: switches[name] for name in unset})
    try:
        import_module("litellm")
        # This list is loaded at its first use, which would be after the switch is gone.
        import_module("litellm.anthropic_beta_headers_manager").get_provider_name("anthropic")
    finally:
        for name in unset:
            os.environ.pop(name, None)


@cache
def keyword_names() -> frozenset[str]:
    """The keywords that LiteLLM takes for itself, and does not put in a body."""
    types = library().types
    return frozenset({*types.utils.all_litellm_params, *types.router.LiteLLM_Params.model_fields})


def has_listeners() -> bool:
    """Whether the host has given LiteLLM a use for replies: a callback, a cache or a budget."""
    litellm = library()
    return bool(litellm.cache or litellm.max_budget or _callbacks())


def has_editors() -> bool:
    """Whether one of the host's callbacks may edit a request, as one that masks names does."""
    base = import_module("litellm.integrations.custom_logger").CustomLogger
    return any(
        getattr(type(callback), hook) is not getattr(base, hook)
        for callback in _callbacks()
        if isinstance(callback, base)
        for hook in _EDITING_HOOKS
    )


def _callbacks() -> list[Any]:
    litellm = library()
    return [
        callback
        for name in _CALLBACK_LISTS
        for callback in getattr(litellm, name)
        # Any Router registers hooks here. They heed only its own calls, and leave bodies alone.
        if not type(getattr(callback, "__self__", callback)).__module__.startswith("litellm.router")
    ]


def hide_usage_warning() -> None:
    """LiteLLM logs each Responses reply with a usage of the wrong type, and pydantic warns."""
    # That happens in LiteLLM's own worker, out of reach of a `catch_warnings`.
    if not any(getattr(each[1], "pattern", None) == _USAGE_WARNING for each in warnings.filters):
        warnings.filterwarnings("ignore", _USAGE_WARNING, UserWarning)
