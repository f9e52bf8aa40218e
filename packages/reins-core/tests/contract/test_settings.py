import pytest

import reins
from support.histories import adjusted, call, claude, lowered


def test_request_options_are_merged_and_win():
    model = claude(
        effort="low", request_options={"metadata": {"user_id": "u"}, "service_tier": "auto"}
    )
    options = {"output_config": {"effort": "max"}, "service_tier": None, "thinking": None}
    payload = lowered(model, "Go", request_options=options).payload
    assert (payload["metadata"], payload["output_config"]) == ({"user_id": "u"}, {"effort": "max"})
    assert payload.keys().isdisjoint({"service_tier", "thinking"})


def test_a_tool_choice_goes_with_the_tools_that_an_option_deletes():
    options = {"tools": [reins.ToolSpec("a")], "request_options": {"tools": None}}
    request = lowered(claude(), "Go", tool_choice="required", **options)
    assert adjusted(request) == ["ignored_setting", "replaced_by_option"]


def test_request_options_cannot_replace_the_history():
    request = lowered(claude(), "Go", request_options={"messages": []})
    assert len(request.payload["messages"]) == 1
    assert adjusted(request) == ["ignored_option"]


def test_on_loss_raises_for_what_is_not_allowed():
    model, history = claude(on_loss="raise"), ("Go", call("a"), "Stop")
    with pytest.raises(reins.LossError, match=r"moved.*filler_result") as raised:
        lowered(model, *history)
    assert raised.value.event_id == raised.value.losses[0].event_id
    with pytest.raises(reins.LossError, match="filler_result"):
        lowered(model, *history, allow_losses=["moved"])
    assert lowered(model, *history, allow_losses=["moved", "filler_result"]).losses


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"max_tokens": 0}, "max_tokens"),
        ({"effort": "huge"}, "effort"),
        ({"temperature": -1}, "temperature"),
        ({"top_p": 1.5}, "top_p"),
        ({"top_p": True}, "top_p"),
        ({"seed": 2**63}, "seed"),
        ({"stop": ["END", ""]}, "stop"),
        ({"parallel_tool_calls": "no"}, "parallel_tool_calls"),
        ({"on_overflow": "cut"}, "on_overflow"),
        ({"on_loss": "warn"}, "on_loss"),
        ({"tool_choice": {"type": "any"}}, "tool_choice"),
        ({"output_schema": "object"}, "output_schema"),
        ({"system_prompt": ["Be brief."]}, "system_prompt"),
        ({"tools": [reins.WebSearch()] * 2}, "one WebSearch"),
        ({"cache": "2h"}, "cache"),
        ({"allow_losses": "moved"}, "allow_losses"),
        ({"tool_choice": "absent", "tools": [reins.ToolSpec("a")]}, "absent"),
        ({"tools": [reins.ToolSpec("a")] * 2}, "two tools"),
        ({"tools": {"a"}}, "order"),
        ({"tools": [reins.ToolSpec("a", "", {"type": "string"})]}, "object"),
        ({"request_options": {"top_k": float("nan")}}, "not JSON"),
        ({"request_options": {"top_k": object()}}, "not JSON"),
    ],
)
def test_a_bad_setting_is_named(options, words):
    with pytest.raises(reins.LoweringError, match=words):
        lowered(claude(), "Go", **options)
