"""A generateContent reply as drafts.

A stream is a series of whole response objects. It has no block events and no end marker, so
neighbouring text is joined into the part that an unstreamed reply would have had, and the reply
is whole once a finish reason has come.
"""

import re
from typing import Any

from reins import Draft, LoweredRequest, Usage
from reins.wire import (
    Block,
    BlockKind,
    Decoder,
    EventsOrArray,
    Json,
    StopReason,
    count,
    joined_surrogates,
    json_text,
    parse_json,
)

# The singular queries of RFC 9535: `.name`, `[0]`, `['name']` and `["name"]`.
_STEP = re.compile(
    r"""\.([^.\[]+)|\[(\d{1,9})\]|\['((?:[^'\\]|\\.)*+)'\]|\[("(?:[^"\\]|\\.)*+")\]"""
)
_DEEPEST = 128  # What a stored call's arguments may be nested to.
_QUOTES = {"\\'": "'", '"': '\\"'}


class PartialArgs:
    def __init__(self) -> None:
        self._root: Json = {}
        # A string's pieces are joined only when they are asked for, which keeps this linear.
        self._strings: dict[str, tuple[Any, str | int, list[str]]] = {}

    def take(self, call: Json) -> None:
        """Take one `functionCall` of the series."""
        self._root.update(call.get("args") or {})
        for partial in call.get("partialArgs") or ():
            path = partial["jsonPath"]
            if (text := partial.get("stringValue")) is not None:
                if type(text) is not str:
                    raise TypeError("stringValue is not text")
                if path not in self._strings:
                    self._strings[path] = (*self._place(path), [])
                self._strings[path][2].append(text)
            elif not partial.keys().isdisjoint(("numberValue", "boolValue", "nullValue")):
                self._strings.pop(path, None)
                holder, key = self._place(path)
                holder[key] = partial.get("numberValue", partial.get("boolValue"))

    def so_far(self) -> Json:
        for holder, key, pieces in self._strings.values():
            holder[key] = joined_surrogates("".join(pieces))
        return self._root

    def _place(self, path: str) -> tuple[Any, str | int]:
        """The container and key that `path` names, made where they are missing."""
        holder: Any = self._root
        key, *deeper = _steps(path)
        for following in deeper:
            if _reserve(holder, key) is None:
                holder[key] = [] if isinstance(following, int) else {}
            holder, key = holder[key], following
        _reserve(holder, key)
        return holder, key


def _reserve(holder: Any, key: str | int) -> Any:
    if isinstance(holder, list) and key == len(holder):
        holder.append(None)
    return holder.setdefault(key) if isinstance(key, str) else holder[key]


def _steps(path: str) -> list[str | int]:
    steps: list[str | int] = []
    position = 1
    while len(steps) < _DEEPEST and (step := _STEP.match(path, position)):
        name, index, single, double = step.groups()
        if single is not None:
            escaped = re.sub(r'\\.|"', lambda found: _QUOTES.get(found[0], found[0]), single)
            double = f'"{escaped}"'
        steps.append(name or (int(index) if index else parse_json(double)))
        position = step.end()
    if not (steps and path[0] == "$" and position == len(path)):
        raise ValueError("a jsonPath does not name one argument")
    return steps


_FILTERED = (
    "SAFETY RECITATION LANGUAGE BLOCKLIST PROHIBITED_CONTENT SPII MODEL_ARMOR ESCALATION "
    "IMAGE_SAFETY IMAGE_PROHIBITED_CONTENT IMAGE_RECITATION PUP_LIMITED_DISABLED"
)
_STOPS: dict[str, StopReason] = {
    "STOP": "stop",
    "MAX_TOKENS": "length",
    **dict.fromkeys(_FILTERED.split(), "refusal"),
}
_BAD_CALLS = ("MALFORMED_FUNCTION_CALL", "UNEXPECTED_TOOL_CALL", "MALFORMED_RESPONSE")
_SOURCES = frozenset({"groundingMetadata", "citationMetadata", "urlContextMetadata"})
_MARKS = frozenset({"thought", "thoughtSignature", "partMetadata"})


