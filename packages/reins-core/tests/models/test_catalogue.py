import subprocess
import sys
from urllib.parse import urlsplit

import pytest

from reins.contract.capabilities import DEFAULTS, checked
from reins.models import catalogue, listing
from reins.models.catalogue import HOSTS, SPELLINGS
from reins.models.hosts import host_names
from scripts.catalogue import hosts, merge
from scripts.catalogue.__main__ import changes, models_text
from scripts.catalogue.sources import LITELLM, MODELS_DEV, PI_AI, Address, Listing


def listed(source, id="m-1", host="a", **facts):
    return Listing(source, host, id, facts, None)


def facts_of(*listings):
    table, _ = merge.merged(listings, {"a"})
    return table["a"][listings[0].id].facts


class TestTable:
    def test_every_entry_has_legal_facts_and_room_for_input(self):
        for host in HOSTS:
            distinct = {id(each): each for each in catalogue.entries(host).values()}
            for facts, _ in distinct.values():
                assert checked(facts) == facts
                assert facts.get("max_output_tokens", 0) < facts.get("context_window", 10**9)

    def test_looking_one_id_up_agrees_with_reading_them_all(self):
        for id, entry in catalogue.entries("openrouter").items():
            assert catalogue.entry("openrouter", id) == entry
        for no_model in ("", "-", "131072", "IR", "moonshotai/kimi", "a b", "a\nb"):
            assert catalogue.entry("openrouter", no_model) is None

    def test_no_key_goes_over_plain_http_to_another_machine(self):
        for _, _, urls in HOSTS.values():
            for url in (urlsplit(each) for each in urls.values() if not each.startswith("{")):
                assert url.scheme == "https" or url.hostname in ("localhost", "127.0.0.1")

    def test_every_spelling_is_of_a_host_and_hides_none(self):
        assert {*SPELLINGS.values()} <= {*host_names()}
        assert not SPELLINGS.keys() & {*host_names()}

    def test_importing_reins_loads_no_models_and_looks_for_no_plugin(self):
        code = """if 1:
            import reins
            from reins.models.installed import registered
            assert reins.models.catalogue._table.cache_info().misses == 0
            assert registered.cache_info().misses == 0"""
        subprocess.run([sys.executable, "-c", code], check=True)

    def test_the_manuals_table_of_fields_lacks_none(self):
        assert {field.name for field in listing.profile_fields()} == DEFAULTS.keys()


class TestMerging:
    def test_the_size_at_which_a_price_rises_is_not_the_window(self):
        of_pi = listed(PI_AI, "gpt-9", context_window=272_000)
        of_litellm = listed(LITELLM, "gpt-9", context_window=922_000)
        assert facts_of(of_pi, of_litellm)["context_window"] == 922_000
        assert facts_of(of_pi, of_litellm._replace(host="b"))["context_window"] == 922_000

    def test_an_output_limit_as_large_as_the_window_is_no_limit(self):
        found = facts_of(listed(PI_AI, context_window=131_072, max_output_tokens=131_072))
        assert found == {"context_window": 131_072}

    def test_a_missing_flag_comes_from_other_hosts_and_a_stated_one_does_not(self):
        others = [listed(MODELS_DEV, host=host, images=True) for host in "bc"]
        assert facts_of(listed(LITELLM), *others)["images"]
        assert not facts_of(listed(LITELLM, images=False), *others)["images"]

    def test_one_hosts_yes_does_not_outvote_the_silence_of_several(self):
        others = listed(LITELLM, host="b"), listed(LITELLM, host="c", reasoning=True)
        assert not facts_of(listed(LITELLM), *others)["reasoning"]

    def test_a_disagreement_and_a_change_are_both_printed(self):
        said = listed(PI_AI, images=True), listed(LITELLM, images=False)
        (new, disputes), (old, _) = merge.merged(said, {"a"}), merge.merged(said[1:], {"a"})
        assert disputes == ["images of a:m-1: pi-ai True, LiteLLM False"]
        texts = ({"hosts": "", "models": models_text(table)} for table in (old, new))
        assert list(changes(*texts)) == ["images of a:m-1: False is now True"]

    @pytest.mark.parametrize(
        ("api", "url", "ours"),
        [
            ("anthropic-messages", "https://a.test/anthropic/v1", "https://a.test/anthropic"),
            ("openai-chat", "https://a.test/v1/chat/completions", "https://a.test/v1"),
            ("openai-chat", "https://${ACCOUNT}.a.test/v1/", "https://{account}.a.test/v1"),
        ],
    )
    def test_a_url_loses_the_path_that_the_protocol_adds(self, api, url, ours):
        assert hosts.joined([Address(MODELS_DEV, "a", api, url, None)])["a"].urls == {api: ours}
