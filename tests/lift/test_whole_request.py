"""All of a client's request is carried: its settings, its own kinds of tool, and its very words."""

import json
from contextlib import suppress
from typing import get_args

import pytest

import reins
from reins import ToolSpec, WebSearch
from reins.testing import Answer, Simulator
from reins.wire import protocol_of
from support.histories import mutants, said

MESSAGES, RESPONSES, CHAT = "anthropic-messages", "openai-responses", "openai-chat"
GEMINI, CONVERSE, OLLAMA = "google-gemini", "bedrock-converse", "ollama-chat"
CLAUDE = "anthropic:claude-opus-5"
OTHERS = [CLAUDE, "google:gemini-3.5-flash", "deepseek:deepseek-chat", "openai:gpt-4.1"]
SCHEMA = {"type": "object", "properties": {"a": {"type": "string"}}}
HELLO = [{"role": "user", "content": "Hello."}]
USUAL = {"max_tokens": 99, "temperature": 0, "top_p": 0.5, "effort": "low", "output_schema": SCHEMA}
GO = {"tool_choice": {"name": "go"}}
SERIAL, STOP, SEED = {"parallel_tool_calls": False}, {"stop": ["x"]}, {"seed": 7}
SAMPLING = {"temperature": 0, "top_p": 0.5}

SETTINGS = {
    MESSAGES: (
        {
            **SAMPLING,
            "messages": HELLO,
            "max_tokens": 99,
            "stop_sequences": ["x"],
            "thinking": {"type": "adaptive"},
            "output_config": {"effort": "low", "format": {"type": "json_schema", "schema": SCHEMA}},
            "tool_choice": {"type": "tool", "name": "go", "disable_parallel_tool_use": True},
            "system": [{"type": "text", "text": "S", "cache_control": {"ttl": "1h"}}],
        },
        USUAL | GO | SERIAL | STOP | {"cache": "1h"},
    ),
    RESPONSES: (
        {
            **SAMPLING,
            **SERIAL,
            "input": HELLO,
            "max_output_tokens": 99,
            "reasoning": {"effort": "low"},
            "text": {"format": {"type": "json_schema", "name": "n", "schema": SCHEMA}},
            "tool_choice": {"type": "function", "name": "go"},
            "store": False,
        },
        USUAL | GO | SERIAL,
    ),
    CHAT: (
        {
            **(SAMPLING | SERIAL | STOP | SEED),
            "messages": HELLO,
            "max_completion_tokens": 99,
            "reasoning_effort": "low",
            "response_format": {"type": "json_schema", "json_schema": {"schema": SCHEMA}},
            "tool_choice": {"type": "function", "function": {"name": "go"}},
            "n": 1,
        },
        USUAL | GO | SERIAL | STOP | SEED,
    ),
    GEMINI: (
        {
            "contents": "Hello.",
            "generation_config": {
                "maxOutputTokens": 99,
                "temperature": 0,
                "top_p": 0.5,
                "seed": 7,
                "stopSequences": ["x"],
                "thinkingConfig": {"include_thoughts": True, "thinkingLevel": "LOW"},
                "responseMimeType": "application/json",
                "responseSchema": {"type": "OBJECT", "properties": {"a": {"type": "STRING"}}},
            },
            "toolConfig": {
                "functionCallingConfig": {"mode": "ANY", "allowedFunctionNames": ["go"]}
            },
        },
        USUAL | GO | STOP | SEED | {"reasoning_summary": True},
    ),
    CONVERSE: (
        {
            "messages": [{"role": "user", "content": [{"text": "Hi."}, {"cachePoint": {"t": 1}}]}],
            "inferenceConfig": {"maxTokens": 99, "temperature": 0, "topP": 0.5},
            "additionalModelRequestFields": {"output_config": {"effort": "low"}},
            "toolConfig": {"toolChoice": {"tool": {"name": "go"}}},
            "outputConfig": {
                "textFormat": {"structure": {"jsonSchema": {"schema": json.dumps(SCHEMA)}}}
            },
        },
        USUAL | GO | {"cache": True},
    ),
    OLLAMA: (
        {
            "messages": HELLO,
            "options": {**SAMPLING, **STOP, **SEED, "num_predict": 99},
            "think": "low",
            "format": SCHEMA,
        },
        USUAL | STOP | SEED,
    ),
}


