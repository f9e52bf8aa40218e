"""A Chat Completions request as events, in any vendor's dialect."""

from functools import reduce
from typing import Any

from reins import Text
from reins.events import Part
from reins.protocols.openai_chat.details import Details, put_at, signed_values
from reins.protocols.openai_shared.lift import (
    audio_part,
    custom_function,
    file_part,
    output_format,
    shared_settings,
)
from reins.wire import Json, json_text, parse_json
from reins.wire.lifter import Lifter, Node, SettingsReader, Step, parts

_MARKERS = ("cache_control", "prompt_cache_breakpoint")
# The ways in which hosts turn thinking on and off (recorded).
_SWITCHES = (
    "thinking.type",
    "reasoning.enabled",
    "enable_thinking",
    "chat_template_kwargs.enable_thinking",
)
_BUDGETS = ("reasoning.max_tokens", "thinking.budget_tokens")
_THOUGHTS = frozenset({"reasoning_content", "reasoning", "reasoning_details"})
_PLAIN_KEYS = _THOUGHTS | {"role", "content", "tool_calls", "annotations"}
_SAMPLING = "frequency_penalty presence_penalty logit_bias top_k min_p repetition_penalty"


def lift(body: Json, out: Lifter) -> None:
    _settings(out.settings)
    out.marker(out.body, "cache_control")
    _tools(out.body.get("tools"), out)
    for function in out.body.get("functions").items():
        out.function(function)
    for message in out.messages(plain=_plain, markers=_MARKERS):
        out.marker(message, *_MARKERS)
        role, content = message.get("role"), message.get("content")
        match role.text():
            case "system" | "developer":
                out.system_content(content, "text", *_MARKERS)
                _tools(message.get("tools"), out)  # As Kimi adds them, and OpenRouter the effort.
                if (update := message.get("configuration_update")) and update.get("reasoning"):
                    out.settings.change_effort(update.get("reasoning").get("effort"))
            case "user":
                out.user(_content(content, out))
            case "assistant":
                said = _assistant(message, out)
                out.reply({"choices": [{"message": said, "finish_reason": "stop"}]})
            case "tool" | "function":
                out.result(
                    [Text(text=json_text(content.value))]
                    if _is_value(content.value)
                    else _content(content, out),
                    call_id=message.get("tool_call_id").text(""),
                    name=message.get("name").text(""),
                )
            case other:
                raise role.error(f"expected system, user, assistant or tool, found {other!r:.40}")


def _tools(tools: Node, out: Lifter) -> None:
    for tool in tools.items():
        out.marker(tool, *_MARKERS)
        if (kind := tool.get("type").text("function")) == "function":
            out.function(tool.get("function"))
        elif kind == "custom":
            function = custom_function(tool.get("custom"))
            out.calls[function.name] = {"name": function.name, "itemType": "custom"}
            tool.get("custom").whole()
            out.provider_tool(tool, stand_ins=[function])
        else:
            out.provider_tool(tool)


def _settings(settings: SettingsReader) -> None:
    shared_settings(settings)
    settings.take("max_tokens", "max_completion_tokens", "max_tokens")
    settings.take("seed", "seed", "random_seed")
    settings.take("stop", "stop")
    settings.skip("n", 1)
    settings.skip("modalities", ["text"])
    settings.skip("usage")
    settings.pass_on(*_SAMPLING.split(), "verbosity", "prediction")
    legacy = settings.at("function_call")
    settings.set("tool_choice", legacy, legacy.value)
    if not settings.at("tools"):  # The old form has room for one call.
        settings.set("parallel_tool_calls", settings.at("functions"), False)

    if not settings.pass_on(*_SWITCHES, *_BUDGETS):
        switch = settings.at(*_SWITCHES)
        if not settings.at(*_BUDGETS):
            is_off = switch.value in (False, "disabled")
            settings.set("effort", switch, "none" if is_off else "medium")
        settings.budget(*_BUDGETS)
    settings.take("effort", "reasoning_effort", "reasoning.effort")

    output_format(settings, "response_format", "response_format.json_schema")


def _plain(message: Json) -> list[Step] | None:
    role, content = message["role"], message.get("content")
    texts: list[Any] = [content]
    if type(content) is list:
        texts = [each["text"] for each in content if each["type"] == "text" and len(each) == 2]
        if len(texts) != len(content):
            return None
    if role == "user":
        return [("user", texts)] if len(message) == 2 else None
    if role == "tool":
        name, (text,) = message.get("name", ""), texts
        is_plain = len(message) == 3 + bool(name)
        return [("result", message["tool_call_id"], name, text)] if is_plain else None
    if role != "assistant" or message.keys() - _PLAIN_KEYS or message.get("annotations", []) != []:
        return None
    steps = [] if _THOUGHTS.isdisjoint(message) else _thought(message)
    if content is not None and (text := "".join(texts)):
        steps.append(("text", text, {}))
    if type(calls := message.get("tool_calls", [])) is not list:
        return None
    for call in calls:
        function = call["function"]
        if len(call) != 3 + ("index" in call) or call["type"] != "function" or len(function) != 2:
            return None
        args = {} if function["arguments"] == "" else parse_json(function["arguments"])
        steps.append(("call", call["id"], function["name"], args, {}))
    return steps


