"""What a timeline keeps of fitting, so that the next turn costs as much as its request."""

import sys
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple, Self

from reins.arrange.account import FittedAccount
from reins.arrange.fold import Folded, fold
from reins.events.envelope import Event
from reins.events.timeline import Timeline
from reins.pipeline.prefix import Prefix, fold_appended, keep
from reins.pipeline.prepare import check_order
from reins.pipeline.recipe import Recipe, context_of
from reins.pipeline.window import allowance_of, check_fits, with_room_for_reply
from reins.window.fit import Allowance, Fit, Fitter
from reins.wire.messages import History
from reins.wire.prompt import Prompt


class _KeptPrefix(NamedTuple):
    prefix: Prefix
    shown: list[Event]
    cuts: tuple[bool, int]


class Fitting:
    """A fitter that has read `log`, and the lowered prefix of what it last showed."""

    def __init__(self, recipe: Recipe, log: list[Event]) -> None:
        target = recipe.target
        folded = fold(log, target.model, recipe.protocol.rules(target))
        self.log = log
        self._context = context_of(recipe, folded)
        self.fitter = Fitter(self._context, recipe.allowance or Allowance())
        self.fitter.extend(folded)
        self._folded = replace(folded, shown=[], hidden=[])
        self._prefixes: dict[bool, _KeptPrefix] = {}
        """One for the recipe, and one for its form with invented tools."""
        self._head = recipe.head

    @classmethod
    def of(cls, recipe: Recipe, events: Sequence[Event], kept: object) -> Self:
        """The kept fitting with the new events, if it is still good, and else a new one."""
        if isinstance(kept, cls) and not kept._folded.provisional:
            appended = events[len(kept.log) :]
            if new := fold_appended(appended, kept._context):
                kept.log += appended
                kept.fitter.extend(new)
                return kept
        log = list(events)
        if not isinstance(events, Timeline):
            check_order(log)
        return cls(recipe, log)

    def take_prefix(self, recipe: Recipe, fit: Fit, shown: list[Event]) -> Prefix | None:
        """The kept prefix, unless something in it has given way since."""
        kept = self._prefixes.pop(recipe.head == self._head, None)
        if kept and kept.prefix.recipe == recipe and kept.cuts == _cuts(fit):
            return kept.prefix if shown[: len(kept.shown)] == kept.shown else None
        return None

    def keep_prefix(self, prefix: Prefix, fit: Fit, shown: list[Event]) -> None:
        prefix.length = len(shown)
        self._prefixes[prefix.recipe.head == self._head] = _KeptPrefix(prefix, shown, _cuts(fit))

    def folded_as(self, fit: Fit, shown: list[Event]) -> Folded:
        """`shown` as if it were all of the log, with what lowering must know of the rest."""
        folded, view = self._folded, fit.view
        return replace(
            folded,
            shown=shown,
            hidden=[],
            compacted_calls=folded.compacted_calls | view.unanswered,
            gone=view.gone,
            # A cut changes the prefix as a summary does, so reasoning that was stored with no
            # digest to check must not be sent after one.
            compacted_at=sys.maxsize if view.is_cut else folded.compacted_at,
        )

    def account(self, fit: Fit, whole: Prefix) -> FittedAccount:
        items = fit.view.items.values() if fit.view.is_cut else ()
        cuts = {item.event.seq: item.reasons for item in items if item.reasons}
        model, rules, key = (
            self._context.model,
            self._context.rules,
            whole.recipe.protocol.history_key,
        )
        return FittedAccount(whole.state.traces, cuts, self.log, len(self.log), model, rules, key)


def _cuts(fit: Fit) -> tuple[bool, int]:
    return fit.view.is_cut, fit.view.dropped_through


def measure_fitted(tokens: int, window: int | None) -> tuple[int, int | None]:
    """A fitted request was measured as it was made."""
    return tokens, window


def measure_whole(
    recipe: Recipe, prompt: Prompt, log: list[Event], length: int | None = None
) -> tuple[int, int | None]:
    """The estimate and the window of a request that was not fitted to it."""
    allowance = allowance_of(recipe, prompt)._replace(cuts=False)
    fit = Fitting(recipe._replace(allowance=allowance), log[:length]).fitter.fit()
    return fit.tokens, fit.window


class FittedLog:
    """What is left of a log once it has been fitted. It is used as a `WholeLog` is."""

    needs_fitting = False

    def __init__(self, recipe: Recipe, prompt: Prompt, source: Sequence[Event], kept: object):
        self._source, self._recipe = source, recipe
        self._fitting = fitting = Fitting.of(recipe, source, kept)
        self._fit = fit = fitting.fitter.fit()
        self._shown = [item.event for item in fit.view.items.values()]
        self.events = fitting.log
        self.dropped_through = fit.view.dropped_through
        self.weighed: list[int] | None = None
        self.measure: Callable[[], tuple[int, int | None]] = partial(
            measure_whole, recipe, prompt, self.events, len(self.events)
        )
        if recipe.allowance:
            self.measure = partial(measure_fitted, fit.tokens, fit.window)
            self.weighed = [recipe.allowance.head, fit.view.weight] if fit.window else None
            check_fits(fit, recipe.allowance.head, prompt)

    def take_prefix(self, recipe: Recipe) -> tuple[Prefix, Sequence[Event]]:
        """A kept one is good until something in it gives way."""
        if prefix := self._fitting.take_prefix(recipe, self._fit, self._shown):
            return prefix, self._shown[prefix.length :]
        return Prefix(recipe, self._fitting.folded_as(self._fit, self._shown), 0), self._shown

    def keep_prefix(self, prefix: Prefix, whole: Prefix) -> None:
        self._fitting.keep_prefix(prefix, self._fit, self._shown)

    def with_room_for_reply(self, prompt: Prompt, history: History) -> Prompt:
        if self._recipe.allowance is None:
            return prompt
        return with_room_for_reply(prompt, self._fit, self._recipe.protocol, history)

    def account(self, whole: Prefix) -> FittedAccount:
        return self._fitting.account(self._fit, whole)

    def close(self) -> None:
        """Give the fitter back to the timeline. Another thread may take it from then on."""
        keep(self._source, self._recipe, self._fitting)
