import json
import re

import pytest

from reins.schemas.validate import problems_with
from support.recordings import shared

# reins fetches no other document, reads `$dynamicRef` as `$ref`, and does check formats.
NOT_FOLLOWED = re.compile(r'localhost:1234|\$dynamicRef|"\$ref": "https?://json-schema|"format"')


def test_it_agrees_with_the_json_schema_test_suite():
    wrong, cases = [], 0
    for path in sorted(shared("json-schema-suite").glob("draft*/*.json")):
        for group in json.loads(path.read_bytes()):
            schema = group["schema"]
            if isinstance(schema, bool) or NOT_FOLLOWED.search(json.dumps(schema)):
                continue
            if path.parent.name == "draft7":
                schema = {"$schema": "http://json-schema.org/draft-07/schema#"} | schema
            for case in group["tests"]:
                cases += 1
                if bool(problems_with(case["data"], schema)) == case["valid"]:
                    wrong.append((path.name, group["description"], case["description"]))
    assert (wrong, cases > 1500) == ([], True)


@pytest.mark.parametrize(
    ("rule", "good", "bad"),
    [
        ({"format": "uri"}, "https://example.com", "example.com"),
        ({"format": "date"}, "2030-02-28", "2030-02-30"),
        ({"format": "date-time"}, "2030-02-28T10:00:00Z", "2030-02-28"),
        ({"format": "email"}, "a@example.com", "a"),
        ({"pattern": r"^(?!root)\w+$"}, "ann", "root"),
        ({"pattern": r"^(?!root)\w+$"}, "ann", "ann\n"),
        ({"pattern": r"^[\d.]+$"}, "1.5", "\u0661"),
        ({"pattern": "^(a+)+$"}, "a" * 99, "a" * 99 + "b"),
        ({"multipleOf": 0.01}, 19.99, 19.999),
    ],
)
def test_a_rule_that_a_provider_may_not_enforce(rule, good, bad):
    assert (problems_with(good, rule), len(problems_with(bad, rule))) == ([], 1)


def test_a_union_that_holds_itself_is_checked_once_for_each_level():
    nested = [{"type": "array", "items": {"$ref": "#"}, "maxItems": n} for n in (1, 2, 3)]
    value = json.loads("[" * 60 + "1" + "]" * 60)
    assert problems_with(value, {"anyOf": nested}) == [((0,) * 60, "must be of type array")]
