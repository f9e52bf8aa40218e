"""A reply's events as one model turn: what goes home, and under which ids and names."""

from collections.abc import Set

from reins.arrange.generated import as_generated, move_generated
from reins.arrange.rounds import Round, is_cut, link_of
from reins.arrange.rules import NINE_CHARACTERS, has_signature
from reins.arrange.state import Context, State
from reins.arrange.tools import wire_name
from reins.arrange.turns import (
    Call,
    Message,
    ModelItem,
    ModelTurn,
    Reasoning,
    Speech,
    Trace,
    Verbatim,
)
from reins.contract.landing import Adjustment
from reins.events.envelope import Event
from reins.events.json import Json, has_surrogate
from reins.events.replay import joined_ids

ATTACHED_SIGNATURE = "thoughtSignature"
"""The `replay` key of a signature that rides on text, a call or a block."""

SIGNATURE_IN_ID = "__thought__"
"""A LiteLLM proxy ends a call's id with this and Gemini's signature, on Chat and Responses."""

_SIGNED_FIELD = "provider_specific_fields"
"""The key of a call in which that proxy puts the signature on Messages."""

LEFT_OUT = "[…]"
"""Stands between two pieces of reasoning for what could not be sent."""

_NO_REPLAY: Json = {}


def model_turn(
    round: Round,
    prefix_digest: str | None,
    abandoned: Set[int],
    moved: list[Message],
    context: Context,
    state: State,
) -> ModelTurn:
    """What can be sent of a round's reply. It may be nothing. Its media is added to `moved`."""
    turn, rules = ModelTurn([]), context.rules
    for event in round.reply:
        trace = Trace(event)
        state.traces.append(trace)
        # A plain dict is several times faster to search and to write than an event's read-only one.
        event_type, replay = event.type, {**(event.replay or _NO_REPLAY)}
        item: ModelItem | None
        if event_type == "core.model_thinking":
            item = _reasoning(trace, _why_not_home(event, round, prefix_digest, context), context)
            turn.intact &= item is not None
        else:
            if ATTACHED_SIGNATURE in replay and (
                reason := _why_not_home(event, round, prefix_digest, context)
                or (None if rules.signs_parts else "unsigned_reasoning")
            ):
                trace.lose(reason)
                replay = _without(replay, ATTACHED_SIGNATURE)
            if (
                "fields" in replay
                and (unsigned := _without_field(replay, _SIGNED_FIELD)) is not replay
                and (reason := _why_not_home(event, round, prefix_digest, context))
            ):
                trace.lose(reason)
                replay = unsigned
            if not round.home:
                if replay.get("citations"):
                    trace.lose("dropped_citations")
                replay = _NO_REPLAY
            elif (state.gone and not state.gone.isdisjoint(rules.points_to(replay))) or (
                "incomplete" in replay and "citations" in replay  # Its searches were not kept.
            ):
                trace.lose("orphaned" if event_type == "core.tool_call" else "dropped_citations")
                replay = _without_field(_without(replay, "citations"), "caller")
            if event_type == "core.model_text":
                item = _speech(trace, replay, context)
            elif event_type == "core.tool_call":
                item = _call(trace, replay, round, prefix_digest, context, state)
            elif made := as_generated(event, round.home, context):
                is_alone = event is round.reply[-1] and not any(map(_says_something, turn.items))
                item = move_generated(trace, made.payload, is_alone, moved, context, state)
                turn.intact = False
            else:
                item = _verbatim(trace, replay, round.home, abandoned, context, state)
                names = rules.names_of_block(trace.event.payload.block)
                (state.gone.difference_update if item else state.gone.update)(names)
                turn.intact &= item is not None
        if item is not None:
            turn.items.append(item)
        if context.compacted_replies and event.seq - 1 in context.compacted_replies:
            turn.intact = False
    items = turn.items
    if len(items) < len(round.reply) and context.profile.keeps_reasoning_apart:
        items = turn.items = _kept_apart(items, round, state)
    if items and type(items[-1]) is Reasoning and rules.lone_reasoning != "keep":
        _drop_lone_reasoning(items, context)
    if rules.calls_last and not _has_calls_last(items):
        _move_calls_last(items)
    if rules.placeholder_signature:
        _sign_first_call(items, rules.placeholder_signature)
    return turn


