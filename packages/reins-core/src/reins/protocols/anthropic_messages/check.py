"""The judge of Anthropic Messages. Shapes follow the SDK's `BetaContentBlockParam`."""

import re
from dataclasses import dataclass
from itertools import groupby

from reins import ModelRef
from reins.rulebook import claude, media, schemas
from reins.rulebook.claude import Claude
from reins.rulebook.node import Node, distinct, opened, paired, shown
from reins.wire import Json

_OPTIONS = """model anthropic_version anthropic_beta billing_policy cache_control compaction
    container context_management diagnostics fallback_credit_token fallbacks inference_geo
    mcp_servers metadata output_config output_format resumption server_timeout_minutes
    service_tier speed stop_sequences stream system temperature thinking thread tool_choice tools
    top_k top_p"""
_TOOL_OPTIONS = """type description allowed_callers cache_control defer_loading
    eager_input_streaming input_examples strict"""
# Required fields, optional fields, and the only role that may hold the block.
_BLOCKS = {
    "text": ("text", "citations", None),
    "image": ("source", "transformations", "user"),
    "document": ("source", "citations context title", "user"),
    "search_result": ("content source title", "citations", "user"),
    "container_upload": ("file_id", "", "user"),
    "tool_result": ("tool_use_id", "content is_error status toolset_name", "user"),
    "tool_use": ("id name input", "caller toolset_name", "assistant"),
    "server_tool_use": ("id name input", "caller", "assistant"),
    "thinking": ("thinking signature", "", "assistant"),
    "redacted_thinking": ("data", "", "assistant"),
}
_ONLY_CLAUDE = ("anthropic",)  # Providers at which even a model that we do not know signs.
_NO_SYSTEM_MESSAGES = ("foundry",)
_ONLY_BASE64 = ("bedrock", "bedrock-mantle", "vertex")
# As pydantic-ai found against the live APIs.
_NOT_ON_BEDROCK = "(web_search|web_fetch|code_execution|advisor)_"
_TOOLS_LACKED = {
    "bedrock": _NOT_ON_BEDROCK,
    "bedrock-mantle": _NOT_ON_BEDROCK,
    "vertex": "web_search_2026|web_fetch_",
}
# Blocks of other protocols. Any other unknown type may be one that Anthropic has since added.
_FOREIGN = (
    "",
    "input_text",
    "output_text",
    "image_url",
    "input_image",
    "reasoning",
    "function_call",
)
_IN_RESULTS = ("text", "image", "document", "search_result", "tool_reference", "browser_state")
_THINKING = ("thinking", "redacted_thinking")
_CALL_ID = "[a-zA-Z0-9_-]{1,64}"


@dataclass(frozen=True, slots=True)
class _JoinedMessages:
    """Adjacent messages of one role, which the API joins."""

    role: str
    node: Node
    blocks: list[Node]

    def of(self, *kinds: str) -> list[Node]:
        return [block for block in self.blocks if block.kind in kinds]


