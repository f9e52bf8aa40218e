"""A Messages reply as drafts."""

from typing import Any

from reins import LoweredRequest, Usage
from reins.wire import (
    Block,
    Decoder,
    Json,
    StopReason,
    count,
    error_in_reply,
    json_text,
    parse_json,
)

_STOPS: dict[str, StopReason] = {
    "end_turn": "stop",
    "stop_sequence": "stop",
    "tool_use": "tool_use",
    "max_tokens": "length",
    "model_context_window_exceeded": "length",
    "pause_turn": "pause",
    "compaction": "pause",
    "refusal": "refusal",
}
_TEXT_KEY = {"text_delta": "text", "thinking_delta": "thinking", "input_json_delta": "partial_json"}
_KIND_OF = {"text_delta": "text", "thinking_delta": "thinking", "input_json_delta": "tool_args"}
# platform.claude.com/docs/en/build-with-claude/refusals-and-fallback/pricing
_FREE_REFUSALS = (None, "cyber", "cryptanalysis", "general_harms")
_CALL_KEYS = ("type", "id", "name", "input")


class MessagesDecoder(Decoder):
    def __init__(self, request: LoweredRequest) -> None:
        super().__init__(request)
        # llama.cpp's blocks overlap, so each is found by its index.
        self._open: dict[int, Block] = {}
        self._signatures: dict[Block, list[str]] = {}
        self._usage: Json = {}
        self._container: str | None = None
        self._waived: tuple[str, ...] = ()
        self._declined = 0
        """How many blocks came before the last `fallback` block."""

    def on_event(self, event: Json) -> None:
        match event.get("type"):
            case "content_block_delta":
                delta = event["delta"]
                block = self._open.get(event["index"]) or self._unannounced(event["index"], delta)
                if (key := _TEXT_KEY.get(delta["type"])) and block.kind != "provider":
                    self.append(block, delta[key])
                else:
                    self._other_delta(block, delta)
            case "content_block_start":
                if unclosed := self._open.get(event["index"]):
                    self._close(unclosed)
                self._open[event["index"]] = self._start(event["content_block"])
            case "content_block_stop":
                if stopped := self._open.pop(event["index"], None):
                    self._close(stopped, withdrawn=bool(event.get("incomplete")))
            case "message_start":
                self._take_message(event["message"])
            case "message_delta":
                self._take_report(event)
                self._take_ending(event.get("delta") or {}, event.get("usage"))
            case "message_stop":
                self.finished = True
            case "error":
                raise error_in_reply(event)

    def on_whole(self, reply: Any) -> None:
        if not isinstance(reply["content"], list):
            raise TypeError("content is not a list")
        self._take_message(reply)
        self.finished = True
        # The output limit leaves a call with what could be parsed of its arguments.
        if self.stop_reason == "length" and self.blocks:
            self.blocks[-1].void = True

    def on_end(self) -> None:
        for block in self._open.values():
            self._close(block)
        if self._container:
            for block in self.blocks:
                block.replay["container"] = self._container

    def usage(self) -> Usage | None:
        raw = self._usage
        if not raw:
            return None
        # The totals leave out what a compaction cost.
        steps = raw.get("iterations") or ()
        billed = [raw, *(step for step in steps if step.get("type") == "compaction")]
        details = raw.get("output_tokens_details") or raw
        return Usage(
            input=sum(count(each, "input_tokens") for each in billed),
            cache_read=sum(count(each, "cache_read_input_tokens") for each in billed),
            cache_write=sum(count(each, "cache_creation_input_tokens") for each in billed),
            output=sum(count(each, "output_tokens") for each in billed),
            reasoning=count(details, "thinking_tokens") if "thinking_tokens" in details else None,
            raw=raw,
            waived=self._waived,
        )

    def _take_message(self, message: Json) -> None:
        self.model, self.response_id = message.get("model"), message.get("id")
        for content in message.get("content") or ():
            self._close(self._start(content))
        self._take_ending(message, message.get("usage"))

    def _take_report(self, report: Json) -> None:
        """What the provider says of the request (anthropic 2.25.0, `BetaMessage`)."""
        match report:
            case {"diagnostics": {"cache_miss_reason": {"type": reason}}}:
                self.cache_miss = reason
        if isinstance(changes := report.get("input_transformations"), list):
            self.dropped = [
                f"/{each.get('path')}".replace(".", "/")
                for each in changes
                if isinstance(each, dict) and each.get("type") == "thinking_dropped"
            ]

    def _take_ending(self, ending: Json, usage: Json | None) -> None:
        self.progressed = True
        self._take_report(ending)
        # Counts are totals so far, so each replaces the last.
        for key, value in (usage or {}).items():
            if value is not None or key not in self._usage:
                self._usage[key] = value
        self.service_tier = self._usage.get("service_tier")
        if isinstance(container := ending.get("container"), dict):
            self._container = container.get("id")
        if reason := ending.get("stop_reason"):
            self.raw_stop_reason = reason
            self.stop_reason = _STOPS.get(reason, "other")

    def _take_fallback(self, hop: Json) -> None:
        """A stream begins in the name of the model that later declined."""
        self.model = (hop.get("to") or {}).get("model") or self.model
        if (hop.get("trigger") or {}).get("category") in _FREE_REFUSALS:
            self._waived += (str((hop.get("from") or {}).get("model")),)

    def _start(self, content: Json) -> Block:
        if content["type"] == "fallback":
            self._take_fallback(content)
        match content["type"]:
            case "text":
                block = self.open("text")
                self.append(block, content.get("text"))
                block.cite(content.get("citations"))
            case "thinking":
                block = self.open("thinking")
                self.append(block, content.get("thinking"))
                self._signatures[block] = [content.get("signature") or ""]
            case "redacted_thinking":
                block = self.open("thinking")
                block.replay = {"thinkingSignature": content["data"], "redacted": True}
            case "tool_use":
                block = self.open("tool_args")
                block.call_id, block.name = content.get("id") or "", content["name"]
                fields = {k: v for k, v in content.items() if k not in _CALL_KEYS and v is not None}
                if fields.get("caller") == {"type": "direct"}:
                    del fields["caller"]
                if fields:
                    block.replay["fields"] = fields
            case _:
                if content["type"] == "fallback":
                    self._withdraw_declined()
                block = self.open("provider")
        block.raw = content
        if str(content["type"]).endswith("_tool_use"):
            self.show_hosted_tool(block, content.get("name"), content.get("id"))
        return block

    def _withdraw_declined(self) -> None:
        """Take back what a model did before it declined, but for its text and finished searches.

        platform.claude.com/docs/en/build-with-claude/refusals-and-fallback
        """
        blocks, self._declined = self.blocks[self._declined :], len(self.blocks)
        answered = {block.raw.get("tool_use_id") for block in blocks}
        for block in blocks:
            kind = block.raw["type"]
            is_open = kind.endswith("_tool_use") and block.raw.get("id") not in answered
            is_dropped = block.kind in ("thinking", "tool_args") or kind == "connector_text"
            block.withdrawn |= is_open or is_dropped

    def _unannounced(self, index: int, delta: Json) -> Block:
        """The block of a delta whose index never began. llama.cpp can start with a wrong one."""
        kind = _KIND_OF.get(delta["type"])
        for wrong, block in reversed(self._open.items()):
            if block.kind == kind and not block.pieces:
                self._open[index] = self._open.pop(wrong)
                return block
        raise ValueError(f"block {index} has a delta, and no start")

    def _other_delta(self, block: Block, delta: Json) -> None:
        self.progressed = True
        match delta["type"]:
            case "input_json_delta":
                self.append(block, delta["partial_json"])
            case "signature_delta" if block.kind != "provider":
                self._signatures[block].append(delta["signature"])
            case "citations_delta" if block.kind != "provider":
                block.cite(delta.get("citation"))
            case "citations_delta":
                if not isinstance(block.raw.get("citations"), list):
                    block.raw["citations"] = []
                block.raw["citations"].append(delta.get("citation"))
            case _ if block.kind == "provider":
                # As `compaction_delta` does, any other delta carries fields of its block.
                for key, value in delta.items():
                    if key == "type" or value is None:
                        continue
                    earlier = block.raw.get(key)
                    is_more = isinstance(earlier, str) and isinstance(value, str)
                    block.raw[key] = earlier + value if is_more else value

    def _close(self, block: Block, *, withdrawn: bool = False) -> None:
        self.progressed = True
        if withdrawn:
            block.withdrawn = True
            return
        block.closed = True
        if signature := "".join(self._signatures.pop(block, ())):
            block.replay["thinkingSignature"] = signature
        if block.kind == "tool_args" and not block.pieces and block.raw.get("input"):
            self.append(block, json_text(block.raw["input"]))
        self.show_hosted_input(block, block.raw.get("input"))
        if block.kind == "provider" and block.pieces:
            try:
                block.raw["input"] = parse_json(block.text)
            except ValueError:
                block.raw["input"], block.closed = block.text, False
