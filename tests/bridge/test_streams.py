"""A reply on its way through a bridge: its timing, its failures, and calls that are not whole."""

import asyncio
import json
import re
import threading
import time

import httpx
import httpx2
import pytest

import reins
from reins.bridge import bridge as module
from reins.testing import Answer, Raw, scripted_model
from reins.wire import protocol_of, sse
from support.sdk_clients import CLIENTS, HELLO, check_types, post, request_for

each_client = pytest.mark.parametrize("api", CLIENTS)
each_form = pytest.mark.parametrize("stream", [True, False], ids=["streamed", "whole"])
TOOLS = {
    "anthropic-messages": [{"name": "f", "input_schema": {"type": "object"}}],
    "openai-responses": [{"type": "function", "name": "f"}],
    "openai-chat": [{"type": "function", "function": {"name": "f"}}],
    "google-gemini": [{"functionDeclarations": [{"name": "f"}]}],
}


def chunk(finish=None, **delta):
    return sse({"choices": [{"index": 0, "delta": delta, "finish_reason": finish}]})


def call(index, arguments, name=None):
    named = {"id": f"call_{index}", "function": {"name": name, "arguments": arguments}}
    piece = named if name else {"function": {"arguments": arguments}}
    return chunk(tool_calls=[{"index": index, **piece}])


def decoded(api, response):
    """The outcome and the calls that can be run, as a client reads them."""
    check_types(api, response)
    request = scripted_model(api=api).to_request(reins.Timeline([reins.user_message("Hi")]))
    decoder = protocol_of(api).decoder(request)
    decoder.feed(response.content)
    outcome = decoder.close()
    calls = [each.payload for each in decoder.drafts() if each.type == "core.tool_call"]
    return outcome, [(each.name, each.args) for each in calls if each.is_complete]


def eventually(condition):
    deadline = time.monotonic() + 20
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.005)


@each_client
@pytest.mark.parametrize("library", [httpx, httpx2], ids=["httpx", "httpx2"])
def test_a_delta_is_passed_on_before_the_next_comes(server, connect, api, library):
    seen = threading.Event()
    server.script(Raw([chunk(content="One"), seen, chunk("stop", content="Two")]))
    http = library.Client(transport=reins.Bridge(connect("openai-chat")).transport)
    with http.stream(**request_for(api, stream=True)) as response:
        pieces = response.iter_bytes()
        assert b"One" in next(pieces)
        seen.set()
        assert b"Two" in b"".join(pieces)


def test_closing_a_stream_ends_the_request_upstream(server, connect):
    reports = []
    server.script(Raw([chunk(content="One")], end="stall"))
    bridge = reins.Bridge(connect("openai-chat"), on_report=reports.append)
    http = httpx2.Client(transport=bridge.transport)
    with http.stream(**request_for("anthropic-messages", stream=True)):
        assert server.open_connections == 1
    eventually(lambda: server.open_connections == 0)
    assert [(each.outcome, each.error) for each in reports] == [(None, None)]


@each_form
@pytest.mark.parametrize("library", [httpx, httpx2], ids=["httpx", "httpx2"])
async def test_cancelling_ends_the_request_upstream(server, connect, library, stream):
    server.script(Raw([chunk(content="One")], end="stall"))
    http = library.AsyncClient(transport=reins.Bridge(connect("openai-chat")).transport)
    task = asyncio.create_task(http.request(**request_for("openai-responses", stream=stream)))
    await asyncio.to_thread(eventually, lambda: server.requests)
    task.cancel()
    await asyncio.to_thread(eventually, lambda: server.open_connections == 0)


def test_the_clients_timeout_ends_the_request_upstream(server, connect):
    server.script(Raw(delay=float("inf")))
    http = httpx.Client(transport=reins.Bridge(connect("openai-chat")).transport, timeout=0.05)
    with pytest.raises(httpx.ReadTimeout):
        http.request(**request_for("openai-chat"))
    eventually(lambda: server.open_connections == 0)


