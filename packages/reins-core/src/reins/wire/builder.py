"""Builds a reply from its blocks: deltas as they fill, and drafts at the end."""

from reins.contract.errors import StreamError
from reins.contract.partial import PartialJson
from reins.contract.reply import Delta, DeltaKind, StopReason
from reins.contract.request import LoweredRequest, TextReshaping
from reins.events.envelope import Draft
from reins.events.json import Json, json_text
from reins.wire.blocks import Block, BlockKind, call_draft, to_draft

MAX_BLOCKS = 100_000

WRONG_SHAPE = (AttributeError, LookupError, TypeError, ValueError, OverflowError)
"""What reading a JSON value of the wrong shape raises."""


class ReplyBuilder:
    """Takes blocks in the provider's names and shapes, and gives them in the caller's."""

    # Python reads attributes more slowly from an object that has over 30 of them outside slots.
    __slots__ = (
        "_arguments",
        "_as_they_come",
        "_drafts",
        "_hosted",
        "_id_holders",
        "_streams",
        "_unaltered_call",
        "_unnamed",
        "blocks",
        "deltas",
        "finished",
        "progressed",
        "request",
        "stop_reason",
    )

    def __init__(self, request: LoweredRequest) -> None:
        self.request = request
        self.blocks: list[Block] = []
        self.deltas: list[Delta] = []
        """Deltas that the caller has not taken yet."""
        self.progressed = False
        """Set by `open` and `append`. Set it for other work, but not for a ping."""
        self.stop_reason: StopReason = "other"
        self.finished = False
        """The end was signalled, and nothing more will be read."""
        self._drafts: list[Draft] = []
        self._as_they_come = ("thinking",) if request.output_reshaping else ("text", "thinking")
        self._unaltered_call: tuple[Block, str, str] | None = None
        """The call, name and id of the last delta that needed no change. The next needs none."""
        self._streams: dict[Block, TextReshaping | None] = {}
        self._unnamed: dict[Block, list[str]] = {}
        """Arguments that came before their call's name, and wait for it."""
        self._id_holders: dict[str, Block] = {}
        self._arguments: dict[Block, PartialJson] = {}
        """The text that each call's deltas have given, for `Delta.args`."""
        self._hosted: dict[Block, tuple[str, str | None]] = {}
        """The name and id of each tool that the host runs."""

    def open(self, kind: BlockKind) -> Block:
        """Begin the reply's next block."""
        if len(self.blocks) >= MAX_BLOCKS:
            raise StreamError(f"the reply is past the limit of {MAX_BLOCKS} blocks")
        if self.blocks and (last := self.blocks[-1]).call_id:
            self._id_holders.setdefault(last.call_id, last)  # It may have had no delta.
        block = Block(kind, len(self.blocks))
        self.blocks.append(block)
        self.progressed = True
        return block

    def append(self, block: Block, text: str | None) -> None:
        """Add text to a block, and pass it on as a delta."""
        if not text:
            return
        if type(text) is not str:
            raise TypeError(f"expected text, found {type(text).__name__}")
        block.pieces.append(text)
        self.progressed = True
        if block.kind in self._as_they_come:
            self.deltas.append(Delta(block.kind, block.index, text))  # type: ignore[arg-type]
        elif (block, block.name, block.call_id) == self._unaltered_call:
            self._give_arguments("tool_args", block, text, block.name, block.call_id)
        elif block.kind == "provider":
            if block in self._hosted:
                self._give_arguments("hosted_tool", block, text, *self._hosted[block])
        elif block.kind == "tool_args" and not block.name:
            self._unnamed.setdefault(block, []).append(text)
        else:
            self._pass_on(block, text)

    def show_hosted_tool(self, block: Block, name: object, id: object = None) -> None:
        """Say that a `provider` block is a tool that the host has started to run."""
        name, id = name if type(name) is str else "", id if type(id) is str else None
        self._hosted[block], self._arguments[block] = (name, id), PartialJson()
        self._give_arguments("hosted_tool", block, "", name, id)

    def show_hosted_input(self, block: Block, input: object) -> None:
        """Pass on the input of such a tool, where it came whole and not through `append`."""
        if input and block in self._hosted and not any(self._arguments[block].pieces):
            text = input if isinstance(input, str) else json_text(input)
            self._give_arguments("hosted_tool", block, text, *self._hosted[block])

    def drafts(self) -> list[Draft]:
        """The drafts of what has arrived."""
        return self._drafts or self._build_drafts(strict=False)

    def _pass_on(self, block: Block, text: str) -> None:
        """Give a delta in the caller's own names and shape."""
        if block not in self._streams:
            request, is_call = self.request, block.kind == "tool_args"
            reshaping = request.reshapings.get(block.name) if is_call else request.output_reshaping
            self._streams[block] = reshaping.stream() if reshaping else None
            self._arguments[block] = PartialJson()
            text = "".join(self._unnamed.pop(block, ())) + text
        stream = self._streams[block]
        self._give(block, stream.feed(text) if stream else text)

    def _give(self, block: Block, text: str) -> None:
        if not text:
            return
        if block.kind != "tool_args":
            self.deltas.append(Delta("text", block.index, text))
            return
        name = self.request.tool_names.get(block.name, block.name)
        id = self._id_of(block)
        self._give_arguments("tool_args", block, text, name, id)
        if (name, id, self._streams[block]) == (block.name, block.call_id, None):
            self._unaltered_call = block, name, id

    def _give_arguments(
        self, kind: DeltaKind, block: Block, text: str, name: str, id: str | None
    ) -> None:
        delta = Delta(kind, block.index, text, name, id)
        arguments = self._arguments[block]
        arguments.pieces.append(text)
        # mypy does not see the slots of a dataclass's base.
        delta._json, delta._count = arguments, len(arguments.pieces)  # type: ignore[misc]
        self.deltas.append(delta)
        self.progressed = True

    def _give_rest(self) -> None:
        for block in list(self._unnamed):
            self._pass_on(block, "")
        for block, stream in self._streams.items():
            if stream:
                self._give(block, stream.close())

    def _id_of(self, call: Block) -> str:
        """The provider's id for a call, unless it has given none so far or another call has it."""
        holder = self._id_holders.get(call.call_id, call)
        if call.call_id and (holder is call or holder.withdrawn or holder.call_id != call.call_id):
            self._id_holders[call.call_id] = call
            return call.call_id
        return self._invented_id(call)

    def _invented_id(self, block: Block) -> str:
        return f"reins_{self.request.replay.get('afterSeq', 0)}_{block.index}"

    def _build_drafts(self, *, strict: bool) -> list[Draft]:
        replay = self.request.replay
        if self.finished and self.stop_reason == "pause":
            replay = {**replay, "paused": True}
        drafts = []
        ids: set[str] = set()
        for block in self.blocks:
            if block.withdrawn:
                continue
            try:
                draft = (
                    self._call(block, replay, ids)
                    if block.kind == "tool_args"
                    else to_draft(block, replay, self.request.output_reshaping)
                )
            except WRONG_SHAPE:
                if strict:
                    raise
                continue  # An error is already on its way, and the other blocks are worth keeping.
            if draft:
                drafts.append(draft)
        return drafts

    def _call(self, block: Block, replay: Json, ids: set[str]) -> Draft:
        if (id := self._id_of(block)) in ids:
            id = self._invented_id(block)
        ids.add(id)
        # Providers close a block that the output limit cut, so the last one needs a good ending.
        ended_well = self.finished and self.stop_reason in ("stop", "tool_use", "pause")
        whole = ended_well or (block.closed and block is not self.blocks[-1])
        name = self.request.tool_names.get(block.name, block.name)
        reshaping = self.request.reshapings.get(block.name)
        return call_draft(block, replay, id=id, name=name, whole=whole, reshaping=reshaping)
