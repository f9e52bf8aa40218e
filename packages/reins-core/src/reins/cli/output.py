"""Everything that is printed goes through here, so that no one's text acts on the terminal."""

import json
import re
import sys
from collections import Counter
from collections.abc import Iterable
from dataclasses import asdict
from typing import Any

import click
from rich import box
from rich.console import Console, RenderableType
from rich.table import Column, Table
from rich.text import Text

from reins.backend.secrets import without_keys
from reins.contract.landing import ADJUSTMENT_REASONS, LANDING_REASONS, Adjustment, Kind, Landing
from reins.contract.request import LoweredRequest
from reins.events.errors import ReinsError

KIND_STYLES: dict[Kind, str] = {"exact": "green", "lossy": "yellow", "dropped": "red"}

# Controls, the marks that reorder a line, and lone surrogates. Tab and newline are harmless.
_ACTIVE = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")


def inert(text: str) -> str:
    """`text` with a visible escape for each character that a terminal would act on."""
    return _ACTIVE.sub(lambda match: f"\\u{ord(match[0]):04x}", text)


def line(text: object, style: str = "", *, most: int | None = None) -> Text:
    """Anyone's text as one line of at most `most` characters."""
    flat = " ".join(inert(str(text)).split())
    return Text(flat if most is None or len(flat) <= most else flat[: most - 1] + "…", style)


def console(*, stderr: bool = False) -> Console:
    return Console(stderr=stderr, markup=False, emoji=False, highlight=False)


def show(*blocks: RenderableType | None) -> None:
    """Print the blocks that are there, with a blank line between them."""
    out = console()
    for index, block in enumerate(block for block in blocks if block is not None):
        if index:
            out.line()
        out.print(block)


def describe(error: Exception) -> str:
    """An error in one line. One that reins does not expect is named by its class."""
    if isinstance(error, OSError) and error.filename:
        return f"{error.filename}: {error.strerror}"
    if isinstance(error, click.ClickException):
        return error.format_message()
    if isinstance(error, ReinsError | ValueError | NotImplementedError | ImportError):
        return str(error)
    return f"{type(error).__name__}: {error}"


def print_error(message: str) -> None:
    text = Text.assemble(("error: ", "bold red"), line(without_keys(message)))
    console(stderr=True).print(text, soft_wrap=True)


def print_json(value: Any, *, indent: int | None = 2) -> None:
    sys.stdout.write(json.dumps(value, indent=indent) + "\n")
    sys.stdout.flush()


def print_exactly(data: bytes) -> None:
    """JSON's own bytes for a pipe or a file. A terminal gets the same value, made inert."""
    if sys.stdout.isatty():
        sys.stdout.write(inert(data.decode()).rstrip("\n") + "\n")
    else:
        sys.stdout.buffer.write(data)


def table(*columns: str | Column) -> Table:
    """A table in the house style. A plain heading makes a column that folds long words."""
    made = [Column(each, overflow="fold") if isinstance(each, str) else each for each in columns]
    return Table(*made, box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, collapse_padding=True)


def legend(rows: Iterable[tuple[str, str]], style: str = "yellow") -> Table | None:
    """Terms and their meanings in two columns, or `None` if there are none."""
    grid = Table.grid(Column(overflow="fold"), Column(overflow="fold"), padding=(0, 2))
    for term, meaning in rows:
        grid.add_row(line(term, style), line(meaning))
    return grid if grid.row_count else None


def counted(count: int, one: str, many: str = "") -> str:
    return f"{count:,} {one if count == 1 else many or one + 's'}"


def short_type(event_type: str) -> str:
    return event_type.removeprefix("core.")


def losses_json(losses: Iterable[Landing], adjustments: Iterable[Adjustment]) -> dict[str, Any]:
    return {"losses": list(map(asdict, losses)), "adjustments": list(map(asdict, adjustments))}


MEANINGS = ADJUSTMENT_REASONS | LANDING_REASONS


def tally(request: LoweredRequest) -> Counter[str]:
    """How often each reason occurs among the losses and the adjustments."""
    counts = Counter(reason for loss in request.losses for reason in loss.reasons)
    counts.update(adjustment.reason for adjustment in request.adjustments)
    return counts


def summary(counts: Counter[str]) -> str:
    return ", ".join(code if count == 1 else f"{code}({count})" for code, count in counts.items())


def explained(codes: Iterable[str]) -> Table | None:
    """Each code once, with its meaning. A third party's own codes have none here."""
    return legend((code, MEANINGS[code]) for code in sorted(set(codes)) if code in MEANINGS)
