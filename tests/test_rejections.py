"""Real hosts' words for a refused request, each through the judge that comes with them."""

import json
import runpy

from support.recordings import shared


def test_each_is_mended_or_raised_as_it_should_be():
    folder = shared("rejections")
    fault = runpy.run_path(str(folder / "run.py"))["fault"]
    cases = map(json.loads, (folder / "cases.jsonl").read_text(encoding="utf-8").splitlines())
    assert {case["name"]: problem for case in cases if (problem := fault(case))} == {}
