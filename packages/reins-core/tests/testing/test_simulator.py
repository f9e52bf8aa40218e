"""The simulator, through reins."""

import json
from dataclasses import replace

import httpx
import jsonschema
import pytest

import reins
import reins_fetch
from reins.testing import Answer, Simulator
from reins.testing.simulator.model import example
from support.llama import WEATHER

MODELS = {
    "anthropic-messages": ("anthropic", "claude-opus-5-5", "claude-opus-5"),
    "openai-responses": ("openai", "gpt-5.5", "gpt-5.4"),
    "openai-chat": ("openrouter", "anthropic/claude-opus-5", "anthropic/claude-sonnet-5"),
    "google-gemini": ("google", "gemini-3.5-flash", "gemini-3.6-flash"),
    "bedrock-converse": ("bedrock", "anthropic.claude-opus-5-5", "anthropic.claude-opus-5"),
}
USAGE = {"input": 7, "cache_read": 5, "output": 11}
WORKING = Answer(
    Answer.Thinking("They want the weather."),
    Answer.Search("rain"),
    Answer.Text("It may rain in 🗼.", citations=["https://example.com/"]),
    Answer.Thinking(redacted=True),
    Answer.Call("get_weather", {"city": "Paris"}),
    Answer.Call("get_weather"),
    usage=USAGE,
)
each_api = pytest.mark.parametrize("api", MODELS)


@pytest.fixture
def server():
    with Simulator() as server:
        yield server


@pytest.fixture(scope="module")
def client():
    return httpx.AsyncClient(limits=httpx.Limits(max_keepalive_connections=0))


@pytest.fixture
def connect(client):
    def connect(server, api, id=None, provider=None):
        provider = provider or MODELS[api][0]
        url = server.base_url(api, provider=provider)
        options = {"provider": provider, "base_url": url, "api_key": "k", "max_retries": 0}
        return reins_fetch.connect(api, id or MODELS[api][1], client=client, **options)

    return connect


def asked():
    return reins.Timeline([reins.user_message("What is the weather in Paris?")])


async def after_a_round(model):
    timeline = asked()
    reply = await model.send(model.to_request(timeline, tools=[WEATHER], system_prompt="Be brief."))
    calls = [event for event in timeline.extend(reply.drafts) if event.type == "core.tool_call"]
    timeline.extend([reins.tool_result(call, "Sleet.") for call in calls])
    return reply, model.to_request(timeline, tools=[WEATHER], system_prompt="Be brief.")


@each_api
async def test_an_answer_arrives_and_is_taken_back(api, server, connect):
    server.script(WORKING)
    model = connect(server, api)
    reply, request = await after_a_round(model)
    calls = [each.payload for each in reply.drafts if each.type == "core.tool_call"]
    assert reply.drafts[0].payload.text == "They want the weather."
    assert reply.text == "It may rain in 🗼."
    assert [call.args for call in calls] == [{"city": "Paris"}, {}]
    assert reply.outcome.stop_reason == "tool_use"
    assert reply.outcome.request_id
    assert {name: getattr(reply.outcome.usage, name) for name in USAGE} == USAGE
    assert (await model.send(request)).text == "The tool says: Sleet. Sleet."


@each_api
async def test_a_whole_reply_says_what_the_stream_does(api, connect):
    bodies = []
    for ignores in ([], ["streaming"]):
        with Simulator(default=WORKING, ignores=ignores) as server:
            bodies.append((await after_a_round(connect(server, api)))[1].payload)
    # Each is a session of its own, and the cache key names the session.
    streamed, whole = ({**body, "prompt_cache_key": None} for body in bodies)
    assert streamed == whole


@pytest.mark.parametrize(
    "provider", ["deepseek", "groq", "mistral", "ollama", "xai", "cerebras", "vllm", "llama.cpp"]
)
async def test_each_chat_dialect_reasons_in_its_own_way(provider, server, connect):
    usage = {"output": 9, "reasoning": 4}
    server.script(Answer(Answer.Thinking("Hm, so."), Answer.Call("get_weather"), usage=usage))
    model = connect(server, "openai-chat", "some-model", provider)
    reply, request = await after_a_round(model)
    assert (reply.drafts[0].payload.text, reply.outcome.usage.output) == ("Hm, so.", 9)
    assert "Sleet" in (await model.send(request)).text


@each_api
@pytest.mark.parametrize("stop", ["stop", "length", "refusal", "something_new"])
async def test_stop_reasons(api, stop, server, connect):
    server.script(Answer("No.", stop=stop))
    model = connect(server, api)
    reply = await model.send(model.to_request(asked()))
    assert reply.outcome.stop_reason == ("other" if stop == "something_new" else stop)


@each_api
@pytest.mark.parametrize("ignores", [[], ["streaming"]])
async def test_a_cut_reply_fails(api, ignores, connect):
    with Simulator(default=Answer("One two three four.", cut=3), ignores=ignores) as server:
        model = connect(server, api)
        with pytest.raises(reins.StreamError):
            await model.send(model.to_request(asked()))


