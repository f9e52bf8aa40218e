"""The agent against a real model server."""

import subprocess
import sys
from pathlib import Path

import pytest

import reins
from reins.events import ModelText
from support.agents import of_type
from support.llama import APIS, connect, server_url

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
async def test_a_real_overflow_is_fitted(api):
    store = reins.MemoryStore()
    history = [reins.user_message("Count."), reins.draft(ModelText(text="1, 2, 3, " * 600))]
    await store.append(reins.Timeline(history, session_id="s"))
    async with connect("fetch", api, max_tokens=8) as model:
        agent = reins.create_agent(model=model, store=store)
        result = await agent.run("Say hello.", session="s")
    assert [each.payload.category for each in of_type(result.timeline, "error")] == [
        "context_overflow",
        "lesson",
    ]
    assert any("out_of_window" in loss.reasons for loss in result.losses)
    assert result.text
