"""Erasure reaches every byte of the files, the cache, and the runs that wait."""

import asyncio
import gc
import random
import sqlite3
import threading
import time
import weakref
from contextlib import closing

import pytest

import reins
from reins.testing import scripted_model
from support.stores import DURABLE, new_database, open_store, said


@pytest.fixture(autouse=True)
def statements(monkeypatch):
    """What the store runs. Some builds of SQLite have `secure_delete` on, so this turns it off."""
    connect, seen = sqlite3.connect, []

    def plain(*arguments, **options):
        db = connect(*arguments, **options)
        db.execute("PRAGMA secure_delete = OFF")
        db.set_trace_callback(seen.append)
        return db

    monkeypatch.setattr(sqlite3, "connect", plain)
    return seen


def on_disk(folder):
    return b"".join(path.read_bytes() for path in folder.iterdir())


def execute(path, script):
    with closing(sqlite3.connect(path, isolation_level=None)) as db:
        return [db.execute(each).fetchall() for each in script.split(";\n")][-1]


@pytest.mark.parametrize("is_shared", [False, True])
async def test_a_deleted_session_leaves_no_byte_in_the_file_or_its_log(tmp_path, is_shared):
    sizes, names = random.Random(1), [f"tenant{number:02}" for number in range(20)]
    if is_shared:
        execute(tmp_path / "a.db", "PRAGMA journal_mode = WAL;\nCREATE TABLE users (name)")
    async with reins.SqliteStore(tmp_path / "a.db") as store:
        async with reins.SqliteStore(tmp_path / "a.db") as other_worker:
            for seq in range(1, 9):
                for name in names:
                    text = f"secret of {name} " * sizes.choice([1, 20, 60, 600])
                    await store.append(said(seq, name, text))
            await other_worker.load(names[0])
            for name in sizes.sample(names, 19):
                assert name.encode() in on_disk(tmp_path)
                await store.delete(name)
                assert name.encode() not in on_disk(tmp_path)
        (left,) = await store.sessions()
        assert len(await store.load(left)) == 8


@pytest.mark.parametrize("is_shared", [False, True])
async def test_a_stale_copy_inside_a_living_page_is_wiped(tmp_path, is_shared):
    async with reins.SqliteStore(path := tmp_path / "a.db") as store:
        await store.append(said(1) + said(2, text="Secret"))
        for name in ("stays", "other"):
            await store.append(said(1, name))
        # This leaves its bytes in the page, as moving a row to another page does.
        execute(path, "DELETE FROM reins_events WHERE session_id = 's' AND seq = 2")
        if is_shared:
            execute(path, "CREATE TABLE users (name)")
        assert b"Secret" in on_disk(tmp_path)
        await store.delete("other")
        assert b"Secret" not in on_disk(tmp_path)


async def test_without_a_vacuum_the_rows_are_still_overwritten(tmp_path):
    async with reins.SqliteStore(tmp_path / "a.db", vacuum=False) as store:
        await store.append(said(1, text="Secret " * 5000))
        await store.delete("s")
        assert b"Secret" not in on_disk(tmp_path)


@pytest.mark.parametrize("is_shared", [False, True])
async def test_deleting_one_session_keeps_the_generation_of_the_others(tmp_path, is_shared):
    if is_shared:
        execute(tmp_path / "a.db", "CREATE TABLE users (name)")
    async with reins.SqliteStore(tmp_path / "a.db") as store:
        for name in "st":
            await store.append(said(1, name))
        before = await store.generation("t")
        await store.delete("s")
        assert await store.generation("t") == before


async def test_the_applications_rows_and_triggers_are_left_as_they_were(tmp_path):
    async with reins.SqliteStore(path := tmp_path / "a.db") as store:
        for name in "st":
            await store.append(said(1, name))
        execute(
            path,
            "CREATE TABLE gone (id);\nINSERT INTO gone (rowid, id) VALUES (7, 'before');\n"
            "CREATE TRIGGER note AFTER DELETE ON reins_events"
            " BEGIN INSERT INTO gone VALUES (old.session_id); END",
        )
        for name in "st":
            await store.delete(name)
    assert execute(path, "SELECT rowid, id FROM gone") == [(7, "before"), (8, "s"), (9, "t")]


