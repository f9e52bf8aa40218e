"""Runs that release d2ac76a left in each state. The fixture is its own work: never edit it."""

import shutil

import pytest

import reins
from reins.testing import scripted_model
from scripts.shell import ROOT
from support.agents import last_body, look, results


@pytest.fixture
def paid():
    return []


@pytest.fixture
def model():
    return scripted_model("Settled.")


@pytest.fixture
def agent(model, paid, tmp_path):
    @reins.tool(needs_approval=True)
    def pay(amount: int, run: reins.RunContext):
        paid.append((amount, run.context))

    with reins.SqliteStore(
        shutil.copy(ROOT / "tests/fixtures/d2ac76a-runs.sqlite", tmp_path)
    ) as store:
        yield reins.create_agent(model=model, store=store, tools=[pay, look])


@pytest.mark.parametrize(
    ("session", "payments", "told"),
    [
        ("approved", [(2, None)], "Sunny."),
        ("denied", [], "Too much."),
        ("stopped", [], "outcome is unknown"),
        ("failed", [], "Hi."),
    ],
)
async def test_an_unfinished_run_resumes(agent, model, paid, session, payments, told):
    before = await agent.store.read(session)
    result = await agent.run(session=session)
    assert (result.text, paid, told in last_body(model)) == ("Settled.", payments, True)
    assert result.timeline[: len(before)] == before


async def test_a_call_waits_on_although_a_later_one_ran_and_a_message_came(agent, model, paid):
    (call,) = (await agent.run(session="waiting")).approvals
    await agent.approve(call, session="waiting")
    log = (await agent.run(session="waiting")).timeline
    assert (paid, len(results(log)), "And hurry." in last_body(model)) == ([(2, None)], 2, True)


async def test_a_run_with_options_of_its_own_needs_some_again(agent, paid):
    with pytest.raises(reins.StoreError, match="give the options again"):
        await agent.run(session="own")
    assert ((await agent.run(session="own", context="Ann")).text, paid) == (
        "Settled.",
        [(2, "Ann")],
    )


async def test_a_forced_choice_that_was_met_stays_met(agent, model):
    assert (await agent.run(session="forced", tool_choice="look")).text == "Settled."
    assert "tool_choice" not in model.lowering.requests[0].payload


@pytest.mark.parametrize(("session", "status"), [("own-done", "done"), ("cut", "incomplete")])
async def test_a_finished_run_asks_nothing_and_takes_a_new_message(agent, session, status):
    assert (await agent.run(session=session)).status == status
    assert (await agent.run("More.", session=session)).text == "Settled."
