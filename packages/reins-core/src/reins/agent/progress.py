"""Where a session stands, worked out from its events one at a time."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any, Self

from reins.arrange.rounds import MODEL_TYPES
from reins.contract.reply import StopReason
from reins.events.bookkeeping import ApprovalDecision, Retraction, RunEnded
from reins.events.envelope import Event
from reins.events.payloads import ProviderBlock, ToolCall
from reins.events.typed import EventOf, KnownEvent, is_known

CANCELLED = "cancelled"
INCOMPLETE = "incomplete_reply"
"""The two categories of `core.error` that may follow the text of an unfinished reply."""
OWN_CALLER = "ownCaller"
"""The key in `replay` that marks a run's opening event. It lists the options that the caller gave.

Each reply's usage repeats them, since only the end of a log is read.
"""
ANY_OPTION = "the options"
"""Stands for the names in an older log, which has only `true` under `OWN_CALLER`."""

_ENOUGH_EXCHANGES = 8
_ABOUT_A_CALL = (
    "core.tool_started",
    "core.approval_request",
    "core.approval_decision",
    "core.tool_result",
)


@dataclass(slots=True)
class OpenCall:
    """A call of the last reply that has no result."""

    event: EventOf[str, ToolCall]
    started: bool = False
    asked: bool = False
    """An approval was asked for."""
    decision: ApprovalDecision | None = None

    @property
    def awaits_approval(self) -> bool:
        return self.asked and self.decision is None

    @property
    def is_denied(self) -> bool:
        return self.decision is not None and not self.decision.approved


def called_in_run(log: Sequence[Event]) -> Iterator[str | None]:
    """The tools that the last run has called whole, newest first. A host's own is `None`."""
    retracted: list[tuple[int, int]] = []
    for event in reversed(log):
        if any(first <= event.seq <= last for first, last in retracted):
            continue
        match event.payload:
            case Retraction(covers_seq=covered):
                retracted.append(covered)
            case ToolCall(name=name, is_complete=True):
                yield name
            case ProviderBlock():
                yield None
            case RunEnded(status="done"):
                return
        if event.type not in ("core.budget_usage", "core.run_resumed") and _is_marked(event):
            return


def _is_marked(event: Event) -> bool:
    return OWN_CALLER in (event.replay or ())


def _options_in(event: Event) -> tuple[str, ...]:
    names = (event.replay or {}).get(OWN_CALLER) or ()
    return tuple(map(str, names)) if isinstance(names, list | tuple) else (ANY_OPTION,)


