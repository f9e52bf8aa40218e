"""The account of a request: where each event went, what else was changed, and the codes for why."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal

Kind = Literal["exact", "lossy", "dropped"]


@dataclass(frozen=True, slots=True)
class Landing:
    """Where one event went.

    `landing` is the wire slot (`none` when dropped), `reasons` are the codes of what was lost,
    and `paths` are JSON Pointers into the request's `payload`.
    """

    event_id: str
    type: str
    kind: Kind
    landing: str
    reasons: tuple[str, ...] = ()
    paths: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Adjustment:
    """Something that a request invents, or a setting that it does not honour."""

    reason: str
    detail: str
    event_id: str | None = None


@dataclass(frozen=True, slots=True)
class Cell:
    """One way in which an event type can land on a protocol, with the reasons that it can have."""

    kind: Kind
    landing: str
    reasons: frozenset[str] = frozenset()


Column = Mapping[str, tuple[Cell, ...]]
"""A protocol's cells by event type. The row `ext.*` stands for every type without its own."""


NOT_LOSSES = frozenset({"bookkeeping", "compacted", "retracted", "not_cached"})
"""The model is shown all that was meant for it, so `on_loss="raise"` lets these pass."""

LANDING_REASONS = {
    "bookkeeping": "The event records the run, and no model is shown it.",
    "compacted": "A compaction covers the event, and its summary was sent instead.",
    "retracted": "A later event took this one back.",
    "unknown_type": "reins does not know the event's type.",
    "blank": "Text that is empty or only white space was left out, as providers reject it.",
    "escaped": "In text like a reins frame, or a template's reasoning tag, `<` became `&lt;`.",
    "invalid_unicode": "A lone surrogate became U+FFFD.",
    "moved": "The event was sent later than it was logged, after the results or reply under way.",
    "reordered": "The protocol wants a turn's calls after its text and reasoning.",
    "merged": "A turn's pieces were joined for one slot, or user messages so roles alternate.",
    "trimmed": "White space was cut from the end of a turn that the model is to continue.",
    "framed_note": "The note could not take the system role, so it is a framed user message.",
    "summary_as_user": "No protocol has a slot for a summary, so it is a framed user message.",
    "unsupported_media": "The model or protocol does not take this media; a placeholder names it.",
    "invalid_media": "The media is not valid base64, or is only a blob id; a placeholder names it.",
    "unsupported_link": "The model does not take this link or file id; a placeholder names it.",
    "rejected_media": "The host could not fetch or read this very media; a placeholder names it.",
    "media_limit": "The media is past a limit on size or number; a placeholder names it.",
    "corrected_media_type": "The image's bytes are of another format than its `mime` says.",
    "moved_media": "A result or a reply cannot hold this media, so a user message after it does.",
    "document_as_text": "A text document was sent as text.",
    "unknown_part": "reins does not know a content part's type; a placeholder names it.",
    "reference_as_text": "A tool reference could not be sent as one, so the tool is described.",
    "moved_text": "Text cannot stand beside tool references, so it follows the results.",
    "error_as_text": "The protocol has no error flag, so a line of text says that the call failed.",
    "unpaired_result": "No call is waiting for this result, so it was sent as user text.",
    "rewritten_id": "The call's id is illegal here or already used, so another stands for it.",
    "rewritten_name": "The tool's name is illegal here, so another stands for it.",
    "wrapped_args": 'The arguments are not a JSON object, so they were sent as `{"value": …}`.',
    "foreign_reasoning": "The reasoning or signature is from another provider, protocol or model.",
    "unsigned_reasoning": "The reasoning lacks the signature, or the slot, that replay needs.",
    "changed_prefix": "The signature is bound to a system prompt, tools or history that changed.",
    "reasoning_off": "`replay_reasoning` is off, or the provider rejected this reasoning before.",
    "dropped_by_provider": "The reasoning was sent, and the reply says that it was left out.",
    "lone_reasoning": "The protocol does not take reasoning without what followed it.",
    "foreign_block": "The provider block is from elsewhere, or a request has no slot for it.",
    "unpaired_block": "Half of a server tool's work, or the server tool that began it, is missing.",
    "orphaned": "The server tool that made this call is not sent, so it goes as the model's own.",
    "continued": "The reply is not over. The provider holds it, and its token is sent instead.",
    "placeholder_signature": "The call has no signature from here, so it carries the stand-in.",
    "captioned": "A document cannot be sent without text, so a line was put before it.",
    "renamed_document": "The document's name cannot be sent, so it was changed or left out.",
    "uncited": "The document asks for citations, which this model does not give.",
    "reshaped_args": "The arguments were put in the form in which the tool's schema was sent.",
    "truncated": "The result is too large, so its middle was cut and a note says how much.",
    "cleared": "The content gave way so that the request fits the window; a note stands for it.",
    "out_of_window": "The event gave way so that the request fits. A note marks the gap.",
    "split_turn": "The model's template cannot show this turn whole, so it went as several.",
    "note_in_result": "As a message, the note would end the turn, so it follows a result's text.",
    "hidden_by_template": "The event was sent, but the model's chat template does not show it.",
    "call_as_text": "The model takes no tools, so the call or result was sent as text.",
    "dropped_citations": "The text was sent without its citations.",
}

