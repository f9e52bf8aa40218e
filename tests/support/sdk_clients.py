"""The vendors' own SDKs as clients of a bridge. Each keeps its history as its manual shows."""

import json
import re
import ssl

import anthropic
import httpx2
import openai
from google import genai
from google.genai import types
from openresponses_types import types as open_responses
from pydantic import TypeAdapter

import reins
from reins.wire import protocol_of

UPSTREAMS = {
    "anthropic-messages": "anthropic:claude-opus-5-5",
    "openai-responses": "openai:gpt-5.5",
    "openai-chat": "openrouter:anthropic/claude-opus-5",
    "google-gemini": "google:gemini-3.5-flash",
    "bedrock-converse": "bedrock:anthropic.claude-opus-5-5",
    "ollama-chat": "ollama:qwen3",
}
SCHEMA = {"type": "object", "properties": {"city": {"type": "string"}}}
NAME = "the-model"
_HELLO = [{"role": "user", "content": "Hello."}]
HELLO = {
    "anthropic-messages": {"model": NAME, "max_tokens": 4000, "messages": _HELLO},
    "openai-responses": {"model": NAME, "input": _HELLO},
    "openai-chat": {"model": NAME, "messages": _HELLO},
    "google-gemini": {"contents": [{"parts": [{"text": "Hello."}]}]},
}
_CONTEXTS = dict.fromkeys(("verify", "ssl"), ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT))
NO_TLS = {"client_args": _CONTEXTS, "async_client_args": _CONTEXTS}
"""Without these options, each of Google's clients loads the certificates three times."""
TYPES = {
    "anthropic-messages": (anthropic.types.Message, anthropic.types.RawMessageStreamEvent),
    "openai-responses": (
        openai.types.responses.Response,
        openai.types.responses.ResponseStreamEvent,
    ),
    "openai-chat": (openai.types.chat.ChatCompletion, openai.types.chat.ChatCompletionChunk),
    "google-gemini": (types.GenerateContentResponse, types.GenerateContentResponse),
}
TYPES = {api: [TypeAdapter(each) for each in both] for api, both in TYPES.items()}
OPEN_EVENTS = {
    member.value: model
    for name, model in vars(open_responses).items()
    if name.endswith("StreamingEvent")
    for member in model.model_fields["type"].annotation
}


def check_types(api, response):
    """Hold a reply that was read, or each of its events, to the types of its vendor's SDK."""
    whole, event = TYPES[api]
    if response.headers["content-type"] == "application/json":
        whole.validate_json(response.content)
        if api == "openai-responses":
            open_responses.ResponseResource.model_validate_json(response.content)
        return
    # As httpx does, this takes any of Unicode's line breaks for the end of a line.
    lines = re.findall(r"(?m)^data: (\{.*)", "\n".join(response.text.splitlines()))
    assert lines
    for line in filter('{"type":"ping"}'.__ne__, lines):  # The SDK skips it before it parses.
        event.validate_json(line)
        if api == "openai-responses":
            OPEN_EVENTS[json.loads(line)["type"]].model_validate_json(line)


def upstream(server, api, name=None, **options):
    name = name or UPSTREAMS[api]
    url = server.base_url(api, provider=name.partition(":")[0])
    options = {"api_key": "upstream-key-0123456789", "max_retries": 0, **options}
    return reins.connect(name, api=api, base_url=url, **options)


def request_for(api, *, stream=False, origin="http://bridge", **fields):
    """The arguments of an HTTP request that says hello. `fields` go in its body."""
    if api == "google-gemini":
        verb = "streamGenerateContent?alt=sse" if stream else "generateContent"
        path = f"/v1beta/models/{fields.pop('model', NAME)}:{verb}"
    else:
        path, fields["stream"] = protocol_of(api).path(None), stream
    return {"method": "POST", "url": origin + path, "json": HELLO[api] | fields}


def post(bridge, api, *, content=None, headers=None, **fields):
    request = request_for(api, **fields) | {"content": content, "headers": headers}
    return httpx2.Client(transport=bridge.transport).request(**request)


class Client:
    """`ask` gives the text and the calls of the next reply, and `answer` adds their results."""

    def __init__(self, transport, streams):
        self.http, self.streams = httpx2.Client(transport=transport), streams
        self.history, self.events, self.replies = [], [], []

    def say(self, text):
        self.history.append({"role": "user", "content": text})


