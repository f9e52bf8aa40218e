"""OpenAI's Chat Completions, and the dialects of those who copied it."""

from typing import TYPE_CHECKING

from reins import LoweredRequest, ModelRef
from reins.protocols.openai_chat import encode
from reins.protocols.openai_chat.body import body, finish
from reins.protocols.openai_chat.encode import COLUMN, rules
from reins.wire import Json, WireProtocol

if TYPE_CHECKING:
    from reins.testing.voice import Voice
    from reins.wire import Decoder, Writer
    from reins.wire.lifter import Lifter


class OpenAIChat(WireProtocol):
    api = "openai-chat"
    provider = "openai"
    usual_model = "gpt-5.5"
    history_key = "messages"
    prefix_keys = ("tools",)
    column = COLUMN

    rules = staticmethod(rules)
    preamble = staticmethod(encode.preamble)
    encode_change = staticmethod(encode.encode_change)
    encode = staticmethod(encode.encode)
    body = staticmethod(body)
    finish = staticmethod(finish)

    def path(self, model: ModelRef) -> str:
        return "/chat/completions"

    # These are imported on first use, since lowering needs none of them.

    def decoder(self, request: LoweredRequest) -> "Decoder":
        from reins.protocols.openai_chat.decode import ChatDecoder

        return ChatDecoder(request)

    def check(self, body: Json, model: ModelRef | None = None) -> list[str]:
        from reins.protocols.openai_chat.check import check

        return check(body, model)

    def lift(self, body: Json, out: "Lifter") -> None:
        from reins.protocols.openai_chat.lift import lift

        lift(body, out)

    def writer(self) -> "type[Writer]":
        from reins.protocols.openai_chat.write import ChatWriter

        return ChatWriter

    def voice(self) -> "type[Voice]":
        from reins.protocols.openai_chat.voice import ChatVoice

        return ChatVoice


PROTOCOL = OpenAIChat()
