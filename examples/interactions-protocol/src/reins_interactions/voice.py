"""Google's side of the API, for the simulator."""

from collections.abc import Iterator

from reins.rulebook import Node
from reins.testing.voice import (
    Answer,
    Question,
    Raw,
    Role,
    Said,
    Signed,
    Voice,
    choosable,
    parts_of,
    text_of,
)
from reins.wire import Output, json_text
from reins_interactions.write import InteractionsWriter

_ROLES: dict[str, Role] = {
    "user_input": "user",
    "function_result": "result",
    "system_input": "note",
}


class InteractionsVoice(Voice):
    paths = InteractionsWriter.paths

    def read(self) -> Question:
        history = []
        for step in self._steps():
            content, role = step["content"] or step["result"], _ROLES.get(step.kind, "assistant")
            if isinstance(content.value, dict):
                content = Node(json_text(content.value))
            history.append(Said(role, text_of(content)))
            images = (part for part in parts_of(content) if part.kind == "image")
            history += (Said(role, image=image["data"].text()) for image in images)
        functions = [tool for tool in self.root["tools"].items() if tool.kind == "function"]
        tools = {tool["name"].text(): tool["parameters"].value for tool in functions}
        config = self.root["generation_config"]
        allowed = config["tool_choice"]["allowed_tools"]
        mode = (allowed["mode"] or config["tool_choice"]).value
        named = [name.text() for name in allowed["tools"].items()]
        return Question(
            system=self.root["system_instruction"].text(),
            history=history,
            tools=choosable(tools, none=mode == "none", named=named),
            forced=mode == "any",
            schema=self.root["response_format"]["schema"].value,
            thinks=config["thinking_summaries"].value == "auto",
        )

    def signed(self) -> Iterator[Signed]:
        for step in self._steps():
            signature = step["signature"]
            if signature.value and signature.value != "skip_thought_signature_validator":
                yield Signed(signature, text_of(step["summary"]))

    def overflow(self, tokens: int, window: int) -> Raw:
        most = f"the maximum number of tokens allowed ({window})"  # As generateContent words it.
        return self.error(f"The input token count ({tokens}) exceeds {most}.")

    def outputs(self, answer: Answer, index: int, *, streamed: bool) -> list[Output]:
        outputs, block = super().outputs(answer, index, streamed=streamed), answer.blocks[index]
        if isinstance(block, Answer.Search):
            id, found = self.id("", index, 8), [{"search_suggestions": block.url}]
            call = {"type": "google_search_call", "id": id, "arguments": {"queries": [block.query]}}
            result = {"type": "google_search_result", "call_id": id, "result": found}
            outputs = [Output("provider", own=step) for step in (call, result)]
        if answer.stop == "tool_use" and not index and not isinstance(block, Answer.Thinking):
            # A call always has a signed thought before it.
            outputs.insert(0, Output("thinking", signature=self.sign(index), redacted=True))
        return outputs

    def _steps(self) -> list[Node]:
        """The input, which can also be a string or bare content, as steps."""
        given = self.root["input"]
        items = [given] if isinstance(given.value, dict) else parts_of(given)
        if items[0].kind in ("text", "image", "audio", "video", "document"):
            return [Node({"type": "user_input", "content": [item.value for item in items]})]
        return items
