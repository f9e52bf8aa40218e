"""A reply as Responses gives it. Shapes follow openai 3.76.1 and openresponses-types 2.4.0."""

from collections.abc import Sequence
from uuid import uuid4

from reins import Outcome, ProviderError, Usage
from reins.protocols.openai_responses import client_calls
from reins.protocols.openai_shared.write import OpenAIWriter, cited, counts
from reins.wire import Json, Media, Output, json_line, sse

# A response repeats these of its request. Each has the value that stands when there is none.
_REPEATED: Json = {
    "instructions": None,
    "tool_choice": "auto",
    "parallel_tool_calls": True,
    "truncation": "disabled",
    "temperature": 1.0,
    "top_p": 1.0,
    "presence_penalty": 0.0,
    "frequency_penalty": 0.0,
    "top_logprobs": 0,
    "max_output_tokens": None,
    "max_tool_calls": None,
    "metadata": {},
    "safety_identifier": None,
    "prompt_cache_key": None,
}
_STATELESS = {"previous_response_id": None, "store": False, "background": False}
_UNSTATED = {"description": None, "parameters": None, "strict": None}
_EFFORTS = ("none", "low", "medium", "high", "xhigh")  # Those that both references have.
_DELTA = (
    b'event: response.%b.delta\ndata: {"type":"response.%b.delta","sequence_number":%d,'
    b'%b,"delta":%b}\n\n'
)


class ResponsesWriter(OpenAIWriter):
    paths = (r"/responses",)
    counting_path = r"/responses/input_tokens"

    def media(self, part: Media) -> Json | None:
        # Open Responses has no such item, so only a client that offers the tool is ready for it.
        kinds = [_object(each).get("type") for each in self.body.get("tools") or ()]
        form = part.mime.removeprefix("image/")
        if "image_generation" not in kinds or form not in ("png", "jpeg", "webp", "gif"):
            return None
        named = {"id": f"ig_{uuid4().hex}", "type": "image_generation_call", "status": "completed"}
        return {**named, "output_format": form, "result": part.data}

    def whole(self, outputs: Sequence[Output], outcome: Outcome) -> Json:
        return self._ended(list(map(_item, outputs)), outcome)

    def begin(self, usage: Usage) -> None:
        self._items: list[Json] = []
        self._number = 0
        response = self._response("in_progress", [])
        self.send("created", response=response)
        self.send("in_progress", response=response)

    def open(self, output: Output) -> None:
        item = _item(output)
        self._place: Json = {"item_id": item.get("id"), "output_index": len(self._items)}
        self._name: str | None = None
        """What the events that fill this item are called, if it is filled piece by piece."""
        match output.kind, item.get("type"):
            case "text", _:
                self.announce({**item, "status": "in_progress", "content": []})
                self._place["content_index"] = 0
                part = _part(Output("text", own={"refusal": output.own.get("refusal")}))
                self.send("content_part.added", **self._place, part=part)
                self._name = part["type"]
            case "thinking", _:
                self.announce({**item, "summary": []})
                if not output.redacted:
                    self._place["summary_index"] = 0
                    self.send("reasoning_summary_part.added", **self._place, part=_summary(""))
                    self._name = "reasoning_summary_text"
            case "tool_args", "function_call":
                self.announce({**item, "status": "in_progress", "arguments": ""})
                self._name = "function_call_arguments"
            case "provider", _:
                self.announce(item)
        self._more: Json = {"logprobs": []} if self._name == "output_text" else {}
        self._fields = json_line(self._place | self._more)[1:-1]

    def add(self, output: Output, text: str) -> None:
        if self._name:
            name = self._name.encode()
            self.frames.append(_DELTA % (name, name, self._number, self._fields, json_line(text)))
            self._number += 1

    def close(self, output: Output) -> None:
        item, place, done = _item(output), self._place, f"{self._name}.done"
        if output.kind == "text":
            (part,) = item["content"]
            for at, each in enumerate(part.get("annotations", ())):
                added = {"annotation_index": at, "annotation": each}
                self.send("output_text.annotation.added", **place, **added)
            key = "refusal" if self._name == "refusal" else "text"
            self.send(done, **place, **self._more, **{key: output.text})
            self.send("content_part.done", **place, part=part)
        elif output.kind == "thinking" and self._name:
            self.send(done, **place, text=output.text)
            self.send("reasoning_summary_part.done", **place, part=_summary(output.text))
        elif self._name:
            self.send(done, **place, name=item["name"], arguments=output.text)
        elif output.kind == "tool_args":
            if output.cut:  # Half of a patch or a command has no form but a whole one's.
                return
            self._announce_whole(item)
        self.send("output_item.done", output_index=len(self._items), item=item)
        self._items.append(item)

    def end(self, outcome: Outcome) -> None:
        response = self._ended(self._items, outcome)
        self.send(response["status"], response=response)

    def fail(self, error: ProviderError) -> None:
        said = self.error(error)["error"]
        # The SDK raises at an event that has an `error`. Codex reads only the failed response.
        code = said["code"] if (error.status or 500) < 500 else None
        flat = {"code": code or "server_error", "message": said["message"]}
        event = {"type": "error", "sequence_number": self._number, **flat, "error": said}
        self.frames.append(sse(event, named=True))
        self._number += 1
        self.send("failed", response={**self._response("failed", self._items), "error": flat})

    @classmethod
    def count(cls, tokens: int) -> Json:
        return {"object": "response.input_tokens", "input_tokens": tokens}

    def send(self, name: str, /, **fields: object) -> None:
        event = {"type": f"response.{name}", "sequence_number": self._number, **fields}
        self.frames.append(sse(event, named=True))
        self._number += 1

    def announce(self, item: Json) -> None:
        self.send("output_item.added", output_index=len(self._items), item=item)

    def _announce_whole(self, item: Json) -> None:
        if item["type"] != client_calls.CUSTOM:
            self.announce(item)
            return
        self.announce({**item, "status": "in_progress", "input": ""})
        self.send("custom_tool_call_input.delta", **self._place, delta=item["input"])
        self.send("custom_tool_call_input.done", **self._place, input=item["input"])

    def _ended(self, items: list[Json], outcome: Outcome) -> Json:
        reason = None
        if outcome.stop_reason == "refusal":
            # A refusal is a kind of message. With none, it is the filter's doing.
            parts = (part for item in items for part in item.get("content") or ())
            if not any(part.get("type") == "refusal" for part in parts):
                reason = "content_filter"
        elif outcome.stop_reason == "length":
            reason = "max_output_tokens"
        elif outcome.stop_reason not in ("stop", "tool_use"):
            reason = outcome.raw_stop_reason or "max_output_tokens"
        return self._response("incomplete" if reason else "completed", items) | {
            "completed_at": None if reason else self.created,
            "incomplete_details": {"reason": reason} if reason else None,
            "usage": counts(outcome.usage, "input_tokens", "output_tokens"),
        }

    def _response(self, status: str, items: list[Json]) -> Json:
        asked = {key: value for key, value in self.body.items() if value is not None}
        form = _object(_object(asked.get("text")).get("format")) or {"type": "text"}
        if form.get("type") == "json_schema":
            form = {"description": None, "strict": False, **form}
        reasoning = _object(asked.get("reasoning"))
        effort = reasoning.get("effort") if reasoning.get("effort") in _EFFORTS else None
        tools = [_object(each) for each in asked.get("tools") or ()]
        return {
            "id": f"resp_{self.id}",
            "object": "response",
            "created_at": self.created,
            "status": status,
            **dict.fromkeys(("completed_at", "error", "incomplete_details", "usage")),
            "model": self.model,
            "output": items,
            "service_tier": "default",
            **_STATELESS,
            **{key: asked.get(key, usual) for key, usual in _REPEATED.items()},
            "text": {"format": form},
            "reasoning": {"effort": effort, "summary": reasoning.get("summary")},
            "tools": [_UNSTATED | t if t.get("type") == "function" else t for t in tools],
        }


