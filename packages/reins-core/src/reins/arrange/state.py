"""What one arrangement is given, and what it carries from round to round."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, fields
from operator import attrgetter
from typing import Literal, Self

from reins.arrange.frames import Escaper
from reins.arrange.media import SentMedia
from reins.arrange.rules import Rules
from reins.arrange.turns import Trace
from reins.contract.capabilities import Capabilities
from reins.contract.landing import Adjustment
from reins.contract.model import Effort, ModelRef
from reins.contract.request import Reshaping
from reins.contract.tools import ToolSpec
from reins.events.envelope import Event

Speaker = Literal["start", "user", "results", "system", "model"]


@dataclass(frozen=True, slots=True, eq=False)
class Step:
    """The tools, by name, and the effort that hold from an event on, both as they are sent."""

    seq: int
    tools: Mapping[str, ToolSpec]
    effort: Effort | None

    def differs_from(self, other: "Step") -> bool:
        return self is not other and (self.tools, self.effort) != (other.tools, other.effort)


@dataclass(frozen=True, slots=True, kw_only=True, eq=False, repr=False)
class Context:
    """Everything besides the events that decides how they are arranged."""

    rules: Rules
    model: ModelRef
    profile: Capabilities
    reshapings: Mapping[str, Reshaping]
    tool_names: frozenset[str]
    trust_markers: bool
    escape: Escaper
    replay_reasoning: bool
    prefill: bool
    compacted_replies: set[int]
    compacted_at: int
    rejected_at: int
    steps: Sequence[Step] = ()
    """The tools and effort over time, if the history holds their changes."""
    changes: Mapping[int, Event] = field(default_factory=dict)
    """The events that record those, by `seq`."""


@dataclass(slots=True, eq=False, repr=False)
class State:
    """The account of the rounds so far, and what later rounds must know of them."""

    traces: list[Trace] = field(default_factory=list)
    adjustments: list[Adjustment] = field(default_factory=list)
    media: list[SentMedia] = field(default_factory=list)
    call_ids: set[str] = field(default_factory=set)
    called: dict[str, None] = field(default_factory=dict)
    """The wire name of each tool that was called, in order."""
    filled: set[str] = field(default_factory=set)
    """The event id of each call that got a filler, or was compacted: no result can answer it."""
    server_calls: set[str] = field(default_factory=set)
    """The server calls that were sent, and whose results are still to come."""
    gone: set[str] = field(default_factory=set)
    """The names of the blocks that were not sent, to which nothing may point."""
    claimed: set[str] = field(default_factory=set)
    """What the encoder has claimed as unique."""
    call_events: set[str] = field(default_factory=set)
    """The event id of each call among the first `indexed` traces."""
    indexed: int = 0
    opening: str | None = None
    """A system prompt that the next user message must open with, as the model has no such role."""
    step: int = 0
    """Which of the context's `steps` the model has been told of."""
    withdrawn: tuple[str, ...] = ()
    last: Speaker = "start"
    in_loop: bool = False
    """The model is in the middle of its work: it was last given results, or its own turn."""
    loop_has_reasoning: bool = False
    """That work began with replayed reasoning, and none of it is missing or another model's."""

    def copy(self) -> Self:
        return type(self)(*[x.copy() if type(x) in _GROWING else x for x in _VALUES_OF(self)])


_VALUES_OF = attrgetter(*(each.name for each in fields(State)))
_GROWING = frozenset({list, set, dict})
