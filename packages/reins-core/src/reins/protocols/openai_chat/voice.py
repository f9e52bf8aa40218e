"""Chat Completions, in each provider's dialect."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Literal, assert_never

from reins import Outcome
from reins.protocols.claude_shared.voice import ServesClaude
from reins.protocols.openai_chat.write import ChatWriter
from reins.protocols.openai_shared.write import openai_history
from reins.rulebook.gpt import gpt_of
from reins.testing.voice import (
    Answer,
    Flaw,
    Question,
    Raw,
    Signed,
    choosable,
    pieces,
)
from reins.wire import Json, Output, Writer


@dataclass(frozen=True, slots=True)
class _Accent:
    """How a provider's replies look, as its recorded streams show."""

    reasoning: Literal[
        "hidden", "reasoning_content", "reasoning", "details", "chunks", "tags", "blocks"
    ]
    call_id: tuple[str, int] = ("call_", 16)
    usage_unasked: bool = False
    reasoning_outside_output: bool = False


_ACCENTS = {
    "openai": _Accent("hidden"),
    "azure": _Accent("hidden"),
    "cerebras": _Accent("reasoning", usage_unasked=True),
    "deepseek": _Accent("reasoning_content", usage_unasked=True),
    "groq": _Accent("reasoning", usage_unasked=True),
    "minimax": _Accent("tags"),
    "mistral": _Accent("chunks", call_id=("", 9), usage_unasked=True),
    "ollama": _Accent("reasoning"),
    "openrouter": _Accent("details", usage_unasked=True),
    "vercel": _Accent("details", usage_unasked=True),
    "vllm": _Accent("reasoning"),
    "xai": _Accent("reasoning_content", reasoning_outside_output=True),
}


