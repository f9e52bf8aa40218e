"""The judge of Chat Completions. Shapes follow the SDK's `ChatCompletionMessageParam`."""

import re
from dataclasses import dataclass, replace

from reins import ModelRef
from reins.rulebook import claude, gpt, media
from reins.rulebook.node import Node, distinct, opened, paired, shown
from reins.wire import Json, parse_json

_OPENAI_OPTIONS = """audio frequency_penalty function_call functions logit_bias logprobs
    max_completion_tokens max_tokens metadata modalities moderation n parallel_tool_calls
    prediction presence_penalty prompt_cache_key prompt_cache_options prompt_cache_retention
    reasoning_effort response_format safety_identifier seed service_tier stop store stream
    stream_options temperature tool_choice tools top_logprobs top_p user verbosity
    web_search_options"""
# `ChatCompletionRequest` in the mistralai SDK; the API forbids extra fields.
_MISTRAL_OPTIONS = """frequency_penalty guardrails max_tokens metadata n parallel_tool_calls
    prediction presence_penalty prompt_cache_key prompt_mode random_seed reasoning_effort
    response_format safe_prompt service_tier stop stream temperature tool_choice tools top_p"""
_ACTS = ("tool_calls", "function_call", "audio")
_ROLES = ("system", "user", "assistant", "tool")


@dataclass(frozen=True, slots=True, kw_only=True)
class _Departures:
    """How a provider departs from the rules that hold for all."""

    roles: tuple[str, ...] = (*_ROLES, "developer", "function")
    options: str | None = None
    """The only options that it takes, if it rejects others."""
    refused: tuple[str, ...] = ()
    assistant_fields: str | None = None
    call_id: str = ".+"
    empty_calls: bool = False
    parts: tuple[str, ...] | None = None
    text_results: bool = False
    formats: tuple[str, ...] = ("text", "json_object", "json_schema")
    strict_order: bool = False
    """No user or system message straight after a result, and prefill only with `prefix`."""
    reasoning_echo: str | None = None
    """The models that think unless told not to, and then want each calling turn's reasoning."""
    most_stops: int | None = None
    highest_temperature: float = 2
    efforts: tuple[str, ...] | None = None
    tool_types: tuple[str, ...] | None = None
    named_choice: bool = True
    image_links: bool = True
    model_in_url: bool = False
    resells: bool = False
    """It also serves other makers' models, which validate for themselves."""


_OPENAI = _Departures(
    options=_OPENAI_OPTIONS,
    assistant_fields="audio function_call refusal annotations",
    call_id=".{1,40}",
    parts=("text", "image_url", "input_audio", "file"),
    most_stops=4,
    efforts=gpt.EFFORTS,
    tool_types=("function", "custom"),
    text_results=True,
)
_DIALECTS = {
    "openai": _OPENAI,
    "azure": replace(_OPENAI, model_in_url=True, resells=True),
    "deepseek": _Departures(
        roles=_ROLES,
        parts=("text", "image_url"),
        text_results=True,
        formats=("text", "json_object"),
        reasoning_echo="(?!deepseek-chat$)",
        most_stops=16,
    ),
    "mistral": _Departures(
        roles=_ROLES,
        options=_MISTRAL_OPTIONS,
        assistant_fields="prefix",
        call_id="[a-zA-Z0-9]{9}",
        empty_calls=True,
        strict_order=True,
        highest_temperature=1.5,
    ),
    "groq": _Departures(
        assistant_fields="reasoning function_call",
        refused=("logit_bias", "top_logprobs", "thinking"),
        text_results=True,
        most_stops=4,
        tool_types=("function", "browser_search", "code_interpreter", "mcp"),
    ),
    "xai": _Departures(roles=(*_ROLES, "function")),
    "cerebras": _Departures(assistant_fields="reasoning", refused=("store",), text_results=True),
    "moonshot": _Departures(
        reasoning_echo=r"kimi-k(2\.[5-9]|2-thinking|[3-9])", highest_temperature=1
    ),
    "zai": _Departures(
        most_stops=4,
        highest_temperature=1,
        tool_types=("function", "retrieval", "web_search", "mcp"),
    ),
    "lm-studio": _Departures(named_choice=False),
    "ollama": _Departures(efforts=("none", "low", "medium", "high", "max"), image_links=False),
}


def check(body: Json, model: ModelRef | None = None) -> list[str]:
    """The rules of Chat Completions, in the provider's dialect, that `body` breaks."""
    root = opened(body)
    provider = model.provider if model else "openai"
    model_id = model.id if model else root["model"].text()
    dialect = _DIALECTS.get(provider, _Departures())
    hosted = provider in gpt.HOSTS
    known = gpt.gpt_of(model_id) if hosted else None
    if dialect.resells and known is None:
        hosted, dialect = False, _Departures(model_in_url=dialect.model_in_url)
    if not dialect.model_in_url:
        root["model"].required().text()
    if dialect.options is not None:
        root.fields("messages", f"model {dialect.options}")
    for key in dialect.refused:
        root[key].forbid("this provider does not support this field")

    messages = root["messages"].some()
    parts = [part for message in messages for part in _message(message, dialect, hosted)]
    _pairing(messages)
    if dialect.strict_order:
        _order(messages)
    _tools(root, dialect, hosted)
    _settings(root, dialect, hosted)
    if dialect.reasoning_echo:
        _echo(root, messages, thinks=bool(re.match(dialect.reasoning_echo, model_id)))
    _model_at_host(root, provider, model_id.lower())
    if known:
        _gpt(root, parts, known, model_id)
    if claude.claude_of(model_id):
        claude.cache_markers([part["cache_control"] for part in parts if part["cache_control"]])
    return list(root.faults)


