"""An agent whose tools leave a trace in a file, for tests that kill it or race it."""

import asyncio
import itertools
import os
import signal
import traceback
from contextlib import contextmanager
from importlib import import_module

import reins
from reins.testing import Answer, scripted_model
from support.stores import open_store

SESSION = "order"
MODELS = {
    "anthropic-messages": "claude-sonnet-4-5",
    "openai-responses": "gpt-5",
    "openai-chat": "gpt-4.1",
}


def answer(request):
    """Three calls at once, then one that needs approval, then the end."""
    if b"item-1" not in request.body:
        charges = (Answer.Call("charge", {"item": f"item-{n}"}) for n in (1, 2))
        check = Answer.Call("check", {"item": "item-3"})
        return Answer(Answer.Thinking("Money first."), "One moment.", *charges, check)
    if b"item-4" not in request.body:
        return Answer(Answer.Call("ship", {"item": "item-4"}))
    return Answer("All done.")


def record(path, line):
    with path.open("ab") as file:
        file.write(line + b"\n")


def lines_of(path):
    return path.read_bytes().splitlines() if path.exists() else []


async def work(route, address, folder, message=(), step=lambda name: None):
    """Carry the session to its end. `step` is called wherever a crash would matter."""

    def charge(item: str):
        step("before an effect")
        record(folder / "effects", item.encode())
        step("after an effect")
        return "Done."

    async def check(item: str):
        return charge(item)

    tools = [
        reins.tool(charge, concurrent=True),
        reins.tool(check, concurrent=True, idempotent=True),
        reins.tool(charge, name="ship", needs_approval=True),
    ]
    store = open_store(address)
    write_lines = store.write_lines

    async def watched_write(session, first_seq, lines):
        step("before a write")
        if stored := await write_lines(session, first_seq, lines):
            record(folder / "acknowledged", b"\n".join(lines))
        step("after a write")
        return stored

    store.write_lines = watched_write
    backend, api, base_url = route
    connect = import_module(f"reins_{backend}").connect
    async with store, connect(api, MODELS[api], base_url=base_url, api_key="dummy") as model:
        agent = reins.create_agent(model=model, store=store, tools=tools)

        async def run_once():
            nonlocal message
            async with agent.stream(*message, session=SESSION) as run:
                streaming = False
                async for item in run:
                    message = ()  # It is stored.
                    if isinstance(item, reins.Delta) and not streaming:
                        step("in a reply")
                    streaming = isinstance(item, reins.Delta)
            return run.result

        while True:
            try:
                if (result := await run_once()).status == "done":
                    return result
            except reins.StoreError as error:
                assert error.code in ("paused", "lease_lost")
                if message:  # It was refused, since another worker's call waits.
                    await agent.interject(*message, session=SESSION)
                    message = ()
            for call in await agent.approvals(session=SESSION):
                try:
                    await agent.approve(call, session=SESSION)
                except reins.StoreError as error:
                    assert error.code == "not_found"  # Another worker approved it first.


@contextmanager
def failure_recorded(folder):
    """A worker's own stderr is not the test's, so its traceback goes to a file."""
    try:
        yield
    except BaseException:
        record(folder / "failures", traceback.format_exc().encode())
        raise


def failures_in(folder):
    return b"\n".join(lines_of(folder / "failures")).decode() or "it left no traceback"


def die_at(number, route, address, folder):
    steps = itertools.count()

    def step(name):
        if next(steps) == number:
            record(folder / "killed", name.encode())
            os.kill(os.getpid(), signal.SIGKILL)

    with failure_recorded(folder):
        asyncio.run(work(route, address, folder, ["Order it."], step))


def race(start, route, address, folder, with_lease):
    if not with_lease:
        reins.SqliteStore.lease = reins.PostgresStore.lease = reins.Store.lease
    with failure_recorded(folder):
        start.wait(60)
        asyncio.run(work(route, address, folder, [f"Order it, says {os.getpid()}."]))


def ask_who(start, address, folder, name):
    """Send a message as `name`, with a tool that tells whose run calls it."""

    async def who(run: reins.RunContext):
        await asyncio.sleep(0.02)
        return run.context

    with failure_recorded(folder), open_store(address) as store:
        model = scripted_model(("who", {}), f"For {name}.")
        agent = reins.create_agent(model=model, store=store, tools=[who])
        start.wait(60)
        assert agent.run_sync(name, session=SESSION, context=name).text == f"For {name}."
