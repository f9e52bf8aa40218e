"""`to_sdk`: one vendor's messages as the arguments of another's SDK, and its reply back."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Unpack

from reins.backend.naming import apis_of, model_named, split
from reins.bridge import lift, sdk_replies
from reins.bridge.export import export
from reins.bridge.sdk_keywords import keywords
from reins.contract.advice import did_you_mean
from reins.contract.errors import LossError
from reins.contract.landing import Adjustment
from reins.contract.reply import Outcome
from reins.contract.request import LoweredRequest
from reins.contract.settings import SettingOptions, Settings
from reins.contract.tools import AnyTool
from reins.events.apis import CHAT, CONVERSE
from reins.events.envelope import Draft, Event
from reins.events.json import Json
from reins.events.timeline import Timeline
from reins.models.hosts import host_name, host_names
from reins.models.provider import Provider
from reins.models.resolve import Overrides, profile_of
from reins.models.target import Target
from reins.pipeline.lower import lower
from reins.wire.decoder import Decoder
from reins.wire.lifter.node import LIFT_REASONS, LiftLoss, unread_settings
from reins.wire.protocol import WireProtocol
from reins.wire.registry import protocol_of

_LOSSES_NAMED = 5


@dataclass(frozen=True, slots=True, kw_only=True)
class SdkReply:
    """An SDK's reply, with your own tool names and arguments."""

    drafts: list[Draft]
    """To add to a timeline."""
    outcome: Outcome
    """How it ended, and its usage."""
    messages: list[Json]
    """To add to your own list: the reply in the format that `to_sdk` was given."""
    losses: list[LiftLoss]
    """What `messages` could not hold, such as another vendor's reasoning."""

    @property
    def text(self) -> str:
        """The text of `drafts`, joined."""
        return "".join(each.payload.text for each in self.drafts if each.type == "core.model_text")


@dataclass(frozen=True, slots=True, kw_only=True)
class SdkCall:
    """The arguments for one call of a vendor's SDK, and the means to read what it returns."""

    kwargs: Json = field(repr=False)
    """To pass as `**call.kwargs`."""
    losses: list[LiftLoss]
    """All that was lost, changed or made up on the way. A `path` points into what you gave."""
    request: LoweredRequest = field(repr=False)
    """The request that `kwargs` were made from."""
    timeline: Sequence[Event] = field(repr=False)
    """The history as events."""
    _protocol: WireProtocol = field(repr=False)
    _source: WireProtocol | None = field(repr=False)

    def read(self, response: Any, *, on_delta: sdk_replies.OnDelta | None = None) -> SdkReply:
        """Read the SDK's reply or stream, as objects or dicts. `on_delta` is given each `Delta`.

        A reply that reports a failure, or is cut short, raises `ProviderError` with its `drafts`.
        """
        decoder = self._protocol.decoder(self.request)
        return self._reply(decoder, sdk_replies.read(decoder, response, on_delta))

    async def aread(
        self, response: Any, *, on_delta: sdk_replies.OnDelta | None = None
    ) -> SdkReply:
        """`read`, for an async stream too."""
        decoder = self._protocol.decoder(self.request)
        return self._reply(decoder, await sdk_replies.aread(decoder, response, on_delta))

    def _reply(self, decoder: Decoder, outcome: Outcome) -> SdkReply:
        # `afterSeq` is a place in `timeline`. In any other, it would move the reply back to there.
        unplaced = [_without_place(each) for each in decoder.drafts()]
        exported = export(Timeline(unplaced), api=self._source or self._protocol)
        return SdkReply(
            drafts=unplaced if self._source else decoder.drafts(),
            outcome=replace(outcome, provider=self.request.model.provider),
            messages=exported.messages,
            losses=exported.losses,
        )


