"""What a run gives back."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING, Generic, Literal, TypeVar

from reins.agent.spending import total_of
from reins.contract.landing import Adjustment, Landing
from reins.contract.reply import Outcome, StopReason, Usage
from reins.contract.request import Account
from reins.events.envelope import Event
from reins.events.json import Json
from reins.events.timeline import Timeline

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
