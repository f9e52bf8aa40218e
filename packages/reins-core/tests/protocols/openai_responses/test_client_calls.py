"""Items other than functions that wait for the client are calls that a program can answer."""

import pytest
from openai.types.responses import ResponseInputItem
from pydantic import TypeAdapter

import reins
from support.histories import block, claude, fates, image, lowered
from support.openai_events import RESPONSES, calls_of, gpt, read, reasoning, response, sse, streamed

DONE = {"call_id": "c", "status": "completed"}
OPERATION = {"type": "delete_file", "path": "a.md"}
EXEC = {"type": "exec", "command": ["ls"], "env": {}}
CHECK = {"id": "k", "code": "malicious_instructions"}
CUSTOM = {"type": "custom_tool_call", "id": "ctc_1", "name": "sql", "input": "SELECT 1", **DONE}
PATCH = {"type": "apply_patch_call", "id": "apc_1", "operation": OPERATION, **DONE}
SHELL = {"type": "shell_call", "id": "sh_1", "action": {"commands": ["ls"]}, **DONE}
LOCAL = {"type": "local_shell_call", "id": "lsh_1", "action": EXEC, **DONE}
CLICK = {"action": {"type": "wait"}, "pending_safety_checks": [CHECK]}
COMPUTER = {"type": "computer_call", "id": "cu_1", **CLICK, **DONE}
ASKED = {"server_label": "links", "name": "shorten"}
APPROVAL = {"type": "mcp_approval_request", "id": "mcpr_1", **ASKED, "arguments": '{"n":1}'}

EACH = pytest.mark.parametrize(
    "item", [CUSTOM, PATCH, SHELL, LOCAL, COMPUTER, APPROVAL], ids=lambda item: item["type"]
)


def answered(item, *content, model=None, is_error=False, **options):
    thought, call = read(gpt(), response(reasoning(), item)).drafts
    results = [reins.tool_result(call, *content, is_error=is_error)] if content else []
    return lowered(model or gpt(), "Go.", thought, call, *results, **options)


def answer(item, *content, **options):
    return answered(item, *content, trust_markers=False, **options).payload["input"][3]


@pytest.mark.parametrize(
    ("item", "call"),
    [
        (CUSTOM, ("c", "sql", {"input": "SELECT 1"})),
        (PATCH, ("c", "apply_patch", OPERATION)),
        (SHELL, ("c", "shell", {"commands": ["ls"]})),
        (LOCAL, ("c", "local_shell", EXEC)),
        (COMPUTER, ("c", "computer", CLICK)),
        (APPROVAL, ("mcpr_1", "mcp_approval", {**ASKED, "arguments": {"n": 1}})),
    ],
)
def test_the_reply_asks_for_a_tool(item, call):
    reply = read(gpt(), response(item))
    assert (calls_of(reply), reply.outcome.stop_reason) == ([call], "tool_use")
    assert reply.drafts[0].payload.is_complete


@EACH
def test_it_goes_home_as_it_came_with_an_answer_of_the_sdks_type(item):
    request = answered(item, image() if item is COMPUTER else "yes")
    *_, sent, output = request.payload["input"]
    assert (sent, request.losses) == (item, [])
    if item is not LOCAL:  # The SDK names its call in `id`, and @ai-sdk/openai in `call_id`.
        assert TypeAdapter(ResponseInputItem).validate_python(output).type == output["type"]
    assert output["type"] in (f"{item['type']}_output", "mcp_approval_response")


@EACH
def test_elsewhere_it_is_an_ordinary_call(item):
    types = [each.get("type") for each in answered(item, "R", model=gpt("o3")).payload["input"]]
    assert types == [None, "function_call", "function_call_output"]
    said = answered(item, "R", model=claude()).payload["messages"][1]["content"]
    assert [part["type"] for part in said] == ["tool_use"]


