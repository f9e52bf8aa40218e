"""The quick reader takes a part of what the careful one takes, and to the same result."""

import gc
import json
from random import Random

import pytest

import reins
from reins.events.envelope import read_event
from reins.events.json import parse_json
from reins.events.jsonl import dump_event, read_quickly
from reins.testing.protocol_suite.histories import OTHER_MODELS, HistoryWriter

ODD_VALUES = (None, True, 0, 1.0, 2, -1, 10**30, "", "1", [], [1, 2], {}, {"a": float("nan")})
ODD_KEYS = ("session_id", "parent_id", "tool_call_id", "replay", "meta", "fromTheFuture")


def objects_in(value):
    if isinstance(value, dict):
        yield value
    if isinstance(value, dict | list):
        for each in value.values() if isinstance(value, dict) else value:
            yield from objects_in(each)


def changed(line, random):
    stored = json.loads(line)
    target = random.choice(list(objects_in(stored)))
    key = random.choice([*target, random.choice(ODD_KEYS)])
    if random.random() < 0.2:
        target.pop(key, None)
    else:
        target[key] = random.choice(ODD_VALUES)
    return json.dumps(stored).encode()


def test_it_agrees_with_the_careful_reader():
    random = Random(0)
    writer = HistoryWriter(random, OTHER_MODELS[0])
    writer.grow(600)
    lines = [dump_event(event) for event in writer.events]
    taken = 0
    for line in lines + [changed(line, random) for line in lines * 8]:
        if (quick := read_quickly(line)) is not None:
            careful = read_event(parse_json(line))
            assert (quick, dump_event(quick)) == (careful, dump_event(careful)), line
            taken += 1
    assert len(lines) < taken < 8 * len(lines)


@pytest.mark.parametrize("enabled", [True, False])
def test_a_load_leaves_the_collector_as_it_found_it(tmp_path, enabled):
    (tmp_path / "bad.jsonl").write_text("{")
    (gc.enable if enabled else gc.disable)()
    try:
        with pytest.raises(reins.TimelineError):
            reins.Timeline.load(tmp_path / "bad.jsonl")
        assert gc.isenabled() == enabled
    finally:
        gc.enable()
