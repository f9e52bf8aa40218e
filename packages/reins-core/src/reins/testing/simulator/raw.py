"""A reply given byte for byte."""

import threading
from collections.abc import AsyncIterable, Iterable, Mapping
from dataclasses import KW_ONLY, dataclass
from typing import Literal

from reins.events.json import Json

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
