"""What differs between the hosts that speak Messages."""

import base64

import httpx
import pytest

import reins
import reins_fetch
from reins.testing import Simulator
from reins.wire.protocol import rules_of
from support.anthropic_events import ending
from support.claude import OPUS, TOOLS, decode
from support.cloud import pdf
from support.histories import adjusted, call, claude, fates, lowered, origin, result, said, thought
from support.judged.parts import png

PHOTO = reins.Image.from_url("https://example.com/photo")


def sent_content(request, at=0):
    return request.payload["messages"][at]["content"]


class Bearer(httpx.Auth):
    def auth_flow(self, request):
        request.headers["authorization"] = "Bearer dummy-token"
        yield request


@pytest.mark.parametrize(
    ("base", "path", "key"),
    [
        (
            "/v1/projects/p/locations/global",
            "/publishers/anthropic/models/claude-haiku-4-5@20251001:streamRawPredict",
            "anthropic_version",
        ),
        ("/gateway", "/v1/messages", "model"),
    ],
    ids=["vertex", "gateway"],
)
async def test_only_a_url_with_a_project_gets_vertexs_path_and_body(base, path, key):
    with Simulator() as server:
        url = str(httpx.URL(server.base_url()).copy_with(path=base))
        options = {"provider": "vertex", "base_url": url, "auth": Bearer()}
        async with reins_fetch.anthropic("claude-haiku-4-5@20251001", **options) as model:
            reply = await model.send(lowered(model, "Go"))
        [seen] = server.requests
    assert (seen.path, reply.outcome.stop_reason) == (base + path, "stop")
    assert seen.json.keys() & {"model", "anthropic_version"} == {key}
    assert seen.headers["authorization"] == "Bearer dummy-token"


class TestLinks:
    @pytest.mark.parametrize("provider", ["anthropic", "foundry"])
    def test_a_url_goes_as_a_link(self, provider):
        request = lowered(claude(provider=provider, cache=False), reins.user_message(PHOTO))
        source = {"type": "url", "url": "https://example.com/photo"}
        assert (sent_content(request), request.losses) == (
            [{"type": "image", "source": source}],
            [],
        )

    @pytest.mark.parametrize(
        ("provider", "part"),
        [
            ("bedrock", PHOTO),
            ("vertex", PHOTO),
            ("foundry", reins.Image.from_file_id("f", provider="foundry")),
            ("anthropic", reins.Image.from_file_id("f", provider="openai")),
            ("anthropic", reins.Image.from_url("s3://bucket/a.png")),
            ("anthropic", reins.Image.from_url("https://example.com/a.tiff")),
            ("anthropic", reins.Document.from_url("https://example.com/a.csv")),
        ],
    )
    def test_a_link_that_the_host_cannot_follow_is_declared(self, provider, part):
        request = lowered(claude(provider=provider), reins.user_message(part))
        assert fates(request) == ["user unsupported_link"]

    def test_a_file_id_brings_its_header_from_anywhere_in_the_history(self):
        file = reins.Document.from_file_id("file_1", provider="anthropic")
        request = lowered(OPUS, "Go", call("a"), result("a", file), tools=TOOLS)
        [held] = sent_content(request, 2)[0]["content"]
        assert held["source"] == {"type": "file", "file_id": "file_1"}
        assert request.headers == {"anthropic-beta": "files-api-2025-04-14"}

    def test_a_table_is_uploaded_only_where_code_can_read_it(self):
        table = reins.Document.from_file_id("f", provider="anthropic", mime="text/csv")
        code = reins.ProviderTool("anthropic-messages", {"type": "code_execution_20260120"})
        uploaded = lowered(OPUS, reins.user_message(table), tools=[code])
        assert sent_content(uploaded) == [{"type": "container_upload", "file_id": "f"}]
        unread = lowered(OPUS, reins.user_message(table))
        assert (sent_content(unread)[0]["type"], fates(unread)) == (
            "text",
            ["user unsupported_link"],
        )

    def test_an_upload_that_one_request_leaves_out_is_whole_in_the_next(self):
        table = reins.Document.from_file_id("f", provider="anthropic", mime="text/csv")
        asked = reins.user_message("And?")
        timeline = reins.Timeline([reins.user_message(table), *[said("So."), asked] * 2])
        code = [{"type": "code_execution_20260120", "name": "code_execution"}]
        assert len(OPUS.to_request(timeline).losses) == 1
        assert not OPUS.to_request(timeline, request_options={"tools": code}).losses


