"""The replies that a test scripts: described once for any protocol, or given byte for byte."""

import threading
from collections.abc import AsyncIterable, Iterable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field
from typing import Any, Literal, TypeAlias

from reins.events.json import Json

_COUNTS = ("input", "cache_read", "cache_write", "output", "reasoning")


class Answer:
    """A reply, rendered in the protocol of the request that it answers.

        Answer(Answer.Thinking("They want weather."), "One moment.", Answer.Call("weather", {...}))

    Args:
        blocks: Strings, `Text`, `Thinking`, `Call` and `Search`, in order. A dict is one of the
            protocol's own blocks, items or parts (on Chat, a delta), and is sent as it is.
        stop: `stop`, `tool_use`, `length`, `pause` or `refusal`; any other word is sent as it
            is. By default `tool_use` if there is a call, and otherwise `stop`.
        usage: Any of `input`, `cache_read`, `cache_write`, `output` and `reasoning`, meaning what
            they do in reins. Those left out are 0. By default the counts are estimated.
        cut: Drop the connection after this many frames. If negative, this many before the end.
        pause: Seconds between frames.
    """

    @dataclass(frozen=True, slots=True)
    class Text:
        """Visible text. A plain string means the same."""

        text: str
        _: KW_ONLY
        citations: Sequence[str] = ()
        """The URLs that it cites."""
        phase: str | None = None
        """`commentary` or `final_answer`. Only Responses has it."""

    @dataclass(frozen=True, slots=True)
    class Thinking:
        """Reasoning, which the simulator signs."""

        text: str = ""
        _: KW_ONLY
        redacted: bool = False
        """Only its opaque form is sent."""

    @dataclass(frozen=True, slots=True)
    class Call:
        """A call of one of the client's tools."""

        name: str
        args: Any = field(default_factory=dict)
        """A JSON value. A string is the arguments' text, so it can be broken on purpose."""
        _: KW_ONLY
        id: str | None = None
        """By default the simulator makes one in the provider's style."""

    @dataclass(frozen=True, slots=True)
    class Search:
        """A web search that the provider ran itself, with its result. Chat has no such block."""

        query: str
        url: str = "https://example.com/"

    Block: TypeAlias = Text | Thinking | Call | Search | Json

    def __init__(
        self,
        *blocks: str | Block,
        stop: str | None = None,
        usage: Mapping[str, int] | None = None,
        cut: int | None = None,
        pause: float = 0,
    ) -> None:
        for block in blocks:
            if not isinstance(
                block, str | Answer.Text | Answer.Thinking | Answer.Call | Answer.Search | dict
            ):
                raise TypeError(f"an Answer cannot hold a {type(block).__name__}")
        if unknown := set(usage or ()) - set(_COUNTS):
            raise ValueError(f"usage takes {', '.join(_COUNTS)}; not {', '.join(sorted(unknown))}")
        self.blocks: list[Answer.Block] = [
            Answer.Text(b) if isinstance(b, str) else b for b in blocks
        ]
        calls = any(isinstance(block, Answer.Call) for block in blocks)
        self.stop = stop or ("tool_use" if calls else "stop")
        self.usage = None if usage is None else {**dict.fromkeys(_COUNTS, 0), **usage}
        self.cut = cut
        self.pause = pause

    def __repr__(self) -> str:
        return f"Answer({', '.join([*map(repr, self.blocks), f'stop={self.stop!r}'])})"


Chunk = bytes | str | float | threading.Event
End = Literal["finish", "cut", "stall"]


@dataclass(frozen=True, slots=True)
class Raw:
    """A reply that is served as it is, on any path, without judging the request."""

    body: bytes | str | Json | Iterable[Chunk] | AsyncIterable[Chunk] = b""
    """The whole body (a dict is sent as JSON), or its chunks, which may never end.

    Among chunks, a number is a pause in seconds and a `threading.Event` is a pause until it is
    set. An iterable is read on the server's thread, so it must not block.
    """
    status: int = 200
    headers: Mapping[str, str] | None = None
    """Without a `content-type`, an error or a JSON document is JSON, and the rest a stream."""
    _: KW_ONLY
    delay: float = 0
    """Seconds before the status line. With `math.inf` the server never answers."""
    pause: float = 0
    """Seconds between chunks."""
    end: End = "finish"
    """After the body: end the reply, `cut` the connection, or `stall` until the client leaves.

    A `cut` with no body and no headers closes the connection before the status line.
    """

    def __post_init__(self) -> None:
        if self.end not in ("finish", "cut", "stall"):
            raise ValueError(f"end must be 'finish', 'cut' or 'stall', not {self.end!r}")
