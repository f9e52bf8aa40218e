"""Puts what rejections have taught on top of a profile, and keeps that in a log."""

from collections.abc import Sequence
from contextlib import suppress
from functools import lru_cache
from typing import TYPE_CHECKING

from reins.arrange.media import digest_of
from reins.contract.capabilities import Capabilities, Facts
from reins.contract.errors import ProviderError
from reins.contract.model import ModelRef
from reins.contract.request import LoweredRequest
from reins.events.envelope import Event
from reins.events.json import Json, json_text, parse_json
from reins.events.parts import Media
from reins.events.timeline import rare_in
from reins.models.target import Target

if TYPE_CHECKING:
    from reins.events.bookkeeping import RunError

LESSON = "lesson"
"""The category of a `core.error` whose `detail` has the facts that a rejection taught."""
LESSON_SECONDS = 3600
_LONGEST_MESSAGE = 2000


def taught(target: Target, learned: Facts, events: Sequence[Event]) -> Target:
    """`target` with the lessons that the log has for its model, and then with `learned`."""
    if not (learned or rare_in(events)):
        return target
    facts = merged(_logged(events, target.model), learned)
    # Profiles that are equal may differ in what the caller stated, which no lesson changes.
    return _taught(target, id(target.profile), json_text(facts)) if facts else target


def merged(*lessons: Facts) -> Facts:
    """A later lesson replaces an earlier one, except that lists of what is rejected add up."""
    facts: Json = {}
    for lesson in lessons:
        for name, value in lesson.items():
            if name.startswith("rejected_") and isinstance(value, list | tuple):
                value = tuple(dict.fromkeys(map(str, (*facts.get(name, ()), *value))))
            facts[name] = value
    return facts


def with_lessons(profile: Capabilities, facts: Facts) -> Capabilities:
    known = {name: getattr(profile, name, ()) for name in facts}
    return profile.with_facts(merged(known, facts), "learned")


def record_of(
    category: str, error: Exception | str, model: ModelRef, more: Json | None = None
) -> "RunError":
    """A failure of `model`, as a log keeps it."""
    detail: Json = {"provider": model.provider, "api": model.api, "model": model.id}
    if isinstance(error, ProviderError):
        detail |= {"status": error.status, "requestId": error.request_id}
    from reins.events.bookkeeping import RunError  # Most programs log no lesson.

    return RunError(
        category=category,
        message=str(error)[:_LONGEST_MESSAGE],
        retryable=isinstance(error, ProviderError) and error.retryable,
        detail=detail | (more or {}),
    )


def unlogged(request: LoweredRequest, events: Sequence[Event]) -> "RunError | None":
    """What the log needs so that another process makes the same bytes, if it lacks anything."""
    profile = request.capabilities
    if not profile:
        return None
    learned = {name: x for name, (source, x) in profile.sources.items() if source == "learned"}
    facts = learned and parse_json(json_text(learned))
    if not facts or parse_json(json_text(_logged(events, request.model))) == facts:
        return None
    return record_of(LESSON, "a rejection taught these facts", request.model, {"facts": facts})


def _logged(events: Sequence[Event], model: ModelRef) -> Facts:
    lessons = []
    for event in (each for each in rare_in(events) if each.type == "core.error"):
        facts = _facts_in(event, model, events[-1].at)
        if isinstance(rejected := facts.get("rejected_media"), list):
            # A user who sends a link again may have mended it.
            said = (x for x in events if x.seq > event.seq and x.type == "core.user_message")
            parts = (part for each in said for part in each.payload.content)
            again = {digest_of(x) for x in parts if isinstance(x, Media) and x.linked_url}
            facts = {**facts, "rejected_media": [x for x in rejected if x not in again]}
        lessons.append(facts)
    return merged(*lessons)


def _facts_in(event: Event, model: ModelRef, now: int) -> Facts:
    """The log's own clock tells what has lapsed, so that equal logs give equal bytes."""
    match event.payload.category == LESSON and event.payload.detail:
        case {
            "provider": model.provider,
            "api": model.api,
            "model": model.id,
            "facts": dict(facts),
        }:
            if now - event.at <= LESSON_SECONDS * 1000:
                return facts
            return {name: facts[name] for name in facts.keys() & {"rejected_media"}}
    return {}


@lru_cache(maxsize=256)
def _taught(target: Target, _profile_id: int, facts: str) -> Target:
    profile = target.profile
    for name, value in parse_json(facts).items():
        with suppress(ValueError):  # Another release may have logged a field that this one lacks.
            profile = with_lessons(profile, {name: value})
    return Target(target.model, profile)
