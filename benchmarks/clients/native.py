"""For clients that are handed a ready-made body in the protocol's own form."""

import json

from workloads import BEDROCK, CHAT, GEMINI, MAX_TOKENS, MESSAGES, MODELS, RESPONSES, TOOLS

from clients import Client

HISTORY_KEYS = {RESPONSES: "input", GEMINI: "contents"}


class NativeClient(Client):
    def __init__(self, api):
        self.api = api
        self.fields = _fields(api)

    @property
    def body(self):
        return {**self.fields, HISTORY_KEYS.get(self.api, "messages"): self.messages}

    def user(self, text):
        if self.api == GEMINI:
            return {"role": "user", "parts": [{"text": text}]}
        return {"role": "user", "content": [{"text": text}] if self.api == BEDROCK else text}

    def exchange(self, round):
        return _EXCHANGES[self.api](*round[1:])


def answer_of(text, arguments):
    return json.loads("".join(arguments)) if arguments else "".join(text)


def _fields(api):
    def tools(schema_key):
        return [
            {"name": tool["name"], "description": tool["description"], schema_key: tool["schema"]}
            for tool in TOOLS
        ]

    if api == GEMINI:
        return {"tools": [{"functionDeclarations": tools("parametersJsonSchema")}]}
    if api == BEDROCK:
        specs = [
            {**each, "inputSchema": {"json": each["inputSchema"]}} for each in tools("inputSchema")
        ]
        return {"toolConfig": {"tools": [{"toolSpec": spec} for spec in specs]}}
    fields = {"model": MODELS[api], "stream": True}
    if api == MESSAGES:
        return fields | {"max_tokens": MAX_TOKENS, "tools": tools("input_schema")}
    if api == RESPONSES:
        return fields | {"tools": [{"type": "function", **each} for each in tools("parameters")]}
    return fields | {"tools": [{"type": "function", "function": f} for f in tools("parameters")]}


def _messages(said, id, name, args, result):
    call = {"type": "tool_use", "id": id, "name": name, "input": args}
    answer = {"type": "tool_result", "tool_use_id": id, "content": result}
    return [
        {"role": "assistant", "content": [{"type": "text", "text": said}, call]},
        {"role": "user", "content": [answer]},
    ]


def _responses(said, id, name, args, result):
    return [
        {"role": "assistant", "content": said},
        {"type": "function_call", "call_id": id, "name": name, "arguments": json.dumps(args)},
        {"type": "function_call_output", "call_id": id, "output": result},
    ]


def _chat(said, id, name, args, result):
    call = {"id": id, "type": "function", "function": {"name": name, "arguments": json.dumps(args)}}
    return [
        {"role": "assistant", "content": said, "tool_calls": [call]},
        {"role": "tool", "tool_call_id": id, "content": result},
    ]


def _gemini(said, id, name, args, result):
    call = {"functionCall": {"id": id, "name": name, "args": args}}
    answer = {"functionResponse": {"id": id, "name": name, "response": {"output": result}}}
    return [{"role": "model", "parts": [{"text": said}, call]}, {"role": "user", "parts": [answer]}]


def _bedrock(said, id, name, args, result):
    call = {"toolUse": {"toolUseId": id, "name": name, "input": args}}
    answer = {"toolResult": {"toolUseId": id, "content": [{"text": result}]}}
    return [
        {"role": "assistant", "content": [{"text": said}, call]},
        {"role": "user", "content": [answer]},
    ]


_EXCHANGES = {
    MESSAGES: _messages,
    RESPONSES: _responses,
    CHAT: _chat,
    GEMINI: _gemini,
    BEDROCK: _bedrock,
}
