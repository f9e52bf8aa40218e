"""OpenAI's Chat Completions, and the dialects of those who copied it."""

from typing import TYPE_CHECKING

from reins.contract.model import ModelRef
from reins.events.json import Json
from reins.wire.openai_chat import encode, settings
from reins.wire.openai_chat.decode import ChatDecoder
from reins.wire.openai_chat.rules import COLUMN, rules
from reins.wire.protocol import WireProtocol

if TYPE_CHECKING:
    from reins.wire.lifter import Lifter


class OpenAIChat(WireProtocol):
    api = "openai-chat"
    provider = "openai"
    history_key = "messages"
    prefix_keys = ("tools",)
    column = COLUMN

    rules = staticmethod(rules)
    preamble = staticmethod(encode.preamble)
    encode = staticmethod(encode.encode)
    body = staticmethod(settings.body)
    finish = staticmethod(settings.finish)
    decoder = ChatDecoder

    def path(self, model: ModelRef) -> str:
        return "/chat/completions"

    def check(self, body: Json, model: ModelRef | None = None) -> list[str]:
        from reins.wire.openai_chat.check import check

        return check(body, model)

    def lift(self, body: Json, out: "Lifter") -> None:
        from reins.wire.openai_chat.lift import lift

        lift(body, out)


PROTOCOL = OpenAIChat()
