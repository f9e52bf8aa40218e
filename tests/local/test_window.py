"""Fitting against a real model server, whose window is 2,048 tokens."""

import pytest

import reins
from support.agents import of_type
from support.llama import APIS, connect

pytestmark = pytest.mark.local

LOG = "".join(f"sensor {number:06}: no reading\n" for number in range(40_000))


def get_weather(city: str) -> str:
    """Get the current weather for a city"""
    return f"{LOG}Sunny, 21 degrees Celsius"


async def ask(api, **options):
    async with connect("fetch", api, **options) as model:
        agent = reins.create_agent(model=model, tools=[get_weather], max_turns=2)
        result = await agent.run("What is the weather in Paris?")
    assert len(LOG) > 1_000_000
    assert any("truncated" in loss.reasons for loss in result.losses)
    assert "21" in result.text
    return [error.payload.category for error in of_type(result.timeline, "error")]


@pytest.mark.parametrize("api", APIS)
async def test_an_answer_comes_from_the_last_line_of_a_huge_log_with_no_rejection(api):
    assert await ask(api, capabilities={"context_window": 2048}) == []


async def test_an_unknown_window_is_learnt_from_one_rejection():
    assert await ask("openai-chat") == ["context_overflow", "lesson"]
