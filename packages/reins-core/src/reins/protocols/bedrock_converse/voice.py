"""Bedrock Converse."""

from collections.abc import Iterator
from functools import cached_property
from typing import assert_never

from reins.protocols.claude_shared import voice as claude
from reins.protocols.claude_shared.voice import aws_error, aws_event
from reins.rulebook.node import Node
from reins.testing.voice import (
    Answer,
    Counts,
    Flaw,
    Prefix,
    Question,
    Raw,
    Role,
    Said,
    Signed,
    arguments,
    arguments_text,
    choosable,
    pieces,
    text_of,
)
from reins.wire import Json, json_text, parse_json

_STOPS = {"stop": "end_turn", "length": "max_tokens", "refusal": "content_filtered"}
_ROLES: dict[str, Role] = {"user": "user", "assistant": "assistant", "system": "note"}


class ConverseVoice(claude.CachesOnRequest):
    paths = (r"/model/(?P<model>.+)/(?P<verb>converse(-stream)?)",)
    request_id_header = "x-amzn-requestid"

    def read(self) -> Question:
        history = []
        for name, block in self._blocks:
            role, inner = _ROLES[name], [block]
            if block["toolResult"] and role == "user":
                role, inner = "result", block["toolResult"]["content"].items()
            texts = [json_text(p["json"].value) if p["json"] else p["text"].text() for p in inner]
            history.append(Said(role, "\n".join(texts)))
            images = [part["image"]["source"] for part in inner if part["image"]]
            history += [Said(role, image=source["bytes"].text()) for source in images]
        config = self.root["toolConfig"]
        specs = [tool["toolSpec"] for tool in config["tools"].items() if tool["toolSpec"]]
        tools = {spec["name"].text(): spec["inputSchema"]["json"].value for spec in specs}
        choice = config["toolChoice"]
        schema = self.root["outputConfig"]["textFormat"]["structure"]["jsonSchema"]["schema"]
        extra = self.root["additionalModelRequestFields"]
        effort = extra["reasoning_effort"] or extra["reasoning"]["effort"]
        other_maker = extra["reasoningConfig"].kind == "enabled" or effort.text() not in (
            "",
            "none",
        )
        own = extra["tool_choice"]  # Claude's, in place of Converse's.
        named = [choice["tool"]["name"].text() or own["name"].text()]
        return Question(
            system=text_of(self.root["system"]),
            history=history,
            tools=choosable(tools, none=own.kind == "none", named=named),
            forced=bool(choice["any"] or choice["tool"]) or own.kind in ("any", "tool"),
            schema=parse_json(schema.text()) if schema else None,
            thinks=claude.thinks(self.claude, extra["thinking"]) or other_maker,
        )

    def signed(self) -> Iterator[Signed]:
        for at, (_, block) in enumerate(self._blocks):
            held = block["reasoningContent"]
            if signature := held["reasoningText"]["signature"] or held["redactedContent"]:
                text = held["reasoningText"]["text"].text()
                yield Signed(signature, text, self._prefix[: at + 1])

    def flaw(self, signed: Signed) -> Flaw | None:
        flaw, thinking = super().flaw(signed), self.root["additionalModelRequestFields"]["thinking"]
        return None if flaw == "rebound" and claude.forgives(thinking) else flaw

    def complaint(self, signed: Signed, flaw: Flaw) -> str:
        return f"The model returned the following errors: {claude.complaint(signed.node, flaw)}"

    def error(self, message: str, *, of_signature: bool = False) -> Raw:
        return aws_error(message)

    def overflow(self, tokens: int, window: int) -> Raw:
        return self.error("Input is too long for requested model.")  # pi-ai, `utils/overflow.js`.

    def whole(self, answer: Answer, usage: Counts) -> Json:
        content = [block for _, block in self._content(answer)]
        return {
            "output": {"message": {"role": "assistant", "content": content}},
            "stopReason": _STOPS.get(answer.stop, answer.stop),
            **_metadata(usage),
        }

    def frames(self, answer: Answer, usage: Counts) -> Iterator[bytes]:
        yield aws_event("messageStart", {"role": "assistant"})
        for index, (source, block) in enumerate(self._content(answer)):
            where = {"contentBlockIndex": index, "p": "abcdefgh"}  # `p` is padding.
            start, deltas = _streamed(source, block)
            if start:
                yield aws_event("contentBlockStart", {**where, "start": start})
            for delta in deltas:
                yield aws_event("contentBlockDelta", {**where, "delta": delta})
            yield aws_event("contentBlockStop", where)
        yield aws_event("messageStop", {"stopReason": _STOPS.get(answer.stop, answer.stop)})
        yield aws_event("metadata", _metadata(usage))

    def _content(self, answer: Answer) -> Iterator[tuple[Answer.Block, Json]]:
        """Each block of the reply, after what it was made from."""
        for index, block in enumerate(answer.blocks):
            match block:
                case Answer.Text(citations=[]):
                    yield block, {"text": block.text}
                case Answer.Text():
                    cited = [{"location": {"web": {"url": url}}} for url in block.citations]
                    content = [{"text": block.text}]
                    yield block, {"citationsContent": {"content": content, "citations": cited}}
                case Answer.Thinking(redacted=True):
                    data = self.sign(index, "", self._prefix)
                    yield block, {"reasoningContent": {"redactedContent": data}}
                case Answer.Thinking():
                    signature = self.sign(index, block.text, self._prefix)
                    signed = {"text": block.text, "signature": signature}
                    yield block, {"reasoningContent": {"reasoningText": signed}}
                case Answer.Call():
                    yield block, _use(block.id or self.id("tooluse_", index), block, "tool_use")
                case Answer.Search():
                    id = self.id("tooluse_", index)
                    call = Answer.Call("nova_grounding", {"query": block.query})
                    yield call, _use(id, call, "server_tool_use")
                    result = {"toolUseId": id, "type": "nova_grounding_result", "status": "success"}
                    yield block, {"toolResult": {**result, "content": [{"text": block.url}]}}
                case dict():
                    yield block, block
                case _:
                    assert_never(block)

    @cached_property
    def _blocks(self) -> list[tuple[str, Node]]:
        return [
            (message["role"].text(), block)
            for message in self.root["messages"].items()
            for block in message["content"].items()
            if not block["cachePoint"]
        ]

    @cached_property
    def _prefix(self) -> Prefix:
        if not claude.binds(self.claude):
            return ()
        head = [*self.root["system"].items(), *self.root["toolConfig"]["tools"].items()]
        blocks = [(role, block.value) for role, block in self._blocks]
        return [("system", [each.value for each in head if not each["cachePoint"]]), *blocks]


