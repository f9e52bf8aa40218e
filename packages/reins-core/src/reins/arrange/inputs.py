"""What came after a reply, as turns: results first, then messages and notes."""

from reins.arrange import results
from reins.arrange.content import marked, pieces_of
from reins.arrange.frames import NOTE, SUMMARY, frame, label
from reins.arrange.rounds import Round
from reins.arrange.state import Context, State
from reins.arrange.turns import Call, Message, Piece, Result, SystemTurn, Trace, UserTurn
from reins.events.parts import Text


def input_turns(
    round: Round, calls: list[Call], moved: list[Message], context: Context, state: State
) -> list[UserTurn | SystemTurn]:
    """The turns that follow a reply which made `calls`, and the media in `moved`."""
    waiting = results.waiting_for(calls)
    answers: dict[str, Result] = {}
    overflow: list[Message] = []
    said: list[Message | SystemTurn] = [*moved]

    for position, event in enumerate(round.inputs):
        trace = Trace(event)
        state.traces.append(trace)
        item: Message | SystemTurn | None = None
        if (event_type := event.type) == "core.tool_result":
            if answered := results.take_call(waiting, event, state):
                answers[answered.id] = results.paired(trace, answered, overflow, context, state)
            else:
                item = results.unpaired(trace, context, state)
        elif event_type == "core.user_message":
            item = _user_message(trace, context, state)
            if item and (len(answers) < len(calls) or position < round.unseen):
                trace.lose("moved")
        elif event_type == "core.system_note":
            item = _note(trace, context)
        else:
            item = _summary(trace, context)
        if item is not None:
            said.append(item)

    answered_all = [answers.get(call.id) or results.filler(call, state) for call in calls]
    return _grouped(UserTurn(answered_all, overflow), said, context)


def _grouped(
    first: UserTurn, said: list[Message | SystemTurn], context: Context
) -> list[UserTurn | SystemTurn]:
    turns: list[UserTurn | SystemTurn] = [first] if first.results else []
    held: list[SystemTurn] = []
    for item in said:
        if isinstance(item, SystemTurn):
            (turns if context.rules.system_notes == "anywhere" else held).append(item)
        elif turns and isinstance(last := turns[-1], UserTurn):
            last.messages.append(item)
        else:
            turns.append(UserTurn([], [item]))
    if held and not turns:
        return [UserTurn([], [_framed_note(note.trace, note.text, context) for note in held])]
    return [*turns, *held] if held else turns


def _user_message(trace: Trace, context: Context, state: State) -> Message | None:
    if content := pieces_of(trace.event.payload.content, trace, context, state):
        return Message(trace, marked(content, trace.event, context), "user")
    trace.drop("blank")
    return None


def _note(trace: Trace, context: Context) -> Message | SystemTurn | None:
    event = trace.event
    if not event.payload.text.strip():
        trace.drop("blank")
        return None
    text = context.escape(event.payload.text, trace)
    if (
        event.trust == "system"
        and not event.payload.directive
        and context.profile.mid_conversation_system
        and context.profile.system_role
        and context.rules.system_notes != "never"
    ):
        return SystemTurn(trace, text)
    return _framed_note(trace, text, context)


def _framed_note(trace: Trace, text: str, context: Context) -> Message:
    trace.lose("framed_note")
    kind = f' kind="{label(trace.event.payload.kind)}"'
    return Message(trace, frame(marked([text], trace.event, context), NOTE, kind), "user-role")


def _summary(trace: Trace, context: Context) -> Message:
    trace.lose("summary_as_user")
    text = context.escape(trace.event.payload.summary, trace)
    return Message(trace, frame(marked([text], trace.event, context), SUMMARY), "user-text")


def plain_turn(round: Round, calls: list[Call], context: Context, state: State) -> UserTurn | None:
    """The turn of each call's result in order, then user messages, each of one harmless text.

    This is a short way through inputs that need no repair, which nearly all are. It gives what
    `input_turns` would give, or nothing.
    """
    if round.unseen or not round.inputs:
        return None
    results: list[Result] = []
    messages: list[Message] = []
    traces = []
    waiting = calls[::-1]
    for event in round.inputs:
        if event.type != ("core.tool_result" if waiting else "core.user_message"):
            return None
        payload = event.payload
        parts = payload.content
        if len(parts) != 1 or type(part := parts[0]) is not Text:
            return None
        if not (text := part.text) or "<" in text or text.isspace():
            return None
        traces.append(trace := Trace(event))
        content: list[Piece] = [text]
        if waiting or event.trust == "untrusted":  # `marked` checks too, and most results are.
            content = marked(content, event, context)
        if not waiting:
            messages.append(Message(trace, content, "user"))
            continue
        call = waiting.pop()
        if call.id != payload.tool_call_id or payload.is_error or "fields" in call.replay:
            return None
        # A stand-in signature, which every foreign call has on Gemini, leaves the result as it is.
        if call.trace.reasons not in ((), ("placeholder_signature",)):
            return None
        if state.filled and event.parent_id in state.filled:
            return None
        results.append(Result(trace, call, content, False))
    if waiting:
        return None
    state.traces += traces
    return UserTurn(results, messages)
