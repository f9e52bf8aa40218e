"""The events of a Messages stream, written out by the test that needs them."""

import json


def start(index, **block):
    return {"type": "content_block_start", "index": index, "content_block": block}


def delta(index, **delta):
    return {"type": "content_block_delta", "index": index, "delta": delta}


def stop(index, **more):
    return {"type": "content_block_stop", "index": index, **more}


def ending(reason, **usage):
    changes = {"type": "message_delta", "delta": {"stop_reason": reason}, "usage": usage}
    return [changes, {"type": "message_stop"}]


def tool_use(index, text, id="a"):
    begin = start(index, type="tool_use", id=id, name="f", input={})
    return [begin, delta(index, type="input_json_delta", partial_json=text), stop(index)]


def stream(*events, usage=None):
    events = [{"type": "message_start", "message": {"usage": usage}}, *events]
    frames = (f"event: {e['type']}\ndata: {json.dumps(e, ensure_ascii=False)}\n\n" for e in events)
    return "".join(frames).encode(errors="backslashreplace")
