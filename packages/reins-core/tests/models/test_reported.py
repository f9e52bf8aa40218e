"""What recordings and public reports showed that a host takes or refuses."""

import json

import pytest

import reins
from reins.events import ModelText, ToolCall

HELLO = [reins.user_message("Hello.")]


def sent(name, events=HELLO, api=None, **settings):
    model = reins.connect(name, api=api, api_key="unsent", base_url="http://127.0.0.1:9")
    return model.to_request(reins.Timeline(events), **settings)


def schema_sent(name, schema, api=None):
    request = sent(name, api=api, tools=[reins.ToolSpec("order", "Orders.", schema)])
    (tool,) = request.payload["tools"]
    return tool.get("function", tool)["parameters"], request.adjustments


def holding(**properties):
    return {"type": "object", "properties": properties}


def test_databricks_gets_no_stream_options():
    assert "stream_options" not in sent("databricks:databricks-llama-4-maverick").payload


@pytest.mark.parametrize("host", ["azure", "foundry"])
def test_each_message_is_typed_where_a_project_demands_it(host):
    events = [*HELLO, reins.system_note("Be brief.")]
    items = sent(f"{host}:gpt-5.5", events, "openai-responses").payload["input"]
    assert [item["type"] for item in items] == ["message", "message"]


def test_a_name_that_begins_with_a_digit_is_changed_for_moonshot_alone():
    tools = [reins.ToolSpec("3d_render", "Renders.")]
    ((wire, given),) = sent("moonshot:kimi-k3", tools=tools).tool_names.items()
    assert (wire[0].isalpha(), given) == (True, "3d_render")
    assert not sent("groq:kimi-k3", tools=tools).tool_names


def test_a_gateway_to_gemini_gets_only_the_older_schema():
    given = holding(
        note={"type": ["string", "null"], "maxLength": 9},
        count={"type": "integer", "exclusiveMinimum": 0},
        size={"enum": [1, 2]},
    )
    schema, adjustments = schema_sent("venice:gemini-3-8-flash", given)
    note, count, size = schema["properties"].values()
    assert note == {"anyOf": [{"type": "string", "maxLength": 9}, {"type": "null"}]}
    assert count == {"type": "integer", "description": "(exclusiveMinimum 0)"}
    assert "enum" not in size and "enum [1,2]" in size["description"] and adjustments
    for name in ("openrouter:google/gemini-3.8-flash", "google:gemini-3.8-flash"):
        assert schema_sent(name, given, "openai-chat") == (given, [])


@pytest.mark.parametrize("api", ["openai-chat", "openai-responses"])
def test_a_union_at_the_top_is_joined_for_grok(api):
    given = holding(a={"type": "integer"}) | {"anyOf": [{"required": ["a"]}, {"required": ["b"]}]}
    schema, adjustments = schema_sent("xai:grok-4.6", given, api)
    assert "anyOf" not in schema and "anyOf" in schema["description"] and adjustments


def test_what_ollama_would_drop_is_described():
    given = holding(days={"type": "integer", "title": "Days", "maximum": 14})
    schema, adjustments = schema_sent("ollama:qwen3:8b", given)
    assert schema["properties"]["days"] == {"type": "integer", "description": "(maximum 14)"}
    assert adjustments


def test_vllm_gets_a_turn_as_chat_would_have_it():
    call = reins.draft(ToolCall(tool_call_id="a", name="f", args={}))
    first, second = (reins.draft(ModelText(text=text)) for text in ("One.", "Two."))
    timeline = reins.Timeline([*HELLO, first, call, second])
    timeline.append(reins.tool_result(timeline[2], "fine"))
    model = reins.connect("vllm:MiniMaxAI/MiniMax-M2", api="openai-responses")
    request = model.to_request(timeline)
    contents = [item.get("content") or item["type"] for item in request.payload["input"]]
    assert contents == ["Hello.", "One.\n\nTwo.", "function_call", "function_call_output"]
    assert [loss.reasons for loss in request.losses] == [("merged",), ("reordered",), ("merged",)]


def test_every_function_can_be_deferred_beside_claudes_tool_search():
    search = {"type": "tool_search_tool_regex_20251119", "name": "tool_search_tool_regex"}
    tools = [
        reins.ProviderTool("anthropic-messages", search),
        reins.ToolSpec("a", defer_loading=True),
    ]
    request = sent("anthropic:claude-opus-5", tools=tools)
    assert request.payload["tools"][0]["defer_loading"] and not request.adjustments


@pytest.mark.parametrize("setting", ["temperature", "top_p"])
def test_our_default_effort_gives_way_to_a_stated_setting(setting):
    request = sent("openai:gpt-5.4", **{setting: 0.5})
    assert request.payload[setting] == 0.5
    assert "reasoning" not in request.payload and not request.adjustments
    assert sent("openai:gpt-5.4").payload["reasoning"] == {"effort": "medium"}


def test_file_search_raises_a_minimal_effort():
    search = reins.ProviderTool("openai-responses", {"type": "file_search"})
    request = sent("openai:gpt-5", effort="minimal", tools=[search])
    assert request.payload["reasoning"]["effort"] == "low" and request.adjustments


def test_sound_goes_to_responses_as_a_data_url_and_is_read_back():
    clip = reins.Audio.from_bytes(b"RIFF....WAVE", "audio/wav")
    body = sent("openai:gpt-6.3-astra", [reins.user_message("Listen.", clip)]).payload
    url = f"data:audio/wav;base64,{clip.data}"
    assert body["input"][0]["content"][1] == {"type": "input_audio", "audio_url": url}
    assert reins.lift(body, api="openai-responses").timeline[0].payload.content[1] == clip


def test_claude_cites_a_text_document_through_converse():
    policy = reins.Document.from_bytes(b"20 days.", "text/plain", name="leave", cite=True)
    request = sent("bedrock:us.anthropic.claude-sonnet-5", [reins.user_message("Leave?", policy)])
    assert '"source": {"text": "20 days."}' in json.dumps(request.payload)
    assert b'"citations":{"enabled":true}' in request.body and not request.losses


@pytest.mark.parametrize(
    ("name", "field", "value"),
    [
        ("perplexity:sonar", "images", True),
        ("ollama:qwen3.5:2b", "images", True),
        ("openai:gpt-audio", "documents", True),
        ("mistral:mistral-vibe-cli-latest", "images", False),
        ("anthropic:claude-opus-5-6", "mid_conversation_system", True),
    ],
)
def test_what_was_seen_outranks_a_catalogue(name, field, value):
    assert getattr(reins.connect(name, api_key="unsent").capabilities, field) is value
