import base64
import copy
import pickle
import warnings
from dataclasses import replace

import pytest

import reins
from reins.contract.capabilities import checked
from reins.models.families import FAMILIES
from reins.models.hosts import HOSTS, host_name, host_names
from reins.models.rules import ALIASES, ROWS, RULES, USUAL

PNG = base64.b64decode(
    "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5E"
    "rkJggg=="
)
IMAGE = reins.Image(mime="image/png", data=base64.b64encode(PNG).decode())


def bound(name, **options):
    return reins.connect(name, api_key="unsent", base_url="http://127.0.0.1:9/v1", **options)


def profile(name, **options):
    return bound(name, **options).capabilities


def looked_at(model):
    return model.to_request(reins.Timeline([reins.user_message("Look.", IMAGE)]))


class TestHandWritten:
    def test_every_fact_is_a_field_with_a_value_of_its_type(self):
        of_hosts = [(row.assumes, row.imposes, *row.models.values()) for row in HOSTS.values()]
        of_rules = [(rule.facts, rule.where) for rule in RULES]
        for group in (ROWS.values(), USUAL.values(), *of_hosts, *of_rules):
            for facts in group:
                assert checked(facts) == facts

    def test_no_rule_names_a_family_or_a_host_that_does_not_exist(self):
        assert {name for rule in RULES for name in rule.families.split()} <= FAMILIES.keys()
        named = {host_name(name) for rule in RULES for name in rule.hosts.split()}
        # One is the host of `reins.testing`, and the other is known only from recordings.
        assert named <= {*host_names(), "scripted", "pollinations"}
        assert {*ALIASES.values()} <= ROWS.keys()

    def test_a_row_corrects_the_catalogue(self):
        found = profile("openai:gpt-5.6-sol")
        assert (found.context_window, found.source("context_window")) == (922_000, "model")

    def test_a_host_can_serve_a_model_with_less_than_its_maker_does(self):
        assert profile("deepseek:deepseek-v4-flash").images
        assert not profile("openrouter:deepseek/deepseek-v4-flash").images
        resold = profile("together:deepseek-ai/DeepSeek-V4-Pro").context_window
        assert resold < profile("deepseek:deepseek-v4-pro").context_window


class TestCatalogued:
    @pytest.mark.parametrize(
        "name", ["xai:grok-4.7", "openrouter:moonshotai/kimi-k3", "openai:gpt-6-cyber"]
    )
    def test_a_model_with_no_row_keeps_its_image_and_its_window(self, name):
        model = bound(name)
        assert not looked_at(model).losses
        assert model.capabilities.reasoning
        assert model.capabilities.source("context_window") == "catalogue"

    def test_a_closed_model_gets_the_finer_rules_of_its_kin(self):
        assert profile("acme:claude-4-sonnet").thinking_budget
        assert profile("acme:gpt-6-cyber").output_limit_key == "max_completion_tokens"

    def test_an_open_model_is_known_on_any_server_but_its_window_is_not(self):
        found = profile("vllm:unsloth/Qwen3.5-27B-GGUF:Q4_K_M")
        assert (found.is_listed, found.images, found.reasoning) == (True, True, True)
        assert (found.knows("images"), found.knows("context_window")) == (True, False)

    def test_a_fine_tune_takes_what_its_base_does(self):
        assert profile("openai:ft:gpt-4.1-2025-04-14:acme::abc") == profile("openai:gpt-4.1")


