"""The parts of a lifted message: its media, and what stands in for content that has no part."""

import mimetypes
from urllib.parse import unquote_to_bytes

from reins.events.parts import Audio, Document, Image, Part, Text, UnknownPart, Video
from reins.wire.lifter.node import Node

__all__ = ["from_url", "linked", "media", "text_document", "unknown"]

_KINDS: dict[str, type[Image | Audio | Video]] = {"image": Image, "audio": Audio, "video": Video}
_STANDARD_ALPHABET = str.maketrans("-_", "+/")


def media(mime: str, data: str, name: str | None = None) -> Part:
    """The part for base64 `data`, in either alphabet: Google's SDK writes the URL-safe one."""
    data = "".join(data.split()).translate(_STANDARD_ALPHABET)
    data += "=" * (-len(data) % 4)
    if kind := _KINDS.get(mime.partition("/")[0].lower()):
        return kind(mime=mime, data=data)
    return Document(mime=mime, data=data, name=name or None)


def from_url(block: Node, url: str, name: str | None = None) -> Part:
    """The media in a `data:` URL. Any other URL is a link."""
    head, comma, data = url.partition(",")
    if not (comma and head.lower().startswith("data:")):
        return linked(block)
    mime = head[len("data:") :].partition(";")[0] or "text/plain"
    if not head.lower().endswith(";base64"):
        data = Document.from_bytes(unquote_to_bytes(data), mime).data or ""
    return media(mime, data, name)


def from_file(block: Node, file: Node) -> Part:
    """OpenAI's `file`, whose `file_data` is a URL of any kind or bare base64."""
    data, name = file.get("file_data").text(""), file.get("filename").text("")
    if not data or ":" in data[:16]:
        return from_url(block, data, name)
    return media(mimetypes.guess_type(name)[0] or "application/pdf", data, name)


def audio(clip: Node) -> Part:
    """OpenAI's `input_audio`."""
    format = clip.get("format").text()
    return media(f"audio/{'mpeg' if format == 'mp3' else format}", clip.get("data").text())


def text_document(text: str, name: str | None) -> Part:
    """A document that was given as text."""
    return Document.from_bytes(text.encode(errors="replace"), "text/plain", name=name or None)


def search_result(block: Node) -> list[Part]:
    """A source that the host found for the model to cite, as plain text."""
    heading = f"{block.get('title').text('')} ({block.get('source').text('')})"
    texts = [each.get("text").text() for each in block.get("content").items()]
    block.lose("flattened", "a search result is kept as text, which a model cannot cite")
    return [Text(text=text) for text in (heading, *texts)]


def linked(block: Node) -> Part:
    """Media that the provider fetches or holds. Its block is stored, and no model is sent it."""
    block.lose("linked_media", "the media is only linked, and a timeline holds bytes")
    return UnknownPart.model_validate({"type": "linked_media", "block": block.value})


def unknown(block: Node) -> Part:
    """Content that has no part. Its block is stored, and no model is sent it."""
    block.lose("unknown_part", "a timeline has no part for this content")
    return UnknownPart.model_validate({"type": "provider_content", "block": block.value})
