"""Events in, request out: the pure half of every backend.

1. Fold: hide bookkeeping and apply compactions, which leaves the events that the model is shown.
2. Fit: if they must fit the window, or are past a limit of the protocol, let some give way.
3. Rounds: cut them where the model took a turn.
4. Arrange: repair each round into turns that are legal for the target.
5. Encode: have the protocol write each turn as its own messages.
6. Assemble: join the messages with the tools and settings.

A round depends only on those before it. So a timeline can keep the work of steps 1 to 5 for the
rounds that were answered (`cache`), and the next request repeats it only for the new ones.
"""

from collections.abc import Sequence, Set
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from pydantic_core import to_json

from reins.arrange.changes import change_before
from reins.arrange.order import arrange_round
from reins.arrange.rounds import ServerCalls, extend_rounds
from reins.arrange.turns import Change, Trace, Turn
from reins.contract.errors import LoweringError
from reins.contract.request import LoweredRequest
from reins.contract.settings import Settings
from reins.contract.tools import AnyTool
from reins.events.envelope import Event
from reins.events.replay import Replay
from reins.events.timeline import Timeline
from reins.models.target import Target, losing_only
from reins.pipeline.assemble import assemble, route_to_cache
from reins.pipeline.cache import Kept, Prefix
from reins.pipeline.changes import with_changes
from reins.pipeline.learned import taught
from reins.pipeline.prepare import check_order, prompt_of
from reins.pipeline.recipe import Recipe, recipe_of
from reins.wire.messages import History, Messages
from reins.wire.prompt import Prompt
from reins.wire.protocol import WireProtocol

if TYPE_CHECKING:
    from reins.window.fit import Fit

# Events lowered at a time. More would keep enough objects alive to wake the garbage collector.
_BATCH = 96
# The last events are a batch of their own, since placing a cache marker parses its whole batch.
_TAIL = 8
_NONE: frozenset[int] = frozenset()


def lower(
    protocol: WireProtocol,
    target: Target,
    events: Sequence[Event],
    tools: Sequence[AnyTool],
    system_prompt: str | None,
    settings: Settings,
) -> LoweredRequest:
    """The request for `events`, or a `LoweringError` if there is no valid one."""
    if not isinstance(events, Timeline):
        check_order(events := list(events))
    target = taught(target, settings.learned, events)
    if settings.on_loss == "raise":
        target = losing_only(settings.allow_losses, target)
    truncates = target.profile.truncates_past and target.profile.source("truncates_past") != "host"
    if truncates and settings.on_overflow is None:
        settings = replace(settings, on_overflow="fit")  # The host is known to cut it blindly.
    prompt = prompt_of(protocol, target, tools, system_prompt, settings)
    prompt, plan = with_changes(protocol, prompt, events, tools)
    recipe = recipe_of(protocol, prompt, plan)
    if prompt.system and not target.profile.system_role:
        prompt.adjust("system_as_user", "the model has no system role")
        prompt = replace(prompt, system=None)
    is_held_to_window = settings.on_overflow in ("fit", "raise")
    # A host that has named its window may count the limit on output against it.
    if is_held_to_window or target.profile.source("context_window") == "learned":
        from reins.window import request as window  # Many programs never fit a request.

        recipe = recipe._replace(fitting=window.options_of(protocol, prompt, recipe.system_prompt))

    kept = Kept.take(events, recipe)
    fit = kept.fit()
    if fit and is_held_to_window and (refusal := window.refusal_of(fit, prompt)):
        kept.give_back(events)
        raise refusal
    whole = _lower_history(kept, fit)
    _check_answerable(whole, kept.log)
    # Signatures are bound to the tools, of which a body may invent some for the calls that its
    # history turns out to hold. They seldom differ from those of the last request.
    if whole.digest and (stubs := _stubs(protocol, prompt, whole)) != kept.stubs:
        kept.stubs = stubs
        whole = _lower_history(kept, fit)
    if plan and plan.steps[whole.state.step].differs_from(plan.steps[-1]):
        prompt.ignore("tools or effort", "the change waits for the end of the reply under way")
    history = _history(whole)
    if fit and recipe.fitting:
        prompt = window.with_room_for_reply(prompt, fit, protocol, history)
    body = assemble(protocol, prompt, history, whole.encoded, route_to_cache(prompt, events))
    request = _request(kept, fit, whole, prompt, body)
    kept.give_back(events)
    return request


def _lower_history(kept: Kept, fit: "Fit | None") -> Prefix:
    prefix, new_events = kept.prefix_for(fit)
    _cut_into_rounds(prefix, new_events)
    return _completed(prefix)


def _stubs(protocol: WireProtocol, prompt: Prompt, whole: Prefix) -> bytes:
    names = protocol.stub_tools(prompt, _history(whole))
    return to_json(names) if names else b""


def _cut_into_rounds(prefix: Prefix, shown: Sequence[Event]) -> None:
    rounds, start = prefix.rounds, 0
    while start < len(shown):
        # Rounds that stay open are looked at again, so the batch grows with them.
        stop = start + _BATCH + len(rounds)
        if start < len(shown) - _TAIL:
            stop = min(stop, len(shown) - _TAIL)
        extend_rounds(rounds, shown[start:stop], prefix.recipe.target.model)
        del rounds[: _arrange(prefix, final=False)]
        start = stop