class ChatVoice(ServesClaude):
    paths = (*ChatWriter.paths, r"/publishers/(mistralai|ai21)/models/[^/]+:(streamR|r)awPredict")
    base_path = "/v1"

    def assumed_provider(self) -> str:
        # OpenAI's own limits would reject what the many other servers of this protocol take.
        usual = super().assumed_provider()
        return "unknown" if usual == "openai" and not gpt_of(self.model) else usual

    @property
    def _accent(self) -> _Accent:
        usual = _Accent("reasoning_content")
        accent = _ACCENTS.get(self.provider, usual)
        if self.provider == "litellm-proxy" and self.claude:
            return _Accent("blocks")
        # These two write reasoning into the text unless they are asked not to.
        if self.provider == "groq" and "qwen" in self.model and not self.root["reasoning_format"]:
            return replace(accent, reasoning="tags")
        return usual if self.root["reasoning_split"].value else accent

    def read(self) -> Question:
        messages = self.root["messages"].items()
        system, history = openai_history([(m["role"].text(), m["content"]) for m in messages])
        choice = self.root["tool_choice"]
        named = [choice["function"]["name"].text()]
        specs = [tool["function"] for tool in self.root["tools"].items() if tool["function"]]
        tools = {spec["name"].text(): spec["parameters"].value for spec in specs}
        form = self.root["response_format"]
        return Question(
            system=system,
            history=history,
            tools=choosable(tools, none=choice.value == "none", named=named),
            forced=choice.value == "required" or any(named),
            schema={} if form.kind == "json_object" else form["json_schema"]["schema"].value,
            thinks=self._thinks(),
        )

    def _thinks(self) -> bool:
        root = self.root
        effort = root["reasoning_effort"] or root["reasoning"]["effort"]
        switches = (
            root["enable_thinking"],
            root["reasoning"]["enabled"],
            root["chat_template_kwargs"]["enable_thinking"],
        )
        is_on = root["thinking"].kind == "enabled" or any(each.value is True for each in switches)
        return is_on or effort.value not in (None, "none")

    def signed(self) -> Iterator[Signed]:
        for message in self.root["messages"].items():
            for detail in message["reasoning_details"].items():
                if signature := detail["signature"] or detail["data"]:
                    yield Signed(signature, detail["text"].text())
            for block in message["thinking_blocks"].items():
                yield Signed(block["signature"] or block["data"], block["thinking"].text())

    def complaint(self, signed: Signed, flaw: Flaw) -> str:
        return f"{signed.node.place}: Invalid `signature` in `thinking` block"

    def overflow(self, tokens: int, window: int) -> Raw:
        return self.error(  # As DeepSeek's is recorded.
            f"This model's maximum context length is {window} tokens. However, you requested "
            f"{tokens} tokens ({tokens} in the messages, 0 in the completion). Please reduce the "
            "length of the messages or completion."
        )

    def writer(self) -> type[Writer]:
        accent = self._accent

        class Accented(ChatWriter):
            def usage(self, outcome: Outcome) -> Json:
                counts = super().usage(outcome)
                if accent.reasoning_outside_output and outcome.usage:
                    counts["completion_tokens"] -= outcome.usage.reasoning or 0
                return counts

            def finish(self, outcome: Outcome) -> None:
                if accent.usage_unasked:
                    self.chunk(choices=[self.ending(outcome)], usage=self.usage(outcome))
                else:
                    super().finish(outcome)

        return Accented

    def outputs(self, answer: Answer, index: int, *, streamed: bool) -> list[Output]:
        outputs = super().outputs(answer, index, streamed=streamed)
        thoughts = [at for at, b in enumerate(answer.blocks) if isinstance(b, Answer.Thinking)]
        match block := answer.blocks[index]:
            case Answer.Text() if thoughts and self._accent.reasoning == "chunks" and not streamed:
                return [Output("provider", own={"content": [{"type": "text", "text": block.text}]})]
            case Answer.Thinking() if self._accent.reasoning != "reasoning_content":
                deltas = self._thinking(index, thoughts.index(index), block, streamed)
                return [Output("provider", own=delta) for delta in deltas]
            case Answer.Call():
                prefix, length = self._accent.call_id
                outputs[0].call_id = block.id or self.id(prefix, index, length)
        return outputs

    def _thinking(
        self, index: int, number: int, block: Answer.Thinking, streamed: bool
    ) -> Iterator[Json]:
        shown = "" if block.redacted else block.text
        texts = pieces(shown) if streamed else [shown] * bool(shown)
        match style := self._accent.reasoning:
            case "hidden":
                pass
            case "reasoning" | "reasoning_content":
                yield from ({str(style): text} for text in texts)
            case "tags":
                yield from ({"content": text} for text in ("<think>", *texts, "</think>\n\n"))
            case "chunks":
                for text in texts:
                    inner = [{"type": "text", "text": text}]
                    yield {"content": [{"type": "thinking", "thinking": inner}]}
            case "blocks":
                yield from _thinking_blocks(block, self.sign(index, shown), streamed)
            case "details":
                tag = {"format": "anthropic-claude-v1", "index": number}
                signature = self.sign(index, shown)
                if block.redacted:
                    sealed = {"type": "reasoning.encrypted", "data": signature, **tag}
                    yield {"reasoning_details": [sealed]}
                    return
                detail = {"type": "reasoning.text", **tag}
                for text in texts if streamed else ():
                    yield {"reasoning": text, "reasoning_details": [{**detail, "text": text}]}
                detail["signature"] = signature
                if streamed:
                    yield {"reasoning_details": [detail]}
                else:
                    yield {"reasoning": shown, "reasoning_details": [{**detail, "text": shown}]}
            case _:
                assert_never(style)


def _thinking_blocks(block: Answer.Thinking, signature: str, streamed: bool) -> Iterator[Json]:
    """Claude's thinking as LiteLLM passes it on. In a stream, the signature comes last."""
    if block.redacted:
        yield {"thinking_blocks": [{"type": "redacted_thinking", "data": signature}]}
        return
    for text in pieces(block.text) if streamed else ():
        yield {
            "reasoning_content": text,
            "thinking_blocks": [{"type": "thinking", "thinking": text}],
        }
    text = "" if streamed else block.text
    signed = {"type": "thinking", "thinking": text, "signature": signature}
    yield {"reasoning_content": text, "thinking_blocks": [signed]}
