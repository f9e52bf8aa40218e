"""Calls that are cut, withdrawn, nearly right, or passed on as text."""

import json

import pytest

import reins
from reins.events import ModelThinking
from reins.testing import Answer, Raw, Simulator, scripted_model
from support.agents import categories, ending, results

STRINGS = {"type": "array", "items": {"type": "string"}}
LABEL = reins.ToolSpec(
    "label",
    "",
    {
        "type": "object",
        "properties": {
            "tags": {"anyOf": [STRINGS, {"type": "null"}]},
            "note": {"type": "string"},
            "either": {"anyOf": [STRINGS, {"type": "string"}]},
            "free": {},
            "boxes": {"type": "array", "items": {"$ref": "#/$defs/Box"}},
        },
        "$defs": {"Box": {"type": "object", "properties": {"tags": STRINGS}}},
    },
)
STOCK = reins.ToolSpec("stock", "", {"type": "object", "required": ["item"]})
ASKED = reins.Timeline([reins.user_message("Go")])


def reply_to(*pieces, log=ASKED, tools=(LABEL, STOCK), **settings):
    model = scripted_model([*pieces])
    return model.send_sync(model.to_request(log, tools=tools, **settings))


def call_of(name, args):
    return reply_to((name, args)).drafts[0].payload


@pytest.mark.parametrize(
    ("endings", "whole"),
    [
        ([ending("tool_use")], [True, True]),
        ([ending("length")], [True, False]),
        (["And th", ending("length")], [True, True]),
        ([ending("tool_use", output=50)], [True, False]),
        ([reins.Outcome(stop_reason="other", raw_stop_reason="odd", model="m")], [True, False]),
        ([ending("refusal")], [False, False]),
    ],
)
def test_a_call_that_may_be_cut_or_was_refused_is_not_complete(endings, whole):
    reply = reply_to(("label", {}), ("label", {}), *endings, max_tokens=50)
    assert [each.payload.is_complete for each in reply.drafts[:2]] == whole


def test_a_reply_that_an_sdk_fetched_is_checked_too():
    call = {"id": "c", "type": "function", "function": {"name": "label", "arguments": "{}"}}
    choice = {"message": {"role": "assistant", "tool_calls": [call]}, "finish_reason": "length"}
    sent = reins.to_sdk(ASKED, model="sglang:Qwen/Qwen3-8B", tools=[LABEL])
    assert not sent.read({"choices": [choice]}).drafts[0].payload.is_complete


def test_what_a_model_did_before_it_declined_is_withdrawn():
    def use(kind, id):
        return {"type": kind, "id": id, "name": "label", "input": {}}

    kept = [
        {"type": "text", "text": "So."},
        use("server_tool_use", "found"),
        {"type": "web_search_tool_result", "tool_use_id": "found", "content": []},
    ]
    declined = [{"type": "thinking", "thinking": "Hm.", "signature": "s"}, use("tool_use", "old")]
    content = [*kept, *declined, use("server_tool_use", "open"), {"type": "fallback"}]
    with Simulator() as server:
        server.script(
            Raw({"content": [*content, use("tool_use", "new")], "stop_reason": "tool_use"})
        )
        url = server.base_url("anthropic-messages")
        with reins.connect("anthropic:claude-opus-5", api_key="dummy", base_url=url) as model:
            text, *blocks, call = model.send_sync(model.to_request(ASKED, tools=[LABEL])).drafts
    assert (text.payload.text, call.payload.tool_call_id) == ("So.", "new")
    assert [each.payload.block for each in blocks] == [*kept[1:], {"type": "fallback"}]


