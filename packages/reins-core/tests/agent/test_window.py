"""An agent at the edge of its window, against a server that has one."""

import asyncio
import gc
import threading

import pytest

import reins
import reins_fetch
from reins.bound.runtime import off_loop
from reins.testing import Answer, Raw, Simulator, scripted_model
from support.agents import categories
from support.histories import said

WINDOW = 8000


def connect(server, window=None, **options):
    url, stated = server.base_url("openai-chat"), {"context_window": window} if window else None
    return reins_fetch.connect(
        "openai-chat", "unlisted", api_key="k", base_url=url, capabilities=stated, **options
    )


async def test_a_refusal_for_the_room_of_the_reply_is_mended_with_less_of_it():
    def answer(received):
        if (reply := received.json["max_completion_tokens"]) + 2500 <= WINDOW:
            return Answer("Ok")
        message = (
            f"This model's maximum context length is {WINDOW} tokens. However, you requested "
            f"{2500 + reply} tokens (2500 in the messages, {reply} in the completion)."
        )
        return Raw({"error": {"message": message}}, 400)

    with Simulator(default=answer) as server:
        async with connect(server, max_tokens=7000) as model:
            assert (await reins.create_agent(model=model).run("word " * 2000)).text == "Ok"
    assert [each.status for each in server.requests] == [400, 200]


@pytest.mark.parametrize(("words", "statuses"), [(7500, [200]), (8100, [400]), (20_000, [])])
async def test_the_provider_judges_a_message_that_only_just_seems_too_large(words, statuses):
    with Simulator(window=WINDOW, count_tokens=lambda text: text.count("so")) as server:
        async with connect(server, WINDOW) as model:
            agent = reins.create_agent(model=[model, scripted_model("Next")])
            result = await agent.run("so " * words)
    assert [each.status for each in server.requests] == statuses
    assert (result.text == "Next") == (words > WINDOW)


async def test_a_server_that_was_given_a_larger_window_gets_the_history_back():
    store, sent = reins.MemoryStore(), []
    for stated, real, message in [(WINDOW, 2000, "word " * 3000), (20_000, 20_000, "And now?")]:
        with Simulator(window=real, default=Answer("Ok")) as server:
            async with connect(server, stated) as model:
                agent = reins.create_agent(model=[model, scripted_model("Next")], store=store)
                await agent.run(message, session="s")
        sent.append(server.requests[-1])
    assert [(each.status, each.body.count(b"word")) for each in sent] == [(400, 3000), (200, 3000)]


async def test_a_summary_that_would_fill_the_window_is_not_stored():
    model = scripted_model(*["word " * 1000] * 9, capabilities={"context_window": WINDOW})
    agent = reins.create_agent(model=model, summarize=scripted_model(*["word " * WINDOW] * 9))
    for _ in range(9):
        log = (await agent.run("More", session="s")).timeline
    assert set(categories(log)) == {"summary"}
    assert "core.compaction" not in {event.type for event in log}


async def test_a_long_log_is_lowered_off_the_loop_even_after_an_overflow(monkeypatch):
    log, threads = reins.Timeline(session_id="s"), []
    for _ in range(600):
        log.extend([reins.user_message("A question"), said("An answer")])
    await (store := reins.MemoryStore()).append(log)
    model = scripted_model(reins.ContextOverflowError("long"), "Ok")
    lower = model.lowering.to_request

    def watched(*args, **keywords):
        threads.append(threading.current_thread())
        return lower(*args, **keywords)

    monkeypatch.setattr(model.lowering, "to_request", watched)
    result = await reins.create_agent(model=model, store=store).run("And?", session="s")
    assert result.text == "Ok" and len(threads) > 1 and threading.current_thread() not in threads
    assert gc.isenabled()


