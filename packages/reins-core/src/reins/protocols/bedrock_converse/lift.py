"""A Converse request as events. A block is an object with one key, which names its kind."""

from reins import Document, Text, ToolSpec
from reins.events import Part
from reins.protocols.bedrock_converse.encode import FORMATS, TEXT_DOCUMENTS
from reins.protocols.claude_shared.lift import search_result, thinking
from reins.wire import Json, json_text, parse_json
from reins.wire.lifter import Lifter, Node, SettingsReader, Step, parts

_MEDIA = ("image", "document", "video", "audio")
_FORMAT = "outputConfig.textFormat"
_NAMES = {
    "max_tokens": "maxTokens",
    "temperature": "temperature",
    "top_p": "topP",
    "stop": "stopSequences",
}


def lift(body: Json, out: Lifter) -> None:
    _settings(out.settings)
    if config := out.body.get("toolConfig"):
        config.skip("toolChoice")
        for tool in _blocks(config.get("tools"), out):
            _tool(tool, out)
    out.held(out.body.get("promptVariables"))
    _system(out.body.get("system"), out)
    for message in out.messages(plain=_plain):
        role, content = message.get("role"), message.get("content")
        match role.text():
            case "user":
                _user(content, out)
            case "assistant":
                said = {"content": [_model_block(block) for block in _blocks(content, out)]}
                out.reply({"output": {"message": said}, "stopReason": "end_turn"})
            case "system":
                _system(content, out)
            case other:
                raise role.error(f"expected user or assistant, found {other!r:.40}")


def _settings(settings: SettingsReader) -> None:
    for name, key in _NAMES.items():
        settings.take(name, f"inferenceConfig.{key}")
    settings.skip("modelId")
    settings.skip("toolConfig.tools")
    thinking(settings, "additionalModelRequestFields.")
    settings.pass_on("guardrailConfig", "performanceConfig")
    settings.take("service_tier", "serviceTier.type")
    for key, choice in (("auto", "auto"), ("any", "required")):
        settings.set("tool_choice", settings.at(f"toolConfig.toolChoice.{key}"), choice)
    tool = settings.at("toolConfig.toolChoice.tool.name")
    settings.set("tool_choice", tool, {"name": tool.value})
    if schema := settings.at(f"{_FORMAT}.structure.jsonSchema.schema"):
        settings.skip(f"{_FORMAT}.type")
        settings.skip(f"{_FORMAT}.structure.jsonSchema.name")
        try:
            settings.set("output_schema", schema, parse_json(str(schema.value)))
        except ValueError:
            schema.lose("ignored_setting", "the schema is not JSON text")


def _plain(message: Json) -> list[Step] | None:
    role = message["role"]
    if len(message) != 2 or role not in ("user", "assistant"):
        return None
    steps: list[Step] = []
    for block in message["content"]:
        ((kind, inner),) = block.items()
        if role == "assistant" and kind == "text":
            steps.append(("text", inner, {}))
        elif role == "assistant" and kind == "toolUse" and len(inner) == 3:
            steps.append(("call", inner["toolUseId"], inner["name"], inner["input"], {}))
        elif role == "assistant":
            signed = block["reasoningContent"]["reasoningText"]
            if len(inner) != 1 or len(signed) != 2 or not signed["signature"].strip():
                return None
            steps.append(("thinking", signed["text"], {"thinkingSignature": signed["signature"]}))
        elif kind == "toolResult" and len(inner) == 2 + (inner.get("status") == "success"):
            (only,) = inner["content"]
            if len(only) != 1:
                return None
            steps.append(("result", inner["toolUseId"], "", only["text"]))
        elif kind != "text":
            return None
        elif steps and steps[-1][0] == "user":
            steps[-1][1].append(inner)
        else:
            steps.append(("user", [inner]))
    return steps


def _blocks(content: Node, out: Lifter) -> list[Node]:
    for block in content.items():
        out.marker(block, "cachePoint")
    return [block for block in content.items() if not block.get("cachePoint")]


def _tool(tool: Node, out: Lifter) -> None:
    if not (given := tool.get("toolSpec")):
        out.provider_tool(tool)
        return
    spec = ToolSpec(
        given.get("name").text(),
        given.get("description").text(""),
        given.get("inputSchema").get("json").whole(),
        given.get("strict").flag(),
    )
    out.tool(tool, spec)


def _system(content: Node, out: Lifter) -> None:
    for block in _blocks(content, out):
        if (text := _text_of(block)) is not None:
            out.system(text)
        else:
            block.lose("unknown_part", "a system prompt or a note holds only text")


def _text_of(block: Node) -> str | None:
    if (guarded := block.get("guardContent")) and guarded.get("text"):
        block.lose("flattened", "the text is kept, but no longer marked for a guardrail")
        return guarded.get("text").get("text").text()
    return block.get("text").text() if block.get("text") else None


def _user(content: Node, out: Lifter) -> None:
    said: list[Part] = []
    for block in _blocks(content, out):
        if not (result := block.get("toolResult")):
            said += _parts(block)
            continue
        out.user(said)
        said = []
        out.result(
            [part for inner in _blocks(result.get("content"), out) for part in _parts(inner)],
            call_id=result.get("toolUseId").text(),
            is_error=result.get("status").text("") == "error",
        )
    out.user(said)


def _parts(block: Node) -> list[Part]:
    if (text := _text_of(block)) is not None:
        return [Text(text=text)]
    if "json" in block.value:
        return [Text(text=json_text(block.get("json").value))]
    if found := block.get("searchResult"):
        return search_result(found)
    for kind in _MEDIA:
        if block.get(kind):
            return [_cited(_media(block, kind), block.get(kind))]
    return [parts.unknown(block)]


def _media(block: Node, kind: str) -> Part:
    media = block.get(kind)
    source, name = media.get("source"), media.get("name").text("")
    mime = _mime(kind, media.get("format").text("txt" if kind == "document" else None))
    if data := source.get("bytes"):
        return parts.media(mime, data.text(), name)
    if text := source.get("text"):
        return parts.text_document(text.text(), name)
    if content := source.get("content"):
        return parts.text_document("\n".join(b.get("text").text() for b in content.items()), name)
    if stored := source.get("s3Location"):
        return parts.linked_url(block, stored.get("uri").text(), kind, mime=mime, name=name)
    return parts.linked(block)


def _cited(part: Part, media: Node) -> Part:
    citations = isinstance(part, Document) and media.get("citations")
    asks = citations and citations.get("enabled").flag()
    return part.model_copy(update={"cite": True}) if asks else part


def _mime(kind: str, format: str) -> str:
    prefix = "application" if kind == "document" else kind
    text = (mime for mime, name in TEXT_DOCUMENTS.items() if name == format)
    known = (mime for mime, name in FORMATS.items() if name == format and mime.startswith(prefix))
    return next(text, None) or next(known, f"{prefix}/{format}")


def _model_block(block: Node) -> Json:
    """The block as it is, once what the decoder reads of it has been checked."""
    if text := block.get("text"):
        text.text()
    elif reasoning := block.get("reasoningContent"):
        if signed := reasoning.get("reasoningText"):
            signed.get("text").text()
            signed.get("signature").text("")
        else:
            reasoning.get("redactedContent").text()
    elif call := block.get("toolUse"):
        call.get("toolUseId").text()
        call.get("name").text()
        call.skip("input", "type")
    else:
        block.whole()
    return {key: value for key, value in block.value.items() if value is not None}
