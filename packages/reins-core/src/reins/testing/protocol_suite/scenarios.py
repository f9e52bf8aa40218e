"""Conversations that are hard to hand from one model to another.

The simulator says the scripted lines, and a live model its own.
"""

import struct
import zlib
from collections.abc import Iterable, Sequence
from typing import Any, Protocol

from reins.events.drafts import compaction, system_note
from reins.events.envelope import Draft, Event
from reins.events.parts import Image
from reins.events.timeline import Timeline
from reins.testing.simulator.script import Answer


class Talk(Protocol):
    """A conversation under way, which judges each of its requests."""

    timeline: Timeline
    searches: bool
    """Offer the provider's own search in place of the client's tools."""

    def add(self, *drafts: Draft) -> Sequence[Event]: ...

    def user(self, text: str) -> None: ...

    async def model(self, *blocks: str | Answer.Block, **options: Any) -> list[Event]:
        """Get the next reply, and return its calls. The arguments are the simulator's script."""

    def results(self, calls: Iterable[Event], *content: Any, is_error: bool = False) -> None: ...


_thought = Answer.Thinking
PARIS = Answer.Call("weather", {"city": "Paris"})
OSLO = Answer.Call("weather", {"units": "°C", "city": "Oslo"})


async def interleaved_thinking(talk: Talk) -> None:
    talk.user("Look up the weather in Paris, then decide whether I need a coat.")
    calls = await talk.model(_thought("A coat?"), "Let me look.", _thought("Paris first."), PARIS)
    talk.results(calls)
    talk.results(await talk.model(_thought("Mild, so no."), "Leave the coat at home."))


async def redacted_thinking(talk: Talk) -> None:
    talk.user("Think it over, then look up the weather in Paris.")
    calls = await talk.model(_thought("A secret.", redacted=True), _thought("In the open."), PARIS)
    talk.results(calls)
    talk.results(await talk.model(_thought("Another secret.", redacted=True), "It is mild."))


async def parallel_calls(talk: Talk) -> None:
    talk.user("Look up the weather in Paris and in Oslo, both at once.")
    calls = await talk.model(_thought("Two cities."), PARIS, OSLO)
    talk.results(reversed(calls))
    talk.results(await talk.model("Both are mild."))


async def failed_result(talk: Talk) -> None:
    talk.user("Look up the weather in Paris.")
    calls = await talk.model(_thought("One call."), PARIS)
    talk.results(calls, "The station is offline.", is_error=True)
    talk.results(await talk.model("I could not find out."))


async def image_in_a_result(talk: Talk) -> None:
    talk.user("Use the webcam to look at the sky over Paris.")
    calls = await talk.model(_thought("A picture."), Answer.Call("webcam", {"city": "Paris"}))
    talk.results(calls, "Taken at noon.", Image.from_bytes(_blue_square(), "image/png"))
    talk.results(await talk.model("The sky is plain."))


async def notes(talk: Talk) -> None:
    talk.user("Look up the weather in Paris.")
    talk.add(system_note("The user is on a phone."))
    calls = await talk.model(_thought("A small screen."), PARIS)
    talk.add(system_note("Half the budget is spent.", kind="budget"))
    talk.results(calls)
    talk.results(await talk.model("Mild."))


async def user_message_in_mid_batch(talk: Talk) -> None:
    talk.user("Look up the weather in Paris and in Oslo, both at once.")
    calls = await talk.model(_thought("Two cities."), PARIS, OSLO)
    talk.results(calls[:1])
    talk.user("Hurry, my train leaves soon.")
    talk.results(calls[1:])
    talk.results(await talk.model("Both are mild. Run!"))


async def server_tool_with_citations(talk: Talk) -> None:
    talk.searches = True
    talk.user("Search the web for the height of the Eiffel Tower.")
    found = Answer.Text("It is 330 m tall.", citations=["https://example.com/tower"])
    await talk.model(_thought("A search."), Answer.Search("Eiffel Tower height"), found)
    talk.user("And in feet?")
    await talk.model("About 1,083 feet.")


async def compacted_history(talk: Talk) -> None:
    talk.user("Look up the weather in Paris.")
    talk.add(system_note("Always use Celsius.", kind="pin"))
    talk.results(await talk.model(_thought("Before the summary."), PARIS))
    talk.results(await talk.model("Paris is mild."))
    covered = len(talk.timeline)
    talk.user("Now look up Oslo.")
    talk.results(await talk.model(_thought("Kept, though its prefix is not."), OSLO))
    talk.add(compaction("They asked about the French capital.", covers=(1, covered)))
    talk.results(await talk.model(_thought("After the summary."), "Oslo is mild too."))


async def cut_stream(talk: Talk) -> None:
    talk.user("Write ten lines about rain.")
    await talk.model(_thought("A poem."), "Rain on the roof, " * 12, cut=-5)
    talk.user("You broke off. Give just one more line.")
    talk.results(await talk.model(_thought("One line."), "And then the sun."))


def _blue_square(side: int = 64) -> bytes:
    """A whole PNG file, since a live provider decodes it."""
    header = struct.pack(">IIBBBBB", side, side, 8, 2, 0, 0, 0)
    pixels = zlib.compress((b"\0" + b"\x40\x80\xff" * side) * side)
    return b"\x89PNG\r\n\x1a\n" + b"".join(
        struct.pack(">I", len(chunk) - 4) + chunk + struct.pack(">I", zlib.crc32(chunk))
        for chunk in (b"IHDR" + header, b"IDAT" + pixels, b"IEND")
    )


SCENARIOS = (
    interleaved_thinking,
    redacted_thinking,
    parallel_calls,
    failed_result,
    image_in_a_result,
    notes,
    user_message_in_mid_batch,
    server_tool_with_citations,
    compacted_history,
    cut_stream,
)
