"""The options that several commands share."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, fields
from pathlib import Path
from typing import Any, TypeVar

import click

from reins.cli import files, models
from reins.contract.model import ModelRef
from reins.contract.request import LoweredRequest
from reins.contract.settings import Settings
from reins.contract.tools import ProviderTool, ToolSpec
from reins.events.envelope import Event
from reins.events.json import Json, parse_json
from reins.models.resolve import capabilities_of
from reins.models.target import Target
from reins.pipeline.lower import lower

_Command = TypeVar("_Command", bound=Callable[..., Any])
_SETTINGS = [
    *(x.name for x in fields(Settings) if x.name not in ("on_loss", "allow_losses", "as_given")),
    "capabilities",
]
_SWITCHES = ("replay_reasoning", "trust_markers")

FILE = click.Path(dir_okay=False, path_type=Path)

as_json = click.option("--json", "as_json", is_flag=True, help="Print JSON.")
api = click.option("--api", metavar="PROTOCOL", help="The protocol, if not the provider's usual.")
key_env = click.option("--key-env", metavar="NAME", help="The variable that holds the key to send.")
system = click.option("--system", metavar="TEXT", help="The system prompt, or @FILE.")
tools = click.option("--tools", type=FILE, help="A JSON list of {name, description, input_schema}.")
settings = click.option(
    "--set",
    "assignments",
    metavar="NAME=VALUE",
    multiple=True,
    help=f"A setting, as JSON or a word: {', '.join(_SETTINGS)}. Repeatable.",
)


def inputs(command: _Command) -> _Command:
    """Add `--system`, `--tools` and `--set`, which `RequestInputs.of` reads."""
    return system(tools(settings(command)))


@dataclass(frozen=True, slots=True)
class RequestInputs:
    """What a request holds besides the history. `options` are a factory's keywords."""

    system_prompt: str | None
    tools: list[ToolSpec | ProviderTool]
    options: Json

    @classmethod
    def of(
        cls, system: str | None, tools: Path | None, assignments: Sequence[str]
    ) -> "RequestInputs":
        if system and system.startswith("@"):
            system = files.read_text(Path(system[1:]))
        return cls(
            system, files.read_tools(tools) if tools else [], dict(map(_setting, assignments))
        )

    def lowered(self, events: Sequence[Event], model: ModelRef) -> LoweredRequest:
        """The request that fetch and sdk would send. It takes no backend to make."""
        settings = dict(self.options)
        target = Target(model, capabilities_of(model, settings.pop("capabilities", None)))
        protocol = models.protocol(model.api)
        return lower(protocol, target, events, self.tools, self.system_prompt, Settings(**settings))


def _setting(assignment: str) -> tuple[str, Any]:
    name, equals, text = assignment.partition("=")
    if name not in _SETTINGS:
        names = ", ".join(_SETTINGS)
        raise click.UsageError(f"{name!r} is no setting: --set takes NAME=VALUE for one of {names}")
    if not equals:
        raise click.UsageError(f"--set takes NAME=VALUE, and {name} has no value")
    try:
        value = parse_json(text)
    except ValueError:
        value = text
    if name in _SWITCHES and not isinstance(value, bool):
        raise click.UsageError(f"{name} must be true or false")
    if name == "capabilities" and not isinstance(value, dict):
        raise click.UsageError("capabilities must be a JSON object")
    return name, value
