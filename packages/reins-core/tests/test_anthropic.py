import json

import pytest

import reins
from reins.testing.protocol_suite.streams import decoded
from support.anthropic_events import delta, ending, start, stop, stream, tool_use
from support.histories import adjusted, call, claude, lowered, origin, result, said, thought

TOOLS = [reins.ToolSpec("lookup")]
LOOP = ("Go", call("a"), call("b"), call("c"), result("a", "A"), result("b", "B"), result("c", "C"))
HOUR = {"type": "ephemeral", "ttl": "1h"}


def markers(value, path=""):
    if isinstance(value, dict) and "cache_control" in value:
        yield path
    if isinstance(value, dict | list):
        for key, each in value.items() if isinstance(value, dict) else enumerate(value):
            yield from markers(each, f"{path}/{key}")


class TestCacheMarkers:
    def lower(self, *more, **options):
        return lowered(claude(), *LOOP, *more, tools=TOOLS, system_prompt="Hi", **options)

    def test_four_go_where_they_are_worth_most(self):
        places = ["/system/0", "/tools/0", "/messages/0/content/0", "/messages/2/content/2"]
        assert list(markers(self.lower().payload)) == places
        assert list(markers(self.lower(cache=False).payload)) == []

    def test_the_top_level_one_stands_in_when_a_note_is_last(self):
        request = self.lower(reins.system_note("Mind"))
        assert list(markers(request.payload)) == [
            "",
            "/system/0",
            "/tools/0",
            "/messages/0/content/0",
        ]

    def test_the_top_level_one_is_skipped_when_they_run_out(self):
        system = [{"type": "text", "text": t, "cache_control": HOUR} for t in "ab"]
        request = self.lower(reins.system_note("Mind"), request_options={"system": system})
        assert len(list(markers(request.payload))) == 4
        assert "cache_control" not in request.payload
        assert "cache_marker_skipped" in adjusted(request)

    def test_no_short_marker_comes_before_a_long_one(self):
        options = {"system": [{"type": "text", "text": "a", "cache_control": HOUR}]}
        request = self.lower(request_options=options)
        assert request.payload["tools"][0]["cache_control"] == HOUR
        assert options == {"system": [{"type": "text", "text": "a", "cache_control": HOUR}]}


class TestSettings:
    @pytest.mark.parametrize(
        ("model", "settings", "expected", "reasons"),
        [
            ("claude-opus-5", {}, {"max_tokens": 128_000, "thinking": None}, []),
            (
                "claude-haiku-4-5",
                {"max_tokens": 10**6},
                {"max_tokens": 64_000},
                ["changed_setting"],
            ),
            ("unlisted", {"max_tokens": 10**6}, {"max_tokens": 10**6}, []),
            ("claude-opus-4-7", {"temperature": 0}, {"temperature": None}, ["ignored_setting"]),
            ("claude-opus-4-6", {"temperature": 1.5}, {"temperature": 1}, ["changed_setting"]),
            (
                "claude-opus-4-6",
                {"effort": "xhigh"},
                {"thinking": {"type": "adaptive"}, "output_config": {"effort": "high"}},
                ["changed_setting"],
            ),
            (
                "claude-fable-5-1",
                {"effort": "none"},
                {"output_config": {"effort": "low"}},
                ["changed_setting"],
            ),
            ("claude-sonnet-5-5", {"effort": "none"}, {"thinking": {"type": "between_tools"}}, []),
            (
                "claude-haiku-4-5",
                {"effort": "high", "max_tokens": 2000, "tool_choice": "required"},
                {
                    "thinking": {"type": "enabled", "budget_tokens": 1500},
                    "tool_choice": {"type": "auto"},
                },
                ["changed_setting"],
            ),
            (
                "claude-haiku-4-5",
                {"effort": "low", "max_tokens": 1024},
                {"thinking": None},
                ["thinking_disabled"],
            ),
            ("claude-opus-5", {"tool_choice": "required"}, {"tool_choice": {"type": "any"}}, []),
            (
                "claude-opus-5-5",
                {"tool_choice": "lookup"},
                {"tool_choice": {"type": "auto"}},
                ["changed_setting"],
            ),
        ],
    )
    def test_each_model_gets_what_it_takes(self, model, settings, expected, reasons):
        request = lowered(claude(model), "Go", tools=TOOLS, **settings)
        assert {key: request.payload.get(key) for key in expected} == expected
        assert adjusted(request) == reasons

    @pytest.mark.parametrize(
        "asked",
        [
            {"effort": "low"},
            {"request_options": {"thinking": {"type": "enabled", "budget_tokens": 2048}}},
        ],
    )
    def test_a_budget_is_off_until_another_models_tool_loop_is_over(self, asked):
        haiku = claude("claude-haiku-4-5", **asked)
        in_loop = lowered(haiku, *LOOP)
        assert "thinking" not in in_loop.payload
        assert adjusted(in_loop) == ["thinking_disabled"]
        assert "thinking" in lowered(haiku, *LOOP, said("Done."), "On").payload
        home = origin(haiku)
        own = [thought("Hm", {**home, "thinkingSignature": "s"}), call("a", replay=home)]
        assert "thinking" in lowered(haiku, "Go", *own, result("a", "A")).payload

    def test_an_output_schema_is_closed_and_its_bounds_described(self):
        schema = {"type": "object", "properties": {"minimum": {"type": "integer", "minimum": 1}}}
        request = lowered(claude(), "Go", output_schema=schema)
        assert request.payload["output_config"]["format"]["schema"] == {
            "type": "object",
            "properties": {"minimum": {"type": "integer", "description": "(minimum 1)"}},
            "additionalProperties": False,
        }
        assert adjusted(request) == ["changed_schema"]