@each_form
async def test_a_hang_up_on_the_asgi_app_ends_the_request_upstream(server, connect, stream):
    server.script(Raw([chunk(content="One")], end="stall"))
    body = json.dumps({**HELLO["openai-chat"], "stream": stream}).encode()
    inbox, sent = asyncio.Queue(), asyncio.Queue()
    inbox.put_nowait({"type": "http.request", "body": body[:9], "more_body": True})
    inbox.put_nowait({"type": "http.request", "body": body[9:]})
    scope = {"type": "http", "method": "POST", "path": "/v1/chat/completions", "headers": []}
    app = reins.Bridge(connect("openai-chat")).asgi
    serving = asyncio.create_task(app(scope, inbox.get, sent.put))
    await asyncio.to_thread(eventually, lambda: server.requests)
    if stream:
        assert (await sent.get())["status"] == 200
        assert b"One" in (await sent.get())["body"]
    inbox.put_nowait({"type": "http.disconnect"})
    await serving
    await asyncio.to_thread(eventually, lambda: server.open_connections == 0)


@each_client
async def test_the_asgi_app_answers_under_any_prefix(api):
    app = reins.Bridge(scripted_model("Hi.")).asgi
    async with httpx.AsyncClient(transport=httpx.ASGITransport(app)) as http:
        response = await http.request(**request_for(api, stream=True, origin="http://a/llm"))
    assert decoded(api, response)[0].stop_reason == "stop"


@each_client
def test_a_silent_model_is_waited_for(server, connect, api, monkeypatch):
    monkeypatch.setattr(module, "_QUIET_SECONDS", 0.01)
    began = threading.Event()
    server.script(Raw([began, chunk(content="One"), 0.05, chunk("stop")]))
    http = httpx.Client(transport=reins.Bridge(connect("openai-chat")).transport)
    with http.stream(**request_for(api, stream=True)) as response:
        began.set()
        response.read()
    assert decoded(api, response)[0].stop_reason == "stop"


@each_client
@each_form
def test_a_cut_is_an_error_to_each_sdk(server, connect, api, stream):
    server.script(Answer("It will be a long day.", Answer.Call("weather", {"city": "A"}), cut=-2))
    client = CLIENTS[api](reins.Bridge(connect("anthropic-messages")).transport, stream)
    client.say("Hello.")
    with pytest.raises(Exception, match=r"connection failed|ended before") as raised:
        client.ask()
    assert raised.type.__module__.partition(".")[0] in ("anthropic", "openai", "google")


@each_client
@each_form
def test_an_upstream_error_keeps_its_status_and_its_wait(server, connect, api, stream):
    server.script(Raw({"error": {"message": "slow down"}}, 429, {"retry-after": "7"}))
    response = post(reins.Bridge(connect("openai-chat")), api, stream=stream)
    assert (response.status_code, response.headers["retry-after"]) == (429, "7")
    assert "slow down" in response.json()["error"]["message"]
    assert ('"retryDelay":"7.000s"' in response.text) == (api == "google-gemini")


def test_the_models_own_retries_apply(server, connect):
    server.script(Raw({"error": {"message": "busy"}}, 503, {"retry-after": "0"}))
    bridge = reins.Bridge(connect("openai-chat", max_retries=1))
    assert post(bridge, "anthropic-messages", stream=True).status_code == 200
    assert [each.status for each in server.requests] == [503, 200]


@pytest.mark.parametrize(
    ("api", "words"),
    [
        ("anthropic-messages", "prompt is too long: 9 tokens > 5 maximum"),
        ("openai-responses", '"code":"context_length_exceeded"'),
        ("openai-chat", '"code":"context_length_exceeded"'),
    ],
)
def test_an_overflow_is_said_in_the_words_that_clients_act_on(api, words):
    error = reins.ContextOverflowError("too much", status=400)
    error.tokens, error.limit = 9, 5
    response = post(reins.Bridge(scripted_model(error, learn=False)), api)
    assert (response.status_code, words in response.text) == (400, True)


@each_client
@each_form
@pytest.mark.parametrize(
    ("stop", "read_as"),
    [("length", {"length"}), ("refusal", {"refusal"}), ("unheard_of", {"length", "other"})],
)
def test_an_ending_keeps_its_meaning(server, connect, api, stream, stop, read_as):
    server.script(Answer("Well", stop=stop))
    response = post(reins.Bridge(connect("anthropic-messages")), api, stream=stream)
    assert decoded(api, response)[0].stop_reason in read_as


