"""Tries the lessons in a rejection, one request at a time, and keeps those that worked."""

import logging
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from reins.arrange.fold import REASONING_REJECTED
from reins.bound.lessons import Lessons, of_content, of_media, of_settings
from reins.bound.lessons.rejection import Ladder, Lesson, Rejection, fields_of, is_a_rejection
from reins.contract.capabilities import Facts
from reins.contract.errors import (
    ContextOverflowError,
    InvalidRequestError,
    LossError,
    LoweringError,
    ProviderError,
    ReasoningRejectedError,
)
from reins.contract.landing import Adjustment, Landing
from reins.contract.request import Account, LoweredRequest
from reins.events.bookkeeping import RunError
from reins.events.drafts import draft
from reins.pipeline.learned import merged, record_of
from reins.window.limits import CONTEXT_OVERFLOW, asks_less, overflow_detail, stated_limits

_log = logging.getLogger("reins")

MOST_LESSONS = 3
MOST_FITTINGS = 8
"""A host that does not state its window is sent a little less each time, which takes more."""


class _Step(NamedTuple):
    """What was changed after one rejection: facts of the profile, or an event added to the log."""

    lessons: Sequence[Lesson] = ()
    record: RunError | None = None
    cause: Rejection | None = None


class Mending:
    """The lessons of one reply."""

    def __init__(
        self, first: LoweredRequest, lower: Callable[..., LoweredRequest], lessons: Lessons
    ) -> None:
        origin = first._origin
        assert origin
        self.request = self._first = first
        self.record: RunError | None = None
        """What a log needs, before the next reply, to give the bytes of `request`."""
        self.length = origin.length
        """How many events are lowered again."""
        self._origin = origin
        self._events = origin.events[: origin.length]
        self._lower = lower
        self._lessons = lessons
        self._steps: list[_Step] = []
        self._bodies = {first.body}
        self._tried: list[Facts] = []
        self._first_error: ProviderError | None = None
        self._fittings = 0

    def mend(self, error: ProviderError) -> bool:
        """Make `request` one that may fare better, and say whether there is one."""
        try:
            return is_a_rejection(error) and self._mend(error)
        except LossError as loss:
            raise loss from error
        except Exception:  # The body or the words are of a shape that nobody foresaw.
            _log.warning("a rejection from %s could not be read", self.request.model)
            return False

    def _mend(self, error: ProviderError) -> bool:
        self._first_error, self.record = self._first_error or error, None
        # Fitting was asked for in its own right, so it goes on even where learning is off.
        if isinstance(error, ContextOverflowError) and self._origin.settings.on_overflow == "fit":
            return self._fit(error)
        if not (self._lessons.learns and self.request.capabilities and self._tries_left()):
            return False
        steps, rejection = self._steps, Rejection(error, self.request, self._events)
        if steps and (cause := steps[-1].cause) and cause.is_repeated_in(rejection):
            steps, rejection = steps[:-1], cause  # That step did not help, so it is taken back.
        rejection.is_last = self._tries_left() == 1
        for ladders in self._ladders(rejection):
            rungs = [self._first_of_use(each, steps, rejection) for each in ladders]
            chosen = _guarded([each for each in rungs if each], rejection)
            if any(self._contradicts_the_caller(each, rejection) for each in chosen):
                return False
            if chosen and self._take([*steps, _Step(chosen, cause=rejection)]):
                self._tried += (each.facts for each in chosen)
                return True
        if isinstance(error, ReasoningRejectedError):
            record = record_of(REASONING_REJECTED, error, self.request.model)
            return self._take([*self._steps, _Step(record=record)])
        return False

    def failure(self, error: ProviderError) -> ProviderError:
        """What to raise. A repair that was only rejected in its turn must not hide the cause."""
        is_plain = type(error) is InvalidRequestError
        return self._first_error if is_plain and self._first_error else error

    def keep(self) -> None:
        """The request was answered, so what was learned of the host holds."""
        if self._lessons.learns:
            self._lessons.keep(_facts_of(self._steps, only_shared=True))

    def _tries_left(self) -> int:
        return MOST_LESSONS + 1 - len(self._bodies) + self._fittings

    def _fit(self, error: ContextOverflowError) -> bool:
        refused = self.request
        record = record_of(CONTEXT_OVERFLOW, error, refused.model, overflow_detail(error, refused))
        stated = _window(Rejection(error, refused, ())) if refused.capabilities else []
        steps = [*self._steps, _Step(stated[:1], record)]
        request = self._fittings < MOST_FITTINGS and self._lowered(steps)
        self._fittings += 1
        return bool(request and asks_less(request, refused) and self._take(steps))

    def _ladders(self, r: Rejection) -> Iterator[Sequence[Ladder]]:
        """The readings of a rejection, from the most exact on."""
        if isinstance(r.error, ContextOverflowError):
            # Where the input alone is too large, no limit on output helps.
            if not r.error.limit:
                yield [of_settings.less_output(r)]
            elif min(r.error.tokens or 0, r.request.estimated_tokens) < r.error.limit:
                yield [_window(r)]
            return
        options = fields_of(self._origin.settings.request_options or {})
        own = {path: x for path, x in options.items() if x is not None and r.fields.get(path) == x}
        if of_settings.named_in(r.blamed, own) or not r.is_about_the_form:
            return
        # Reasoning that is stale or forged is one conversation's, and teaches nothing of the host.
        if isinstance(r.error, ReasoningRejectedError) and not (
            r.is_unsupported or r.says("missing")
        ):
            return
        media = of_media.media(r)
        if not r.is_invalid or (media and r.may_quote_a_stranger):
            yield [media]
            return
        yield [of_content.schemas(r)]
        yield [of_settings.clashes(r)]
        yield [media]
        if not of_settings.refuses_tools(r):
            yield [of_content.messages(r)]
            yield of_settings.fields(r)
            yield [list(of_content.plainer(r))]

    def _first_of_use(self, ladder: Ladder, steps: list[_Step], r: Rejection) -> Lesson | None:
        for lesson in ladder:
            if lesson.facts in self._tried:
                continue
            if self._contradicts_the_caller(lesson, r):
                return lesson
            request = self._lowered([*steps, _Step([lesson])])
            if request is None or request.body in self._bodies:
                continue
            fields = fields_of(request.payload)
            is_apt = not lesson.about or any(r.fields[x] != fields.get(x) for x in lesson.about)
            if is_apt and _tools_in(request.payload) >= _tools_in(r.body):
                return lesson
        return None

    def _contradicts_the_caller(self, lesson: Lesson, r: Rejection) -> bool:
        changed = (name for name, x in lesson.facts.items() if getattr(r.profile, name) != x)
        return any(r.profile.source(name) == "caller" for name in (*changed, *lesson.denies))

    def _take(self, steps: list[_Step]) -> bool:
        request = self._lowered(steps, on_loss=self._origin.settings.on_loss)
        if request is None or request.body in self._bodies:
            return False
        before, after = self._first.capabilities, request.capabilities
        changes = [
            Adjustment("learned", f"{name}={getattr(after, name)!r}")
            for name in _facts_of(steps)
            if after and getattr(before, name) != getattr(after, name)
        ]
        account = _Before(request.account, {each.id for each in self._events})
        replay = {**request.replay, "afterSeq": self._events[-1].seq}
        adjustments = [*request.adjustments, *changes]
        self.request = replace(request, adjustments=adjustments, account=account, replay=replay)
        self._steps, self.record = steps, steps[-1].record
        self._bodies.add(request.body)
        return True

    def _lowered(self, steps: list[_Step], on_loss: Any = "record") -> LoweredRequest | None:
        events = self._events
        for record in filter(None, (each.record for each in steps)):
            events = [*events, draft(record).placed(events[-1].session_id, events[-1].seq + 1)]
        learned = merged(self._origin.settings.learned, _facts_of(steps))
        settings = replace(self._origin.settings, learned=learned, on_loss=on_loss)
        try:
            return self._lower(events, self._origin.tools, self._origin.system_prompt, settings)
        except LossError:
            raise
        except LoweringError:
            return None