def _message(message: Node, dialect: _Departures, hosted: bool) -> list[Node]:
    """Judge one message, and give its content parts."""
    role = message["role"].required().one_of(dialect.roles)
    content = message["content"]
    if role == "assistant":
        if dialect.assistant_fields is not None:
            message.fields("role", f"content name tool_calls {dialect.assistant_fields}")
        spoken = content.value if dialect.strict_order else bool(content)
        if not (spoken or any(message[key].value for key in _ACTS)):
            message.fault("an assistant message needs content or tool calls")
        calls = message["tool_calls"]
        for call in calls.some() if calls and not dialect.empty_calls else calls.items():
            call["id"].matching(dialect.call_id)
            if hosted:
                call["type"].required()
            if call.kind != "custom":
                call["function"]["name"].matching("[a-zA-Z0-9_-]+" if hosted else ".+")
                arguments = call["function"]["arguments"]
                # Other servers parse them, to fill in the model's chat template.
                if not _is_object(arguments.required().text()) and not hosted:
                    arguments.fault("must be the text of a JSON object")
    elif not (role == "system" and message["tools"] and not hosted):  # Kimi adds tools so.
        content.required()
        if dialect.assistant_fields is not None:
            message.fields("role", "content name" + (" tool_call_id" if role == "tool" else ""))
        if role == "tool":
            message["tool_call_id"].matching(dialect.call_id)
    if not content or isinstance(content.value, str):
        return []
    parts = content.some() if hosted else content.items()
    for part in parts:
        _part(part, role, dialect, hosted)
    return parts


def _is_object(text: str) -> bool:
    try:
        return isinstance(parse_json(text), dict)
    except ValueError:
        return False


def _part(part: Node, role: str, dialect: _Departures, hosted: bool) -> None:
    kind = part["type"].required().text()
    if role == "user" and dialect.parts is not None:
        part["type"].one_of(dialect.parts)
    elif role != "user" and dialect.text_results and kind not in ("text", "refusal"):
        part.fault(f"only a user message may hold a part of the type {shown(kind)}")
    if kind == "text":
        part["text"].required().text()
    elif kind == "image_url":
        image = part["image_url"]
        declared = media.data_url(image if isinstance(image.value, str) else image["url"])
        if declared is None and not dialect.image_links:
            part.fault("this provider does not fetch an image from a URL")
        if declared is not None and dialect.parts and declared not in media.IMAGE_TYPES:
            part.fault(f"{shown(declared)} is not a supported type of image")
    elif kind == "input_audio" and hosted:
        part["input_audio"]["format"].required().one_of(("wav", "mp3"))
        media.decoded(part["input_audio"]["data"])
    elif kind == "file" and hosted and not part["file"]["file_id"]:
        part["file"]["filename"].required()
        if media.data_url(part["file"]["file_data"]) != "application/pdf":
            part.fault("a file must be a PDF in a data URL")


def _pairing(messages: list[Node]) -> None:
    calls: list[Node] = []
    results: list[Node] = []
    for message in messages:
        if message["role"].value == "tool":
            results.append(message["tool_call_id"])
            continue
        paired(calls, results)
        calls, results = [call["id"] for call in message["tool_calls"].items()], []
        distinct(calls, "a call's id")
    paired(calls, results)


def _order(messages: list[Node]) -> None:
    """From the request validator of mistral-common."""
    before = None
    for message in messages:
        role = message["role"].text()
        if (before, role) in (("tool", "user"), ("tool", "system"), ("assistant", "system")):
            message.fault(f"a {role} message cannot come straight after the role {before}")
        if message["prefix"].value is True and message is not messages[-1]:
            message["prefix"].fault("only the last message can be a prefix")
        before = role
    if before not in (None, "user", "tool") and messages[-1]["prefix"].value is not True:
        messages[-1].fault("the last message must be a user's, a result or a prefix")


def _echo(root: Node, messages: list[Node], *, thinks: bool) -> None:
    """From api-docs.deepseek.com/guides/thinking_mode, and anomalyco/opencode#16318."""
    mode = root["thinking"]["type"].one_of(("enabled", "disabled"))
    if mode == "disabled" or not (mode or thinks):
        return
    for message in messages:
        if message["tool_calls"] and not message["reasoning_content"]:
            message.fault("in thinking mode a calling turn must pass back its reasoning_content")


