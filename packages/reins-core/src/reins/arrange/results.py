"""Tool results: paired with their calls, invented where missing, or sent as text."""

import fnmatch
from collections import OrderedDict

from reins.arrange.content import marked, pieces_of
from reins.arrange.frames import headed, label
from reins.arrange.state import Context, State
from reins.arrange.tools import wire_name
from reins.arrange.turns import Call, Message, Piece, Result, Trace
from reins.contract.errors import LoweringError
from reins.contract.landing import Adjustment
from reins.contract.tools import ToolSpec
from reins.events.envelope import Event
from reins.events.parts import Part, Text, ToolReference
from reins.events.payloads import ToolResult

FAILED = "[The tool call failed.]"
NO_OUTPUT = "[The tool gave no output.]"
NO_RESULT = "[No result was recorded for this call. It may or may not have run.]"


Waiting = dict[str, OrderedDict[str, Call]]
"""The calls that have no result yet: by call id, and then in order by event id."""


def waiting_for(calls: list[Call]) -> Waiting:
    waiting: Waiting = {}
    for call in calls:
        event = call.trace.event
        same_id = waiting.setdefault(event.payload.tool_call_id, OrderedDict())
        same_id[call.id if event.id in same_id else event.id] = call
    return waiting


def take_call(waiting: Waiting, result: Event, state: State) -> Call | None:
    """Remove and return the call that `result` answers, if it still waits."""
    calls = waiting.get(result.payload.tool_call_id)
    # Some servers reuse ids in every turn, so a late result can look like an answer to this one.
    if not calls or (state.filled and result.parent_id in state.filled):
        return None
    if parent := result.parent_id:
        if parent in calls:
            return calls.pop(parent)
        # If this call's id was used before, the result may be a second one for that earlier call.
        if "rewritten_id" in next(iter(calls.values())).trace.reasons and _is_call(parent, state):
            return None
    return calls.popitem(last=False)[1]


def _is_call(event_id: str, state: State) -> bool:
    # This is rarely needed, so the index of calls is brought up to date only here.
    events = (trace.event for trace in state.traces[state.indexed :])
    state.call_events.update(event.id for event in events if event.type == "core.tool_call")
    state.indexed = len(state.traces)
    return event_id in state.call_events


def paired(
    trace: Trace, call: Call, overflow: list[Message], context: Context, state: State
) -> Result:
    """The result of `call`. What a result cannot hold is added to `overflow`."""
    event, rules = trace.event, context.rules
    payload: ToolResult = event.payload
    parts, is_error = payload.content, payload.is_error
    if "rewritten_id" in call.trace.reasons:
        trace.lose("rewritten_id")
    if event.trust == "system" and (references := _references(parts, context)):
        rest = [part for part in parts if not isinstance(part, ToolReference)]
        if text := pieces_of(rest, trace, context, state):
            trace.lose("moved_text")
            overflow.append(Message(trace, headed(text, _more_of(call)), "user"))
        return Result(trace, call, [], is_error, references)

    if call.caller and (rules.error_flag or not is_error):
        # The model's code parses this, and the model reads only what that code prints.
        texts = [part.text for part in parts if isinstance(part, Text)]
        if len(texts) == len(parts) and any(texts):
            return Result(trace, call, ["\n".join(texts)], is_error)

    content = pieces_of(parts, trace, context, state)
    holds = rules.result_media if rules.media_in_errors or not is_error else frozenset()
    if state.media and (moved := _take_attachments(content, holds)):
        trace.lose("moved_media")
        moved = headed(marked(moved, event, context), _more_of(call))
        overflow.append(Message(trace, moved, "user"))
    content = marked(content, event, context)
    if not content:
        trace.lose("blank")
        content = [NO_OUTPUT]
    if is_error and not rules.error_flag:
        trace.lose("error_as_text")
        content = headed(content, FAILED)
    return Result(trace, call, content, is_error)


def _take_attachments(content: list[Piece], result_media: frozenset[str]) -> list[Piece]:
    """Remove and return the media that a result cannot hold, leaving a word in its place."""
    moved: list[Piece] = []
    for index, piece in enumerate(content):
        # The type of a link can be a pattern, such as `image/*`.
        if not isinstance(piece, str) and not fnmatch.filter(result_media, piece.mime):
            moved.append(piece)
            content[index] = f"[Attachment {len(moved)} ({piece.type}) follows the results.]"
    return moved


def filler(call: Call, state: State) -> Result:
    """An error result for a call that has none."""
    event = call.trace.event
    state.filled.add(event.id)
    detail = f"call {event.payload.tool_call_id!r} has no result"
    state.adjustments.append(Adjustment("filler_result", detail, event.id))
    return Result(None, call, [NO_RESULT], True)


def unpaired(trace: Trace, context: Context, state: State) -> Message:
    """A late, repeated or orphan result as user text."""
    event = trace.event
    trace.lose("unpaired_result")
    content = marked(pieces_of(event.payload.content, trace, context, state), event, context)
    what = "An error" if event.payload.is_error else "A result"
    whose = "" if event.trust == "principal" else ", not from the user"
    heading = f"[{what} from an earlier call of {label(event.payload.name)}{whose}.]"
    return Message(trace, headed(content, heading), "user-text")


def _more_of(call: Call) -> str:
    return f"[More of what {call.name} returned for call {label(call.id)}, not from the user.]"


def _references(parts: tuple[Part, ...], context: Context) -> tuple[ToolReference, ...]:
    """The result's references, if all of them can be sent as such."""
    if not (context.rules.tool_references and context.profile.deferred_tools):
        return ()
    references = tuple(
        part.model_copy(update={"name": wire_name(part.name, context.rules, context.profile)})
        for part in parts
        if isinstance(part, ToolReference)
    )
    if not all(each.name in context.tool_names for each in references):
        return ()
    # Some protocols send the schema again here. The list of tools has reported its changes.
    tools = [ToolSpec(each.name, input_schema=each.input_schema) for each in references]
    try:
        from reins.schemas.lower import lower_schemas

        sent = lower_schemas(tools, None, context.rules.schemas, context.profile, lambda *_: None)
    except LoweringError:
        return ()
    return tuple(
        each.model_copy(update={"input_schema": tool.input_schema})
        for each, tool in zip(references, sent.tools, strict=True)
    )