class TestGuessed:
    @pytest.mark.parametrize(
        "name", ["anthropic:claude-opus-9", "openai:gpt-9", "google:gemini-9-pro", "xai:grok-9"]
    )
    def test_a_newer_model_takes_after_its_family_and_says_so(self, name):
        found = profile(name)
        assert (found.images, found.reasoning, found.is_listed) == (True, True, False)
        assert found.takes_after
        assert not found.knows("context_window")
        assert not found.knows("max_output_tokens")

    def test_a_guessed_limit_does_not_cut_what_the_caller_asks_for(self):
        request = bound("anthropic:claude-opus-9").to_request(
            reins.Timeline([reins.user_message("Go.")]), max_tokens=500_000
        )
        assert request.payload["max_tokens"] == 500_000

    @pytest.mark.parametrize("id", ["mistral", "gemma3:270m", "anthropic.claude-v2:1"])
    def test_an_old_or_tiny_model_is_not_guessed_to_see(self, id):
        assert not profile(f"acme:{id}").images

    def test_a_guess_stays_one_when_it_is_passed_on(self):
        passed = profile("acme:prod", capabilities=profile("anthropic:claude-opus-9"))
        assert passed.images
        assert not passed.knows("context_window")

    def test_a_guess_that_the_caller_replaces_or_confirms_is_known(self):
        guess = profile("anthropic:claude-opus-9")
        same = {"context_window": guess.context_window}
        for stated in (replace(guess, context_window=9000), same, reins.Capabilities(**same)):
            assert profile("anthropic:claude-opus-9", capabilities=stated).knows("context_window")


class TestCaller:
    @pytest.mark.parametrize("base", ["gpt-5.5", "azure/gpt-5.5", "openai:gpt-5.5"])
    def test_base_model_names_the_model_behind_a_deployment(self, base):
        model = bound("azure:prod", base_model=base)
        assert model.capabilities == profile("azure:gpt-5.5")
        assert looked_at(model).payload["model"] == "prod"

    def test_an_override_erases_no_other_fact(self):
        plain = profile("openai:gpt-5.6")
        added = profile("openai:gpt-5.6", capabilities={"takes_gif": False})
        assert replace(added, takes_gif=True) == plain != added

    def test_a_limit_that_equals_the_default_is_still_known(self):
        assert profile("acme:m", capabilities={"context_window": 128_000}).knows("context_window")

    def test_a_misspelt_field_is_refused_with_the_nearest(self):
        with pytest.raises(ValueError, match="did you mean 'takes_stop'"):
            profile("acme:m", capabilities={"take_stop": False})

    def test_a_field_about_another_protocols_form_is_not_ignored_in_silence(self):
        with pytest.warns(UserWarning, match="is about openai-chat"):
            profile("anthropic:claude-opus-5", capabilities={"stream_options": False})

    def test_replacing_one_fact_keeps_the_others_and_their_sources(self):
        found = profile("openai:gpt-5.6")
        blind = replace(found, images=False)
        assert (blind.source("images"), blind.source("validates")) == ("caller", "host")
        assert replace(blind, images=True) == found

    def test_the_rules_of_a_host_stay_behind_when_its_profile_is_handed_on(self):
        found = profile("groq:novel")
        elsewhere = profile("acme:novel", capabilities=found)
        assert found.output_limit_key != elsewhere.output_limit_key == "max_tokens"

    def test_a_lesson_outranks_every_source_but_the_caller(self):
        found = profile("openai:gpt-4.1", capabilities={"takes_stop": True})
        taught = found.with_facts({"takes_stop": False, "images": False}, "learned")
        assert (taught.takes_stop, taught.source("takes_stop")) == (True, "caller")
        assert (taught.images, taught.source("images")) == (False, "learned")

    @pytest.mark.parametrize(
        "wrong",
        [{"efforts": ["hgih"]}, {"efforts": "high"}, {"call_ids": "nine"}, {"most_images": 0}],
    )
    def test_a_value_of_the_wrong_kind_is_refused_by_name(self, wrong):
        with pytest.raises(ValueError, match=next(iter(wrong))):
            profile("acme:m", capabilities=wrong)

    def test_a_profile_survives_being_copied_and_handed_back(self):
        found = profile("xai:grok-4.7")
        for copied in (pickle.loads(pickle.dumps(found)), copy.deepcopy(found)):
            assert (copied, copied.source("images")) == (found, "catalogue")
        assert profile("xai:grok-4.7", capabilities=found) == found


