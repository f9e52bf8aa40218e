"""`reins replay`: one timeline, continued through every backend and protocol."""

import asyncio
from collections import Counter
from collections.abc import Sequence
from contextlib import ExitStack
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any, Literal

import click
from rich.table import Column, Table
from rich.text import Text

from reins.bound.model import BoundModel
from reins.bound.reply import Reply
from reins.cli import files, models, options
from reins.cli.options import RequestInputs
from reins.cli.output import (
    console,
    counted,
    describe,
    explained,
    legend,
    line,
    losses_json,
    print_json,
    show,
    summary,
    table,
    tally,
)
from reins.cli.routes import Destination, real_routes, simulated_routes, simulator
from reins.contract.errors import ProviderError, ReasoningRejectedError
from reins.contract.request import LoweredRequest
from reins.events.drafts import user_message
from reins.events.envelope import Event
from reins.events.schemas import SHOWN
from reins.events.timeline import Timeline


@dataclass(slots=True)
class Trial:
    route: Destination
    backend: str
    status: Literal["ok", "failed", "unsupported", "not_served"] = "unsupported"
    request: LoweredRequest | None = None
    """As it was first lowered. Its losses are what the signatures' own provider would see."""
    reasoning_rejected: bool = False
    reply: Reply | None = None
    error: str | None = None


async def attempt(
    events: Sequence[Event], inputs: RequestInputs, route: Destination, backend: str
) -> Trial:
    """Send once. Whatever goes wrong is the trial's result, so that the others still run."""
    trial = Trial(route, backend)
    if route.base_url is None:
        return trial
    try:
        async with models.connect(
            backend,
            route.model,
            base_url=route.base_url,
            api_key=route.api_key,
            max_retries=0,
            learn=False,
            **inputs.options,
        ) as model:
            await _send(trial, model, events, inputs)
    except Exception as error:
        trial.error = describe(error)
        if isinstance(error, ProviderError) and error.status == 404 and route.optional:
            trial.status, trial.request = "not_served", None
        elif trial.request or not isinstance(error, NotImplementedError):
            trial.status = "failed"
    else:
        trial.status = "ok"
    return trial


async def _send(
    trial: Trial, model: BoundModel, events: Sequence[Event], inputs: RequestInputs
) -> None:
    tools, system_prompt = inputs.tools, inputs.system_prompt
    trial.request = model.to_request(events, tools=tools, system_prompt=system_prompt)
    try:
        trial.reply = await model.send(trial.request)
    except ReasoningRejectedError:
        trial.reasoning_rejected = True
        trial.reply = await model.send(
            model.to_request(
                events, tools=tools, system_prompt=system_prompt, replay_reasoning=False
            )
        )


_GO_ON = "Please continue."
_SAID_BY_MODEL = ("core.model_text", "core.model_thinking", "ext.provider_block")
_MARKS = {
    "ok": ("✓ ok", "green"),
    "failed": ("✗ failed", "bold red"),
    "unsupported": ("-", "dim"),
    "not_served": ("404", "dim"),
}


@click.command("replay")
@click.argument("file")
@files.session
@click.option("--base-url", metavar="URL", help="Ask this server, and not the simulator.")
@click.option(
    "--model", metavar="[PROVIDER:]MODEL", help="The model. By default, one for each protocol."
)
@click.option("--api", "apis", metavar="PROTOCOL", multiple=True, help="Only this protocol.")
@click.option("--backend", "backends", metavar="NAME", multiple=True, help="Only this backend.")
@click.option("--message", metavar="TEXT", help="A user message to continue with.")
@options.key_env
@options.inputs
@options.as_json
def command(
    file: str,
    session: str | None,
    base_url: str | None,
    model: str | None,
    apis: tuple[str, ...],
    backends: tuple[str, ...],
    message: str | None,
    key_env: str | None,
    system: str | None,
    tools: Path | None,
    assignments: tuple[str, ...],
    as_json: bool,
) -> int:
    """Continue a timeline through every backend and protocol.

    Without --base-url no key is needed: the requests go over HTTP to a simulator on this
    machine, which applies the providers' known rules. The file is not changed.

    \b
    reins replay chat.jsonl
    reins replay chat.jsonl --base-url http://127.0.0.1:8080 --model qwen3
    """
    inputs = options.RequestInputs.of(system, tools, assignments)
    names = [models.backend(name) for name in dict.fromkeys(backends or models.backends())]
    timeline, file = files.read_timeline(file, session), files.name_of(file)
    shown = [event for event in timeline if event.type in SHOWN]
    if message is None and shown and shown[-1].type in _SAID_BY_MODEL:
        message = _GO_ON
    if message is not None:
        timeline.append(user_message(message))
    elif not shown:
        raise click.ClickException(f"{file}: there is nothing to answer; give --message")

    with ExitStack() as stack:
        if base_url is None:
            routes = simulated_routes(stack.enter_context(simulator()), timeline, model, apis)
        else:
            routes = real_routes(base_url, key_env, timeline, model, apis)
        trials = asyncio.run(_all(timeline, inputs, routes, names))

    if as_json:
        results = [_trial_json(trial) for trial in trials]
        print_json({"simulator": base_url is None, "message": message, "results": results})
    else:
        codes = (code for trial in trials if trial.request for code in tally(trial.request))
        show(
            _heading(file, message, simulated=base_url is None),
            _grid(trials, names),
            _details(trials, simulated=base_url is None),
            explained(codes),
            _verdict(trials),
        )
    statuses = {trial.status for trial in trials}
    return 0 if "ok" in statuses and "failed" not in statuses else 1


