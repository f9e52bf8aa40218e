"""examples/chat-service, under real uvicorn with two workers."""

import asyncio
import itertools
import json
import os
import random
import re
import sys
from collections import Counter, defaultdict
from contextlib import suppress

import httpx
import pytest

import reins
from reins.testing import Answer, Simulator
from scripts.shell import ROOT
from support.agent_servers import serving
from support.agents import categories, of_type

pytestmark = pytest.mark.servers

TOOLS = {"acme": "orders", "globex": "tickets"}
CHATS = 200


def service(folder, **variables):
    app = ["--app-dir", ROOT / "examples/chat-service", "app:app"]
    options = ["--workers", "2", "--log-level", "warning", "--host", "127.0.0.1", "--port"]
    env = {"PATH": os.defpath, "CHAT_DB": str(folder / "chat.db"), **variables}
    return serving(sys.executable, "-m", "uvicorn", *app, *options, env=env)


class Provider:
    """Calls the tool that it is offered, then answers slowly. Each usage is a number of its own."""

    def __init__(self):
        self.reported = defaultdict(list)
        self._numbers = itertools.count(1000)

    def __call__(self, request):
        (session,) = set(re.findall(r"I am (\w+/\w+)", request.body.decode()))
        self.reported[session].append(number := next(self._numbers))
        usage = {"input": number, "output": 7}
        if b"tool_result" not in request.body:
            return Answer(Answer.Call(request.json["tools"][0]["name"]), usage=usage)
        is_endless = "endless" in session
        return Answer("A word. " * (2000 if is_endless else 8), usage=usage, pause=0.03)


class Chat:
    def __init__(self, client, tenant, name):
        self.client, self.session, self.path = client, f"{tenant}/{name}", f"/chats/{name}"
        self.headers = {"authorization": f"Bearer {tenant}-token"}

    async def frames(self, action="messages"):
        body = {"text": f"I am {self.session}"}
        url = f"{self.path}/{action}"
        async with self.client.stream("POST", url, headers=self.headers, json=body) as response:
            async for line in response.raise_for_status().aiter_lines():
                if line:
                    yield json.loads(line.removeprefix("data: "))

    async def status(self, action="messages"):
        return [frame async for frame in self.frames(action)][-1]["status"]

    async def leave_after(self, count):
        frames = self.frames()
        for _ in range(count):
            await anext(frames)
        await frames.aclose()

    async def call(self, method, action=""):
        response = await self.client.request(method, self.path + action, headers=self.headers)
        return response.raise_for_status()


async def converse(chat, chance):
    """Leave at a random piece or a random time, or stay. Then always get one whole answer."""
    match chance.choice(["at a piece", "at a time", "stay"]):
        case "at a piece":
            await chat.leave_after(chance.randint(1, 2))
        case "at a time":
            with suppress(TimeoutError):
                await asyncio.wait_for(chat.status(), chance.uniform(0.5, 5))
        case "stay":
            assert await chat.status() == "done"
            assert await chat.status("regenerate") == "done"
            return
    assert await chat.status() == "done"


async def stop_and_delete(chat):
    frames = chat.frames()
    await anext(frames)
    await chat.call("POST", "/stop")
    assert [frame async for frame in frames][-1] == {"status": "stopped"}
    assert (await chat.call("GET", "/spending")).json()["cost"] > 0
    await chat.call("DELETE")


def client_for(url):
    limits = httpx.Limits(max_connections=None, max_keepalive_connections=0)
    return httpx.AsyncClient(base_url=url, limits=limits, timeout=120, trust_env=False)


async def test_nothing_crosses_tenants_and_every_token_is_stored(tmp_path):
    provider = Provider()
    with (
        Simulator(default=provider) as simulator,
        service(tmp_path, CHAT_PROVIDER_URL=simulator.base_url()) as url,
    ):
        async with client_for(url) as client:
            await asyncio.gather(
                *(stop_and_delete(Chat(client, each, "endless")) for each in TOOLS)
            )
            # Both tenants use the same names for their chats.
            chats = [Chat(client, each, f"c{n}") for n in range(CHATS // 2) for each in TOOLS]
            await asyncio.gather(
                *(converse(chat, random.Random(n)) for n, chat in enumerate(chats))
            )

    for request in simulator.requests:
        (tenant,) = set(re.findall("acme|globex", request.body.decode()))
        assert request.headers["x-api-key"] == f"simulated-{tenant}"
        assert ([tool["name"] for tool in request.json["tools"]], request.problems) == (
            [TOOLS[tenant], "web_search"],
            [],
        )

    cancelled = unread = 0
    async with reins.SqliteStore(tmp_path / "chat.db") as store:
        assert await store.sessions() == sorted(chat.session for chat in chats)
        for chat in chats:
            log = await store.read(chat.session)
            usages = of_type(log, "budget_usage")
            known = [each for each in usages if not each.replay.get("usageUnknown")]
            stored = Counter(each.payload.tokens.input for each in known)
            reported = Counter(provider.reported[chat.session])
            assert stored <= reported
            # A request that was left before its first byte came back is stored as unknown.
            assert (reported - stored).total() <= len(usages) - len(known)
            assert {
                each.payload.tokens.output for each in known if "stopReason" in each.replay
            } == {7}
            assert set(categories(log)) <= {"cancelled"}
            cancelled += len(categories(log))
            unread += (reported - stored).total()
    assert cancelled > CHATS // 20
    print(f"{len(simulator.requests)} requests, {cancelled} cancelled, {unread} before any usage")


async def test_it_streams_and_recalls_a_cited_answer_and_stops_a_silent_one(tmp_path):
    page = "https://example.com/tides"
    cited = Answer.Text("At six.", citations=[page])
    with Simulator() as simulator, service(tmp_path, CHAT_PROVIDER_URL=simulator.base_url()) as url:
        answer = Answer(Answer.Thinking("Look."), Answer.Search("tides", page), cited)
        simulator.script(Answer("Wrong."), answer, Answer("Late.", pause=20))
        async with client_for(url) as client:
            chat = Chat(client, "acme", "first")
            await chat.status()
            frames = [frame async for frame in chat.frames("regenerate")]
            kinds = list(dict.fromkeys(next(iter(frame)) for frame in frames))
            assert kinds == ["thinking", "tool", "text", "citations", "status"]
            assert [each["args"] for each in frames if "tool" in each][-1] == {"query": "tides"}
            (citation,) = citations = frames[-2]["citations"]
            assert (citation["url"], citation["text"]) == (page, "At six.")
            assert (await chat.call("GET", "/messages")).json() == [
                {"from": "user", "text": "I am acme/first"},
                {"from": "model", "text": "At six.", "thinking": "Look.", "citations": citations},
            ]

            silent = asyncio.create_task(chat.status())
            while len(simulator.requests) < 3:  # noqa: ASYNC110
                await asyncio.sleep(0.05)
            await chat.call("POST", "/stop")
            assert await asyncio.wait_for(silent, 15) == "stopped"


async def test_it_starts_on_its_own_simulator_with_no_key(tmp_path):
    with service(tmp_path) as url:
        async with client_for(url) as client:
            assert await Chat(client, "acme", "first").status() == "done"
            assert (await client.delete("/chats/first")).status_code == 401
