"""Turns traces into landings, when someone asks for them."""

from collections.abc import Iterable, Mapping, Sequence
from copy import copy
from dataclasses import dataclass

from reins.arrange.turns import Trace
from reins.contract.landing import NOT_LOSSES, Kind, Landing
from reins.events.envelope import Event


class TraceAccount:
    def __init__(self, traces: Sequence[Trace], history_key: str) -> None:
        self._traces = traces
        self._root = f"/{history_key}/"

    def landings(self) -> list[Landing]:
        return self._in_log_order(self._traces)

    def losses(self) -> list[Landing]:
        return self._in_log_order(
            trace
            for trace in self._traces
            if (trace.reasons[0] not in NOT_LOSSES if trace.reasons else not trace.paths)
        )

    def _in_log_order(self, traces: Iterable[Trace]) -> list[Landing]:
        # A change of tools is hidden with all bookkeeping, and gets a later trace if it is sent.
        latest = {trace.event.seq: trace for trace in traces}
        return [self._landing(latest[seq]) for seq in sorted(latest)]

    def _landing(self, trace: Trace) -> Landing:
        kind: Kind = "dropped" if not trace.paths else "lossy" if trace.reasons else "exact"
        paths = tuple(self._root + "/".join(map(str, path)) for path in trace.paths)
        return Landing(trace.event.id, trace.event.type, kind, trace.slot, trace.reasons, paths)


@dataclass(frozen=True, slots=True, eq=False, repr=False)
class FittedAccount:
    """The account of a fitted request. The events that it lacks are looked at only on demand."""

    traces: Sequence[Trace]
    """Of the events that the request holds."""
    cuts: Mapping[int, tuple[str, ...]]
    """What each of those had lost before it was lowered, by `seq`."""
    shown: Sequence[Event]
    hidden: Sequence[Trace]
    last_seq: int
    """`shown` and `hidden` are of the whole log, which may have grown since."""
    history_key: str

    def landings(self) -> list[Landing]:
        return self._whole().landings()

    def losses(self) -> list[Landing]:
        return self._whole().losses()

    def _whole(self) -> TraceAccount:
        logged = {event.seq: event for event in self.shown if event.seq <= self.last_seq}
        hidden = (trace for trace in self.hidden if trace.event.seq <= self.last_seq)
        traces = {seq: Trace(event, ("out_of_window",)) for seq, event in logged.items()}
        traces |= {trace.event.seq: trace for trace in self.traces}
        for seq, reasons in self.cuts.items():
            if reasons == ("out_of_window",):  # What was lowered is the note that says so.
                traces[seq] = Trace(logged[seq], reasons)
                continue
            # The kept prefix shares its traces with other requests.
            traces[seq] = trace = copy(traces[seq])
            trace.reasons = tuple(dict.fromkeys((*reasons, *trace.reasons)))
        return TraceAccount([*hidden, *traces.values()], self.history_key)
