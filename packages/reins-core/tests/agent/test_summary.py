import re

import pytest

import reins
from reins.arrange.account import FittedAccount
from reins.testing import scripted_model
from support.agents import categories, ending, last_body, of_type
from support.fitting import words
from support.histories import call, image, result, said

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


def facts(*requests):
    return {int(n) for request in requests for n in re.findall(rb"FACT-(\d+)", request.body)}


def writer_of_facts(fails_after=999, window=3000, **capabilities):
    """It sums up by naming each fact that it was given."""
    capabilities["context_window"] = window

    def reply(request):
        return " ".join(f"FACT-{number}" for number in sorted(facts(request))) or "Nothing."

    script = [*[reply] * min(fails_after, 200), reins.AuthError("no")]
    return scripted_model(*script, model="small", capabilities=capabilities)


async def stored(*drafts):
    await (store := reins.MemoryStore()).append(reins.Timeline(drafts, session_id="s"))
    return store


def long_chat():
    for number in range(40):
        yield reins.user_message(f"FACT-{number} " + words(500))
        yield said("Noted.")


async def ask_once(store, writer, **options):
    model = scripted_model("Ok", capabilities={"context_window": 20_000})
    agent = reins.create_agent(model=model, store=store, summarize=writer, **options)
    return await agent.run("And?", session="s"), model.lowering.requests


async def test_a_history_that_is_too_long_for_the_writer_is_summarised_in_parts():
    result, [request] = await ask_once(await stored(*long_chat()), writer := writer_of_facts())
    assert facts(request) == set(range(40)) and len(of_type(result.timeline, "compaction")) == 1
    assert 5 < len(writer.lowering.requests) < 25
    assert {why for loss in result.losses for why in loss.reasons} == {"summary_as_user"}


@pytest.mark.parametrize("as_file", [False, True])
async def test_all_of_one_huge_result_is_read_and_stays_untrusted(as_file):
    text = " ".join(f"FACT-{number} {words(300)}" for number in range(100, 130))
    content = reins.Document.from_bytes(text.encode(), "text/plain") if as_file else text
    store = await stored(reins.user_message("Read"), call("a"), result("a", content), *long_chat())
    _, [request] = await ask_once(store, writer := writer_of_facts())
    assert facts(request) >= {*range(40), *range(100, 130)}
    with_facts = filter(facts, writer.lowering.requests)
    assert all(b"<untrusted" in each.body for each in with_facts)


async def test_what_was_read_before_a_part_failed_is_kept_and_stands_for_no_more():
    writer = writer_of_facts(fails_after=4)
    result, _ = await ask_once(await stored(*long_chat()), writer)
    [summary] = of_type(result.timeline, "compaction")
    read = facts(*writer.lowering.requests[:4])
    assert summary.payload.covers_seq == (1, 2 * len(read)) and read
    assert (result.text, categories(result.timeline)) == ("Ok", ["summary"])


async def test_no_part_is_asked_for_past_the_runs_budget():
    (writer := writer_of_facts()).price = reins.Price(input=1e6, output=0)
    result, _ = await ask_once(await stored(*long_chat()), writer, max_cost=1)
    assert (result.status, len(writer.lowering.requests)) == ("limit", 1)
    assert of_type(result.timeline, "compaction")


async def test_a_writer_whose_window_is_smaller_than_stated_still_reads_all():
    def reply(request):
        if len(request.body) > 12_000:
            return reins.ContextOverflowError("too long")
        return " ".join(f"FACT-{number}" for number in facts(request))

    writer = scripted_model(*[reply] * 99, model="small", capabilities={"context_window": 99_000})
    _, [request] = await ask_once(await stored(*long_chat()), writer)
    assert facts(request) == set(range(40))


@pytest.mark.parametrize("window", [3000, 99_000])
async def test_media_that_the_writer_cannot_take_is_reported(window):
    store = await stored(reins.user_message("See", image()), said("So"), *long_chat())
    result, _ = await ask_once(store, writer_of_facts(window=window, images=False))
    unread = [loss.event_id for loss in result.losses if "unsupported_media" in loss.reasons]
    assert unread == [result.timeline[0].id]


async def test_a_short_instruction_stays_word_for_word_beside_every_summary():
    agent = reins.create_agent(model=(model := reader()), tools=[read], summarize=True)
    await agent.run("Never touch production.", session="s", model=scripted_model("Ok"))
    await agent.interject(reins.system_note("This user is a minor."), session="s")
    result = await agent.run("Read the book.", session="s")
    assert len(of_type(result.timeline, "compaction")) > 1
    assert "Never touch production." in last_body(model) and "a minor" in last_body(model)
