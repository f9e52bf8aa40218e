"""Reads what both protocols write alike."""

from reins import ToolSpec
from reins.events import Part
from reins.wire.lifter import Node, SettingsReader, parts

_CLIP_TYPES = {"UklG": "audio/wav", "T2dn": "audio/ogg", "Zkxh": "audio/flac"}
_FREE_TEXT = {
    "type": "object",
    "properties": {"input": {"type": "string", "description": "The whole input, as plain text."}},
    "required": ["input"],
    "additionalProperties": False,
}


def shared_settings(settings: SettingsReader) -> None:
    for name in ("temperature", "top_p", "parallel_tool_calls"):
        settings.take(name, name)
    for path in ("model", "stream", "stream_options"):
        settings.skip(path)
    if settings.at("service_tier").value != "auto" and not settings.pass_on("service_tier"):
        settings.take("service_tier", "service_tier")
    settings.pass_on("user", "safety_identifier", "prompt_cache_retention")
    settings.take("cache_key", "prompt_cache_key")
    if settings.at("prompt_cache_key").value:
        settings.cache()  # Who names a cache expects one, and Claude has none unless it is asked.
    if (mode := settings.at("prompt_cache_options.mode")).value == "explicit":
        settings.set("cache", mode, False)  # Until a breakpoint is found.
    settings.pass_on("prompt_cache_options.ttl")

    choice = settings.at("tool_choice")
    if not isinstance(choice.value, dict):
        # `any` is Mistral's word.
        settings.set("tool_choice", choice, "required" if choice.value == "any" else choice.value)
        return
    choice.whole()
    # Chat nests the fields under the type's name.
    inner = choice.value.get(str(choice.value.get("type", "function")))
    fields = inner if isinstance(inner, dict) else choice.value
    mode, listed = fields.get("mode", "required"), fields.get("tools")
    if mode == "required" and isinstance(listed, list) and len(listed) == 1:
        fields = listed[0].get("function", listed[0]) if isinstance(listed[0], dict) else {}
    if isinstance(fields, dict) and "name" in fields:
        settings.set("tool_choice", choice, {"name": fields["name"]})
    else:
        choice.lose("changed_setting", "the choice is among all the tools, not only those named")
        settings.set("tool_choice", choice, mode)


def output_format(settings: SettingsReader, under: str, named: str) -> None:
    """The reply's form is `under` a path, and its schema's name under the path `named`."""
    schema = settings.at(f"{named}.schema", f"{under}.schema")
    value = schema.value
    if isinstance(value, dict) and (about := settings.at(f"{named}.description")).value:
        words = dict.fromkeys(filter(None, (about.value, value.get("description"))))
        value = {**value, "description": "\n\n".join(map(str, words))}
    settings.set("output_schema", schema, value)
    settings.skip(f"{named}.name")
    settings.skip(f"{named}.strict")
    if (kind := settings.at(f"{under}.type")).value == "json_object":
        settings.set("json_mode", kind, True)


def custom_function(tool: Node) -> ToolSpec:
    """The function that stands in for a custom tool, whose input is free text."""
    description, format = tool.get("description").text(""), tool.get("format")
    # Chat nests the grammar once more.
    if format and (grammar := format.get("grammar") or format).get("definition"):
        syntax, rules = grammar.get("syntax").text(""), grammar.get("definition").text()
        description += f"\n\nThe text of `input` must follow this {syntax} grammar:\n{rules}"
    return ToolSpec(tool.get("name").text(), description.strip(), _FREE_TEXT)


def file_part(block: Node, file: Node) -> Part:
    """OpenAI's `file`, whose `file_data` is a URL of any kind or bare base64."""
    data, name = file.get("file_data").text(""), file.get("filename").text("")
    if not data or ":" in data[:16]:
        return parts.from_url(block, data, name, "document")
    return parts.media(None, data, name)


def audio_part(clip: Node) -> Part:
    """OpenAI's `input_audio`."""
    if isinstance(clip.value, str):  # Mistral's is bare, and begins as its format does.
        return parts.media(_CLIP_TYPES.get(clip.value[:4], "audio/mpeg"), clip.value)
    format = clip.get("format").text()
    return parts.media(f"audio/{'mpeg' if format == 'mp3' else format}", clip.get("data").text())
