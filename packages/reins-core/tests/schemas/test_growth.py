"""Writing references out keeps a request within a small multiple of its schemas."""

import json

import pytest

import reins

MODELS = [
    "ollama:qwen3:8b",
    "vllm:openai/gpt-oss-20b",
    "moonshot:kimi-k3",
    "venice:gemini-3-8-flash",
]


def holding(**properties):
    return {"type": "object", "properties": properties}


def ref(name):
    return {"$ref": f"#/$defs/{name}"}


def expression(operators):
    operand = {"anyOf": [*map(ref, operators), {"type": "string"}]}
    nodes = {op: holding(op={"const": op}, left=operand, right=operand) for op in operators}
    return holding(where=operand) | {"$defs": nodes}


def doubling(depth):
    levels = {f"d{n}": holding(a=ref(f"d{n + 1}"), b=ref(f"d{n + 1}")) for n in range(depth)}
    return holding(top=ref("d0")) | {"$defs": {**levels, f"d{depth}": {"type": "string"}}}


def offered(name, schemas):
    tools = [reins.ToolSpec(f"tool{n}", "", schema) for n, schema in enumerate(schemas)]
    model = reins.connect(name, api_key="unsent")
    request = model.to_request(reins.Timeline([reins.user_message("Hi")]), tools=tools)
    return request, len(request.body) / len(json.dumps(schemas, separators=(",", ":")))


@pytest.mark.parametrize("name", MODELS)
@pytest.mark.parametrize("schemas", [[expression("abcdefgh")], [doubling(12)] * 40])
def test_growth_is_bounded_and_what_gave_way_is_reported(name, schemas):
    request, growth = offered(name, schemas)
    assert growth < 4.5
    assert any("to be written out" in each.detail for each in request.adjustments)


def test_a_definition_that_is_used_often_is_still_written_out():
    address = holding(**{part: {"type": "string"} for part in ("street", "city", "code", "land")})
    schema = holding(**{f"stop{n}": ref("A") for n in range(12)}) | {"$defs": {"A": address}}
    request, growth = offered("ollama:qwen3:8b", [schema])
    assert growth > 3 and b"$ref" not in request.body and not request.adjustments