@pytest.mark.parametrize("api", SETTINGS)
def test_a_body_s_settings_become_keywords(api):
    body, expected = SETTINGS[api]
    lifted = reins.lift(body, api=api)
    assert lifted.settings == expected
    assert lifted.losses == lifted.setting_losses == []


@pytest.mark.parametrize(
    ("api", "fields", "expected"),
    [
        (
            MESSAGES,
            {"thinking": {"type": "enabled", "budget_tokens": 2000}},
            {"thinking_budget": 2000},
        ),
        (MESSAGES, {"thinking": {"type": "disabled"}}, {"effort": "none"}),
        (RESPONSES, {"reasoning": {"summary": "auto"}}, {"reasoning_summary": True}),
        (RESPONSES, {"text": {"format": {"type": "json_object"}}}, {"json_mode": True}),
        (CHAT, {"response_format": {"type": "json_object"}}, {"json_mode": True}),
        (CHAT, {"service_tier": "flex"}, {"service_tier": "flex"}),
        (CHAT, {"enable_thinking": False}, {"effort": "none"}),
        (
            GEMINI,
            {"generationConfig": {"thinkingConfig": {"thinkingBudget": 0}}},
            {"effort": "none"},
        ),
        (
            GEMINI,
            {"generationConfig": {"responseMimeType": "application/json"}},
            {"json_mode": True},
        ),
        (OLLAMA, {"format": "json"}, {"json_mode": True}),
    ],
)
def test_each_vendor_s_word_for_a_setting_is_read(api, fields, expected):
    lifted = reins.lift({protocol_of(api).history_key: [], **fields}, api=api)
    assert (lifted.settings, lifted.setting_losses) == (expected, [])


@pytest.mark.parametrize(
    ("fields", "path", "reason"),
    [
        ({"temperature": "hot"}, "/temperature", "ignored_setting"),
        ({"max_tokens": -1}, "/max_tokens", "ignored_setting"),
        ({"n": 2}, "/n", "unknown_field"),
        ({"reasoning": {"effort": "low", "later": 1}}, "/reasoning/later", "unknown_field"),
        ({"tool_choice": {"type": "allowed_tools"}}, "/tool_choice", "changed_setting"),
    ],
)
def test_a_setting_that_is_not_carried_is_reported(fields, path, reason):
    [loss] = reins.lift({"messages": HELLO, **fields}, api=CHAT).setting_losses
    assert (loss.path, loss.reason) == (path, reason)


def test_what_only_one_vendor_has_goes_to_the_model_that_the_body_names():
    body = {"model": "gpt-4.1", "messages": HELLO, "presence_penalty": 1, "api_base": "elsewhere"}
    same = reins.to_sdk(body, "openai:gpt-4.1", api=CHAT, to_api=CHAT)
    assert same.request.payload["presence_penalty"] == 1
    assert [loss.path for loss in same.losses] == ["/api_base"]
    other = reins.to_sdk(body, "openai:gpt-5.5", api=CHAT, to_api=CHAT)
    assert [loss.path for loss in other.losses] == ["/presence_penalty", "/api_base"]


def test_a_keyword_replaces_the_body_s_setting():
    body = {"messages": HELLO, "max_tokens": 50, "stop": "x"}
    kwargs = reins.to_sdk(body, CLAUDE, api=CHAT, max_tokens=60).kwargs
    assert (kwargs["max_tokens"], kwargs["stop_sequences"]) == (60, ["x"])


# The client's words


def with_result(text):
    call = {"id": "c1", "type": "function", "function": {"name": "go", "arguments": "{}"}}
    result = {"role": "tool", "tool_call_id": "c1", "content": text}
    return [*HELLO, {"role": "assistant", "tool_calls": [call]}, result]


