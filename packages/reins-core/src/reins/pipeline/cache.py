"""What a timeline keeps from one request to the next, so that only its new events are lowered."""

import sys
from collections.abc import Sequence
from copy import copy
from dataclasses import replace
from typing import TYPE_CHECKING, Self

from reins.arrange.account import FittedAccount, TraceAccount
from reins.arrange.fold import Folded, fold, reaches_back
from reins.arrange.media import UpperBound
from reins.arrange.rounds import Round
from reins.arrange.state import State
from reins.contract.request import Account
from reins.events.envelope import Event
from reins.events.timeline import Timeline
from reins.pipeline.recipe import Recipe, context_of
from reins.wire.messages import Messages
from reins.wire.protocol import rules_of

if TYPE_CHECKING:
    from reins.window.fit import Fit, Fitter

# The bytes of the objects that are kept for a recipe, for each event of the log, for each event of
# the request, and for each of those again if it was fitted (measured with tracemalloc).
_BASE_BYTES = 6000
_LOGGED_BYTES = 80
_LOWERED_BYTES = 250
_FITTED_BYTES = 450


class Prefix:
    """The messages of the rounds that can no longer change, and the rounds that still can."""

    def __init__(self, recipe: Recipe, folded: Folded, stubs: bytes) -> None:
        self.recipe = recipe
        self.context = context_of(recipe, folded)
        self.stubs = stubs
        self.length = 0
        """How many of the shown events it has taken in."""
        self.rounds = [Round([], [])]
        """The rounds that are not lowered yet."""
        self.state = State(traces=folded.hidden.copy(), filled=folded.compacted_calls.copy())
        self.state.gone.update(folded.gone)
        for event in folded.compacted_blocks:
            self.state.gone.update(self.context.rules.names_of_block(event.payload.block))
        self.encoded: list[bytes] = []
        self.size = 0
        """The bytes in `encoded`."""
        self._write_preamble()
        self.preamble_length = len(self.encoded)
        self.continuation: str | None = None
        self.hash = None
        if recipe.target.profile.binds_reasoning:
            import hashlib

            self.hash = hashlib.sha256(recipe.head + stubs)

    def _write_preamble(self) -> None:
        target, system_prompt = self.recipe.target, self.recipe.system_prompt
        if not target.profile.system_role:
            self.state.opening, system_prompt = system_prompt, None
        out = Messages(self.encoded, self.state.claimed)
        for message in self.recipe.protocol.preamble(system_prompt, target):
            out.add(message)
        self.size += len(out.flush((), 0))

    @property
    def digest(self) -> str | None:
        """What a signature made now is bound to, if the model binds them."""
        return self.hash.hexdigest()[:32] if self.hash else None

    def copy(self) -> Self:
        other = copy(self)
        other.state, other.encoded = self.state.copy(), self.encoded.copy()
        other.hash = self.hash and self.hash.copy()
        return other


class Kept:
    """A log as far as it was folded, fitted and lowered for one recipe."""

    def __init__(self, recipe: Recipe, log: list[Event]) -> None:
        self.recipe = recipe
        self.log = log
        self.stubs = b""
        """The tools that the last body invented, to which signatures are bound too."""
        self.size = 0
        self._folded = fold(log, recipe.target.model, rules_of(recipe.protocol, recipe.target))
        self._context = context = context_of(recipe, self._folded)
        self._bound = UpperBound(context.rules, context.profile, context.model)
        self._fitter: Fitter | None = None
        self._prefix: Prefix | None = None
        self._lowered: Fit | None = None
        """What `_prefix` was made from, if that was fitted."""
        self._read(self._folded)

    @classmethod
    def take(cls, source: Sequence[Event], recipe: Recipe) -> Self:
        """The work that `source` keeps, brought up to date, or else new work."""
        if not isinstance(source, Timeline):
            return cls(recipe, list(source))
        kept = source._cache.take(recipe, cls)
        if kept and len(kept.log) <= len(source) and kept._extend(source[len(kept.log) :]):
            return kept
        return cls(recipe, source[:])

    def give_back(self, source: Sequence[Event]) -> None:
        """From here on, another thread may take it."""
        if not isinstance(source, Timeline):
            return
        recipe, prefix, fit = self.recipe, self._prefix, self._lowered
        self.size = _BASE_BYTES + len(recipe.head) + sys.getsizeof(recipe.system_prompt)
        self.size += _LOGGED_BYTES * len(self.log)
        if prefix:
            self.size += prefix.size + _LOWERED_BYTES * prefix.length
        if fit:
            self.size += _FITTED_BYTES * len(fit.items) + fit.copied_bytes
        source._cache.keep(recipe, self)

    def fit(self) -> "Fit | None":
        """The events of the next request. It is `None` if nothing could make any give way."""
        return self._fitter.fit() if self._fitter else None

    def prefix_for(self, fit: "Fit | None") -> tuple[Prefix, Sequence[Event]]:
        """The lowered start of the request, and the events that the caller must add to it."""
        shown = fit.events if fit else self._folded.shown
        prefix = self._prefix
        if not (prefix and prefix.stubs == self.stubs and _extends(fit, self._lowered)):
            prefix = Prefix(self.recipe, self._folded_as(fit), self.stubs)
        new, prefix.length = shown[prefix.length :], len(shown)
        self._prefix, self._lowered = prefix, fit
        return prefix, new

    def account(self, fit: "Fit | None", whole: Prefix) -> Account:
        traces, key, folded = whole.state.traces, self.recipe.protocol.history_key, self._folded
        if fit is None:
            return TraceAccount(traces, key)
        return FittedAccount(traces, fit.cuts, folded.shown, folded.hidden, self.log[-1].seq, key)

    def _extend(self, appended: list[Event]) -> bool:
        """Take in new events, unless one of them changes how earlier ones are sent."""
        if self._folded.provisional or any(map(reaches_back, appended)):
            return False
        new = fold(appended, self._context.model, self._context.rules)
        if new.compacted_at:  # A provider's own summary, which only the protocol's rules know.
            return False
        self.log += appended
        self._folded.shown += new.shown
        self._folded.hidden += new.hidden
        if self._prefix and not self._fitter:
            self._prefix.state.traces += new.hidden
        self._read(new)
        return True

    def _read(self, new: Folded) -> None:
        if self._fitter and self._fitter.extend(new):
            return
        if self._fitter or self.recipe.fitting or self._bound.may_pass_limits(new.shown):
            from reins.window.fit import FitOptions, Fitter  # Many programs never fit a request.

            self._fitter = Fitter(self._context, self.recipe.fitting or FitOptions())
            self._fitter.extend(self._folded)

    def _folded_as(self, fit: "Fit | None") -> Folded:
        """What lowering must know of the events that it is not given."""
        folded = self._folded
        if fit is None:
            return folded
        return replace(
            folded,
            hidden=[],
            compacted_calls=folded.compacted_calls | fit.unanswered,
            gone=fit.gone,
            # A cut changes the prefix as a summary does, so reasoning that was stored with no
            # digest to check must not be sent after one.
            compacted_at=sys.maxsize if fit.is_cut else folded.compacted_at,
        )


def _extends(fit: "Fit | None", earlier: "Fit | None") -> bool:
    """Whether nothing of the `earlier` request has given way since."""
    if fit is None or earlier is None:
        return fit is earlier
    is_same_cut = (fit.is_cut, fit.dropped_through) == (earlier.is_cut, earlier.dropped_through)
    return is_same_cut and fit.events[: len(earlier.events)] == earlier.events
