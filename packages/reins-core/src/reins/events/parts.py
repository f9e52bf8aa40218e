"""The content of a user message or a tool result."""

import base64
import re
from typing import Annotated, Any, Literal, Self

from pydantic import Field, field_validator, model_validator

from reins.events.record import JsonObject, JsonValue, Maybe, Record, keep_nulls

# Python's `mimetypes` reads the machine's files, changes between versions, and lacks Office files.


_OFFICE = "vnd.openxmlformats-officedocument"
# An ending alone is its own subtype.
_ENDINGS = {
    "image": "avif bmp gif heic heif jpeg jpg=jpeg png svg=svg+xml tif=tiff tiff webp",
    "audio": "aac aiff flac m4a mp3=mpeg ogg opus wav",
    "video": """3gp=3gpp avi flv=x-flv mkv=x-matroska mov=quicktime mp4 mpeg mpg=mpeg webm
        wmv=x-ms-wmv""",
    "text": "csv htm=html html js=javascript md=markdown py=x-python txt=plain xml yaml yml=yaml",
    "application": f"""doc=msword docx={_OFFICE}.wordprocessingml.document epub=epub+zip gz=gzip
        json odt=vnd.oasis.opendocument.text pdf ppt=vnd.ms-powerpoint rtf tar=x-tar
        pptx={_OFFICE}.presentationml.presentation xls=vnd.ms-excel
        xlsx={_OFFICE}.spreadsheetml.sheet zip""",
}
_TYPES = {
    row.partition("=")[0]: f"{kind}/{row.rpartition('=')[2]}"
    for kind, rows in _ENDINGS.items()
    for row in rows.split()
}


def type_at(link: str) -> str | None:
    path = re.split("[?#]", link)[0] if "://" in link else link
    return _TYPES.get(path.rpartition(".")[2].lower())


class Text(Record):
    """A piece of text."""

    type: Literal["text"] = "text"
    text: str


class Link(Record):
    """Where media is kept: at a `url`, or under a `file_id` at one `provider`."""

    url: Maybe[str] = None
    file_id: Maybe[str] = None
    provider: Maybe[str] = None

    @model_validator(mode="after")
    def _leads_somewhere(self) -> Self:
        if not (self.url or (self.file_id and self.provider)):
            raise ValueError("a link needs a url, or a fileId and its provider")
        return self


class Media(Record):
    """Content of a media type: base64 in `data`, a link, or the id of a blob that you keep."""

    type: str
    mime: str
    data: Maybe[str] = None
    blob_id: Maybe[str] = None
    link: Maybe[Annotated[Link | JsonValue, Field(union_mode="left_to_right")]] = None
    """A `Link`. Any other value is a key of that name from another writer, and is only kept."""

    @model_validator(mode="after")
    def _has_bytes(self) -> Self:
        if self.data is None and self.blob_id is None and not isinstance(self.link, Link):
            raise ValueError("media needs data, a link or a blobId")
        keep_nulls(self, "link", "cite")
        return self

    @property
    def linked_url(self) -> str | None:
        """The URL or bucket URI to send, if the part is one."""
        return self.link.url if self.data is None and isinstance(self.link, Link) else None

    @property
    def linked_file(self) -> str | None:
        """The provider's file id to send, if the part is one."""
        return self.link.file_id if self.data is None and isinstance(self.link, Link) else None

    @classmethod
    def from_url(cls, url: str, mime: str | None = None, **fields: Any) -> Self:
        """A link for the provider to fetch: `https://…`, or a bucket's `gs://…` or `s3://…`.

        reins downloads nothing. Without `mime`, the type is read from the end of the path.
        """
        if not (isinstance(url, str) and re.fullmatch(r"[a-zA-Z][\w+.-]*://\S+", url)):
            raise ValueError("expected a whole URL, such as https://…; for bytes, use from_bytes")
        return cls(mime=mime or cls._mime_at(url), link=Link(url=url), **fields)

    @classmethod
    def from_file_id(
        cls, id: str, *, provider: str, mime: str | None = None, **fields: Any
    ) -> Self:
        """A file that was uploaded to `provider`, which no other can read."""
        link = Link(file_id=id, provider=provider)
        return cls(mime=mime or cls._mime_at(""), link=link, **fields)

    @classmethod
    def _mime_at(cls, url: str) -> str:
        kind = cls.model_fields["type"].default
        named = type_at(url) or ""
        if kind == "document":
            return named or "application/pdf"
        return named if named.startswith(f"{kind}/") else f"{kind}/*"

    @classmethod
    def from_bytes(cls, data: bytes, mime: str, **fields: Any) -> Self:
        """Make the part from raw bytes."""
        return cls(mime=mime, data=base64.b64encode(data).decode(), **fields)

    def to_bytes(self) -> bytes:
        """The raw bytes, to save or to play. A link or a blob has none: that is a `ValueError`."""
        if self.data is None:
            raise ValueError(f"this {self.type} is kept elsewhere, and reins downloads nothing")
        data = "".join(self.data.rpartition(";base64,")[2].split())
        return base64.b64decode(data + "=" * (-len(data) % 4), b"-_", validate=True)


class Image(Media):
    """A picture. Every vendor takes JPEG, PNG and WebP."""

    type: Literal["image"] = "image"


class Document(Media):
    """A PDF, a text file or another document."""

    type: Literal["document"] = "document"
    name: Maybe[str] = None
    cite: Maybe[JsonValue] = None
    """`True` asks the model to cite the document, where it can."""


class Audio(Media):
    """A sound recording."""

    type: Literal["audio"] = "audio"
    duration_sec: Maybe[int | float] = None


class Video(Media):
    """A video recording."""

    type: Literal["video"] = "video"
    duration_sec: Maybe[int | float] = None


class ToolReference(Record):
    """Makes a deferred tool available to the model."""

    type: Literal["tool_reference"] = "tool_reference"
    name: str
    description: str
    input_schema: JsonObject


class UnknownPart(Record):
    """A part from a later format. It is kept, and the model is told that it was left out."""

    type: str

    @field_validator("type")
    @classmethod
    def _is_unknown(cls, type: str) -> str:
        if type in _KNOWN:
            raise ValueError(f"{type!r} is a known type of part")
        return type


Part = Text | Image | Document | Audio | Video | ToolReference | UnknownPart
"""One piece of the content of a message or a result."""

_KNOWN = ("text", "image", "document", "audio", "video", "tool_reference")
_Known = Annotated[
    Text | Image | Document | Audio | Video | ToolReference, Field(discriminator="type")
]

Content = Annotated[
    tuple[Annotated[_Known | UnknownPart, Field(union_mode="left_to_right")], ...],
    Field(strict=False),
]
