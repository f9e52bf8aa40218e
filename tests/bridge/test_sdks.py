"""Each vendor's SDK, through a bridge, against each protocol."""

import json
import re

import anthropic
import httpx2
import openai
import pytest
from pydantic_core import to_json

import reins
from reins.testing import Answer
from reins.testing.protocol_suite.content import png
from reins.testing.simulator.signatures import PATTERN
from support.sdk_clients import CLIENTS, UPSTREAMS, Responses, check_types

USAGE = {"input": 7, "cache_read": 5, "output": 11}
WORKING = Answer(
    Answer.Thinking("They want the weather."),
    Answer.Text("It may rain in 🗼,\u2028so I will look.", citations=["https://example.com/"]),
    Answer.Thinking(redacted=True),
    Answer.Call("weather", {"city": "Paris"}),
    Answer.Call("weather"),
)
DONE = Answer(Answer.Thinking("Now I know."), "It is 18 °C.", usage=USAGE)
each_client = pytest.mark.parametrize("client_api", CLIENTS)
each_form = pytest.mark.parametrize("streams", [True, False], ids=["streamed", "whole"])


class Checked(httpx2.BaseTransport):
    """Holds each reply to its vendor's types. With `forgets`, each request meets a new bridge."""

    def __init__(self, model, api, *, forgets=False):
        self.model, self.api, self.forgets, self.reports = model, api, forgets, []
        self.bridge = None

    def handle_request(self, request):
        if self.forgets or not self.bridge:
            self.bridge = reins.Bridge(self.model, on_report=self.reports.append)
        response = self.bridge.transport.handle_request(request)
        data = response.read()
        assert response.status_code == 200, data
        check_types(self.api, response)
        return httpx2.Response(200, headers=response.headers, content=data)


def tool_loop(client):
    client.say("The weather in Paris?")
    text, calls = client.ask()
    assert text == "It may rain in 🗼,\u2028so I will look."
    assert [args for _, args in calls] == [{"city": "Paris"}, {}]
    client.answer([id for id, _ in calls], "18 °C")
    assert client.ask() == ("It is 18 °C.", [])
    client.say("Thanks.")
    client.ask()


def direct_loop(model, tools):
    """The same conversation with no bridge."""
    timeline = reins.Timeline([reins.user_message("The weather in Paris?")])
    for turn in range(3):
        drafts = model.send_sync(model.to_request(timeline, tools=tools, effort="medium")).drafts
        timeline.extend(drafts)
        for call in [each for each in timeline if each.type == "core.tool_call" and not turn]:
            timeline.append(reins.tool_result(call, "18 °C"))
        if turn:
            timeline.append(reins.user_message("Thanks."))


def signatures(requests):
    return [len(re.findall(PATTERN, each.body.decode())) for each in requests]


@each_form
@pytest.mark.parametrize("api", UPSTREAMS)
@each_client
def test_a_tool_loop_with_thinking_brings_every_signature_home(
    server, connect, client_api, api, streams
):
    model = connect(api)
    server.script(WORKING, DONE, DONE, WORKING, DONE, DONE)
    direct_loop(model, [reins.ToolSpec("weather")])
    transport = Checked(model, client_api)
    tool_loop(CLIENTS[client_api](transport, streams))

    assert [each.status for each in server.requests] == [200] * 6
    direct, bridged = server.requests[:3], server.requests[3:]
    assert signatures(bridged) == signatures(direct)
    assert api == "ollama-chat" or signatures(bridged)[1] > 0
    assert b"They want the weather." in bridged[1].body
    assert b"cmVpbnMx" not in bridged[2].body
    reasons = {loss.reason for report in transport.reports for loss in report.losses}
    assert not {each for each in reasons if "reasoning" in each or "signature" in each}
    assert transport.reports[1].outcome.usage.output == 11


@pytest.mark.parametrize("streams", [True, pytest.param(False, marks=pytest.mark.exhaustive)])
@pytest.mark.parametrize("api", [api for api in UPSTREAMS if api != "ollama-chat"])
@pytest.mark.parametrize("client_api", [api for api in CLIENTS if api != "openai-chat"])
def test_another_process_can_go_on_with_the_loop(server, connect, client_api, api, streams):
    model = connect(api)
    server.script(WORKING, DONE, DONE, WORKING, DONE, DONE)
    direct_loop(model, [reins.ToolSpec("weather")])
    tool_loop(CLIENTS[client_api](Checked(model, client_api, forgets=True), streams))
    assert [each.status for each in server.requests] == [200] * 6
    assert signatures(server.requests)[4] == signatures(server.requests)[1]


