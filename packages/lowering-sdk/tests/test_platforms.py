"""Each platform client, with dummy credentials, against the simulator."""

from collections.abc import Callable
from dataclasses import dataclass, replace

import anthropic
import openai
import pytest

import reins
import reins_sdk
from reins.testing import Answer, Raw, Simulator
from support.transport import KEY, asking, aws_frame, eventually, failure_of, refusal

CLAUDE = "claude-sonnet-4-6"
ON_BEDROCK = "us.anthropic.claude-sonnet-4-6"
AWS = {"aws_access_key": "AKIDDUMMY", "aws_secret_key": "dummy-secret", "aws_region": "us-east-1"}
AZURE = {"api_key": KEY, "api_version": "2025-04-01-preview"}


@dataclass
class Platform:
    client: Callable
    api: str
    model: str
    provider: str
    path: str
    credential: tuple[str, str]
    envelope: str | None = None


PLATFORMS = {
    "bedrock": Platform(
        lambda url: anthropic.AsyncAnthropicBedrock(base_url=url, **AWS),
        "anthropic-messages",
        ON_BEDROCK,
        "bedrock",
        f"/model/{ON_BEDROCK}/invoke-with-response-stream",
        ("authorization", "AWS4-HMAC-SHA256 Credential=AKIDDUMMY/"),
        "bedrock-2023-05-31",
    ),
    "bedrock with a key": Platform(
        lambda url: anthropic.AsyncAnthropicBedrock(
            base_url=url, api_key=KEY, aws_region="us-east-1"
        ),
        "anthropic-messages",
        ON_BEDROCK,
        "bedrock",
        f"/model/{ON_BEDROCK}/invoke-with-response-stream",
        ("authorization", f"Bearer {KEY}"),
        "bedrock-2023-05-31",
    ),
    "vertex": Platform(
        lambda url: anthropic.AsyncAnthropicVertex(
            base_url=f"{url}/v1", access_token=KEY, region="global", project_id="p"
        ),
        "anthropic-messages",
        CLAUDE,
        "vertex",
        f"/v1/projects/p/locations/global/publishers/anthropic/models/{CLAUDE}:streamRawPredict",
        ("authorization", f"Bearer {KEY}"),
        "vertex-2023-10-16",
    ),
    "foundry": Platform(
        lambda url: anthropic.AsyncAnthropicFoundry(base_url=f"{url}/anthropic", api_key=KEY),
        "anthropic-messages",
        CLAUDE,
        "foundry",
        "/anthropic/v1/messages",
        ("x-api-key", KEY),
    ),
    "azure responses": Platform(
        lambda url: openai.AsyncAzureOpenAI(azure_endpoint=url, **AZURE),
        "openai-responses",
        "gpt-5",
        "azure",
        "/openai/responses?api-version=2025-04-01-preview",
        ("api-key", KEY),
    ),
    "azure responses, with a deployment": Platform(
        lambda url: openai.AsyncAzureOpenAI(azure_endpoint=url, azure_deployment="d", **AZURE),
        "openai-responses",
        "gpt-5",
        "azure",
        "/openai/responses?api-version=2025-04-01-preview",
        ("api-key", KEY),
    ),
    "azure chat": Platform(
        lambda url: openai.AsyncAzureOpenAI(azure_endpoint=url, **AZURE),
        "openai-chat",
        "gpt-4.1",
        "azure",
        "/openai/deployments/gpt-4.1/chat/completions?api-version=2025-04-01-preview",
        ("api-key", KEY),
    ),
    "azure chat, with a deployment and a token": Platform(
        lambda url: openai.AsyncAzureOpenAI(
            azure_endpoint=url,
            azure_deployment="gpt-4.1-eu",
            azure_ad_token_provider=lambda: KEY,
            api_version="1",
        ),
        "openai-chat",
        "gpt-4.1",
        "azure",
        "/openai/deployments/gpt-4.1-eu/chat/completions?api-version=1",
        ("authorization", f"Bearer {KEY}"),
    ),
}


