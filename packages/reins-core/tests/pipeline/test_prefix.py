"""The kept prefix must be invisible: warm and cold give the same request."""

import gc
import os
import subprocess
import sys
import tracemalloc
import weakref
from concurrent.futures import ThreadPoolExecutor

import hypothesis
import pytest
from hypothesis import strategies

import reins
from reins.events import ModelThinking, ProviderBlock, Retraction, RunError, SystemNote
from reins.events.cache import MOST_KEPT
from reins.testing.protocol_suite.histories import OTHER_MODELS, HistoryWriter
from support.histories import bound, call, claude, result

MODELS = [bound(m.api, m.id, provider=m.provider) for m in OTHER_MODELS]
MODELS.append(claude("claude-fable-5-1"))


def outcome(model, events, **options):
    try:
        request = model.to_request(events, **options)
    except reins.LoweringError as error:
        return str(error)
    return request.body, request.landings, request.losses, request.adjustments, request.replay


@hypothesis.settings(max_examples=60, derandomize=True, database=None, deadline=None)
@hypothesis.given(strategies.randoms(use_true_random=True))
def test_warm_equals_cold_across_forks_tools_and_sessions(random):
    def session(events=()):
        writer = HistoryWriter(random, random.choice(MODELS).model)
        writer.events += events
        return writer, reins.Timeline(events)

    sessions = [session(), session()]
    models = random.sample(MODELS, 2)
    tool = reins.ToolSpec("lookup")
    for step in range(30):
        writer, timeline = random.choice(sessions)
        if random.random() < 0.1:
            sessions.append(session(timeline[: random.randint(0, len(timeline))]))
        if random.random() < 0.1:
            tool.input_schema["description"] = f"changed in place at {step}"
        writer.grow(1)
        timeline.extend(writer.events[len(timeline) :])
        model, options = random.choice(models), {"tools": random.choice([[tool]] * 4 + [[]])}
        assert outcome(model, timeline, **options) == outcome(model, list(timeline), **options)


def signed(text):
    replay = {"provider": "anthropic", "api": "anthropic-messages", "thinkingSignature": "s"}
    return reins.draft(ModelThinking(text=text), replay=replay)


def superseding(timeline):
    return reins.draft(SystemNote(kind="pin", text="New pin", supersedes=(timeline[0].id,)))


REACHING_BACK = {
    "a compaction": lambda timeline: reins.compaction("In short", covers=(4, 6)),
    "a retraction": lambda timeline: reins.draft(Retraction(covers_seq=(5, 7))),
    "a note that replaces a pin": superseding,
    "rejected reasoning": lambda timeline: reins.draft(
        RunError(category="reasoning_rejected", message="No", retryable=False)
    ),
    "the provider's own compaction": lambda timeline: reins.draft(
        ProviderBlock(block={"type": "compaction", "content": "In short", "signature": "s"})
    ),
}


@pytest.mark.parametrize("change", REACHING_BACK.values(), ids=REACHING_BACK)
def test_an_event_that_reaches_back_discards_the_kept_prefix(change):
    model = claude()
    timeline = reins.Timeline([reins.system_note("Old pin", kind="pin"), reins.user_message("Go")])
    timeline.extend([call("a"), result("a", "A"), signed("Hm"), call("b"), result("b", "B")])
    add_round(timeline)
    add_round(timeline)
    timeline.append(reins.compaction("The start", covers=(1, 2)))
    before = model.to_request(timeline)
    timeline.extend([change(timeline), reins.user_message("On")])
    assert outcome(model, timeline) == outcome(model, list(timeline))
    after = model.to_request(timeline).landings
    assert [each.kind for each in after[:7]] != [each.kind for each in before.landings[:7]]


def add_round(timeline):
    id = f"call{len(timeline)}"
    timeline.extend([reins.user_message("Go"), call(id), result(id, "Done")])


def test_only_the_new_rounds_are_encoded(monkeypatch):
    model, timeline, turns = claude(), reins.Timeline(), []
    for _ in range(50):
        add_round(timeline)
    model.to_request(timeline)
    encode = model.lowering.protocol.encode
    monkeypatch.setattr(
        model.lowering.protocol, "encode", lambda *args: (turns.append(args[0]), encode(*args))
    )
    add_round(timeline)
    model.to_request(timeline)
    assert len(turns) == 4


def test_a_request_is_not_changed_by_later_ones():
    model, timeline = claude(), reins.Timeline([reins.user_message("Go"), call("a")])
    expected, request = outcome(model, list(timeline)), model.to_request(timeline)
    timeline.extend([reins.user_message("Hurry"), result("a", "A"), call("b")])
    model.to_request(timeline)
    assert (request.body, request.landings, request.losses, request.adjustments) == expected[:4]


def test_threads_can_lower_a_timeline_while_it_grows():
    model, timeline = claude("claude-fable-5-1"), reins.Timeline()

    def work(_):
        add_round(timeline)
        return model.to_request(timeline)

    interval = sys.getswitchinterval()
    sys.setswitchinterval(1e-5)
    try:
        with ThreadPoolExecutor(6) as pool:
            requests = list(pool.map(work, range(80)))
    finally:
        sys.setswitchinterval(interval)
    for request in requests:
        cold = model.to_request(timeline[: request.replay["afterSeq"]])
        assert (request.body, request.replay) == (cold.body, cold.replay)


def test_what_is_kept_is_bounded_and_goes_with_the_timeline():
    model, timeline = claude(), reins.Timeline([reins.user_message("Go")])
    for number in range(20):
        request = model.to_request(timeline, system_prompt=f"Prompt {number}")
    kept = [weakref.ref(prefix) for prefix in timeline._cache._kept.values()]
    assert len(kept) == MOST_KEPT
    gc.disable()
    try:
        del timeline
        assert [each() for each in kept] == [None] * MOST_KEPT
    finally:
        gc.enable()
    assert request.landings[0].kind == "exact"


@pytest.mark.parametrize("on_overflow", ["send", "fit"])
@pytest.mark.parametrize(("turns", "prompt"), [(1, 20_000), (1500, 0)])
def test_the_cache_knows_about_how_much_memory_it_holds(turns, prompt, on_overflow):
    model, timeline = claude(on_overflow=on_overflow), reins.Timeline([reins.user_message("Go")])
    for number in range(turns):
        timeline.extend([call(f"c{number}"), result(f"c{number}", "A line. " * 20)])
    model.to_request(timeline[:3])
    tracemalloc.start()
    try:
        model.to_request(timeline, system_prompt="p" * prompt)
        gc.collect()
        claimed, held = timeline._cache.size, tracemalloc.get_traced_memory()[0]
    finally:
        tracemalloc.stop()
    assert 0.8 * held < claimed < 2 * held
    timeline._cache.clear()
    assert timeline._cache.size == 0


LOWER_MANY = """
import hashlib, random, reins
from reins.testing.protocol_suite import cases, histories, promises
from reins.wire import protocol_of
digest = hashlib.sha256()
for seed in range(300):
    model = histories.OTHER_MODELS[seed % 5]
    case = cases.random_case(random.Random(seed), protocol_of(model.api), [model], (), None)
    if request := promises.lowered(case):
        digest.update(request.body + ascii([request.landings, request.adjustments]).encode())
print(digest.hexdigest())
"""


def test_other_processes_make_the_same_bytes():
    def run(hash_seed):
        environment = {**os.environ, "PYTHONHASHSEED": hash_seed}
        return subprocess.check_output([sys.executable, "-c", LOWER_MANY], env=environment)

    assert run("1") == run("2")