class TestRepairs:
    @pytest.mark.parametrize(
        ("written", "meant", "repairs"),
        [
            ({"tags": '["a"]', "note": "[1]"}, {"tags": ["a"], "note": "[1]"}, ["json_in_string"]),
            ({"boxes": ['{"tags": "[]"}']}, {"boxes": [{"tags": []}]}, ["json_in_string"]),
            ('{"note": "a\nb"}', {"note": "a\nb"}, ["raw_line_breaks"]),
            (None, {}, ["null_arguments"]),
        ],
    )
    def test_arguments_are_repaired_and_the_original_is_kept(self, written, meant, repairs):
        call = call_of("label", written)
        assert (call.args, call.meta) == (meant, {"repairs": repairs, "originalArgs": written})

    @pytest.mark.parametrize(
        "name",
        ["label<|channel|>commentary", "label<|end|><|start|>", "functions.label:0", "label[ARGS]"],
    )
    def test_a_token_is_taken_off_a_name(self, name):
        call = call_of(name, {})
        assert (call.name, call.meta["originalName"]) == ("label", name)

    @pytest.mark.parametrize(
        ("name", "args"),
        [
            ("label", {"either": '["a"]', "free": "[1]", "other": "{}"}),
            ("label", {"tags": '{"a": 1}'}),
            ("label", {"tags": '["a"'}),
            ("label", {"tags": "[" * 127 + "]" * 127, "boxes": [{"tags": "[" * 127 + "]" * 127}]}),
            ("label", '{"note": "a\nb'),
            ("stock", None),
            ("labels<|end|>", {}),
            ("label<|channel|>stock", {}),
            ("label<arg_key>note</arg_key><arg_value>X</arg_value>", {}),
            ("label<arg_key>note</arg_key><arg_value>x</arg_value>", {}),
        ],
        ids=range(10),
    )
    def test_what_is_in_doubt_is_left_as_it_came(self, name, args):
        call = call_of(name, args)
        assert (call.name, call.args, call.meta) == (name, args, None)

    def test_a_repair_keeps_the_caller_s_names_and_shape(self):
        tool = reins.ToolSpec("a label", "", LABEL.input_schema | {"properties": {"x": STRINGS}})
        with Simulator() as server:
            url = server.base_url("openai-chat")
            options = {"api": "openai-chat", "api_key": "dummy", "base_url": url}
            with reins.connect("openai:gpt-4.1", **options) as model:
                request = model.to_request(ASKED, tools=[tool])
                (sent_as,) = request.tool_names
                server.script(Answer(Answer.Call(f"{sent_as}<|call|>", '{"x": "[\\"a\\"]"}')))
                call = model.send_sync(request).drafts[0].payload
        assert (call.name, call.args) == ("a label", {"x": ["a"]})

    def test_the_model_is_told_where_its_json_broke(self):
        tools = [reins.Tool.from_schema(LABEL, str)]
        model = scripted_model(("label", "{'note': 1}"), "Ok")
        ((_, told),) = results(reins.create_agent(model=model, tools=tools).run_sync("Go").timeline)
        assert "key must be a string at line 1" in told


LEAK = (
    "<tool_call>\n<function=stock>\n<parameter=item>\nbolt\n</parameter>\n</function>\n</tool_call>"
)
BARE = json.dumps({"name": "stock", "parameters": {"item": "bolt"}})


class TestLeaks:
    @pytest.mark.parametrize(
        "piece",
        [
            LEAK,
            f"Let me look. {LEAK}",
            f"Let me look.\n{LEAK}\nI will tell you.",
            f"```\n{LEAK}\n```\nLike that:\n{LEAK}",
            BARE,
            'assistantcommentary to=functions.stock json{"item": "bolt"}',
            ModelThinking(text=f"I need the stock.\n{LEAK}"),
        ],
        ids=range(7),
    )
    def test_the_outcome_says_that_a_call_came_as_text(self, piece):
        outcome = reply_to(piece).outcome
        assert (outcome.stop_reason, outcome.raw_stop_reason) == ("other", "call_as_text")

    @pytest.mark.parametrize(
        "text",
        [
            f"It looks like this:\n```xml\n{LEAK}\n```",
            f"~~~\n{BARE}",
            f"Send `{BARE}`",
            f"> {BARE}",
            "It begins with <function=stock> and has parameters.",
            LEAK.replace("stock", "stocks"),
            "The stock (7 bolts) is [low](stock).",
        ],
        ids=range(7),
    )
    def test_a_quotation_is_an_answer(self, text):
        assert reply_to(text).outcome.stop_reason == "stop"

    def test_so_is_what_a_tool_returned_or_a_schema_asked_for(self):
        log = reins.Timeline(ASKED)
        call = log.append(reply_to(("label", {})).drafts[0])
        log.append(reins.tool_result(call, f"The file holds {LEAK}"))
        assert reply_to(f"It says:\n{LEAK}", log=log).outcome.stop_reason == "stop"
        assert reply_to(BARE, output_schema={"type": "object"}).outcome.stop_reason == "stop"
        assert reply_to(LEAK, tools=()).outcome.stop_reason == "stop"

    def test_the_agent_asks_again_then_falls_back_and_runs_no_text(self):
        tools, call = [reins.Tool.from_schema(STOCK, str)], ("stock", {"item": "nut"})
        first, second = scripted_model(LEAK, LEAK), scripted_model(LEAK, call, LEAK, LEAK)
        result = reins.create_agent(
            model=[first, second], tools=tools, fall_back=lambda _: not second.lowering.requests
        ).run_sync("Go")
        assert results(result.timeline) == [(False, "{'item': 'nut'}")]
        assert (result.status, categories(result.timeline)) == (
            "incomplete",
            ["incomplete_reply"] * 5,
        )
        assert b"as a tool call" in first.lowering.requests[1].body


def test_arguments_that_were_encoded_twice_keep_their_first_form():
    text = json.dumps(json.dumps({"tags": '["a"]'}))
    call = {"id": "c", "type": "function", "function": {"name": "label", "arguments": text}}
    choice = {"message": {"role": "assistant", "tool_calls": [call]}, "finish_reason": "tool_calls"}
    sent = reins.to_sdk(ASKED, model="sglang:Qwen/Qwen3-8B", tools=[LABEL])
    payload = sent.read({"choices": [choice]}).drafts[0].payload
    assert payload.args == {"tags": ["a"]}
    assert payload.meta == {"repairs": ["json_in_string"], "originalArgs": text}
