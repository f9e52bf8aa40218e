"""`lower`, `matrix`, `diff` and `import`, and how any command fails."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

import reins
from reins import Timeline, user_message
from support.histories import call, claude, result

CLAUDE = "--model anthropic:claude-opus-5"
HOSTILE = "[red]x[/] :smile: \x1b[2J\x1b]0;t\x07\x9b\r\u202e"
CHAT = {
    "model": "gpt-5.5",
    "tools": [{"type": "function", "function": {"name": "lookup"}}],
    "messages": [
        {"role": "system", "content": "Be brief."},
        {"role": "user", "content": "Café?", "name": "guest"},
    ],
}


def write(name, value):
    Path(name).write_text(json.dumps(value))


def test_lower_shows_each_landing_and_explains_its_reasons(cli):
    ran = cli(f"lower awkward.jsonl {CLAUDE}")
    assert "10 user_message lossy user moved Make that" in ran.words
    assert "moved The event was sent later than it was logged" in ran.words
    assert "filler_result call 'call_hotel' has no result" in ran.words
    assert max(map(len, ran.out.splitlines())) <= 80


def test_lower_gives_the_library_s_bytes_and_landings(cli):
    Path("system.txt").write_text("Be brief.", "utf-8-sig")
    write("tools.json", [{"name": "lookup"}])
    request = claude().to_request(
        Timeline.load("awkward.jsonl"),
        tools=[reins.ToolSpec("lookup")],
        system_prompt="Be brief.",
        effort="low",
        max_tokens=99,
    )
    command = f"lower awkward.jsonl {CLAUDE} --system @system.txt --tools tools.json"
    command += " --set effort=low --set max_tokens=99"
    assert cli(command, "--body").out.encode() == request.body
    landings = cli(command, "--json").json["landings"]
    assert [each["paths"] for each in landings] == [list(e.paths) for e in request.landings]


def test_matrix_is_the_library_s(cli):
    columns = cli("matrix --json").json["columns"]
    for api, column in reins.LOSS_MATRIX.items():
        assert {name: len(cells) for name, cells in columns[api].items()} == {
            name: len(cells) for name, cells in column.items()
        }
    overview = cli("matrix").out
    assert "function_call_output" in overview
    assert all(api in overview for api in reins.LOSS_MATRIX)
    assert any(name.startswith("litellm") for name in columns)
    assert "foreign_reasoning The reasoning or" in cli("matrix --api openai-chat").words


def test_diff_names_the_event_or_the_setting(cli):
    Path("edited.jsonl").write_text(Path("weather.jsonl").read_text().replace("Sunny", "Rainy"))
    command = f"diff weather.jsonl edited.jsonl {CLAUDE}"
    assert "part at event 3, a tool_result" in cli(command).words
    assert cli(command, "--json").json["divergence"]["seq"] == 3
    assert "a setting" in cli(f"diff weather.jsonl {CLAUDE} --then-set effort=low").words
    assert cli(f"diff weather.jsonl weather.jsonl {CLAUDE} --json").json == {"divergence": None}


def test_diff_names_characters_that_look_alike(cli):
    write("a.json", [{"role": "user", "content": "a b"}])
    write("b.json", [{"role": "user", "content": "a\u00a0b"}])
    assert "U+0020 SPACE, then U+00A0 NO-BREAK SPACE" in cli("diff a.json b.json").words


def test_diff_compares_saved_bodies(cli):
    write("a.json", CHAT)
    write("b.json", {**CHAT, "messages": [{"role": "system", "content": "Be terse."}]})
    found = cli("diff a.json b.json --json").json["divergence"]
    assert (found["part"], found["a"], found["b"]) == ("system", "Be brief.", "Be terse.")


def test_import_writes_what_lower_reads(cli):
    write("in.json", CHAT)
    ran = cli("import in.json --api openai-chat -o t.jsonl --save-system s --save-tools tools")
    assert "/messages/1/name" in ran.out
    sent = cli("lower t.jsonl --model gpt-5.5 --api openai-chat --system @s --tools tools --body")
    assert "Be brief." in str(sent.json["messages"][0])
    assert "Café?" in str(sent.json["messages"][1])
    assert sent.json["tools"][0]["function"]["name"] == "lookup"


def test_import_pipes_the_timeline_and_reports_beside_it(cli):
    ran = cli("import - --api openai-chat", stdin=json.dumps(CHAT))
    assert [event["type"] for event in ran.lines] == ["core.user_message"]
    assert "1 system prompt" in ran.err
    losses = cli("import - --api openai-chat --json", stdin=json.dumps(CHAT)).json["losses"]
    assert [loss["reason"] for loss in losses] == ["unknown_field"]


def test_import_replaces_a_file_only_when_forced(cli):
    write("in.json", CHAT)
    before, command = Path("weather.jsonl").read_bytes(), "import in.json --api openai-chat -o"
    assert cli(command, "weather.jsonl").status == 1
    assert cli(command, "in.json", "--force").status == 2
    assert Path("weather.jsonl").read_bytes() == before
    assert cli(command, "weather.jsonl", "--force").status == 0
    assert len(Timeline.load("weather.jsonl")) == 1


@pytest.mark.parametrize(
    "command",
    [
        f"lower hostile.jsonl {CLAUDE}",
        f"diff hostile.jsonl weather.jsonl {CLAUDE}",
        "import hostile.json --api openai-chat -o out.jsonl",
        f"chat {CLAUDE} --simulator --from hostile.jsonl",
    ],
)
def test_text_stays_text(cli, command):
    Timeline([user_message(HOSTILE), call(HOSTILE), result("c", "\ud800")]).save("hostile.jsonl")
    write("hostile.json", [{"role": "user", "content": "Hi.", HOSTILE: 1}])
    ran = cli(command)
    assert "[red]x[" in ran.out
    assert ":smile:" in ran.out
    assert (ran.out + ran.err).replace("\n", "").isprintable()


@pytest.mark.parametrize(
    ("command", "status", "words"),
    [
        (f"lower absent.jsonl {CLAUDE}", 1, "absent.jsonl: No such file"),
        (f"lower broken.jsonl {CLAUDE} --json", 1, "broken.jsonl, line 2"),
        (f"lower empty.jsonl {CLAUDE}", 1, "nothing to answer"),
        (f"lower weather.jsonl {CLAUDE} --set effort=huge", 1, "effort must be one of"),
        (f"lower weather.jsonl {CLAUDE} --set colour=red", 2, "NAME=VALUE"),
        (f"lower weather.jsonl {CLAUDE} --tools weather.jsonl", 1, "not one JSON value"),
        (f"lower weather.jsonl {CLAUDE} --set efort=low", 2, "'efort' is no setting"),
        (f"lower weather.jsonl {CLAUDE} --set effort", 2, "effort has no value"),
        (f"lower body.json {CLAUDE}", 1, "`reins import`"),
        ("replay cut.json", 1, "`reins import`"),
        ("lower weather.jsonl --model openai/gpt-5.5", 2, "as in openai:gpt-5.5,"),
        ("lower weather.jsonl --model meta/llama", 2, "as in PROVIDER:meta/llama,"),
        ("lower weather.jsonl", 2, "--model"),
        ("lower weather.jsonl --model gpt-5.5", 2, "name the provider"),
        ("lower weather.jsonl --model nobody:x", 2, "give --api"),
        ("lower weather.jsonl --model x --api smoke", 2, "anthropic-messages"),
        ("diff cut.json body.json", 1, "cut.json"),
        ("diff weather.jsonl body.json", 2, "not one of each"),
        ("import body.json", 2, "give --api"),
        ("import body.json --api google-gemini", 1, "body.json: /contents"),
        ("replay empty.jsonl", 1, "give --message"),
        ("replay weather.jsonl --base-url localhost:1", 2, "whole URL"),
        ("replay weather.jsonl --backend pigeon", 2, "fetch"),
        (f"chat {CLAUDE}", 1, "set ANTHROPIC_API_KEY"),
        (f"chat {CLAUDE} --simulator --db weather.jsonl", 1, "not a database"),
        ("fly", 2, "No such command"),
    ],
)
def test_an_error_is_one_line(cli, command, status, words):
    first = Path("weather.jsonl").read_text().splitlines()[0]
    Path("broken.jsonl").write_text(f"{first}\n{first[:50]}")
    Path("empty.jsonl").touch()
    Path("cut.json").write_text(json.dumps(CHAT, indent=1)[:-9])
    write("body.json", CHAT)
    ran = cli(command)
    assert (ran.status, ran.out, len(ran.err.splitlines())) == (status, "", 1)
    assert words in ran.err


def test_lower_says_when_a_model_is_not_in_the_table(cli):
    note, typo = "not in the capability table", "lower weather.jsonl --model anthropic:claude-opsu"
    assert note in cli(typo).words
    assert note not in cli(typo, "--set", 'capabilities={"images": true}').words
    assert note not in cli(f"lower weather.jsonl {CLAUDE}").words


@pytest.mark.parametrize("missing", ["click", "rich"])
def test_a_missing_extra_gives_a_one_line_hint(missing):
    code = f"import sys; sys.modules[{missing!r}] = None; import reins.cli.__main__"
    ran = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True)
    assert (ran.returncode, len(ran.stderr.splitlines())) == (1, 1)
    assert "reins-core[cli]" in ran.stderr
