"""Decides which media a request can carry."""

import binascii
import re
from collections.abc import Iterable, Sequence
from contextlib import suppress
from typing import NamedTuple, Self

from reins.arrange.files import KNOWN_IMAGES, count_pages, describe_image
from reins.arrange.frames import label
from reins.arrange.rules import MediaLimits, Rules
from reins.arrange.turns import Piece, Trace
from reins.contract.capabilities import Capabilities
from reins.contract.model import ModelRef
from reins.events.envelope import Event
from reins.events.parts import Document, Link, Media, Text
from reins.models.hosts import host_name
from reins.models.target import takes

_PDF, _PLAIN = "application/pdf", "text/plain"
_WITH_PARTS = {"core.user_message", "core.tool_result"}
_TEXT_TYPES = ("json", "xml", "yaml", "toml", "javascript")
_WHY = {
    "unsupported_media": "this model cannot take it",
    "unsupported_link": "this model cannot follow its link",
    "invalid_media": "its data is missing or damaged",
    "rejected_media": "the provider could not fetch or read it",
    "media_limit": "it is past this model's limits",
    "cleared": "the context window has no room for it",
}


class SentMedia(NamedTuple):
    """What limits and token counts need to know of a part. A link has only its kind."""

    kind: str
    size: int = 0
    width: int = 0
    height: int = 0
    pages: int = 0
    text: str = ""
    """Of a text document that goes as a document."""


def admit(
    part: Media, trace: Trace, rules: Rules, capabilities: Capabilities, model: ModelRef
) -> tuple[Piece, SentMedia | None]:
    """The part as it can be sent, or the text that stands for it."""
    if rejected := capabilities.rejected_media:
        if digest_of(part) in rejected:
            return left_out(part, trace, "rejected_media"), None
        if _bare(part.mime) in rejected:
            return left_out(part, trace, "unsupported_media"), None
    if part.linked_url or part.linked_file:
        return _admit_link(part, trace, rules, capabilities, model)
    data, raw = _decoded(part.data or "")
    if not raw:
        return left_out(part, trace, "invalid_media"), None
    stated = _bare(part.mime)
    if isinstance(part, Document) and _is_text(stated):
        return _admit_text(part, raw, trace, rules)

    mime, sent = _examined(part.type, stated, raw, len(data))
    is_kind = mime.startswith("application/" if part.type == "document" else f"{part.type}/")
    if not (is_kind and mime in rules.user_media and takes(capabilities, part.type, model)):
        return left_out(part, trace, "unsupported_media"), None
    if sent is None:
        return left_out(part, trace, "invalid_media"), None
    if _is_too_large(sent, rules.media_limits):
        return left_out(part, trace, "media_limit"), None
    if mime != stated:
        trace.lose("corrected_media_type")
    if (mime, data) != (part.mime, part.data):
        part = part.model_copy(update={"mime": mime, "data": data})
    return part, sent


def digest_of(part: Media) -> str:
    """Names one file or link, and shows nothing of it."""
    from hashlib import sha256

    content = part.data or part.linked_url or part.linked_file or ""
    return sha256(content.encode(errors="replace")).hexdigest()[:16]


def text_of_file(part: Media) -> str | None:
    """The text of a document that is one, and holds it."""
    if part.type != "document" or not _is_text(_bare(part.mime)):
        return None
    return _text_in(_decoded(part.data or "")[1], part.mime)


def _is_text(mime: str) -> bool:
    return mime.startswith("text/") or mime.endswith(_TEXT_TYPES)


def _bare(mime: str) -> str:
    """A type as a `Content-Type` header may have it, less its parameters."""
    return mime.partition(";")[0].strip().lower()


def _decoded(data: str) -> tuple[str, bytes]:
    """Standard base64, and its bytes. There are none if it is not base64 in any usual form."""
    data = "".join(data.split())
    if data.startswith("data:"):
        data = data.partition(";base64,")[2]
    # Google's APIs and SDKs write the URL-safe alphabet, and some leave the padding out.
    data = data.replace("-", "+").replace("_", "/") + "=" * (-len(data) % 4)
    try:
        return data, binascii.a2b_base64(data, strict_mode=True)
    except ValueError:
        return data, b""


def _examined(kind: str, stated: str, raw: bytes, size: int) -> tuple[str, SentMedia | None]:
    """The true type of the bytes, and their measures unless they are damaged."""
    if kind == "image" and (picture := describe_image(raw)):
        sent = SentMedia(kind, size, picture.width, picture.height)
        return picture.mime, None if picture.is_cut else sent
    if kind == "document" and (stated == _PDF or raw.startswith(b"%PDF-")):
        pages = count_pages(raw)
        return _PDF, None if pages is None else SentMedia(kind, size, pages=pages)
    return stated, None if stated in KNOWN_IMAGES else SentMedia(kind, size)


def _is_too_large(sent: SentMedia, limits: MediaLimits) -> bool:
    """Whether no request could hold the part, even alone."""
    largest = {"image": limits.image_size, "document": limits.document_size}.get(sent.kind)
    return (
        _past(sent.size, largest)
        or _past(max(sent.width, sent.height), limits.image_side)
        or bool(MediaTotals().plus(sent, limits).broken(limits))
    )


