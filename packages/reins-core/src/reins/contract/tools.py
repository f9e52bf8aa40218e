"""A tool as the model is told of it."""

from dataclasses import dataclass, field

from reins.contract.errors import LoweringError
from reins.events.json import Json, has_set


@dataclass(frozen=True, slots=True)
class ToolSpec:
    """A tool's name, purpose and JSON Schema.

    With `strict`, the provider holds the arguments to the schema. With `defer_loading`, the model
    sees the tool only once a result refers to it with a `ToolReference`.
    """

    name: str
    description: str = ""
    input_schema: Json = field(default_factory=lambda: {"type": "object", "properties": {}})
    strict: bool = False
    defer_loading: bool = False

    def __post_init__(self) -> None:
        if has_set(self.input_schema):
            raise LoweringError(
                f"the input_schema of tool {self.name!r} holds a set, which has no stable order"
            )
