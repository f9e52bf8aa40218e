"""A Chat reply as drafts. Every dialect is read by its shape, whatever the provider is called."""

from collections.abc import Iterable
from typing import Any

from reins import Draft, LoweredRequest, Usage
from reins.protocols.openai_chat.details import GOOGLE, SIGNED, Details, put_at, signed_values
from reins.protocols.openai_shared.usage import usage_of
from reins.wire import Block, Decoder, Json, count, error_in_reply, json_text, parse_json

# Groq's server tools, OpenRouter's pictures and OpenAI's speech have no event of their own.
_KEPT_FIELDS = ("executed_tools", "images", "audio")
_HOLDERS = ("extra_content", "provider_specific_fields")
_RARE_FIELDS = frozenset({"refusal", "annotations", "function_call", *_HOLDERS, *_KEPT_FIELDS})
_PLACEHOLDER = "{}"


class ChatDecoder(Decoder):
    def __init__(self, request: LoweredRequest) -> None:
        super().__init__(request)
        self._text: Block | None = None
        self._thinking: Block | None = None
        self._answer: Block | None = None
        """The text block, once text goes straight to it."""
        self._details = Details()
        self._thinking_blocks = Details()
        self._placeholders: dict[Block, None] = {}
        """Calls whose arguments so far are `{}`, which the real ones may yet replace."""
        self._calls: dict[object, Block] = {}
        self._calls_by_id: dict[object, Block] = {}
        self._last_call: Block | None = None
        self._kept: dict[str, Block] = {}
        self._hosted_index: object = ()
        self._seen_keys: set[str] = set()
        self._rare_keys: set[str] = set()
        """Those of them that `_take_rare_fields` reads. Many hosts send some, always null."""
        self._signed: dict[tuple[str, ...], Any] = {}
        self._usage: Json | None = None
        self._has_choice = False

    def on_event(self, event: Json) -> None:
        for choice in event.get("choices") or self._no_choices(event):
            if choice.get("index"):
                continue  # Only the first of `n` answers is the reply.
            delta = choice.get("delta")
            # Nearly every chunk is one of these two, so they are tried before anything else.
            if delta and len(delta) == 1 and self._has_choice:
                if type(text := delta.get("content")) is str and self._answer:
                    self.append(self._answer, text)
                elif calls := delta.get("tool_calls"):
                    for call in calls:
                        self._call_delta(call)
                else:
                    self._take_message(delta, is_whole=False)
            else:
                self._take_choice(choice, delta)
            if choice.get("finish_reason"):
                self._take_ending(choice, event)
        if usage := event.get("usage") or ("x_groq" in event and _groq_usage(event)):
            self._take_usage(usage, event)
        if not self.model:
            self.model, self.response_id = event.get("model"), event.get("id")
            self.service_tier = event.get("service_tier") or self.service_tier

    def on_whole(self, reply: Any) -> None:
        choice = (reply.get("choices") or self._no_choices(reply))[0]
        self._take_message(choice["message"] or {}, is_whole=True)
        self._take_ending(choice, reply)
        if usage := reply.get("usage") or _groq_usage(reply):
            self._take_usage(usage, reply)
        self.model, self.response_id = reply.get("model"), reply.get("id")
        self.finished = True

    def on_done(self) -> None:
        # Snowflake never gives a finish reason, so its replies stop for one that is not known.
        self.finished = self._has_choice

    def on_end(self) -> None:
        self._end_tags()
        for block in list(self._placeholders):
            self._keep_placeholder(block)
        self._keep_details()
        if self.stop_reason == "stop" and self._text and self._text.replay.get("refusal"):
            self.stop_reason = "refusal"
        for block in self.blocks:
            block.closed |= block.kind == "provider"

    def drafts(self) -> list[Draft]:
        self._keep_details()
        return super().drafts()

    def usage(self) -> Usage | None:
        raw = self._usage
        if raw and "input_tokens" in raw and "prompt_tokens" not in raw:  # As Responses names them.
            return usage_of(raw, "input_tokens", "output_tokens", self.profile)
        return usage_of(raw, "prompt_tokens", "completion_tokens", self.profile)

    def raise_if_failed(self, event: Json) -> None:
        # OpenRouter's error comes with the usage, and the cost, of what came before it.
        if isinstance(usage := event.get("usage"), dict):
            self._take_usage(usage, event)
        super().raise_if_failed(event)

    def _no_choices(self, event: Json) -> list[Json]:
        self.raise_if_failed(event)
        return []

    def _take_usage(self, usage: Json, event: Json) -> None:
        # A last chunk whose counts are all 0 does not undo those before it.
        if usage and (not self._usage or any(count(usage, key) for key in usage)):
            self._usage, self.progressed = usage, True
        self.service_tier = event.get("service_tier") or self.service_tier

    def _take_choice(self, choice: Json, delta: Json | None) -> None:
        if delta:
            self._take_message(delta, is_whole=False)
        elif choice.get("message") and not self.blocks:
            # Some gateways put a whole reply in one event.
            self._take_message(choice["message"], is_whole=True)
        elif choice.get("usage"):
            self._take_usage(choice["usage"], {})
        self._has_choice = True
        if choice.get("error"):
            raise error_in_reply(choice, self.profile)

    def _take_ending(self, choice: Json, event: Json) -> None:
        if (reason := choice.get("finish_reason")) == "null":  # DashScope's word for "not yet".
            return
        # Moonshot's usage is in the choice (pi-ai, api/openai-completions.js).
        self._take_usage(event.get("usage") or choice.get("usage") or {}, event)
        if choice.get("error"):
            raise error_in_reply(choice, self.profile)
        if "base_resp" in event:
            self.raise_if_failed({"base_resp": event["base_resp"]})
        stop = self.stop_for(reason) if reason else "other"
        # OpenRouter says `stop` for endings that it has no word for, and gives the host's beside it
        # (github.com/earendil-works/pi/issues/8511).
        if stop in ("stop", "tool_use") and (native := choice.get("native_finish_reason")):
            meant = self.stop_for(native)
            has_answer = any(block.pieces and not block.void for block in self.blocks)
            if meant in ("length", "refusal") or (meant == "other" and not has_answer):
                reason, stop = native, meant
        # Perplexity's sources stand beside the choices.
        if self._text and "citations" not in self._text.replay:
            self._text.cite(event.get("search_results") or event.get("citations"))
        # Azure's filter can run behind the stream (its guide to content streaming).
        if reason and (self.raw_stop_reason is None or stop == "refusal"):
            self.raw_stop_reason, self.stop_reason = reason, stop
        self.may_end = self.progressed = True

    def _take_message(self, message: Json, *, is_whole: bool) -> None:
        """Take a whole message, or a delta of one."""
        self._take_reasoning(message, is_whole)
        if isinstance(content := message.get("content"), list):
            for chunk in content:
                self._take_chunk(chunk)
        elif content:
            self._take_text(content)
        if not self._seen_keys.issuperset(message):
            self._seen_keys.update(message)
            self._rare_keys.update(
                _RARE_FIELDS.intersection(message), filter(SIGNED.search, message)
            )
        if self._rare_keys and any(map(message.get, self._rare_keys.intersection(message))):
            self._take_rare_fields(message)
        for call in message.get("tool_calls") or ():
            self._call_delta(call, is_whole)

    def _take_text(self, text: str) -> None:
        # A server that gives reasoning a field of its own has left no tags but the answer's.
        if self.think_tags and self.think_tags.place == "start" and self._thinking:
            self._end_tags()
        if self.think_tags:
            self._take_pieces(self.think_tags.feed(text))
            if self.think_tags.place == "answer":
                self.think_tags = None
        else:
            self._answer = self._text_block()
            self.append(self._answer, text)

    def _take_pieces(self, pieces: Iterable[tuple[str, str]]) -> None:
        self.progressed = True
        for kind, text in pieces:
            block = self._text_block() if kind == "text" else self._thinking_block()
            if kind == "thinking":
                block.replay["reasoningField"] = "think_tags"
            self.append(block, text)

    def _end_tags(self) -> None:
        if self.think_tags:
            self._take_pieces(self.think_tags.close())
            self.think_tags = None

    def _take_reasoning(self, message: Json, is_whole: bool) -> None:
        text = message.get("reasoning_content")
        if not text and (text := message.get("reasoning")):
            self._thinking_block().replay["reasoningField"] = "reasoning"
        elif not text and (text := message.get("reasoning_text")):  # Copilot's (pydantic-ai).
            self._thinking_block().replay["reasoningField"] = "reasoning_text"
        if details := message.get("reasoning_details"):
            # The plain field, where there is one, repeats the text of the details.
            texts = [self._details.add(each, is_whole=is_whole) for each in details]
            self.append(self._thinking_block(), text or "".join(texts))
        elif blocks := message.get("thinking_blocks"):  # Claude's, behind a LiteLLM proxy.
            texts = [self._thinking_blocks.add(each, is_whole=is_whole) for each in blocks]
            self.append(self._thinking_block(), text or "".join(texts))
        elif text:
            self.append(self._thinking_block(), text)

    def _take_chunk(self, chunk: Json) -> None:
        match chunk["type"]:
            case "text" | "refusal" as key:
                if chunk[key]:
                    self._take_text(chunk[key])
            case "thinking":
                self._take_thinking_chunk(chunk["thinking"], chunk.get("signature"))
                if self.profile.reasoning_slot != "chunks":
                    self._thinking_block().replay["reasoningField"] = "chunks"
            case "reasoning" if isinstance(chunk.get("summary"), list):
                for entry in chunk["summary"]:
                    self._take_summary(entry)
            case _:
                self.open("provider").raw = chunk

    def _take_summary(self, entry: Json) -> None:
        """Databricks' form (github.com/BerriAI/litellm/pull/36944)."""
        if data := entry.get("data"):
            self._thinking = None
            self._thinking_block().replay |= {"thinkingSignature": data, "redacted": True}
        else:
            self._take_thinking_chunk(entry.get("text") or "", entry.get("signature"))
        self._thinking_block().replay["reasoningField"] = "summary"

    def _take_thinking_chunk(self, inner: str | list[Json], signature: str | None) -> None:
        """Mistral's (`ThinkChunk` in its SDK). A signature ends the block that it signs."""
        signed = self._thinking and self._thinking.replay.get("thinkingSignature")
        if signed and inner and signed != signature:
            self._thinking = None
        for part in [{"text": inner}] if isinstance(inner, str) else inner:
            self.append(self._thinking_block(), part.get("text"))
        if signature:
            self._thinking_block().replay["thinkingSignature"] = signature

    def _take_rare_fields(self, message: Json) -> None:
        for path, value in signed_values(message):
            self._take_signed(path, value, message)
        if refusal := message.get("refusal"):
            self._text_block().replay["refusal"] = True
            self.append(self._text_block(), refusal)
        if annotations := message.get("annotations") or _proxied_citations(message):
            self._text_block().cite(annotations)
        # Snowflake sends this field and `audio` with every value empty.
        if any((function := message.get("function_call") or {}).values()):
            self._call_delta({"index": "function_call", "function": function})
        for key in _KEPT_FIELDS:
            value = message.get(key)
            if value and isinstance(value, list):
                self._keep(key, value)
            elif value and any(value.values()):
                self._keep(key, [value])

    def _take_signed(self, path: tuple[str, ...], value: Any, message: Json) -> None:
        if isinstance(value, list):
            # LiteLLM repeats the calls' signatures on their message.
            calls = json_text(message.get("tool_calls"))
            value = [each for each in value if not (isinstance(each, str) and each in calls)]
            if value and value != self._signed.get(path):
                self._signed.setdefault(path, []).extend(value)
        elif path == GOOGLE:
            self._thinking_block().replay["thinkingSignature"] = value
        else:
            self._signed[path] = value
        if path in self._signed:
            put_at(self._thinking_block().replay.setdefault("fields", {}), path, self._signed[path])

    def _keep(self, key: str, values: list[Any]) -> None:
        if key not in self._kept:
            self._kept[key] = self.open("provider")
            self._kept[key].raw = {"type": key, key: []}
        block = self._kept[key]
        block.raw[key] += values
        self.progressed = True
        # Groq gives a tool when it starts, and again with its output.
        for tool in values if key == "executed_tools" else ():
            if isinstance(tool, dict) and tool.get("index") != self._hosted_index:
                self._hosted_index, kind = tool.get("index"), tool.get("type")
                self.show_hosted_tool(block, "web_search" if kind == "search" else kind)
                self.show_hosted_input(block, tool.get("arguments"))

    def _call_delta(self, call: Json, is_whole: bool = False) -> None:
        function = call.get("function") or {}
        arguments = function.get("arguments")
        block = self._calls.get(call.get("index"))
        if is_whole or not block or len(call) > 2 or len(function) != 1 or "id" in call:
            if not any(function.values()) and any((call.get("custom") or {}).values()):
                self._keep("custom_tool_calls", [call])
                return
            if not (arguments is None or isinstance(arguments, str)):
                arguments = json_text(arguments)
            block = self._block_of_call(call, function.get("name") or "", arguments or "", is_whole)
        elif "name" in function:
            block = self._block_of_call(call, function["name"] or "", "", is_whole)
        if block and (arguments == _PLACEHOLDER or self._placeholders) and not is_whole:
            self._take_beside_placeholder(block, arguments)
        elif block:
            self.append(block, arguments)

    def _take_beside_placeholder(self, block: Block, arguments: str | None) -> None:
        """Some gateways open or close a call with `{}` (envoyproxy/ai-gateway, issue 1465)."""
        if arguments == _PLACEHOLDER and not block.pieces:
            self._placeholders[block] = None
        elif arguments and not (arguments == _PLACEHOLDER and _is_whole_json(block)):
            if arguments.lstrip().startswith("{"):
                self._placeholders.pop(block, None)
            self._keep_placeholder(block)
            self.append(block, arguments)

    def _keep_placeholder(self, block: Block) -> None:
        if block in self._placeholders:
            del self._placeholders[block]
            self.append(block, _PLACEHOLDER)

    def _block_of_call(self, call: Json, name: str, arguments: str, is_whole: bool) -> Block | None:
        """Ollama gives every call one index, and others none, so an index alone is not trusted."""
        index, id = call.get("index"), call.get("id") or ""
        block = self._calls.get(index)
        if index is None or not (block or name):
            block = self._calls_by_id.get(id) or self._last_call
        if block is None and not (id or name or arguments):
            return None
        if block and block in self._placeholders and (name or id):
            is_same_call = id and id == block.call_id and name in ("", block.name)
            if not is_same_call:
                self._keep_placeholder(block)
        if is_whole or block is None or _begins_another(block, id, name, arguments):
            if self.think_tags and self.think_tags.place == "start":
                self._end_tags()  # So that text which came first stays first.
            block = self.open("tool_args")
        self._calls[index] = self._last_call = block
        if id and not block.call_id:
            block.call_id, self._calls_by_id[id] = id, block
        if name != block.name:
            block.name += name
        for path, signature in signed_values(call):
            if isinstance(signature, str) and not block.call_id.endswith(f"__{signature}"):
                block.replay["thoughtSignature"] = signature
                if path != GOOGLE:
                    block.replay["signatureField"] = list(path)
                break
        return block

    def _text_block(self) -> Block:
        self._text = self._text or self.open("text")
        return self._text

    def _thinking_block(self) -> Block:
        self._thinking = self._thinking or self.open("thinking")
        self.progressed = True
        return self._thinking

    def _keep_details(self) -> None:
        if self._thinking and (details := self._details.joined()):
            self._thinking.replay.pop("reasoningField", None)
            self._thinking.replay["reasoningDetails"] = details
        elif self._thinking and (blocks := self._thinking_blocks.joined()):
            # The index belongs to the stream, and Claude refuses a key that it does not know.
            self._thinking.replay["thinkingBlocks"] = [
                {key: value for key, value in block.items() if key != "index"} for block in blocks
            ]