def check(body: Json, model: ModelRef | None = None) -> list[str]:
    """The rules of Anthropic Messages that `body` breaks."""
    root = opened(body)
    root.fields("messages max_tokens", _OPTIONS)
    if not root["anthropic_version"]:  # Vertex and Bedrock take the model in the URL.
        root["model"].required()
    known = claude.claude_of(model.id if model else root["model"].text())
    provider = model.provider if model else "anthropic"
    signed = known is not None or provider in _ONLY_CLAUDE

    messages = root["messages"].some()
    turns = [
        _JoinedMessages(role, group[0], [b for m in group for b in _content(m, m is messages[-1])])
        for role, run in groupby(messages, lambda message: message["role"].required().text())
        for group in [list(run)]
    ]
    system = [] if isinstance(root["system"].value, str) else root["system"].items()
    for block in system:
        block["type"].one_of(("text",))
        _block(block, "system", signed)
    for turn in turns:
        for block in turn.blocks:
            _block(block, turn.role, signed)
    blocks = [each for turn in turns for block in turn.blocks for each in _unfolded(block)]

    for block in blocks[1:]:
        if block.kind == "compaction" and block["signature"].value and block["content"].value:
            block.fault("a signed compaction block must be the first block of the conversation")
    _pairing(turns)
    made = {block["id"].text() for block in blocks if block.kind == "server_tool_use"}
    for source in [block["caller"]["tool_id"] for block in blocks if block.kind == "tool_use"]:
        if source and source.text() not in made:
            source.fault("the server tool that made this call is not in the request")
    of_code = {x["id"].text() for x in blocks if x["caller"].kind.startswith("code_execution")}
    for block in blocks if of_code else ():
        if block["tool_use_id" if block.kind == "tool_result" else "id"].text() in of_code:
            block["cache_control"].forbid("a call made by code execution cannot have a marker")
    _system_messages(turns, known, provider)
    _ending(turns, known, root["thinking"].kind)
    _tools(root, blocks, known)
    _settings(root, known)
    if signed:  # These limits are Claude's, and llama.cpp for one does not have them.
        schemas.claude_tools(root["tools"].items(), root["output_config"]["format"]["schema"])
    _own_tools(root, blocks, provider)
    _media(blocks, known, provider)
    claude.citations(
        [block for block in blocks if block.kind == "document"], root["output_config"]["format"]
    )
    if provider == "deepseek" and root["thinking"].kind != "disabled":
        for turn in turns:
            if turn.of("tool_use") and not turn.of(*_THINKING):
                turn.node.fault("while the model thinks, a turn of calls must hold thinking")
    _cache(root, [*root["tools"].items(), *system, *blocks])
    return list(root.faults)


def _content(message: Node, last: bool) -> list[Node]:
    role = message["role"].one_of(("user", "assistant", "system"))
    message.fields("role content", "output_config clear_at" if role == "system" else "")
    content = message["content"]
    if content.value in ("", []):
        if not (last and role == "assistant") and not message["output_config"]:
            content.fault("only a final assistant message may be empty")
        return []
    if isinstance(content.value, str):
        return [Node({"type": "text", "text": content.value}, message, "content")]
    return content.items()


def _unfolded(block: Node) -> list[Node]:
    inner = block["content"]
    nested = block.kind == "tool_result" and not isinstance(inner.value, str)
    return [*inner.items(), block] if nested else [block]


def _block(block: Node, role: str, signed: bool) -> None:
    kind = block.kind
    if kind in _FOREIGN:
        block.fault(f"{shown(kind)} is not a type of content block")
    if role == "system" and kind not in ("text", "tool_addition", "tool_removal"):
        block.fault("a system message may hold only text")
    if kind not in _BLOCKS:
        return
    required, optional, holder = _BLOCKS[kind]
    block.fields(f"type {required}", f"cache_control {optional}")
    if holder not in (None, role):
        block.fault(f"{kind} blocks belong in {holder} messages")
    if kind == "text":
        block["text"].not_blank()
    elif kind == "tool_use":
        block["id"].matching(_CALL_ID)
        block["name"].matching(".{1,200}")
        block["input"].names()
    elif kind == "tool_result":
        _result(block, signed)
    elif kind in _THINKING:
        block["cache_control"].forbid("a thinking block cannot carry a cache marker")
        if signed and not block["signature" if kind == "thinking" else "data"].text():
            block.fault("a thinking block needs its signature")
    elif kind == "document":
        source = block["source"]
        source["type"].required().one_of(("base64", "text", "content", "url", "file"))
        if source.kind == "base64":
            source["media_type"].required().one_of(("application/pdf",))
            media.decoded(source["data"])
        elif source.kind == "text":
            source["media_type"].required().one_of(("text/plain",))


def _result(block: Node, signed: bool) -> None:
    block["tool_use_id"].matching(_CALL_ID)
    if block["is_error"].value is True and not block["content"].value:
        block.fault("a failed result must have content")
    if block["status"]:
        block["is_error"].forbid("a result takes status or is_error, not both")
    inner = _unfolded(block)[:-1]
    for part in inner:
        if part["type"].required().one_of(_IN_RESULTS) in _IN_RESULTS:
            _block(part, "user", signed)
    kinds = {part.kind for part in inner}
    if block["is_error"].value is True and kinds & {"image", "document"}:
        block.fault("a failed result may hold only text")
    if "tool_reference" in kinds and len(kinds) > 1:
        block.fault("a result cannot mix tool references with other content")


