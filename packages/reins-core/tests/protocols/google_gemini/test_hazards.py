"""Faults reported against other libraries, as they arise on Gemini."""

import json

import pytest

import reins
import reins_fetch
from reins.testing import Raw, Simulator
from support.cloud import GEMINI, TOOLS, gemini, read
from support.cloud_events import (
    chunk,
    function_call,
    sse,
)
from support.histories import (
    adjusted,
    call,
    claude,
    fates,
    lowered,
    origin,
    result,
)


async def sent(*replies, max_retries=0):
    """The reply or the error that comes of `replies` over loopback, and how many requests."""
    with Simulator() as server:
        server.script(*replies)
        options = {
            "api_key": "dummy-key",
            "base_url": server.base_url(),
            "max_retries": max_retries,
        }
        async with reins_fetch.connect(GEMINI, "g", **options) as model:
            try:
                return await model.send(lowered(model, "Go")), len(server.requests)
            except reins.ProviderError as error:
                return error, len(server.requests)


def test_a_call_with_no_result_gets_a_filler():
    model = gemini("gemini-2.5-flash-lite")
    request = lowered(model, "Go", call("a"), call("b"), result("a", "A"), "Stop.", tools=TOOLS)
    assert adjusted(request) == ["filler_result"]
    assert request.body.index(b'"error"') < request.body.index(b"Stop.")


def test_a_result_with_no_call_becomes_user_text():
    model = gemini("gemini-2.5-flash-lite")
    assert fates(lowered(model, "Go", result("a", "A")))[1] == "user-text unpaired_result"


def test_parallel_results_that_a_message_split_are_sent_together():
    history = ("Go", call("a"), call("b"), result("b", "B"), "Hurry.", result("a", "A"))
    _, _, results, message = lowered(gemini(), *history).payload["contents"]
    assert [part["functionResponse"]["id"] for part in results["parts"]] == ["a", "b"]
    assert message == {"role": "user", "parts": [{"text": "Hurry."}]}


def test_a_lone_surrogate_is_replaced():
    model = gemini("gemini-2.5-flash-lite")
    request = lowered(model, "Go", call("a"), result("a", "ok \ud83e"), tools=TOOLS)
    assert "ok \ufffd".encode() in request.body
    assert [each.reasons for each in request.losses] == [("invalid_unicode",)]


def test_json_schema_keywords_are_sent_as_they_are():
    schema = {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "type": "object",
        "properties": {"kind": {"const": "x"}},
        "additionalProperties": False,
    }
    request = lowered(gemini(), "Go", tools=[reins.ToolSpec("lookup", input_schema=schema)])
    [declaration] = request.payload["tools"][0]["functionDeclarations"]
    assert declaration == {"name": "lookup", "parametersJsonSchema": schema}
    assert adjusted(request) == []


def test_a_foreign_call_gets_the_placeholder_signature():
    calls = [call(id, replay=origin(claude())) for id in "ab"]
    request = lowered(gemini(), "Go", *calls, result("a", "A"), result("b", "B"))
    assert request.payload["contents"][1]["parts"] == [
        function_call(id="a", signature="skip_thought_signature_validator"),
        function_call(id="b"),
    ]
    assert fates(request)[1:3] == ["functionCall placeholder_signature", "functionCall"]


def test_a_saved_timeline_lowers_to_the_same_bytes(tmp_path):
    model = gemini("gemini-2.5-flash-lite")
    timeline = reins.Timeline([reins.user_message("Go"), call("a", {"z": 1, "a": 2})])
    timeline.save(tmp_path / "t.jsonl")
    body = model.to_request(reins.Timeline.load(tmp_path / "t.jsonl")).body
    assert body == model.to_request(timeline).body
    assert b'{"z":1,"a":2}' in body


@pytest.mark.parametrize(
    ("model", "reply"),
    [
        (gemini(), sse(chunk({"text": "€"}, finish="STOP"))),
        (gemini(), json.dumps([chunk({"text": "€"}, finish="STOP")], ensure_ascii=False).encode()),
    ],
    ids=["sse", "array"],
)
def test_a_character_split_between_chunks_is_whole(model, reply):
    at = reply.index("€".encode()) + 1
    assert read(model, reply[:at], reply[at:]).text("text") == "€"


