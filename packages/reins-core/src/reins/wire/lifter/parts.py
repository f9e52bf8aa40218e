"""The parts of a lifted message: its media, and what stands in for content that has no part."""

from urllib.parse import unquote_to_bytes

from reins.events.parts import Audio, Document, Image, Part, UnknownPart, Video, type_at
from reins.wire.lifter.node import Node

__all__ = ["from_url", "linked", "linked_file", "linked_url", "media", "text_document", "unknown"]

_KINDS: dict[str, type[Image | Audio | Video]] = {"image": Image, "audio": Audio, "video": Video}
_STANDARD_ALPHABET = str.maketrans("-_", "+/")


def media(mime: str | None, data: str, name: str | None = None) -> Part:
    """The part for base64 `data`, in either alphabet: Google's SDK writes the URL-safe one.

    With no `mime`, it is of the type that `name` ends in, or else a PDF.
    """
    if mime is None:
        mime = type_at(name or "") or "application/pdf"
    data = "".join(data.split()).translate(_STANDARD_ALPHABET)
    data += "=" * (-len(data) % 4)
    if kind := _KINDS.get(mime.partition("/")[0].lower()):
        return kind(mime=mime, data=data)
    return Document(mime=mime, data=data, name=name or None)


def from_url(block: Node, url: str, name: str | None = None, kind: str = "image") -> Part:
    """The media in a `data:` URL. Any other URL is a link to media of this `kind`."""
    head, comma, data = url.partition(",")
    if not (comma and head.lower().startswith("data:")):
        return linked_url(block, url, kind, name=name)
    mime = head[len("data:") :].partition(";")[0] or "text/plain"
    if not head.lower().endswith(";base64"):
        data = Document.from_bytes(unquote_to_bytes(data), mime).data or ""
    return media(mime, data, name)


def text_document(text: str, name: str | None) -> Part:
    """A document that was given as text."""
    return Document.from_bytes(text.encode(errors="replace"), "text/plain", name=name or None)


def linked_url(
    block: Node, url: str, kind: str = "", *, mime: str | None = None, name: str | None = None
) -> Part:
    """Media that the provider fetches. `kind`, such as `image`, is by default that of `mime`."""
    part, fields = _part_class(kind, mime or type_at(url), name)
    try:
        return part.from_url(url, mime, **fields)
    except ValueError:
        return linked(block)


def linked_file(
    id: str, provider: str, kind: str = "", *, mime: str | None = None, name: str | None = None
) -> Part:
    """Media that `provider` holds, which is `Lifter.provider` unless the body names another."""
    part, fields = _part_class(kind, mime, name)
    return part.from_file_id(id, provider=provider, mime=mime, **fields)


def _part_class(
    kind: str, mime: str | None, name: str | None
) -> tuple[type[Image | Audio | Video | Document], dict[str, str]]:
    if part := _KINDS.get(kind or (mime or "").partition("/")[0].lower()):
        return part, {}
    return Document, {"name": name} if name else {}


def linked(block: Node) -> Part:
    """Media behind a link that no part can hold. Its block is stored, and no model is sent it."""
    block.lose("linked_media", "the media is only linked, in a way that a timeline cannot hold")
    return UnknownPart.model_validate({"type": "linked_media", "block": block.value})


def unknown(block: Node) -> Part:
    """Content that has no part. Its block is stored, and no model is sent it."""
    block.lose("unknown_part", "a timeline has no part for this content")
    return UnknownPart.model_validate({"type": "provider_content", "block": block.value})
