"""What Ollama is sent, on its own protocol and on the three that it copies."""

import pytest

import reins
import reins_fetch
from reins.models.hosts import default_api
from reins.testing import Answer, Raw, Simulator
from support.histories import adjusted, bound, call, fates, image, lowered, result, said

NATIVE = "ollama-chat"
COMPATIBLE = ("openai-chat", "openai-responses", "anthropic-messages")
LOOKUP = reins.ToolSpec("lookup")


def ollama(id="qwen3:8b", api=NATIVE, **options):
    return bound(api, id, provider="ollama", **options)


def connect(server, id="qwen3:8b"):
    return reins_fetch.connect(NATIVE, id, base_url=server.base_url(NATIVE), api_key=None)


def test_the_hosts_name_alone_means_its_own_protocol():
    assert default_api("ollama") == NATIVE


def test_the_server_is_told_not_to_drop_history():
    body = lowered(ollama(), "Go.").payload
    assert (body["truncate"], body["shift"], "options" in body) == (False, False, False)


def test_settings_go_under_options():
    settings = {"temperature": 0, "top_p": 0.5, "seed": 0, "stop": ["END"]}
    request = lowered(ollama(), "Go.", max_tokens=9, **settings)
    assert (request.payload["options"], adjusted(request)) == ({"num_predict": 9, **settings}, [])


def test_only_a_window_that_the_caller_states_sizes_the_context():
    stated = ollama(capabilities={"context_window": 32_768})
    assert lowered(stated, "Go.").payload["options"] == {"num_ctx": 32_768}
    assert "options" not in lowered(ollama("deepseek-v4-pro"), "Go.").payload


@pytest.mark.parametrize(
    ("id", "effort", "think", "changes"),
    [
        ("qwen3:8b", "none", False, []),
        ("qwen3:8b", "high", True, []),
        ("qwen3:8b", "minimal", True, ["changed_setting"]),
        ("gpt-oss:20b", "medium", "medium", []),
        ("gpt-oss:20b", "none", "low", ["changed_setting"]),
        # Asking a model to think that cannot is a 400. Telling it not to never is.
        ("my-model", "none", False, []),
        ("my-model", "high", None, ["ignored_setting"]),
        ("mistral", "high", None, ["ignored_setting"]),
        ("qwen3-coder:30b", "high", None, ["ignored_setting"]),
    ],
)
def test_thinking(id, effort, think, changes):
    request = lowered(ollama(id), "Go.", effort=effort)
    assert (request.payload.get("think"), adjusted(request)) == (think, changes)


@pytest.mark.parametrize(
    ("settings", "change"),
    [
        ({"tool_choice": "required"}, "changed_setting"),
        ({"parallel_tool_calls": False}, "ignored_setting"),
        ({"tools": [LOOKUP, reins.WebSearch()]}, "ignored_tool"),
    ],
)
@pytest.mark.parametrize("api", [NATIVE, *COMPATIBLE])
def test_what_it_would_ignore_is_reported(api, settings, change):
    assert adjusted(lowered(ollama(api=api), "Go.", **{"tools": [LOOKUP], **settings})) == [change]


@pytest.mark.parametrize("api", [NATIVE, *COMPATIBLE])
def test_no_tool_is_offered_for_a_choice_of_none(api):
    request = lowered(ollama(api=api), "Go.", tools=[LOOKUP], tool_choice="none")
    assert not {"tools", "tool_choice"} & request.payload.keys()


@pytest.mark.parametrize("api", [NATIVE, *COMPATIBLE])
def test_a_results_failure_and_image_reach_the_model(api):
    model = ollama("my-model", api, capabilities={"images": True})
    failed = lowered(model, "Go.", call("a"), result("a", "No.", is_error=True))
    seen = lowered(model, "Go.", call("a"), result("a", "Here.", image()))
    assert ("error_as_text" in fates(failed)[2], "moved_media" in fates(seen)[2]) == (True, True)


