"""What an encoder is given: turns that are already legal for its target."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import Any

from reins.contract.model import Effort
from reins.contract.tools import ToolSpec
from reins.events.envelope import Event
from reins.events.json import Json
from reins.events.parts import Media, ToolReference

Piece = str | Media
"""Text, escaped and framed, or media that the target takes: valid `data`, or else a link."""

Path = tuple[int | str, ...]

GO_ON = "[Continue.]"
NO_REPLY = "[No reply.]"
"""What the invented turns of the user and of the model say."""


class Trace:
    """What happened to one event on its way to the wire. It is dropped until it is placed."""

    __slots__ = ("event", "paths", "reasons", "slot")

    def __init__(self, event: Event, reasons: tuple[str, ...] = ()) -> None:
        self.event = event
        self.reasons = reasons
        self.slot = "none"
        self.paths: Sequence[Path] = ()

    def lose(self, reason: str) -> None:
        """Declare that something of the event is lost, with a code of `LANDING_REASONS`."""
        if reason not in self.reasons:
            self.reasons += (reason,)

    def drop(self, reason: str) -> None:
        """Declare why none of the event is sent."""
        self.reasons = (reason,)


class SharedTrace(Trace):
    """Stands for several events that go in one place, so that placing it places each of them.

    Each comes with its own slot, or with `None` for the one that the encoder names.
    """

    __slots__ = ("_shares",)

    def __init__(self, shares: Sequence[tuple[Trace, str | None]]) -> None:
        self._shares = shares
        super().__init__(self._shares[0][0].event)

    def __setattr__(self, name: str, value: Any) -> None:
        super().__setattr__(name, value)
        if name == "paths" and len(value) == 1:
            message = value[0][:1]  # Each is somewhere in the message, which may have many parts.
            for trace, slot in self._shares:
                trace.slot = trace.slot if trace.paths else slot or self.slot
                trace.paths = (*trace.paths, message)

    def lose(self, reason: str) -> None:
        for trace, _ in self._shares:
            trace.lose(reason)


# In each item, `trace` is `None` when the item was invented, and `replay` is empty unless the
# event is going home.


@dataclass(slots=True)
class Speech:
    """The model's text."""

    trace: Trace | None
    text: str
    replay: Json


@dataclass(slots=True)
class Reasoning:
    """Reasoning that is going home, and that the target's `replayable` accepted."""

    trace: Trace
    text: str
    replay: Json


@dataclass(slots=True)
class Call:
    """A tool call, with a legal and unique id, a legal name and an object as arguments."""

    trace: Trace
    id: str
    name: str
    args: Json
    replay: Json
    placeholder_signature: str | None = None
    """What to send as its signature, where it needs one and has none."""

    @property
    def caller(self) -> Json | None:
        """The model's program that made the call, and that waits for its result."""
        fields = self.replay.get("fields")
        caller = fields.get("caller") if isinstance(fields, dict) else None
        return caller if isinstance(caller, dict) and caller.get("type") != "direct" else None


@dataclass(slots=True)
class Verbatim:
    """A provider block that is going home."""

    trace: Trace
    block: Json
    replay: Json


@dataclass(slots=True)
class Result:
    """The answer to `call`. It holds `content`, or else `references` to deferred tools."""

    trace: Trace | None
    call: Call
    content: list[Piece]
    is_error: bool
    references: tuple[ToolReference, ...] = ()


@dataclass(slots=True)
class Message:
    """Content for the user's role, never empty. `slot` is the landing to report for it."""

    trace: Trace | None
    content: list[Piece]
    slot: str


ModelItem = Speech | Reasoning | Call | Verbatim
"""One piece of a model's turn."""


@dataclass(slots=True)
class ModelTurn:
    """One reply, never empty. It is not `intact` if some of its reasoning or blocks are gone."""

    items: list[ModelItem]
    intact: bool = True


@dataclass(slots=True)
class UserTurn:
    """A result for each call of the turn before, in call order, and then messages."""

    results: list[Result]
    messages: list[Message]


@dataclass(slots=True)
class SystemTurn:
    """A note that takes the system role."""

    trace: Trace
    text: str


@dataclass(slots=True)
class Change:
    """How the tools and the effort differ from here on. `effort` is `None` if that does not."""

    trace: Trace
    added: list[ToolSpec]
    """Tools that are new, back again, or defined anew."""
    removed: list[str]
    effort: Effort | None
    listed: Collection[str]
    """The tools at the top of the body."""
    withdrawn: Sequence[str]
    """Every tool that was offered before and is not now."""


Turn = ModelTurn | UserTurn | SystemTurn
"""What an encoder writes at one time."""