def is_own(replay: Json) -> bool:
    """Whether an item's `replay` shows that the target wrote it, which one made by hand cannot."""
    return "model" in replay


def is_signed(item: ModelItem) -> bool:
    """Whether the provider would notice a change to the turn that holds this item."""
    return (
        isinstance(item, Verbatim)
        or has_signature("", item.replay)
        or ATTACHED_SIGNATURE in item.replay
        or (isinstance(item, Call) and item.placeholder_signature is not None)
    )


def _without(holder: Json, key: str) -> Json:
    return {name: value for name, value in holder.items() if name != key}


def _without_field(replay: Json, key: str) -> Json:
    """`replay` itself, unless its `fields` have this key."""
    fields = replay.get("fields")
    has_it = isinstance(fields, dict) and key in fields
    return {**replay, "fields": _without(replay["fields"], key)} if has_it else replay


def _says_something(item: ModelItem) -> bool:
    return not isinstance(item, Reasoning)


def _kept_apart(items: list[ModelItem], round: Round, state: State) -> list[ModelItem]:
    others_before, count = {}, 0
    for event in round.reply:
        count += event.type != "core.model_thinking"
        others_before[event.seq] = count
    apart = items[:1]
    for item in items[1:]:
        last = apart[-1]
        if isinstance(item, Reasoning) and isinstance(last, Reasoning):
            thought = item.trace.event
            if others_before[thought.seq] != others_before[last.trace.event.seq]:
                detail = "text was put before this reasoning, in place of what was left out"
                state.adjustments.append(Adjustment("filler_turn", detail, thought.id))
                apart.append(Speech(None, LEFT_OUT, _NO_REPLAY))
        apart.append(item)
    return apart


def _sign_first_call(items: list[ModelItem], placeholder: str) -> None:
    # The provider checks only the turn under way. Earlier turns keep their placeholder all the
    # same, since taking it away would change a prefix that the provider has cached.
    for item in items:
        if type(item) is Call:
            own = item.replay.get(ATTACHED_SIGNATURE)
            if not ((type(own) is str and own) or SIGNATURE_IN_ID in item.id):
                item.trace.lose("placeholder_signature")
                item.placeholder_signature = placeholder
            return


def _why_not_home(event: Event, round: Round, digest: str | None, context: Context) -> str | None:
    if not round.home:
        return "foreign_reasoning"
    if not context.replay_reasoning or event.seq < context.rejected_at:
        return "reasoning_off"
    if digest is not None:
        # Lifted events, and those of TypeScript reins, have no digest. Assume that what came before
        # them is unchanged, unless there has been a compaction since.
        stored = (event.replay or _NO_REPLAY).get("prefixDigest")
        if event.seq < context.compacted_at if stored is None else stored != digest:
            return "changed_prefix"
    return None


def _reasoning(trace: Trace, refusal: str | None, context: Context) -> Reasoning | None:
    text, replay = trace.event.payload.text, trace.event.replay or _NO_REPLAY
    if refusal:
        trace.drop(refusal)
    elif not context.rules.replayable(text, replay):
        trace.drop("unsigned_reasoning")
    elif has_surrogate([text, replay]):
        trace.drop("invalid_unicode")  # Mended text would no longer match its signature.
    else:
        return Reasoning(trace, text, replay)
    return None


def _speech(trace: Trace, replay: Json, context: Context) -> Speech | None:
    text: str = trace.event.payload.text
    if (text and (not text.isspace() or context.rules.blank_text)) or (
        context.rules.signs_parts and replay.get(ATTACHED_SIGNATURE)
    ):
        return Speech(trace, text, replay)
    trace.drop("blank")
    return None


