"""Events are shared between callers, the store's cache and pending calls."""

import copy

import pytest

import reins
from reins.testing import scripted_model
from support.agents import of_type

ARGS = {"to": [{"name": "Ann"}]}
CHANGES = [
    lambda event: event.payload.args.update(to=[]),
    lambda event: event.payload.args["to"].append("Eve"),
    lambda event: event.payload.args["to"][0].pop("name"),
    lambda event: event.replay.clear(),
]


@pytest.mark.parametrize("change", CHANGES)
async def test_no_event_that_a_caller_is_handed_can_be_changed(change):
    mail = reins.Tool.from_schema(reins.ToolSpec("mail"), str, needs_approval=True)
    agent = reins.create_agent(model=scripted_model(("mail", ARGS)), tools=[mail])
    async with agent.stream("Go", session="s") as run:
        streamed = [item async for item in run if isinstance(item, reins.Event)]
    store = agent.store
    for log in (streamed, run.result.timeline, await store.load("s"), await store.read("s")):
        (call,) = of_type(log, "tool_call")
        with pytest.raises(TypeError, match="change a copy"):
            change(call)
        change(copy.deepcopy(call))
        assert call.payload.args == call.model_dump()["payload"]["args"] == ARGS


def test_keys_that_reins_does_not_know_cannot_be_changed_either():
    payload = reins.events.ModelText(text="Hi.", later={"tags": ["a"]})
    for change in (payload.later["tags"].clear, payload.later.clear, payload.model_extra.clear):
        with pytest.raises(TypeError, match="cannot be changed"):
            change()
    assert payload.model_dump() == {"text": "Hi.", "later": {"tags": ["a"]}}
