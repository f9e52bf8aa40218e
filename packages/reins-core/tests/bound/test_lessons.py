"""Lessons, from a host that refuses in made-up words. Real hosts' are in `test_rejections.py`."""

import asyncio
import json
import logging
import time
from dataclasses import replace

import pytest

import reins
from reins.testing import Answer, Simulator, scripted_model
from reins.wire.failures import error_from_response, error_in_reply
from support.histories import adjusted, call, image, result, said, thought

CHAT = "openai-chat"
CITY = {"type": "object", "properties": {"city": {"type": "string", "minLength": 1}}}
TOOLS = [reins.ToolSpec("weather", "Looks.", CITY), reins.ToolSpec("time", "Tells.")]
HELLO = reins.user_message("Hello.")


def refusal(words, status=400, **more):
    body = json.dumps({"error": {"message": words, **more}}).encode()
    return error_from_response(status, {}, body)


def host(rules, model="gpt-4.1", api=CHAT, **options):
    """`rules` has the refusal, or its words, for each piece of text that a body must not hold."""

    def reply(request):
        for text, words in rules.items():
            if text in request.body.decode():
                return refusal(words) if isinstance(words, str) else words
        return "Ok"

    return scripted_model(*[reply] * 999, provider="acme", api=api, model=model, **options)


async def send(model, *drafts, **settings):
    return await model.send(model.to_request(reins.Timeline(drafts or [HELLO]), **settings))


def sent(model):
    return len(model.lowering.requests)


def link(name):
    return reins.Image.from_url(f"https://example.com/{name}.png")


SETTINGS = [
    # What offends, the host's words, the settings, and what the mended body holds.
    ("stream_options", "no such field: streamOptions", {}, '"stream":true'),
    ('"seed"', "`seed` is not allowed. Allowed are: top_p", {"seed": 1, "top_p": 0.5}, '"top_p"'),
    ('"top_p"', "topP isn't supported", {"temperature": 1, "top_p": 0.5}, '"temperature":1'),
    ("9000", "maxTokens must lie in 1..2,000", {"max_tokens": 9000}, 'tokens":2000,'),
    ('tokens":5,', "max_tokens must be at least 16", {"max_tokens": 5}, 'tokens":16,'),
    ('"max_tokens"', "Unknown argument max_tokens", {"max_tokens": 9}, 'completion_tokens":9'),
    ("1.8", "temperature: at maximum 1.5", {"temperature": 1.8}, '"temperature":1.5'),
    ('ure":0,', "temperature must be positive", {"temperature": 0}, '"temperature":0.01'),
    ('p":0,', "top_p must be in (0, 1]", {"top_p": 0}, '"top_p":0.01'),
    ('p":1,', "top_p must be less than 1", {"top_p": 1}, '"top_p":0.99'),
    ('"c"', "stop: 2 items at most", {"stop": ["a", "b", "c"]}, '["a","b"]'),
    ('"required"', "toolChoice can only be auto", {"tool_choice": "required"}, '"auto"'),
    ('minLength":', "Unknown keyword 'minLength' in a tool", {}, "minLength"),
    ('"stop"', "property stop should not exist", {"stop": ["a"]}, '"stream":true'),
    ('"seed"', "Das Feld 'seed' gibt es nicht", {"seed": 1}, '"stream":true'),
    ('"seed"', 'Bad "seed" (known keys: "stream", "top_p")', {"seed": 1, "top_p": 0.5}, '"top_p"'),
    ("0.2", "temperature: 0.6 <= x <= 1", {"temperature": 0.2}, '"temperature":0.6'),
    ("9000", "too many tokens: max tokens is up to 4k", {"max_tokens": 9000}, 'tokens":4000,'),
    ('"max_tokens"', "[400] max_tokens is unsupported", {"max_tokens": 900}, 'tion_tokens":900'),
    ("9000", "[code: 7120] max_tokens 上限 4096", {"max_tokens": 9000}, 'tokens":4096,'),
    ("json_schema", "response_format must be 'json_object'", {"output_schema": CITY}, "n_object"),
    ("9000", "You may have 2000, and asked for 9000", {"max_tokens": 9000}, 'tokens":2000,'),
    ('"max_tokens"', "Use max_completion_tokens", {"max_tokens": 9}, 'completion_tokens":9'),
    ('"required"', "We take 'auto' and no 'required'", {"tool_choice": "required"}, '"auto"'),
    ('"stream"', "Tools are not allowed in streaming replies", {}, '"weather"'),
    ('"stream"', "Streaming isn't enabled here", {}, '"weather"'),
    ('"parallel', "tool_choice.type: missing", {"parallel_tool_calls": False}, '"weather"'),
    ('minLength":', "minLength is unsupported", {}, "minLength"),
]


