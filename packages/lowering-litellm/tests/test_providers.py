"""A tool loop with each provider, by its LiteLLM name."""

import json

import pytest
from botocore.auth import SigV4Auth
from botocore.awsrequest import AWSRequest
from botocore.credentials import Credentials

import reins
import reins_fetch
from reins.testing import Answer, Raw
from support.through_litellm import (
    CALLING,
    KEY,
    TOOLS,
    answer_with,
    asking,
    completions,
    ollama,
    tool_loop,
)

MESSAGES, RESPONSES, CHAT = "anthropic-messages", "openai-responses", "openai-chat"
BEARER = "authorization", f"Bearer {KEY}"
TEAM = {"x-team": "blue"}
SONNET = "global.anthropic.claude-sonnet-4-6"

NATIVE = [
    ("anthropic/claude-opus-5", "anthropic", MESSAGES, "/v1/messages", ("x-api-key", KEY)),
    ("claude-opus-5", "anthropic", MESSAGES, "/v1/messages", ("x-api-key", KEY)),
    ("openai/gpt-5.5", "openai", RESPONSES, "/responses", BEARER),
    ("openai/my-own-server", "openai", CHAT, "/chat/completions", BEARER),
    ("azure/gpt-5.5", "azure", RESPONSES, "/responses", ("api-key", KEY)),
    ("azure_ai/claude-opus-5", "foundry", MESSAGES, "/v1/messages", ("x-api-key", KEY)),
    (
        "gemini/gemini-3.5-flash",
        "google",
        "google-gemini",
        "/v1beta/models/gemini-3.5-flash:streamGenerateContent",
        ("x-goog-api-key", KEY),
    ),
    (f"bedrock/{SONNET}", "bedrock", "bedrock-converse", f"/{SONNET}/converse-stream", BEARER),
    ("groq/openai/gpt-oss-120b", "groq", CHAT, "/chat/completions", BEARER),
    ("mistral/magistral-medium-latest", "mistral", CHAT, "/chat/completions", BEARER),
    ("deepseek/deepseek-flash", "deepseek", CHAT, "/chat/completions", BEARER),
    ("cerebras/gpt-oss-120b", "cerebras", CHAT, "/chat/completions", BEARER),
    ("openrouter/anthropic/claude-opus-5", "openrouter", CHAT, "/chat/completions", BEARER),
    ("xai/grok-4.3", "xai", CHAT, "/chat/completions", BEARER),
    ("openrouter/openai/gpt-5.5", "openrouter", RESPONSES, "/responses", BEARER),
    ("xai/grok-4.3", "xai", RESPONSES, "/responses", BEARER),
    ("hosted_vllm/Qwen/Qwen3-8B", "vllm", CHAT, "/chat/completions", BEARER),
    ("together_ai/openai/gpt-oss-120b", "together", CHAT, "/chat/completions", BEARER),
    ("minimax/MiniMax-M3", "minimax", CHAT, "/chat/completions", BEARER),
    ("moonshot/kimi-k2.5", "moonshot", CHAT, "/chat/completions", BEARER),
    ("gradient_ai/openai-gpt-oss-120b", "digitalocean", CHAT, "/chat/completions", BEARER),
    ("ollama/qwen3:8b", "ollama", "ollama-chat", "/api/chat", BEARER),
]
ADAPTED = ["azure/my-deployment", "fireworks_ai/kimi-k2-instruct", "llamafile/qwen3"]


@pytest.mark.parametrize(("name", "provider", "api", "path", "key"), NATIVE)
async def test_a_native_route_sends_what_fetch_sends(server, bind, name, provider, api, path, key):
    id = name.partition("/")[2] or name
    server.provider = None if id == "my-own-server" else provider
    answer_with(server, CALLING, Answer("It is mild."))
    model = bind(
        name, api=api if provider in ("openrouter", "xai", "ollama") else None, headers=TEAM
    )
    timeline, request = await tool_loop(model)
    assert (await model.send(request)).text == "It is mild."

    received = completions(server)[-1]
    assert received.path.partition("?")[0].endswith(path)
    assert received.headers.items() >= {key, *TEAM.items()}
    assert received.json == request.payload == model.preview(request)
    for event in timeline[1:-1]:
        assert event.replay.items() >= {"provider": provider, "api": api, "model": id}.items()
    direct = reins_fetch.connect(api, id, provider=provider, api_key=None, base_url="http://unused")
    theirs = direct.to_request(timeline, tools=TOOLS)
    assert theirs.landings == request.landings
    assert theirs.payload[direct.lowering.protocol.history_key] in received.json.values()
    assert "translated" not in {each.reason for each in request.adjustments}


