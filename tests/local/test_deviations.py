"""Where llama.cpp departs from the vendors' APIs, whether or not the user names it as provider."""

import json
from dataclasses import replace
from itertools import product
from pathlib import Path

import pytest

import reins
from support.histories import image
from support.llama import APIS, BACKENDS, WEATHER, connect

pytestmark = pytest.mark.local

EXAMPLES = Path(__file__).parents[2] / "examples"
THINKING = {"chat_template_kwargs": {"enable_thinking": True}}


PROVIDERS = ("llama.cpp", None)
# A token takes a tenth of a second, so a test that needs some takes the backends in turn.
SOME = [(BACKENDS[n % 3], *pair) for n, pair in enumerate(product(APIS, PROVIDERS))]
on_every_route = pytest.mark.parametrize(
    "model", list(product(BACKENDS, APIS, PROVIDERS)), indirect=True, ids=str
)


@pytest.fixture(params=SOME, ids=str)
async def model(request):
    backend, api, provider = request.param
    # The model sees none; the server is to find that out for itself.
    capabilities = {"images": True}
    async with connect(backend, api, provider=provider, capabilities=capabilities) as model:
        yield model


def asking(*content):
    return reins.Timeline([reins.user_message(*content)])


@on_every_route
async def test_an_overflow_is_told_from_other_bad_requests(model):
    with pytest.raises(reins.ContextOverflowError) as raised:
        await model.send(model.to_request(asking("word " * 3000)))
    assert (raised.value.status, raised.value.retryable) == (400, False)


@on_every_route
async def test_a_500_that_can_never_succeed_is_not_retryable(model):
    awkward = reins.Timeline.load(EXAMPLES / "awkward.jsonl")
    parts = (part for event in awkward for part in getattr(event.payload, "content", ()))
    picture = next(part for part in parts if isinstance(part, reins.Image))
    with pytest.raises(reins.ProviderError, match="image input is not supported") as raised:
        await model.send(model.to_request(asking("What is this?", picture)))
    assert (raised.value.status, raised.value.retryable) == (500, False)


@pytest.mark.parametrize(("backend", "api"), list(zip(BACKENDS, APIS, strict=True)))
async def test_a_wrong_profile_is_corrected_by_the_servers_rejection(backend, api):
    seeing = reins.Provider("seeing", api=api, assumes={"images": True})
    async with connect(backend, api, provider=seeing, max_tokens=4) as model:
        reply = await model.send(model.to_request(asking("What is this?", image())))
        assert [each.error and each.error.status for each in reply.attempts] == [500, None]
        assert [loss.reasons for loss in reply.request.losses] == [("unsupported_media",)]
        assert (bool(reply.text), model.capabilities.source("images")) == (True, "learned")


async def test_a_cut_call_is_never_complete(model):
    question = asking("What is the weather in Paris?")
    reply = await model.send(model.to_request(question, tools=[WEATHER], max_tokens=21))
    (call,) = (draft.payload for draft in reply.drafts if draft.type == "core.tool_call")
    assert not call.is_complete
    assert reply.outcome.stop_reason == "length"


async def test_an_error_in_mid_stream_is_raised(model):
    # The model goes on to name a tool that does not exist, which the server then fails to parse.
    # Only Messages has a prefill, but the server takes one on all three.
    request = model.to_request(asking("Say hello."), tools=[WEATHER], max_tokens=12)
    payload = request.payload
    prefill = {"role": "assistant", "content": '<tool_call>\n{"name": "say'}
    if "input" in payload:
        payload["input"].append({"type": "message", **prefill})
    else:
        payload["messages"].append(prefill)
    with pytest.raises(reins.ProviderError, match="Failed to parse"):
        await model.send(replace(request, body=json.dumps(payload).encode()))


async def test_reasoning_is_kept_apart_and_the_conversation_goes_on(model):
    timeline = asking("Why is the sky blue?")
    request = model.to_request(timeline, max_tokens=14, request_options=THINKING)
    async with model.stream(request) as reply:
        deltas = [delta async for delta in reply]
    thought, said = timeline.extend(reply.drafts)
    assert (thought.type, said.type) == ("core.model_thinking", "core.model_text")
    for event, kind in ((thought, "thinking"), (said, "text")):
        assert event.payload.text == "".join(delta.text for delta in deltas if delta.kind == kind)

    timeline.append(reins.user_message("Go on."))
    request = model.to_request(timeline, max_tokens=2)
    (landing,) = (landing for landing in request.landings if landing.event_id == thought.id)
    assert (thought.payload.text in json.dumps(request.payload)) == (landing.kind != "dropped")
    assert (await model.send(request)).outcome.usage.output > 0


async def test_a_schema_is_obeyed_or_declared_as_not_honoured(model):
    schema = {**WEATHER.input_schema, "additionalProperties": False}
    request = model.to_request(asking("Name the capital of France."), output_schema=schema)
    if model.model.api == "openai-chat":
        assert not request.adjustments
    elif model.model.provider != "llama.cpp":
        # The server ignores the vendor's field in silence, and only its name can tell reins so.
        assert (await model.send(request)).text
        return
    if request.adjustments:
        assert "output_schema" in str(request.adjustments)
    else:
        answer = json.loads((await model.send(request)).text)
        assert list(answer) == ["city"] and "Paris" in answer["city"]


@pytest.mark.parametrize("api", APIS)
@pytest.mark.parametrize("name", ["weather", "reasoning", "awkward"])
async def test_the_server_takes_each_example(name, api):
    timeline = reins.Timeline.load(EXAMPLES / f"{name}.jsonl")
    async with connect("fetch", api, provider="llama.cpp", max_tokens=2) as model:
        assert (await model.send(model.to_request(timeline))).text
