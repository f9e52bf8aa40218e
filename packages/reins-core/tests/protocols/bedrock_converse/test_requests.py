import json

import pytest
from botocore.eventstream import EventStreamBuffer

import reins
from support.cloud import NOVA, OPUS, SONNET, TOOLS, bedrock, kinds, pdf, read
from support.cloud_events import (
    block,
    converse,
    event,
    frame,
    prelude,
    reasoning,
    text_headers,
    tool_use,
)
from support.histories import adjusted, call, fates, image, lowered, result, said

LLAMA, MISTRAL = "us.meta.llama4-maverick-17b-instruct-v1:0", "us.mistral.pixtral-large-2502-v1:0"
SUMMARIZED = {"type": "adaptive", "display": "summarized"}
FIELDS = "additionalModelRequestFields"
HELLO = converse(block(0, {"text": "Hel"}, {"text": "lo"}))


def content(request, index):
    return request.payload["messages"][index]["content"]


class TestFrames:
    def test_the_samples_are_frames_to_botocore_too(self):
        buffer = EventStreamBuffer()
        buffer.add_data(HELLO)
        assert [each.headers[":event-type"] for each in buffer][::5] == ["messageStart", "metadata"]

    def test_a_flipped_bit_is_an_error_wherever_it_is(self):
        model = bedrock()
        for at in range(len(HELLO)):
            reply = read(model, HELLO[:at], bytes([HELLO[at] ^ 1]), HELLO[at + 1 :])
            assert reply.error[0] is reins.StreamError
            assert "checksum" in reply.error[1]

    def test_frames_before_a_damaged_one_are_kept(self):
        reply = read(bedrock(), block(0, {"text": "Kept"}) + bytes(16))
        assert (reply.text("text"), reply.error[0]) == ("Kept", reins.StreamError)

    @pytest.mark.parametrize(
        ("start", "says"),
        [
            (prelude(2**32 - 1, 0), "past the limit"),
            (prelude(2**20, 2**19), "past the limit"),
            (prelude(0, 0), "shorter than its headers"),
            (frame(b"\x01a\x07\xff\xff", b"{}"), "longer than the headers"),
        ],
    )
    def test_false_lengths_are_refused_at_once(self, start, says):
        assert says in read(bedrock(), start).error[1]

    def test_headers_of_every_type_and_unknown_events_are_passed_over(self):
        sizes = {0: 0, 1: 0, 2: 1, 3: 2, 4: 4, 5: 8, 6: 2, 8: 8, 9: 16}
        others = b"".join(b"\x01x" + bytes([type]) + bytes(size) for type, size in sizes.items())
        headers = others + text_headers({":event-type": "contentBlockDelta"})
        reply = converse(event("newKind", a=1), frame(headers, b'{"delta":{"text":"Hi"}}'))
        assert read(bedrock(), reply).text("text") == "Hi"


class TestReplies:
    @pytest.mark.parametrize(
        ("raw", "stop"),
        {
            "end_turn": "stop",
            "stop_sequence": "stop",
            "max_tokens": "length",
            "model_context_window_exceeded": "length",
            "guardrail_intervened": "refusal",
            "content_filtered": "refusal",
            "malformed_model_output": "other",
            "malformed_tool_use": "other",
            "a_reason_of_tomorrow": "other",
        }.items(),
    )
    def test_stop_reasons(self, raw, stop):
        outcome = read(bedrock(), converse(block(0, {"text": "Hi"}), stop=raw)).outcome
        assert (outcome.stop_reason, outcome.raw_stop_reason) == (stop, raw)

    def test_reasoning_goes_home_unchanged(self):
        reply = converse(
            reasoning(0, {"redactedContent": "YQ=="}, {"redactedContent": "Yg=="}),
            reasoning(1, {"text": "H"}, {"text": "m."}, {"signature": "c2"}, {"signature": "ln"}),
            tool_use(2, "a", "{}"),
        )
        history = ("Go", *read(bedrock(), reply).drafts, result("a", "A"))
        assert content(lowered(bedrock(), *history, tools=TOOLS), 1)[:2] == [
            {"reasoningContent": {"redactedContent": "YWI="}},
            {"reasoningContent": {"reasoningText": {"text": "Hm.", "signature": "c2ln"}}},
        ]
        another_region = lowered(bedrock("eu.anthropic.claude-opus-5"), *history, tools=TOOLS)
        assert another_region.losses == []
        assert kinds(lowered(bedrock(SONNET), *history, tools=TOOLS))[1] == "assistant toolUse"

    def test_citations_go_home_with_their_text(self):
        citation = {"title": "Report", "location": {"documentPage": {"documentIndex": 0}}}
        drafts = read(bedrock(), converse(block(0, {"citation": citation}, {"text": "5"}))).drafts
        assert fates(lowered(bedrock(), "Go", *drafts, "And?"))[1].endswith("dropped_citations")
        asked = reins.user_message("Go", pdf())
        assert content(lowered(bedrock(), asked, *drafts, "And?"), 1) == [
            {"citationsContent": {"content": [{"text": "5"}], "citations": [citation]}}
        ]

    SERVER_CALL = tool_use(0, "s", '{"code":"1"}', name="interpreter", type="server_tool_use")
    SERVER_RESULT = block(
        1, {"toolResult": [{"text": "1"}]}, start={"toolResult": {"toolUseId": "s", "type": "x"}}
    )

    def test_a_server_tool_is_no_call_and_goes_home_whole(self):
        reply = read(bedrock(NOVA), converse(self.SERVER_CALL, self.SERVER_RESULT))
        assert reply.outcome.stop_reason == "stop"
        shown = [(each.kind, each.name, each.args) for each in reply.deltas]
        assert shown == [("hosted_tool", "interpreter", args) for args in ({}, {"code": "1"})]
        request = lowered(bedrock(NOVA), "Go", *reply.drafts, "And?")
        assert kinds(request)[1] == "assistant toolUse toolResult"
        assert adjusted(request) == ["stub_tools"]

    def test_half_a_server_tool_is_dropped_even_at_the_end(self):
        drafts = read(bedrock(NOVA), self.SERVER_CALL).drafts
        assert fates(lowered(bedrock(NOVA), "Go", *drafts)) == ["user", "none unpaired_block"]


