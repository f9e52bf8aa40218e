"""A Responses request as events."""

from functools import partial

from reins import Text
from reins.events import Part
from reins.protocols.openai_responses import client_calls
from reins.protocols.openai_responses.lift_tools import SEARCH, Tools
from reins.protocols.openai_shared.lift import audio_part, file_part, output_format, shared_settings
from reins.wire import Json, json_text, parse_json
from reins.wire.lifter import Lifter, Node, SettingsReader, Step, parts

_MARKER = "prompt_cache_breakpoint"
_CALL_KEYS = frozenset({"type", "id", "status", "call_id", "name", "arguments", "namespace"})
_CUSTOM_KEYS = frozenset({"type", "id", "status", "call_id", "name", "input"})
_RESULT_KEYS = frozenset({"type", "id", "status", "call_id", "output"})
_MESSAGE_KEYS = frozenset({"type", "id", "status", "role", "content", "phase"})


def lift(body: Json, out: Lifter) -> None:
    _settings(out.settings)
    tools = Tools(out)
    # A tool outside any namespace keeps its name, so those come first.
    for tool in sorted(out.body.get("tools").items(), key=_is_namespace):
        tools.add(tool)
    out.held(*map(out.body.get, ("previous_response_id", "conversation", "prompt")))
    out.system(out.body.get("instructions").text(""))
    if isinstance(said := body["input"], str):
        out.user([Text(text=said)])
        return
    run_by_server = _run_by_server(said) if isinstance(said, list) else set()
    for item in out.messages(plain=partial(_plain, tools)):
        is_bare_id = not item.get("role") and item.value.keys() <= {"id", "type"}
        match item_type := item.get("type").text("item_reference" if is_bare_id else "message"):
            case "message":
                _message(item, out)
            case "function_call_output" | "custom_tool_call_output":
                item.skip("id", "status")
                content, name = _content(item.get("output"), out), item.get("name").text("")
                out.result(content, call_id=item.get("call_id").text(), name=name)
            case "function_call":
                item.get("name").text()
                item.get("arguments").text()
                _output(tools.call(item.whole()), out)
            case "custom_tool_call":
                _output(tools.call(item.whole()), out)
            case "tool_search_call" | "tool_search_output" if (
                item.get("execution").value == "client"
            ):
                _search(item, tools, out)
            case "additional_tools":
                item.skip("id", "role")
                for tool in item.get("tools").items():
                    if tools.add(tool):
                        out.offer(tool.get("name").text())
            case "configuration_update":
                item.skip("id")
                if reasoning := item.get("reasoning"):
                    out.settings.change_effort(reasoning.get("effort"))
            case "item_reference":
                item.get("id").text()
                out.held(item)
            case "reasoning":
                _reasoning(item, out)
            case "mcp_approval_response":
                _approval(item, out)
            case "shell_call" | "shell_call_output" if item.get("call_id").text() in run_by_server:
                out.block(item.whole())
            case (
                "apply_patch_call_output"
                | "computer_call_output"
                | "local_shell_call_output"
                | "shell_call_output"
            ):
                _answer(item_type.removesuffix("_output"), item, out)
            case _:
                _output(item.whole(), out)


def _is_namespace(tool: Node) -> bool:
    return tool.get("type").text() == "namespace"


def _settings(settings: SettingsReader) -> None:
    shared_settings(settings)
    settings.take("max_tokens", "max_output_tokens")
    settings.take("effort", "reasoning.effort")
    output_format(settings, "text.format", "text.format")
    summary = settings.at("reasoning.summary", "reasoning.generate_summary")
    settings.set("reasoning_summary", summary, summary.value == "auto" or summary.value)
    settings.skip("include", ["reasoning.encrypted_content"])
    settings.skip("truncation", "disabled")
    settings.pass_on("reasoning.context", "reasoning.mode", "text.verbosity")
    settings.pass_on("include", "truncation", "max_tool_calls")


