"""Imported by the fork server, so that each worker starts with its imports and validators made."""

import asyncio
from importlib import import_module

import reins
from reins.testing import scripted_model
from support.agent_worker import MODELS

for module in ("anyio._backends._asyncio", "httpcore", "reins_fetch", "reins.store.sqlite"):
    import_module(module)


@reins.tool(needs_approval=True)
async def ship(item: str):
    return "Done."


async def rehearse(api):
    model = scripted_model(("ship", {"item": "a"}), "Done.", api=api, model=MODELS[api])
    agent = reins.create_agent(model=model, tools=[ship])
    (call,) = (await agent.run("Go", session="s")).approvals
    await agent.approve(call, session="s")
    await agent.run(session="s")
    await agent.store.read("s")


for api in MODELS:
    asyncio.run(rehearse(api))
