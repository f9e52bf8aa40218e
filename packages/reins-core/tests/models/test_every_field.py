"""Each field of a profile has an effect on every protocol that the manual gives it.

A field is set to each of two values, and some probe must come out differently. A new field that no
probe shows needs a probe, a row in `GIVEN` or `VALUES`, or a mark that names its protocols.
"""

import base64
from dataclasses import replace
from functools import cache

import pytest

import reins
from reins.contract.capabilities import DEFAULTS, NotOn, mark_of
from reins.events.apis import BUILT_IN, CHAT, RESPONSES
from reins.models.listing import profile_fields
from reins.pipeline.lower import lower
from reins.testing import Answer, Simulator, scripted_model
from reins.wire import Target, protocol_of
from reins.wire.failures import error_from_response
from support.histories import bound, call, image, result, said, thought
from support.openai_events import chunk, message, read, response, sse

HELLO = reins.user_message("Hello.")

ABLE = reins.Capabilities(
    **dict.fromkeys(("images", "documents", "audio", "video", "reasoning", "deferred_tools"), True),
    efforts=("none", "low", "medium", "high"),
    mid_conversation_system=True,
    converse_effort="claude",
    cache_control=True,
    cache_points="after_anything",
    unsigned_calls=True,
    family="claude",
    is_listed=True,
)
# The values to compare, where the field's type does not list them.
VALUES = {
    "context_window": (2000, 900_000),
    "max_output_tokens": (50, 60),
    "efforts": (("none", "low"), ("none", "high")),
    "hidden_parameters": ("", "a"),
    "template_tags": ((), ("<think>",)),
    "links": ((), DEFAULTS["links"]),
    "result_media": ((), ("image",)),
    "most_images": (None, 1),
    "largest_image": (None, 9),
    "largest_request": (None, 9),
    "highest_temperature": (0.1, 2.0),
    "lowest_temperature": (0.0, 0.9),
    "lowest_top_p": (1.0, 0.0),
    "highest_top_p": (0.1, 1.0),
    "least_output_tokens": (1, 10_000),
    "rejected_media": ((), ("image/png",)),
    "rejected_fields": ((), ("tools", "toolConfig")),
    "most_stops": (None, 1),
    "seed_key": (None, "seed"),
    "service_tiers": ((), ("default",)),
    "web_search": (None, "own"),
    "rejected_tool_types": ((), ("own",)),
    "tool_betas": ((), (("own", "a-beta"),)),
    "least_reasoning": ("", " "),
    "rejected_schema_keywords": ((), ("description", "required")),
    "truncates_past": (None, 9),
    "image_short_side": (None, 20),
    "most_image_tokens": (9, 4000),
    "cache_key_header": (None, "x-key"),
    "cache_key_field": (None, "key"),
    "error_codes": ((), (("E42", "balance"),)),
}
# The other facts under which a field matters.
GIVEN = {
    "joins_model_turns": {"text_beside_calls": False},
    "chat_template": {"one_call_per_turn": True},
    "user_ends_reasoning": {"mid_conversation_system": False},
    "deferred_tools": {"additional_tools": True},
    "window_holds_output": {"context_window": 9020},
    "off_is_harmless": {"reasoning": False, "is_listed": False},
    "reasons_by_default": {"samples_while_reasoning": False},
    "tools_at_default_effort": {"chat_tools_while_reasoning": False},
    "least_reasoning": {"needs_reasoning_content": True},
    "chat_reasoning": {"plain_reasoning": False},
    "unsigned_calls": {"signed_calls": True},
    "signed_calls": {"unsigned_calls": False},
    "json_mode_while_reasoning": {"json_mode": True},
    "markers_on_messages": {"cache_control": True},
    "cache_options": {"validates": True, "cache_control": False},
    "long_cache": {"validates": True, "cache_options": True, "cache_control": True},
    "thinking_budget": {"chat_effort": "reasoning_object", "family": None},
    "prefill": {"prefix_flag": True},
    "prefix_flag": {"prefill": True},
    "video": {"video_url": True},
    "audio": {"input_audio": True},
    "call_tokens": {"images": False},
}


