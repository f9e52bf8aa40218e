"""An app's own messages, sent with the vendors' real SDKs, and their replies read back."""

import asyncio
import copy
import json
from contextlib import closing

import pytest

import reins
from reins import Timeline, ToolSpec, user_message
from reins.testing import Answer, Simulator
from support.histories import image

CHAT = "openai-chat"
CLAUDE = "anthropic:claude-opus-5"
SCHEMA = {"type": "object", "properties": {"city name": {"type": "string"}}}
TOOLS = [{"type": "function", "function": {"name": "city weather", "parameters": SCHEMA}}]
PICTURE = {"type": "image_url", "image_url": {"url": f"data:image/png;base64,{image().data}"}}
OLD_CALL = {"id": "old|1", "function": {"name": "city weather", "arguments": "{}"}}
# No vendor takes this as it is: the tool's name is illegal, and the call has no result.
MESSAGES = [
    {"role": "system", "content": "Be brief."},
    {"role": "user", "content": [{"type": "text", "text": "Where is this?"}, PICTURE]},
    {"role": "assistant", "content": None, "tool_calls": [OLD_CALL]},
    {"role": "user", "name": "guest", "content": "Weather?"},
]
HELLO = [{"role": "user", "content": "Hello."}]


@pytest.fixture
def server():
    with Simulator() as simulator:
        yield simulator


def anthropic_client(server, name="Anthropic"):
    url = server.base_url("anthropic-messages")
    return getattr(pytest.importorskip("anthropic"), name)(api_key="k", base_url=url, max_retries=0)


def openai_client(server):
    url = server.base_url(CHAT)
    return pytest.importorskip("openai").OpenAI(api_key="k", base_url=url, max_retries=0)


def messages(server, stream):
    client = anthropic_client(server)
    return client, client.messages.create


def responses(server, stream):
    client = openai_client(server)
    return client, client.responses.create


def chat(server, stream):
    client = openai_client(server)
    return client, client.chat.completions.create


def gemini(server, stream):
    options = {"base_url": server.base_url()}
    client = pytest.importorskip("google.genai").Client(api_key="k", http_options=options)
    models = client.models
    return client, models.generate_content_stream if stream else models.generate_content


def converse(server, stream):
    client = pytest.importorskip("boto3").client(
        "bedrock-runtime",
        region_name="us-east-1",
        endpoint_url=server.base_url(),
        aws_access_key_id="id",
        aws_secret_access_key="secret",
    )
    return client, client.converse_stream if stream else client.converse


def ollama(server, stream):
    # The bare name would find the folder of tests that has it too.
    client = pytest.importorskip("ollama._client").Client(host=server.base_url())
    return client, client.chat


SDKS = {
    messages: (CLAUDE, None),
    responses: ("openai:gpt-5.5", None),
    chat: ("openai:gpt-4.1", CHAT),
    gemini: ("google:gemini-3.5-flash", None),
    converse: ("bedrock:us.anthropic.claude-opus-5", "bedrock-converse"),
    ollama: ("ollama:qwen3-vl", None),
}
each_sdk = pytest.mark.parametrize("sdk", SDKS, ids=lambda sdk: sdk.__name__)
each_way = pytest.mark.parametrize("stream", [False, True], ids=["whole", "streamed"])


def calling(call, *before):
    """A reply that calls the tool, under the name and the property that the model was offered."""
    [name] = call.request.tool_names or ["city weather"]
    reshaping = call.request.reshapings.get(name)
    args = {"city name": "Paris"}
    call = Answer.Call(name, reshaping.to_model(args) if reshaping else args)
    return Answer(*before, "One moment.", call)


@each_way
@each_sdk
def test_a_broken_chat_list_goes_through_the_sdk_and_comes_back_in_its_own_form(
    server, sdk, stream
):
    model, to_api = SDKS[sdk]
    history, deltas = copy.deepcopy(MESSAGES), []
    client, send = sdk(server, stream)
    with closing(client):
        call = reins.to_sdk(history, model, api=CHAT, to_api=to_api, tools=TOOLS, stream=stream)
        assert history == MESSAGES
        server.script(calling(call), Answer("Sunny."))
        reply = call.read(send(**call.kwargs), on_delta=deltas.append)
        [said] = reply.messages
        [made] = said["tool_calls"]
        history += [said, {"role": "tool", "tool_call_id": made["id"], "content": "21 C"}]
        again = reins.to_sdk(history, model, api=CHAT, to_api=to_api, tools=TOOLS, stream=stream)
        assert again.read(send(**again.kwargs)).text == "Sunny."

    assert [each.problems for each in server.requests] == [[], []]
    assert image().data[:8].encode() in server.requests[0].body
    assert b"21 C" in server.requests[1].body
    assert {("/3/name", "unknown_field"), ("/2", "filler_result")} <= {
        (loss.path, loss.reason) for loss in call.losses
    }
    assert (said["content"], made["function"]["name"]) == ("One moment.", "city weather")
    assert json.loads(made["function"]["arguments"]) == {"city name": "Paris"}
    assert "".join(each.text for each in deltas if each.kind == "text") == "One moment."
    assert reply.outcome.stop_reason == "tool_use"
    assert min(reply.outcome.usage.input, reply.outcome.usage.output) > 0


