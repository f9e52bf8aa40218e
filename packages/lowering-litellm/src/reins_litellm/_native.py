"""A native route: LiteLLM signs in and runs the callbacks, and the lowered body is what is sent."""

import json
from dataclasses import replace
from urllib.parse import quote

import httpx

from reins import LoweredRequest, LoweringError, WireProtocol
from reins.wire import Json, json_bytes, json_text, protocol_of
from reins_litellm._entry_points import REPLY_PATHS, keywords_of
from reins_litellm._internals import STAY_ON_CHAT, converse_config, lacks_stream_readers
from reins_litellm._library import has_editors
from reins_litellm._lowering import LiteLLMLowering
from reins_litellm._routes import CHAT, CONVERSE, GEMINI, MESSAGES, OLLAMA

_VERTEX = "vertex_ai"


class NativeLowering(LiteLLMLowering):
    def _protocol(self) -> WireProtocol:
        return protocol_of(self._route.model.api)

    def _api_of_entry_point(self) -> str:
        """Where LiteLLM cannot take the protocol, it gets Chat, which only its callbacks see."""
        api = self._route.model.api
        return CHAT if api == OLLAMA or (api == GEMINI and lacks_stream_readers()) else api

    def _payload_keywords(self, request: LoweredRequest) -> Json:
        api, payload = request.model.api, json.loads(request.body)
        if api == CONVERSE:
            verb = self.protocol.envelope(request)[0].rpartition("/")[2]
            # A Router puts its deployment's id in place of the group's name.
            name = self._group or quote(request.model.id, safe="")
            return {
                "method": "POST",
                "endpoint": f"/model/{name}/{verb}",
                "json": payload,
                "provider_config": converse_config(self._access.keywords.get("api_key")),
            }
        if api != self._entry_api:
            if has_editors():
                raise LoweringError(f"a callback may edit requests, so use {CHAT} and not {api}")
            history = payload[self.protocol.history_key]
            as_chat = _ollama_as_chat if api == OLLAMA else _gemini_as_chat
            return {"messages": list(map(as_chat, history)), "stream": True}
        keywords = keywords_of(payload, api, to_translate=False)
        return keywords | STAY_ON_CHAT if api == CHAT else keywords

    def _outgoing(
        self, request: LoweredRequest, url: httpx.URL, body: bytes
    ) -> tuple[httpx.URL, bytes]:
        api = request.model.api
        # Converse is signed, and LiteLLM passes its payload through.
        if api == CONVERSE or not url.path.endswith(REPLY_PATHS[api]):
            return url, body
        is_edited = has_editors()
        if endpoint := self._access.own_endpoint:
            sent = replace(request, body=body) if is_edited else request
            address, _, body = endpoint.prepared(self.protocol, sent)
            return httpx.URL(address), body
        if is_edited:
            return url, body
        return url, _in_envelope(request, body) if self._is_enveloped() else request.body

    def _is_enveloped(self) -> bool:
        return (self._route.prefix, self._route.model.api) == (_VERTEX, MESSAGES)

    def _previewed(self, request: LoweredRequest) -> Json:
        body = request.body
        if endpoint := self._access.own_endpoint:
            body = endpoint.prepared(self.protocol, request)[2]
        elif self._is_enveloped():
            raise LoweringError("it adds keys of its own for Claude on Vertex")
        payload: Json = json.loads(body)
        return payload


def _in_envelope(request: LoweredRequest, theirs: bytes) -> bytes:
    """The payload, with the keys that LiteLLM adds for Vertex, where the URL names the model."""
    payload = {key: value for key, value in request.payload.items() if key != "model"}
    return json_bytes(json.loads(theirs) | payload)


def _gemini_as_chat(content: Json) -> Json:
    text = "\n".join(part.get("text") or next(iter(part), "") for part in content["parts"])
    return {"role": "assistant" if content["role"] == "model" else "user", "content": text}


def _ollama_as_chat(message: Json) -> Json:
    shown = {"role": message["role"], "content": message.get("content", "")}
    if calls := message.get("tool_calls"):
        shown["tool_calls"] = [
            {
                "id": call.get("id", ""),
                "type": "function",
                "function": {
                    "name": call["function"]["name"],
                    "arguments": json_text(call["function"]["arguments"]),
                },
            }
            for call in calls
        ]
    return shown
