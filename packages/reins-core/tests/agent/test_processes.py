"""Real processes, real databases and real HTTP, against the simulator."""

import itertools
import multiprocessing
import multiprocessing.forkserver
import os
import signal
from collections import Counter
from pathlib import Path

import pytest

import reins
from reins.events.jsonl import dump_event
from reins.testing import Simulator
from support import agent_worker
from support.agent_worker import SESSION, failures_in, lines_of
from support.agents import of_type
from support.stores import DURABLE, new_database, open_store

processes = multiprocessing.get_context("forkserver")

MOVES = [
    (("fetch", "anthropic-messages"), ("sdk", "openai-responses")),
    (("fetch", "openai-responses"), ("litellm", "openai-chat")),
    (("fetch", "openai-chat"), ("sdk", "anthropic-messages")),
]


@pytest.fixture(scope="module", autouse=True)
def fork_server():
    processes.set_forkserver_preload(["support.warm_worker"])
    with pytest.MonkeyPatch.context() as patch:
        # Before Python 3.13, the server is not given this process's `sys.path`.
        patch.setenv("PYTHONPATH", str(Path(agent_worker.__file__).parents[1]), os.pathsep)
        multiprocessing.forkserver.ensure_running()


@pytest.fixture
def simulator():
    with Simulator(default=agent_worker.answer) as simulator:
        yield simulator
    assert [request.problems for request in simulator.requests if request.problems] == []


def route(simulator, backend, api):
    return backend, api, simulator.base_url(api)


async def checked_log(address, folder, may_be_taken_over=False):
    """The session, once it is found whole, with one result and one effect for each call."""
    async with open_store(address) as store:
        log = reins.Timeline(await store.read(SESSION))
    assert set(lines_of(folder / "acknowledged")) <= set(map(dump_event, log))
    calls = {call.id: call.payload for call in of_type(log, "tool_call")}
    results = of_type(log, "tool_result")
    assert sorted(result.parent_id for result in results) == sorted(calls)
    assert len(calls) == 4
    effects = Counter(lines_of(folder / "effects"))
    for result in results:
        call = calls[result.parent_id]
        runs = effects[call.args["item"].encode()]
        text = result.payload.content[0].text
        if call.name == "check" and not may_be_taken_over:
            assert runs >= 1
            assert not result.payload.is_error
        elif result.payload.is_error:
            assert runs <= 1 or call.name == "check"
            assert ("outcome is unknown" in text) or (runs, "did not run" in text) == (0, True)
        else:
            assert runs == 1 or (runs and call.name == "check")
    return log


@pytest.mark.parametrize("kind", DURABLE)
async def test_a_run_killed_at_each_step_resumes_elsewhere(kind, simulator, tmp_path):
    killed_at, unknown_outcomes = Counter(), 0
    # Step 0 comes before the message is stored, which leaves nothing to resume.
    for number in itertools.count(1):
        (folder := tmp_path / str(number)).mkdir()
        before, after = (route(simulator, *each) for each in MOVES[number % len(MOVES)])
        with new_database(kind, folder) as address:
            arguments = number, before, address, folder
            victim = processes.Process(target=agent_worker.die_at, args=arguments, daemon=True)
            victim.start()
            victim.join(60)
            if victim.exitcode == 0:
                break
            assert victim.exitcode == -signal.SIGKILL, failures_in(folder)
            killed_at.update(lines_of(folder / "killed"))
            async with open_store(address) as store:
                left = await store.read(SESSION)
            assert (await agent_worker.work(after, address, folder)).text == "All done."
            log = await checked_log(address, folder)
        assert log[: len(left)] == left
        assert {each.replay["api"] for each in log[len(left) :] if each.replay} <= {after[1]}
        unknown_outcomes += any(each.payload.is_error for each in of_type(log, "tool_result"))
    assert len(killed_at) == 5
    assert unknown_outcomes
    print(f"killed at {killed_at.total()} steps")


@pytest.mark.parametrize("with_lease", [True, False], ids=["leased", "lease lost"])
@pytest.mark.parametrize("kind", DURABLE)
async def test_eight_processes_race_on_one_session(kind, with_lease, simulator, tmp_path):
    start = processes.Barrier(8)
    with new_database(kind, tmp_path) as address:
        workers = [
            processes.Process(
                target=agent_worker.race,
                args=(start, route(simulator, "fetch", api), address, tmp_path, with_lease),
                daemon=True,
            )
            for api in itertools.islice(itertools.cycle(agent_worker.MODELS), 8)
        ]
        for worker in workers:
            worker.start()
        for worker in workers:
            worker.join(60)
        assert [worker.exitcode for worker in workers] == [0] * 8, failures_in(tmp_path)
        log = await checked_log(address, tmp_path, may_be_taken_over=not with_lease)
    assert len(of_type(log, "user_message")) == 8
    assert len(of_type(log, "approval_decision")) == len(of_type(log, "approval_request")) <= 1
    if with_lease:
        assert sorted(lines_of(tmp_path / "effects")) == [b"item-%d" % n for n in (1, 2, 3, 4)]
        assert not any(each.payload.is_error for each in of_type(log, "tool_result"))


@pytest.mark.parametrize("kind", DURABLE)
async def test_each_process_answers_its_own_message(kind, tmp_path):
    names, start = ["ann", "bob", "cy", "di"], processes.Barrier(4)
    with new_database(kind, tmp_path) as address:
        workers = [
            processes.Process(
                target=agent_worker.ask_who, args=(start, address, tmp_path, name), daemon=True
            )
            for name in names
        ]
        for worker in workers:
            worker.start()
        for worker in workers:
            worker.join(60)
        assert [worker.exitcode for worker in workers] == [0] * 4, failures_in(tmp_path)
        async with open_store(address) as store:
            log = await store.read(SESSION)
    said = [each.payload.content[0].text for each in log if each.actor in ("user", "tool")]
    assert (sorted(said[::2]), said[1::2]) == (names, said[::2])