async def _all(
    timeline: Timeline,
    inputs: options.RequestInputs,
    routes: Sequence[Destination],
    backends: Sequence[str],
) -> list[Trial]:
    trials, progress = [], console(stderr=True)
    with progress.status("") as status:
        for route in routes:
            for backend in backends:
                status.update(line(f"{route.model.api} through {backend}"))
                trials.append(await attempt(timeline, inputs, route, backend))
    return trials


def _trial_json(trial: Trial) -> dict[str, Any]:
    request, outcome = trial.request, trial.reply.outcome if trial.reply else None
    return {
        "backend": trial.backend,
        "model": asdict(trial.route.model),
        "status": trial.status,
        "error": trial.error,
        "reasoning_rejected": trial.reasoning_rejected,
        "stop_reason": outcome and outcome.stop_reason,
        "text": trial.reply and trial.reply.text,
        **losses_json(request.losses if request else (), request.adjustments if request else ()),
    }


def _heading(file: str, message: str | None, *, simulated: bool) -> Text:
    lines = [line(file, "bold")]
    if message is not None:
        lines[0].append_text(Text.assemble(", continued with “", line(message, most=60), "”"))
    if simulated:
        note = "No provider is asked: a local simulator judges each request and answers it."
        lines.append(Text(note, "cyan"))
    return Text("\n").join(lines)


def _verdict(trials: Sequence[Trial]) -> Text:
    counts = Counter(trial.status for trial in trials)
    sent = counts["ok"] + counts["failed"]
    style = "green" if counts["ok"] and not counts["failed"] else "red"
    return Text(f"{counts['ok']} of {counted(sent, 'request')} answered.", style)


def _by_route(trials: Sequence[Trial]) -> list[list[Trial]]:
    rows: dict[Destination, list[Trial]] = {}
    for trial in trials:
        rows.setdefault(trial.route, []).append(trial)
    return list(rows.values())


def _grid(trials: Sequence[Trial], backends: Sequence[str]) -> Table:
    columns = (Column(line(name), no_wrap=True) for name in backends)
    grid = table("protocol and model", *columns, "losses")
    for row in _by_route(trials):
        model = row[0].route.model
        name = Text("\n").join([line(model.api, "bold"), line(model.id, "dim")])
        grid.add_row(name, *map(_mark, row), _losses(row))
    return grid


def _mark(trial: Trial) -> Text:
    mark, style = _MARKS[trial.status]
    return Text(mark + "*" * trial.reasoning_rejected, style)


def _losses(row: Sequence[Trial]) -> Text:
    """What every backend loses, and then what each loses besides."""
    counts = {trial.backend: tally(trial.request) for trial in row if trial.request}
    if not counts:
        return Text("")
    shared: Counter[str] = next(iter(counts.values()))
    for each in counts.values():
        shared = shared & each
    lines = [line(summary(shared), "yellow")] if shared else []
    for backend, each in counts.items():
        if own := each - shared:
            lines.append(Text.assemble(line(f"{backend}:"), " ", line(summary(own), "yellow")))
    return Text("\n").join(lines or [Text("none", "green")])


def _details(trials: Sequence[Trial], *, simulated: bool) -> Table | None:
    rows = []
    if any(trial.status == "unsupported" for trial in trials):
        lacks = "backend" if all(t.route.base_url for t in trials) else "backend, or the simulator,"
        rows.append(("-", f"The {lacks} does not speak this protocol."))
    if any(trial.status == "not_served" for trial in trials):
        rows.append(("404", "The server does not have this protocol, or this model."))
    if any(trial.reasoning_rejected for trial in trials):
        rows.append(("*", "Stored reasoning was rejected, so the request was resent without it."))
    for trial in trials:
        where = f"{trial.route.model.api}, {trial.backend}"
        if trial.status == "failed":
            rows.append(("✗", f"{where}: {trial.error}"))
        elif trial.reply and not simulated:
            said = trial.reply.text or ", ".join(each.type for each in trial.reply.drafts)
            rows.append(("✓", f"{where}: {line(said, most=120).plain}"))
    return legend(rows, "bold")
