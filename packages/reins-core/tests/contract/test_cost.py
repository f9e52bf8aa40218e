import json
import subprocess
import sys
from dataclasses import replace

import pytest

import reins
from reins.contract.cost import stated_cost
from reins.models.catalogue import SPELLINGS
from reins.testing import scripted_model
from support.expectations import successes
from support.histories import bound
from support.openai_events import read
from support.recordings import response_bytes

USAGE = reins.Usage(input=1000, output=100, cache_read=10_000, cache_write=2000)
HOURLY = reins.Usage(cache_write=2000, raw={"cache_creation": {"ephemeral_1h_input_tokens": 500}})


def model_that_used(*usages, model="claude-sonnet-4-5", provider="anthropic", **options):
    outcomes = (reins.Outcome(stop_reason="stop", model=model, usage=usage) for usage in usages)
    replies = ([("again", {}), outcome] for outcome in outcomes)
    return scripted_model(*replies, model=model, provider=provider, **options)


def cost(usage, **options):
    model = model_that_used(usage, **options)
    request = model.to_request(reins.Timeline([reins.user_message("Hi")]))
    return model.send_sync(request).outcome.cost


def test_the_list_prices_the_cache_at_its_own_rates():
    assert cost(USAGE) == pytest.approx((1000 * 3 + 100 * 15 + 10_000 * 0.3 + 2000 * 3.75) / 1e6)
    assert cost(HOURLY) == pytest.approx((1500 * 3.75 + 500 * 6) / 1e6)


def test_reasoning_is_paid_for_once():
    assert cost(reins.Usage(output=100, reasoning=60)) == cost(reins.Usage(output=100)) > 0


def test_what_is_unknown_is_none():
    assert cost(None) is None
    assert cost(USAGE, model="a-model-of-tomorrow") is None
    assert cost(USAGE, provider="my-gateway") is None
    assert cost(USAGE, price=reins.Price(input=1, output=2)) is None


def test_your_own_price_wins():
    price = reins.Price(input=1, output=2, cache_read=0.5, cache_write=4, cache_write_1h=8)
    assert cost(USAGE, price=price) == pytest.approx((1000 + 200 + 5000 + 8000) / 1e6)
    assert cost(HOURLY, price=price) == pytest.approx((1500 * 4 + 500 * 8) / 1e6)
    assert cost(reins.Usage(input=5), price=reins.Price(input=0, output=0)) == 0


def listed(provider, model, usage=USAGE, **more):
    outcome = reins.Outcome(stop_reason="stop", usage=usage, model=model, provider=provider, **more)
    return outcome.cost


def test_every_recorded_reply_that_states_its_cost_gives_it():
    checked = 0
    for api in ("openai-chat", "openai-responses"):
        model = bound(api, "m")
        for name, each in successes(api).items():
            usage = each["expect"].get("usage") or {}
            stated = usage.get("cost", usage.get("cost_in_usd_ticks", 0) / 1e10 or None)
            if each["provider"] == "github-copilot":
                stated = (19 * 1.75 + 105 * 14) / 1e6
            if stated is not None and not each["expect"].get("error"):
                stated = stated["total_cost"] if isinstance(stated, dict) else stated
                assert read(model, response_bytes(each)).outcome.cost == pytest.approx(stated), name
                checked += 1
    assert checked >= 214


def test_a_stated_cost_is_whole_or_left_to_the_list():
    own_key = {"cost": 0.1, "is_byok": True, "cost_details": {"upstream_inference_cost": 2}}
    assert stated_cost(own_key) == pytest.approx(2.1)
    assert stated_cost({"cost": 0}) == 0
    for raw in ({"cost_in_usd_ticks": 0}, {"cost": -1}, {"cost": True}, {"cost": {"a": 1}}):
        assert stated_cost(raw) is None


def test_your_own_price_outranks_what_was_billed():
    usage = reins.Usage(input=10**6, billed=7)
    assert (cost(usage), cost(usage, price=reins.Price(input=1, output=1))) == (7, 1)


