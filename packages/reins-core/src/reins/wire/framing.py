"""Cuts a reply's bytes into the JSON documents that it carries."""

import codecs
from collections.abc import Iterable
from typing import Protocol

from reins.contract.errors import StreamError

MAX_EVENT_BYTES = 64 * 1024 * 1024


class Framing(Protocol):
    """Bytes in, whole documents out, however the bytes were split."""

    def feed(self, chunk: bytes) -> Iterable[bytes]: ...

    def close(self) -> list[bytes]:
        """What was left without its terminator."""


def too_large() -> StreamError:
    return StreamError(f"an event of the reply is past the limit of {MAX_EVENT_BYTES >> 20} MiB")


class Lines:
    """One document a line. A line ends at LF, CRLF or CR, and at nothing else."""

    def __init__(self) -> None:
        self._partial = bytearray()
        self._after_cr = False

    def feed(self, chunk: bytes) -> list[bytes]:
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
            lines[0] = bytes(self._partial) + lines[0]
            self._partial.clear()
        if rest:
            self._partial += rest
            if len(self._partial) > MAX_EVENT_BYTES:
                raise too_large()
        return lines

    def close(self) -> list[bytes]:
        return [bytes(self._partial)]


class ServerSentEvents:
    """The `data` of each server-sent event. That of an `error` event is wrapped as an error."""

    def __init__(self) -> None:
        self._lines = Lines()
        self._data: bytes | bytearray | None = None
        self._is_error = False

    def feed(self, chunk: bytes) -> list[bytes]:
        return self._events(self._lines.feed(chunk))

    def close(self) -> list[bytes]:
        return self._events([*self._lines.close(), b""])

    def _events(self, lines: list[bytes]) -> list[bytes]:
        events = []
        data = self._data
        for line in lines:
            if not line:
                if data:
                    events.append(b'{"error":' + data + b"}" if self._is_error else bytes(data))
                data, self._is_error = None, False
            elif line[0] == 101:  # "e", which begins only `event:`
                self._is_error = line == b"event: error" or line == b"event:error"
            elif line.startswith(b"data:"):
                data = line[5:] if data is None else self._joined(data, line[5:])
            elif line.startswith(_BOM_AND_DATA):
                data = line[len(_BOM_AND_DATA) :]
        self._data = data
        return events

    @staticmethod
    def _joined(data: bytes | bytearray, line: bytes) -> bytearray:
        joined = data if isinstance(data, bytearray) else bytearray(data)
        joined += b"\n" + line
        if len(joined) > MAX_EVENT_BYTES:
            raise too_large()
        return joined


_BOM_AND_DATA = codecs.BOM_UTF8 + b"data:"
