import asyncio
import gc

import pytest

import reins
from reins.agent import stream
from reins.testing import scripted_model
from support.agents import LOOK, look, types


async def turns_of_the_loop(count=300):
    for _ in range(count):
        await asyncio.sleep(0)


@pytest.fixture
def chatty(monkeypatch):
    monkeypatch.setattr(stream, "MOST_UNREAD", 4)
    return reins.create_agent(model=scripted_model(["word "] * 20))


async def test_a_run_waits_for_a_slow_reader_and_loses_nothing(chatty):
    async with chatty.stream("Go", session="s") as run:
        await anext(run)
        await turns_of_the_loop()
        assert types(await chatty.store.read("s")) == ["user_message"]
        assert sum([isinstance(item, reins.Delta) async for item in run]) == 20
    assert run.result.status == "done"


async def test_a_stream_that_is_dropped_does_not_hold_its_session(chatty):
    async for _ in chatty.stream("Go", session="s"):
        break
    gc.collect()
    assert (await asyncio.wait_for(chatty.run(session="s"), 20)).text == "word " * 20


async def test_a_deadline_ends_a_run_whose_store_is_blocked(monkeypatch):
    monkeypatch.setattr(stream, "STOP_SECONDS", 0.01)
    blocked, freed = asyncio.Event(), asyncio.Event()

    class Blocked(reins.MemoryStore):
        async def write_lines(self, session, first_seq, lines):
            if b"core.tool_result" in lines[0]:
                blocked.set()
                await freed.wait()
            return await super().write_lines(session, first_seq, lines)

    agent = reins.create_agent(model=scripted_model(LOOK, "Ok"), store=Blocked(), tools=[look])
    running = asyncio.create_task(agent.run("Go", session="s"))
    await blocked.wait()
    running.cancel()
    with pytest.raises(asyncio.CancelledError):
        await running
    freed.set()
    resumed = await agent.run(session="s")
    assert [each.payload.is_error for each in resumed.timeline if each.actor == "tool"] == [False]


async def test_a_typed_answer_can_be_read_while_it_comes():
    wrong, right = ['{"a": "x', 'y"}'], ["Let me see.", '{"a": [1, 2]}']
    agent = reins.create_agent(model=scripted_model(wrong, right), output=dict[str, list[int]])
    async with agent.stream("Go") as run:
        seen = [run.partial_output async for item in run if isinstance(item, reins.Delta)]
    assert seen == [{"a": "x"}, {"a": "xy"}, None, {"a": [1, 2]}]
    assert run.partial_output == run.result.output


async def test_a_reply_that_breaks_off_is_retried_only_if_no_piece_was_handed_over():
    broken = ["Ha", reins.StreamError("cut", retryable=True, retry_after=0)]
    agent = reins.create_agent(model=scripted_model(broken, "Whole.", broken, max_retries=1))
    assert (await agent.run("Go")).text == "Whole."
    with pytest.raises(reins.StreamError, match="cut"):
        async with agent.stream("Go") as run:
            _ = [item async for item in run]
