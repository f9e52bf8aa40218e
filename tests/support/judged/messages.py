"""A valid Messages body, and the edits that each break one rule."""

from support.judged.parts import BUDGET, CLOSED, GONE, HAIKU, MARK, OPEN, TEXT, png, said


def image(data=None, media_type="image/png"):
    source = {"type": "base64", "media_type": media_type, "data": png() if data is None else data}
    return {"type": "image", "source": source}


USE = {"type": "tool_use", "id": "a", "name": "f", "input": {}}
RESULT = {"type": "tool_result", "tool_use_id": "a", "content": [TEXT]}
SEARCH = {"type": "server_tool_use", "id": "s", "name": "web_search", "input": {}}
TOOL = {"name": "f", "input_schema": CLOSED}
REFERENCE = {"type": "tool_reference", "tool_name": "g"}
WEB = {"type": "web_search_20250305", "name": "web_search"}
LINKED = {"type": "document", "source": {"type": "url", "url": "https://example.com/a.pdf"}}
CITED = {**LINKED, "citations": {"enabled": True}}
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
    (
        "made by code execution cannot have a marker",
        {
            "messages.1.content.1.caller": {"type": "code_execution_20250825", "tool_id": "s"},
            "messages.2.content.0.cache_control": MARK,
        },
    ),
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
    ("may hold 100 images", {"messages.0.content": [image()] * 101}, HAIKU),
    ("may hold 600 images", {"messages.0.content": [image()] * 601}),
    ("exceed 2000 pixels", {"messages.0.content": [image()] * 20 + [image(png(2400))]}),
    ("an image may have", {"messages.0.content.1": image(png(padding=8 * 2**20))}),
    ("its bytes are image/png", {"messages.0.content.1": image(media_type="image/gif")}),
    ("valid base64", {"messages.0.content.1": image("?")}),
    ("media must not be empty", {"messages.0.content.1": image("")}),
    ("must hold thinking", {"messages.1.content.0": TEXT}, "deepseek:deepseek-v4-flash"),
    (
        "failed result may hold only text",
        {"messages.2.content.0": {**RESULT, "is_error": True, "content": [image()]}},
    ),
    ("does not have the tool", {"tools.1": WEB}, "bedrock:claude-opus-5"),
    ("allowed or blocked", {"tools.1": {**WEB, "allowed_domains": [], "blocked_domains": []}}),
    ("server is not in", {"tools.1": {"type": "mcp_toolset", "mcp_server_name": "m"}}),
    ("a container needs", {"container": "c", "tools": GONE}),
    ("must name the toolset", {"messages.1.content.1": {**USE, "toolset_name": "computer"}}),
    ("takes no URL", {"messages.0.content.1": LINKED}, "vertex:claude-opus-5"),
    ("more than white space", {"stop_sequences": ["\n"]}),
    ("all documents or none", {"messages.0.content": [LINKED, CITED]}),
    (
        "cannot be used with citations",
        {"messages.0.content.1": CITED, "output_config": {"format": {"schema": CLOSED}}},
    ),
    ("4 cache markers", {"system": [{**TEXT, "cache_control": MARK}] * 4, "cache_control": MARK}),
    ("1h cache marker", {"tools.0.cache_control": MARK, "cache_control": {**MARK, "ttl": "1h"}}),
]
