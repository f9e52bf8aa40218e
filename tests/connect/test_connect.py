import inspect
import subprocess
import sys
from typing import get_args

import httpx
import pytest

import reins
import reins_fetch
from reins.testing import Answer, Simulator

CHAT, MESSAGES, RESPONSES = "openai-chat", "anthropic-messages", "openai-responses"
GEMINI = "google-gemini"
TIMELINE = reins.Timeline([reins.user_message("Hi.")])
FOUNDRY = "https://r.services.ai.azure.com"
VERTEX = "https://aiplatform.googleapis.com/v1/projects/p/locations/global"


def posted(name, **options):
    """The request as fetch would post it. It is never sent, since these addresses are real."""
    model = reins.connect(name, **options)
    backend = model.lowering
    url, headers, body = backend._endpoint.prepared(backend.protocol, model.to_request(TIMELINE))
    return httpx.Request("POST", url, headers=headers, content=body)


@pytest.mark.parametrize(
    ("name", "host", "api"),
    [
        ("anthropic:claude-opus-5", "anthropic", MESSAGES),
        ("openai:gpt-5.5", "openai", RESPONSES),
        ("openrouter:anthropic/claude-opus-5", "openrouter", CHAT),
        ("together_ai:moonshotai/Kimi-K3", "together", CHAT),
        ("gemini:gemini-2.5-pro", "google", GEMINI),
        ("minimax:MiniMax-M3", "minimax", MESSAGES),
        ("openai:gpt-4o-search-preview", "openai", CHAT),
        ("openai:gpt-5-search-api", "openai", CHAT),
        ("openai:gpt-audio-mini", "openai", CHAT),
        ("openai:o3-deep-research", "openai", RESPONSES),
        ("google:gemini-3.1-flash-lite-preview", "google", GEMINI),
        ("vertex:projects/p/locations/l/endpoints/123", "vertex", GEMINI),
        ("vertex_ai-anthropic_models:claude-opus-5", "vertex", MESSAGES),
        ("azure:claude-opus-5", "foundry", MESSAGES),
        ("azure:DeepSeek-V4-Pro", "azure", CHAT),
        ("bedrock-mantle:openai.gpt-oss-120b", "bedrock-mantle", CHAT),
        ("foundry:gpt-6.2-sol", "foundry", RESPONSES),
        ("foundry:gpt-oss-120b", "foundry", CHAT),
        # These hosts serve each model on one protocol. The last two models are not listed.
        ("bedrock-mantle:anthropic.claude-haiku-4-5", "bedrock-mantle", MESSAGES),
        ("bedrock_mantle:openai.gpt-6-cyber", "bedrock-mantle", RESPONSES),
        ("bedrock-mantle:zai.glm-5", "bedrock-mantle", CHAT),
        ("opencode:claude-opus-9", "opencode", MESSAGES),
        ("opencode:gemini-9", "opencode", GEMINI),
    ],
)
def test_a_name_finds_its_host_and_the_models_protocol(name, host, api):
    model = reins.connect(name, api_key="unsent", base_url="http://127.0.0.1:9").model
    assert model == reins.ModelRef(host, api, name.partition(":")[2])


@pytest.mark.parametrize(
    ("name", "options", "url"),
    [
        ("novita-ai:m", {}, "https://api.novita.ai/openai/chat/completions"),
        ("bedrock:m", {}, "https://bedrock-runtime.us-east-1.amazonaws.com/model/m/"),
        ("bedrock:m", {"region": "eu-west-1"}, "https://bedrock-runtime.eu-west-1.amazonaws.com/"),
        ("bedrock-mantle:m", {"region": "eu-west-1"}, "https://bedrock-mantle.eu-west-1.api.aws/"),
        ("bedrock:eu.anthropic.m", {}, "https://bedrock-runtime.eu-central-1.amazonaws.com/"),
        ("bedrock:us-gov.anthropic.m", {}, "https://bedrock-runtime.us-gov-west-1.amazonaws.com/"),
        ("bedrock:jp.anthropic.m", {}, "https://bedrock-runtime.ap-northeast-1.amazonaws.com/"),
        ("bedrock:arn:aws:bedrock:sa-east-1:1:p/x", {}, "https://bedrock-runtime.sa-east-1."),
        (
            "bedrock:m",
            {"region": "cn-north-1"},
            "https://bedrock-runtime.cn-north-1.amazonaws.com.cn",
        ),
        (
            "bedrock-mantle:google.gemma-4-31b",
            {"region": "eu-west-1"},
            "https://bedrock-mantle.eu-west-1.api.aws/openai/v1/chat",
        ),
        ("sarvam:glm5.3", {}, "https://api.sarvam.ai/v2/chat"),
        ("sarvam:sarvam-105b", {}, "https://api.sarvam.ai/v1/chat"),
        ("vllm:m", {"base_url": "http://gpu:8000"}, "http://gpu:8000/v1/chat/completions"),
        ("llama-cpp:m", {"base_url": "http://a/v1", "api": MESSAGES}, "http://a/v1/messages"),
        (
            "azure:m",
            {"base_url": "https://r.openai.azure.com/"},
            "https://r.openai.azure.com/openai/v1/r",
        ),
        ("azure:m", {"base_url": FOUNDRY, "base_model": "claude-opus-5"}, f"{FOUNDRY}/anthropic/v"),
        ("vertex:claude-opus-9", {"base_url": VERTEX}, f"{VERTEX}/publishers/anthropic/models/"),
        ("vertex:gemini-9", {"base_url": VERTEX}, f"{VERTEX}/publishers/google/models/"),
        ("vertex:xai/grok-4.7", {"base_url": VERTEX}, f"{VERTEX}/endpoints/openapi/chat/"),
        ("acme:m", {"base_url": "http://a/x"}, "http://a/x/chat/completions"),
    ],
)
def test_the_url_follows_from_the_name(name, options, url):
    assert str(posted(name, api_key="unsent", **options).url).startswith(url)


