"""`reins chat`, from a pipe and from a terminal."""

import os
import select
import signal
import subprocess
import sys

import pytest

import reins
from reins import Timeline, create_agent, tool
from reins.testing import Answer, Raw, scripted_model
from support.histories import call

CHAT = "chat --model anthropic:claude-opus-5 --session s"


@pytest.fixture
def chat(cli, server):
    def ran(*lines, options=""):
        typed = "".join(f"{line}\r\n" for line in lines)
        return cli(f"{CHAT} {options} --base-url", server.base_url(), stdin=typed)

    return ran


def of_type(ran, type):
    return [line for line in ran.lines if line["type"] == type]


def test_a_move_shows_what_it_loses_and_the_conversation_goes_on(chat, server):
    server.script(Answer(Answer.Thinking("Hm."), "One [b]\x1b[2J."), Answer("Two."))
    ran = chat("Hello.", "/model openai:gpt-5.5 --backend sdk", "Again.")
    assert "Hm.\nOne [b]\\u001b[2J.\n" in ran.out
    assert "Now openai:gpt-5.5 (openai-responses) through sdk" in ran.words
    assert "3 model_thinking dropped foreign_reasoning" in ran.words
    assert server.requests[1].path == "/v1/responses"
    assert b"One [b]" in server.requests[1].body
    assert (ran.status, "Two." in ran.out) == (0, True)


def test_a_move_between_backends_loses_nothing(chat, server):
    server.script(Answer(Answer.Thinking("Hm."), "One."))
    ran = chat("Hello.", "/model --backend sdk", "Again.", options="--json")
    [move] = of_type(ran, "model")
    assert (move["backend"], move["losses"], move["adjustments"]) == ("sdk", [], [])
    assert b'"signature"' in server.requests[1].body


def test_a_session_is_continued_and_saved(chat, server):
    server.script(Answer("One."), Answer("Two."))
    chat("Hello.", "/quit", "Never sent.")
    ran = chat("", "//etc?", "/save s.jsonl", "/save s.jsonl")
    assert "> Hello.\nOne." in ran.out
    assert "s.jsonl exists" in ran.err
    asked = [e for e in Timeline.load("s.jsonl") if e.type == "core.user_message"]
    assert [each.payload.content[0].text for each in asked] == ["Hello.", "/etc?"]


def test_no_error_ends_the_chat_or_loses_the_message(chat, server):
    server.script(Raw(b'{"error": {"message": "No."}}', status=400), Answer("Yes."))
    typed = ["Hello.", "/model x --backend pigeon", "/model 'x", "/fly", "/retry", "/retry"]
    ran = chat(*typed, options="--json")
    assert len(of_type(ran, "error")) == 4
    assert [each["text"] for each in of_type(ran, "reply")] == ["Yes."]
    assert "".join(each["text"] for each in of_type(ran, "delta")) == "Yes."
    assert server.requests[0].body == server.requests[1].body
    assert (ran.status, len(server.requests)) == (1, 2)


def test_a_move_sends_no_other_provider_s_key_to_the_server(chat, server, monkeypatch):
    monkeypatch.setenv("ANTHROPIC_API_KEY", "for-anthropic")
    monkeypatch.setenv("OPENAI_API_KEY", "for-openai")
    chat("Hello.", "/model openai:gpt-5.5", "Again.")
    assert server.requests[0].headers["x-api-key"] == "for-anthropic"
    assert "for-" not in str(server.requests[1].headers)


def test_a_timeline_is_continued_with_no_key(cli):
    ran = cli(f"{CHAT} --simulator --from awkward.jsonl", stdin="/losses\n/help\n/retry\n")
    assert "at the simulator" in ran.words
    assert "foreign_reasoning" in ran.out
    assert (ran.status, "tokens in" in ran.out) == (0, True)


def test_a_call_that_waits_for_approval_is_named(chat):
    pay = tool(lambda: "Paid.", name="pay", needs_approval=True)
    agent = create_agent(model=scripted_model(("pay", {})), tools=[pay])
    agent.run_sync("Pay.").timeline.save("paused.jsonl")
    assert "approved or denied: pay" in chat("Hello?", options="--from paused.jsonl").words


@pytest.mark.skipif(os.name != "posix", reason="it needs a pseudo-terminal")
def test_in_a_terminal_a_reply_streams_and_ctrl_c_stops_only_that(server, tmp_path):
    server.script(Answer("Begun", *[" and on"] * 500, pause=0.05), Answer("Over."))
    ours, theirs = os.openpty()
    command = [sys.executable, "-m", "reins.cli", *CHAT.split(), "--base-url", server.base_url()]
    streams = dict.fromkeys(("stdin", "stdout", "stderr"), theirs)
    env = {"PATH": os.environ["PATH"], "TERM": "xterm"}
    # A shell's background jobs ignore Ctrl-C, and their children inherit that unless it is handled.
    inherited = signal.signal(signal.SIGINT, signal.default_int_handler)
    process = subprocess.Popen(command, cwd=tmp_path, env=env, **streams)
    signal.signal(signal.SIGINT, inherited)
    seen = bytearray()

    def wait_for(text):
        while text not in seen:
            assert select.select([ours], [], [], 60)[0], bytes(seen)
            seen.extend(os.read(ours, 4096))
        del seen[: seen.index(text) + len(text)]

    try:
        for prompt, typed in ((b"> ", b"One\\\n"), (b"\n  ", b"two\n")):
            wait_for(prompt)
            os.write(ours, typed)
        wait_for(b"Beg")
        process.send_signal(signal.SIGINT)
        wait_for(b"Stopped.")
        wait_for(b"> ")
        os.write(ours, b"/retry\n")
        wait_for(b"tokens in")
        wait_for(b"> ")
        os.write(ours, b"\x04")
        wait_for(b"--session s")
        assert process.wait(60) == 0
    finally:
        process.kill()
        os.close(ours)
        os.close(theirs)
    assert b"One\\ntwo" in server.requests[1].body
    assert b"Begun" not in server.requests[1].body


def test_losses_leave_out_the_message_that_is_not_said_yet(cli):
    reins.Timeline([reins.user_message("Hi"), call("a")]).save("waiting.jsonl")
    command = "chat --model anthropic:claude-opus-5 --simulator --from waiting.jsonl"
    ran = cli(command, stdin="/losses\n")
    assert (ran.status, "filler_result" in ran.out, "moved" in ran.out) == (0, True, False)