def test_an_advisor_is_paid_for_at_its_own_prices():
    def advised(model):
        steps = [
            {"type": "message", "input_tokens": 1000},
            {"type": "advisor_message", "model": model, "input_tokens": 10, "output_tokens": 100},
        ]
        return reins.Usage(input=1000, raw={"iterations": steps})

    assert cost(advised("claude-opus-4-7")) == pytest.approx((1000 * 3 + 10 * 5 + 100 * 25) / 1e6)
    assert cost(advised("a-model-of-tomorrow")) is None
    own = reins.Price(input=1, output=1)
    assert cost(advised("claude-opus-4-7"), price=own) == pytest.approx((1000 + 50 + 2500) / 1e6)
    assert cost(advised("any"), price=own) is None


def test_a_long_lifetime_is_priced_or_the_cost_is_unknown():
    def for_12h(tokens):
        details = {"cache_write_tokens_details": {"ttl_12h_tokens": tokens}}
        return reins.Usage(cache_write=2 * tokens, raw={"input_tokens_details": details})

    assert listed("openai", "gpt-6.2-sol", for_12h(1000)) == pytest.approx((2500 + 5000) / 1e6)
    assert listed("openai", "gpt-6.2-sol", for_12h(200_000)) == pytest.approx(1 + 2)
    assert listed("openai", "gpt-5.5", for_12h(1000)) is None
    short = {"input": 1, "output": 1, "cache_write": 2}
    assert cost(for_12h(1000), price=reins.Price(**short, cache_write_1h=5)) == 0.007
    assert cost(for_12h(1000), price=reins.Price(**short)) is None
    assert cost(HOURLY, price=reins.Price(**short)) is None
    hour = {"ephemeral_1h_input_tokens": 500}
    for raw in (
        {"prompt_tokens_details": {"cache_creation_token_details": hour}},
        {"cacheDetails": [{"ttl": "5m", "inputTokens": 1500}, {"ttl": "1h", "inputTokens": 500}]},
        {"iterations": [{"type": "compaction", "cache_creation": hour}]},
    ):
        assert cost(reins.Usage(cache_write=2000, raw=raw)) == cost(HOURLY)


def test_media_tokens_have_their_own_rates():
    drawn = [{"modality": "IMAGE", "tokenCount": 1000}]
    image = reins.Usage(output=1100, raw={"candidatesTokensDetails": drawn})
    assert listed("google", "gemini-3-pro-image-preview", image) == pytest.approx(0.12 + 0.0012)
    assert listed("google", "gemini-2.5-pro", image) is None
    tenth = {"audio_tokens": 100}
    raw = {"prompt_tokens_details": tenth, "completion_tokens_details": tenth}
    audio = reins.Usage(input=1000, output=1000, raw=raw)
    assert listed("openai", "gpt-audio", audio) == pytest.approx((2250 + 3200 + 9000 + 6400) / 1e6)
    own = {"input": 1, "output": 2}
    assert cost(audio, price=reins.Price(**own)) is cost(image, price=reins.Price(**own)) is None
    price = reins.Price(**own, input_audio=10, output_audio=20, output_image=30)
    assert cost(audio, price=price) == pytest.approx((900 + 1000 + 1800 + 2000) / 1e6)
    assert cost(image, price=price) == pytest.approx((200 + 30_000) / 1e6)


@pytest.mark.parametrize(("region", "dollars"), [("global", 0.5), ("us", 0.55), ("moon", None)])
def test_a_region_has_its_premium(region, dollars):
    usage = reins.Usage(input=100_000, raw={"inference_geo": region})
    assert listed("anthropic", "claude-opus-5", usage) == pytest.approx(dollars)


def test_the_searches_that_a_usage_states_are_paid_for():
    usage = reins.Usage(input=1000, raw={"server_tool_use": {"web_search_requests": 3}})
    assert cost(usage) == pytest.approx(0.003 + 0.03)


