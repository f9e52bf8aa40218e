"""`to_sdk`: one vendor's messages as the arguments of another's SDK, and its reply back."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import takewhile
from typing import Any, Unpack, cast

from reins.backend.naming import apis_of, model_named, split
from reins.bridge import lift, sdk_replies
from reins.bridge.client import ClientRequest, read_request, refuse
from reins.bridge.export import export
from reins.bridge.sdk_keywords import keywords
from reins.contract.advice import did_you_mean
from reins.contract.reply import Outcome
from reins.contract.request import LoweredRequest
from reins.contract.settings import SettingOptions, Settings
from reins.contract.tools import AnyTool
from reins.events.apis import CHAT
from reins.events.envelope import Draft, Event
from reins.events.json import Json
from reins.events.timeline import Timeline, collector_paused
from reins.models.hosts import host_name, host_names
from reins.models.provider import Provider
from reins.models.resolve import Overrides, profile_of
from reins.models.target import Target
from reins.pipeline.lower import lower
from reins.wire.calls import checked_reply
from reins.wire.decoder import Decoder
from reins.wire.lifter.node import LiftLoss, pointer
from reins.wire.protocol import WireProtocol, protocol_of

_UNREAD = ("cache_control", "caller")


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
    _calls: Mapping[str, Json] = field(repr=False)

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
        drafts, outcome = checked_reply(decoder.drafts(), outcome, self.request)
        # `afterSeq` is a place in `timeline`. In any other, it would move the reply back to there.
        unplaced = [_without_place(each) for each in drafts]
        exported = export(Timeline(self._in_own_form(unplaced)), api=self._source or self._protocol)
        return SdkReply(
            drafts=unplaced if self._source else drafts,
            outcome=replace(outcome, provider=self.request.model.provider),
            messages=exported.messages,
            losses=exported.losses,
        )

    def _in_own_form(self, drafts: list[Draft]) -> list[Draft]:
        """`drafts`, with each call of a stand-in as one of the tool that it stands for."""
        source, written = self._source, []
        for each in drafts:
            if source and each.type == "core.tool_call" and each.payload.name in self._calls:
                form, replay = self._calls[each.payload.name], each.replay or {}
                if replay.get("api") != source.api:  # Only its own protocol writes such a call.
                    replay = {"provider": source.provider, "api": source.api, "model": "stand-in"}
                call = each.payload.model_copy(update={"name": form["name"]})
                each = each.model_copy(update={"payload": call, "replay": {**form, **replay}})
            written.append(each)
        return written


@collector_paused()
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
    sent the reasoning of. The other keywords are those of `connect`, and replace a body's settings.
    """
    api_name = to_api.api if isinstance(to_api, WireProtocol) else to_api
    named = model_named(model, api_name, provider=provider, base_model=base_model, has_url=True)
    ref = replace(named, provider=host_name(named.provider))
    if not (to_api or provider):
        _refuse_misspelt(ref.provider)
    protocol = to_api if isinstance(to_api, WireProtocol) else protocol_of(ref.api)
    chosen = Settings().updated(settings)
    host = provider if isinstance(provider, Provider) else None
    target = Target(ref, profile_of(ref, capabilities, host=host, base_model=base_model))
    source = protocol_of(api) if isinstance(api, str) else api
    dicts = [each for each in tools or () if source and isinstance(each, Mapping)]
    specs: list[Any] = [each for each in tools or () if not (source and isinstance(each, Mapping))]

    events: Any = messages
    is_timeline = isinstance(events, Sequence) and all(isinstance(x, Event) for x in events)
    if source is None and not is_timeline:
        raise TypeError(f"give a Timeline, or say the messages' format, as api={CHAT!r} does")
    asked = None
    if source and (dicts or not is_timeline):
        writer, id = split(written_by) if written_by else (None, None)
        asked = read_request(
            {source.history_key: []} if is_timeline else messages,
            *(source, ref, target.profile),
            named=id,
            provider=writer,
            tools=dicts,
            given={**settings, "on_loss": "record"},
        )
        specs = [*asked.tools, *specs]
    if asked and not is_timeline:
        events, chosen = asked.events, Settings().updated(asked.settings).updated(settings)
        system_prompt = "\n\n".join(filter(None, (system_prompt, asked.system_prompt))) or None

    request = lower(protocol, target, events, specs, system_prompt, chosen)
    if asked and target.profile.binds_reasoning and _unbind(asked, request, protocol):
        request = lower(protocol, target, events, specs, system_prompt, chosen)
    kwargs, unsent = keywords(protocol, request, stream=stream)
    if asked and not is_timeline:
        replaced = {pointer([key]) for key in (*settings, *(settings.get("request_options") or ()))}
        losses = [each for each in asked.losses_of(request) if each.path not in replaced]
    else:
        paths = {event.id: f"/{index}" for index, event in enumerate(events)}
        losses = asked.losses if asked else []
        losses += lift.losses_at(paths, request.losses, request.adjustments)
    losses += lift.losses_at({}, (), unsent)
    if chosen.on_loss == "raise":
        refuse(losses, chosen.allow_losses, ref)
    return SdkCall(
        kwargs=kwargs,
        losses=losses,
        request=request,
        timeline=events,
        _protocol=protocol,
        _source=source,
        _calls=asked.calls if asked else {},
    )


def _unbind(asked: ClientRequest, request: LoweredRequest, protocol: WireProtocol) -> bool:
    """Mark the reasoning that follows anything that was changed, and say if there is any.

    Some models tie a signature to all that came before it, and refuse it after anything else.
    """
    thoughts = [event for event in asked.events if event.type == "core.model_thinking"]
    if not thoughts or asked.api != protocol.api:
        return False
    given, sent, key = asked.body, request.payload, protocol.history_key
    same = 0
    if all(_read(given[k]) == _read(sent.get(k)) for k in protocol.prefix_keys if given.get(k)):
        pairs = zip(given[key], sent[key], strict=False)
        same = len(list(takewhile(lambda pair: _read(pair[0]) == _read(pair[1]), pairs)))
    changed = [each for each in thoughts if int(asked.paths[each.id].rpartition("/")[2]) >= same]
    for event in changed:
        cast("Json", event.replay)["prefixDigest"] = "changed"
    return bool(changed)


def _read(value: Any) -> Any:
    """A part of a body as the model reads it, whichever way it is written."""
    if isinstance(value, list):
        items = list(map(_read, value))
        return items[0] if len(items) == 1 and isinstance(items[0], str) else items
    if not isinstance(value, dict):
        return value
    if "role" in value:
        return value["role"], _read(value.get("content"))
    fields = {key: _read(item) for key, item in value.items() if item and key not in _UNREAD}
    return fields.get("text", "") if fields.get("type") == "text" else fields


def _refuse_misspelt(host: str) -> None:
    """Any other name is taken for a server of your own, which speaks Chat."""
    if not apis_of(host) and (hint := did_you_mean(host.lower(), host_names())):
        raise ValueError(f"the provider {host!r} is not known: give to_api if it is yours{hint}")


def _without_place(draft: Draft) -> Draft:
    replay = {key: value for key, value in (draft.replay or {}).items() if key != "afterSeq"}
    return draft.model_copy(update={"replay": replay})
