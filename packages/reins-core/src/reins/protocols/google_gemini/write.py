"""A reply as generateContent gives it. Shapes follow the types of google-genai 3.12.0."""

from collections.abc import Mapping, Sequence

from pydantic.alias_generators import to_snake

from reins import Outcome, ProviderError, Usage
from reins.wire import Json, Media, Output, Writer, all_input, json_line

_STOPS = {"stop": "STOP", "tool_use": "STOP", "length": "MAX_TOKENS", "refusal": "SAFETY"}
_STATUSES = {
    401: "UNAUTHENTICATED",
    403: "PERMISSION_DENIED",
    404: "NOT_FOUND",
    429: "RESOURCE_EXHAUSTED",
    500: "INTERNAL",
    504: "DEADLINE_EXCEEDED",
}


class GeminiWriter(Writer):
    # A model's name can hold a slash, as an open model's does.
    paths = (
        r"/models/(?P<model>.+):(?P<verb>streamGenerateContent|generateContent)",
        r"/(?P<model>[^/]+):(?P<verb>streamGenerateContent|generateContent)",
    )
    counting_path = r"/models/(?P<model>.+):countTokens"
    signs = "calls"
    keep_alive = b""  # Google's JavaScript SDK stops reading at a frame that has no data.

    @property
    def streams(self) -> bool:
        return "streamGenerateContent" in self.path

    @property
    def stream_type(self) -> str:
        return "text/event-stream" if "alt=sse" in self.path else "application/json"

    def expects_thinking(self, beside: str) -> bool:
        asked: object = self.body
        for key in ("generationConfig", "thinkingConfig", "includeThoughts"):
            asked = isinstance(asked, dict) and (asked.get(key) or asked.get(to_snake(key)))
        return bool(asked)

    def media(self, part: Media) -> Json:
        return {"inlineData": {"mimeType": part.mime, "data": part.data}}

    def whole(self, outputs: Sequence[Output], outcome: Outcome) -> Json:
        parts = [part for output in outputs if (part := _part(output, output.text))]
        return self._last(parts, outputs, outcome)

    def begin(self, usage: Usage) -> None:
        self._is_array = self.stream_type == "application/json"
        self._before = b"["
        self._so_far = {"promptTokenCount": all_input(usage)} if all_input(usage) else None
        self._written: list[Output] = []
        self._held: list[Json] = []
        """An empty text with a signature. If nothing follows, it goes with the ending."""

    def open(self, output: Output) -> None:
        if self._held:
            self._send_part(self._held.pop())

    def add(self, output: Output, text: str) -> None:
        if output.kind == "text":
            self._send_part({"text": text})
        elif output.kind == "thinking":
            self._send_part({"text": text, "thought": True})

    def close(self, output: Output) -> None:
        self._written.append(output)
        if (part := _part(output, "")) and part.get("text") == "":
            self._held.append(part)
        elif part:
            self._send_part(part)

    def end(self, outcome: Outcome) -> None:
        self._send(self._last(self._held or [{"text": ""}], self._written, outcome), b"]")

    def fail(self, error: ProviderError) -> None:
        self._send(self.error(error), b"]")

    @classmethod
    def error(cls, error: ProviderError) -> Json:
        code = error.status or 500
        status = _STATUSES.get(code, "INVALID_ARGUMENT" if code < 500 else "UNAVAILABLE")
        said: Json = {"code": code, "message": str(error), "status": status}
        if error.retry_after is not None:  # Google's clients look here, and not in a header.
            kind = "type.googleapis.com/google.rpc.RetryInfo"
            said["details"] = [{"@type": kind, "retryDelay": f"{error.retry_after:.3f}s"}]
        return {"error": said}

    @classmethod
    def to_count(cls, body: Json) -> Json:
        inner = body.get("generateContentRequest") or body.get("generate_content_request")
        return inner if isinstance(inner, dict) else body

    @classmethod
    def count(cls, tokens: int) -> Json:
        return {"totalTokens": tokens}

    @classmethod
    def knows_client(cls, path: str, headers: Mapping[str, str]) -> bool:
        return "x-goog-api-key" in headers or "/v1beta/" in path

    @classmethod
    def listed(cls, name: str) -> Json:
        methods = {"supportedGenerationMethods": ["generateContent", "countTokens"]}
        return {"name": f"models/{name}", "displayName": name, **methods}

    @classmethod
    def listing(cls, models: list[Json]) -> Json:
        return {"models": models}

    def _send_part(self, part: Json) -> None:
        self._send(self._chunk([part], {}, self._so_far))

    def _send(self, chunk: Json, after: bytes = b"") -> None:
        if self._is_array:
            self.frames.append(self._before + json_line(chunk) + after)
            self._before = b",\r\n"
        else:
            self.frames.append(b"data: %b\r\n\r\n" % json_line(chunk))

    def _chunk(self, parts: list[Json], ending: Json, counts: Json | None) -> Json:
        return {
            "candidates": [{"content": {"parts": parts, "role": "model"}, **ending, "index": 0}],
            **({} if counts is None else {"usageMetadata": counts}),
            "modelVersion": self.model,
            "responseId": self.id,
        }

    def _last(self, parts: list[Json], outputs: Sequence[Output], outcome: Outcome) -> Json:
        usage = outcome.usage or Usage()
        counts = {
            "promptTokenCount": all_input(usage),
            "cachedContentTokenCount": usage.cache_read,
            "candidatesTokenCount": usage.output - (usage.reasoning or 0),
            "thoughtsTokenCount": usage.reasoning,
            "totalTokenCount": all_input(usage) + usage.output,
        }
        reason = _STOPS.get(outcome.stop_reason) or outcome.raw_stop_reason or "OTHER"
        ending = {"finishReason": reason, **_grounding(outputs)}
        return self._chunk(parts, ending, {name: count for name, count in counts.items() if count})


def _part(output: Output, text: str) -> Json | None:
    """A block as a part, with as much of its text as is not yet written."""
    signed = {"thoughtSignature": output.signature} if output.signature else {}
    if output.kind == "provider":
        return output.own | signed
    if output.kind == "tool_args":
        named = {"name": output.name, "args": output.args}
        call = {**named, "id": output.call_id} if output.call_id else named
        return None if output.cut else {"functionCall": call, **signed}
    thought = {"thought": True} if output.kind == "thinking" else {}
    return {"text": text, **thought, **signed} if text or signed else None


def _grounding(outputs: Sequence[Output]) -> Json:
    chunks: list[Json] = []
    supports: list[Json] = []
    offset = 0  # Places are in bytes, over all of the text.
    for output in (each for each in outputs if each.kind == "text"):
        if sources := output.own.get("citations"):  # Gemini's own, which are the whole reply's.
            return {key: value for each in sources for key, value in each.items()}
        for each in output.citations:
            start, end = (offset + _size(output.text[:at]) for at in (each.start or 0, each.end))
            segment = {"startIndex": start, "endIndex": end, "text": each.text}
            supports.append({"segment": segment, "groundingChunkIndices": [len(chunks)]})
            chunks.append({"web": {"uri": each.url, "title": each.title or each.url}})
        offset += _size(output.text)
    grounding = {"groundingChunks": chunks, "groundingSupports": supports}
    return {"groundingMetadata": grounding} if chunks else {}


def _size(text: str) -> int:
    return len(text.encode(errors="replace"))
