"""A model has the profile that it has on every backend. LiteLLM's table only fills gaps."""

import pytest

import reins
from support.through_litellm import KEY, asking

ROW = {
    "max_input_tokens": 7777,
    "max_output_tokens": 55,
    "supports_vision": True,
    "supports_pdf_input": True,
    "supports_reasoning": True,
    "reasoning_effort_levels": ["max", "low", "unheard-of"],
}


def through_fetch(name, **options):
    with reins.connect(name, api_key=None, base_url="http://unused", **options) as model:
        return model.capabilities


async def test_litellms_table_fills_what_neither_reins_nor_the_caller_says(bind, lite, monkeypatch):
    monkeypatch.setitem(lite.model_cost, "nebius/novel", ROW)
    model = bind("nebius/novel", capabilities={"max_output_tokens": 9})
    found = model.capabilities
    assert (found.context_window, found.max_output_tokens, found.images) == (7777, 9, True)
    assert not found.documents  # The host takes none.
    assert asking(model, effort="xhigh").payload["reasoning_effort"] == "max"
    assert bind("nebius/unheard-of").capabilities == through_fetch("nebius:unheard-of")


@pytest.mark.parametrize(
    ("name", "ours"),
    [
        ("anthropic/claude-opus-5", "anthropic:claude-opus-5"),
        ("moonshot/kimi-k3", "moonshot:kimi-k3"),
        ("together_ai/openai/gpt-oss-120b", "together:openai/gpt-oss-120b"),
    ],
)
async def test_it_changes_nothing_of_a_known_model(bind, lite, monkeypatch, name, ours):
    monkeypatch.setitem(lite.model_cost, name, ROW)
    assert bind(name).capabilities == through_fetch(ours)


async def test_a_familys_rule_outranks_it(bind, lite, monkeypatch):
    monkeypatch.setitem(lite.model_cost, "moonshot/kimi-k9", ROW)
    assert bind("moonshot/kimi-k9").capabilities.efforts == ("low", "high", "max")


@pytest.mark.parametrize("base_model", ["gpt-5.5", "azure/gpt-5.5", "openai:gpt-5.5"])
async def test_base_model_names_the_model_behind_a_deployment(server, bind, base_model):
    model = bind("azure/prod", base_model=base_model)
    assert model.capabilities == through_fetch("azure:prod", base_model="gpt-5.5")
    await model.send(asking(model))
    assert server.requests[0].json["model"] == "prod"
    assert model.lowering._access.keywords["base_model"] == base_model


async def test_a_routers_deployment_can_name_its_base_model(server, bind, lite):
    params = {"model": "azure/prod", "api_key": KEY, "api_base": server.base_url()}
    info = {"base_model": "azure/gpt-5.5"}
    router = lite.Router([{"model_name": "main", "litellm_params": params, "model_info": info}])
    try:
        assert bind("main", router=router).capabilities == through_fetch("azure:gpt-5.5")
    finally:
        router.retire()


async def test_a_provider_brings_its_name_url_and_rules(server, bind):
    url, rules = f"{server.base_url()}/acme", {"output_limit_key": "max_completion_tokens"}
    model = bind(
        "openai/m", provider=reins.Provider("acme", base_url=url, imposes=rules), base_url=...
    )
    reply = await model.send(asking(model, max_tokens=9))
    [received] = server.requests
    assert (received.path, received.json["max_completion_tokens"]) == ("/acme/chat/completions", 9)
    assert reply.drafts[0].replay["provider"] == "acme"


async def test_capabilities_can_be_given_whole(bind):
    stated = reins.Capabilities(images=True, context_window=4096)
    found = bind("groq/novel", capabilities=stated).capabilities
    assert (found.images, found.context_window, found.reasoning) == (True, 4096, False)
