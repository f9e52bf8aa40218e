"""A request that is ready to send, with its account."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, NamedTuple, Protocol

from reins.contract.capabilities import Capabilities
from reins.contract.landing import Adjustment, Landing
from reins.contract.model import ModelRef
from reins.contract.settings import Settings
from reins.contract.tools import AnyTool
from reins.events.envelope import Event
from reins.events.json import Json, parse_json


class TextReshaping(Protocol):
    """Maps one JSON text to the caller's shape while it arrives, the same for any split."""

    def feed(self, text: str) -> str:
        """As much more as can be told now."""

    def close(self) -> str:
        """What was still held back."""


class Reshaping(Hashable, Protocol):
    """Made when a schema had to be sent in another shape. Equal ones map alike.

    No method raises or changes its argument. What does not fit is passed on as it is.
    """

    def to_model(self, value: Any) -> Any:
        """A caller's value, in the names and the shape of the schema that was sent."""

    def to_caller(self, value: Any) -> Any:
        """A model's value, in the caller's own names and shape."""

    def stream(self) -> TextReshaping:
        """`to_caller` for a value that comes as pieces of text."""


class Account(Protocol):
    """Builds a request's landings. Most requests are sent without anyone reading them."""

    def landings(self) -> Sequence[Landing]: ...

    def losses(self) -> Sequence[Landing]: ...


class Origin(NamedTuple):
    """What a request was lowered from, so that it can be lowered again after a lesson."""

    events: Sequence[Event]
    length: int
    """How many of them there were, since a timeline goes on growing."""
    tools: Sequence[AnyTool]
    system_prompt: str | None
    settings: Settings


@dataclass(frozen=True, eq=False, kw_only=True)
class LoweredRequest:
    """The bytes for one model, and where each event went in them."""

    model: ModelRef
    body: bytes = field(repr=False)
    adjustments: Sequence[Adjustment] = field(repr=False)
    account: Account = field(repr=False)
    replay: Json = field(repr=False)
    """What every draft of the reply carries in its `replay`."""
    tool_names: Mapping[str, str] = field(default_factory=dict, repr=False)
    """The original name of each tool that is offered under another."""
    tool_schemas: Mapping[str, Json] = field(default_factory=dict, repr=False)
    """The caller's schema for each function that is offered, by its name as sent."""
    asks_for_json: bool = field(default=False, repr=False)
    """Whether it has an output schema."""
    max_tokens: int | None = field(default=None, repr=False)
    """The limit on output that the caller set."""
    headers: Mapping[str, str] = field(default_factory=dict, repr=False)
    """Headers that this body needs, such as its cache key, or betas apart by commas."""
    reshapings: Mapping[str, Reshaping] = field(default_factory=dict, repr=False)
    """How to read the arguments of each tool whose schema changed shape, by its name as sent."""
    output_reshaping: Reshaping | None = field(default=None, repr=False)
    """The same for the reply, under an output schema that changed shape."""
    capabilities: Capabilities | None = field(default=None, repr=False)
    """What the model was taken to be, which its reply is read by too."""
    dropped_through: int = field(default=0, repr=False)
    """The `seq` of the last event that is `out_of_window`, or 0 if none is."""
    measure: Callable[[], tuple[int, int | None]] | None = field(default=None, repr=False)
    """Gives `estimated_tokens` and `window`, when one of them is first read."""
    _origin: Origin | None = field(default=None, init=False, repr=False)
    """A copy that `dataclasses.replace` makes has none, since its body may be the caller's own."""

    def headers_with(self, others: Mapping[str, str]) -> dict[str, str]:
        """`others`, whose names are in lower case, with this request's values added to them."""
        joined = dict(others)
        for name, ours in self.headers.items():
            if self.capabilities and name == self.capabilities.cache_key_header:
                joined.setdefault(name, ours)  # It is no list, so the caller's own stands.
                continue
            values = (each.strip() for each in f"{joined.get(name, '')},{ours}".split(","))
            joined[name] = ",".join(dict.fromkeys(filter(None, values)))
        return joined

    @cached_property
    def payload(self) -> Json:
        """`body` as a dict. Changing it does not change what is sent."""
        payload: Json = parse_json(self.body)
        return payload

    @property
    def estimated_tokens(self) -> int:
        """How many tokens of input the model will count. It errs high.

        It starts from the last usage that this model reported in the log, and estimates only what
        is newer. It needs no tokenizer and no network, and costs nothing until it is read.
        """
        return self._measured[0]

    @property
    def window(self) -> int | None:
        """The model's context window, as listed or learnt from the log. A guess is `None`."""
        return self._measured[1]

    @cached_property
    def _measured(self) -> tuple[int, int | None]:
        # A request that was built by hand has only its bytes to go by.
        return self.measure() if self.measure else (len(self.body) // 2, None)

    @cached_property
    def landings(self) -> Sequence[Landing]:
        """One for each event, in log order."""
        return self.account.landings()

    @cached_property
    def losses(self) -> Sequence[Landing]:
        """The landings that are not exact, less bookkeeping and compacted events."""
        return self.account.losses()