@pytest.mark.parametrize("api", UPSTREAMS)
def test_what_is_forgotten_of_a_chat_is_a_loss_and_no_error(server, connect, api):
    server.script(WORKING, DONE, DONE)
    transport = Checked(connect(api), "openai-chat", forgets=True)
    tool_loop(CLIENTS["openai-chat"](transport, False))
    assert [each.status for each in server.requests] == [200] * 3
    assert "forgotten_reasoning" in {loss.reason for loss in transport.reports[1].losses}


@pytest.mark.parametrize("forgets", [True, False])
@pytest.mark.parametrize("api", ["google-gemini", "anthropic-messages"])
@each_client
def test_a_signature_of_a_last_text_comes_home_or_is_a_loss(
    server, connect, client_api, api, forgets
):
    server.script(DONE, DONE)
    transport = Checked(connect(api), client_api, forgets=forgets)
    client = CLIENTS[client_api](transport, True)
    for text in ("Hello.", "Thanks."):
        client.say(text)
        client.ask()
    is_lost = "forgotten_reasoning" in {loss.reason for loss in transport.reports[1].losses}
    assert is_lost == (signatures(server.requests)[1] == 0)
    assert forgets or not is_lost


def test_a_client_that_drops_the_ids_of_calls_keeps_their_signatures(server, connect):
    server.script(WORKING, DONE, WORKING, DONE)
    for keeps_ids in (True, False):
        client = CLIENTS["google-gemini"](Checked(connect("google-gemini"), "google-gemini"), False)
        client.say("The weather in Paris?")
        ids = [id if keeps_ids else None for id, _ in client.ask()[1]]
        calls = (part.function_call for part in client.history[-1].parts if part.function_call)
        for call, id in zip(calls, ids, strict=True):
            call.id = id
        client.answer(ids, "18 °C")
        client.ask()
    assert signatures(server.requests)[3] == signatures(server.requests)[1] > 0


@each_form
def test_anthropics_tool_runner_sends_its_whole_thread(server, connect, streams):
    @anthropic.beta_tool
    def weather(city: str = "") -> str:
        return "18 °C"

    server.script(WORKING, WORKING, WORKING, DONE)
    http = httpx2.Client(transport=reins.Bridge(connect("openai-responses")).transport)
    sdk = anthropic.Anthropic(api_key="-", http_client=http, max_retries=0)
    messages = [{"role": "user", "content": "The weather in Paris?"}]
    options = {"model": "m", "max_tokens": 99, "messages": messages, "tools": [weather]}
    reply = sdk.beta.messages.tool_runner(**options, stream=streams).until_done()
    assert reply.content[-1].text == "It is 18 °C."
    assert [each.body.decode().count("18 °C") for each in server.requests] == [0, 2, 4, 6]
    assert all(b"in Paris?" in each.body and each.json["tools"] for each in server.requests)


@each_form
@pytest.mark.parametrize("api", ["anthropic-messages", "google-gemini"])
def test_a_program_with_the_old_functions_gets_a_function_call(server, connect, api, streams):
    server.script(Answer(Answer.Thinking("Hm."), Answer.Call("weather", {"city": "A"})), DONE)
    http = httpx2.Client(transport=Checked(connect(api), "openai-chat"))
    chat = openai.OpenAI(api_key="-", http_client=http).chat.completions
    messages = [{"role": "user", "content": "The weather?"}]
    options = {"model": "m", "messages": messages, "functions": [{"name": "weather"}]}
    if streams:
        with chat.stream(**options) as stream:
            (choice,) = stream.get_final_completion().choices
    else:
        (choice,) = chat.create(**options).choices
    assert (choice.finish_reason, choice.message.tool_calls) == ("function_call", None)
    assert json.loads(choice.message.function_call.arguments) == {"city": "A"}
    messages += [choice.message, {"role": "function", "name": "weather", "content": "18 °C"}]
    chat.create(**options)
    assert (server.requests[1].status, signatures(server.requests)[1]) == (200, 1)


