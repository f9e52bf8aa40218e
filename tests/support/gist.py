"""What a request body says, in order. It is read here without any of reins's code."""

import json
import re

_TEXTS = ("system", "user", "said", "thought")
# Media is not compared, nor the text that reins sends in its place.
_DOCUMENT = "[Document: "
_PLACEHOLDER = re.compile(r"\[(?:Left out: |Attachment \d|More of what |A document is att)[^\]]*\]")


def gist(api, body):
    """Its text, calls, results and signatures. Blocks are joined, and newlines left out."""
    atoms = []
    for kind, *rest in _READERS[api](body):
        if kind in (*_TEXTS, "result"):
            rest[-1] = _PLACEHOLDER.sub("", rest[-1] or "").replace("\n", "")
        if kind == "result" and rest[-1] == "{}":
            rest[-1] = ""
        if kind in _TEXTS and (not rest[0].strip() or rest[0].startswith(_DOCUMENT)):
            continue
        if kind in _TEXTS and atoms and atoms[-1][0] == kind:
            atoms[-1] = (kind, atoms[-1][1] + rest[0])
        elif rest != [None] and rest != [""]:
            atoms.append((kind, *rest))
    return atoms


def _blocks(content):
    return [{"type": "text", "text": content}] if isinstance(content, str) else content or []


def _text(content):
    texts = (block.get("text") or "" for block in _blocks(content))
    return "".join(text for text in texts if not text.startswith(_DOCUMENT))


def _role(message):
    names = {"assistant": "said", "model": "said", "system": "system", "developer": "system"}
    return names.get(message.get("role"), "user")


def _compact(value):
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))


def _anthropic(body):
    yield "system", _text(body.get("system"))
    for message in body["messages"]:
        for block in _blocks(message["content"]):
            match block["type"]:
                case "text":
                    yield _role(message), block["text"]
                case "thinking":
                    yield "thought", block["thinking"]
                    yield "signature", block["signature"]
                case "redacted_thinking":
                    yield "signature", block["data"]
                case "tool_use":
                    yield "call", block["id"], block["name"], _compact(block["input"])
                case "tool_result":
                    yield "result", block["tool_use_id"], _text(block.get("content"))
                case _ if message["role"] == "assistant":
                    yield "block", {k: v for k, v in block.items() if k != "cache_control"}


def _responses(body):
    yield "system", body.get("instructions")
    items = body["input"]
    for item in [{"role": "user", "content": items}] if isinstance(items, str) else items:
        match item.get("type", "message"):
            case "message":
                yield _role(item), _text(item["content"])
            case "reasoning":
                yield "thought", _text(item.get("summary")) + _text(item.get("content"))
                yield "signature", item.get("encrypted_content")
            case "function_call":
                arguments = _compact(json.loads(item["arguments"] or "{}"))
                yield "call", item["call_id"], item["name"], arguments
            case "function_call_output":
                yield "result", item["call_id"], _text(item["output"])
            case _:
                if item["type"] != "additional_tools":
                    yield "block", item


def _chat(body):
    for message in body["messages"]:
        content, details = message.get("content"), message.get("reasoning_details") or []
        if message["role"] == "tool":
            yield "result", message["tool_call_id"], _text(content)
            continue
        thoughts = [_text(block.get("thinking")) for block in _blocks(content)]
        in_details = "".join(each.get("text") or each.get("summary") or "" for each in details)
        plain = message.get("reasoning_content") or message.get("reasoning")
        yield "thought", in_details or plain or "".join(thoughts)
        for detail in details:
            yield "signature", detail.get("signature") or detail.get("data")
        yield _role(message), _text(content)
        for call in message.get("tool_calls") or ():
            arguments = _compact(json.loads(call["function"]["arguments"] or "{}"))
            yield "call", call["id"], call["function"]["name"], arguments


def _gemini(body):
    yield "system", _text(body.get("systemInstruction", {}).get("parts"))
    for content in body["contents"]:
        for part in content["parts"]:
            part = {key.replace("_", "").lower(): value for key, value in part.items()}
            if "text" in part:
                yield "thought" if part.get("thought") else _role(content), part["text"]
            elif call := part.get("functioncall"):
                yield "call", call.get("id"), call["name"], _compact(call.get("args") or {})
            elif result := part.get("functionresponse"):
                said = result["response"]
                said = next(iter(said.values())) if list(said) in (["output"], ["error"]) else said
                said = "".join(said) if type(said) is list and {*map(type, said)} == {str} else said
                yield "result", result["name"], said if type(said) is str else _compact(said)
            elif content.get("role") == "model":
                yield from (("block", key) for key in part if not key.startswith("thought"))
            yield "signature", part.get("thoughtsignature")


def _bedrock(body):
    yield "system", _text(body.get("system"))
    for message in body["messages"]:
        for block in message["content"]:
            if "text" in block:
                yield _role(message), block["text"]
            elif reasoning := block.get("reasoningContent"):
                signed = reasoning.get("reasoningText", {})
                yield "thought", signed.get("text")
                yield "signature", signed.get("signature") or reasoning.get("redactedContent")
            elif call := block.get("toolUse"):
                yield "call", call["toolUseId"], call["name"], _compact(call["input"])
            elif result := block.get("toolResult"):
                pieces = result["content"]
                texts = (_compact(p["json"]) if "json" in p else _text([p]) for p in pieces)
                yield "result", result["toolUseId"], "".join(texts)


_READERS = {
    "anthropic-messages": _anthropic,
    "openai-responses": _responses,
    "openai-chat": _chat,
    "google-gemini": _gemini,
    "bedrock-converse": _bedrock,
}