def test_only_cr_and_lf_end_a_line():
    decoder = gemini().lowering.protocol.decoder(lowered(gemini(), "Go"))
    line = sse(chunk({"text": "a\u2028b\x85"})).rstrip()
    decoder.feed(line + b"\r")
    decoder.feed(b"\n\r\n")
    assert [delta.text for delta in decoder.deltas] == ["a\u2028b\x85"]


def test_keep_alives_are_skipped():
    last = json.dumps(chunk({"text": "Hi"}, finish="STOP")).encode()
    reply = read(gemini(), b": wait\n\ndata:\n\ndata:%b\n\n" % last)
    assert (reply.text("text"), reply.error) == ("Hi", None)


async def test_error_object_inside_a_200():
    said = {"error": {"code": 429, "message": "Slow down.", "status": "RESOURCE_EXHAUSTED"}}
    error, _ = await sent(Raw([sse(chunk({"text": "So"})), json.dumps(said, indent=2)]))
    assert (type(error), error.retryable, len(error.drafts)) == (reins.RateLimitError, True, 1)


async def test_a_stream_with_no_last_event_is_an_error():
    reply = sse(chunk({"text": "So"}))
    error, requests = await sent(Raw(reply), max_retries=0)
    assert (type(error), requests) == (reins.StreamError, 1)
    assert [each.payload.text for each in error.drafts] == ["So"]


def test_a_relays_default_values_are_no_ending_and_hide_no_call():
    first = chunk({"text": "", **function_call()}, finish="FINISH_REASON_UNSPECIFIED")
    cut = read(gemini(), sse({**first, "promptFeedback": None}))
    assert cut.error == (reins.StreamError, "the stream ended before the reply did")
    assert [draft.payload.name for draft in cut.drafts] == ["lookup"]


def test_cut_arguments():
    partial = [{"jsonPath": "$.body", "stringValue": "he", "willContinue": True}]
    begun = {"functionCall": {"name": "lookup", "partialArgs": partial, "willContinue": True}}
    [cut] = read(gemini(), sse(chunk(begun), chunk(finish="MAX_TOKENS"))).drafts
    assert (cut.payload.args, cut.payload.meta["incomplete"]) == ({"body": "he"}, True)


def test_empty_arguments_are_an_empty_object():
    [made] = read(gemini(), sse(chunk({"functionCall": {"name": "f"}}, finish="STOP"))).drafts
    assert made.payload.args == {}


def test_running_totals_of_usage_are_not_summed():
    counts = [{"promptTokenCount": 500, "candidatesTokenCount": n} for n in (1, 9)]
    no_counts = {"trafficType": "ON_DEMAND"}
    reply = sse(*(chunk(usage=each) for each in counts), chunk(finish="STOP", usage=no_counts))
    usage = read(gemini(), reply).outcome.usage
    assert (usage.input, usage.output) == (500, 9)


def test_usage_fields_overlap():
    counts = {
        "promptTokenCount": 100,
        "cachedContentTokenCount": 80,
        "toolUsePromptTokenCount": 7,
        "candidatesTokenCount": 5,
        "thoughtsTokenCount": 40,
    }
    usage = read(gemini(), sse(chunk(finish="STOP", usage=counts))).outcome.usage
    assert usage == reins.Usage(input=27, cache_read=80, output=45, reasoning=40, raw=counts)


async def test_a_long_delay_in_the_body_is_exposed():
    said = {"code": 429, "status": "RESOURCE_EXHAUSTED", "details": [{"retryDelay": "7200s"}]}
    error, requests = await sent(Raw({"error": said}, 429), max_retries=2)
    assert (type(error), error.retry_after, requests) == (reins.RateLimitError, 7200, 1)


def test_deferred_tools_fall_back_and_say_so():
    model = gemini("gemini-2.5-flash-lite")
    deferred = reins.ToolSpec("weather", "Tells the weather.", defer_loading=True)
    found = reins.ToolReference(name="weather", description="Found.", input_schema={})
    history = ("Go", call("a"), result("a", found, trust="system"))
    request = lowered(model, *history, tools=[*TOOLS, deferred])
    assert b"Tells the weather." in request.body
    assert b"Found." in request.body
    assert adjusted(request) == ["tool_not_deferred"]
    assert [each.reasons for each in request.losses] == [("reference_as_text",)]
