"""`reins import`: a stored conversation as a timeline."""

from dataclasses import asdict
from pathlib import Path
from typing import Any, NamedTuple

import click
from rich.text import Text

from reins.bridge.lift import is_conversation, is_list_of_conversations, lift, lines_of
from reins.cli import files, models, options
from reins.cli.output import console, counted, line, print_exactly, print_json, table
from reins.events.errors import TimelineError
from reins.events.json import json_bytes
from reins.events.jsonl import dump_event
from reins.wire.lifter.collect import Lifted
from reins.wire.protocol import WireProtocol, protocol_names


@click.command("import")
@click.argument("file", type=click.Path(dir_okay=False, allow_dash=True, path_type=Path))
@options.api
@click.option("--model", metavar="PROVIDER:MODEL", help="Who wrote the replies, for signatures.")
@click.option(
    "-o", "--output", type=click.Path(path_type=Path), help="Write to this file or folder."
)
@click.option("--save-system", type=options.FILE, help="Write the system prompt, for --system.")
@click.option("--save-tools", type=options.FILE, help="Write the tools, for --tools.")
@click.option("--force", is_flag=True, help="Replace files that exist.")
@options.as_json
def command(
    file: Path,
    api: str | None,
    model: str | None,
    output: Path | None,
    save_system: Path | None,
    save_tools: Path | None,
    force: bool,
    as_json: bool,
) -> None:
    """Turn a request body, or a list of messages, into a timeline.

    Whatever cannot be kept is listed. FILE can be - for standard input. If it is JSONL with one
    conversation a line, each output's name gets the line's number, as in chat.1.jsonl.

    \b
    reins import request.json --api openai-chat -o chat.jsonl
    reins import messages.json --model anthropic:claude-opus-5 > chat.jsonl
    """
    provider = id = None
    if model:
        author = models.resolve(model, api)
        provider, api, id = author.provider, author.api, author.id
    if api is None:
        raise click.UsageError(f"give --api: one of {', '.join(protocol_names())}")
    protocol = models.protocol(api)
    lifted = {}
    for number, body in _conversations(file, protocol).items():
        try:
            lifted[number] = lift(body, api=protocol, model=id, provider=provider)
        except TimelineError as error:
            place = f"{file}, conversation {number}" if number else file
            raise click.ClickException(f"{place}: {error}") from None

    wanted = _Outputs(output, save_system, save_tools)
    outputs = {number: wanted.for_line(number) for number in lifted}
    _check_writable([path for each in outputs.values() for path in each if path], file, force)
    for number, each in lifted.items():
        _write(each, outputs[number], number, as_json)


def _conversations(file: Path, protocol: WireProtocol) -> dict[int, Any]:
    """Each conversation by its line, or its place in a JSON list. A lone one has the number 0."""
    data = files.read_bytes(file)
    try:
        values = lines_of(data)
    except TimelineError as error:
        raise click.ClickException(f"{file}: {error}") from None
    if len(values) > 1:
        are_whole = any(is_conversation(each, protocol) for each in values.values())
        return values if are_whole else {0: data}
    [only] = values.values()
    return dict(enumerate(only, 1)) if is_list_of_conversations(only, protocol) else {0: data}


class _Outputs(NamedTuple):
    timeline: Path | None
    system: Path | None
    tools: Path | None

    def for_line(self, number: int) -> "_Outputs":
        """Each name with the line's number in it. A folder gets a timeline named by the number."""
        numbered = (
            path.with_name(f"{path.stem}.{number}{path.suffix}") if path and number else path
            for path in self._replace(timeline=None if self._is_folder else self.timeline)
        )
        outputs = _Outputs(*numbered)
        if self.timeline and self._is_folder:
            return outputs._replace(timeline=self.timeline / f"{number or 1}.jsonl")
        return outputs

    @property
    def _is_folder(self) -> bool:
        return bool(self.timeline and self.timeline.is_dir())


def _check_writable(targets: list[Path], source: Path, force: bool) -> None:
    if len({path.resolve() for path in (source, *targets)}) <= len(targets):
        raise click.UsageError("the input and each output must be different files")
    for path in targets:
        if not path.parent.is_dir():
            raise click.ClickException(f"{path.parent} is not a folder")
        if path.exists() and not force:
            raise click.ClickException(f"{path} exists; --force replaces it")


def _write(lifted: Lifted, outputs: _Outputs, number: int, as_json: bool) -> None:
    tools = list(map(files.tool_fields, lifted.tools))
    if outputs.timeline:
        lifted.timeline.save(outputs.timeline)
    for path in filter(None, (outputs.system, outputs.tools)):
        path.touch(0o600)  # As private as the timeline.
    if outputs.system:
        outputs.system.write_bytes((lifted.system_prompt or "").encode(errors="backslashreplace"))
    if outputs.tools:
        outputs.tools.write_bytes(json_bytes(tools) + b"\n")
    if as_json:
        whole = {
            "events": [event.model_dump() for event in lifted.timeline],
            "system_prompt": lifted.system_prompt,
            "tools": tools,
            "losses": [asdict(loss) for loss in lifted.losses],
        }
        print_json(
            {"conversation": number, **whole} if number else whole, indent=None if number else 2
        )
        return
    if not outputs.timeline:
        print_exactly(b"".join(dump_event(event) + b"\n" for event in lifted.timeline))
    _report(lifted, outputs, f"conversation {number}: " if number else "")


def _report(lifted: Lifted, outputs: _Outputs, heading: str) -> None:
    output, save_system, save_tools = outputs
    out = console(stderr=output is None)

    def tell(what: str, path: Path | None, otherwise: str) -> None:
        where = Text.assemble("→ ", line(path, "bold")) if path else Text(otherwise, "dim")
        out.print(Text.assemble(what, " ", where))

    hint = " (a session of its own; -o gives each a file)" if heading else ""
    tell(heading + counted(len(lifted.timeline), "event"), output, f"→ standard output{hint}")
    if lifted.system_prompt:
        tell("1 system prompt", save_system, "(no part of a timeline; --save-system keeps it)")
    if lifted.tools:
        hint = "(no part of a timeline; --save-tools keeps them)"
        tell(counted(len(lifted.tools), "tool"), save_tools, hint)
    if lifted.losses:
        losses = table("not kept", "why")
        for loss in lifted.losses:
            losses.add_row(line(loss.path, "yellow"), line(loss.detail))
        out.line()
        out.print(losses)