@each_way
@pytest.mark.parametrize("sdk", [messages, responses, gemini, converse], ids=lambda f: f.__name__)
def test_a_timeline_s_signatures_survive_the_sdk_s_objects(server, sdk, stream):
    model, to_api = SDKS[sdk]
    options = {"to_api": to_api, "stream": stream, "effort": "high"}
    options["tools"] = [ToolSpec("city weather", "", SCHEMA)]
    timeline = Timeline([user_message("Weather?")])
    client, send = sdk(server, stream)
    with closing(client):
        call = reins.to_sdk(timeline, model, **options)
        hidden = [Answer.Thinking(redacted=True)] if sdk in (messages, converse) else []
        server.script(calling(call, Answer.Thinking("Hm."), *hidden))
        events = timeline.extend(call.read(send(**call.kwargs)).drafts)
        timeline.append(reins.tool_result(events[-1], "21 C"))
        call = reins.to_sdk(timeline, model, **options)
        call.read(send(**call.kwargs))
    assert [each.problems for each in server.requests] == [[], []]
    assert events[0].type == "core.model_thinking"
    assert [loss for loss in call.losses if "reasoning" in loss.reason] == []
    assert "placeholder_signature" not in {loss.reason for loss in call.losses}


@each_way
def test_the_sdk_sends_the_lowered_body_with_fields_that_it_has_no_keyword_for(server, stream):
    options = {"stream": stream, "temperature": 0.5, "request_options": {"top_k": 1}}
    call = reins.to_sdk(HELLO, "anthropic:claude-sonnet-4-5", api=CHAT, **options)
    assert call.kwargs["extra_body"].items() >= {"temperature": 0.5, "top_k": 1}.items()
    server.script(Answer("Hi."))
    with anthropic_client(server) as client:
        assert call.read(client.messages.create(**call.kwargs)).text == "Hi."
    [received] = server.requests
    assert {"stream": True, **json.loads(received.body)} == call.request.payload
    assert json.loads(received.body).get("stream", False) is stream
    assert received.headers["anthropic-version"] == "2023-06-01"


def test_a_call_that_is_not_streamed_has_no_field_of_a_stream():
    kwargs = reins.to_sdk(HELLO, "openai:gpt-5.5", api=CHAT, to_api=CHAT).kwargs
    assert "stream" not in json.dumps(kwargs)


def test_a_header_that_the_body_needs_is_passed():
    timeline = Timeline([user_message(reins.Image.from_file_id("file_1", provider="anthropic"))])
    assert "files-api" in reins.to_sdk(timeline, CLAUDE).kwargs["extra_headers"]["anthropic-beta"]


@each_way
def test_an_async_client(server, stream):
    async def ask():
        call = reins.to_sdk(HELLO, CLAUDE, api=CHAT, stream=stream)
        async with anthropic_client(server, "AsyncAnthropic") as client:
            return await call.aread(await client.messages.create(**call.kwargs))

    server.script(Answer("Hi."))
    assert asyncio.run(ask()).messages == [{"role": "assistant", "content": "Hi."}]


def test_the_sdk_s_stream_helper(server):
    call = reins.to_sdk(HELLO, CLAUDE, api=CHAT, tools=TOOLS)
    server.script(calling(call))
    with anthropic_client(server) as client, client.messages.stream(**call.kwargs) as events:
        said, made = call.read(events).drafts
    assert (said.payload.text, made.payload.args) == ("One moment.", {"city name": "Paris"})


def chunk(text, ending=None):
    return {"choices": [{"delta": {"content": text}, "finish_reason": ending}]}


def test_a_stream_that_is_cut_raises_with_what_had_come():
    call = reins.to_sdk(HELLO, "openai:gpt-5.5", api=CHAT, to_api=CHAT, stream=True)
    assert call.read([chunk("Hi"), chunk(".", "length")]).outcome.stop_reason == "length"
    with pytest.raises(reins.StreamError) as raised:
        call.read([chunk("Hi")])
    assert [each.payload.text for each in raised.value.drafts] == ["Hi"]
    closing = {"choices": [], "usage": {"prompt_tokens": 3, "completion_tokens": 1}}
    assert call.read([chunk("Hi"), closing]).outcome.usage.output == 1
    for wrong in ("Hi", ["Hi"], None):
        with pytest.raises(TypeError, match="SDK's"):
            call.read(wrong)