def _begins_another(block: Block, id: str, name: str, arguments: str) -> bool:
    has_new_id = bool(id and block.call_id and id != block.call_id)
    if has_new_id and (name or not arguments):
        return bool(name)
    # What is left: servers that repeat the name in each delta, or make up an id for each.
    is_other_name = bool(name and block.name and name != block.name)
    may_begin = is_other_name or ((name or has_new_id) and arguments.lstrip().startswith("{"))
    return bool(may_begin) and _is_whole_json(block)


def _is_whole_json(block: Block) -> bool:
    if not (block.pieces and block.pieces[-1].rstrip().endswith("}")):
        return False
    try:
        parse_json(block.text)
    except ValueError:
        return False
    return True


def _proxied_citations(message: Json) -> list[Any]:
    """Claude's, behind a LiteLLM proxy: one in a delta, or a list for each text of a message."""
    match message.get("provider_specific_fields"):
        case {"citation": dict(citation)}:
            return [citation]
        case {"citations": list(lists)}:
            return [each for listed in lists if isinstance(listed, list) for each in listed]
    return []


def _groq_usage(event: Json) -> Json | None:
    extra = event.get("x_groq") or {}
    if extra.get("error"):
        raise error_in_reply(extra)
    usage: Json | None = extra.get("usage")
    return usage
