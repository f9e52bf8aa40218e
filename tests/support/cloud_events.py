"""Replies of Gemini and Bedrock Converse, frame by frame."""

import json
import struct
from zlib import crc32


def chunk(*parts, finish=None, usage=None, **candidate):
    """One response object of Gemini's."""
    candidate = {"content": {"role": "model", "parts": list(parts)}, **candidate}
    if finish:
        candidate["finishReason"] = finish
    return {"candidates": [candidate], **({"usageMetadata": usage} if usage else {})}


def function_call(name="lookup", args=None, signature=None, **more):
    part = {"functionCall": {"name": name, "args": args or {}, **more}}
    return {**part, "thoughtSignature": signature} if signature else part


def sse(*chunks):
    lines = (json.dumps(each, ensure_ascii=False).encode() for each in chunks)
    return b"".join(b"data: %b\r\n\r\n" % line for line in lines)


def text_headers(headers):
    return b"".join(
        struct.pack(f">B{len(name)}sBH", len(name), name.encode(), 7, len(value)) + value.encode()
        for name, value in headers.items()
    )


def prelude(length, headers_length):
    lengths = struct.pack(">II", length, headers_length)
    return lengths + struct.pack(">I", crc32(lengths))


def frame(headers, payload):
    """One frame of AWS's event stream, from its encoded headers and its payload."""
    start = prelude(16 + len(headers) + len(payload), len(headers)) + headers + payload
    return start + struct.pack(">I", crc32(start))


def event(kind, **body):
    headers = {":event-type": kind, ":content-type": "application/json", ":message-type": "event"}
    return frame(text_headers(headers), json.dumps(body, ensure_ascii=False).encode())


def exception(kind, message):
    headers = {":exception-type": kind, ":message-type": "exception"}
    return frame(text_headers(headers), json.dumps({"message": message}).encode())


def block(index, *deltas, start=None):
    """The frames of one whole block of Converse's."""
    return b"".join(
        [
            event("contentBlockStart", contentBlockIndex=index, start=start) if start else b"",
            *(event("contentBlockDelta", contentBlockIndex=index, delta=each) for each in deltas),
            event("contentBlockStop", contentBlockIndex=index),
        ]
    )


def tool_use(index, id, *pieces, name="lookup", **more):
    deltas = ({"toolUse": {"input": piece}} for piece in pieces)
    return block(index, *deltas, start={"toolUse": {"toolUseId": id, "name": name, **more}})


def reasoning(index, *deltas):
    return block(index, *({"reasoningContent": each} for each in deltas))


def converse(*blocks, stop="end_turn", usage=None):
    return b"".join(
        [
            event("messageStart", role="assistant"),
            *blocks,
            event("messageStop", stopReason=stop),
            event("metadata", usage=usage or {"inputTokens": 9, "outputTokens": 4}),
        ]
    )
