"""Compares a decoded reply with the `expect` of its recording, on any protocol and backend."""

import json
from dataclasses import dataclass

import reins
from reins.testing import Raw
from support.recordings import recordings, response_bytes

MAIN_APIS = ("anthropic-messages", "openai-responses", "openai-chat")

_STOPS = {
    "stop": ("end_turn", "stop_sequence", "stop", "completed", "STOP"),
    "tool_use": ("tool_use", "tool_calls"),
    "length": ("max_tokens", "length", "model_context_window_exceeded", "MAX_TOKENS"),
    "pause": ("pause_turn", "compaction"),
    "refusal": ("refusal", "content_filter"),
}
# They describe the bytes as they were recorded, not as they are served again.
_HOP_HEADERS = ("content-length", "content-encoding", "transfer-encoding", "connection")


@dataclass
class Decoded:
    """What a backend made of a reply. `outcome` or `error` is set."""

    drafts: list
    outcome: reins.Outcome | None = None
    error: reins.ProviderError | None = None
    deltas: tuple = ()


def successes(api, *, stream=None):
    """The recordings with status 200, by file name."""
    return {
        name: each
        for name, each in recordings(api).items()
        if each["response"]["status"] == 200 and stream in (None, each["stream"])
    }


def as_raw(recording):
    """The recorded reply, for `Simulator.script`."""
    response = recording["response"]
    headers = {k: v for k, v in response["headers"].items() if k.lower() not in _HOP_HEADERS}
    return Raw(response_bytes(recording), status=response["status"], headers=headers)


async def ask(model):
    """Send a greeting, and keep whatever comes of it."""
    request = model.to_request(reins.Timeline([reins.user_message("Hello.")]))
    deltas = []
    try:
        async with model.stream(request) as reply:
            async for delta in reply:
                deltas.append(delta)
    except reins.ProviderError as error:
        return Decoded(list(error.drafts), error=error, deltas=tuple(deltas))
    return Decoded(list(reply.drafts), reply.outcome, deltas=tuple(deltas))


def differences(recording, decoded):
    """Each field of `expect` that `decoded` departs from, as `{field: (found, expected)}`."""
    expect, api = recording["expect"], recording["protocol"]
    if message := expect.get("error"):
        raised = decoded.error is not None and message[:200] in str(decoded.error)
        return {} if raised else {"error": (decoded.error, message)}
    if decoded.error:
        return {"error": (decoded.error, None)}

    found = observed(api, decoded.drafts)
    calls = expect["tool_calls"]
    wanted = {key: expect[key] for key in ("text", "thinking", "signatures", "other_blocks")}
    # A call that came with no id is given one.
    wanted["tool_calls"] = [{**call, "id": call["id"] or None} for call in calls]
    stop = next((ours for ours, theirs in _STOPS.items() if expect["stop"] in theirs), "other")
    wanted["stop"] = ("tool_use" if calls and stop == "stop" else stop), expect["stop"] or None
    found["stop"] = decoded.outcome.stop_reason, decoded.outcome.raw_stop_reason
    wanted["usage"] = _without_nulls(expect["usage"] or None)
    found["usage"] = _without_nulls(decoded.outcome.usage and decoded.outcome.usage.raw)

    other_reading = expect.get("from_events", {})
    return {
        key: (found[key], value)
        for key, value in wanted.items()
        if found[key] not in (value, other_reading.get(key, value))
    }


def observed(api, drafts):
    """`drafts` in the terms of `expect`."""

    def payloads(type):
        return [draft.payload for draft in drafts if draft.type == type]

    thoughts = [draft for draft in drafts if draft.type == "core.model_thinking"]
    return {
        "text": "".join(each.text for each in payloads("core.model_text")),
        "thinking": "".join(_thinking(api, draft) for draft in thoughts),
        "signatures": [each for draft in drafts for each in _signatures(api, draft.replay)],
        "tool_calls": [
            {
                "id": (call.meta or {}).get("originalToolCallId", call.tool_call_id) or None,
                "name": call.name,
                "args": call.args,
            }
            for call in payloads("core.tool_call")
        ],
        "other_blocks": [each.block.get("type") for each in payloads("ext.provider_block")],
    }


def _thinking(api, draft):
    text, signed = draft.payload.text, draft.replay.get("thinkingSignature")
    if api == "openai-responses" and signed:
        # The event has a blank line between the parts of a summary, and `expect` has nothing.
        parts = [part["text"] for part in json.loads(signed).get("summary") or ()]
        if text == "\n\n".join(filter(None, parts)):
            return "".join(parts)
    return text


def _signatures(api, replay):
    if signed := replay.get("thinkingSignature") or replay.get("thoughtSignature"):
        return [json.loads(signed)["encrypted_content"] if api == "openai-responses" else signed]
    details = replay.get("reasoningDetails", ())
    return list(filter(None, (each.get("signature") or each.get("data") for each in details)))


def _without_nulls(value):
    if isinstance(value, dict):
        return {key: _without_nulls(each) for key, each in value.items() if each is not None}
    return value
