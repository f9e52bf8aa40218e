"""The judge of OpenAI Responses. Shapes follow the SDK's `ResponseInputItemParam`."""

from reins import ModelRef
from reins.rulebook import gpt, media
from reins.rulebook.node import Node, distinct, opened, shown
from reins.wire import Json

_OPTIONS = """access_programs background background_options context_management conversation image
    client_metadata include input instructions max_output_tokens max_tool_calls metadata moderation
    parallel_tool_calls previous_response_id prompt prompt_cache_key prompt_cache_options
    prompt_cache_retention reasoning safety_identifier service_tier storage_routing store stream
    stream_options temperature text tool_choice tools top_logprobs top_p truncation user"""
# Required fields, optional fields, and how the item's id starts.
_ITEMS = {
    "message": ("role content", "phase", "msg"),
    "function_call": ("call_id name arguments", "async caller namespace", "fc"),
    "function_call_output": ("call_id output", "caller name namespace", "fc"),
    "reasoning": ("summary", "content encrypted_content", "rs"),
}
_INPUT_PARTS = ("input_text", "input_image", "input_file", "input_audio", "input_video")
# The required fields of the other calls that a client answers, and of their answers.
_REQUIRED = {
    "custom_tool_call": "call_id name input",
    "custom_tool_call_output": "call_id output",
    "apply_patch_call": "call_id operation status",
    "apply_patch_call_output": "call_id status",
    "computer_call": "id call_id",
    "computer_call_output": "call_id output",
    "local_shell_call": "id call_id action",
    "local_shell_call_output": "output",
    "shell_call": "call_id action",
    "shell_call_output": "call_id output",
    "mcp_approval_request": "id arguments name server_label",
    "mcp_approval_response": "approval_request_id approve",
}
_CALLS = ("function_call", *(kind for kind in _REQUIRED if kind.endswith(("call", "request"))))
_OUTPUTS = ("function_call_output", *(kind for kind in _REQUIRED if kind not in _CALLS))
_ADJACENT_OUTPUTS = ("deepseek",)  # Providers that want outputs straight after their calls.
_MAX_OUTPUT = 10_485_760  # Characters, from `FunctionCallOutput.output` in the API reference.


def check(body: Json, model: ModelRef | None = None) -> list[str]:
    """The rules of OpenAI Responses that `body` breaks."""
    root = opened(body)
    provider = model.provider if model else "openai"
    hosted = provider in gpt.HOSTS
    name = root["model"].required().text()
    known = gpt.gpt_of(model.id if model else name) if hosted else None
    if hosted:
        root.fields("model", _OPTIONS)
    # Part of the history is then on the server, where no judge can see it.
    continued = bool(root["previous_response_id"] or root["conversation"] or root["prompt"])

    items = []
    if not isinstance(root["input"].value, str):
        items = root["input"].items() if continued else root["input"].some()
    for item in items:
        gpt.breakpoints(known, _item(item, hosted))
    _pairing(items, continued, adjacent=provider in _ADJACENT_OUTPUTS)
    if hosted:
        distinct([item["id"] for item in items], "an item's id")
        _reasoning(items, stored=root["store"].value is not False)
    _tools(root, items, hosted)
    _settings(root, known, hosted)
    return list(root.faults)


def _kind(item: Node) -> str:
    return item.kind or ("message" if item["role"] or not item["id"] else "item_reference")


def _item(item: Node, hosted: bool) -> list[Node]:
    """Judge one item, and give its content parts."""
    kind = _kind(item)
    if kind not in _ITEMS:
        for key in _REQUIRED.get(kind, "").split() if hosted else ():
            item[key].required()
        return []
    required, optional, prefix = _ITEMS[kind]
    for key in required.split():
        item[key].required()
    if hosted:
        item.fields(required, f"type id status {optional}")
        if item["id"]:
            item["id"].matching(f"{prefix}[a-zA-Z0-9_-]{{0,{64 - len(prefix)}}}")
    if "call_id" in required:
        item["call_id"].matching(".{1,64}" if hosted else ".+")
    if kind == "function_call":
        item["name"].matching("[a-zA-Z0-9_-]{1,128}" if hosted else ".+")
        item["arguments"].text()
    elif kind == "function_call_output":
        if isinstance(item["output"].value, str) and len(item["output"].value) > _MAX_OUTPUT:
            item["output"].fault(f"may have at most {_MAX_OUTPUT} characters")
        return _parts(item["output"], _INPUT_PARTS, hosted)
    elif kind == "reasoning":
        for part in item["summary"].items():
            part["type"].required().one_of(("summary_text",))
    elif item["role"].one_of(("user", "assistant", "system", "developer")) == "assistant":
        item["phase"].one_of(("commentary", "final_answer"))
        return _parts(item["content"], ("output_text", "refusal"), hosted)
    else:
        item["phase"].forbid("only an assistant message has a phase")
        return _parts(item["content"], _INPUT_PARTS, hosted)
    return []


