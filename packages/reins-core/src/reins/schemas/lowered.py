"""What lowering gives of a request's schemas. The work is in `lower`, which loads when needed."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from reins.contract.request import Reshaping
from reins.contract.tools import ToolSpec
from reins.events.json import Json


@dataclass(frozen=True, slots=True, eq=False, repr=False)
class LoweredSchemas:
    """Requests with equal schemas share one of these, so nothing in it may be changed."""

    tools: list[ToolSpec] = field(default_factory=list)
    """Each has the schema to send, and is `strict` only if that is to be sent too."""
    output: Json | None = None
    """The output schema, if it goes in the protocol's own slot."""
    output_is_strict: bool = True
    instruction: str | None = None
    """What the system prompt must add, where the output schema cannot go in that slot."""
    reshapings: Mapping[str, Reshaping] = field(default_factory=dict)
    output_reshaping: Reshaping | None = None
    same_shape: Mapping[str, Json] = field(default_factory=dict)
    """The caller's schema for each strict tool that was only closed, or had bounds described."""
    given: Mapping[str, Json] = field(default_factory=dict)
    """The caller's schema for each tool, by the name under which it is sent."""
