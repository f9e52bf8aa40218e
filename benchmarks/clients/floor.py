"""The floor: httpx, `to_json` of a ready-made body and `from_json` of each event. No checks."""

import struct

import httpx
from pydantic_core import from_json, to_json
from workloads import BEDROCK, CHAT, GEMINI, KEY, MESSAGES, RESPONSES

from clients.native import NativeClient, answer_of

_HEADERS = {"content-type": "application/json", "authorization": f"Bearer {KEY}"}


class Floor(NativeClient):
    def __init__(self, api, url):
        super().__init__(api)
        self.url = f"{url}/stream"
        self.http = httpx.AsyncClient()

    async def ask(self):
        text, arguments = [], []
        content = to_json(self.body)
        async with self.http.stream("POST", self.url, content=content, headers=_HEADERS) as reply:
            if self.api == BEDROCK:
                await _read_frames(reply, text, arguments)
            else:
                take = TAKE[self.api]
                async for line in reply.aiter_lines():
                    if line.startswith("data: {"):
                        take(from_json(line[6:]), text, arguments)
        if self.api == GEMINI and arguments:
            return {"query": "".join(arguments)}
        return answer_of(text, arguments)


async def _read_frames(reply, text, arguments):
    buffer = b""
    async for chunk in reply.aiter_bytes():
        buffer += chunk
        while len(buffer) >= 12:
            length, headers = struct.unpack_from(">II", buffer)
            if len(buffer) < length:
                break
            if delta := from_json(buffer[12 + headers : length - 4]).get("delta"):
                if "text" in delta:
                    text.append(delta["text"])
                else:
                    arguments.append(delta["toolUse"]["input"])
            buffer = buffer[length:]


def _messages(event, text, arguments):
    if event["type"] == "content_block_delta":
        delta = event["delta"]
        if delta["type"] == "text_delta":
            text.append(delta["text"])
        else:
            arguments.append(delta["partial_json"])


def _responses(event, text, arguments):
    if event["type"] == "response.output_text.delta":
        text.append(event["delta"])
    elif event["type"] == "response.function_call_arguments.delta":
        arguments.append(event["delta"])


def _chat(event, text, arguments):
    for choice in event["choices"]:
        delta = choice["delta"]
        if content := delta.get("content"):
            text.append(content)
        elif calls := delta.get("tool_calls"):
            arguments.append(calls[0]["function"]["arguments"])


def _gemini(event, text, arguments):
    for part in event["candidates"][0]["content"]["parts"]:
        if "text" in part:
            text.append(part["text"])
        elif pieces := part["functionCall"].get("partialArgs"):
            arguments.append(pieces[0]["stringValue"])


TAKE = {MESSAGES: _messages, RESPONSES: _responses, CHAT: _chat, GEMINI: _gemini}
