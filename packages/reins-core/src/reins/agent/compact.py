"""Makes room after a context overflow, with a summary that needs no model."""

from collections.abc import Iterator, Sequence
from itertools import accumulate

from reins.arrange.fold import fold
from reins.arrange.rounds import MODEL_TYPES
from reins.bound.model import BoundModel
from reins.events.drafts import compaction
from reins.events.envelope import Draft, Event
from reins.events.json import json_text
from reins.events.jsonl import dump_event
from reins.events.parts import Text

_DECIDED_BY = "threshold"
_HEADING = "Earlier events were removed to fit the context window. In outline:"
_EXCERPT = 200
_SUMMARY_RANGE = (600, 8000)
# Generous, so that only a message that surely cannot fit is given up on.
_CHARACTERS_PER_TOKEN = 6


def compaction_for(events: Sequence[Event], model: BoundModel) -> Draft | None:
    """A compaction of about the older half of what is shown, or `None` if none can help.

    Pins and the last user message stay. The message that began the run, and the newest exchange,
    go only when nothing else is left.
    """
    shown = sorted(fold(events, model.model).shown, key=lambda event: event.seq)
    said = [event for event in shown if event.type == "core.user_message"]
    room = model.capabilities.context_window * _CHARACTERS_PER_TOKEN
    if said and len(_text_of(said[-1])) > room:
        return None
    began = max((event.seq for event in events if event.type == "core.run_ended"), default=0)
    first = [event for event in said if event.seq > began][:1]
    return _keeping(first + said[-1:], shown) or _keeping(said[-1:], shown)


def _keeping(task: Sequence[Event], shown: Sequence[Event]) -> Draft | None:
    kept = _pinned(shown) | {event.id for event in task}
    sizes = [
        0 if event.id in kept or event.type == "core.compaction" else len(dump_event(event))
        for event in shown
    ]
    freed = [0, *accumulate(sizes)]
    cuts = [cut for cut in _cuts(shown) if freed[cut]]
    if not cuts:
        return None
    # Best is a cut that spares the newest exchange, takes in the earlier summaries and frees half.
    sparing = cuts[:-1] or cuts
    summaries = [index for index, event in enumerate(shown) if event.type == "core.compaction"]
    sparing = [cut for cut in sparing if cut > max(summaries, default=0)] or sparing
    cut = next((cut for cut in sparing if freed[cut] * 2 >= freed[-1]), sparing[-1])
    covered = shown[:cut]
    return compaction(
        _summary([event for event in covered if event.id not in kept], freed[cut]),
        covers=(1, covered[-1].seq),
        keep=[event.id for event in covered if event.id in kept],
        decided_by=_DECIDED_BY,
    )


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


def _summary(removed: Sequence[Event], freed: int) -> str:
    summaries_first = sorted(removed, key=lambda event: event.type != "core.compaction")
    text = "\n".join(filter(None, map(_outline, summaries_first)))
    shortest, longest = _SUMMARY_RANGE
    third = min(max(freed // 8, shortest), longest) // 3
    if len(text) > third * 3:
        text = f"{text[:third]}\n[…]\n{text[-2 * third :]}"
    return f"{_HEADING}\n{text}"


def _outline(event: Event) -> str | None:
    payload = event.payload
    match event.type:
        case "core.compaction":
            return str(payload.summary.removeprefix(_HEADING).strip())
        # A summary is trusted, so nothing untrusted is quoted in it.
        case "core.tool_result":
            what = "an error" if payload.is_error else "a result"
            return f"- It gave {what} of {len(_text_of(event))} characters, now removed."
        case _ if event.trust == "untrusted":
            return None
        case "core.user_message":
            return f"- The user said: {_excerpt(_text_of(event))}"
        case "core.model_text":
            return f"- You said: {_excerpt(payload.text)}"
        case "core.tool_call":
            return f"- You called {_excerpt(f'{payload.name}({json_text(payload.args)})')}"
        case "core.system_note":
            return f"- A note said: {_excerpt(payload.text)}"
    return None


def _text_of(event: Event) -> str:
    return " ".join(part.text for part in event.payload.content if isinstance(part, Text))


def _excerpt(text: str) -> str:
    return " ".join(text[:_EXCERPT].split()) + "…" * (len(text) > _EXCERPT)