@pytest.mark.parametrize(("offence", "words", "settings", "kept"), SETTINGS)
async def test_a_setting_gets_the_precise_repair(offence, words, settings, kept):
    model = host({offence: words}, "a1")
    reply = await send(model, tools=TOOLS, **settings)
    assert kept in reply.request.body.decode()
    assert "learned" in adjusted(reply.request)
    assert [each.request for each in reply.attempts] == model.lowering.requests
    again = await send(model, tools=TOOLS, **settings)
    assert (sent(model), again.request.body) == (3, reply.request.body)


async def test_the_nearest_of_the_stated_efforts_is_sent():
    model = host({'"high"': "effort must be one of 'low', 'medium'"}, "gpt-5")
    assert (await send(model, effort="high")).request.payload["reasoning_effort"] == "medium"


@pytest.mark.parametrize(
    "words",
    [
        refusal("Jinja: odd effort high. Supported are low and medium", 500),
        refusal("Effort 'high' is not supported, only 'medium'", 503),
    ],
)
async def test_a_refusal_may_have_the_status_of_an_outage(words):
    model = host({'"high"': words}, "gpt-5")
    assert (await send(model, effort="high")).request.payload["reasoning_effort"] == "medium"
    assert model.capabilities.source("efforts") == "learned"


async def test_an_outage_that_names_a_setting_is_no_refusal():
    model = host({'"high"': refusal("The reasoning backend is unavailable", 503)}, "gpt-5")
    with pytest.raises(reins.ProviderError):
        await send(model, effort="high")
    assert len({each.body for each in model.lowering.requests}) == 1


async def test_a_budget_that_is_too_large_shrinks():
    model = host({}, "claude-sonnet-4-5", "anthropic-messages")
    high = model.to_request(reins.Timeline([HELLO]), effort="high").payload["thinking"]
    rules = {f'"budget_tokens":{high["budget_tokens"]}': "thinking budget: not greater than 9000"}
    reply = await send(host(rules, "claude-sonnet-4-5", "anthropic-messages"), effort="high")
    assert 0 < reply.request.payload["thinking"]["budget_tokens"] < high["budget_tokens"]


async def test_thinking_goes_in_the_form_that_the_host_lists():
    rules = {'"adaptive"': "thinking can be enabled or disabled"}
    model = host(rules, "claude-sonnet-4-6", "anthropic-messages")
    assert (await send(model, effort="low")).request.payload["thinking"]["type"] == "enabled"


@pytest.mark.parametrize(
    ("name", "offence", "words"),
    [
        ("gpt-4.1", '"content":null', "messages[1].content: no variant fits"),
        ("gpt-4.1", '"content":null', "Something is off with the message at index 1"),
        ("gpt-4.1", '"content":null', "Every entry must have a message"),
        ("a1", '"content":""', "A text is blank"),
    ],
)
async def test_a_turn_of_calls_gets_the_other_kind_of_no_text(name, offence, words):
    model = host({offence: words}, name)
    await send(model, HELLO, call("a"), result("a", "Sunny."))
    assert (sent(model), model.capabilities.source("null_content")) == (2, "learned")


async def test_an_item_that_is_only_pointed_at_gets_its_type():
    words = refusal("Bad value", param="input[0]")
    model = host({'[{"role"': words}, api="openai-responses")
    assert (await send(model)).request.payload["input"][0]["type"] == "message"


