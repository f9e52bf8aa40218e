"""OpenAI's Responses API, with nothing stored on the server."""

from typing import TYPE_CHECKING

from reins import LoweredRequest, ModelRef
from reins.protocols.openai_responses import encode
from reins.protocols.openai_responses.body import body, finish
from reins.protocols.openai_responses.rules import COLUMN, rules
from reins.wire import Json, WireProtocol

if TYPE_CHECKING:
    from reins.testing.voice import Voice
    from reins.wire import Decoder, Writer
    from reins.wire.lifter import Lifter


class OpenAIResponses(WireProtocol):
    api = "openai-responses"
    provider = "openai"
    usual_model = "gpt-5.5"
    history_key = "input"
    reserved_keys = ("previous_response_id", "conversation")
    additive_keys = ("include",)
    prefix_keys = ("instructions", "tools")
    column = COLUMN

    rules = staticmethod(rules)
    preamble = staticmethod(encode.preamble)
    encode_change = staticmethod(encode.encode_change)
    encode = staticmethod(encode.encode)
    body = staticmethod(body)
    finish = staticmethod(finish)

    def path(self, model: ModelRef) -> str:
        return "/responses"

    # These are imported on first use, since lowering needs none of them.

    def decoder(self, request: LoweredRequest) -> "Decoder":
        from reins.protocols.openai_responses.decode import ResponsesDecoder

        return ResponsesDecoder(request)

    def check(self, body: Json, model: ModelRef | None = None) -> list[str]:
        from reins.protocols.openai_responses.check import check

        return check(body, model)

    def lift(self, body: Json, out: "Lifter") -> None:
        from reins.protocols.openai_responses.lift import lift

        lift(body, out)

    def writer(self) -> "type[Writer]":
        from reins.protocols.openai_responses.write import ResponsesWriter

        return ResponsesWriter

    def voice(self) -> "type[Voice]":
        from reins.protocols.openai_responses.voice import ResponsesVoice

        return ResponsesVoice


PROTOCOL = OpenAIResponses()
