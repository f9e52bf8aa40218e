"""The media that Gemini reads, as bytes and as links, on each of Google's two hosts."""

import re

from reins.wire import Json, Media, MediaLimits, Target

IN_RESULTS = frozenset({"image/jpeg", "image/png", "image/webp", "application/pdf"})
# GIF, AVIF, BMP, TIFF and the Office files were checked live by pydantic-ai (`profiles/google.py`).
_SUBTYPES = {
    "image": "avif bmp gif heic heif",
    "audio": "aac aiff flac m4a mp3 mp4 mpeg mpga ogg opus pcm wav webm x-aac x-wav",
    "video": "3gpp avi mov mp4 mpeg mpg quicktime webm wmv x-flv x-ms-wmv",
}
_MEDIA = IN_RESULTS.union(
    f"{kind}/{subtype}" for kind, subtypes in _SUBTYPES.items() for subtype in subtypes.split()
)
_OFFICE = frozenset(
    {
        "application/msword",
        "application/vnd.ms-excel",
        "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
        "application/vnd.openxmlformats-officedocument.wordprocessingml.document",
    }
)
# A request may be 100 MB, of which 5 are left for text. PDFs may be 50 MB and 1,000 pages
# (ai.google.dev/gemini-api/docs/document-processing).
LIMITS = MediaLimits(images=3000, document_size=66_666_668, pdf_pages=1000, total_size=95_000_000)

FILES = "https://generativelanguage.googleapis.com/v1beta/files/"
YOUTUBE = re.compile(r"https?://((www|m)\.)?(youtube\.com|youtu\.be)/", re.IGNORECASE)
# What the Gemini API fetches from any URL (@ai-sdk/google, `supportedUrls`). Sound is recorded.
_FETCHED = re.compile(r"image/(bmp|jpeg|png|webp|\*)|(audio|video|text)/.+|application/(pdf|json)")
# Vertex AI needs a whole type, where a URL may tell only the kind.
_USUAL = {"image/*": "image/jpeg", "audio/*": "audio/mpeg", "video/*": "video/mp4"}


def is_on_cloud(target: Target) -> bool:
    """Whether the host is Vertex AI, which a model's resource name can also tell."""
    return target.profile.cloud_project or target.model.id.startswith(("projects/", "publishers/"))


def types_of(target: Target) -> frozenset[str]:
    types = _MEDIA | _OFFICE if target.profile.input_files == "office" else _MEDIA
    return types | {"image/tiff"} if is_on_cloud(target) else types


def takes_link(target: Target, part: Media) -> bool:
    mime, url = _mime(part), _uri(part)
    if not (mime in types_of(target) or mime.startswith("text/") or mime == "application/json"):
        return False
    if is_on_cloud(target):
        return url.startswith(("gs://", "https://", "http://")) and not url.startswith(FILES)
    if url.startswith(FILES) or YOUTUBE.match(url):
        return True
    return url.startswith("https://") and _FETCHED.fullmatch(mime) is not None


def media_part(part: Media) -> Json:
    if part.data is not None:
        return {"inlineData": {"mimeType": part.mime, "data": part.data}}
    uri = _uri(part)
    if uri.startswith(FILES) and part.mime in _USUAL:
        return {"fileData": {"fileUri": uri}}  # The upload has a type, which a guess could belie.
    return {"fileData": {"fileUri": uri, "mimeType": _mime(part)}}


def _mime(part: Media) -> str:
    return _USUAL.get(part.mime) or part.mime


def _uri(part: Media) -> str:
    """An upload's id can be `abc`, its name `files/abc`, or its whole URI."""
    link = part.linked_url or part.linked_file or ""
    return link if "://" in link else FILES + link.removeprefix("files/")
