import asyncio
import os
import sqlite3
import sys
import traceback
from contextlib import closing

import pytest

import reins
from reins.bound.runtime import run_sync
from reins.testing import StoreConformance
from support.stores import DURABLE, new_database, open_store, said


def execute(address, statement):
    if address.endswith(".db"):
        with closing(sqlite3.connect(address, isolation_level=None)) as db:
            return db.execute(statement).fetchall()
    import psycopg

    with psycopg.connect(address, autocommit=True) as db:
        cursor = db.execute(statement)
        return cursor.description and cursor.fetchall()


@pytest.fixture(params=DURABLE)
def address(request, tmp_path):
    with new_database(request.param, tmp_path) as address:
        yield address


class TestInMemory(StoreConformance):
    @pytest.fixture(params=["memory", "sqlite"])
    def store(self, request):
        in_memory = request.param == "memory"
        with reins.MemoryStore() if in_memory else reins.SqliteStore(":memory:") as store:
            yield store


class TestDurable(StoreConformance):
    @pytest.fixture
    def store(self, address):
        with open_store(address) as store:
            yield store

    @pytest.fixture
    def rival(self, address):
        with open_store(address) as store:
            yield store

    async def test_it_opens_again_after_closing(self, store):
        await store.append(events := said(1))
        await store.aclose()
        assert await store.read("s") == events

    async def test_a_later_schema_is_refused_and_left_alone(self, store, rival, address):
        await store.append(said(1))
        execute(address, "UPDATE reins_schema SET version = 2")
        with pytest.raises(reins.StoreError, match=r"\[future_version\].* version 2"):
            await rival.append(said(2))
        assert execute(address, "SELECT count(*) FROM reins_events") == [(1,)]

    async def test_a_lost_version_is_not_taken_for_a_later_one(self, store, rival, address):
        await store.append(said(1))
        execute(address, "DELETE FROM reins_schema")
        with pytest.raises(reins.StoreError, match=r"\[unavailable\].* holds no version"):
            await rival.sessions()

    @pytest.mark.parametrize(
        "damage", ["UPDATE reins_events SET event = '{'", "DELETE FROM reins_events"]
    )
    async def test_a_damaged_event_is_named(self, store, address, damage):
        await store.append(said(1) + said(2) + said(3))
        execute(address, f"{damage} WHERE seq = 2")
        with pytest.raises(reins.TimelineError, match="session 's', seq 2"):
            await store.read("s")

    @pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
    def test_a_forked_child_and_its_parent_both_keep_working(self, store):
        run_sync(store.append(said(1)))
        if not (child := os.fork()):
            try:
                run_sync(store.append(said(2)))
                store.close()
            finally:
                os._exit(0)
        os.waitpid(child, 0)
        run_sync(store.append(said(3)))
        assert run_sync(store.last_seq("s")) == 3


def test_the_suite_fails_a_store_that_lets_a_second_writer_in():
    class Careless(reins.MemoryStore):
        async def write_lines(self, session, first_seq, lines):
            return await super().write_lines(session, await self.last_seq(session) + 1, lines)

    with pytest.raises(AssertionError):
        StoreConformance().test_one_of_competing_batches_wins_whole(store := Careless(), store)


async def test_a_file_that_is_no_database_is_named_and_left_alone(tmp_path):
    (path := tmp_path / "notes.txt").write_text(notes := "Not a database.\n" * 20)
    with pytest.raises(reins.StoreError, match=r"notes\.txt: file is not a database"):
        await reins.SqliteStore(path).append(said(1))
    assert path.read_text() == notes
    with pytest.raises(reins.StoreError, match=r"absent.*unable to open"):
        await reins.SqliteStore(tmp_path / "absent" / "a.db").sessions()


@pytest.mark.parametrize(("table", "mode"), [(None, "wal"), ("orders", "delete")])
async def test_a_database_with_other_tables_keeps_its_journal_mode(tmp_path, table, mode):
    address = str(tmp_path / "a.db")
    if table:
        execute(address, f"CREATE TABLE {table} (id)")
    async with open_store(address) as store:
        await store.append(said(1))
    assert execute(address, "PRAGMA journal_mode") == [(mode,)]


async def test_a_row_that_is_not_even_bytes_is_named(tmp_path):
    async with open_store(address := str(tmp_path / "a.db")) as store:
        await store.append(said(1))
        execute(address, "UPDATE reins_events SET event = 5")
        with pytest.raises(reins.TimelineError, match="seq 1: the row holds int"):
            await store.load("s")


async def test_new_files_are_for_their_owner_and_others_keep_their_mode(tmp_path):
    umask = os.umask(0o022)
    try:
        (tmp_path / "old.jsonl").touch(0o640)
        async with reins.SqliteStore(tmp_path / "a.db") as store, store.lease("s"):
            await store.append(said(1))
            for name in ("new.jsonl", "old.jsonl"):
                await store.export_jsonl("s", tmp_path / name)
            modes = {path.name: path.stat().st_mode & 0o777 for path in tmp_path.iterdir()}
    finally:
        os.umask(umask)
    assert (modes.pop("old.jsonl"), len(modes), set(modes.values())) == (0o640, 5, {0o600})


