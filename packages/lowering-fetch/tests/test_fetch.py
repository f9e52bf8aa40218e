import asyncio
from importlib import import_module

import pytest

import reins
import reins_fetch
from reins.testing import BackendConformance, Simulator
from support.transport import KEY, Frames, asking, failure_of, refusal

MODEL = "claude-sonnet-4-6"
FRAMES = Frames("anthropic-messages")


class TestConformance(BackendConformance):
    connect = staticmethod(reins_fetch.connect)
    apis = (
        "anthropic-messages",
        "openai-responses",
        "openai-chat",
        "google-gemini",
        "bedrock-converse",
    )


@pytest.fixture
def server():
    with Simulator(default=FRAMES.reply("Hi")) as server:
        yield server


@pytest.fixture(params=["httpx", "httpx2"])
def http(request):
    return import_module(request.param)


async def test_a_hosts_client_keeps_its_url_headers_and_hooks_and_stays_open(http, server):
    statuses = []

    async def read_it_all(response):
        await response.aread()
        statuses.append(response.status_code)

    settings = {"headers": {"x-api-key": KEY}, "event_hooks": {"response": [read_it_all]}}
    async with http.AsyncClient(base_url=f"{server.base_url()}/proxy", **settings) as client:
        async with reins_fetch.anthropic(MODEL, client=client) as model:
            request = asking(model, "Ünïcode 🙂")
            assert (await model.send(request)).text == "Hi"
            server.script(refusal(401, f"{KEY} is wrong"))
            assert str(await failure_of(model)) == "401: [hidden] is wrong"
        assert not client.is_closed
    received = server.requests[0]
    assert (received.path, received.body) == ("/proxy/v1/messages", request.body)
    assert (received.headers["x-api-key"], statuses) == (KEY, [200, 401])


async def test_a_mock_transport_serves_a_reply(http):
    body = b"".join(FRAMES.whole("Hi"))

    async def pieces():
        yield body

    contents = iter([body, pieces()])
    transport = http.MockTransport(lambda _: http.Response(200, content=next(contents)))
    async with http.AsyncClient(transport=transport) as client:
        model = reins_fetch.anthropic(MODEL, client=client, base_url="http://127.0.0.1")
        assert [(await model.send(asking(model))).text for _ in range(2)] == ["Hi", "Hi"]


def test_a_hosts_client_that_moves_between_loops_recovers(http, server):
    client = http.AsyncClient(base_url=server.base_url())
    model = reins_fetch.anthropic(MODEL, client=client, timeout=10)

    async def both_ways():
        request = asking(model)
        async with client:
            return [(await model.send(request)).text, model.send_sync(request).text]

    assert asyncio.run(both_ways()) == ["Hi", "Hi"]


def test_a_sync_client_is_refused(http):
    with http.Client() as client, pytest.raises(TypeError, match="must be an AsyncClient"):
        reins_fetch.anthropic(MODEL, client=client)


async def test_auth_signs_the_bytes_that_are_sent(server):
    def sign(request):
        request.headers["x-signature"] = f"length {len(request.content)}"
        return request

    async with reins_fetch.anthropic(MODEL, auth=sign, base_url=server.base_url()) as model:
        await model.send(asking(model))
    (received,) = server.requests
    assert received.headers["x-signature"] == f"length {len(received.body)}"


async def test_a_query_in_the_base_url_is_kept_and_its_key_hidden(server):
    url = f"{server.base_url()}/a/?api-version=1&key={KEY}"
    server.script(refusal(404, f"nothing at ?key={KEY}"))
    async with reins_fetch.anthropic(MODEL, api_key=None, base_url=url) as model:
        error = await failure_of(model)
    assert server.requests[0].path == f"/a/v1/messages?api-version=1&key={KEY}"
    assert (type(error), str(error)) == (reins.InvalidRequestError, "404: nothing at ?key=[hidden]")


def test_a_region_cannot_name_another_host():
    with pytest.raises(ValueError, match="not the name of a region"):
        reins_fetch.bedrock(MODEL, api_key=KEY, region="localhost/")
