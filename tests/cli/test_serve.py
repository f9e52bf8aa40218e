"""`reins serve`. The bridge behind it has tests of its own."""

import re
import socket
import sys

import httpx
import pytest

from reins.testing import Answer, Raw
from support.serving import UPSTREAM_KEY, serving

CLAUDE = "anthropic:claude-opus-5"
ASKED = {"model": "gpt-5.5", "messages": [{"role": "user", "content": "My secret."}]}


@pytest.mark.servers
def test_it_demands_its_token_and_keeps_each_side_s_secrets(server):
    echo = {"error": {"type": "authentication_error", "message": f"bad key {UPSTREAM_KEY}"}}
    server.script(Answer("Your answer."), Raw(echo, 401))
    with (
        serving(CLAUDE, server.base_url("anthropic-messages")) as served,
        httpx.Client(base_url=served.url, trust_env=False) as http,
    ):

        def post(token):
            headers = {"authorization": f"Bearer {token}", "x-private": "of-the-client"}
            return http.post("/v1/chat/completions", json=ASKED, headers=headers)

        assert served.url.startswith("http://127.0.0.1:")
        assert post("wrong").status_code == 401 and not server.requests
        assert post(served.token).json()["choices"][0]["message"]["content"] == "Your answer."
        assert UPSTREAM_KEY not in post(served.token).text
        assert http.get("/v1beta/models", params={"key": served.token}).status_code == 200

    assert server.requests[0].headers["x-api-key"] == UPSTREAM_KEY
    assert not re.search(f"{served.token}|of-the-client", repr(server.requests[0].headers))
    assert "openai-chat for 'gpt-5.5': stop" in served.log
    assert not re.search(f"{served.token}|{UPSTREAM_KEY}|secret|answer|Traceback", served.log)


@pytest.fixture
def started(cli, monkeypatch):
    """Runs the command up to where the server would take over."""
    uvicorn = pytest.importorskip("uvicorn")

    async def serve(*_):
        pass

    monkeypatch.setattr(uvicorn.Server, "serve", serve)
    monkeypatch.setattr("logging.basicConfig", lambda **_: None)
    monkeypatch.setattr("logging.Logger.setLevel", lambda *_: None)
    monkeypatch.setenv("ANTHROPIC_API_KEY", UPSTREAM_KEY)
    return lambda options: cli(f"serve --port 0 {options}")


def test_it_prints_a_new_token_with_the_settings_for_clients(started):
    first, second = (started(f"--model {CLAUDE}").out for _ in range(2))
    [token] = re.findall("^Token: (.{40,})$", first, re.MULTILINE)
    for name in ("OPENAI_API_KEY", "ANTHROPIC_API_KEY", "GEMINI_API_KEY", "REINS_TOKEN"):
        assert f"{name}={token}" in first
    assert token not in second and UPSTREAM_KEY not in first


def test_a_token_of_your_own_is_not_printed(started, monkeypatch):
    assert "set MINE" in started(f"--model {CLAUDE} --token-env MINE").err
    monkeypatch.setenv("MINE", "my-token")
    out = started(f"--model {CLAUDE} --token-env MINE").out
    assert "OPENAI_API_KEY=$MINE" in out and "my-token" not in out


def test_several_models_answer_to_their_names(started):
    ran = started(f"--json --model big={CLAUDE} --model ollama:qwen3:8b")
    assert ran.json["models"] == ["big", "qwen3:8b"]


@pytest.mark.parametrize(
    ("options", "words"),
    [
        (f"--model {CLAUDE} --model {CLAUDE}", "two models answer to"),
        (f"--model {CLAUDE} --model ollama:qwen3 --key-env K", "of one provider"),
        ("--model openai:gpt-5.5", "set OPENAI_API_KEY"),
        (f"--model {CLAUDE} --set effort=much", "effort must be"),
    ],
)
def test_a_mistake_is_one_line(started, options, words):
    ran = started(options)
    assert ran.status and words in ran.err and not ran.out


def test_a_port_that_is_taken(started):
    with socket.create_server(("127.0.0.1", 0)) as other:
        ran = started(f"--model {CLAUDE} --port {other.getsockname()[1]}")
    assert ran.status and "cannot listen on 127.0.0.1" in ran.err


def test_without_the_extra_it_says_what_to_install(cli, monkeypatch):
    monkeypatch.setitem(sys.modules, "uvicorn", None)
    assert "reins-core[serve]" in cli(f"serve --model {CLAUDE}").err
