"""Items other than functions that wait for the client, as calls and back, with their answers.

Shapes follow `ResponseInputItemParam` in openai 3.76.1.
"""

from typing import Any, NamedTuple

from reins import Text
from reins.wire import Json, Result, json_text, parse_json

CUSTOM, APPROVAL, COMPUTER = "custom_tool_call", "mcp_approval_request", "computer_call"
PATCH, SHELL, LOCAL_SHELL = "apply_patch_call", "shell_call", "local_shell_call"
SEARCH = "tool_search_call"
"""Only a client of the bridge is asked to search. In a reply, this item is a provider block."""


class CallForm(NamedTuple):
    name: str | None
    """The name of the call, where the item has none for it."""
    keys: tuple[str, ...]
    """The keys that are the call's arguments. With `unwraps`, its one key holds them."""
    prefix: str
    """How the item's id starts."""
    unwraps: bool = False
    needs_id: bool = False


KINDS = {
    CUSTOM: CallForm(None, ("input",), "ctc"),
    PATCH: CallForm("apply_patch", ("operation",), "apc", unwraps=True),
    SHELL: CallForm("shell", ("action",), "sh", unwraps=True),
    LOCAL_SHELL: CallForm("local_shell", ("action",), "lsh", unwraps=True, needs_id=True),
    COMPUTER: CallForm(
        "computer", ("action", "actions", "pending_safety_checks"), "cu", needs_id=True
    ),
    APPROVAL: CallForm("mcp_approval", ("server_label", "name", "arguments"), "mcpr"),
    SEARCH: CallForm(None, ("arguments",), "tsc", unwraps=True),
}
_TOOL_TYPES = {"computer_use_preview": "computer", "mcp": "mcp_approval"}
_CONSENT = frozenset({"true", "yes", "ok", "approve", "approved", '{"approve":true}'})


class ClientCall(NamedTuple):
    id: str
    name: str
    args: Json
    replay: Json


def call_of(item: Json) -> ClientCall | None:
    """The call that `item` is, if it is one for the client to answer."""
    item_type = item.get("type")
    if not isinstance(item_type, str) or (kind := KINDS.get(item_type)) is None:
        return None
    if item_type == SEARCH or runs_in_container(item):
        return None
    args: Any = {key: item[key] for key in kind.keys if item.get(key) is not None}
    args = args.get(kind.keys[0]) if kind.unwraps else args
    id, name = item.get("id" if item_type == APPROVAL else "call_id"), kind.name or item.get("name")
    if not (id and name and type(id) is type(name) is str and isinstance(args, dict)):
        return None
    if item_type == APPROVAL and "arguments" in args:
        args["arguments"] = _parsed(args["arguments"])
    read = ("type", "id", "call_id", "name", *kind.keys)
    fields = {key: value for key, value in item.items() if key not in read and value is not None}
    replay = {"itemType": item_type, "itemId": item.get("id"), "fields": fields}
    return ClientCall(id, name, args, {key: value for key, value in replay.items() if value})


def runs_in_container(item: Json) -> bool:
    """Whether it is a shell's call that the provider runs."""
    environment = item.get("environment")
    return isinstance(environment, dict) and environment.get("type") != "local"


def type_of(replay: Json) -> str | None:
    """The type of item that a call came in, unless that was a function's."""
    item_type = replay.get("itemType")
    return item_type if isinstance(item_type, str) and item_type in KINDS else None


def item_of(item_type: str, call: ClientCall) -> Json:
    """The item that a call came in, less its own id."""
    kind, fields = KINDS[item_type], call.replay.get("fields")
    item: Json = {**(fields if isinstance(fields, dict) else {}), "type": item_type}
    if namespace := call.replay.get("namespace"):
        item["namespace"] = namespace
    if kind.unwraps:
        item[kind.keys[0]] = call.args
    else:
        item |= {key: call.args[key] for key in kind.keys if key in call.args}
    if item_type == APPROVAL:
        given = item.get("arguments", {})
        return item | {
            "id": call.id,
            "arguments": given if type(given) is str else json_text(given),
        }
    if item_type == CUSTOM:
        item["name"] = call.name
    elif item_type == SEARCH:
        item["execution"] = "client"
    return item | {"call_id": call.id}


def call_name(tool: Json) -> object:
    """The name that the calls of a provider's tool get."""
    tool_type = str(tool.get("type"))
    if tool_type in ("custom", "function"):
        return tool.get("name")
    name = _TOOL_TYPES.get(tool_type, tool_type)
    return name if any(name == kind.name for kind in KINDS.values()) else None


def text_answer(item_type: str, result: Result, text: str) -> Json:
    """The answer to a patch, a shell's commands or a request for approval."""
    if item_type == APPROVAL:
        approves = _approves(result)
        answer = {"approval_request_id": result.call.id, "approve": approves}
        return {"type": "mcp_approval_response", **answer} | ({} if approves else {"reason": text})
    item: Json = {"type": f"{item_type}_output", "call_id": result.call.id, "output": text}
    if item_type == PATCH:
        item["status"] = "failed" if result.is_error else "completed"
    elif item_type == SHELL:
        stdout, stderr = ("", text) if result.is_error else (text, "")
        outcome = {"type": "exit", "exit_code": int(result.is_error)}
        item["output"] = [{"stdout": stdout, "stderr": stderr, "outcome": outcome}]
        if limit := result.call.args.get("max_output_length"):
            item["max_output_length"] = limit
    return item


def is_consent(text: str) -> bool:
    return "".join(text.lower().split()).rstrip(".") in _CONSENT


def _approves(result: Result) -> bool:
    """Only a plain yes approves. The stored result is read, since the sent one is framed."""
    if result.is_error or result.trace is None:
        return False
    match result.trace.event.payload.content:
        case [Text(text=text)]:
            return is_consent(text)
    return False


def _parsed(arguments: object) -> object:
    try:
        value = parse_json(arguments) if isinstance(arguments, str) else None
    except ValueError:
        return arguments
    return value if isinstance(value, dict) else arguments
