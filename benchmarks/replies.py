"""One reply as the frames of each protocol, with the fields that the providers send."""

import json
import struct
import zlib

from workloads import BEDROCK, CHAT, GEMINI, MESSAGES, MODELS, RESPONSES


def frames(api, deltas, *, is_call):
    """A text in `deltas`, or one call whose arguments are."""
    return list(_WRITERS[api](deltas, is_call))


def _compact(value):
    return json.dumps(value, separators=(",", ":")).encode()


def _named(type, **fields):
    return b"event: %b\ndata: %b\n\n" % (type.encode(), _compact({"type": type, **fields}))


def _messages(deltas, is_call):
    message = {"id": "msg_1", "type": "message", "role": "assistant", "model": MODELS[MESSAGES]}
    usage = {"input_tokens": 10, "output_tokens": 1}
    yield _named("message_start", message={**message, "content": [], "usage": usage})
    call = {"type": "tool_use", "id": "toolu_1", "name": "tool_0", "input": {}}
    block = call if is_call else {"type": "text", "text": ""}
    yield _named("content_block_start", index=0, content_block=block)
    type, key = ("input_json_delta", "partial_json") if is_call else ("text_delta", "text")
    for delta in deltas:
        yield _named("content_block_delta", index=0, delta={"type": type, key: delta})
    yield _named("content_block_stop", index=0)
    ending = {"stop_reason": "tool_use" if is_call else "end_turn", "stop_sequence": None}
    yield _named("message_delta", delta=ending, usage={"output_tokens": len(deltas)})
    yield _named("message_stop")


def _responses(deltas, is_call):
    for number, (type, fields) in enumerate(_response_events(deltas, is_call)):
        yield _named(f"response.{type}", sequence_number=number, **fields)


def _response_events(deltas, is_call):
    whole = "".join(deltas)
    response = {"id": "resp_1", "object": "response", "created_at": 1, "model": MODELS[RESPONSES]}
    response |= {"output": [], "tools": [], "tool_choice": "auto", "parallel_tool_calls": True}
    yield "created", {"response": {**response, "status": "in_progress"}}
    at = {"item_id": "fc_1" if is_call else "msg_1", "output_index": 0}
    if is_call:
        item = {"type": "function_call", "id": "fc_1", "call_id": "call_1", "name": "tool_0"}
        yield "output_item.added", {"output_index": 0, "item": {**item, "arguments": ""}}
        for delta in deltas:
            yield "function_call_arguments.delta", {**at, "delta": delta}
        yield "function_call_arguments.done", {**at, "name": "tool_0", "arguments": whole}
        item["arguments"] = whole
    else:
        item = {"type": "message", "id": "msg_1", "role": "assistant", "content": []}
        part, at = {"type": "output_text", "text": "", "annotations": []}, at | {"content_index": 0}
        yield "output_item.added", {"output_index": 0, "item": {**item, "status": "in_progress"}}
        yield "content_part.added", {**at, "part": part}
        for delta in deltas:
            yield "output_text.delta", {**at, "delta": delta, "logprobs": []}
        yield "output_text.done", {**at, "text": whole, "logprobs": []}
        item["content"] = [{**part, "text": whole}]
        yield "content_part.done", {**at, "part": item["content"][0]}
    item["status"] = "completed"
    yield "output_item.done", {"output_index": 0, "item": item}
    usage = {"input_tokens": 10, "output_tokens": len(deltas), "total_tokens": 10 + len(deltas)}
    usage["input_tokens_details"] = {"cached_tokens": 0}
    usage["output_tokens_details"] = {"reasoning_tokens": 0}
    response |= {"status": "completed", "output": [item], "usage": usage}
    yield "completed", {"response": response}


def _chat(deltas, is_call):
    def chunk(delta, finish=None, **more):
        choices = [] if delta is None else [{"index": 0, "delta": delta, "finish_reason": finish}]
        head = {"id": "chatcmpl-1", "object": "chat.completion.chunk", "created": 1}
        return b"data: %b\n\n" % _compact(head | {"model": MODELS[CHAT], "choices": choices} | more)

    if is_call:
        call = {"index": 0, "id": "call_1", "type": "function"}
        call["function"] = {"name": "tool_0", "arguments": ""}
        yield chunk({"role": "assistant", "tool_calls": [call]})
        for delta in deltas:
            yield chunk({"tool_calls": [{"index": 0, "function": {"arguments": delta}}]})
    else:
        yield chunk({"role": "assistant", "content": ""})
        for delta in deltas:
            yield chunk({"content": delta})
    yield chunk({}, "tool_calls" if is_call else "stop")
    usage = {"prompt_tokens": 10, "completion_tokens": len(deltas)}
    yield chunk(None, usage={**usage, "total_tokens": 10 + len(deltas)})
    yield b"data: [DONE]\n\n"


def _gemini(deltas, is_call):
    def chunk(part, **more):
        candidate = {"content": {"parts": [part], "role": "model"}, "index": 0, **more}
        usage = {"promptTokenCount": 10, "candidatesTokenCount": 1, "totalTokenCount": 11}
        tail = {"usageMetadata": usage, "modelVersion": MODELS[GEMINI], "responseId": "r1"}
        return b"data: %b\r\n\r\n" % _compact({"candidates": [candidate], **tail})

    if is_call:
        # Gemini streams each argument's value, not the JSON text.
        value = json.loads("".join(deltas))["query"]
        yield chunk({"functionCall": {"name": "tool_0", "willContinue": True}})
        for start in range(0, len(value), 20):
            piece = {"jsonPath": "$.query", "stringValue": value[start : start + 20]}
            piece["willContinue"] = start + 20 < len(value)
            yield chunk({"functionCall": {"partialArgs": [piece], "willContinue": True}})
        yield chunk({"functionCall": {}}, finishReason="STOP")
    else:
        for delta in deltas:
            yield chunk({"text": delta})
        yield chunk({"text": ""}, finishReason="STOP")


def _bedrock(deltas, is_call):
    def frame(type, **payload):
        named = {":event-type": type, ":content-type": "application/json", ":message-type": "event"}
        headers = b"".join(
            struct.pack(">B", len(k)) + k.encode() + struct.pack(">BH", 7, len(v)) + v.encode()
            for k, v in named.items()
        )
        body = _compact(payload)
        lengths = struct.pack(">II", len(headers) + len(body) + 16, len(headers))
        message = lengths + struct.pack(">I", zlib.crc32(lengths)) + headers + body
        return message + struct.pack(">I", zlib.crc32(message))

    yield frame("messageStart", role="assistant")
    if is_call:
        start = {"toolUse": {"toolUseId": "tooluse_1", "name": "tool_0"}}
        yield frame("contentBlockStart", contentBlockIndex=0, start=start)
    for delta in deltas:
        piece = {"toolUse": {"input": delta}} if is_call else {"text": delta}
        yield frame("contentBlockDelta", contentBlockIndex=0, delta=piece, p="abcdefghijklmnop")
    yield frame("contentBlockStop", contentBlockIndex=0)
    yield frame("messageStop", stopReason="tool_use" if is_call else "end_turn")
    usage = {"inputTokens": 10, "outputTokens": len(deltas), "totalTokens": 10 + len(deltas)}
    yield frame("metadata", usage=usage, metrics={"latencyMs": 1})


_WRITERS = {
    MESSAGES: _messages,
    RESPONSES: _responses,
    CHAT: _chat,
    GEMINI: _gemini,
    BEDROCK: _bedrock,
}