def _parts(content: Node, allowed: tuple[str, ...], hosted: bool) -> list[Node]:
    parts = [] if isinstance(content.value, str) else content.items()
    for part in parts:
        kind = part["type"].required().one_of(allowed)
        if kind in ("input_text", "output_text"):
            part["text"].required().text()
        elif kind == "input_image" and not part["file_id"]:
            declared = media.data_url(part["image_url"])
            if hosted and declared is not None and declared not in media.IMAGE_TYPES:
                part.fault(f"{shown(declared)} is not a supported type of image")
        elif kind == "input_file":
            _file(part, hosted)
        if hosted:
            part["cache_control"].forbid("this field is not permitted")
    return parts


def _file(part: Node, hosted: bool) -> None:
    if sum(bool(part[key]) for key in ("file_data", "file_id", "file_url")) != 1:
        part.fault("a file needs exactly one of file_data, file_id and file_url")
    declared = ""
    if part["file_data"]:
        declared = media.data_url(part["file_data"]) or ""
        if hosted:
            part["filename"].required()
    address = part["file_url"].text().partition("?")[0]
    sound = declared.startswith(("audio/", "video/")) or address.endswith((".mp3", ".wav", ".mp4"))
    if hosted and sound:
        part.fault("audio and video are not supported as a file")


def _pairing(items: list[Node], continued: bool, adjacent: bool) -> None:
    """Any item may stand between a call and its output, unless they must be `adjacent`."""
    waiting: dict[str, Node] = {}
    for item in items:
        kind, call_id = _kind(item), item["call_id"] or item["approval_request_id"] or item["id"]
        if kind == "mcp_approval_request":
            call_id = item["id"]
        # A tool search that the client runs is a call like any other.
        by_client = item["execution"].value == "client"
        if kind in _CALLS or (kind == "tool_search_call" and by_client):
            if call_id.text() in waiting:
                call_id.fault(f"two open calls have the id {shown(call_id.text())}")
            waiting[call_id.text()] = item
        elif kind in _OUTPUTS or (kind == "tool_search_output" and by_client):
            if waiting.pop(call_id.text(), None) is None and not continued:
                call_id.fault(f"the output for {shown(call_id.text())} has no open call before it")
        elif adjacent and waiting:
            item.fault("no item may stand between a call and its output")
    for name, call in waiting.items():
        if call["async"].value is not True:
            call.fault(f"the call {shown(name)} has no output")


def _reasoning(items: list[Node], stored: bool) -> None:
    for index, item in enumerate(items):
        kind = _kind(item)
        if kind == "item_reference" and not stored:
            item.fault("an item cannot be found by its id when store is false")
        if kind != "reasoning":
            continue
        if not stored and not item["encrypted_content"].text():
            item.fault("reasoning needs its encrypted_content when store is false")
        after = items[index + 1 : index + 2]
        if not after or _kind(after[0]) in _OUTPUTS or _from_client(after[0]):
            item.fault("reasoning must be followed by the item that it led to")


def _from_client(item: Node) -> bool:
    return _kind(item) == "message" and item["role"].value != "assistant"


def _tools(root: Node, items: list[Node], hosted: bool) -> None:
    tools = root["tools"].items()
    for tool in tools:
        tool["type"].required()
    names = [gpt.function(tool, hosted=hosted) for tool in tools if tool.kind == "function"]
    offered = distinct(names, "a tool's name")
    if (
        hosted
        and any(tool["defer_loading"].value is True for tool in tools)
        and not any(tool.kind == "tool_search" for tool in tools)
    ):
        root["tools"].fault("deferred tools need the tool_search tool")
    for tool in tools if hosted else ():
        _own_tool(tool, root)
    choice = root["tool_choice"]
    if any(item["tools"] for item in items):
        return  # The history adds tools of its own.
    if isinstance(choice.value, str):
        if choice.one_of(("auto", "none", "required")) == "required" and not tools:
            choice.fault("a tool choice needs tools")
    elif choice.kind == "function" and choice["name"].required().text() not in offered:
        choice.fault("the chosen tool is not in this request")


def _own_tool(tool: Node, root: Node) -> None:
    if tool.kind == "code_interpreter":
        tool["container"].required()
    elif tool.kind in ("web_search", "image_generation"):
        if root["reasoning"]["effort"].value == "minimal":
            tool.fault("this tool cannot be used with the effort minimal")
    elif tool.kind == "tool_search" and tool["execution"].value != "client":
        tools = root["tools"].items()
        nested = [inner for each in tools for inner in each["tools"].items()]
        if not any(each["defer_loading"].value is True for each in (*tools, *nested)):
            tool.fault("a tool search needs at least one deferred tool")


def _settings(root: Node, known: gpt.Gpt | None, hosted: bool) -> None:
    root["temperature"].number(0, 2)
    root["top_p"].number(0, 1)
    root["instructions"].text()
    root["max_output_tokens"].number(16 if hosted else 1)
    effort = root["reasoning"]["effort"]
    if known:
        gpt.settings(known, root, effort, root["max_output_tokens"])
        for wanted in () if known.efforts else root["include"].items():
            if wanted.value == "reasoning.encrypted_content":
                wanted.fault("this model does not reason, so it has no encrypted content")
    else:
        effort.one_of(gpt.EFFORTS)
    if hosted and root["text"]["format"].kind == "json_schema":
        gpt.output_schema(root["text"]["format"])
