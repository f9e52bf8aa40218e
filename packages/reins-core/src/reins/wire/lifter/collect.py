"""Makes events of what a protocol reads, and pairs results with their calls."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace

from reins.arrange.account import TraceAccount
from reins.arrange.frames import NOTE, UNTRUSTED
from reins.arrange.results import NO_RESULT
from reins.arrange.rounds import MODEL_TYPES
from reins.arrange.turns import GO_ON, NO_REPLY
from reins.contract.errors import ProviderError
from reins.contract.model import ModelRef
from reins.contract.request import LoweredRequest
from reins.contract.tools import ProviderTool, ToolSpec
from reins.events.drafts import compaction, draft, system_note, user_message
from reins.events.envelope import Draft, Event, Provenance, Trust, new_id
from reins.events.json import Json, checked_json
from reins.events.parts import Part, Text, ToolReference
from reins.events.payloads import ModelText, ProviderBlock, ToolResult, UserMessage
from reins.events.timeline import Timeline
from reins.wire.lifter import formats, litellm, unframe
from reins.wire.lifter.node import LiftLoss, Node, Path, losses_under, pointer
from reins.wire.protocol import WireProtocol

# Stands in where the body names no model. Reasoning with no author would go to every model.
UNKNOWN_MODEL = "unknown"
_HOME_ONLY = frozenset({"thinkingSignature", "thoughtSignature"})
# An app that appends a whole reply to its list brings these along. They are no part of history.
_OF_A_REPLY = ("id", "type", "usage", "stop_reason", "stop_sequence", "stop_details")


@dataclass(frozen=True, slots=True, kw_only=True)
class Lifted:
    """What a request body held. `losses` are in the body's order."""

    timeline: Timeline
    tools: list[ToolSpec | ProviderTool] = field(repr=False)
    """The functions, and then the provider's own tools."""
    system_prompt: str | None = field(repr=False)
    losses: list[LiftLoss]


