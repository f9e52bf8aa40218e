"""Random schemas: no form shuts out a valid value, and each value comes back as it went."""

import json
from random import Random

import pytest
from jsonschema import Draft202012Validator

from reins.schemas.dialects import DIALECTS, Form, NoSuchForm
from reins.schemas.fit import fit

FORMS = [
    DIALECTS["openai"].output,
    DIALECTS["openai"].loose_output,
    DIALECTS["claude"].output,
    DIALECTS["ollama"].tool,
    Form(explicit_types=True, inlined=True, lone_references=True),
]
SCALARS = [
    ({"type": "string", "minLength": 1}, 'a"\\'),
    ({"type": ["integer", "null"], "default": None}, None),
    ({"const": "x"}, "x"),
    ({"enum": ["y", 2]}, 2),
    ({"type": "number", "anyOf": [{"type": "integer"}, {"minimum": 1}]}, 1.5),
]


def made(random, depth, definitions):
    """A schema, and a value that suits it."""
    kind = random.choice(["object"] * 3 + ["array", "tuple", "union", "reference", "scalar"])
    if not depth or kind == "scalar":
        return random.choice(SCALARS)
    (one, value), (other, second) = (made(random, depth - 1, definitions) for _ in "ab")
    if kind == "object":
        a, b = random.sample("abc", 2)
        required = random.choice([[], [a], [a, b]])
        schema = {"type": "object", "properties": {a: one, b: other}, "required": required}
        pairs = {a: value, b: second}.items()
        return schema, {k: x for k, x in pairs if k in required or random.random() < 0.5}
    if kind == "array":
        return {"type": "array", "items": one}, [value, value]
    if kind == "tuple":
        return {"type": "array", "prefixItems": [one, other], "maxItems": 2}, [value, second]
    if kind == "union":
        return {"anyOf": [one, other]}, random.choice([value, second])
    definitions[name := f"d{len(definitions)}"] = one
    return {"$ref": f"#/$defs/{name}", "title": "T"}, value


def without_nulls(value):
    """A property whose default is null may come back as null."""
    if isinstance(value, dict):
        return {key: without_nulls(each) for key, each in value.items() if each is not None}
    return list(map(without_nulls, value)) if isinstance(value, list) else value


@pytest.mark.parametrize("count", [100, pytest.param(600, marks=pytest.mark.exhaustive)])
def test_a_valid_value_can_be_written_and_comes_back(count):
    reshaped = 0
    for seed in range(count):
        schema, value = made(Random(seed), 3, definitions := {})
        schema = json.loads(json.dumps(schema | {"$defs": definitions}))
        for form in FORMS:
            try:
                sent, _, reshaping, _ = fit(schema, form, is_tool=False)
            except NoSuchForm:
                continue
            written = reshaping.to_model(value) if reshaping else value
            assert Draft202012Validator(sent).is_valid(written), seed
            if reshaping:
                reshaped += 1
                back, stream = reshaping.to_caller(written), reshaping.stream()
                assert Draft202012Validator(schema).is_valid(back), seed
                assert without_nulls(back) == without_nulls(value), seed
                assert json.loads("".join(map(stream.feed, json.dumps(written)))) == back, seed
    assert reshaped > count / 2
