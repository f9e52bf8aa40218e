"""OpenAI's Responses API, with nothing stored on the server."""

from typing import TYPE_CHECKING

from reins.contract.model import ModelRef
from reins.events.json import Json
from reins.wire.openai_responses import encode, settings
from reins.wire.openai_responses.decode import ResponsesDecoder
from reins.wire.openai_responses.rules import COLUMN, rules
from reins.wire.protocol import WireProtocol

if TYPE_CHECKING:
    from reins.wire.lifter import Lifter


class OpenAIResponses(WireProtocol):
    api = "openai-responses"
    provider = "openai"
    history_key = "input"
    reserved_keys = ("previous_response_id", "conversation")
    prefix_keys = ("instructions", "tools")
    column = COLUMN

    rules = staticmethod(rules)
    encode = staticmethod(encode.encode)
    body = staticmethod(settings.body)
    decoder = ResponsesDecoder

    def path(self, model: ModelRef) -> str:
        return "/responses"

    def check(self, body: Json, model: ModelRef | None = None) -> list[str]:
        from reins.wire.openai_responses.check import check

        return check(body, model)

    def lift(self, body: Json, out: "Lifter") -> None:
        from reins.wire.openai_responses.lift import lift

        lift(body, out)


PROTOCOL = OpenAIResponses()
