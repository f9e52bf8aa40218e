"""A generateContent request as events.

The API takes each key in camelCase or in snake_case, and one value where it expects a list.
"""

from functools import cache
from itertools import product
from typing import Any

from pydantic.alias_generators import to_camel, to_snake

from reins import Text, ToolSpec, WebSearch
from reins.events import Part
from reins.protocols.google_gemini.media import FILES, YOUTUBE
from reins.wire import Json, json_text
from reins.wire.lifter import Lifter, Node, SettingsReader, Step, parts

_COUNTS = frozenset(
    {"minItems", "maxItems", "minLength", "maxLength", "minProperties", "maxProperties"}
)
_MODES = {"AUTO": "auto", "VALIDATED": "auto", "NONE": "none", "ANY": "required"}
_NAMES = {
    "max_tokens": "maxOutputTokens",
    "temperature": "temperature",
    "top_p": "topP",
    "seed": "seed",
    "stop": "stopSequences",
}
_ONLY_GEMINI = (
    "topK presencePenalty frequencyPenalty mediaResolution responseModalities imageConfig"
)
_snake = cache(to_snake)


def lift(body: Json, out: Lifter) -> None:
    _settings(out.settings)
    for tool in _get(out.body, "tools").each():
        for declaration in _get(tool, "functionDeclarations").each():
            _declaration(declaration, out)
        for key in tool.value:
            if to_camel(key) != "functionDeclarations" and (own := tool.get(key)):
                search = [WebSearch()] if to_camel(key).startswith("googleSearch") else []
                out.provider_tool(own, {key: own.value}, stand_ins=search)
    out.held(_get(out.body, "cachedContent"))
    if system := _get(out.body, "systemInstruction"):
        _system(system, out)
    for content in out.messages(or_one=True, in_chunks=True, plain=_plain):
        if isinstance(content.value, str):
            out.user([Text(text=content.text())])
            continue
        role = content.get("role")
        match role.text("").lower():
            case "user" | "function" | "tool" | "":
                _user(_parts_of(content), out)
            case "model":
                said = {"parts": [_model_part(part) for part in _parts_of(content)]}
                out.reply({"candidates": [{"content": said, "finishReason": "STOP"}]})
            case "system":
                _system(content, out)
            case other:
                raise role.error(f"expected user or model, found {other!r:.40}")


def _settings(settings: SettingsReader) -> None:
    def paths(key: str, under: str = "generationConfig") -> list[str]:
        """The key in each mix of the two spellings, which clients do send."""
        spellings = ({each, _snake(each)} for each in f"{under}.{key}".split("."))
        return sorted(map(".".join, product(*spellings)))

    for name, key in _NAMES.items():
        settings.take(name, *paths(key))
    settings.skip("model")
    for key, default in (("candidateCount", 1), ("responseModalities", ["TEXT"])):
        for path in paths(key):
            settings.skip(path, default)
    settings.pass_on("safetySettings", *(f"generationConfig.{x}" for x in _ONLY_GEMINI.split()))

    if schema := settings.at(*paths("responseJsonSchema")):
        settings.set("output_schema", schema, _unless_json_schema(schema.value))
    elif schema := settings.at(*paths("responseSchema")):
        settings.set("output_schema", schema, _subschema(schema.value))
    kind = settings.at(*paths("responseMimeType"))
    if kind.value == "application/json" and not schema:
        settings.set("json_mode", kind, True)
    elif kind.value not in (None, "text/plain", "application/json"):
        kind.lose("ignored_setting", "only JSON can be asked for")

    if not settings.pass_on("generationConfig.thinkingConfig"):
        shown = settings.at(*paths("thinkingConfig.includeThoughts"))
        settings.set("reasoning_summary", shown, shown.value)
        if shown.value and not settings.at(*paths("thinkingConfig.thinkingBudget")):
            settings.set("effort", shown, "medium")  # Gemini thinks unless it is told not to.
        settings.budget(*paths("thinkingConfig.thinkingBudget"))
        level = settings.at(*paths("thinkingConfig.thinkingLevel"))
        settings.set("effort", level, str(level.value).lower())

    mode = settings.at(*paths("functionCallingConfig.mode", "toolConfig"))
    names = settings.at(*paths("functionCallingConfig.allowedFunctionNames", "toolConfig"))
    choice: object = _MODES.get(str(mode.value).upper(), [mode.value])
    if choice == "required" and isinstance(names.value, list) and len(names.value) == 1:
        choice = {"name": names.value[0]}
    elif names.value:
        names.lose("changed_setting", "the choice is among all the tools, not only those named")
    settings.set("tool_choice", mode, choice)


def _plain(content: Json) -> list[Step] | None:
    role = content.get("role", "user")
    if len(content) != 1 + ("role" in content) or role not in ("user", "model"):
        return None
    steps: list[Step] = []
    for part in content["parts"]:
        signature = part.get("thoughtSignature") or part.get("thought_signature", "")
        replay = {"thoughtSignature": signature} if signature.strip() and role == "model" else {}
        is_thought = role == "model" and part.get("thought") is True
        if len(part) != 1 + len(replay) + is_thought:
            return None
        if is_thought and part["text"]:
            steps.append(("thinking", part["text"], replay and {"thinkingSignature": signature}))
        elif role == "model" and "text" in part:
            steps.append(("text", part["text"], replay))
        elif role == "model":
            call = part.get("functionCall") or part["function_call"]
            if len(call) != 1 + ("id" in call) + ("args" in call):
                return None
            steps.append(("call", call.get("id", ""), call["name"], call.get("args", {}), replay))
        elif "text" not in part:
            result = part.get("functionResponse") or part["function_response"]
            keys = list((response := result["response"]).keys())
            text = response["output"] if keys == ["output"] else json_text(response)
            if len(result) != 2 + ("id" in result) or keys in ([], ["error"]) or not text:
                return None
            steps.append(("result", result.get("id", ""), result["name"], text))
        elif steps and steps[-1][0] == "user":
            steps[-1][1].append(part["text"])
        else:
            steps.append(("user", [part["text"]]))
    return steps


