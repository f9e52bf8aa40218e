"""What a writer goes through. The simulator says the scripted lines, and a live model its own."""

import json
import struct
import zlib

import reins
from cross_replay_tests.routes import RESPONSES
from reins.testing import Answer

Thinking, Call, Search, Text = Answer.Thinking, Answer.Call, Answer.Search, Answer.Text

PARIS = Call("weather", {"city": "Paris"})
OSLO = Call("weather", {"units": "°C", "city": "Oslo"})


async def interleaved_thinking(talk):
    talk.user("Look up the weather in Paris, then decide whether I need a coat.")
    calls = await talk.model(Thinking("A coat?"), "Let me look.", Thinking("Paris first."), PARIS)
    talk.results(calls)
    talk.results(await talk.model(Thinking("Mild, so no."), "Leave the coat at home."))


async def redacted_thinking(talk):
    talk.user("Think it over, then look up the weather in Paris.")
    calls = await talk.model(Thinking("A secret.", redacted=True), Thinking("In the open."), PARIS)
    talk.results(calls)
    talk.results(await talk.model(Thinking("Another secret.", redacted=True), "It is mild."))


async def parallel_calls(talk):
    talk.user("Look up the weather in Paris and in Oslo, both at once.")
    calls = await talk.model(Thinking("Two cities."), PARIS, OSLO)
    talk.results(reversed(calls))
    talk.results(await talk.model("Both are mild."))


async def failed_result(talk):
    talk.user("Look up the weather in Paris.")
    calls = await talk.model(Thinking("One call."), PARIS)
    talk.results(calls, "The station is offline.", is_error=True)
    talk.results(await talk.model("I could not find out."))


async def image_in_a_result(talk):
    talk.user("Use the webcam to look at the sky over Paris.")
    calls = await talk.model(Thinking("A picture."), Call("webcam", {"city": "Paris"}))
    talk.results(calls, "Taken at noon.", reins.Image.from_bytes(_blue_square(), "image/png"))
    talk.results(await talk.model("The sky is plain."))


async def notes(talk):
    talk.user("Look up the weather in Paris.")
    talk.add(reins.system_note("The user is on a phone."))
    calls = await talk.model(Thinking("A small screen."), PARIS)
    talk.add(reins.system_note("Half the budget is spent.", kind="budget"))
    talk.results(calls)
    talk.results(await talk.model("Mild."))


async def user_message_in_mid_batch(talk):
    talk.user("Look up the weather in Paris and in Oslo, both at once.")
    calls = await talk.model(Thinking("Two cities."), PARIS, OSLO)
    talk.results(calls[:1])
    talk.user("Hurry, my train leaves soon.")
    talk.results(calls[1:])
    talk.results(await talk.model("Both are mild. Run!"))


async def server_tool_with_citations(talk):
    talk.searches = True
    talk.user("Search the web for the height of the Eiffel Tower.")
    found = Text("It is 330 m tall.", citations=["https://example.com/tower"])
    await talk.model(Thinking("A search."), Search("Eiffel Tower height"), found)
    talk.user("And in feet?")
    await talk.model("About 1,083 feet.")


async def compaction(talk):
    talk.user("Look up the weather in Paris.")
    talk.add(reins.system_note("Always use Celsius.", kind="pin"))
    talk.results(await talk.model(Thinking("Before the summary."), PARIS))
    talk.results(await talk.model("Paris is mild."))
    covered = len(talk.timeline)
    talk.user("Now look up Oslo.")
    talk.results(await talk.model(Thinking("Kept, though its prefix is not."), OSLO))
    talk.add(reins.compaction("They asked about the French capital.", covers=(1, covered)))
    talk.results(await talk.model(Thinking("After the summary."), "Oslo is mild too."))


async def cut_stream(talk):
    talk.user("Write ten lines about rain.")
    await talk.model(Thinking("A poem."), "Rain on the roof, " * 12, cut=-5)
    talk.user("You broke off. Give just one more line.")
    talk.results(await talk.model(Thinking("One line."), "And then the sun."))


async def typescript_fetch_dialect(talk):
    await interleaved_thinking(talk)
    _rewrite(talk, _as_fetch_writes_it)


async def typescript_pi_dialect(talk):
    await interleaved_thinking(talk)
    _rewrite(talk, _as_fetch_writes_it, _as_pi_writes_it)


def _blue_square(side=64):
    """A whole PNG file, since a live provider decodes it."""
    header = struct.pack(">IIBBBBB", side, side, 8, 2, 0, 0, 0)
    pixels = zlib.compress((b"\0" + b"\x40\x80\xff" * side) * side)
    return b"\x89PNG\r\n\x1a\n" + b"".join(
        struct.pack(">I", len(chunk) - 4) + chunk + struct.pack(">I", zlib.crc32(chunk))
        for chunk in (b"IHDR" + header, b"IDAT" + pixels, b"IEND")
    )


def _rewrite(talk, *steps):
    talk.timeline.save(talk.file)
    events = [json.loads(line) for line in talk.file.read_bytes().splitlines()]
    for step in steps:
        step(events)
    talk.file.write_text("".join(json.dumps(event) + "\n" for event in events))
    talk.timeline = reins.Timeline.load(talk.file)


def _as_fetch_writes_it(events):
    """TypeScript reins has no record of what a request saw."""
    for event in events:
        for key in ("afterSeq", "prefixDigest"):
            event.get("replay", {}).pop(key, None)


def _as_pi_writes_it(events):
    """On Responses, a text's id is in a JSON string, and a call's two ids are one."""
    joined = {}
    for event in events:
        replay, payload = event.get("replay", {}), event["payload"]
        if replay.get("api") == RESPONSES and "textSignature" in replay:
            phase = {"phase": replay.pop("phase")} if "phase" in replay else {}
            replay["textSignature"] = json.dumps({"v": 1, "id": replay["textSignature"], **phase})
        if replay.get("api") == RESPONSES and "itemId" in replay:
            joined[payload["toolCallId"]] = f"{payload['toolCallId']}|{replay.pop('itemId')}"
        if payload.get("toolCallId") in joined:
            payload["toolCallId"] = joined[payload["toolCallId"]]


SCENARIOS = [
    interleaved_thinking,
    redacted_thinking,
    parallel_calls,
    failed_result,
    image_in_a_result,
    notes,
    user_message_in_mid_batch,
    server_tool_with_citations,
    compaction,
    cut_stream,
    typescript_fetch_dialect,
    typescript_pi_dialect,
]