class Progress:
    """All that the loop knows. It reads any writer's log, not only its own."""

    def __init__(self) -> None:
        self.calls: dict[str, OpenCall] = {}
        """By the id of the call's event, since some servers reuse call ids in every turn."""
        self.texts: list[str] = []
        """Of the last reply, and of the paused replies that it continues."""
        self.stop_reason: StopReason | None = None
        self.changed_at = 0
        """The last reply, retraction or new caller. A reply to an earlier log is out of date."""
        self.caller_came_at = 0
        """The last event that opened a run."""
        self.own_options: tuple[str, ...] = ()
        """The names of the options that the last run had, until it is done."""
        self.last_reply = 0, 0
        """The range of the last whole reply."""
        self.max_tokens: int | None = None
        """The limit that the caller had set for it, if that cut it."""
        self.cut_short: tuple[int, int] | None = None
        """The range of an unfinished reply's text, if no input has followed it."""
        self.paused_for: str | None = None
        self.ended = True
        self._asked_at = 0
        self._seen = 0
        self._reply_began_at = 0
        self._unfinished = False
        self._in_reply = False
        self._call_ids: dict[str | None, str] = {}
        """For the id of a call's event, or of an event about that call, the former."""

    @classmethod
    def of(cls, log: Sequence[Event]) -> Self:
        """Where `log` stands. Only its last replies are read, so its length does not matter."""
        retracted: list[range] = []
        tail: list[tuple[Event, bool]] = []
        whole_replies = exchanges = 0
        is_answered = False
        for event in reversed(log):
            is_retracted = any(event.seq in each for each in retracted)
            if event.type == "core.retraction":
                first, last = event.payload.covers_seq
                retracted = [each for each in retracted if each.start < event.seq]
                retracted.append(range(first, last + 1))
                is_retracted = False
            elif event.type == "core.budget_usage" and not is_retracted:
                whole_replies += (event.replay or {}).get("stopReason") not in (None, "pause")
            tail.append((event, is_retracted))
            # A log that no agent wrote has no usage to close its replies.
            if event.type in MODEL_TYPES and not is_retracted:
                is_answered = True
            elif event.type == "core.user_message" and is_answered and not is_retracted:
                exchanges, is_answered = exchanges + 1, False
            if whole_replies == 2 or exchanges == _ENOUGH_EXCHANGES:
                break
        progress = cls()
        for event, is_retracted in reversed(tail):
            # A call that has run must not run again, even if its result is taken back.
            if not is_retracted or (event.type in _ABOUT_A_CALL and progress._call_of(event)):
                progress.take(event)
        return progress

    @property
    def needs_reply(self) -> bool:
        """Whether there is input that no reply has seen, or a reply to continue."""
        return self._asked_at > self._seen or self._unfinished

    def take(self, event: Event) -> None:
        if not is_known(event):
            return
        if event.type in MODEL_TYPES:
            self._take_reply(event)
            return
        if event.type != "core.budget_usage" and _is_marked(event):
            self.changed_at = self.caller_came_at = event.seq
            self.own_options = _options_in(event)
        match event.type:
            case "core.user_message":
                self._take_input(event)
            case "core.system_note" if event.payload.kind != "pin":
                self._take_input(event)
            case "core.tool_result":
                self._take_input(event)
                if call := self._call_of(event):
                    del self.calls[call.event.id]
            case "core.tool_started" if call := self._call_of(event):
                call.started = True
            case "core.approval_request" if call := self._call_of(event):
                call.asked = True
            case "core.approval_decision" if call := self._call_of(event):
                call.decision = call.decision or event.payload
            case "core.budget_usage" if "stopReason" in (replay := event.replay or {}):
                # It closes a turn, and is the only trace of a reply that was empty.
                self._take_reply(event)
                self.stop_reason = replay["stopReason"]
                self._unfinished = self.stop_reason == "pause"
                self._in_reply, self.own_options = False, _options_in(event)
                self.last_reply = self._reply_began_at, event.seq
                self.max_tokens = replay.get("maxTokens")
                if self.stop_reason == "refusal":  # The provider has taken the reply back.
                    self.calls = {}
            case "core.error" if self._in_reply:
                # The reply before it broke off, so the model has still to answer.
                is_last = self._asked_at <= self._seen
                self._take_input(event)
                if is_last and event.payload.category in (CANCELLED, INCOMPLETE):
                    self.cut_short = self._reply_began_at, event.seq
            case "core.retraction":
                self.changed_at = event.seq
            case "core.run_paused":
                self.paused_for = event.payload.reason
            case "core.run_resumed":
                self.paused_for = None
            case "core.run_ended":
                self.paused_for, self.ended = None, True
                self._unfinished &= event.payload.status == "error"
                if event.payload.status != "error":
                    self.own_options = ()

    def _take_input(self, event: Event) -> None:
        self._asked_at = event.seq
        self._in_reply = self.ended = False
        self.cut_short = None

    def _take_reply(self, event: KnownEvent) -> None:
        replay = event.replay or {}
        seen: Any = replay.get("afterSeq")
        # A draft that was moved from a longer timeline names a `seq` that means nothing here.
        is_known = type(seen) is int and seen < event.seq
        if not (seen == self._seen and self._reply_began_at if is_known else self._in_reply):
            # The model went on without the results of earlier calls, so those must never run.
            self.calls = {}
            self.texts = self.texts if self._unfinished else []
            self.stop_reason = None
            self._seen = seen if is_known else event.seq - 1
            self._reply_began_at = event.seq
        self.changed_at, self.cut_short = event.seq, None
        self._in_reply, self.ended = True, False
        # Other writers store a reply piece by piece, so a crash can leave its reasoning alone.
        self._unfinished = bool(replay.get("paused")) or event.type == "core.model_thinking"
        if event.type == "core.model_text":
            self.texts.append(event.payload.text)
        elif event.type == "core.tool_call":
            self.calls[event.id] = OpenCall(event)
            self._call_ids[event.id] = event.id

    def _call_of(self, event: Event) -> OpenCall | None:
        """The open call that a claim, a request, a decision or a result is about."""
        named = event.payload.tool_call_id
        alike = (id for id, call in self.calls.items() if call.event.payload.tool_call_id == named)
        # The parent decides where it can, since a closed call may have had the same call id.
        if not (id := self._call_ids.get(event.parent_id) or next(alike, None)):
            return None
        self._call_ids[event.id] = id
        return self.calls.get(id)