@pytest.mark.parametrize(
    ("category", "written", "declined"), [("cyber", 0, 0), ("bio", 0, 0.01), ("cyber", 100, 0.015)]
)
def test_each_model_of_a_fallback_is_paid_at_its_own_prices(category, written, declined):
    first, second = "claude-fable-5", "claude-opus-4-8"
    hop = {"from": {"model": first}, "to": {"model": second}, "trigger": {"category": category}}
    steps = [
        {"type": "message", "model": first, "input_tokens": 1000, "output_tokens": written},
        {"type": "fallback_message", "model": second, "input_tokens": 1000},
    ]
    usage = {"input_tokens": 1000, "iterations": steps}
    events = [
        {"type": "message_start", "message": {"model": first}},
        {"type": "content_block_start", "index": 0, "content_block": {"type": "fallback", **hop}},
        {"type": "message_delta", "delta": {"stop_reason": "end_turn"}, "usage": usage},
        {"type": "message_stop"},
    ]
    stream = "".join(f"data: {json.dumps(each)}\n\n" for each in events).encode()
    outcome = read(bound("anthropic-messages", first), stream).outcome
    assert outcome.model == second
    assert replace(outcome, provider="anthropic").cost == pytest.approx(0.005 + declined)


@pytest.mark.parametrize(
    ("provider", "model", "tier", "factor"),
    [
        ("openai", "gpt-5", "default", 1),
        ("openai", "gpt-5", "flex", 0.5),
        ("openai", "gpt-5", "priority", 2),
        ("bedrock", "amazon.nova-pro-v1:0", "priority", 1.75),
        ("groq", "llama-3.3-70b-versatile", "flex", 1),
        ("deepseek", "deepseek-chat", "priority", None),
    ],
)
def test_the_service_tier_is_priced_or_the_cost_is_unknown(provider, model, tier, factor):
    usage = reins.Usage(input=1000, output=100)
    standard = listed(provider, model, usage)
    assert standard
    expected = factor and pytest.approx(standard * factor)
    assert listed(provider, model, usage, service_tier=tier) == expected


def test_every_spelling_of_a_host_has_its_prices():
    import genai_prices.data

    def prices(host):
        makers = (each for each in genai_prices.data.providers if each.id != "openrouter")
        return [listed(host, each.models[0].id) for each in makers]

    for spelling, host in SPELLINGS.items():
        assert prices(spelling) == prices(host), spelling
    assert listed("vertex_ai", "gemini-2.5-flash")
    assert listed("foundry", "claude-sonnet-4-5")


def test_a_name_that_only_holds_a_makers_gets_none_of_its_prices():
    assert listed("moonshot", "kimi-k2.5")
    assert listed("moonshot-cn", "kimi-k2.5") is None
    assert listed("my-openai-proxy", "gpt-5") is None
    assert listed("litellm", "gpt-5") is None


def test_a_bad_price_is_refused():
    for rate in (-1, float("nan"), "3", None):
        with pytest.raises(ValueError, match="input price"):
            reins.Price(input=rate, output=1)
    with pytest.raises(TypeError, match=r"reins\.Price"):
        scripted_model(price=3)


def test_a_run_costs_the_sum_of_its_replies_or_is_unknown():
    def run_cost(*usages):
        return reins.create_agent(model=model_that_used(*usages), max_turns=2).run_sync("Hi").cost

    assert run_cost(USAGE, HOURLY) == pytest.approx(cost(USAGE) + cost(HOURLY))
    assert run_cost(USAGE, None) is None


def test_without_the_extra_only_the_list_is_missing(monkeypatch):
    monkeypatch.setitem(sys.modules, "genai_prices", None)
    assert cost(reins.Usage(input=10**6), price=reins.Price(input=1, output=2)) == 1
    with pytest.raises(ImportError, match="`cost` extra"):
        cost(USAGE)


def test_a_run_loads_no_extra():
    code = """
import sys, reins
assert not {"reins.agent", "reins.store"} & set(sys.modules)
reins.create_agent(model=reins.testing.scripted_model("Hello")).run_sync("Hi")
assert not {"genai_prices", "psycopg", "sqlite3", "pytest"} & set(sys.modules)
"""
    subprocess.run([sys.executable, "-c", code], check=True)