def _use(id: str, call: Answer.Call, kind: str) -> Json:
    return {"toolUse": {"toolUseId": id, "name": call.name, "type": kind, "input": arguments(call)}}


def _metadata(usage: Counts) -> Json:
    counts = {
        "inputTokens": usage["input"],
        "outputTokens": usage["output"],
        "cacheReadInputTokens": usage["cache_read"],
        "cacheWriteInputTokens": usage["cache_write"],
    }
    return {"usage": {**counts, "totalTokens": sum(counts.values())}, "metrics": {"latencyMs": 1}}


def _streamed(source: Answer.Block, block: Json) -> tuple[Json | None, list[Json]]:
    """How a block starts, if it says, and its deltas."""
    match source:
        case Answer.Text():
            cited = block.get("citationsContent", {}).get("citations", ())
            deltas: list[Json] = [{"text": text} for text in pieces(source.text)]
            return None, deltas + [{"citation": citation} for citation in cited]
        case Answer.Thinking(redacted=False):
            deltas = [{"text": text} for text in pieces(source.text)]
            deltas.append({"signature": block["reasoningContent"]["reasoningText"]["signature"]})
            return None, [{"reasoningContent": delta} for delta in deltas]
        case Answer.Call():
            start = {key: value for key, value in block["toolUse"].items() if key != "input"}
            texts = pieces(arguments_text(source)) if source.args != {} else [""]
            return {"toolUse": start}, [{"toolUse": {"input": text}} for text in texts]
        case Answer.Search():
            start = dict(block["toolResult"])
            return {"toolResult": start}, [{"toolResult": start.pop("content")}]
        case _:
            return None, [block]
