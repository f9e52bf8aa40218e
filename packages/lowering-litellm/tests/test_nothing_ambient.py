"""The environment adds nothing to a request, and LiteLLM's globals stay as they were."""

import os
import subprocess
import sys

import pytest

from reins.testing import Answer
from support.through_litellm import KEY, asking, ollama

VARIABLES = """
ANTHROPIC_API_KEY ANTHROPIC_AUTH_TOKEN OPENAI_API_KEY OPENAI_ORG_ID OPENAI_ORGANIZATION
OPENAI_PROJECT_ID OPENAI_PROJECT GEMINI_API_KEY GOOGLE_API_KEY GROQ_API_KEY MISTRAL_API_KEY
DEEPSEEK_API_KEY OLLAMA_API_KEY TOGETHERAI_API_KEY MOONSHOT_API_KEY OPENROUTER_API_KEY XAI_API_KEY
OR_SITE_URL OR_APP_NAME AZURE_API_KEY AZURE_OPENAI_API_KEY AZURE_AD_TOKEN AZURE_OPENAI_AD_TOKEN
AWS_BEARER_TOKEN_BEDROCK AWS_ACCESS_KEY_ID AWS_SECRET_ACCESS_KEY AWS_SESSION_TOKEN
"""
URL_VARIABLES = """
ANTHROPIC_BASE_URL ANTHROPIC_API_BASE OPENAI_BASE_URL OPENAI_API_BASE GEMINI_API_BASE GROQ_API_BASE
MISTRAL_API_BASE DEEPSEEK_API_BASE AWS_BEDROCK_RUNTIME_ENDPOINT
"""
BEDROCK = "bedrock/global.anthropic.claude-sonnet-4-6"
ROUTES = [
    ("anthropic/claude-opus-5", None),
    ("anthropic/claude-opus-5", "openai-chat"),
    ("openai/gpt-5.5", None),
    ("openai/gpt-5.5", "openai-chat"),
    ("azure/gpt-5.5", None),
    ("azure/my-deployment", None),
    ("gemini/gemini-3.5-flash", None),
    (BEDROCK, None),
    (BEDROCK, "openai-chat"),
    ("groq/openai/gpt-oss-120b", None),
    ("mistral/mistral-large-latest", None),
    ("deepseek/deepseek-flash", None),
    ("openrouter/openai/gpt-5.5", None),
    ("xai/grok-4.3", None),
    ("together_ai/openai/gpt-oss-120b", None),
    ("moonshot/kimi-k2.5", None),
    ("ollama_chat/llama3", None),
]


@pytest.fixture(autouse=True)
def decoys(server, monkeypatch):
    for name in VARIABLES.split():
        monkeypatch.setenv(name, f"decoy-{name}")
    for name in URL_VARIABLES.split():
        monkeypatch.setenv(name, f"{server.base_url()}/decoy")
    for name in ("OPENAI_CUSTOM_HEADERS", "ANTHROPIC_CUSTOM_HEADERS"):
        monkeypatch.setenv(name, "X-Decoy: decoy\nAuthorization: Bearer decoy")


def everything_in(requests):
    return " ".join(f"{each.path} {each.headers} {each.body}" for each in requests)


@pytest.mark.parametrize("api_key", [KEY, None])
@pytest.mark.parametrize(("name", "api"), ROUTES)
async def test_no_decoy_reaches_the_server(server, bind, name, api, api_key):
    reply = ollama({"content": "Hello."}) if name.startswith("ollama") else Answer("Hello.")
    server.script(*[reply] * 9)
    model = bind(name, api=api, api_key=api_key)
    assert (await model.send(asking(model))).text == "Hello."
    sent = everything_in(server.requests)
    assert "decoy" not in sent.lower()
    assert "no-key" not in everything_in(each for each in server.requests if each.api)
    assert (KEY in sent) == (api_key is not None)


@pytest.mark.parametrize("api", [None, "openai-chat"])
async def test_no_decoy_joins_aws_credentials(server, bind, api):
    credentials = {"aws_access_key_id": "AKIDEXPLICIT", "aws_secret_access_key": "secret-0123"}
    model = bind(BEDROCK, api=api, api_key=..., **credentials)
    await model.send(asking(model))
    assert "AKIDEXPLICIT" in server.requests[0].headers["authorization"]
    assert "decoy" not in everything_in(server.requests)


@pytest.mark.parametrize(
    ("name", "api", "url"),
    [
        ("anthropic/claude-opus-5", None, "https://api.anthropic.com"),
        ("anthropic/claude-opus-5", "openai-chat", "https://api.anthropic.com"),
        ("openai/gpt-5.5", None, "https://api.openai.com/v1"),
        ("gemini/gemini-3.5-flash", None, "https://generativelanguage.googleapis.com/v1beta"),
        ("groq/openai/gpt-oss-120b", None, "https://api.groq.com/openai/v1"),
        (BEDROCK, None, "https://bedrock-runtime.us-east-1.amazonaws.com"),
    ],
)
async def test_litellm_is_told_the_default_url(bind, name, api, url):
    """Nothing is sent."""
    assert bind(name, api=api, base_url=None).lowering._access.keywords["api_base"] == url


@pytest.mark.parametrize("options", [{}, {"aws_region_name": "eu-west-3"}])
async def test_credentials_are_required(bind, options):
    with pytest.raises(TypeError, match="reads no key from the environment"):
        bind(BEDROCK, api_key=..., **options)


PROGRAM = """
import os, sys

port = int(sys.argv[1].rpartition(":")[2])
connections = []

def audit(event, args):
    if event in ("socket.connect", "socket.getaddrinfo"):
        connections.append(args)
        if port not in (args[1] if event == "socket.connect" else args):
            raise OSError("only the simulator can be reached")

sys.addaudithook(audit)
import reins, reins_litellm
assert "litellm" not in sys.modules

before = dict(os.environ)
names = sys.argv[2:]
models = [reins_litellm.litellm(name, api_key="key", base_url=sys.argv[1]) for name in names]
assert not connections, connections
assert {**os.environ, "TIKTOKEN_CACHE_DIR": ""} == {**before, "TIKTOKEN_CACHE_DIR": ""}

import litellm
def settings():
    plain = (bool, int, float, str, list, type(None))
    return {name: repr(v) for name, v in vars(litellm).items() if isinstance(v, plain)}

before = settings()
for model in models:
    model.send_sync(model.to_request(reins.Timeline([reins.user_message("Hello.")])))
    model.close()
assert before.items() <= settings().items(), before.items() - settings().items()
assert all(str(port) in repr(each) for each in connections), connections
"""


def test_a_fresh_process_downloads_nothing_changes_nothing_and_prints_nothing(server, tmp_path):
    (tmp_path / ".env").write_text("FROM_DOTENV=1\n")
    names = [name for name, api in ROUTES if api is None and not name.startswith("ollama")]
    run = subprocess.run(
        [sys.executable, "-c", PROGRAM, server.base_url(), *names],
        cwd=tmp_path,
        env={"PATH": os.environ["PATH"]},
        capture_output=True,
        text=True,
    )
    assert (run.returncode, run.stdout, run.stderr) == (0, "", "")
    assert len(server.requests) == len(names)
