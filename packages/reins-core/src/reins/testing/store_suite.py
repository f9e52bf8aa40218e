"""The conformance suite for stores. It needs `reins-core[testing]`."""

import asyncio
from collections.abc import Awaitable, Callable, Coroutine
from functools import wraps
from pathlib import Path
from typing import Any, ParamSpec

from reins.events.drafts import draft, user_message
from reins.events.envelope import Draft, Event
from reins.events.jsonl import dump_event
from reins.events.payloads import ToolCall
from reins.events.timeline import Timeline
from reins.store.base import SessionInfo, Store
from reins.store.errors import SeqConflictError, StoreError

try:
    import pytest
except ModuleNotFoundError:
    raise ImportError("StoreConformance needs the `testing` extra of reins-core") from None

_P = ParamSpec("_P")
_AWKWARD = "NUL \0, lone \ud83e, \u2028\r\n, \\u0000, '; -- %s ? 🐎"


def _on_a_loop(test: Callable[_P, Coroutine[Any, Any, None]]) -> Callable[_P, None]:
    # So that the suite needs no asyncio plugin.
    @wraps(test)
    def run(*args: _P.args, **kwargs: _P.kwargs) -> None:
        asyncio.run(test(*args, **kwargs))

    return run


def _events(session: str, count: int, first: int = 1) -> list[Event]:
    return [user_message(f"No. {seq}").placed(session, seq) for seq in range(first, first + count)]


async def _refusal(work: Awaitable[object]) -> str:
    with pytest.raises(StoreError) as raised:
        await work
    return raised.value.code


