"""Reads `replay` as either lowering of TypeScript reins writes it."""

from typing import Any

from reins.wire import Json, has_surrogate, parse_json


def encrypted_item(replay: Json) -> Json | None:
    """The reasoning item, if it has what a server that stores nothing needs to read it."""
    item = _object(replay.get("thinkingSignature"))
    ciphertext = item.get("encrypted_content")
    return _as_reasoning(item) if ciphertext and isinstance(ciphertext, str) else None


def plain_item(replay: Json) -> Json | None:
    """The reasoning item, if it holds the reasoning itself, as those of open models do."""
    item = replay.get("reasoningItem") or _object(replay.get("thinkingSignature"))
    return _as_reasoning(item) if isinstance(item, dict) and item.get("content") else None


def came_in_tags(replay: Json) -> bool:
    """Whether the reasoning stood at the start of the text, between `<think>` and `</think>`."""
    return replay.get("reasoningField") == "think_tags"


def message_id_and_phase(replay: Json) -> tuple[Any, Any]:
    stored = replay.get("textSignature")
    if isinstance(stored, str) and stored.startswith("{"):
        fields = _object(stored)
        return fields.get("id"), fields.get("phase") or replay.get("phase")
    return stored, replay.get("phase")


def _as_reasoning(item: Json) -> Json | None:
    if has_surrogate(item):
        return None
    return {**item, "type": "reasoning", "summary": item.get("summary") or []}


def _object(text: object) -> Json:
    try:
        value = parse_json(text) if isinstance(text, str) else None
    except ValueError:
        return {}
    return value if isinstance(value, dict) else {}
