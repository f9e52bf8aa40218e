"""`load` keeps what it read and what was lowered of it, within a limit and for one caller each."""

import gc
import math
import tracemalloc

import pytest

import reins
from reins.events.jsonl import dump_event
from reins.testing import scripted_model
from support.histories import call, claude, result
from support.stores import said


class Counting(reins.MemoryStore):
    lines_read = 0

    async def read_lines(self, session, from_seq, to_seq):
        lines = await super().read_lines(session, from_seq, to_seq)
        self.lines_read += len(lines)
        return lines


def rounds(timeline, count, text="Done"):
    ids = [f"call{len(timeline)}_{number}" for number in range(count)]
    steps = ((reins.user_message("Go"), call(id), result(id, text)) for id in ids)
    return timeline.extend(draft for step in steps for draft in step)


async def test_only_what_another_worker_added_is_read_and_lowered(monkeypatch):
    store, model, theirs, turns = Counting(), claude(), reins.Timeline(session_id="s"), []
    await store.append(rounds(theirs, 50))
    model.to_request(await store.load("s"))
    await store.write_lines("s", 151, [*map(dump_event, rounds(theirs, 1))])
    expected, encode = model.to_request(list(theirs)).body, model.lowering.protocol.encode
    monkeypatch.setattr(
        model.lowering.protocol, "encode", lambda *args: (turns.append(args[0]), encode(*args))
    )
    store.lines_read = 0
    assert model.to_request(await store.load("s")).body == expected
    assert (store.lines_read, len(turns)) == (4, 4)


async def test_what_this_worker_stored_is_not_read_back():
    store, theirs = Counting(), reins.Timeline(session_id="s")
    await store.append(rounds(theirs, 1))
    await store.load("s")
    store.lines_read = 0
    await store.append(rounds(theirs, 2))
    agent = reins.create_agent(model=scripted_model("Ok"), store=store)
    await agent.run("Go", session="s")
    loaded = await store.load("s")
    assert store.lines_read == 2  # The last event, once for each load.
    assert loaded[:] == await store.read("s")


@pytest.mark.parametrize("has_generation", [True, False])
async def test_an_append_to_a_new_log_of_the_same_length_brings_nothing_back(has_generation):
    class Without(reins.MemoryStore):
        generation = reins.Store.generation

    store = reins.MemoryStore() if has_generation else Without()
    await store.append(said(1, text="Secret"))
    await store.load("s")
    await store.delete_lines("s")  # As another worker would.
    await store.append(first := said(1))
    await store.append(second := said(2))
    assert (await store.load("s"))[:] == first + second


async def test_what_was_lowered_but_never_stored_reaches_no_other_caller():
    store, model, theirs = reins.MemoryStore(), claude(), reins.Timeline(session_id="s")
    await store.append(rounds(theirs, 2))
    mine = await store.load("s")
    rounds(mine, 3, "Private")
    assert b"Private" in model.to_request(mine).body
    await store.append(rounds(theirs, 4))
    assert model.to_request(await store.load("s")).body == model.to_request(list(theirs)).body


async def test_memory_stays_within_the_limit():
    store, model = reins.MemoryStore(), claude()
    store.memory_limit = 2_000_000
    for number in range(40):
        await store.append(rounds(reins.Timeline(session_id=f"s{number}"), 10, "word " * 2000))
    model.to_request(await store.load("s0"))
    tracemalloc.start()
    try:
        for number in range(40):
            model.to_request(await store.load(f"s{number}"))
        gc.collect()
        assert 200_000 < tracemalloc.get_traced_memory()[0] < store.memory_limit
    finally:
        tracemalloc.stop()


async def test_the_limit_counts_the_system_prompt_that_each_session_keeps():
    store, model = reins.MemoryStore(), claude()
    store.memory_limit = 1_000_000
    for number in range(41):
        await store.append(rounds(reins.Timeline(session_id=f"s{number}"), 2))
    model.to_request(await store.load("s40"))
    tracemalloc.start()
    try:
        for number in range(40):
            model.to_request(await store.load(f"s{number}"), system_prompt=f"{number} " * 50_000)
        gc.collect()
        assert tracemalloc.get_traced_memory()[0] < 1.5 * store.memory_limit
    finally:
        tracemalloc.stop()


@pytest.mark.parametrize("is_stored", [True, False])
async def test_what_callers_append_after_loading_is_within_the_limit_too(is_stored, tmp_path):
    model = claude()
    with reins.SqliteStore(tmp_path / "a.db") as store:
        store.memory_limit = 2_000_000
        await store.append(said(1, "first"))
        model.to_request(await store.load("first"))
        tracemalloc.start()
        try:
            for number in range(15):
                await store.append(said(1, f"s{number}"))
                timeline = await store.load(f"s{number}")
                added = rounds(timeline, 2, "word " * 30_000)
                model.to_request(timeline)
                if is_stored:
                    await store.append(added)
            del timeline, added
            assert tracemalloc.get_traced_memory()[0] < store.memory_limit
        finally:
            tracemalloc.stop()


async def test_an_unstored_event_before_a_stored_one_reaches_no_other_caller():
    store, model, theirs = reins.MemoryStore(), claude(), reins.Timeline(session_id="s")
    await store.append(rounds(theirs, 1))
    mine = await store.load("s")
    rounds(mine, 1, "Private")
    await store.append(rounds(theirs, 1))
    await store.append(rounds(mine, 2))
    model.to_request(mine)
    assert b"Private" not in model.to_request(await store.load("s")).body


async def test_a_session_past_the_limit_is_kept_only_while_a_caller_holds_it():
    store = Counting()
    store.memory_limit = 0
    await store.append(rounds(reins.Timeline(session_id="s"), 3))
    held = await store.load("s")
    assert await store.load("s") == held
    assert store.lines_read == 9 + 1
    del held
    await store.load("s")
    assert store.lines_read == 9 + 1 + 9


async def test_a_store_that_cannot_erase_says_so_and_still_notices_a_new_log():
    class Released(reins.Store):
        def __init__(self):
            self.lines = []

        async def write_lines(self, session, first_seq, lines):
            self.lines += lines
            return True

        async def read_lines(self, session, from_seq, to_seq):
            return self.lines[from_seq - 1 : to_seq]

        async def last_seq(self, session):
            return len(self.lines)

        async def sessions(self):
            return ["s"]

    store = Released()
    await store.append(said(1, text="Secret"))
    await store.load("s")
    with pytest.raises(reins.StoreError, match=r"\[unsupported\] Released"):
        await store.delete("s")
    store.lines.clear()
    await store.append(again := said(1))
    assert (await store.load("s"))[:] == again


@pytest.mark.parametrize("value", [math.nan, 10**5000, object()], ids=["nan", "long", "object"])
async def test_an_event_that_would_not_read_back_is_refused(value, tmp_path):
    store = reins.MemoryStore()
    timeline = reins.Timeline([reins.user_message(reins.Text(text="Hit", score=value))])
    with pytest.raises(reins.TimelineError, match="cannot be stored"):
        await store.append(timeline)
    with pytest.raises(reins.TimelineError, match="cannot be stored"):
        timeline.save(tmp_path / "a.jsonl")
    assert (await store.sessions(), list(tmp_path.iterdir())) == ([], [])


def test_a_repeated_id_is_not_saved(tmp_path):
    (first,) = said(1)
    with pytest.raises(reins.TimelineError, match="used by an earlier event"):
        reins.Timeline([first, first.model_copy(update={"seq": 2})]).save(tmp_path / "a.jsonl")
