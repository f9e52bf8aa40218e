"""The agent against a real model server."""

import subprocess
import sys
from pathlib import Path

import pytest
from support.agents import of_type, results
from support.llama import APIS, connect, server_url

import reins
from reins.events import ModelText

pytestmark = pytest.mark.local

EXAMPLE = Path(__file__).parents[2] / "examples" / "approval_agent.py"


def test_the_example_completes_a_tool_loop_with_an_approval(tmp_path):
    def example(*arguments):
        command = [sys.executable, EXAMPLE, *arguments, "--base-url", f"{server_url()}/v1"]
        return subprocess.check_output(command, cwd=tmp_path, text=True)

    asked = example("ask", "What is the weather in Paris?")
    assert 'Waiting: get_weather({"city": "Paris"})' in asked
    assert "looking up" not in asked
    lookup, answer = example("approve").splitlines()
    assert lookup == '(looking up "Paris")'
    assert answer.startswith("[done]")
    assert "21" in answer


@pytest.mark.parametrize("api", APIS)
async def test_a_real_overflow_is_compacted(api):
    def get_weather(city: str):
        """Get the current weather for a city"""
        return "Sunny, 21 degrees Celsius"

    store = reins.MemoryStore()
    history = [reins.user_message("Count."), reins.draft(ModelText(text="1, 2, 3, " * 600))]
    await store.append(reins.Timeline(history, session_id="s"))
    async with connect("fetch", api) as model:
        agent = reins.create_agent(model=model, store=store, tools=[get_weather], max_turns=2)
        result = await agent.run("What is the weather in Paris?", session="s")
    assert [each.payload.category for each in of_type(result.timeline, "error")] == [
        "context_overflow"
    ]
    assert len(of_type(result.timeline, "compaction")) == 1
    assert result.text or results(result.timeline)
