"""What LiteLLM's table says of a model that ours has no row for."""

from dataclasses import replace
from typing import Any

from reins import ModelRef, capabilities_of
from reins.wire import Target
from reins_litellm._library import library

_LIMITS = {"context_window": "max_input_tokens", "max_output_tokens": "max_output_tokens"}
_FLAGS = {
    "reasoning": "supports_reasoning",
    "images": "supports_vision",
    "documents": "supports_pdf_input",
    "audio": "supports_audio_input",
    "video": "supports_video_input",
    "structured_output": "supports_response_schema",
}


def is_listed(model: ModelRef) -> bool:
    """Whether reins knows more of this model than of any other at its provider."""
    return capabilities_of(model) != capabilities_of(replace(model, id="?"))


def table_entry(prefix: str | None, id: str) -> dict[str, Any]:
    """LiteLLM's row. Its `get_model_info` is not used, since that may ask a server."""
    table = library().model_cost
    return dict(table.get(f"{prefix}/{id}") or table.get(id) or {})


def borrowed_capabilities(prefix: str | None, model: ModelRef) -> dict[str, Any]:
    """Overrides for `capabilities_of`. What the provider's dialect rules out stays ruled out."""
    if prefix is None or is_listed(model):
        return {}
    entry = table_entry(prefix, model.id)
    found: dict[str, Any] = {
        name: limit
        for name, key in _LIMITS.items()
        if type(limit := entry.get(key)) is int and limit > 0
    }
    found |= {name: flag for name, key in _FLAGS.items() if type(flag := entry.get(key)) is bool}
    imposed = Target(model, capabilities_of(model)).dialect.imposes
    return {name: value for name, value in found.items() if name not in imposed}
