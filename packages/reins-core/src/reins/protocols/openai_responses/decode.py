"""A Responses reply as drafts."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any

from reins import LoweredRequest, StreamError, Usage
from reins.protocols.openai_responses.body import FEWEST_TOKENS
from reins.protocols.openai_responses.client_calls import CUSTOM, KINDS, call_of, runs_in_container
from reins.protocols.openai_shared.usage import usage_of
from reins.wire import (
    Block,
    BlockKind,
    Decoder,
    Json,
    StopReason,
    ThinkTags,
    count,
    error_in_reply,
    json_text,
)

_KINDS: dict[str, BlockKind] = {
    "message": "text",
    "reasoning": "thinking",
    "function_call": "tool_args",
}
_ITEM_OF_DELTA = {
    "response.output_text.delta": "message",
    "response.function_call_arguments.delta": "function_call",
}
_INCOMPLETE: dict[str, StopReason] = {"max_output_tokens": "length", "content_filter": "refusal"}
_ENDINGS = ("completed", "incomplete", "failed", "cancelled", "done")
_TERMINAL = frozenset(f"response.{name}" for name in _ENDINGS)
_CALL_KEYS = ("type", "id", "call_id", "name", "arguments", "status", "namespace")
_INPUT_KEYS = ("action", "arguments", "input", "code", "queries")
_BETWEEN_PARTS = "\n\n"


@dataclass(slots=True, eq=False)
class _OutputItem:
    """An output item. A message has a block for each part, and any other item has one."""

    type: str
    id: str | None
    block: Block
    """The block that deltas go to."""
    blocks: list[Block] = field(default_factory=list)
    part: object = None
    """Which part is arriving."""


class ResponsesDecoder(Decoder):
    def __init__(self, request: LoweredRequest) -> None:
        super().__init__(request)
        self._items: list[_OutputItem] = []
        # Copilot changes an item's id in every event, and llama.cpp sends no index.
        self._by_index: dict[object, _OutputItem] = {}
        self._by_id: dict[object, _OutputItem] = {}
        self._usage: Json | None = None
        self._tagged: Block | None = None
        """The text that may begin with `<think>`, as from vLLM with no parser (recorded)."""
        self._thought: Block | None = None

    def on_event(self, event: Json) -> None:
        kind = event.get("type", "")
        if item_type := _ITEM_OF_DELTA.get(kind):
            item = self._by_index.get(event.get("output_index"))
            if item is None or item.type != item_type:
                item = self._find(event, item_type)
            if self.think_tags and item.block is self._tagged:
                self._take_sorted(item.block, self.think_tags.feed(event["delta"]))
            else:
                self.append(item.block, event["delta"])
        elif kind in _TERMINAL:
            self._take_response(event["response"], kind.removeprefix("response."))
        elif kind == "error":
            raise error_in_reply(event, self.profile)
        elif kind.startswith("response."):
            self.progressed = True
            self._other_event(kind.removeprefix("response."), event)

    def on_whole(self, reply: Any) -> None:
        if not isinstance(reply["output"], list):
            raise TypeError("output is not a list")
        self._take_response(reply, "completed")

    def on_end(self) -> None:
        if self.think_tags and self._tagged:
            self._take_sorted(self._tagged, self.think_tags.close())

    def usage(self) -> Usage | None:
        return usage_of(self._usage, "input_tokens", "output_tokens", self.profile)

    def _other_event(self, kind: str, event: Json) -> None:
        match kind:
            case "reasoning_summary_text.delta" | "reasoning_text.delta" | "reasoning.delta":
                self._reasoning_delta(kind, event)
            case "output_item.added":
                self._start(event["item"], event.get("output_index"))
            case "output_item.done":
                raw = event["item"]
                self._settle(self._find(event, raw["type"], raw), raw)
            case "content_part.added" if event["part"]["type"] in ("output_text", "refusal"):
                self._next_part(self._find(event, "message"))
            case "refusal.delta":
                block = self._find(event, "message").block
                block.replay["refusal"] = True
                self.append(block, event["delta"])
            case "output_text.annotation.added":
                self._find(event, "message").block.cite(event.get("annotation"))
            case "output_text.done":
                self._complete_text(self._find(event, "message").block, event.get("text"))
            case "function_call_arguments.done":
                self._complete(self._find(event, "function_call").block, event.get("arguments"))
            case "created":
                self.model = (event.get("response") or {}).get("model")

    def _find(self, event: Json, type: str, raw: Json | None = None) -> _OutputItem:
        """The item that an event is about. One that was never announced is begun."""
        index, id = event.get("output_index"), _id_of(raw) if raw else event.get("item_id")
        for item in (self._by_index.get(index), self._by_id.get(id)):
            if item and item.type == type:
                return item
        if index is None and self._items:
            last = self._items[-1]
            if last.type == type and not last.block.closed and not (id and last.id):
                return last
        return self._start(raw or {"type": type, "id": id}, index)

    def _start(self, raw: Json, index: object) -> _OutputItem:
        block = self.open(_KINDS.get(raw["type"], "provider"))
        item = _OutputItem(raw["type"], _id_of(raw), block, [block])
        self._items.append(item)
        if index is not None:
            self._by_index[index] = item
        if item.id:
            self._by_id[item.id] = item
        _describe(block, raw)
        if self.think_tags and not self._tagged:
            if block.kind == "text":
                self._tagged = block
            elif block.kind == "thinking":  # The server has taken the tags out.
                self.think_tags = None
        if block.kind == "provider" and self._is_hosted(raw):
            name = raw.get("name") or raw["type"].removesuffix("_call")
            self.show_hosted_tool(block, name, item.id)
        return item

    def _is_hosted(self, raw: Json) -> bool:
        if raw["type"] == CUSTOM:
            return self.profile.server_custom_calls
        if raw["type"] in KINDS:
            return runs_in_container(raw)
        is_call = raw["type"].endswith("_call") or raw["type"] == "program"
        return is_call and raw.get("execution") != "client"

    def _next_part(self, item: _OutputItem) -> None:
        if item.part is not None:
            first, item.block = item.blocks[0], self.open("text")
            item.blocks.append(item.block)
            item.block.replay = {
                key: first.replay[key] for key in ("textSignature", "phase") if key in first.replay
            }
        item.part = len(item.blocks)

    def _reasoning_delta(self, kind: str, event: Json) -> None:
        item = self._find(event, "reasoning")
        if text := event["delta"]:
            part = kind, event.get("summary_index"), event.get("content_index")
            if item.part not in (None, part):
                self.append(item.block, _BETWEEN_PARTS)
            item.part = part
            self.append(item.block, text)

    def _settle(self, item: _OutputItem, raw: Json) -> None:
        """Take the whole of an item, of which any amount may have been streamed."""
        block = item.blocks[0]
        match item.type:
            case "message":
                self._settle_message(item, raw)
            case "reasoning":
                parts = [*(raw.get("summary") or ()), *(raw.get("content") or ())]
                texts = filter(None, (part.get("text") for part in parts))
                self._complete(block, _BETWEEN_PARTS.join(texts))
                if raw.get("encrypted_content"):
                    block.replay = {"thinkingSignature": json_text(raw)}
                elif raw.get("content"):
                    block.replay = {"reasoningItem": raw}
            case "function_call":
                arguments = raw.get("arguments")
                is_parsed = isinstance(arguments, dict)
                self._complete(block, json_text(arguments) if is_parsed else arguments)
                block.void |= raw.get("status") == "incomplete"
            case _ if key := next(filter(raw.get, _INPUT_KEYS), None):
                is_alone = key in ("code", "queries")
                self.show_hosted_input(block, {key: raw[key]} if is_alone else raw[key])
        for each in item.blocks:
            _describe(each, raw)
            each.closed = each.kind != "provider" or raw.get("status") != "incomplete"

    def _settle_message(self, item: _OutputItem, raw: Json) -> None:
        content = raw.get("content") or ()
        parts = [{"text": content}] if isinstance(content, str) else content
        for position, part in enumerate(parts):
            if position == len(item.blocks):
                item.blocks.append(self.open("text"))
            block = item.blocks[position]
            if part.get("type") == "refusal":
                block.replay["refusal"] = True
                self._complete(block, part.get("refusal"))
            elif "text" in part:
                self._complete_text(block, part["text"])
            elif not block.pieces:
                # A part of a later kind is kept, in a message of its own.
                block.kind, block.replay = "provider", {}
                block.raw = {**raw, "content": [part]}
            if part.get("annotations"):
                block.replay.pop("citations", None)
                block.cite(part["annotations"])

    def _take_sorted(self, text: Block, pieces: Iterable[tuple[str, str]]) -> None:
        self.progressed = True
        for kind, piece in pieces:
            self.append(text if kind == "text" else self._thought_before(text), piece)

    def _thought_before(self, text: Block) -> Block:
        if self._thought is None:
            self._thought = self.open("thinking")
            self._thought.replay["reasoningField"] = "think_tags"
            self.blocks.insert(self.blocks.index(text), self.blocks.pop())
        return self._thought

    def _complete_text(self, block: Block, whole: str | None) -> None:
        if whole and block is self._tagged:
            self.think_tags, tags = None, ThinkTags()
            pieces = [*tags.feed(whole), *tags.close()]
            if thought := "".join(text for kind, text in pieces if kind == "thinking"):
                self._complete(self._thought_before(block), thought)
            whole = "".join(text for kind, text in pieces if kind == "text")
        self._complete(block, whole)

    def _complete(self, block: Block, whole: str | None) -> None:
        """Pass on what the deltas left out. Where the two disagree, the whole text is right."""
        if whole:
            streamed = block.text
            if whole.startswith(streamed):
                self.append(block, whole[len(streamed) :])
            block.pieces = [whole]

    def _take_response(self, response: Json, ending: str) -> None:
        self.model = response.get("model") or self.model
        self._usage = response.get("usage")
        self.service_tier = response.get("service_tier")
        self._take_report(response)
        status = response.get("status") if ending in ("completed", "done") else ending
        self._take_output(response.get("output") or [])
        if response.get("error"):
            raise error_in_reply(response, self.profile)
        if status == "failed":
            raise StreamError("the response failed, and gives no reason", retryable=True)

        self._take_client_calls()
        self.finished = self.progressed = True
        reason = (response.get("incomplete_details") or {}).get("reason")
        self.raw_stop_reason = reason or status or "completed"
        if self.raw_stop_reason != "completed":
            self.stop_reason = _INCOMPLETE.get(self.raw_stop_reason, "other")
        elif any(block.replay.get("refusal") for block in self.blocks):
            self.stop_reason = "refusal"
        else:
            self.stop_reason = "length" if self._was_truncated(response) else "stop"

    def _take_report(self, response: Json) -> None:
        """What the provider says of the request (openai 3.76.1, `Response`)."""
        self.response_id = response.get("id")
        match response.get("prompt_cache_diagnostics"):
            case {"type": kind, **rest} if kind != "cache_hit":
                self.cache_miss = str(rest.get("reason") or kind)
        changes = response.get("input_transformations")
        if changes and isinstance(changes, list):
            ids = [x.get("id") for x in changes if type(x) is dict and x.get("action") == "removed"]
            items = enumerate(self.request.payload.get("input", ()))
            self.dropped = [f"/input/{at}" for at, item in items if item.get("id", 0) in ids]

    def _take_output(self, output: list[Json]) -> None:
        """The final object can hold items, and ciphertext, that no event brought."""
        # Items are matched by id, and in order where a server repeats an id or changes it.
        final_ids = {_id_of(raw) for raw in output}
        streamed: dict[tuple[str, str | None], list[_OutputItem]] = {}
        for each in reversed(self._items):
            key = each.type, each.id if each.id in final_ids else None
            streamed.setdefault(key, []).append(each)
        ordered: list[Block] = []
        for raw in output:
            matches = streamed.get((raw["type"], _id_of(raw))) or streamed.get((raw["type"], None))
            item = matches.pop() if matches else self._start(raw, None)
            if not _is_settled(item):
                self._settle(item, raw)
            ordered += item.blocks
        if len(ordered) == len(self.blocks):
            self.blocks = ordered

    def _take_client_calls(self) -> None:
        """Make a call of each item that waits for the client, which only the whole reply shows."""
        whole = [block for block in self.blocks if block.kind == "provider" and block.closed]
        outputs = (block.raw for block in whole if block.raw["type"].endswith("_output"))
        answered = {str(raw.get("call_id")) for raw in outputs}
        for block in whole:
            if block.raw["type"] == CUSTOM and self.profile.server_custom_calls:
                continue
            if (call := call_of(block.raw)) and call.id not in answered:
                block.kind, block.replay = "tool_args", call.replay
                block.call_id, block.name = call.id, call.name
                self.append(block, json_text(call.args))

    def _was_truncated(self, response: Json) -> bool:
        written = count(self._usage, "output_tokens")
        if self.profile.hides_truncation:
            limit = self.request.payload.get("max_output_tokens")
            return limit is not None and written >= limit
        # A server that reports truncation sends `incomplete_details`, if only as null.
        limit = None if "incomplete_details" in response else self.request.max_tokens
        return limit is not None and written == max(limit, FEWEST_TOKENS)


def _id_of(raw: Json) -> str | None:
    # llama.cpp's calls have no `id`, and its deltas name the `call_id`.
    return raw.get("id") or raw.get("call_id")


def _is_settled(item: _OutputItem) -> bool:
    block = item.blocks[0]
    match block.kind:
        case "thinking":
            # The ciphertext of `output_item.done` is whole, though the final one can differ.
            return "thinkingSignature" in block.replay
        case "provider":
            return block.closed
        case _:
            return block.closed and bool(block.pieces)


def _describe(block: Block, raw: Json) -> None:
    """Take what an item says of itself, besides its text."""
    if block.kind == "provider":
        if raw["type"] != "message":
            block.raw = raw
        return
    named: Json = {}
    if block.kind == "text":
        named = {"textSignature": raw.get("id"), "phase": raw.get("phase")}
    elif block.kind == "tool_args":
        block.call_id = raw.get("call_id") or block.call_id
        block.name = raw.get("name") or block.name
        fields = {key: value for key, value in raw.items() if key not in _CALL_KEYS and value}
        if fields.get("caller") == {"type": "direct"}:
            del fields["caller"]
        named = {"itemId": raw.get("id"), "namespace": raw.get("namespace"), "fields": fields}
    block.replay.update((key, value) for key, value in named.items() if value)
