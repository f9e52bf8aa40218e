"""A reply as Chat Completions gives it. Shapes follow the types of openai 3.76.1.

OpenAI shows no reasoning here. It is written as `reasoning_content`, as most other hosts do.
"""

from collections.abc import Sequence

from reins import Image, Outcome, ProviderError, Usage
from reins.protocols.openai_shared.media import data_url
from reins.protocols.openai_shared.write import OpenAIWriter, cited, counts
from reins.wire import Json, Media, Output, json_line, sse

_STOPS = {"stop": "stop", "tool_use": "tool_calls", "length": "length", "refusal": "content_filter"}
_CUSTOM = "custom_tool_calls"


class ChatWriter(OpenAIWriter):
    paths = (r"(/deployments/(?P<model>[^/]+))?/chat/completions",)
    signs = "nothing"
    _calls = _characters = _images = 0
    _has_refused = False

    @property
    def has_call_ids(self) -> bool:
        """A request with `functions` is in the old form: one `function_call`, with no id."""
        return bool(self.body.get("tools") or not self.body.get("functions"))

    def shows(self, block: Json) -> bool:
        return _CUSTOM in block

    def media(self, part: Media) -> Json | None:
        if not isinstance(part, Image):
            return None
        # This is OpenRouter's form. OpenAI's SDK joins the lists of a stream by `index`.
        image = {"type": "image_url", "image_url": {"url": data_url(part)}, "index": self._images}
        self._images += 1
        return {"images": [image]}

    def whole(self, outputs: Sequence[Output], outcome: Outcome) -> Json:
        message: Json = {"role": "assistant", "content": None}
        fields: Json
        for output in outputs:
            if output.kind == "tool_args":
                call = _call(output)
                is_new = self.has_call_ids or "function_call" in message
                fields = {"tool_calls": [call]} if is_new else {"function_call": call["function"]}
            elif output.kind == "provider":
                fields = (
                    {"tool_calls": _custom_calls(output)} if _CUSTOM in output.own else output.own
                )
            else:
                fields = {_key(output): output.text} if output.text else {}
            for key, value in {**fields, **self._annotations(output)}.items():
                held = message.get(key)
                message[key] = held + value if held and isinstance(value, str | list) else value
        choice = {"index": 0, "message": message, "finish_reason": self._stop(outcome)}
        return {**self._head("chat.completion"), "choices": [choice], "usage": self.usage(outcome)}

    def begin(self, usage: Usage) -> None:
        self._cited: list[Json] = []
        self._start = b"data: " + json_line(self._head("chat.completion.chunk"))[:-1]
        self._send({"role": "assistant", "content": ""})

    def open(self, output: Output) -> None:
        if _CUSTOM in output.own:
            for call in _custom_calls(output):
                self._send_call(call)
                self._calls += 1
        elif output.kind == "provider":
            self._send(output.own)
        elif output.kind == "tool_args" and not _is_custom(output):
            function = {"name": _name(output), "arguments": ""}
            self._send_call({"id": output.call_id, "type": "function", "function": function})

    def add(self, output: Output, text: str) -> None:
        if output.kind != "tool_args":
            self._send({_key(output): text})
        elif not _is_custom(output):
            self._send_call({"function": {"arguments": text}})

    def close(self, output: Output) -> None:
        self._cited += self._annotations(output).get("annotations", ())
        if output.kind == "tool_args":
            if _is_custom(output):
                self._send_call(_call(output))
            self._calls += 1

    def end(self, outcome: Outcome) -> None:
        if self._cited:  # The SDK cannot join two lists of these.
            self._send({"annotations": self._cited})
        self.finish(outcome)
        self.frames.append(b"data: [DONE]\n\n")

    def finish(self, outcome: Outcome) -> None:
        self.chunk(choices=[self.ending(outcome)])
        options = self.body.get("stream_options")
        if isinstance(options, dict) and options.get("include_usage"):
            self.chunk(choices=[], usage=self.usage(outcome))

    def fail(self, error: ProviderError) -> None:
        self.frames.append(sse(self.error(error)))

    def usage(self, outcome: Outcome) -> Json:
        return counts(outcome.usage, "prompt_tokens", "completion_tokens")

    def chunk(self, **fields: object) -> None:
        self.frames.append(b"%b,%b\n\n" % (self._start, json_line(fields)[1:]))

    def _send(self, delta: Json) -> None:
        self.chunk(choices=[{"index": 0, "delta": delta, "finish_reason": None}])

    def _send_call(self, call: Json) -> None:
        index = self._calls - (not self.has_call_ids)
        if index < 0:
            self._send({"function_call": call["function"]})
        else:
            self._send({"tool_calls": [{"index": index, **call}]})

    def ending(self, outcome: Outcome) -> Json:
        return {"index": 0, "delta": {}, "finish_reason": self._stop(outcome)}

    def _stop(self, outcome: Outcome) -> str:
        if outcome.stop_reason == "tool_use" and not self.has_call_ids:
            return "function_call"
        if outcome.stop_reason == "refusal" and self._has_refused:
            return "stop"  # The model's own refusal is a kind of message, and no filter's doing.
        return _STOPS.get(outcome.stop_reason) or outcome.raw_stop_reason or "length"

    def _head(self, kind: str) -> Json:
        named = {"id": f"chatcmpl-{self.id}", "object": kind}
        return {**named, "created": self.created, "model": self.model}

    def _annotations(self, output: Output) -> Json:
        """The citations of the next block, placed in the joined text of all."""
        if output.kind != "text":
            return {}
        self._has_refused |= _key(output) == "refusal"
        pages = [cited(each, self._characters) for each in output.citations]
        self._characters += len(output.text)
        annotations = [{"type": "url_citation", "url_citation": page} for page in pages]
        return {"annotations": annotations} if pages else {}


def _key(output: Output) -> str:
    if output.kind != "text":
        return "reasoning_content"
    return "refusal" if output.own.get("refusal") else "content"


def _name(call: Output) -> object:
    return call.own.get("name", call.name)


def _is_custom(call: Output) -> bool:
    return call.own.get("itemType") == "custom"


def _custom_calls(block: Output) -> list[Json]:
    """The decoder keeps these as they came, which in a stream is in pieces."""
    calls: list[Json] = []
    for piece in block.own[_CUSTOM]:
        if not calls or piece.get("id") not in (None, "", calls[-1]["id"]):
            custom = {"name": piece["custom"].get("name"), "input": ""}
            calls.append({"id": piece.get("id"), "type": "custom", "custom": custom})
        calls[-1]["custom"]["input"] += piece["custom"].get("input") or ""
    return calls


def _call(call: Output) -> Json:
    if _is_custom(call):
        custom = {"name": _name(call), "input": str(call.args.get("input", ""))}
        return {"id": call.call_id, "type": "custom", "custom": custom}
    function = {"name": _name(call), "arguments": call.text}
    return {"id": call.call_id, "type": "function", "function": function}
