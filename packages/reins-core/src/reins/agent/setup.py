"""All that a run is configured with: the agent's choices, and its caller's on top."""

import math
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import nullcontext
from dataclasses import dataclass, field, replace
from typing import Any, Self, cast

from reins.agent.progress import called_in_run
from reins.agent.result import OutputType
from reins.agent.signature import Callback
from reins.agent.tools import AgentTool, Toolbox
from reins.bound.model import BoundModel
from reins.contract import lowering
from reins.contract.errors import LoweringError, ProviderError
from reins.contract.request import LoweredRequest
from reins.contract.settings import SettingOptions, Settings, ToolChoice, deep_merge
from reins.events.envelope import Draft, Event
from reins.events.json import Json
from reins.events.timeline import Timeline
from reins.pipeline.assemble import cache_key_of
from reins.pipeline.changes import changes

Models = BoundModel | Sequence[BoundModel]


class RunOptions(SettingOptions, total=False):
    """The keywords of `Agent.run` and `Agent.stream`. They hold for that run alone."""

    context: Any
    model: Models | None
    tools: Iterable[AgentTool] | None
    system_prompt: str | None
    regenerate: bool | Event | str
    edit: bool | Event | str


@dataclass(frozen=True, slots=True, kw_only=True)
class Setup:
    models: Sequence[BoundModel]
    tools: Toolbox
    system_prompt: str | None
    output: OutputType | None
    max_turns: int | None
    max_total_tokens: int | None
    max_cost: float | None
    summarize: bool | BoundModel
    fall_back: Callable[[ProviderError | LoweringError], bool] | None
    on_tool_error: Callback | None
    context: Any = None
    settings: SettingOptions = field(default_factory=SettingOptions)
    own_options: tuple[str, ...] = ()
    """The names of the options that the caller gave, which whoever resumes must give again."""

    def __post_init__(self) -> None:
        if not isinstance(prompt := self.system_prompt, str | None):
            raise TypeError(f"system_prompt must be a string, not {type(prompt).__name__}")
        for name in ("max_turns", "max_total_tokens"):
            if not ((limit := getattr(self, name)) is None or (type(limit) is int and limit > 0)):
                raise ValueError(f"{name} must be a positive integer or None, not {limit!r}")
        cost = self.max_cost
        if not (cost is None or (type(cost) in (int, float) and 0 < cost < math.inf)):
            raise ValueError(f"max_cost must be a positive number of dollars or None, not {cost!r}")
        if not isinstance(self.summarize, bool | BoundModel):
            raise TypeError("summarize must be True, False or the model that writes summaries")
        if not (self.fall_back is None or callable(self.fall_back)):
            raise TypeError("fall_back must be a function of the error")
        if self.settings:
            Settings().updated(self.settings)  # A wrong one is refused before anything is stored.

    def for_run(self, options: RunOptions) -> Self:
        if not options:
            return self
        given = {name for name, value in options.items() if value is not None}
        model, tools = options.get("model"), options.get("tools")
        prompt = options.get("system_prompt")
        settings = {name: value for name, value in options.items() if name not in _NOT_SETTINGS}
        return replace(
            self,
            models=self.models if model is None else models_of(model),
            tools=self.tools if tools is None else Toolbox(tools),
            system_prompt=self.system_prompt if prompt is None else prompt or None,
            context=options.get("context"),
            settings=cast("SettingOptions", settings),
            own_options=tuple(sorted(given - {"regenerate", "edit"})),
        )

    def max_tokens(self, model: BoundModel) -> int | None:
        return self.settings.get("max_tokens", model.settings.max_tokens)

    def tool_choice(self, model: BoundModel) -> ToolChoice | None:
        return self.settings.get("tool_choice", model.settings.tool_choice)

    def asks_for_json(self, options: RunOptions) -> bool:
        chosen = {**self.models[0].given_settings, **options}
        return bool(self.output or chosen.get("output_schema") or chosen.get("json_mode"))

    def summary_request(
        self, writer: BoundModel, log: Timeline, history: Timeline
    ) -> LoweredRequest:
        """A request about `log` with the run's settings, but for those that shape its answer."""
        settings = self.settings.copy()
        settings.update({"output_schema": None, "tool_choice": None, "stop": None})
        settings.update({"json_mode": False, "parallel_tool_calls": None, "on_overflow": "fit"})
        if (chosen := writer.settings.updated(settings)).cache and not chosen.cache_key:
            settings["cache_key"] = cache_key_of(log)  # A part of it is a timeline of its own.
        if options := _unforced(settings, writer):
            settings["request_options"] = options
        return writer.to_request(history, **settings)

    def _has_met_choice(self, model: BoundModel, timeline: Timeline) -> bool:
        """Whether `tool_choice` forces a call that this run has made already."""
        choice = self.tool_choice(model)
        if choice in (None, "auto", "none"):
            return False
        name = choice["name"] if isinstance(choice, Mapping) else choice
        if choice == "required" or name not in self.tools.by_name:
            return any(True for _ in called_in_run(timeline))
        return name in called_in_run(timeline)

    def changes(self, model: BoundModel, timeline: Timeline) -> list[Draft]:
        """The record of this run's tools and effort, for a model that takes changes of them."""
        if not (model.capabilities.tool_changes or model.capabilities.effort_changes):
            return []
        effort = self.settings.get("effort", model.settings.effort)
        return changes(timeline, tools=self.tools.offered, effort=effort)

    def request(self, model: BoundModel, timeline: Timeline) -> LoweredRequest:
        settings = self.settings.copy()
        if self._has_met_choice(model, timeline):
            settings["tool_choice"] = None
        if (options := _unforced(settings, model)) and any(True for _ in called_in_run(timeline)):
            settings["request_options"] = options
        if self.output:
            settings["output_schema"] = self.output.schema
        settings["on_overflow"] = settings.get("on_overflow") or model.settings.on_overflow or "fit"
        request = model.to_request(
            timeline, tools=self.tools.offered, system_prompt=self.system_prompt, **settings
        )
        if lowering.observer is not nullcontext:
            _ = request.losses  # Its span would otherwise read the whole log on the event loop.
        return request


_NOT_SETTINGS = RunOptions.__optional_keys__ - SettingOptions.__optional_keys__
# Where the protocols hold a choice of tool, and their words for one that forces a call.
_CHOICES = ("tool_choice", "toolChoice", "functionCallingConfig", "function_calling_config")
_FORCING = ("required", "any", "ANY", "tool", "function", "custom")


def _unforced(settings: SettingOptions, model: BoundModel) -> Json | None:
    """The run's `request_options`, changed to force no call, if they or the model's force one."""
    own = settings.get("request_options", model.settings.request_options)
    less = own is not None and _removal(deep_merge(model.settings.request_options or {}, own))
    return deep_merge(own or {}, less, delete=False) if less else None


def _removal(options: Json) -> Json:
    found: Json = {}
    for key, value in options.items():
        fields = value if isinstance(value, dict) else {"type": value}
        if key in ("toolConfig", "tool_config") and (inner := _removal(fields)):
            found[key] = inner
        elif key in _CHOICES and fields:
            kind = fields.get("type") or fields.get("mode") or next(iter(fields))
            found |= {key: None} if kind in _FORCING else {}
    return found


def models_of(given: Models) -> list[BoundModel]:
    models = given if isinstance(given, list | tuple) else [given]
    bound = [each for each in models if isinstance(each, BoundModel)]
    if not bound or len(bound) != len(models):
        raise TypeError("model must be what a backend's factory returns, or a list of those")
    return bound
