"""A Messages request as events."""

from reins import Document, Text, ToolSpec, WebSearch
from reins.events import Part
from reins.protocols.anthropic_messages.body import runs_code
from reins.protocols.claude_shared.lift import search_result, thinking
from reins.wire import Json
from reins.wire.lifter import Lifter, Node, SettingsReader, Step, parts

# The arguments are those of the tools' runners in anthropic 2.25.0, and of @ai-sdk/anthropic.


_TEXT, _NUMBER = {"type": "string"}, {"type": "integer"}
_NUMBERS = {"type": "array", "items": _NUMBER}
_EDITS = {
    **dict.fromkeys(("path", "file_text", "old_str", "new_str", "insert_text"), _TEXT),
    "insert_line": _NUMBER,
    "view_range": _NUMBERS,
}
_HOW_TO_EDIT = (
    "`view` shows the file or folder at `path`, or the lines in `view_range`. `create` writes "
    "`file_text`. `str_replace` puts `new_str` for `old_str`, which must occur once. `insert` puts "
    "`{inserted}` after the line `insert_line`."
)
_FIRST_ACTIONS = (
    "screenshot key type cursor_position mouse_move left_click right_click middle_click "
    "double_click left_click_drag"
)
_LATER_ACTIONS = "triple_click left_mouse_down left_mouse_up hold_key scroll wait"


def stand_ins(tool: Node) -> list[ToolSpec | WebSearch]:
    family, _, version = tool.get("type").text().rpartition("_")
    name, edits = tool.get("name").text(family), "view create str_replace insert"
    properties: Json
    match family:
        case "web_search":
            return [_search(tool)]
        case "bash":
            words = "Run a command in a bash shell that keeps its state, or `restart` the shell."
            properties = {"command": _TEXT, "restart": {"type": "boolean"}}
            return [ToolSpec(name, words, {"type": "object", "properties": properties})]
        case "text_editor":
            inserted = "insert_text" if version >= "20250728" else "new_str"
            words = f"View and edit files. {_HOW_TO_EDIT.format(inserted=inserted)}"
            return [_function(name, words, "command", edits, _EDITS)]
        case "memory":
            words = (
                "Keep notes between conversations, in files under /memories. Look there before "
                f"you begin. {_HOW_TO_EDIT.format(inserted='insert_text')} `delete` removes "
                "`path`, and `rename` moves `old_path` to `new_path`."
            )
            properties = {**_EDITS, "old_path": _TEXT, "new_path": _TEXT}
            return [_function(name, words, "command", f"{edits} delete rename", properties)]
        case "computer":
            size = tool.get("display_width_px").value, tool.get("display_height_px").value
            words = (
                "Use the mouse and keyboard of a screen of {} by {} pixels. A coordinate is "
                "[x, y]. `text` is what to type, or keys in xdotool's syntax.".format(*size)
            )
            properties = {"coordinate": _NUMBERS, "text": _TEXT}
            if version < "20250124":
                return [_function(name, words, "action", _FIRST_ACTIONS, properties)]
            properties |= {
                "start_coordinate": _NUMBERS,
                "scroll_direction": {**_TEXT, "enum": ["up", "down", "left", "right"]},
                "scroll_amount": _NUMBER,
                "duration": {"type": "number", "description": "In seconds."},
            }
            actions = f"{_FIRST_ACTIONS} {_LATER_ACTIONS}"
            return [_function(name, words, "action", actions, properties)]
    return []


def _function(name: str, words: str, verb: str, verbs: str, others: Json) -> ToolSpec:
    properties = {verb: {**_TEXT, "enum": verbs.split()}, **others}
    return ToolSpec(name, words, {"type": "object", "properties": properties, "required": [verb]})


def _search(tool: Node) -> WebSearch:
    allowed = [each.text() for each in tool.get("allowed_domains").items()]
    blocked = [each.text() for each in tool.get("blocked_domains").items() if not allowed]
    most = tool.get("max_uses").value
    most = most if type(most) is int and most > 0 else None
    return WebSearch(max_uses=most, allowed_domains=allowed, blocked_domains=blocked)


_MARKER = "cache_control"
# Claude Code's first system block. Only Anthropic reads it, and to others it would spoil the cache.
_BILLING = "x-anthropic-billing-header:"
_CHOICES = {"auto": "auto", "none": "none", "any": "required"}