def _completed(prefix: Prefix) -> Prefix:
    """A copy in which the open rounds are lowered too."""
    whole, last = prefix.copy(), prefix.rounds[-1]
    if whole.context.rules.continues_by_token and last.home and last.continuation:
        whole.continuation = last.continuation
        whole.state.traces += (Trace(event, ("continued",)) for event in last.reply)
        whole.rounds = whole.rounds[:-1]
    _arrange(whole, final=True)
    return whole


def _arrange(prefix: Prefix, *, final: bool) -> int:
    """Lower every round if `final`, else those that no later event can change. Counts them."""
    rounds, context, state = prefix.rounds, prefix.context, prefix.state
    count = len(rounds) if final else len(rounds) - 1
    # Arranging all and then encoding all is a tenth faster than doing both to each round.
    turns: list[Turn | Change] = []
    start = len(state.traces)
    server_calls = ServerCalls(rounds, count, context.rules)
    for index in range(count):
        round = rounds[index]
        abandoned: Set[int] = _NONE
        if round.has_blocks and context.rules.block_link:
            # A server tool's call may be answered in a later round. Until that is settled, its
            # own round has to wait.
            abandoned, undecided = server_calls.open_in(index)
            if undecided and not final:
                count = index
                break
        digest = prefix.digest if prefix.hash else None
        turns += (arranged := arrange_round(round, digest, abandoned, context, state))
        if context.steps and arranged:
            following = rounds[index + 1] if index + 1 < len(rounds) else None
            turns += filter(None, [change_before(following, context, state)])
        if prefix.hash:  # The next round's signatures are bound to this one's bytes.
            _encode(prefix, turns, start)
            turns, start = [], len(state.traces)
    _encode(prefix, turns, start)
    return count


def _encode(prefix: Prefix, turns: list[Turn | Change], first_trace: int) -> None:
    encode, target = prefix.recipe.protocol.encode, prefix.recipe.target
    out = Messages(prefix.encoded, prefix.state.claimed)
    for turn in turns:
        if isinstance(turn, Change):
            prefix.recipe.protocol.encode_change(turn, out, target)
        else:
            encode(turn, out, target)
    written = out.flush(prefix.state.traces, first_trace)
    prefix.size += len(written)
    if prefix.hash:
        prefix.hash.update(written)


def _request(
    kept: Kept, fit: "Fit | None", whole: Prefix, prompt: Prompt, body: bytes
) -> LoweredRequest:
    model, recipe, log = prompt.target.model, kept.recipe, kept.log
    last_seq = log[-1].seq
    replay = Replay(provider=model.provider, api=model.api, model=model.id, afterSeq=last_seq)
    if digest := whole.digest:
        replay["prefixDigest"] = digest
    measure = partial(_measure, recipe, prompt, log, len(log))
    if fit and recipe.fitting:
        measure = partial(_measured, fit.tokens, fit.window)
        if fit.window:
            replay["weighed"] = [fit.prompt_size, fit.size]
    return LoweredRequest(
        model=model,
        body=body,
        adjustments=whole.state.adjustments + prompt.adjustments,
        account=kept.account(fit, whole),
        replay=dict(replay),
        tool_names=prompt.original_names,
        tool_schemas=prompt.schemas.given,
        asks_for_json=prompt.settings.output_schema is not None,
        headers=prompt.headers,
        reshapings=prompt.schemas.reshapings,
        output_reshaping=prompt.schemas.output_reshaping,
        capabilities=prompt.target.profile,
        max_tokens=prompt.settings.max_tokens,
        dropped_through=fit.dropped_through if fit else 0,
        measure=measure,
    )


def _measured(tokens: int, window: int | None) -> tuple[int, int | None]:
    return tokens, window


def _measure(
    recipe: Recipe, prompt: Prompt, log: list[Event], length: int
) -> tuple[int, int | None]:
    """The estimate and the window of a request that was not fitted to it."""
    from reins.window.request import options_of

    options = options_of(recipe.protocol, prompt, recipe.system_prompt)._replace(cuts=False)
    fit = Kept(recipe._replace(fitting=options), log[:length]).fit()
    assert fit
    return fit.tokens, fit.window


def _check_answerable(whole: Prefix, events: Sequence[Event]) -> None:
    if len(whole.encoded) == whole.preamble_length:
        last_id = events[-1].id if events else None
        where = f" up to event {last_id}" if last_id else ""
        raise LoweringError(f"the history has nothing to answer{where}", event_id=last_id)


def _history(whole: Prefix) -> History:
    state = whole.state
    lacks_reasoning = state.in_loop and not state.loop_has_reasoning
    return History(
        whole.encoded,
        list(state.called),
        state.last == "model",
        lacks_reasoning,
        whole.continuation,
        has_calls=bool(state.call_ids) and whole.context.profile.takes_tools,
        claimed=state.claimed,
        traces=state.traces,
    )
