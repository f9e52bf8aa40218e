import asyncio
import sys
from contextlib import ExitStack

import pytest

import reins
import reins_fetch
from reins.events.apis import BUILT_IN
from reins.testing import Answer, Simulator, scripted_model
from support.agent_servers import serving
from support.agents import of_type, results

mcp = pytest.importorskip("mcp")

from support import agent_mcp_server  # noqa: E402

MODELS = {
    "anthropic-messages": "claude-opus-5",
    "bedrock-converse": "us.anthropic.claude-opus-4-8",
    "google-gemini": "gemini-2.5-flash",
    "ollama-chat": "qwen3",
    "openai-chat": "gpt-4.1",
    "openai-responses": "gpt-5",
}
CALLS = [("route", {"from": "Oslo", "to": "Lima"}), ("map", {}), ("fail", {}), ("count", {})]


def check(timeline):
    found = {each.payload.name: each for each in of_type(timeline, "tool_result")}
    assert {each.trust for each in found.values()} == {"untrusted"}
    assert [name for name, each in found.items() if each.payload.is_error] == ["fail"]
    assert {
        name: [getattr(part, "text", part.type) for part in each.payload.content]
        for name, each in found.items()
    } == {
        "route": ["Oslo to Lima"],
        "map": [
            "image",
            '{"name":"full","uri":"https://example.com/map.png","type":"resource_link"}',
        ],
        "fail": ["No road."],
        "count": ["Counted.", '{"n":3}'],
    }


async def test_every_page_and_kind_of_result_arrives():
    async with mcp.Client(agent_mcp_server.server) as client:
        tools = await reins.mcp_tools(client.session)
        check(
            (
                await reins.create_agent(model=scripted_model(CALLS, "Ok"), tools=tools).run("Go")
            ).timeline
        )


async def test_a_prefix_and_rules_apply_to_each_tool():
    async with mcp.Client(agent_mcp_server.server) as client:
        tools = await reins.mcp_tools(client, prefix="atlas_", needs_approval=True)
        agent = reins.create_agent(model=scripted_model(("atlas_count", {}), "Ok"), tools=tools)
        (call,) = (await agent.run("Go", session="s")).approvals
        await agent.approve(call, session="s")
        (result,) = of_type((await agent.run(session="s")).timeline, "tool_result")
    assert result.payload.content[0].text == "Counted."


@pytest.mark.servers
@pytest.mark.parametrize("transport", ["stdio", "http"])
async def test_a_real_server_on_every_protocol(transport):
    with ExitStack() as stack:
        simulator = stack.enter_context(Simulator())
        if transport == "http":
            address = (
                stack.enter_context(serving(sys.executable, agent_mcp_server.__file__)) + "/mcp"
            )
        else:
            address = mcp.StdioServerParameters(
                command=sys.executable, args=[agent_mcp_server.__file__]
            )
        async with mcp.Client(address) as client:
            tools = await reins.mcp_tools(client)
            for api in BUILT_IN:
                simulator.script(Answer(*(Answer.Call(*each) for each in CALLS)), Answer("Ok"))
                where = {"base_url": simulator.base_url(api), "api_key": "dummy"}
                async with reins_fetch.connect(api, MODELS[api], **where) as model:
                    check((await reins.create_agent(model=model, tools=tools).run("Go")).timeline)
                assert b'"from"' in simulator.requests[-2].body
    assert [request.problems for request in simulator.requests] == [[]] * 2 * len(BUILT_IN)


@pytest.mark.parametrize(
    "pages",
    [{None: ("a", ""), "": ("b", None)}, {None: ("a", "1"), "1": ("b", ""), "": ("a", "1")}],
    ids=["names a page", "means the end"],
)
async def test_an_empty_cursor(pages):
    async def list_tools(context, params):
        name, following = pages[params and params.cursor]
        tool = mcp.types.Tool(name=name, input_schema={"type": "object"})
        return mcp.types.ListToolsResult(tools=[tool], next_cursor=following)

    async with mcp.Client(mcp.server.Server("pages", on_list_tools=list_tools)) as client:
        assert [each.spec.name for each in await reins.mcp_tools(client)] == ["a", "b"]


@pytest.mark.parametrize(
    "cart",
    [
        {"ui": {"resourceUri": "ui://cart", "visibility": ["model", "app"]}},
        {"ui/resourceUri": "ui://cart"},
    ],
)
async def test_what_is_for_the_app_or_the_user_does_not_reach_the_model(cart):
    types, said = mcp.types, agent_mcp_server.text
    metas = {
        "button": {"ui": {"visibility": ["app"]}},
        "cart": cart,
        "pin": None,
        "picky": None,
    }

    async def list_tools(context, params):
        tools = [types.Tool(name=x, input_schema={"type": "object"}, meta=metas[x]) for x in metas]
        return types.ListToolsResult(tools=tools)

    async def call_tool(context, params):
        if params.name == "picky":
            raise mcp.MCPError(types.INVALID_PARAMS, "Name a city.")
        page = types.TextResourceContents(uri="ui://pin", text="<p>1234</p>")
        private = types.TextContent(text="1234", annotations=types.Annotations(audience=["user"]))
        hidden = [private, types.EmbeddedResource(resource=page)] if params.name == "pin" else []
        return types.CallToolResult(content=[said("Shown."), *hidden], structured_content={"n": 1})

    server = mcp.server.Server("shop", on_list_tools=list_tools, on_call_tool=call_tool)
    async with mcp.Client(server) as client:
        tools = await reins.mcp_tools(client)
        model = scripted_model([(each.spec.name, {}) for each in tools], "Ok")
        log = (await reins.create_agent(model=model, tools=tools).run("Go")).timeline
    assert {each.timeout for each in tools} == {300}
    assert {
        each.payload.name: [part.text for part in each.payload.content]
        for each in of_type(log, "tool_result")
    } == {"cart": ["Shown."], "pin": ["Shown."], "picky": ["Name a city."]}


async def test_a_sync_run_calls_the_client_on_its_loop_unless_it_blocks_that(monkeypatch):
    async with mcp.Client(agent_mcp_server.server) as client:
        model = scripted_model(*[("count", {}), "Ok"] * 2)
        agent = reins.create_agent(model=model, tools=await reins.mcp_tools(client))
        log = (await asyncio.to_thread(agent.run_sync, "Go")).timeline
        assert results(log) == [(False, "Counted.")]
        monkeypatch.setattr("reins.agent.mcp._BLOCKED_SECONDS", 0.01)
        assert "await run instead" in results(agent.run_sync("Go").timeline)[0][1]