class Messages(Client):
    def ask(self):
        sdk = anthropic.Anthropic(api_key="client-key", http_client=self.http, max_retries=0)
        options = {"model": NAME, "max_tokens": 4000, "messages": self.history}
        options["tools"] = [{"name": "weather", "input_schema": SCHEMA}]
        options["thinking"] = {"type": "enabled", "budget_tokens": 2000}
        if self.streams:
            with sdk.messages.stream(**options) as stream:
                reply = stream.get_final_message()
        else:
            reply = sdk.messages.create(**options)
        self.replies.append(reply)
        self.history.append({"role": "assistant", "content": reply.content})
        calls = [(each.id, each.input) for each in reply.content if each.type == "tool_use"]
        return "".join(each.text for each in reply.content if each.type == "text"), calls

    def answer(self, ids, text):
        self.say([{"type": "tool_result", "tool_use_id": id, "content": text} for id in ids])


class Responses(Client):
    more_tools = ()

    def ask(self):
        sdk = openai.OpenAI(api_key="client-key", http_client=self.http, max_retries=0)
        options = {"model": NAME, "input": self.history, "reasoning": {"effort": "medium"}}
        options["tools"] = [{"type": "function", "name": "weather", "parameters": SCHEMA}]
        options["tools"] += self.more_tools
        if self.streams:
            with sdk.responses.stream(**options) as stream:
                reply = stream.get_final_response()
        else:
            reply = sdk.responses.create(**options)
        self.replies.append(reply)
        self.history += reply.output
        calls = [each for each in reply.output if each.type == "function_call"]
        return reply.output_text, [(each.call_id, json.loads(each.arguments)) for each in calls]

    def answer(self, ids, text):
        kind = "function_call_output"
        self.history += [{"type": kind, "call_id": id, "output": text} for id in ids]


class Chat(Client):
    def ask(self):
        sdk = openai.OpenAI(api_key="client-key", http_client=self.http, max_retries=0)
        function = {"name": "weather", "parameters": SCHEMA}
        options = {"model": NAME, "messages": self.history, "reasoning_effort": "medium"}
        options["tools"] = [{"type": "function", "function": function}]
        if self.streams:
            counted = {"include_usage": True}
            with sdk.chat.completions.stream(**options, stream_options=counted) as stream:
                reply = stream.get_final_completion()
        else:
            reply = sdk.chat.completions.create(**options)
        self.replies.append(reply)
        self.history.append(message := reply.choices[0].message)
        calls = [(c.id, json.loads(c.function.arguments)) for c in message.tool_calls or ()]
        return message.content or "", calls

    def answer(self, ids, text):
        self.history += [{"role": "tool", "tool_call_id": id, "content": text} for id in ids]


class Gemini(Client):
    def say(self, text):
        self.next = text

    def ask(self):
        options = types.HttpOptions(httpx_client=self.http, **NO_TLS)
        sdk = genai.Client(api_key="client-key", vertexai=False, http_options=options)
        function = types.FunctionDeclaration(name="weather", parameters_json_schema=SCHEMA)
        config = types.GenerateContentConfig(
            tools=[types.Tool(function_declarations=[function])],
            thinking_config=types.ThinkingConfig(include_thoughts=True, thinking_level="medium"),
        )
        chat = sdk.chats.create(model=NAME, config=config, history=self.history)
        if self.streams:
            chunks = list(chat.send_message_stream(self.next))
        else:
            chunks = [chat.send_message(self.next)]
        self.replies.append(chunks[-1])
        self.history = chat.get_history(curated=True)
        parts = [part for chunk in chunks for part in chunk.parts or ()]
        calls = [(p.function_call.id, p.function_call.args) for p in parts if p.function_call]
        return "".join(part.text for part in parts if part.text and not part.thought), calls

    def answer(self, ids, text):
        results = ({"id": id, "name": "weather", "response": {"output": text}} for id in ids)
        self.say([types.Part(function_response=each) for each in results])


CLIENTS = {
    "anthropic-messages": Messages,
    "openai-responses": Responses,
    "openai-chat": Chat,
    "google-gemini": Gemini,
}
