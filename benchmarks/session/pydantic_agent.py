"""pydantic-ai's agent on the session of `changes`, which it reads from standard input.

It keeps its cache only through a change of tools that falls inside a run. So each run's tools are
offered from the last turn of the run before, which is its best case.
"""

import json
import sys

from pydantic_ai import Agent, RunContext, Tool
from pydantic_ai.models.anthropic import AnthropicModel
from pydantic_ai.models.openai import OpenAIResponsesModel
from pydantic_ai.providers.anthropic import AnthropicProvider
from pydantic_ai.providers.openai import OpenAIProvider

given = json.load(sys.stdin)
runs, (host, name) = given["runs"], given["model"].split(":")
seen = [each for step in runs for each in step["seen"]]
looks = 0


def look(step: int) -> str:
    """Show the next file, record or log."""
    global looks
    looks += 1
    return seen[looks - 1]


def check(target: str) -> str:
    return "Passed."


async def if_offered(_: RunContext, tool):
    step = runs[min(looks // len(runs[0]["seen"]), len(runs) - 1)]
    return tool if tool.name in step["tools"] else None


access = {"api_key": "unchecked", "base_url": given["url"]}
if host == "anthropic":
    model = AnthropicModel(name, provider=AnthropicProvider(**access))
else:
    model = OpenAIResponsesModel(name, provider=OpenAIProvider(**access))
described = {name: text for step in runs for name, text in step["tools"].items()}
tools = [Tool(check, name=x, description=y, prepare=if_offered) for x, y in described.items()]
agent = Agent(model, instructions=given["system"], tools=[look, *tools])
history = []
for step in runs:
    settings = {"thinking": step["effort"], "max_tokens": 8000}
    result = agent.run_sync(step["say"], message_history=history, model_settings=settings)
    history = result.all_messages()
