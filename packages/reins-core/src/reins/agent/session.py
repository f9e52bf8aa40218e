"""One run's view of a session's log, kept in step with the store."""

import asyncio
from collections.abc import Callable, Iterable
from contextlib import AbstractAsyncContextManager

from reins.agent.progress import Progress
from reins.events.envelope import Draft, Event
from reins.events.timeline import Timeline
from reins.store.base import Store, checked_session, lease_unless_erased
from reins.store.errors import SeqConflictError, StoreError

Decide = Callable[[], Iterable[Draft]]


class Session:
    """The stored events, and the `Progress` that follows from them."""

    def __init__(self, store: Store, id: str) -> None:
        self.store = store
        self.id = checked_session(id)
        self.timeline = Timeline(session_id=id)
        self.progress = Progress()
        self.held_from = 0
        """The log's length once this run had the lease, and had stored its message."""
        self._was_just_read = False
        self._busy = asyncio.Lock()  # Tools that run side by side share this view.

    def leased(self) -> AbstractAsyncContextManager[None]:
        """Wait for this run's turn. Raises `StoreError` if the session is deleted meanwhile."""
        return lease_unless_erased(self.store, self.id)

    async def refresh(self) -> None:
        """Read what is new. Raises `StoreError` if what was read before has been deleted."""
        async with self._busy:
            await self._load()
        self._note_just_read()

    async def refresh_unless_just_read(self) -> None:
        """`refresh`, unless one, or a write straight after one, ended in this pass of the loop."""
        if not self._was_just_read:
            await self.refresh()

    def check_not_taken_over(self) -> None:
        """Raise if another caller's run has begun, which it can only if the lease was lost."""
        if self.progress.caller_came_at > self.held_from:
            raise StoreError("lease_lost", f"another caller's run has taken over {self.id!r}")

    async def commit(self, decide: Decide) -> list[Event]:
        """Store what `decide` makes of the present log, as one batch.

        If another writer comes first, their events are read and `decide` is asked again. So
        what is stored was decided on the whole log before it, which is all the safety there is.
        """
        async with self._busy:
            while True:
                last = len(self.timeline)
                events = [each.placed(self.id, seq) for seq, each in enumerate(decide(), last + 1)]
                if not events:
                    return events
                is_current, self._was_just_read = self._was_just_read, False
                follows = self.timeline[-1].id if last else None
                try:
                    await self.store.append(events, follows=follows)
                except SeqConflictError:
                    await self._load()
                    if len(self.timeline) == last:
                        raise  # No one came first: the store has lost events that it once had.
                else:
                    self.timeline.extend(events)
                    self._follow(events)
                    if is_current:
                        self._note_just_read()
                    return events

    async def commit_even_if_cancelled(self, decide: Decide, then: Callable[[], None]) -> None:
        """`commit` what has been paid for or has taken effect, and call `then`."""

        async def write() -> None:
            await self.commit(decide)
            then()

        writing = asyncio.create_task(write())
        try:
            await asyncio.shield(writing)
        except asyncio.CancelledError:
            await asyncio.gather(writing, return_exceptions=True)
            raise

    async def add(self, *drafts: Draft) -> list[Event]:
        """Store `drafts`, whatever came before."""
        return await self.commit(lambda: drafts)

    def _note_just_read(self) -> None:
        self._was_just_read = True
        asyncio.get_running_loop().call_soon(setattr, self, "_was_just_read", False)

    async def _load(self) -> None:
        loaded, known = await self.store.load(self.id), len(self.timeline)
        if known and (len(loaded) < known or loaded[known - 1].id != self.timeline[-1].id):
            raise StoreError("not_found", f"the session {self.id!r} was deleted during the run")
        self.timeline = loaded  # The newest has what the store keeps of earlier lowering.
        if known:
            self._follow(loaded[known:])
        else:
            self.progress = Progress.of(loaded)

    def _follow(self, events: list[Event]) -> None:
        if any(event.type == "core.retraction" for event in events):
            self.progress = Progress.of(self.timeline)
        else:
            for event in events:
                self.progress.take(event)
