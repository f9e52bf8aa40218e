"""Amazon Bedrock's ConverseStream."""

from typing import TYPE_CHECKING
from urllib.parse import quote

from reins.contract.model import ModelRef
from reins.events.json import Json
from reins.wire.bedrock_converse import encode, settings
from reins.wire.bedrock_converse.decode import ConverseDecoder
from reins.wire.bedrock_converse.rules import COLUMN, rules
from reins.wire.protocol import WireProtocol

if TYPE_CHECKING:
    from reins.wire.lifter import Lifter


class BedrockConverse(WireProtocol):
    api = "bedrock-converse"
    provider = "bedrock"
    history_key = "messages"
    prefix_keys = ("system", "toolConfig")
    column = COLUMN

    rules = staticmethod(rules)
    encode = staticmethod(encode.encode)
    body = staticmethod(settings.body)
    stub_tools = staticmethod(settings.stub_tools)
    finish = staticmethod(settings.finish)
    decoder = ConverseDecoder

    def path(self, model: ModelRef) -> str:
        # An ARN is one segment too, slashes and all.
        return f"/model/{quote(model.id, safe='')}/converse-stream"

    # Most programs neither check nor lift, so these two are imported on first use.

    def check(self, body: Json, model: ModelRef | None = None) -> list[str]:
        from reins.wire.bedrock_converse.check import check

        return check(body, model)

    def lift(self, body: Json, out: "Lifter") -> None:
        from reins.wire.bedrock_converse.lift import lift

        lift(body, out)


PROTOCOL = BedrockConverse()
