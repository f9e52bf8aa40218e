"""The vendors' own coding agents, through `reins serve`, against the simulator.

Each reads a file with a tool of its own, answers, and is then started again to resume.
"""

import json
import os
import secrets
import subprocess

import pytest

import reins
from reins.testing import Answer, Simulator
from support.serving import serving

pytestmark = [
    pytest.mark.clients,
    pytest.mark.timeout(400),
    pytest.mark.skipif("REINS_TEST_CLIENTS" not in os.environ, reason="run `nox -s clients`"),
]

CLAUDE = "anthropic:claude-opus-5-5", "anthropic-messages"  # It ties signatures to their past.
GPT = "openai:gpt-5.5", "openai-responses"
GEMINI = "google:gemini-3.5-flash", "google-gemini"
DEEPSEEK = "deepseek:deepseek-v4-pro", "openai-chat"

CODEX_SETTINGS = """\
check_for_update_on_startup = false
web_search = "disabled"
analytics.enabled = false
feedback.enabled = false
otel.metrics_exporter = "none"
[features]
apps = false
plugins = false
remote_plugin = false
daemon_auto_start = false
daemon_updates = false
in_app_updates = false
unbounded_connection_retries = false
"""
CLAUDE_OFF = (
    "CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC DISABLE_AUTOUPDATER DISABLE_TELEMETRY "
    "DISABLE_ERROR_REPORTING"
)
GEMINI_SETTINGS = {
    "security": {"auth": {"selectedType": "gemini-api-key"}},
    "privacy": {"usageStatisticsEnabled": False},
    "telemetry": {"enabled": False},
    "general": {"enableAutoUpdate": False, "enableAutoUpdateNotification": False},
}


def write(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text)


# Each client gives its environment, its command, and what is added to resume.


def codex(served, home, model=None):
    write(home / ".codex/config.toml", CODEX_SETTINGS)
    provider = f'{{name="reins",base_url="{served.url}/v1",env_key="REINS_TOKEN"}}'
    command = ["codex", "-c", "model_provider=reins", "-c", f"model_providers.reins={provider}"]
    command += ["exec", "--skip-git-repo-check", "-s", "workspace-write"]
    command += ["-m", model] if model else []
    return {"REINS_TOKEN": served.token}, command, [*command, "resume", "--last"]


def older_codex(served, home):
    """For this model, Codex has flat tools, `apply_patch` and a search for more."""
    return codex(served, home, "gpt-5.5")


def claude_code(served, home):
    env = {"ANTHROPIC_BASE_URL": served.url, "ANTHROPIC_API_KEY": served.token}
    command = ["claude", "--strict-mcp-config", "--permission-mode", "manual"]
    return env | dict.fromkeys(CLAUDE_OFF.split(), "1"), [*command, "-p"], [*command, "-c", "-p"]


def gemini_cli(served, home):
    write(home / ".gemini/settings.json", json.dumps(GEMINI_SETTINGS))
    env = {"GOOGLE_GEMINI_BASE_URL": served.url, "GEMINI_API_KEY": served.token}
    return env, ["gemini", "--skip-trust", "-p"], ["gemini", "--skip-trust", "-r", "latest", "-p"]


CODE = 'text((await tools.exec_command({cmd: "cat note.txt"})).output);'
PATCH = "*** Begin Patch\n*** Add File: made.txt\n+made\n*** End Patch\n"
CALLS = {
    codex: [("exec", {"input": CODE}), ("list_agents", {})],
    older_codex: [
        ("tool_search", {"query": "goal"}),
        ("get_goal", {}),
        ("apply_patch", {"input": PATCH}),
        ("exec_command", {"cmd": "cat made.txt note.txt"}),
    ],
    claude_code: [
        ("ToolSearch", {"query": "select:WebFetch"}),
        ("Read", {"file_path": "note.txt"}),
    ],
    gemini_cli: [("list_directory", {"dir_path": "."}), ("read_file", {"file_path": "note.txt"})],
}


def lifted(request):
    return reins.lift(request.body, api=request.api, model="any")


def of_type(request, kind):
    return [event for event in lifted(request).timeline if event.type == f"core.{kind}"]


def playing(calls):
    """A model that makes these calls in turn, and then says which question it was asked."""

    def answer(request):
        if not (names := [getattr(tool, "name", None) for tool in lifted(request).tools]):
            return None  # A side request, as for a title or the choice of a model.
        done = len(of_type(request, "tool_result"))
        thought = Answer.Thinking(f"Thought {done}.")
        if done == len(calls):
            return Answer(thought, f"Answer {1 + (b'Second question' in request.body)}.")
        name, args = calls[done]
        return Answer(thought, Answer.Call(name, args) if name in names else f"No tool {name}.")

    return answer


@pytest.mark.parametrize(
    ("client", "upstream"),
    [
        (codex, CLAUDE),
        (older_codex, GEMINI),
        (older_codex, CLAUDE),
        (claude_code, CLAUDE),
        (claude_code, GPT),
        (claude_code, GEMINI),
        (claude_code, DEEPSEEK),
        (gemini_cli, CLAUDE),
    ],
    ids=lambda each: getattr(each, "__name__", None) or each[1],
)
def test_a_tool_loop_and_a_resumed_turn(client, upstream, tmp_path):
    (model, api), calls, secret = upstream, CALLS[client], secrets.token_hex()
    home, work = tmp_path / "home", tmp_path / "work"
    home.mkdir()
    write(work / "note.txt", secret)
    with (
        Simulator(default=playing(calls)) as server,
        serving(model, server.base_url(api, provider=model.partition(":")[0])) as served,
    ):
        env, begin, resume = client(served, home)
        path = os.pathsep.join([os.environ["REINS_TEST_CLIENTS"], os.defpath])
        env |= {"PATH": path, "HOME": str(home), "DO_NOT_TRACK": "1"}

        def run(command, prompt):
            options = {"stdin": subprocess.DEVNULL, "capture_output": True, "text": True}
            ran = subprocess.run([*command, prompt], env=env, cwd=work, timeout=180, **options)
            assert ran.returncode == 0, ran.stdout + ran.stderr
            return ran.stdout, server.requests[-1]

        said, end_of_loop = run(begin, "First question.")
        assert "Answer 1." in said
        said, resumed = run(resume, "Second question.")
        assert "Answer 2." in said

    assert [(each.status, each.problems) for each in server.requests if each.status != 200] == []
    for request in (end_of_loop, resumed):
        results = of_type(request, "tool_result")
        assert [each.payload.name for each in results] == [name for name, _ in calls]
        assert not any(each.payload.is_error for each in results)
        assert secret in repr(results[-1].payload.content) + repr(results[0].payload.content)
        assert served.token not in repr((request.headers, request.body))
    # The simulator has verified each signature. Gemini CLI does not store them for a resume.
    assert len(of_type(end_of_loop, "model_thinking")) == len(calls)
    assert len(of_type(resumed, "model_thinking")) == (
        0 if client is gemini_cli else len(calls) + 1
    )
    assert secret not in served.log and "question" not in served.log