def own(model, **more):
    return {"provider": model.provider, "api": model.api, "model": model.id, **more}


def histories(model):
    mine = own(model, reasoningItem={"content": [{"type": "reasoning_text", "text": "Hm."}]})
    signed = own(model, thinkingSignature='{"encrypted_content": "c2ln"}')
    pdf = reins.Document.from_bytes(b"%PDF-1.4 /Type /Page %%EOF", "application/pdf")
    gif = reins.Image(mime="image/gif", data=base64.b64encode(b"GIF89a\1\0\1\0\0\0\0;").decode())
    media = [
        *(image(90, 90), image(), pdf, gif),
        reins.Audio.from_bytes(b"RIFF", "audio/wav"),
        reins.Video.from_bytes(b"mp4", "video/mp4"),
        reins.Image.from_url("https://example.com/a.png"),
        reins.Image.from_url("s3://bucket/a.png"),
    ]
    found = reins.ToolReference(name="later", description="", input_schema={"type": "object"})
    note = reins.system_note("Be kind.")
    yield ["Hello 12345 你好.", " "]
    yield [reins.user_message("Look.", *media)]
    yield [reins.user_message("Look.", image(9000, 4))]
    yield [said("Hi <think>."), "One.", "Two.", note, said("A"), "Three.", said("Begin")]
    for replay in (None, mine):
        yield [
            *("Go.", thought("Hm.", replay), said("Doing it.", replay)),
            *(call("a.b:1", name="3-d", replay=replay), call("c", replay=replay)),
            said("Done.", replay),
            *(result("a.b:1", image(), pdf), result("c", "No.", image(), is_error=True), note),
        ]
    yield ["Go.", call("a"), result("a", "Fine."), reins.user_message("And?", pdf)]
    before, after = (
        reins.changes([], tools=TOOLS[1:], effort="low"),
        reins.changes([], tools=TOOLS, effort="high"),
    )
    yield ["Go.", *before, said("Done."), "Go on.", *after]
    yield ["Go.", call("a"), result("a", found, trust="system")]
    yield ["Go.", thought("A", signed), call("a", replay=mine), result("a", "Fine."), note]
    yield ["Go.", thought("A", signed), said("", mine), thought("B", signed), said("C", mine), "D"]


SCHEMA = {
    "type": "object",
    "properties": {"a": {"$ref": "#/$defs/A"}, "b": {"description": "Any.", "x-mine": 1}},
    "$defs": {"A": {"type": "array", "items": {"type": "integer", "minimum": 1}}},
    "anyOf": [{"required": ["a"]}, {"required": ["b"]}],
}
PLAIN = {"type": "object", "properties": {"a": {"type": "string"}}, "required": ["a"]}
TOOLS = [
    reins.ToolSpec("3-d", "Draws.", SCHEMA),
    reins.ToolSpec("lookup", "Looks.", PLAIN, strict=True),
    reins.ToolSpec("later", defer_loading=True),
]
SAMPLING = {"temperature": 0.5, "top_p": 0.96, "seed": 1, "stop": ["a", "b"], "max_tokens": 9000}
ASKED = [
    (TOOLS, {}),
    ([], {**SAMPLING, "effort": "none", "cache": "1h", "service_tier": "default"}),
    ([], {**SAMPLING, "effort": "high", "reasoning_summary": True, "json_mode": True}),
    ([], {"temperature": 0}),
    ([], {"max_tokens": 9000, "on_overflow": "raise"}),
    ([], {"effort": "low", "thinking_budget": 3000, "output_schema": PLAIN}),
    (TOOLS, {"effort": "high", "tool_choice": "lookup", "parallel_tool_calls": False}),
    (TOOLS, {"effort": "high"}),
    (TOOLS, {"tool_choice": "none", "output_schema": PLAIN}),
    ([*TOOLS, reins.WebSearch(blocked_domains=["example.com"])], {"cache": False}),
    ([*TOOLS, "own"], {"cache": "5m"}),
]