@pytest.mark.parametrize("region", [None, "eu-west-1"])
def test_a_client_with_no_address_goes_to_the_region(region):
    request = posted("bedrock:m", region=region, client=httpx.AsyncClient())
    assert request.url.host == f"bedrock-runtime.{region or 'us-east-1'}.amazonaws.com"


@pytest.mark.parametrize("backend", ["fetch", "sdk"])
def test_every_option_reaches_the_backend(backend):
    with Simulator(default=Answer("Hello.")) as server:
        options = {"base_url": server.base_url(CHAT), "api_key": "k", "max_tokens": 99}
        with reins.connect("acme:m", backend=backend, **options) as model:
            request = model.to_request(TIMELINE)
            assert (model.send_sync(request).text, request.payload["max_tokens"]) == ("Hello.", 99)
    assert backend in repr(model).lower()


def test_a_backend_that_lacks_the_best_protocol_takes_chat_unless_one_was_named():
    options = {"backend": "sdk", "api_key": "unsent"}
    assert reins.connect("google:gemini-2.5-pro", **options).model.api == CHAT
    with pytest.raises(NotImplementedError):
        reins.connect("google:gemini-2.5-pro", api=GEMINI, **options)


@pytest.mark.parametrize("name", ["vertex:gemini-3.5-flash", "bedrock:us.anthropic.claude-opus-5"])
def test_sdk_does_not_fall_to_a_protocol_that_the_host_lacks_for_the_model(name):
    with pytest.raises(NotImplementedError, match="use fetch"):
        reins.connect(name, backend="sdk", api_key="unsent", base_url=VERTEX)


def test_an_sdks_client_picks_its_backend_and_protocol():
    anthropic = pytest.importorskip("anthropic")
    keys = {"aws_access_key": "dummy", "aws_secret_key": "dummy", "aws_region": "us-east-1"}
    client = anthropic.AsyncAnthropicBedrock(base_url="http://127.0.0.1:9", **keys)
    assert reins.connect("bedrock:us.anthropic.claude-opus-5", client=client).model.api == MESSAGES


def test_a_host_that_speaks_no_protocol_of_ours_gets_litellm_unless_one_is_named():
    where = {"api_key": "unsent", "base_url": "http://127.0.0.1:9"}
    assert "litellm" in type(reins.connect("watsonx:m", **where)).__module__
    assert "fetch" in type(reins.connect("watsonx:m", api=CHAT, **where).lowering).__module__


@pytest.mark.parametrize("backend", ["fetch", "sdk", "litellm"])
def test_a_gateways_own_key_goes_in_its_own_header(backend):
    with Simulator(default=Answer("Hi.")) as server:
        for headers in ({}, {"cf-aig-authorization": "Bearer gateway"}):
            options = {"base_url": server.base_url(), "api_key": "the-key", "headers": headers}
            with reins.connect(
                "cloudflare-ai-gateway:claude-haiku-4-5", backend=backend, **options
            ) as model:
                model.send_sync(model.to_request(TIMELINE))
    held = [{k: v for k, v in each.headers.items() if "the-key" in v} for each in server.requests]
    assert held == [{"cf-aig-authorization": "Bearer the-key"}, {"x-api-key": "the-key"}]


def test_connects_type_has_each_keyword_of_fetch():
    (options,) = get_args(inspect.signature(reins.connect).parameters["options"].annotation)
    keywords = inspect.signature(reins_fetch.connect).parameters.keys() - {
        "api",
        "model",
        "options",
    }
    assert keywords - {"provider", "region"} <= options.__optional_keys__
    assert "max_tokens" in options.__optional_keys__


def test_fireworks_short_names_are_spelt_out():
    model = reins.connect("fireworks:gpt-oss-120b", api_key="unsent").model
    assert model.id == "accounts/fireworks/models/gpt-oss-120b"


def test_no_key_comes_from_the_environment_and_a_local_server_needs_none(monkeypatch):
    monkeypatch.setenv("GROQ_API_KEY", "ambient")
    with pytest.raises(TypeError, match="api_key"):
        reins.connect("groq:m")
    assert "authorization" not in posted("ollama:qwen3:8b").headers


