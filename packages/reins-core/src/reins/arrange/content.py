"""An input event's content as pieces that the target takes: escaped, framed and checked."""

from collections.abc import Callable, Sequence
from typing import assert_never

from reins.arrange.frames import UNTRUSTED, frame, label
from reins.arrange.media import admit, with_text
from reins.arrange.rules import Rules
from reins.arrange.state import Context, State
from reins.arrange.turns import Message, Piece, Result, Trace, UserTurn
from reins.events.envelope import Event
from reins.events.json import json_text
from reins.events.parts import (
    Audio,
    Document,
    Image,
    Part,
    Text,
    ToolReference,
    UnknownPart,
    Video,
)
from reins.events.payloads import ToolResult


def pieces_of(parts: Sequence[Part], trace: Trace, context: Context, state: State) -> list[Piece]:
    """What can be sent of `parts`. It is empty if they were all blank."""
    pieces: list[Piece] = []
    for part in parts:
        piece = part.text if type(part) is Text else _piece(part, trace, context, state)
        if not isinstance(piece, str):
            pieces.append(piece)
        elif not piece or (piece.isspace() and not context.rules.blank_text):
            trace.lose("blank")
        elif "<" in piece:
            pieces.append(context.escape(piece, trace))
        else:
            pieces.append(piece)
    return pieces


def _piece(part: Part, trace: Trace, context: Context, state: State) -> Piece:
    match part:
        case Text():
            return part.text
        case Image() | Document() | Audio() | Video():
            piece, sent = admit(part, trace, context.rules, context.profile, context.model)
            asks_to_cite = isinstance(part, Document) and part.cite is True
            if asks_to_cite and not (sent and context.rules.cites_documents):
                trace.lose("uncited")
            if sent:
                state.media.append(sent)
            if isinstance(piece, Document) and sent and "<" in sent.text:
                piece = with_text(piece, context.escape(sent.text, trace))
            if isinstance(piece, Document) and piece.name and "<" in piece.name:
                # The model reads the name too, inside the document's frame.
                return piece.model_copy(update={"name": context.escape(piece.name, trace)})
            return piece
        case ToolReference():
            trace.lose("reference_as_text")
            return reference_text(part)
        case UnknownPart():
            trace.lose("unknown_part")
            return f"[Left out: content of the unknown type {label(part.type)}.]"
        case _:
            assert_never(part)


def reference_text(tool: ToolReference) -> str:
    schema = json_text(tool.input_schema)
    return f"Tool {tool.name} is available. {tool.description}\nIts arguments: {schema}"


def marked(content: list[Piece], event: Event, context: Context) -> list[Piece]:
    """`content` between trust markers, if `event` is untrusted and markers are on."""
    if event.trust != "untrusted" or not context.trust_markers:
        return content
    if type(payload := event.payload) is ToolResult:
        return frame(content, UNTRUSTED, f' source="tool:{label(payload.name)}"')
    source = label(event.provenance.source if event.provenance else event.actor)
    return frame(content, UNTRUSTED, f' source="{source}"')


CAPTION = "[A document is attached.]"


def mend_documents(turn: UserTurn, rules: Rules) -> None:
    """Give a turn's documents the names, and the text beside them, that the target needs."""
    if rules.documents_need_text:
        _caption(turn.messages)
    if rules.document_name:
        for holder in turn.results:
            _rename(holder, rules.document_name)
        for message in turn.messages:
            _rename(message, rules.document_name)


def _caption(messages: list[Message]) -> None:
    if any(str in map(type, message.content) for message in messages):
        return
    for message in messages:
        if message.trace and any(isinstance(piece, Document) for piece in message.content):
            message.trace.lose("captioned")
            message.content = [CAPTION, *message.content]
            return


def _rename(holder: Message | Result, legal_name: Callable[[str], str | None]) -> None:
    for index, piece in enumerate(holder.content):
        if not (isinstance(piece, Document) and piece.name and holder.trace):
            continue
        if (name := legal_name(piece.name)) != piece.name:
            holder.trace.lose("renamed_document")
            holder.content[index] = piece.model_copy(update={"name": name})
