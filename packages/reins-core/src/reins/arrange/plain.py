"""A short way through the inputs that need no repair, which nearly all do.

`inputs` is the definition. This gives what that would give, or nothing.
"""

from reins.arrange.content import marked
from reins.arrange.rounds import Round
from reins.arrange.state import Context, State
from reins.arrange.turns import Call, Message, Result, Trace, UserTurn
from reins.events.parts import Text


def plain_turn(round: Round, calls: list[Call], context: Context, state: State) -> UserTurn | None:
    """The turn of each call's result in order, then user messages, each of one harmless text."""
    if round.unseen or not round.inputs or len(round.inputs) < len(calls):
        return None
    results: list[Result] = []
    messages: list[Message] = []
    traces = []
    for event in round.inputs:
        call = calls[len(results)] if len(results) < len(calls) else None
        if event.type != ("core.user_message" if call is None else "core.tool_result"):
            return None
        payload = event.payload
        parts = payload.content
        if len(parts) != 1 or type(parts[0]) is not Text:
            return None
        text = parts[0].text
        if not text or "<" in text or text.isspace():
            return None
        trace = Trace(event)
        traces.append(trace)
        if call is None:
            messages.append(Message(trace, marked([text], event, context), "user"))
        elif (
            call.id != payload.tool_call_id
            or call.trace.reasons
            or payload.is_error
            or (state.filled and event.parent_id in state.filled)
        ):
            return None
        else:
            results.append(Result(trace, call, marked([text], event, context), False))
    state.traces += traces
    return UserTurn(results, messages)
