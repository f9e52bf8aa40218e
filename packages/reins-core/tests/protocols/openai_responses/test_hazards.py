"""Faults that other libraries have had on Responses."""

import re

import pytest

import reins
import reins_fetch
from reins.testing import Raw, Simulator
from support.histories import block, fates, lowered, result
from support.openai_events import (
    RESPONSES,
    chat,
    function_call,
    gpt,
    message,
    read,
    reasoning,
    response,
    sse,
    streamed,
)


def history(request):
    return request.payload.get("input") or request.payload["messages"]


def shape(request):
    return [each.get("type") or each["role"] for each in history(request)]


def failure(api, *replies, **options):
    """The error that these replies end in, and how many requests were made."""
    with Simulator() as simulator:
        simulator.script(*replies)
        url = simulator.base_url(api)
        with reins_fetch.connect(api, "gpt-5.5", api_key="key", base_url=url, **options) as model:
            request = model.to_request(reins.Timeline([reins.user_message("Hello.")]))
            with pytest.raises(reins.ProviderError) as raised:
                model.send_sync(request)
        return raised.value, len(simulator.requests)


def rejection(status, message="No.", code=None, **headers):
    headers = {name.replace("_", "-"): value for name, value in headers.items()}
    return Raw({"error": {"message": message, "code": code}}, status, headers)


def test_repeated_item_ids():
    reply = response(reasoning(), {"type": "web_search_call", "id": "ws_1"}, message("Yes."))
    drafts = [
        each.model_copy(update={"replay": {**each.replay, "afterSeq": None}})
        for each in read(gpt(), reply).drafts
    ]
    items = history(lowered(gpt(), "Go.", *drafts, "Again.", *drafts, "Again."))
    assert [each["id"] for each in items if "id" in each] == ["rs_1", "ws_1", "msg_1", "ws_reins_7"]
    assert [each["encrypted_content"] for each in items if "summary" in each] == ["c2VhbGVk"] * 2


@pytest.mark.parametrize("after", [(), ("Never mind.",)])
@pytest.mark.parametrize("kind", ["shell_call", "custom_tool_call", "mcp_approval_request"])
def test_half_a_server_tool(kind, after):
    half = block({"type": kind, "id": "x_1", "call_id": "c"})
    assert fates(lowered(gpt(), "Go.", half, *after))[1] == "none unpaired_block"


@pytest.mark.parametrize("after_seq", [1, 2])
def test_a_server_tools_answer_goes_with_the_last_call_that_has_its_id(after_seq):
    first = block({"type": "shell_call", "call_id": "c", "action": {"n": 1}}, {"afterSeq": 1})
    items = {"type": "shell_call", "action": {"n": 2}}, {"type": "shell_call_output", "output": []}
    later = [block({**each, "call_id": "c"}, {"afterSeq": after_seq}) for each in items]
    sent = history(lowered(gpt(), "Go.", first, *later, "Again."))
    assert [each["action"] for each in sent if "action" in each] == [{"n": 2}]


def test_foreign_or_cut_signature():
    whole, cut = streamed(0, reasoning("rs_1", "One.")), streamed(1, reasoning("rs_2", "Two."))[:-1]
    reply = read(gpt(), sse(*whole, *cut))
    assert ["thinkingSignature" in each.replay for each in reply.drafts] == [True, False]
    drafts = read(gpt(), response(reasoning("rs_1", "One."), message("Yes."))).drafts
    for other in (gpt("gpt-5.4"), gpt(provider="azure"), chat("gpt-5.5")):
        request = lowered(other, "Go.", *drafts, "And?")
        assert fates(request)[1] == "none foreign_reasoning"
        assert not re.search(rb"One\.|c2VhbGVk|msg_1", request.body)


def test_reasoning_is_replayed_unaltered():
    items = [reasoning("rs_1", content=[]), reasoning("rs_2", " ", "b"), function_call()]
    request = lowered(gpt(), "Go.", *read(gpt(), response(*items)).drafts, result("call_1", "R"))
    assert history(request)[1:4] == items


def test_reasoning_item_alone():
    drafts = read(gpt(), sse(*streamed(0, reasoning()))).drafts
    assert fates(lowered(gpt(), "Go.", *drafts, "Stop."))[1] == "none lone_reasoning"


def test_ids_go_with_their_reasoning():
    drafts = read(gpt(), response(reasoning(), message("So."), function_call())).drafts
    request = lowered(gpt(), "Go.", *drafts, result("call_1", "R"), replay_reasoning=False)
    assert shape(request) == ["user", "message", "function_call", "function_call_output"]
    assert not any("id" in item for item in history(request))


def test_unstored_item_id():
    drafts = read(gpt(), response(reasoning(encrypted=None), message("Yes."))).drafts
    request = lowered(gpt(), "Go.", *drafts, "And?")
    assert fates(request)[1] == "none unsigned_reasoning"
    assert not re.search(b"rs_1|msg_1", request.body)
    assert request.payload["include"] == ["reasoning.encrypted_content"]


def test_ciphertext_bound_to_an_account():
    error, requests = failure(RESPONSES, rejection(400, code="invalid_encrypted_content"))
    assert (type(error), requests) == (reins.ReasoningRejectedError, 1)


def test_rate_limits_that_differ():
    spent, requests = failure(RESPONSES, rejection(429, code="insufficient_quota"))
    assert (spent.retryable, requests) == (False, 1)
    assert failure(RESPONSES, rejection(429, retry_after="0"), rejection(400))[1] == 2
    distant, requests = failure(RESPONSES, rejection(429, retry_after="7200"))
    assert (distant.retry_after, requests) == (7200, 1)