def lift(body: Json, out: Lifter) -> None:
    for tool in out.body.get("tools").items():
        _tool(tool, out)
    for server in out.body.get("mcp_servers").items():
        out.provider_tool(server)
    container = out.body.get("container")
    messages = out.body.get("messages").items() if container else []
    replies = [each for each in messages if each.get("role").value == "assistant"]
    container_id = container.text() if replies and isinstance(container.value, str) else None
    if not container_id:
        out.held(container)
    if isinstance(thread := body.get("thread"), dict) and thread.get("type") == "continue":
        out.held(out.body.get("thread"))
    _settings(out.settings)
    out.marker(out.body, _MARKER)
    _system(out.body.get("system"), out)
    for message in out.messages(plain=None if container_id else _plain, markers=[_MARKER]):
        out.marker(message, _MARKER)  # LiteLLM's clients put it here too.
        role, content = message.get("role"), message.get("content")
        match role.text():
            case "user":
                _user(content, out)
            case "assistant":
                is_last = container_id and message.value is replies[-1].value
                ending = {"container": {"id": container_id}} if is_last else {}
                out.reply({"content": _reply(content, out), "stop_reason": "end_turn", **ending})
            case "system":
                _system(content, out)
                if config := message.get("output_config"):
                    out.settings.change_effort(config.get("effort"))
            case other:
                raise role.error(f"expected user, assistant or system, found {other!r:.40}")


def _settings(settings: SettingsReader) -> None:
    for name in ("max_tokens", "temperature", "top_p"):
        settings.take(name, name)
    settings.take("stop", "stop_sequences")
    for path in ("model", "stream", "anthropic_version", "output_format.type"):
        settings.skip(path)
    settings.skip("output_config.format.type")
    if (tier := settings.at("service_tier")).value != "auto":
        settings.set(
            "service_tier", tier, "default" if tier.value == "standard_only" else tier.value
        )
    settings.take("output_schema", "output_config.format.schema", "output_format.schema")
    thinking(settings)
    settings.pass_on("top_k", "metadata")

    mode, tool = settings.at("tool_choice.type"), settings.at("tool_choice.name")
    choice = {"name": tool.value} if tool else _CHOICES.get(str(mode.value), [mode.value])
    settings.set("tool_choice", mode, choice)
    serial = settings.at("tool_choice.disable_parallel_tool_use")
    if serial.value:
        settings.set("parallel_tool_calls", serial, False)


def _system(system: Node, out: Lifter) -> None:
    if not isinstance(system.value, list):
        out.system(system.text(""))
        return
    for block in system.items():
        if not out.has_own_tools and str(block.get("text").value).startswith(_BILLING):
            block.lose("unknown_part", "this line is for Anthropic's billing, and no model")
        elif block.get("type").text() in ("tool_addition", "tool_removal"):
            _change(block, out)
        else:
            out.system_block(block, "text", _MARKER)


def _change(block: Node, out: Lifter) -> None:
    out.marker(block, _MARKER)
    tool = block.get("tool")
    tool.skip("type")
    if definition := tool.get("definition"):
        out.withdraw(definition.get("name").text(""))
        _tool(definition, out)
    elif not (name := tool.get("name").text("")):
        block.lose("unknown_tool", "only a change of a named tool is carried")
    elif block.get("type").text() == "tool_addition":
        out.offer(name)
    else:
        out.withdraw(name)


def _plain(message: Json) -> list[Step] | None:
    role, content = message["role"], message["content"]
    if len(message) != 2 or role not in ("user", "assistant"):
        return None
    if type(content) is str:
        return [("user", [content]) if role == "user" else ("text", content, {})]
    steps: list[Step] = []
    for block in content:
        kind, size = block["type"], len(block)
        if role == "user":
            if kind == "tool_result" and size == 3 + (block.get("is_error") is False):
                match text := block["content"]:
                    case [{"type": "text", "text": only} as inner] if len(inner) == 2:
                        text = only
                steps.append(("result", block["tool_use_id"], "", text))
            elif kind != "text" or size != 2:
                return None
            elif steps and steps[-1][0] == "user":
                steps[-1][1].append(block["text"])
            else:
                steps.append(("user", [block["text"]]))
        elif kind == "text" and size == 2:
            steps.append(("text", block["text"], {}))
        elif kind == "tool_use" and size == 4 + (block.get("caller") == {"type": "direct"}):
            steps.append(("call", block["id"], block["name"], block["input"], {}))
        elif kind == "thinking" and size == 3 and block["signature"].strip():
            steps.append(("thinking", block["thinking"], {"thinkingSignature": block["signature"]}))
        elif kind == "redacted_thinking" and size == 2 and block["data"].strip():
            steps.append(("thinking", "", {"thinkingSignature": block["data"], "redacted": True}))
        else:
            return None
    return steps


