"""`reins.connect` through LiteLLM, and one home for reasoning under every spelling."""

import pytest

import reins
import reins_litellm
from reins.models.catalogue import THROUGH_LITELLM
from reins.models.hosts import host_names, rows_of
from reins.testing import Answer, Raw
from reins_litellm._routes import route_by_litellm_name
from support.through_litellm import CALLING, KEY, TOOLS, answer_with, asking, completions, tool_loop

CHAT = "openai-chat"
IN_A_PROJECT = "/v1/projects/p/locations/global"


async def posted(server, name, backend, path="", **options):
    answer_with(server, Answer("Hello."))
    url = server.base_url() + path
    async with reins.connect(name, backend=backend, api_key=KEY, base_url=url, **options) as model:
        assert (await model.send(asking(model, tools=TOOLS))).text == "Hello."
    received = completions(server)[-1]
    with_key = {name for name, value in received.headers.items() if KEY in value}
    received.json.pop("prompt_cache_key", None)  # Each session has its own.
    return model.model, model.capabilities, received.path, received.json, with_key


@pytest.mark.parametrize(
    ("name", "path", "options"),
    [
        ("together:Qwen/Qwen3-8B", "/v1", {}),
        ("minimax:MiniMax-M3", "/anthropic", {}),
        ("ollama:qwen3:8b", "", {}),
        ("azure:prod", "/openai/v1", {"base_model": "openai:gpt-5.5"}),
        ("foundry:claude-opus-5", "/anthropic", {}),
        ("vertex:claude-opus-5", IN_A_PROJECT, {}),
        ("vertex:gemini-3.5-flash", IN_A_PROJECT, {}),
        ("google:models/gemini-3.5-flash", "", {}),
        ("azure:claude-opus-5", "/anthropic", {}),
        ("custom:m", "/x", {}),
    ],
)
async def test_a_host_gets_what_fetch_sends_it(server, name, path, options):
    ours = await posted(server, name, "litellm", path, **options)
    assert ours == await posted(server, name, "fetch", path, **options)


@pytest.mark.exhaustive
async def test_every_host_gets_what_fetch_sends_it(server):
    for host, api in ((name, each) for name in host_names() for each in rows_of(name)):
        sent = []
        for backend in ("litellm", "fetch"):
            url = server.base_url(api) + "/v1" * api.startswith("openai")
            options = {"api": api, "api_key": KEY, "base_url": url, "max_retries": 0}
            answer_with(server, Answer("Hello."))
            async with reins.connect(f"{host}:m", backend=backend, **options) as model:
                await model.send(asking(model))
            sent.append((completions(server)[-1].path, completions(server)[-1].json))
        assert sent[0] == sent[1], (host, api)


async def test_without_a_url_litellm_is_told_the_hosts_and_never_the_protocols_makers(server):
    """Nothing is sent."""
    async with reins.connect("together:m", backend="litellm", api_key=KEY) as model:
        assert model.lowering._access.keywords["api_base"] == "https://api.together.ai/v1"
    with pytest.raises(ValueError, match="did you mean 'together'"):
        reins.connect("togther:m", backend="litellm", api_key=KEY)
    with pytest.raises(ValueError, match="pass base_url"):
        reins.connect("azure:m", backend="litellm", api_key=KEY)


async def test_litellm_completes_the_url_of_an_azure_resource(server):
    """Nothing is sent."""
    options = {"provider": "foundry", "api_key": KEY, "base_url": "https://r.services.ai.azure.com"}
    async with reins_litellm.connect("anthropic-messages", "prod", **options) as model:
        assert (model.lowering._route.prefix, model.lowering._route.kind) == ("azure_ai", "native")


async def test_a_region_is_signed_for(server):
    """Nothing is sent."""
    keys = {"aws_access_key_id": "AKIDEXPLICIT", "aws_secret_access_key": "secret-0123"}
    async with reins.connect("bedrock:m", backend="litellm", region="eu-west-3", **keys) as model:
        assert model.lowering._access.keywords["aws_region_name"] == "eu-west-3"


async def test_an_inference_profile_is_sent_to_its_own_geography(server):
    """Nothing is sent."""
    async with reins_litellm.litellm("bedrock/eu.anthropic.claude-opus-5", api_key=KEY) as model:
        assert model.lowering._access.keywords["aws_region_name"] == "eu-central-1"


# These two sign in as soon as they are named.
@pytest.mark.parametrize("host", sorted({*THROUGH_LITELLM} - {"chatgpt", "microsoft-365-copilot"}))
async def test_a_host_that_only_litellm_reaches_gets_its_provider(server, host):
    """Nothing is sent."""
    options = {"backend": "litellm", "api_key": KEY, "base_url": server.base_url()}
    async with reins.connect(f"{host}:m", **options) as model:
        assert model.lowering._route.prefix == host.replace("-", "_")
        assert "translated" in {each.reason for each in asking(model).adjustments}


async def test_such_a_host_answers(server):
    options = {"backend": "litellm", "api_key": KEY, "base_url": server.base_url()}
    async with reins.connect("heroku:claude-4-sonnet", **options) as model:
        server.script(Answer("Hello."))
        assert (await model.send(asking(model))).text == "Hello."


def stored_as(timeline, provider):
    return reins.Timeline(
        [
            e.model_copy(update={"replay": {**e.replay, "provider": provider}}) if e.replay else e
            for e in timeline
        ]
    )


@pytest.mark.parametrize(
    ("prefix", "host"), [("together_ai", "together"), ("nvidia_nim", "nvidia")]
)
async def test_reasoning_stored_under_litellms_spelling_comes_home(server, bind, prefix, host):
    server.provider = "deepseek"  # It sends plain reasoning.
    server.script(CALLING)
    model = bind(f"{prefix}/deepseek-ai/DeepSeek-V4")
    timeline, _ = await tool_loop(model)
    with reins.connect(f"{host}:{model.model.id}", api_key=None) as direct:
        for reader in (model, direct):
            request = reader.to_request(stored_as(timeline, prefix), tools=TOOLS)
            assert b"They want weather." in request.body


async def test_googles_reasoning_does_not_go_to_vertex(server, bind):
    server.script(CALLING)
    timeline, home = await tool_loop(bind("gemini/gemini-3.5-flash"))
    vertex = bind("vertex_ai/gemini-3.5-flash")  # Nothing is sent to it.
    assert not home.losses
    assert vertex.to_request(timeline, tools=TOOLS).losses


@pytest.mark.exhaustive
async def test_every_provider_that_is_native_on_chat_sends_the_lowered_body(server, bind, lite):
    names = [f"{each.value}/org/m" for each in lite.provider_list]
    routes = {name: route_by_litellm_name(name, None, {"base_url": "x"}) for name in names}
    native = [n for n, r in routes.items() if (r.kind, r.model.api) == ("native", CHAT)]
    assert len(native) > 60
    timeline = reins.Timeline(
        [reins.user_message("Hi.", reins.Image.from_url(f"{server.base_url()}/a.png"))]
    )
    for count, name in enumerate(native, 1):
        model = bind(name, capabilities={"images": True})
        request = model.to_request(timeline, tools=TOOLS, stop=["END"], top_p=0.5, seed=1)
        server.script(Raw({"error": {"message": "noted"}}, 400))
        with pytest.raises(reins.InvalidRequestError, match="noted"):
            await model.send(request)
        assert (len(server.requests), server.requests[-1].body) == (count, request.body), name
