"""The tools of a Responses request, and the functions that stand in for them on other models.

Shapes follow `ToolParam` and `ResponseInputItemParam` in openai 3.76.1.
"""

from dataclasses import replace

from reins import ToolSpec, WebSearch
from reins.protocols.openai_responses import client_calls
from reins.protocols.openai_shared.lift import custom_function
from reins.wire import Json
from reins.wire.lifter import Lifter, Node

SEARCH = "tool_search"

_TEXT, _NUMBER = {"type": "string"}, {"type": "integer"}
_TEXTS = {"type": "array", "items": _TEXT}


def _object(required: str, **properties: object) -> Json:
    return {"type": "object", "properties": properties, "required": required.split()}


def _one_of(words: str) -> Json:
    return {**_TEXT, "enum": words.split()}


_ACTION = _object(
    "type",
    type=_one_of("screenshot click double_click drag move scroll keypress type wait"),
    button=_one_of("left right wheel back forward"),
    path={"type": "array", "items": _object("x y", x=_NUMBER, y=_NUMBER)},
    keys=_TEXTS,
    text=_TEXT,
    **dict.fromkeys(("x", "y", "scroll_x", "scroll_y"), _NUMBER),
)
_ON_SCREEN = "Use the mouse and keyboard. The result is a screenshot, and places are its pixels."
# By the tool's type: the type of its calls, and a function's description and schema.
_BUILT_IN = {
    "apply_patch": (
        client_calls.PATCH,
        "Create, update or delete a file. In `diff`, a line begins with + if it is added, - if it "
        "is removed, and a space if it is context. `@@` begins each hunk of an update.",
        _object(
            "type path", type=_one_of("create_file update_file delete_file"), path=_TEXT, diff=_TEXT
        ),
    ),
    "shell": (
        client_calls.SHELL,
        "Run shell commands.",
        _object("commands", commands=_TEXTS, timeout_ms=_NUMBER, max_output_length=_NUMBER),
    ),
    "local_shell": (
        client_calls.LOCAL_SHELL,
        "Run a program. `command` is its name and arguments.",
        _object(
            "type command env",
            type=_one_of("exec"),
            command=_TEXTS,
            env={"type": "object", "additionalProperties": _TEXT},
            working_directory=_TEXT,
            timeout_ms=_NUMBER,
        ),
    ),
    "computer_use_preview": (client_calls.COMPUTER, _ON_SCREEN, _object("action", action=_ACTION)),
    "computer": (
        client_calls.COMPUTER,
        _ON_SCREEN,
        _object("actions", actions={"type": "array", "items": _ACTION}),
    ),
}


class Tools:
    """Reads tools, and gives each a name that no other has, whatever its namespace."""

    def __init__(self, out: Lifter) -> None:
        self._out = out
        self._names: dict[tuple[str, str], str] = {}
        """The name that each is offered under, by its namespace and its own name."""
        self.taken: set[str] = set()
        self.renamed: set[str] = set()
        """The namespaces in which a name clashed. Their tools are plain functions everywhere."""

    def add(self, tool: Node) -> bool:
        """Add a tool, and say whether it is a plain function."""
        out, kind = self._out, tool.get("type").text()
        if kind == "function":
            out.function(tool)
            self._name("", tool.get("name").text())
            return True
        if kind.startswith("web_search"):
            out.provider_tool(tool, stand_ins=[_web_search(tool)])
            return False
        functions = self._functions(tool)
        if kind == "namespace" and tool.get("name").text() in self.renamed:
            tool.lose("flattened", "its tools are offered as functions, some under other names")
            for function in functions:
                out.tool(tool, function)
        else:
            out.provider_tool(tool, stand_ins=functions)
        return False

    def found(self, tools: Node) -> list[str]:
        """Add the tools that the client's search found, and give their names."""
        renamed = set(self.renamed)
        functions = [each for tool in tools.items() for each in self._functions(tool)]
        if self._out.has_own_tools:  # The model is shown them as they were found.
            self.renamed = renamed
        self._out.found(functions, by=SEARCH)
        return [function.name for function in functions]

    def call(self, item: Json) -> Json:
        """A call's item, under the name that its tool is offered by."""
        space = str(item.get("namespace") or "")
        if space not in self.renamed:
            return item
        name = self._names.get((space, item["name"]), item["name"])
        arguments = item.get("arguments", {"input": item.get("input")})
        call = {"call_id": item.get("call_id"), "name": name, "arguments": arguments}
        return {"type": "function_call", **call}

    def _functions(self, tool: Node, space: str = "") -> list[ToolSpec]:
        kind, item_type = tool.get("type").text(), None
        fields = tool.whole()
        if kind == "namespace" and not space:
            space, about = tool.get("name").text(), tool.get("description").text("")
            inner = [x for each in tool.get("tools").items() for x in self._functions(each, space)]
            # A namespace's description is said once.
            if inner and about:
                inner[0] = replace(inner[0], description=f"{about}\n\n{inner[0].description}")
            return inner
        if kind == "custom":
            function, item_type = custom_function(tool), client_calls.CUSTOM
        elif kind == "function" or (kind == SEARCH and fields.get("execution") == "client"):
            function = ToolSpec(tool.get("name").text(SEARCH), tool.get("description").text(""))
            if tool.get("parameters").value:
                function = replace(function, input_schema=tool.get("parameters").whole())
            function = replace(function, strict=tool.get("strict").flag())
            item_type = client_calls.SEARCH if kind == SEARCH else None
        elif kind in _BUILT_IN and not client_calls.runs_in_container(fields):
            item_type, description, schema = _BUILT_IN[kind]
            function = ToolSpec(str(client_calls.call_name(fields)), description, schema)
        else:
            return []
        name = self._name(space, function.name)
        form = {"name": function.name, "namespace": space, "itemType": item_type}
        if space or item_type:
            self._out.calls[name] = {key: value for key, value in form.items() if value}
        return [replace(function, name=name)]

    def _name(self, space: str, own: str) -> str:
        if (name := self._names.get((space, own))) is None:
            name = f"{space}__{own}" if space and own in self.taken else own
            self._names[space, own] = name
            self.taken.add(name)
            if name != own:
                self.renamed.add(space)
        return name


def _web_search(tool: Node) -> WebSearch:
    filters = tool.get("filters")
    domains = filters.get("allowed_domains").items() if filters else ()
    return WebSearch(allowed_domains=[each.text() for each in domains])
