"""pydantic-ai and the Agents SDK each finish a tool loop, and the model gets its reasoning back."""

import agents
import httpx2
import openai
import pydantic_ai
import pytest
from pydantic_ai.models.anthropic import AnthropicModel
from pydantic_ai.models.openai import OpenAIChatModel, OpenAIResponsesModel
from pydantic_ai.providers.anthropic import AnthropicProvider
from pydantic_ai.providers.openai import OpenAIProvider

import reins
from reins.testing import Answer

pytestmark = pytest.mark.frameworks
each_way = pytest.mark.parametrize("stream", [False, True], ids=["whole", "streamed"])
agents.set_tracing_disabled(True)


def weather(city: str) -> str:
    """The weather in a city."""
    return f"Sunny in {city}"


@pytest.fixture(params=["claude", "gemini"])
def http(request, bridged):
    with bridged(request.param) as (bridge, server):
        server.script(
            Answer(Answer.Thinking("Look it up."), Answer.Call("weather", {"city": "Paris"})),
            Answer(Answer.Thinking("Now say it."), "It is sunny."),
        )
        yield httpx2.AsyncClient(transport=bridge.transport)
    _, last = server.requests
    _, thought, call, result = reins.lift(last.body, api=last.api, model="any").timeline
    assert thought.payload.text == "Look it up."
    # The simulator has verified this. A placeholder is what a lost one would give on Gemini.
    signature = thought.replay.get("thinkingSignature") or call.replay["thoughtSignature"]
    assert "skip" not in signature
    assert "Sunny in Paris" in result.payload.content[0].text


@each_way
@pytest.mark.parametrize(
    ("model", "provider"),
    [
        (OpenAIResponsesModel, OpenAIProvider),
        (OpenAIChatModel, OpenAIProvider),
        (AnthropicModel, AnthropicProvider),
    ],
)
async def test_pydantic_ai(model, provider, http, stream):
    name = "claude-opus-5" if model is AnthropicModel else "gpt-5.5"
    bridged = model(name, provider=provider(api_key="-", http_client=http))
    agent = pydantic_ai.Agent(bridged, tools=[weather])
    if stream:
        async with agent.run_stream("Weather in Paris?") as run:
            assert await run.get_output() == "It is sunny."
    else:
        assert (await agent.run("Weather in Paris?")).output == "It is sunny."


@each_way
@pytest.mark.parametrize("api", ["responses", "chat_completions"])
async def test_the_agents_sdk(api, http, stream):
    agents.set_default_openai_client(openai.AsyncOpenAI(api_key="-", http_client=http))
    agents.set_default_openai_api(api)
    agent = agents.Agent("Forecaster", tools=[agents.function_tool(weather)])
    if stream:
        result = agents.Runner.run_streamed(agent, "Weather in Paris?")
        assert [event async for event in result.stream_events()]
    else:
        result = await agents.Runner.run(agent, "Weather in Paris?")
    assert result.final_output == "It is sunny."
