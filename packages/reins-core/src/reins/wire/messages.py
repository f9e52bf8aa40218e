"""The list of wire messages: as an encoder writes it, and as a body is built round it.

Messages are serialised a run at a time, which costs less than one by one. The list of their bytes
has a slot for each: the first of a run holds the whole run, and the others are empty.
"""

from collections.abc import Iterable, Sequence, Set
from dataclasses import dataclass, field
from typing import Any

from pydantic_core import to_json

from reins.arrange.turns import Trace
from reins.events.json import Json, has_surrogate, joined_surrogates, json_text, parse_json


class Messages:
    """Takes an encoder's messages, and the place of each event in them."""

    __slots__ = ("_claimed", "_encoded", "_last", "_pending")

    def __init__(self, encoded: list[bytes], claimed: set[str]) -> None:
        self._encoded = encoded
        self._claimed = claimed
        self._pending: list[Json] = []
        self._last = len(encoded) - 1

    def add(self, message: Json) -> int:
        """Append a message and return its index. It can be filled until `encode` returns."""
        self._pending.append(message)
        self._last += 1
        return self._last

    def claim(self, id: str) -> bool:
        """Take an id that a body may hold only once. False if an earlier message took it."""
        is_free = id not in self._claimed
        self._claimed.add(id)
        return is_free

    @property
    def claimed(self) -> Set[str]:
        """Every id that was taken so far."""
        return self._claimed

    def place(self, trace: Trace | None, slot: str, *path: int | str) -> None:
        """Record that an event is in `slot`, at a message's index and the keys below it.

        Call it once for each place. The first names the event's landing.
        """
        if trace is None:
            return
        if not trace.paths:
            trace.slot = slot
            trace.paths = (path,)
        elif isinstance(trace.paths, list):  # A growing tuple would be copied for each part.
            trace.paths.append(path)
        else:
            trace.paths = [*trace.paths, path]

    def flush(self, traces: Sequence[Trace], start: int) -> bytes:
        """Serialise the pending messages, which hold the events of `traces[start:]`."""
        if not self._pending:
            return b""
        try:
            run = to_json(self._pending)[1:-1]
        except ValueError:
            self._declare_surrogates(traces[start:])
            run = mended_json(self._pending)[1:-1]
        self._encoded += [run, *[b""] * (len(self._pending) - 1)]
        self._pending.clear()
        return run

    def _declare_surrogates(self, traces: Iterable[Trace]) -> None:
        for trace in traces:
            for index, *keys in trace.paths:
                value: Any = self._pending[int(index) - len(self._encoded)]
                for key in keys:
                    value = value[key]
                if has_surrogate(value):
                    trace.lose("invalid_unicode")


def mended_json(value: Any) -> bytes:
    """JSON with U+FFFD for each lone surrogate, which providers reject even when escaped."""
    return to_json(parse_json(joined_surrogates(json_text(value), "replace")))


@dataclass(slots=True)
class History:
    """The encoded messages of one request. A message that is set changes this request alone."""

    _encoded: list[bytes]
    called: Sequence[str]
    """The name of each tool that the history calls."""
    ends_in_model_turn: bool
    loop_lacks_reasoning: bool
    """The model is in the middle of work that does not begin with its own, whole reasoning."""
    continuation: str | None
    """The token that stands for the last reply, which is then not among the messages."""
    has_calls: bool
    """The history calls a tool, be it the client's or the server's."""
    claimed: Set[str] = frozenset()
    """The ids that the encoder claimed, by which it can tell the body what the messages need."""
    traces: list[Trace] = field(default_factory=list)
    """The events behind the messages, oldest first. Change them only with `lose`."""

    def lose(self, position: int, reason: str) -> None:
        """Declare that this request alone loses something of the event of `traces[position]`."""
        shared = self.traces[position]
        own = self.traces[position] = Trace(shared.event, shared.reasons)
        own.slot, own.paths = shared.slot, shared.paths
        own.lose(reason)

    def __len__(self) -> int:
        return len(self._encoded)

    def __getitem__(self, index: int) -> Json:
        self._split_run(index)
        message: Json = parse_json(self._encoded[index])
        return message

    def __setitem__(self, index: int, message: Json) -> None:
        self._split_run(index)
        self._encoded[index] = to_json(message)

    def append(self, message: Json) -> None:
        """Add a message that stands for no event."""
        self._encoded.append(to_json(message))

    def _split_run(self, index: int) -> None:
        slots = self._encoded
        start = range(len(slots))[index]
        if slots[start] and slots[start + 1 : start + 2] != [b""]:
            return
        while not slots[start]:
            start -= 1
        messages = parse_json(b"[%b]" % slots[start])
        slots[start : start + len(messages)] = map(to_json, messages)
