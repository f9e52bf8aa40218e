"""Faults that other libraries have had on Chat and its dialects."""

import json

import pytest

import reins
import reins_fetch
from reins.testing import Raw, Simulator
from support.histories import call, image, lowered, origin, result
from support.openai_events import (
    CHAT,
    DONE,
    RESPONSES,
    call_chunk,
    calls_of,
    chat,
    chunk,
    function_call,
    gpt,
    read,
    response,
    sse,
)

LOOKUP = reins.ToolSpec("lookup")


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


def rejection(status, message="No.", code=None, **headers):
    headers = {name.replace("_", "-"): value for name, value in headers.items()}
    return Raw({"error": {"message": message, "code": code}}, status, headers)


def test_a_model_gets_its_own_ids_back():
    kimi, id = chat("moonshotai/kimi-k2.5", provider="openrouter"), "functions.lookup:0"
    request = lowered(kimi, "Go.", call(id, replay=origin(kimi)), result(id, "R"))
    assert call_and_result_ids(request) == [id]


def test_a_moved_image_keeps_mistrals_order():
    pixtral = chat("pixtral-12b", provider="mistral", capabilities={"images": True})
    request = lowered(pixtral, "Go.", call("a"), result("a", image()))
    assert shape(request) == ["user", "assistant", "tool", "assistant", "user"]


def test_reasoning_content_omitted():
    deepseek = chat("deepseek-flash", provider="deepseek")
    reply = sse(chunk(reasoning_content="Look.")) + calling(deepseek, "{}")
    drafts = [*read(deepseek, reply).drafts, result("call_1", "R")]
    foreign = call("b", replay=origin(gpt())), result("b", "R")
    request = lowered(deepseek, "Go.", *drafts, *foreign, tools=[LOOKUP])
    echoed = [each["reasoning_content"] for each in history(request) if "tool_calls" in each]
    assert echoed == ["Look.", ""]


def test_a_signed_call_on_geminis_chat_endpoint():
    gemini = chat("gemini-3.5-flash", provider="google")
    signed = {"google": {"thought_signature": "c2ln"}}
    reply = sse(call_chunk("{}", "lookup", id="a", extra_content=signed), chunk("stop"))
    drafts = [*read(gemini, reply).drafts, result("a", "R")]
    foreign = call("b", replay=origin(gpt())), result("b", "R")
    request = lowered(gemini, "Go.", *drafts, *foreign)
    sent = [each["tool_calls"][0]["extra_content"] for each in history(request)[1::2]]
    assert sent == [signed, {"google": {"thought_signature": "skip_thought_signature_validator"}}]
    assert b"c2ln" not in lowered(chat(), "Go.", *drafts).body


def test_marker_count():
    claude = chat("anthropic/claude-opus-5", provider="openrouter", cache="1h")
    turn = [*map(call, "abc"), *(result(id, "R") for id in "abc")]
    request = lowered(claude, "Go.", *turn, system_prompt="Be brief.")
    marked = [index for index, each in enumerate(history(request)) if "cache_control" in str(each)]
    assert marked == [0, 1, 5]


@pytest.mark.parametrize("name", ["lookup", None])
@pytest.mark.parametrize("index", [{"index": 0}, {}])
def test_missing_or_constant_index(index, name):
    first = call_chunk('{"n":1}', "lookup", id="a", **index)
    reply = read(chat(), sse(first, call_chunk('{"n":2}', name, id="b", **index), chunk("stop")))
    assert calls_of(reply) == [("a", "lookup", {"n": 1}), ("b", name or "", {"n": 2})]


@pytest.mark.parametrize("id", [{"id": ""}, {"id": "same"}, {}])
def test_calls_that_only_their_arguments_tell_apart(id):
    chunks = [call_chunk(json.dumps({"n": n}), "lookup", index=0, **id) for n in (1, 2)]
    ids, _, arguments = zip(*calls_of(read(chat(), sse(*chunks, chunk("stop")))), strict=True)
    assert arguments == ({"n": 1}, {"n": 2})
    assert len(set(ids)) == 2


@pytest.mark.parametrize(
    "later",
    [
        {"index": 0, "id": "a", "name": "lookup"},
        {"index": 0, "id": "", "name": ""},
        {"index": 0, "id": "made_up"},
        {"index": 1},
        {},
    ],
)
def test_one_call_however_its_deltas_are_labelled(later):
    first = call_chunk('{"code":"{}', "lookup", index=0, id="a")
    reply = read(chat(), sse(first, call_chunk('{}"}', **later), chunk("tool_calls")))
    assert calls_of(reply) == [("a", "lookup", {"code": "{}{}"})]


def test_chunk_with_no_choices():
    usage = {"choices": [], "usage": {"prompt_tokens": 5, "completion_tokens": 2}}
    opening = {"choices": [], "model": "", "prompt_filter_results": []}
    outcome = read(chat(), sse(opening, chunk(content="Hi."), chunk("stop"), usage, DONE)).outcome
    assert (outcome.usage.input, outcome.usage.output, outcome.model) == (5, 2, "m")


def test_done_with_no_finish_reason():
    outcome = read(chat(), sse(chunk(content="Whole."), DONE)).outcome
    assert (outcome.stop_reason, outcome.raw_stop_reason) == ("other", None)


def test_cumulative_usage_summed():
    chunks = [{**chunk(content="x"), "usage": {"completion_tokens": n}} for n in (1, 9)]
    assert read(chat(), sse(*chunks, chunk("stop"))).outcome.usage.output == 9


@pytest.mark.parametrize(
    ("provider", "counts"),
    [
        ("openai", {"completion_tokens": 45, "total_tokens": 145}),
        ("xai", {"completion_tokens": 5}),
        ("unknown", {"completion_tokens": 5, "total_tokens": 145}),
    ],
)
def test_usage_fields_overlap_differently(provider, counts):
    raw = {
        "prompt_tokens": 100,
        "prompt_tokens_details": {"cached_tokens": 70, "cache_write_tokens": 10},
        "completion_tokens_details": {"reasoning_tokens": 40},
        **counts,
    }
    usage = read(chat(provider=provider), sse({**chunk("stop"), "usage": raw})).outcome.usage
    assert usage == reins.Usage(
        input=20, cache_read=70, cache_write=10, output=45, reasoning=40, raw=raw
    )


@pytest.mark.parametrize(
    "wording",
    [
        "Your input exceeds the model's context window.",
        "Input length 9000 exceeds the maximum allowed input length of 8192 tokens.",
    ],
)
def test_overflow_misread(wording):
    error, requests = failure(CHAT, rejection(400, wording))
    assert (type(error), requests) == (reins.ContextOverflowError, 1)
    assert type(failure(CHAT, rejection(429, wording), max_retries=0)[0]) is reins.RateLimitError
