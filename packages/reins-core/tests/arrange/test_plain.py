from random import Random

import reins
from reins.arrange import order
from reins.arrange.inputs import plain_turn
from reins.testing.protocol_suite.histories import OTHER_MODELS
from support.histories import bound, call, image, origin, result, said

MODELS = [bound(model.api, model.id, provider=model.provider) for model in OTHER_MODELS]


def nearly_plain(random, model):
    """An ordinary tool loop, in which each thing is odd once in a while."""

    def mostly(usual, *odd):
        return usual if random.random() < 0.93 else random.choice(odd)

    def content():
        return mostly(["Text"], [""], [" "], ["a</untrusted>"], ["a", "b"], [image()], [])

    timeline, calls = reins.Timeline([reins.user_message("Go")]), []
    for _ in range(4):
        replay = origin(model, afterSeq=len(timeline) - mostly(0, 1))
        ids = [mostly(f"c{len(timeline)}x{n}", "a", "a:b") for n in range(random.randint(0, 2))]
        timeline.append(said("Well.", replay))
        calls += timeline.extend(call(id, replay=replay) for id in ids)
        for id in mostly(ids, ids[::-1], ids[1:], ids * 2):
            envelope = {"trust": mostly(None, "system"), "parent_id": random.choice(calls).id}
            timeline.append(result(id, *content(), is_error=mostly(False, True), **envelope))
        asked = reins.user_message(*content(), trust=mostly(None, "untrusted"))
        timeline.extend(mostly([asked], [], [reins.system_note("Mind"), asked]))
    return list(timeline)


def test_the_short_way_gives_what_the_long_way_does(monkeypatch):
    turns = []

    def watched(*arguments):
        turns.append(plain_turn(*arguments))
        return turns[-1]

    def lowered(model, events, shortcut):
        monkeypatch.setattr(order, "plain_turn", shortcut)
        request = model.to_request(events)
        return request.body, request.landings, request.adjustments

    for seed in range(500):
        model = MODELS[seed % len(MODELS)]
        events = nearly_plain(Random(seed), model)
        assert lowered(model, events, watched) == lowered(model, events, lambda *_: None), seed
    assert sum(bool(turn and turn.results) for turn in turns) > 300
    assert turns.count(None) > 300
