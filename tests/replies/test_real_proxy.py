"""Reasoning and cache markers through a real LiteLLM proxy, to the simulator behind it and back."""

import pytest

import reins
from reins.testing import Answer, Simulator
from scripts.litellm_proxy import proxy

pytestmark = pytest.mark.proxy

MODELS = {
    "gemini-3-flash-preview": ("gemini", "google-gemini"),
    "claude-sonnet-4-6": ("anthropic", "anthropic-messages"),
    "gpt-5.5": ("openai/responses", "openai-responses"),
}
SIGNED = {"thoughtSignature", "signature", "encrypted_content"}


@pytest.fixture(scope="module")
def behind_proxy():
    with Simulator(prefix_cache=True) as simulator:
        served = {id: (f"{way}/{id}", simulator.base_url(api)) for id, (way, api) in MODELS.items()}
        with proxy(served) as (url, key):
            yield simulator, url, key


def signatures(value):
    if isinstance(value, dict):
        yield from (value[key] for key in SIGNED & value.keys())
        value = list(value.values())
    for each in value if isinstance(value, list) else ():
        yield from signatures(each)


def lookup() -> str:
    """Look it up."""
    return "Found."


@pytest.mark.parametrize("api", ["openai-chat", "openai-responses", "anthropic-messages"])
@pytest.mark.parametrize("id", MODELS)
def test_the_model_gets_its_own_signature_back(behind_proxy, id, api):
    simulator, url, key = behind_proxy
    before = len(simulator.requests)
    simulator.script(Answer(Answer.Thinking("Hm."), Answer.Call("lookup")), Answer("Done."))
    options = {"api": api, "base_url": url, "api_key": key, "effort": "high", "max_retries": 0}
    with reins.connect(f"litellm-proxy:{id}", **options) as model:
        result = reins.create_agent(model=model, tools=[lookup]).run_sync("Go.")
    # The proxy also asks for the list of models when it starts.
    _, second = (each for each in simulator.requests[before:] if b"Go." in each.body)
    sent = list(signatures(second.json))
    # The simulator reports a signature that is not one of its own as a problem.
    assert (result.text, second.problems) == ("Done.", [])
    assert sent and not any("skip_thought" in each or each.startswith("c2tpcF90") for each in sent)


@pytest.mark.parametrize("api", [None, "anthropic-messages"])
def test_claudes_second_turn_is_a_cache_read(behind_proxy, api):
    simulator, url, key = behind_proxy
    simulator.script(Answer(Answer.Call("lookup")), Answer("Done."))
    with reins.connect(
        "litellm-proxy:claude-sonnet-4-6", api=api, base_url=url, api_key=key
    ) as model:
        agent = reins.create_agent(model=model, tools=[lookup], system_prompt=f"{api} rule. " * 900)
        first, second = (outcome.usage for outcome in agent.run_sync("Look.").outcomes)
    assert (first.cache_read, second.cache_read) == (0, first.cache_write)
    assert first.cache_write > 1000
    sent = simulator.requests[-1].json
    asked, _, answered = sent["messages"]
    marked = sent["system"][-1], asked["content"][-1], answered["content"][-1]
    assert all("cache_control" in block for block in marked)