@pytest.mark.parametrize("words", ["Go u/a/u/a", "One user message is enough"])
async def test_turns_are_joined_where_only_their_roles_are_named(words):
    model = host({'},{"role":"user"': words})
    assert len((await send(model, HELLO, HELLO)).request.payload["messages"]) == 1


async def test_references_in_an_output_schema_are_written_out():
    shape = {"type": "object", "properties": {"a": {"$ref": "#/$defs/A"}}, "$defs": {"A": CITY}}
    model = host({"$defs": "Bad schema at /$defs/A"}, "a1")
    assert "response_format" in (await send(model, output_schema=shape)).request.payload


async def test_the_body_tells_which_turn_is_out_of_place():
    model = host({'Sunny."},{"role":"user"': "Bad order of roles"})
    reply = await send(model, HELLO, call("a"), result("a", "Sunny."), HELLO, trust_markers=False)
    assert adjusted(reply.request) == ["filler_turn", "learned"]


async def test_media_that_a_result_cannot_hold_follows_it():
    words = "Unknown field: functionResponse.parts"
    model = host({'},"parts":[{"inlineData"': words}, "gemini-3-pro-preview", "google-gemini")
    history = HELLO, call("a"), result("a", image())
    reply = await send(model, *history, trust_markers=False)
    assert reply.request.losses[-1].reasons == ("moved_media",)


@pytest.mark.parametrize(
    "more",
    [
        {"details": [{"loc": ["body", "seed"], "msg": "Refused"}]},
        {"data": {"fields": {"seed": ["Refused"]}}},
        {"params": {"additionalProperty": "seed"}},
    ],
)
async def test_a_field_may_be_named_beside_a_general_message(more):
    model = host({'"seed"': refusal("Validation failed", **more)})
    assert "seed" not in (await send(model, seed=1)).request.payload


async def test_a_refusal_inside_a_stream_needs_no_status():
    model = host({'"seed"': error_in_reply({"error": {"message": "seed is not supported"}})})
    assert "seed" not in (await send(model, seed=1)).request.payload


@pytest.mark.parametrize("name", ["a", "model", "e1"])
async def test_a_short_model_id_takes_nothing_out_of_other_words(name):
    model = host({'"temperature"': "This model does not support temperature1 or temperature"}, name)
    assert (await send(model, temperature=0.5)).text == "Ok"


@pytest.mark.parametrize(
    "words",
    [
        'messages.2: Unexpected role "system"',
        "Bad value `mid-conversation-output-config-2026-07-01` for the `anthropic-beta` header",
    ],
)
async def test_a_change_of_effort_in_the_history_gives_way(words):
    options = {"provider": "anthropic", "api": "anthropic-messages", "model": "claude-opus-5"}

    def reply(request):
        return refusal(words) if b'"role":"system"' in request.body else "Ok"

    agent = reins.create_agent(model=(model := scripted_model(*[reply] * 3, **options)))
    for effort in ("high", "low"):
        await agent.run("Hello.", session="a", effort=effort)
    assert sent(model) == 3
    assert model.lowering.requests[-1].payload["output_config"] == {"effort": "low"}


async def test_one_bad_reply_is_left_to_the_retries():
    failed = refusal("Tool choice is required, but no tool was called", code="tool_use_failed")
    model = scripted_model(failed, "Ok", provider="acme", api=CHAT, model="a1")
    with pytest.raises(reins.InvalidRequestError) as caught:
        await send(model, tools=TOOLS, tool_choice="required")
    assert (caught.value.retryable, sent(model)) == (True, 1)


async def test_a_refusal_of_recursion_costs_other_schemas_nothing():
    def tool(inner):
        shape = {"type": "object", "properties": {"next": inner}}
        top = {"type": "object", "properties": {"top": {"$ref": "#/$defs/N"}}}
        return [reins.ToolSpec("t", "Does.", {**top, "$defs": {"N": shape}})]

    model = host({'"$ref"': "Recursive schemas are not supported"}, "a1")
    assert (await send(model, tools=tool({"$ref": "#/$defs/N"}))).text == "Ok"
    reply = await send(model, tools=tool(CITY))
    assert (sent(model), b'"minLength":1' in reply.request.body) == (3, True)


