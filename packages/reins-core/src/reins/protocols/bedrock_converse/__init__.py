"""Amazon Bedrock's ConverseStream."""

from typing import TYPE_CHECKING
from urllib.parse import quote

from reins import LoweredRequest, ModelRef
from reins.protocols.bedrock_converse import encode
from reins.protocols.bedrock_converse.body import body, finish, stub_tools
from reins.protocols.bedrock_converse.encode import COLUMN, rules
from reins.wire import Json, WireProtocol

if TYPE_CHECKING:
    from reins.testing.voice import Voice
    from reins.wire import Decoder
    from reins.wire.lifter import Lifter


class BedrockConverse(WireProtocol):
    api = "bedrock-converse"
    provider = "bedrock"
    usual_model = "anthropic.claude-opus-5"
    history_key = "messages"
    prefix_keys = ("system", "toolConfig")
    column = COLUMN

    rules = staticmethod(rules)
    encode = staticmethod(encode.encode)
    body = staticmethod(body)
    stub_tools = staticmethod(stub_tools)
    finish = staticmethod(finish)

    def path(self, model: ModelRef) -> str:
        # An ARN is one segment too, slashes and all.
        return f"/model/{quote(model.id, safe='')}/converse-stream"

    def envelope(self, request: LoweredRequest, base_url: str = "") -> tuple[str, bytes]:
        path, known = self.path(request.model), request.capabilities
        streams_tools = known is None or known.streams_tools
        if not streams_tools and "toolConfig" in request.payload:
            path = path.removesuffix("-stream")
        return path, request.body

    # These are imported on first use, since lowering needs none of them.

    def decoder(self, request: LoweredRequest) -> "Decoder":
        from reins.protocols.bedrock_converse.decode import ConverseDecoder

        return ConverseDecoder(request)

    def check(self, body: Json, model: ModelRef | None = None) -> list[str]:
        from reins.protocols.bedrock_converse.check import check

        return check(body, model)

    def lift(self, body: Json, out: "Lifter") -> None:
        from reins.protocols.bedrock_converse.lift import lift

        lift(body, out)

    def voice(self) -> "type[Voice]":
        from reins.protocols.bedrock_converse.voice import ConverseVoice

        return ConverseVoice


PROTOCOL = BedrockConverse()