class TestHistory:
    def test_it_starts_with_the_user_and_alternates(self):
        request = lowered(bedrock(), said("Hi."), "One", " ", "Two")
        assert kinds(request) == ["user text", "assistant text", "user text text"]

    def test_a_trusted_note_takes_the_system_role_where_the_model_heeds_it(self):
        history = ("Go", reins.system_note("Mind"))
        assert kinds(lowered(bedrock(), *history)) == ["user text", "system text"]
        assert kinds(lowered(bedrock(NOVA), *history)) == ["user text text"]

    @pytest.mark.parametrize(
        ("model", "piece", "is_parted"),
        [
            (OPUS, "And?", False),
            (OPUS, pdf(), True),
            (NOVA, pdf(), False),
            (LLAMA, "And?", True),
            (MISTRAL, "And?", True),
            ("a-model-of-tomorrow", "And?", True),
        ],
    )
    def test_what_can_stand_beside_a_result(self, model, piece, is_parted):
        history = ("Go", call("a"), result("a", "A"), reins.user_message("See", piece))
        request = lowered(bedrock(model), *history, tools=TOOLS)
        assert (kinds(request)[2] == "user toolResult") == is_parted
        assert adjusted(request) == ["filler_turn"] * is_parted

    @pytest.mark.parametrize(("model", "is_kept"), [(NOVA, True), (OPUS, False)])
    def test_an_id_may_hold_dots_and_colons_but_not_for_claude(self, model, is_kept):
        request = lowered(bedrock(model), "Go", call("f.a:0"), result("f.a:0", "A"), tools=TOOLS)
        assert (content(request, 1)[0]["toolUse"]["toolUseId"] == "f.a:0") == is_kept

    def test_a_failure_is_a_status_or_else_text(self):
        history = ("Go", call("a"), result("a", "No.", is_error=True))
        assert content(lowered(bedrock(), *history), 2)[0]["toolResult"]["status"] == "error"
        request = lowered(bedrock("qwen.qwen3-32b-v1:0"), *history)
        assert fates(request)[2] == "toolResult error_as_text"

    def test_video_goes_only_to_a_model_that_takes_it(self):
        message = reins.user_message("See", reins.Video(mime="video/3gpp", data="eA=="))
        video = {"video": {"format": "three_gp", "source": {"bytes": "eA=="}}}
        assert content(lowered(bedrock(NOVA), message), 0)[1] == video
        assert fates(lowered(bedrock(), message)) == ["user unsupported_media"]


class TestDocuments:
    def test_one_alone_gets_a_line_of_text(self):
        request = lowered(bedrock(), reins.user_message(pdf("Report")))
        assert (kinds(request), fates(request)) == (["user text document"], ["user captioned"])
        assert content(request, 0)[1]["document"]["source"] == {"bytes": pdf().data}

    @pytest.mark.parametrize("name", [None, "a", "q3  report.pdf", "年报", "x" * 500, " "])
    def test_names_are_legal_and_distinct(self, name):
        request = lowered(bedrock(), reins.user_message("See", pdf(name), pdf(name)))
        first, second = (block["document"]["name"] for block in content(request, 0)[1:])
        assert first != second
        assert fates(request) == ["user" if name in (None, "a") else "user renamed_document"]

    def test_the_oldest_give_way_past_five(self):
        request = lowered(bedrock(), *(reins.user_message("See", pdf()) for _ in range(6)))
        assert fates(request) == ["user media_limit", *["user"] * 5]

    @pytest.mark.parametrize(
        ("size", "fate"), [(4_500_000, "user"), (4_500_001, "user media_limit")]
    )
    def test_one_past_the_size_limit_is_left_out(self, size, fate):
        assert fates(lowered(bedrock(), reins.user_message("See", pdf(size=size)))) == [fate]


