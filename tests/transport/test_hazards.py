"""Faults of streams and transport that were reported against other libraries."""

import asyncio
import json

import pytest

import reins
from reins.testing import Raw
from support.transport import asking, eventually, failure_of, pooled_client, refusal, ticks


async def test_a_character_split_between_reads_stays_whole(connect, server, frames):
    body = b"".join(frames.whole("5 €")).replace(b"\\u20ac", "€".encode())
    before, lead, after = body.partition(b"\xe2")
    server.script(Raw([before + lead, 0.01, after]))
    model = connect()
    async with model.stream(asking(model)) as reply:
        assert [delta.text async for delta in reply] == ["5 €"]


@pytest.mark.parametrize("end", [b"\r\n", b"\r"])
async def test_lines_end_only_at_cr_and_lf(connect, server, frames, end):
    text = "a\u2028b\u2029c\x85d"
    body = frames.head() + frames.text("TEXT").replace(b"TEXT", text.encode())
    body = body.replace(b"\n", end)
    server.script(Raw([body[:-3], 0.01, body[-3:]], end="stall"))
    model = connect(timeout=10)
    async with model.stream(asking(model)) as reply:
        assert (await anext(reply)).text == text


async def test_keep_alives_are_skipped_and_the_space_is_optional(connect, server, frames):
    head, text, tail = frames.whole("Hi")
    idle = b": wait\n\ndata:\n\ndata: \n\nid: 1\nretry: 5\n\n"
    server.script(Raw([idle, head, idle, text.replace(b"data: ", b"data:"), tail]))
    model = connect()
    assert (await model.send(asking(model))).text == "Hi"


async def test_an_error_inside_a_200_is_typed_and_retryable(connect, server, frames):
    model = connect(max_retries=0)
    for said in (frames.overloaded(), b"event: error\ndata: Overloaded, sorry\n\n"):
        server.script(Raw([frames.head(), said]))
        error = await failure_of(model)
        assert (type(error), error.retryable) == (reins.StreamError, True)
        assert "Overloaded" in str(error)


async def test_a_clean_end_with_no_terminal_event_is_a_cut(connect, server, frames):
    server.script(Raw([frames.head(), frames.text("Once")]))
    error = await failure_of(connect(max_retries=0))
    assert type(error) is reins.StreamError
    assert [draft.payload.text for draft in error.drafts] == ["Once"]
    assert len(server.requests) == 1


async def test_a_throttle_backs_off_and_an_overflow_does_not(connect, server, frames, waits):
    throttle = json.dumps({"message": "Too many tokens, please wait before trying again."})
    server.script(Raw(throttle, 429), frames.reply("Hi"))
    model = connect(learn=False)
    assert (await model.send(asking(model))).text == "Hi"
    for wording in (
        "prompt is too long: 210000 tokens > 200000 maximum",
        "Your input exceeds the model's context window.",
        "Input length 9000 exceeds the maximum allowed input length of 8160 tokens.",
    ):
        server.script(refusal(400, wording))
        assert type(await failure_of(model)) is reins.ContextOverflowError
    assert (len(server.requests), len(waits)) == (5, 1)


async def test_a_spent_quota_a_short_wait_and_a_long_wait_differ(connect, server, frames, waits):
    model = connect()
    server.script(refusal(429, code="insufficient_quota"))
    assert not (await failure_of(model)).retryable
    server.script(refusal(429, headers={"retry-after": "2"}), frames.reply("Hi"))
    assert (await model.send(asking(model))).text == "Hi"
    server.script(refusal(429, headers={"retry-after": "7200"}))
    assert (await failure_of(model)).retry_after == 7200
    assert waits == [pytest.approx(2.1, abs=0.1)]
    assert len(server.requests) == 4


async def test_a_cancel_in_mid_close_frees_a_pool_of_one(backend, api, connect, server, frames):
    client, close = pooled_client(backend, api, server)
    model = connect(client=client, timeout=10, max_retries=0)
    server.script(Raw([frames.head(), frames.text("Once")], end="stall"), frames.reply("Hi"))
    leaving = []

    async def read_one():
        async with model.stream(asking(model)) as reply:
            await anext(reply)
            leaving.append(True)
            await asyncio.Event().wait()

    task = asyncio.create_task(read_one())
    await eventually(lambda: leaving)
    while task.cancel():
        await ticks(1)
    assert (await model.send(asking(model))).text == "Hi"
    await close()