def _plain(tools: Tools, item: Json) -> list[Step] | None:
    kind, id = item.get("type", "message"), item.get("id")
    if item.get("status") not in (None, "completed") or not isinstance(id, str | None):
        return None
    if kind == "function_call" and item.keys() <= _CALL_KEYS and not tools.renamed:
        replay = _present(itemId=id, namespace=item.get("namespace"))
        return [("call", item["call_id"], item["name"], parse_json(item["arguments"]), replay)]
    if kind == client_calls.CUSTOM and item.keys() <= _CUSTOM_KEYS and not tools.renamed:
        call = client_calls.call_of(item)  # xAI's own searches have this form, and no tool.
        return [("call", *call)] if call and call.name in tools.taken else None
    if kind in ("function_call_output", "custom_tool_call_output") and item.keys() <= _RESULT_KEYS:
        match text := item["output"]:
            case [{"type": "input_text", "text": only} as part] if len(part) == 2:
                text = only
        return [("result", item["call_id"], "", text)]
    if kind == "reasoning" and item["encrypted_content"].strip() and not item.get("content"):
        texts = [part["text"] for part in item["summary"]]
        summary = [{"type": "summary_text", "text": text} for text in texts if text]
        thought: Step = "thinking", "\n\n".join(texts), {"thinkingSignature": json_text(item)}
        return [thought] if item["summary"] == summary else None
    if kind != "message" or not item.keys() <= _MESSAGE_KEYS:
        return None
    texts = [] if type(content := item["content"]) is list else [content]
    for part in () if texts else content:
        size = 2 + (part.get("annotations") == []) + (part.get("logprobs") == [])
        if len(part) != size or part["type"] not in ("input_text", "output_text"):
            return None
        texts.append(part["text"])
    if item["role"] == "assistant":
        replay = _present(textSignature=id, phase=item.get("phase"))
        return [("text", text, replay) for text in texts]
    return [("user", texts)] if item["role"] == "user" and "phase" not in item else None


def _present(**fields: object) -> Json:
    return {key: value for key, value in fields.items() if value}


def _run_by_server(items: list[object]) -> set[str]:
    """The ids of the shell calls that ran in a container, or whose output the server named."""
    ids = set()
    for item in items:
        if type(item) is dict and item.get("type") in ("shell_call", "shell_call_output"):
            is_call = item["type"] == client_calls.SHELL
            if not client_calls.call_of(item) if is_call else item.get("id"):
                ids.add(str(item.get("call_id")))
    return ids


def _search(item: Node, tools: Tools, out: Lifter) -> None:
    """The client's own search for tools. To other models it is a call of a function."""
    fields, is_call = item.whole(), item.get("type").text() == client_calls.SEARCH
    names = [] if is_call else tools.found(item.get("tools"))
    if out.has_own_tools and is_call:
        _output(fields, out)
    elif out.has_own_tools:
        out.block(fields, by_client=True)
    elif is_call:
        call = {"call_id": item.get("call_id").text(), "arguments": fields.get("arguments")}
        _output({"type": "function_call", "name": SEARCH, **call}, out)
    else:
        text = f"These tools are now available: {', '.join(names)}." if names else "None was found."
        out.result([Text(text=text)], call_id=item.get("call_id").text())


def _message(item: Node, out: Lifter) -> None:
    item.skip("id", "status")
    role, content = item.get("role"), item.get("content")
    match role.text():
        case "user":
            out.user(_content(content, out))
        case "system" | "developer":
            out.system_content(content, "input_text", _MARKER)
        case "assistant":
            item.skip("phase")
            _output({**item.value, "type": "message", "content": _said(content)}, out)
        case other:
            raise role.error(f"expected system, developer, user or assistant, found {other!r:.40}")


