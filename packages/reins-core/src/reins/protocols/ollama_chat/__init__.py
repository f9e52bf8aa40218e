"""Ollama's own `/api/chat`, the one endpoint on which it can be told not to drop history."""

from typing import TYPE_CHECKING

from reins import LoweredRequest, ModelRef
from reins.protocols.ollama_chat import encode
from reins.protocols.ollama_chat.encode import COLUMN, body, rules
from reins.wire import Json, WireProtocol

if TYPE_CHECKING:
    from reins.testing.voice import Voice
    from reins.wire import Decoder
    from reins.wire.lifter import Lifter


class OllamaChat(WireProtocol):
    api = "ollama-chat"
    provider = "ollama"
    usual_model = "qwen3:8b"
    history_key = "messages"
    prefix_keys = ("tools",)
    column = COLUMN

    rules = staticmethod(rules)
    preamble = staticmethod(encode.preamble)
    encode = staticmethod(encode.encode)
    body = staticmethod(body)

    def path(self, model: ModelRef) -> str:
        return "/api/chat"

    # These are imported on first use, since lowering needs none of them.

    def decoder(self, request: LoweredRequest) -> "Decoder":
        from reins.protocols.ollama_chat.decode import OllamaDecoder

        return OllamaDecoder(request)

    def check(self, body: Json, model: ModelRef | None = None) -> list[str]:
        from reins.protocols.ollama_chat.check import check

        return check(body)

    def lift(self, body: Json, out: "Lifter") -> None:
        from reins.protocols.ollama_chat.lift import lift

        lift(body, out)

    def voice(self) -> "type[Voice]":
        from reins.protocols.ollama_chat.voice import OllamaVoice

        return OllamaVoice


PROTOCOL = OllamaChat()