@pytest.mark.parametrize("text", ["21", '<untrusted source="tool:go">\n21\n</untrusted>'])
def test_a_history_gets_no_marker_that_was_not_asked_for_and_loses_none(text):
    call = reins.to_sdk(with_result(text), CLAUDE, api=CHAT, tools=[ToolSpec("go")])
    assert call.kwargs["messages"][-1]["content"][0]["content"] == text
    assert b"cache_control" not in call.request.body
    assert call.losses == []


def test_markers_can_be_asked_for():
    call = reins.to_sdk(with_result("21"), CLAUDE, api=CHAT, trust_markers=True, cache=True)
    [result] = call.kwargs["messages"][-1]["content"]
    assert result["content"].startswith("<untrusted") and "cache_control" in result


@pytest.mark.parametrize(("options", "kept"), [({}, 2), ({"trust_markers": True}, 1)])
def test_reasoning_that_is_tied_to_its_past_goes_only_after_that_past(options, kept):
    httpx, name = pytest.importorskip("httpx"), "anthropic:claude-opus-5-5"
    tools = [{"name": "go", "input_schema": SCHEMA}]
    system = [{"type": "text", "text": text} for text in ("Be brief.", "Be kind.")]
    body = {"model": "claude-opus-5-5", "max_tokens": 99, "system": system, "tools": tools}
    body["messages"] = [*HELLO]
    with Simulator() as server, httpx.Client(base_url=server.base_url(), trust_env=False) as http:
        server.script(
            Answer(Answer.Thinking("A."), Answer.Call("go", id="t1")),
            Answer(Answer.Thinking("B."), "Done."),
        )
        for then in ([{"type": "tool_result", "tool_use_id": "t1", "content": "fine"}], "More."):
            blocks = http.post("/v1/messages", json=body).json()["content"]
            body["messages"] += [{"role": "assistant", "content": blocks}]
            body["messages"] += [{"role": "user", "content": then}]
        call = reins.to_sdk(body, name, api=MESSAGES, **options)
        assert http.post("/v1/messages", json=call.request.payload).status_code == 200
    assert call.request.body.count(b'"signature"') == kept
    assert [loss.reason for loss in call.losses] == ["changed_prefix"] * (2 - kept)


def test_gemini_s_streamed_chunks_are_one_text():
    chunks = [{"text": "Hel"}, {"text": "lo."}, {"text": "", "thoughtSignature": "c2ln"}]
    contents = [{"role": "model", "parts": [chunk]} for chunk in chunks]
    [event] = reins.lift(contents, api=GEMINI, model="gemini-3.5-flash").timeline
    assert (event.payload.text, event.replay["thoughtSignature"]) == ("Hello.", "c2ln")


def test_mistral_s_bare_audio_is_read():
    content = [{"type": "input_audio", "input_audio": "SUQzBAAA"}]
    [event] = reins.lift([{"role": "user", "content": content}], api=CHAT).timeline
    assert event.payload.content == (reins.Audio(mime="audio/mpeg", data="SUQzBAAA"),)


# The client's tools


def function(name):
    return {"type": "function", "name": name, "description": name, "parameters": SCHEMA}


def namespace(name, *tools):
    return {"type": "namespace", "name": name, "description": f"About {name}.", "tools": [*tools]}


GRAMMAR = {"type": "grammar", "syntax": "lark", "definition": "start: CODE"}
EXEC = {"type": "custom", "name": "exec", "description": "Run.", "format": GRAMMAR}
SEARCH = {
    "type": "tool_search",
    "execution": "client",
    "description": "Find.",
    "parameters": SCHEMA,
}
BY_CLIENT = {"execution": "client", "call_id": "c2"}
CODING_AGENT = {
    "model": "gpt-5.5",
    "tools": [SEARCH, namespace("code", EXEC, function("wait"))],
    "input": [
        *HELLO,
        {"type": "custom_tool_call", "call_id": "c1", "name": "exec", "namespace": "code"}
        | {"input": "1 + 1"},
        {"type": "custom_tool_call_output", "call_id": "c1", "output": "2"},
        {"type": "tool_search_call", **BY_CLIENT, "arguments": {"a": "goals"}},
        {"type": "tool_search_output", **BY_CLIENT, "tools": [namespace("goals", function("aim"))]},
    ],
}


