"""One session's log, kept in step with its store."""

import threading
from collections.abc import Callable, Iterable

from reins.agent.progress import Progress
from reins.events.envelope import Draft, Event
from reins.events.timeline import Timeline
from reins.store.base import Store
from reins.store.errors import SeqConflictError


class Session:
    """The stored events, and the `Progress` that follows from them. Threads may share it."""

    def __init__(self, store: Store, id: str) -> None:
        self.store = store
        self.id = id
        self.timeline = Timeline(session_id=id)
        self.progress = Progress()
        self.lock = threading.RLock()
        """Held while `timeline` and `progress` change. Never await under it."""

    async def refresh(self) -> None:
        """Read what is new, and only that."""
        self._take(await self.store.read(self.id, from_seq=len(self.timeline) + 1))

    async def commit(self, decide: Callable[[], Iterable[Draft]]) -> list[Event]:
        """Store what `decide` makes of the present log, as one batch.

        If another writer comes first, their events are read and `decide` is asked again. So
        what is stored was decided on the whole log before it, which is all the safety there is.
        """
        while True:
            with self.lock:
                last = len(self.timeline)
                events = [each.placed(self.id, seq) for seq, each in enumerate(decide(), last + 1)]
            if not events:
                return events
            try:
                await self.store.append(events)
            except SeqConflictError:
                await self.refresh()
                if len(self.timeline) == last:
                    raise  # No one came first: the store has lost events that it once had.
            else:
                self._take(events)
                return events

    async def add(self, *drafts: Draft) -> list[Event]:
        """Store `drafts`, whatever came before."""
        return await self.commit(lambda: drafts)

    def _take(self, events: list[Event]) -> None:
        with self.lock:
            known = len(self.timeline)
            for event in self.timeline.extend(each for each in events if each.seq > known):
                self.progress.take(event)