async def test_what_may_have_been_an_outage_teaches_nobody_else():
    model = host({'"high"': refusal("Invalid memory address in reasoning", 500)}, "gpt-5")
    known = model.capabilities
    await send(model, effort="high")
    assert model.capabilities is known


async def test_a_lesson_is_logged_once_with_what_makes_it_last(caplog):
    model = host({"temperature": "Unsupported parameter: 'temperature'"})
    with caplog.at_level(logging.WARNING, "reins"):
        replies = await asyncio.gather(*(send(model, temperature=0.2) for _ in range(200)))
    assert {reply.text for reply in replies} == {"Ok"}
    (record,) = caplog.records
    assert record.getMessage().endswith("capabilities={'sampling': False}")
    assert model.capabilities.source("sampling") == "learned"


async def test_a_lesson_lapses(monkeypatch):
    model = host({"temperature": "temperature is not supported"})
    await send(model, temperature=0.2)
    now = time.monotonic()
    monkeypatch.setattr(time, "monotonic", lambda: now + 3601)
    assert model.capabilities.sampling


async def test_three_lessons_are_the_most_and_nothing_is_kept_of_a_failure():
    names = ["stream_options", "temperature", "seed", "stop"]
    model = host({f'"{name}"': f"Unknown field '{name}'" for name in names})
    with pytest.raises(reins.InvalidRequestError, match="stream_options"):
        await send(model, temperature=1, seed=1, stop=["a"])
    assert len({request.body for request in model.lowering.requests}) == sent(model) == 4
    assert model.capabilities.stream_options


async def test_a_repair_that_did_not_help_is_taken_back():
    model = host({'_tokens"': "max_tokens or max_completion_tokens: not supported"})
    assert "tokens" not in (await send(model, max_tokens=9)).request.body.decode()
    assert model.capabilities.source("output_limit_key") != "learned"


NO_HEAT = "temperature is not supported here"


@pytest.mark.parametrize(
    ("words", "text", "options"),
    [
        ("Invalid parameter.", "Hi", {}),
        ("Bad text: 为什么不支持temperature参", "为什么不支持temperature参数呢", {}),
        ("CallWithResponseStream: invalid request", "Hi", {}),
        ("This model does not support tools or tool_choice", "Hi", {"tool_choice": "required"}),
        ("temperature is against our policy", "Hi", {}),
        ("The temperature service is overloaded", "Hi", {}),
        ("Cannot read the stream", "Hi", {}),
        (NO_HEAT, "Hi", {"request_options": {"temperature": 1}}),
        (NO_HEAT, "Hi", {"capabilities": {"sampling": True}, "top_p": 1}),
        (NO_HEAT, "Hi", {"learn": False}),
        (f"Bad text near: {NO_HEAT}", f"Why is it that {NO_HEAT}, of all places?", {}),
        ('Bad request: {"model": "gpt-4.1", "temperature": 0.5}', "Hi", {}),
        ("Unknown fields: tools, temperature", "Hi", {}),
        ("Not allowed: 'temperature'", "temperature", {}),
    ],
)
async def test_it_never_guesses(words, text, options):
    model = host({'"temperature":': words}, temperature=0.5, **options)
    with pytest.raises(reins.InvalidRequestError):
        await send(model, reins.user_message(text), tools=TOOLS)
    assert sent(model) == 1


@pytest.mark.parametrize(
    ("offence", "words", "settings"),
    [
        ("999999", "max_tokens is too large", {"max_tokens": 999_999}),
        ("9000", "max_tokens can be at most 3517 after this prompt", {"max_tokens": 9000}),
        ("-1", "seed: only positive values are supported", {"seed": -1}),
        ("0.05", "Invalid top_p", {"top_p": 0.05}),
        ("0.333", "temperature is invalid: 2 decimals", {"temperature": 0.333}),
        ("9000", "max_tokens exceeds the context window", {"max_tokens": 9000}),
        ('minLength":', "The grammar did not parse", {"tools": TOOLS}),
        ('"stop"', "Blank stop sequences are not allowed", {"stop": [" "]}),
        ("json_schema", "Recursion in json_schema is not supported", {"output_schema": CITY}),
    ],
)
async def test_one_odd_value_teaches_nobody_else(offence, words, settings):
    model = host({offence: words}, "a1")
    known = model.capabilities
    assert (await send(model, **settings)).text == "Ok"
    assert model.capabilities is known


