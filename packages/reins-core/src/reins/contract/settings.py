"""What shapes a request besides the history, the tools and the system prompt."""

import math
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import Any, Literal, NamedTuple, Self, TypedDict, get_origin

from pydantic import PydanticUserError

from reins.contract.advice import did_you_mean, warn
from reins.contract.errors import LoweringError
from reins.contract.landing import ADJUSTMENT_REASONS, LANDING_REASONS, LIFT_REASONS
from reins.contract.model import EFFORTS, Effort
from reins.contract.tools import check_writable
from reins.events.json import Json

ToolChoice = str | Mapping[str, str]
"""`auto`, `none`, `required`, a tool's name, or `{"name": ...}` for a tool with such a name."""

Summary = bool | Literal["concise", "detailed"]
"""Whether the reply shows the model's reasoning, and where there is a choice, at what length."""

OnOverflow = Literal["send", "fit", "raise"]
"""What to do with a request that is too large for the model's window."""


class Marker(NamedTuple):
    """A client's cache marker."""

    on: Literal["request", "tool", "system", "message"]
    ttl: str | None
    names: Collection[str] = ()
    """The tool's name, or the ids of the events that the message gave."""
    block: int | None = None
    """Its place among the blocks of the system prompt or the message. `None` is the last."""


class AsGiven(NamedTuple):
    """The form of a client's own request, which a protocol keeps as far as it can.

    A request that has this gets no default of ours where the host has one.
    """

    system: Sequence[str] = ()
    """The blocks that the system prompt was joined from."""
    markers: Sequence[Marker] = ()
    leaves_cache: bool = False
    """Nobody spoke of caching, so a host that caches by itself goes on doing so."""


class SettingOptions(TypedDict, total=False):
    """The keywords for `Settings`, which factories and `to_request` both take."""

    max_tokens: int | None
    effort: Effort | None
    thinking_budget: int | None
    reasoning_summary: Summary | None
    temperature: float | None
    top_p: float | None
    seed: int | None
    stop: Sequence[str] | None
    tool_choice: ToolChoice | None
    parallel_tool_calls: bool | None
    output_schema: Json | type[Any] | None
    json_mode: bool
    service_tier: str | None
    cache: bool | Literal["5m", "1h"]
    cache_key: str | None
    replay_reasoning: bool
    on_overflow: OnOverflow | None
    on_loss: Literal["record", "raise"]
    allow_losses: Collection[str]
    trust_markers: bool
    request_options: Json | None
    as_given: AsGiven | None


_NAMES = tuple(name for name in SettingOptions.__annotations__ if name != "as_given")


