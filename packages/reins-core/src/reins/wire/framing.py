"""Cuts a reply's bytes into the JSON documents that it carries."""

import codecs
import re
from collections.abc import Iterable, Iterator
from itertools import chain
from typing import Protocol

from reins.contract.errors import StreamError
from reins.events.json import json_bytes

MAX_EVENT_BYTES = 64 * 1024 * 1024
MAX_EVENT_VALUES = 4_000_000

_CR, _NEWLINE, _BRACE = b"\r\n{"
_IN_OBJECT = re.compile(rb'["{}]')
_IN_STRING = re.compile(rb'["\\]')
# The fast path. Servers flush after each event, so nearly every read is one whole event.
_ONE_EVENT = re.compile(rb"(?:event: (?!error)[a-z_.]+\n)?data:(.+)\n\n")


class Framing(Protocol):
    """Bytes in, whole documents out, however the bytes were split."""

    def feed(self, chunk: bytes) -> Iterable[bytes]:
        """The documents that `chunk` completes."""

    def close(self) -> list[bytes]:
        """What was left without its terminator."""


def too_large() -> StreamError:
    return StreamError(f"an event of the reply is past the limit of {MAX_EVENT_BYTES >> 20} MiB")


def within_limits(document: bytes | bytearray) -> bytes:
    """A document that was gathered from pieces, unless it would take too much memory to parse."""
    if len(document) > MAX_EVENT_BYTES:
        raise too_large()
    # `[]` is two bytes of JSON and sixty once parsed. So values are counted too, by the mark before
    # each. `{` is listed three times, since an object takes three times the memory.
    if len(document) > MAX_EVENT_VALUES and sum(map(document.count, b",[{{{")) > MAX_EVENT_VALUES:
        raise StreamError(f"an event of the reply is past the limit of {MAX_EVENT_VALUES:,} values")
    return bytes(document)


class Lines:
    """One document a line. A line ends at LF, CRLF or CR, and at nothing else."""

    def __init__(self) -> None:
        self._partial = bytearray()
        self._after_cr = False

    def feed(self, chunk: bytes) -> list[bytes]:
        """The lines that `chunk` completes, without their endings."""
        if self._after_cr and chunk:
            self._after_cr = False
            chunk = chunk.removeprefix(b"\n")
        if not chunk:
            return []
        lines = chunk.splitlines()
        last = chunk[-1]
        rest = b"" if last == 10 or last == 13 else lines.pop()
        self._after_cr = last == 13
        if self._partial and lines:
            self._partial += lines[0]
            lines[0] = within_limits(self._partial)
            self._partial.clear()
        if rest:
            self._partial += rest
            if len(self._partial) > MAX_EVENT_BYTES:
                raise too_large()
        return lines

    def close(self) -> list[bytes]:
        """The last line, which had no ending and may be empty."""
        return [within_limits(self._partial)]