class TestCachePoints:
    LOOP = ("Go", call("a"), result("a", "A"))

    def points(self, model, *history, **options):
        request = lowered(model, *history, tools=TOOLS, system_prompt="Hi", **options)
        body = request.payload
        lists = {"tools": body["toolConfig"]["tools"], "system": body["system"]}
        lists |= {at: message["content"] for at, message in enumerate(body["messages"])}
        return {
            place: blocks[-1]["cachePoint"].get("ttl", "5m")
            for place, blocks in lists.items()
            if "cachePoint" in blocks[-1]
        }

    @pytest.mark.parametrize(
        ("model", "cache", "expected"),
        [
            (OPUS, True, dict.fromkeys(["tools", "system", 0, 2], "5m")),
            (OPUS, "1h", dict.fromkeys(["tools", "system", 0, 2], "1h")),
            (OPUS, False, {}),
            (NOVA, "1h", {"system": "5m", 0: "5m"}),
            (LLAMA, True, {}),
        ],
    )
    def test_each_family_gets_those_that_it_takes(self, model, cache, expected):
        assert self.points(bedrock(model, cache=cache), *self.LOOP) == expected

    def test_none_follows_a_document(self):
        model = bedrock(cache=True)
        assert 0 not in self.points(model, reins.user_message("See", pdf()))
        assert 0 in self.points(model, reins.user_message("See", image()))


class TestSettings:
    @pytest.mark.parametrize(
        ("model", "fields"),
        [
            (OPUS, {"thinking": SUMMARIZED, "output_config": {"effort": "low"}}),
            (SONNET, {"thinking": {"type": "enabled", "budget_tokens": 2048}}),
            (NOVA, {"reasoningConfig": {"type": "enabled", "maxReasoningEffort": "low"}}),
            ("openai.gpt-oss-120b-1:0", {"reasoning_effort": "low"}),
            ("qwen.qwen3-32b-v1:0", {"reasoning_config": "low"}),
            ("us.openai.gpt-5.6-sol", {"reasoning": {"effort": "low"}}),
            ("xai.grok-4.6", {"reasoning": {"effort": "low"}}),
            ("zai.glm-5.3", {"reasoning_effort": "low"}),
            (LLAMA, None),
        ],
    )
    def test_effort_in_the_form_of_each_family(self, model, fields):
        request = lowered(bedrock(model), "Go", effort="low")
        assert request.payload.get(FIELDS) == fields
        assert adjusted(request) == ([] if fields else ["ignored_setting"])

    @pytest.mark.parametrize(
        ("model", "settings", "sent", "reasons"),
        [
            (OPUS, {"tool_choice": "required"}, {"any": {}}, []),
            (OPUS, {"tool_choice": "lookup"}, {"tool": {"name": "lookup"}}, []),
            (OPUS, {"tool_choice": "none"}, None, []),
            (NOVA, {"tool_choice": "none"}, None, ["changed_setting"]),
            (f"{OPUS}-6", {"tool_choice": "required"}, None, ["changed_setting"]),
            (SONNET, {"tool_choice": "required", "effort": "low"}, None, ["changed_setting"]),
            (OPUS, {"temperature": 0.5}, None, ["ignored_setting"]),
        ],
    )
    def test_what_a_model_rejects_is_not_sent(self, model, settings, sent, reasons):
        history = ("Go", call("a"), result("a", "A"), said("Done."), "And?")
        request = lowered(bedrock(model), *history, tools=TOOLS, **settings)
        assert (request.payload["toolConfig"].get("toolChoice"), adjusted(request)) == (
            sent,
            reasons,
        )

    def test_none_leaves_the_tools_out_where_it_can(self):
        request = lowered(bedrock(), "Go", tools=TOOLS, tool_choice="none")
        assert ("toolConfig" in request.payload, adjusted(request)) == (False, [])

    def test_an_output_schema_is_sent_as_text(self):
        schema = {"type": "object", "properties": {}, "additionalProperties": False}
        config = lowered(bedrock(SONNET), "Go", output_schema=schema).payload["outputConfig"]
        assert json.loads(config["textFormat"]["structure"]["jsonSchema"]["schema"]) == schema
