"""`reins probe`: what an endpoint really does, and the capabilities to give it."""

import asyncio
from collections.abc import Sequence
from dataclasses import asdict
from functools import partial

import click
from rich.table import Column, Table
from rich.text import Text

from reins.cli import models, options
from reins.cli.output import console, counted, line, print_json, show, table
from reins.events.json import Json
from reins.models.hosts import host_of
from reins.probe import MOST_REQUESTS, probe
from reins.probe.finding import Finding, Subject, Verdict, options_for

_COLUMNS = ("feature", "verdict", "evidence")
_STYLES: dict[Verdict, str] = {"yes": "green", "no": "red", "unclear": "yellow"}


@click.command("probe")
@click.option("--model", "name", metavar="[PROVIDER:]MODEL", required=True, help="The model.")
@click.option("--base-url", metavar="URL", help="The endpoint, if not the provider's own.")
@options.api
@click.option("--backend", metavar="NAME", help="The backend. By default the first installed.")
@options.key_env
@click.option(
    "--max-tokens",
    type=click.IntRange(min=1),
    metavar="N",
    default=2048,
    show_default=True,
    help="The limit on each reply, reasoning included.",
)
@click.option(
    "--timeout",
    type=click.IntRange(min=1),
    metavar="SECONDS",
    default=120,
    show_default=True,
    help="How long a request may go without progress.",
)
@options.as_json
def command(
    name: str,
    base_url: str | None,
    api: str | None,
    backend: str | None,
    key_env: str | None,
    max_tokens: int,
    timeout: int,
    as_json: bool,
) -> None:
    """Ask an endpoint what it really does.

    A few small requests test streaming, tools, images, system notes, structured output and
    reasoning replay. They are billed like any others.

    \b
    reins probe --model anthropic:claude-opus-5
    reins probe --model qwen3 --api openai-chat --base-url http://127.0.0.1:8080
    """
    model = models.resolve(name, api)
    usual = host_of(model.provider, model.api).base_url
    url = models.fitted_url(base_url, model) if base_url else usual
    if url is None:
        raise click.UsageError(f"give --base-url for the provider {model.provider!r}")
    paired = models.split(name)[0] is not None
    key = models.key_for(model, variable=key_env, base_url=base_url, paired=paired)
    backend = models.backend(backend)
    limits = {"max_tokens": max_tokens, "timeout": timeout}
    subject = Subject(partial(models.connect, backend, model, base_url=url, api_key=key, **limits))

    plan = f"Sending at most {MOST_REQUESTS} small requests to {model} at {models.host(url)}."
    console(stderr=as_json).print(line(plan), soft_wrap=True)
    findings = asyncio.run(_findings(subject))
    advice = options_for(findings)
    if as_json:
        rows = [{key: getattr(each, key) for key in _COLUMNS} for each in findings]
        print_json(
            {"model": asdict(model), "requests": subject.requests, "findings": rows, **advice}
        )
        return
    console().line()
    show(_table(findings), Text(_summary(findings, subject.requests)))
    console().print(Text(_as_python(advice), "bold"), soft_wrap=True)


async def _findings(subject: Subject) -> list[Finding]:
    findings = []
    with console(stderr=True).status("") as status:
        async for finding in probe(subject):
            findings.append(finding)
            status.update(f"{counted(subject.requests, 'request')} so far")
    return findings


def _table(findings: Sequence[Finding]) -> Table:
    grid = table(Column("feature", no_wrap=True), Column("verdict", no_wrap=True), "evidence")
    for each in findings:
        verdict = Text(each.verdict, _STYLES[each.verdict])
        grid.add_row(each.feature, verdict, line(each.evidence, most=240))
    return grid


def _summary(findings: Sequence[Finding], requests: int) -> str:
    unclear = any(finding.verdict == "unclear" for finding in findings)
    left_out = " What is unclear keeps its default." if unclear else ""
    return f"That took {counted(requests, 'request')}.{left_out} Give your factory:"


def _as_python(advice: Json) -> str:
    return ", ".join(f"{name}={value!r}".replace("'", '"') for name, value in advice.items())
