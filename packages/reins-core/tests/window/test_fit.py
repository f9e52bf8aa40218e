"""Fitting a history to the window: what gives way, in what order, and what that must not break."""

from dataclasses import replace
from itertools import pairwise
from random import Random

import pytest

import reins
from reins.events import Compaction, Retraction, RunEnded, SystemNote
from reins.testing.protocol_suite import promises
from reins.testing.protocol_suite.cases import random_case
from reins.testing.protocol_suite.histories import OTHER_MODELS
from reins.window.fit import Fitter
from reins.wire import protocol_of
from support.fitting import WINDOW, add_round, overflow, reasons, session, small, usage, words
from support.histories import bound, call, claude, fates, image, origin, result, said, thought


def runs(values):
    return [value for before, value in pairwise([None, *values]) if value != before]


def messages(request):
    return promises.without_cache_markers(request.payload["messages"])


class TestOrder:
    def test_a_request_that_fits_is_left_as_it_is(self):
        model, timeline = small(max_tokens=500), session(1, size=9000)
        assert (
            model.to_request(timeline).body == model.to_request(timeline, on_overflow="send").body
        )

    def test_a_huge_result_loses_its_middle_and_costs_the_others_nothing(self):
        timeline = session(40, size=150)
        add_round(timeline, "FIRST\n" + "a line of the log\n" * 60_000 + "LAST")
        request = small().to_request(timeline)
        assert reasons(request) == [""] * 40 + ["truncated"]
        text = str(request.payload["messages"][-1])
        assert "FIRST" in text and "LAST" in text and "characters were cut" in text

    def test_the_note_counts_what_is_missing_across_parts(self):
        timeline = session(0)
        add_round(timeline, "@" * 90_000, "@" * 5, "@" * 90_000)
        body = small().to_request(timeline).body.decode()
        assert f"{180_005 - body.count('@'):,} characters were cut" in body

    def test_a_text_document_is_cut_like_any_text(self):
        timeline = session(0)
        add_round(timeline, reins.Document.from_bytes(words(90_000).encode(), "text/plain"))
        assert reasons(small().to_request(timeline)) == ["truncated document_as_text"]

    def test_old_media_goes_before_old_results(self):
        timeline = session(0)
        for _ in range(9):
            add_round(timeline, words(100))
            add_round(timeline, image(1000, 1000))
        request = small().to_request(timeline)
        assert set(reasons(request)[::2]) == {""}
        assert runs(reasons(request)[1::2]) == ["cleared", ""]

    def test_old_results_go_before_rounds(self):
        assert runs(reasons(small().to_request(session(40)))) == ["cleared", ""]
        assert runs(reasons(small().to_request(session(300)))) == ["out_of_window", "cleared", ""]

    def test_pins_the_task_and_the_last_message_stay(self):
        timeline = session(3)
        old = timeline.append(reins.system_note("Old pin", kind="pin"))
        timeline.append(reins.draft(SystemNote(kind="pin", text="New pin", supersedes=(old.id,))))
        timeline.extend([said("Done"), reins.user_message("An aside"), said("Yes")])
        timeline.append(reins.draft(RunEnded(status="done")))
        timeline.extend([reins.user_message("This run"), said("So"), reins.user_message("Last")])
        for _ in range(300):
            add_round(timeline, words(400))
        body = small().to_request(timeline).body.decode()
        assert all(text in body for text in ("The task", "New pin", "This run", "Last"))
        assert "Old pin" not in body and "An aside" in body

    def test_questions_outlast_their_answers(self):
        timeline = reins.Timeline()
        for number in range(60):
            timeline.extend([reins.user_message(f"Q{number}"), said(words(500))])
        timeline.append(reins.user_message("And?"))
        request = small().to_request(timeline)
        sent = [landing.kind != "dropped" for landing in request.landings]
        assert all(sent[::2]) and runs(sent[1::2]) == [False, True]
        assert request.dropped_through == max(at for at, s in enumerate(sent, 1) if not s)

    def test_parallel_results_share_the_room(self):
        ids = [f"call{number}" for number in range(20)]
        timeline = session(2)
        timeline.extend([*map(call, ids), *(result(id, words(2000)) for id in ids)])
        request = small().to_request(timeline)
        assert reasons(request)[2:] == ["truncated"] * 20
        assert WINDOW / 2 < request.estimated_tokens < WINDOW

    def test_a_result_whose_media_cannot_fit_does_not_block_the_session(self):
        timeline = session(0)
        add_round(timeline, "Pictures", *[image(1000, 1000)] * 15)
        request = small().to_request(timeline)
        assert reasons(request) == ["cleared"] and request.estimated_tokens < WINDOW
        assert b"Pictures" in request.body and b'"image"' in request.body


