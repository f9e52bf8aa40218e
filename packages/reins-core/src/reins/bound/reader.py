"""Reads a reply in a task of its own, with retries and the progress timeout.

A caller can be cancelled at any moment, and again and again, even in the middle of a close. So the
caller never awaits the backend: it takes what this task has read, and asks it to stop. The caller
is also woken once for each read, not for each delta.
"""

import asyncio
import contextlib
import logging
import time
from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from reins.bound.lessons import Lessons
from reins.bound.retry import BeforeRetry, Sent, Throttle, wait_before_retry
from reins.bound.runtime import CLOSE_SECONDS, cancel_when_blocked, may_use_httpx, off_loop
from reins.contract.errors import ProviderError, RateLimitError, StreamError
from reins.contract.lowering import Attempt, Lowering, observed
from reins.contract.reply import Delta, Outcome
from reins.contract.request import LoweredRequest
from reins.events.envelope import Draft

if TYPE_CHECKING:
    from reins.bound.lessons.mending import Mending

_log = logging.getLogger("reins")
# A loop holds its tasks only weakly.
_running: set[asyncio.Task[None]] = set()

_MOST_UNTAKEN = 4096
_LONGEST_QUEUE_SECONDS = 600
# A library can swallow a cancellation, as anyio does if it coincides with one of its own.
_INSIST_SECONDS = 0.25
_LATE_SECONDS = 0.05