async def test_the_task_after_a_cancellation_outlasts_later_interjections():
    waiting = asyncio.Event()

    async def wait():
        waiting.set()
        await asyncio.Event().wait()

    async def step(number: int):
        await agent.interject(f"Aside {number}. " + "word " * 100, session="s")
        return "So"

    steps = [("step", {"number": number}) for number in range(40)]
    model = scripted_model(("wait", {}), *steps, "Done", capabilities={"context_window": 4000})
    agent = reins.create_agent(model=model, tools=[wait, step], max_turns=50)
    first = asyncio.create_task(agent.run("An old task", session="s"))
    await waiting.wait()
    first.cancel()
    await asyncio.gather(first, return_exceptions=True)
    await agent.run("THE TASK " + "word " * 600, session="s")
    last = model.lowering.requests[-1]
    assert b"THE TASK" in last.body and b"Aside 3. " not in last.body


PROSE = "The committee agreed that further information about the situation was necessary. "


def tokens_in(text):
    """About GPT's count of such prose, which the estimate passes by a third."""
    return len(text) * 2 // 11


def prose(share):
    return PROSE * int(WINDOW * share / tokens_in(PROSE * 100) * 100)


@pytest.mark.parametrize("is_result", [True, False])
@pytest.mark.parametrize("share", [0.65, 0.8, 1.02, 3])
async def test_a_large_new_input_is_cut_only_if_the_host_would_not_take_it(share, is_result):
    with Simulator(window=WINDOW, count_tokens=tokens_in, default=Answer("Ok")) as server:
        server.script(Answer("Hello."), *[Answer(Answer.Call("read"))] * is_result)
        async with connect(server, WINDOW) as model:
            tools = [reins.tool(lambda: prose(share), name="read")]
            agent = reins.create_agent(model=model, tools=tools)
            await agent.run("Hi.", session="s")
            try:
                result = await agent.run("Read." if is_result else prose(share), session="s")
            except reins.ContextOverflowError:
                assert share > 1 and not is_result
                return
            assert (result.text, bool(result.losses)) == ("Ok", share > 1)
            await agent.run("Thanks.", session="s")
    assert (prose(share).encode() in server.requests[-1].body) is (share < 1)
    assert {each.status for each in server.requests} == {200}


async def test_a_result_that_was_as_large_as_it_seemed_is_cut_after_one_refusal():
    with Simulator(window=WINDOW, count_tokens=lambda x: len(x) // 4) as server:
        server.script(*[Answer(Answer.Call("read")), Answer("Ok")] * 3)
        async with connect(server, WINDOW) as model:
            tools = [reins.tool(lambda: "word " * 6500, name="read")]
            agent = reins.create_agent(model=model, tools=tools)
            assert [(await agent.run("Read.", session="s")).text for _ in range(3)] == ["Ok"] * 3
    assert [each.status for each in server.requests].count(400) == 1


async def test_a_model_that_takes_a_session_over_is_sent_all_that_it_may_take():
    with Simulator(count_tokens=tokens_in, default=Answer(prose(0.07))) as server:
        async with connect(server, WINDOW) as model:
            agent = reins.create_agent(model=scripted_model(*[prose(0.07)] * 10))
            for _ in range(10):
                await agent.run("Go on.", session="s")
            for _ in range(2):
                assert not (await agent.run("Go on.", session="s", model=model)).losses


def full_collections():
    return gc.get_stats()[-1]["collections"]


@pytest.mark.parametrize("is_frozen", [False, True])
async def test_many_new_objects_put_off_a_full_collection_only_for_a_while(is_frozen):
    gc.collect()
    if is_frozen:
        gc.freeze()
    try:
        before, kept, young = full_collections(), [], []
        for _ in range(20):
            kept.append(await off_loop(10**6, lambda: [[] for _ in range(40_000)]))
            young.append(any(each is kept[-1] for age in (0, 1) for each in gc.get_objects(age)))
            if full_collections() > before:
                break
        assert (young[0], any(young), gc.get_freeze_count() > 1000) == (is_frozen, True, is_frozen)
    finally:
        gc.unfreeze()
