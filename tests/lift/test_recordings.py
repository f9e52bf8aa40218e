"""Every recorded request that a vendor accepted, and that carries its own history, moves house."""

from functools import cache

import pytest

import reins
from reins.wire import protocol_of
from support.gist import gist
from support.histories import bound
from support.recordings import recordings

TARGETS = {
    "anthropic-messages": "claude-opus-5",
    "openai-responses": "gpt-5.5",
    "openai-chat": "gpt-5.5",
    "google-gemini": "gemini-3.5-flash",
    "bedrock-converse": "us.anthropic.claude-opus-5",
    "ollama-chat": "qwen3",
}
COUNTS = {
    "anthropic-messages": 295,
    "openai-responses": 289,
    "openai-chat": 638,
    "google-gemini": 409,
    "bedrock-converse": 161,
}
HELD_BY_PROVIDER = ("previous_response_id", "conversation", "cachedContent")

NOTHING_TO_ANSWER = {"pai-google-instructions-only-with-tool-calls-754dd2.00.json"}
"""Its only message is empty, so lowering raises."""

INVENTED_TURN = {
    **{
        f"pai-google-instructions-only-with-tool-calls-754dd2.0{turn}.json": (
            "the first message is empty, and a short one takes its place"
        )
        for turn in (1, 2, 3, 4)
    },
    "pai-supported-model-calls-additional-tool-4ffee5.00.json": (
        "an added tool joins the tools, which leaves the model's turn last"
    ),
    "pai-multimodal-tool-return-matrix-tool-return-content-binary-documen-9f7faa.01.json": (
        "a document follows a result in one message, which other recordings show to be refused"
    ),
    **dict.fromkeys(
        (
            "rubyllm-multimodal-tool-attachments-mistral-mistral-small-latest-describ-e75c9d.01.json",
            "rubyllm-tool-attachments-mistral-mistral-small-latest-returns-text-and-a-28751a.01.json",
        ),
        "a user message follows a result, which Mistral's dialect does not allow",
    ),
}
"""All comes back whole and in order, with a filler turn besides."""

CHANGED = {
    **dict.fromkeys(
        (
            "llmg-tools-2871ff.02.json",
            "rubyllm-function-calling-gemini-gemini-2-5-flash-can-handle-multiple-too-623e0c.02.json",
            "rubyllm-function-calling-gemini-gemini-2-5-flash-can-handle-multiple-too-623e0c.03.json",
        ),
        "an unsigned call gets the stand-in, since Gemini 3 now answers for 2.5 Flash",
    ),
    "rubyllm-citations-with-anthropic-claude-haiku-4-5-cites-tool-results-ret-8565f1.01.json": (
        "a search result comes back as text"
    ),
    "rubyllm-citations-with-bedrock-claude-haiku-4-5-cites-tool-results-retur-1a6457.01.json": (
        "a search result comes back as text"
    ),
    "pai-tool-availability-portability-matrix-r5-t3-native-search-af6242.00.json": (
        "a function's output answers a tool search, so the search is dropped and the output is text"
    ),
}

model_of = cache(bound)


all_or_a_sample = pytest.mark.parametrize(
    "step", [pytest.param(1, marks=pytest.mark.exhaustive, id="all"), pytest.param(25, id="sample")]
)


def accepted(api):
    return {
        name: each
        for name, each in recordings(api).items()
        if each["response"]["status"] == 200
        and (body := (each["request"] or {}).get("body"))
        and not any(body.get(key) for key in HELD_BY_PROVIDER)
    }


def lift(api, recording):
    body = recording["request"]["body"]
    return reins.lift(body, api=api, model=recording["model"], provider=recording["provider"])


@cache
def lifted_requests(api, step):
    return {name: (each, lift(api, each)) for name, each in list(accepted(api).items())[::step]}


def lowered(model, lifted, **settings):
    head = {"tools": lifted.tools, "system_prompt": lifted.system_prompt}
    return model.to_request(lifted.timeline, **head, **settings)


@pytest.mark.parametrize("api", COUNTS)
def test_the_count(api):
    assert len(accepted(api)) == COUNTS[api]


@all_or_a_sample
@pytest.mark.parametrize("target", TARGETS)
@pytest.mark.parametrize("api", COUNTS)
def test_each_lowers_to_a_valid_body(api, target, step):
    model, faults = model_of(target, TARGETS[target]), {}
    for name, (_, lifted) in lifted_requests(api, step).items():
        if name in NOTHING_TO_ANSWER:
            with pytest.raises(reins.LoweringError, match="nothing to answer"):
                lowered(model, lifted)
        elif found := protocol_of(target).check(lowered(model, lifted).payload, model.model):
            faults[name] = found
    assert faults == {}


@all_or_a_sample
@pytest.mark.parametrize("api", COUNTS)
def test_at_home_each_comes_back_whole_and_in_order(api, step):
    requests, faults, changed, padded = lifted_requests(api, step), {}, set(), set()
    for name, (recording, lifted) in requests.items():
        if name in NOTHING_TO_ANSWER:
            continue
        model = model_of(api, recording["model"], provider=recording["provider"])
        request = lowered(model, lifted, trust_markers=False)
        if found := protocol_of(api).check(request.payload, model.model):
            faults[name] = found
        before, after = gist(api, recording["request"]["body"]), gist(api, request.payload)
        # An added tool lands as two items, of which the first says that the others stay.
        after = [atom for atom in after if not str(atom[1]).startswith("These tools are now")]
        if before == after:
            continue
        if before == [atom for atom in after if atom[1] not in ("[Continue.]", "[No reply.]")]:
            assert "filler_turn" in {each.reason for each in request.adjustments}, name
            padded.add(name)
        else:
            assert lifted.losses or request.losses, f"{name} changed, and nothing says so"
            changed.add(name)
    assert faults == {}
    assert changed == CHANGED.keys() & requests.keys()
    assert padded == INVENTED_TURN.keys() & requests.keys()
