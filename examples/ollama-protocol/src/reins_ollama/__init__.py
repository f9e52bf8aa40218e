"""Ollama's native `/api/chat`, as a wire protocol that lives outside reins."""

from reins import ModelRef
from reins.wire import WireProtocol
from reins_ollama import check, decode, encode, lift, rules, settings

__all__ = ["OLLAMA"]


class OllamaChat(WireProtocol):
    api = "ollama-chat"
    provider = "ollama"
    history_key = "messages"
    prefix_keys = ("tools",)
    column = rules.COLUMN

    rules = staticmethod(rules.rules)
    preamble = staticmethod(encode.preamble)
    encode = staticmethod(encode.encode)
    body = staticmethod(settings.body)
    decoder = decode.OllamaDecoder
    check = staticmethod(check.check)
    lift = staticmethod(lift.lift)

    def path(self, model: ModelRef) -> str:
        return "/api/chat"


OLLAMA = OllamaChat()
"""Pass it to `reins_fetch.connect` or `reins.lift`."""
