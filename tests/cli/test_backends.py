"""`reins backends` answers for a list of models."""

import json
import shlex
from pathlib import Path
from types import SimpleNamespace

import pytest

from reins.cli import backends

CLAUDE, GRANITE = "anthropic:claude-opus-5", "watsonx:ibm/granite-4-h-small"
NOVA, GEMINI = "bedrock:us.amazon.nova-pro-v1:0", "vertex:gemini-3.5-flash"


@pytest.mark.parametrize(
    ("names", "backend", "extras"),
    [
        ([CLAUDE, "ollama:qwen3:8b"], "fetch", []),
        ([NOVA, GEMINI], "fetch", ["aws", "google"]),
        ([CLAUDE, GRANITE], "litellm", []),
        (["vertex_ai:mistral-large-2411"], "litellm", ["google"]),
    ],
)
def test_it_names_the_smallest_backend_and_the_sign_in(cli, names, backend, extras):
    found = cli("backends --json", *names).json
    assert (found["backend"], found["extras"]) == (backend, extras)
    assert [row["model"] for row in found["models"]] == names
    core, package = shlex.split(found["install"])[2:]
    folder, _, asked = package.partition("[")
    assert (Path(core).name, Path(folder).name) == ("reins-core", f"lowering-{backend}")
    assert asked.rstrip("]") == ",".join(extras)


def test_sign_in_counts_in_the_size(cli):
    plain, signed = (cli("backends --json", name).json["size_mb"] for name in (CLAUDE, NOVA))
    assert signed > 2 * plain


def test_each_model_has_its_backends_and_their_losses(cli):
    claude, nova, granite = cli("backends --json", CLAUDE, NOVA, GRANITE).json["models"]
    assert [list(row["backends"]) for row in (claude, nova, granite)] == [
        ["fetch", "sdk", "litellm"],
        ["fetch", "litellm"],
        ["litellm"],
    ]
    assert claude["backends"]["fetch"]["loses"] == ["audio", "video"]
    assert "a result's error flag" in granite["backends"]["litellm"]["loses"]


def test_a_file_of_names_reads_the_same_however_it_was_saved(cli):
    Path("models.txt").write_bytes(f"\ufeff# Ours\r\n{CLAUDE}  # Main\r\n\r\n{NOVA}".encode())
    assert cli("backends models.txt").out == cli("backends", CLAUDE, NOVA).out
    assert "Take fetch" in cli("backends -", stdin=CLAUDE).out
    assert cli("backends -", stdin="\n").status == 2


@pytest.mark.parametrize("between", [" ", ",", ", ", "\t"])
def test_several_names_can_share_a_line(cli, between):
    Path("models").write_text(CLAUDE + between + GRANITE)
    rows = cli("backends --json models").json["models"]
    assert [row["model"] for row in rows] == [CLAUDE, GRANITE]


def test_an_odd_name_is_kept_whole_and_said_to_be_unlisted(cli):
    name = "fireworks:accounts/a/models/b#accounts/a/deployments/c"
    Path("models").write_text(name)
    assert cli("backends --json models").json["models"][0]["model"] == name
    assert "is not listed" in cli("backends", f"anthropic:{'z' * 300}").words
    assert "there is no file" in cli("backends absent.txt").err


@pytest.mark.parametrize(
    ("name", "status"),
    [("antropic:claude-opus-5", 2), ("claude-opuss-5", 2), ("anthropic:claude-opuss-5", 0)],
)
def test_an_unknown_name_suggests_the_nearest(cli, name, status):
    ran = cli("backends", name)
    assert (ran.status, "did you mean" in (said := ran.words + ran.err)) == (status, True)
    assert "anthropic" in said.partition("did you mean")[2]


@pytest.mark.parametrize(
    ("origin", "package"),
    [
        (
            {"url": "file:///w/reins_core-1-py3-none-any.whl"},
            "/w/reins_lowering_fetch-1-py3-none-any.whl[aws]",
        ),
        (
            {"url": "file:///r", "vcs_info": {"vcs": "git", "commit_id": "abc"}},
            "reins-lowering-fetch[aws] @ git+file:///r@abc#subdirectory=packages/lowering-fetch",
        ),
        ({}, "reins/packages/lowering-fetch[aws]"),
    ],
)
def test_the_backend_comes_from_where_core_did(cli, monkeypatch, origin, package):
    core = SimpleNamespace(read_text=lambda name: json.dumps(origin))
    monkeypatch.setattr(backends, "distribution", lambda name: core)
    assert shlex.split(cli("backends --json", NOVA).json["install"])[-1] == package


def test_models_reports_each_of_several_whole_names(cli):
    found = [(row["model"], row["backend"]) for row in cli("models --json", CLAUDE, GRANITE).json]
    assert found == [(CLAUDE, "fetch"), (GRANITE, "litellm")]
