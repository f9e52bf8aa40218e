"""What Ollama rejects, or takes and then misreads. The shapes are those of its `api/types.go`."""

import base64
from collections.abc import Iterator
from typing import Any

from reins import ModelRef
from reins.wire import Json

_ROLES = ("system", "user", "assistant", "tool")


def check(body: Json, model: ModelRef | None = None) -> list[str]:
    faults = [] if body.get("model") else ["model: is required"]
    if body.get("think") not in (None, True, False, "low", "medium", "high", "max"):
        faults.append("think: must be a boolean or a level")
    messages = body.get("messages")
    if not (messages and _are_objects(messages)):
        # With none, Ollama loads the model and answers nothing.
        return [*faults, "messages: must be a list of one or more objects"]
    for index, message in enumerate(messages):
        faults += (f"messages.{index}: {fault}" for fault in _faults_of(message))
    return faults or list(_unpaired(messages))


def _faults_of(message: Json) -> Iterator[str]:
    if message.get("role") not in _ROLES:
        yield f"the role must be one of {', '.join(_ROLES)}"
    if not all(isinstance(message.get(key), str | None) for key in ("content", "thinking")):
        yield "content and thinking must be strings"
    try:
        for image in message.get("images") or ():
            base64.b64decode(image, validate=True)
    except (TypeError, ValueError):
        yield "an image must be bare base64"
    calls = message.get("tool_calls") or []
    if not (_are_objects(calls) and _are_objects([call.get("function") for call in calls])):
        yield "each call must have a function"
    elif not _are_objects([call["function"].get("arguments", {}) for call in calls]):
        yield "a call's arguments must be an object"


def _unpaired(messages: list[Json]) -> Iterator[str]:
    """Ollama accepts these, but most templates match a result to its call by position alone."""
    waiting = 0
    for index, message in enumerate([*messages, {"role": "the end"}]):
        if message["role"] != "tool":
            if waiting:
                yield f"messages.{index}: comes before the results of {waiting} calls"
            waiting = len(message.get("tool_calls") or ())
        elif waiting:
            waiting -= 1
        else:
            yield f"messages.{index}: answers no call"


def _are_objects(value: Any) -> bool:
    return isinstance(value, list) and all(isinstance(each, dict) for each in value)