def to_sdk(
    messages: lift.Body,
    model: str,
    *,
    api: str | WireProtocol | None = None,
    to_api: str | WireProtocol | None = None,
    stream: bool = False,
    tools: Sequence[AnyTool | Mapping[str, Any]] | None = None,
    system_prompt: str | None = None,
    written_by: str | None = None,
    provider: str | Provider | None = None,
    base_model: str | None = None,
    capabilities: Overrides | None = None,
    **settings: Unpack[SettingOptions],
) -> SdkCall:
    """The SDK call that sends `messages` to `model`, which is `"host:model"`. Nothing is sent.

    `messages` is a list of messages or a request body in the format `api`, or else a timeline.
    `to_api` is the protocol of the SDK's method, by default the one that `connect` would choose.
    `tools` can be dicts in the format `api`, and are added to a body's own, as `system_prompt` is.
    `written_by` is the `"host:model"` that wrote the replies in `messages`, which only it can be
    sent the reasoning of. The other keywords are those of `connect`.
    """
    api_name = to_api.api if isinstance(to_api, WireProtocol) else to_api
    named = model_named(model, api_name, provider=provider, base_model=base_model, has_url=True)
    ref = replace(named, provider=host_name(named.provider))
    if not (to_api or provider):
        _refuse_misspelt(ref.provider)
    protocol = to_api if isinstance(to_api, WireProtocol) else protocol_of(ref.api)
    given = _given(messages, api, tools or (), written_by, settings)
    # `allow_losses` can name the reasons of lifting too, which `Settings` does not know.
    allowed = settings.get("allow_losses") or ()
    if not isinstance(allowed, str):
        settings["allow_losses"] = [each for each in allowed if each not in LIFT_REASONS]
    chosen = Settings().updated(settings)
    if given.system_prompt and system_prompt:
        system_prompt = f"{system_prompt}\n\n{given.system_prompt}"
    host = provider if isinstance(provider, Provider) else None
    target = Target(ref, profile_of(ref, capabilities, host=host, base_model=base_model))
    system_prompt = system_prompt or given.system_prompt
    request = lower(protocol, target, given.events, given.tools, system_prompt, chosen)
    kwargs, unsent = keywords(protocol, request, stream=stream)
    losses = given.losses + lift.losses_at(
        given.paths, request.losses, [*request.adjustments, *unsent]
    )
    if chosen.on_loss == "raise":
        _refuse([each for each in losses if each.reason not in allowed], request)
    return SdkCall(
        kwargs=kwargs,
        losses=losses,
        request=request,
        timeline=given.events,
        _protocol=protocol,
        _source=given.protocol,
    )


@dataclass(slots=True)
class _Given:
    events: Sequence[Event]
    paths: dict[str, str]
    tools: list[Any]
    protocol: WireProtocol | None = None
    system_prompt: str | None = None
    losses: list[LiftLoss] = field(default_factory=list)


def _given(
    messages: Any,
    api: str | WireProtocol | None,
    tools: Sequence[Any],
    written_by: str | None,
    settings: Iterable[str],
) -> _Given:
    if isinstance(messages, Sequence) and all(isinstance(each, Event) for each in messages):
        paths = {event.id: f"/{index}" for index, event in enumerate(messages)}
        given = _Given(messages, paths, [])
    elif api is None:
        raise TypeError(f"give a Timeline, or say the messages' format, as api={CHAT!r} does")
    else:
        provider, id = split(written_by) if written_by else (None, None)
        lifter = lift.read(messages, api, id, provider)
        lifter.body.skip("model", "modelId", "stream", "stream_options", *settings)
        lifted = lifter.lifted()
        given = _Given(lifted.timeline, lifter.paths(), lifted.tools)
        given.system_prompt = lifted.system_prompt
        given.losses = lifted.losses + unread_settings(lifter.body)
    if api is not None:
        given.protocol = api if isinstance(api, WireProtocol) else protocol_of(api)
    if given.protocol and (dicts := [each for each in tools if isinstance(each, Mapping)]):
        holder: Json = {"tools": dicts}
        holder = {"toolConfig": holder} if given.protocol.api == CONVERSE else holder
        lifted = lift.lift({given.protocol.history_key: [], **holder}, api=given.protocol)
        given.losses += lifted.losses
        tools = [*lifted.tools, *(each for each in tools if not isinstance(each, Mapping))]
    given.tools += tools
    return given


def _refuse_misspelt(host: str) -> None:
    """Any other name is taken for a server of your own, which speaks Chat."""
    if not apis_of(host) and (hint := did_you_mean(host.lower(), host_names())):
        raise ValueError(f"the provider {host!r} is not known: give to_api if it is yours{hint}")


def _without_place(draft: Draft) -> Draft:
    replay = {key: value for key, value in (draft.replay or {}).items() if key != "afterSeq"}
    return draft.model_copy(update={"replay": replay})


def _refuse(losses: list[LiftLoss], request: LoweredRequest) -> None:
    if not losses:
        return
    named = "; ".join(f"{each.path} {each.reason}".strip() for each in losses[:_LOSSES_NAMED])
    more = f"; and {len(losses) - _LOSSES_NAMED} more" if len(losses) > _LOSSES_NAMED else ""
    adjustments = [Adjustment(each.reason, each.detail) for each in losses]
    raise LossError(f"a call of {request.model} loses: {named}{more}", adjustments=adjustments)