class Reader:
    """Nothing is sent until the first `take`."""

    def __init__(
        self,
        request: LoweredRequest,
        lowering: Lowering,
        *,
        lower: Callable[..., LoweredRequest],
        lessons: Lessons,
        throttle: Throttle,
        timeout: float | None,
        max_retries: int,
        before_retry: BeforeRetry | None,
    ) -> None:
        self.request = request
        self.outcome: Outcome | None = None
        self.attempts: list[Sent] = []
        self.keeps_deltas = True
        """Cleared if nobody will read them. Then a reply that breaks off can be asked for again."""
        self._before_retry = before_retry
        self._lowering = lowering
        self._lower, self._lessons = lower, lessons
        self._mending: Mending | None = None
        self._timeout = timeout
        self._max_retries = max_retries
        self._retries_made = 0
        self._throttle = throttle
        self._accepted_before = self._throttle.accepted
        self._began = time.monotonic()
        self._task: asyncio.Task[None] | None = None
        self._attempt: Attempt | None = None
        """The attempt that is being read. It is `None` while one is closed."""
        self._watchdog: Watchdog | None = None
        self._drafts: list[Draft] = []
        self._failure: BaseException | None = None
        self._untaken: list[Delta] = []
        self._news = asyncio.Event()
        self._taken = asyncio.Event()
        self._stopped = asyncio.Event()
        self._delivered = self._stalled = self._ended = False

    def drafts(self) -> list[Draft]:
        """What has arrived."""
        return self._attempt.drafts() if self._attempt else self._drafts

    async def take(self) -> list[Delta]:
        """The deltas since the last call. After the last, it raises the failure or returns none."""
        if self.stopped:
            return []
        if self._task is None:
            self._task = asyncio.create_task(self._run(), name="reins reply")
            self._task.add_done_callback(self._end)
            _running.add(self._task)
        elif not self._ended and self._is_on_another_loop():
            raise StreamError("the reply was begun on another event loop, or before a fork")
        while not (self._untaken or self._ended):
            if self._watchdog:
                self._watchdog.resume()
            self._news.clear()
            await self._news.wait()
        if self.stopped:  # By another task, during the wait.
            return []
        deltas, self._untaken = self._untaken, []
        self._taken.set()
        if self._failure and not deltas:
            self._stopped.set()
            raise self._failure
        return deltas

    @property
    def stopped(self) -> bool:
        """Whether the reply was left, or its failure raised."""
        return self._stopped.is_set()

    def stop(self) -> None:
        """Begin to free the connection."""
        if not self._stopped.is_set():
            self._stopped.set()
            self._untaken = []
            self._interrupt(self._attempt)

    def stop_from_any_thread(self) -> None:
        if self._task and not self._ended:
            with contextlib.suppress(RuntimeError):  # The loop is closed.
                self._task.get_loop().call_soon_threadsafe(self.stop)

    async def aclose(self) -> None:
        """Free the connection. It is freed even if this wait is cancelled."""
        if self._task is None or self._ended:
            self.stop()
        elif self._is_on_another_loop():
            self.stop_from_any_thread()
        else:
            self.stop()
            await asyncio.wait([self._task], timeout=CLOSE_SECONDS)

    def _is_on_another_loop(self) -> bool:
        return self._task is not None and self._task.get_loop() is not asyncio.get_running_loop()

    def _end(self, task: asyncio.Task[None]) -> None:
        _running.discard(task)
        if task.cancelled():
            self._failure = asyncio.CancelledError()
        self._ended = True
        self._news.set()

    async def _run(self) -> None:
        try:
            with observed("request", self.request) as step:
                step.tries = self.attempts
                await self._try_until_done()
                step.result = self._drafts, self.outcome
        except BaseException as error:  # It is the caller's, even if it would end the loop.
            self._failure = error

    async def _try_until_done(self) -> None:
        wait: float | None = 0
        while wait is not None:
            while not self.stopped and (wait := wait or self._throttle.wait(len(self.attempts))):
                with contextlib.suppress(TimeoutError):
                    async with asyncio.timeout(wait):
                        await self._stopped.wait()
                wait = 0
            if self.attempts and self._before_retry and not self.stopped:
                await self._before_retry(self.attempts[-1])
            wait = None if self.stopped else await self._try()

    async def _try(self) -> float | None:
        """Make one attempt, and return the wait before another, if there is to be one."""
        model = self.request.model
        _log.debug("sending %d bytes to %s", len(self.request.body), model)
        self.attempts.append(sent := Sent(self.request))
        try:
            self.outcome = await self._read(self._lowering.stream(self.request), sent)
        except ProviderError as error:
            error.drafts = list(self._drafts)
            sent.error = error
            sent.usage = error.usage = error.usage or sent.usage
            # The provider's message can quote the request, so it stays out of the log.
            said = f"{type(error).__name__} (status {error.status}) from {model}"
            if await self._mend(sent, error):
                _log.info("%s; sending a mended request", said)
                return 0
            if (wait := self._wait_after(error)) is None:
                _log.debug("%s", said)
                if self._mending and (first := self._mending.failure(error)) is not error:
                    raise first from None
                raise
            _log.info("%s; retrying in %.1f s", said, wait)
            return wait
        sent.usage = self.outcome.usage
        self._keep_lessons()
        _log.debug("%s stopped with %s", model, self.outcome.stop_reason)
        return None

    async def _mend(self, sent: Sent, error: ProviderError) -> bool:
        if self._delivered or not (self._mending or self.request._origin):
            return False
        from reins.bound.lessons.mending import Mending

        self._mending = self._mending or Mending(self.request, self._lower, self._lessons)
        if not await off_loop(self._mending.length, partial(self._mending.mend, error)):
            return False
        self.request, sent.record = self._mending.request, self._mending.record
        return True

    def _keep_lessons(self) -> None:
        if self._mending:
            self._mending.keep()

    def _wait_after(self, error: ProviderError) -> float | None:
        if (wait := wait_before_retry(error, self._retries_made)) is None:
            return None
        is_shared = isinstance(error, RateLimitError)
        if is_shared and (error.retry_after or self._max_retries):
            self._throttle.close_for(min(wait, error.retry_after or wait))
        if self._delivered or not self._max_retries:
            return None
        if not (is_shared and self._is_in_a_moving_queue()):
            self._retries_made += 1
        return wait if self._retries_made <= self._max_retries else None

    def _is_in_a_moving_queue(self) -> bool:
        """Whether others got through since the last try. Losing to them uses up no retry."""
        before, self._accepted_before = self._accepted_before, self._throttle.accepted
        waited = time.monotonic() - self._began
        return self._accepted_before > before and waited < (self._timeout or _LONGEST_QUEUE_SECONDS)

    async def _read(self, attempt: Attempt, sent: Sent) -> Outcome:
        self._attempt, self._stalled = attempt, False
        watchdog = self._watchdog = Watchdog(self._timeout, self._stall)
        whole, has_begun = None, False
        try:
            async for batch in attempt:
                watchdog.progressed()
                if not has_begun:
                    has_begun = True
                    self._throttle.accepted += 1
                if not (batch and self.keeps_deltas):
                    continue
                if not self._untaken:
                    if self.stopped:
                        raise asyncio.CancelledError
                    if not self._delivered:  # The caller may leave before the end.
                        self._keep_lessons()
                    watchdog.pause()  # The caller's own time is free.
                    self._news.set()
                # That a host's own tool is at work is news, and no piece of the reply.
                self._delivered = self._delivered or any(x.kind != "hosted_tool" for x in batch)
                self._untaken += batch
                if len(self._untaken) >= _MOST_UNTAKEN:
                    self._taken.clear()
                    await self._taken.wait()
            whole = attempt.outcome()
            return whole
        except asyncio.CancelledError:
            if self.stopped or not self._stalled:
                raise
        finally:
            watchdog.stop()
            self._attempt = self._watchdog = None
            try:
                self._drafts = attempt.drafts()
                if not whole:
                    sent.usage = attempt.usage()
            finally:
                await _close(attempt)
        while self._task and self._task.uncancel():
            pass
        raise StreamError(f"timed out: no progress in {self._timeout} s", retryable=True)

    def _stall(self) -> None:
        self._stalled = True
        self._interrupt(self._attempt)

    def _interrupt(self, attempt: Attempt | None) -> None:
        task = self._task
        if task is None or attempt is None or attempt is not self._attempt:
            return

        def cancel() -> None:
            if attempt is self._attempt:
                task.cancel()
                task.get_loop().call_later(_INSIST_SECONDS, self._interrupt, attempt)

        if may_use_httpx(self._lowering):
            cancel_when_blocked(task, cancel)
        else:
            cancel()