@each_client
def test_calls_whose_deltas_are_mixed_arrive_apart(server, connect, api):
    pieces = [call(0, '{"a":', "f"), call(1, '{"b":', "f"), call(2, "", "f"), call(1, "2}")]
    pieces += [chunk(content="Wait."), call(0, '"}"'), call(0, "}"), chunk("tool_calls")]
    server.script(Raw(pieces))
    response = post(reins.Bridge(connect("openai-chat")), api, stream=True, tools=TOOLS[api])
    outcome, calls = decoded(api, response)
    assert outcome.stop_reason == "tool_use"
    assert calls == [("f", {"a": "}"}), ("f", {"b": 2}), ("f", {})]
    assert b"Wait." in response.content


@each_client
@each_form
@pytest.mark.parametrize("finish", ["tool_calls", "length"])
def test_a_broken_call_never_looks_whole(server, connect, api, stream, finish):
    server.script(Raw([call(0, '{"path":"/ho', "f"), chunk(finish)]))
    response = post(reins.Bridge(connect("openai-chat")), api, stream=stream, tools=TOOLS[api])
    outcome, calls = decoded(api, response)
    assert (calls, outcome.stop_reason != "stop") == ([], True)


@each_client
@each_form
def test_a_call_that_the_server_closed_after_a_cut_cannot_be_run(server, connect, api, stream):
    server.script(Raw([call(0, '{"path":"/"}', "f"), chunk("length")]))
    response = post(reins.Bridge(connect("openai-chat")), api, stream=stream, tools=TOOLS[api])
    assert decoded(api, response)[0].stop_reason == "length"
    if not stream or api == "google-gemini":
        assert "path" not in response.text
    elif api == "openai-responses":
        assert r'"arguments":"{\"path\":\"/\"}"' not in response.text


@each_client
def test_a_call_that_is_taken_back_fails_the_stream(server, connect, api):
    use = {"type": "tool_use", "id": "a", "name": "f", "input": {}}
    events = [
        {"type": "content_block_start", "content_block": use},
        {
            "type": "content_block_delta",
            "delta": {"type": "input_json_delta", "partial_json": "{}"},
        },
        {"type": "content_block_stop", "incomplete": True},
        {"type": "message_delta", "delta": {"stop_reason": "end_turn"}},
        {"type": "message_stop"},
    ]
    server.script(Raw([sse({"index": 0, **each}) for each in events]))
    bridge = reins.Bridge(connect("anthropic-messages"))
    assert "took back a call" in post(bridge, api, stream=True, tools=TOOLS[api]).text


@each_client
@each_form
def test_a_call_that_reins_mends_arrives_mended(server, connect, api, stream):
    pieces = [call(0, '{"a":1}', "f<|channel|>commentary"), call(1, '"{\\"b\\":2}"', "f")]
    server.script(Raw([*pieces, chunk("tool_calls")]))
    response = post(reins.Bridge(connect("openai-chat")), api, stream=stream, tools=TOOLS[api])
    assert decoded(api, response)[1] == [("f", {"a": 1}), ("f", {"b": 2})]


@each_client
@pytest.mark.parametrize("size", [1, 7, 1000])
def test_streamed_arguments_add_up_to_the_repaired_call(server, connect, api, size):
    lists = {"type": "array", "items": {"type": "object", "properties": {"n": {"type": "array"}}}}
    schema = {"type": "object", "properties": {"text": {"type": "string"}, "rows": lists}}
    texts = {
        '{\n "text": "a\n\\"[\tb\\\\"}': {"text": 'a\n"[\tb\\'},
        '{"text": "[1]", "rows": " [{}]", "z": "\n"}': {"text": "[1]", "rows": [{}], "z": "\n"},
        '{"z": 1, "rows": [{"n": [1]}, {"n": "\\n[2]"}]}': {
            "z": 1,
            "rows": [{"n": [1]}, {"n": [2]}],
        },
        '{"text": "{}", "z": ""}': {"text": "{}", "z": ""},
    }
    pieces = [
        call(index, text[at : at + size], None if at else "f")
        for index, text in enumerate(texts)
        for at in range(0, len(text), size)
    ]
    server.script(Raw([*pieces, chunk("tool_calls")]))
    tools = json.loads(json.dumps(TOOLS[api]))
    tool = tools[0].get("function") or tools[0].get("functionDeclarations", tools)[0]
    tool["input_schema" if "input_schema" in tool else "parameters"] = schema
    response = post(reins.Bridge(connect("openai-chat")), api, stream=True, tools=tools)
    assert [args for _, args in decoded(api, response)[1]] == list(texts.values())
    if api == "openai-responses":
        events = map(json.loads, re.findall(r'data: (.*arguments\.delta".*)', response.text))
        joined = "".join(each["delta"] for each in events)
        assert json.loads(f"[{joined.replace('}{', '},{')}]") == list(texts.values())


