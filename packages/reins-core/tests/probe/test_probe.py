"""`reins probe`, against a simulator that misbehaves in each way that it tests."""

import ast
import json
import re

import pytest

import reins_fetch
from reins.cli.app import run
from reins.probe import MOST_REQUESTS
from reins.testing import Answer, Raw, Simulator

CLAUDE = ("anthropic-messages", "claude-opus-5")
SOUND = dict.fromkeys(
    (
        *("streaming", "tools", "images", "system_notes", "structured_output"),
        *("reasoning", "reasoning_replay", "signature_check"),
    ),
    "yes",
) | {"prefix_binding": "no"}
NO_REPLAY = dict.fromkeys(("reasoning_replay", "signature_check", "prefix_binding"))


@pytest.fixture
def probe(capsys):
    def probe(api, model, *arguments, **simulated):
        with Simulator(**simulated) as server:
            where = ["--api", api, "--model", model, "--base-url", server.base_url(api)]
            status = run(["probe", *where, *arguments])
        assert all(each.headers["connection"] == "close" for each in server.requests)
        return status, capsys.readouterr(), len(server.requests)

    return probe


@pytest.fixture
def report(probe):
    def report(api, model, **simulated):
        status, printed, requests = probe(api, model, "--json", **simulated)
        assert status == 0, printed.err
        report = json.loads(printed.out)
        assert report["requests"] == requests <= MOST_REQUESTS
        return report, {each["feature"]: each["verdict"] for each in report["findings"]}

    return report


def sound_but(**changes):
    return {feature: verdict for feature, verdict in (SOUND | changes).items() if verdict}


@pytest.mark.parametrize(
    ("api", "model", "changes"),
    [
        (*CLAUDE, {}),
        ("anthropic-messages", "claude-opus-5-5", {"prefix_binding": "yes"}),
        ("anthropic-messages", "claude-sonnet-5", {"system_notes": "no"}),
        ("anthropic-messages", "claude-haiku-4-5", {"system_notes": "no"}),
        ("openai-responses", "gpt-5.5", {}),
        ("openai-responses", "gpt-4.1", {"reasoning": "no", **NO_REPLAY}),
        ("openai-chat", "gpt-5.5", NO_REPLAY),
        ("google-gemini", "gemini-3.5-flash", {"system_notes": "no"}),
        ("bedrock-converse", "anthropic.claude-sonnet-4-6", {"system_notes": "no"}),
    ],
)
def test_an_endpoint_that_behaves(api, model, changes, report):
    found, verdicts = report(api, model)
    assert verdicts == sound_but(**changes)
    assert ("binds_reasoning" in found["capabilities"]) == (changes.get("prefix_binding") == "yes")


@pytest.mark.parametrize("endpoint", [CLAUDE, ("openai-responses", "gpt-5.5")], ids=str)
@pytest.mark.parametrize(
    ("how", "feature", "changes"),
    [
        ("ignores", "streaming", {"streaming": "no"}),
        *(
            (how, feature, {found: "no"})
            for how in ("ignores", "rejects")
            for feature, found in {
                "tools": "tools",
                "images": "images",
                "system_notes": "system_notes",
                "output_schema": "structured_output",
            }.items()
        ),
        ("ignores", "reasoning", {"reasoning": "unclear", **NO_REPLAY}),
        (
            "ignores",
            "signatures",
            {**NO_REPLAY, "reasoning_replay": "unclear", "signature_check": "no"},
        ),
        ("rejects", "signatures", {**NO_REPLAY, "reasoning_replay": "no"}),
    ],
)
def test_each_fault_is_found_and_nothing_else(endpoint, how, feature, changes, report):
    found, verdicts = report(*endpoint, **{how: [feature]})
    assert verdicts == sound_but(**changes)
    assert found.get("replay_reasoning", True) == (changes.get("reasoning_replay") != "no")
    assert found["capabilities"]["images"] == (feature != "images")


def test_a_weak_model_is_unclear_and_sets_nothing_that_it_did_not_show(report):
    found, verdicts = report("openai-chat", "weak", default=Answer("Yellow."))
    assert verdicts == dict.fromkeys(
        ("streaming", "tools", "images", "system_notes", "reasoning"), "unclear"
    ) | {"structured_output": "no"}
    assert found["capabilities"] == {"structured_output": False}


@pytest.mark.parametrize("status", [401, 429, 503])
def test_a_failure_that_is_not_about_the_feature_is_unclear(status, report):
    def failing(request):
        return Raw({"error": {"message": "no"}}, status) if b"image/png" in request.body else None

    found, verdicts = report(*CLAUDE, default=failing)
    assert verdicts == sound_but(images="unclear")
    assert "images" not in found["capabilities"]


def test_a_model_that_wants_a_budget_is_told_apart_from_one_that_cannot_think(report):
    def older(request):
        return Raw({"error": {"message": "no"}}, 400) if b"adaptive" in request.body else None

    found, _ = report("anthropic-messages", "unlisted", default=older)
    assert found["capabilities"].items() >= {"reasoning": True, "thinking_budget": True}.items()


def test_it_states_the_number_first_and_ends_with_keywords_that_a_factory_takes(probe):
    _, printed, _ = probe(*CLAUDE, ignores=["images"])
    first, *_, last = printed.out.splitlines()
    assert f"at most {MOST_REQUESTS} small requests" in first
    capabilities = ast.literal_eval(re.fullmatch("capabilities=(.*)", last)[1])
    with reins_fetch.anthropic("m", api_key=None, capabilities=capabilities) as model:
        assert model.capabilities.mid_conversation_system and not model.capabilities.images


def test_it_stops_at_once_if_a_plain_request_fails(probe, monkeypatch):
    monkeypatch.setenv("MY_KEY", "a-secret-key")
    wrong = Raw({"error": {"message": "a-secret-key is wrong\x1b[2J"}}, 401)
    status, printed, requests = probe(*CLAUDE, "--key-env", "MY_KEY", default=wrong)
    assert (status, requests) == (1, 1)
    assert "401" in printed.err
    assert "a-secret-key" not in printed.err and "\x1b" not in printed.err
