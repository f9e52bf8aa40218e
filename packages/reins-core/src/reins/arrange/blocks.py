"""Pairs the two halves of a server tool's work, which can lie in different replies."""

from collections.abc import Sequence

from reins.arrange.rounds import Round
from reins.arrange.rules import Rules
from reins.events.envelope import Event


def link_of(event: Event, rules: Rules) -> tuple[str | None, str | None]:
    """The server call that a whole provider block opens, and the one that it closes."""
    if event.type != "ext.provider_block" or rules.block_link is None or is_cut(event):
        return None, None
    return rules.block_link(event.payload.block)


def is_cut(event: Event) -> bool:
    return bool(event.replay and event.replay.get("incomplete"))


def open_calls(
    rounds: Sequence[Round], index: int, stop: int, rules: Rules
) -> tuple[set[int], bool]:
    """The `seq` of each server call of a round that was abandoned, and whether one still waits.

    A call waits for as long as only its own model's calls, and their results, follow.
    Only the rounds before `stop` are looked at.
    """
    waiting: dict[str, int] = {}
    abandoned = set()
    for position in range(index, stop):
        later = rounds[position]
        if not later.home:
            break
        for event in later.reply:
            opens, closes = link_of(event, rules)
            if closes is not None:
                waiting.pop(closes, None)
            if opens is not None and position == index:
                if opens in waiting:
                    abandoned.add(event.seq)
                waiting.setdefault(opens, event.seq)
        if not (waiting and rules.pauses and _only_answers(later)):
            break
        if position > index and all(event.type != "core.tool_call" for event in later.reply):
            break
    else:
        if resumes := rules.resumes_block:
            unanswered = (each for each in rounds[index].reply if each.seq in waiting.values())
            abandoned.update(each.seq for each in unanswered if not resumes(each.payload.block))
        return abandoned, True
    return abandoned | set(waiting.values()), False


def _only_answers(round: Round) -> bool:
    calls = [event.payload.tool_call_id for event in round.reply if event.type == "core.tool_call"]
    for event in round.inputs:
        if event.type != "core.tool_result" or event.payload.tool_call_id not in calls:
            return False
        calls.remove(event.payload.tool_call_id)
    return True
