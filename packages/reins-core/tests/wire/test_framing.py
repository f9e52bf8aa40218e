import json

import pytest

import reins
from reins.testing.protocol_suite.promises import decoded
from reins.wire.framing import Lines, ServerSentEvents
from support.openai_events import DONE, chat, chunk, read, sse


def documents(framing, *reads):
    found = [document for read in reads for document in framing.feed(read)]
    return [document.strip() for document in (*found, *framing.close())]


def test_a_carriage_return_ends_a_line_in_a_read_that_looks_like_one_event():
    # The first read leaves the framing at rest, so that the second is tried on the fast path.
    reads = b"data: 1\n\n", b"data: 2\r\rdata: 3\n\n"
    assert documents(ServerSentEvents(), *reads) == [b"1", b"2", b"3"]


def test_a_read_that_looks_like_one_event_can_be_the_rest_of_another():
    reads = b"data: 1\n\n", b"data: 2\n", b"data: 3\n\n"
    assert documents(ServerSentEvents(), *reads) == [b"1", b"2\n 3"]


@pytest.mark.parametrize("ending", [b"\n", b"\r\n", b"\r"])
def test_the_split_the_line_ending_and_a_byte_order_mark_change_nothing(ending):
    body = b"\xef\xbb\xbfdata: 1\n\n: ping\n\nid: 7\nevent: a\ndata: 2\n\n\ndata: 3"
    body = body.replace(b"\n", ending)
    for at in range(len(body)):
        assert documents(ServerSentEvents(), body[:at], body[at:]) == [b"1", b"2", b"3"]


@pytest.mark.parametrize("event", [b"event: error\ndata:No.\n\n", b"error:No.\n\n"])
def test_an_error_event_is_never_taken_for_data(event):
    _, error = documents(ServerSentEvents(), b"data: 1\n\n", event)
    assert error == b'{"error":{"type":"error","error":"No."}}'


def test_only_a_line_feed_or_a_carriage_return_ends_a_line():
    line = "a\u2028b\x85c\x0bd\x0ce".encode()
    assert documents(Lines(), line + b"\r", b"\nz") == [line, b"z"]


@pytest.mark.parametrize("indent", [None, 2])
def test_an_error_that_ends_a_stream_as_bare_json_keeps_its_class(indent):
    model = reins.connect("google:gemini-3.5-flash", api_key="unsent")
    request = model.to_request(reins.Timeline([reins.user_message("Hello.")]))
    error = {"error": {"code": 429, "message": "Wait.", "status": "RESOURCE_EXHAUSTED"}}
    body = sse({"candidates": [{"content": {"parts": [{"text": "Half"}]}}]})
    body += json.dumps(error, indent=indent).encode()
    for reads in [body], [bytes([byte]) for byte in body]:
        reply = decoded(model.lowering.protocol, request, reads)
        assert reply.error[0] is reins.RateLimitError
        assert reply.drafts[0].payload.text == "Half"


def test_an_event_that_is_null_is_passed_over():
    reply = read(chat(), sse(chunk(content="Hi."), None, chunk("stop"), DONE))
    assert (reply.drafts[0].payload.text, reply.outcome.stop_reason) == ("Hi.", "stop")
