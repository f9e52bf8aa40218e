"""The sync calls work wherever a program can make them. Each test is a program of its own."""

import asyncio
import os
import subprocess
import sys
import textwrap

import pytest

from reins.backend import WireResponse
from reins.bound import reader
from reins.testing import Raw, Simulator
from support.transport import Frames, asking

FRAMES = Frames("anthropic-messages")
forks = pytest.mark.skipif(not hasattr(os, "fork"), reason="this system has no fork")

_OPENING = """
import os, sys, threading, time
import reins, reins_fetch
model = reins_fetch.anthropic(
    "claude-sonnet-4-6", api_key=None, base_url=sys.argv[1], transport=sys.argv[2], timeout=20
)
def request(text="Hello"):
    return model.to_request(reins.Timeline([reins.user_message(text)]))
def ask(text="Hello"):
    return model.send_sync(request(text)).text
"""
_PATCHED = "from gevent import monkey; monkey.patch_all()\n"


def answer(request):
    if b"stall" in request.body:
        return Raw([FRAMES.head(), FRAMES.text("Once")], end="stall")
    if b"slow" in request.body:
        return Raw([FRAMES.head(), FRAMES.text("H"), 0.3, FRAMES.text("i"), FRAMES.tail("Hi")])
    return FRAMES.reply("Hi")


@pytest.fixture(params=["httpx", pytest.param("aiohttp", marks=pytest.mark.exhaustive)])
def run(request):
    """Runs a program, which must end cleanly and in silence, and gives the words that it prints."""

    def run(program, first=""):
        url = server.base_url().replace("127.0.0.1", "localhost")  # A name needs a look-up.
        source = first + _OPENING + textwrap.dedent(program)
        command = [sys.executable, "-Wignore::DeprecationWarning", "-c", source, url, request.param]
        done = subprocess.run(command, capture_output=True, text=True, timeout=60, check=False)
        assert (done.returncode, done.stderr) == (0, ""), done.stderr
        return done.stdout.split()

    with Simulator(default=answer) as server:
        yield run


def test_the_first_call_can_come_after_the_main_thread_has_returned(run):
    program = """
        def work():
            threading.main_thread().join()
            print(ask(), ask())
        threading.Thread(target=work).start()
    """
    assert run(program) == ["Hi", "Hi"]


def test_an_atexit_handler_needs_no_new_thread(run):
    program = """
        import atexit
        def refuse(thread):  # As Python 3.12 does.
            raise RuntimeError("can't create new thread at interpreter shutdown")
        @atexit.register
        def last_words():
            threading.Thread.start = refuse
            with model, model.stream_sync(request()) as reply:
                print(next(reply).text, ask())
    """
    assert run(program) == ["Hi", "Hi"]


def test_what_is_left_open_does_not_hold_up_the_exit(run):
    program = """
        import atexit
        def deltas():
            with model, model.stream_sync(request("stall")) as reply:
                yield from reply
        class Late:
            def __del__(self, model=model, asked=request(), write=os.write):
                try:
                    model.send_sync(asked)
                except (RuntimeError, ImportError):
                    write(1, b"refused")
        left_open, late = deltas(), Late()
        print(next(left_open).text, flush=True)
        atexit.register(lambda: print(ask(), flush=True))
    """
    assert run(program) == ["Once", "Hi", "refused"]


@forks
def test_a_fork_waits_for_the_imports_of_a_first_request(run):
    program = """
        import signal
        importing = threading.Event()
        def pause(frame, event, argument):
            if frame.f_globals.get("__name__") == "reins.bound.retry" and not importing.is_set():
                importing.set()
                time.sleep(0.3)
        asked = request()
        threading.settrace(pause)
        first = threading.Thread(target=model.send_sync, args=(asked,))
        first.start()
        importing.wait()
        if not (child := os.fork()):
            signal.alarm(20)
            print(ask(), flush=True)
            os._exit(0)
        print(os.waitpid(child, 0)[1])
    """
    assert run(program) == ["Hi", "0"]


_CHILD_BESIDE_A_STREAM = """
    ask()
    with model.stream_sync(request("slow")) as reply:
        next(reply)
        ask()  # This leaves an idle connection as well.
        if not (child := os.fork()):
            try:
                next(reply)
            except reins.StreamError:
                print(ask("slow"), flush=True)
            sys.exit()
        status = os.waitpid(child, 0)[1]
        list(reply)
    print(status, reply.text, ask(), ask())
"""


@forks
def test_a_child_leaves_its_parents_connections_alone(run):
    assert run(_CHILD_BESIDE_A_STREAM) == ["Hi", "0", "Hi", "Hi", "Hi"]


@forks
def test_under_gevent_a_child_leaves_them_alone_too(run):
    pytest.importorskip("gevent")
    assert run(_CHILD_BESIDE_A_STREAM, _PATCHED) == ["Hi", "0", "Hi", "Hi", "Hi"]


def test_greenlets_call_at_once_and_see_no_running_loop(run):
    pytest.importorskip("gevent")
    program = """
        import asyncio, gevent
        streams = [model.stream_sync(request("stall")) for _ in range(5)]
        firsts = gevent.joinall([gevent.spawn(next, each) for each in streams])
        print(*{each.get().text for each in firsts}, asyncio._get_running_loop())
        async def within_a_loop():
            loop = asyncio.get_running_loop()
            return ask(), asyncio.get_running_loop() is loop
        print(*asyncio.run(within_a_loop()), ask())
    """
    assert run(program, _PATCHED) == ["Once", "None", "Hi", "True", "Hi"]


@pytest.mark.parametrize(("backend", "api"), [("fetch", "anthropic-messages")])
@pytest.mark.parametrize("fault", ["hangs", "raises"])
async def test_a_close_that_goes_wrong_costs_no_reply(connect, server, monkeypatch, fault):
    monkeypatch.setattr(reader, "CLOSE_SECONDS", 0.01)
    model = connect()
    send = model.lowering.send

    async def with_a_bad_close(request):
        response = await send(request)

        async def aclose():
            await response.aclose()
            await (asyncio.Event().wait() if fault == "hangs" else {}["socket"])

        return WireResponse(response.status, {}, response.chunks, aclose)

    monkeypatch.setattr(model.lowering, "send", with_a_bad_close)
    server.script(FRAMES.reply("Hi"))
    async with asyncio.timeout(10):
        assert (await model.send(asking(model))).text == "Hi"