ADJUSTMENT_REASONS = {
    "filler_result": "A call has no result, so an error result was invented.",
    "filler_turn": "A short turn, or text before reasoning, was invented to keep the order legal.",
    "renamed_tool": "A tool is offered under a legal name. Replies carry the original.",
    "changed_schema": "A schema was changed to one that the provider takes.",
    "tool_not_deferred": "The model cannot defer this tool, so it is offered from the start.",
    "stub_tools": "A history with calls needs tools, so they are offered as no longer available.",
    "ignored_tool": "The model or protocol has no such tool of its own, so it was left out.",
    "schema_in_prompt": "The output schema cannot be enforced, so the system prompt asks for it.",
    "system_as_user": "The model takes no system prompt, so it opens the first user message.",
    "may_truncate": "The host drops what does not fit its context, and would not say so.",
    "ignored_setting": "The model or protocol does not take this setting, so it was left out.",
    "changed_setting": "The nearest value that the model takes was sent instead.",
    "ignored_option": "`request_options` cannot replace the history.",
    "replaced_by_option": "`request_options` replaced the tools, or another list of ours.",
    "thinking_disabled": "Thinking is off for this request, which would be rejected with it.",
    "learned": "The host rejected the request as it first was, and this fact mended it.",
    "translated": "The backend rewrites `payload` for the provider. Landings describe `payload`.",
    "not_cached": "The model caches only what is marked, and the host takes no markers.",
    "cache_marker_skipped": "The provider's limit on cache markers was reached.",
    "invalid_unicode": "A lone surrogate in the system prompt, a tool or a setting became U+FFFD.",
}

LIFT_REASONS = {
    "unknown_field": "A field or a setting of a client's request is left out.",
    "unknown_part": "reins has no part for this content, so no model is sent it.",
    "linked_media": "The media is behind a kind of link that a timeline cannot hold.",
    "unknown_tool": "The tool repeats a name, or its schema does not describe an object.",
    "flattened": "It is kept in a plainer form, such as a custom tool as a function.",
    "held_by_provider": "It refers to state on the server, such as `previous_response_id`.",
    "unknown_model": "No model was named, so the reasoning is stored but never sent.",
    "damaged_reasoning": "A signature that a bridge wrote was changed, so it is left out.",
    "forgotten_reasoning": "A bridge does not remember this reply, or any reasoning in it.",
    "changed_ending": "The client has no word for why the model stopped.",
    "broken_call": "The model's call is not whole, so the client is not asked to run it.",
}