@pytest.mark.parametrize("name", ADAPTED)
async def test_an_adapted_route_delivers_what_it_reports(server, bind, name):
    server.script(CALLING, Answer("It is mild."))
    model = bind(name)
    timeline, request = await tool_loop(model)
    previewed = model.preview(request)
    assert (await model.send(request)).text == "It is mild."

    received = server.requests[-1]
    assert KEY in f"{received.headers}"
    assert received.json == previewed
    assert "translated" in {each.reason for each in request.adjustments}
    for event, landing in zip(timeline, request.landings, strict=True):
        if text := getattr(event.payload, "text", None):
            assert (text.encode() in received.body) == (landing.kind != "dropped")


@pytest.mark.parametrize(
    ("options", "path"),
    [
        (
            {"api_version": "2024-10-21"},
            "/openai/deployments/mine/chat/completions?api-version=2024-10-21",
        ),
        ({"api_version": "v1"}, "/openai/v1/chat/completions"),
    ],
)
async def test_chat_on_azure_goes_to_the_deployment(server, bind, options, path):
    model = bind("azure/mine", **options)
    await model.send(asking(model))
    assert server.requests[0].path == path


async def test_claudes_reasoning_comes_home_over_bedrocks_invoke_api(server, bind):
    server.script(CALLING, Answer("It is mild."))
    model = bind(f"bedrock/{SONNET}", api=MESSAGES)
    timeline, request = await tool_loop(model)
    assert (await model.send(request)).text == "It is mild."
    assert server.requests[-1].path.endswith("/invoke-with-response-stream")
    assert timeline[1].replay["thinkingSignature"].encode() in server.requests[-1].body


@pytest.mark.parametrize("prefix", ["ollama", "ollama_chat"])
async def test_ollama_gets_its_own_chat_api(server, bind, prefix):
    call = {"function": {"name": "weather", "arguments": {"city": "Paris"}}}
    pieces = {"thinking": "Weather."}, {"content": "One moment."}, {"tool_calls": [call]}
    server.script(*[ollama(*pieces)] * 20)
    model = bind(f"{prefix}/qwen3", api_key=None)
    timeline, request = await tool_loop(model)
    previewed = model.preview(request)
    reply = await model.send(request)

    received = [each for each in server.requests if each.path == "/api/chat"][-1]
    assert received.json == previewed
    assert "authorization" not in received.headers
    _, said, result = received.json["messages"]
    assert (said["content"], said["tool_calls"][0]["function"]) == ("One moment.", call["function"])
    assert (result["role"], "Mild." in result["content"]) == ("tool", True)
    assert timeline[1].payload.text == "Weather."
    assert timeline[1].replay.items() >= {"provider": "ollama", "model": "qwen3"}.items()
    assert (reply.outcome.usage.input, reply.outcome.usage.output) == (7, 3)


async def test_a_translated_stream_that_ends_early_is_not_a_success(server, bind):
    server.script(*[ollama({"content": "It is"}, {"content": " mi"}, done=False)] * 20)
    model = bind("ollama_chat/qwen3")
    with pytest.raises(reins.StreamError) as raised:
        await model.send(asking(model))
    assert [draft.payload.text for draft in raised.value.drafts] == ["It is mi"]


@pytest.mark.parametrize("name", ["ollama_chat/llama3", "azure/my-deployment", "cohere_chat/c"])
async def test_a_translated_error_keeps_its_status_and_headers(server, bind, name):
    server.script(*[Raw({"error": f"slow down, {KEY}"}, 429, {"retry-after": "7"})] * 20)
    model = bind(name)
    with pytest.raises(reins.RateLimitError, match=r"slow down, \[hidden\]") as raised:
        await model.send(asking(model))
    assert (raised.value.status, raised.value.retry_after) == (429, 7)
    assert len([each for each in server.requests if each.path != "/api/show"]) == 1