def _admit_link(
    part: Media, trace: Trace, rules: Rules, capabilities: Capabilities, model: ModelRef
) -> tuple[Piece, SentMedia | None]:
    if not takes(capabilities, part.type, model):
        return left_out(part, trace, "unsupported_media"), None
    holder = part.link.provider if isinstance(part.link, Link) else None
    if holder is not None and host_name(holder) != host_name(model.provider):
        if not part.linked_url:
            return left_out(part, trace, "unsupported_link"), None
        part = part.model_copy(update={"link": Link(url=part.linked_url)})
    if (mime := _bare(part.mime).replace("image/jpg", "image/jpeg")) != part.mime:
        part = part.model_copy(update={"mime": mime})
    if not (rules.takes_link and rules.takes_link(part)):
        return left_out(part, trace, "unsupported_link"), None
    return part, SentMedia(part.type)


def left_out(part: Media, trace: Trace, reason: str) -> str:
    trace.lose(reason)
    return f"[Left out: {part.type} ({label(part.mime)}), because {_WHY[reason]}.]"


def _admit_text(
    document: Document, raw: bytes, trace: Trace, rules: Rules
) -> tuple[Piece, SentMedia | None]:
    text = _text_in(raw, document.mime)
    if text is None:
        return left_out(document, trace, "invalid_media"), None
    # Only what goes as a document can be cited.
    if document.cite is True and rules.cites_documents and _PLAIN in rules.user_media:
        document = with_text(document, text)
        sent = SentMedia(document.type, len(document.data or ""), text=text)
        if text.strip() and not _is_too_large(sent, rules.media_limits):
            return document, sent
    trace.lose("document_as_text")
    return f"[Document: {label(document.name or document.mime)}]\n{text}", None


def with_text(document: Document, text: str) -> Document:
    data = binascii.b2a_base64(text.encode(errors="replace"), newline=False).decode()
    return document.model_copy(update={"mime": _PLAIN, "data": data})


def _text_in(raw: bytes, mime: str) -> str | None:
    """Labels are often wrong, so `charset` is believed only where the bytes are not Unicode."""
    unicode = "utf-16" if raw[:2] in (b"\xff\xfe", b"\xfe\xff") else "utf-8-sig"
    for encoding in (unicode, *re.findall(r'(?i);\s*charset="?([\w-]+)', mime)):
        with suppress(ValueError, LookupError):
            return raw.decode(encoding)
    return None


class MediaTotals(NamedTuple):
    """The sums to which a whole request's media is held."""

    images: int = 0
    documents: int = 0
    pdf_pages: int = 0
    total_size: int = 0
    has_large_image: bool = False

    @classmethod
    def of(cls, media: Iterable[SentMedia], limits: MediaLimits) -> Self:
        tally = cls()
        for sent in media:
            tally = tally.plus(sent, limits)
        return tally

    def plus(self, sent: SentMedia, limits: MediaLimits) -> Self:
        many = limits.many_images
        return type(self)(
            self.images + (sent.kind == "image"),
            self.documents + (sent.kind == "document"),
            self.pdf_pages + sent.pages,
            self.total_size + sent.size,
            self.has_large_image or bool(many and max(sent.width, sent.height) > many[1]),
        )

    def broken(self, limits: MediaLimits, halved: Sequence[str] = ()) -> list[str]:
        """The names of the limits that it is past. Those in `halved` count for half."""
        many = limits.many_images[0] if limits.many_images and self.has_large_image else None
        sums = (
            ("images", self.images, limits.images),
            ("many_images", self.images, many),
            ("documents", self.documents, limits.documents),
            ("pdf_pages", self.pdf_pages, limits.pdf_pages),
            ("total_size", self.total_size, limits.total_size),
        )
        return [
            name
            for name, value, most in sums
            if most is not None and value > ((most + 1) // 2 if name in halved else most)
        ]


class UpperBound:
    """The most that a history can come to. It shows cheaply that most are within every limit."""

    def __init__(self, rules: Rules, profile: Capabilities, model: ModelRef) -> None:
        self._target = rules, profile, model
        self._media = MediaTotals(has_large_image=True)
        self._characters = 0

    def may_pass_limits(self, more: Iterable[Event]) -> bool:
        """Whether with `more` it may have too much media, or too long a result, for a request."""
        rules, characters = self._target[0], 0
        counts_text = rules.longest_result is not None
        for event in more:
            if (kind := event.type) in _WITH_PARTS:
                for part in event.payload.content:
                    if type(part) is Text:
                        if counts_text:
                            characters += len(part.text)
                    elif isinstance(part, Media):
                        characters += len(part.data or "")
                        self._add(part, event)
            elif kind == "ext.provider_block":
                for part in event.payload.media:
                    self._add(part, event)
        self._characters += characters
        if _past(2 * self._characters, rules.longest_result):  # Escaping can lengthen a text.
            return True
        has_media = self._media.total_size > 0
        return has_media and bool(self._media.broken(rules.media_limits))

    def _add(self, part: Media, event: Event) -> None:
        # Only a document is decoded, for its pages. Base64 may lack up to two bytes of padding.
        sent = admit(part, Trace(event), *self._target)[1] if part.type == "document" else None
        size = max(len(part.data or ""), sent.size if sent else 0) + 2
        most = SentMedia(part.type, size, pages=sent.pages if sent else 0)
        self._media = self._media.plus(most, self._target[0].media_limits)


def _past(value: int, limit: int | None) -> bool:
    return limit is not None and value > limit
