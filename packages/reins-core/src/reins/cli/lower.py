"""`reins lower`: where each event lands, and why."""

from collections import Counter
from dataclasses import asdict
from pathlib import Path

import click
from rich.table import Column, Table
from rich.text import Text

from reins.cli import files, models, options
from reins.cli.events import gist
from reins.cli.output import (
    KIND_STYLES,
    console,
    counted,
    explained,
    legend,
    line,
    losses_json,
    print_exactly,
    print_json,
    short_type,
    show,
    table,
)
from reins.contract.landing import NOT_LOSSES
from reins.contract.request import LoweredRequest
from reins.events.timeline import Timeline
from reins.models.resolve import profile_of

_LEAST_GIST = 10
_UNLISTED = (
    "This model is not in the capability table, so what it takes is a guess.\n"
    "Check its spelling, or say what it takes with --set capabilities=JSON."
)


@click.command("lower")
@click.argument("file")
@files.session
@click.option("--model", required=True, metavar="PROVIDER:MODEL", help="The model to lower for.")
@options.api
@options.inputs
@click.option("--body", is_flag=True, help="Print the request's exact bytes, and nothing else.")
@options.as_json
def command(
    file: str,
    session: str | None,
    model: str,
    api: str | None,
    system: str | None,
    tools: Path | None,
    assignments: tuple[str, ...],
    body: bool,
    as_json: bool,
) -> None:
    """Show where each event of a timeline lands, and why.

    Nothing is sent, and no key or backend is needed.

    \b
    reins lower chat.jsonl --model anthropic:claude-opus-5
    reins lower chat.jsonl --model openai:gpt-5.5 --api openai-chat --body
    """
    target, inputs = (
        models.resolve(model, api),
        options.RequestInputs.of(system, tools, assignments),
    )
    timeline, file = files.read_timeline(file, session), files.name_of(file)
    request = inputs.lowered(timeline, target)
    if body:
        print_exactly(request.body)
    elif as_json:
        landings = zip(timeline, request.landings, strict=True)
        print_json(
            {
                "model": asdict(target),
                "bytes": len(request.body),
                "estimated_tokens": request.estimated_tokens,
                "window": request.window,
                "landings": [{"seq": event.seq, **asdict(each)} for event, each in landings],
                **losses_json(request.losses, request.adjustments),
            }
        )
    else:
        is_known = profile_of(target).is_listed or "capabilities" in inputs.options
        show(
            Text.assemble(line(file, "bold"), " → ", line(target, "bold")),
            *([] if is_known else [Text(_UNLISTED, "yellow")]),
            _landings(timeline, request),
            Text.assemble(_totals(request), "\n", _size(request)),
            explained(reason for loss in request.losses for reason in loss.reasons),
            legend(((each.reason, each.detail) for each in request.adjustments), "magenta"),
        )


def _landings(timeline: Timeline, request: LoweredRequest) -> Table:
    rows = []
    for event, landing in zip(timeline, request.landings, strict=True):
        is_meant = not NOT_LOSSES.isdisjoint(landing.reasons)
        style = "dim" if is_meant else KIND_STYLES[landing.kind]
        rows.append(
            [
                line(event.seq, "dim"),
                line(short_type(event.type), "dim" if is_meant else "", most=32),
                line(landing.kind, style),
                line("" if landing.kind == "dropped" else landing.landing),
                Text("\n").join(line(reason, style) for reason in landing.reasons),
            ]
        )
    headings = ["seq", "event", "kind", "lands as", "why"]
    used = sum(
        2 + max(len(heading), *(len(each) for row in rows for each in row[at].plain.split("\n")))
        for at, heading in enumerate(headings)
    )
    landings = table(Column("seq", justify="right"), *headings[1:])
    # The text takes what room is left, so that it never squeezes the account.
    if (room := console().width - used) >= _LEAST_GIST:
        landings.add_column("text", no_wrap=True, max_width=room)
        for row, event in zip(rows, timeline, strict=True):
            row.append(line(gist(event), "dim"))
    for row in rows:
        landings.add_row(*row)
    return landings


def _size(request: LoweredRequest) -> Text:
    tokens, window = request.estimated_tokens, request.window
    size = f"A body of {len(request.body):,} bytes.\nAbout {tokens:,} tokens"
    if window is None:
        return Text(f"{size}. The model's window is not known.", "dim")
    if tokens <= window:
        return Text(f"{size}, of a window of {window:,}.", "dim")
    return Text(f"{size}, past the window of {window:,}. Try --set on_overflow=fit.", "yellow")


def _totals(request: LoweredRequest) -> Text:
    lost = Counter(loss.kind for loss in request.losses)
    exact = sum(landing.kind == "exact" for landing in request.landings)
    unsent = len(request.landings) - exact - lost.total()
    counts = [
        (exact, "exact", KIND_STYLES["exact"]),
        (lost["lossy"], "lossy", KIND_STYLES["lossy"]),
        (lost["dropped"], "dropped", KIND_STYLES["dropped"]),
        (unsent, "not meant to be sent", "dim"),
    ]
    parts = [Text(f"{count:,} {what}", style) for count, what, style in counts if count]
    if request.adjustments:
        parts.append(Text(counted(len(request.adjustments), "adjustment"), "magenta"))
    return Text(" · ").join(parts)