class StoreConformance:
    """Subclass it, under a name that pytest collects, with a fixture that gives an empty `store`.

    If two objects can open the same sessions, override `rival` to give a second one.
    """

    @pytest.fixture
    def rival(self, store: Store) -> Store:
        """The store as another worker holds it."""
        return store

    @_on_a_loop
    async def test_an_unknown_session_is_empty(self, store: Store) -> None:
        assert await store.read("s") == await store.tail("s", 3) == []
        assert await store.last_seq("s") == 0
        assert await store.sessions() == []

    @_on_a_loop
    async def test_ranges_are_inclusive_and_ascending(self, store: Store, rival: Store) -> None:
        events = _events("s", 12)
        await store.append(events[:5])
        await rival.append(events[5:])
        assert await store.read("s") == events
        assert await store.last_seq("s") == 12
        assert await store.read("s", from_seq=9, to_seq=11) == events[8:11]
        assert await store.read("s", from_seq=0, to_seq=10**30) == events
        assert await store.read("s", from_seq=13) == await store.read("s", to_seq=0) == []
        assert await store.read("s", from_seq=5, to_seq=4) == []
        assert await store.tail("s", 3) == events[-3:]
        assert await store.tail("s", 99) == events
        assert await store.tail("s", 0) == []
        assert await _refusal(store.tail("s", -1)) == "invalid_argument"

    @_on_a_loop
    async def test_a_refused_batch_stores_nothing(self, store: Store) -> None:
        assert await _refusal(store.append(_events("s", 1, first=2))) == "seq_conflict"
        assert await store.sessions() == []
        await store.append(stored := _events("s", 2))
        for batch, code in (
            ([], "empty_batch"),
            (_events("s", 3, first=1), "seq_conflict"),
            (_events("s", 3, first=2), "seq_conflict"),
            (_events("s", 1, first=4), "seq_conflict"),
            (_events("s", 1, first=3) + _events("s", 1, first=5), "seq_conflict"),
            (_events("s", 1, first=3) + _events("t", 1, first=4), "session_mismatch"),
        ):
            assert await _refusal(store.append(batch)) == code
        assert await store.read("s") == stored

    @_on_a_loop
    async def test_one_of_competing_batches_wins_whole(self, store: Store, rival: Store) -> None:
        async def wins(writer: Store, batch: list[Event]) -> bool:
            try:
                await writer.append(batch)
            except SeqConflictError:
                return False
            return True

        log: list[Event] = []
        for _ in range(10):
            batches = [_events("s", size, first=len(log) + 1) for size in (3, 1, 2, 4)]
            won = await asyncio.gather(*map(wins, (store, rival, store, rival), batches))
            assert won.count(True) == 1
            log += batches[won.index(True)]
        assert await store.read("s") == log

    @_on_a_loop
    async def test_events_keep_their_bytes(self, store: Store) -> None:
        args = {"zz": 1.0, "a": {"y": 10**30, "b": None}, _AWKWARD: [_AWKWARD]}
        call = ToolCall(tool_call_id="c", name="f", args=args)
        drafts = [
            user_message(_AWKWARD, "long " * 400_000),
            draft(call, replay={"z": _AWKWARD, "a": 1}),
            Draft(type="ext.of_a_later_release", actor="host", payload=args),
        ]
        events = Timeline(drafts, session_id="s")
        await store.append(events)
        assert [*map(dump_event, await store.read("s"))] == [*map(dump_event, events)]

    @_on_a_loop
    async def test_sessions_are_apart_and_listed(self, store: Store) -> None:
        names = ["s", "S", "s ", "s%", "../s", "1", "01", "é", "e\u0301", "'; --", "🐎" * 256]
        for count, name in enumerate(names, 1):
            await store.append(_events(name, count))
        assert await store.sessions() == sorted(names)
        assert [len(await store.read(name)) for name in names] == [*range(1, len(names) + 1)]
        for name in ("", "a\0", "\ud83e", "s" * 257):
            assert await _refusal(store.read(name)) == "invalid_argument"

    @_on_a_loop
    async def test_a_fork_changes_only_the_session_id(self, store: Store) -> None:
        await store.append(events := _events("s", 4))
        await store.fork("s", 3, "t")
        assert await store.read("t") == Timeline(events).fork(3, session_id="t")[:]
        await store.append(_events("t", 2, first=4))
        assert await store.read("s") == events
        assert await _refusal(store.fork("s", 1, "t")) == "target_not_empty"
        for session, at_seq in (("s", 0), ("s", 5), ("unknown", 1)):
            assert await _refusal(store.fork(session, at_seq, "u")) == "out_of_range"
        assert await store.sessions() == ["s", "t"]

    @_on_a_loop
    async def test_jsonl_goes_in_and_out_unchanged(self, store: Store, tmp_path: Path) -> None:
        source, copy = tmp_path / "source.jsonl", tmp_path / "copy.jsonl"
        Timeline([user_message(_AWKWARD), user_message("Hello?")], session_id="s").save(source)
        assert await store.import_jsonl(source) == "s"
        await store.export_jsonl("s", copy)
        assert copy.read_bytes() == source.read_bytes()
        assert await _refusal(store.import_jsonl(source)) == "target_not_empty"
        assert await store.import_jsonl(source, session="t") == "t"
        assert await _refusal(store.export_jsonl("unknown", copy)) == "not_found"
        assert copy.read_bytes() == source.read_bytes()

    @_on_a_loop
    async def test_load_follows_the_store_alone(self, store: Store, rival: Store) -> None:
        assert not await store.load("s")
        await rival.append(events := _events("s", 3))
        mine = await store.load("s")
        mine.append(user_message("Never stored"))
        await rival.append(more := _events("s", 2, first=4))
        assert (await store.load("s"))[:] == events + more
        assert mine[:3] == events
        assert len(mine) == 4

    @_on_a_loop
    async def test_sessions_are_listed_in_pages(self, store: Store) -> None:
        for name in ("a", "t/é", "t/B", "t%", "t/a", "u"):
            await store.append(events := _events(name, len(name)))
        first = await store.list_sessions("t/", limit=2)
        rest = await store.list_sessions("t/", after=first[-1].id, limit=2)
        assert [[each.id for each in page] for page in (first, rest)] == [["t/B", "t/a"], ["t/é"]]
        assert (await store.list_sessions())[-1] == SessionInfo("u", 1, events[-1].at)

    @_on_a_loop
    async def test_no_worker_serves_a_deleted_session(self, store: Store, rival: Store) -> None:
        if type(store).delete_lines is Store.delete_lines:
            pytest.skip("the store does not erase")
        await store.append(other := _events("t", 1))
        await store.append(events := _events("s", 3))
        assert (await store.load("s"))[:] == events
        assert await rival.delete("s")
        assert await rival.sessions() == ["t"]
        assert await _refusal(store.append(_events("s", 1, first=4))) == "seq_conflict"
        # The same log comes back with one event redacted, so its ends are as they were.
        await rival.append(redacted := [events[0], *_events("s", 1, first=2), events[2]])
        assert (await store.load("s"))[:] == redacted
        assert (await rival.delete("s"), await rival.delete("s")) == (True, False)
        assert not await store.load("s")
        assert await store.read("t") == other

    @_on_a_loop
    async def test_no_reply_joins_a_session_begun_again(self, store: Store, rival: Store) -> None:
        if type(store).delete_lines is Store.delete_lines:
            pytest.skip("the store does not erase")
        await store.append(erased := _events("s", 2))
        mine = await store.load("s")
        await rival.delete("s")
        await rival.append(again := _events("s", 2))
        late = _events("s", 1, first=3)
        assert await _refusal(store.append(late, follows=erased[1].id)) == "seq_conflict"
        assert await _refusal(store.append(mine.extend(late))) == "seq_conflict"
        await store.append(more := _events("s", 1, first=3), follows=again[1].id)
        assert (await store.load("s"))[:] == again + more

    @_on_a_loop
    async def test_a_lease_has_one_holder(self, store: Store, rival: Store) -> None:
        async def take() -> None:
            async with rival.lease("s"):
                pass

        async with asyncio.timeout(30):
            async with store.lease("s"):
                waiting, given_up = asyncio.create_task(take()), asyncio.create_task(take())
                async with rival.lease("another"):
                    await rival.append(_events("s", 1))
                done, _ = await asyncio.wait([waiting, given_up], timeout=0.1)
                assert not done
                given_up.cancel()
            await waiting
            with pytest.raises(KeyError):
                async with store.lease("s"):
                    raise KeyError
            await take()

    def test_any_loop_can_use_it(self, store: Store) -> None:
        events = _events("s", 2)
        for event in events:
            asyncio.run(store.append([event]))
        assert asyncio.run(store.read("s")) == events
