"""What each provider takes and sends on Responses, rule by rule."""

import json

import pytest

import reins
from support.histories import (
    adjusted,
    block,
    call,
    fates,
    image,
    lowered,
    origin,
    result,
    said,
    thought,
)
from support.openai_events import (
    calls_of,
    chat,
    ended,
    event,
    function_call,
    gpt,
    message,
    read,
    reasoning,
    response,
    sse,
    streamed,
)

LOOKUP = reins.ToolSpec("lookup")
SCHEMA = {"type": "object", "properties": {"z": {"type": "string"}}, "required": ["z"]}
PDF = reins.Document.from_bytes(b"%PDF-1.4", "application/pdf", name="plan")
NOTE = reins.system_note("It is late.")


def sent(model, **settings):
    """The body for a greeting, and the reasons of its adjustments."""
    request = lowered(model, "Hello.", **settings)
    return request.payload, adjusted(request)


def home(model, reply, *after):
    return lowered(model, "Go.", *read(model, reply).drafts, *(after or ["And?"]))


def test_medium_effort_survives_other_options():
    options = {"reasoning": {"summary": "auto"}, "service_tier": "flex"}
    body, _ = sent(gpt("gpt-5.4", request_options=options), max_tokens=99)
    assert body["reasoning"] == {"effort": "medium", "summary": "auto"}
    assert not {"reasoning", "include"} & sent(gpt("gpt-4.1"))[0].keys()


def test_nothing_is_stored_or_continued():
    body, changes = sent(gpt(), request_options={"previous_response_id": "resp_1"})
    assert (body["store"], "previous_response_id" in body) == (False, False)
    assert changes == ["ignored_option"]


def test_the_least_output_limit():
    body, changes = sent(gpt(), max_tokens=1)
    assert (body["max_output_tokens"], changes) == (16, ["changed_setting"])


def test_notes_take_the_role_of_the_model():
    models = gpt(), gpt("gpt-4.1"), gpt("deepseek-flash", provider="deepseek"), chat("o3")
    slots = [fates(lowered(model, "Go.", NOTE))[1] for model in models]
    assert slots == ["developer", "system", "system", "system"]


def test_a_reply_comes_home_whole():
    cited = [{"type": "url_citation", "url": "https://example.com/"}]
    items = [
        reasoning("rs_1", "One.", "Two."),
        {"type": "web_search_call", "id": "ws_1", "status": "completed"},
        {"type": "from_the_future", "id": "ff_1"},
        message("So.", annotations=cited, phase="commentary"),
        function_call('{"z":1}', namespace="crm", caller={"type": "program"}),
    ]
    reply = read(gpt(), response(*items))
    assert reply.text("thinking") == "One.\n\nTwo."
    assert reply.drafts[3].replay["citations"] == cited
    request = home(gpt(), response(*items), result("call_1", "R"))
    assert (request.payload["input"][1:-1], request.losses) == (items, [])


def test_a_message_of_several_parts():
    item = message("One.")
    item["content"] += [{"type": "refusal", "refusal": "No more."}]
    whole = json.dumps(ended(item)["response"]).encode()
    assert read(gpt(), whole).outcome.stop_reason == "refusal"
    assert home(gpt(), whole).payload["input"][1] == item


def test_ciphertext_is_never_taken_from_the_added_event():
    events = streamed(0, reasoning(encrypted=None))
    (draft,) = read(gpt(), sse(*events, ended(reasoning(encrypted="final")))).drafts
    assert json.loads(draft.replay["thinkingSignature"])["encrypted_content"] == "final"


def test_items_that_only_the_final_object_has_keep_their_place():
    reply = read(gpt(), sse(*streamed(1, message("Yes.")), ended(reasoning(), message("Yes."))))
    assert [each.type for each in reply.drafts] == ["core.model_thinking", "core.model_text"]


@pytest.mark.parametrize(
    ("reason", "stop"),
    [
        ("max_output_tokens", "length"),
        ("content_filter", "refusal"),
        ("max_messages", "other"),
        ("steered", "other"),
        ("reasoning_deadline_exceeded", "other"),
    ],
)
def test_incomplete(reason, stop):
    cut = function_call("", status="incomplete")
    reply = read(gpt(), response(cut, status="incomplete", incomplete_details={"reason": reason}))
    assert (reply.outcome.stop_reason, reply.outcome.raw_stop_reason) == (stop, reason)
    assert not reply.drafts[0].payload.is_complete


def test_both_typescript_dialects_replay_alike():
    def drafts(text_keys, id, call_keys):
        signed = origin(gpt(), thinkingSignature=json.dumps(reasoning()))
        text, made = origin(gpt(), **text_keys), origin(gpt(), **call_keys)
        return thought("", signed), said("So.", text), call(id, replay=made), result(id, "R")

    fetch = drafts({"textSignature": "msg_1", "phase": "commentary"}, "call_1", {"itemId": "fc_1"})
    pi = drafts({"textSignature": '{"v":1,"id":"msg_1","phase":"commentary"}'}, "call_1|fc_1", {})
    items = [reasoning(), message("So.", phase="commentary"), function_call()]
    for each in (fetch, pi):
        assert lowered(gpt(), "Go.", *each).payload["input"][1:4] == items
    for ours, theirs in zip(read(gpt(), response(*items)).drafts[1:], fetch[1:3], strict=True):
        assert ours.replay == {**theirs.replay, "afterSeq": 1}


