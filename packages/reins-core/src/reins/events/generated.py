"""The pictures and sound in a provider's block, as parts. A block is read by its shape."""

import re
import struct
from base64 import b64decode
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from reins.events.json import Json
from reins.events.parts import Audio, Document, Image, Media, Video

_PARTS: dict[str, type[Media]] = {"image": Image, "audio": Audio, "video": Video}
_DATA_URL = re.compile(r"data:([^;,]+)[^,]*;base64,")
_SOUNDS = {
    "audio/wav": (b"RIFF",),
    "audio/flac": (b"fLaC",),
    "audio/ogg": (b"OggS",),
    "audio/mpeg": (b"ID3", b"\xff\xfb", b"\xff\xf3"),
    "audio/aac": (b"\xff\xf1", b"\xff\xf9"),
}
_RATE = 24_000  # Of OpenAI's `pcm16` and of Gemini's speech, both mono.


def media_in(block: Json) -> tuple[Media, ...]:
    """What the model or its tool made. It ends at the first that is malformed."""
    found: list[Media] = []
    with suppress(AttributeError, LookupError, TypeError, ValueError, struct.error):
        for part in _parts(block):
            found.append(part)
    return tuple(found)


def transcript_in(block: Json) -> str:
    """The words of a block of speech, where the host wrote them down."""
    pieces = block.get("audio") if block.get("type") == "audio" else None
    said = (each.get("transcript") for each in _objects(pieces))
    return "".join(each for each in said if isinstance(each, str))


def _parts(block: Json) -> Iterator[Media]:
    match block:
        case {"inlineData": {"mimeType": mime, "data": data}} if not block.get("thought"):
            yield _part(mime, data)
        case {"type": "image_generation_call", "result": str(data)} if data:
            yield _part(f"image/{block.get('output_format') or 'png'}", data)
        case {"type": "code_interpreter_call", "outputs": outputs}:
            yield from (_image(each["url"]) for each in _objects(outputs) if "url" in each)
        case {"type": "images", "images": images}:
            yield from (_image(each["image_url"]) for each in _objects(images))
        case {"type": "image_url", "image_url": url}:
            yield _image(url)
        case {"type": "audio", "audio": pieces}:
            sounds = [b64decode(each["data"]) for each in _objects(pieces) if each.get("data")]
            if sound := b"".join(sounds):
                # OpenAI streams only bare samples, which can begin like any other format.
                formats = _SOUNDS if len(sounds) == 1 else {"audio/wav": _SOUNDS["audio/wav"]}
                mime = next((each for each in formats if sound.startswith(formats[each])), None)
                yield Audio.from_bytes(sound, mime) if mime else _wav(sound, _RATE)
        case {"image": {"format": format, "source": {"bytes": data}}}:
            yield _part(f"image/{format}", data)
        case {"type": "model_output", "content": content}:
            held = (each for each in _objects(content) if each.get("data"))
            yield from (_part(each["mime_type"], each["data"]) for each in held)


def _part(mime: str, data: str) -> Media:
    if re.match(r"(?i)audio/(l16|pcm)\b", mime):
        rate = re.search(r"rate=(\d+)", mime)
        return _wav(b64decode(data, b"-_"), int(rate[1]) if rate else _RATE)
    return _PARTS.get(mime.partition("/")[0], Document)(mime=mime, data=data)  # type: ignore[call-arg]


def _image(where: Any) -> Media:
    url = where["url"] if isinstance(where, dict) else where
    inline = _DATA_URL.match(url)
    return _part(inline[1], url[inline.end() :]) if inline else Image.from_url(url)


def _wav(samples: bytes, rate: int) -> Audio:
    """Bare 16-bit samples behind the header that players and other models need."""
    form = struct.pack("<4sIHHIIHH", b"fmt ", 16, 1, 1, rate, rate * 2, 2, 16)
    body = b"WAVE" + form + struct.pack("<4sI", b"data", len(samples)) + samples
    return Audio.from_bytes(struct.pack("<4sI", b"RIFF", len(body)) + body, "audio/wav")


def _objects(listed: object) -> list[Json]:
    return [each for each in listed if isinstance(each, dict)] if isinstance(listed, list) else []
