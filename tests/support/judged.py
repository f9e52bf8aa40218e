"""For each protocol, a body that is valid and edits of it that each break one rule.

A case is the words of the fault, the edits by path, and optionally `provider:model`.
"""

import base64
import struct

GONE = object()


def png(side=1, padding=0):
    head = b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR" + struct.pack(">II", side, 1)
    return base64.b64encode(head + bytes(padding)).decode()


def said(role, *content):
    return {"role": role, "content": list(content)}


CLOSED = {
    "type": "object",
    "properties": {"a": {"type": "string"}},
    "required": ["a"],
    "additionalProperties": False,
}
OPEN = {"type": "object", "properties": {"a": {"type": "string"}}}
TEXT = {"type": "text", "text": "Hi"}
MARK = {"type": "ephemeral"}
BUDGET = {"type": "enabled", "budget_tokens": 1024}
HAIKU = "anthropic:claude-haiku-4-5"


def image(data=None, media_type="image/png"):
    source = {"type": "base64", "media_type": media_type, "data": png() if data is None else data}
    return {"type": "image", "source": source}


USE = {"type": "tool_use", "id": "a", "name": "f", "input": {}}
RESULT = {"type": "tool_result", "tool_use_id": "a", "content": [TEXT]}
SEARCH = {"type": "server_tool_use", "id": "s", "name": "web_search", "input": {}}
TOOL = {"name": "f", "input_schema": CLOSED}
REFERENCE = {"type": "tool_reference", "tool_name": "g"}
MESSAGES = {
    "model": "claude-opus-5",
    "max_tokens": 2048,
    "system": [TEXT],
    "tools": [TOOL],
    "messages": [
        said("user", TEXT, image()),
        said("assistant", {"type": "thinking", "thinking": "", "signature": "s"}, USE),
        said("user", RESULT),
    ],
}
MESSAGES_CASES = [
    ("lone surrogate", {"system.0.text": "\ud83e"}),
    ("JSON has no nan", {"messages.1.content.1.input": {"a": float("nan")}}),
    ("max_tokens: this field is required", {"max_tokens": GONE}),
    ("must be at most 128000", {"max_tokens": 10**6}),
    ("must be a number", {"max_tokens": "9"}),
    ("must be a string", {"system.0.text": 1}),
    ("must be an object", {"messages.1.content.1.input": "{}"}),
    ("must be a list", {"tools": {}}),
    ("store: this field is not permitted", {"store": False}),
    ("messages: must not be empty", {"messages": []}),
    ("only whitespace", {"messages.0.content.0.text": "\n"}),
    ("only a final assistant message may be empty", {"messages.0.content": []}),
    ("not a type of content block", {"messages.0.content.0.type": "input_text"}),
    ("may hold only text", {"messages.3": said("system", image())}),
    ("belong in assistant messages", {"messages.0.content.0": USE}),
    ("cannot carry a cache marker", {"messages.1.content.0.cache_control": MARK}),
    ("needs its signature", {"messages.1.content.0.signature": ""}),
    ("'a.b' must match", {"messages.1.content.1.id": "a.b"}),
    ("must have content", {"messages.2.content.0": {**RESULT, "is_error": True, "content": ""}}),
    ("status or is_error", {"messages.2.content.0": {**RESULT, "is_error": True, "status": "x"}}),
    ("cannot mix tool references", {"messages.2.content.0.content.1": REFERENCE}),
    ("'g' is not in this request", {"messages.2.content.0.content.0": REFERENCE}),
    (
        "id must be unique",
        {"messages.3": said("assistant", USE), "messages.4": said("user", RESULT)},
    ),
    ("results must come before", {"messages.2.content": [TEXT, RESULT]}),
    ("has no result directly after", {"messages.2.content": [TEXT]}),
    ("has no call directly before", {"messages.1.content.1": TEXT}),
    ("has no result block", {"messages.1.content.2": SEARCH, "messages.2.content.1": TEXT}),
    ("result has no call", {"messages.1.content.2": {"type": "web_search_tool_result"}}),
    ("does not support system messages", {"messages.3": said("system", TEXT)}, HAIKU),
    ("Foundry", {"messages.3": said("system", TEXT)}, "foundry:claude-opus-5"),
    ("must follow a user message", {"messages.0": said("system", TEXT)}),
    ("last or precede", {"messages.3": said("system", TEXT), "messages.4": said("user", TEXT)}),
    ("does not support prefill", {"messages.3": said("assistant", TEXT)}),
    ("end with whitespace", {"messages.3": {"role": "assistant", "content": "1: "}}, HAIKU),
    ("must start with thinking", {"thinking": BUDGET, "messages.1.content.0": TEXT}, HAIKU),
    ("deferred tool cannot", {"tools.0.defer_loading": True, "tools.0.cache_control": MARK}),
    ("must not be deferred", {"tools.0.defer_loading": True}),
    ("name must be unique", {"tools.1": TOOL}),
    ("chosen tool is not", {"tool_choice": {"type": "tool", "name": "g"}}),
    ("needs tools", {"tool_choice": {"type": "any"}, "tools": GONE}),
    ("the type 'object'", {"tools.0.input_schema": {}}),
    ("not supported at the top", {"tools.0.input_schema.anyOf": []}),
    ("additionalProperties to false", {"output_config": {"format": {"schema": OPEN}}}),
    (
        "not JSON Schema",
        {"tools.0.strict": True, "tools.0.input_schema.nullable": True},
        "anthropic:claude-opus-5-6",
    ),
    (
        "first block",
        {"messages.1.content.0": {"type": "compaction", "content": "c", "signature": "s"}},
    ),
    ("that made this call", {"messages.1.content.1.caller": {"tool_id": "s"}}),
    ("not both", {"compaction": {}, "context_management": {}}),
    ("'enabled' is not supported by Claude Opus 5", {"thinking": BUDGET}),
    ("less than the limit", {"thinking": BUDGET, "max_tokens": 1024}, HAIKU),
    ("takes a budget", {"thinking": {**BUDGET, "type": "adaptive"}}),
    ("above high", {"thinking": {"type": "disabled"}, "output_config": {"effort": "max"}}),
    ("a forced tool choice", {"tool_choice": {"type": "any"}}, "anthropic:claude-opus-5-5"),
    ("cannot be forced", {"tool_choice": {"type": "any"}, "thinking": BUDGET}, HAIKU),
    ("sampling settings", {"temperature": 1}),
    ("may only be 1", {"temperature": 0, "thinking": BUDGET}, HAIKU),
    ("must be unset", {"top_k": 5, "thinking": BUDGET}, HAIKU),
    ("temperature or top_p", {"temperature": 0, "top_p": 1}, HAIKU),
    ("may hold 100 images", {"messages.0.content": [image()] * 101}),
    ("exceed 2000 pixels", {"messages.0.content": [image()] * 20 + [image(png(2400))]}),
    ("an image may have", {"messages.0.content.1": image(png(padding=5 * 2**20))}),
    ("its bytes are image/png", {"messages.0.content.1": image(media_type="image/gif")}),
    ("valid base64", {"messages.0.content.1": image("?")}),
    ("media must not be empty", {"messages.0.content.1": image("")}),
    ("4 cache markers", {"system": [{**TEXT, "cache_control": MARK}] * 4, "cache_control": MARK}),
    ("1h cache marker", {"tools.0.cache_control": MARK, "cache_control": {**MARK, "ttl": "1h"}}),
]