async def test_erasures_share_one_rewrite_and_other_writes_go_first(tmp_path, statements):
    async with reins.SqliteStore(tmp_path / "a.db") as store:
        assert not await store.delete("none")
        for number in range(20):
            await store.append(said(1, f"s{number}"))
        erasures = asyncio.gather(*(store.delete(f"s{number}") for number in range(20)))
        await asyncio.sleep(0)
        await store.append(said(1, "other"))
        assert "VACUUM" not in statements
        assert await erasures == [True] * 20
    assert statements.count("VACUUM") == 1
    assert execute(tmp_path / "a.db", "SELECT * FROM reins_schema") == [(1,)]


async def test_a_write_waits_out_a_rewrite_that_is_longer_than_its_timeout(tmp_path, monkeypatch):
    def slow(db):
        db.execute("BEGIN IMMEDIATE")
        has_begun.set()
        time.sleep(0.8)
        return db.execute("COMMIT")

    has_begun = threading.Event()
    monkeypatch.setattr("reins.store.sqlite._rewrite_if_owed", slow)
    path = tmp_path / "a.db"
    async with reins.SqliteStore(path) as store, reins.SqliteStore(path, timeout=0.3) as other:
        await store.append(said(1))
        erasure = asyncio.create_task(store.delete("s"))
        await asyncio.to_thread(has_begun.wait)
        await other.append(said(1, "t"))
        assert (await erasure, await store.sessions()) == (True, ["t"])


async def test_a_reader_that_keeps_erased_text_in_the_log_is_reported(tmp_path):
    async with reins.SqliteStore(tmp_path / "a.db", timeout=0.5) as store:
        await store.append(said(1, text="Secret"))
        with closing(sqlite3.connect(tmp_path / "a.db", isolation_level=None)) as reader:
            reader.execute("BEGIN")
            reader.execute("SELECT * FROM reins_events").fetchall()
            with pytest.raises(reins.StoreError, match="delete it again"):
                await store.delete("s")
        assert not await store.delete("s")
        assert b"Secret" not in on_disk(tmp_path)


async def test_the_cache_lets_go_of_an_erased_session():
    store = reins.MemoryStore()
    await store.append(said(1))
    payload = weakref.ref((await store.load("s"))[0].payload)
    gc.collect()
    assert payload() is not None
    await store.delete("s")
    gc.collect()
    assert payload() is None


@pytest.mark.parametrize("kind", DURABLE)
@pytest.mark.parametrize("eraser", ["this worker", "another worker"])
async def test_a_run_that_waits_its_turn_does_not_bring_the_session_back(kind, eraser, tmp_path):
    with new_database(kind, tmp_path) as address:
        async with open_store(address) as store, open_store(address) as rival:
            agent = reins.create_agent(model=scripted_model("Ok", "Ok"), store=store)
            async with rival.lease("s"):
                waiting = asyncio.create_task(agent.run("Private", session="s"))
                await rival.append(said(1))
                if eraser == "another worker":
                    await asyncio.sleep(0.5)
                await (store if eraser == "this worker" else rival).delete("s")
            with pytest.raises(reins.StoreError, match="not_found"):
                await waiting
            assert await store.sessions() == []
            assert (await agent.run("A new start", session="s")).text == "Ok"


async def test_a_store_of_ones_own_can_check_within_its_write():
    class Own(reins.MemoryStore):
        async def write_lines(self, session, first_seq, lines, follows=b""):
            asked.append(follows)
            return await super().write_lines(session, first_seq, lines, follows)

    asked, store = [], Own()
    await store.append(first := said(1))
    mine = await store.load("s")
    await store.append([mine.append(reins.user_message("More"))])
    assert asked == [b"", f'"{first[0].id}"'.encode()]
