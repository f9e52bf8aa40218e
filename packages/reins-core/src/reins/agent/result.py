"""What a run gives back, and the check of a typed answer."""

import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from inspect import isclass
from typing import TYPE_CHECKING, Any, Generic, Literal, TypeVar

from pydantic import PydanticUserError, TypeAdapter, ValidationError

from reins.agent.spending import total_of
from reins.contract.cost import Usage
from reins.contract.landing import Adjustment, Landing
from reins.contract.reply import Outcome, StopReason
from reins.contract.request import Account
from reins.events.envelope import Event
from reins.events.errors import ReinsError
from reins.events.json import Json, json_text
from reins.events.timeline import Timeline

_FENCED = re.compile(r"\s*```(?:json)?(.*)```\s*", re.DOTALL)


class OutputError(ReinsError):
    """The model's answer does not fit the agent's `output` type.

    `text` is what it said, and `stop_reason` is `length` if that was cut, or `refusal`.
    """

    def __init__(
        self, message: str, *, text: str = "", stop_reason: StopReason | None = None
    ) -> None:
        super().__init__(message)
        self.text = text
        self.stop_reason = stop_reason


class OutputType:
    def __init__(self, type: Any) -> None:
        try:
            self._adapter: TypeAdapter[Any] = TypeAdapter(type)
            self.schema = self._adapter.json_schema()
        except (TypeError, PydanticUserError) as error:
            raise TypeError(f"output must be a type that has a JSON Schema: {error}") from error
        self.instruction = (
            f"Give your final answer as JSON alone, in this schema: {json_text(self.schema)}"
        )

    def parse(self, texts: Sequence[str]) -> Any:
        """The value in a reply's texts, or a `ValidationError`."""
        if len(texts) > 1:
            # Commentary, or what was said before a pause, may come before the answer.
            with suppress(ValidationError):
                return self._value_in(texts[-1])
        return self._value_in("".join(texts))

    def _value_in(self, text: str) -> Any:
        # A model that is not held to the schema tends to put its JSON in a code block.
        fenced = _FENCED.fullmatch(text)
        return self._adapter.validate_json((fenced[1] if fenced else text).encode(errors="replace"))


def output_type_of(type: Any) -> OutputType:
    """The `OutputType` for `type`. A class's is kept, since an agent may be built per request."""
    return _kept(type) if isclass(type) else OutputType(type)


_kept: Callable[[Any], OutputType] = lru_cache(64)(OutputType)


Status = Literal["done", "paused", "limit", "incomplete"]

if TYPE_CHECKING:
    import typing_extensions

    # Without the default, an agent that has no `output` would need an annotation.
    Output = typing_extensions.TypeVar("Output", default=None)
else:
    Output = TypeVar("Output")


@dataclass(frozen=True, slots=True)
class Approval:
    """A call that waits for a decision. `id` is its event's, for `Agent.approve` and `deny`."""

    id: str
    name: str
    args: Json


@dataclass(frozen=True, kw_only=True, eq=False)
class RunResult(Generic[Output]):
    """How a run ended. What is derived from the history is worked out only when it is read."""

    session: str
    status: Status
    """`done`, `paused` for `approvals`, stopped at a `limit`, or `incomplete` if the last reply
    was cut, was empty or was no answer for another reason. Later releases may add to them."""
    text: str
    """What the model said in its last reply."""
    stop_reason: StopReason | None
    """Why that reply ended. A run is also `done` after a `refusal`."""
    output: Output | None
    """The typed answer, if the agent has an `output` type and the run is done."""
    approvals: Sequence[Approval]
    """The calls that wait for a decision."""
    adjustments: Sequence[Adjustment] = field(repr=False)
    """The adjustments of this run's requests, each named once."""
    outcomes: Sequence[Outcome] = field(repr=False)
    """One for each reply and summary of this run. One that broke off stopped with `other`."""
    _log: Sequence[Event] = field(repr=False)
    _length: int = field(repr=False)
    _accounts: Sequence[Account] = field(repr=False)

    @cached_property
    def timeline(self) -> Timeline:
        """A copy of the whole session, as it stood when the run ended."""
        return Timeline(self._log[: self._length], session_id=self.session)

    @cached_property
    def losses(self) -> Sequence[Landing]:
        """The losses of this run's requests, each named once."""
        losses = [loss for account in self._accounts for loss in account.losses()]
        losses += (loss for outcome in self.outcomes for loss in outcome.losses)
        return list({(loss.event_id, loss.reasons): loss for loss in losses}.values())

    @property
    def usage(self) -> Usage:
        """The sum of what the providers reported in this run."""
        return total_of([outcome.usage for outcome in self.outcomes if outcome.usage])

    @property
    def cost(self) -> float | None:
        """The sum of `Outcome.cost` in US dollars, or `None` if any of them is unknown."""
        costs = [outcome.cost for outcome in self.outcomes]
        return None if None in costs else sum(filter(None, costs), 0.0)