CALL = {"type": "function_call", "call_id": "a", "name": "f", "arguments": "{}"}
OUTPUT = {"type": "function_call_output", "call_id": "a", "output": "ok"}
ASKS = said("user", {"type": "input_text", "text": "Hi"})
RESPONSES = {
    "model": "gpt-5.5",
    "store": False,
    "tools": [{"type": "function", "name": "f", "parameters": CLOSED, "strict": True}],
    "input": [
        ASKS,
        {"type": "reasoning", "id": "rs_1", "summary": [], "encrypted_content": "s"},
        CALL,
        OUTPUT,
    ],
}
PART = "input.0.content.0"
RESPONSES_CASES = [
    ("must match .{1,64}", {"input.2.call_id": "a" * 65}),
    ("must match fc", {"input.2.id": "toolu_1"}),
    ("at most 10485760 characters", {"input.3.output": "a" * 10_485_761}),
    ("only an assistant message has a phase", {"input.0.phase": "commentary"}),
    ("'input_text' is not supported", {"input.0.role": "assistant"}),
    ("type of image", {PART: {"type": "input_image", "image_url": "data:image/bmp;base64,AAAA"}}),
    ("must be a URL", {PART: {"type": "input_image", "image_url": "AAAA"}}),
    ("data URL must be base64", {PART: {"type": "input_image", "image_url": "data:image/png,a"}}),
    ("cache_control: this field is not permitted", {f"{PART}.cache_control": MARK}),
    ("exactly one of", {PART: {"type": "input_file"}}),
    ("audio and video", {PART: {"type": "input_file", "file_url": "https://example.com/a.mp3"}}),
    ("two open calls", {"input.3": CALL, "input.4": OUTPUT}),
    ("has no open call", {"input.4": OUTPUT}),
    ("between a call and its output", {"input.3": ASKS, "input.4": OUTPUT}, "deepseek:m"),
    ("has no output", {"input.3": ASKS}),
    ("found by its id", {"input.4": {"type": "item_reference", "id": "msg_1"}}),
    ("needs its encrypted_content", {"input.1.encrypted_content": GONE}),
    ("the item that it led to", {"input.2": ASKS, "input.3": ASKS}),
    ("tool_search", {"tools.0.defer_loading": True}),
    ("needs tools", {"tool_choice": "required", "tools": []}),
    ("chosen tool is not", {"tool_choice": {"type": "function", "name": "g"}}),
    ("require every property", {"tools.0.parameters.required": []}),
    ("does not reason", {"include": ["reasoning.encrypted_content"]}, "openai:gpt-4.1"),
    ("while it reasons", {"temperature": 0}),
    ("at least 16", {"max_output_tokens": 1}),
    ("prompt_cache_options: this model", {"prompt_cache_options": {}}),
    ("prompt_cache_breakpoint: this model", {f"{PART}.prompt_cache_breakpoint": {}}),
]

