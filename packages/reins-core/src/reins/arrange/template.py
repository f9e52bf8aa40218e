"""Reshapes a round's turns so that the model's chat template shows all of them.

A template turns messages into the text that an open-weight model reads. Many reject a shape that
the protocol allows, or leave part of it out. The profile says which.
"""

from collections.abc import Iterable, Iterator
from itertools import groupby

from reins.arrange.frames import NOTE, frame, headed, label
from reins.arrange.reply import is_own, is_signed
from reins.arrange.state import Context, State
from reins.arrange.turns import (
    GO_ON,
    Call,
    Message,
    ModelItem,
    ModelTurn,
    Piece,
    Reasoning,
    SharedTrace,
    Speech,
    Trace,
    Turn,
    UserTurn,
)
from reins.contract.capabilities import Capabilities
from reins.contract.landing import Adjustment
from reins.events.json import json_text


def put_notes_in_results(turn: UserTurn, reply: ModelTurn, state: State) -> None:
    """Move notes to the end of the last result, where they do not end the model's turn."""
    has_reasoning = state.loop_has_reasoning or Reasoning in map(type, reply.items)
    only_notes = all(message.slot == "user-role" for message in turn.messages)
    if not (has_reasoning and only_notes and turn.messages and turn.results):
        return
    result = turn.results[-1]
    if result.references:
        return
    shares: list[tuple[Trace, str | None]] = [(result.trace, None)] if result.trace else []
    for note in turn.messages:
        if note.trace:
            note.trace.lose("note_in_result")
            shares.append((note.trace, note.slot))
        result.content += note.content
    result.trace, turn.messages = SharedTrace(shares), []


def reshaped(turns: list[Turn], context: Context, state: State) -> list[Turn]:
    """The turns of one round, which are legal for the protocol, as the template takes them."""
    profile = context.profile
    for turn in turns:
        if isinstance(turn, ModelTurn):
            if not profile.takes_tools:
                turn.items = [_as_speech(item, state) for item in turn.items]
            for item in () if profile.shows_calls else turn.items:
                if isinstance(item, Call):
                    item.trace.lose("hidden_by_template")
            if profile.template_tags:
                _escape_tags(turn, profile.template_tags)
        elif isinstance(turn, UserTurn):
            if not profile.takes_tools:
                _results_as_messages(turn)
            _join_messages(turn, profile, state)
    return list(_split(turns, profile, state))


def _as_speech(item: ModelItem, state: State) -> ModelItem:
    if not isinstance(item, Call):
        return item
    item.trace.lose("call_as_text")
    state.called.pop(item.name, None)
    return Speech(item.trace, f"[I called {item.name} with {json_text(item.args)}.]", {})


def _results_as_messages(turn: UserTurn) -> None:
    messages = []
    for result in turn.results:
        if result.trace:
            result.trace.lose("call_as_text")
        what = "An error" if result.is_error else "A result"
        heading = f"[{what} from an earlier call of {label(result.call.name)}, not from the user.]"
        messages.append(Message(result.trace, headed(result.content, heading), "user-text"))
    turn.results, turn.messages = [], messages + turn.messages


def _escape_tags(turn: ModelTurn, tags: tuple[str, ...]) -> None:
    for item in turn.items:
        if not (isinstance(item, Speech) and item.trace and "<" in item.text):
            continue
        if item.text.lstrip().startswith(tags[0]) and is_own(item.replay):
            # Its own reasoning, stored as text. The template knows what to do with that.
            item.trace.lose("hidden_by_template")
            continue
        for tag in tags:
            if tag in item.text:
                item.trace.lose("escaped")
                item.text = item.text.replace(tag, f"&lt;{tag[1:]}")


def _join_messages(turn: UserTurn, profile: Capabilities, state: State) -> None:
    messages = turn.messages
    if state.opening and messages:
        messages[0].content = frame([state.opening], NOTE, ' kind="prompt"') + messages[0].content
        state.opening = None
    if profile.alternates and len(messages) > 1:
        for message in messages:
            if message.trace:
                message.trace.lose("merged")
        shares = [(message.trace, message.slot) for message in messages if message.trace]
        content = [piece for message in messages for piece in message.content]
        messages = turn.messages = [
            Message(SharedTrace(shares) if shares else None, content, "user")
        ]
    for message in messages:
        if len(message.content) > 1:  # Some templates show no list of parts, or only its first.
            message.content = list(_joined_texts(message.content))


def _joined_texts(content: Iterable[Piece]) -> Iterator[Piece]:
    for kind, pieces in groupby(content, type):
        run = list(pieces)
        yield from ["\n\n".join(map(str, run))] if kind is str else run


def _split(turns: list[Turn], profile: Capabilities, state: State) -> Iterator[Turn]:
    for turn, following in zip(turns, [*turns[1:], None], strict=False):
        if isinstance(turn, ModelTurn) and isinstance(following, UserTurn) and following.results:
            yield from _calls_and_results(turn, following, profile, state)
            following.results = []
        elif not isinstance(turn, UserTurn) or turn.messages:
            # Results went before, in a turn of their own: llama.cpp puts the text of a message
            # ahead of the results in it.
            yield turn


def _calls_and_results(
    reply: ModelTurn, answer: UserTurn, profile: Capabilities, state: State
) -> Iterator[Turn]:
    items, results = reply.items, answer.results
    # A signature covers the turn as it was written, and shows that no template reads it.
    may_split = not any(map(is_signed, items)) and not (
        profile.chat_template == "unknown" and is_own(results[0].call.replay)
    )
    if may_split and not profile.text_beside_calls and Speech in map(type, items):
        said: list[ModelItem] = [item for item in items if isinstance(item, Speech)]
        items = [item for item in items if not isinstance(item, Speech)]
        _declare_split(said)
        yield ModelTurn(said, reply.intact)
        if profile.alternates or profile.joins_model_turns:
            detail = "a user turn was put between this call and the text beside it"
            call_id = results[0].call.trace.event.id
            state.adjustments.append(Adjustment("filler_turn", detail, call_id))
            yield UserTurn([], [Message(None, [GO_ON], "user")])
    if not (may_split and profile.one_call_per_turn and len(results) > 1):
        yield ModelTurn(items, reply.intact)
        yield UserTurn(results, [])
        return
    _declare_split(result.call for result in results)
    before_first = [item for item in items if not isinstance(item, Call)]
    for result in results:
        yield ModelTurn([*before_first, result.call], reply.intact)
        yield UserTurn([result], [])
        before_first = []


def _declare_split(items: Iterable[ModelItem]) -> None:
    for item in items:
        if item.trace:
            item.trace.lose("split_turn")
