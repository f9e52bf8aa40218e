"""What must stay in a request. Fitting and summaries both go by this."""

import re
from collections import Counter
from collections.abc import Sequence
from typing import Literal

from reins.arrange.fold import is_pin
from reins.arrange.rounds import MODEL_TYPES
from reins.events.envelope import Event

AUTOMATIC = "threshold"
"""The `decided_by` of a summary that was made because the window was full."""

_LATEST_MESSAGES = 3
# Below this many tokens, one message is not taken to be shorter than another.
_SHORT = 31
_OFTEN = 32
_NUMBER = re.compile(r"\d+")


class Keeper:
    """Reads a log in order, less what was retracted, and follows its task and its pins."""

    def __init__(self) -> None:
        self._state: Literal["asked", "working", "stopped", "done"] = "done"
        self._has_call = False
        self._task = 0
        """The last message before the model began its current work."""
        self._earlier: list[int] = []
        """The first message since the model last finished, and the task that was stopped."""
        self._latest: list[int] = []
        self._listed: set[str] = set()
        self.superseded: set[str] = set()
        """The id of each note that a later one replaced."""

    def read(self, event: Event) -> None:
        kind = event.type
        if kind in MODEL_TYPES:
            self._has_call |= kind == "core.tool_call"
            self._state = "working" if self._has_call else "done"
        elif kind == "core.tool_result":
            self._has_call = False
        elif kind == "core.user_message":
            # The agent marks each message that opens a run. The last run may have left no ending.
            if self._state == "working" and "ownCaller" in (event.replay or ()):
                self._state = "stopped"
            self._read_message(event.seq)
        elif kind == "core.system_note":
            self.superseded.update(event.payload.supersedes or ())
        elif kind == "core.compaction":
            # An automatic summary lists all that it kept, which does not make that a pin.
            if event.payload.decided_by != AUTOMATIC:
                self._listed.update(event.payload.pins_kept)
        elif self._state != "asked":
            if kind == "core.run_ended":
                self._state = "done" if event.payload.status == "done" else "stopped"
            elif kind == "core.error" and event.payload.category == "cancelled":
                self._state = "stopped"

    def _read_message(self, seq: int) -> None:
        if self._state == "done":
            self._earlier, self._latest = [seq], []
        elif self._state == "stopped":  # This may be a new task, or only "go on".
            self._earlier = [self._earlier[0], self._task] if self._earlier else []
        if self._state != "working":
            self._task, self._state = seq, "asked"
        self._latest = [*self._latest, seq][-_LATEST_MESSAGES:]
        self._has_call = False

    def must_stay(self, shown: Sequence[Event]) -> set[int]:
        """The `seq` of the pins, of the task and of the last user message."""
        messages, gone = {self._task, *self._latest[-1:]}, self.superseded
        return {
            event.seq
            for event in shown
            if event.seq in messages
            or ((is_pin(event) or event.id in self._listed) and event.id not in gone)
        }

    @property
    def near_task(self) -> set[int]:
        """The `seq` of the messages that may be part of the task. They stay if there is room."""
        return {*self._earlier, *self._latest}


def is_said(event: Event) -> bool:
    """Whether it is a message, a note or an approver's denial. Those are the last to give way."""
    if event.type == "core.tool_result":
        return event.trust == "principal" and event.payload.is_error
    return event.type in ("core.user_message", "core.system_note")


def by_worth(said: Sequence[tuple[Event, int]]) -> list[tuple[Event, int]]:
    """What people said, each with its size, and with the first to go first.

    That is a phrase that is said over and over, then the long, and then the old. A standing
    instruction is short, and one pasted file takes the room of a hundred of them.
    """
    phrases = {event.seq: _phrase(event) for event, _ in said}
    counts, often = Counter(phrases.values()), max(_OFTEN, len(said) // 4)

    def worth(each: tuple[Event, int]) -> tuple[bool, int, bool, int]:
        event, size = each
        is_rare = counts[phrases[event.seq]] < often
        return is_rare, -max(size, _SHORT).bit_length(), event.type == "core.system_note", event.seq

    return sorted(said, key=worth)


def _phrase(event: Event) -> str:
    """How it begins, apart from its numbers."""
    parts = [event.payload] if event.type == "core.system_note" else event.payload.content
    return _NUMBER.sub("", getattr(parts[0], "text", "")[:200] if parts else "")
