"""Builds a protocol's column of the loss matrix from what sets it apart."""

from collections.abc import Iterable, Mapping, Sequence

from reins.contract.landing import Cell, Column, Landing
from reins.events.schemas import BOOKKEEPING

_TEXT = {"escaped", "invalid_unicode"}
_CONTENT = _TEXT | {
    "blank",
    "cleared",
    "corrected_media_type",
    "document_as_text",
    "invalid_media",
    "media_limit",
    "reference_as_text",
    "rejected_media",
    "uncited",
    "unknown_part",
    "unsupported_link",
    "unsupported_media",
}
_NOT_HOME = {"changed_prefix", "foreign_reasoning", "reasoning_off", "unsigned_reasoning"}


def column(
    *,
    text: str,
    call: str,
    result: str,
    thinking: Sequence[str] = (),
    note: Sequence[str] = (),
    block: str | None = None,
    change: str | None = None,
    lossy: Mapping[str, Iterable[str]] | None = None,
    dropped: Mapping[str, Iterable[str]] | None = None,
) -> Column:
    """The cells that `arrange` gives every protocol, in the slots that this one's encoder names.

    `lossy` and `dropped` add, by event type, the reasons that come of its rules or its encoder.
    """

    def row(
        type: str, slots: Sequence[str | None], losing: set[str], dropping: set[str], *more: Cell
    ) -> tuple[str, tuple[Cell, ...]]:
        losing = losing.union((lossy or {}).get(type, ()))
        dropping = dropping.union(
            (dropped or {}).get(type, ()), ["compacted", "out_of_window", "retracted"]
        )
        cells = [Cell("exact", slot) for slot in slots if slot]
        cells += [Cell("lossy", slot, frozenset(losing)) for slot in slots if slot and losing]
        return type, (*cells, *more, Cell("dropped", "none", frozenset(dropping)))

    def as_user(slot: str, reason: str, others: set[str]) -> Cell:
        # Merged messages are one to the encoder, so a document's `uncited` falls on each.
        return Cell("lossy", slot, frozenset({reason, "merged", "uncited", *others}))

    def of(type: str) -> Iterable[str]:
        return (lossy or {}).get(type, ())

    model_output = _NOT_HOME | {"invalid_unicode", "dropped_citations"}
    rewritten = {"reshaped_args", "rewritten_id", "rewritten_name", "wrapped_args"}
    of_text = model_output | {"escaped", "hidden_by_template", "split_turn"}
    of_call = model_output | rewritten | {"hidden_by_template", "split_turn"}
    of_result = _CONTENT | {"rewritten_id", "truncated"}
    call_as_text = of_call.union(of("core.tool_call"), of("core.model_text"), ["call_as_text"])
    result_as_text = of_result.union(
        of("core.user_message"), of("core.tool_result"), ["call_as_text"]
    )
    generated = of_text.union(
        _CONTENT, of("core.model_text"), of("core.user_message"), ["merged", "moved_media"]
    )
    shown = [
        row("core.user_message", ["user"], _CONTENT | {"merged", "moved"}, {"blank"}),
        row("core.model_text", [text], of_text, {"blank"}),
        row("core.model_thinking", thinking, set(), _NOT_HOME | {"invalid_unicode"}),
        row("core.tool_call", [call], of_call, set(), Cell("lossy", text, frozenset(call_as_text))),
        row(
            "core.tool_result",
            [result],
            of_result | {"merged"},
            set(),
            as_user("user-text", "unpaired_result", result_as_text),
        ),
        row(
            "core.system_note",
            note,
            _TEXT,
            {"blank"},
            as_user("user-role", "framed_note", _TEXT | {"note_in_result"}),
        ),
        row("core.compaction", [], set(), set(), as_user("user-text", "summary_as_user", _TEXT)),
        row(
            "ext.provider_block",
            [block],
            model_output,
            {"foreign_block", "unpaired_block"} if block else {"foreign_block"},
            Cell("lossy", text, frozenset(generated)),
            as_user("user-text", "moved_media", generated),
        ),
    ]
    hidden = (Cell("dropped", "none", frozenset({"bookkeeping"})),)
    unknown = (Cell("dropped", "none", frozenset({"unknown_type"})),)
    changes = {"core.tools_bound": (Cell("exact", change), *hidden)} if change else {}
    return {**dict(shown), **dict.fromkeys(BOOKKEEPING, hidden), **changes, "ext.*": unknown}


def cell_of(column: Column, landing: Landing) -> Cell | None:
    """The cell that declares `landing`, if there is one."""
    for cell in column.get(landing.type, column["ext.*"]):
        same_place = (cell.kind, cell.landing) == (landing.kind, landing.landing)
        if same_place and cell.reasons.issuperset(landing.reasons):
            return cell
    return None