FUNCTION = {"type": "function", "function": {"name": "f", "parameters": CLOSED}}
CALLS = {"id": "a23456789", "type": "function", "function": {"name": "f", "arguments": "{}"}}
CHAT = {
    "model": "gpt-5.5",
    "tools": [FUNCTION],
    "messages": [
        said("user", TEXT),
        {"role": "assistant", "tool_calls": [CALLS]},
        {"role": "tool", "tool_call_id": "a23456789", "content": "ok"},
    ],
}
BITMAP = {"type": "image_url", "image_url": {"url": "data:image/bmp;base64,AAAA"}}
SOUND = {"type": "input_audio", "input_audio": {"format": "wav", "data": "AAAA"}}
FILE = {"type": "file", "file": {"filename": "a", "file_data": "data:text/plain;base64,AAAA"}}
CHAT_CASES = [
    ("does not support this field", {"store": False}, "cerebras:m"),
    ("stream_options: this field is not permitted", {"stream_options": {}}, "mistral:m"),
    ("reasoning_content: this field is not permitted", {"messages.1.reasoning_content": ""}),
    ("'developer' is not supported", {"messages.0.role": "developer"}, "xai:m"),
    ("must match .{1,40}", {"messages.1.tool_calls.0.id": "a" * 41}),
    ("must match [a-zA-Z0-9]{9}", {"messages.1.tool_calls.0.id": "call_1"}, "mistral:m"),
    ("needs content or tool calls", {"messages.3": {"role": "assistant"}}),
    ("a JSON object", {"messages.1.tool_calls.0.function.arguments": '{"a'}, "vllm:m"),
    ("only a user message may hold", {"messages.2.content": [BITMAP]}),
    ("type of image", {"messages.0.content.1": BITMAP}),
    ("must be a PDF", {"messages.0.content.1": FILE}),
    ("does not support audio", {"messages.0.content.1": SOUND}),
    ("has no result directly after", {"messages.2": said("user", TEXT)}),
    ("has no call directly before", {"messages.1": said("user", TEXT)}),
    ("straight after the role tool", {"messages.3": said("user", TEXT)}, "mistral:m"),
    ("only the last message can be a prefix", {"messages.1.prefix": True}, "mistral:m"),
    ("the last message must be", {"messages.3": said("assistant", TEXT)}, "mistral:m"),
    ("pass back its reasoning_content", {}, "deepseek:deepseek-flash"),
    ("cannot be forced", {"tool_choice": "required"}, "deepseek:deepseek-flash"),
    ("128 tools", {"tools": [FUNCTION] * 129}),
    ("a tool choice needs tools", {"tool_choice": "auto", "tools": GONE}),
    ("chosen tool is not", {"tool_choice": {"type": "function", "function": {"name": "g"}}}),
    ("this field needs tools", {"parallel_tool_calls": True, "tools": GONE}),
    ("needs stream", {"stream_options": {}}),
    ("not both", {"max_tokens": 9, "max_completion_tokens": 9}, "openai:gpt-4.1"),
    ("max_completion_tokens instead", {"max_tokens": 9}),
    ("reasoning_effort of none", {}, "openai:gpt-6-sol"),
    ("stop sequences", {"stop": "."}, "openai:o3"),
]


