"""How reasoning is switched at each host, and which settings go with it."""

import pytest

import reins
from reins.wire import protocol_of
from support.histories import adjusted, call, lowered, result
from support.openai_events import CHAT, chat

LOOKUP = reins.ToolSpec("lookup")
ON, OFF = {"type": "enabled"}, {"type": "disabled"}
KEPT = {"clear_thinking": False}
PARSED = {"reasoning_format": "parsed"}
CHANGED, IGNORED = ["changed_setting"], ["ignored_setting"]
_OTHER = {"model", "prompt_cache_key", "stream", "stream_options", "messages"}


def model(name, **options):
    provider, id = name.split(":", 1)
    return chat(id, provider=provider, **options)


def sent(name, *history, **settings):
    """The fields that the settings add, and the reasons of the adjustments."""
    request = lowered(model(name), *(history or ["Go."]), **settings)
    assert protocol_of(CHAT).check(request.payload, request.model) == []
    fields = {key: value for key, value in request.payload.items() if key not in _OTHER}
    return fields, adjusted(request)


def variables(is_on, **more):
    return {"chat_template_kwargs": {"enable_thinking": is_on, "thinking": is_on, **more}, **more}


@pytest.mark.parametrize(
    ("name", "effort", "fields", "changes"),
    [
        ("moonshot:kimi-k2.6", "none", {"thinking": OFF}, []),
        ("moonshot:kimi-k2.6", "low", {"thinking": ON}, CHANGED),
        ("moonshot:kimi-k2.7-code", "none", {}, IGNORED),
        ("moonshot:kimi-k3", "none", {"reasoning_effort": "low"}, CHANGED),
        ("zai:glm-4.7", None, {"thinking": KEPT}, []),
        ("zai:glm-4.7", "high", {"thinking": ON | KEPT}, []),
        ("zai:glm-5.2", "max", {"thinking": ON | KEPT, "reasoning_effort": "max"}, []),
        ("zai:glm-5.3", "none", {"thinking": ON | KEPT, "reasoning_effort": "low"}, CHANGED),
        ("dashscope:qwen3-32b", "none", {"enable_thinking": False}, []),
        ("dashscope:qwen3.7-max", "high", {"enable_thinking": True, "preserve_thinking": True}, []),
        ("together:deepseek-ai/DeepSeek-V4-Pro", "none", {"reasoning": {"enabled": False}}, []),
        ("together:openai/gpt-oss-120b", "low", {"reasoning_effort": "low"}, []),
        ("groq:qwen/qwen3-32b", "none", {"reasoning_effort": "none", **PARSED}, []),
        ("groq:qwen/qwen3-32b", "high", {"reasoning_effort": "default", **PARSED}, []),
        ("groq:openai/gpt-oss-20b", "none", {"reasoning_effort": "low"}, CHANGED),
        ("cerebras:zai-glm-4.7", "none", {"reasoning_effort": "none", **KEPT}, []),
        ("kimi-coding:k3", "max", {"reasoning_effort": "max"}, []),
        ("xiaomi:mimo-v2.6-pro", "high", {"thinking": ON}, []),
        ("minimax:MiniMax-M2.5", None, {"reasoning_split": True}, []),
        ("vercel:anthropic/claude-opus-5", "low", {"reasoning": {"effort": "low"}}, []),
        ("vllm:Qwen/Qwen3-8B", "none", variables(False), []),
        ("vllm:Qwen/Qwen3-30B-A3B-Thinking-2507", "none", {}, IGNORED),
        ("sglang:zai-org/GLM-4.7-Flash", "high", variables(True), []),
        ("llama-cpp:gpt-oss-20b.gguf", "low", variables(True, reasoning_effort="low"), []),
        ("llama-cpp:unsloth/gemma-4-31B-it-GGUF:Q4_K_M", "high", variables(True), []),
        ("llama-cpp:my-model", "none", variables(False), []),
        ("ollama:my-model", "none", {"reasoning_effort": "none"}, []),
        # It may be a model that thinks, so the silence of earlier releases was a loss.
        ("vllm:my-model", "none", {}, IGNORED),
        ("unknown:my-model", "none", {}, IGNORED),
        ("openai:gpt-4.1", "none", {}, []),
    ],
)
def test_effort_in_the_hosts_own_words(name, effort, fields, changes):
    assert sent(name, effort=effort) == (fields, changes)


@pytest.mark.parametrize("id", ["glm-4-9b-chat", "gemma-7b-it", "Qwen-7B-Chat", "Qwen2.5-32B"])
def test_a_size_is_not_taken_for_a_version_that_thinks(id):
    profile = model(f"vllm:{id}").capabilities
    assert not (profile.reasoning and profile.knows("reasoning"))


def test_mistral_on_vllm_is_sent_no_template_variables():
    mistral = model("vllm:mistralai/Mistral-Small-4", capabilities={"reasoning": True})
    assert "chat_template_kwargs" not in lowered(mistral, "Go.", effort="high").payload


def test_reasoning_that_is_not_replayed_is_not_asked_to_be_kept():
    assert sent("zai:glm-4.7", replay_reasoning=False) == ({}, [])


def test_groq_is_not_sent_both_ways_of_showing_reasoning():
    options = {"include_reasoning": False}
    assert sent("groq:qwen/qwen3-32b", request_options=options) == (options, [])


@pytest.mark.parametrize(
    ("settings", "choice"),
    [
        ({}, "auto"),
        ({"effort": "none"}, "required"),
        ({"request_options": {"enable_thinking": False}}, "required"),
        ({"effort": "none", "request_options": {"enable_thinking": True}}, "auto"),
    ],
)
def test_dashscope_forces_a_tool_only_while_the_model_does_not_think(settings, choice):
    fields, _ = sent("dashscope:qwen3.5-plus", tools=[LOOKUP], tool_choice="required", **settings)
    assert fields["tool_choice"] == choice


@pytest.mark.parametrize(
    "name", ["moonshot:kimi-k2.5", "fireworks:accounts/fireworks/models/kimi-k2p6"]
)
def test_kimi_gets_reasoning_in_a_calling_turn_of_another_model(name):
    request = lowered(model(name), "Go.", call("a"), result("a", "Done."), tools=[LOOKUP])
    assert request.payload["messages"][1]["reasoning_content"] == " "


def test_claude_behind_litellm_does_not_think_in_a_loop_that_began_without():
    name, settings = "litellm-proxy:claude-sonnet-4-5", {"tools": [LOOKUP], "effort": "high"}
    assert sent(name, **settings)[0]["reasoning_effort"] == "high"
    fields, changes = sent(name, "Go.", call("a"), result("a", "Done."), **settings)
    assert (fields.get("reasoning_effort", "none"), changes) == ("none", ["thinking_disabled"])


def test_gpt_5_5_takes_tools_at_its_default_effort_and_at_no_stated_one():
    assert "reasoning_effort" not in sent("openai:gpt-5.5", tools=[LOOKUP])[0]
    fields, changes = sent("openai:gpt-5.5", tools=[LOOKUP], effort="high")
    assert (fields["reasoning_effort"], changes) == ("none", ["thinking_disabled"])
