"""Hands a model's reply to a `Writer`, one block at a time, with envelopes for its reasoning.

Deltas have only text. A block's signature and citations are in its draft, so the drafts so far
are read whenever a new block begins. That is also when blocks that had no deltas are written.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from reins.bridge.arguments import Arguments
from reins.bridge.envelope import Entry, entries_of, is_needed, sealed
from reins.contract.errors import StreamError
from reins.contract.reply import CALL_AS_TEXT, Delta, Outcome
from reins.events.citations import citations
from reins.events.envelope import Draft
from reins.events.json import Json, json_text, parse_json
from reins.events.payloads import ModelText, ModelThinking, ProviderBlock, ToolCall
from reins.wire.blocks import BlockKind
from reins.wire.lifter.node import LiftLoss
from reins.wire.writer import Output, Writer

# Each look costs as much as the reply so far. Past this, drafts are read only at the end.
_MOST_LOOKS = 200
_Key = tuple[str, object]
"""A block's kind, and a call's id or else its number among those of that kind."""


class _Block(NamedTuple):
    at: int
    draft: Draft


class Relay:
    """`schemas` are those of the client's functions, and `forms` of its other kinds of tool."""

    def __init__(
        self,
        writer: Writer,
        drafts: Callable[[], Sequence[Draft]],
        schemas: Mapping[str, Json],
        forms: Mapping[str, Json],
        *,
        is_same_protocol: bool,
        shows_thinking: bool,
    ) -> None:
        self.outputs: list[Output] = []
        self.losses: list[LiftLoss] = []
        self._writer = writer
        self._streams = writer.streams
        self._read_drafts = drafts
        self._schemas = schemas
        self._tools: dict[str, Json] = {name: {} for name in schemas} | dict(forms)
        self._is_same = is_same_protocol
        self._unshown = ("hosted_tool",) if shows_thinking else ("hosted_tool", "thinking")
        self._drafts: Sequence[Draft] = ()
        self._blocks: dict[_Key, _Block] = {}
        """The drafts that the client is shown."""
        self._written: dict[_Key, Output] = {}
        self._seen: set[int] = set()
        """The indexes that have had a delta."""
        self._counts: Counter[str] = Counter()
        self._open: Output | None = None
        self._key: _Key | None = None
        self._index: int | None = None
        self._pieces: list[str] = []
        self._arguments: Arguments | None = None
        self._waiting: list[Delta] = []
        """Deltas of other blocks, which came while a call's arguments were not whole."""
        self._entries: list[Entry] = []
        self._carried: list[Entry] = []
        """The entries as the client's envelopes have them."""
        self._agreed = 0
        """How many at the start of those two lists are known to be the same."""

    def take(self, deltas: Iterable[Delta]) -> None:
        for delta in deltas:
            if delta.index == self._index and self._open:
                self._pieces.append(delta.text)
                if text := self._arguments.feed(delta.text) if self._arguments else delta.text:
                    self._writer.add(self._open, text)
                if self._waiting and not self._is_in_call():
                    waiting, self._waiting = self._waiting, []
                    self.take(waiting)
            elif delta.kind in self._unshown:
                continue
            elif self._waiting or self._is_in_call():
                self._waiting.append(delta)
            else:
                self._switch(delta)

    def finish(self, outcome: Outcome) -> Outcome:
        """Write the rest, and give the ending for the client. Raises if there is no safe one."""
        while self._waiting:
            first, *rest = self._waiting
            self._waiting = []
            self._switch(first)
            self.take(rest)
        self._look()
        self._pair_calls()
        stop = outcome.stop_reason
        calls = [each.payload for each in self._drafts if isinstance(each.payload, ToolCall)]
        # Some hosts never say why a reply ended. One that counted its tokens did reach the end.
        if stop == "other" and not outcome.raw_stop_reason and outcome.usage:
            stop = "tool_use" if calls else "stop"
        if stop in ("stop", "tool_use") and any(map(self._was_taken_back, self._written)):
            message = "the model took back a call that was already passed on"
            raise StreamError(message, retryable=True)
        self._write_silent(len(self._drafts), last=True)
        self._close_last()
        self._report_unshown()
        if outcome.raw_stop_reason == CALL_AS_TEXT:
            self._lose("broken_call", "the model's call came as text, and cannot be run")
        elif stop == "other" or (stop == "pause" and not self._is_same):
            self._lose("changed_ending", f"the model stopped with {outcome.raw_stop_reason!r:.60}")
        if stop == "tool_use" and not all(map(self._can_write, calls)):
            stop = "other"
        # Another host's word would fail the client's types.
        word = outcome.raw_stop_reason if outcome.raw_stop_reason == "stop_sequence" else None
        return replace(outcome, stop_reason=stop, raw_stop_reason=word if stop == "stop" else None)

    def left_over(self) -> tuple[int, list[Entry]]:
        """Once it has ended: the entries that the client was not given, and where they begin."""
        return self._news(len(self._drafts))

    # Blocks

    def _is_in_call(self) -> bool:
        if not (self._open and self._open.kind == "tool_args"):
            return False
        last = next((piece for piece in reversed(self._pieces) if piece.strip()), "")
        return not (last.rstrip().endswith("}") and _is_json("".join(self._pieces)))

    def _switch(self, delta: Delta) -> None:
        assert delta.kind != "hosted_tool"
        kind, is_new = delta.kind, delta.index not in self._seen
        self._seen.add(delta.index)
        if kind == "tool_args":
            # A wrong name, or arguments that are no object, may be mended when the reply ends.
            is_sound = delta.name in self._tools and delta.text.lstrip()[:1] in ("{", "")
            key: _Key | None = kind, delta.call_id
            if not (is_new and is_sound) or key in self._written:
                return
        elif is_new:
            key = kind, self._counts[kind]
            self._counts[kind] += 1
        else:
            key = None  # More of a block that was closed, which goes on as a new one.
        if len(self._seen) <= _MOST_LOOKS and is_new:
            self._look()
        output = Output(kind, name=delta.name or "", call_id=delta.call_id or "")
        if block := self._blocks.get(key) if key else None:
            self._write_silent(block.at)
        self._begin(output, key)
        self._index = delta.index
        if kind == "tool_args":
            self._arguments = Arguments(self._schemas.get(output.name, {}))
        self.take([delta])

    def _look(self) -> None:
        self._drafts, self._blocks = self._read_drafts(), {}
        self._entries, self._agreed = list(entries_of(self._drafts, self._is_hidden)), 0
        counts: Counter[str] = Counter()
        for at, draft in enumerate(self._drafts):
            match draft.payload:
                case ToolCall(tool_call_id=id):
                    self._blocks["tool_args", id] = _Block(at, draft)
                    continue
                case ModelText(text=text) if text:
                    kind = "text"
                case ModelThinking(text=text) if text and "thinking" not in self._unshown:
                    kind = "thinking"
                case ProviderBlock():
                    kind = "provider"
                case _:
                    continue
            self._blocks[kind, counts[kind]] = _Block(at, draft)
            counts[kind] += 1

    def _pair_calls(self) -> None:
        """Find the calls that were written under another id, or as a provider's block."""
        unknown = [k for k in self._written if k[0] == "tool_args" and k not in self._blocks]
        as_blocks = {each.own.get("call_id") or each.own.get("id"): each for each in self.outputs}
        for key, (_, draft) in list(self._blocks.items()):
            if key[0] != "tool_args" or key in self._written:
                continue
            same = (k for k in unknown if self._written[k].name == draft.payload.name)
            if key[1] in as_blocks:
                self._written[key] = as_blocks[key[1]]
            elif (old := next(same, None)) and str(old[1]).startswith("reins_"):
                unknown.remove(old)
                self._blocks[old] = self._blocks.pop(key)

    def _was_taken_back(self, key: _Key) -> bool:
        if key[0] != "tool_args":
            return False
        block = self._blocks.get(key)
        # The last call can still be marked as cut, by the reply's ending.
        return not block or (key != self._key and _is_void(block.draft.payload))

    def _can_write(self, call: ToolCall) -> bool:
        is_plain = not (self._writer.parses_calls or self._tools.get(call.name, {}).get("itemType"))
        return call.is_complete or (is_plain and isinstance(call.args, str) and not _is_void(call))

    def _write_silent(self, before: int, *, last: bool = False) -> None:
        """Write the blocks that had no deltas."""
        for key, (at, draft) in self._blocks.items():
            if at >= before or key in self._written:
                continue
            match payload := draft.payload:
                case ToolCall(name=name) if self._can_write(payload) and (
                    last or (payload.is_complete and name in self._tools)
                ):
                    text = args if isinstance(args := payload.args, str) else json_text(args)
                    self._begin(Output("tool_args", name=name, call_id=payload.tool_call_id), key)
                case ProviderBlock() if last or not (draft.replay or {}).get("incomplete"):
                    text = ""
                    for own in self._in_clients_form(draft):
                        self._begin(Output("provider", own=own), key)
                case ModelText(text=text) if last:
                    self._begin(Output("text"), key)
                case ModelThinking(text=text) if last:
                    self._begin(Output("thinking"), key)
                case _:
                    continue
            if text:
                self._add(text)

    def _in_clients_form(self, draft: Draft) -> list[Json]:
        if not self._is_hidden(draft):
            return [draft.payload.block]
        held = (part for part in draft.payload.media if part.data)
        return list(filter(None, map(self._writer.media, held)))

    def _add(self, text: str) -> None:
        self._pieces.append(text)
        if self._streams and self._open:
            self._writer.add(self._open, text)

    def _begin(self, output: Output, key: _Key | None) -> None:
        block = self._blocks.get(key) if key else None
        # An envelope goes as far as the block after it, whose own signature is known by now.
        upto = block.at + (output.kind != "thinking") if block else 0
        if output.kind != "thinking" and self._may_carry(output.kind):
            self._carry(upto)
        self._close(upto)
        if block and self._is_same and output.kind != "provider":
            output.own = dict(block.draft.replay or {})
        elif block and (block.draft.replay or {}).get("refusal"):
            output.own = {"refusal": True}
        if output.kind == "tool_args" and output.own.keys().isdisjoint(("itemType", "namespace")):
            output.own |= self._tools.get(output.name, {})
        self._start(output, key)

    def _start(self, output: Output, key: _Key | None) -> None:
        output.id = f"{self._writer.id}{len(self.outputs):x}"
        self.outputs.append(output)
        self._open, self._key, self._index, self._pieces = output, key, None, []
        if key:
            self._written[key] = output
        if self._streams:
            self._writer.open(output)

    def _close(self, upto: int = 0) -> None:
        if not (output := self._open):
            return
        block = self._blocks.get(self._key) if self._key else None
        if self._arguments:
            if rest := self._arguments.rest(block and block.draft.payload.args):
                self._writer.add(output, rest)
            self._arguments = None
        is_bare_call = output.kind == "tool_args" and not "".join(self._pieces).strip()
        if is_bare_call and block and block.draft.payload.is_complete:
            self._add("{}")
        output.text = "".join(self._pieces)
        if block:
            self._fill(output, block.draft)
            upto = max(upto, block.at + 1)
        elif output.kind == "tool_args":
            output.cut = not _is_json(output.text)
        if self._writer.signs == "thinking" and output.kind == "thinking":
            output.signature = output.signature or self._seal(upto)
        elif self._writer.signs == "calls" and output.kind == "tool_args" and not output.cut:
            # Gemini looks for a signature on the first call, so what follows it is left for later.
            upto = block.at + 1 if block else 0
            output.signature = self._seal(upto) if self._is_owed(upto) else ""
        self._open = self._index = None
        if self._streams:
            self._writer.close(output)

    def _fill(self, output: Output, draft: Draft) -> None:
        """Add what only the draft has."""
        if isinstance(call := draft.payload, ToolCall):
            output.cut = not call.is_complete
            if call.is_complete and self._streams and call.args != output.args:
                output.text = json_text(call.args)
            elif _is_void(call):  # A client may run any call whose arguments it can parse.
                output.text = output.text.rstrip().removesuffix("}")
        elif output.kind == "text" and output.text == draft.payload.text:
            if self._is_same:
                output.own = dict(draft.replay or {})
            pages = (each for each in citations(draft) if each.url)
            end = len(output.text)
            output.citations = [replace(c, start=0, end=end) if c.end is None else c for c in pages]

    def _close_last(self) -> None:
        end, signs = len(self._drafts), self._writer.signs
        ends_in_text = self._open is not None and self._open.kind == "text"
        if self._may_carry("tool_args") and not ends_in_text:  # Clients take that for the answer.
            self._carry(end)
        if signs == "calls":
            if not ends_in_text:
                self._close()
            if self._is_owed(end):
                if not self._open:
                    self._start(Output("text"), None)
                self.outputs[-1].signature = self._seal(end)
        self._close(end)

    def _report_unshown(self) -> None:
        written = {block.at for key, block in self._blocks.items() if key in self._written}
        for at, draft in enumerate(self._drafts):
            match draft.payload:
                case ProviderBlock() if at not in written:
                    self._lose("foreign_block", "the client's protocol has no such block")
                case ToolCall() as call if not self._can_write(call):
                    self._lose("broken_call", "the model's call is not whole, and cannot be run")
                case ModelText() if not (self._is_same or all(c.url for c in citations(draft))):
                    self._lose("dropped_citations", "only a citation with a URL can be passed on")

    def _lose(self, reason: str, detail: str) -> None:
        self.losses.append(LiftLoss("", reason, f"in the reply: {detail}"))

    # Envelopes

    def _is_hidden(self, draft: Draft) -> bool:
        """Whether only an envelope can bring it back. Reasoning is shown, but clients change it."""
        if isinstance(draft.payload, ProviderBlock):
            return not (self._is_same and self._writer.shows(draft.payload.block))
        if isinstance(draft.payload, ModelText):
            return not draft.payload.text
        return isinstance(draft.payload, ModelThinking)

    def _news(self, upto: int) -> tuple[int, list[Entry]]:
        """The entries from the first that is new or has changed, and where that is."""
        known = min(len(self._carried), len(self._entries))
        while self._agreed < known and self._carried[self._agreed] == self._entries[self._agreed]:
            self._agreed += 1
        return self._agreed, self._entries[self._agreed : upto]

    def _is_owed(self, upto: int) -> bool:
        news = self._news(upto)[1]
        # A provider's block goes only home, so one envelope must say where that is.
        lacks_home = not self._carried and any(e["type"] == "ext.provider_block" for e in news)
        return lacks_home or any(map(is_needed, news))

    def _seal(self, upto: int) -> str:
        start, entries = self._news(upto)
        self._carried[start : start + len(entries)] = entries
        return sealed(self._writer.id, start, entries)

    def _may_carry(self, beside: BlockKind) -> bool:
        return self._writer.signs == "thinking" and self._writer.expects_thinking(beside)

    def _carry(self, upto: int) -> None:
        """Open a block of reasoning for what is owed, unless one is open."""
        if not (self._open and self._open.kind == "thinking") and self._is_owed(upto):
            self._close()
            self._start(Output("thinking", signature=self._seal(upto), redacted=True), None)


def _is_void(call: ToolCall) -> bool:
    return bool(call.meta and call.meta.get("incomplete"))


def _is_json(text: str) -> bool:
    try:
        parse_json(text)
    except ValueError:
        return False
    return True
