"""The progress timeout, on a clock that the test moves."""

from types import SimpleNamespace

import pytest

from reins.bound import reader


class Clock:
    """As much of an event loop as a watchdog uses. It holds one timer."""

    def __init__(self):
        self.now, self.timer, self.barks = 0, None, []

    def time(self):
        return self.now

    def call_later(self, seconds, callback, *arguments):
        assert self.timer is None
        self.timer = self.now + seconds, callback, arguments
        return self

    def cancel(self):
        self.timer = None

    def run_until(self, end):
        while self.timer and self.timer[0] <= end:
            (due, callback, arguments), self.timer = self.timer, None
            self.now = max(self.now, due)
            callback(*arguments)
        self.now = end

    def watch(self, seconds):
        return reader.Watchdog(seconds, lambda: self.barks.append(self.now))


@pytest.fixture
def clock(monkeypatch):
    clock = Clock()
    monkeypatch.setattr(reader, "asyncio", SimpleNamespace(get_running_loop=lambda: clock))
    return clock


def test_the_time_runs_from_the_last_progress(clock):
    dog = clock.watch(10)
    for moment in 9, 18, 27:
        clock.run_until(moment)
        dog.progressed()
    clock.run_until(100)
    assert clock.barks == [37]


def test_a_pause_does_not_count_and_progress_does_not_end_it(clock):
    dog = clock.watch(10)
    dog.pause()
    dog.progressed()
    clock.run_until(55)
    dog.resume()
    clock.run_until(100)
    assert clock.barks == [65]


def test_a_loop_that_was_held_up_is_excused_once(clock):
    clock.watch(10)
    clock.now = 13
    clock.run_until(100)
    assert clock.barks == [16]


def test_no_timer_is_left_without_a_limit_or_once_stopped(clock):
    clock.watch(None)
    clock.watch(10).stop()
    assert clock.timer is None