async def test_a_lesson_never_costs_a_tool():
    model = host({'"tool_choice":{': "tool_choice must be a string"})
    reply = await send(model, tools=TOOLS, tool_choice="time")
    assert len(reply.request.payload["tools"]) == 2


async def test_a_loss_that_is_not_allowed_still_raises():
    model = host({"temperature": NO_HEAT}, on_loss="raise")
    with pytest.raises(reins.LossError) as caught:
        await send(model, temperature=0.5)
    assert (sent(model), caught.value.__cause__.status) == (1, 400)


async def test_a_body_that_the_caller_changed_is_not_lowered_again():
    model = host({"temperature": NO_HEAT})
    request = model.to_request(reins.Timeline([HELLO]), temperature=0.5)
    with pytest.raises(reins.InvalidRequestError):
        await model.send(replace(request, body=request.body + b" "))


async def test_what_was_appended_meanwhile_is_not_sent():
    model, timeline = host({"temperature": NO_HEAT}), reins.Timeline([HELLO])
    request = model.to_request(timeline, temperature=0.5)
    timeline.append(reins.user_message("Later."))
    assert b"Later" not in (await model.send(request)).request.body


class TestMedia:
    async def test_a_model_that_sees_nothing_is_remembered(self):
        model = host({"image_url": refusal("No image input for this model: not supported", 500)})
        reply = await send(model, reins.user_message("Look.", image()))
        assert [loss.reasons for loss in reply.request.losses] == [("unsupported_media",)]
        assert not model.capabilities.images

    @pytest.mark.parametrize(
        "words",
        [
            "Unsupported image",
            "Only PNG images are supported by this model",
            "Images taller than 9 are not supported",
            "A data URI exceeds its limit",
            "Could not fetch https://example.com/dead.png",
            "unsupported image url: https://example.com/dead.png",
            "The download failed: this model does not support image input",
        ],
    )
    async def test_one_users_file_teaches_nobody_else(self, words):
        model = host({"dead.png": words})
        known = model.capabilities
        reply = await send(model, reins.user_message("Look.", link("dead"), link("live")))
        assert b"live.png" in reply.request.body
        assert [loss.reasons for loss in reply.request.losses] == [("rejected_media",)]
        assert model.capabilities is known

    @pytest.mark.parametrize(
        ("words", "shared"),
        [
            ("Unsupported MIME type: video/webm", ("video/webm",)),
            ("Unsupported video format. Supported formats: mp4, mov", ("video/webm",)),
            ("Unsupported codec in video/webm", ()),
        ],
    )
    async def test_a_refused_type_of_video_costs_no_other(self, words, shared):
        model = host({'"video/webm"': words}, "gemini-3-pro-preview", "google-gemini")
        mp4 = reins.Video.from_bytes(b"\0\0\0\x18ftypmp42" + bytes(64), "video/mp4")
        webm = reins.Video.from_bytes(b"\x1aE\xdf\xa3webm" + bytes(64), "video/webm")
        reply = await send(model, reins.user_message("Look.", mp4, webm))
        assert b'"video/mp4"' in reply.request.body
        assert model.capabilities.rejected_media == shared

    @pytest.mark.parametrize(
        ("words", "links"),
        [
            ("Invalid URL: expected base64-encoded", False),
            ("Invalid URL: must be base64 or https", True),
        ],
    )
    async def test_only_a_demand_for_bytes_ends_all_links(self, words, links):
        model = host({"a.png": words})
        await send(model, reins.user_message("Look.", link("a")))
        assert ("image" in model.capabilities.links) == links

    @pytest.mark.parametrize(
        "words", ["We will not look at such an image", "Error: the image content violates a rule"]
    )
    async def test_a_refusal_of_what_it_shows_is_raised(self, words):
        model = host({"image_url": words})
        with pytest.raises(reins.InvalidRequestError):
            await send(model, reins.user_message("Look.", image()))
        assert sent(model) == 1

    async def test_media_that_another_model_made_can_be_left_out(self):
        made = {"inlineData": {"mimeType": "image/png", "data": image().data}}
        with Simulator() as server:
            server.script(Answer(made))
            url = server.base_url("google-gemini")
            async with reins.connect("google:gemini-3-pro-image", base_url=url, api_key="a") as one:
                drawn = await send(one)
        model = host({"image_url": "Could not process the image"})
        reply = await send(model, HELLO, *drawn.drafts, HELLO)
        assert "rejected_media" in reply.request.losses[-1].reasons

    async def test_what_a_links_server_says_teaches_nobody_else(self):
        words = refusal(f"Download failed: {NO_HEAT}")
        model = scripted_model(words, "Ok", provider="acme", api=CHAT, model="gpt-4.1")
        reply = await send(model, reins.user_message("Look.", link("a")), temperature=0.5)
        assert reply.request.payload["temperature"] == 0.5
        assert model.capabilities.sampling

    async def test_many_dead_links_do_not_block_a_session(self):
        model = host({f"/{n}.png": f"Cannot fetch https://example.com/{n}.png" for n in range(9)})
        reply = await send(model, reins.user_message("Look.", *map(link, range(9))))
        assert (reply.text, sent(model)) == ("Ok", 4)


