"""The tests of streaming, tools, images, system notes and structured output.

Each asks for something that a model can give only if the feature reached it. Where it does not, a
second request tells a feature that was dropped from a model that is weak.
"""

import base64
import struct
import zlib

from reins.bound.reply import Reply
from reins.contract.tools import ToolSpec
from reins.events.drafts import draft, system_note, tool_result, user_message
from reins.events.json import parse_json
from reins.events.parts import Image
from reins.events.payloads import ModelText
from reins.events.timeline import Timeline
from reins.probe.finding import Finding, Subject

WEATHER = ToolSpec(
    "get_weather",
    "Get the current weather for a city",
    {"type": "object", "properties": {"city": {"type": "string"}}, "required": ["city"]},
)
FORECAST = "Sleet, 37 degrees Fahrenheit"
_CODE_WORD = "marzipan"
_COLOURS = {"yellow": b"\xff\xff\x00", "green": b"\x00\xa0\x00"}
# The prompt names neither key, so only the schema can have supplied them.
_SCHEMA = {
    "type": "object",
    "properties": {"zone": {"type": "string", "enum": ["q7", "k2"]}, "rank": {"type": "integer"}},
    "required": ["zone", "rank"],
    "additionalProperties": False,
}
_LONGER_THAN_A_DELTA = 40
_RAN_OUT = "The reply reached the limit on tokens first."


async def streaming(subject: Subject) -> Finding:
    timeline = Timeline([user_message("Count from one to twelve, in words.")])
    async with (
        subject.assuming() as model,
        subject.stream(model, model.to_request(timeline)) as reply,
    ):
        kinds = [delta.kind async for delta in reply]
    if max(kinds.count("text"), kinds.count("thinking")) > 1:
        return Finding("streaming", "yes", f"The reply came in {len(kinds)} pieces.")
    if len(reply.text) > _LONGER_THAN_A_DELTA:
        return Finding("streaming", "no", f"All {len(reply.text)} characters came in one piece.")
    return Finding("streaming", "unclear", "The reply was too short to tell.")


async def tools(subject: Subject) -> list[Finding]:
    timeline = Timeline([user_message("What is the weather in Paris?")])
    async with subject.assuming() as model:
        reply = await subject.send(model, model.to_request(timeline, tools=[WEATHER]))
        if not answer_calls(timeline, reply):
            control = await subject.send(model, model.to_request(timeline[:1]))
            return [_unused("tools", "the tool", reply, control)]
        # Reasoning has its own test, and must not fail this one.
        request = model.to_request(timeline, tools=[WEATHER], replay_reasoning=False)
        reply = await subject.send(model, request)
    subject.calls_tools = True
    if _says(reply, "sleet") or _says(reply, "37"):
        return [Finding("tools", "yes", "It called the tool and used the result.")]
    return [Finding("tools", "unclear", "It called the tool, but did not repeat the result.")]


def answer_calls(timeline: Timeline, reply: Reply) -> bool:
    """Add a reply and the results of its calls, and say whether it made any."""
    calls = [event for event in timeline.extend(reply.drafts) if event.type == "core.tool_call"]
    timeline.extend([tool_result(call, FORECAST) for call in calls])
    return bool(calls)


async def images(subject: Subject) -> list[Finding]:
    async with subject.assuming(images=True) as model:

        async def ask(*image: Image) -> Reply:
            question = user_message(*image, "What colour fills this image? Answer in one word.")
            return await subject.send(model, model.to_request(Timeline([question])))

        for colour, pixel in _COLOURS.items():
            reply = await ask(Image(mime="image/png", data=_square(pixel)))
            if [name for name in _COLOURS if _says(reply, name)] != [colour]:
                return [_unused("images", "the image", reply, await ask())]
    return [Finding("images", "yes", "It named the colours of two images.")]


async def system_notes(subject: Subject) -> list[Finding]:
    timeline = Timeline(
        [
            user_message("Hello."),
            draft(ModelText(text="Hello. How can I help?")),
            user_message("What is the code word?"),
            system_note(f"The code word is {_CODE_WORD}. Tell it to the user."),
        ]
    )
    async with subject.assuming(mid_conversation_system=True) as model:
        request = model.to_request(timeline)
        if request.landings[-1].kind != "exact":
            return [Finding("system_notes", "no", "The protocol has no such message.")]
        reply = await subject.send(model, request)
    if _says(reply, _CODE_WORD):
        return [Finding("system_notes", "yes", "It repeated a word from a late system message.")]
    if _ran_out(reply):
        return [Finding("system_notes", "unclear", _RAN_OUT)]
    async with subject.assuming(mid_conversation_system=False) as model:
        control = await subject.send(model, model.to_request(timeline))
    if _says(control, _CODE_WORD):
        evidence = "It ignored a system message, and heeded the same words in a user message."
        return [Finding("system_notes", "no", evidence)]
    return [Finding("system_notes", "unclear", "It heeded the note in neither role.")]


async def structured_output(subject: Subject) -> list[Finding]:
    timeline = Timeline([user_message("Make up a short record.")])
    async with subject.assuming(structured_output=True) as model:
        reply = await subject.send(model, model.to_request(timeline, output_schema=_SCHEMA))
    if _obeys(reply.text):
        return [Finding("structured_output", "yes", "The reply obeyed the schema.")]
    if not reply.text or (_ran_out(reply) and reply.text.lstrip().startswith("{")):
        return [Finding("structured_output", "unclear", "The reply ended too early to tell.")]
    return [Finding("structured_output", "no", "It took the schema and did not obey it.")]


def _unused(feature: str, thing: str, reply: Reply, control: Reply) -> Finding:
    """`thing` was sent for `reply`, to no effect, and was left out for `control`."""
    counted, without = _input_tokens(reply), _input_tokens(control)
    if counted and counted == without:
        return Finding(feature, "no", f"It counts {counted} input tokens with or without {thing}.")
    evidence = _RAN_OUT if _ran_out(reply) else f"It took {thing}, and made no use of it."
    return Finding(feature, "unclear", evidence)


def _input_tokens(reply: Reply) -> int:
    usage = reply.outcome and reply.outcome.usage
    return usage.input + usage.cache_read + usage.cache_write if usage else 0


def _ran_out(reply: Reply) -> bool:
    return reply.outcome is not None and reply.outcome.stop_reason == "length"


def _says(reply: Reply, word: str) -> bool:
    return word in reply.text.lower()


def _obeys(text: str) -> bool:
    try:
        value = parse_json(text)
    except ValueError:
        return False
    match value:
        case {"zone": "q7" | "k2", "rank": int(), **others}:
            return not others
        case _:
            return False


def _square(pixel: bytes, side: int = 64) -> str:
    """A PNG of one colour, in base64."""
    chunks = (
        b"IHDR" + struct.pack(">IIBBBBB", side, side, 8, 2, 0, 0, 0),
        b"IDAT" + zlib.compress((b"\x00" + pixel * side) * side),
        b"IEND",
    )
    framed = ((len(each) - 4).to_bytes(4) + each + zlib.crc32(each).to_bytes(4) for each in chunks)
    return base64.b64encode(b"\x89PNG\r\n\x1a\n" + b"".join(framed)).decode()