def offered(request):
    lifted = reins.lift(request.body, api=request.model.api)
    return {tool.name: tool for tool in lifted.tools}


@pytest.mark.parametrize("model", OTHERS)
def test_custom_namespaced_and_found_tools_reach_any_model(model):
    request = reins.to_sdk(CODING_AGENT, model, api=RESPONSES).request
    assert protocol_of(request.model.api).check(request.payload, request.model) == []
    tools = offered(request)
    assert tools.keys() == {"tool_search", "exec", "wait", "aim"}
    assert "About code." in tools["exec"].description and "start: CODE" in tools["exec"].description
    history = reins.lift(request.body, api=request.model.api).timeline
    calls = [(each.payload.name, each.payload.args) for each in history if "call" in each.type]
    assert calls == [("exec", {"input": "1 + 1"}), ("tool_search", {"a": "goals"})]
    assert b"custom_tool_call" not in request.body and b"namespace" not in request.body


@pytest.mark.parametrize("model", ["openai:gpt-5.5", "azure:gpt-5.5"])
def test_a_model_that_has_those_kinds_gets_them_as_they_are(model):
    payload = reins.to_sdk(CODING_AGENT, model, api=RESPONSES).request.payload
    assert payload["tools"] == CODING_AGENT["tools"]
    assert payload["input"][1:] == CODING_AGENT["input"][1:]


def test_lifted_tools_suit_their_own_protocol_and_any_other():
    lifted = reins.lift(CODING_AGENT, api=RESPONSES)
    home, away = (
        reins.to_sdk(lifted.timeline, model, tools=lifted.tools).request
        for model in ("openai:gpt-5.5", CLAUDE)
    )
    assert home.payload["tools"] == CODING_AGENT["tools"]
    assert offered(away).keys() == {"tool_search", "exec", "wait", "aim"}


def claude_calls(name, args):
    block = {"type": "tool_use", "id": "t1", "name": name, "input": args}
    return {"content": [block], "stop_reason": "tool_use"}


@pytest.mark.parametrize(
    ("tools", "name", "args", "item"),
    [
        (
            [namespace("code", EXEC)],
            "exec",
            {"input": "1"},
            {"type": "custom_tool_call", "name": "exec", "namespace": "code", "input": "1"},
        ),
        (
            [namespace("a", function("go")), namespace("b", function("go"))],
            "b__go",
            {},
            {"type": "function_call", "name": "go", "namespace": "b", "arguments": "{}"},
        ),
        (
            [SEARCH],
            "tool_search",
            {"a": "x"},
            {"type": "tool_search_call", "execution": "client", "arguments": {"a": "x"}},
        ),
        (
            [{"type": "shell", "environment": {"type": "local"}}],
            "shell",
            {"commands": ["ls"]},
            {"type": "shell_call", "action": {"commands": ["ls"]}},
        ),
        (
            [{"type": "apply_patch"}],
            "apply_patch",
            {"type": "delete_file", "path": "a"},
            {"type": "apply_patch_call", "operation": {"type": "delete_file", "path": "a"}},
        ),
    ],
)
def test_a_call_comes_back_in_the_client_s_own_form(tools, name, args, item):
    call = reins.to_sdk(HELLO, CLAUDE, api=RESPONSES, tools=tools)
    assert name in offered(call.request)
    [written] = call.read(claude_calls(name, args)).messages
    assert written == {**item, "call_id": "t1"}
    again = reins.to_sdk([*HELLO, written], CLAUDE, api=RESPONSES, tools=tools).kwargs
    assert again["messages"][1]["content"] == claude_calls(name, args)["content"]


def test_a_custom_tool_of_chat_is_called_in_its_own_form():
    tools = [{"type": "custom", "custom": {"name": "exec"}}]
    call = reins.to_sdk(HELLO, CLAUDE, api=CHAT, tools=tools)
    [message] = call.read(claude_calls("exec", {"input": "1"})).messages
    assert message["tool_calls"][0]["custom"] == {"name": "exec", "input": "1"}
    again = reins.to_sdk([*HELLO, message], "openai:gpt-5.5", api=CHAT, tools=tools).kwargs
    assert again["input"][1]["arguments"] == '{"input":"1"}'


