"""Anthropic's Messages API."""

import re
from typing import TYPE_CHECKING
from urllib.parse import quote

from reins import LoweredRequest, ModelRef
from reins.protocols.anthropic_messages import encode
from reins.protocols.anthropic_messages.body import body, finish
from reins.protocols.anthropic_messages.encode import COLUMN, rules
from reins.wire import Json, WireProtocol, json_bytes

if TYPE_CHECKING:
    from reins.testing.voice import Voice
    from reins.wire import Decoder, Writer
    from reins.wire.lifter import Lifter

_VERTEX_URL = re.compile(r"[^?]*/projects/[^/?]+/locations/[^/?]+/?(\?.*)?")


class AnthropicMessages(WireProtocol):
    api = "anthropic-messages"
    provider = "anthropic"
    usual_model = "claude-opus-5"
    history_key = "messages"
    additive_keys = ("mcp_servers",)
    column = COLUMN

    rules = staticmethod(rules)
    encode_change = staticmethod(encode.encode_change)
    encode = staticmethod(encode.encode)
    body = staticmethod(body)
    finish = staticmethod(finish)

    def path(self, model: ModelRef) -> str:
        return "/v1/messages"

    def envelope(self, request: LoweredRequest, base_url: str = "") -> tuple[str, bytes]:
        if not _VERTEX_URL.fullmatch(base_url):
            return self.path(request.model), request.body
        # Vertex takes the model in the path, and the version in the body (recorded).
        body = {"anthropic_version": "vertex-2023-10-16", **request.payload}
        name = quote(str(body.pop("model", request.model.id)), safe="@")
        return f"/publishers/anthropic/models/{name}:streamRawPredict", json_bytes(body)

    def headers(self, api_key: str | None) -> dict[str, str]:
        # The SDK's default, 2026-10-21, rejects bodies that this version and gateways take.
        version = {"anthropic-version": "2023-06-01"}
        return version if api_key is None else {**version, "x-api-key": api_key}

    # These are imported on first use, since lowering needs none of them.

    def decoder(self, request: LoweredRequest) -> "Decoder":
        from reins.protocols.anthropic_messages.decode import MessagesDecoder

        return MessagesDecoder(request)

    def check(self, body: Json, model: ModelRef | None = None) -> list[str]:
        from reins.protocols.anthropic_messages.check import check

        return check(body, model)

    def lift(self, body: Json, out: "Lifter") -> None:
        from reins.protocols.anthropic_messages.lift import lift

        lift(body, out)

    def writer(self) -> "type[Writer]":
        from reins.protocols.anthropic_messages.write import MessagesWriter

        return MessagesWriter

    def voice(self) -> "type[Voice]":
        from reins.protocols.anthropic_messages.voice import MessagesVoice

        return MessagesVoice


PROTOCOL = AnthropicMessages()
