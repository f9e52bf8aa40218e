"""A session that is deleted under a run is neither sent nor written back."""

import asyncio
from contextlib import ExitStack

import pytest

import reins
from reins.testing import scripted_model
from support.agents import LOOK, Gate, last_body, look, types
from support.stores import DURABLE, new_database, open_store, said


class Packing(reins.MemoryStore):
    """It hands on lines of its own, as a store that encrypts them does."""

    async def write_lines(self, session, first_seq, lines):
        return await super().write_lines(session, first_seq, list(lines))


@pytest.mark.parametrize("reused_to", [0, 1, 4, 9], ids=lambda n: f"id reused with {n} events")
@pytest.mark.parametrize("kind", [reins.MemoryStore, Packing])
async def test_a_run_in_flight_stops(reused_to, kind):
    gate, model = Gate(), scripted_model(("wait", {}), "Ok")
    agent = reins.create_agent(model=model, store=kind(), tools=[gate.wait])
    running = asyncio.create_task(agent.run("Secret", session="s"))
    await gate.entered.wait()
    assert await agent.store.last_seq("s") == 4
    await agent.store.delete("s")
    for _ in range(reused_to):
        await agent.interject("Fresh", session="s")
    gate.opened.set()
    with pytest.raises(reins.StoreError, match="deleted"):
        await running
    assert types(await agent.store.read("s")) == ["user_message"] * reused_to
    await agent.run("Hi", session="s")
    assert "Secret" not in last_body(model)


async def test_a_retry_does_not_send_it():
    def busy(request):
        deleting.append(asyncio.ensure_future(agent.store.delete("s")))
        return reins.RateLimitError("busy", retryable=True, retry_after=0.01)

    deleting, model = [], scripted_model(busy, max_retries=1)
    agent = reins.create_agent(model=model)
    with pytest.raises(reins.StoreError, match="deleted"):
        await agent.run("Secret", session="s")
    assert (len(model.lowering.requests), await agent.store.sessions()) == (1, [])


async def test_a_turn_goes_to_the_database_once_for_each_thing_that_it_must_know(
    tmp_path, monkeypatch
):
    with reins.SqliteStore(tmp_path / "a.db") as store:
        model, reads, rows = scripted_model(LOOK, LOOK), [], store._rows
        agent = reins.create_agent(model=model, store=store, tools=[look], max_turns=1)
        await agent.run("Go", session="s")
        await store.load("s")
        monkeypatch.setattr(store, "_rows", lambda *query: reads.append(query) or rows(*query))
        await agent.run(session="s")
    assert len(reads) == 1  # On taking the lease. Each write is its own check.


@pytest.mark.parametrize("kind", ["memory", *DURABLE])
async def test_a_log_that_is_replaced_just_before_a_write_does_not_take_it(kind, tmp_path):
    with ExitStack() as stack:
        store = reins.MemoryStore()
        if kind != "memory":
            address = stack.enter_context(new_database(kind, tmp_path))
            store = stack.enter_context(open_store(address))
        write_lines = store.write_lines

        async def overtaken(session, first_seq, lines, **options):
            if first_seq == 2:
                await store.delete("s")
                await store.append(said(1))
            return await write_lines(session, first_seq, lines, **options)

        store.write_lines = overtaken
        with pytest.raises(reins.StoreError, match="deleted"):
            await reins.create_agent(model=scripted_model("Secret"), store=store).run(
                "Go", session="s"
            )
        assert types(await store.read("s")) == ["user_message"]
