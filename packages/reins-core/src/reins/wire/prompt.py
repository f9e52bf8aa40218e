"""What a body is built from besides the history, fitted to what the model takes."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple, TypeGuard

from reins.contract.errors import LoweringError
from reins.contract.landing import Adjustment
from reins.contract.model import EFFORTS, Effort
from reins.contract.settings import Settings, Summary
from reins.contract.tools import ProviderTool, ToolSpec, WebSearch
from reins.events.json import Json
from reins.models.target import Target
from reins.schemas.lowered import LoweredSchemas

_NO_SCHEMAS = LoweredSchemas()
# If a protocol never calls the method for one of these settings, it is reported as left out.
_OPTIONAL = ("top_p", "seed", "stop", "parallel_tool_calls", "reasoning_summary")


class Choice(NamedTuple):
    """A tool choice. `name` is set, as the wire name, when one tool is `required`."""

    mode: Literal["auto", "none", "required"]
    name: str | None = None


@dataclass(frozen=True, slots=True)
class Prompt:
    """The system prompt, tools and settings of one request.

    Each method gives a setting as the model takes it, or `None`, and reports any change.
    """

    target: Target
    settings: Settings
    system: str | None
    tools: list[ToolSpec]
    """The functions: under legal names, with schemas that the target takes, deferred if it can."""
    original_names: Mapping[str, str]
    adjustments: list[Adjustment]
    own_tools: Sequence[ProviderTool | WebSearch] = ()
    """The provider's own tools that were asked for. Take them with the two methods below."""
    schemas: LoweredSchemas = _NO_SCHEMAS
    headers: dict[str, str] = field(default_factory=dict)
    added_tools: Sequence[ToolSpec] = ()
    """The functions that the history defines. `tools` are then those that it began with."""
    _taken: set[str] = field(default_factory=set, repr=False)

    @property
    def options(self) -> Json:
        """The `request_options` that will be merged into the body."""
        return self.settings.request_options or {}

    @property
    def callable_tools(self) -> Sequence[ToolSpec]:
        """The functions that the reply may call, wherever the request defines them."""
        return self.tools if self.schemas is _NO_SCHEMAS else self.schemas.tools

    @property
    def has_tools(self) -> bool:
        """Whether the body has tools. The provider's own count once they have been taken."""
        if "tools" in self.options:
            return bool(self.options["tools"])
        return bool(self.callable_tools) or any(
            "web_search" in self._taken
            if isinstance(tool, WebSearch)
            else "provider_tools" in self._taken and self._is_for_here(tool)
            for tool in self.own_tools
        )

    @property
    def output_is_strict(self) -> bool:
        """Whether `output_schema` is in the form that the provider can enforce."""
        return self.schemas.output_is_strict

    def adjust(self, reason: str, detail: str) -> None:
        """Report a change, with a code of `ADJUSTMENT_REASONS`."""
        if (adjustment := Adjustment(reason, detail)) not in self.adjustments:
            self.adjustments.append(adjustment)

    def ignore(self, setting: str, why: str = "the model does not take it") -> None:
        """Report that a setting is left out."""
        self.adjust("ignored_setting", f"{setting}: {why}")

    def change(self, setting: str, asked: object, sent: object) -> None:
        """Report that another value is sent for a setting."""
        self.adjust("changed_setting", f"{setting}: {sent!r} is sent for {asked!r}")

    def max_tokens(self) -> int | None:
        """The limit on output, cut to the model's own where that is known."""
        asked, profile = self.settings.max_tokens, self.target.profile
        if asked is None:
            return None
        most = profile.max_output_tokens if profile.knows("max_output_tokens") else asked
        return int(self._within("max_tokens", asked, profile.least_output_tokens, most))

    def effort(self) -> Effort | None:
        """The nearest effort that the model takes."""
        asked, capabilities = self.settings.effort, self.target.profile
        if asked is None:
            return None
        if not (capabilities.reasoning and capabilities.efforts):
            profile = self.target.profile
            is_known = profile.is_listed or profile.knows("reasoning")
            if capabilities.reasoning or (asked != "none" and is_known):
                self.ignore("effort")
            elif asked == "none" and not is_known and profile.off_is_harmless:
                return asked
            elif not is_known:
                self.ignore("effort", "the model is not listed, and `capabilities` lack reasoning")
            return None
        if asked in capabilities.efforts:
            return asked
        # Someone who asked for a little thinking gets some, not none.
        levels = [each for each in capabilities.efforts if each != "none"] or capabilities.efforts
        rank = EFFORTS.index
        nearest = min(levels, key=lambda each: (abs(rank(each) - rank(asked)), rank(each)))
        self.change("effort", asked, nearest)
        return nearest

    def thinking_budget(self, *, least: int = 1, most: int | None = None) -> int | None:
        """Ask only if you will send it. Otherwise it is reported as sent by `effort`."""
        if not (asked := self.settings.thinking_budget):
            return None
        self._taken.add("thinking_budget")
        sent = max(least, min(asked, most or asked))
        if sent != asked:
            self.change("thinking_budget", asked, sent)
        return sent

    def reasoning_summary(self) -> Summary | None:
        """Ask only if you will honour it. Otherwise it is reported as left out."""
        if self.settings.reasoning_summary and not self.target.profile.reasoning:
            return None
        self._taken.add("reasoning_summary")
        return self.settings.reasoning_summary

    def service_tier(self) -> str | None:
        """The tier, if the host has it, in OpenAI's words: `default` is the usual one."""
        if self.settings.service_tier not in self.target.profile.service_tiers:
            return None
        self._taken.add("service_tier")
        return self.settings.service_tier

    def json_mode(self) -> bool:
        """Whether to turn on the host's JSON mode. The system prompt asks for JSON either way."""
        profile = self.target.profile
        clashes = self.has_tools and not profile.schema_beside_tools
        if not (self._wants_json() and profile.json_mode) or clashes:
            return False
        self._taken.add("json_mode")
        return True

    def _wants_json(self) -> bool:
        return self.settings.json_mode and self.settings.output_schema is None

    def temperature(self, *, highest: float = 2, allowed: bool | None = None) -> float | None:
        """`allowed` says whether the other settings allow it. By default, `effort` decides."""
        asked = self.settings.temperature
        highest = min(highest, self.target.profile.highest_temperature)
        if asked is None:
            return None
        if not self._samples(allowed):
            self.ignore("temperature", "the model does not take it with these settings")
            return None
        return self._within("temperature", asked, self.target.profile.lowest_temperature, highest)

    def top_p(self, *, allowed: bool | None = None) -> float | None:
        """`allowed` says whether the other settings allow it. By default, the profile decides."""
        self._taken.add("top_p")
        settings, profile = self.settings, self.target.profile
        if allowed is None and settings.temperature is not None:
            allowed = None if profile.top_p_beside_temperature else False
        if settings.top_p is None:
            return None
        if self._samples(allowed):
            least, most = profile.lowest_top_p, profile.highest_top_p
            return self._within("top_p", settings.top_p, least, most)
        self.ignore("top_p", "the model does not take it with these settings")
        return None

    def _within(self, setting: str, asked: float, least: float, most: float) -> float:
        if (sent := max(min(asked, most), least)) != asked:
            self.change(setting, asked, sent)
        return sent

    def _samples(self, allowed: bool | None) -> bool:
        profile = self.target.profile
        if allowed is None:
            allowed = profile.samples_while_reasoning or not self._is_asked_to_reason()
        return profile.sampling and allowed

    def _is_asked_to_reason(self) -> bool:
        return self.target.profile.reasoning and self.settings.effort not in (None, "none")

    def seed(self) -> int | None:
        """Ask only if you will send it. Otherwise it is reported as left out."""
        if not self.target.profile.seed_key:
            return None
        self._taken.add("seed")
        return self.settings.seed

    def stop(self, *, most: int | None = None, blank: bool = True) -> list[str] | None:
        """At most `most` stop sequences. Without `blank`, none is only white space."""
        profile = self.target.profile
        if not profile.takes_stop:
            return None
        self._taken.add("stop")
        asked = list(self.settings.stop or ())
        sent = [each for each in asked if blank or not each.isspace()][: profile.most_stops or most]
        if sent != asked:
            self.change("stop", asked, sent)
        return sent or None

    def parallel_tool_calls(self) -> bool | None:
        """It is `None` where there are no tools for it to apply to."""
        if not self.target.profile.heeds_parallel_tool_calls:
            return None
        self._taken.add("parallel_tool_calls")
        return self.settings.parallel_tool_calls if self.has_tools else None

    def provider_tools(self) -> list[Json]:
        """The definition of each `ProviderTool` of this protocol. Do not change them."""
        self._taken.add("provider_tools")
        return [tool.definition for tool in self.own_tools if self._is_for_here(tool)]

    def web_search(self) -> WebSearch | None:
        """Ask only if you will send it. Otherwise it is reported as left out."""
        if not self.target.profile.web_search:
            return None
        self._taken.add("web_search")
        return next((tool for tool in self.own_tools if isinstance(tool, WebSearch)), None)

    def add_header(self, name: str, value: str) -> None:
        """Add a value to a header that lists them, as `anthropic-beta` does."""
        values = self.headers[name].split(",") if name in self.headers else []
        self.headers[name] = ",".join(dict.fromkeys([*values, value]))

    def _report_what_was_not_taken(self) -> None:
        settings = self.settings
        for name in _OPTIONAL:
            if getattr(settings, name) not in (None, ()) and name not in self._taken:
                # Calls are parallel unless a protocol is told otherwise.
                own = any(map(self._is_for_here, self.own_tools))
                has_calls = self.tools or own or self.options.get("tools")
                can_call = has_calls and settings.tool_choice != "none"
                needless = not can_call or settings.parallel_tool_calls
                if not (name == "parallel_tool_calls" and needless):
                    self.ignore(name)
        if settings.thinking_budget and "thinking_budget" not in self._taken:
            self.ignore("thinking_budget", "the model takes an effort at most, and no budget")
        is_usual = settings.service_tier in (None, "auto", "default")
        if not (is_usual or "service_tier" in self._taken):
            self.ignore("service_tier", "the host is not known to have it")
        if self._wants_json() and "json_mode" not in self._taken:
            self.adjust("schema_in_prompt", "json_mode: only the system prompt asks for JSON")
        for tool in self.own_tools:
            if isinstance(tool, WebSearch):
                if "web_search" not in self._taken:
                    self.adjust("ignored_tool", "WebSearch: the model has none with these settings")
            elif not (self._is_for_here(tool) and "provider_tools" in self._taken):
                kind = tool.definition.get("type") or next(iter(tool.definition), "a tool")
                self.adjust("ignored_tool", f"{kind!s:.80}: it is a tool of {tool.api}")

    def _is_for_here(self, tool: ProviderTool | WebSearch) -> TypeGuard[ProviderTool]:
        return isinstance(tool, ProviderTool) and tool.api == self.target.model.api

    def tool_choice(self, *, can_force: bool | None = None) -> Choice | None:
        """`can_force` says whether the other settings allow that. By default, `effort` decides."""
        asked = self.settings.tool_choice
        if asked is None:
            return None
        if asked in ("auto", "none"):
            return Choice("auto" if asked == "auto" else "none") if self.has_tools else None
        if not self.has_tools:
            self.ignore("tool_choice", "there are no tools")
            return None
        if asked != "required" and not self.target.profile.takes_tools:
            self.ignore("tool_choice", "the model takes no functions")
            return None
        name = None
        if asked != "required" and (name := self._wire_name(asked)) is None:
            self.ignore("tool_choice", "it names a tool that cannot be chosen here")
            return None
        if can_force is None:
            can_force = self.target.profile.forces_while_reasoning or not self._is_asked_to_reason()
        if not (self.target.profile.forced_tool_choice and can_force):
            self.change("tool_choice", asked, "auto")
            return Choice("auto")
        return Choice("required", name)

    def output_schema(self) -> Json | None:
        """The schema of the reply, if the model can be held to one."""
        if self.schemas is not _NO_SCHEMAS:
            return self.schemas.output
        # This prompt was built by hand, as a protocol's own tests may do.
        return self.settings.output_schema if self.target.profile.structured_output else None

    def _wire_name(self, asked: str | Mapping[str, str]) -> str | None:
        name = asked if isinstance(asked, str) else asked["name"]
        for tool in self.callable_tools:
            if self.original_names.get(tool.name, tool.name) == name:
                return tool.name
        own = (tool for tool in self.own_tools if isinstance(tool, ProviderTool))
        apis = {tool.api for tool in own if tool.definition.get("name") == name}
        if "tools" in self.options or self.target.model.api in apis:
            return name
        for other in self.own_tools:  # It may name a search, or a function inside a namespace.
            inner = [other] if isinstance(other, WebSearch) else other.stand_ins
            if any(name == getattr(each, "name", "web_search") for each in inner):
                return None
        if apis:
            return None
        raise LoweringError(f"tool_choice names {name!r}, which is not among the tools")
