"""A history together with a model, its capabilities, tools and settings."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from random import Random

from reins.contract.model import EFFORTS, ModelRef
from reins.contract.request import LoweredRequest
from reins.contract.settings import Settings
from reins.contract.tools import AnyTool, ProviderTool, ToolSpec, WebSearch
from reins.events.envelope import Event
from reins.events.json import Json
from reins.models.resolve import capabilities_of
from reins.models.target import Target
from reins.pipeline.lower import lower
from reins.testing.protocol_suite.content import RESHAPED_SCHEMA, TOOL_NAMES
from reins.testing.protocol_suite.histories import HistoryWriter
from reins.wire.protocol import WireProtocol

# Only what is taken away is varied. To claim more than a model takes is to ask for a 400.
_REMOVABLE = (
    "images",
    "documents",
    "audio",
    "video",
    "mid_conversation_system",
    "prefill",
    "deferred_tools",
)
# What a chat template can demand, which `arrange` repairs on every protocol.
_DEMANDS: Json = {
    "alternates": True,
    "call_ids": "nine_characters",
    "one_call_per_turn": True,
    "system_role": False,
    "takes_tools": False,
    "text_beside_calls": False,
    "user_after_results": False,
    "user_ends_reasoning": True,
}
_SMALL_WINDOWS = (1000, 1500, 2500, 8000)
_SEARCHES = (WebSearch(), WebSearch(max_uses=2), WebSearch(allowed_domains=["example.com"]))
_FOREIGN_TOOL = ProviderTool("another-protocol", {"type": "of_another_kind"})
_SCHEMA = {"type": "object", "properties": {"z": {"type": "string"}}, "required": ["z"]}
# As pydantic and OpenAPI write them: a union at the top, a recursive model, and their own keywords.
_AWKWARD_SCHEMAS: tuple[Json, ...] = (
    {},
    {"anyOf": [_SCHEMA, {"type": "object", "properties": {"z": {"type": "integer"}}}]},
    {"$ref": "#/$defs/Node", "$defs": {"Node": _SCHEMA}},
    {"type": "object", "properties": {"z": {"type": ["object", "null"], "nullable": True}}},
    RESHAPED_SCHEMA,
)


@dataclass
class Case:
    protocol: WireProtocol
    target: Target
    tools: list[AnyTool]
    system_prompt: str | None
    settings: Settings
    writer: HistoryWriter

    @property
    def events(self) -> list[Event]:
        return self.writer.events

    def lower(self, events: Sequence[Event] | None = None) -> LoweredRequest:
        events = self.events if events is None else events
        return lower(
            self.protocol, self.target, events, self.tools, self.system_prompt, self.settings
        )

    def __str__(self) -> str:
        profile = self.target.profile
        given = {k: getattr(profile, k) for k in profile.sources if profile.source(k) == "caller"}
        lines = [f"for {self.target.model} {given}, with {self.settings}"]
        lines += [*(f"  {tool}" for tool in self.tools), "of this history:"]
        for event in self.events:
            payload = event.model_dump()["payload"]
            lines.append(
                f"  {event.id} {event.type} {event.trust} {payload!s:.600} {event.replay or ''}"
            )
        return "\n".join(lines).encode(errors="backslashreplace").decode()


def random_case(
    random: Random,
    protocol: WireProtocol,
    models: Sequence[ModelRef],
    blocks: Sequence[Json],
    overrides: Json | None,
    provider_tools: Sequence[Json] = (),
) -> Case:
    model = random.choice(models)
    removed: Json = {name: False for name in _REMOVABLE if random.random() > 0.85}
    if random.random() > 0.8:
        removed |= {name: value for name, value in _DEMANDS.items() if random.random() > 0.6}
    if "system_role" in removed and protocol.rules(_target(model, overrides)).replaces_history:
        del removed["system_role"]  # The system prompt and such a block cannot both come first.
    writer = HistoryWriter(random, model, blocks)
    functions = _functions(random)
    settings = _settings(random, functions)
    if has_changes := random.random() > 0.7:
        writer.record([*functions[1:], ToolSpec("withdrawn")], random.choice(("low", "high")))
    writer.grow(random.randint(1, 10))
    if has_changes:
        writer.record(functions, settings.effort)
        writer.grow(random.randint(0, 3))
    if random.random() > 0.8:
        removed["context_window"] = random.choice(_SMALL_WINDOWS)
        settings = replace(settings, on_overflow="fit")
    own = [ProviderTool(protocol.api, definition) for definition in provider_tools]
    choices: list[AnyTool] = [*_SEARCHES, _FOREIGN_TOOL, *own]
    others = [random.choice(choices)] if random.random() > 0.8 else []
    return Case(
        protocol,
        _target(model, {**(overrides or {}), **removed}),
        [*functions, *others],
        random.choice((None, "Be brief.", " ", "Be \ud83e brief.")),
        settings,
        writer,
    )


def _target(model: ModelRef, overrides: Json | None) -> Target:
    return Target(model, capabilities_of(model, overrides))


def _functions(random: Random) -> list[ToolSpec]:
    return [
        ToolSpec(
            name,
            random.choice(("Finds a thing.", "")),
            random.choice((_SCHEMA, _SCHEMA, *_AWKWARD_SCHEMAS)),
            strict=random.random() > 0.85,
            defer_loading=random.random() > 0.75,
        )
        for name in TOOL_NAMES[: random.choice((3, 3, 0, 1, len(TOOL_NAMES)))]
    ]


def _settings(random: Random, tools: list[ToolSpec]) -> Settings:
    settings = Settings(
        trust_markers=random.random() < 0.85, replay_reasoning=random.random() < 0.92
    )
    if random.random() < 0.5:
        return settings
    named = [{"name": tool.name} for tool in tools[-1:]]
    return replace(
        settings,
        max_tokens=random.choice((None, 1, 100, 4096, 10**7)),
        effort=random.choice((None, *EFFORTS)),
        temperature=random.choice((None, 0, 0.7, 1.5, 3)),
        top_p=random.choice((None, None, 0, 0.9, 1)),
        seed=random.choice((None, None, 0, 7)),
        stop=random.choice((None, None, ["END"], ["\n"], [f"END{n}" for n in range(20)])),
        parallel_tool_calls=random.choice((None, None, True, False)),
        tool_choice=random.choice((None, "auto", "none", "required", *named)),
        output_schema=random.choice((None, None, None, _SCHEMA, RESHAPED_SCHEMA)),
        cache=random.choice((True, False, "1h")),
    )
