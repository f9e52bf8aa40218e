"""Gemini's generateContent, on either of Google's hosts."""

import base64
from collections.abc import Iterator

from reins.protocols.google_gemini.check import field, repeated, version_of
from reins.protocols.google_gemini.write import GeminiWriter
from reins.testing.voice import (
    Answer,
    Flaw,
    Question,
    Raw,
    Role,
    Said,
    Signed,
    Voice,
    choosable,
)
from reins.wire import Output, json_text

_WORDS = ("skip_thought_signature_validator", "context_engineering_is_the_way_to_go")
# Google documents these two for calls that the model did not make. SDKs send them encoded.
_PLACEHOLDERS = (*_WORDS, *(base64.b64encode(word.encode()).decode() for word in _WORDS))


class GeminiVoice(Voice):
    paths = GeminiWriter.paths

    @property
    def stream_type(self) -> str:
        return GeminiWriter({}, self.model, self.request.path).stream_type

    def read(self) -> Question:
        history = []
        for content in self.root["contents"].items():
            for part in repeated(content["parts"]):
                role: Role = "assistant" if content["role"].value == "model" else "user"
                text, media = part["text"].text(), [part]
                if result := field(part, "functionResponse"):
                    value = (result["response"]["output"] or result["response"]).value
                    text = value if isinstance(value, str) else json_text(value)
                    role, media = "result", result["parts"].items()
                history.append(Said(role, text))
                for blob in [field(each, "inlineData") for each in media]:
                    if field(blob, "mimeType").text().startswith("image/"):
                        history.append(Said(role, image=blob["data"].text()))
        tools = {
            spec["name"].text(): (field(spec, "parametersJsonSchema") or spec["parameters"]).value
            for tool in repeated(self.root["tools"])
            for spec in repeated(field(tool, "functionDeclarations"))
        }
        choice = field(field(self.root, "toolConfig"), "functionCallingConfig")
        mode = choice["mode"].text().upper()
        named = [name.text() for name in field(choice, "allowedFunctionNames").items()]
        config = field(self.root, "generationConfig")
        system = repeated(field(self.root, "systemInstruction")["parts"])
        return Question(
            system="\n".join(part["text"].text() for part in system),
            history=history,
            tools=choosable(tools, none=mode == "NONE", named=named),
            forced=mode == "ANY",
            schema=(field(config, "responseJsonSchema") or field(config, "responseSchema")).value,
            thinks=field(field(config, "thinkingConfig"), "includeThoughts").value is True,
        )

    def signed(self) -> Iterator[Signed]:
        for content in self.root["contents"].items():
            for part in repeated(content["parts"]):
                signature = field(part, "thoughtSignature")
                if signature.value and signature.value not in _PLACEHOLDERS:
                    # Protobuf takes either alphabet, and Google's SDK writes the URL-safe one.
                    signature.value = signature.text().replace("-", "+").replace("_", "/")
                    yield Signed(signature, field(part, "functionCall")["name"].text())

    def complaint(self, signed: Signed, flaw: Flaw) -> str:
        return f"{signed.node.place}: Corrupted thought signature."

    def overflow(self, tokens: int, window: int) -> Raw:
        most = f"the maximum number of tokens allowed ({window})"
        return self.error(f"The input token count ({tokens}) exceeds {most}.")  # As recorded.

    def outputs(self, answer: Answer, index: int, *, streamed: bool) -> list[Output]:
        outputs = super().outputs(answer, index, streamed=streamed)
        is_signed = index in self._signed_blocks(answer)
        match block := answer.blocks[index]:
            case Answer.Text() if is_signed:
                outputs[0].signature = self.sign(index)
            case Answer.Thinking():
                outputs[0].signature = ""
            case Answer.Call():
                outputs[0].call_id = block.id or (self.id("", index, 8) if self._is_new else "")
                outputs[0].signature = self.sign(index, block.name) if is_signed else ""
            case Answer.Search():
                tool = {"toolType": "GOOGLE_SEARCH_WEB", "id": self.id("", index, 8)}
                call = {"toolCall": {**tool, "args": {"queries": [block.query]}}}
                found = {"toolResponse": {**tool, "response": {"url": block.url}}}
                signature = self.sign(index)
                outputs = [Output("provider", signature=signature, own=p) for p in (call, found)]
        if (end := index + 1) == len(answer.blocks) and end in self._signed_blocks(answer):
            outputs.append(Output("text", signature=self.sign(end)))
        return outputs

    @property
    def _is_new(self) -> bool:
        """Since Gemini 3, a call has an id, and the first has a signature."""
        return not 0 < version_of(self.model) < 3

    def _signed_blocks(self, answer: Answer) -> set[int]:
        """The first call, and the block that ends each thought, which may be one past the last."""
        calls = [at for at, block in enumerate(answer.blocks) if isinstance(block, Answer.Call)]
        signed, owed = set(calls[:1] if self._is_new else ()), False
        for at, block in enumerate(answer.blocks):
            is_last_text = isinstance(block, Answer.Text) and not (calls and at < calls[-1])
            if isinstance(block, Answer.Thinking):
                owed = True
            elif owed and (is_last_text or isinstance(block, Answer.Call)):
                signed.add(at)
                owed = False
        return signed | {len(answer.blocks)} if owed else signed
