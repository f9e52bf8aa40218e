"""AWS's binary event stream (`application/vnd.amazon.eventstream`).

A frame is its length and that of its headers, a CRC-32 of those eight bytes, the headers, the
payload, and a CRC-32 of everything before it. Numbers are big-endian.
"""

import struct
from collections.abc import Iterator
from functools import lru_cache
from zlib import crc32

from reins.contract.errors import StreamError
from reins.events.json import json_bytes, parse_json

# The limits of botocore's parser.
MAX_HEADER_BYTES = 128 * 1024
MAX_PAYLOAD_BYTES = 24 * 1024 * 1024

_PRELUDE = struct.Struct(">III")
_OVERHEAD = _PRELUDE.size + 4
# By type: true, false, byte, short, integer, long, bytes, string, timestamp, UUID. `None` is a
# value that states its own length.
_VALUE_SIZES = (0, 0, 1, 2, 4, 8, None, None, 8, 16)


class EventStream:
    """Each frame as `{its event type: its payload}`, and each exception as an error object."""

    def __init__(self) -> None:
        self._buffer = bytearray()

    def feed(self, chunk: bytes) -> Iterator[bytes]:
        buffer = self._buffer
        buffer += chunk
        while len(buffer) >= _PRELUDE.size:
            # The lengths are checked first, so that a false one is never waited for.
            length, headers_length, checksum = _PRELUDE.unpack_from(buffer)
            if crc32(buffer[:8]) != checksum:
                raise _damaged("the checksum of its lengths is wrong")
            payload_length = length - headers_length - _OVERHEAD
            if payload_length < 0:
                raise _damaged("it is shorter than its headers")
            if headers_length > MAX_HEADER_BYTES or payload_length > MAX_PAYLOAD_BYTES:
                raise StreamError(
                    f"a frame of the reply is past the limit of {MAX_HEADER_BYTES >> 10} KiB of "
                    f"headers or {MAX_PAYLOAD_BYTES >> 20} MiB of payload"
                )
            if len(buffer) < length:
                return
            frame = bytes(buffer[:length])
            del buffer[:length]
            if crc32(frame[:-4]) != int.from_bytes(frame[-4:]):
                raise _damaged("its checksum is wrong")
            payload_start = _PRELUDE.size + headers_length
            headers, payload = frame[_PRELUDE.size : payload_start], frame[payload_start:-4]
            if opening := _opening(headers):
                yield b"%b%b}" % (opening, payload or b"{}")
            else:
                yield _error(_text_headers(headers), payload)

    def close(self) -> list[bytes]:
        if self._buffer:
            raise StreamError("the stream ended inside a frame", retryable=True)
        return []


def _damaged(why: str) -> StreamError:
    return StreamError(f"a frame of the reply is damaged: {why}", retryable=True)


# Nearly every frame of a reply has the same headers.
@lru_cache(maxsize=16)
def _opening(encoded: bytes) -> bytes | None:
    """What goes before an event's payload, or `None` if the frame is a failure."""
    headers = _text_headers(encoded)
    kind = headers.get(":event-type", "")
    if headers.get(":message-type", "event") != "event" or kind.endswith("Exception"):
        return None
    return b"{%b:" % json_bytes(kind)


def _text_headers(encoded: bytes) -> dict[str, str]:
    headers = {}
    at = 0
    while at < len(encoded):
        name_end = at + 1 + encoded[at]
        name, size, start = (
            encoded[at + 1 : name_end],
            _VALUE_SIZES[encoded[name_end]],
            name_end + 1,
        )
        if size is None:
            size, start = int.from_bytes(encoded[start : start + 2]), start + 2
            headers[name.decode()] = encoded[start : start + size].decode(errors="replace")
        at = start + size
    if at > len(encoded):
        raise _damaged("a header is longer than the headers")
    return headers


def _error(headers: dict[str, str], payload: bytes) -> bytes:
    try:
        said = parse_json(payload)
    except ValueError:
        said = None
    if not isinstance(said, dict):
        said = {"message": headers.get(":error-message") or payload.decode(errors="replace")}
    names = map(headers.get, (":exception-type", ":error-code", ":event-type"))
    message = said.get("message") or said.get("Message") or said.get("originalMessage")
    return json_bytes({"error": {"type": next(filter(None, names), None), "message": message}})
