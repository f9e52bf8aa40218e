"""Reads an image's format and size from its header, as providers do before they accept it."""

import struct

# Start-of-frame markers: C0 to CF, but for the three that mean something else.
_JPEG_FRAMES = frozenset(range(0xC0, 0xD0)) - {0xC4, 0xC8, 0xCC}


def describe_image(data: bytes) -> tuple[str | None, int]:
    """The media type and the longer side in pixels. `None` and 0 where the bytes do not say."""
    mime = None
    try:
        if data.startswith(b"\x89PNG\r\n\x1a\n"):
            mime = "image/png"
            return mime, max(struct.unpack_from(">II", data, 16))
        if data.startswith((b"GIF87a", b"GIF89a")):
            mime = "image/gif"
            return mime, max(struct.unpack_from("<HH", data, 6))
        if data.startswith(b"\xff\xd8\xff"):
            mime = "image/jpeg"
            return mime, _jpeg_side(data)
        if data.startswith(b"RIFF") and data[8:12] == b"WEBP":
            mime = "image/webp"
            return mime, _webp_side(data)
    except struct.error:
        pass  # The header is cut short, so only the format is known.
    return mime, 0


def _jpeg_side(data: bytes) -> int:
    offset = 2
    while True:
        lead, marker, length = struct.unpack_from(">BBH", data, offset)
        if lead != 0xFF:
            return 0
        if marker in _JPEG_FRAMES:
            return int(max(struct.unpack_from(">HH", data, offset + 5)))
        offset += 1 if marker == 0xFF else 2 + length


def _webp_side(data: bytes) -> int:
    match data[12:16]:
        case b"VP8X":
            sides = struct.unpack_from("3s3s", data, 24)
            return 1 + max(int.from_bytes(side, "little") for side in sides)
        case b"VP8L":
            (bits,) = struct.unpack_from("<I", data, 21)
            return 1 + int(max(bits & 0x3FFF, bits >> 14 & 0x3FFF))
    return int(max(side & 0x3FFF for side in struct.unpack_from("<HH", data, 26)))
