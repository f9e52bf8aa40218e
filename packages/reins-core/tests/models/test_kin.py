import pytest

from reins.models.families import nearest, plain_name


@pytest.mark.parametrize(
    "ids",
    [
        "Qwen/Qwen3-8B qwen3:8b unsloth/Qwen3-8B-GGUF:Q4_K_M /m/Qwen_Qwen3-8B-UD-Q4_K_XL.gguf",
        "meta-llama/Llama-3.1-8B-Instruct llama3.1:8b Meta-Llama-3.1-8B-Instruct-Q8_0.gguf "
        "us.meta.llama3-1-8b-instruct-v1:0 accounts/fireworks/models/llama-v3p1-8b-instruct",
        "Qwen/Qwen3-30B-A3B-FP8 qwen3:30b Qwen3-30B-A3B-Q4_K_M-00001-of-00002.gguf",
        "gpt-4.1 ft:gpt-4.1-2025-04-14:acme::abc gpt-4.1-2025-04-14.ft-0a1b openai-gpt-4.1",
        "claude-opus-4-5 databricks-claude-opus-4-5 anthropic/claude-opus-4.5:nitro",
        "claude-sonnet-4-5 anthropic/claude-4.5-sonnet claude-4-5-sonnet-20250929",
        "gpt-4.1-mini gpt-41-mini gpt41-mini",
        "gemini-2.5-flash gemini-2.5-flash-preview-05-20 gemini-2.5-flash-preview-09-2025",
        "command-a-03-2025 CohereLabs/c4ai-command-a-03-2025",
        "qwen3-8b qwen/qwen3-8b@q4_k_m",
    ],
)
def test_spellings_of_one_model_have_one_plain_name(ids):
    assert len(set(map(plain_name, ids.split()))) == 1


def test_models_that_differ_keep_different_names():
    ids = "qwen3:8b qwen3-vl:8b qwen3:1.7b qwen3.1:7b qwen3.8-27b qwen3-30b-thinking qwen3:30b"
    assert len(set(map(plain_name, ids.split()))) == len(ids.split())


@pytest.mark.parametrize(
    ("id", "kin"),
    [
        ("grok-5", "grok-4-7"),
        ("grok-4.4", "grok-4-20"),
        ("grok-5-mini", "grok-4-1-mini"),
        ("grok-5-vision", "grok-4-8-vision"),
        ("grok-2", None),
    ],
)
def test_a_model_takes_after_the_newest_of_its_line_that_is_no_newer(id, kin):
    known = ["grok-3-mini", "grok-4-1-mini", "grok-4-20", "grok-4-7", "grok-4-8-vision"]
    assert nearest(plain_name(id), "grok", known) == kin


def test_a_tenth_release_is_newer_than_a_ninth():
    known = ["claude-opus-5", "claude-opus-5-6"]
    assert nearest("claude-opus-5-10", "claude", known) == "claude-opus-5-6"


def test_a_name_with_only_a_date_takes_after_its_line():
    known = ["mistral-medium-3-5", "mistral-large-4"]
    assert nearest("mistral-medium-2701", "mistral", known) == "mistral-medium-3-5"