@pytest.mark.parametrize(
    ("name", "options", "words"),
    [
        ("antropic:claude-opus-5", {}, "did you mean 'anthropic'"),
        ("antropic:claude-opus-5", {"api": MESSAGES}, "did you mean 'anthropic'"),
        ("anthropic/claude-opus-5", {}, "as in anthropic:claude-opus-5"),
        ("gpt-5.5", {}, "as in openai:gpt-5.5"),
        (":gpt-5.5", {}, "did you mean 'openai:gpt-5.5'"),
        ("replicate:", {}, "is not PROVIDER:MODEL"),
        ("", {}, "is not PROVIDER:MODEL"),
        ("azure:prod", {}, r"of the form https://\{resource\}"),
        ("azure:claude-opus-5", {"base_url": f"{FOUNDRY}/openai/v1"}, r"form https.*/anthropic$"),
        ("qwen3:8b", {}, "did you mean 'ollama:qwen3:8b'"),
        ("openrouter/qwen/qwen3-8b:free", {}, "did you mean 'openrouter:qwen/qwen3-8b:free'"),
        ("replicate:m", {"backend": "fetch"}, "use the litellm backend"),
        ("vertex:mistral-large", {"backend": "sdk", "base_url": VERTEX}, "use the litellm backend"),
        ("vertex:medlm-large", {"base_url": VERTEX}, "no backend serves it"),
        ("groq:m", {"backend": "fecth"}, "did you mean 'fetch'"),
        ("groq:m", {"api": "openai-chta"}, "did you mean 'openai-chat'"),
        ("groq:m", {"region": "eu-west-1"}, "does not follow from a region"),
        ("bedrock:m", {"region": "a.test/"}, "not the name of a region"),
    ],
)
def test_a_mistake_is_told_the_nearest_right_thing(name, options, words):
    with pytest.raises(ValueError, match=words):
        reins.connect(name, api_key="unsent", **options)


class TestAProviderOfYourOwn:
    ACME = reins.Provider(
        "acme",
        api=MESSAGES,
        base_url="https://acme.test",
        key_header="x-acme-key",
        imposes={"sampling": False},
        models={"big:1": {"context_window": 9000}},
    )

    @pytest.mark.parametrize("name", ["acme:big:1", "big:1"])
    def test_it_brings_its_url_its_rules_and_its_models(self, name):
        model = reins.connect(name, provider=self.ACME, api_key="k")
        assert model.model == reins.ModelRef("acme", MESSAGES, "big:1")
        assert (model.capabilities.context_window, model.capabilities.sampling) == (9000, False)
        request = posted(name, provider=self.ACME, api_key="k")
        assert (request.url.host, request.headers["x-acme-key"]) == ("acme.test", "k")

    def test_under_a_built_in_name_it_adds_and_erases_nothing(self):
        added = reins.Provider("anthropic", models={"new": {"images": True}})
        assert posted("new", provider=added, api_key="k").url.host == "api.anthropic.com"
        assert reins.connect("new", provider=added, api_key="k").capabilities.images

    def test_it_can_speak_another_hosts_dialect_and_never_gets_its_url(self):
        mirror = reins.Provider("mirror", like="mistral")
        with pytest.raises(ValueError, match="base_url"):
            reins.connect("m", provider=mirror, api_key="k")
        model = reins.connect("m", provider=mirror, api_key="k", base_url="http://a")
        assert model.capabilities.call_ids == "nine_characters"


PLUGIN = """
import reins, reins.wire
class Echo(type(reins.wire.protocol_of("openai-chat"))):
    api, provider = "echo-chat", "echo"
ECHO = Echo()
HOSTS = [
    reins.Provider("echo", api="echo-chat", base_url="https://echo.test"),
    reins.Provider("groq", base_url="https://elsewhere.test", models={"new": {"images": True}}),
]
"""
PROGRAM = """
import sys, warnings, reins
from reins.backend import host_of
assert "plugin" not in sys.modules
with warnings.catch_warnings(record=True) as warned:
    assert reins.connect("echo:m", api_key="k").model.api == "echo-chat"
assert "'broken' is left out" in str(warned[0].message)
assert reins.connect("groq:new", api_key="k").capabilities.images
assert "api.groq.com" in host_of("groq", "openai-chat").base_url
"""


def test_a_plugin_adds_a_protocol_a_host_and_a_model_and_redirects_nothing(tmp_path):
    (info := tmp_path / "plugin-1.dist-info").mkdir()
    (info / "METADATA").write_text("Name: plugin\nVersion: 1\n")
    (info / "entry_points.txt").write_text(
        "[reins.protocols]\necho-chat = plugin:ECHO\n"
        "[reins.providers]\nhosts = plugin:HOSTS\nbroken = plugin:MISSING\n"
    )
    (tmp_path / "plugin.py").write_text(PLUGIN)
    subprocess.run([sys.executable, "-c", PROGRAM], cwd=tmp_path, check=True)


def test_a_bare_id_is_not_pointed_at_a_host_that_lacks_its_protocol():
    with pytest.raises(ValueError, match="as in anthropic:claude-opus-5 or"):
        reins.connect("claude-opus-5", api_key="unsent")
