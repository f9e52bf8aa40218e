"""Makes events of the messages that a protocol reads, and pairs results with their calls."""

import time
from collections.abc import Sequence
from typing import Any, NamedTuple

from reins.arrange.frames import NOTE, UNTRUSTED
from reins.arrange.results import NO_RESULT
from reins.arrange.rounds import MODEL_TYPES
from reins.arrange.turns import GO_ON
from reins.contract.model import ModelRef
from reins.events.drafts import compaction, draft, system_note, user_message
from reins.events.envelope import DEFAULT_TRUST, Draft, Event, Provenance, Trust, new_id
from reins.events.json import Json, ReadOnlyDict
from reins.events.parts import Part, Text, ToolReference
from reins.events.payloads import (
    ModelText,
    ModelThinking,
    ProviderBlock,
    ToolCall,
    ToolResult,
    UserMessage,
)
from reins.events.schemas import SCHEMAS
from reins.events.timeline import LIFTED
from reins.wire.lifter import unframe
from reins.wire.lifter.node import Path
from reins.wire.lifter.plain import Step, unchecked

HOME_ONLY = frozenset({"thinkingSignature", "thoughtSignature"})
_NO_ID = ReadOnlyDict(originalToolCallId="")


class Purpose(NamedTuple):
    """What is known of the request that will be made of a body. By default, nothing is."""

    has_own_tools: bool = True
    """The model takes the protocol's own kinds of tool. If not, each becomes a function."""
    is_same_model: bool = False
    """It is the model that the body names, on the same protocol."""
    marks_trust: bool = True
    """Trust markers will be written. If not, those that the body has stay as they are."""
    changes_authors: bool = False
    """Each event's `replay` will be changed in place, so it is not made read-only."""


