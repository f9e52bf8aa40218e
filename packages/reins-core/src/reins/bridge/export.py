"""`export`: a timeline as plain messages, with nothing that only a request needs."""

from collections.abc import Sequence
from copy import copy
from dataclasses import dataclass, replace
from typing import Any

from reins.arrange.results import NO_OUTPUT
from reins.arrange.rules import MediaLimits, Names, Rules
from reins.arrange.turns import ModelTurn, Result, Turn, UserTurn
from reins.bridge.lift import author, losses_at
from reins.contract.model import ModelRef
from reins.contract.settings import Settings
from reins.events.drafts import user_message
from reins.events.envelope import Event
from reins.events.json import Json
from reins.events.replay import Replay, replay_of
from reins.models.resolve import profile_of
from reins.models.target import Target
from reins.pipeline.lower import lower
from reins.pipeline.prepare import check_order
from reins.wire.lifter.node import LiftLoss
from reins.wire.messages import Messages
from reins.wire.protocol import WireProtocol, protocol_of

_SETTINGS = Settings(cache=False, trust_markers=False)
_ANY_NAME = Names(r"\s\S", longest=100_000)
# Only the format limits what is written. What one model lacks is for a later request to repair.
_ANY_MODEL: dict[str, Any] = {
    **dict.fromkeys(("images", "documents", "audio", "video", "mid_conversation_system"), True),
    **dict.fromkeys(("takes_tools", "system_role", "shows_calls", "text_beside_calls"), True),
    "user_after_results": True,
    **dict.fromkeys(("tool_changes", "effort_changes"), False),
    "caches_instructions": True,
    **dict.fromkeys(("binds_reasoning", "cache_control", "needs_reasoning_content"), False),
    **dict.fromkeys(("alternates", "calls_last", "one_call_per_turn", "joins_model_turns"), False),
    **dict.fromkeys(("user_ends_reasoning", "keeps_reasoning_apart"), False),
    **dict.fromkeys(("most_images", "largest_image", "largest_request")),
    "tool_names": "usual",
}


@dataclass(frozen=True, slots=True, kw_only=True)
class Exported:
    """A timeline's messages, and what their format could not hold.

    The `path` of a loss is `/` and the index of its event in the timeline.
    """

    messages: list[Json]
    losses: list[LiftLoss]


def export(
    timeline: Sequence[Event],
    *,
    api: str | WireProtocol,
    model: str | None = None,
    provider: str | None = None,
) -> Exported:
    """Write a timeline as a list of messages in the format of `api`: the way back from `lift`.

    No turn or result is made up, and no cache marker is placed. Reasoning is written only for the
    `provider` and `model` that wrote it, which by default are the last to reply on this protocol.
    """
    protocol = api if isinstance(api, WireProtocol) else protocol_of(api)
    events = list(timeline)
    check_order(events)
    replays = (replay_of(event) for event in reversed(events))
    last = next((each for each in replays if each.get("api") == protocol.api), Replay())
    host = provider or last.get("provider") or protocol.provider
    ref = ModelRef(host, protocol.api, model or last.get("model") or protocol.usual_model)
    if model and (named := author(protocol, model, provider)).id != model:
        ref = named
    target = Target(ref, replace(profile_of(ref), **_ANY_MODEL))
    # A closing message, which is not written, makes any history one that can be answered.
    closing = user_message(".").placed("export", events[-1].seq + 1 if events else 1)
    request = lower(_plain(protocol, closing), target, [*events, closing], (), None, _SETTINGS)
    paths = {event.id: f"/{index}" for index, event in enumerate(events)}
    return Exported(
        messages=request.payload[protocol.history_key][:-1],
        losses=losses_at(paths, (each for each in request.losses if each.event_id in paths)),
    )


def _plain(protocol: WireProtocol, closing: Event) -> WireProtocol:
    """`protocol`, but it writes only what has an event, and then `closing` as an empty message."""
    latest = 0

    def encode(turn: Turn, out: Messages, target: Target) -> None:
        nonlocal latest
        traces = []
        if isinstance(turn, UserTurn):
            traces = [m.trace for m in turn.messages if m.trace and m.trace.event is closing]
            said = [m for m in turn.messages if m.trace and m.trace.event is not closing]
            results = [_as_given(each) for each in turn.results if each.trace]
            latest = max([latest, *(each.trace.event.seq for each in results if each.trace)])
            # In a request these would follow a result that was made up. Here they keep their place.
            for trace in (m.trace for m in said if m.trace and m.trace.event.seq > latest):
                trace.reasons = tuple(each for each in trace.reasons if each != "moved")
            if results or said:
                protocol.encode(replace(turn, results=results, messages=said), out, target)
        elif not isinstance(turn, ModelTurn):
            protocol.encode(turn, out, target)
        elif items := [each for each in turn.items if each.trace]:
            latest = max(latest, *(each.trace.event.seq for each in items if each.trace))
            protocol.encode(replace(turn, items=items), out, target)
        for trace in traces:
            out.place(trace, "user", out.add({}))

    plain: Any = copy(protocol)
    plain.encode = encode
    plain.rules = lambda target: _for_a_record(protocol.rules(target))
    plain.body = lambda *_: {}
    plain.finish = lambda *_: None
    return plain  # type: ignore[no-any-return]


def _as_given(result: Result) -> Result:
    """A result with no output stays empty. Only a request needs words for that."""
    return replace(result, content=[""]) if result.content == [NO_OUTPUT] else result


def _for_a_record(rules: Rules) -> Rules:
    return replace(
        rules,
        tool_names=_ANY_NAME,
        media_limits=MediaLimits(),
        longest_result=None,
        # A note that could stand only before a reply would have to move. Framed, it stays.
        system_notes="anywhere" if rules.system_notes == "anywhere" else "never",
        calls_last=False,
        block_link=None,  # A server tool's call is written even while it waits for its result.
        placeholder_signature=None,
    )
