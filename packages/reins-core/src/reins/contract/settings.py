"""What shapes a request besides the history, the tools and the system prompt."""

import math
from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace
from typing import Any, Literal, Self, TypedDict

from reins.contract.errors import LoweringError
from reins.contract.model import EFFORTS, Effort
from reins.events.json import Json, has_set

ToolChoice = str | Mapping[str, str]
"""`auto`, `none`, `required`, a tool's name, or `{"name": ...}` for a tool with such a name."""


class SettingOptions(TypedDict, total=False):
    """The keywords for `Settings`, which factories and `to_request` both take."""

    max_tokens: int | None
    effort: Effort | None
    temperature: float | None
    tool_choice: ToolChoice | None
    output_schema: Json | None
    cache: bool | Literal["5m", "1h"]
    replay_reasoning: bool
    on_loss: Literal["record", "raise"]
    allow_losses: Collection[str]
    trust_markers: bool
    request_options: Json | None


_NAMES = tuple(SettingOptions.__annotations__)


@dataclass(frozen=True, slots=True, kw_only=True)
class Settings:
    """The settings of one request. `None` leaves the choice to the protocol or the provider."""

    max_tokens: int | None = None
    effort: Effort | None = None
    temperature: float | None = None
    tool_choice: ToolChoice | None = None
    output_schema: Json | None = None
    cache: bool | Literal["5m", "1h"] = True
    replay_reasoning: bool = True
    on_loss: Literal["record", "raise"] = "record"
    allow_losses: Collection[str] = ()
    trust_markers: bool = True
    request_options: Json | None = None

    def __post_init__(self) -> None:
        tokens, temperature, choice = self.max_tokens, self.temperature, self.tool_choice
        if not (tokens is None or (type(tokens) is int and tokens > 0)):
            raise _invalid("max_tokens", "a positive integer", tokens)
        if self.effort is not None and self.effort not in EFFORTS:
            raise _invalid("effort", f"one of {', '.join(EFFORTS)}", self.effort)
        if temperature is not None and not (
            isinstance(temperature, int | float) and 0 <= temperature < math.inf
        ):
            raise _invalid("temperature", "a number from 0 up", temperature)
        if not isinstance(
            choice.get("name", 0) if isinstance(choice, Mapping) else choice or "", str
        ):
            raise _invalid("tool_choice", "auto, none, required or a tool's name", choice)
        if self.cache not in (True, False, "5m", "1h"):
            raise _invalid("cache", "True, False, '5m' or '1h'", self.cache)
        if self.on_loss not in ("record", "raise"):
            raise _invalid("on_loss", "'record' or 'raise'", self.on_loss)
        if isinstance(self.allow_losses, str):
            raise _invalid("allow_losses", "a collection of reason codes", self.allow_losses)
        for name in ("output_schema", "request_options"):
            if not isinstance(value := getattr(self, name), dict | None):
                raise _invalid(name, "a dict", type(value))
            if value and has_set(value):
                raise LoweringError(f"{name} holds a set, which has no stable order")

    def updated(self, changes: SettingOptions) -> Self:
        """These settings with `changes` on top. `request_options` are merged, not replaced."""
        if not changes:
            return self
        if unknown := changes.keys() - _NAMES:
            raise TypeError(
                f"unexpected keyword argument {min(unknown)!r}. The settings are "
                f"{', '.join(_NAMES)}. `to_request` also takes tools and system_prompt, and any "
                "other field of the body goes in request_options"
            )
        updated = replace(self, **changes)
        if self.request_options and changes.get("request_options"):
            options = deep_merge(self.request_options, updated.request_options or {}, delete=False)
            return replace(updated, request_options=options)
        return updated


def deep_merge(base: Json, over: Json, *, delete: bool = True) -> Json:
    """A new dict in which `over` wins. Dicts are merged, and `None` deletes a key."""
    merged = dict(base)
    for key, value in over.items():
        if value is None and delete:
            merged.pop(key, None)
        elif isinstance(value, dict):
            under = merged.get(key)
            merged[key] = deep_merge(under if isinstance(under, dict) else {}, value, delete=delete)
        else:
            merged[key] = value
    return merged


def _invalid(name: str, expected: str, found: Any) -> LoweringError:
    return LoweringError(f"{name} must be {expected}, not {found!r}")
