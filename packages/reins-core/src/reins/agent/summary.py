"""Chooses what a model's summary is to stand for, and makes the history that asks for one."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import accumulate

from reins.arrange.account import FittedAccount
from reins.arrange.fold import fold
from reins.arrange.rounds import MODEL_TYPES
from reins.contract.model import ModelRef
from reins.contract.request import LoweredRequest
from reins.events.drafts import draft, user_message
from reins.events.envelope import Draft, Event, Trust
from reins.events.jsonl import dump_event
from reins.events.payloads import Compaction
from reins.events.timeline import Timeline
from reins.models.resolve import capabilities_of
from reins.window.estimate import text_tokens

_DECIDED_BY = "threshold"
_INSTRUCTION = (
    "Stop work, and call no tool. Summarise the conversation so far for someone who must carry it "
    "on without seeing it: what was asked, what was decided, what was done and found, with exact "
    "names and figures, and what is left to do. Answer with the summary alone."
)


@dataclass(frozen=True, slots=True)
class SummaryPlan:
    history: Timeline
    """What is to be summarised, and then the request to do so."""
    last_covered: int
    kept: tuple[str, ...]
    trust: Trust

    def compaction(self, summary: str) -> Draft:
        payload = Compaction(
            covers_seq=(1, self.last_covered),
            summary=summary,
            decided_by=_DECIDED_BY,
            pins_kept=self.kept,
        )
        return draft(payload, trust=self.trust)


def plan_summary(log: Timeline, request: LoweredRequest) -> SummaryPlan | None:
    """How to summarise what gave way in `request`, or `None` if nothing did or no summary helps.

    It covers at least the older half of what is shown, so that the next is far off. Pins, the
    message that began the run, the last user message and the newest exchange stay.
    """
    # This is asked on each turn, and `request.losses` would go through the whole log.
    cuts = request.account.cuts if isinstance(request.account, FittedAccount) else {}
    lost = max([request.dropped_through, *(seq for seq in cuts if "cleared" in cuts[seq])])
    return _plan(log, request.model, lost) if lost else None


def is_short_enough(summary: str, request: LoweredRequest) -> bool:
    """One that takes half the window would have to be written again on each turn."""
    tokens = text_tokens(summary, (request.capabilities or capabilities_of(request.model)))
    return request.window is None or 2 * tokens < request.window


def _plan(log: Timeline, model: ModelRef, lost: int) -> SummaryPlan | None:
    """`lost` is the `seq` of the last event that gave way."""
    shown = sorted(fold(log, model).shown, key=lambda event: event.seq)
    kept = _pinned(shown) | _task(log, shown)
    sizes = (0 if event.id in kept else len(dump_event(event)) for event in shown)
    freed = [0, *accumulate(sizes)]
    summaries = [index for index, event in enumerate(shown) if event.type == "core.compaction"]
    # A new summary takes in the earlier ones.
    cuts = [cut for cut in _cuts(shown) if freed[cut] and cut > max(summaries, default=0)][:-1]
    if not cuts:
        return None
    enough = (cut for cut in cuts if shown[cut - 1].seq >= lost and freed[cut] * 2 >= freed[-1])
    covered = shown[: next(enough, cuts[-1])]
    end = covered[-1].seq
    # What was retracted, or learnt of a model, after that point holds for this request too.
    later = [draft(e.payload) for e in log[end:] if e.type in ("core.retraction", "core.error")]
    return SummaryPlan(
        history=Timeline([*log[:end], *later, user_message(_INSTRUCTION)]),
        last_covered=end,
        kept=tuple(event.id for event in covered if event.id in kept),
        # A summary may repeat what a tool's output told the model to say.
        trust="untrusted" if any(event.trust == "untrusted" for event in covered) else "model",
    )


def _task(log: Sequence[Event], shown: Sequence[Event]) -> set[str]:
    said = [event for event in shown if event.type == "core.user_message"]
    began = max((event.seq for event in log if event.type == "core.run_ended"), default=0)
    first = [event for event in said if event.seq > began][:1]
    return {event.id for event in first + said[-1:]}


def _cuts(shown: Sequence[Event]) -> Iterator[int]:
    """Each length of a prefix that splits no reply, and parts no call from its result."""
    waiting: list[str] = []
    in_reply = False
    for index, event in enumerate(shown):
        is_reply = event.type in MODEL_TYPES
        if is_reply and not in_reply:
            waiting.clear()
            yield index
        elif event.type == "core.user_message" and not waiting:
            yield index
        in_reply = is_reply
        if event.type == "core.tool_call":
            waiting.append(event.payload.tool_call_id)
        elif event.type == "core.tool_result" and event.payload.tool_call_id in waiting:
            waiting.remove(event.payload.tool_call_id)
    yield len(shown)


def _pinned(shown: Sequence[Event]) -> set[str]:
    messages = {event.id for event in shown if event.type == "core.user_message"}
    pinned = set()
    for event in shown:
        if event.type == "core.system_note" and event.payload.kind == "pin":
            pinned.add(event.id)
        elif event.type == "core.compaction":
            # A message that was kept here for being the task is no pin.
            is_ours = event.payload.decided_by == _DECIDED_BY
            pinned |= set(event.payload.pins_kept) - (messages if is_ours else set())
    return pinned
