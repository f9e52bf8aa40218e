"""Sessions that are too long for a small window."""

import reins
from reins.events import BudgetUsage, RunError, Tokens
from support.histories import call, claude, origin, result

WINDOW = 16_000


def small(model="claude-sonnet-4-5", window=WINDOW, **options):
    return claude(model, capabilities={"context_window": window}, on_overflow="fit", **options)


def words(count):
    return "word " * count


def session(rounds, size=400):
    timeline = reins.Timeline([reins.user_message("The task")])
    for _ in range(rounds):
        add_round(timeline, words(size))
    return timeline


def add_round(timeline, *content, replay=None):
    id = f"call{len(timeline)}"
    timeline.extend([call(id, replay=replay), result(id, *content)])


def usage(input, output=10):
    spent = BudgetUsage(tokens=Tokens(input=input, output=output), tool_calls=0, wall_ms=0)
    return reins.draft(spent)


def overflow(model, **detail):
    detail = origin(model, **detail)
    error = RunError(category="context_overflow", message="No", retryable=False, detail=detail)
    return reins.draft(error)


def reasons(request, type="core.tool_result"):
    return [" ".join(each.reasons) for each in request.landings if each.type == type]