async def test_bedrock_is_signed_with_the_given_credentials(server, bind):
    arn = "arn:aws:bedrock:eu-west-3:123456789012:application-inference-profile/abc"
    credentials = {"aws_access_key_id": "AKIDEXPLICIT", "aws_secret_access_key": "secret-0123"}
    model = bind(f"bedrock/{arn}", api_key=..., **credentials)
    request = asking(model)
    await model.send(request)

    [received] = server.requests
    assert json.loads(received.body) == request.payload
    scope, signed, signature = received.headers["authorization"].split(", ")
    assert "AKIDEXPLICIT" in scope and "/eu-west-3/bedrock/" in scope
    headers = {name: received.headers[name] for name in signed.partition("=")[2].split(";")}
    again = AWSRequest("POST", server.base_url() + received.path, headers, received.body)
    again.context["timestamp"] = received.headers["x-amz-date"]
    signer = SigV4Auth(Credentials(*credentials.values()), "bedrock", "eu-west-3")
    expected = signer.signature(
        signer.string_to_sign(again, signer.canonical_request(again)), again
    )
    assert signature == f"Signature={expected}"


@pytest.mark.parametrize(
    ("name", "api"),
    [
        ("anthropic/claude-opus-5", CHAT),
        ("anthropic/claude-sonnet-4-6", RESPONSES),
        ("gemini/gemini-3.5-flash", CHAT),
        (f"bedrock/{SONNET}", CHAT),
        ("openai/gpt-5.5", MESSAGES),
    ],
)
async def test_a_translated_route_completes_a_tool_loop(server, bind, name, api):
    server.script(CALLING, Answer("It is mild."))
    model = bind(name, api=api)
    _, request = await tool_loop(model)
    assert (await model.send(request)).text == "It is mild."
    assert server.requests[-1].api != api and b"Mild." in server.requests[-1].body


@pytest.fixture
def service_account(server):
    """Made-up credentials, whose tokens come from the simulator."""
    from cryptography.hazmat.primitives import serialization as forms
    from cryptography.hazmat.primitives.asymmetric import rsa

    key = rsa.generate_private_key(65537, 2048)
    pem = key.private_bytes(forms.Encoding.PEM, forms.PrivateFormat.PKCS8, forms.NoEncryption())
    return {
        "type": "service_account",
        "project_id": "p",
        "client_email": "tests@p.invalid",
        "private_key": pem.decode(),
        "token_uri": f"{server.base_url()}/token",
    }


@pytest.mark.parametrize("path", ["", "/v1/projects/p/locations/global"])
@pytest.mark.parametrize(
    ("id", "publisher"), [("gemini-3.5-flash", "google"), ("claude-opus-5", "anthropic")]
)
async def test_vertex_gets_a_token_and_what_fetch_sends(
    server, bind, service_account, id, publisher, path
):
    answer_with(server, CALLING, Answer("It is mild."))
    where = {} if path else {"vertex_project": "p", "vertex_location": "global"}
    options = {"api_key": ..., "vertex_credentials": json.dumps(service_account), **where}
    model = bind(f"vertex_ai/{id}", base_url=server.base_url() + path, **options)
    timeline, request = await tool_loop(model)
    assert (await model.send(request)).text == "It is mild."

    received = server.requests[-1]
    assert f"/projects/p/locations/global/publishers/{publisher}/models/{id}:" in received.path
    # LiteLLM asks for a token, or signs one itself.
    assert received.headers["authorization"].startswith(("Bearer made-up-token", "Bearer eyJ"))
    assert "model" not in received.json
    assert ("anthropic_version" in received.json) == (publisher == "anthropic")
    with reins.connect(f"vertex:{id}", api_key=None, base_url=server.base_url()) as direct:
        theirs = direct.to_request(timeline, tools=TOOLS)
    assert not theirs.losses
    assert (
        received.json.items() >= {k: v for k, v in theirs.payload.items() if k != "model"}.items()
    )


async def test_mistral_on_vertex_goes_to_its_own_path(server, service_account):
    answer_with(server, Answer("Hello."))
    where = "/v1/projects/p/locations/us-central1"
    options = {"base_url": f"{server.base_url()}{where}/endpoints/openapi"}
    with pytest.raises(TypeError, match="vertex_credentials"):
        reins.connect("vertex:mistral-large-2411", api_key="unsent", **options)
    options["vertex_credentials"] = json.dumps(service_account)
    async with reins.connect("vertex:mistral-large-2411", **options) as model:
        assert (await model.send(asking(model))).text == "Hello."
    assert server.requests[-1].path.startswith(f"{where}/publishers/mistralai/models/")


async def test_llama_on_converse_gets_its_tools_unstreamed(server, bind):
    server.script(Answer("Hello."), Answer("Hello."))
    model = bind("bedrock/us.meta.llama3-3-70b-instruct-v1:0")
    for tools in (TOOLS, ()):
        assert (await model.send(asking(model, tools=tools))).text == "Hello."
    verbs = [each.path.rpartition("/")[2] for each in server.requests]
    assert verbs == ["converse", "converse-stream"]
