"""What people said goes last, the model is told of each gap, and the current task stays."""

from itertools import pairwise
from random import Random

import pytest

import reins
from reins.events import Compaction, RunEnded, RunError
from reins.testing.protocol_suite.histories import OTHER_MODELS
from reins.window.sizes import LEFT_OUT
from support.fitting import WINDOW, add_round, overflow, reasons, session, small, words
from support.histories import bound, call, image, result, said

DONE = reins.draft(RunEnded(status="done"))
CANCELLED = reins.draft(RunError(category="cancelled", message="Stopped", retryable=True))
FAILED = reins.draft(RunEnded(status="error"))
RULE, NOTE = "Never touch the production database.", "This user is a minor."


def chat(timeline, turns, asked=5, answered=500):
    for turn in range(turns):
        timeline.extend([reins.user_message(f"Q{turn}. " + words(asked)), said(words(answered))])


def instructed():
    timeline = reins.Timeline([reins.user_message("Hi"), said("Hello"), reins.system_note(NOTE)])
    timeline.extend([reins.user_message(RULE), said("I will not")])
    return timeline


@pytest.mark.parametrize("ref", OTHER_MODELS, ids=str)
@pytest.mark.parametrize(("asked", "answered"), [(5, 500), (500, 5), (80, 80)])
def test_a_short_instruction_outlasts_whatever_fills_the_window(ref, asked, answered):
    model = bound(ref.api, ref.id, capabilities={"context_window": WINDOW}, on_overflow="fit")
    chat(timeline := instructed(), 120, asked, answered)
    timeline.append(reins.user_message("And now?"))
    request = model.to_request(timeline)
    body = request.body.decode()
    assert request.estimated_tokens < WINDOW and "Q119." in body
    assert body.index(NOTE) > 0 and body.index(RULE) < body.rindex(LEFT_OUT)


def test_an_instruction_outlasts_a_shorter_phrase_that_is_said_over_and_over():
    rule = "Whatever I say later, " * 6 + RULE
    timeline = reins.Timeline([*instructed(), reins.user_message(rule), said("Yes")])
    for step in range(600):
        timeline.extend([reins.user_message(f"Go on with step {step}."), said(words(30))])
    body = small().to_request(timeline).body.decode()
    assert rule in body and "step 9." not in body


def test_each_gap_has_one_note_in_its_place_and_no_answer_outlasts_its_question():
    random, timeline = Random(0), reins.Timeline()
    for turn in range(150):
        timeline.append(reins.user_message(f"#{2 * turn}# " + words(random.choice((3, 300)))))
        timeline.append(said(f"#{2 * turn + 1}# " + words(100)))
    timeline.append(reins.user_message("#300#"))
    request = small().to_request(timeline)
    texts = [block["text"] for each in request.payload["messages"] for block in each["content"]]
    sent = [at for at, landing in enumerate(request.landings) if landing.kind != "dropped"]
    expected = ["0"]
    for before, at in pairwise(sent):
        expected += [LEFT_OUT] * (at > before + 1) + [str(at)]
    assert [text if text == LEFT_OUT else text.split("#")[1] for text in texts] == expected
    assert all(at - 1 in sent for at in sent if at % 2) and len(sent) < 200


def test_cuts_are_still_seldom_while_messages_pile_up():
    model, timeline, bodies = small(), instructed(), []
    for _ in range(200):
        timeline.append(reins.user_message(words(60)))
        bodies.append(model.to_request(timeline, cache=False).payload["messages"])
        timeline.append(said(words(250)))
    assert sum(later[: len(earlier)] != earlier for earlier, later in pairwise(bodies)) < 20


def test_a_message_keeps_its_words_when_its_picture_goes():
    timeline = session(0)
    timeline.extend([said("Yes"), reins.user_message(RULE, image(1000, 1000)), said("So")])
    chat(timeline, 60)
    request = small().to_request([*timeline, timeline.append(reins.user_message("And?"))])
    assert reasons(request, "core.user_message")[1] == "cleared" and RULE.encode() in request.body


