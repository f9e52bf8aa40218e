"""Past a limit, a reply is refused with its name, and the rest of it is not read."""

import gzip
import itertools
import json
import subprocess
import sys
import sysconfig
import zlib

import pytest

import reins
from reins.backend import response
from reins.testing import Raw
from reins.wire import decoder, framing
from support import transport
from support.transport import asking, eventually, failure_of

MIB = 1024 * 1024
ANTHROPIC = transport.Frames("anthropic-messages")
BEGUN = ANTHROPIC.head() + ANTHROPIC.text("Once")


def endless(first, repeated):
    return itertools.chain([first], itertools.repeat(repeated))


def endless_gzip(first):
    packer = zlib.compressobj(wbits=31)
    for piece in endless(first, b"a" * 16 * MIB):
        yield packer.compress(piece) + packer.flush(zlib.Z_SYNC_FLUSH)


@pytest.fixture
def small_limits(monkeypatch):
    monkeypatch.setattr(framing, "MAX_EVENT_BYTES", MIB)
    monkeypatch.setattr(framing, "MAX_EVENT_VALUES", 100_000)
    monkeypatch.setattr(decoder, "MAX_EVENT_BYTES", MIB)
    monkeypatch.setattr(decoder, "MAX_REPLY_BYTES", 2 * MIB)


async def test_each_limit_is_named_and_not_retried(connect, server, frames, small_limits):
    begun = frames.head() + frames.text("Once")
    replies = [
        (endless(begun + b"data: ", b"a" * 65536), "event .* past the limit of 1 MiB"),
        (endless(begun, b"data: " + b"a" * 65536 + b"\n"), "event .* past the limit of 1 MiB"),
        (endless(b'{"a":"', b"a" * 65536), "event .* past the limit of 1 MiB"),
        (endless(begun, frames.text("a" * 65536)), "reply is past the limit of 2 MiB"),
        (endless(begun, b":" + b"a" * 65536 + b"\n\n"), "reply is past the limit of 2 MiB"),
        ([begun, b'data: {"a":[', b"[]," * 60_000, b"0]}\n\n"], "limit of 100,000 values"),
        ([b'{"a":[', b"[]," * 60_000, b"0]}"], "limit of 100,000 values"),
        ([begun, b'data: {"a":' + b"[" * 5000 + b"]" * 5000 + b"}\n\n"], "nested deeper than 200"),
        ([b'{"a":' + b"[" * 5000 + b"]" * 5000 + b"}"], "nested deeper than 200"),
    ]
    model = connect()
    for chunks, said in replies:
        server.script(Raw(chunks))
        with pytest.raises(reins.StreamError, match=said) as caught:
            await model.send(asking(model))
        assert not caught.value.retryable
    assert len(server.requests) == len(replies)
    await model.aclose()
    await eventually(lambda: server.open_connections == 0)


async def test_an_endless_error_body_is_cut_and_still_classified(connect, server):
    model = connect(max_retries=0)
    for reply in [
        Raw(endless(b"<html>", b"a" * 65536), 429),
        Raw(endless_gzip(b"<html>"), 429, {"content-encoding": "gzip"}),
    ]:
        server.script(reply)
        error = await failure_of(model)
        assert (type(error), error.status) == (reins.RateLimitError, 429)
        assert str(error).startswith("429: <html>aaa")
        assert len(str(error)) < 2100
        await eventually(lambda: server.open_connections == 0)


async def test_an_error_body_that_stalls_is_not_waited_for(connect, server, monkeypatch):
    monkeypatch.setattr(response, "_ERROR_BODY_SECONDS", 0.05)
    server.script(Raw([b'{"error":'], 401, end="stall"))
    assert type(await failure_of(connect())) is reins.AuthError
    await eventually(lambda: server.open_connections == 0)


async def test_one_layer_of_gzip_is_read_and_two_are_refused(connect, server, frames):
    packed = gzip.compress(b"".join(frames.whole("Hi")))
    twice = Raw(gzip.compress(packed), headers={"content-encoding": "gzip, gzip"})
    server.script(Raw(packed, headers={"content-encoding": "gzip"}), twice)
    model = connect()
    assert (await model.send(asking(model))).text == "Hi"
    assert "compressed" in str(await failure_of(model))


@pytest.mark.parametrize("api", ["anthropic-messages"])
async def test_a_large_real_event_is_within_the_limits(connect, server, frames):
    picture = "A" * 8 * MIB
    server.script(Raw([frames.head(), frames.text(picture), frames.tail("")]))
    model = connect()
    assert (await model.send(asking(model))).text == picture


@pytest.mark.parametrize(("backend", "api"), [("fetch", "anthropic-messages")])
async def test_a_slow_caller_holds_the_reading_back(connect, server, frames):
    count = 20_000
    server.script(Raw(frames.head() + frames.text("a") * count + frames.tail("")))
    model = connect()
    async with model.stream(asking(model)) as reply:
        await anext(reply)
        await transport.ticks(500)
    assert len(reply.text) < count / 2


_UNDER_A_CAP = """
import json, resource, sys
resource.setrlimit(resource.RLIMIT_DATA, (1 << 30, 1 << 30))
import reins, reins_fetch
model = reins_fetch.anthropic("claude-sonnet-4-6", api_key=None, base_url=sys.argv[1])
request = model.to_request(reins.Timeline([reins.user_message("Hello")]))
for _ in range(int(sys.argv[2])):
    try:
        model.send_sync(request)
    except reins.StreamError as error:
        print(json.dumps([str(error), error.drafts[0].payload.text[:4]]))
"""


@pytest.mark.skipif(sys.platform != "linux", reason="RLIMIT_DATA covers every mapping only there")
@pytest.mark.skipif(
    bool(sysconfig.get_config_var("Py_GIL_DISABLED")), reason="this build reserves 1 GiB at start"
)
def test_the_real_limits_hold_within_a_gibibyte(server):
    replies = {
        "64 MiB": Raw(endless(BEGUN + b"data: ", b"a" * MIB)),
        "of 64 MiB": Raw(endless_gzip(BEGUN + b"data: "), headers={"content-encoding": "gzip"}),
        "4,000,000 values": Raw([BEGUN, b'data: {"a":[', *[b"[]," * MIB] * 20, b"0]}\n\n"]),
        "256 MiB": Raw(endless(BEGUN, ANTHROPIC.text("a" * MIB))),
        "of 256 MiB": Raw(endless(BEGUN + ANTHROPIC.text("\U0001f600"), ANTHROPIC.text("a" * MIB))),
    }
    server.script(*replies.values())
    command = [sys.executable, "-c", _UNDER_A_CAP, server.base_url(), str(len(replies))]
    lines = subprocess.run(command, stdout=subprocess.PIPE, check=True).stdout.splitlines()
    for limit, (message, kept) in zip(replies, map(json.loads, lines), strict=True):
        assert limit in message
        assert kept == "Once"