def _model_at_host(root: Node, provider: str, model: str) -> None:
    """Settings that one host refuses for some of its models, or in some company."""
    choice, mode = root["tool_choice"], root["thinking"]["type"].value
    is_forced = choice.value not in (None, "auto", "none")
    thinks = {
        "deepseek": mode == "enabled" or (mode is None and model != "deepseek-chat"),
        "dashscope": root["enable_thinking"].value is True,  # QwenLM/qwen-code#7659
    }
    if is_forced and thinks.get(provider):
        choice.fault("a tool cannot be forced in thinking mode")
    match provider:
        case "groq":  # From its SDK, and vercel/ai#16540.
            if root["reasoning_format"]:
                root["include_reasoning"].forbid("use this or reasoning_format, not both")
            if "qwen3-32b" in model:
                root["reasoning_effort"].one_of(("none", "default"), by="this model")
            elif "gpt-oss" in model:
                root["reasoning_effort"].one_of(("low", "medium", "high"), by="this model")
            if root["tools"].value and root["response_format"].kind.startswith("json"):
                root["response_format"].fault("JSON output cannot be combined with tools")
        case "moonshot":  # From @ai-sdk/moonshotai.
            if model.startswith("kimi-k2") and choice.value == "required":
                choice.fault("this model takes no required tool choice")
            if model.startswith("kimi-k3"):
                root["thinking"].forbid("this model takes reasoning_effort instead")
        case "mistral" if root["temperature"].value == 0 and root["top_p"].value not in (None, 1):
            root["top_p"].fault("must be 1 with greedy sampling")
        case "dashscope" if thinks[provider] and root["response_format"].kind == "json_object":
            root["response_format"].fault("JSON mode cannot be used in thinking mode")
        case "zai" if model.startswith("glm-5.3") and mode == "disabled":  # From pydantic-ai.
            root["thinking"].fault("this model always thinks")
        case "xai" if re.match(r"grok-(?!4\.20.*non-reasoning)", model):  # From pydantic-ai.
            root["stop"].forbid("this model does not support stop sequences")
        case "vllm" if "mistral" in model:  # From its `validate_request_params`.
            root["chat_template_kwargs"].forbid("Mistral's tokenizer takes no template variables")


def _tools(root: Node, dialect: _Departures, hosted: bool) -> None:
    tools = root["tools"].some() if hosted and root["tools"] else root["tools"].items()
    if hosted and len(tools) > 128:
        root["tools"].fault("a request may hold 128 tools")
    for tool in tools if dialect.tool_types else ():
        tool["type"].one_of(dialect.tool_types or ())
    specs = [tool["function"] for tool in tools if tool.kind in ("function", "")]
    offered = distinct([gpt.function(spec, hosted=hosted) for spec in specs], "a tool's name")
    choice = root["tool_choice"]
    if not tools and (hosted or choice.value not in ("auto", "none")):
        choice.forbid("a tool choice needs tools")
    elif choice.kind == "function" and choice["function"]["name"].text() not in offered:
        choice.fault("the chosen tool is not in this request")
    if not dialect.named_choice and isinstance(choice.value, dict):
        choice.fault("this provider takes only auto, none or required")
    if hosted and isinstance(choice.value, str):
        choice.one_of(("auto", "none", "required"))
    if hosted and not tools:
        root["parallel_tool_calls"].forbid("this field needs tools")


def _settings(root: Node, dialect: _Departures, hosted: bool) -> None:
    root["temperature"].number(0, dialect.highest_temperature)
    root["top_p"].number(0, 1)
    root["seed"].number()
    if not isinstance(root["parallel_tool_calls"].value, bool | None):
        root["parallel_tool_calls"].fault("must be true or false")
    stop = root["stop"]
    stops = [stop.text()] if isinstance(stop.value, str) else [each.text() for each in stop.items()]
    if dialect.most_stops and len(stops) > dialect.most_stops:
        stop.fault(f"a request may hold {dialect.most_stops} stop sequences")
    if dialect.efforts:
        root["reasoning_effort"].one_of(dialect.efforts)
    kind = root["response_format"]["type"].one_of(dialect.formats)
    if not hosted:
        return
    if kind == "json_schema":
        gpt.output_schema(root["response_format"]["json_schema"])
    if root["stream"].value is not True:
        root["stream_options"].forbid("this field needs stream to be true")
    if root["max_completion_tokens"]:
        root["max_tokens"].forbid("use max_tokens or max_completion_tokens, not both")


def _gpt(root: Node, parts: list[Node], known: gpt.Gpt, model_id: str) -> None:
    limit = root["max_completion_tokens"] or root["max_tokens"]
    reasons = gpt.settings(known, root, root["reasoning_effort"], limit)
    gpt.breakpoints(known, parts)
    if known.efforts:
        root["max_tokens"].forbid("this model takes max_completion_tokens instead")
    if reasons and known.chat_tools_need_no_effort:
        root["tools"].forbid("on Chat this model takes tools only with a reasoning_effort of none")
    if re.match(r"gpt-6\.3-astra|gpt-6-luna|o3$|o4-mini", model_id):
        root["stop"].forbid("this model does not support stop sequences")
    if "search" not in model_id:
        root["web_search_options"].forbid("only a search model takes this field")
    for part in parts:
        if part.kind == "input_audio":
            part.fault("this model does not support audio")