def test_a_search_that_the_client_ran_replays_with_its_output():
    fields = {"call_id": "s", "execution": "client"}
    pair = [block({"type": f"tool_search_{half}", **fields}) for half in ("call", "output")]
    assert not lowered(gpt(), "Go.", *pair, "And?").losses


def test_deferred_tools():
    rare = reins.ToolSpec("rare", "Seldom needed.", SCHEMA, defer_loading=True)
    found = reins.ToolReference(name="rare", description=rare.description, input_schema=SCHEMA)
    drafts = "Go.", call("a"), result("a", found, trust="system")
    for model in (gpt(), chat()):
        request = lowered(model, *drafts, tools=[LOOKUP, rare])
        assert (len(request.payload["tools"]), adjusted(request)) == (2, ["tool_not_deferred"])
        assert request.losses[0].reasons == ("reference_as_text",)
    request = lowered(gpt(capabilities={"deferred_tools": True}), *drafts, tools=[LOOKUP, rare])
    assert [tool["name"] for tool in request.payload["tools"]] == ["lookup"]
    assert [tool["name"] for tool in request.payload["input"][-1]["tools"]] == ["rare"]
    assert not (request.losses or request.adjustments)


def test_a_result_past_the_limit_is_cut():
    request = lowered(gpt(), "Go.", call("a"), result("a", "x" * 10_485_761))
    assert 10_000_000 < len(request.payload["input"][2]["output"]) <= 10_485_760
    assert request.losses[0].reasons == ("truncated",)


def test_cache_settings():
    assert sent(gpt("gpt-6-sol"), cache="1h")[0]["prompt_cache_options"] == {"ttl": "12h"}
    assert sent(chat("gpt-6-sol"), cache=False)[0]["prompt_cache_options"] == {"mode": "explicit"}
    body, changes = sent(gpt(), cache="1h")
    assert ("prompt_cache_options" in body, changes) == (False, ["ignored_setting"])


def test_deepseek_responses_keeps_calls_beside_outputs():
    deepseek = gpt("deepseek-flash", provider="deepseek")
    plain = reasoning(encrypted=None, content=[{"type": "reasoning_text", "text": "Hm."}])
    request = home(
        deepseek, response(plain, function_call(), message("So.")), result("call_1", "R")
    )
    assert request.payload["input"][1:4] == [plain, message("So."), function_call()]


def test_llama_cpp_responses_requests():
    llama = gpt("m", provider="llama-cpp", capabilities={"images": True}, output_schema=SCHEMA)
    request = lowered(
        llama, reins.user_message(PDF), call("abcdefghi"), result("abcdefghi", image())
    )
    assert [each.reasons for each in request.losses] == [
        ("unsupported_media",),
        ("moved_media",),
    ]
    assert request.payload["response_format"]["json_schema"]["schema"] == SCHEMA


@pytest.mark.parametrize("provider", ["llama-cpp", "openai"])
def test_llama_cpp_responses_replies(provider):
    cut = {"type": "function_call", "call_id": "fc_a", "name": "lookup", "arguments": '{"city'}
    final = {
        "status": "completed",
        "output": [message("So."), cut],
        "usage": {"output_tokens": 20},
    }
    events = sse(
        event("output_item.added", item=message("") | {"content": []}),
        event("output_item.added", item=cut | {"arguments": ""}),
        event("output_text.delta", item_id="msg_1", delta="So."),
        event("function_call_arguments.delta", item_id="fc_a", delta='{"city'),
        *(event("output_item.done", item=each) for each in final["output"]),
        event("completed", response=final),
    )
    reply = read(gpt("m", provider=provider), events, max_tokens=20)
    assert (reply.text("text"), calls_of(reply)) == ("So.", [("fc_a", "lookup", '{"city')])
    assert reply.outcome.stop_reason == "length"


@pytest.mark.parametrize("status", ["cancelled", "in_progress", "queued", "of_tomorrow"])
def test_a_response_that_did_not_complete_is_no_success(status):
    whole = json.dumps({"status": status, "output": [message("Par")]}).encode()
    outcome = read(gpt(), whole).outcome
    assert (outcome.stop_reason, outcome.raw_stop_reason) == ("other", status)


def test_the_tier_and_a_stated_cost_are_kept():
    usage = {"input_tokens": 1, "output_tokens": 1, "cost_in_usd_ticks": 7}
    outcome = read(gpt(), response(message("Hi."), service_tier="flex", usage=usage)).outcome
    assert (outcome.service_tier, outcome.usage.raw) == ("flex", usage)


def test_azure_is_asked_for_no_long_cache():
    body, changes = sent(gpt("gpt-6-sol", provider="azure"), cache="1h")
    assert ("prompt_cache_options" in body, changes) == (False, ["ignored_setting"])