def test_arguments_that_need_no_repair_do_not_wait(server, connect):
    server.script(Raw([call(0, '{"text":"[first', "f")], end="stall"))
    http = httpx2.Client(transport=reins.Bridge(connect("openai-chat")).transport)
    with http.stream(**request_for("openai-chat", stream=True, tools=TOOLS["openai-chat"])) as got:
        assert b"[first" in next(got.iter_bytes())


@each_client
@each_form
@pytest.mark.parametrize(
    ("text", "stop", "reason"),
    [
        ('<tool_call>\n{"name": "f", "arguments": {}}\n</tool_call>', "stop", "broken_call"),
        ("Well", "unheard_of", "changed_ending"),
    ],
)
def test_an_ending_that_the_client_is_not_told_is_a_loss(
    server, connect, api, stream, text, stop, reason
):
    reports = []
    server.script(Answer(text, stop=stop))
    bridge = reins.Bridge(connect("anthropic-messages"), on_report=reports.append)
    assert decoded(api, post(bridge, api, stream=stream, tools=TOOLS[api]))[0].stop_reason != "stop"
    assert reason in {loss.reason for loss in reports[0].losses}


@each_form
def test_a_models_refusal_reaches_chat_as_one(server, connect, stream):
    server.script(Answer("No.", stop="refusal"))
    response = post(reins.Bridge(connect("openai-responses")), "openai-chat", stream=stream)
    assert '"refusal":"No."' in response.text
    assert '"finish_reason":"stop"' in response.text


def test_a_reply_that_is_asked_for_again_reports_each_attempt(server, connect):
    reports = []
    server.script(Answer("One two", usage={"input": 9}, cut=-2), Answer("Hi.", usage={"input": 7}))
    bridge = reins.Bridge(connect("anthropic-messages", max_retries=1), on_report=reports.append)
    assert post(bridge, "openai-chat").status_code == 200
    assert [each.usage.input for each in reports[0].attempts] == [9, 7]


@each_client
def test_a_reply_of_very_many_calls_arrives_whole(api):
    calls = [("f", {"n": n}) for n in range(500)]
    response = post(reins.Bridge(scripted_model(calls)), api, stream=True, tools=TOOLS[api])
    assert decoded(api, response)[1] == calls


@each_form
@pytest.mark.parametrize("thought", [Answer.Thinking(redacted=True), Answer.Thinking("Hm.")])
def test_a_program_that_asks_for_no_thinking_finds_its_text_first(server, connect, stream, thought):
    server.script(Answer(thought, "Hi."))
    bridge = reins.Bridge(connect("openai-responses"))
    assert b'thinking"' not in post(bridge, "anthropic-messages", stream=stream).content
    (hello,) = HELLO["anthropic-messages"]["messages"]
    said = {"role": "assistant", "content": "Hi."}
    post(bridge, "anthropic-messages", messages=[hello, said, hello])
    assert server.requests[1].json["input"][1]["type"] == "reasoning"