def decode(*events, usage=None):
    return decode_bytes(stream(*events, usage=usage))


def decode_bytes(*chunks):
    return decoded(claude().lowering.protocol, lowered(claude(), "Go"), chunks)


class TestDecoding:
    def test_usage_is_overwritten_not_summed(self):
        counts = {"input_tokens": 3, "cache_read_input_tokens": 500, "output_tokens": 1}
        last = ending("end_turn", cache_read_input_tokens=500, output_tokens=9, input_tokens=None)
        usage = decode(*last, usage=counts).outcome.usage
        assert (usage.input, usage.cache_read, usage.output) == (3, 500, 9)
        assert decode(*ending("end_turn")).outcome.usage is None

    @pytest.mark.parametrize(
        ("text", "reason", "args", "complete"),
        [
            ("", "tool_use", {}, True),
            ("", "max_tokens", "", False),
            ('{"path":"a","body":"he', "tool_use", '{"path":"a","body":"he', False),
            ('"{\\"a\\":\\"x\\ny\\"}"', "tool_use", {"a": "x\ny"}, True),
            ('"plain"', "tool_use", '"plain"', False),
            ('{"a":1}', "schema_enforcement_failed", {"a": 1}, False),
        ],
    )
    def test_arguments(self, text, reason, args, complete):
        (draft,) = decode(*tool_use(0, text), *ending(reason)).drafts
        assert (draft.payload.args, draft.payload.is_complete) == (args, complete)

    def test_an_id_that_is_used_twice_is_replaced(self):
        _, second = decode(*tool_use(0, "{}"), *tool_use(1, "{}"), *ending("tool_use")).drafts
        assert second.payload.tool_call_id != "a"
        assert second.payload.meta == {"originalToolCallId": "a"}

    def test_a_cut_keeps_the_signature_of_a_finished_block_only(self):
        def thinking(index):
            return start(index, type="thinking"), delta(
                index, type="signature_delta", signature="s"
            )

        cut = decode(*thinking(0), stop(0), *thinking(1))
        assert cut.error[0] is reins.StreamError
        assert [draft.replay.get("thinkingSignature") for draft in cut.drafts] == ["s", None]

    def test_a_withdrawn_block_gives_no_draft(self):
        first, second = start(0, type="text", text="No"), start(0, type="text", text="Yes")
        assert (
            decode(first, stop(0, incomplete=True), second, *ending("end_turn")).text("text")
            == "Yes"
        )

    def test_a_future_block_and_stop_reason_are_kept(self):
        whole = decode(start(0, type="hologram", n=1), stop(0), *ending("dreaming"))
        assert whole.drafts[0].payload.block == {"type": "hologram", "n": 1}
        assert (whole.outcome.stop_reason, whole.outcome.raw_stop_reason) == ("other", "dreaming")

    def test_halves_of_a_character_are_joined(self):
        halves = (delta(0, type="text_delta", text=half) for half in ("\ud83e", "\udd80"))
        assert decode(start(0, type="text"), *halves, *ending("end_turn")).text("text") == "🦀"

    def test_an_overload_inside_a_200_is_an_error(self):
        error = {"type": "error", "error": {"type": "overloaded_error", "message": "Overloaded"}}
        assert decode(error).error == (reins.StreamError, "529 overloaded_error: Overloaded")

    def test_lines_end_only_at_cr_and_lf_and_keep_alives_are_skipped(self):
        text = json.dumps(start(0, type="text", text="a\u2028€"), ensure_ascii=False).encode()
        stream = b"\xef\xbb\xbf: wait\n\ndata:\n\ndata:%b\r\n\r\n" % text
        stream += b'data: {"type":\rdata: "message_stop"}'
        whole = decode_bytes(*(bytes([byte]) for byte in stream))
        assert (whole.text("text"), whole.error) == ("a\u2028€", None)

    @pytest.mark.parametrize(
        "event", [delta(5, type="text_delta", text="a"), start(0, type="text", text=7)]
    )
    def test_a_malformed_event_is_a_stream_error(self, event):
        assert decode(event, *ending("end_turn")).error[0] is reins.StreamError
