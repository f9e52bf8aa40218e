"""What a protocol's `lift` is given: it walks a body, and takes its tools and system prompt."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from reins.arrange.account import TraceAccount
from reins.arrange.turns import NO_REPLY
from reins.contract.errors import ProviderError
from reins.contract.model import Effort, ModelRef
from reins.contract.request import LoweredRequest
from reins.contract.settings import AsGiven, Marker, SettingOptions
from reins.contract.tools import ProviderTool, ToolSpec, WebSearch
from reins.events.drafts import system_note
from reins.events.envelope import Draft, Event
from reins.events.json import Json, checked_json
from reins.events.parts import Part, Text, ToolReference
from reins.events.payloads import ModelText
from reins.events.timeline import Timeline
from reins.models.resolve import profile_of
from reins.wire.lifter import formats, litellm
from reins.wire.lifter.history import HOME_ONLY, Collector, Purpose
from reins.wire.lifter.node import LiftLoss, Node, losses_under, pointer
from reins.wire.lifter.plain import Step, shape_of, steps_of, tidied, unchecked
from reins.wire.lifter.settings import SettingsReader
from reins.wire.protocol import WireProtocol

# Stands in where the body names no model. Reasoning with no author would go to every model.
UNKNOWN_MODEL = "unknown"
# An app that appends a whole reply to its list brings these along. They are no part of history.
_OF_A_REPLY = ("id", "type", "usage", "stop_reason", "stop_sequence", "stop_details")
_MOST_CHANGES = 100  # Each is stored with all the tools.
_Offered = tuple[tuple[ToolSpec, ...], Effort | None]
_Plain = Callable[[Json], list[Step] | None]
_NO_REPLY = unchecked(ModelText, {"text": NO_REPLY})


@dataclass(frozen=True, slots=True, kw_only=True)
class Lifted:
    """What a request body held. `losses` are in the body's order."""

    timeline: Timeline
    tools: list[ToolSpec | ProviderTool] = field(repr=False)
    """The functions, and then the provider's own tools."""
    system_prompt: str | None = field(repr=False)
    losses: list[LiftLoss]
    settings: SettingOptions = field(default_factory=SettingOptions, repr=False)
    """The body's settings, as keywords for `to_request`."""
    setting_losses: list[LiftLoss] = field(default_factory=list, repr=False)
    """The body's settings that `settings` lacks or changes."""