def _tool(tool: Node, out: Lifter) -> None:
    out.marker(tool, _MARKER)
    if tool.get("type").text("custom") != "custom":
        out.provider_tool(tool, stand_ins=stand_ins(tool))
        return
    spec = ToolSpec(
        tool.get("name").text(),
        tool.get("description").text(""),
        tool.get("input_schema").whole(),
        tool.get("strict").flag(),
        tool.get("defer_loading").flag(),
    )
    out.tool(tool, spec)
    if runs_code([tool.value]) and out.has_own_tools:
        out.provider_tool(tool)  # A `ToolSpec` cannot say that the model's code may call it.


def _user(content: Node, out: Lifter) -> None:
    if not isinstance(content.value, list):
        out.user([Text(text=content.text())])
        return
    said: list[Part] = []
    for block in content.items():
        if block.get("type").text() != "tool_result":
            said += _parts(block, out)
            continue
        out.user(said)
        said = []
        out.marker(block, _MARKER)
        block.skip("toolset_name")  # Its call keeps the name.
        out.result(
            _content(block.get("content"), out),
            call_id=block.get("tool_use_id").text(),
            is_error=block.get("is_error").flag(),
        )
    out.user(said)


def _reply(content: Node, out: Lifter) -> list[Json]:
    if not isinstance(content.value, list):
        return [{"type": "text", "text": content.text()}]
    blocks = []
    for block in content.items():
        match block.get("type").text():
            case "text":
                block.get("text").text()
                block.get("citations").items()
            case "thinking":
                block.get("thinking").text()
                block.get("signature").text("")
            case "redacted_thinking":
                block.get("data").text()
            case "tool_use":
                block.get("id").text()
                block.get("name").text()
                block.whole()
            case _:
                block.whole()
        out.marker(block, _MARKER)
        blocks.append({key: value for key, value in block.value.items() if key != _MARKER})
    return blocks


def _content(content: Node, out: Lifter) -> list[Part]:
    if isinstance(content.value, str):
        return [Text(text=content.text())]
    return [part for block in content.items() for part in _parts(block, out)]


def _parts(block: Node, out: Lifter) -> list[Part]:
    out.marker(block, _MARKER)
    match block.get("type").text():
        case "text":
            return [Text(text=block.get("text").text())]
        case "image" | "document":
            return _media(block, out)
        case "container_upload":
            id = block.get("file_id").text()
            return [parts.linked_file(id, out.provider, mime="application/octet-stream")]
        case "search_result":
            return search_result(block)
        case "tool_reference" if reference := out.reference(block.get("tool_name").text()):
            return [reference]
    return [parts.unknown(block)]


def _media(block: Node, out: Lifter) -> list[Part]:
    source, title = block.get("source"), block.get("title").text("")
    kind = block.get("type").text()
    match source.get("type").text():
        case "base64":
            part = parts.media(source.get("media_type").text(), source.get("data").text(), title)
        case "url":
            # A document's URL is of a PDF, whatever its path ends in.
            mime = "application/pdf" if kind == "document" else None
            part = parts.linked_url(block, source.get("url").text(), kind, mime=mime, name=title)
        case "file":
            part = parts.linked_file(source.get("file_id").text(), out.provider, kind, name=title)
        case "text":
            source.skip("media_type")
            part = parts.text_document(source.get("data").text(), title)
        case "content":
            inner = _content(source.get("content"), out)
            block.lose("flattened", "a document made of blocks is kept as those blocks")
            return [Text(text=title), *inner] if title else inner
        case _:
            return [parts.linked(block)]
    citations = isinstance(part, Document) and block.get("citations")
    if citations and citations.get("enabled").flag():
        part = part.model_copy(update={"cite": True})
    return [part]
