"""Where a change of tools or of effort stands in a history, for a model that takes it there.

It stands just before the first reply that was asked for under it. What it says is the difference
from the change before it in the request, so it is right whichever rounds are left out.
"""

from bisect import bisect_right
from operator import attrgetter

from reins.arrange.rounds import Round
from reins.arrange.state import Context, State
from reins.arrange.turns import Change, Trace


def change_before(following: Round | None, context: Context, state: State) -> Change | None:
    """What the reply of the `following` round, or else the next reply, has yet to be told."""
    steps = context.steps
    at = len(steps) - 1
    if following:
        seen = following.after_seq or following.reply[0].seq
        at = bisect_right(steps, seen, key=attrgetter("seq")) - 1
    # Nothing can come inside a reply that is paused or begun, so the change waits for its end.
    if at <= state.step or state.last in ("start", "model") or state.server_calls:
        return None
    old, new, state.step = steps[state.step], steps[at], at
    if not new.differs_from(old):
        return None
    added = [tool for name, tool in new.tools.items() if old.tools.get(name) != tool]
    removed = [name for name in old.tools if name not in new.tools]
    state.withdrawn = tuple(name for name in (*state.withdrawn, *removed) if name not in new.tools)
    state.traces.append(trace := Trace(context.changes[new.seq]))
    if context.rules.system_notes == "before_model":
        state.last = "system"
    effort = new.effort if new.effort != old.effort else None
    return Change(trace, added, removed, effort, steps[0].tools.keys(), state.withdrawn)
