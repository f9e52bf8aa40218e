"""What comes back: live deltas, then an outcome."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

from reins.contract.cost import Price, Usage, cost_of
from reins.contract.landing import Landing
from reins.contract.partial import PartialJson
from reins.events.json import Json

DeltaKind = Literal["text", "thinking", "tool_args", "hosted_tool"]
StopReason = Literal["stop", "tool_use", "length", "pause", "refusal", "other"]
"""Why a reply ended."""
CALL_AS_TEXT = "call_as_text"
"""The `raw_stop_reason`, beside `other`, of a reply whose call the server passed on as text."""


class _PieceOfCall:
    """Where a delta stands in its call's JSON. These are not fields, so text pays nothing."""

    __slots__ = ("_count", "_json")
    _json: PartialJson
    _count: int


@dataclass(slots=True)
class Delta(_PieceOfCall):
    """A live piece of a reply. Pieces with one `index` belong to one block.

    A `hosted_tool` is one that the host runs, such as a search. A delta with no `text` says that
    it has started, and later ones hold its input as JSON.
    """

    kind: DeltaKind
    index: int
    text: str
    name: str | None = field(default=None, compare=False)
    """For `tool_args` and `hosted_tool`: the tool that is called."""
    call_id: str | None = field(default=None, compare=False)
    """For `tool_args`: the id that the call's draft will have.

    A few servers send the id after the first arguments. Deltas before it have a made-up id, so
    `index` is the surer way to join them.
    """

    @property
    def args(self) -> Json | None:
        """The call's arguments as parsed up to this delta, or `None` if it is not of a call.

        The last string or number may be cut short. Past 8 KB it can lag by a sixteenth, until the
        call is whole. It is for showing progress: run a call only from its draft.
        """
        if self.kind in ("text", "thinking"):
            return None
        is_joined = hasattr(self, "_json")
        value = self._json.value(self._count) if is_joined else PartialJson(self.text).value()
        return value if isinstance(value, dict) else {}


@dataclass(frozen=True, slots=True)
class RateLimit:
    """One of a host's limits. `reset` is in seconds. What the host did not say is `None`."""

    limit: int | None
    remaining: int | None
    reset: float | None


@dataclass(frozen=True, slots=True, kw_only=True)
class Outcome:
    """How a reply ended. `model` is the id that the provider reported, else the one asked for."""

    stop_reason: StopReason
    raw_stop_reason: str | None = None
    usage: Usage | None = None
    model: str
    request_id: str | None = None
    response_id: str | None = field(default=None, compare=False)
    """The provider's id for this reply, which a later request names to ask why its cache missed."""
    cache_miss: str | None = field(default=None, compare=False)
    """The provider's answer to that, in its own word, such as `tools_changed`."""
    losses: tuple[Landing, ...] = field(default=(), compare=False, repr=False)
    """The reasoning that was sent, and that the provider says it did not show the model."""
    service_tier: str | None = field(default=None, compare=False)
    """The tier at which the provider says that it served the request."""
    rate_limits: Mapping[str, RateLimit] = field(default_factory=dict, compare=False, repr=False)
    """The host's limits, by what each counts, such as `requests` or `input_tokens`."""
    provider: str | None = field(default=None, compare=False, repr=False)
    """Whose price list applies. `BoundModel` fills it in, and `price` too."""
    price: Price | None = field(default=None, compare=False, repr=False)

    @property
    def cost(self) -> float | None:
        """US dollars, or `None` if the usage or the price is unknown.

        It is at the model's `price` if it was given one, else what the provider says that it
        billed, else at the prices in genai-prices (`reins-core[cost]`).
        """
        if self.usage is None:
            return None
        return cost_of(self.usage, self.price, self.provider, self.model, self.service_tier)