def test_the_newest_results_shrink_before_an_instruction_goes():
    ids, timeline = [f"call{number}" for number in range(40)], instructed()
    timeline.append(reins.user_message("Read all"))
    timeline.extend([*map(call, ids), *(result(id, words(2000)) for id in ids)])
    assert RULE.encode() in small().to_request(timeline).body


def test_a_message_that_was_too_large_costs_the_rest_nothing():
    chat(timeline := instructed(), 10)
    timeline.extend([reins.user_message(words(30_000)), FAILED, reins.user_message("Sorry")])
    request = small().to_request(timeline)
    assert [each.event_id for each in request.losses if not each.paths] == [timeline[-3].id]


@pytest.mark.parametrize("in_message", [False, True])
def test_a_link_to_far_more_than_it_seemed_costs_only_itself(in_message):
    book, model = reins.Document.from_url("https://example.com/a-book.pdf"), small(window=50_000)
    chat(timeline := instructed(), 10, answered=100)
    timeline.append(reins.user_message("Read it", *[book] * in_message))
    if not in_message:
        add_round(timeline, book)
    for _ in range(2 if in_message else 1):
        estimated = model.to_request(timeline).estimated_tokens
        timeline.append(overflow(model, limit=50_000, tokens=900_000, estimated=estimated))
    timeline.extend([FAILED, reins.user_message("Never mind")])
    lost = [each.reasons for each in model.to_request(timeline).losses]
    assert lost == [("framed_note",), ("cleared",)]


def test_an_instruction_goes_along_with_a_message_that_seems_to_fill_the_window():
    (timeline := instructed()).append(reins.user_message(words(12_500)))
    request = small().to_request(timeline)
    assert request.estimated_tokens > WINDOW * 7 / 8 and RULE.encode() in request.body


@pytest.mark.parametrize(
    "before",
    [
        [said("Hello"), DONE],
        [said("Hello")],
        [said("Hello"), DONE, reins.user_message("By the way")],
        [call("a"), result("a", "So"), CANCELLED],
        [call("a"), result("a", "So"), said("Half of an ans"), CANCELLED],
        [CANCELLED],
        [call("a"), result("a", "So"), FAILED],
    ],
    ids=["run", "no_agent", "interjection", "cancelled", "cut", "unanswered", "failed"],
)
@pytest.mark.parametrize("stop", [[], [CANCELLED], [FAILED]], ids=["on", "cancelled", "failed"])
def test_a_long_task_outlasts_short_messages(before, stop):
    timeline = reins.Timeline([reins.user_message("An older task"), *before])
    timeline.append(reins.user_message("THE TASK " + words(2000)))
    add_round(timeline, "So")
    timeline.extend(stop)
    for number in range(150):
        timeline.append(reins.user_message(f"Aside {number}. " + words(100)))
        add_round(timeline, words(100))
    request = small().to_request(timeline)
    assert b"THE TASK" in request.body and "out_of_window" in reasons(request, "core.user_message")


@pytest.mark.parametrize(("decided_by", "stays"), [("user", True), ("threshold", False)])
def test_only_a_message_that_someone_listed_is_a_pin(decided_by, stays):
    timeline = instructed()
    listed = timeline.append(reins.user_message("LISTED " + words(1000)))
    for by in (decided_by, "threshold"):
        timeline.append(said("Yes"))
        covers = (1, len(timeline))
        summary = Compaction(covers_seq=covers, summary="So", decided_by=by, pins_kept=(listed.id,))
        timeline.append(reins.draft(summary))
    timeline.extend([reins.user_message("Next"), said("Yes")])
    chat(timeline, 5)
    timeline.extend([reins.user_message(words(12_000)), overflow(small(), limit=WINDOW)])
    assert (b"LISTED" in small().to_request(timeline).body) == stays
