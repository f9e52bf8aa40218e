"""Faults that other libraries have had on both Responses and Chat."""

import asyncio
import json
import re

import httpx
import pytest

import reins
import reins_fetch
from reins.testing import Raw, Simulator
from support.histories import adjusted, call, fates, image, lowered, result, said
from support.openai_events import (
    CHAT,
    DONE,
    RESPONSES,
    call_chunk,
    calls_of,
    chat,
    chunk,
    ended,
    event,
    function_call,
    gpt,
    message,
    read,
    response,
    sse,
)

GREETINGS = {
    RESPONSES: lambda text: response(message(text)),
    CHAT: lambda text: sse(chunk(content=text), chunk("stop"), DONE),
}


@pytest.fixture(params=[gpt, chat], ids=["responses", "chat"])
def model(request):
    return request.param()


def history(request):
    return request.payload.get("input") or request.payload["messages"]


def shape(request):
    return [each.get("type") or each["role"] for each in history(request)]


def call_and_result_ids(request):
    calls, results = [], []
    for each in history(request):
        calls += [entry["id"] for entry in each.get("tool_calls", ())]
        if id := each.get("call_id") or each.get("tool_call_id"):
            (calls if each.get("type") == "function_call" else results).append(id)
    assert calls == results
    return calls


def calling(model, arguments):
    if model.model.api == RESPONSES:
        return response(function_call(arguments))
    return sse(call_chunk(arguments, "lookup", index=0, id="call_1"), chunk("tool_calls"), DONE)


def failure(api, *replies, **options):
    """The error that these replies end in, and how many requests were made."""
    with Simulator() as simulator:
        simulator.script(*replies)
        url = simulator.base_url(api)
        with reins_fetch.connect(api, "gpt-5.5", api_key="key", base_url=url, **options) as model:
            request = model.to_request(reins.Timeline([reins.user_message("Hello.")]))
            with pytest.raises(reins.ProviderError) as raised:
                model.send_sync(request)
        return raised.value, len(simulator.requests)


def test_call_with_no_result(model):
    request = lowered(model, "Go.", call("a"), call("b"), result("a", "A"), "Stop.")
    assert call_and_result_ids(request) == ["a", "b"]
    assert shape(request)[-1] == "user"
    assert adjusted(request) == ["filler_result"]


def test_result_with_no_call(model):
    request = lowered(model, "Go.", result("a", "A"))
    assert shape(request) == ["user", "user"]
    assert fates(request)[1] == "user-text unpaired_result"


@pytest.mark.parametrize(
    ("target", "legal"),
    [
        (gpt(), r"[\w-]{1,64}"),
        (chat(), r"[\w-]{1,40}"),
        (chat("mistral-large-latest", provider="mistral"), r"[a-zA-Z0-9]{9}"),
    ],
)
def test_ids_that_are_illegal_or_long(target, legal):
    ids = ["fn.ls:0", "fn:ls.0", "x" * 69 + "a", "x" * 69 + "b"]
    calls = [call(id, replay={"model": "another"}) for id in ids]
    sent = call_and_result_ids(lowered(target, "Go.", *calls, *(result(id, "R") for id in ids)))
    assert len(set(sent)) == 4
    assert all(re.fullmatch(legal, id) for id in sent)


def test_repeated_ids(model):
    turn = call("ls_0"), result("ls_0", "R")
    first, second = call_and_result_ids(lowered(model, "Go.", *turn, *turn))
    assert first == "ls_0" != second


def test_results_go_in_call_order(model):
    request = lowered(model, "Go.", call("a"), call("b"), result("b", "B"), result("a", "A"))
    assert call_and_result_ids(request) == ["a", "b"]


def test_tool_history_with_no_tools(model):
    request = lowered(model, "Go.", call("a"), result("a", "A"), tool_choice="none")
    assert not {"tools", "tool_choice"} & request.payload.keys()


def test_blank_text(model):
    request = lowered(model, "Go.", said(""), "", "Well?")
    assert shape(request) == ["user", "user"]


def test_history_ends_on_assistant(model):
    request = lowered(model, "Go.", said("Step 1: "))
    assert shape(request)[-1] == "user"
    assert adjusted(request) == ["filler_turn"]


def test_lone_surrogate(model):
    request = lowered(model, "Go.", call("a", {"k": "\ud83e"}), result("a", "ok \ud83e"))
    assert request.body.decode().count("\ufffd") == 2
    assert [each.reasons for each in request.losses] == [("invalid_unicode",)] * 2


def test_image_in_a_result():
    drafts = "Go.", call("a"), call("b"), result("a", image()), result("b", "B")
    request = lowered(chat(), *drafts)
    assert shape(request) == ["user", "assistant", "tool", "tool", "user"]
    assert "image_url" in [part["type"] for part in history(request)[-1]["content"]]
    assert fates(request)[3] == "tool moved_media"
    assert not lowered(gpt(), *drafts).losses