@pytest.mark.parametrize(
    "url",
    [
        "postgresql://me:pass@secret@127.0.0.1/app",
        "postgresql://me:secret/word@127.0.0.1/app",
        "postgresql://me:12/secret@127.0.0.1/app",
        "postgresql://127.0.0.1?password=secret@word",
    ],
)
@pytest.mark.parametrize("kind", [reins.PostgresStore, reins.SqliteStore])
def test_a_url_that_would_show_its_password_is_refused(kind, url):
    pytest.importorskip("psycopg")
    with pytest.raises(ValueError, match="URL") as raised:
        kind(url)
    assert "secret" not in str(raised.value)


async def test_a_bad_line_imports_nothing(tmp_path):
    store, path = reins.MemoryStore(), tmp_path / "a.jsonl"
    reins.Timeline(said(1)).save(path)
    path.write_bytes(path.read_bytes() + b"{")
    with pytest.raises(reins.TimelineError, match="line 2"):
        await store.import_jsonl(path)
    path.write_bytes(b"\r\n")
    with pytest.raises(reins.StoreError, match=r"a\.jsonl holds no events"):
        await store.import_jsonl(path)
    assert await store.sessions() == []


def test_postgres_names_its_extra(monkeypatch):
    monkeypatch.setitem(sys.modules, "psycopg", None)
    with pytest.raises(ImportError, match="`postgres` extra"):
        reins.PostgresStore("host=127.0.0.1")


@pytest.mark.postgres
@pytest.mark.parametrize("address", ["postgres"], indirect=True)
class TestPostgres:
    async def test_it_connects_again_after_the_server_drops_it(self, address):
        async with open_store(address) as store:
            await store.append(said(1))
            assert execute(
                address,
                "SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity WHERE"
                " application_name = current_setting('application_name')"
                " AND pid <> pg_backend_pid()",
            ) == [(True,)]
            await store.append(said(2))
            assert await store.last_seq("s") == 2

    async def test_a_lease_outlives_the_servers_patience_with_idle_sessions(self, address):
        impatient = address.replace("-c search_path", "-c idle_session_timeout=200 -c search_path")
        async with open_store(impatient) as store, open_store(address) as rival, store.lease("s"):
            rival.lease_timeout = 0.6
            with pytest.raises(reins.StoreError, match="busy"):
                async with rival.lease("s"):
                    pass

    async def test_a_write_leaves_a_connection_that_has_become_read_only(self, address):
        async with open_store(address, connections=1) as store:
            await store.append(said(1))
            demote = "SET default_transaction_read_only = on"
            await store._channels[0].run(lambda db: db.execute(demote))
            await store.append(said(2))
            assert await store.last_seq("s") == 2

    async def test_a_standby_serves_reads_and_refuses_a_write_at_once(self, address):
        async with open_store(address) as store:
            await store.append(events := said(1))
        standby = address.replace("-c search", "-c default_transaction_read_only=on -c search")
        async with open_store(standby) as store, asyncio.timeout(10):
            assert await store.read("s") == events
            with pytest.raises(reins.StoreError, match="read-only"):
                await store.append(said(2))

    @pytest.mark.parametrize("is_older", [False, True])
    async def test_listing_by_prefix_uses_an_index(self, address, is_older):
        async with open_store(address, connections=1) as store:
            await store.append(said(1))
            if is_older:
                execute(address, "DROP INDEX reins_sessions_by_code_point")
            many = "SELECT 't' || n, 1, '' FROM generate_series(1, 5000) n"
            execute(address, f"INSERT INTO reins_events {many}; ANALYZE reins_events")
            assert await store.session_ids("t499", "t499", 2) == ["t4990", "t4991"]
            count = "SELECT pg_stat_get_xact_numscans('reins_sessions_by_code_point'::regclass)"
            await store._channels[0].run(lambda db: db.execute("BEGIN"))
            (before,) = await store._column(count)
            await store.session_ids("t499", "", 2)
            assert await store._column(count) == [before + 1]

    async def test_session_ids_are_text_whatever_the_encoding(self, address):
        async with open_store(f"{address} client_encoding=SQL_ASCII") as store:
            await store.append(said(1, "é"))
            assert await store.sessions() == ["é"]

    @pytest.mark.parametrize("tail", ["password={}", "password='{}"])
    async def test_no_error_shows_the_password(self, address, tail):
        password = "mistyped-password"
        with pytest.raises((reins.StoreError, ValueError)) as raised:
            await reins.PostgresStore(f"{address} {tail.format(password)}").sessions()
        assert password not in "".join(traceback.format_exception(raised.value))