@pytest.mark.parametrize("api", COMPATIBLE)
class TestPossibleTruncation:
    def test_a_request_that_must_fit_is_not_reported(self, api):
        assert adjusted(lowered(ollama(api=api), "Hello.", on_loss="raise")) == []

    @pytest.mark.parametrize(
        "long",
        [
            {"text": "7" * 2000},
            {"system_prompt": "7" * 2000},
            {"tools": [reins.ToolSpec("lookup", "7" * 2000)]},
            {"max_tokens": 2000},
        ],
        ids=lambda long: next(iter(long)),
    )
    def test_whatever_takes_room_counts(self, api, long):
        settings = {key: value for key, value in long.items() if key != "text"}
        request = lowered(ollama(api=api), long.get("text", "Hello."), **settings)
        assert adjusted(request) == ["may_truncate"]

    def test_a_request_is_fitted_to_a_stated_context_or_refused(self, api):
        model = ollama(api=api, capabilities={"truncates_past": 2048})
        request = lowered(model, "Count.", said("7" * 4000), "Go on.", tools=[reins.WebSearch()])
        assert b"7" * 4000 not in request.body and b"Count." in request.body and request.losses
        with pytest.raises(reins.ContextOverflowError, match="truncates_past"):
            lowered(model, "7" * 4000)

    def test_a_stated_context_moves_the_line(self, api):
        model = ollama(api=api, capabilities={"truncates_past": 8192}, on_overflow="send")
        assert adjusted(lowered(model, "7" * 4000)) == []
        assert adjusted(lowered(model, "7" * 8192)) == ["may_truncate"]


def test_its_own_protocol_raises_and_does_not_truncate():
    refusal = Raw({"error": "the input length exceeds the context length"}, 400)
    with Simulator(default=refusal) as server, connect(server) as model:
        request = lowered(model, "7" * 9000)
        with pytest.raises(reins.ContextOverflowError):
            model.send_sync(request)
    assert adjusted(request) == []


@pytest.mark.parametrize("stream", [True, False])
def test_a_tool_round_with_thinking(stream):
    asking = Answer(
        Answer.Thinking("Ask for it."),
        Answer.Call("lookup", {"q": "tea"}, id="call_1"),
        usage={"input": 4, "cache_read": 5, "output": 3},
    )
    timeline = reins.Timeline([reins.user_message("Price?")])
    with Simulator(default=asking) as server, connect(server) as model:
        request = model.to_request(timeline, tools=[LOOKUP], request_options={"stream": stream})
        reply = model.send_sync(request)
        *_, asked = timeline.extend(reply.drafts)
        timeline.append(reins.tool_result(asked, "3"))
        body = model.to_request(timeline, tools=[LOOKUP], trust_markers=False).payload
    usage = reply.outcome.usage
    assert reply.outcome.stop_reason == "tool_use"
    assert (usage.input, usage.cache_read, usage.output) == (4, 5, 3)
    function = {"index": 0, "name": "lookup", "arguments": {"q": "tea"}}
    calls = [{"id": "call_1", "function": function}]
    assert body["messages"][1:] == [
        {"role": "assistant", "content": "", "thinking": "Ask for it.", "tool_calls": calls},
        {"role": "tool", "tool_call_id": "call_1", "tool_name": "lookup", "content": "3"},
    ]


def test_reasoning_left_in_the_text_is_kept_apart_and_goes_back_as_it_came():
    written = "<think>\nA private musing.\n</think>\n\nFour."
    timeline = reins.Timeline([reins.user_message("Two and two?")])
    with Simulator(default=Answer(written)) as server, connect(server) as model:
        reply = model.send_sync(model.to_request(timeline))
        timeline.extend([*reply.drafts, call("a"), result("a", "4")])
        answer = model.to_request(timeline).payload["messages"][1]
    assert (reply.text, answer["content"], "thinking" in answer) == ("Four.", written, False)


def test_a_body_whose_calls_have_no_ids_is_lifted_in_pairs():
    calls = [{"function": {"name": name, "arguments": {}}} for name in "fg"]
    results = [{"role": "tool", "tool_name": name, "content": name.upper()} for name in "gf"]
    messages = [{"role": "user", "content": "Go."}, {"role": "assistant", "tool_calls": calls}]
    lifted = reins.lift({"model": "qwen3", "messages": messages + results}, api=NATIVE)
    request = ollama("qwen3").to_request(lifted.timeline, trust_markers=False)
    sent = [(each["tool_name"], each["content"]) for each in request.payload["messages"][2:]]
    # Most templates pair them by position, so the results must follow the order of the calls.
    assert sent == [("f", "F"), ("g", "G")]