def _thought(message: Json) -> list[Step]:
    text, other = message.get("reasoning_content", ""), message.get("reasoning", "")
    entries, details = message.get("reasoning_details", []), Details()
    if (type(text), type(other), type(entries)) != (str, str, list):
        raise TypeError
    replay: Json = {"reasoningField": "reasoning"} if other and not text else {}
    texts = [details.add(each, is_whole=True) for each in entries]
    if texts:
        replay = {"reasoningDetails": details.joined()}
    return [("thinking", text or other or "".join(texts), replay)] if text or replay else []


def _is_value(content: object) -> bool:
    """Apps store a result as any JSON value, though only some servers take one."""
    if isinstance(content, list):
        return not all(isinstance(each, dict) and "type" in each for each in content)
    return isinstance(content, dict | int | float)


def _content(content: Node, out: Lifter) -> list[Part]:
    if isinstance(content.value, str):
        return [Text(text=content.text())]
    return [_part(block, out) for block in content.items()]


def _part(block: Node, out: Lifter) -> Part:
    out.marker(block, *_MARKERS)
    match kind := block.get("type").text():
        case "text":
            return Text(text=block.get("text").text())
        case "image_url" | "video_url" | "audio_url" | "document_url" | "file_url":
            link, name = block.get(kind), block.get("document_name").text("")
            if isinstance(link.value, dict):
                link.get("detail").lose_unless("auto")
                link = link.get("url")
            return parts.from_url(block, link.text(), name, kind.removesuffix("_url"))
        case "input_audio":
            return audio_part(block.get(kind))
        case "file":
            # Mistral puts the id in the part itself.
            file = block.get(kind) if isinstance(block.get(kind).value, dict) else block
            if id := file.get("file_id").text(""):
                return parts.linked_file(id, out.provider, name=file.get("filename").text(""))
            if file is not block:
                return file_part(block, file)
    return parts.unknown(block)


def _assistant(message: Node, out: Lifter) -> Json:
    """The message as a reply would hold it. What is not read here is reported as lost."""
    said: Json = {"role": "assistant", "content": _said(message.get("content"), out)}
    for key in ("refusal", "reasoning", "reasoning_content", "reasoning_text"):
        if text := message.get(key).text(""):
            said[key] = text
    for key in ("reasoning_details", "thinking_blocks", "annotations", "images"):
        if items := [item.whole() for item in message.get(key).items()]:
            said[key] = items
    calls = [_call(call, out) for call in message.get("tool_calls").items()]
    if legacy := message.get("function_call"):
        calls.append({"type": "function", "function": _function(legacy)})
    return _with_signatures({**said, "tool_calls": calls}, message)


def _said(content: Node, out: Lifter) -> str | list[Json]:
    if isinstance(content.value, str):
        return content.text()
    blocks: list[Json] = []
    for block in content.items():
        out.marker(block, *_MARKERS)
        match kind := block.get("type").text():
            case "text" | "refusal":
                blocks.append({"type": "text", "text": block.get(kind).text()})
            case "thinking":
                block.skip("closed")
                signature = block.get("signature").text("")
                blocks.append({"type": kind, kind: block.get(kind).value, "signature": signature})
            case "reasoning" if isinstance(block.value.get("summary"), list):
                blocks.append(block.whole())
            case _:
                block.lose("unknown_part", "this is stored, but a Chat request has no place for it")
                blocks.append(block.whole())
    return blocks


def _call(call: Node, out: Lifter) -> Json:
    call.skip("index")
    out.marker(call, *_MARKERS)
    made: Json = {"id": call.get("id").text(""), "type": "function"}
    if custom := call.get("custom"):
        call.lose("flattened", "a custom tool's call is kept as a function's, with its input")
        arguments = json_text({"input": custom.get("input").text("")})
        return {**made, "function": {"name": custom.get("name").text(), "arguments": arguments}}
    call.skip("type")
    return _with_signatures({**made, "function": _function(call.get("function"))}, call)


def _with_signatures(made: Json, holder: Node) -> Json:
    """`made`, with the signed keys of `holder` wherever its gateway put them."""
    for path, value in signed_values(holder.value):
        reduce(Node.get, path[:-1], holder).skip(path[-1])
        put_at(made, path, value)
    return made


def _function(function: Node) -> Json:
    arguments = function.get("arguments")
    is_text = isinstance(arguments.value, str | None)
    text = arguments.text("") if is_text else json_text(arguments.value)
    return {"name": function.get("name").text(), "arguments": text}
