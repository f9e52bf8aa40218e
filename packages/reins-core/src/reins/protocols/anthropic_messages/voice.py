"""Anthropic Messages, also as Bedrock, Vertex and Foundry serve it."""

import base64
from collections.abc import Iterator
from functools import cached_property
from typing import Any

from reins.protocols.anthropic_messages.write import MessagesWriter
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
    choosable,
    parts_of,
    text_of,
)
from reins.wire import Json, Output, json_text

# The SDK has these in its beta types alone.
_ONLY_IN_BETA = {"advisor": "advisor-tool-", "computer_202": "computer-use-", "mcp": "mcp-client-"}
_ROLES: dict[str, Role] = {"user": "user", "assistant": "assistant", "system": "note"}


class MessagesVoice(claude.CachesOnRequest):
    paths = (
        *MessagesWriter.paths,
        r"(?<!mistralai)(?<!ai21)/models/(?P<model>[^/]+):(?P<verb>streamRawPredict|rawPredict)",
        r"/model/(?P<model>.+)/(?P<verb>invoke(-with-response-stream)?)",
    )
    request_id_header = MessagesWriter.request_id_header

    def problems(self) -> list[str]:
        problems = super().problems()
        if self.request.headers.get("anthropic-version") == "2026-10-21":
            gone = [key for key in ("temperature", "top_p", "top_k") if self.root[key]]
            problems += [f"{key}: API version 2026-10-21 does not have this field" for key in gone]
        if self.verb and not self.root["anthropic_version"]:
            problems.append("anthropic_version: this field is required")
        for key in ("model", "stream") if self.on_aws else ():
            if self.root[key]:
                problems.append(f"{key}: this field is not permitted")
        betas = f"{self.request.headers.get('anthropic-beta')} {self.root['anthropic_beta'].value}"
        used = [tool.kind for tool in self.root["tools"].items()]
        used += ["mcp_servers"] if self.root["mcp_servers"].value else []
        for start, beta in _ONLY_IN_BETA.items():
            if beta not in betas and any(kind.startswith(start) for kind in used):
                problems.append(f"tools: {start} needs a header anthropic-beta: {beta}…")
        return problems

    def read(self) -> Question:
        history = []
        for name, block in self._blocks:
            role, inner = _ROLES[name], [block]
            if block.kind == "tool_result":
                role, inner = "result", parts_of(block["content"])
            history.append(Said(role, "\n".join(part["text"].text() for part in inner)))
            images = [part["source"] for part in inner if part.kind == "image"]
            history += [Said(role, image=source["data"].text()) for source in images]
        choice = self.root["tool_choice"]
        tools = {
            tool["name"].text(): tool["input_schema"].value
            for tool in self.root["tools"].items()
            if tool["input_schema"] and not tool["defer_loading"].value
        }
        schema = self.root["output_config"]["format"] or self.root["output_format"]
        return Question(
            system=text_of(self.root["system"]),
            history=history,
            tools=choosable(tools, none=choice.kind == "none", named=[choice["name"].text()]),
            forced=choice.kind in ("any", "tool"),
            schema=schema["schema"].value,
            thinks=claude.thinks(self.claude, self.root["thinking"]),
        )

    def signed(self) -> Iterator[Signed]:
        for at, (_, block) in enumerate(self._blocks):
            if block.kind == "thinking" and block["signature"].value:
                yield Signed(block["signature"], block["thinking"].text(), self._prefix[: at + 1])
            elif block.kind == "redacted_thinking":
                yield Signed(block["data"], "", self._prefix[: at + 1])

    def flaw(self, signed: Signed) -> Flaw | None:
        flaw = super().flaw(signed)
        return None if flaw == "rebound" and claude.forgives(self.root["thinking"]) else flaw

    def complaint(self, signed: Signed, flaw: Flaw) -> str:
        return claude.complaint(signed.node, flaw)

    def error(self, message: str, *, of_signature: bool = False) -> Raw:
        return aws_error(message) if self.on_aws else self.refusal(message)

    def frames(self, answer: Answer, usage: Counts) -> Iterator[bytes]:
        frames = list(super().frames(answer, usage))
        if self.on_aws:
            events = (frame.partition(b"data: ")[2].rstrip() for frame in frames)
            return (aws_event("chunk", {"bytes": base64.b64encode(e).decode()}) for e in events)
        if answer.blocks:
            frames.insert(2, MessagesWriter.keep_alive)  # Where the recorded streams have it.
        return iter(frames)

    def outputs(self, answer: Answer, index: int, *, streamed: bool) -> list[Output]:
        outputs = super().outputs(answer, index, streamed=streamed)
        match block := answer.blocks[index]:
            case Answer.Thinking():
                outputs[0].signature = self.sign(index, outputs[0].text, self._prefix)
            case Answer.Call():
                outputs[0].call_id = block.id or self.id("toolu_", index)
                outputs[0].text = "" if block.args == {} else outputs[0].text
            case Answer.Search():
                id, query = self.id("srvtoolu_", index), {"query": block.query}
                use = {"type": "server_tool_use", "id": id, "name": "web_search", "input": query}
                found = Output("provider", own=_found(id, block))
                return [Output("provider", json_text(query), own=use), found]
        return outputs

    @cached_property
    def _blocks(self) -> list[tuple[str, Node]]:
        return [
            (message["role"].text(), block)
            for message in self.root["messages"].items()
            for block in parts_of(message["content"])
        ]

    @cached_property
    def _prefix(self) -> Prefix:
        if not claude.binds(self.claude):
            return ()
        # Claude Code 2.1.358 adds deferred tools, and still sends the reasoning from before.
        loaded = (tool for tool in self.root["tools"].items() if not tool["defer_loading"].value)
        head = [*parts_of(self.root["system"]), *loaded]
        blocks = [(role, _unmarked(block)) for role, block in self._blocks]
        return [("system", [_unmarked(each) for each in head]), *blocks]


def _unmarked(block: Node) -> Any:
    """A block as the model reads it: with no cache marker, and in one spelling."""
    kept = {key: block[key].value for key in block.names() if key != "cache_control"}
    if block.kind == "tool_result":
        kept["content"] = [_unmarked(part) for part in parts_of(block["content"])]
    if block.kind == "custom":
        del kept["type"]
    return kept


def _found(id: str, search: Answer.Search) -> Json:
    page = {"title": search.query, "url": search.url, "encrypted_content": "cGFnZQ=="}
    content = [{"type": "web_search_result", **page, "page_age": None}]
    return {"type": "web_search_tool_result", "tool_use_id": id, "content": content}