def turn(role, *parts):
    return {"role": role, "parts": list(parts)}


FUNCTION_CALL = {"functionCall": {"id": "a", "name": "f", "args": {}}, "thoughtSignature": "AAAA"}
RESPONSE = {"functionResponse": {"id": "a", "name": "f", "response": {"output": "ok"}}}
BLOB = {"inlineData": {"mimeType": "image/png", "data": png()}}
GEMINI = {
    "systemInstruction": {"parts": [{"text": "Hi"}]},
    "tools": [{"functionDeclarations": [{"name": "f", "parametersJsonSchema": CLOSED}]}],
    "toolConfig": {"functionCallingConfig": {"mode": "AUTO"}},
    "generationConfig": {"thinkingConfig": {}},
    "contents": [
        turn("user", {"text": "Hi"}, BLOB),
        turn("model", FUNCTION_CALL),
        turn("user", RESPONSE),
    ],
}
ANSWERED = "contents.2.parts.0.functionResponse"
CHOICE = "toolConfig.functionCallingConfig"
THINKING = "generationConfig.thinkingConfig"
DECLARED = "tools.0.functionDeclarations.0"
GEMINI_CASES = [
    ("may hold only text", {"systemInstruction.parts.0": BLOB}),
    ("prefill", {"contents.3": turn("model", {"text": "A"})}, "google:gemini-3.7-flash"),
    ("parts: must not be empty", {"contents.0.parts": []}),
    ("exactly one kind", {"contents.0.parts.1.text": "Hi"}),
    ("text must not be empty", {"contents.0.parts.0.text": ""}),
    ("belongs in a model turn", {"contents.1.role": "user"}),
    ("belongs in a user turn", {"contents.2.role": "model"}),
    ("media in a function response", {f"{ANSWERED}.parts": [BLOB]}, "google:gemini-2.5-pro"),
    ("type of media", {"contents.0.parts.1.inlineData.mimeType": "application/zip"}),
    ("1 function calls is followed by 2", {"contents.2.parts.1": RESPONSE}),
    ("names of the calls", {f"{ANSWERED}.name": "g"}),
    ("ids of the calls", {f"{ANSWERED}.id": "b"}),
    ("straight after a user turn", {"contents.0.role": "model"}),
    ("needs a signature", {"contents.1.parts.0.thoughtSignature": GONE}),
    ("not a mode", {f"{CHOICE}.mode": "REQUIRED"}),
    ("needs tools", {f"{CHOICE}.mode": "ANY", "tools": GONE}),
    ("chosen tool is not", {CHOICE: {"mode": "ANY", "allowedFunctionNames": ["g"]}}),
    ("only in the modes", {f"{CHOICE}.allowedFunctionNames": ["f"]}),
    ("a Schema or a JSON Schema", {f"{DECLARED}.parameters": OPEN}),
    ("additionalProperties: this field is not", {DECLARED: {"name": "f", "parameters": CLOSED}}),
    ("sampling settings", {"generationConfig.temperature": 0}, "google:gemini-3.7-flash"),
    ("a thinking level or a budget", {THINKING: {"thinkingLevel": "LOW", "thinkingBudget": 1}}),
    ("the level 'XHIGH'", {f"{THINKING}.thinkingLevel": "XHIGH"}),
    ("cannot turn thinking off", {f"{THINKING}.thinkingBudget": 0}, "google:gemini-2.5-pro"),
]


def document(name="a", **source):
    return {"document": {"name": name, "format": "pdf", "source": source or {"bytes": "AAAA"}}}