def _pairing(turns: list[_JoinedMessages]) -> None:
    distinct([call["id"] for turn in turns for call in turn.of("tool_use")], "a call's id")
    calls: list[Node] = []
    running: set[str] = set()  # With the wait tool, one call gets several results.
    for turn in turns:
        results = turn.of("tool_result")
        for block in turn.blocks[len(results) :]:
            if block.kind == "tool_result":
                block.fault("results must come before any other content of their turn")
        ids = [result["tool_use_id"] for result in results]
        paired(calls, [each for each in ids if each.text() not in running])
        running |= {r["tool_use_id"].text() for r in results if r["status"].value == "running"}
        calls = [call["id"] for call in turn.of("tool_use")]
    paired(calls, [])

    waiting: dict[str, Node] = {}
    for turn in turns:
        # A server call may stay open while the client's own calls are answered, and at the end.
        if turn.role == "user" and len(turn.of("tool_result")) < len(turn.blocks):
            for call in waiting.values():
                call.fault("a server tool's call has no result block")
            waiting.clear()
        for block in turn.blocks:
            if block.kind in ("server_tool_use", "mcp_tool_use"):
                waiting[block["id"].text()] = block
            answers = block.kind.endswith("_tool_result")
            if answers and waiting.pop(block["tool_use_id"].text(), None) is None:
                block.fault("a server tool's result has no call before it")


def _system_messages(turns: list[_JoinedMessages], known: Claude | None, provider: str) -> None:
    for index, turn in enumerate(turns):
        if turn.role != "system":
            continue
        if known and not known.takes_system_messages:
            turn.node.fault(f"{known} does not support system messages")
        if provider in _NO_SYSTEM_MESSAGES:
            turn.node.fault(f"{provider.title()} does not support system messages")
        before = turns[index - 1] if index else None
        if before is None or (before.role != "user" and not _ends_in_server_result(before)):
            turn.node.fault("a system message must follow a user message")
        if index + 1 < len(turns) and turns[index + 1].role != "assistant":
            turn.node.fault("a system message must be last or precede an assistant message")


def _ends_in_server_result(turn: _JoinedMessages) -> bool:
    return any(block.kind.endswith("_tool_result") for block in turn.blocks[-1:])


def _ending(turns: list[_JoinedMessages], known: Claude | None, thinking: str) -> None:
    if turns and turns[-1].role == "assistant":
        last = turns[-1]
        resumed = last.of("server_tool_use", "mcp_tool_use", "compaction")
        if known and not known.takes_prefill and not (resumed or _ends_in_server_result(last)):
            last.node.fault(f"{known} does not support prefill; end with a user message")
        for block in last.blocks[-1:]:
            if block.kind == "text" and block["text"].text()[-1:].isspace():
                block.fault("final assistant text cannot end with whitespace")
    if known and thinking == "enabled":
        opening = None
        for turn in turns:
            if turn.role == "user" and not turn.of("tool_result"):
                opening = None
            elif turn.role == "assistant" and opening is None and turn.blocks:
                opening = turn.blocks[0]
        if opening and opening.kind not in (*_THINKING, "compaction"):
            opening.fault("with thinking enabled, the open assistant turn must start with thinking")


def _tools(root: Node, blocks: list[Node], known: Claude | None) -> None:
    tools = root["tools"].items()
    names = distinct([tool["name"] for tool in tools], "a tool's name")
    for tool in tools:
        if tool.kind in ("", "custom"):
            tool.fields("name input_schema", _TOOL_OPTIONS)
            tool["name"].matching("[a-zA-Z0-9_-]{1,128}")
            schemas.object_schema(tool["input_schema"], plain=True)
            if tool["strict"].value is True:
                _constrained(tool["input_schema"], known)
        if tool["defer_loading"].value is True:
            tool["cache_control"].forbid("a deferred tool cannot carry a cache marker")
    if tools and all(tool["defer_loading"].value is True for tool in tools):
        root["tools"].fault("at least one tool must not be deferred")
    for block in blocks:
        if block.kind == "tool_reference" and block["tool_name"].text() not in names:
            block.fault(f"the tool {shown(block['tool_name'].text())} is not in this request")
    choice = root["tool_choice"]
    if choice:
        choice["type"].required().one_of(("auto", "any", "tool", "none"))
    if choice.kind == "none":
        choice.fields("type")
    if choice.kind == "tool" and choice["name"].text() not in names:
        choice.fault("the chosen tool is not in this request")
    elif choice.kind == "any" and not tools:
        choice.fault("a tool choice needs tools")


