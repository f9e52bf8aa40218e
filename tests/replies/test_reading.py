"""The transcript of a session, and a type as the output schema."""

import pydantic
import pytest

import reins
from reins.events import Retraction
from support.histories import block, call, claude, lowered, result, said, thought


def test_a_transcript_lacks_what_was_retracted_and_keeps_what_was_summarised():
    timeline = reins.Timeline(
        [
            reins.user_message("One."),
            thought("", {"thinkingSignature": "sealed"}),
            call("a"),
            result("a", "Found."),
            said("First."),
            reins.compaction("They spoke.", covers=(1, 5)),
            reins.user_message("Two."),
            said("Wrong."),
            reins.user_message("Three."),
            reins.draft(Retraction(covers_seq=(7, 8))),
            reins.system_note("Be brief."),
            block({"type": "compaction", "content": "They spoke more."}),
            reins.draft(Retraction(covers_seq=(10, 99))),
            thought("Hm."),
            said("Third."),
        ]
    )
    assert [event.seq for event in reins.transcript(timeline)] == [1, 3, 4, 5, 9, 14, 15]


class City(pydantic.BaseModel):
    name: str


@pytest.mark.parametrize("kind", [City, list[City], City | None])
def test_output_schema_takes_a_type(kind):
    body = lowered(claude(), "Where?", output_schema=pydantic.TypeAdapter(kind).json_schema()).body
    assert lowered(claude(), "Where?", output_schema=kind).body == body
    assert lowered(claude(output_schema=kind), "Where?").body == body


@pytest.mark.parametrize("wrong", [City(name="Oslo"), "City", reins.Timeline])
def test_what_has_no_schema_is_refused(wrong):
    with pytest.raises(reins.LoweringError, match="output_schema must be a JSON Schema or a type"):
        lowered(claude(), "Where?", output_schema=wrong)
