"""The package as its users meet it: by name, in Python and in the CLI."""

import ast
import json
import subprocess
import sys
from importlib import import_module
from pathlib import Path

import httpx2
import pytest

import reins
import reins_interactions
from reins.testing import Answer, Simulator
from reins.wire import protocol_of

API = "google-interactions"
PUBLIC = "reins reins.events reins.rulebook reins.testing.voice reins.wire reins.wire.lifter"
ASKS = {"type": "user_input", "content": [{"type": "text", "text": "Weather?"}]}
THINKS = {"type": "thought", "signature": "c2ln"}
CALLS = {"type": "function_call", "id": "a", "name": "weather", "arguments": {"city": "Oslo"}}
ANSWERS = {"type": "function_result", "call_id": "a", "name": "weather"}
ANSWERS["result"] = [{"type": "text", "text": "3 C"}]
BODY = {"model": "gemini-3.5-flash", "input": [ASKS, THINKS, CALLS, ANSWERS]}


def cli(*arguments):
    command = [sys.executable, "-m", "reins.cli", *map(str, arguments)]
    return subprocess.run(command, capture_output=True, check=True, encoding="utf-8").stdout


def connect(server, **options):
    url = server.base_url(API)
    return reins.connect(f"{API}:gemini-3.5-flash", base_url=url, api_key="key", **options)


def test_its_host_brings_a_url_and_rows_for_models():
    with reins.connect(f"{API}:gemini-2.5-flash-lite", api_key="key") as gemini:
        assert gemini.capabilities.efforts == ("minimal", "low", "medium", "high")
        assert gemini.capabilities.images
    with reins.connect("google:gemini-2.5-flash-lite", api_key="key") as gemini:
        assert gemini.model.api == "google-gemini"


def test_an_agent_calls_a_tool_on_the_simulator():
    def weather(city: str) -> str:
        return f"3 C in {city}"

    with Simulator() as server, connect(server) as gemini:
        result = reins.create_agent(model=gemini, tools=[weather]).run_sync("The weather in Oslo?")
    assert result.text == "The tool says: 3 C in Oslo"
    assert server.requests[0].headers["x-goog-api-key"] == "key"
    assert [request.api for request in server.requests] == [API, API]


@pytest.mark.parametrize("stream", [True, False])
def test_a_bridge_serves_claude_to_its_clients(stream):
    def weather(city: str) -> str:
        return f"3 C in {city}"

    with Simulator() as server:
        url = server.base_url("anthropic-messages")
        claude = reins.connect("anthropic:claude-opus-5", base_url=url, api_key="key")
        http = httpx2.AsyncClient(transport=reins.Bridge(claude).transport)
        options = {"client": http, "request_options": {"stream": stream}}
        with claude, connect(server, **options) as client:
            agent = reins.create_agent(model=client, tools=[weather])
            assert "3 C in Oslo" in agent.run_sync("The weather in Oslo?").text
    assert [each.api for each in server.requests] == ["anthropic-messages"] * 2
    assert server.requests[1].json["messages"][1]["content"][0]["type"] == "thinking"


def test_the_simulator_applies_its_check_its_signatures_and_a_window():
    history = reins.lift(BODY, api=API).timeline
    long = reins.Timeline([reins.user_message("word " * 500)])
    with (
        Simulator(window=500, default=Answer("Cold.")) as server,
        connect(server, learn=False) as gemini,
    ):
        hot = {"generation_config": {"temperature": 9}}
        with pytest.raises(reins.InvalidRequestError, match="temperature: must be at most 2"):
            gemini.send_sync(gemini.to_request(history, request_options=hot))
        with pytest.raises(reins.ReasoningRejectedError):
            gemini.send_sync(gemini.to_request(history))
        with pytest.raises(reins.ContextOverflowError):
            gemini.send_sync(gemini.to_request(long))
        assert gemini.send_sync(gemini.to_request(history, replay_reasoning=False)).text == "Cold."


@pytest.mark.parametrize(
    ("steps", "says"),
    [
        ([], "must not be empty"),
        ([ASKS, CALLS, ANSWERS], "needs a signed thought"),
        ([ASKS, THINKS, CALLS], "has no result"),
        ([ASKS, ANSWERS], "has no call"),
        ([ASKS, THINKS, {**CALLS, "arguments": "{}"}, ANSWERS], "must be an object"),
        ([{**ASKS, "content": [{"type": "image", "data": "data:,"}]}], "must match"),
    ],
)
def test_check_finds_what_is_wrong(steps, says):
    [fault] = protocol_of(API).check({**BODY, "input": steps})
    assert says in fault


@pytest.mark.parametrize("given", ["Weather?", ASKS["content"], ASKS["content"][0], [ASKS]])
def test_each_form_of_input_lifts(given):
    [event] = reins.lift({**BODY, "input": given}, api=API).timeline
    assert event.payload.content == (reins.Text(text="Weather?"),)


def test_the_cli_imports_lowers_and_replays_it(tmp_path):
    body, timeline = tmp_path / "body.json", tmp_path / "chat.jsonl"
    body.write_text(json.dumps(BODY))
    cli("import", body, "--api", API, "-o", timeline)
    target = ("--model", f"{API}:gemini-3.5-flash", "--set", "trust_markers=false")
    assert json.loads(cli("lower", timeline, *target, "--body"))["input"] == BODY["input"]
    replayed = json.loads(cli("replay", timeline, "--backend", "fetch", "--json"))["results"]
    assert {each["model"]["api"]: each["status"] for each in replayed}[API] == "ok"


def test_it_imports_only_public_names():
    imported = {
        (node.module, alias.name)
        for path in Path(reins_interactions.__file__).parent.glob("*.py")
        for node in ast.walk(ast.parse(path.read_bytes()))
        if isinstance(node, ast.ImportFrom) and node.module.partition(".")[0] == "reins"
        for alias in node.names
    }
    public = {(module, name) for module in PUBLIC.split() for name in import_module(module).__all__}
    assert imported and imported <= public