class TestEvents:
    async def test_rejected_reasoning_is_left_out_of_that_request(self):
        words = "Invalid `signature` in `thinking` block"
        model = host({"c2ln": words}, "claude-sonnet-4-6", "anthropic-messages")
        own = {"provider": "acme", "api": model.model.api, "model": model.model.id}
        history = [HELLO, thought("Hm.", {**own, "thinkingSignature": "c2ln"}), said("Hi.", own)]
        known = model.capabilities
        reply = await send(model, *history, HELLO)
        assert [loss.reasons for loss in reply.request.losses] == [("reasoning_off",)]
        assert (len(reply.request.landings), reply.drafts[0].replay["afterSeq"]) == (4, 4)
        assert model.capabilities is known

    async def test_an_overflow_costs_text_only_where_fitting_was_asked_for(self):
        words = "prompt is too long: 9000 tokens > 3000 maximum"
        model = host({"Answer 2.": words})
        chat = [each for n in range(9) for each in (HELLO, said(f"Answer {n}. " * 250))]
        with pytest.raises(reins.ContextOverflowError):
            await send(model, *chat, HELLO)
        assert (await send(model, *chat, HELLO, on_overflow="fit")).request.losses
        assert model.capabilities.context_window == 3000

    async def test_a_limit_on_output_gives_way_to_a_stated_window(self):
        model = host({"9000": "Its maximum context length is 4000 tokens, and you asked for more"})
        for _ in range(2):
            assert 3000 < (await send(model, max_tokens=9000)).request.max_tokens < 4000
        assert sent(model) == 3


async def test_the_agents_log_gives_another_process_the_same_bytes():
    rules = {"temperature": NO_HEAT, "dead.png": "Could not fetch the image"}
    first, second = host(rules, temperature=0.5), host(rules, temperature=0.5)
    agent = reins.create_agent(model=first)
    done = await agent.run(reins.user_message("Look.", link("dead")), session="a")
    assert "learned" in {each.reason for each in done.adjustments}
    assert [loss.reasons for loss in done.losses] == [("rejected_media",)]
    await agent.run("Hello.", session="b")
    assert sent(first) == 4

    for session in "ab":
        log = (await agent.run("And?", session=session, model=second)).timeline
        assert [e.payload.category for e in log if e.type == "core.error"] == ["lesson"]
    assert sent(second) == 2
    assert second.capabilities.sampling
