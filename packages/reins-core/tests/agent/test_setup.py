"""Each run has its own caller."""

import asyncio
from contextlib import nullcontext, suppress

import pytest

import reins
from reins.testing import scripted_model
from support.agents import LOOK, Gate, look, results, types


def salary(run: reins.RunContext[str]):
    return f"{run.context} earns in {run.session}, by {run.call.payload.name}"


async def read(stream):
    async with stream as run:
        items = [item async for item in run]
    return items, run.result


async def test_a_message_sent_during_another_run_is_answered_by_its_own(tmp_path):
    gate = Gate()
    ann = scripted_model(("wait", {}), ("salary", {}), "For Ann.")
    bob = scripted_model(("salary", {}), ["For Bob.", reins.Outcome(stop_reason="stop", model="b")])
    with reins.SqliteStore(tmp_path / "a.db") as one, reins.SqliteStore(tmp_path / "a.db") as two:
        here, there = (
            reins.create_agent(model=ann, store=store, tools=[salary, gate.wait])
            for store in (one, two)
        )
        first = asyncio.create_task(here.run("Mine?", session="s", context="Ann"))
        await gate.entered.wait()
        second = asyncio.create_task(
            read(there.stream("And Bob's?", session="s", context="Bob", model=bob))
        )
        await asyncio.sleep(0.05)
        gate.opened.set()
        hers, (items, his) = await first, await second
    assert not any(b"Bob" in request.body for request in ann.lowering.requests)
    assert (hers.text, his.text, len(his.outcomes)) == ("For Ann.", "For Bob.", 2)
    assert results(his.timeline)[1:] == [
        (False, "Ann earns in s, by salary"),
        (False, "Bob earns in s, by salary"),
    ]
    assert reins.Delta("text", 0, "For Bob.") in items
    events = [item for item in items if isinstance(item, reins.Event)]
    assert events == his.timeline[len(hers.timeline) :]


async def test_a_caller_that_gives_up_waiting_leaves_no_message():
    gate = Gate()
    agent = reins.create_agent(model=scripted_model(("wait", {}), "Ok"), tools=[gate.wait])
    first = asyncio.create_task(agent.run("Go", session="s"))
    await gate.entered.wait()
    with pytest.raises(TimeoutError):
        await asyncio.wait_for(agent.run("Me too", session="s"), 0.01)
    gate.opened.set()
    assert types((await first).timeline).count("user_message") == 1


async def test_overrides_hold_for_one_run():
    model = scripted_model("One.", "Two.", max_tokens=50)
    agent = reins.create_agent(model=model, tools=[look], system_prompt="Ours.")
    await agent.run("Go", tools=[salary], system_prompt="Theirs.", max_tokens=7, context="secret")
    await agent.run("Go")
    sent = [each.payload for each in model.lowering.requests]
    assert [(x["tools"][0]["name"], x["system"][0]["text"], x["max_tokens"]) for x in sent] == [
        ("salary", "Theirs.", 7),
        ("look", "Ours.", 50),
    ]
    assert sent[0]["tools"][0]["input_schema"]["properties"] == {}


async def test_a_tool_that_a_run_was_not_given_cannot_be_called():
    agent = reins.create_agent(model=scripted_model(LOOK, "Ok"), tools=[look])
    ((is_error, text),) = results((await agent.run("Go", tools=[])).timeline)
    assert (is_error, "no tool named 'look'" in text) == (True, True)


@pytest.mark.parametrize(
    ("options", "error"),
    [
        ({"temprature": 1}, TypeError),
        ({"max_tokens": 0}, reins.LoweringError),
        ({"model": "gpt-5"}, TypeError),
        ({"system_prompt": 7}, TypeError),
        ({"regenerate": True}, TypeError),
        ({"edit": True}, reins.StoreError),
    ],
)
async def test_a_bad_override_is_refused_before_anything_is_stored(options, error):
    agent = reins.create_agent(model=scripted_model())
    with pytest.raises(error):
        await agent.run("Go", session="s", **options)
    assert await agent.store.sessions() == []


BOB = pytest.mark.parametrize("bob", [{"context": "Bob"}, {}], ids=["options", "no options"])


@BOB
async def test_a_paused_run_neither_takes_nor_lends_another_caller(bob):
    tools = [reins.tool(salary, needs_approval=True)]
    agent = reins.create_agent(model=scripted_model(("salary", {}), "For Ann."), tools=tools)
    (call,) = (await agent.run("Mine?", session="s", context="Ann")).approvals
    with pytest.raises(reins.StoreError, match="paused"):
        await agent.run("And Bob's?", session="s", **bob)
    await agent.approve(call, session="s")
    with pytest.raises(reins.StoreError, match="paused"):
        await agent.run("And Bob's?", session="s", **bob)
    log = (await agent.run(session="s", context="Ann")).timeline
    assert results(log) == [(False, "Ann earns in s, by salary")]
    assert types(log).count("user_message") == 1