@each_form
@pytest.mark.parametrize("is_restarted", [False, True])
def test_a_program_that_demands_a_call_finds_it_first(server, connect, stream, is_restarted):
    api, model = "anthropic-messages", connect("openai-responses")
    server.script(Answer(Answer.Thinking("Hm."), Answer.Call("f", id="call_1")))
    bridge, demand = reins.Bridge(model), {"type": "tool", "name": "f"}
    response = post(bridge, api, stream=stream, tools=TOOLS[api], tool_choice=demand)
    assert b'thinking"' not in response.content
    use = {"type": "tool_use", "id": "call_1", "name": "f", "input": {}}
    result = {"type": "tool_result", "tool_use_id": "call_1", "content": "1"}
    turn = [{"role": "assistant", "content": [use]}, {"role": "user", "content": [result]}]
    bridge = reins.Bridge(model) if is_restarted else bridge
    response = post(bridge, api, tools=TOOLS[api], messages=HELLO[api]["messages"] + turn)
    assert (server.requests[1].json["input"][1]["type"] != "reasoning") == is_restarted
    assert ("forgotten_reasoning" in str(response.headers.items())) == is_restarted


@pytest.mark.parametrize("api", ["anthropic-messages", "google-gemini"])
def test_reasoning_is_hidden_from_a_program_of_the_same_protocol_too(server, connect, api):
    server.script(Answer(Answer.Thinking("Hm."), "Hi."))
    assert "Hm." not in post(reins.Bridge(connect(api, effort="high")), api).text


def test_a_gemini_program_that_asks_for_no_thoughts_finds_its_text_first(server, connect):
    api, model = "google-gemini", connect("anthropic-messages")
    server.script(Answer(Answer.Thinking("Hm."), "Hi."))
    said = post(reins.Bridge(model), api).json()["candidates"][0]["content"]
    assert [part["text"] for part in said["parts"]] == ["Hi."]
    (hello,) = HELLO[api]["contents"]
    response = post(reins.Bridge(model), api, contents=[hello, said, hello])
    assert server.requests[1].json["messages"][1]["content"][0]["thinking"] == "Hm."
    assert "x-reins-losses" not in response.headers


@each_form
def test_a_member_of_claudes_toolset_is_called_in_its_name(server, connect, stream):
    server.script(Answer(Answer.Call("type", {"text": "a"})))
    toolset = {"type": "computer_toolset_20260801", "configs": {"zoom": {"enabled": False}}}
    bridge = reins.Bridge(connect("openai-responses"))
    response = post(bridge, "anthropic-messages", tools=[toolset], stream=stream)
    assert len(server.requests[0].json["tools"]) == 16
    assert '"toolset_name":"computer"' in response.text


@each_form
def test_the_clients_own_kinds_of_tool_are_called_in_their_own_form(server, connect, stream):
    inner = [{"type": "function", "name": "run"}]
    tools = [{"type": "custom", "name": "patch"}]
    tools += [{"type": "namespace", "name": "box", "description": "", "tools": inner}]

    def answer(request):
        patch, run = (each["name"] for each in request.json["tools"])
        return Answer(Answer.Call(patch, {"input": "a\nb"}), Answer.Call(run, {"n": 1}))

    server.script(answer)
    bridge = reins.Bridge(connect("anthropic-messages"))
    response = post(bridge, "openai-responses", tools=tools, stream=stream)
    last = json.loads(response.text.rpartition("data: ")[2])
    patch, run = last.get("response", last)["output"]
    assert (patch["type"], patch["name"], patch["input"]) == ("custom_tool_call", "patch", "a\nb")
    assert (run["type"], run["namespace"], run["name"]) == ("function_call", "box", "run")


@each_form
@pytest.mark.parametrize("is_native", [True, False])
def test_a_custom_tool_of_chat_is_called_in_its_own_form(server, connect, stream, is_native):
    first = {"index": 0, "id": "call_1", "type": "custom", "custom": {"name": "f", "input": "a"}}
    native = [chunk(tool_calls=[each]) for each in (first, {"index": 0, "custom": {"input": "b"}})]
    other = Answer(Answer.Call("f", {"input": "ab"}, id="call_1"))
    server.script(Raw([*native, chunk("tool_calls")]) if is_native else other)
    model = connect("openai-chat", "openai:gpt-5.5") if is_native else connect("google-gemini")
    tools = [{"type": "custom", "custom": {"name": "f"}}]
    response = post(reins.Bridge(model), "openai-chat", model="gpt-5.5", tools=tools, stream=stream)
    assert '"id":"call_1","type":"custom","custom":{"name":"f","input":"ab"}' in response.text
    assert '"finish_reason":"tool_calls"' in response.text
