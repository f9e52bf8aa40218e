"""A rejection teaches: what it names becomes a fact of the profile, and lowering does the rest.

`rejection` reads the host's words, the three `of_` modules say what they may mean, and
`mending` tries that. None of them is imported before a request fails.
"""

import logging
import time

from reins.contract.capabilities import Capabilities, Facts
from reins.contract.model import ModelRef
from reins.pipeline.learned import LESSON_SECONDS, merged, with_lessons

_log = logging.getLogger("reins")


class Lessons:
    """What one model has learned of its host. It lapses, since a gateway's models change."""

    def __init__(self, model: ModelRef, known: Capabilities, *, learns: bool) -> None:
        self.learns = learns
        self._model = model
        self._known = known
        # One value, so that threads need no lock. A lesson that a race loses is learned again.
        self._state: tuple[Facts, Capabilities, float] = {}, known, 0

    def facts(self) -> Facts:
        facts, _, until = self._state
        if facts and time.monotonic() > until:
            self._state = {}, self._known, 0
        return self._state[0]

    def capabilities(self) -> Capabilities:
        return self._state[1] if self.facts() else self._known

    def keep(self, new: Facts) -> None:
        before = self.facts()
        if (facts := merged(before, new)) == before:
            return
        profile = with_lessons(self._known, facts)
        self._state = facts, profile, time.monotonic() + LESSON_SECONDS
        lasting = {name: getattr(profile, name) for name in facts}
        _log.warning(
            "%s rejected a request, which was mended. To spare the extra request, pass "
            "capabilities=%r",
            self._model,
            lasting,
        )
