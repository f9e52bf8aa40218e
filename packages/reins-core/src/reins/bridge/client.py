"""A client's own request, read for the model that will answer it."""

from collections.abc import Collection, Mapping, Sequence
from functools import cached_property
from itertools import groupby
from typing import Any

from reins.bridge import lift
from reins.contract.capabilities import Capabilities
from reins.contract.errors import LossError
from reins.contract.landing import NOT_LOSSES, Adjustment
from reins.contract.model import ModelRef
from reins.contract.request import LoweredRequest
from reins.contract.settings import SettingOptions
from reins.events.envelope import Event
from reins.events.json import Json
from reins.events.parts import Text
from reins.models import catalogue
from reins.wire.lifter.collect import Lifter
from reins.wire.lifter.history import Purpose
from reins.wire.lifter.node import LiftLoss
from reins.wire.protocol import WireProtocol

_LOSSES_NAMED = 5


class ClientRequest:
    """The arguments of `to_request` for what a client sent, and what they lack."""

    def __init__(self, lifter: Lifter, given: SettingOptions) -> None:
        lifted = lifter.lifted()
        self._lifter = lifter
        self.api = lifter._protocol.api
        self.body: Json = lifter.body.value
        self.events = list(lifted.timeline)
        """Each event of the model's has a `replay` of its own, which may be changed in place."""
        self.tools = lifted.tools
        self.system_prompt = lifted.system_prompt
        self.calls: Mapping[str, Json] = lifter.calls
        """For each tool that the client has as no plain function: the keys of `replay` that
        say how its calls are written, and its own `name`."""
        self.losses = lifted.losses + lifted.setting_losses
        # The history is the client's, so nothing of ours is added unless someone asked for it.
        self.settings: SettingOptions = {"cache": False, **lifted.settings}
        self.settings["trust_markers"] = given.get("trust_markers", False)
        as_given = lifter.as_given()._replace(leaves_cache="cache" not in lifted.settings | given)
        if "cache" in given and not (given["cache"] is True and self.settings["cache"]):
            self.settings["cache"], as_given = given["cache"], as_given._replace(markers=())
        self.settings["as_given"] = as_given

    @cached_property
    def paths(self) -> dict[str, str]:
        """The JSON Pointer of the message that each event came from, by the event's id."""
        return self._lifter.paths()

    def losses_of(self, request: LoweredRequest) -> list[LiftLoss]:
        """All that was lost, changed or made up between the client's body and `request`."""
        landed, adjusted = request.losses, request.adjustments
        needs_paths = landed or any(each.event_id for each in adjusted)
        losses = self.losses + lift.losses_at(self.paths if needs_paths else {}, landed, adjusted)
        if self._lifter._records:
            *_, last = (each for each in request.landings if each.type == "core.tools_bound")
            if last.kind == "dropped":
                detail = "this change of tools or effort holds from the start"
                losses.append(LiftLoss(self.paths[last.event_id], "flattened", detail))
        return losses


def read_request(
    body: lift.Body,
    protocol: WireProtocol,
    model: ModelRef,
    capabilities: Capabilities,
    *,
    named: str | None = None,
    provider: str | None = None,
    tools: Sequence[Any] = (),
    is_parsed: bool = False,
    given: SettingOptions,
) -> ClientRequest:
    """Read a request in `protocol` that `model` will answer. Bad input raises `TimelineError`.

    `provider` and `named` say whom the client believes it talks to, by default as the body does.
    `tools` are more of the body's own. `given` are the settings that were chosen for the model.
    A body that `is_parsed` is plain JSON, which may be changed and so is not copied.
    """
    value = body if is_parsed else lift.value_of(body, protocol)
    stated = value.get("model", value.get("modelId")) if isinstance(value, dict) else None
    is_same_api = model.api == protocol.api
    is_named = is_same_api and (named or stated) == model.id
    is_vendor = model.provider == protocol.provider or capabilities.validates
    # A client knows the kinds of tool of the model that it names. Claude's suit any that defers.
    has_own_tools = is_same_api and (
        capabilities.deferred_tools or (is_vendor and (named or stated) in (model.id, None))
    )
    if is_named and not (provider or catalogue.entry(protocol.provider, model.id)):
        provider = model.provider
    purpose = Purpose(
        has_own_tools=has_own_tools,
        is_same_model=is_named and given.get("effort") is None,
        marks_trust=given.get("trust_markers", False),
        changes_authors=True,
    )
    lifter = lift.read(value, protocol, named, provider, purpose, tools)
    if is_only_system := lifter._system and not lifter._events:  # OpenAI answers such a request.
        lifter.user([Text(text=text) for text in lifter._system])
        lifter._system = []
    asked = ClientRequest(lifter, given)
    if is_only_system:
        asked.losses.append(LiftLoss("", "flattened", "a lone system prompt goes as the user's"))
    if has_own_tools and asked.calls:
        _keep_own_calls(asked.events, asked.calls, model)
    if given.get("on_loss") == "raise":
        refuse(asked.losses, given.get("allow_losses", ()), model)
    return asked


def refuse(losses: Sequence[LiftLoss], allowed: Collection[str], model: ModelRef) -> None:
    """Raise `LossError` if any of `losses` is not allowed."""
    if not (losses := [each for each in losses if each.reason not in {*allowed, *NOT_LOSSES}]):
        return
    named = "; ".join(f"{each.path} {each.reason}".strip() for each in losses[:_LOSSES_NAMED])
    more = f"; and {len(losses) - _LOSSES_NAMED} more" if len(losses) > _LOSSES_NAMED else ""
    adjustments = [Adjustment(each.reason, each.detail) for each in losses]
    raise LossError(f"a call of {model} loses: {named}{more}", adjustments=adjustments)


def _keep_own_calls(events: list[Event], calls: Mapping[str, Json], model: ModelRef) -> None:
    """Give `model` the replies that only use the client's own kinds of tool.

    Another's call would go as a function's, beside a tool that is none. A reply with no
    reasoning has no envelope to say who wrote it.
    """
    for after_seq, group in groupby(events, lambda event: (event.replay or {}).get("afterSeq")):
        reply = [] if after_seq is None else list(group)
        if any(event.type == "core.model_thinking" for event in reply):
            continue
        uses_one = any(_uses_own_tool(event, calls) for event in reply)
        for replay in (event.replay or {} for event in reply if uses_one):
            if (replay["provider"], replay["model"]) != (model.provider, model.id):
                replay.update(provider=model.provider, model=model.id)
                # These ids tie an item to reasoning that is not here.
                replay.pop("itemId", None)
                replay.pop("textSignature", None)


def _uses_own_tool(event: Event, calls: Mapping[str, Json]) -> bool:
    if event.type == "ext.provider_block":
        return bool(event.payload.block.get("execution") == "client")
    return event.type == "core.tool_call" and event.payload.name in calls