class TestSteps:
    def test_the_prefix_holds_between_few_steps(self):
        model, timeline, requests = small(), session(0), []
        for _ in range(200):
            requests.append(request := model.to_request(timeline))
            add_round(timeline, words(400), replay=request.replay)
        sent = [messages(request) for request in requests]
        steps = sum(later[: len(earlier)] != earlier for earlier, later in pairwise(sent))
        assert 0 < steps < 25
        assert all(r.estimated_tokens + r.payload["max_tokens"] <= WINDOW for r in requests)

    def test_the_stored_log_gives_the_same_bytes_at_any_turn(self, tmp_path):
        model, timeline, requests, random = small(), session(0), [], Random(0)
        for _ in range(60):
            requests.append(request := model.to_request(timeline))
            timeline.extend([call(id := f"c{len(timeline)}", replay=request.replay)])
            timeline.append(usage(int(request.estimated_tokens * random.uniform(0.8, 1))))
            timeline.append(result(id, words(random.choice((50, 900, 900, 5000)))))
        timeline.save(tmp_path / "log.jsonl")
        stored = reins.Timeline.load(tmp_path / "log.jsonl")
        for request in requests[::6]:
            cold = small().to_request(stored[: request.replay["afterSeq"]])
            assert (cold.body, cold.landings) == (request.body, request.landings)

    def test_a_step_goes_to_half_by_the_models_count_where_weights_run_high(self):
        model, timeline, counts = small(), session(0), []
        for _ in range(40):
            request = model.to_request(timeline)
            counts.append(sum(request.replay["weighed"]) * 2 // 3)
            timeline.extend([call(id := f"c{len(timeline)}", replay=request.replay)])
            timeline.extend([usage(counts[-1]), result(id, words(1200))])
        assert max(counts) < WINDOW and 0.38 * WINDOW < min(counts[20:]) < 0.55 * WINDOW

    @pytest.mark.parametrize("shares", [(0.3, 0.3), (0.3, 1), (1, 0.3)])
    def test_a_step_keeps_half_however_unevenly_the_rounds_were_counted(self, shares):
        model, timeline, counts, sizes = small(window=40_000), session(0), [], {}
        for turn in range(120):
            request = model.to_request(timeline)
            blocks = [block for each in request.payload["messages"] for block in each["content"]]
            whole = [each.get("tool_use_id") for each in blocks if "word word" in str(each)]
            counts.append(25 * len(blocks) + sum(sizes[id] for id in whole))
            assert counts[-1] + request.payload["max_tokens"] <= 40_000
            sizes[id := f"c{turn}"] = int(1500 * shares[turn // 15 % 2])
            timeline.extend([call(id, replay=request.replay), usage(counts[-1])])
            timeline.append(result(id, words(1300)))
        lows = [after for before, after in pairwise(counts) if after < before]
        assert lows and all(40_000 / 3 < low < 40_000 / 2 for low in lows)

    def test_a_larger_model_gets_everything_back(self):
        timeline = session(100)
        assert small().to_request(timeline).losses
        assert not small(window=1_000_000).to_request(timeline).losses

    def test_the_next_turn_reads_only_what_is_new(self, monkeypatch):
        model, timeline, read = small(), session(600), []
        model.to_request(timeline)
        extend = Fitter.extend
        monkeypatch.setattr(
            Fitter, "extend", lambda self, new: (read.extend(new.shown), extend(self, new))
        )
        add_round(timeline, "More")
        request = model.to_request(timeline)
        assert len(read) == 2
        assert len(request.account.traces) < 300 < len(request.landings)

    @pytest.mark.parametrize("has_digests", [True, False])
    def test_a_signature_bound_to_what_gave_way_is_not_sent(self, has_digests):
        model, timeline = small("claude-fable-5-1"), session(0)
        request = model.to_request(timeline)
        while "cleared" not in reasons(request):
            assert set(reasons(request, "core.model_thinking")) <= {""}
            replay = request.replay if has_digests else origin(model)
            timeline.append(thought("Hm", {**replay, "thinkingSignature": "s"}))
            add_round(timeline, words(900), replay=replay)
            request = model.to_request(timeline)
        assert set(reasons(request, "core.model_thinking")[1:]) == {"changed_prefix"}


class TestReply:
    def test_max_tokens_shrinks_to_the_room_that_is_left_and_says_so(self):
        request = small(max_tokens=12_000).to_request(session(15))
        assert 3000 < request.payload["max_tokens"] <= WINDOW - request.estimated_tokens
        assert [each.reason for each in request.adjustments] == ["changed_setting"]

    def test_a_request_that_only_seems_to_fill_the_window_leaves_room_for_a_reply(self):
        timeline = reins.Timeline([reins.user_message(words(20_000))])
        tokens = claude("claude-sonnet-4-5").to_request(timeline).estimated_tokens
        assert 2000 < small(window=tokens + 200).to_request(timeline).payload["max_tokens"] < 7000
        sure = small(window=tokens + 200)
        timeline.extend([overflow(sure, limit=tokens + 200, tokens=tokens + 201)])
        assert sure.to_request(timeline).payload["max_tokens"] == 200

    @pytest.mark.parametrize("max_tokens", [None, 12_000])
    @pytest.mark.parametrize(
        ("api", "id", "options"),
        [
            ("anthropic-messages", "claude-sonnet-4-5", {"max_tokens": 777}),
            ("bedrock-converse", "claude-sonnet-4-5", {"inferenceConfig": {"maxTokens": 777}}),
            ("openai-chat", "gpt-5.5", {"max_tokens": 777}),
            ("openai-responses", "gpt-5.5", {"max_output_tokens": 777}),
            ("ollama-chat", "qwen3.5", {"options": {"num_predict": 777}}),
        ],
    )
    def test_a_limit_in_the_options_is_not_said_to_shrink(self, api, id, options, max_tokens):
        model = bound(api, id, capabilities={"context_window": WINDOW}, on_overflow="fit")
        request = model.to_request(session(15), max_tokens=max_tokens, request_options=options)
        assert b":777" in request.body and "max_tokens" not in str(request.adjustments)
        other = model.to_request(session(15), max_tokens=12_000, request_options={"user": "a"})
        assert "to fit the window" in str(other.adjustments)

    def test_no_limit_is_invented_where_the_protocol_needs_none(self):
        model = bound("openai-chat", "gpt-4.1", capabilities={"context_window": WINDOW})
        request = model.to_request(session(15), on_overflow="fit")
        assert request.adjustments == [] and "max_completion_tokens" not in request.payload

    def test_no_room_is_left_where_output_has_a_window_of_its_own(self):
        model = bound("google-gemini", "gemini-3.5-flash", capabilities={"context_window": WINDOW})
        request = model.to_request(session(1, size=13_000), on_overflow="fit", max_tokens=9000)
        assert request.estimated_tokens > WINDOW - 4000 and request.adjustments == []
        assert reasons(request) == [""]


class TestRefusal:
    @pytest.mark.parametrize("caught", [reins.LoweringError, reins.ContextOverflowError])
    def test_raise_cuts_nothing_and_either_class_catches_it(self, caught):
        assert not small().to_request(session(25), on_overflow="raise").losses
        with pytest.raises(caught, match='on_overflow="fit"') as error:
            small().to_request(session(60), on_overflow="raise")
        assert error.value.tokens > error.value.limit == WINDOW

    def test_the_error_names_what_takes_the_room(self):
        timeline = session(3)
        large = timeline.append(reins.user_message(words(20_000)))
        with pytest.raises(reins.LoweringError, match=f"go to core.user_message {large.id}"):
            small().to_request(timeline)
        with pytest.raises(reins.LoweringError, match="go to the system prompt and tools"):
            small().to_request(session(3), system_prompt=words(20_000))

    def test_a_message_that_could_not_fit_gives_way_to_the_next(self):
        timeline = session(1)
        timeline.extend([reins.user_message(words(20_000)), reins.user_message("Never mind")])
        assert fates(small().to_request(timeline))[-2:] == ["none out_of_window", "user"]

    @pytest.mark.parametrize("answer", [[], [said("Read")]], ids=["refused", "answered"])
    def test_a_first_message_that_cannot_fit_stays_only_for_its_own_run(self, answer):
        timeline = reins.Timeline([reins.user_message(words(20_000)), *answer])
        with pytest.raises(reins.ContextOverflowError):
            small().to_request(timeline)
        timeline.extend([reins.draft(RunEnded(status="done")), reins.user_message("Never mind")])
        assert reasons(small().to_request(timeline), "core.user_message") == ["out_of_window", ""]

    def test_a_summary_gives_way_to_the_newest_exchange(self):
        timeline = session(1)
        timeline.append(reins.compaction(words(9000), covers=(2, 3)))
        timeline.extend([call("a", {"text": words(6000)}), result("a", "Written")])
        request = small().to_request(timeline)
        assert reasons(request, "core.compaction") == ["out_of_window"]
        assert b"Written" in request.body

    def test_summaries_that_cannot_fit_give_way_but_not_their_pins(self):
        timeline = session(1)
        pinned = timeline.append(reins.user_message("Answer in Welsh"))
        long = Compaction(
            covers_seq=(2, 4), summary=words(20_000), decided_by="user", pins_kept=(pinned.id,)
        )
        timeline.extend([reins.draft(long), said("Iawn"), reins.compaction("Brief", covers=(6, 6))])
        timeline.append(reins.user_message("Go on"))
        for _ in range(300):
            add_round(timeline, words(400))
        request = small().to_request(timeline)
        assert reasons(request, "core.compaction") == ["out_of_window", "summary_as_user"]
        assert b"Welsh" in request.body and b"The task" in request.body


class TestLearning:
    UNKNOWN = bound("openai-chat", "an-unknown-model", on_overflow="fit")

    @pytest.mark.parametrize("mode", ["fit", "raise"])
    def test_a_guessed_window_never_cuts(self, mode):
        request = self.UNKNOWN.to_request(session(4, size=60_000), on_overflow=mode)
        assert request.estimated_tokens > 200_000 and request.window is None and not request.losses

    def test_a_stated_limit_is_learnt_for_that_model_alone(self):
        timeline = session(40)
        timeline.append(overflow(self.UNKNOWN, limit=8000, tokens=17_000, estimated=26_000))
        request = self.UNKNOWN.to_request(timeline)
        assert request.window == 8000 and 2000 < request.estimated_tokens < 8000
        assert not bound("openai-chat", "another").to_request(timeline, on_overflow="fit").losses

    def test_a_limit_is_forgotten_when_another_window_is_stated(self):
        timeline = session(40)
        timeline.append(overflow(small(), limit=8000, window=WINDOW))
        assert small().to_request(timeline).window == 8000
        assert not small(window=100_000).to_request(timeline).losses

    @pytest.mark.parametrize("stated", [{}, {"limit": WINDOW}, {"limit": WINDOW, "tokens": 17_000}])
    def test_each_rejection_makes_the_next_request_smaller(self, stated):
        model, timeline, sizes = small(), session(20), []
        for _ in range(3):
            sizes.append(len((request := model.to_request(timeline)).body))
            timeline.append(overflow(model, estimated=request.estimated_tokens, **stated))
        assert sizes[0] > sizes[1] > sizes[2]

    def test_a_rejection_that_states_no_limit_cannot_block_the_session(self):
        model, timeline = claude(on_overflow="fit"), session(0)
        timeline.extend([overflow(model, estimated=60), reins.user_message(words(500))])
        request = model.to_request(timeline)
        assert request.payload["max_tokens"] >= 1024
        timeline.extend([said("Yes", request.replay), usage(600), reins.user_message("And?")])
        assert model.to_request(timeline).window == model.capabilities.context_window

    def test_one_part_that_was_far_larger_than_it_seemed_cannot_block_the_session(self):
        model, timeline = small(), session(0)
        add_round(timeline, reins.Document.from_url("https://example.com/a-book.pdf"))
        estimated = model.to_request(timeline, system_prompt=words(1000)).estimated_tokens
        timeline.append(overflow(model, limit=WINDOW, tokens=900_000, estimated=estimated))
        request = model.to_request(timeline, system_prompt=words(1000))
        assert reasons(request) == ["cleared"] and request.payload["max_tokens"] >= 1024

    def test_a_denser_tokenizer_is_learnt_from_usage(self):
        def added_by_a_round(density):
            model, timeline = small(window=200_000), session(0)
            timeline.append(reins.user_message(words(20_000)))
            for turn in range(2):
                request = model.to_request(timeline)
                timeline.append(call(f"c{turn}", replay=request.replay))
                timeline.append(usage(counted := 20_000 + turn * 1000 * density))
                timeline.append(result(f"c{turn}", words(1000)))
            return model.to_request(timeline).estimated_tokens - counted

        assert 1000 < added_by_a_round(1) < 1500 and added_by_a_round(2) >= 2000

    def test_a_detail_of_another_shape_teaches_nothing(self):
        timeline = session(2)
        timeline.append(overflow(self.UNKNOWN, limit="many", tokens=-1, estimated=True))
        assert self.UNKNOWN.to_request(timeline).window is None


class TestEstimate:
    def answered(self, model, replay=None):
        timeline = session(5)
        timeline.extend([said("Done", replay or origin(model)), usage(50_000)])
        timeline.append(reins.user_message("Thanks"))
        return timeline

    def test_it_starts_from_this_models_last_usage(self):
        assert 50_000 < claude().to_request(self.answered(claude())).estimated_tokens < 50_100

    def test_another_models_usage_is_no_measure(self):
        timeline = self.answered(claude("claude-haiku-4-5"))
        assert claude().to_request(timeline).estimated_tokens < 5000

    def test_usage_from_before_a_compaction_or_retraction_is_no_measure(self):
        for hiding in (reins.compaction("So", covers=(2, 5)), Retraction(covers_seq=(2, 5))):
            timeline = self.answered(claude())
            timeline.append(hiding if isinstance(hiding, reins.Draft) else reins.draft(hiding))
            assert claude().to_request(timeline).estimated_tokens < 5000

    def test_tools_that_were_added_since_are_counted(self):
        model, timeline = small(window=100_000), session(5)
        timeline.extend([said("Done", model.to_request(timeline).replay), usage(2000)])
        timeline.append(reins.user_message("More"))
        tools = [reins.ToolSpec("lookup", words(3000))]
        assert model.to_request(timeline, tools=tools).estimated_tokens > 5000

    def test_hidden_reasoning_is_guessed_from_its_signature_until_usage_tells(self):
        signed = origin(claude(), thinkingSignature="QUJD" * 50_000)
        timeline = session(0)
        timeline.extend([thought("Hm", signed), call("a", replay=origin(claude()))])
        assert 30_000 < claude().to_request(timeline).estimated_tokens < 40_000
        timeline.append(usage(100, output=7000))
        assert 7150 <= claude().to_request(timeline).estimated_tokens < 7300

    def test_it_costs_nothing_until_read_and_is_of_the_request_as_made(self, monkeypatch):
        timeline = session(2)
        with monkeypatch.context() as patch:
            patch.delattr(Fitter, "extend")
            request = claude().to_request(timeline)
        add_round(timeline, words(9000))
        assert request.estimated_tokens == claude().to_request(timeline[:5]).estimated_tokens


def test_a_result_that_offers_too_many_tools_does_not_block_the_session():
    found = [
        reins.ToolReference(name=f"tool_{n}", description=words(200), input_schema={})
        for n in range(200)
    ]
    timeline = reins.Timeline([reins.user_message("Find a tool"), call("a"), result("a", *found)])
    request = small().to_request(timeline, on_overflow="fit")
    assert request.estimated_tokens < WINDOW
    assert request.losses[0].reasons[:2] == ("reference_as_text", "truncated")


def test_a_cut_is_the_same_once_a_store_has_joined_surrogates():
    def body(crab):
        found = reins.ToolReference(name="crabs", description=f"{crab} " * 20_000, input_schema={})
        timeline = reins.Timeline([reins.user_message("Find it."), call("a"), result("a", found)])
        return small().to_request(timeline, on_overflow="fit").body

    assert body("\ud83e\udd80") == body("\N{CRAB}")


def check_promises(seed, model):
    """A random history under a window so small that every kind of cut is made."""
    random = Random(seed)
    limits = {"context_window": random.choice((900, 1500, 3000)), "tool_prompt_tokens": 0}
    limits |= {"most_image_tokens": 200, "page_tokens": 200}
    case = random_case(random, protocol_of(model.api), [model], BLOCKS.get(model.api, ()), limits)
    case.settings = replace(case.settings, on_overflow="fit")
    for _ in range(8):
        case.writer.grow(5, reaching_back=random.random() < 0.3)
        case.writer.reply()
        parts = [{"type": "text", "text": words(random.choice((20, 200, 5000)))}]
        payload = {"toolCallId": "a", "name": "lookup", "isError": False, "content": parts}
        case.writer._add("core.tool_result", payload)
    if (request := promises.lowered(case)) is None:
        return set()
    promises.check_valid(case, request)
    promises.check_accounted(case.events, request, case.protocol.column)
    promises.check_frames(case, request)
    promises.check_repeatable(case, request)
    promises.check_fitted(case, request)
    for event, landing in zip(case.events, request.landings, strict=True):
        if "out_of_window" in landing.reasons:
            assert promises.mark(event.seq) not in request.body.decode()
    try:
        promises.check_stable(case, request, 1)
    except reins.ContextOverflowError:
        pass  # What was added must stay, and cannot.
    except AssertionError:
        # Only a step may change what was answered.
        later = case.lower()
        is_cut_again = cuts_of(request) != cuts_of(later, len(request.landings))
        assert is_cut_again or later.replay["weighed"][1] < request.replay["weighed"][1]
    return {reason for _, reason in cuts_of(request)}


def cuts_of(request, count=None):
    found = ((each.event_id, why) for each in request.landings[:count] for why in each.reasons)
    return {cut for cut in found if cut[1] in ("truncated", "cleared", "out_of_window")}


BLOCKS = {
    "anthropic-messages": [
        {"type": "server_tool_use", "id": "srvtoolu_1", "name": "web_search", "input": {}},
        {"type": "web_search_tool_result", "tool_use_id": "srvtoolu_1", "content": []},
        {"type": "compaction", "content": "In short", "signature": "s"},
    ]
}
MODELS = [*OTHER_MODELS, reins.ModelRef("anthropic", "anthropic-messages", "claude-fable-5-1")]


@pytest.mark.parametrize(
    "seeds", [range(5), pytest.param(range(5, 30), marks=pytest.mark.exhaustive)]
)
@pytest.mark.parametrize("model", MODELS, ids=str)
def test_the_promises_hold_with_fitting_on(model, seeds):
    assert set().union(*(check_promises(seed, model) for seed in seeds))
