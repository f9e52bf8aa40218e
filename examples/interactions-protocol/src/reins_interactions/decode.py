"""A reply's steps as blocks."""

from typing import Any

from reins import LoweredRequest, Usage
from reins.wire import Block, Decoder, Json, StopReason, count, error_in_reply, json_text

# The statuses with which a reply ends (google-genai 3.12.0, `InteractionStatus`).
_STOPS: dict[str, StopReason] = {
    "completed": "stop",
    "requires_action": "tool_use",
    "incomplete": "length",
    "budget_exceeded": "length",
    "requires_continuation": "length",
}
_MEDIA = ("image", "audio", "video", "document")


class InteractionsDecoder(Decoder):
    def __init__(self, request: LoweredRequest) -> None:
        super().__init__(request)
        self._steps: dict[int, Block] = {}
        self._counts: Json = {}

    def on_event(self, event: Json) -> None:
        match event["event_type"]:
            case "step.start":
                self._steps[event["index"]] = self._begin(event["step"])
            case "step.delta":
                index = event["index"]
                self._steps[index] = self._add(self._steps[index], event["delta"])
            case "step.stop":
                self._steps[event["index"]].closed = True
            case "interaction.completed":
                self._end(event["interaction"])

    def on_whole(self, reply: Any) -> None:
        for step in reply.get("steps") or ():
            self._begin(step).closed = True
        if reply["status"] not in ("in_progress", "queued"):
            self._end(reply)

    def usage(self) -> Usage | None:
        if not (raw := self._counts):
            return None
        cached, thought = count(raw, "total_cached_tokens"), count(raw, "total_thought_tokens")
        read = count(raw, "total_input_tokens") + count(raw, "total_tool_use_tokens")
        output = count(raw, "total_output_tokens") + thought
        return Usage(
            input=read - cached, cache_read=cached, output=output, reasoning=thought, raw=raw
        )

    def _begin(self, step: Json) -> Block:
        match step["type"]:
            case "model_output":
                block = self.open("text")
                for content in step.get("content") or ():
                    block = self._add(self.open("text") if block.pieces else block, content)
                return block
            case "thought":
                block = self.open("thinking")
                texts = (content.get("text") for content in step.get("summary") or ())
                self.append(block, "\n\n".join(filter(None, texts)))
            case "function_call":
                block = self.open("tool_args")
                block.call_id, block.name = step.get("id") or "", step["name"]
                if arguments := step.get("arguments"):  # A stream has them in its deltas.
                    self.append(block, json_text(arguments))
            case _:
                block = self.open("provider")
                block.raw = dict(step)
        _sign(block, step.get("signature"))
        return block

    def _add(self, block: Block, delta: Json) -> Block:
        """Add a delta, or a piece of content. Gives the block that the step goes on in."""
        match delta["type"]:
            case "text":
                self.append(block, delta["text"])
            case "thought_summary":
                self.append(block, delta["content"].get("text"))
            case "thought_signature":
                _sign(block, delta["signature"])
            case "arguments_delta":
                self.append(block, delta["arguments"])
            case kind if kind in _MEDIA and block.kind == "text":
                media = self.open("provider")
                media.raw, media.closed = {"type": "model_output", "content": [delta]}, True
                return self.open("text")
            case _ if block.kind == "provider":
                block.raw |= {key: value for key, value in delta.items() if key != "type"}
                self.progressed = True
        block.cite(delta.get("annotations"))
        return block

    def _end(self, interaction: Json) -> None:
        self.raw_stop_reason = status = interaction["status"]
        if status == "failed":
            raise error_in_reply({"error": interaction.get("error") or "the interaction failed"})
        self.stop_reason = _STOPS.get(status, "other")
        self.model, self.service_tier = interaction.get("model"), interaction.get("service_tier")
        self._counts = interaction.get("usage") or {}
        self.finished = True


def _sign(block: Block, signature: str | None) -> None:
    if signature and block.kind == "provider":
        block.raw["signature"] = signature
    elif signature and block.kind in ("thinking", "tool_args"):
        key = "thinkingSignature" if block.kind == "thinking" else "thoughtSignature"
        block.replay[key] = signature
