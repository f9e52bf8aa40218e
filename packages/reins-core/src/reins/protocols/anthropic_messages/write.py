"""A reply as Messages gives it. Shapes follow the types of anthropic 2.25.0."""

from collections.abc import Mapping, Sequence

from reins import ContextOverflowError, Outcome, ProviderError, Usage
from reins.wire import Json, Output, Writer, json_line, sse

_STOPS = {
    "stop": "end_turn",
    "tool_use": "tool_use",
    "length": "max_tokens",
    "pause": "pause_turn",
    "refusal": "refusal",
}
_ERRORS = {
    401: "authentication_error",
    402: "billing_error",
    403: "permission_error",
    404: "not_found_error",
    413: "request_too_large",
    429: "rate_limit_error",
    503: "overloaded_error",
    504: "timeout_error",
    529: "overloaded_error",
}
_DELTAS = {
    "text": (b"text_delta", b"text"),
    "thinking": (b"thinking_delta", b"thinking"),
    "tool_args": (b"input_json_delta", b"partial_json"),
    "provider": (b"input_json_delta", b"partial_json"),
}
_DELTA = (
    b"event: content_block_delta\n"
    b'data: {"type":"content_block_delta","index":%d,"delta":{"type":"%b","%b":%b}}\n\n'
)


class MessagesWriter(Writer):
    paths = (r"/messages",)
    counting_path = r"/messages/count_tokens"
    request_id_header = "request-id"
    keep_alive = sse({"type": "ping"}, named=True)
    _index = -1

    def expects_thinking(self, beside: str) -> bool:
        thinking, choice = self.body.get("thinking"), self.body.get("tool_choice")
        if isinstance(thinking, dict) and thinking.get("type") != "disabled":
            return True
        # A program may read the first block as its text, or as the call that it demanded.
        is_forced = isinstance(choice, dict) and choice.get("type") in ("tool", "any")
        return beside != "text" and not is_forced

    def whole(self, outputs: Sequence[Output], outcome: Outcome) -> Json:
        message = self._message(outcome.usage or Usage())
        return {**message, "content": list(map(_block, outputs)), **self._ending(outcome)}

    def begin(self, usage: Usage) -> None:
        self._send("message_start", message=self._message(usage))

    def open(self, output: Output) -> None:
        self._index += 1
        block = _block(output)
        if output.kind == "text":
            block = {"type": "text", "text": ""}
        elif output.kind == "thinking" and not output.redacted:
            block |= {"thinking": "", "signature": ""}
        elif output.kind == "tool_args" or output.text:
            block = {**block, "input": {}}
        self._send("content_block_start", index=self._index, content_block=block)
        if output.kind == "tool_args":
            self.add(output, "")  # A call without arguments has only this delta.

    def add(self, output: Output, text: str) -> None:
        self.frames.append(_DELTA % (self._index, *_DELTAS[output.kind], json_line(text)))

    def close(self, output: Output) -> None:
        deltas: list[Json] = []
        if output.kind == "text":
            deltas = [{"type": "citations_delta", "citation": each} for each in _citations(output)]
        elif output.kind == "thinking" and not output.redacted:
            deltas = [{"type": "signature_delta", "signature": output.signature}]
        for delta in deltas:
            self._send("content_block_delta", index=self._index, delta=delta)
        self._send("content_block_stop", index=self._index)

    def end(self, outcome: Outcome) -> None:
        usage = _counts(outcome.usage or Usage())
        self._send("message_delta", delta=self._ending(outcome), usage=usage)
        self._send("message_stop")

    def fail(self, error: ProviderError) -> None:
        self.frames.append(sse(self.error(error), named=True))

    @classmethod
    def error(cls, error: ProviderError) -> Json:
        status, message = error.status or 500, str(error)
        # Claude Code compacts its history when it reads these words.
        if isinstance(error, ContextOverflowError) and "prompt is too long" not in message:
            figures = f"{error.tokens} tokens > {error.limit} maximum. "
            message = f"prompt is too long: {figures * bool(error.tokens and error.limit)}{message}"
        kind = _ERRORS.get(status, "invalid_request_error" if status < 500 else "api_error")
        said: Json = {"type": kind, "message": message}
        if error.param == "thread":  # The SDK, whose tool runner uses threads, then sends it all.
            said["details"] = {"error_code": "thread_not_found"}
        return {"type": "error", "error": said}

    @classmethod
    def knows_client(cls, path: str, headers: Mapping[str, str]) -> bool:
        return "anthropic-version" in headers

    @classmethod
    def listed(cls, name: str) -> Json:
        unknown = {"created_at": "1970-01-01T00:00:00Z", "lifecycle": "active"}
        return {"type": "model", "id": name, "display_name": name, **unknown}

    @classmethod
    def listing(cls, models: list[Json]) -> Json:
        first, last = (models[0]["id"], models[-1]["id"]) if models else (None, None)
        return {"data": models, "has_more": False, "first_id": first, "last_id": last}

    def _send(self, kind: str, **fields: object) -> None:
        self.frames.append(sse({"type": kind, **fields}, named=True))

    def _ending(self, outcome: Outcome) -> Json:
        if (word := outcome.raw_stop_reason) != "stop_sequence":
            word = _STOPS.get(outcome.stop_reason) or word or "max_tokens"
        match word, self.body.get("stop_sequences"):
            case "stop_sequence", [only]:
                return {"stop_reason": word, "stop_sequence": only}
        return {"stop_reason": word, "stop_sequence": None}

    def _message(self, usage: Usage) -> Json:
        return {
            "id": f"msg_{self.id}",
            "type": "message",
            "role": "assistant",
            "model": self.model,
            "content": [],
            "stop_reason": None,
            "stop_sequence": None,
            "usage": _counts(usage),
        }


def _block(output: Output) -> Json:
    match output.kind:
        case "text":
            cited = _citations(output)
            return {"type": "text", "text": output.text, **({"citations": cited} if cited else {})}
        case "thinking" if output.redacted:
            return {"type": "redacted_thinking", "data": output.signature}
        case "thinking":
            return {"type": "thinking", "thinking": output.text, "signature": output.signature}
        case "tool_args":
            call = {"id": output.call_id, "name": output.name, "input": output.args}
            return {"type": "tool_use", **call, **output.own.get("fields", {})}
        case "provider":
            return output.own


def _citations(output: Output) -> list[Json]:
    return output.own.get("citations") or [
        {
            "type": "web_search_result_location",
            "cited_text": each.quote or "",
            "url": each.url,
            "title": each.title,
            "encrypted_index": "",
        }
        for each in output.citations
    ]


def _counts(usage: Usage) -> Json:
    counts: Json = {
        "input_tokens": usage.input,
        "cache_creation_input_tokens": usage.cache_write,
        "cache_read_input_tokens": usage.cache_read,
        "output_tokens": usage.output,
    }
    if usage.reasoning:
        counts["output_tokens_details"] = {"thinking_tokens": usage.reasoning}
    return counts