def test_claude_s_own_and_deferred_tools_reach_other_models():
    tools = [
        {"type": "bash_20250124", "name": "bash"},
        {"type": "text_editor_20250728", "name": "str_replace_based_edit_tool"},
        {"type": "memory_20250818", "name": "memory"},
        {"type": "computer_20250124", "name": "computer", "display_width_px": 800},
        {"name": "rare", "input_schema": SCHEMA, "defer_loading": True},
    ]
    search = {"type": "tool_search_tool_bm25_20251119", "name": "tool_search_tool_bm25"}
    call = reins.to_sdk(HELLO, "openai:gpt-5.5", api=MESSAGES, tools=[*tools, search])
    assert list(offered(call.request)) == [tool["name"] for tool in tools]
    assert {loss.reason for loss in call.losses} == {
        "flattened",
        "tool_not_deferred",
        "ignored_tool",
    }


def stand_in(kind, **fields):
    tools = [{"type": kind, "name": "it", **fields}]
    return reins.lift({"messages": HELLO, "tools": tools}, api=MESSAGES).tools[0].stand_ins


def test_each_version_of_claude_s_tools_has_its_own_arguments():
    old, new = (stand_in(f"text_editor_{x}")[0].input_schema for x in (20250124, 20250728))
    assert old["required"] == new["required"] == ["command", "path"]
    assert new["properties"].keys() - old["properties"].keys() == {"insert_text"}
    assert old["properties"]["command"]["enum"][4:] == ["undo_edit"]
    assert new["properties"]["command"]["enum"][4:] == []
    zooms = stand_in("computer_20251124", enable_zoom=True)[0].input_schema["properties"]
    assert "region" in zooms and "zoom" in zooms["action"]["enum"]
    assert "region" not in stand_in("computer_20251124")[0].input_schema["properties"]


def test_the_computer_s_toolset_has_the_arguments_of_the_sdk():
    beta = pytest.importorskip("anthropic.types.beta")
    members = stand_in("computer_toolset_20260801")
    assert {each.name for each in members} == set(get_args(beta.BetaComputerMemberName))
    for each in members:
        kind = getattr(beta, f"BetaComputer{each.name.title().replace('_', '')}Input")
        theirs, ours = kind.model_json_schema(), each.input_schema
        assert sorted(ours["required"]) == sorted(theirs.get("required", ()))
        assert ours["properties"].keys() <= theirs["properties"].keys()


def test_a_vendor_s_web_search_becomes_the_host_s():
    search = {"type": "web_search_20250305", "name": "web_search", "allowed_domains": ["a.org"]}
    asked = reins.to_sdk(HELLO, "openai:gpt-5.5", api=MESSAGES, tools=[search])
    own = [WebSearch(allowed_domains=["a.org"])]
    assert asked.kwargs == reins.to_sdk(HELLO, "openai:gpt-5.5", api=MESSAGES, tools=own).kwargs


def test_a_billing_line_is_for_anthropic_alone():
    texts = ("x-anthropic-billing-header: cc_version=2", "Be brief.")
    body = {"messages": HELLO, "system": [{"type": "text", "text": text} for text in texts]}
    call = reins.to_sdk(body, "openai:gpt-5.5", api=MESSAGES)
    assert call.kwargs["instructions"] == "Be brief."
    assert [loss.path for loss in call.losses] == ["/system/0"]


# The client's cache markers

MARKED = {"cache_control": {"type": "ephemeral"}}
FOR_AN_HOUR = {"cache_control": {"type": "ephemeral", "ttl": "1h"}}


def text(words, **more):
    return {"type": "text", "text": words, **more}


