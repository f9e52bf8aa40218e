"""What `/api/chat` can carry, and a request to it."""

from typing import assert_never

from reins.wire import (
    Call,
    History,
    Json,
    Messages,
    ModelTurn,
    Names,
    Piece,
    Prompt,
    Reasoning,
    Rules,
    Speech,
    SystemTurn,
    Target,
    Trace,
    Turn,
    UserTurn,
    column,
    has_signature,
)


def _is_plain(text: str, replay: Json) -> bool:
    """There is no slot for a signature, and reasoning goes back whole or not at all."""
    return bool(text) and not has_signature(text, replay)


_RULES = Rules(
    # Ollama takes any id or name, but writes names into the prompt and reads them back from text.
    call_ids=Names("!-~", longest=256),
    tool_names=Names("a-zA-Z0-9_.-"),
    schemas="ollama",
    user_media=frozenset({"image/jpeg", "image/png", "image/webp"}),
    system_notes="anywhere",
    calls_last=True,
    replayable=_is_plain,
    lone_reasoning="needs_content",
)


def rules(target: Target) -> Rules:
    return _RULES


COLUMN = column(
    text="assistant-content",
    thinking=["thinking"],
    call="tool_calls",
    result="tool",
    note=["system"],
    lossy={
        "core.user_message": ["merged"],
        "core.model_text": ["merged"],
        "core.model_thinking": ["merged"],
        "core.tool_call": ["reordered"],
        "core.tool_result": ["error_as_text", "merged", "moved_media"],
    },
    dropped={"core.model_thinking": ["lone_reasoning"]},
)


def preamble(system_prompt: str | None, target: Target) -> list[Json]:
    return [{"role": "system", "content": system_prompt}] if system_prompt else []


def encode(turn: Turn, out: Messages, target: Target) -> None:
    match turn:
        case UserTurn():
            for result in turn.results:
                answer = {"tool_call_id": result.call.id, "tool_name": result.call.name}
                message = {"role": "tool", **answer, **_content(result.content, result.trace)}
                out.place(result.trace, "tool", out.add(message))
            for said in turn.messages:
                message = {"role": "user", **_content(said.content, said.trace)}
                out.place(said.trace, said.slot, out.add(message))
        case ModelTurn():
            _model_turn(turn, out)
        case SystemTurn():
            out.place(turn.trace, "system", out.add({"role": "system", "content": turn.text}))
        case _:
            assert_never(turn)


def _content(pieces: list[Piece], trace: Trace | None) -> Json:
    """A message has one text and a list of images, so the borders and order of pieces are lost."""
    texts = [piece for piece in pieces if isinstance(piece, str)]
    images = [piece.data for piece in pieces if not isinstance(piece, str)]
    if trace and any(isinstance(piece, str) for piece in pieces[1:]):
        trace.lose("merged")
    return {"content": "\n\n".join(texts), **({"images": images} if images else {})}


def _model_turn(turn: ModelTurn, out: Messages) -> None:
    message: Json = {"role": "assistant", "content": ""}
    at = out.add(message)
    prose = [item for item in turn.items if isinstance(item, Speech | Reasoning)]
    fits = [type(item) for item in prose] in ([Speech], [Reasoning], [Reasoning, Speech])
    for item in prose:
        is_text = isinstance(item, Speech)
        key, slot = ("content", "assistant-content") if is_text else ("thinking", "thinking")
        text = item.text
        # A model whose reasoning came in its text has a template that shows no other field.
        if not is_text and item.replay.get("reasoningField") == "think_tags":
            key, text = "content", f"<think>\n{text}\n</think>"
        message[key] = f"{message[key]}\n\n{text}" if message.get(key) else text
        out.place(item.trace, slot, at, key)
        if item.trace and not fits:
            item.trace.lose("merged")
    for index, call in enumerate(item for item in turn.items if isinstance(item, Call)):
        function = {"index": index, "name": call.name, "arguments": call.args}
        message.setdefault("tool_calls", []).append({"id": call.id, "function": function})
        out.place(call.trace, "tool_calls", at, "tool_calls", index)


# Any other word is a 400 (measured on Ollama 0.24.0).
_NEAREST_LEVEL = {"minimal": "low", "xhigh": "high"}


def body(prompt: Prompt, history: History) -> Json:
    # Left to itself, Ollama drops what does not fit its context, before the reply (`truncate`) and
    # during it (`shift`), and says nothing.
    body: Json = {"model": prompt.target.model.id, "truncate": False, "shift": False}
    if tools := _tools(prompt):
        body["tools"] = tools
    if (think := _think(prompt)) is not None:
        body["think"] = think
    if (schema := prompt.output_schema()) is not None:
        body["format"] = schema
    elif prompt.json_mode():
        body["format"] = "json"
    if bool(prompt.settings.reasoning_summary) == prompt.target.profile.reasoning:
        prompt.reasoning_summary()  # Thinking is shown unasked.
    if options := _options(prompt):
        body["options"] = options
    if prompt.settings.cache == "1h":
        prompt.ignore("cache", "Ollama's cache has no lifetime to set")
    return body


def _tools(prompt: Prompt) -> list[Json]:
    own = prompt.provider_tools()
    choice = prompt.tool_choice(can_force=False)
    if choice and choice.mode == "none":
        prompt.adjust("changed_setting", "tool_choice: no tools are offered, for 'none'")
        return []
    functions = (
        {"name": tool.name, "description": tool.description, "parameters": tool.input_schema}
        for tool in prompt.tools
    )
    return [*({"type": "function", "function": each} for each in functions), *own]


def _think(prompt: Prompt) -> bool | str | None:
    effort = prompt.effort()
    if effort is None:
        return None
    if effort == "none":
        return False
    if len({*prompt.target.profile.efforts} - {"none"}) == 1:  # It is only on or off.
        return True
    if effort in _NEAREST_LEVEL:
        prompt.change("effort", effort, _NEAREST_LEVEL[effort])
    return _NEAREST_LEVEL.get(effort, effort)


def _options(prompt: Prompt) -> Json:
    profile = prompt.target.profile
    options = {
        # The context is the server's to size, by the memory it has, unless the caller states one.
        "num_ctx": profile.context_window if profile.source("context_window") == "caller" else None,
        "num_predict": prompt.max_tokens(),
        "temperature": prompt.temperature(),
        "top_p": prompt.top_p(),
        "seed": prompt.seed(),
        "stop": prompt.stop(),
    }
    return {key: value for key, value in options.items() if value is not None}
