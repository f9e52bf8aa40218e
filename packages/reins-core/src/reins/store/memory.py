"""Sessions that last as long as the process."""

import threading
from collections.abc import Sequence

from reins.store.base import Store


class MemoryStore(Store):
    """A store in memory. It keeps the same bytes as the others, so it behaves as they do."""

    def __init__(self) -> None:
        self._logs: dict[str, list[bytes]] = {}
        self._generations: dict[str, object] = {}
        self._lock = threading.Lock()

    async def write_lines(
        self, session: str, first_seq: int, lines: Sequence[bytes], follows: bytes = b""
    ) -> bool:
        with self._lock:
            log = self._logs.get(session, ())
            is_next = first_seq == len(log) + 1 and (not log or follows in log[-1])
            if is_next:
                self._logs.setdefault(session, []).extend(lines)
                self._generations.setdefault(session, object())
            return is_next

    async def read_lines(self, session: str, from_seq: int, to_seq: int) -> Sequence[bytes]:
        with self._lock:
            return self._logs.get(session, [])[from_seq - 1 : to_seq]

    async def last_seq(self, session: str) -> int:
        with self._lock:
            return len(self._logs.get(session, ()))

    async def sessions(self) -> list[str]:
        with self._lock:
            return sorted(self._logs)

    async def delete_lines(self, session: str) -> bool:
        with self._lock:
            self._generations.pop(session, None)
            return self._logs.pop(session, None) is not None

    async def generation(self, session: str) -> object:
        return self._generations.get(session)
