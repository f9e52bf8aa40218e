"""How a chat is shown: to a person, or as one JSON object a line."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

from rich.table import Column
from rich.text import Text

from reins.agent.result import RunResult
from reins.cli.chat.seat import Seat
from reins.cli.events import gist
from reins.cli.output import (
    KIND_STYLES,
    console,
    counted,
    explained,
    inert,
    legend,
    line,
    losses_json,
    print_error,
    print_json,
    short_type,
    show,
    table,
)
from reins.contract.landing import Adjustment, Landing
from reins.contract.reply import Delta
from reins.events.timeline import Timeline

_RECALLED = 4
_LISTED = 12


@dataclass(frozen=True, slots=True)
class Losses:
    history: Timeline
    landings: Sequence[Landing]
    adjustments: Sequence[Adjustment]

    def beyond(self, other: "Losses") -> "Losses":
        """Those that `other` does not have as well."""
        known = {(each.event_id, each.reasons) for each in other.landings}
        return Losses(
            self.history,
            [each for each in self.landings if (each.event_id, each.reasons) not in known],
            [each for each in self.adjustments if each not in other.adjustments],
        )


class TerminalView:
    prompt = "> "

    def __init__(self) -> None:
        self._out = console()
        self._block: int | None = None
        """The index of the block whose line is still open."""

    def opened(self, seat: Seat, db: Path, session: str, history: Timeline) -> None:
        self._out.print(line(seat, "bold"))
        self.notice(f"Session {session} in {db}. /help lists the commands.")
        said = [each for each in history if each.type in ("core.user_message", "core.model_text")]
        for event in said[-_RECALLED:]:
            mark = self.prompt if event.type == "core.user_message" else ""
            self._out.print(line(mark + gist(event), "dim"), no_wrap=True, overflow="ellipsis")
        self._out.line()

    def delta(self, delta: Delta) -> None:
        if delta.index != self._block:
            self._end_line()
        self._block = delta.index
        text = Text(inert(delta.text.replace("\r\n", "\n")), "" if delta.kind == "text" else "dim")
        self._out.print(text, end="", soft_wrap=True)

    def replied(self, result: RunResult[Any]) -> None:
        facts = []
        if any(outcome.usage for outcome in result.outcomes):
            usage = result.usage
            cached = f" ({usage.cache_read:,} cached)" if usage.cache_read else ""
            total = usage.input + usage.cache_read + usage.cache_write
            facts.append(f"{total:,} tokens in{cached}, {usage.output:,} out")
        if result.stop_reason != "stop":
            facts.append(f"ended by: {result.stop_reason}")
        if count := len(result.losses) + len(result.adjustments):
            facts.append(f"{counted(count, 'loss', 'losses')} (/losses)")
        self.notice(" · ".join(facts))
        self._out.line()

    def moved(self, seat: Seat, lost: Losses) -> None:
        self._out.print(Text.assemble("Now ", line(seat, "bold"), "."))
        self.losses(lost, "The move")

    def losses(self, lost: Losses, subject: str = "The next request") -> None:
        if not (lost.landings or lost.adjustments):
            self._out.print(Text(f"{subject} loses nothing.\n", "green"))
            return
        events = {event.id: event for event in lost.history}
        text = Column("text", no_wrap=True, max_width=max(10, self._out.width - 56))
        rows = table(Column("seq", justify="right"), "event", "kind", "why", text)
        for each in lost.landings[-_LISTED:]:
            event, style = events[each.event_id], KIND_STYLES[each.kind]
            rows.add_row(
                line(event.seq, "dim"),
                line(short_type(event.type)),
                line(each.kind, style),
                line(", ".join(each.reasons), style),
                line(gist(event), "dim"),
            )
        earlier = len(lost.landings) - rows.row_count
        self._out.print(f"{subject} loses this. The log keeps everything.")
        show(
            rows if lost.landings else None,
            line(f"And {counted(earlier, 'earlier event')}.", "dim") if earlier else None,
            explained(reason for each in lost.landings for reason in each.reasons),
            legend(((each.reason, each.detail) for each in lost.adjustments), "magenta"),
        )
        self._out.line()

    def help(self, commands: Mapping[str, str]) -> None:
        show(legend(commands.items(), "bold"))

    def notice(self, message: str) -> None:
        self._end_line()
        self._out.print(line(message, "dim"))

    def error(self, message: str) -> None:
        self._end_line()
        print_error(message)

    def _end_line(self) -> None:
        if self._block is not None:
            self._out.line()
        self._block = None


class JsonView:
    prompt = ""

    def opened(self, seat: Seat, db: Path, session: str, history: Timeline) -> None:
        _emit("session", session=session, db=str(db), events=len(history), **_seat_json(seat))

    def delta(self, delta: Delta) -> None:
        _emit("delta", **asdict(delta))

    def replied(self, result: RunResult[Any]) -> None:
        is_counted = any(outcome.usage for outcome in result.outcomes)
        usage = {key: count for key, count in asdict(result.usage).items() if key != "raw"}
        _emit(
            "reply",
            text=result.text,
            stop_reason=result.stop_reason,
            usage=usage if is_counted else None,
            **losses_json(result.losses, result.adjustments),
        )

    def moved(self, seat: Seat, lost: Losses) -> None:
        _emit("model", **_seat_json(seat), **losses_json(lost.landings, lost.adjustments))

    def losses(self, lost: Losses) -> None:
        _emit("losses", **losses_json(lost.landings, lost.adjustments))

    def help(self, commands: Mapping[str, str]) -> None:
        _emit("help", commands=commands)

    def notice(self, message: str) -> None:
        _emit("notice", message=message)

    def error(self, message: str) -> None:
        _emit("error", message=message)


ChatView = TerminalView | JsonView


def _emit(type: str, **fields: Any) -> None:
    print_json({"type": type, **fields}, indent=None)


def _seat_json(seat: Seat) -> dict[str, Any]:
    return {"model": asdict(seat.model), "backend": seat.backend, "simulator": bool(seat.simulator)}
