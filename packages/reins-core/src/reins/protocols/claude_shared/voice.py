"""How the simulator plays Claude on each protocol, and how Bedrock frames its events."""

import struct
import zlib
from functools import cached_property
from typing import Literal

from reins.rulebook.claude import Claude, claude_of
from reins.rulebook.node import Node
from reins.testing.voice import Flaw, Raw, Voice
from reins.wire import Json, json_bytes


class ServesClaude(Voice):
    @cached_property
    def claude(self) -> Claude | None:
        return claude_of(self.model)

    @property
    def on_aws(self) -> bool:
        return self.verb.startswith(("invoke", "converse"))

    @property
    def stream_type(self) -> str:
        return "application/vnd.amazon.eventstream" if self.on_aws else super().stream_type

    @property
    def hears_notes(self) -> bool:
        # The real Sonnet 5 answers 200 to a note, and ignores it (pydantic-ai).
        return self.claude != Claude("sonnet", 5)

    @property
    def signer(self) -> str:
        # Claude's signatures hold on every platform that serves it.
        return f"{self.protocol.api} {self.claude}" if self.claude else super().signer


class CachesOnRequest(ServesClaude):
    @property
    def caching(self) -> Literal["requested", "off"]:
        marked = any(node.key in ("cache_control", "cachePoint") for node in self.root.walk())
        return "requested" if marked else "off"


def thinks(claude: Claude | None, thinking: Node) -> bool:
    if thinking:
        return thinking.kind in ("enabled", "adaptive")
    return claude is not None and claude.thinks_by_default


def binds(claude: Claude | None) -> bool:
    return claude is not None and claude.binds_prefix


def forgives(thinking: Node) -> bool:
    """The request asks for a block under another prefix to be dropped, not rejected."""
    return thinking["block_binding"]["prefix_mismatch_behavior"].text() == "drop_block"


def complaint(signature: Node, flaw: Flaw) -> str:
    if signature.key in ("data", "redactedContent"):
        said = "Invalid `data` in `redacted_thinking` block"
    else:
        said = "Invalid `signature` in `thinking` block"
    why = {
        "altered": "",
        "foreign": ". It was made by another model",
        "rebound": ". The block is bound to a different conversation",
    }
    return f"{signature.place}: {said}{why[flaw]}"


def aws_event(kind: str, payload: Json) -> bytes:
    """A message of the AWS event stream (smithy.io/2.0/aws/amazon-eventstream.html)."""
    fields = {":event-type": kind, ":content-type": "application/json", ":message-type": "event"}
    headers = b"".join(
        bytes([len(name)]) + name.encode() + struct.pack(">BH", 7, len(value)) + value.encode()
        for name, value in fields.items()
    )
    body = json_bytes(payload)
    message = struct.pack(">II", len(headers) + len(body) + 16, len(headers))
    message += zlib.crc32(message).to_bytes(4) + headers + body
    return message + zlib.crc32(message).to_bytes(4)


def aws_error(message: str) -> Raw:
    return Raw({"message": message}, 400, {"x-amzn-errortype": "ValidationException"})