class Lifter(Collector):
    """Collects what a protocol's `lift` reads from `body`, in the order of the conversation."""

    def __init__(
        self,
        protocol: WireProtocol,
        model: ModelRef,
        body: Node,
        purpose: Purpose,
        record: Callable[[Sequence[ToolSpec], Effort | None], Draft],
        author: Callable[[ModelRef], ModelRef] | None = None,
    ) -> None:
        self.body = body
        """The request. Read it through this, and errors and losses will name their places."""
        self.place = self._history = body.get(protocol.history_key)
        """The message that is being read."""
        self.provider = model.provider
        """The host that the body was for."""
        self.settings = SettingsReader(body.value, is_same_model=purpose.is_same_model)
        """Takes the request's settings."""
        self._record = record
        """Makes the event that states the tools and the effort from there on."""
        self._records = 0
        self._protocol = protocol
        self._author = author or (lambda named: named)
        """Who really wrote a reply, where a library called the model on another protocol."""
        self._named = model
        super().__init__(self._author(model), purpose, self._history.path)
        self._requests: dict[ModelRef, LoweredRequest] = {}
        """For each author, what its decoder is made from."""
        self._unusual: list[Any] = []
        """The messages that were read the long way."""
        self._read_keys: dict[object, dict[int | str, Node]] = {}
        """By a message's shape, the keys that were read, if it had others too."""
        self._system: list[str] = []
        self._markers: list[tuple[Node, str | None, int]] = []
        """Each marked place, its lifetime, and how many system blocks came before it."""
        self._tools: dict[str, ToolSpec] = {}
        self._provider_tools: list[ProviderTool] = []

    def messages(
        self,
        *,
        or_one: bool = False,
        in_chunks: bool = False,
        plain: _Plain | None = None,
        markers: Sequence[str] = (),
    ) -> Iterator[Node]:
        """The messages of the history. With `or_one`, a single value can stand for the list.

        With `in_chunks`, a message of the model's can go on with the last text of the one before.
        `plain` is a short way, which is tried first. It gives the steps of a message that holds
        nothing else, or `None`, and need not check types. Such a message is not yielded.
        `markers` are the keys of the cache markers that it or any of its blocks may have.
        """
        history, usual, start = self._history, self._model, 0
        is_one = or_one and not isinstance(history.value, list)
        if usual.api != self._protocol.api:
            plain = None
        for index, value in enumerate([history.value] if is_one else history._typed(list)):
            self._path = history.path if is_one else (*history.path, index)
            self._continues = in_chunks and self._after_seq is not None
            if plain and self._model is usual and (steps := self._steps(value, plain, markers)):
                self._add_steps(steps)
                start = len(self._events) if "role" in value else start
                continue
            self._unusual.append(value)
            message = history if is_one else history._item(index)
            self.place, events, texts = message, len(self._events), len(self._system)
            # Items with no role, such as reasoning, take the model of the message in their reply.
            has_role = isinstance(message.value, dict) and "role" in message.value
            if own := self._own_model(message):
                self._model = own
                self._rename_author(start)
            elif has_role or self._after_seq is None:
                self._model = usual
            before = self._offered()
            yield message
            if has_role:
                start = len(self._events)
            gave_system = len(self._system) > texts
            formats.check_message(message, self._events[events:], gave_system=gave_system)
            if plain:
                self._note_read_keys(message)
            if (now := self._offered()) != before and self._has_reply:
                self._note_change(before, now)
            elif now[0] != before[0] and events:
                message.lose("flattened", "these tools are offered from the start")
        self._model = usual

    def system(self, text: str) -> None:
        """Add to the system prompt or, once the conversation has begun, add a note."""
        if text and self._events:
            self._add(system_note(text))
        elif text:
            self._system.append(text)

    def system_content(self, content: Node, text_type: str, *markers: str) -> None:
        """`system`, for a string or a list of typed blocks. `markers` are their cache keys."""
        if isinstance(content.value, str):
            self.system(content.text())
            return
        for block in content.items():
            self.system_block(block, text_type, *markers)

    def system_block(self, block: Node, text_type: str, *markers: str) -> None:
        """`system_content`, for one of its blocks."""
        self.marker(block, *markers)
        if block.get("type").text() == text_type:
            self.system(block.get("text").text())
        else:
            block.lose("unknown_part", "a system prompt or a note holds only text")

    def marker(self, at: Node, *keys: str) -> None:
        """Take the cache marker that is under one of these keys, if any is."""
        for key in keys:
            if key in at._typed(dict) and (marker := at.get(key).value):
                ttl = "1h" if isinstance(marker, dict) and marker.get("ttl") == "1h" else None
                self.settings.cache(ttl)
                if key == "cache_control":  # The others do not stand on the block that they mark.
                    self._markers.append((at, ttl, len(self._system)))

    def function(self, at: Node) -> None:
        """`tool`, for a definition in OpenAI's form."""
        name, parameters = at.get("name").text(), at.get("parameters")
        schema = (parameters and parameters.whole()) or ToolSpec(name).input_schema
        flags = at.get("strict").flag(), at.get("defer_loading").flag()
        self.tool(at, ToolSpec(name, at.get("description").text(""), schema, *flags))

    def tool(self, at: Node, tool: ToolSpec) -> None:
        """Add the tool that is defined `at` a place."""
        if tool.input_schema.get("type", "object") != "object":
            at.lose("unknown_tool", "the tool's schema does not describe an object")
            return
        if tool.defer_loading and not self.has_own_tools:
            # The search that would find it may be one that only the client's own vendor has.
            at.get("defer_loading").lose("tool_not_deferred", "the tool is offered from the start")
            tool = replace(tool, defer_loading=False)
        known = self._tools.setdefault(tool.name, tool)
        if known is not tool and replace(known, defer_loading=tool.defer_loading) != tool:
            at.lose("unknown_tool", "an earlier tool has the same name")

    def provider_tool(
        self,
        at: Node,
        definition: Json | None = None,
        *,
        stand_ins: Sequence[ToolSpec | WebSearch] = (),
    ) -> None:
        """Add a tool that is no plain function. By default its definition is all that is `at`.

        `stand_ins` are offered in its place to a model that lacks it.
        """
        whole = at.whole()
        functions = [each for each in stand_ins if isinstance(each, ToolSpec)]
        if self.has_own_tools or not functions:
            tool = ProviderTool(self._protocol.api, definition or whole, stand_ins)
            self._provider_tools.append(tool)
            return
        at.lose("flattened", "the tool is offered as plain functions")
        for function in functions:
            self.tool(at, function)

    def found(self, functions: Sequence[ToolSpec], by: str) -> None:
        """Add the functions that the client's search found. `by` is the search's stand-in."""
        for index, tool in enumerate(self._provider_tools):
            if any(getattr(each, "name", None) == by for each in tool.stand_ins):
                self._provider_tools[index] = replace(tool, stand_ins=(*tool.stand_ins, *functions))
                return
        for function in functions:
            self._tools.setdefault(function.name, function)

    def offer(self, name: str) -> None:
        """Take a tool that the present message makes available, if it was deferred."""
        if tool := self._tools.get(name):
            self._tools[name] = replace(tool, defer_loading=False)

    def withdraw(self, name: str) -> None:
        """Take away a tool, from the present message on."""
        self._tools.pop(name, None)

    def held(self, *places: Node) -> None:
        """Report each of these that is present: it refers to what the provider keeps."""
        for node in places:
            if node.value:
                node.lose("held_by_provider", "this refers to state that only the provider has")

    def reference(self, name: str) -> Part | None:
        """The part that makes a deferred tool available, if that tool was added."""
        if (tool := self._tools.get(name)) is None:
            return None
        if not self.has_own_tools:
            return Text(text=f"The tool {name} is available.")
        return ToolReference(
            name=name, description=tool.description, input_schema=tool.input_schema
        )

    def reply(self, reply: Json, *, separate: bool = False) -> None:
        """Add a message of the model's, put in the form of a whole reply for the decoder to read.

        It goes on from a message just before it, as providers read two in a row, unless it is
        `separate`. Nothing is parted from calls that wait for their results.
        """
        if (request := self._requests.get(self._model)) is None:
            model = replace(self._model, api=self._protocol.api)
            request = self._requests[self._model] = LoweredRequest(
                model=model,
                body=b"{}",
                adjustments=(),
                account=TraceAccount([], ""),
                replay={},
                capabilities=profile_of(model),
            )
        request.replay.update(self._origin(len(self._events), {}))
        decoder = self._protocol.decoder(request)
        try:
            decoder.on_whole(checked_json(reply, 200))
            decoder.close()
        except ProviderError as error:
            raise self.place.error(str(error)) from None
        drafts = decoder.drafts()
        if [each.payload for each in drafts] == [_NO_REPLY] and self._events:
            return
        if self._model.api != self._protocol.api:
            drafts = litellm.at_home(drafts, self._model.api)
            if (cited := self.place.get("annotations")).value:
                cited.lose("unknown_field", "citations in Chat's form cannot go back to this model")
        if separate and not self._waiting:
            self._after_seq = None
        for each in drafts:
            self._add_output(each.type, each.payload, each.replay or {})

    def check_substance(self) -> None:
        """Refuse a history of which all that was read is content that no model would be sent."""
        formats.check_history(self._history, self._events, self.body, self._protocol.api)

    def paths(self) -> dict[str, str]:
        """The JSON Pointer of the message that each event came from, by the event's id."""
        start, depth = pointer(self._history.path), len(self._history.path)
        paths = zip(self._events, self._paths, strict=True)
        return {each.id: f"{start}/{at[-1]}" if len(at) > depth else start for each, at in paths}

    def as_given(self) -> AsGiven:
        """The body's system blocks and cache markers."""
        markers = []
        # No host takes more than four, and finding each costs a pass over the events.
        for at, ttl, block in self._markers[-16:]:
            depth = len(self._history.path) + 1
            message, inside = at.path[:depth], at.path[depth:]
            paths = zip(self._events, self._paths, strict=True)
            if ids := {event.id for event, path in paths if path == message}:
                index = int(inside[1]) if inside[:1] == ("content",) else None
                markers.append(Marker("message", ttl, ids, index))
            elif at.path[:1] == ("tools",):
                name = (at.value.get("function") or at.value).get("name")
                markers.append(Marker("tool", ttl, {str(name)}))
            else:
                markers.append(
                    Marker("system", ttl, (), block) if at.path else Marker("request", ttl)
                )
        return AsGiven(self._system, markers)

    def lifted(self) -> Lifted:
        """All that was collected."""
        losses = list(losses_under(self.body))
        if self._named.id == UNKNOWN_MODEL and any(map(_lacks_home, self._events)):
            detail = "no model was named, so the reasoning and blocks are stored but never sent"
            losses.append(LiftLoss(pointer(self._history.path), "unknown_model", detail))
        return Lifted(
            timeline=Timeline(self._events),
            tools=[*self._tools.values(), *self._provider_tools],
            system_prompt="\n\n".join(self._system) or None,
            losses=losses,
            settings=self.settings.found(),
            setting_losses=self.settings.losses(self.body),
        )

    def _steps(self, message: Any, plain: _Plain, markers: Sequence[str]) -> list[Step] | None:
        """The short way, if need be without nulls, markers and keys that are known to be lost."""
        if type(message) is not dict:
            return None
        if read := self._read_keys and self._read_keys.get(shape_of(message)):
            message = {key: message[key] for key in message if key in read}
        if not (steps := steps_of(message, plain)):
            marked: list[Node] = []
            steps = steps_of(tidied(message, self._path, markers, marked), plain)
            for place in marked if steps else ():
                self.marker(place, *markers)
        if steps and read:  # So its other keys are reported.
            self._history._item(int(self._path[-1]))._children = read
        return steps

    def _note_read_keys(self, message: Node) -> None:
        if type(message.value) is not dict or message._is_whole:
            return
        unread = [v for key, v in message.value.items() if key not in message._children]
        # Another message may have a signature inside such an object.
        if unread and not any(v and type(v) is dict for v in unread):
            self._read_keys[shape_of(message.value)] = dict.fromkeys(message._children, Node(None))

    def _offered(self) -> _Offered:
        return tuple(self._tools.values()), self.settings.effort

    def _note_change(self, before: _Offered, now: _Offered) -> None:
        """Some models take a change inside the history, and so keep their cache and reasoning."""
        self._records += 1
        # Past the limit the last record is out of date, and requests then have all at their top.
        if self._records <= _MOST_CHANGES:
            for tools, effort in [now] if self._records > 1 else [before, now]:
                self._add(self._record(tools, effort))

    def _own_model(self, message: Node) -> ModelRef | None:
        fields = message.value if isinstance(message.value, dict) else {}
        id = fields.get("model")
        if not (id and isinstance(id, str) and fields.get("role") in ("assistant", "model")):
            return None
        message.skip("model", *_OF_A_REPLY)
        return self._author(replace(self._named, id=id))


def _lacks_home(event: Event) -> bool:
    if not event.replay or event.replay.get("model") != UNKNOWN_MODEL:
        return False
    signed = not HOME_ONLY.isdisjoint(event.replay)
    return signed or event.type in ("core.model_thinking", "ext.provider_block")