def _reasoning(item: Node, out: Lifter) -> None:
    """The item goes home as it is, so it is checked here."""
    for key, kind in (("summary", "summary_text"), ("content", "reasoning_text")):
        for part in item.get(key).items():
            part.get("text").text()
            if part.get("type").text() not in (kind, "text"):
                raise part.get("type").error(f"expected {kind}")
    if not (item.get("encrypted_content").text("") or item.get("content").value):
        out.held(item.get("id"))
    _output(item.whole(), out)


def _approval(item: Node, out: Lifter) -> None:
    item.skip("id")
    approves = item.get("approve").flag()
    text = "approved" if approves else item.get("reason").text("") or "denied"
    # A reason that reads as a yes must still deny when it is sent again.
    is_error = not approves and client_calls.is_consent(text)
    out.result([Text(text=text)], call_id=item.get("approval_request_id").text(), is_error=is_error)


def _answer(call_type: str, item: Node, out: Lifter) -> None:
    """The output of a patch, a shell or a computer, as a result."""
    item.skip("id", "status", "max_output_length", "acknowledged_safety_checks")
    output, is_error = item.get("output"), item.get("status").value == "failed"
    if call_type == client_calls.COMPUTER:
        content = [_part(output, out)]
    elif call_type == client_calls.SHELL:
        text, is_error = _shell_output(output)
        content = [Text(text=text)]
    else:
        content = [Text(text=output.text(""))]
    # The SDK's output of a local shell names its call in `id`.
    call_id = item.get("call_id").text("") or item.get("id").text()
    out.result(content, call_id=call_id, is_error=is_error)


def _shell_output(output: Node) -> tuple[str, bool]:
    """The text of a shell's runs, and whether one failed."""
    runs = [run.whole() for run in output.items()]
    codes = [run.get("outcome").whole().get("exit_code") for run in output.items()]
    for code, stream, other in ((0, "stdout", "stderr"), (1, "stderr", "stdout")):
        if codes == [code] and not runs[0].get(other):
            return output.items()[0].get(stream).text(""), code != 0
    output.lose("flattened", "the streams and exit codes of the commands are kept as JSON text")
    return json_text(runs), any(code != 0 for code in codes)


def _output(item: Json, out: Lifter) -> None:
    out.reply({"object": "response", "status": "completed", "output": [item]})


def _said(content: Node) -> list[Json]:
    if isinstance(content.value, str):
        return [{"type": "output_text", "text": content.text()}]
    said = []
    for block in content.items():
        block.skip(_MARKER, "logprobs")
        match block.get("type").text():
            case "output_text" | "input_text" | "text":
                cited = [each.whole() for each in block.get("annotations").items()]
                text = block.get("text").text()
                said.append({"type": "output_text", "text": text, "annotations": cited})
            case "refusal":
                said.append({"type": "refusal", "refusal": block.get("refusal").text()})
            case _:
                said.append(block.whole())
    return said


def _content(content: Node, out: Lifter) -> list[Part]:
    if isinstance(content.value, str):
        return [Text(text=content.text())]
    return [_part(block, out) for block in content.items()]


def _part(block: Node, out: Lifter) -> Part:
    out.marker(block, _MARKER)
    block.get("detail").lose_unless("auto")
    match block.get("type").text():
        case "input_text" | "output_text" | "text":
            return Text(text=block.get("text").text())
        case "input_image" | "computer_screenshot":
            if id := block.get("file_id").text(""):
                return parts.linked_file(id, out.provider, "image")
            return parts.from_url(block, block.get("image_url").text(""))
        case "input_file":
            name = block.get("filename").text("")
            if id := block.get("file_id").text(""):
                return parts.linked_file(id, out.provider, "document", name=name)
            if url := block.get("file_url").text(""):
                return parts.from_url(block, url, name, "document")
            return file_part(block, block)
        case "input_audio":
            if url := block.get("audio_url").text(""):
                return parts.from_url(block, url, kind="audio")
            if id := block.get("file_id").text(""):
                return parts.linked_file(id, out.provider, "audio")
            return audio_part(block.get("input_audio"))
    return parts.unknown(block)
