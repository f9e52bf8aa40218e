from random import Random

from reins.arrange import order
from reins.arrange.plain import plain_turn
from reins.testing.protocol_suite import cases, histories, promises
from reins.wire import protocol_of


def test_the_short_way_gives_what_the_long_way_does(monkeypatch):
    turns = []

    def watched(*arguments):
        turns.append(plain_turn(*arguments))
        return turns[-1]

    def lowered(case, shortcut):
        monkeypatch.setattr(order, "plain_turn", shortcut)
        request = promises.lowered(case)
        return request and (request.body, request.landings, request.adjustments)

    for seed in range(1500):
        model = histories.OTHER_MODELS[seed % 5]
        case = cases.random_case(Random(seed), protocol_of(model.api), [model], (), None)
        assert lowered(case, watched) == lowered(case, lambda *_: None), seed
    assert sum(bool(turn and turn.results) for turn in turns) > 30
    assert sum(bool(turn and turn.messages) for turn in turns) > 30