async def _close(attempt: Attempt) -> None:
    # What was read stands, whatever becomes of the connection.
    try:
        async with asyncio.timeout(CLOSE_SECONDS):
            await attempt.aclose()
    except Exception as error:
        _log.debug("a connection did not close: %s", type(error).__name__)


class Watchdog:
    """Calls `bark` once `seconds` have passed without progress."""

    __slots__ = ("_bark", "_loop", "_seconds", "_since", "_timer")

    def __init__(self, seconds: float | None, bark: Callable[[], None]) -> None:
        self._loop = asyncio.get_running_loop()
        self._seconds = seconds or 0.0
        self._bark = bark
        self._since: float | None = self._loop.time()
        self._timer = self._loop.call_later(seconds, self._look) if seconds else None

    def progressed(self) -> None:
        if self._since is not None:
            self._since = self._loop.time()

    def pause(self) -> None:
        self._since = None

    def resume(self) -> None:
        if self._since is None:
            self._since = self._loop.time()

    def stop(self) -> None:
        if self._timer:
            self._timer.cancel()

    def _look(self, excused_wait: float | None = None) -> None:
        left = self._seconds - (0 if self._since is None else self._loop.time() - self._since)
        if left > 0:
            self._timer = self._loop.call_later(left, self._look)
        elif left < -_LATE_SECONDS and excused_wait != self._since:
            # The loop itself was held up, so progress may have come that nobody could read.
            self._timer = self._loop.call_later(min(-left, self._seconds), self._look, self._since)
        else:
            self._bark()
