"""A Converse reply as drafts."""

from base64 import b64decode, b64encode
from typing import Any

from reins import LoweredRequest, Usage
from reins.protocols.bedrock_converse.event_stream import EventStream
from reins.wire import Block, BlockKind, Decoder, Json, StopReason, count, json_text, parse_json

_STOPS: dict[str, StopReason] = {
    "end_turn": "stop",
    "stop_sequence": "stop",
    "tool_use": "tool_use",
    "max_tokens": "length",
    "model_context_window_exceeded": "length",
    "guardrail_intervened": "refusal",
    "content_filtered": "refusal",
}
_BAD_CALLS = ("malformed_tool_use", "malformed_model_output")


class ConverseDecoder(Decoder):
    framing = EventStream

    def __init__(self, request: LoweredRequest) -> None:
        super().__init__(request)
        self._open: dict[int, Block] = {}
        # Signatures, redacted reasoning and images: pieces that count only once they are whole.
        self._opaque: dict[Block, list[str]] = {}
        self._usage: Json = {}

    def on_event(self, event: Json) -> None:
        if (body := event.get("contentBlockDelta")) is not None:
            self._take_delta(body.get("contentBlockIndex", 0), body["delta"])
        elif (body := event.get("contentBlockStart")) is not None:
            self._take_start(body.get("contentBlockIndex", 0), body.get("start") or {})
        elif (body := event.get("contentBlockStop")) is not None:
            self._close(body.get("contentBlockIndex", 0))
        elif (body := event.get("messageStop")) is not None:
            self._take_stop(body.get("stopReason"))
        elif (body := event.get("metadata")) is not None:
            # It follows `messageStop`, and nothing follows it.
            self._take_metadata(body)
            self.finished = self.may_end
        elif "messageStart" in event:
            self.progressed = True

    def on_whole(self, reply: Any) -> None:
        for content in reply["output"]["message"]["content"]:
            self._take_whole_block(content)
            self._close(0)
        self._take_stop(reply.get("stopReason"))
        self._take_metadata(reply)
        # The output limit leaves a call with what could be parsed of its arguments.
        if self.stop_reason == "length" and self.blocks:
            self.blocks[-1].void = True

    def on_end(self) -> None:
        for index in list(self._open):
            self._close(index)
        if self.raw_stop_reason in _BAD_CALLS:
            for block in self.blocks:
                block.void = True

    def usage(self) -> Usage | None:
        if not (raw := self._usage):
            return None
        return Usage(
            input=count(raw, "inputTokens"),
            cache_read=count(raw, "cacheReadInputTokens"),
            cache_write=count(raw, "cacheWriteInputTokens"),
            output=count(raw, "outputTokens"),
            raw=raw,
        )

    def _take_metadata(self, metadata: Json) -> None:
        self._usage = metadata.get("usage") or self._usage
        self.service_tier = (metadata.get("serviceTier") or {}).get("type")

    def _take_stop(self, reason: str | None) -> None:
        self.raw_stop_reason, self.stop_reason = reason, _STOPS.get(reason or "", "other")
        self.may_end = self.progressed = True

    def _take_whole_block(self, content: Json) -> None:
        if "text" in content:
            self._take_delta(0, content)
        elif reasoning := content.get("reasoningContent"):
            self._take_reasoning(0, reasoning.get("reasoningText") or reasoning)
        elif cited := content.get("citationsContent"):
            for generated in cited.get("content") or ():
                self._take_delta(0, generated)
            self._take_delta(0, {"citation": cited.get("citations") or []})
        else:
            self._take_start(0, content)
            if call := content.get("toolUse"):
                self.append(self._open[0], json_text(call.get("input", {})))

    def _take_start(self, index: int, start: Json) -> None:
        self._close(index)
        call = start.get("toolUse")
        if call and call.get("type") != "server_tool_use":
            block = self._block(index, "tool_args")
            block.call_id, block.name = call.get("toolUseId") or "", call["name"]
        elif start:
            block = self._block(index, "provider")
            block.raw = start
            if call:
                self.show_hosted_tool(block, call.get("name"), call.get("toolUseId"))

    def _take_delta(self, index: int, delta: Json) -> None:
        if (text := delta.get("text")) is not None:
            self.append(self._block(index, "text"), text)
        elif (call := delta.get("toolUse")) is not None:
            self.append(self._open[index], call.get("input"))
        elif (reasoning := delta.get("reasoningContent")) is not None:
            self._take_reasoning(index, reasoning)
        elif "citation" in delta:
            self._block(index, "text").cite(delta["citation"])
            self.progressed = True
        elif delta:
            self._take_other(index, delta)

    def _take_reasoning(self, index: int, reasoning: Json) -> None:
        redacted = reasoning.get("redactedContent")
        block = self._block(index, "thinking")
        self.append(block, reasoning.get("text"))
        if opaque := redacted or reasoning.get("signature"):
            self._opaque.setdefault(block, []).append(opaque)
            self.progressed = True
        if redacted:
            block.replay["redacted"] = True

    def _take_other(self, index: int, delta: Json) -> None:
        block = self._open.get(index)
        # A kind of delta that is newer than reins must not end the text or call that it is in.
        if block and block.kind != "provider":
            return
        block = self._block(index, "provider")
        self.progressed = True
        for kind, more in delta.items():
            if kind == "toolResult":
                block.raw[kind].setdefault("content", []).extend(more)
            elif kind == "image" and "bytes" in more.get("source", ()):
                self._opaque.setdefault(block, []).append(more["source"]["bytes"])
            elif isinstance(more, dict):
                block.raw.setdefault(kind, {}).update(more)
            else:
                block.raw[kind] = more

    def _block(self, index: int, kind: BlockKind) -> Block:
        """The open block at `index`. Text and reasoning have no event that starts them."""
        block = self._open.get(index)
        if block is None or block.kind != kind:
            self._close(index)
            block = self._open[index] = self.open(kind)
        return block

    def _close(self, index: int) -> None:
        if (block := self._open.pop(index, None)) is None:
            return
        block.closed = self.progressed = True
        if pieces := self._opaque.pop(block, None):
            if block.kind == "provider":
                block.raw.setdefault("image", {})["source"] = {"bytes": _joined_bytes(pieces)}
            else:
                join = _joined_bytes if block.replay.get("redacted") else "".join
                block.replay["thinkingSignature"] = join(pieces)
        if block.kind == "provider" and "toolUse" in block.raw:
            try:
                block.raw["toolUse"]["input"] = parse_json(block.text or "{}")
            except ValueError:
                block.raw["toolUse"]["input"], block.closed = block.text, False


def _joined_bytes(pieces: list[str]) -> str:
    # Each piece is base64 by itself, with its own padding.
    return pieces[0] if len(pieces) == 1 else b64encode(b"".join(map(b64decode, pieces))).decode()