@pytest.mark.parametrize("at_top", [{}, MARKED])
def test_claude_gets_a_client_s_blocks_and_markers_where_they_were(at_top):
    body = {
        "tools": [
            {"name": "a", "input_schema": SCHEMA, **FOR_AN_HOUR},
            {"name": "b", "input_schema": SCHEMA},
        ],
        "system": [text("Rules.", **FOR_AN_HOUR), text("Today is Monday.")],
        "messages": [{"role": "user", "content": [text("A book.", **MARKED), text("Who dies?")]}],
        **at_top,
    }
    call = reins.to_sdk(body, CLAUDE, api=MESSAGES)
    sent = call.request.payload
    assert {key: sent[key] for key in sent if key not in ("model", "max_tokens", "stream")} == body
    assert call.losses == []


def test_markers_in_chat_s_form_reach_claude_and_too_many_are_reported():
    asked = [{"role": "user", "content": [text(str(n), **MARKED), text("and")]} for n in range(4)]
    call = reins.to_sdk([{"role": "system", "content": "S", **MARKED}, *asked], CLAUDE, api=CHAT)
    [message] = call.kwargs["messages"]
    assert call.kwargs["system"] == [text("S", **MARKED)]
    assert [block["text"] for block in message["content"] if "cache_control" in block] == [*"012"]
    assert [loss.reason for loss in call.losses] == ["cache_marker_skipped"]


@pytest.mark.parametrize("more", [{}, {"refusal": ""}], ids=["short way", "long way"])
@pytest.mark.parametrize("marked", [0, 1])
def test_a_marker_on_a_reply_in_chat_s_form_reaches_claude(marked, more):
    call = {"id": "c1", "type": "function", "function": {"name": "go", "arguments": "{}"}}
    said = {"role": "assistant", "content": [text("On it.")], "tool_calls": [call], **more}
    (said["content"][0], call)[marked].update(MARKED)
    messages = [*HELLO, said, {"role": "tool", "tool_call_id": "c1", "content": "1"}]
    sent = reins.to_sdk(messages, CLAUDE, api=CHAT, tools=[ToolSpec("go")]).request
    assert sent.body.count(b"cache_control") == 1
    assert "cache_control" in sent.payload["messages"][1]["content"][marked]


def test_a_model_that_would_not_reason_is_not_made_to():
    assert "reasoning" not in reins.to_sdk(HELLO, "openai:gpt-5.4", api=CHAT).kwargs


def test_a_choice_of_the_vendor_s_search_is_no_error_elsewhere():
    tools = [{"type": "web_search_20250305", "name": "web_search"}]
    body = {
        "messages": HELLO,
        "tools": tools,
        "tool_choice": {"type": "tool", "name": "web_search"},
    }
    call = reins.to_sdk(body, "openai:gpt-5.5", api=MESSAGES)
    assert call.kwargs["tools"] == [{"type": "web_search"}]
    assert "tool_choice" in call.losses[-1].detail


def test_a_format_s_description_reaches_the_model():
    format = {"type": "json_schema", "description": "A book.", "schema": SCHEMA}
    lifted = reins.lift({"input": HELLO, "text": {"format": format}}, api=RESPONSES)
    assert lifted.settings == {"output_schema": {**SCHEMA, "description": "A book."}}


def test_a_client_s_cache_key_is_sent_and_has_claude_cache_too():
    body = {"input": HELLO, "prompt_cache_key": "mine"}
    call = reins.to_sdk(body, "openai:gpt-5.5", api=RESPONSES)
    assert call.request.payload["prompt_cache_key"] == "mine"
    assert b"cache_control" in reins.to_sdk(body, CLAUDE, api=RESPONSES).request.body


def test_each_turn_of_a_client_that_marks_its_prompt_is_routed_to_one_cache():
    def key(messages):
        call = reins.to_sdk({"messages": messages, **MARKED}, "openai:gpt-5.5", api=MESSAGES)
        return call.request.payload["prompt_cache_key"]

    reply = {"role": "assistant", "content": "Hi."}
    assert key(HELLO) == key([*HELLO, reply, *HELLO]) != key([{"role": "user", "content": "Hi."}])


