"""Google's Interactions API, as a wire protocol that lives outside reins."""

from typing import TYPE_CHECKING

from reins import ModelRef
from reins.wire import WireProtocol, Writer
from reins_interactions import body, check, decode, encode, lift, rules, write
from reins_interactions.host import HOST

if TYPE_CHECKING:
    from reins.testing.voice import Voice

__all__ = ["HOST", "INTERACTIONS"]


class Interactions(WireProtocol):
    api = HOST.api
    provider = HOST.name
    usual_model = "gemini-3.5-flash"
    history_key = "input"
    reserved_keys = ("previous_interaction_id",)
    prefix_keys = ("system_instruction", "tools")
    column = rules.COLUMN

    rules = staticmethod(rules.rules)
    encode = staticmethod(encode.encode)
    body = staticmethod(body.body)
    decoder = decode.InteractionsDecoder
    check = staticmethod(check.check)
    lift = staticmethod(lift.lift)

    def path(self, model: ModelRef) -> str:
        return "/v1beta/interactions"

    def headers(self, api_key: str | None) -> dict[str, str]:
        return {} if api_key is None else {"x-goog-api-key": api_key}

    def writer(self) -> type[Writer]:
        return write.InteractionsWriter

    def voice(self) -> "type[Voice]":
        from reins_interactions.voice import InteractionsVoice  # Only tests need it.

        return InteractionsVoice


INTERACTIONS = Interactions()
