"""Which limit a host teaches, and when an estimate leaves the verdict to the host."""

import pytest

import reins
from reins.events import ProviderBlock, Retraction
from reins.window.limits import stated_limits
from support.fitting import WINDOW, add_round, overflow, reasons, session, small, usage, words
from support.histories import bound, call, claude, origin, result, said

HINDI = "भारत एक विशाल देश है, जहाँ अनेक भाषाएँ बोली जाती हैं। "


def turn(model, timeline, text):
    request = model.to_request(timeline)
    timeline.extend([call(id := f"c{len(timeline)}", replay=request.replay), usage(0)])
    timeline.append(result(id, text))
    return request


class TestBytes:
    MODEL = claude(on_overflow="fit")

    def refuse(self, timeline, **detail):
        request = self.MODEL.to_request(timeline)
        detail = detail or {"bytes": len(request.body)}
        timeline.append(overflow(self.MODEL, estimated=request.estimated_tokens, **detail))
        return request

    @pytest.mark.parametrize("detail", [{}, {"status": 413}], ids=["now", "as_first_stored"])
    def test_old_media_gives_way_and_the_window_stays(self, detail):
        timeline = session(20)
        for _ in range(4):
            add_round(
                timeline, reins.Document.from_bytes(b"%PDF-1.4" + b" " * 200_000, "application/pdf")
            )
        refused = self.refuse(timeline, **detail)
        request = self.MODEL.to_request(timeline)
        assert reasons(request) == [""] * 20 + ["media_limit"] * 3 + [""]
        assert request.window == refused.window
        assert request.payload["max_tokens"] == refused.payload["max_tokens"]

    def test_text_gives_way_where_there_is_no_media(self):
        refused = self.refuse(timeline := session(100))
        request = self.MODEL.to_request(timeline)
        assert len(refused.body) / 5 < len(request.body) < len(refused.body) * 3 / 4
        assert request.window == refused.window

    def test_a_body_that_the_prompt_fills_costs_the_history_nothing(self):
        self.refuse(timeline := session(5), bytes=2_000_000)
        assert not self.MODEL.to_request(timeline).losses


class TestInferred:
    MODEL = claude(on_overflow="fit")

    def test_it_is_tried_again_ever_more_seldom_and_each_try_costs_one_refusal(self):
        timeline, refused = session(30, size=100), []
        for number in range(100):
            while (request := self.MODEL.to_request(timeline)).estimated_tokens > 4000:
                timeline.append(overflow(self.MODEL, estimated=request.estimated_tokens))
                refused.append(number)
            if number in (26, 27, 28):
                assert request.body == self.MODEL.to_request(list(timeline)).body
            turn(self.MODEL, timeline, words(100))
        *_, settled, first_try, second_try = refused
        assert (first_try - settled, second_try - first_try) == (16, 64)

    def test_the_history_comes_back_if_the_try_works(self):
        timeline = session(30, size=100)
        timeline.append(overflow(self.MODEL, estimated=4000))
        requests = [turn(self.MODEL, timeline, "So") for _ in range(17)]
        assert requests[15].window == 3000 and requests[15].losses
        assert requests[16].window > 100_000 and not requests[16].losses

    def test_it_lapses_when_what_was_refused_is_taken_back(self):
        timeline = session(3)
        timeline.extend([reins.user_message("Odd"), overflow(self.MODEL, estimated=1000)])
        timeline.append(reins.draft(Retraction(covers_seq=(8, 8))))
        assert not self.MODEL.to_request(timeline).losses

    def test_a_stated_limit_does_not_lapse_and_only_that_is_shared(self):
        timeline = session(3)
        timeline.append(overflow(self.MODEL, limit=8000, estimated=9000))
        assert {turn(self.MODEL, timeline, "So").window for _ in range(20)} == {8000}
        error = reins.ContextOverflowError("Too long")
        assert stated_limits(error) == {}
        error.limit = 8000
        assert stated_limits(error) == {"context_window": 8000}