@each_client
def test_reasoning_goes_to_no_other_model(server, connect, client_api):
    models = [connect("anthropic-messages", f"anthropic:claude-{n}-5") for n in ("opus", "sonnet")]
    reports = []
    bridge = reins.Bridge(lambda name: models.pop(0), on_report=reports.append)
    server.script(WORKING, DONE)
    client = CLIENTS[client_api](bridge.transport, True)
    client.say("The weather in Paris?")
    client.answer([id for id, _ in client.ask()[1]], "18 °C")
    client.ask()
    assert signatures(server.requests) == [0, 0]
    assert b"They want" not in server.requests[1].body
    assert "foreign_reasoning" in {loss.reason for loss in reports[1].losses}


def test_a_history_can_leave_the_bridge(server, connect):
    model = connect("google-gemini")
    server.script(WORKING, DONE, DONE)
    client = CLIENTS["openai-responses"](reins.Bridge(model).transport, False)
    tool_loop(client)
    lifted = reins.lift(client.history[:-2], api="openai-responses")
    assert (
        model.to_request(lifted.timeline, trust_markers=False).payload["contents"]
        == (server.requests[-1].json["contents"])
    )


@each_form
@each_client
def test_usage_and_citations_are_in_the_clients_own_form(server, connect, client_api, streams):
    cited = Answer.Text("Rain.", citations=["https://example.com/rain"])
    server.script(Answer(cited, usage={**USAGE, "reasoning": 3}))
    api = "google-gemini" if client_api == "openai-responses" else "openai-responses"
    client = CLIENTS[client_api](Checked(connect(api), client_api), streams)
    client.say("Hello.")
    client.ask()
    (reply,) = client.replies
    assert "https://example.com/rain" in reply.model_dump_json(warnings=False)
    match client_api:
        case "anthropic-messages":
            usage = reply.usage
            counts = usage.input_tokens + 5, usage.cache_read_input_tokens, usage.output_tokens
        case "openai-responses":
            usage = reply.usage
            cached = usage.input_tokens_details.cached_tokens
            counts = usage.input_tokens, cached, usage.output_tokens
        case "openai-chat":
            usage = reply.usage
            cached = usage.prompt_tokens_details.cached_tokens
            counts = usage.prompt_tokens, cached, usage.completion_tokens
        case _:
            usage = reply.usage_metadata
            written = usage.candidates_token_count + usage.thoughts_token_count
            counts = usage.prompt_token_count, usage.cached_content_token_count, written
    assert counts == (12, 5, 11)


@each_form
@pytest.mark.parametrize("is_restarted", [False, True])
@pytest.mark.parametrize("client_api", ["openai-responses", "openai-chat", "google-gemini"])
def test_pictures_reach_the_client_and_go_home_once(
    server, connect, client_api, streams, is_restarted, monkeypatch
):
    pictures = [reins.Image.from_bytes(png(size, 8), "image/png").data for size in (8, 9)]
    if client_api == "google-gemini":
        model = connect("openai-responses")
        made = {"type": "image_generation_call", "status": "completed"}
        blocks = [{**made, "id": f"ig_{n}", "result": data} for n, data in enumerate(pictures)]
    else:
        model = connect("google-gemini", "google:gemini-3-pro-image")
        blocks = [{"inlineData": {"mimeType": "image/png", "data": data}} for data in pictures]
    monkeypatch.setattr(Responses, "more_tools", [{"type": "image_generation"}])
    server.script(Answer("Here.", *blocks))
    reports = []
    client = CLIENTS[client_api](reins.Bridge(model, on_report=reports.append).transport, streams)
    client.say("Draw.")
    client.ask()
    kept = to_json(client.history, bytes_mode="base64").decode().replace("-", "+").replace("_", "/")
    assert [kept.count(data) for data in pictures] == [1, 1]
    assert "foreign_block" not in [loss.reason for loss in reports[0].losses]
    if is_restarted:
        client.http = httpx2.Client(transport=reins.Bridge(model).transport)
    client.say("Again.")
    client.ask()
    sent = json.dumps(server.requests[1].json)
    assert [sent.count(data) for data in pictures] == [1, 1]