class TestMediaOfAnUnknownModel:
    def warned(self, model):
        with warnings.catch_warnings(record=True, action="always") as caught:
            assert looked_at(model).losses
            assert looked_at(model).losses
        return [str(each.message) for each in caught]

    def test_it_warns_once_and_names_the_remedy(self):
        (message,) = self.warned(bound("azure:prod"))
        assert "base_model=" in message
        assert "capabilities={'images': True}" in message

    def test_a_model_that_is_known_not_to_see_is_no_cause_for_a_warning(self):
        assert not self.warned(bound("openai:o3-mini"))
        assert not self.warned(bound("azure:prod", capabilities={"images": False}))


@pytest.mark.parametrize(
    "name",
    [
        "openrouter:anthropic/claude-sonnet-5.5",
        "openrouter:deepseek/deepseek-r1",
        "openrouter:openai/o3",
        "openrouter:qwen/qwen3-235b-a22b-thinking-2507:nitro",
        "together:MiniMaxAI/MiniMax-M2.7",
    ],
)
def test_a_model_that_always_reasons_at_its_host_is_not_told_to_stop(name):
    request = bound(name).to_request(reins.Timeline([reins.user_message("Hi.")]), effort="none")
    assert request.payload.get("reasoning") in (None, {"effort": "low"})
    assert request.adjustments


@pytest.mark.parametrize(
    ("name", "facts"),
    [
        ("anthropic:claude-4-sonnet-20250514", {"reasoning": True, "documents": True}),
        ("anthropic:claude-opus-5-10", {"forced_tool_choice": False, "binds_reasoning": True}),
        ("azure:gpt-41", {"reasoning": False, "sampling": True}),
        ("azure:mistral-medium-2505", {"output_limit_key": "max_tokens"}),
        ("foundry:grok-4", {"inline_references": True}),
        ("google:gemini-2.5-flash-preview-05-20", {"reasoning": True, "thinking_budget": True}),
        ("huggingface:moonshotai/Kimi-K2-Instruct:together", {"is_listed": True}),
        ("meta:muse-spark-1.3", {"forced_tool_choice": False, "heeds_tool_choice": False}),
        ("mistral:mistral-medium-2701", {"images": True}),
        ("openai:gpt-5.5-chat-latest", {"sampling": False}),
        ("snowflake:claude-sonnet-4-6", {"takes_tools": True}),
        ("snowflake:llama3.1-70b", {"takes_tools": False}),
    ],
)
def test_a_name_as_people_write_it_finds_its_rules(name, facts):
    found = profile(name)
    assert {field: getattr(found, field) for field in facts} == facts


@pytest.mark.parametrize(
    "facts",
    [
        {"error_codes": [("E42", "broke")]},
        {"error_codes": [(42, "balance")]},
        {"error_codes": ["E42"]},
        {"template_tags": [1]},
    ],
)
def test_what_a_collection_holds_is_checked_too(facts):
    with pytest.raises(ValueError, match=next(iter(facts))):
        profile("acme:m", capabilities=facts)


@pytest.mark.parametrize(
    ("base_model", "id"),
    [("ollama:qwen3-vl:8b", "qwen3-vl:8b"), ("mistral:7b", "mistral:7b")],
)
def test_a_base_model_can_name_any_host_or_have_a_tag(base_model, id):
    assert profile("vllm:prod", base_model=base_model) == profile(f"vllm:{id}")


def test_a_host_that_is_like_a_misspelt_one_warns():
    with pytest.warns(UserWarning, match="did you mean 'mistral'"):
        profile("m", provider=reins.Provider("mirror", like="mistrl"))


@pytest.mark.parametrize(
    ("host", "id", "takes_a_budget"),
    [
        ("opencode-go", "qwen3.8-max", True),
        ("zenmux", "minimax/minimax-m2.5", True),
        ("minimax", "MiniMax-M3", True),
        ("minimax", "MiniMax-M4", False),
    ],
)
def test_other_makers_models_think_on_messages_as_their_host_takes_it(host, id, takes_a_budget):
    model = bound(f"{host}:{id}", api="anthropic-messages")
    assert model.capabilities.thinking_budget == takes_a_budget