class GeminiDecoder(Decoder):
    framing = EventsOrArray
    streams_json = True

    def __init__(self, request: LoweredRequest) -> None:
        super().__init__(request)
        self._last_text: Block | None = None
        self._streamed_call: tuple[Block, PartialArgs] | None = None
        self._server_calls: list[Block] = []
        self._citations: list[Json] = []
        self._token: str | None = None
        self._usage: Json = {}

    def on_event(self, event: Json) -> None:
        for candidate in event.get("candidates") or ():
            if not candidate.get("index"):
                self._take_candidate(candidate)
        # Vertex AI's early chunks have `usageMetadata` with no counts in it.
        if (usage := event.get("usageMetadata")) and (
            "promptTokenCount" in usage or any(key.endswith("TokenCount") for key in usage)
        ):
            self._usage = usage
            is_named = "serviceTier" in usage or "trafficType" in usage
            self.service_tier = _tier(usage) if is_named else None
        self.model = event.get("modelVersion") or self.model
        self.response_id = event.get("responseId") or self.response_id
        reason = (feedback := event.get("promptFeedback")) and feedback.get("blockReason")
        # The default is no block (@ai-sdk/google). Vertex AI spells it `BLOCKED_REASON_…`.
        if reason and not reason.endswith("_UNSPECIFIED"):
            self.raw_stop_reason, self.stop_reason, self.may_end = reason, "refusal", True

    def on_whole(self, reply: Any) -> None:
        self.on_event(reply)

    def on_end(self) -> None:
        self._end_call(whole=False)
        self._close_server_calls()
        if self._citations and self._last_text is None:
            self._last_text = self.open("text")
        self._attach_citations()
        if self.raw_stop_reason in _BAD_CALLS:
            for block in self.blocks:
                block.void = True
        if self.raw_stop_reason == "CONTINUATION" and self._token:
            self.stop_reason = "pause"
            last = self.blocks[-1] if self.blocks else self.open("text")
            last.replay["continuationToken"] = self._token

    def drafts(self) -> list[Draft]:
        if self._streamed_call:
            block, args = self._streamed_call
            block.pieces = [json_text(args.so_far())]
        self._attach_citations()
        return super().drafts()

    def usage(self) -> Usage | None:
        if not (raw := self._usage):
            return None
        cached, thoughts = count(raw, "cachedContentTokenCount"), count(raw, "thoughtsTokenCount")
        uncached = max(0, count(raw, "promptTokenCount") - cached)
        return Usage(
            input=uncached + count(raw, "toolUsePromptTokenCount"),
            cache_read=cached,
            output=count(raw, "candidatesTokenCount") + thoughts,
            reasoning=thoughts if "thoughtsTokenCount" in raw else None,
            raw=raw,
        )

    def _take_candidate(self, candidate: Json) -> None:
        # Only a chunk's first part can be the rest of the one before it.
        may_continue = True
        for part in (candidate.get("content") or {}).get("parts") or ():
            if text := part.get("text"):
                self._take_text(part, text, may_continue)
            elif (call := part.get("functionCall")) is not None:
                self._take_call(call, part.get("thoughtSignature"))
            elif text == "" or part.keys() <= _MARKS:
                self._take_text(part, text, may_continue=True)
            else:
                self._take_other(part)
            may_continue = False
        if not _SOURCES.isdisjoint(candidate):
            sources = {key: value for key, value in candidate.items() if key in _SOURCES and value}
            if sources and [sources] != self._citations[-1:]:
                self._citations.append(sources)
        # A token can come before the finish reason, as a checkpoint (`StreamContinuation`).
        if token := candidate.get("continuationToken"):
            self._token, self.progressed = token, True
        # Some relays write out this default, which is no ending, in every chunk.
        if (reason := candidate.get("finishReason")) and reason != "FINISH_REASON_UNSPECIFIED":
            # A closing chunk's STOP does not undo a failure that came before it.
            if reason != "STOP" or self.raw_stop_reason in (None, "CONTINUATION"):
                self.raw_stop_reason, self.stop_reason = reason, _STOPS.get(reason, "other")
            self.may_end = self.progressed = True

    def _take_text(self, part: Json, text: str | None, may_continue: bool) -> None:
        signature = part.get("thoughtSignature")
        if not (text or signature):
            return
        kind: BlockKind = "thinking" if part.get("thought") else "text"
        block = self.blocks[-1] if may_continue and self.blocks else None
        # A part holds one signature, so a second one begins another.
        if block is None or block.kind != kind or (signature and block.replay):
            block = self.open(kind)
            if kind == "text":
                self._last_text = block
        if signature:
            block.replay["thoughtSignature" if kind == "text" else "thinkingSignature"] = signature
            self.progressed = True
        self.append(block, text)

    def _take_call(self, call: Json, signature: str | None) -> None:
        if call.get("name"):
            self._end_call(whole=False)
            block = self.open("tool_args")
            block.call_id, block.name, block.void = call.get("id") or "", call["name"], True
            self._streamed_call = block, PartialArgs()
        if self._streamed_call is None:
            if call:
                raise ValueError("a functionCall has no name")
            return
        block, args = self._streamed_call
        if signature:
            block.replay["thoughtSignature"] = signature
        args.take(call)
        self.progressed = True
        if not call.get("willContinue"):
            self._end_call(whole=True)

    def _end_call(self, *, whole: bool) -> None:
        if self._streamed_call:
            block, args = self._streamed_call
            self._streamed_call = None
            block.pieces.clear()
            block.closed, block.void = whole, not whole
            self.append(block, json_text(args.so_far()))

    def _take_other(self, part: Json) -> None:
        block = self.open("provider")
        block.raw = {key: value for key, value in part.items() if key != "thoughtSignature"}
        if signature := part.get("thoughtSignature"):
            block.replay["thoughtSignature"] = signature
        # If the stream is cut before a server tool answers, its call must not go back alone.
        self._server_calls.append(block)
        if call := part.get("toolCall"):
            kind = str(call.get("toolType", "")).lower()
            name = "web_search" if kind.startswith("google_search") else kind
            self.show_hosted_tool(block, name, call.get("id"))
            self.show_hosted_input(block, call.get("args"))
        elif code := part.get("executableCode"):
            self.show_hosted_tool(block, "code_execution", code.get("id"))
            self.show_hosted_input(block, code)
        else:
            self._close_server_calls()

    def _close_server_calls(self) -> None:
        while self._server_calls:
            self._server_calls.pop().closed = True

    def _attach_citations(self) -> None:
        # They are the candidate's, and count their offsets over all of its text.
        if self._citations and self._last_text:
            self._last_text.replay.pop("citations", None)
            self._last_text.cite(self._citations)


def _tier(usage: Json) -> str | None:
    """The Gemini API names the tier. Vertex AI names a type of traffic, such as ON_DEMAND_FLEX."""
    named = str(usage.get("serviceTier") or usage.get("trafficType") or "").lower()
    if not named or named.endswith("unspecified"):
        return None
    return "standard" if named == "on_demand" else named.removeprefix("on_demand_")
