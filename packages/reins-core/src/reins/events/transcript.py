"""A conversation as a person should see it."""

from collections.abc import Iterable

from reins.events.envelope import Event

_ALWAYS = ("core.user_message", "core.tool_call", "core.tool_result")


def transcript(events: Iterable[Event]) -> list[Event]:
    """The user's messages, the model's replies and the tools' results, in order.

    What was retracted, edited or regenerated is gone, and what a summary stands for is still
    there. Summaries, notes to the model, bookkeeping and unreadable reasoning are left out.
    """
    shown: list[Event] = []
    for event in events:
        if event.type == "core.retraction":
            first, last = event.payload.covers_seq
            later = []
            while shown and shown[-1].seq >= first:
                later.append(shown.pop())
            shown += (each for each in reversed(later) if each.seq > last)
        elif _is_for_people(event):
            shown.append(event)
    return shown


def _is_for_people(event: Event) -> bool:
    match event.type:
        case "core.model_text" | "core.model_thinking":
            return bool(event.payload.text or (event.replay or {}).get("citations"))
        case "ext.provider_block":
            return bool(event.payload.block.get("type") != "compaction")
    return event.type in _ALWAYS
