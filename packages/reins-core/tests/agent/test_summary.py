import pytest

import reins
from reins.arrange.account import FittedAccount
from reins.testing import scripted_model
from support.agents import categories, ending, last_body, of_type

SMALL = {"context_window": 6000, "max_output_tokens": 500}
TURNS = 24


def read(page: int):
    return f"Page {page}. " + "Some words of a book. " * 80


def reader(summary="Notes."):
    """A small model that reads pages, and gives `summary` when it is asked for one."""
    script = iter([*(("read", {"page": page}) for page in range(TURNS)), "Done.", "Ok"])

    def reply(request):
        return summary if b"Summarise the conv" in request.body else next(script)

    return scripted_model(*[reply] * 60, capabilities=SMALL)


async def test_what_would_give_way_is_summarised_instead():
    agent = reins.create_agent(model=(model := reader()), tools=[read], summarize=True)
    result = await agent.run("Read the book.", session="s")
    summaries = of_type(result.timeline, "compaction")
    assert (result.text, 2 <= len(summaries) <= TURNS // 4) == ("Done.", True)
    for request in model.lowering.requests:
        assert {reason for loss in request.losses for reason in loss.reasons} <= {"summary_as_user"}
    assert (last_body(model).count("Notes."), "Read the book." in last_body(model)) == (1, True)
    assert {each.trust for each in summaries} == {"untrusted"}
    assert len(result.outcomes) == TURNS + 1 + len(summaries)
    assert (await agent.spending(session="s")).usage == result.usage


@pytest.mark.parametrize(
    "failure", [reins.AuthError("no"), [], ["Half", ending("length", input=5)]], ids=repr
)
async def test_a_failed_summary_leaves_plain_fitting(failure):
    agent = reins.create_agent(model=reader(), tools=[read], summarize=scripted_model(failure))
    result = await agent.run("Read the book.", session="s")
    assert (result.text, categories(result.timeline)) == ("Done.", ["summary"])
    assert any("cleared" in loss.reasons for loss in result.losses)
    assert (await agent.spending(session="s")).usage == result.usage


async def test_a_turn_that_needs_no_summary_does_not_go_through_the_log(monkeypatch):
    monkeypatch.delattr(FittedAccount, "_whole")
    agent = reins.create_agent(model=reader(), tools=[read], summarize=True)
    assert (await agent.run("Read the book.")).text == "Done."


async def test_retracted_text_is_not_given_to_the_summary():
    writer = scripted_model(*["Notes."] * 9)
    agent = reins.create_agent(model=reader(), tools=[read], summarize=writer)
    first = await agent.run("Secret", session="s", model=scripted_model("Ok"))
    await agent.run("Read the book.", session="s", on_overflow="send")
    await agent.retract(first.timeline[0], session="s")
    await agent.run("Thanks.", session="s", model=scripted_model("Ok", capabilities=SMALL))
    assert ("Page 0" in last_body(writer), "Secret" in last_body(writer)) == (True, False)


@pytest.mark.parametrize("has_writer", [False, True])
async def test_a_summary_is_asked_for_with_the_run_s_settings(has_writer):
    model, writer = reader(), reader()
    agent = reins.create_agent(model=model, tools=[read], summarize=writer if has_writer else True)
    settings = {"request_options": {"inference_geo": "eu"}, "cache": False, "tool_choice": "read"}
    assert of_type((await agent.run("Read the book.", **settings)).timeline, "compaction")
    for request in [*model.lowering.requests, *writer.lowering.requests]:
        assert (request.payload["inference_geo"], b"cache_control" in request.body) == ("eu", False)


async def test_a_summary_counts_against_max_cost():
    dear, free = reins.Price(input=1e6, output=0), reins.Price(input=0, output=0)
    (model := reader()).price, writer = free, scripted_model("Notes.", price=dear)
    agent = reins.create_agent(model=model, tools=[read], summarize=writer, max_cost=1)
    result = await agent.run("Read the book.")
    assert (result.status, result.outcomes[-1].cost) == ("limit", result.cost)
