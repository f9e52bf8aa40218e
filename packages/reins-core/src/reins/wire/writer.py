"""The base of every writer, which gives a reply to a client in its protocol. It does no I/O."""

import re
import time
from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import ClassVar, Literal
from uuid import uuid4

from reins.contract.cost import Usage
from reins.contract.errors import ProviderError
from reins.contract.reply import Outcome
from reins.events.citations import Citation
from reins.events.json import Json, json_bytes, parse_json
from reins.events.parts import Media
from reins.wire.blocks import BlockKind

# JSON may hold these as they are, but `str.splitlines`, which httpx uses, ends a line at each.
_LINE_BREAKS = re.compile(b"\xc2\x85|\xe2\x80[\xa8\xa9]")


@dataclass(slots=True, eq=False)
class Output:
    """One block of a reply, to be written."""

    kind: BlockKind
    text: str = ""
    """The text, or that of a call's arguments. In a stream it is whole only at `close`."""
    id: str = ""
    """The block's own id, without a prefix."""
    name: str = ""
    call_id: str = ""
    signature: str = ""
    """The opaque value that the client is to send back. In a stream it is set by `close`."""
    redacted: bool = False
    """Reasoning that has a signature and no text."""
    citations: Sequence[Citation] = ()
    """The pages that a text cites. Each has a `url`, and a place in this text."""
    own: Json = field(default_factory=dict)
    """What only this protocol has: a `provider` block itself, or else keys of `replay`."""
    cut: bool = False
    """A call that must not be run."""

    @property
    def args(self) -> Json:
        """A call's arguments, or `{}` if they are not a JSON object."""
        try:
            value = parse_json(self.text)
        except ValueError:
            return {}
        return value if isinstance(value, dict) else {}


class Writer(ABC):
    """Writes the reply to one request: with `whole`, or as a stream.

    A stream is `begin`, then `open`, `add` and `close` for one block at a time, and last `end`
    or `fail`. Each appends to `frames`, which the caller takes.
    """

    paths: ClassVar[tuple[str, ...]]
    """Patterns for the end of a request's path. They may capture `model` and `verb`."""
    counting_path: ClassVar[str | None] = None
    """The same for a request to count tokens."""
    signs: ClassVar[Literal["thinking", "calls", "nothing"]] = "thinking"
    """Where a client keeps a signature. With `calls`, on each call and on the last text."""
    parses_calls: ClassVar[bool] = True
    """Arguments are a JSON object, so there is no way to write broken ones."""
    request_id_header: ClassVar[str] = "x-request-id"
    keep_alive: ClassVar[bytes] = b": waiting\n\n"
    """What a silent stream may be sent between two frames."""

    def __init__(self, body: Json, model: str, path: str = "") -> None:
        self.body = body
        """The request."""
        self.model = model
        self.path = path
        """The request's path, with its query."""
        self.id = uuid4().hex
        """The reply's id, without a prefix."""
        self.created = int(time.time())
        self.frames: list[bytes] = []

    @property
    def streams(self) -> bool:
        """Whether the request asks for a stream."""
        return self.body.get("stream") is True

    @property
    def stream_type(self) -> str:
        """The content type of a stream."""
        return "text/event-stream"

    def expects_thinking(self, beside: BlockKind) -> bool:
        """Whether the client is ready for reasoning beside such a block."""
        return True

    @property
    def has_call_ids(self) -> bool:
        """Whether the client is given the id of each call."""
        return True

    def shows(self, block: Json) -> bool:
        """Whether it can write this provider block, which its own protocol's decoder made."""
        return True

    def media(self, part: Media) -> Json | None:
        """The provider block for what a model of any protocol made, if a reply can hold it."""
        return None

    @abstractmethod
    def whole(self, outputs: Sequence[Output], outcome: Outcome) -> Json:
        """The reply as one document. Write `raw_stop_reason` for an ending that has no word."""

    @abstractmethod
    def begin(self, usage: Usage) -> None:
        """Begin a stream. `usage` is what is known so far."""

    @abstractmethod
    def open(self, output: Output) -> None:
        """Begin a block."""

    @abstractmethod
    def add(self, output: Output, text: str) -> None:
        """Write more of the open block's text."""

    @abstractmethod
    def close(self, output: Output) -> None:
        """End the open block, which is now whole."""

    @abstractmethod
    def end(self, outcome: Outcome) -> None:
        """End a stream that went well."""

    @abstractmethod
    def fail(self, error: ProviderError) -> None:
        """End a stream so that no client takes it for a whole reply. A block may be open."""

    @classmethod
    @abstractmethod
    def error(cls, error: ProviderError) -> Json:
        """The body of a response with `error.status`."""

    @classmethod
    def to_count(cls, body: Json) -> Json:
        """The request that one to `counting_path` holds."""
        return body

    @classmethod
    def count(cls, tokens: int) -> Json:
        """The answer to it."""
        return {"input_tokens": tokens}

    @classmethod
    def knows_client(cls, path: str, headers: Mapping[str, str]) -> bool:
        """Whether a request to none of its paths, such as for the models, is from its client."""
        return False

    @classmethod
    def listed(cls, name: str) -> Json:
        """One model of the list of models."""
        return {"id": name, "object": "model", "created": 0, "owned_by": "reins"}

    @classmethod
    def listing(cls, models: list[Json]) -> Json:
        """The list of models."""
        return {"object": "list", "data": models}


def json_line(value: object) -> bytes:
    """Compact JSON in which no reader finds the end of a line."""
    data = json_bytes(value)
    if data.isascii():
        return data
    return _LINE_BREAKS.sub(lambda found: b"\\u%04x" % ord(found[0].decode()), data)


def sse(data: Json, *, named: bool = False) -> bytes:
    """A server-sent event. If it is `named`, its name is the `type` of `data`."""
    name = f"event: {data['type']}\n".encode() if named else b""
    return b"%bdata: %b\n\n" % (name, json_line(data))


def all_input(usage: Usage) -> int:
    """The tokens of the input, cached or not."""
    return usage.input + usage.cache_read + usage.cache_write