@each_api
async def test_a_broken_request_is_rejected_and_leaves_the_script(api, server, connect):
    server.script(Answer("Kept."))
    model = connect(server, api)
    request = model.to_request(asked())
    empty = {**request.payload, model.lowering.protocol.history_key: []}
    with pytest.raises(reins.InvalidRequestError, match="must not be empty") as raised:
        await model.send(replace(request, body=json.dumps(empty).encode()))
    assert raised.value.status == server.requests[0].status == 400
    assert (await model.send(request)).text == "Kept."


def altered(request):
    """Every signature that the simulator issues starts with these characters."""
    assert b'"+/+/' in request.body
    return replace(request, body=request.body.replace(b'"+/+/', b'"+/+A', 1))


@each_api
async def test_an_altered_signature_is_rejected_unless_signatures_are_ignored(api, server, connect):
    server.script(WORKING)
    _, request = await after_a_round(model := connect(server, api))
    with pytest.raises(reins.ReasoningRejectedError):
        await model.send(altered(request))
    with Simulator(ignores=["signatures"]) as lax, Simulator() as another:
        assert (await connect(lax, api).send(altered(request))).text
        assert (await connect(another, api).send(request)).text


@each_api
async def test_another_models_signature_is_rejected(api, server, connect):
    server.script(WORKING)
    _, request = await after_a_round(connect(server, api))
    _, own, other = MODELS[api]
    model = connect(server, api, other)
    body = request.body.replace(own.encode(), other.encode())
    with pytest.raises(reins.ReasoningRejectedError):
        await model.send(replace(request, model=model.model, body=body))


@pytest.mark.parametrize("api", ["anthropic-messages", "bedrock-converse"])
@pytest.mark.parametrize("old", [b"Be brief", b"Get the current", b"What is the"])
async def test_a_changed_prefix_is_rejected_only_where_it_is_bound(api, old, connect):
    for id, status in zip(MODELS[api][1:], (400, 200), strict=True):
        with Simulator(default=WORKING) as server:
            _, request = await after_a_round(model := connect(server, api, id))
            try:
                await model.send(replace(request, body=request.body.replace(old, b"Other")))
            except reins.ReasoningRejectedError as error:
                assert "bound to a different conversation" in str(error)
            assert server.requests[-1].status == status


async def test_gemini_takes_a_signature_in_either_alphabet(server, connect):
    _, request = await after_a_round(model := connect(server, "google-gemini"))
    assert b"+/+/" in request.body
    assert (await model.send(replace(request, body=request.body.replace(b"+/+/", b"-_-_")))).text


async def test_changed_thinking_text_is_rejected(server, connect):
    server.script(WORKING)
    _, request = await after_a_round(model := connect(server, "anthropic-messages"))
    with pytest.raises(reins.ReasoningRejectedError):
        await model.send(replace(request, body=request.body.replace(b"They want", b"We want")))


async def test_an_item_needs_the_reasoning_that_led_to_it(server, connect):
    _, request = await after_a_round(model := connect(server, "openai-responses"))
    items = [item for item in request.payload["input"] if item.get("type") != "reasoning"]
    body = json.dumps({**request.payload, "input": items}).encode()
    with pytest.raises(reins.ReasoningRejectedError, match="without its required"):
        await model.send(replace(request, body=body))


@each_api
async def test_the_default_model_picks_a_tool_and_obeys_a_choice(api, server, connect):
    model = connect(server, api, MODELS[api][2])
    tools = [reins.ToolSpec("get_time", "The time."), WEATHER]

    async def called(**settings):
        reply = await model.send(model.to_request(asked(), tools=tools, **settings))
        return [
            (d.payload.name, d.payload.args) for d in reply.drafts if d.type == "core.tool_call"
        ]

    assert await called() == [("get_weather", {"city": "Paris"})]
    assert await called(tool_choice="get_time") == [("get_time", {})]


@pytest.mark.parametrize(
    "schema",
    [
        {"type": "integer", "exclusiveMinimum": 5},
        {"type": "integer", "maximum": -2},
        {"type": "number", "exclusiveMinimum": 0, "exclusiveMaximum": 0.5},
        {"type": ["null", "string"], "minLength": 20},
        {"type": "string", "maxLength": 2},
        {"type": "array", "items": {"enum": [3, 4]}, "minItems": 2},
        {"type": "array", "prefixItems": [{"const": None}, {"type": "boolean"}]},
        {"anyOf": [{"type": "null"}, {"$ref": "#/$defs/tree"}]},
    ],
)
def test_examples_obey_their_schema(schema):
    children = {"type": "array", "items": {"$ref": "#/$defs/tree"}}
    tree = {"type": "object", "properties": {"children": children}, "required": ["children"]}
    root = {"$defs": {"tree": tree}, "properties": {"a": schema}, "required": ["a"]}
    jsonschema.validate(example(root, "word"), {**root, "type": "object"})


@pytest.mark.parametrize(
    ("path", "body", "status"),
    [("/v1/messages", b"{", 400), ("/v1/responses", b"[]", 400), ("/v1/nothing", b"{}", 404)],
)
async def test_what_is_no_request_gets_an_error(path, body, status, server, client):
    response = await client.post(server.base_url() + path, content=body)
    assert response.status_code == status
    assert response.json()["error"]["message"]


def test_a_mistyped_switch_is_refused():
    with pytest.raises(ValueError, match="not 'image'"):
        Simulator(ignores=["image"])