class Collector:
    """The half of a `Lifter` that holds the history."""

    def __init__(self, model: ModelRef, purpose: Purpose, path: Path) -> None:
        self.has_own_tools = purpose.has_own_tools
        """False if the model is known to take only plain functions."""
        self.calls: dict[str, Json] = {}
        """For each function that stands in for another kind of tool: how its calls are written."""
        self._marks_trust = purpose.marks_trust
        self._changes_authors = purpose.changes_authors
        self._model = model
        self._path = path
        self._paths: list[Path] = []
        """The message that each event came from."""
        self._at = time.time_ns() // 1_000_000
        self._session_id = LIFTED + new_id(self._at)
        self._id_start = new_id(self._at)[:-8]
        self._events: list[Event] = []
        self._after_seq: int | None = None
        """What the reply under way had seen. It is `None` once anything else has followed."""
        self._has_reply = False
        self._continues = False
        """The next text may be the rest of the last event's."""
        self._waiting: dict[int, Event] = {}
        """The calls of the latest reply that have no result, by `seq`."""
        self._earlier: dict[str, Event] = {}
        """The latest call with each id, for a result that comes late or twice."""
        self._results: dict[str, int] = {}
        self._sources: dict[str, Provenance] = {}

    def user(self, parts: Sequence[Part]) -> None:
        """Add what the user said. Nothing is added for no parts."""
        if _only_text(parts) == GO_ON and self._after_seq is not None:
            self._after_seq = None
        elif parts:
            for segment in unframe.segments(parts, reads_trust=self._marks_trust):
                self._add_segment(segment)

    def block(self, block: Json, *, by_client: bool = False) -> None:
        """Add a provider block to the reply under way, to be sent home as it is.

        One that is `by_client` answers the model, and so ends that reply.
        """
        replay = {"byClient": True} if by_client else {}
        self._add_output("ext.provider_block", ProviderBlock(block=block), replay)
        if by_client:
            self._after_seq = None

    def result(
        self, parts: Sequence[Part], *, call_id: str = "", name: str = "", is_error: bool = False
    ) -> None:
        """Add a tool's result. Without a `call_id`, it answers the first waiting call of `name`."""
        call = self._take_call(call_id, name)
        parts, failed = unframe.result_content(parts, reads_trust=self._marks_trust)
        if call and _only_text(parts) == NO_RESULT:
            self._after_seq = None
            return
        # Only a trusted result can make a tool available. One that does nothing else is trusted.
        refers = parts and all(isinstance(part, ToolReference) for part in parts)
        self._results[call_id] = len(self._events)
        self._add_result(
            call, call_id, name, parts, is_error or failed, "system" if refers else None
        )

    def _rename_author(self, start: int) -> None:
        """Give the reply under way to the present model, from the event at index `start`."""
        if self._after_seq is None:
            return
        for index in range(max(start, self._after_seq), len(self._events)):
            event = self._events[index]
            replay = self._origin(self._after_seq, event.replay or {})
            self._events[index] = event.model_copy(update={"replay": replay})

    def _origin(self, after_seq: int, replay: Json) -> Json:
        """`replay`, with who wrote the reply and what it had seen."""
        model = self._model
        whole = {
            **replay,
            "provider": model.provider,
            "api": model.api,
            "model": model.id,
            "afterSeq": after_seq,
        }
        return whole if self._changes_authors else ReadOnlyDict(whole)

    def _add_steps(self, steps: list[Step]) -> None:
        seen = len(self._events)
        for index, step in enumerate(steps):
            if step[0] == "user":
                texts = tuple(unchecked(Text, {"type": "text", "text": each}) for each in step[1])
                if any(map(unframe.may_be_ours, step[1])):
                    self.user(texts)
                elif texts:
                    self._event("core.user_message", unchecked(UserMessage, {"content": texts}))
            elif step[0] == "result":
                _, id, name, text = step
                texts = (unchecked(Text, {"type": "text", "text": text}),)
                if unframe.may_be_ours(text):
                    self.result(texts, call_id=id, name=name)
                else:
                    self._results[id] = len(self._events)
                    self._add_result(self._take_call(id, name), id, name, texts, False)
            elif step[0] == "call":
                _, id, name, args, replay = step
                # A call with no id is given one as a decoder would.
                meta = None if id else _NO_ID
                id = id or f"reins_{seen}_{index}"
                fields = {"tool_call_id": id, "name": name, "args": args, "meta": meta}
                self._add_output("core.tool_call", unchecked(ToolCall, fields), replay)
            elif step[0] == "text":
                self._add_output(
                    "core.model_text", unchecked(ModelText, {"text": step[1]}), step[2]
                )
            else:
                thought = unchecked(ModelThinking, {"text": step[1]})
                self._add_output("core.model_thinking", thought, step[2])

    def _event(
        self,
        type: str,
        payload: object,
        replay: Json | None = None,
        trust: Trust | None = None,
        parent_id: str | None = None,
        provenance: Provenance | None = None,
    ) -> Event:
        """Add an event. Its payload is checked already, and checking is most of an event's cost."""
        seq, schema = len(self._events) + 1, SCHEMAS[type]
        fields = {
            "id": f"{self._id_start}{seq:08x}",
            "session_id": self._session_id,
            "seq": seq,
            "at": self._at,
            "type": type,
            "schema_version": schema.version,
            "actor": schema.actor,
            "trust": trust or DEFAULT_TRUST[schema.actor],
            "parent_id": parent_id,
            "provenance": provenance,
            "replay": replay,
            "payload": payload,
        }
        self._events.append(event := unchecked(Event, fields))
        self._paths.append(self._path)
        if type not in MODEL_TYPES:
            self._after_seq = None
        return event

    def _add(self, item: Draft) -> None:
        self._event(item.type, item.payload, None, item.trust, None, item.provenance)

    def _add_output(self, type: str, payload: Any, replay: Json) -> None:
        if self._after_seq is None:
            self._after_seq, self._waiting, self._continues = len(self._events), {}, False
            self._has_reply = True
        elif self._continues and self._joined(type, payload, replay):
            return
        if type == "core.tool_call" and not self.has_own_tools and payload.name in self.calls:
            form = ("itemType", "namespace", *self.calls[payload.name])
            replay = {key: replay[key] for key in replay if key not in form}
        event = self._event(type, payload, self._origin(self._after_seq, replay))
        if type == "core.tool_call":
            self._waiting[event.seq] = self._earlier[_wire_id(event)] = event

    def _joined(self, type: str, payload: Any, replay: Json) -> bool:
        """Add text to the last event, unless that is of another kind or both are signed."""
        self._continues, last = False, self._events[-1]
        both_signed = HOME_ONLY & replay.keys() & (last.replay or {}).keys()
        if type != last.type or not isinstance(payload, ModelText | ModelThinking) or both_signed:
            return False
        text = payload.model_copy(update={"text": last.payload.text + payload.text})
        replay = self._origin(self._after_seq or 0, {**replay, **(last.replay or {})})
        self._events[-1] = last.model_copy(update={"payload": text, "replay": replay})
        return True

    def _take_call(self, call_id: str, name: str) -> Event | None:
        waiting = self._waiting
        # Results nearly always come in the order of their calls, so each search ends at once.
        for seq, call in waiting.items() if call_id else ():
            if _wire_id(call) == call_id:
                return waiting.pop(seq)
        for seq, call in waiting.items():
            if not (call_id and _wire_id(call)) and name in ("", call.payload.name):
                return waiting.pop(seq)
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
        fields = {
            "tool_call_id": call_id,
            "name": name,
            "content": tuple(parts),
            "is_error": is_error,
            "spilled": None,
        }
        if (source := self._sources.get(name)) is None:
            source = self._sources[name] = Provenance(source=name)
        parent_id = call.id if call else None
        self._event(
            "core.tool_result", unchecked(ToolResult, fields), None, trust, parent_id, source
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


def _only_text(parts: Sequence[Part]) -> str | None:
    return parts[0].text if len(parts) == 1 and type(parts[0]) is Text else None


def _wire_id(call: Event) -> str:
    id: str = (call.payload.meta or {}).get("originalToolCallId", call.payload.tool_call_id)
    return id