def test_a_reply_stays_last_in_a_timeline_that_numbers_its_events_otherwise():
    call = reins.to_sdk(HELLO, "openai:gpt-5.5", api=CHAT, to_api=CHAT, stream=True)
    kept = Timeline([user_message("One."), user_message("Two.")])
    kept.extend(call.read([chunk("Three.", "stop")]).drafts)
    contents = [each["content"] for each in reins.export(kept, api=CHAT).messages]
    assert contents == ["One.", "Two.", "Three."]


def test_a_body_s_settings_are_reported_and_any_loss_can_be_refused():
    body = {"model": "gpt-5.5", "messages": HELLO, "logprobs": True, "stream": True}
    [loss] = reins.to_sdk(body, CLAUDE, api=CHAT).losses
    assert (loss.path, loss.reason) == ("/logprobs", "unknown_field")
    with pytest.raises(reins.LossError, match="/logprobs unknown_field"):
        reins.to_sdk(body, CLAUDE, api=CHAT, on_loss="raise")
    reins.to_sdk(body, CLAUDE, api=CHAT, on_loss="raise", allow_losses=["unknown_field"])


def test_what_ollama_s_client_cannot_send_is_reported():
    schema = {"type": "object", "properties": {"at": {"type": "object", "properties": {}}}}
    call = reins.to_sdk(HELLO, "ollama:qwen3", api=CHAT, tools=[ToolSpec("go", "", schema)])
    details = " ".join(loss.detail for loss in call.losses)
    assert "'truncate'" in details
    assert "drops properties from the tool 'go'" in details


def test_reasoning_in_a_list_is_sent_back_once_its_author_is_named():
    thought = {"type": "thinking", "thinking": "Hm.", "signature": "c2ln"}
    said = {"role": "assistant", "content": [thought, {"type": "text", "text": "Hi."}]}
    history, options = [*HELLO, said, *HELLO], {"api": "anthropic-messages"}
    assert "c2ln" not in json.dumps(reins.to_sdk(history, CLAUDE, **options).kwargs)
    assert "c2ln" in json.dumps(reins.to_sdk(history, CLAUDE, written_by=CLAUDE, **options).kwargs)


@pytest.mark.exhaustive
@each_way
def test_litellm_s_completion_takes_a_chat_call(server, stream, monkeypatch):
    for table in ("MODEL_COST_MAP", "ANTHROPIC_BETA_HEADERS"):  # Or it would download them.
        monkeypatch.setenv(f"LITELLM_LOCAL_{table}", "True")
    litellm = pytest.importorskip("litellm")
    model, url = "litellm-proxy:anthropic/claude-opus-5", server.base_url("anthropic-messages")
    timeline = Timeline([user_message("Weather?")])
    for _ in range(2):
        tools = [ToolSpec("weather")]
        call = reins.to_sdk(timeline, model, to_api=CHAT, stream=stream, tools=tools)
        server.script(Answer(Answer.Thinking("Hm."), Answer.Call("weather")))
        reply = call.read(litellm.completion(**call.kwargs, api_key="k", api_base=url))
        timeline.append(reins.tool_result(timeline.extend(reply.drafts)[-1], "21 C"))
    assert [each.problems for each in server.requests] == [[], []]
    assert json.loads(server.requests[1].body)["messages"][1]["content"][0]["thinking"] == "Hm."


def test_openai_s_stream_helper(server):
    server.script(Answer("Hello to you."))
    call = reins.to_sdk(HELLO, "openai:gpt-4.1", api=CHAT, to_api=CHAT)
    with openai_client(server) as client, client.chat.completions.stream(**call.kwargs) as stream:
        assert call.read(stream).messages == [{"role": "assistant", "content": "Hello to you."}]


def test_a_host_of_one_s_own_brings_its_rules_and_a_misspelt_one_is_refused():
    acme = reins.Provider("acme", imposes={"stream_options": False})
    for provider, asks_for_usage in ((acme, False), ("openai", True)):
        call = reins.to_sdk(HELLO, "gpt-4.1", api=CHAT, to_api=CHAT, provider=provider, stream=True)
        assert ("stream_options" in call.kwargs) == asks_for_usage
    assert reins.to_sdk(HELLO, "in-the-cellar:tuned", api=CHAT).kwargs["messages"] == HELLO
    with pytest.raises(ValueError, match="did you mean 'anthropic'"):
        reins.to_sdk(HELLO, "antropic:claude-opus-5", api=CHAT)


def test_a_body_s_setting_that_is_passed_as_a_keyword_is_no_loss():
    body = {"messages": HELLO, "max_tokens": 50}
    assert reins.to_sdk(body, CLAUDE, api=CHAT, max_tokens=50).losses == []


def test_losses_are_allowed_as_for_a_connected_model():
    options = {"output_schema": SCHEMA, "capabilities": {"structured_output": False}}
    options |= {"on_loss": "raise", "allow_losses": ["schema_in_prompt"]}
    [loss] = reins.to_sdk(HELLO, CLAUDE, api=CHAT, **options).losses
    assert loss.reason == "schema_in_prompt"
