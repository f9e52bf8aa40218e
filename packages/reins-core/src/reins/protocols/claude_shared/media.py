"""The media and links that Claude takes, whether it is asked on Messages or through a gateway."""

from reins import Capabilities
from reins.protocols.claude_shared.documents import has_long_window, most_pdf_pages
from reins.wire import MediaLimits

_GEMINI_UPLOADS = "https://generativelanguage.googleapis.com/"


def is_public(url: str, schemes: tuple[str, ...] = ("https://", "http://")) -> bool:
    """Whether a host can fetch it. An upload to the Gemini API has a URL, but needs its key."""
    return url.lower().startswith(schemes) and not url.startswith(_GEMINI_UPLOADS)


def claude_media_limits(profile: Capabilities) -> MediaLimits:
    """From platform.claude.com/docs/en/build-with-claude/vision."""
    return MediaLimits(
        image_size=5_000_000,
        image_side=8000,
        images=600 if has_long_window(profile) else 100,
        many_images=(20, 2000),
        pdf_pages=most_pdf_pages(profile),
        total_size=30_000_000,  # Of 32 MB for the request.
    )
