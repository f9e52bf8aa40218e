"""A reply as Google gives it. Its events have the form of recorded ones."""

from collections.abc import Sequence

from reins import Outcome, ProviderError, Usage
from reins.wire import Json, Output, Writer, all_input, json_line

_STATUSES = {"stop": "completed", "tool_use": "requires_action", "length": "incomplete"}


class InteractionsWriter(Writer):
    paths = ("/interactions",)
    _index = -1

    def whole(self, outputs: Sequence[Output], outcome: Outcome) -> Json:
        return {**self._ending(outcome), "steps": list(map(_step, outputs))}

    def begin(self, usage: Usage) -> None:
        self._send("interaction.created", interaction=self._interaction("in_progress"))

    def open(self, output: Output) -> None:
        self._index += 1
        step = _step(output)
        if output.kind != "provider":
            step = {key: step[key] for key in ("type", "id", "name") if key in step}
        self._send("step.start", index=self._index, step=step)

    def add(self, output: Output, text: str) -> None:
        if output.kind == "tool_args":
            self._delta("arguments_delta", arguments=text)
        elif output.kind == "thinking":
            self._delta("thought_summary", content={"type": "text", "text": text})
        else:
            self._delta("text", text=text)

    def close(self, output: Output) -> None:
        if output.signature:
            self._delta("thought_signature", signature=output.signature)
        if output.citations:
            self._delta("text_annotation_delta", annotations=_annotations(output))
        self._send("step.stop", index=self._index)

    def end(self, outcome: Outcome) -> None:
        self._send("interaction.completed", interaction=self._ending(outcome))

    def fail(self, error: ProviderError) -> None:
        self._send("error", **self.error(error))

    @classmethod
    def error(cls, error: ProviderError) -> Json:
        code = "invalid_request" if (error.status or 500) < 500 else "unavailable"
        return {"error": {"code": code, "message": str(error)}}

    def _send(self, kind: str, **fields: object) -> None:
        data = json_line({**fields, "event_type": kind})
        self.frames.append(b"event: %b\ndata: %b\n\n" % (kind.encode(), data))

    def _delta(self, kind: str, **fields: object) -> None:
        self._send("step.delta", index=self._index, delta={"type": kind, **fields})

    def _interaction(self, status: str) -> Json:
        return {"id": "", "status": status, "object": "interaction", "model": self.model}

    def _ending(self, outcome: Outcome) -> Json:
        usage = outcome.usage or Usage()
        counts = {
            "total_tokens": all_input(usage) + usage.output,
            "total_input_tokens": all_input(usage),
            "total_cached_tokens": usage.cache_read,
            "total_output_tokens": usage.output - (usage.reasoning or 0),
            "total_thought_tokens": usage.reasoning or 0,
        }
        status = _STATUSES.get(outcome.stop_reason) or outcome.raw_stop_reason or "incomplete"
        return {**self._interaction(status), "usage": counts}


def _step(output: Output) -> Json:
    text: Json = {"type": "text", "text": output.text}
    match output.kind:
        case "text":
            cited = {"annotations": _annotations(output)} if output.citations else {}
            return {"type": "model_output", "content": [text | cited]}
        case "thinking":
            summary = {"summary": [text]} if output.text else {}
            return {"type": "thought", "signature": output.signature, **summary}
        case "tool_args":
            named = {"id": output.call_id, "name": output.name}
            return {"type": "function_call", **named, "arguments": output.args}
        case "provider":
            return output.own


def _annotations(output: Output) -> list[Json]:
    return [{"type": "url_citation", "url": each.url} for each in output.citations]