class Lifter:
    """Collects what a protocol's `lift` reads from `body`, in the order of the conversation."""

    def __init__(
        self,
        protocol: WireProtocol,
        model: ModelRef,
        body: Node,
        author: Callable[[ModelRef], ModelRef] | None = None,
    ) -> None:
        self.body = body
        """The request. Read it through this, and errors and losses will name their places."""
        self.place = self._history = body.get(protocol.history_key)
        """The message that is being read."""
        self.provider = model.provider
        """The host that the body was for."""
        self._protocol = protocol
        self._author = author or (lambda named: named)
        """Who really wrote a reply, where a library called the model on another protocol."""
        self._named = model
        self._model = self._author(model)
        self._paths: dict[str, Path] = {}
        """The message that each event came from, by the event's id."""
        self._session_id = new_id()
        self._events: list[Event] = []
        self._system: list[str] = []
        self._tools: dict[str, ToolSpec] = {}
        self._provider_tools: list[ProviderTool] = []
        self._after_seq: int | None = None
        """What the reply under way had seen. It is `None` once anything else has followed."""
        self._waiting: list[Event] = []
        self._earlier: dict[str, Event] = {}
        """The latest call with each id, for a result that comes late or twice."""
        self._results: dict[str, int] = {}

    def messages(self, *, or_one: bool = False) -> Iterator[Node]:
        """The messages of the history. With `or_one`, a single value can stand for the list."""
        usual, start = self._model, 0
        for message in self._history.each() if or_one else self._history.items():
            self.place, events, texts = message, len(self._events), len(self._system)
            # Items with no role, such as reasoning, take the model of the message in their reply.
            has_role = isinstance(message.value, dict) and "role" in message.value
            if own := self._own_model(message):
                self._model = own
                self._rename_author(start)
            elif has_role or self._after_seq is None:
                self._model = usual
            yield message
            if has_role:
                start = len(self._events)
            gave_system = len(self._system) > texts
            formats.check_message(message, self._events[events:], gave_system=gave_system)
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
            block.skip(*markers)
            if (kind := block.get("type").text()) == text_type:
                self.system(block.get("text").text())
            elif kind == "tool_addition":
                self.offer(block, block.get("tool").get("name").text(""))
            else:
                block.lose("unknown_part", "a system prompt or a note holds only text")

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
        elif self._tools.setdefault(tool.name, tool) != tool:
            at.lose("unknown_tool", "an earlier tool has the same name")

    def provider_tool(self, at: Node, definition: Json | None = None) -> None:
        """Add a tool that is no plain function. By default its definition is all that is `at`."""
        whole = at.whole()
        self._provider_tools.append(ProviderTool(self._protocol.api, definition or whole))

    def offer(self, at: Node, name: str) -> None:
        """Take a tool that a message made available. A timeline has no event for that."""
        at.lose("flattened", "the tool is offered from the start, and not from here on")
        if tool := self._tools.get(name):
            self._tools[name] = replace(tool, defer_loading=False)

    def held(self, *places: Node) -> None:
        """Report each of these that is present: it refers to what the provider keeps."""
        for node in places:
            if node.value:
                node.lose("held_by_provider", "this refers to state that only the provider has")

    def reference(self, name: str) -> Part | None:
        """The part that makes a deferred tool available, if that tool was added."""
        if (tool := self._tools.get(name)) is None:
            return None
        return ToolReference(
            name=name, description=tool.description, input_schema=tool.input_schema
        )

    def user(self, parts: Sequence[Part]) -> None:
        """Add what the user said. Nothing is added for no parts."""
        if parts == [Text(text=GO_ON)] and self._after_seq is not None:
            self._after_seq = None
        elif parts:
            for segment in unframe.segments(parts):
                self._add_segment(segment)

    def reply(self, reply: Json, *, separate: bool = False) -> None:
        """Add a message of the model's, put in the form of a whole reply for the decoder to read.

        It goes on from a message just before it, as providers read two in a row, unless it is
        `separate`. Nothing is parted from calls that wait for their results.
        """
        origin = self._origin(len(self._events))
        request = LoweredRequest(
            model=replace(self._model, api=self._protocol.api),
            body=b"{}",
            adjustments=(),
            account=TraceAccount([], ""),
            replay=origin,
        )
        decoder = self._protocol.decoder(request)
        try:
            decoder.on_whole(checked_json(reply, 200))
            decoder.close()
        except ProviderError as error:
            raise self.place.error(str(error)) from None
        drafts = decoder.drafts()
        if [each.payload for each in drafts] == [ModelText(text=NO_REPLY)] and self._events:
            return
        if self._model.api != self._protocol.api:
            drafts = litellm.at_home(drafts, self._model.api)
            if (cited := self.place.get("annotations")).value:
                cited.lose("unknown_field", "citations in Chat's form cannot go back to this model")
        if separate and not self._waiting:
            self._after_seq = None
        for each in drafts:
            self._add_output(each)

    def block(self, block: Json) -> None:
        """Add a provider block to the reply under way, to be sent home as it is."""
        self._add_output(draft(ProviderBlock(block=block)))

    def result(
        self, parts: Sequence[Part], *, call_id: str = "", name: str = "", is_error: bool = False
    ) -> None:
        """Add a tool's result. Without a `call_id`, it answers the first waiting call of `name`."""
        call = self._take_call(call_id, name)
        parts, failed = unframe.result_content(parts)
        if call and parts == [Text(text=NO_RESULT)]:
            self._after_seq = None
            return
        # Only a trusted result can make a tool available. One that does nothing else is trusted.
        refers = parts and all(isinstance(part, ToolReference) for part in parts)
        self._results[call_id] = len(self._events)
        self._add_result(
            call, call_id, name, parts, is_error or failed, "system" if refers else None
        )

    def check_substance(self) -> None:
        """Refuse a history of which all that was read is content that no model would be sent."""
        formats.check_history(self._history, self._events, self.body, self._protocol.api)

    def paths(self) -> dict[str, str]:
        """The JSON Pointer of the message that each event came from, by the event's id."""
        return {id: pointer(path) for id, path in self._paths.items()}

    def lifted(self) -> Lifted:
        """All that was collected."""
        losses = list(losses_under(self.body))
        if any(map(_lacks_home, self._events)):
            detail = "no model was named, so the reasoning and blocks are stored but never sent"
            losses.append(LiftLoss(pointer(self._history.path), "unknown_model", detail))
        return Lifted(
            timeline=Timeline(self._events),
            tools=[*self._tools.values(), *self._provider_tools],
            system_prompt="\n\n".join(self._system) or None,
            losses=losses,
        )

    def _own_model(self, message: Node) -> ModelRef | None:
        fields = message.value if isinstance(message.value, dict) else {}
        id = fields.get("model")
        if not (id and isinstance(id, str) and fields.get("role") in ("assistant", "model")):
            return None
        message.skip("model", *_OF_A_REPLY)
        return self._author(replace(self._named, id=id))

    def _rename_author(self, start: int) -> None:
        """Give the reply under way to the present model, from the event at index `start`."""
        if self._after_seq is None:
            return
        for index in range(max(start, self._after_seq), len(self._events)):
            event = self._events[index]
            replay = {**(event.replay or {}), **self._origin(self._after_seq)}
            self._events[index] = event.model_copy(update={"replay": replay})

    def _origin(self, after_seq: int) -> Json:
        model = self._model
        return {
            "provider": model.provider,
            "api": model.api,
            "model": model.id,
            "afterSeq": after_seq,
        }

    def _add(self, item: Draft) -> Event:
        event = item.placed(self._session_id, len(self._events) + 1)
        self._events.append(event)
        self._paths[event.id] = self.place.path
        if item.type not in MODEL_TYPES:
            self._after_seq = None
        return event

    def _add_output(self, item: Draft) -> None:
        if self._after_seq is None:
            self._after_seq, self._waiting = len(self._events), []
        replay = {**(item.replay or {}), **self._origin(self._after_seq)}
        event = self._add(item.model_copy(update={"replay": replay}))
        if event.type == "core.tool_call":
            self._waiting.append(event)
            self._earlier[_wire_id(event)] = event

    def _take_call(self, call_id: str, name: str) -> Event | None:
        same_id = (call for call in self._waiting if call_id and _wire_id(call) == call_id)
        same_name = (
            call
            for call in self._waiting
            if not (call_id and _wire_id(call)) and name in ("", call.payload.name)
        )
        if call := next(same_id, None) or next(same_name, None):
            self._waiting = [each for each in self._waiting if each is not call]
            return call
        return self._earlier.get(call_id) if call_id else None

    def _add_result(
        self,
        call: Event | None,
        call_id: str,
        name: str,
        parts: Sequence[Part],
        is_error: bool,
        trust: Trust | None = None,
    ) -> None:
        call_id = call.payload.tool_call_id if call else call_id or f"unpaired_{len(self._events)}"
        name = call.payload.name if call else name or "unknown"
        result = ToolResult(
            tool_call_id=call_id, name=name, content=tuple(parts), is_error=is_error
        )
        parent_id = call.id if call else None
        self._add(
            draft(result, trust=trust, parent_id=parent_id, provenance=Provenance(source=name))
        )

    def _add_segment(self, segment: unframe.Segment) -> None:
        parts = segment.parts
        if segment.tag is None:
            self._add(user_message(*parts))
        elif segment.late_result:
            name, failed = segment.late_result
            self._add_result(None, "", name, parts, failed)
        elif segment.more_of and self._attach(segment.more_of, parts):
            return
        elif segment.tag == UNTRUSTED:
            source = Provenance(source=segment.label)
            self._add(
                draft(UserMessage(content=tuple(parts)), trust="untrusted", provenance=source)
            )
        else:
            self._add_framed_text(segment)

    def _add_framed_text(self, segment: unframe.Segment) -> None:
        marked = unframe.untrusted(segment.parts)
        parts = (marked.parts if marked else segment.parts) or [Text(text="")]
        if len(parts) != 1 or not isinstance(parts[0], Text):
            self._add(user_message(*parts, trust="untrusted" if marked else None))
            return
        if segment.tag == NOTE:
            item = system_note(parts[0].text, kind=segment.label)
        else:
            # The events that it summed up are not in the body, so its range is only itself.
            seq = len(self._events) + 1
            item = compaction(parts[0].text, covers=(seq, seq))
        source = Provenance(source=marked.label) if marked else None
        trust = "untrusted" if marked else "principal"
        self._add(item.model_copy(update={"trust": trust, "provenance": source}))

    def _attach(self, call_id: str, attachments: Sequence[Part]) -> bool:
        if (index := self._results.get(call_id)) is None:
            return False
        event = self._events[index]
        if content := unframe.with_attachments(event.payload.content, attachments):
            payload = event.payload.model_copy(update={"content": tuple(content)})
            self._events[index] = event.model_copy(update={"payload": payload})
        return bool(content)


def _wire_id(call: Event) -> str:
    id: str = (call.payload.meta or {}).get("originalToolCallId", call.payload.tool_call_id)
    return id


def _lacks_home(event: Event) -> bool:
    if not event.replay or event.replay.get("model") != UNKNOWN_MODEL:
        return False
    signed = not _HOME_ONLY.isdisjoint(event.replay)
    return signed or event.type in ("core.model_thinking", "ext.provider_block")