WORDS = {"text": "Hi"}
POINT = {"cachePoint": {"type": "default"}}
REASONING = {"reasoningContent": {"reasoningText": {"text": "", "signature": "s"}}}
TOOL_RESULT = {"toolResult": {"toolUseId": "a", "content": [WORDS]}}
CONVERSE = {
    "toolConfig": {"tools": [{"toolSpec": {"name": "f", "inputSchema": {"json": CLOSED}}}]},
    "messages": [
        said("user", WORDS, document()),
        said("assistant", REASONING, {"toolUse": {"toolUseId": "a", "name": "f", "input": {}}}),
        said("user", TOOL_RESULT),
    ],
}
NOVA = "bedrock:amazon.nova-2-lite-v1:0"
OLD_CLAUDE = "bedrock:anthropic.claude-haiku-4-5"
IN_S3 = document("b", s3Location={"uri": "s3://bucket/key"})
RETURNED = "messages.2.content.0.toolResult"
CONVERSE_CASES = [
    ("must start with a user message", {"messages.0.role": "assistant"}),
    ("exactly one member", {"messages.0.content.1.text": "Hi"}),
    ("must also have a text block", {"messages.0.content": [document()]}),
    ("must follow content", {"messages.0.content": [POINT, WORDS]}),
    ("cannot follow a document", {"messages.0.content.2": POINT}),
    ("belong in assistant messages", {"messages.0.content.2": REASONING}),
    ("belong in user messages", {"messages.1.content.2": document("b")}),
    ("must have content", {f"{RETURNED}.status": "error", f"{RETURNED}.content": []}),
    ("has no result directly after", {"messages.2.content": [WORDS]}),
    ("takes nothing else", {"messages.2.content.1": WORDS}, "bedrock:meta.llama4"),
    ("toolConfig: must be defined", {"toolConfig": GONE}),
    ("description: must not be empty", {"toolConfig.tools.0.toolSpec.description": ""}),
    ("chosen tool is not", {"toolConfig.toolChoice": {"tool": {"name": "g"}}}),
    ("does not support video", {"messages.0.content.1": {"video": {"source": {"bytes": "AAAA"}}}}),
    ("reads from S3 only", {"messages.0.content.1": IN_S3}),
    ("cannot hold a document from S3", {f"{RETURNED}.content.0": IN_S3}, NOVA),
    ("4.5 MB", {"messages.0.content.1": document(bytes="AAAA" * 2**21)}),
    ("'a.pdf' must match", {"messages.0.content.1": document("a.pdf")}),
    ("5 documents", {"messages.0.content": [WORDS, *map(document, "abcdef")]}),
    ("results must come before", {"messages.2.content": [WORDS, TOOL_RESULT]}),
    ("no document beside a result", {"messages.2.content": [TOOL_RESULT, WORDS, document("b")]}),
    ("needs its signature", {"messages.1.content.0.reasoningContent.reasoningText": {"text": ""}}),
    (
        "must start with reasoning",
        {"additionalModelRequestFields": {"thinking": BUDGET}, "messages.1.content.0": WORDS},
        OLD_CLAUDE,
    ),
    ("does not support prefill", {"messages.3": said("assistant", WORDS)}),
    ("end with whitespace", {"messages.3": said("assistant", {"text": "1: "})}, OLD_CLAUDE),
    ("does not support system messages", {"messages.3": said("system", WORDS)}, OLD_CLAUDE),
    ("goes after a user turn", {"messages.3": said("system", WORDS), "messages.4": said("user")}),
]

BY_API = {
    "anthropic-messages": ("anthropic:claude-opus-5", MESSAGES, MESSAGES_CASES),
    "openai-responses": ("openai:gpt-5.5", RESPONSES, RESPONSES_CASES),
    "openai-chat": ("openai:gpt-5.5", CHAT, CHAT_CASES),
    "google-gemini": ("google:gemini-3.5-flash", GEMINI, GEMINI_CASES),
    "bedrock-converse": ("bedrock:anthropic.claude-opus-5", CONVERSE, CONVERSE_CASES),
}


def edited(value, path, new):
    """A copy of `value` with `new` at `path`. An index one past the end appends."""
    key, _, rest = path.partition(".")
    copy = value.copy()
    if isinstance(value, list):
        key = int(key)
        copy += [None] * (key == len(value))
    if new is GONE and not rest:
        del copy[key]
    else:
        copy[key] = edited(value[key], rest, new) if rest else new
    return copy
