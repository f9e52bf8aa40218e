"""What a tool may know of the run that calls it."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, Generic, NoReturn, TypeVar

from pydantic_core import CoreSchema, core_schema

from reins.events.envelope import Event

if TYPE_CHECKING:
    import typing_extensions

    Context = typing_extensions.TypeVar("Context", default=Any, covariant=True)
else:
    Context = TypeVar("Context", covariant=True)


@dataclass(frozen=True)
class RunContext(Generic[Context]):
    """A tool's parameter of this type is filled in by the agent, and hidden from the model."""

    context: Context = field(repr=False)
    """What the caller gave to `run` or `stream`. It is never stored or sent."""
    session: str
    call: Event
    """A copy of the `core.tool_call`. Its `id` is unique, and the same if the call runs again."""

    @classmethod
    def __get_pydantic_core_schema__(cls, *_: Any) -> CoreSchema:
        return core_schema.is_instance_schema(cls)  # No JSON from a model can make one.

    @classmethod
    def __get_pydantic_json_schema__(cls, *_: Any) -> NoReturn:
        raise TypeError("a RunContext must be a parameter of its own, or the model could set it")


MakeRun = Callable[[], RunContext[Any]]
"""Makes a `RunContext` for each function that asks for one, with its own copy of the call."""
