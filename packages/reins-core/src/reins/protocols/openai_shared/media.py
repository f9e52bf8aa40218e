"""Media as both protocols carry it."""

from reins import Capabilities, Document
from reins.protocols.claude_shared.media import claude_media_limits
from reins.wire import Media, MediaLimits

IMAGES = frozenset({"image/jpeg", "image/png", "image/gif", "image/webp"})
PDF = "application/pdf"
# From developers.openai.com/api/docs/guides/file-inputs. Only Responses takes more than PDFs.
ENDINGS = {
    PDF: ".pdf",
    "application/msword": ".doc",
    "application/rtf": ".rtf",
    "application/vnd.ms-excel": ".xls",
    "application/vnd.ms-powerpoint": ".ppt",
    "application/vnd.oasis.opendocument.text": ".odt",
    "application/vnd.openxmlformats-officedocument.presentationml.presentation": ".pptx",
    "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet": ".xlsx",
    "application/vnd.openxmlformats-officedocument.wordprocessingml.document": ".docx",
}


def image_types(profile: Capabilities) -> frozenset[str]:
    return IMAGES if profile.takes_gif else IMAGES - {"image/gif"}


def media_limits(profile: Capabilities) -> MediaLimits:
    return claude_media_limits(profile) if profile.relays_media else MediaLimits()


def data_url(media: Media) -> str:
    return f"data:{media.mime};base64,{media.data}"


def file_name(document: Document) -> str:
    # Inline data needs a name, and its ending is checked against the types that are supported.
    name, ending = document.name or "document", ENDINGS.get(document.mime, ".pdf")
    return name if name.lower().endswith(ending) else name + ending
