"""Faults reported against other libraries, as they arise on Bedrock Converse."""

import pytest

import reins
import reins_fetch
from reins.testing import Raw, Simulator
from support.cloud import BEDROCK, OPUS, SONNET, TOOLS, bedrock, gemini, kinds, read
from support.cloud_events import (
    block,
    converse,
    event,
    exception,
    reasoning,
    tool_use,
)
from support.histories import (
    adjusted,
    call,
    fates,
    image,
    lowered,
    origin,
    result,
    said,
    thought,
)

STARTED = event("messageStart", role="assistant")


async def sent(*replies, max_retries=0):
    """The reply or the error that comes of `replies` over loopback, and how many requests."""
    with Simulator() as server:
        server.script(*replies)
        options = {
            "api_key": "dummy-key",
            "base_url": server.base_url(),
            "max_retries": max_retries,
        }
        async with reins_fetch.connect(BEDROCK, OPUS, **options) as model:
            try:
                return await model.send(lowered(model, "Go")), len(server.requests)
            except reins.ProviderError as error:
                return error, len(server.requests)


def test_a_call_with_no_result_gets_a_filler():
    model = bedrock()
    request = lowered(model, "Go", call("a"), call("b"), result("a", "A"), "Stop.", tools=TOOLS)
    assert adjusted(request) == ["filler_result"]
    assert request.body.index(b'"error"') < request.body.index(b"Stop.")


def test_a_result_with_no_call_becomes_user_text():
    model = bedrock()
    assert fates(lowered(model, "Go", result("a", "A")))[1] == "user-text unpaired_result"


def test_call_ids_that_are_illegal_long_or_repeated_are_rewritten():
    ids = ["fn.ls:0", "fn:ls.0", "x" * 69 + "a", "x" * 69 + "b", "ls", "ls"]
    history = [each for id in ids for each in (call(id), result(id, "R"))]
    messages = lowered(bedrock(), "Go", *history, tools=TOOLS).payload["messages"][1:]
    sent = [next(iter(message["content"][0].values()))["toolUseId"] for message in messages]
    assert sent[::2] == sent[1::2]
    assert (len(set(sent)), sent[8]) == (6, "ls")


def test_a_history_with_calls_and_no_tools_gets_stubs():
    request = lowered(bedrock(), "Go", call("a"), result("a", "A"), "Sum up.")
    [stub] = request.payload["toolConfig"]["tools"]
    assert (stub["toolSpec"]["name"], adjusted(request)) == ("lookup", ["stub_tools"])


def test_blank_text_is_left_out():
    request = lowered(bedrock(), "Go", said("\n"), call("a"), result("a", " "), " ", tools=TOOLS)
    assert kinds(request) == ["user text", "assistant toolUse", "user toolResult"]
    assert [each.reasons for each in request.losses] == [("blank",)] * 3


def test_a_history_that_ends_on_the_model_is_trimmed_or_filled():
    prefilled = lowered(bedrock(SONNET), "Go", said("Step 1: "))
    assert prefilled.payload["messages"][-1]["content"] == [{"text": "Step 1:"}]
    assert adjusted(lowered(bedrock(), "Go", said("Step 1: "))) == ["filler_turn"]


def test_a_lone_surrogate_is_replaced():
    model = bedrock()
    request = lowered(model, "Go", call("a"), result("a", "ok \ud83e"), tools=TOOLS)
    assert "ok \ufffd".encode() in request.body
    assert [each.reasons for each in request.losses] == [("invalid_unicode",)]


def test_the_oldest_image_gives_way_past_the_limit():
    request = lowered(bedrock(), *(reins.user_message(image()) for _ in range(21)))
    assert fates(request) == ["user media_limit", *["user"] * 20]


def test_reasoning_with_a_cut_signature_is_not_replayed():
    pieces = [{"text": "Cut"}, {"signature": "aGFs"}]
    cut = [
        event("contentBlockDelta", contentBlockIndex=2, delta={"reasoningContent": each})
        for each in pieces
    ]
    whole = reasoning(0, {"text": "Hm."}, {"signature": "c2ln"}) + block(1, {"text": "So"})
    request = lowered(bedrock(), "Go", *read(bedrock(), whole, *cut).drafts, "And?")
    assert fates(request)[1:4] == ["reasoning-text", "assistant-text", "none unsigned_reasoning"]


def test_reasoning_goes_back_unaltered():
    reply = converse(
        reasoning(0, {"redactedContent": "eA=="}),
        reasoning(1, {"signature": "c2ln"}),
        tool_use(2, "a", "{}"),
    )
    model = bedrock(cache=True)
    request = lowered(model, "Go", *read(model, reply).drafts, result("a", "A"), tools=TOOLS)
    assert kinds(request)[1] == "assistant reasoningContent reasoningContent toolUse"
    assert request.losses == []


def test_thinking_is_off_in_a_loop_that_did_not_begin_with_it():
    loop = ("Go", call("a", replay=origin(gemini())), result("a", "A"))
    model = bedrock(SONNET, effort="low")
    request = lowered(model, *loop, tools=TOOLS)
    assert (b"thinking" in request.body, adjusted(request)) == (False, ["thinking_disabled"])
    assert b"budget_tokens" in lowered(model, *loop, said("Done."), "And?", tools=TOOLS).body


