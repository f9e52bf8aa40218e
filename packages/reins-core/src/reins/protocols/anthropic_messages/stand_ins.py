"""What other models are offered for the tools whose schemas only Claude knows.

The arguments are those of the tools' runners in anthropic 2.25.0, and of @ai-sdk/anthropic.
"""

from reins import ToolSpec, WebSearch
from reins.wire import Json
from reins.wire.lifter import Node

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