@BOB
@pytest.mark.parametrize("ann", [{"context": "Ann"}, {}])
async def test_a_cancelled_run_s_call_is_not_run_again_as_the_next_caller(ann, bob):
    gate = Gate()
    tools = [reins.tool(gate.wait, idempotent=True)]
    agent = reins.create_agent(model=scripted_model(("wait", {}), "For Bob."), tools=tools)
    async with agent.stream("Go", session="s", **ann) as run:
        await anext(run)
        await gate.entered.wait()
    gate.opened.set()
    ((_, text),) = results((await agent.run("Hi", session="s", **bob)).timeline)
    assert (gate.runs, "outcome is unknown" in text) == (1, True)


@pytest.mark.parametrize(
    ("message", "options"),
    [
        (["Bob's"], {"system_prompt": "For Bob."}),
        (["Bob's"], {"temperature": 0}),
        (["Bob's"], {"edit": True}),
        (["Bob's"], {"context": "Bob", "edit": True}),
        ([], {"context": "Bob", "regenerate": True}),
    ],
)
async def test_no_way_of_opening_a_run_takes_over_an_approved_call(message, options):
    tools = [reins.tool(salary, needs_approval=True)]
    agent = reins.create_agent(model=scripted_model(("salary", {}), "Ok"), tools=tools)
    paused = await agent.run("Mine?", session="s", context="Ann")
    await agent.interject("And more.", session="s")
    await agent.approve(paused.approvals[0], session="s")
    with pytest.raises(reins.StoreError, match="paused"):
        await agent.run(*message, session="s", **options)
    assert "Ann earns" in str(results((await agent.run(session="s", context="Ann")).timeline))


@pytest.mark.parametrize("left_out", ["context", "model", "tools", "system_prompt", "max_tokens"])
@pytest.mark.parametrize(
    "replies",
    [[reins.AuthError("no")], [LOOK, LOOK, LOOK], [("salary", {})]],
    ids=["failed", "limit", "approved"],
)
async def test_a_run_is_resumed_only_with_each_option_that_it_had(replies, left_out):
    tools = [look, reins.tool(salary, needs_approval=True)]
    own = {"context": "Ann", "model": scripted_model(*replies, "Ok"), "tools": tools}
    own |= {"system_prompt": "Hers.", "max_tokens": 9}
    agent = reins.create_agent(model=scripted_model(), tools=tools, max_turns=3)
    with suppress(reins.AuthError):
        for call in (await agent.run("Go", session="s", **own)).approvals:
            await agent.approve(call, session="s")
    before = await agent.store.read("s")
    with pytest.raises(reins.StoreError, match=f"give {left_out} again"):
        await agent.run(session="s", **{**own, left_out: None})
    assert await agent.store.read("s") == before
    assert (await agent.run(session="s", **own)).text == "Ok"
    assert (await agent.run(session="s")).text == "Ok"  # Once it is done, anyone may read that.


async def test_options_given_on_resuming_become_the_run_s_own():
    agent = reins.create_agent(model=scripted_model(reins.AuthError("no"), reins.AuthError("no")))
    for message, options in ((["Go"], {}), ([], {"context": "Ann"})):
        with pytest.raises(reins.AuthError):
            await agent.run(*message, session="s", **options)
    with pytest.raises(reins.StoreError, match="give context again"):
        await agent.run(session="s")


class Leaseless(reins.MemoryStore):
    """As when a restart of the database has freed every lease."""

    def lease(self, session):
        return nullcontext()


@pytest.mark.parametrize("with_options", [True, False])
@pytest.mark.parametrize("held_in", ["tool", "reply"])
async def test_a_run_that_lost_its_lease_does_no_work_for_the_next_caller(held_in, with_options):
    hers, his = Gate(), Gate()

    def held(model, gate):
        stream = model.lowering.stream

        def stream_later(request):
            attempt = stream(request)

            class Late(type(attempt)):
                async def __aiter__(self):
                    await gate.wait()
                    async for deltas in super().__aiter__():
                        yield deltas

            attempt.__class__ = Late
            return attempt

        model.lowering.stream = stream_later
        return model

    ann = scripted_model(("wait", {}), "By Ann's key.")
    ann = held(ann, hers) if held_in == "reply" else ann
    bob = held(scripted_model(("salary", {}), "For Bob."), his)
    agent = reins.create_agent(model=ann, store=Leaseless(), tools=[salary, hers.wait])
    options = {"context": "a user"} if with_options else {}
    first = asyncio.create_task(agent.run("Mine?", session="s", **options))
    await hers.entered.wait()
    other = reins.create_agent(model=bob, store=agent.store, tools=[salary])
    second = asyncio.create_task(other.run("Bob's?", session="s", **options))
    await his.entered.wait()
    hers.opened.set()
    with pytest.raises(reins.StoreError, match="lease_lost") as raised:
        await first
    his.opened.set()
    assert (await second).text == "For Bob."
    assert len(ann.lowering.requests) == 1
    assert raised.value.spending.usage.input > 0