def _call(
    trace: Trace, replay: Json, round: Round, digest: str | None, context: Context, state: State
) -> Call:
    payload, rules, home = trace.event.payload, context.rules, round.home
    id, name, args = payload.tool_call_id, payload.name, payload.args
    if "|" in id and (both := joined_ids(trace.event)):
        id, item_id = both
        if home:
            replay = {**replay, "itemId": item_id}
        else:
            trace.lose("rewritten_id")
    profile, new_ids = context.profile, rules.call_ids
    legal_ids = (home and rules.own_call_ids) or new_ids
    if profile.call_ids == "nine_characters":
        new_ids = NINE_CHARACTERS
        if not (profile.chat_template == "unknown" and is_own(replay)):
            legal_ids = new_ids
    if is_signed_id := SIGNATURE_IN_ID in id:
        # A lifted id may be from anywhere, and only a gateway takes one like this.
        is_taken = ("afterSeq" in replay or profile.translates) and id not in state.call_ids
        if (refusal := _why_not_home(trace.event, round, digest, context)) or not is_taken:
            trace.lose(refusal or "foreign_reasoning")
            trace.lose("rewritten_id")
            id, is_signed_id = id.partition(SIGNATURE_IN_ID)[0], False
    if id in state.call_ids or not (is_signed_id or legal_ids.allows(id)):
        trace.lose("rewritten_id")
        stored, salt = id, len(state.call_ids)
        while (id := new_ids.substitute(stored, salt)) in state.call_ids:
            salt += 1
    state.call_ids.add(id)
    if name not in state.called:
        if (name := wire_name(name, rules, profile)) != payload.name:
            trace.lose("rewritten_name")
        state.called[name] = None
    if not isinstance(args, dict):
        trace.lose("wrapped_args")
        args = {"value": args}
    elif name in context.reshapings and (sent := context.reshapings[name].to_model(args)) != args:
        trace.lose("reshaped_args")
        args = sent
    return Call(trace, id, name, {**args}, replay)


def _verbatim(
    trace: Trace, replay: Json, home: bool, abandoned: Set[int], context: Context, state: State
) -> Verbatim | None:
    event, takes_block = trace.event, context.rules.takes_block
    if not (home and takes_block and takes_block(event.payload.block)):
        trace.drop("foreign_block")
        return None
    rules = context.rules
    opens, closes = link_of(event, rules)
    if (
        is_cut(event)
        or event.seq in abandoned
        or (closes is None and state.gone.intersection(rules.points_to(event.payload.block)))
        or (opens is not None and (opens in state.call_ids or not context.profile.takes_tools))
        or (closes is not None and closes not in state.server_calls)
    ):
        trace.drop("unpaired_block")
        return None
    if opens is not None:
        state.call_ids.add(opens)
        state.server_calls.add(opens)
    if closes is not None:
        state.server_calls.remove(closes)
    return Verbatim(trace, event.payload.block, replay)


def _drop_lone_reasoning(items: list[ModelItem], context: Context) -> None:
    has_content = not all(isinstance(item, Reasoning) for item in items)
    if has_content and context.rules.lone_reasoning == "needs_content":
        return
    while items and isinstance(last := items[-1], Reasoning):
        last.trace.drop("lone_reasoning")
        items.pop()


def _has_calls_last(items: list[ModelItem]) -> bool:
    passed_call = False
    for item in items:
        if type(item) is Call:
            passed_call = True
        elif passed_call:
            return False
    return True


def _move_calls_last(items: list[ModelItem]) -> None:
    passed_content = False
    for item in reversed(items):
        if not isinstance(item, Call):
            passed_content = True
        elif passed_content:
            item.trace.lose("reordered")
    items.sort(key=lambda item: isinstance(item, Call))
