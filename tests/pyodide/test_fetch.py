"""Core and fetch in Pyodide, against the servers that `scripts/runtimes/pyodide.py` runs."""

import asyncio
import os
import sys

import httpx2
import pytest

import reins
import reins_fetch
from support import llama

pytestmark = pytest.mark.pyodide

APIS = (*llama.APIS, "google-gemini", "bedrock-converse")


def simulated(api, part, **options):
    assert sys.platform == "emscripten"
    base_url = os.environ["REINS_TEST_SIMULATOR"] + ("/v1" if api.startswith("openai") else "")
    options = {"api_key": "unchecked", "max_retries": 0, "timeout": 30, **options}
    return reins_fetch.connect(api, part, base_url=base_url, **options)


def asking(model, question="Hello?", **options):
    return model.to_request(reins.Timeline([reins.user_message(question)]), **options)


@pytest.mark.parametrize("api", llama.APIS)
async def test_a_real_model_streams_while_other_work_goes_on(api):
    ticks = 0

    async def tick():
        nonlocal ticks
        while True:
            await asyncio.sleep(0.005)
            ticks += 1

    ticking = asyncio.create_task(tick())
    async with llama.connect("fetch", api, provider="llama.cpp", max_tokens=20) as model:
        request = asking(model, "Tell me a story.")
        async with model.stream(request) as reply:
            arrivals = [(ticks, delta.text) async for delta in reply]
    ticking.cancel()
    assert "".join(text for _, text in arrivals) == reply.text
    # A buffered reply would arrive between one tick and the next.
    assert len({at for at, _ in arrivals}) > 5


async def test_each_delta_arrives_before_the_next_is_sent():
    words = []
    async with simulated("openai-chat", "lockstep") as model, httpx2.AsyncClient() as client:
        async with model.stream(asking(model)) as reply:
            async for delta in reply:
                words.append(delta.text)
                await client.get(f"{os.environ['REINS_TEST_SIMULATOR']}/heard")
        assert (words, reply.outcome.stop_reason) == (["one", "two", "three"], "stop")


async def test_a_saved_conversation_passes_through_every_protocol(tmp_path):
    path = tmp_path / "chat.jsonl"
    reins.Timeline().save(path)
    for api in APIS:
        timeline = reins.Timeline.load(path)
        timeline.append(reins.user_message(f"Hello over {api}?"))
        async with simulated(api, "any") as model:
            timeline.extend((await model.send(model.to_request(timeline))).drafts)
        timeline.save(path)
    said = [event for event in reins.Timeline.load(path) if event.type == "core.model_text"]
    assert tuple(event.replay["api"] for event in said) == APIS


@pytest.mark.parametrize("client", [None, httpx2.AsyncClient])
async def test_the_body_is_sent_byte_for_byte(client):
    async with simulated("anthropic-messages", "echo", client=client and client()) as model:
        request = asking(model, "Ça va? 🙂")
        assert bytes.fromhex((await model.send(request)).text) == request.body


@pytest.mark.parametrize("part", ["cut", "stalled"])
async def test_a_broken_stream_is_an_error(part):
    async with simulated("anthropic-messages", part, timeout=2) as model:
        with pytest.raises(reins.StreamError) as raised:
            await model.send(asking(model))
    assert bool(raised.value.drafts) == (part == "cut")


async def test_leaving_a_reply_ends_its_request():
    async with simulated("openai-chat", "endless") as model, model.stream(asking(model)) as reply:
        await anext(aiter(reply))
    url = f"{os.environ['REINS_TEST_SIMULATOR']}/hung-up"
    async with httpx2.AsyncClient() as client, asyncio.timeout(20):
        while (hung_up := (await client.get(url)).json()["count"]) == 0:  # noqa: ASYNC110
            await asyncio.sleep(0.05)
    assert hung_up == 1


async def test_a_redirect_is_not_followed():
    async with simulated("anthropic-messages", "moved") as model:
        with pytest.raises(reins.ProviderError) as raised:
            await model.send(asking(model))
    assert raised.value.status == 307


async def test_a_refusal_keeps_its_status_and_headers():
    async with simulated("openai-chat", "limited") as model:
        with pytest.raises(reins.RateLimitError, match="Slow down") as raised:
            await model.send(asking(model))
    assert (raised.value.status, raised.value.retry_after) == (429, 7)


def test_the_sync_calls_work_where_the_runtime_can_block():
    with simulated("anthropic-messages", "any") as model:
        with model.stream_sync(asking(model)) as reply:
            streamed = "".join(delta.text for delta in reply)
        assert streamed == model.send_sync(asking(model)).text != ""


@pytest.mark.parametrize("store", ["memory", "sqlite"])
async def test_an_agent_calls_a_plain_function(store, tmp_path):
    def get_weather(city: str) -> str:
        """Get the current weather for a city"""
        return "Sunny, 21 degrees Celsius"

    store = reins.MemoryStore() if store == "memory" else reins.SqliteStore(tmp_path / "chat.db")
    async with llama.connect("fetch", "openai-chat", provider="llama.cpp") as model:
        agent = reins.create_agent(model=model, store=store, tools=[get_weather])
        result = await agent.run("What is the weather in Paris?", session="s1")
    assert "21" in result.text
