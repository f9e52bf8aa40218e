"""What is left of a protocol when LiteLLM translates it into another."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import cache

from reins import Cell, WireProtocol
from reins.wire import History, Json, Prompt, Rules, Target, protocol_of
from reins_litellm._routes import TRANSLATABLE

_Column = Mapping[str, tuple[Cell, ...]]

_NEVER_SENT = ("core.model_thinking", "ext.provider_block", "core.tools_bound")
_NEW_REASONS = {"core.tool_result": {"error_as_text", "moved_media"}}


@cache
def translatable(api: str) -> WireProtocol:
    """`api`, less all that LiteLLM would drop or reword on the way to another protocol.

    `arrange` then makes those repairs itself, and reports each.
    """
    own = protocol_of(api)

    class Translatable(type(own)):  # type: ignore[misc]
        column = {type: _cells(type, cells) for type, cells in own.column.items()}  # noqa: RUF012

        def rules(self, target: Target) -> Rules:
            return replace(
                own.rules(target),
                # LiteLLM drops reasoning for some providers, and hands it to others as text.
                replayable=lambda text, replay: False,
                signs_parts=False,
                takes_block=None,
                # It hoists a system message, or rewords it as an "Operator note".
                system_notes="never",
                # Its common form is Chat's, whose results hold text and no error flag.
                error_flag=False,
                result_media=frozenset(),
                tool_references=False,
                # It downloads what a link points to, for a provider that takes no links.
                takes_link=None,
                cites_documents=False,
                finds_tools=None,
                # It knows no change of tools or effort inside the history.
                tool_changes="none",
                effort_changes=False,
                # It sends a sentence of its own in place of blank text.
                blank_text=False,
                prefill=False,
            )

        def body(self, prompt: Prompt, history: History) -> Json:
            takes, settings = prompt.target.profile, prompt.settings
            # A model that thinks on a budget rejects a tool loop whose reasoning is missing.
            needs_it = takes.thinking_budget and "none" in takes.efforts
            if needs_it and history.loop_lacks_reasoning and settings.effort not in (None, "none"):
                prompt.adjust("thinking_disabled", "this route cannot replay the loop's reasoning")
                prompt = replace(prompt, settings=replace(settings, effort="none"))
            return own.body(prompt, history)

    return Translatable()


def _cells(type: str, cells: tuple[Cell, ...]) -> tuple[Cell, ...]:
    if type in _NEVER_SENT:
        return tuple(cell for cell in cells if cell.kind == "dropped")
    if type == "core.system_note":
        return tuple(c for c in cells if c.kind == "dropped" or "framed_note" in c.reasons)
    more = _NEW_REASONS.get(type, ())
    return tuple(
        replace(cell, reasons=cell.reasons.union(more)) if cell.kind == "lossy" else cell
        for cell in cells
    )


class _Matrix(Mapping[str, _Column]):
    """Builds a column when it is read, so that importing the backend loads no protocol."""

    def __getitem__(self, name: str) -> _Column:
        if name not in tuple(self):
            raise KeyError(name)
        return translatable(name.partition(":")[2]).column

    def __iter__(self) -> Iterator[str]:
        return (f"litellm:{api}" for api in TRANSLATABLE)

    def __len__(self) -> int:
        return len(TRANSLATABLE)


LOSS_MATRIX: Mapping[str, _Column] = _Matrix()
"""The column `litellm:<api>` of each protocol that LiteLLM translates into a provider's own.

A route on which the provider speaks the protocol has its column in `reins.LOSS_MATRIX`.
"""
