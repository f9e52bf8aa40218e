"""What is known of a model, and what its caller states instead."""

import pytest

import reins
from support.histories import claude


@pytest.mark.parametrize(
    "id",
    [
        "claude-haiku-4-5-20251001",
        "claude-haiku-4-5@20251001",
        "anthropic/claude-haiku-4-5",
        "us.anthropic.claude-haiku-4-5-20251001-v1:0",
    ],
)
def test_a_hosts_name_for_a_model_finds_its_row(id):
    assert claude(id).capabilities == claude("claude-haiku-4-5").capabilities


def test_an_unknown_model_is_cautious_until_overridden():
    model = reins.ModelRef("anthropic", "anthropic-messages", "in-house-1")
    found = reins.capabilities_of(model)
    assert not (found.images or found.reasoning or found.knows("context_window"))
    assert reins.capabilities_of(model, {"images": True}).images


@pytest.mark.parametrize("overrides", [{"vision": True}, {"images": "no"}, {"context_window": 0}])
def test_a_bad_capability_is_named(overrides):
    with pytest.raises(ValueError, match=next(iter(overrides))):
        claude(capabilities=overrides)