def _object(value: object) -> Json:
    return value if isinstance(value, dict) else {}


def _item(output: Output) -> Json:
    own = output.own
    match output.kind:
        case "text":
            id = own.get("textSignature") or f"msg_{output.id}"
            named = {"id": id, "type": "message", "status": "completed"}
            phase = {"phase": own["phase"]} if own.get("phase") else {}
            return {**named, "content": [_part(output)], **phase, "role": "assistant"}
        case "thinking":
            sealed = {"encrypted_content": output.signature} if output.signature else {}
            summary = [_summary(output.text)] if output.text else []
            return {"id": f"rs_{output.id}", "type": "reasoning", **sealed, "summary": summary}
        case "tool_args":
            return _call(output)
        case "provider":
            return own


def _call(output: Output) -> Json:
    own, status = output.own, "incomplete" if output.cut else "completed"
    name = own.get("name", output.name)
    within = {"namespace": own["namespace"]} if own.get("namespace") else {}
    if item_type := client_calls.type_of(own):
        call = client_calls.ClientCall(output.call_id, name, output.args, own)
        id = own.get("itemId") or f"{client_calls.KINDS[item_type].prefix}_{output.id}"
        item: Json = {"id": id, "status": status}
        item |= within | client_calls.item_of(item_type, call)
        if item_type == client_calls.CUSTOM:
            item["input"] = str(item.get("input", ""))
        return item
    return {
        "id": own.get("itemId") or f"fc_{output.id}",
        "type": "function_call",
        "status": status,
        "arguments": output.text,
        "call_id": output.call_id,
        "name": name,
        **within,
        **own.get("fields", {}),
    }


def _part(output: Output) -> Json:
    if output.own.get("refusal"):
        return {"type": "refusal", "refusal": output.text}
    pages = [{"type": "url_citation", **cited(each)} for each in output.citations]
    annotations = output.own.get("citations") or pages
    return {"type": "output_text", "annotations": annotations, "logprobs": [], "text": output.text}


def _summary(text: str) -> Json:
    return {"type": "summary_text", "text": text}
