"""Reasoning that a release stored is still bound to the request that it had."""

import pytest

import reins
from reins.testing import scripted_model

CITY = {"type": "object", "properties": {"city": {"type": "string"}}, "required": ["city"]}
TRIP = {"type": "object", "properties": {"to": CITY}, "required": ["to"]}
DIGIT = {"type": "integer", "minimum": 1, "maximum": 9}
BOUNDED = {"type": "object", "properties": {"n": DIGIT}, "required": ["n"]}
DRAFT_07 = {"$schema": "http://json-schema.org/draft-07/schema#"}


def greeting():
    return reins.Timeline([reins.user_message("Hi")])


def request_with(schema, strict):
    model = scripted_model(provider="anthropic", model="claude-opus-5-5")
    tool = reins.ToolSpec("look", "Looks.", schema, strict=strict)
    return model.to_request(greeting(), tools=[tool], system_prompt="Be brief.")


# Each digest is in sessions that releases have stored.
@pytest.mark.parametrize(
    ("schema", "strict", "stored"),
    [
        (CITY, False, "dd6a363fe0bc9690e4dc95e17e3aa5df"),
        (CITY | DRAFT_07, False, "fe2ae58f4eeeb53658e09911160f2aeb"),
        (CITY, True, "5725116612c9f7c0c42d9e9d4f936fa2"),
        (TRIP, True, "0e21d02b68a9c9be0455e685b0bec111"),
        (BOUNDED, True, "93c9f1537ceea91ccac70111dfe652ea"),
    ],
)
def test_stored_reasoning_is_still_bound_to_the_same_tools(schema, strict, stored):
    assert request_with(schema, strict).replay["prefixDigest"] == stored


def test_an_older_draft_is_named_only_on_a_schema_that_is_unchanged():
    pair = {"type": "array", "items": [{"type": "string"}, {"type": "integer"}]}
    for schema, is_named in ((CITY, True), ({**CITY, "properties": {"city": pair}}, False)):
        (tool,) = request_with(schema | DRAFT_07, False).payload["tools"]
        assert ("$schema" in tool["input_schema"]) == is_named
