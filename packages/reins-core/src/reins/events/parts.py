"""The content of a user message or a tool result."""

import base64
from typing import Annotated, Any, Literal, Self

from pydantic import Field, field_validator, model_validator

from reins.events.record import JsonObject, Maybe, Record


class Text(Record):
    """A piece of text."""

    type: Literal["text"] = "text"
    text: str


class Media(Record):
    """Bytes of a media type: base64 in `data`, or the id of a blob that the host keeps."""

    type: str
    mime: str
    data: Maybe[str] = None
    blob_id: Maybe[str] = None

    @model_validator(mode="after")
    def _has_bytes(self) -> Self:
        if self.data is None and self.blob_id is None:
            raise ValueError("media needs data or a blobId")
        return self

    @classmethod
    def from_bytes(cls, data: bytes, mime: str, **fields: Any) -> Self:
        """Make the part from raw bytes."""
        return cls(mime=mime, data=base64.b64encode(data).decode(), **fields)


class Image(Media):
    """A picture. Every vendor takes JPEG, PNG and WebP."""

    type: Literal["image"] = "image"


class Document(Media):
    """A PDF, a text file or another document."""

    type: Literal["document"] = "document"
    name: Maybe[str] = None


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