def test_schema_keywords(model):
    shapes = [
        {"properties": {"path": {"type": "string"}}},
        {"properties": {"all": {"type": "array"}}},
    ]
    tool = reins.ToolSpec("lookup", input_schema={"type": "object", "oneOf": shapes})
    request = lowered(model, "Go.", tools=[tool])
    (sent,) = request.payload["tools"]
    properties = sent.get("function", sent)["parameters"]["properties"]
    assert properties == {"path": {"type": "string"}, "all": {"type": "array", "items": {}}}
    assert adjusted(request) == ["changed_schema"]


def test_unstable_prefix(model, tmp_path):
    timeline = reins.Timeline([reins.user_message("Go.")])
    timeline.extend([*read(model, calling(model, '{"z":1,"a":2}')).drafts, result("call_1", "R")])
    timeline.save(tmp_path / "saved.jsonl")
    body = model.to_request(reins.Timeline.load(tmp_path / "saved.jsonl")).body
    assert body == model.to_request(timeline).body
    assert rb"{\"z\":1,\"a\":2}" in body


def test_split_utf8(model):
    before, _, after = GREETINGS[model.model.api]("€").partition(b"\xe2")
    assert read(model, before + b"\xe2", after).text("text") == "€"


def test_line_endings(model):
    reply = GREETINGS[model.model.api]("a\u2028b\x85").replace(b"\n", b"\r\n")
    reads = re.split(b"(?<=\r)", reply)
    assert read(model, *reads).text("text") == "a\u2028b\x85"


def test_keep_alives(model):
    reply = GREETINGS[model.model.api]("Hi.").replace(b"data: ", b": wait\n\ndata:\n\ndata:")
    assert read(model, reply).outcome.stop_reason == "stop"


@pytest.mark.parametrize(
    ("api", "error"),
    [
        (RESPONSES, {"type": "error", "code": "rate_limit_exceeded", "message": "Slow down."}),
        (RESPONSES, ended(status="failed", error={"code": "rate_limit_exceeded", "message": "."})),
        (CHAT, {"error": {"code": 429, "message": "Slow down."}}),
        (CHAT, {"choices": [{"delta": {}, "error": {"code": 429, "message": "Slow down."}}]}),
        (CHAT, {"choices": [], "x_groq": {"error": {"code": "rate_limit_exceeded"}}}),
        (CHAT, {"object": "error", "code": 429, "message": "Slow down."}),
    ],
)
def test_error_inside_a_200(api, error):
    raised, _ = failure(api, Raw(sse(error)), max_retries=0)
    assert (type(raised), raised.retryable) == (reins.RateLimitError, True)


@pytest.mark.parametrize(
    ("api", "delta"),
    [(RESPONSES, event("output_text.delta", 0, delta="Par")), (CHAT, chunk(content="Par"))],
)
def test_no_terminal_event(api, delta):
    error, requests = failure(api, Raw(sse(delta)), max_retries=0)
    assert (type(error), requests) == (reins.StreamError, 1)
    assert [each.payload.text for each in error.drafts] == ["Par"]


def test_cut_arguments(model):
    cut = '{"path":"a","body":"he'
    (draft,) = read(model, calling(model, cut)).drafts
    assert (draft.payload.args, draft.payload.is_complete) == (cut, False)
    request = lowered(model, "Go.", draft)
    sent = history(request)[1]
    sent = sent["tool_calls"][0]["function"] if "tool_calls" in sent else sent
    assert json.loads(sent["arguments"]) == {"value": cut}
    assert (request.losses[0].reasons, adjusted(request)) == (("wrapped_args",), ["filler_result"])


def test_empty_arguments(model):
    assert calls_of(read(model, calling(model, ""))) == [("call_1", "lookup", {})]
    cut = sse(call_chunk("", "lookup", index=0, id="a"), chunk("length"))
    assert not read(chat(), cut).drafts[0].payload.is_complete


@pytest.mark.parametrize("api", [RESPONSES, CHAT])
def test_leak_on_cancel(api):
    async def leave_and_ask_again(url):
        async with httpx.AsyncClient(limits=httpx.Limits(max_connections=1)) as client:
            model = reins_fetch.connect(api, "m", client=client, base_url=url, timeout=5)
            request = model.to_request(reins.Timeline([reins.user_message("Hello.")]))
            async with model.stream(request) as reply:
                async for _ in reply:
                    break
            return await model.send(request)

    with Simulator() as simulator:
        unfinished = b"\n\n".join(GREETINGS[api]("Par").split(b"\n\n")[:-3]) + b"\n\n"
        simulator.script(Raw(unfinished, end="stall"), Raw(GREETINGS[api]("Whole.")))
        reply = asyncio.run(leave_and_ask_again(simulator.base_url(api)))
    assert reply.drafts[0].payload.text == "Whole."
