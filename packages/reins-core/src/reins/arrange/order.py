"""One round as turns in an order that the target takes, with fillers where it needs them."""

from collections.abc import Set

from reins.arrange.content import mend_documents
from reins.arrange.inputs import input_turns, plain_turn
from reins.arrange.reply import model_turn
from reins.arrange.rounds import Round
from reins.arrange.rules import Rules
from reins.arrange.state import Context, State
from reins.arrange.template import put_notes_in_results, reshaped
from reins.arrange.turns import (
    GO_ON,
    NO_REPLY,
    Call,
    Message,
    ModelItem,
    ModelTurn,
    Reasoning,
    Speech,
    Turn,
    UserTurn,
    Verbatim,
)
from reins.contract.landing import Adjustment
from reins.events.parts import Document


def arrange_round(
    round: Round, prefix_digest: str | None, abandoned: Set[int], context: Context, state: State
) -> list[Turn]:
    """The turns of one round. `prefix_digest` is given if the model binds its signatures."""
    turns: list[Turn] = []
    rules, profile = context.rules, context.profile
    goes_on = bool(state.server_calls)  # Nothing may come between such a call and its result.
    moved: list[Message] = []
    reply = model_turn(round, prefix_digest, abandoned, moved, context, state)
    calls: list[Call] = []
    if items := reply.items:
        if (
            state.last in ("start", "model")
            and not goes_on
            and _needs_user_before(items[0], context, state)
        ):
            turns.append(_user_filler(round, state))
        turns.append(reply)
        state.last = "model"
        begins_well = state.loop_has_reasoning if state.in_loop else type(items[0]) is Reasoning
        state.loop_has_reasoning = begins_well and round.home and reply.intact
        for item in items:
            if type(item) is Call:
                calls.append(item)

    if items and not moved and (plain := plain_turn(round, calls, context, state)):
        state.in_loop = bool(calls)
        _add_user_turn(plain, turns, context, state)
        return reshaped(turns, context, state) if profile.reshapes_turns else turns

    if inputs := input_turns(round, calls, moved, context, state):
        # With no reply between them, these inputs and the last are one turn to the provider.
        state.in_loop = bool(calls) or (state.in_loop and not items)
    for turn in inputs:
        if isinstance(turn, UserTurn):
            if state.media:
                mend_documents(turn, rules)
            if profile.user_ends_reasoning and profile.takes_tools:
                put_notes_in_results(turn, reply, state)
            _add_user_turn(turn, turns, context, state)
        else:
            turns.append(turn)
            if rules.system_notes == "before_model":
                state.last = "system"

    if items and not inputs:
        state.in_loop = _stays_open(round, reply, context, state)
        if not state.in_loop:
            turns.append(_user_filler(round, state))
    return reshaped(turns, context, state) if profile.reshapes_turns else turns


def _needs_user_before(first: ModelItem, context: Context, state: State) -> bool:
    rules = context.rules
    if state.last == "model":
        return rules.alternates
    return bool(state.opening or (rules.starts_with_user and not _leads(first, rules)))


def _leads(item: ModelItem, rules: Rules) -> bool:
    replaces = rules.replaces_history
    return bool(isinstance(item, Verbatim) and replaces and replaces(item.block))


def _add_user_turn(turn: UserTurn, turns: list[Turn], context: Context, state: State) -> None:
    if not turn.messages:
        state.last = "results"
        turns.append(turn)
        return
    rules, profile = context.rules, context.profile
    can_follow_results = not profile.takes_tools or (
        rules.user_after_results
        and (rules.documents_after_results or not (state.media and _has_document(turn)))
    )
    if turn.results:
        if can_follow_results:
            state.last = "user"
            turns.append(turn)
            return
        state.last = "results"
        turns.append(UserTurn(turn.results, []))
        turn = UserTurn([], turn.messages)
    if (
        state.last == "system"
        or (state.last == "results" and not can_follow_results)
        or (state.last in ("user", "results") and rules.alternates)
    ):
        trace = turn.messages[0].trace
        detail = "a model turn was put before this message"
        event_id = trace.event.id if trace else None
        state.adjustments.append(Adjustment("filler_turn", detail, event_id))
        turns.append(ModelTurn([Speech(None, NO_REPLY, {})]))
        state.in_loop = False
    turns.append(turn)
    state.last = "user"


def _has_document(turn: UserTurn) -> bool:
    return any(isinstance(piece, Document) for each in turn.messages for piece in each.content)


def _stays_open(round: Round, reply: ModelTurn, context: Context, state: State) -> bool:
    """Whether a reply that nothing follows is sent as it is, for the model to carry on."""
    if isinstance(last := reply.items[-1], Verbatim) and last.replay.get("byClient"):
        return True
    paused = (round.reply[-1].replay or {}).get("paused") and any(
        isinstance(item, Verbatim) for item in reply.items
    )
    prefill = context.prefill and all(isinstance(item, Speech) for item in reply.items)
    resumes = paused and context.rules.block_link and context.rules.pauses
    if not (prefill or state.server_calls or resumes):
        return False
    if isinstance(last, Speech) and last.trace and last.text.rstrip() not in ("", last.text):
        last.trace.lose("trimmed")
        last.text = last.text.rstrip()
    return True


def _user_filler(round: Round, state: State) -> UserTurn:
    detail = "a user turn was put beside this reply"
    state.adjustments.append(Adjustment("filler_turn", detail, round.reply[0].id))
    state.last = "user"
    return UserTurn([], [Message(None, [GO_ON], "user")])