class TestUnsure:
    MODEL = bound(
        "openai-chat", "unheard-of", capabilities={"context_window": WINDOW}, on_overflow="fit"
    )

    def read(self, timeline=None):
        add_round(timeline := timeline or session(0), HINDI * 300)
        return timeline

    def test_a_script_that_an_unknown_tokenizer_may_know_well_is_sent_whole(self):
        request = self.MODEL.to_request(self.read(), max_tokens=2000)
        assert request.estimated_tokens > WINDOW and not (request.losses or request.adjustments)
        assert self.MODEL.to_request(self.read(), on_overflow="raise")

    def test_it_is_cut_once_the_host_has_refused_it(self):
        (timeline := self.read()).append(overflow(self.MODEL, limit=WINDOW, tokens=17_000))
        assert reasons(self.MODEL.to_request(timeline)) == ["truncated"]

    @pytest.mark.parametrize(("share", "fate"), [(0.25, ""), (0.9, "truncated")])
    def test_an_earlier_count_decides(self, share, fate):
        timeline = reins.Timeline([reins.user_message(HINDI * 20)])
        request = self.MODEL.to_request(timeline)
        timeline.extend([said("Yes", request.replay), usage(int(request.estimated_tokens * share))])
        assert reasons(self.MODEL.to_request(self.read(timeline))) == [fate]

    def test_a_message_that_seems_a_little_too_large_is_tried_once(self):
        timeline = reins.Timeline([reins.user_message(words(14_500))])
        request = small().to_request(timeline)
        assert request.estimated_tokens > WINDOW
        timeline.append(overflow(small(), limit=WINDOW, estimated=request.estimated_tokens))
        with pytest.raises(reins.LoweringError, match=r"go to core\.user_message"):
            small().to_request(timeline)

    def test_a_result_for_the_models_own_code_is_not_cut(self):
        caller = {"type": "code_execution_20260120", "tool_id": "srvtoolu_1"}
        timeline = session(0)
        add_round(timeline, words(30_000), replay=origin(small(), fields={"caller": caller}))
        assert "truncated" not in reasons(small().to_request(timeline))[0]


class TestSilentHost:
    def model(self, **capabilities):
        address = {"api": "openai-chat", "api_key": None, "base_url": "http://127.0.0.1:9"}
        return reins.connect("ollama:qwen3:8b", **address, capabilities=capabilities)

    @pytest.mark.parametrize(("given", "size"), [({}, 2048), ({"truncates_past": 8000}, 8000)])
    def test_it_is_fitted_to_the_size_at_which_it_truncates(self, given, size):
        model, timeline = self.model(**given), session(0)
        for _ in range(30):
            request = model.to_request(timeline, on_overflow="fit")
            assert request.body.count(b"word") < size == request.window
            timeline.extend([call(id := f"c{len(timeline)}", replay=request.replay), usage(100)])
            timeline.append(result(id, words(400)))

    def test_nothing_is_sent_on_the_chance_that_it_fits(self):
        timeline = reins.Timeline([reins.user_message(words(2100))])
        with pytest.raises(reins.ContextOverflowError, match="truncates_past"):
            self.model().to_request(timeline, on_overflow="fit")


@pytest.mark.parametrize(
    ("api", "id", "block"),
    [
        ("anthropic-messages", "claude-opus-5", {"content": "SUMMARY"}),
        ("openai-responses", "gpt-5.5", {"id": "cmp_1", "encrypted_content": "SUMMARY"}),
    ],
)
def test_a_hosts_own_summary_starts_the_count_again_and_is_never_cut(api, id, block):
    model = bound(api, id, capabilities={"context_window": WINDOW}, on_overflow="fit")
    timeline = session(15)
    timeline.extend([said("So far", origin(model)), usage(12_000), reins.user_message("Go on")])
    summary = ProviderBlock(block={"type": "compaction", **block})
    timeline.extend([reins.draft(summary, replay=origin(model)), said("Well", origin(model))])
    timeline.append(reins.user_message(words(6000)))
    request = model.to_request(timeline, on_overflow="raise")
    assert request.estimated_tokens < 10_000 and not model.to_request(timeline).losses
    for _ in range(200):
        add_round(timeline, words(400))
    request = model.to_request(timeline)
    assert request.dropped_through > 50 and b"SUMMARY" in request.body
    assert not reins.wire.protocol_of(api).check(request.payload, model.model)