def _get(node: Node, key: str) -> Node:
    return node.get(key, _snake(key))


def _parts_of(content: Node) -> list[Node]:
    return content.get("parts").each()


def _system(content: Node, out: Lifter) -> None:
    if isinstance(content.value, str):
        out.system(content.text())
        return
    content.skip("role")
    for part in _parts_of(content):
        out.system(part.text() if isinstance(part.value, str) else part.get("text").text(""))


def _declaration(declaration: Node, out: Lifter) -> None:
    schema = None
    if given := _get(declaration, "parametersJsonSchema"):
        schema = _unless_json_schema(given.whole())
    elif given := declaration.get("parameters"):
        schema = _json_schema(given.whole())
    name, description = declaration.get("name").text(), declaration.get("description").text("")
    spec = ToolSpec(name, description, schema) if schema else ToolSpec(name, description)
    out.tool(declaration, spec)


def _unless_json_schema(schema: Any) -> Any:
    """Gemini CLI writes Google's own `Schema` even where JSON Schema is asked for."""
    is_googles = isinstance(schema, dict) and str(schema.get("type")).isupper()
    return _json_schema(schema) if is_googles else schema


def _json_schema(given: Json) -> Json:
    """Google's `Schema`, a subset of OpenAPI, as the JSON Schema that other providers take."""
    schema: Json = {}
    for key, value in given.items():
        match key := to_camel(key) if "_" in key else key:
            case "type" if isinstance(value, str):
                if value != "TYPE_UNSPECIFIED":
                    schema[key] = value.lower()
            case "properties" | "defs" | "$defs" if isinstance(value, dict):
                named = {name: _subschema(each) for name, each in value.items()}
                schema["$defs" if key == "defs" else key] = named
            case "items" | "additionalProperties" | "anyOf":
                schema[key] = _subschema(value)
            case "ref":
                schema["$ref"] = value.replace("#/defs/", "#/$defs/")
            case _ if key in _COUNTS:
                schema[key] = int(value)  # Protobuf writes a 64-bit integer as a string.
            case _ if key not in ("nullable", "propertyOrdering"):
                schema[key] = value
    return {"anyOf": [schema, {"type": "null"}]} if given.get("nullable") else schema


def _subschema(value: Any) -> Any:
    if isinstance(value, list):
        return [_subschema(each) for each in value]
    return _json_schema(value) if isinstance(value, dict) else value


def _user(content: list[Node], out: Lifter) -> None:
    said: list[Part] = []
    for part in content:
        if isinstance(part.value, dict) and (response := _get(part, "functionResponse")):
            out.user(said)
            said = []
            _response(response, out)
        else:
            said.append(_part(part, out))
    out.user(said)


def _response(node: Node, out: Lifter) -> None:
    response = node.get("response").whole() if node.get("response") else {}
    # By Google's convention these two keys hold the result. Otherwise the whole object is it.
    is_error = list(response) == ["error"]
    said: Any = (
        next(iter(response.values())) if is_error or list(response) == ["output"] else response
    )
    are_texts = isinstance(said, list) and len(said) > 1 and all(type(s) is str for s in said)
    if are_texts and said[0].startswith("<untrusted "):
        texts = said  # The encoder's own form, for a result in several pieces.
    else:
        texts = [said if isinstance(said, str) else json_text(said)]
    media = [_part(part, out) for part in _parts_of(node)]
    content = [Text(text=text) for text in texts if text and (response or not media)]
    out.result(
        [*content[:1], *media, *content[1:]] if len(content) == 2 else [*content, *media],
        call_id=node.get("id").text(""),
        name=node.get("name").text(),
        is_error=is_error,
    )


def _part(part: Node, out: Lifter) -> Part:
    if isinstance(part.value, str):
        return Text(text=part.text())
    if text := part.get("text"):
        return Text(text=text.text())
    if blob := _get(part, "inlineData"):
        name = _get(blob, "displayName").text("")
        return parts.media(_get(blob, "mimeType").text(), blob.get("data").text(), name)
    if not (file := _get(part, "fileData")):
        return parts.unknown(part)
    uri, mime = _get(file, "fileUri").text(), _get(file, "mimeType").text("") or None
    name = _get(file, "displayName").text("")
    if uri.startswith(FILES):
        return parts.linked_file(uri, out.provider, mime=mime, name=name)
    mime = mime or ("video/*" if YOUTUBE.match(uri) else None)
    return parts.linked_url(part, uri, mime=mime, name=name)


def _model_part(part: Node) -> Json:
    """The part as the model sent it."""
    if isinstance(part.value, str):
        return {"text": part.value}
    sent: Json = {"thought": True} if part.get("thought").flag() else {}
    if signature := _get(part, "thoughtSignature").text(""):
        sent["thoughtSignature"] = signature
    if text := part.get("text"):
        return {**sent, "text": text.text()}
    if call := _get(part, "functionCall"):
        args = call.get("args").whole() if call.get("args") else {}
        named = {"id": call.get("id").text(""), "name": call.get("name").text(), "args": args}
        return {**sent, "functionCall": named}
    return _camel_case(part.whole())


def _camel_case(fields: Json, depth: int = 2) -> Json:
    """Deeper keys are a tool's own data."""
    return {
        to_camel(key) if "_" in key else key: (
            _camel_case(value, 1) if depth > 1 and isinstance(value, dict) else value
        )
        for key, value in fields.items()
        if value is not None
    }
