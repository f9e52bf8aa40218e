"""A Messages request as events."""

from reins import Document, Text, ToolSpec, WebSearch
from reins.events import Part
from reins.protocols.anthropic_messages.body import runs_code
from reins.protocols.claude_shared.lift import search_result, thinking
from reins.wire import Json
from reins.wire.lifter import Lifter, Node, SettingsReader, Step, parts

# The arguments are those of the runners in anthropics/claude-quickstarts (computer-use-demo), and
# of `BetaComputerMemberInput` and `BetaMemoryTool20250818Command` in anthropic 2.25.0.
_TEXT, _NUMBER = {"type": "string"}, {"type": "integer"}
_NUMBERS = {"type": "array", "items": _NUMBER}
_TYPES: Json = {
    **dict.fromkeys(("insert_line", "scroll_amount", "duration"), _NUMBER),
    **dict.fromkeys(("view_range", "coordinate", "start_coordinate", "region"), _NUMBERS),
    "scroll_direction": {**_TEXT, "enum": ["up", "down", "left", "right"]},
    "restart": {"type": "boolean"},
}
_EDITS = "file_text old_str new_str insert_line view_range"
_HOW_TO_EDIT = (
    "`view` shows the file or folder at `path`, or the lines in `view_range`. `create` writes "
    "`file_text`. `str_replace` puts `new_str` for `old_str`, which must occur once. `insert` puts "
    "`{}` after the line `insert_line`."
)
_ON_SCREEN = (
    "A coordinate is [x, y], a region is [x0, y0, x1, y1], and a duration is in seconds. `text` is "
    "what to type, or keys in xdotool's syntax."
)
# Each action's arguments: those that it needs, and after a bar those that it may have.
_FIRST_ACTIONS = {
    **dict.fromkeys(("screenshot", "cursor_position"), ""),
    **dict.fromkeys(("key", "type"), "text"),
    **dict.fromkeys(("left_click", "right_click", "middle_click", "double_click"), "| coordinate"),
    "mouse_move": "coordinate",
    "left_click_drag": "start_coordinate coordinate",
}
_ACTIONS = _FIRST_ACTIONS | {
    **dict.fromkeys(("left_mouse_down", "left_mouse_up"), ""),
    "triple_click": "| coordinate",
    "hold_key": "text duration",
    "scroll": "scroll_direction scroll_amount | coordinate",
    "wait": "duration",
}
_ZOOM = {"zoom": "region"}


def _stand_ins(tool: Node, out: Lifter) -> list[ToolSpec | WebSearch]:
    family, _, version = tool.get("type").text().rpartition("_")
    name, edits = tool.get("name").text(family), ["view", "create", "str_replace", "insert"]
    match family:
        case "web_search":
            return [_search(tool)]
        case "bash":
            words = "Run a command in a bash shell that keeps its state, or `restart` the shell."
            return [_function(name, words, "| command restart")]
        case "text_editor":
            inserted = "insert_text" if version >= "20250728" else "new_str"
            words = f"View and edit files. {_HOW_TO_EDIT.format(inserted)}"
            edits += ["undo_edit"] * (version < "20250429")
            return [_function(name, words, f"command path | {_EDITS} {inserted}", command=edits)]
        case "memory":
            words = (
                "Keep notes between conversations, in files under /memories. Look there before "
                f"you begin. {_HOW_TO_EDIT.format('insert_text')} `delete` removes `path`, and "
                "`rename` moves `old_path` to `new_path`."
            )
            keys = f"command | path {_EDITS} insert_text old_path new_path"
            return [_function(name, words, keys, command=[*edits, "delete", "rename"])]
        case "computer":
            size = tool.get("display_width_px").value, tool.get("display_height_px").value
            words = "Use the mouse and keyboard of a screen of {} by {} pixels.".format(*size)
            actions = _FIRST_ACTIONS if version < "20250124" else _ACTIONS
            actions = actions | _ZOOM if tool.get("enable_zoom").flag() else actions
            keys = f"action | {' '.join(actions.values()).replace('|', '')}"
            return [_function(name, f"{words} {_ON_SCREEN}", keys, action=[*actions])]
        case "computer_toolset":
            members: list[ToolSpec | WebSearch] = []
            for name, keys in (_ACTIONS | _ZOOM).items():
                config = tool.get("configs") and tool.get("configs").get(name)
                if not config or config.get("enabled").value is not False:
                    out.calls[name] = {"fields": {"toolset_name": "computer"}}
                    words = f"An action on the computer's screen. {_ON_SCREEN * bool(keys)}"
                    members.append(_function(name, words.strip(), keys))
            return members
    return []


def _function(name: str, words: str, keys: str, **choices: list[str]) -> ToolSpec:
    needed, _, others = keys.partition("|")
    properties = {key: _TYPES.get(key, _TEXT) for key in f"{needed} {others}".split()}
    properties |= {key: {**_TEXT, "enum": each} for key, each in choices.items()}
    schema = {"type": "object", "properties": properties, "required": needed.split()}
    return ToolSpec(name, words, schema)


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
        out.provider_tool(tool, stand_ins=_stand_ins(tool, out))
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
