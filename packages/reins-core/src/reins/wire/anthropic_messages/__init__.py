"""Anthropic's Messages API."""

from typing import TYPE_CHECKING

from reins.contract.model import ModelRef
from reins.events.json import Json
from reins.wire.anthropic_messages import encode, settings
from reins.wire.anthropic_messages.decode import MessagesDecoder
from reins.wire.anthropic_messages.rules import COLUMN, rules
from reins.wire.protocol import WireProtocol

if TYPE_CHECKING:
    from reins.wire.lifter import Lifter


class AnthropicMessages(WireProtocol):
    api = "anthropic-messages"
    provider = "anthropic"
    history_key = "messages"
    column = COLUMN

    rules = staticmethod(rules)
    encode = staticmethod(encode.encode)
    body = staticmethod(settings.body)
    finish = staticmethod(settings.finish)
    decoder = MessagesDecoder

    def path(self, model: ModelRef) -> str:
        return "/v1/messages"

    def headers(self, api_key: str | None) -> dict[str, str]:
        # The SDK's default, 2026-10-21, rejects bodies that this version and gateways take.
        version = {"anthropic-version": "2023-06-01"}
        return version if api_key is None else {**version, "x-api-key": api_key}

    # Most programs neither check nor lift, so these two are imported on first use.

    def check(self, body: Json, model: ModelRef | None = None) -> list[str]:
        from reins.wire.anthropic_messages.check import check

        return check(body, model)

    def lift(self, body: Json, out: "Lifter") -> None:
        from reins.wire.anthropic_messages.lift import lift

        lift(body, out)


PROTOCOL = AnthropicMessages()