@EACH
def test_a_body_lifts_to_the_same_call_and_result(item):
    body = answered(item, image() if item is COMPUTER else "approved").payload
    lifted = reins.lift(body, api=RESPONSES)
    assert [each.type for each in lifted.timeline][2:] == ["core.tool_call", "core.tool_result"]
    again = gpt().to_request(lifted.timeline, cache_key=body["prompt_cache_key"])
    assert (again.payload, lifted.losses) == (body, [])


@EACH
def test_its_id_goes_with_its_reasoning_unless_it_is_required(item):
    sent = answered(item, "R", replay_reasoning=False).payload["input"][1]
    expected = {"local_shell_call": "lsh_reins_3", "computer_call": "cu_reins_3"}
    assert sent.get("id") == ("mcpr_1" if item is APPROVAL else expected.get(item["type"]))


def test_failures_take_each_items_own_form():
    assert answer(PATCH, "No file.", is_error=True)["status"] == "failed"
    (run,) = answer(SHELL, "No file.", is_error=True)["output"]
    assert (run["stdout"], run["outcome"]["exit_code"]) == ("", 1)
    assert run["stderr"].endswith("No file.")


@pytest.mark.parametrize(
    ("content", "is_error", "approves"),
    [
        (["Approved."], False, True),
        (["true"], False, True),
        (["false"], False, False),
        (["Not approved"], False, False),
        (["yes", "but not today"], False, False),
        (["yes"], True, False),
        ([], False, False),
    ],
)
def test_only_a_plain_yes_approves(content, is_error, approves):
    sent = answered(APPROVAL, *content, is_error=is_error).payload["input"][3]
    assert (sent["approve"], "reason" in sent) == (approves, not approves)


def test_a_lifted_denial_stays_one_whatever_its_reason():
    denial = {"type": "mcp_approval_response", "approval_request_id": "mcpr_1", "approve": False}
    items = [{"role": "user", "content": "Go."}, APPROVAL, {**denial, "reason": "ok"}]
    lifted = reins.lift({"model": "gpt-5.5", "input": items}, api=RESPONSES)
    assert gpt().to_request(lifted.timeline).payload["input"][2]["approve"] is False


def test_a_computers_text_follows_its_screenshot():
    request = answered(COMPUTER, "The screen is locked.", is_error=True)
    *_, output, more = request.payload["input"]
    assert output["output"]["image_url"].startswith("data:image/png")
    assert output["acknowledged_safety_checks"] == [CHECK]
    assert "The screen is locked." in str(more)
    assert "moved_text" in request.losses[0].reasons


def test_an_image_follows_a_shells_output():
    request = answered(SHELL, "Drawn.", image())
    assert "input_image" in [part["type"] for part in request.payload["input"][-1]["content"]]
    assert request.losses[0].reasons == ("moved_media",)


@pytest.mark.parametrize(
    ("model", "items"),
    [
        (gpt(), [{**SHELL, "environment": {"type": "container_reference", "container_id": "k"}}]),
        (gpt(), [SHELL, {"type": "shell_call_output", "id": "sho_1", "call_id": "c"}]),
        (gpt(), [{**CUSTOM, "status": "incomplete"}]),
        (gpt("grok-4.3", provider="xai"), [{**CUSTOM, "name": "x_keyword_search"}]),
    ],
)
def test_what_the_server_ran_or_cut_is_no_call(model, items):
    assert {each.type for each in read(model, response(*items)).drafts} == {"ext.provider_block"}


def test_a_stream_that_breaks_off_gives_no_call_to_run():
    assert calls_of(read(gpt(), sse(*streamed(0, PATCH)))) == []


def test_a_pair_that_was_stored_as_blocks_still_goes_home():
    output = {"type": "custom_tool_call_output", "call_id": "c", "output": "1"}
    request = lowered(gpt(), "Go.", block(CUSTOM), block(output), "And?")
    assert request.payload["input"][1:3] == [CUSTOM, output]
    assert fates(request)[1:3] == ["provider-block"] * 2