@pytest.fixture(params=PLATFORMS)
def platform(request):
    return PLATFORMS[request.param]


@pytest.fixture
def server():
    with Simulator() as server:
        yield server


@pytest.fixture
async def model(platform, server):
    async with platform.client(server.base_url()) as client:
        async with reins_sdk.connect(platform.api, platform.model, client=client) as model:
            yield model
        assert not client.is_closed()


async def test_a_tool_loop_goes_to_the_platforms_path_with_its_credential(platform, model, server):
    tools = [reins.ToolSpec("lookup", "Finds a thing.")]
    server.script(Answer(Answer.Thinking("Hm."), Answer.Call("lookup", {"a": "€"})), Answer("Done"))
    timeline = reins.Timeline([reins.user_message("Find it.")])
    reply = await model.send(model.to_request(timeline, tools=tools))
    timeline.append(reins.tool_result(timeline.extend(reply.drafts)[-1], "A thing."))
    request = model.to_request(timeline, tools=tools)

    assert (await model.send(request)).text == "Done"
    assert model.model.provider == platform.provider
    received = server.requests[-1]
    assert received.path == platform.path
    name, beginning = platform.credential
    assert received.headers[name].startswith(beginning)
    if platform.envelope is None:
        assert received.body == request.body
    else:
        in_the_path = {"model", "stream"} if platform.provider == "bedrock" else {"model"}
        sent = {key: value for key, value in request.payload.items() if key not in in_the_path}
        assert received.json == {"anthropic_version": platform.envelope, **sent}
    if platform.api != "openai-chat":
        assert not request.losses


async def test_errors_are_classified_and_retried_in_one_layer(platform, model, server):
    def quoting(request):
        return refusal(403, f"{request.headers[platform.credential[0]].split()[-1]} is wrong")

    server.script(*[refusal(429, headers={"retry-after": "0"})] * 3, quoting)
    assert type(await failure_of(model)) is reins.RateLimitError
    error = await failure_of(model)
    assert (type(error), str(error)) == (reins.AuthError, "403: [hidden] is wrong")
    assert len(server.requests) == 4


async def test_a_cut_reply_is_an_error_that_keeps_its_text(model, server):
    server.script(Answer("One.", "Two.", cut=-2))
    with pytest.raises(reins.ProviderError) as raised:
        async with model.stream(
            model.to_request(reins.Timeline([reins.user_message("Hi")]))
        ) as reply:
            async for _ in reply:
                pass
    error = raised.value
    assert type(error) is reins.StreamError
    assert error.drafts[0].payload.text.startswith("One.")


async def test_leaving_a_stream_frees_its_connection(model, server):
    server.script(Answer(*["More. "] * 2000, pause=0.02))
    async with model.stream(asking(model)) as reply:
        await anext(reply)
    await eventually(lambda: server.open_connections == 0)


@pytest.mark.parametrize("platform", [PLATFORMS["bedrock"]])
async def test_bedrocks_frames_can_carry_an_error_or_be_damaged(model, server):
    headers = {":message-type": "exception", ":exception-type": "throttlingException"}
    throttled = aws_frame(headers, b'{"message":"Too many tokens"}')
    server.script(Raw(throttled), Raw(throttled[:-1] + b"?"))
    model = reins.BoundModel(model.model, model.lowering, max_retries=0)
    error = await failure_of(model)
    assert (type(error), error.retryable) == (reins.RateLimitError, True)
    assert "Too many tokens" in str(error)
    assert type(await failure_of(model)) is reins.StreamError


@pytest.mark.parametrize("platform", ["bedrock", "vertex", "foundry"], indirect=True)
async def test_a_requests_betas_go_where_the_platform_reads_them(model, server):
    await model.send(replace(asking(model), headers={"anthropic-beta": "one,two"}))
    (received,) = server.requests
    found = received.json.get("anthropic_beta"), received.headers.get("anthropic-beta")
    on_bedrock = model.model.provider == "bedrock"
    assert found == ((["one", "two"], None) if on_bedrock else (None, "one,two"))