def _own_tools(root: Node, blocks: list[Node], provider: str) -> None:
    tools = root["tools"].items()
    servers = distinct([each["name"] for each in root["mcp_servers"].items()], "a server's name")
    for tool in tools:
        if provider in _TOOLS_LACKED and re.match(_TOOLS_LACKED[provider], tool.kind):
            tool.fault(f"{provider} does not have the tool {shown(tool.kind)}")
        if tool["allowed_domains"]:
            tool["blocked_domains"].forbid("a tool takes allowed or blocked domains, not both")
        if tool.kind == "mcp_toolset" and tool["mcp_server_name"].text() not in servers:
            tool.fault("the toolset's server is not in this request")
    if not tools:
        root["container"].forbid("a container needs a tool that runs code")
    toolsets = {b["id"].text(): b["toolset_name"].value for b in blocks if b.kind == "tool_use"}
    for result in [block for block in blocks if block.kind == "tool_result"]:
        if toolsets.get(result["tool_use_id"].text()) != result["toolset_name"].value:
            result.fault("a result must name the toolset that its call names")


def _constrained(schema: Node, known: Claude | None) -> None:
    schemas.closed(schema)
    for each in schemas.subschemas(schema) if known and known.version >= 5.6 else ():
        each["nullable"].forbid(f"{known} rejects keywords that are not JSON Schema")


def _settings(root: Node, known: Claude | None) -> None:
    root["max_tokens"].number(0)
    root["temperature"].number(0)
    if root["thinking"]:
        root["thinking"]["type"].required()
    if root["output_config"]["format"]:
        _constrained(root["output_config"]["format"]["schema"].required(), known)
    if root["compaction"]:
        root["context_management"].forbid("use compaction or context_management, not both")
    if known:
        claude.stop_sequences(root["stop_sequences"])
        choice = root["tool_choice"]
        claude.settings(
            known,
            thinking=root["thinking"],
            effort=root["output_config"]["effort"],
            max_tokens=root["max_tokens"],
            temperature=root["temperature"],
            top_p=root["top_p"],
            top_k=root["top_k"],
            forced=choice if choice.kind in ("any", "tool") else None,
        )


def _media(blocks: list[Node], known: Claude | None, provider: str) -> None:
    for source in [block["source"] for block in blocks if block.kind in ("image", "document")]:
        if source.kind in ("url", "file"):
            source.fields("type url" if source.kind == "url" else "type file_id")
            if provider in _ONLY_BASE64:
                source.fault(f"{provider} takes no URL or file id")
    found = []
    for source in [block["source"] for block in blocks if block.kind == "image"]:
        if source["type"].required().one_of(("base64", "url", "file")) == "base64":
            declared = source["media_type"].required().one_of(media.IMAGE_TYPES)
            found.append(media.image(source["data"], declared))
        else:
            found.append(media.Picture(source))
    most = 600 if known and known.version >= 4.6 else 100
    largest = 7.5 if provider == "anthropic" else 5
    claude.images(found, most=most, largest=int(largest * 2**20))


def _cache(root: Node, holders: list[Node]) -> None:
    markers = [holder["cache_control"] for holder in holders if holder["cache_control"]]
    automatic = root["cache_control"]
    # The top-level marker goes on the last block, and takes no slot if it is already there.
    if automatic and not (holders and holders[-1]["cache_control"].value == automatic.value):
        markers.append(automatic)
    for marker in markers:
        marker["type"].required().one_of(("ephemeral",))
    claude.cache_markers(markers)