@pytest.mark.parametrize(
    ("provider", "fate"), [("anthropic", "user"), ("vertex", "user media_limit")]
)
def test_only_anthropic_takes_an_image_past_five_megabytes(provider, fate):
    raw = base64.b64decode(png(padding=4_000_000))
    photo = reins.user_message(reins.Image.from_bytes(raw, "image/png"))
    assert fates(lowered(claude(provider=provider), photo)) == [fate]


@pytest.mark.parametrize(
    ("provider", "model", "total", "count"),
    [
        ("anthropic", "claude-opus-5", 126_000_000, 600),
        ("foundry", "claude-haiku-4-5", 30_000_000, 100),
        ("vertex", "claude-haiku-4-5", 28_000_000, 100),
        ("bedrock", "claude-opus-5", 18_000_000, 600),
    ],
)
def test_the_host_limits_the_size_and_the_window_the_counts(provider, model, total, count):
    bound = claude(model, provider=provider)
    target = reins.wire.Target(bound.model, bound.capabilities)
    limits = rules_of(bound.lowering.protocol, target).media_limits
    assert (limits.total_size, limits.images, limits.pdf_pages) == (total, count, count)


def test_a_failed_results_media_follows_it():
    request = lowered(OPUS, "Go", call("a"), result("a", "No.", pdf(), is_error=True), tools=TOOLS)
    assert fates(request)[2] == "tool_result moved_media"
    assert sent_content(request, 2)[-1]["type"] == "document"


def test_deepseek_gets_empty_thinking_before_another_models_calls_and_goes_on_thinking():
    model = claude("deepseek-v4-flash", provider="deepseek")
    request = lowered(model, "Go", call("a"), result("a", "A"), tools=TOOLS, effort="high")
    assert sent_content(request, 1)[0] == {"type": "thinking", "thinking": "", "signature": ""}
    assert "thinking" in request.payload


def test_thinking_goes_home_unsigned_to_a_host_that_signs_nothing():
    model = claude("accounts/fireworks/models/glm-5", provider="fireworks")
    reply = thought("Hm.", origin(model)), call("a", replay=origin(model))
    request = lowered(model, "Go", *reply, result("a", "A"), tools=TOOLS)
    assert sent_content(request, 1)[0] == {"type": "thinking", "thinking": "Hm.", "signature": ""}


@pytest.mark.parametrize("reason", ["schema_enforcement_failed", "new", None])
def test_an_ending_that_is_not_known_to_be_good_is_no_stop(reason):
    outcome = decode(*ending(reason)).outcome
    assert (outcome.stop_reason, outcome.raw_stop_reason) == ("other", reason)


def test_the_tier_and_an_advisors_tokens_outlast_the_last_count():
    steps = [{"type": "advisor_message", "model": "claude-fable-5", "input_tokens": 9}]
    last = ending("end_turn", service_tier=None, iterations=steps)
    outcome = decode(*last, usage={"service_tier": "priority"}).outcome
    assert (outcome.service_tier, outcome.usage.raw["iterations"]) == ("priority", steps)


def test_claude_behind_such_a_host_is_still_sent_only_signed_thinking():
    model = claude("anthropic/claude-opus-5", provider="vercel")
    reply = thought("Hm.", origin(model)), call("a", replay=origin(model))
    request = lowered(model, "Go", *reply, result("a", "A"), tools=TOOLS)
    assert fates(request)[1] == "none unsigned_reasoning"


def test_fireworks_gets_no_marker_on_a_tool_or_for_an_hour():
    request = lowered(claude("glm-5", provider="fireworks", cache="1h"), "Go", tools=TOOLS)
    assert "cache_control" not in request.payload["tools"][0]
    assert sent_content(request)[0]["cache_control"] == {"type": "ephemeral"}
    assert adjusted(request) == ["changed_setting"]


@pytest.mark.parametrize(("model", "kind"), [("MiniMax-M3", "enabled"), ("MiniMax-M4", "adaptive")])
def test_older_minimaxes_think_within_a_budget(model, kind):
    known = {"reasoning": True, "efforts": ("low", "high")}
    request = lowered(claude(model, provider="minimax", capabilities=known), "Go", effort="low")
    assert request.payload["thinking"]["type"] == kind
