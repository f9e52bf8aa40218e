"""The package as its users meet it: through the fetch backend, the CLI and its guide."""

import ast
import json
import re
import subprocess
import sys
from importlib import import_module
from pathlib import Path

import pytest

import reins
import reins_fetch
from reins.testing import Raw, Simulator
from reins_ollama import OLLAMA

PACKAGE = Path(__file__).parents[1]
PUBLIC = ("reins", "reins.events", "reins.wire", "reins.wire.lifter")
ASKS = {"id": "call_1", "function": {"index": 0, "name": "weather", "arguments": {"city": "Oslo"}}}
BODY = {
    "model": "qwen3",
    "messages": [
        {"role": "user", "content": "Weather?"},
        {"role": "assistant", "content": "", "thinking": "Ask.", "tool_calls": [ASKS]},
        {"role": "tool", "tool_call_id": "call_1", "tool_name": "weather", "content": "3 C"},
    ],
}


def connect(server):
    url = server.base_url()
    return reins_fetch.connect(OLLAMA, "qwen3", base_url=url, api_key=None, trust_markers=False)


def cli(*arguments):
    command = [sys.executable, "-m", "reins.cli", *map(str, arguments)]
    return subprocess.run(command, capture_output=True, check=True, encoding="utf-8").stdout


def test_a_tool_round_through_fetch():
    counts = {"prompt_eval_count": 9, "prompt_eval_cached_count": 5, "eval_count": 3}
    asking = {"message": BODY["messages"][1], "done": True, "done_reason": "stop", **counts}
    timeline = reins.Timeline([reins.user_message("Weather?")])
    with Simulator(default=Raw(asking)) as server, connect(server) as qwen:
        reply = qwen.send_sync(qwen.to_request(timeline))
        *_, call = timeline.extend(reply.drafts)
        timeline.append(reins.tool_result(call, "3 C"))
        qwen.send_sync(qwen.to_request(timeline))
    assert reply.outcome.stop_reason == "tool_use"
    assert reply.outcome.usage == reins.Usage(input=4, cache_read=5, output=3, raw=counts)
    assert server.requests[1].path == "/api/chat"
    assert server.requests[1].json["messages"] == BODY["messages"]


def test_an_overflow_is_an_error_and_not_a_silent_cut():
    refusal = Raw({"error": "the input length exceeds the context length"}, 400)
    with Simulator(default=refusal) as server, connect(server) as qwen:
        request = qwen.to_request(reins.Timeline([reins.user_message("A long text.")]))
        with pytest.raises(reins.ContextOverflowError):
            qwen.send_sync(request)
    assert request.payload["truncate"] is False


@pytest.mark.parametrize(
    ("messages", "says"),
    [
        ([{"role": "model"}], "role"),
        ([{"role": "user", "content": [{"text": "Hi"}]}], "strings"),
        ([{"role": "user", "images": ["data:image/png;base64,eA=="]}], "base64"),
        ([{"role": "assistant", "tool_calls": [{"function": {"arguments": "{}"}}]}], "object"),
        (BODY["messages"][:2], "before the results"),
        (BODY["messages"][2:], "answers no call"),
    ],
)
def test_check_finds_what_is_wrong(messages, says):
    [fault] = OLLAMA.check({**BODY, "messages": messages})
    assert says in fault


def test_the_cli_finds_it_by_entry_point(tmp_path):
    body, timeline = tmp_path / "body.json", tmp_path / "chat.jsonl"
    body.write_text(json.dumps(BODY))
    target = ("--api", "ollama-chat", "--model", "ollama:qwen3")
    cli("import", body, *target, "-o", timeline)
    lowered = cli("lower", timeline, *target, "--set", "trust_markers=false", "--body")
    assert json.loads(lowered)["messages"] == BODY["messages"]
    assert "ollama-chat" in cli("matrix", "--json")


def test_it_imports_only_public_names():
    imported = {
        (node.module, alias.name)
        for path in PACKAGE.glob("src/**/*.py")
        for node in ast.walk(ast.parse(path.read_bytes()))
        if isinstance(node, ast.ImportFrom) and node.module.partition(".")[0] == "reins"
        for alias in node.names
    }
    public = {(module, name) for module in PUBLIC for name in import_module(module).__all__}
    assert imported and imported <= public


def test_the_guide_quotes_the_code_as_it_is():
    guide = (PACKAGE.parents[1] / "docs/adding-a-protocol.md").read_text(encoding="utf-8")
    excerpts = re.findall(r"an excerpt of (\S+) -->\n```python\n(.*?)\n```", guide, re.DOTALL)
    assert excerpts
    for path, code in excerpts:
        assert code in (PACKAGE / path).read_text(encoding="utf-8")