@pytest.mark.parametrize("model", [CLAUDE, "openai:gpt-6.3-astra"])
def test_changes_of_tools_and_effort_keep_their_places(model):
    timeline, first, second = reins.Timeline(), ToolSpec("first"), ToolSpec("second")
    for tools, effort in (([first], "low"), ([first, second], "high")):
        timeline.append(reins.user_message("Go."))
        timeline.extend(reins.changes(timeline, tools=tools, effort=effort))
        options = {"tools": tools, "effort": effort, "cache": False}
        call = reins.to_sdk(timeline, model, **options)
        timeline.append(said("Gone."))
    api, body = call.request.model.api, call.request.payload
    assert "second" not in json.dumps(body["tools"])
    lifted = reins.lift(body, api=api)
    assert [tool.name for tool in lifted.tools] == ["first", "second"]
    assert (lifted.settings["effort"], lifted.losses) == ("high", [])
    again = reins.to_sdk(body, model, api=api).request.payload
    for key in ("tools", "output_config", "reasoning"):
        assert again.get(key) == body.get(key)
    assert again[protocol_of(api).history_key][-1] == body[protocol_of(api).history_key][-1]
    elsewhere = reins.to_sdk(body, "google:gemini-3.5-flash", api=api)
    assert offered(elsewhere.request).keys() == {"first", "second"}
    assert "flattened" in [loss.reason for loss in elsewhere.losses]
    assert reins.to_sdk(body, model, api=api).losses == []


def test_a_client_s_own_search_goes_round_the_bridge_to_a_model_that_has_one():
    httpx = pytest.importorskip("httpx")
    searches = {"type": "tool_search_call", "id": "tsc_1", **BY_CLIENT, "arguments": {"a": "x"}}
    body = {**CODING_AGENT, "input": [*HELLO]}
    with (
        Simulator() as server,
        reins.connect("openai:gpt-5.5", api_key="k", base_url=server.base_url(RESPONSES)) as model,
        httpx.Client(transport=reins.Bridge(model).transport, base_url="http://bridge") as http,
    ):
        server.script(Answer(Answer.Thinking("A."), searches), Answer(Answer.Thinking("B."), "Ok."))
        for then in (CODING_AGENT["input"][-1], *HELLO, None):
            body["input"] += [*http.post("/v1/responses", json=body).json()["output"], then]
    assert [each.status for each in server.requests] == [200] * 3
    assert [item.get("type") for item in server.requests[-1].json["input"]] == [
        *(None, "reasoning", "tool_search_call", "tool_search_output"),
        *("reasoning", "message", None),
    ]


NOTE = {"role": "system", "content": [text("Go on.", **MARKED)], "output_config": {"effort": "max"}}
DAMAGEABLE = {
    **{api: body for api, (body, _) in SETTINGS.items()},
    RESPONSES: SETTINGS[RESPONSES][0] | CODING_AGENT | {"tool_choice": "auto"},
    MESSAGES: SETTINGS[MESSAGES][0]
    | {"tools": [{"type": "bash_20250124", "name": "go", **MARKED}], "model": "claude-opus-5"}
    | {"messages": [*HELLO, {"role": "assistant", "content": "Hi."}, *HELLO, NOTE]},
}


@pytest.mark.parametrize("api", DAMAGEABLE)
def test_a_damaged_setting_or_tool_is_a_loss_or_a_clear_error(api):
    model, made = "openai:gpt-5.5" if api == RESPONSES else CLAUDE, 0
    tools = [] if api == MESSAGES else [ToolSpec("go")]
    for body in mutants(DAMAGEABLE[api]):
        with suppress(reins.TimelineError, reins.LoweringError):
            made += bool(reins.to_sdk(body, model, api=api, tools=tools))
    assert made > 30


def test_a_host_s_own_caching_is_turned_off_only_by_someone_who_says_so():
    def options(body, **settings):
        call = reins.to_sdk(body, "openai:gpt-6.3-astra", api=RESPONSES, **settings)
        return call.request.payload.get("prompt_cache_options")

    off = {"mode": "explicit"}
    assert options(HELLO) is None
    assert (
        options(HELLO, cache=False) == options({"input": HELLO, "prompt_cache_options": off}) == off
    )
