import asyncio
import time
from dataclasses import replace
from email.utils import formatdate

import pytest

import reins
from reins.bound.retry import wait_before_retry
from reins.testing import Raw, scripted_model
from support.transport import asking, eventually, refusal


def limited(retry_after):
    return refusal(429, type="rate_limit_error", headers={"retry-after": retry_after})


async def test_passing_failures_are_retried_with_the_same_bytes(connect, server, frames, waits):
    in_band = Raw([frames.head(), frames.overloaded()])
    cut = Raw([frames.head()], end="cut")
    server.script(refusal(500), refusal(529), Raw(end="cut"), in_band, cut, frames.reply("Hi"))
    model = connect(max_retries=5)

    reply = await model.send(asking(model))

    assert (reply.text, len(reply.drafts)) == ("Hi", 1)
    assert len(server.requests) == 6
    assert len({request.body for request in server.requests}) == 1
    for wait, backoff in zip(waits, [0.5, 1, 2, 4, 8], strict=True):
        assert 0.75 * backoff <= wait <= backoff


async def test_there_is_one_layer_of_retries(connect, server, waits):
    for options, attempts in [({"max_retries": 0}, 1), ({}, 3)]:
        server.requests.clear()
        server.script(*[refusal(503)] * attempts)
        model = connect(**options)
        with pytest.raises(reins.ProviderError) as caught:
            await model.send(asking(model))
        assert (caught.value.status, caught.value.retryable) == (503, True)
        assert len(server.requests) == attempts


async def test_retry_after_is_honoured_up_to_a_cap(connect, server, waits):
    in_milliseconds = refusal(503, headers={"retry-after-ms": "1500", "retry-after": "2"})
    as_date = limited(formatdate(time.time() + 50, usegmt=True))
    server.script(limited("2"), in_milliseconds, as_date, limited("7200"))
    model = connect(max_retries=9)

    with pytest.raises(reins.RateLimitError) as caught:
        await model.send(asking(model))

    assert (caught.value.retry_after, caught.value.retryable) == (7200, True)
    assert len(server.requests) == 4
    assert 2 <= waits[0] <= 2.2
    assert 1.5 <= waits[1] <= 1.65
    assert 20 <= waits[2] <= 55


@pytest.mark.parametrize("api", ["anthropic-messages"])
async def test_the_wait_is_slept_and_can_be_cancelled(connect, server, frames):
    arrivals = []

    def noting(reply):
        return lambda _: arrivals.append(time.monotonic()) or reply

    server.script(noting(limited("0.1")), noting(limited("59")))
    model = connect(timeout=30)
    task = asyncio.create_task(model.send(asking(model)))
    await eventually(lambda: len(arrivals) == 2)
    await asyncio.sleep(0.05)
    task.cancel()

    with pytest.raises(asyncio.CancelledError):
        await task
    assert arrivals[1] - arrivals[0] >= 0.099


async def test_errors_and_outcomes_carry_the_rate_limits(connect, server, frames):
    headers = {"x-ratelimit-remaining-requests": "3", "x-ratelimit-reset-requests": "2s"}
    whole = replace(frames.reply("Hi"), headers=headers)
    server.script(refusal(429, headers=headers), whole)
    model = connect(max_retries=0)
    with pytest.raises(reins.RateLimitError) as caught:
        await model.send(asking(model))
    reply = await model.send(asking(model))
    stated = {"requests": reins.RateLimit(None, 3, 2)}
    assert caught.value.rate_limits == reply.outcome.rate_limits == stated


@pytest.mark.parametrize("api", ["anthropic-messages"])
async def test_one_requests_wait_holds_back_the_others(connect, server, frames):
    arrivals = []
    replies = limited("0.1"), frames.reply("Hi")
    server.script(*(lambda _, x=x: arrivals.append(time.monotonic()) or x for x in replies))
    model = connect(max_retries=0)
    with pytest.raises(reins.RateLimitError):
        await model.send(asking(model))
    await model.send(asking(model))
    assert arrivals[1] - arrivals[0] >= 0.099


async def test_a_request_that_loses_to_others_keeps_its_retries():
    def busy():
        return reins.RateLimitError("slow down", retryable=True, retry_after=0)

    async def another_gets_through(failed):
        await model.send(asking(model))

    model = scripted_model(*[busy(), "Other"] * 5, "Mine", *[busy()] * 2, max_retries=1)
    reply = model.stream(asking(model), before_retry=another_gets_through)
    await reply.read()
    assert reply.text == "Mine"
    with pytest.raises(reins.RateLimitError):
        await model.send(asking(model))


async def test_a_spent_quota_is_not_retried(connect, server, waits):
    monthly_cap = {"error_code": "enforced_spend_limit_reached"}
    spent = [
        refusal(429, type="insufficient_quota", headers={"retry-after": "1"}),
        refusal(429, code="insufficient_quota", headers={"x-should-retry": "true"}),
        Raw({"error": {"type": "rate_limit_error", "message": "no", "details": monthly_cap}}, 429),
    ]
    model = connect()
    for reply in spent:
        server.script(reply)
        with pytest.raises(reins.RateLimitError) as caught:
            await model.send(asking(model))
        assert not caught.value.retryable
    assert (len(server.requests), waits) == (3, [])


async def test_a_broken_reply_that_nobody_saw_is_retried(connect, server, frames, waits):
    server.script(Raw([frames.head(), frames.text("Once"), 0.02], end="cut"), frames.reply("Hi"))
    model = connect()

    reply = await model.send(asking(model))

    assert reply.text == "Hi"
    broken, whole = reply.attempts
    assert [draft.payload.text for draft in broken.error.drafts] == ["Once"]
    assert (whole.error, whole.usage) == (None, reply.outcome.usage)


async def test_a_hook_can_stop_a_retry(connect, server, waits):
    async def stop(failed):
        raise LookupError(failed.error.status)

    server.script(refusal(503))
    model = connect()
    with pytest.raises(LookupError, match="503"):
        await model.stream(asking(model), before_retry=stop).read()
    assert len(server.requests) == 1


async def test_nothing_is_retried_after_a_delta(connect, server, frames, waits):
    begun = [frames.head(), frames.text("Once")]
    endings = [
        Raw([*begun, 0.02], end="cut"),
        Raw(begun),
        Raw([*begun, frames.overloaded()]),
        Raw(b"".join([*begun, frames.overloaded()])),
    ]
    model = connect()
    for ending in endings:
        server.script(ending)
        texts = []
        with pytest.raises(reins.StreamError) as caught:
            async with model.stream(asking(model)) as reply:
                async for delta in reply:
                    texts.append(delta.text)
        assert texts == ["Once"]
        assert [draft.payload.text for draft in caught.value.drafts] == ["Once"]
        assert caught.value.retryable
        assert (reply.text, reply.outcome) == ("Once", None)
    assert len(server.requests) == len(endings)


@pytest.mark.parametrize(("retry_after", "least", "most"), [(None, 6, 8), (10, 10, 11)])
def test_waits_are_spread(retry_after, least, most):
    error = reins.ProviderError("no", retryable=True, retry_after=retry_after)
    waits = {wait_before_retry(error, 10_000) for _ in range(50)}
    assert len(waits) > 40
    assert least <= min(waits) <= max(waits) <= most
