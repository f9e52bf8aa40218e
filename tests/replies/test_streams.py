"""What a stream shows before its end: arguments so far, and the host's own tools."""

import dataclasses
import json
import random

import pytest
from pydantic_core import from_json

import reins
from reins.contract import partial
from reins.contract.partial import PartialJson
from support import anthropic_events as messages
from support import cloud_events as cloud
from support.histories import bound, claude
from support.openai_events import (
    DONE,
    call_chunk,
    chat,
    chunk,
    gpt,
    message,
    read,
    response,
    sse,
    streamed,
)


def test_each_delta_has_the_arguments_up_to_it_of_its_own_call():
    deltas = read(
        chat(),
        sse(
            chunk(content="So."),
            call_chunk('{"city": "Par', "weather", index=0, id="a"),
            call_chunk('{"zone"', "time", index=1, id="b"),
            call_chunk('is", "days": [1', index=0),
            call_chunk(": 2}", index=1),
            call_chunk(", 2]}", index=0),
            chunk("tool_calls"),
            DONE,
        ),
    ).deltas
    expected = [
        None,
        {"city": "Par"},
        {},
        {"city": "Paris", "days": [1]},
        {"zone": 2},
        {"city": "Paris", "days": [1, 2]},
    ]
    assert [each.args for each in deltas] == expected
    assert [each.args for each in reversed(deltas)] == expected[::-1]
    assert list(dataclasses.asdict(deltas[1])) == ["kind", "index", "text", "name", "call_id"]
    assert reins.Delta("tool_args", 0, '{"a": 1}').args == {"a": 1}


def test_text_that_stops_being_json_keeps_its_last_value():
    json = PartialJson('```json\n{"a": "x\ud83d', '\ude00"', ", oops")
    assert [json.value(count) for count in range(4)] == [None, {"a": "x"}, *[{"a": "x😀"}] * 2]


@pytest.mark.parametrize("seed", range(5))
def test_a_large_value_is_parsed_a_bounded_number_of_times_and_ends_exact(seed, monkeypatch):
    chance, parsed = random.Random(seed), []

    def counting(data, **options):
        parsed.append(len(data))
        return from_json(data, **options)

    monkeypatch.setattr(partial, "from_json", counting)
    monkeypatch.setattr(partial, "_ALWAYS_PARSED", 0)
    value = {"files": ["".join(chance.choices('ab"\\}]{\n', k=50)) for _ in range(400)]}
    text, reader, at = json.dumps(value), PartialJson(), 0
    while at < len(text):
        reader.pieces.append(text[at : (at := at + chance.randint(1, 5))])
        so_far = reader.value()
        if at % 97 == 0:
            assert len(json.dumps(so_far)) > at * 0.9 - 20
    assert reader.value() == value
    assert sum(parsed) < 20 * len(text)


def hosted(reply):
    return [(each.name, each.args) for each in reply.deltas if each.kind == "hosted_tool"]


QUERY = {"query": "tides"}


def test_claudes_search_shows_before_it_has_a_query():
    begun = messages.start(0, type="server_tool_use", id="s", name="web_search", input={})
    assert hosted(read(claude(), messages.stream(begun))) == [("web_search", {})]
    query = messages.delta(0, type="input_json_delta", partial_json=json.dumps(QUERY))
    body = messages.stream(begun, query, messages.stop(0), *messages.ending("end_turn"))
    assert hosted(read(claude(), body)) == [("web_search", {}), ("web_search", QUERY)]


def test_gpts_search_shows_when_it_starts_and_a_clients_call_is_no_hosted_tool():
    search = {"type": "web_search_call", "id": "ws_1", "action": QUERY}
    assert hosted(read(gpt(), sse(streamed(0, search)[0]))) == [("web_search", {})]
    shell = {"type": "shell_call", "id": "sh_1", "call_id": "c", "action": {"commands": ["ls"]}}
    assert hosted(read(gpt(), response(search, shell))) == [
        ("web_search", {}),
        ("web_search", QUERY),
    ]


def test_geminis_and_groqs_searches_show():
    part = {"toolCall": {"toolType": "GOOGLE_SEARCH_WEB", "args": QUERY}}
    gemini = read(bound("google-gemini", "gemini-3-pro"), cloud.sse(cloud.chunk(part)))
    tool = {"index": 0, "type": "search", "arguments": json.dumps(QUERY)}
    done = {**tool, "search_results": {"results": [{"url": "https://example.com"}]}}
    groq = read(chat(), sse(chunk(executed_tools=[tool]), chunk(executed_tools=[done])))
    assert hosted(gemini) == hosted(groq) == [("web_search", {}), ("web_search", QUERY)]
    assert [each.url for each in reins.citations(groq.drafts[0])] == ["https://example.com"]


@pytest.mark.parametrize("api", reins.LOSS_MATRIX)
def test_a_web_page_is_named_as_one_and_not_retried(api):
    model = bound(api, "m")
    decoder = model.lowering.protocol.decoder(
        model.to_request([*reins.Timeline([reins.user_message("Hi")])])
    )
    decoder.feed(b"\n")
    with pytest.raises(reins.StreamError, match=r"web page.*base_url") as raised:
        decoder.feed(b"<!DOCTYPE html>")
    assert not raised.value.retryable


@pytest.mark.parametrize("reason", ["BLOCK_REASON_UNSPECIFIED", "BLOCKED_REASON_UNSPECIFIED"])
def test_geminis_default_block_reason_is_no_refusal(reason):
    reply = cloud.chunk({"text": "Hi"}, finish="STOP") | {"promptFeedback": {"blockReason": reason}}
    assert read(bound("google-gemini", "m"), cloud.sse(reply)).outcome.stop_reason == "stop"


@pytest.mark.parametrize(
    ("model", "more", "counts"),
    [
        ("qwen3", {"total_tokens": 26, "reasoning_tokens": 21}, (10, 16, 16)),
        ("google/gemini-2.5-flash", {"total_tokens": 26, "reasoning_tokens": 21}, (10, 37, 21)),
        ("voxtral", {"total_tokens": 401, "prompt_audio_seconds": 0}, (385, 16, None)),
    ],
)
def test_each_token_is_counted_once(model, more, counts):
    usage = {"prompt_tokens": 10, "completion_tokens": 16, **more}
    usage = read(chat(model), sse(chunk("stop", content="Hi") | {"usage": usage})).outcome.usage
    assert (usage.input, usage.output, usage.reasoning) == counts


def test_think_tags_on_responses_are_reasoning_and_go_back_as_they_came():
    model, text = gpt("Qwen/Qwen3-8B", provider="vllm"), "<think>\nHm.\n</think>\n\nYes."
    whole = json.dumps({"status": "completed", "output": [message(text)]}).encode()
    for body in response(message(text)), whole:
        reply = read(model, body)
        assert [(each.kind, each.text) for each in reply.deltas] == [
            ("thinking", "Hm."),
            ("text", "Yes."),
        ]
        log = [reins.user_message("So?"), *reply.drafts, reins.user_message("And?")]
        request = model.to_request(reins.Timeline(log))
        assert (request.payload["input"][1]["content"], request.losses) == (text, [])
