"""A request to `/api/chat` as events."""

from reins import Text
from reins.events import Part
from reins.wire import Json
from reins.wire.lifter import Lifter, Node, SettingsReader, Step, parts

# An image comes with no type. These are how WebP, JPEG and GIF begin in base64.
_IMAGE_TYPES = {"UklG": "image/webp", "/9j/": "image/jpeg", "R0lG": "image/gif"}


def lift(body: Json, out: Lifter) -> None:
    _settings(out.settings)
    for tool in out.body.get("tools").items():
        if tool.get("type").text("function") == "function":
            out.function(tool.get("function"))
        else:
            out.provider_tool(tool)
    for message in out.messages(plain=_plain):
        match (role := message.get("role")).text().lower():
            case "system":
                out.system(message.get("content").text(""))
            case "user":
                out.user(_content(message))
            case "tool":
                id, name = message.get("tool_call_id").text(""), message.get("tool_name").text("")
                out.result(_content(message), call_id=id, name=name)
            case "assistant":
                said: Json = {key: message.get(key).text("") for key in ("thinking", "content")}
                said["tool_calls"] = [call.whole() for call in message.get("tool_calls").items()]
                out.reply({"message": said, "done": True, "done_reason": "stop"})
            case _:
                raise role.error("expected system, user, assistant or tool")


def _settings(settings: SettingsReader) -> None:
    for name in ("temperature", "top_p", "seed", "stop"):
        settings.take(name, f"options.{name}")
    settings.take("max_tokens", "options.num_predict")
    settings.skip("model")
    settings.skip("stream")
    think = settings.at("think")
    level = ("none", "medium")[think.value] if type(think.value) is bool else think.value
    settings.set("effort", think, level)
    if (format := settings.at("format")).value == "json":
        settings.set("json_mode", format, True)
    else:
        settings.take("output_schema", "format")
    settings.pass_on("keep_alive", "options.num_ctx", "options.top_k", "options.min_p")


def _plain(message: Json) -> list[Step] | None:
    role, text = message["role"], message["content"]
    if role == "user":
        return [("user", [text])] if len(message) == 2 and text else None
    if (
        role == "tool"
        and text
        and message.keys() <= {"role", "content", "tool_name", "tool_call_id"}
    ):
        return [("result", message.get("tool_call_id", ""), message.get("tool_name", ""), text)]
    if role != "assistant" or not message.keys() <= {"role", "content", "tool_calls", "thinking"}:
        return None
    thought = message.get("thinking", "")
    steps: list[Step] = [] if thought == "" else [("thinking", thought, {})]
    steps += [] if text == "" else [("text", text, {})]
    for call in message.get("tool_calls", ()):
        function = call["function"]
        steps.append(("call", call.get("id", ""), function["name"], function["arguments"], {}))
    return steps


def _content(message: Node) -> list[Part]:
    text = message.get("content").text("")
    images = [image.text() for image in message.get("images").items()]
    media = [parts.media(_IMAGE_TYPES.get(data[:4], "image/png"), data) for data in images]
    return [Text(text=text), *media] if text else media
