"""A request as the keyword arguments of its vendor's SDK.

Read from anthropic 2.25.0, openai 3.76.1, google-genai 3.12.0, botocore 1.45.8 and ollama 0.6.5.
A field that some releases lack goes in `extra_body`, which all of them take.
"""

from base64 import b64decode
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import Any

from pydantic.alias_generators import to_snake

from reins.contract.errors import LoweringError
from reins.contract.landing import Adjustment
from reins.contract.request import LoweredRequest
from reins.events.apis import CHAT, CONVERSE, GEMINI, MESSAGES, OLLAMA, RESPONSES
from reins.events.json import Json, parse_json
from reins.models.resolve import capabilities_of
from reins.wire.protocol import WireProtocol

_STREAM_ONLY = ("stream", "stream_options", "tool_stream")
_OPENAI = "model tools tool_choice parallel_tool_calls temperature top_p store metadata user"
_NAMED = {
    MESSAGES: "model messages system tools tool_choice max_tokens stop_sequences thinking metadata "
    "output_config container service_tier",
    RESPONSES: f"{_OPENAI} input instructions include max_output_tokens reasoning text "
    "service_tier stream_options",
    CHAT: f"{_OPENAI} messages max_tokens max_completion_tokens reasoning_effort response_format "
    "seed stop service_tier stream_options web_search_options",
    GEMINI: "maxOutputTokens temperature topP stopSequences seed responseMimeType "
    "responseJsonSchema",
    CONVERSE: "messages system inferenceConfig toolConfig guardrailConfig projectIdentifier "
    "additionalModelRequestFields promptVariables additionalModelResponseFieldPaths "
    "requestMetadata performanceConfig serviceTier outputConfig",
    OLLAMA: "model messages tools think logprobs top_logprobs format options keep_alive",
}
# With no timeout given, Anthropic's SDK refuses to wait for a long reply that is not streamed. It
# reckons an hour for 128,000 tokens, and for some models draws the line at 8,192.
_SHORT_REPLY = 8192
_SECONDS_A_TOKEN = 3600 / 128_000
_USUAL_TIMEOUT = 600.0
# Ollama's client keeps only these keywords of a tool's schema, and of each of its properties.
_OLLAMA_SCHEMA = frozenset({"type", "$defs", "items", "required", "properties"})
_OLLAMA_PROPERTY = frozenset({"type", "items", "description", "enum"})


@dataclass(slots=True)
class _SdkCall:
    request: LoweredRequest
    body: Json
    headers: dict[str, str]
    stream: bool
    adjustments: list[Adjustment] = field(default_factory=list)

    def take_named(self, fields: Json) -> Json:
        """Remove and return the fields for which the SDK has a keyword."""
        named = _NAMED[self.request.model.api].split()
        return {key: fields.pop(key) for key in list(fields) if key in named}

    def leave_the_rest(self) -> None:
        """Report what is left, for an SDK that has no `extra_body` or `extra_headers`."""
        for key in (*self.body, *self.headers):
            self.adjustments.append(Adjustment("ignored_option", f"the SDK cannot send {key!r}"))


def keywords(
    protocol: WireProtocol, request: LoweredRequest, *, stream: bool
) -> tuple[Json, list[Adjustment]]:
    """The keywords, and what the SDK cannot send. With no SDK known, they are the body itself."""
    body = parse_json(request.body)
    if not stream:
        body = {key: value for key, value in body.items() if key not in _STREAM_ONLY}
    call = _SdkCall(request, body, request.headers_with(protocol.headers(None)), stream)
    shape = _SHAPES.get(protocol.api)
    return shape(call) if shape else body, call.adjustments


def _openai(call: _SdkCall) -> Json:
    call.body.pop("stream", None)
    named = call.take_named(call.body)
    optional = {"stream": call.stream, "extra_body": call.body, "extra_headers": call.headers}
    return named | {key: value for key, value in optional.items() if value}


def _anthropic(call: _SdkCall) -> Json:
    named = _openai(call)
    if not call.stream and (limit := named.get("max_tokens", 0)) > _SHORT_REPLY:
        named["timeout"] = max(_USUAL_TIMEOUT, limit * _SECONDS_A_TOKEN)
    return named


def _google(call: _SdkCall) -> Json:
    body = call.body
    contents, generation = body.pop("contents"), body.pop("generationConfig", {})
    config = {to_snake(key): value for key, value in call.take_named(generation).items()}
    if system := body.pop("systemInstruction", None):
        config["system_instruction"] = system
    # The SDK refuses a tool that is newer than itself.
    if "tools" in body and all(list(tool) == ["functionDeclarations"] for tool in body["tools"]):
        config["tools"] = body.pop("tools")
    if generation:
        body["generationConfig"] = generation
    extras = {"extra_body": body, "headers": call.headers}
    if extras := {key: value for key, value in extras.items() if value}:
        config["http_options"] = extras
    return {"model": call.request.model.id, "contents": contents, "config": config}


def _boto(call: _SdkCall) -> Json:
    model = call.request.model
    streams_tools = (call.request.capabilities or capabilities_of(model)).streams_tools
    if call.stream and "toolConfig" in call.body and not streams_tools:
        raise LoweringError(f"{model.id} takes no tools in a stream: use stream=False and converse")
    named = call.take_named(call.body)
    call.leave_the_rest()
    for message in named["messages"]:
        for holder, key in _blobs(message["content"]):
            holder[key] = b64decode(holder[key])  # boto3 would encode the text a second time.
    return {"modelId": model.id, **named}


def _blobs(blocks: list[Json]) -> Iterator[tuple[Json, str]]:
    for block in blocks:
        for kind, inner in block.items():
            if kind == "toolResult":
                yield from _blobs(inner.get("content", []))
            elif kind == "reasoningContent" and "redactedContent" in inner:
                yield inner, "redactedContent"
            elif isinstance(inner, dict) and "bytes" in inner.get("source", ()):
                yield inner["source"], "bytes"


def _ollama(call: _SdkCall) -> Json:
    call.body.pop("stream", None)
    named = call.take_named(call.body)
    call.leave_the_rest()
    for tool in named.get("tools", ()):
        function: Any = tool.get("function", {})
        schema = function.get("parameters", {})
        lost = schema.keys() - _OLLAMA_SCHEMA
        for each in schema.get("properties", {}).values():
            lost |= each.keys() - _OLLAMA_PROPERTY if isinstance(each, dict) else set()
        if lost:
            detail = f"the SDK drops {', '.join(sorted(lost))} from the tool {function['name']!r}"
            call.adjustments.append(Adjustment("ignored_option", detail))
    return named | ({"stream": True} if call.stream else {})


_SHAPES: dict[str, Callable[[_SdkCall], Json]] = {
    MESSAGES: _anthropic,
    RESPONSES: _openai,
    CHAT: _openai,
    GEMINI: _google,
    CONVERSE: _boto,
    OLLAMA: _ollama,
}
