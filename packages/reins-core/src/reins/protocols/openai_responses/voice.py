"""OpenAI Responses."""

import re
from collections.abc import Iterator

from reins.protocols.openai_responses.write import ResponsesWriter
from reins.protocols.openai_shared.write import openai_history
from reins.rulebook.gpt import gpt_of
from reins.testing.voice import (
    Answer,
    Flaw,
    Question,
    Raw,
    Signed,
    Voice,
    choosable,
)
from reins.wire import Json, Output, Writer

# The id of an item that reasoning led to names that reasoning, so no state is needed.
_LED = re.compile(r"[a-z]+_([0-9a-f]{16})_led")


class _AsOpenAI(ResponsesWriter):
    """What OpenAI's own streams have, and no client needs."""

    def announce(self, item: Json) -> None:
        if item.get("type") == "reasoning" and item.get("encrypted_content"):
            # The first copy is partial, and is rejected if it is sent back.
            item = {**item, "encrypted_content": item["encrypted_content"][:20]}
        if item.get("type") != "web_search_call":
            super().announce(item)
            return
        super().announce({"id": item.get("id"), "type": item["type"], "status": "in_progress"})
        for step in ("in_progress", "searching", "completed"):
            self.send(f"web_search_call.{step}", **self._place)


class ResponsesVoice(Voice):
    paths = ResponsesWriter.paths
    base_path = "/v1"

    def problems(self) -> list[str]:
        problems = super().problems()
        ids: set[str] = set()
        for item in () if problems else self.root["input"].items():
            ids.add(id := item["id"].text())
            if (led := _LED.fullmatch(id)) and f"rs_{led[1]}" not in ids:
                problems.append(f"Item '{id}' was provided without its required 'reasoning' item.")
        return problems

    def read(self) -> Question:
        given = self.root["input"]
        messages = [("system", self.root["instructions"])]
        if isinstance(given.value, str):
            messages.append(("user", given))
        for item in given.items():
            if item.kind.endswith("_call_output") or item.kind == "mcp_approval_response":
                messages.append(("tool", item["output"]))
            else:
                messages.append((item["role"].text() or "assistant", item["content"]))
        system, history = openai_history(messages)
        choice = self.root["tool_choice"]
        tools = {
            tool["name"].text(): tool["parameters"].value
            for tool in self.root["tools"].items()
            if tool.kind == "function" and not tool["defer_loading"].value
        }
        known = gpt_of(self.model)
        effort = self.root["reasoning"]["effort"].value or (known and known.default_effort)
        return Question(
            system=system,
            history=history,
            tools=choosable(tools, none=choice.value == "none", named=[choice["name"].text()]),
            forced=choice.value == "required" or choice.kind == "function",
            schema=self.root["text"]["format"]["schema"].value,
            thinks=effort not in (None, "none"),
        )

    def signed(self) -> Iterator[Signed]:
        for item in self.root["input"].items():
            if item.kind == "reasoning" and item["encrypted_content"].value:
                yield Signed(item["encrypted_content"], item["id"].text() or None)

    def complaint(self, signed: Signed, flaw: Flaw) -> str:
        return f"{signed.node.place}: The encrypted content could not be verified."

    def error(self, message: str, *, of_signature: bool = False) -> Raw:
        return self.refusal(message, "invalid_encrypted_content" if of_signature else None)

    def overflow(self, tokens: int, window: int) -> Raw:
        said = "Your input exceeds the context window of this model."  # As recorded: no figures.
        advice = "Please adjust your input and try again."
        return self.refusal(f"{said} {advice}", "context_length_exceeded")

    def writer(self) -> type[Writer]:
        return _AsOpenAI

    def outputs(self, answer: Answer, index: int, *, streamed: bool) -> list[Output]:
        outputs = super().outputs(answer, index, streamed=streamed)
        is_led = index and isinstance(answer.blocks[index - 1], Answer.Thinking)
        id = self.id("", index - 1) + "_led" if is_led else self.id("", index)
        match block := answer.blocks[index]:
            case Answer.Text():
                outputs[0].id = id
                outputs[0].own = {"phase": block.phase, "refusal": answer.stop == "refusal"}
            case Answer.Thinking():
                outputs[0].signature = self.sign(index, self.id("rs_", index))
                outputs[0].redacted = not outputs[0].text
            case Answer.Call():
                outputs[0].id = id
            case Answer.Search():
                sources = [{"type": "url", "url": block.url}]
                action = {"type": "search", "query": block.query, "sources": sources}
                item = {"id": f"ws_{id}", "type": "web_search_call", "status": "completed"}
                return [Output("provider", own={**item, "action": action})]
        return outputs
