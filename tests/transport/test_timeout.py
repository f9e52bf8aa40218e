import asyncio
import itertools
import math
import threading
import time

import pytest

import reins
from reins.testing import Raw
from support.transport import asking, eventually

TIMEOUT = 0.5


@pytest.fixture
async def model(connect, server, frames):
    """A model with a short timeout, whose backend has made its first, slow, request."""
    server.script(frames.reply("warm"))
    patient = connect()
    await patient.send(asking(patient))
    return reins.BoundModel(patient.model, patient.lowering, timeout=TIMEOUT, max_retries=0)


async def test_only_progress_holds_off_the_timeout(model, server, frames):
    begun = [frames.head(), frames.text("Once")]
    release = threading.Event()
    replies = {
        "no status line": Raw(delay=math.inf),
        "no body": Raw([], headers={}, end="stall"),
        "pings": Raw(itertools.chain(begun, itertools.repeat(frames.ping())), pause=0.02),
        "a line without end": Raw(itertools.chain(begun, itertools.repeat(b" ")), pause=0.02),
        "slow and steady": Raw(frames.whole(*"abcdefghijkl"), pause=TIMEOUT / 8),
        "slowly read": Raw([*begun, release, frames.text(" more"), frames.tail("Once more")]),
    }

    def by_name(request):
        return next(reply for name, reply in replies.items() if name.encode() in request.body)

    async def ending_of(name):
        try:
            async with model.stream(asking(model, name)) as reply:
                async for _ in reply:
                    if name == "slowly read" and not release.is_set():
                        await asyncio.sleep(TIMEOUT * 1.4)
                        release.set()
        except reins.StreamError as error:
            assert "no progress in 0.5 s" in str(error)
            assert error.retryable
            assert asyncio.current_task().cancelling() == 0
            return "timed out", [draft.payload.text for draft in error.drafts]
        return "whole", reply.text

    server.script(*[by_name] * len(replies))
    endings = await asyncio.gather(*map(ending_of, replies))

    assert dict(zip(replies, endings, strict=True)) == {
        "no status line": ("timed out", []),
        "no body": ("timed out", []),
        "pings": ("timed out", ["Once"]),
        "a line without end": ("timed out", ["Once"]),
        "slow and steady": ("whole", "abcdefghijkl"),
        "slowly read": ("whole", "Once more"),
    }
    await eventually(lambda: server.open_connections <= 2)


@pytest.mark.parametrize(("backend", "api"), [("fetch", "anthropic-messages")])
class TestOnceForAllBackends:
    async def test_a_timeout_before_the_first_delta_is_retried(self, model, server, frames, waits):
        server.script(Raw([frames.head()], end="stall"), frames.reply("Hi"))
        model = reins.BoundModel(model.model, model.lowering, timeout=TIMEOUT)
        assert (await model.send(asking(model))).text == "Hi"

    async def test_a_blocked_loop_is_not_the_providers_fault(self, model, server, frames):
        release = threading.Event()
        server.script(Raw([release, *frames.whole("Hi")]))
        task = asyncio.create_task(model.send(asking(model)))
        await eventually(lambda: len(server.requests) == 2)
        release.set()
        time.sleep(TIMEOUT * 1.5)  # noqa: ASYNC251
        assert (await task).text == "Hi"

    async def test_the_callers_own_deadline_stays_its_own(self, model, server):
        server.script(Raw(delay=math.inf))
        with pytest.raises(TimeoutError):
            async with asyncio.timeout(0.05):
                await model.send(asking(model))
