"""Reads an image's format and size, and a PDF's pages, as providers do before they accept one."""

import re
import struct
import zlib
from collections.abc import Iterator
from typing import NamedTuple

# Start-of-frame markers: C0 to CF, but for the three that mean something else.
_JPEG_FRAMES = frozenset(range(0xC0, 0xD0)) - {0xC4, 0xC8, 0xCC}
_JPEG_SCAN = 0xDA
_WEBP_HEADER = 30
_SIGNATURES = {
    "image/png": rb"\x89PNG\r\n\x1a\n",
    "image/jpeg": rb"\xff\xd8\xff",
    "image/gif": rb"GIF8[79]a",
    "image/webp": rb"RIFF....WEBP",
    "image/heic": rb"....ftyp(hei[cxms]|hev[cx])",
    "image/heif": rb"....ftypm[is]f1",
    "image/avif": rb"....ftypavi[fs]",
    "image/tiff": rb"II\*\0|MM\0\*",
    "image/bmp": rb"BM....\0\0\0\0",
}
KNOWN_IMAGES = frozenset(_SIGNATURES)
"""The types that are told by their first bytes, so that other bytes are not of that type."""


class Picture(NamedTuple):
    """What an image's bytes say of it. A side is 0 where they do not say."""

    mime: str
    width: int = 0
    height: int = 0
    is_cut: bool = False
    """Its pixels begin, and the file ends before they do."""


def describe_image(data: bytes) -> Picture | None:
    """It is `None` if the bytes are of no known format."""
    mime = next((each for each, start in _SIGNATURES.items() if re.match(start, data, re.S)), None)
    if mime is None:
        return None
    try:
        match mime:
            case "image/png":
                width, height = struct.unpack_from(">II", data, 16)
                return Picture(mime, width, height, _png_is_cut(data))
            case "image/jpeg":
                return Picture(mime, *_jpeg(data))
            case "image/gif":
                return Picture(mime, *struct.unpack_from("<HH", data, 6))
            case "image/webp":
                (length,) = struct.unpack_from("<I", data, 4)
                return Picture(mime, *_webp_sides(data), _WEBP_HEADER < len(data) < 8 + length)
    except struct.error:
        return Picture(mime, is_cut=True)
    return Picture(mime)


def _png_is_cut(data: bytes) -> bool:
    offset, has_pixels = 8, False
    while (kind := data[offset + 4 : offset + 8]).isalpha() and len(kind) == 4:
        if kind == b"IEND":
            return False
        has_pixels |= kind == b"IDAT"
        offset += 12 + int.from_bytes(data[offset : offset + 4])
    return has_pixels


def _jpeg(data: bytes) -> tuple[int, int, bool]:
    offset, width, height = 2, 0, 0
    while not (width and offset + 4 > len(data)):
        lead, marker, length = struct.unpack_from(">BBH", data, offset)
        if lead != 0xFF:
            break
        if marker == _JPEG_SCAN:
            return width, height, data.find(b"\xff\xd9", offset) < 0
        if marker in _JPEG_FRAMES:
            height, width = struct.unpack_from(">HH", data, offset + 5)
        offset += 1 if marker == 0xFF else 2 + length
    return width, height, False


def _webp_sides(data: bytes) -> tuple[int, int]:
    match data[12:16]:
        case b"VP8X":
            width, height = struct.unpack_from("3s3s", data, 24)
            return 1 + int.from_bytes(width, "little"), 1 + int.from_bytes(height, "little")
        case b"VP8L":
            (bits,) = struct.unpack_from("<I", data, 21)
            return 1 + (bits & 0x3FFF), 1 + (bits >> 14 & 0x3FFF)
    width, height = struct.unpack_from("<HH", data, 26)
    return width & 0x3FFF, height & 0x3FFF


# A reader looks this far into a file for its header.
_HEADER_WITHIN = 1024
# The keys of one dictionary lie this close together, apart from a long list of pages.
_NEAR = 512
_MOST_INFLATED = 32 << 20


def count_pages(data: bytes) -> int | None:
    """At least 1, or `None` if the bytes are no PDF or one that was cut short."""
    if b"%PDF" not in data[:_HEADER_WITHIN] or data.rfind(b"endstream") > data.rfind(b"%%EOF"):
        return None
    stated = leaves = 0
    for objects in (data, *_object_streams(data)):
        leaves += len(re.findall(rb"/Type\s*/Page\b", objects))
        # Bookmarks have a count too, but no kids.
        for node in re.finditer(rb"/Kids\s*\[[^\[\]]*\]", objects):
            before = objects[max(0, node.start() - _NEAR) : node.start()].rpartition(b"<<")[2]
            after = objects[node.end() : node.end() + _NEAR].partition(b">>")[0]
            if count := re.search(
                rb"/Count\s+(\d{1,9})\b(?!\s+\d+\s+R)", b"%b %b" % (before, after)
            ):
                stated = max(stated, int(count[1]))
    # A file that was edited holds its old pages too, so the stated count is the better one.
    return stated or leaves or 1


def _object_streams(data: bytes) -> Iterator[bytes]:
    """Since PDF 1.5, the pages' dictionaries may be in compressed streams."""
    room, offset = _MOST_INFLATED, 0
    while room > 0 and (offset := data.find(b"/ObjStm", offset)) >= 0:
        start = data.find(b"stream", offset)
        if start < 0 or (offset := data.find(b"endstream", start)) < 0:
            return
        try:
            objects = zlib.decompressobj().decompress(data[start + 6 : offset].lstrip(), room)
        except zlib.error:  # It is encrypted, or has another filter.
            continue
        room -= len(objects)
        yield objects
