"""What the base class does for every protocol."""

import json

import pytest

import reins
from reins.wire import decoder
from support.histories import bound
from support.openai_events import (
    CHAT,
    DONE,
    RESPONSES,
    call_chunk,
    calls_of,
    chat,
    chunk,
    read,
    sse,
)

MESSAGES = "anthropic-messages"
ENVELOPES = {
    "minimax": (
        {"choices": None, "base_resp": {"status_code": 1008, "status_msg": "Sorry."}},
        reins.BalanceError,
    ),
    "zai": ({"code": 401, "msg": "Sorry.", "success": False}, reins.AuthError),
    "dashscope": ({"code": "DataInspectionFailed", "message": "Sorry."}, reins.PolicyError),
    "a list": ({"errors": [{"code": 429, "message": "Sorry."}]}, reins.RateLimitError),
    "a problem": ({"status": 400, "detail": "Sorry."}, reins.InvalidRequestError),
    "a message alone": ({"message": "Sorry."}, reins.StreamError),
}


@pytest.mark.parametrize("api", [CHAT, RESPONSES, MESSAGES, "google-gemini"])
@pytest.mark.parametrize("name", ENVELOPES)
def test_an_error_inside_a_200_is_read_in_any_envelope(api, name):
    envelope, kind = ENVELOPES[name]
    for body in json.dumps(envelope).encode(), sse(envelope):
        raised, message = read(bound(api, "m"), body).error
        assert raised is kind
        assert message.endswith("Sorry.")


def message_that_stops(reason, *content):
    return read(
        bound(MESSAGES, "m"), json.dumps({"content": content, "stop_reason": reason}).encode()
    )


def test_a_hosts_own_ending_is_read_on_any_protocol():
    half = {"type": "text", "text": "Half an ans"}
    assert message_that_stops("network_error", half).error[0] is reins.StreamError
    assert message_that_stops("sensitive", half).outcome.stop_reason == "refusal"
    assert message_that_stops("never_heard_of", half).outcome.stop_reason == "other"
    full = "model_context_window_exceeded"
    assert message_that_stops(full, half).outcome.stop_reason == "length"
    assert message_that_stops(full).error[0] is reins.ContextOverflowError


def test_no_output_from_a_full_window_is_an_overflow():
    def stopped(tokens):
        ending = {**chunk("length"), "usage": {"prompt_tokens": tokens, "completion_tokens": 0}}
        return read(chat(capabilities={"context_window": 8000}), sse(ending, DONE))

    assert stopped(8000).error[0] is reins.ContextOverflowError
    assert stopped(100).outcome.stop_reason == "length"


def test_a_comment_inside_data_hides_nothing():
    body = b"data: : keepalive\n\ndata: : again\n" + sse(chunk("stop", content="Hi."), DONE)
    assert read(chat(), body).drafts[0].payload.text == "Hi."


def test_an_id_that_comes_late_is_still_the_calls_own():
    pieces = call_chunk('{"a":', "f", index=0), call_chunk("1}", id="late", index=0)
    reply = read(chat(), sse(*pieces, call_chunk("[]", "g", id="late", index=1), chunk("stop")))
    early, late, repeated = (delta.call_id for delta in reply.deltas)
    assert [id for id, _, _ in calls_of(reply)] == [late, repeated]
    assert late == "late"
    assert len({early, late, repeated}) == 3


ASSEMBLED = {
    "arguments": [call_chunk("[", "f", id="a", index=0), *[call_chunk("[]," * 999, index=0)] * 9],
    "long arguments": [call_chunk('"', "f", index=0), *[call_chunk("x" * 9999, index=0)] * 20],
    "citations": [chunk(annotations=[{"a": 1}] * 50)] * 200,
    "reasoning details": [chunk(reasoning_details=[{"data": [[]] * 50}])] * 200,
    "wide text": [chunk(content="\U0001f600"), *[chunk(content="x" * 9999)] * 20],
}


@pytest.fixture
def small_limit(monkeypatch):
    monkeypatch.setattr(decoder, "MAX_REPLY_BYTES", 1 << 20)
    monkeypatch.setattr(decoder, "_BETWEEN_WEIGHINGS", 1 << 13)


@pytest.mark.parametrize("name", ASSEMBLED)
def test_small_events_cannot_add_up_past_the_limit(name, small_limit):
    events = [chunk(content="Once"), *ASSEMBLED[name], chunk("stop")]
    assert len(sse(*events)) < 1 << 18
    for reads in [sse(*events)], events:
        reply = read(chat(), *reads)
        assert "past the limit of 1 MiB" in str(reply.error)
        assert reply.drafts[0].payload.text.startswith("Once")
        assert len(reply.drafts[0].payload.text) <= 1 << 17


def test_what_is_not_kept_has_no_weight(small_limit):
    padded = {**chunk(content="x" * 999), "logprobs": [[]] * 100}
    assert read(chat(), sse(*[padded] * 500, chunk("stop"))).outcome.stop_reason == "stop"