@dataclass(frozen=True, slots=True, kw_only=True)
class Settings:
    """The settings of one request. `None` leaves the choice to the protocol or the provider."""

    max_tokens: int | None = None
    effort: Effort | None = None
    thinking_budget: int | None = None
    """In tokens. A model that takes no budget gets `effort`, by default the nearest."""
    reasoning_summary: Summary | None = None
    temperature: float | None = None
    top_p: float | None = None
    seed: int | None = None
    stop: Sequence[str] | None = None
    tool_choice: ToolChoice | None = None
    parallel_tool_calls: bool | None = None
    output_schema: Json | None = None
    """A type that pydantic knows is turned into its JSON Schema."""
    json_mode: bool = False
    """Ask for a JSON object of any shape. An `output_schema` outranks it."""
    service_tier: str | None = None
    cache: bool | Literal["5m", "1h"] = True
    cache_key: str | None = None
    """Requests with one key are routed to one cache. By default each session has its own."""
    replay_reasoning: bool = True
    on_overflow: OnOverflow | None = None
    """Left as `None`, it is `send`, but `fit` for the agent and under a stated `truncates_past`."""
    on_loss: Literal["record", "raise"] = "record"
    allow_losses: Collection[str] = ()
    trust_markers: bool = True
    request_options: Json | None = None
    learned: Mapping[str, Any] = field(default_factory=dict, repr=False)
    """Facts of the profile that rejections have taught. `BoundModel` fills it in."""
    as_given: AsGiven | None = None
    """Only `Bridge` and `to_sdk` set this."""

    def __post_init__(self) -> None:
        tokens, temperature, choice = self.max_tokens, self.temperature, self.tool_choice
        if not (tokens is None or (type(tokens) is int and tokens > 0)):
            raise _invalid("max_tokens", "a positive integer", tokens)
        if self.effort is not None and self.effort not in EFFORTS:
            raise _invalid("effort", f"one of {', '.join(EFFORTS)}", self.effort)
        budget = self.thinking_budget
        if not (budget is None or (type(budget) is int and budget >= 0)):
            raise _invalid("thinking_budget", "an integer from 0 up", budget)
        if self.reasoning_summary not in (None, True, False, "concise", "detailed"):
            expected = "True, False, 'concise' or 'detailed'"
            raise _invalid("reasoning_summary", expected, self.reasoning_summary)
        if not isinstance(self.json_mode, bool):
            raise _invalid("json_mode", "True or False", self.json_mode)
        if not isinstance(self.service_tier, str | None):
            raise _invalid("service_tier", "a word such as 'flex'", self.service_tier)
        if temperature is not None and not (
            isinstance(temperature, int | float) and 0 <= temperature < math.inf
        ):
            raise _invalid("temperature", "a number from 0 up", temperature)
        if self.top_p is not None and not (
            type(self.top_p) in (int, float) and 0 <= self.top_p <= 1
        ):
            raise _invalid("top_p", "a number from 0 to 1", self.top_p)
        if not (self.seed is None or (type(self.seed) is int and abs(self.seed) < 2**63)):
            raise _invalid("seed", "an integer of at most 64 bits", self.seed)
        if self.stop is not None:
            object.__setattr__(self, "stop", _stop_sequences(self.stop))
        if not isinstance(self.parallel_tool_calls, bool | None):
            raise _invalid("parallel_tool_calls", "True or False", self.parallel_tool_calls)
        if self.on_overflow not in (None, "send", "fit", "raise"):
            raise _invalid("on_overflow", "'send', 'fit' or 'raise'", self.on_overflow)
        if not isinstance(
            choice.get("name", 0) if isinstance(choice, Mapping) else choice or "", str
        ):
            raise _invalid("tool_choice", "auto, none, required or a tool's name", choice)
        if self.cache not in (True, False, "5m", "1h"):
            raise _invalid("cache", "True, False, '5m' or '1h'", self.cache)
        if not isinstance(self.cache_key, str | None):
            raise _invalid("cache_key", "a string", self.cache_key)
        if self.on_loss not in ("record", "raise"):
            raise _invalid("on_loss", "'record' or 'raise'", self.on_loss)
        if isinstance(self.allow_losses, str):
            raise _invalid("allow_losses", "a collection of reason codes", self.allow_losses)
        if not isinstance(self.output_schema, dict | None):
            object.__setattr__(self, "output_schema", _schema_of(self.output_schema))
        for name in ("output_schema", "request_options"):
            if not isinstance(value := getattr(self, name), dict | None):
                raise _invalid(name, "a dict", type(value))
            if value:
                check_writable(value, name)

    def updated(self, changes: SettingOptions) -> Self:
        """These settings with `changes` on top. `request_options` are merged, not replaced."""
        if not changes:
            return self
        if unknown := changes.keys() - SettingOptions.__optional_keys__:
            raise TypeError(
                f"unexpected keyword argument {min(unknown)!r}. The settings are "
                f"{', '.join(_NAMES)}. `to_request` also takes tools and system_prompt, and any "
                "other field of the body goes in request_options"
            )
        updated = replace(self, **changes)  # type: ignore[arg-type]  # A type becomes a schema.
        if changes.get("allow_losses"):
            _warn_of_unknown_codes(updated.allow_losses)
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


def _schema_of(kind: Any) -> Json:
    expected = "a JSON Schema or a type that has one"
    if not (isinstance(kind, type) or get_origin(kind) or hasattr(kind, "__value__")):
        raise _invalid("output_schema", expected, type(kind))
    try:
        return _schema_of_class(kind) if isinstance(kind, type) else _json_schema(kind)
    except (TypeError, PydanticUserError) as error:
        raise _invalid("output_schema", expected, kind) from error


def _json_schema(kind: Any) -> Json:
    from pydantic import TypeAdapter

    return TypeAdapter(kind).json_schema()


_schema_of_class = lru_cache(64)(_json_schema)


def _stop_sequences(stop: object) -> tuple[str, ...]:
    listed = [stop] if isinstance(stop, str) else stop
    if not (isinstance(listed, list | tuple) and all(isinstance(x, str) and x for x in listed)):
        raise _invalid("stop", "a list of strings that are not empty", stop)
    return tuple(dict.fromkeys(listed))


def _warn_of_unknown_codes(codes: Collection[str]) -> None:
    # No error, since a plugin may have codes of its own.
    known = LANDING_REASONS | ADJUSTMENT_REASONS | LIFT_REASONS
    for code in codes:
        if code not in known:
            warn(f"allow_losses: {code!r} is not a reason code{did_you_mean(code, known)}")


def _invalid(name: str, expected: str, found: Any) -> LoweringError:
    return LoweringError(f"{name} must be {expected}, not {found!r}")