@cache
def probes(api):
    model = reins.ModelRef("acme", api, "one")
    logs = [
        list(reins.Timeline(reins.user_message(x) if isinstance(x, str) else x for x in drafts))
        for drafts in histories(model)
    ]
    own_tool = reins.ProviderTool(api, {"type": "own_tool", "name": "own"})
    asked = [
        ([own_tool if tool == "own" else tool for tool in tools], reins.Settings(**settings))
        for tools, settings in ASKED
    ]
    return model, [*((log, *asked[0]) for log in logs), *((log, *x) for log in logs for x in asked)]


def seen(api, profile):
    """What each probe comes to, one at a time."""
    protocol, (model, cases) = protocol_of(api), probes(api)
    target = Target(model, profile)
    for log, tools, settings in cases:
        try:
            request = lower(protocol, target, log, tools, "Be brief.", settings)
        except reins.ReinsError as error:
            yield str(error)
            continue
        losses = [loss.reasons for loss in request.losses]
        yield protocol.envelope(request), request.headers, request.adjustments, losses
        yield request.replay, request.estimated_tokens, request.window
    yield type(error_from_response(400, {}, b'{"error": {"code": "E42"}}', profile))


CHOICES = {field.name: field.choices for field in profile_fields()}


def values_of(name):
    default = DEFAULTS[name]
    if name in VALUES or isinstance(default, bool):
        return VALUES.get(name, (False, True))
    if CHOICES[name]:
        return (default, *(each for each in CHOICES[name] if each != default))
    return default, default * 3


def has_an_effect(name, api):
    if name in READERS:
        return len({READERS[name](api, {name: value}) for value in values_of(name)}) > 1
    base = replace(ABLE, **GIVEN.get(name, {}))
    first, *others = (base.with_facts({name: value}, "caller") for value in values_of(name))
    return any(
        a != b for other in others for a, b in zip(seen(api, first), seen(api, other), strict=False)
    )


def is_documented_for(name, api):
    mark = mark_of(name)
    return mark is None or (api in mark.apis) != isinstance(mark, NotOn)


def read_tags(api, facts):
    with Simulator(default=Answer("<think>Hm.</think>Hi.")) as server:
        url = server.base_url(api)
        with reins.connect(
            "acme:one", api=api, base_url=url, api_key="k", capabilities=facts
        ) as model:
            return model.send_sync(model.to_request(reins.Timeline([HELLO]))).text


def read_ending(api, facts):
    pieces = ["Hi.", reins.Outcome(stop_reason="other", model="one")]
    model = scripted_model(pieces, api=api, capabilities=facts)
    return reins.create_agent(model=model).run_sync("Hello.").status


def read_usage(api, facts):
    key = "completion_tokens" if api == CHAT else "output_tokens"
    usage = {key: 9, f"{key}_details": {"reasoning_tokens": 4}}
    stream = sse(chunk("stop", content="Hi.") | {"usage": usage})
    if api == RESPONSES:
        stream = response(message("Hi."), usage=usage)
    return read(bound(api, "one", capabilities=facts), stream).outcome.usage.output


def read_cut(api, facts):
    stream = response(message("Hi."), usage={"output_tokens": 20}, incomplete_details=None)
    return read(bound(api, "one", capabilities=facts), stream, max_tokens=20).outcome.stop_reason


def read_custom_call(api, facts):
    item = {"type": "custom_tool_call", "id": "c_1", "call_id": "a", "name": "x", "input": ""}
    return read(bound(api, "one", capabilities=facts), response(item)).drafts[0].type


# The fields that only a reply shows.
READERS = {
    "writes_think_tags": read_tags,
    "omits_ending": read_ending,
    "reasoning_tokens": read_usage,
    "hides_truncation": read_cut,
    "server_custom_calls": read_custom_call,
}


@pytest.mark.parametrize("api", BUILT_IN)
def test_each_field_has_an_effect(api):
    names = [name for name in DEFAULTS if is_documented_for(name, api)]
    assert [name for name in names if not has_an_effect(name, api)] == []
