"""A thinking budget, the service tier, JSON mode and summaries are sent, or else reported."""

import pytest

import reins

HELLO = reins.Timeline([reins.user_message("Hello.")])
CHAT = {"api": "openai-chat"}
HAIKU = "bedrock:us.anthropic.claude-haiku-4-5-20251001-v1:0"


def sent(name, api=None, **settings):
    model = reins.connect(name, api=api, api_key="unsent", base_url="http://127.0.0.1:9")
    return model.to_request(HELLO, **settings)


def at(body, path):
    for key in path.split("."):
        body = body.get(key, {})
    return body


@pytest.mark.parametrize(
    ("name", "settings", "path", "value"),
    [
        ("anthropic:claude-haiku-4-5", {"thinking_budget": 3000}, "thinking.budget_tokens", 3000),
        ("anthropic:claude-haiku-4-5", {"thinking_budget": 0}, "thinking.type", "disabled"),
        (
            HAIKU,
            {"thinking_budget": 3000},
            "additionalModelRequestFields.thinking.budget_tokens",
            3000,
        ),
        (
            "google:gemini-3.5-flash",
            {"thinking_budget": 3000},
            "generationConfig.thinkingConfig",
            {"includeThoughts": True, "thinkingBudget": 3000},
        ),
        (
            "openrouter:anthropic/claude-haiku-4.5",
            {"thinking_budget": 3000},
            "reasoning",
            {"max_tokens": 3000},
        ),
        ("dashscope:qwen-plus", {"thinking_budget": 3000}, "thinking_budget", 3000),
        ("openai:gpt-5.5", {"service_tier": "flex"}, "service_tier", "flex"),
        ("openai:gpt-5.5", {"service_tier": "flex", **CHAT}, "service_tier", "flex"),
        ("anthropic:claude-opus-5", {"service_tier": "default"}, "service_tier", "standard_only"),
        ("google:gemini-3.5-flash", {"service_tier": "default"}, "serviceTier", "standard"),
        (HAIKU, {"service_tier": "priority"}, "serviceTier.type", "priority"),
        ("openai:gpt-5.5", {"json_mode": True}, "text.format.type", "json_object"),
        ("deepseek:deepseek-chat", {"json_mode": True}, "response_format.type", "json_object"),
        (
            "google:gemini-3.5-flash",
            {"json_mode": True},
            "generationConfig.responseMimeType",
            "application/json",
        ),
        ("ollama:qwen3:8b", {"json_mode": True}, "format", "json"),
        ("openai:gpt-5.5", {"reasoning_summary": True}, "reasoning.summary", "auto"),
        ("openai:gpt-5.5", {"reasoning_summary": "detailed"}, "reasoning.summary", "detailed"),
        (
            "anthropic:claude-opus-5-5",
            {"reasoning_summary": True},
            "thinking.display",
            "summarized",
        ),
        (
            "anthropic:claude-haiku-4-5",
            {"reasoning_summary": False, "effort": "low"},
            "thinking.display",
            "omitted",
        ),
        (
            "google:gemini-3.5-flash",
            {"reasoning_summary": True},
            "generationConfig.thinkingConfig",
            {"includeThoughts": True},
        ),
    ],
)
def test_a_setting_goes_in_the_hosts_own_form(name, settings, path, value):
    request = sent(name, **settings)
    assert (at(request.payload, path), request.adjustments) == (value, [])


@pytest.mark.parametrize(
    ("name", "settings"),
    [
        ("openai:gpt-5.5", {"thinking_budget": 3000}),
        ("anthropic:claude-opus-5", {"thinking_budget": 3000}),
        ("anthropic:claude-haiku-4-5", {"thinking_budget": 5}),
        ("anthropic:claude-opus-5", {"service_tier": "flex"}),
        ("ollama:qwen3:8b", {"service_tier": "flex"}),
        ("anthropic:claude-opus-5", {"json_mode": True}),
        ("openai:gpt-4.1", {"reasoning_summary": True}),
        ("openai:gpt-5.5", {"reasoning_summary": True, **CHAT}),
        ("deepseek:deepseek-flash", {"reasoning_summary": False}),
    ],
)
def test_a_setting_that_cannot_be_honoured_is_reported(name, settings):
    (adjustment,) = sent(name, **settings).adjustments
    assert adjustment.detail.startswith(next(iter(settings)))


def test_a_model_with_no_budget_gets_the_nearest_effort():
    efforts = (
        sent("openai:gpt-5.5", thinking_budget=n).payload["reasoning"] for n in (2000, 16000)
    )
    assert [each["effort"] for each in efforts] == ["low", "high"]


def test_json_mode_says_the_word_where_the_host_looks_for_it():
    assert "JSON" in sent("openai:gpt-5.5", json_mode=True).payload["input"][-1]["content"]
    chat = sent("openai:gpt-5.5", json_mode=True, **CHAT).payload
    assert "JSON" in chat["messages"][0]["content"]


def test_an_output_schema_outranks_json_mode():
    schema = {"type": "object", "properties": {"a": {"type": "string"}}, "required": ["a"]}
    both = sent("openai:gpt-5.5", json_mode=True, output_schema=schema)
    assert both.body == sent("openai:gpt-5.5", output_schema=schema).body


@pytest.mark.parametrize(
    "wrong",
    [
        {"thinking_budget": -1},
        {"json_mode": "yes"},
        {"reasoning_summary": "x"},
        {"service_tier": 1},
    ],
)
def test_a_bad_value_is_refused_by_name(wrong):
    with pytest.raises(reins.LoweringError, match=next(iter(wrong))):
        sent("openai:gpt-5.5", **wrong)
