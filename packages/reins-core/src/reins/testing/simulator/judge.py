"""Judges a request and answers it."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from typing import Literal, get_args

from reins.events.json import json_bytes
from reins.testing.simulator import model
from reins.testing.simulator.meter import Meter
from reins.testing.simulator.model import Question
from reins.testing.simulator.received import Received
from reins.testing.simulator.script import Answer, Raw
from reins.testing.voice import Counts, Voice

Feature = Literal[
    "streaming", "tools", "images", "system_notes", "reasoning", "signatures", "output_schema"
]


@dataclass(frozen=True, slots=True)
class Faults:
    ignores: Collection[Feature]
    rejects: Collection[Feature]

    def __post_init__(self) -> None:
        for name in (*self.ignores, *self.rejects):
            if name not in get_args(Feature):
                known = ", ".join(get_args(Feature))
                raise ValueError(f"ignores and rejects each take a list from {known}; not {name!r}")

    def refusals(self, voice: Voice) -> list[str]:
        """What it says to a request that uses a feature that it rejects."""
        question = voice.question
        used = {
            "streaming": voice.streams,
            "tools": bool(question.tools),
            "images": any(said.image is not None for said in question.history),
            "system_notes": any(said.role == "note" for said in question.history),
            "reasoning": question.thinks,
            "output_schema": question.schema is not None,
        }
        return [f"this endpoint does not support {name}" for name in self.rejects if used.get(name)]

    def heard(self, voice: Voice) -> Question:
        """What is left of a request when it reaches the model."""
        question, ignores = voice.question, self.ignores
        deaf = "system_notes" in ignores or not voice.hears_notes
        return replace(
            question,
            history=[
                said
                for said in question.history
                if not (deaf and said.role == "note")
                and not ("images" in ignores and said.image is not None)
            ],
            tools={} if "tools" in ignores else question.tools,
            schema=None if "output_schema" in ignores else question.schema,
            thinks=question.thinks and "reasoning" not in ignores,
        )


def voice_for(request: Received, provider: str | None) -> Voice | None:
    protocol = request._address.protocol
    if request.method == "POST" and protocol and (voice := protocol.voice()):
        made: Voice = voice(protocol, request, provider)
        return made
    return None


def not_found(request: Received) -> Raw:
    request.problems = ["no protocol that the simulator speaks has this method and path"]
    return Raw({"error": {"type": "not_found_error", "message": request.problems[0]}}, 404)


def rejection(voice: Voice, faults: Faults) -> Raw | None:
    request = voice.request
    if not isinstance(request.json, dict):
        request.problems = ["the body must be a JSON object"]
    else:
        request.problems = voice.problems() or faults.refusals(voice)
    if request.problems:
        return voice.error("; ".join(request.problems[:5]))
    for signed in () if "signatures" in faults.ignores else voice.signed():
        if flaw := "altered" if "signatures" in faults.rejects else voice.flaw(signed):
            request.problems = [voice.complaint(signed, flaw)]
            return voice.error(request.problems[0], of_signature=True)
    return None


def answered(voice: Voice, faults: Faults, meter: Meter | None, answer: Answer | None) -> Raw:
    counted: Counts = {}
    if meter:
        prefixes = meter.prefixes(voice)
        if meter.window and (tokens := prefixes[-1][1]) > meter.window:
            voice.request.problems = [f"{tokens} tokens do not fit the window of {meter.window}"]
            return voice.overflow(tokens, meter.window)
        counted = meter.input_counts(voice, prefixes)
    question = faults.heard(voice)
    answer = answer or model.answer(question)
    usage = answer.usage or {**_estimated(question, answer), **counted}
    headers = {voice.request_id_header: voice.id("req_"), "content-type": "application/json"}
    if not voice.streams or "streaming" in faults.ignores:
        body = json_bytes(voice.whole(answer, usage))
        if answer.cut is None:
            return Raw(body, headers=headers)
        return Raw(body[: len(body) // 2], headers=headers, end="cut")
    return Raw(
        list(voice.frames(answer, usage))[: answer.cut],
        headers={**headers, "content-type": voice.stream_type},
        pause=answer.pause,
        end="finish" if answer.cut is None else "cut",
    )


def _estimated(question: Question, answer: Answer) -> Counts:
    """Four characters to a token, and a hundred tokens to an image."""
    read = len(question.system) + len(repr(question.tools))
    read += sum(len(said.text) if said.image is None else 400 for said in question.history)
    thought = sum(len(b.text) // 4 + 1 for b in answer.blocks if isinstance(b, Answer.Thinking))
    said = sum(
        len(block.text if isinstance(block, Answer.Text) else repr(block)) // 4 + 1
        for block in answer.blocks
        if not isinstance(block, Answer.Thinking)
    )
    counts = {"input": read // 4 + 1, "output": thought + said, "reasoning": thought}
    return {**counts, "cache_read": 0, "cache_write": 0}
