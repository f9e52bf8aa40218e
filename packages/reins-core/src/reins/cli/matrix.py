"""`reins matrix`: every way in which an event can land."""

from collections.abc import Mapping, Sequence
from importlib import import_module

import click
from rich.table import Column as TableColumn
from rich.table import Table
from rich.text import Text

from reins.backend.connect import backend_names, entry_of
from reins.cli import models, options
from reins.cli.output import (
    KIND_STYLES,
    MEANINGS,
    console,
    explained,
    inert,
    line,
    print_error,
    print_json,
    short_type,
    show,
    table,
)
from reins.contract.landing import Cell, Column
from reins.events.schemas import BOOKKEEPING
from reins.wire.protocol import protocol_names


@click.command("matrix")
@click.option(
    "--api", "names", metavar="COLUMN", multiple=True, help="Give this column's reasons in full."
)
@options.as_json
def command(names: tuple[str, ...], as_json: bool) -> None:
    """Print the loss matrix: how each type of event can land.

    There is a column for each installed protocol, and for each route of a backend that has
    losses of its own.
    """
    columns = _installed()
    if unknown := [name for name in names if name not in columns]:
        raise click.UsageError(f"no column is named {unknown[0]!r}; they are {', '.join(columns)}")
    columns = {name: columns[name] for name in names} or columns
    codes = {
        reason
        for column in columns.values()
        for cells in column.values()
        for cell in cells
        for reason in cell.reasons
    }
    if as_json:
        meanings = {code: MEANINGS.get(code) for code in sorted(codes)}
        matrix = {name: _column_json(column) for name, column in columns.items()}
        print_json({"columns": matrix, "reasons": meanings})
    elif names:
        show(*(_in_full(name, column) for name, column in columns.items()), explained(codes))
    else:
        show(*_overviews(columns), _key())


def _installed() -> dict[str, Column]:
    columns = {api: models.protocol(api).column for api in protocol_names()}
    for backend in backend_names():
        entry = entry_of(backend)
        try:
            own: Mapping[str, Column] = getattr(import_module(entry.module), "LOSS_MATRIX", {})
        except Exception as error:
            print_error(f"the backend {backend!r} is left out: {error}")
            continue
        for name, column in own.items():
            columns[name if name.startswith(backend) else f"{backend}:{name}"] = column
    return columns


def _column_json(column: Column) -> dict[str, object]:
    return {
        type: [
            {"kind": cell.kind, "landing": cell.landing, "reasons": sorted(cell.reasons)}
            for cell in cells
        ]
        for type, cells in column.items()
    }


def _rows(column: Column) -> dict[str, Sequence[Cell]]:
    """The rows by label, with all bookkeeping in one."""
    return {
        "bookkeeping" if type in BOOKKEEPING else short_type(type): cells
        for type, cells in column.items()
    }


def _overviews(columns: Mapping[str, Column]) -> list[Table]:
    """As many tables as it takes for no column to be squeezed."""
    out = console()
    unlimited = out.options.update_width(10_000)
    pages: list[dict[str, Column]] = [{}]
    for name, column in columns.items():
        wider = _overview({**pages[-1], name: column})
        if pages[-1] and out.measure(wider, options=unlimited).maximum > out.width:
            pages.append({})
        pages[-1][name] = column
    return [_overview(page) for page in pages]


def _overview(columns: Mapping[str, Column]) -> Table:
    rows = [_rows(column) for column in columns.values()]
    headings = (Text(inert(name).replace(":", ":\n")) for name in columns)
    overview = table("event", *(TableColumn(each, overflow="fold") for each in headings))
    for label in dict.fromkeys(label for each in rows for label in each):
        overview.add_row(line(label, "bold"), *(_slots(each.get(label, ())) for each in rows))
    return overview


def _slots(cells: Sequence[Cell]) -> Text:
    exact = dict.fromkeys(cell.landing for cell in cells if cell.kind == "exact")
    lossy = dict.fromkeys(
        cell.landing for cell in cells if cell.kind == "lossy" and cell.landing not in exact
    )
    slots = [line(slot, KIND_STYLES["exact"]) for slot in exact]
    slots += [line(f"~{slot}", KIND_STYLES["lossy"]) for slot in lossy]
    return Text("\n").join(slots or [Text("dropped", KIND_STYLES["dropped"])])


def _key() -> Text:
    return Text.assemble(
        "An event can land exactly in a ",
        ("slot", KIND_STYLES["exact"]),
        ", and only with a loss in a ",
        ("~slot", KIND_STYLES["lossy"]),
        ".\nA column named BACKEND:PROTOCOL is for routes on which that backend translates.",
        "\n`reins matrix --api COLUMN` lists every loss, with its reason.",
    )


def _in_full(name: str, column: Column) -> Table:
    full = table(TableColumn(line(name), no_wrap=True), "kind", "lands as", "can be because of")
    for label, cells in _rows(column).items():
        for index, cell in enumerate(cells):
            full.add_row(
                line("" if index else label, "bold"),
                line(cell.kind, KIND_STYLES[cell.kind]),
                line("" if cell.kind == "dropped" else cell.landing),
                line(", ".join(sorted(cell.reasons)), "dim"),
            )
    return full