class ServerSentEvents(Framing):
    """The `data` of each server-sent event. That of an `error` event is wrapped as an error."""

    def __init__(self) -> None:
        self._lines = Lines()
        self._data: bytes | bytearray | None = None
        self._is_error = False
        self._is_bare = False
        """The event began as JSON with no `data:`, so its other lines have none either."""
        self._begun = False
        self._at_rest = False
        """The last read ended an event, so nothing is pending."""

    def feed(self, chunk: bytes) -> list[bytes]:
        if self._at_rest and (event := _ONE_EVENT.fullmatch(chunk)) and _CR not in chunk:
            return [event[1]]
        events = self._events(self._lines.feed(chunk))
        self._at_rest = chunk.endswith(b"\n\n")
        return events

    def close(self) -> list[bytes]:
        return self._events([*self._lines.close(), b""])

    def _events(self, lines: list[bytes]) -> list[bytes]:
        if lines and not self._begun:
            self._begun = True
            lines[0] = lines[0].removeprefix(codecs.BOM_UTF8)
        events = []
        data = self._data
        for line in lines:
            if not line:
                if data:
                    document = data if type(data) is bytes else within_limits(data)
                    events.append(_as_error(document) if self._is_error else document)
                data, self._is_error, self._is_bare = None, False, False
            elif (field := line[:5]) == b"data:":
                data = line[5:] if data is None else self._joined(data, line[5:])
            elif field == b"event" and line[5:6] == b":":
                self._is_error = line[6:].strip() == b"error"
            elif line.startswith(b"error:"):  # Older releases of llama.cpp have this field.
                data, self._is_error = line[6:], True
            elif data is None and line.startswith(b"{"):
                # Gemini ends a stream with an error as bare JSON (google-genai, `_api_client.py`).
                data, self._is_bare = line, True
            elif data and self._is_bare:
                data = self._joined(data, line)
        self._data = data
        return events

    @staticmethod
    def _joined(data: bytes | bytearray, line: bytes) -> bytearray:
        joined = data if isinstance(data, bytearray) else bytearray(data)
        joined += b"\n" + line
        if len(joined) > MAX_EVENT_BYTES:
            raise too_large()
        return joined


def _as_error(data: bytes) -> bytes:
    # Some proxies say it in plain words.
    said = data if data.lstrip().startswith(b"{") else json_bytes(data.decode(errors="replace"))
    return b'{"error":{"type":"error","error":%b}}' % said


class EventsOrArray(Framing):
    """Server-sent events, until a line begins with bare JSON.

    Without `alt=sse` the whole reply is one array. With it, an error in mid-stream still comes
    as a bare object (google-genai, `HttpResponse._iter_response_stream`).
    """

    def __init__(self) -> None:
        self._events = ServerSentEvents()
        self._objects: JsonObjects | None = None
        self._has_begun = False
        self._at_line_start = True

    def feed(self, chunk: bytes) -> Iterable[bytes]:
        if not self._has_begun:
            chunk = chunk.lstrip(b" \t\r\n\xef\xbb\xbf")
            self._has_begun = bool(chunk)
            if chunk.startswith(b"["):
                self._objects = JsonObjects()
        if self._objects:
            return self._objects.feed(chunk)
        if not chunk:
            return ()
        bare = 0 if chunk[0] == _BRACE and self._at_line_start else chunk.find(b"\n{")
        if bare < 0:
            self._at_line_start = chunk[-1] == _NEWLINE
            return self._events.feed(chunk)
        self._objects = JsonObjects()
        events = [*self._events.feed(chunk[:bare]), *self._events.close()]
        return chain(events, self._objects.feed(chunk[bare:]))

    def close(self) -> list[bytes]:
        return list(self._objects.close() if self._objects else self._events.close())


class JsonObjects:
    """Each outermost object of a JSON text, as soon as it is whole."""

    def __init__(self) -> None:
        self._buffer = bytearray()
        self._position = 0
        self._depth = 0
        self._in_string = False

    def feed(self, chunk: bytes) -> Iterator[bytes]:
        buffer = self._buffer
        buffer += chunk
        while self._depth or self._find_object():
            found = (_IN_STRING if self._in_string else _IN_OBJECT).search(buffer, self._position)
            if found is None:
                self._position = max(self._position, len(buffer))
                break
            self._position = end = found.end()
            match found[0]:
                case b"\\":
                    self._position += 1
                case b'"':
                    self._in_string = not self._in_string
                case brace:
                    self._depth += 1 if brace == b"{" else -1
                    if not self._depth:
                        yield bytes(buffer[:end])
                        del buffer[:end]
        if len(buffer) > MAX_EVENT_BYTES:
            raise too_large()

    def close(self) -> list[bytes]:
        return [bytes(self._buffer)]

    def _find_object(self) -> bool:
        start = self._buffer.find(b"{")
        del self._buffer[: start if start >= 0 else None]
        self._depth = self._position = int(start >= 0)
        return start >= 0
