"""What the window means for the parts of a request that are not its history."""

from dataclasses import replace
from functools import lru_cache

from reins.contract.errors import ContextOverflowError, LoweringError
from reins.contract.settings import deep_merge
from reins.contract.tools import WebSearch
from reins.events.json import Json, json_text
from reins.window.calibrate import margin, room_for_input, room_for_reply
from reins.window.estimate import block_tokens, tokens_and_unsure
from reins.window.fit import Fit, FitOptions
from reins.wire.messages import History
from reins.wire.prompt import Prompt
from reins.wire.protocol import WireProtocol

# Tokens round each tool's definition.
_TOOL = 24
# A provider's own tool brings a prompt that the request does not show.
_OWN_TOOL = 3000
_LARGEST_NAMED = 3
_SHORT_REPLY = 1024
# The share by which an estimate is commonly too high. That alone is no reason to refuse.
_USUAL_EXCESS = 1 / 5
_SILENT = (
    ". This host would drop the rest in silence. If its context is larger, say so with "
    "capabilities={'truncates_past': TOKENS}"
)

# Cached, since the system prompt and the tools are the same on each turn.
_prompt_tokens = lru_cache(maxsize=32)(tokens_and_unsure)


class WindowError(LoweringError, ContextOverflowError):
    """A request that would overflow, found before it was sent. Either base class catches it."""


def options_of(protocol: WireProtocol, prompt: Prompt, system: str | None) -> FitOptions:
    profile, settings, options = prompt.target.profile, prompt.settings, prompt.options
    shown = (tool for tool in (*prompt.tools, *prompt.added_tools) if not tool.defer_loading)
    tools = [(tool.name, tool.description, tool.input_schema) for tool in shown]
    prompt_size = profile.template_tokens
    texts = [system or ""]
    own = sum(
        bool(profile.web_search) if isinstance(tool, WebSearch) else tool.api == protocol.api
        for tool in prompt.own_tools
    )
    if tools or own or options.get("tools"):
        prompt_size += profile.tool_prompt_tokens + _OWN_TOOL * own
        prompt_size += _TOOL * len(tools)
        texts.append(json_text(tools))
    if schema := prompt.output_schema():
        prompt_size += profile.tool_prompt_tokens
        texts.append(json_text(schema))
    tokens, unsure = map(sum, zip(*(_prompt_tokens(text, profile) for text in texts), strict=True))
    from_options = [options[key] for key in protocol.prefix_keys if key in options]
    prompt_size += tokens + block_tokens(from_options, profile)
    return FitOptions(prompt_size, settings.max_tokens, settings.on_overflow == "fit", unsure)


def refusal_of(fit: Fit, prompt: Prompt) -> WindowError | None:
    """The error for a request that is past the window."""
    settings, profile, prompt_size = prompt.settings, prompt.target.profile, fit.prompt_size
    if fit.limit is None:
        return None
    is_fitted = settings.on_overflow == "fit"
    # Only `fit` may lower a limit on output that the caller set.
    reply = 1 if is_fitted else settings.max_tokens or 1
    reply = min(reply, profile.max_output_tokens) if profile.window_holds_output else 0
    # `fit.tokens` is scaled by earlier usage, which may be of content that has since been cut. So
    # a fitted request is refused only if its unscaled size is too large as well. Otherwise a
    # session could be refused for good, with no new usage to correct the scale.
    tokens = min(fit.tokens, prompt_size + fit.size) if is_fitted else fit.tokens
    if fit.may_try:
        excess = int((min(fit.unconfirmed, tokens) - fit.doubt) * _USUAL_EXCESS)
        tokens -= max(fit.doubt + excess, fit.leeway)
    if tokens + reply <= fit.limit:
        return None
    largest = sorted(fit.items, key=lambda item: -item.size)[:_LARGEST_NAMED]
    factor = fit.tokens / (prompt_size + fit.size)
    takers = [(round(prompt_size * factor), "the system prompt and tools")] + [
        (round(item.size * factor), f"{item.event.type} {item.event.id} (seq {item.event.seq})")
        for item in largest
    ]
    if (others := len(fit.items) - len(largest)) > 0:
        takers.append((fit.tokens - sum(share for share, _ in takers), f"{others:,} more events"))
    if reply > 1:
        takers.append((reply, "max_tokens"))
    error = WindowError(
        f"{'what must stay in the request' if is_fitted else 'the request'} is about "
        f"{fit.tokens:,} tokens, and {prompt.target.model} takes {fit.limit:,}. The most go to "
        + "; ".join(f"{name}: {share:,}" for share, name in sorted(takers, reverse=True))
        + (_SILENT if fit.limit == profile.truncates_past else "")
        + ("" if is_fitted else '. With on_overflow="fit", older content gives way'),
        event_id=largest[0].event.id if largest else None,
    )
    error.limit, error.tokens = fit.limit, fit.tokens
    return error


def with_room_for_reply(
    prompt: Prompt, fit: Fit, protocol: WireProtocol, history: History
) -> Prompt:
    """`prompt` with a limit on output that the window can hold beside the request."""
    profile, settings = prompt.target.profile, prompt.settings
    if fit.window is None or not profile.window_holds_output:
        return prompt
    asked = settings.max_tokens or profile.max_output_tokens
    if profile.knows("max_output_tokens"):
        asked = min(asked, profile.max_output_tokens)
    tokens, unconfirmed = fit.tokens, fit.unconfirmed
    if tokens > room_for_input(fit.window, settings.max_tokens, profile):
        # It is sent on the chance that the estimate is high, and so is its limit.
        tokens, unconfirmed = tokens - fit.leeway, unconfirmed - fit.leeway
    if asked <= fit.window - margin(fit.window) - tokens:
        return prompt
    if settings.max_tokens is None:
        # Most protocols state no limit unless they are given one, and then none is needed.
        if not _holds(_fields(prompt, protocol, history), asked):
            return prompt
    elif settings.on_overflow == "raise":
        return prompt
    room = room_for_reply(fit.window, tokens, unconfirmed)
    if fit.window != fit.limit or tokens >= fit.window:
        # The window is a guess or the estimate may be too high, so leave room for a short reply.
        room = max(room, _SHORT_REPLY)
    if room >= asked:
        return prompt
    shrunk = replace(prompt, settings=replace(settings, max_tokens=room))
    if prompt.options and _fields(shrunk, protocol, history) == _fields(prompt, protocol, history):
        return prompt  # The options state a limit of their own, which is sent as it is.
    detail = f"max_tokens: {room} is sent for {settings.max_tokens or asked}, to fit the window"
    prompt.adjust("changed_setting", detail)
    return shrunk


def _fields(prompt: Prompt, protocol: WireProtocol, history: History) -> Json:
    """What the body would hold besides its history. Nothing is reported."""
    trial = replace(prompt, adjustments=[], headers={}, _taken=set())
    return deep_merge(protocol.body(trial, history), prompt.options)


def _holds(fields: object, number: int) -> bool:
    if isinstance(fields, dict):
        return any(_holds(value, number) for value in fields.values())
    return fields == number