def test_thinking_bound_to_its_prefix():
    model = bedrock(f"{OPUS}-6")
    reply = converse(reasoning(0, {"signature": "c2ln"}), block(1, {"text": "Hi."}))
    history = ("Go", *read(model, reply).drafts, "And?")
    assert fates(lowered(model, *history))[1] == "reasoning-text"
    assert fates(lowered(model, *history, system_prompt="New."))[1] == "none changed_prefix"


def test_stub_tools_are_part_of_the_prefix():
    model = bedrock(f"{OPUS}-6")
    history = ["Go", call("a"), result("a", "A")]
    signed = {**lowered(model, *history).replay, "thinkingSignature": "c2ln"}
    history += [thought("Hm.", signed), said("Done.", signed), "On"]
    same_tool, new_tool = [call("b"), result("b", "B")], [call("b", name="new"), result("b", "B")]
    assert fates(lowered(model, *history, *same_tool))[3] == "reasoning-text"
    assert fates(lowered(model, *history, *new_tool))[3] == "none changed_prefix"


def test_cache_points_are_at_most_four_and_the_longer_first():
    hour = {"cachePoint": {"type": "default", "ttl": "1h"}}
    options = {"system": [{"text": "a"}, hour, {"text": "b"}, hour]}
    history = ("Go", call("a"), result("a", "A"))
    request = lowered(bedrock(cache=True), *history, tools=TOOLS, request_options=options)
    assert request.body.count(b"cachePoint") == 4
    assert request.payload["toolConfig"]["tools"][-1] == hour
    assert "cache_marker_skipped" in adjusted(request)


def test_a_saved_timeline_lowers_to_the_same_bytes(tmp_path):
    model = bedrock()
    timeline = reins.Timeline([reins.user_message("Go"), call("a", {"z": 1, "a": 2})])
    timeline.save(tmp_path / "t.jsonl")
    body = model.to_request(reins.Timeline.load(tmp_path / "t.jsonl")).body
    assert body == model.to_request(timeline).body
    assert b'{"z":1,"a":2}' in body


def test_a_character_split_between_chunks_is_whole():
    model, reply = bedrock(), converse(block(0, {"text": "€"}))
    at = reply.index("€".encode()) + 1
    assert read(model, reply[:at], reply[at:]).text("text") == "€"


@pytest.mark.parametrize(
    ("frame", "kind", "retryable"),
    [
        (exception("throttlingException", "Too many tokens."), reins.RateLimitError, True),
        (exception("serviceUnavailableException", "Later."), reins.StreamError, True),
        (exception("modelStreamErrorException", "Broke."), reins.StreamError, True),
        (exception("internalServerException", "Broke."), reins.StreamError, True),
        (exception("validationException", "Bad."), reins.InvalidRequestError, False),
        (exception("validationException", "Input is too long."), reins.ContextOverflowError, False),
    ],
    ids=range(6),
)
async def test_exception_frame_inside_a_200(frame, kind, retryable):
    error, requests = await sent(Raw(block(0, {"text": "So"}) + frame), max_retries=0)
    assert (type(error), error.retryable, requests) == (kind, retryable, 1)
    assert [each.payload.text for each in error.drafts] == ["So"]


async def test_a_stream_with_no_last_event_is_an_error():
    reply = STARTED + block(0, {"text": "So"})
    error, requests = await sent(Raw(reply), max_retries=0)
    assert (type(error), requests) == (reins.StreamError, 1)
    assert [each.payload.text for each in error.drafts] == ["So"]


def test_cut_arguments():
    text = '{"path":"a","body":"he'
    [cut] = read(bedrock(), converse(tool_use(0, "a", text), stop="tool_use")).drafts
    assert cut.payload.args == text
    assert fates(lowered(bedrock(), "Go", cut, tools=TOOLS))[1] == "toolUse wrapped_args"


def test_empty_arguments_are_an_empty_object():
    [made] = read(bedrock(), converse(tool_use(0, "a", ""), stop="tool_use")).drafts
    assert made.payload.args == {}


def test_usage_fields_do_not_overlap():
    raw = {
        "inputTokens": 2,
        "cacheReadInputTokens": 8,
        "cacheWriteInputTokens": 3,
        "outputTokens": 5,
    }
    usage = read(bedrock(), converse(usage=raw)).outcome.usage
    assert usage == reins.Usage(input=2, cache_read=8, cache_write=3, output=5, raw=raw)


async def test_throttling_is_not_mistaken_for_overflow():
    headers = {"x-amzn-errortype": "ThrottlingException:http://aws/", "retry-after": "0"}
    throttled = Raw({"message": "Too many tokens, please wait before trying again."}, 429, headers)
    reply, requests = await sent(throttled, Raw(converse()), max_retries=1)
    assert (reply.outcome.stop_reason, requests) == ("stop", 2)
    too_long = Raw({"message": "Input is too long for requested model."}, 400)
    error, requests = await sent(too_long, max_retries=1)
    assert (type(error), requests) == (reins.ContextOverflowError, 1)


def test_deferred_tools_fall_back_and_say_so():
    model = bedrock()
    deferred = reins.ToolSpec("weather", "Tells the weather.", defer_loading=True)
    found = reins.ToolReference(name="weather", description="Found.", input_schema={})
    history = ("Go", call("a"), result("a", found, trust="system"))
    request = lowered(model, *history, tools=[*TOOLS, deferred])
    assert b"Tells the weather." in request.body
    assert b"Found." in request.body
    assert adjusted(request) == ["tool_not_deferred"]
    assert [each.reasons for each in request.losses] == [("reference_as_text",)]
