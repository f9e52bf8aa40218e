"""Replies of Responses and Chat Completions, written event by event."""

import json

import reins
from reins.testing.protocol_suite.promises import decoded
from support.histories import bound

RESPONSES, CHAT = "openai-responses", "openai-chat"
DONE = "[DONE]"


def gpt(model="gpt-5.5", **options):
    return bound(RESPONSES, model, **options)


def chat(model="gpt-4.1", **options):
    return bound(CHAT, model, **options)


def sse(*events):
    texts = (each if each is DONE else json.dumps(each, ensure_ascii=False) for each in events)
    return "".join(f"data: {text}\n\n" for text in texts).encode()


def read(model, *chunks, **settings):
    """What `model` makes of these reads: `.drafts`, `.deltas`, and `.outcome` or `.error`."""
    request = model.to_request(reins.Timeline([reins.user_message("Hello.")]), **settings)
    return decoded(model.lowering.protocol, request, chunks)


def calls_of(reply):
    calls = (each.payload for each in reply.drafts if each.type == "core.tool_call")
    return [(call.tool_call_id, call.name, call.args) for call in calls]


def chunk(finish=None, **delta):
    return {"model": "m", "choices": [{"index": 0, "delta": delta, "finish_reason": finish}]}


def call_chunk(arguments, name=None, **fields):
    function = {"arguments": arguments} | ({"name": name} if name else {})
    return chunk(tool_calls=[{**fields, "function": function}])


def event(kind, index=None, **fields):
    return {
        "type": f"response.{kind}",
        **({} if index is None else {"output_index": index}),
    } | fields


def reasoning(id="rs_1", *summary, encrypted="c2VhbGVk", **fields):
    parts = [{"type": "summary_text", "text": text} for text in summary]
    sealed = {"encrypted_content": encrypted} if encrypted else {}
    return {"type": "reasoning", "id": id, "summary": parts, **sealed, **fields}


def message(text, id="msg_1", annotations=(), **fields):
    content = [{"type": "output_text", "text": text, "annotations": list(annotations)}]
    said = {"type": "message", "role": "assistant", "id": id, "status": "completed"}
    return {**said, "content": content, **fields}


def function_call(arguments="{}", call_id="call_1", id="fc_1", **fields):
    call = {"type": "function_call", "call_id": call_id, "name": "lookup", "arguments": arguments}
    return {**call, "id": id, **fields}


def streamed(index, item):
    """The events of one item."""
    match item["type"]:
        case "message":
            empty = {"content": []}
            deltas = [event("output_text.delta", index, delta=item["content"][0]["text"])]
        case "function_call":
            empty = {"arguments": ""}
            deltas = [event("function_call_arguments.delta", index, delta=item["arguments"])]
        case "reasoning":
            empty = {"summary": [], "encrypted_content": "part"}
            deltas = [
                event("reasoning_summary_text.delta", index, summary_index=n, delta=part["text"])
                for n, part in enumerate(item["summary"])
            ]
        case _:
            empty, deltas = {}, []
    added = event("output_item.added", index, item=item | empty)
    return [added, *deltas, event("output_item.done", index, item=item)]


def ended(*items, status="completed", **fields):
    response = {"status": status, "output": list(items), "incomplete_details": None, **fields}
    return event(status, response=response)


def response(*items, **fields):
    """A whole stream of these items."""
    events = [each for index, item in enumerate(items) for each in streamed(index, item)]
    return sse(*events, ended(*items, **fields))