class _Before(NamedTuple):
    """An account of the caller's events alone, without the records that were added to them."""

    account: Account
    ids: set[str]

    def landings(self) -> Sequence[Landing]:
        return [each for each in self.account.landings() if each.event_id in self.ids]

    def losses(self) -> Sequence[Landing]:
        return self.account.losses()


def _window(r: Rejection) -> Ladder:
    """What an overflow states. Without fitting, only the room for the reply can give way."""
    error = r.error
    if not isinstance(error, ContextOverflowError) or error.limit not in r.figures:
        return []
    ladder = [Lesson(stated_limits(error))]
    if error.limit and error.tokens and error.tokens < error.limit:
        ladder.append(Lesson({"max_output_tokens": error.limit - error.tokens}, shared=False))
    return _guarded(ladder, r)


def _guarded(lessons: list[Lesson], r: Rejection) -> list[Lesson]:
    return lessons if r.teaches_others else [each._replace(shared=False) for each in lessons]


def _facts_of(steps: Sequence[_Step], *, only_shared: bool = False) -> Facts:
    lessons = (each for step in steps for each in step.lessons)
    return merged(*(each.facts for each in lessons if each.shared or not only_shared))


def _tools_in(body: Any) -> int:
    """How many tools a body offers."""
    tools = body.get("tools") or body.get("toolConfig", {}).get("tools") or []
    functions = (x for each in tools for x in each.get("functionDeclarations", [each]))
    return sum("cachePoint" not in each for each in functions)
