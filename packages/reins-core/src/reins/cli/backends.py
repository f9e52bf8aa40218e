"""`reins backends`: the smallest install that serves a list of models."""

import json
import os
import re
import shlex
from dataclasses import replace
from difflib import get_close_matches
from importlib.metadata import distribution
from pathlib import Path
from urllib.parse import urlsplit
from urllib.request import url2pathname

import click
from rich.console import Group, RenderableType

from reins.backend.choice import BACKENDS, api_through, backends_for, needs_litellm
from reins.backend.naming import apis_of, model_named, where_served
from reins.cli import files, options
from reins.cli.output import inert, legend, line, print_json, show
from reins.contract.model import ModelRef
from reins.events.json import Json
from reins.models import listing
from reins.models.hosts import host_name
from reins.models.resolve import profile_of
from reins.models.target import Target
from reins.wire.protocol import protocol_of, rules_of

SIZES = Path(__file__).with_name("sizes.json")
"""Megabytes for each backend with each set of extras. `nox -s compare` measures them."""

# Hosts that are signed in to with a cloud's library, and each backend's extra for it.
_EXTRAS = {"bedrock": "aws", "bedrock-mantle": "aws", "sagemaker": "aws", "vertex": "google"}
_COMMENT = r"(?<!\S)#.*"  # A name of Fireworks' can hold a `#`.
_MEDIA = {"images": "image/", "documents": "application/pdf", "audio": "audio/", "video": "video/"}


@click.command("backends")
@click.argument("names", metavar="MODEL...", nargs=-1, required=True)
@options.as_json
def command(names: tuple[str, ...], as_json: bool) -> None:
    """Find the smallest backend that serves all of these models, and how to install it.

    MODEL is HOST:MODEL, or a file that lists some, or - for standard input. Nothing is sent,
    and no backend need be installed.

    \b
    reins backends anthropic:claude-opus-5 bedrock:us.amazon.nova-pro-v1:0
    reins backends models.txt
    """
    models = {name: _model(name) for given in names for name in _names_in(given)}
    if not models:
        raise click.UsageError("there is no model's name in that")
    able = [name for name in BACKENDS if all(api_through(name, each) for each in models.values())]
    if not able:
        unserved = [name for name, model in models.items() if not backends_for(model)]
        raise click.ClickException(f"no backend serves {', '.join(unserved)}")
    extras = sorted({_EXTRAS.get(each.provider, "") for each in models.values()} - {""})
    measured = json.loads(SIZES.read_bytes())
    sizes = {name: measured[name][",".join(extras)] for name in able}
    best = min(able, key=sizes.__getitem__)
    found = {
        "backend": best,
        "extras": extras,
        "size_mb": sizes[best],
        "install": _install_command(best, extras),
        "sizes_mb": sizes,
        "models": [_row(name, model) for name, model in models.items()],
    }
    print_json(found) if as_json else _show(found)


def _names_in(given: str) -> list[str]:
    is_file = given == "-" or os.path.exists(given)  # noqa: PTH110 - `Path` fails on a long name
    if not is_file and re.fullmatch(r"[^:]*\.txt", given):
        raise click.UsageError(f"there is no file {given}")
    text = re.sub(_COMMENT, " ", files.read_text(Path(given))) if is_file else given
    return text.replace(",", " ").split()


def _model(name: str) -> ModelRef:
    try:
        model = model_named(name, has_url=True)
        if not (apis_of(model.provider) or needs_litellm(model)):
            model_named(name)  # It raises, with the nearest host.
    except ValueError as error:
        hint = "" if ":" in name or "PROVIDER" not in str(error) else _nearest_anywhere(name)
        raise click.UsageError(f"{error}{hint}") from None
    return replace(model, provider=host_name(model.provider))


def _nearest_anywhere(id: str) -> str:
    near = get_close_matches(id, {model.id for model in listing.models()}, 1)
    return where_served(near[0]) if near else ""


def _row(name: str, model: ModelRef) -> Json:
    host = model.provider.replace("_", "-")
    listed = [each.id for each in listing.models(f"{host}:") if each.provider == host]
    near = [] if model.id in listed else get_close_matches(model.id, listed, 1)
    routes = {
        backend: {"api": api, "loses": _losses(replace(model, api=api))}
        for backend in BACKENDS
        if (api := api_through(backend, model))
    }
    return {
        "model": name,
        "backend": next(iter(routes)),
        "backends": routes,
        "is_listed": model.id in listed,
        "nearest": f"{host}:{near[0]}" if near else None,
    }


def _losses(model: ModelRef) -> list[str]:
    """What a history may hold that does not reach the model as it is."""
    profile = profile_of(model)
    rules = rules_of(protocol_of(model.api), Target(model, profile))
    # The litellm backend repairs these itself before LiteLLM translates: see its `_matrix.py`.
    is_translated = needs_litellm(model)
    is_lost = {
        **{
            kind: not (
                getattr(profile, kind) and any(each.startswith(start) for each in rules.user_media)
            )
            for kind, start in _MEDIA.items()
        },
        "its own reasoning": is_translated and profile.reasoning,
        "the system role of notes": is_translated or rules.system_notes == "never",
        "a result's error flag": is_translated or not rules.error_flag,
        "media inside results": is_translated or not rules.result_media,
    }
    return [what for what, lost in is_lost.items() if lost]


def _install_command(backend: str, extras: list[str]) -> str:
    """From where this core came. Its name on PyPI is not ours, so each package has an address."""
    core = distribution("reins-core")
    origin = json.loads(core.read_text("direct_url.json") or "{}")
    url, suffix = origin.get("url", ""), f"[{','.join(extras)}]" if extras else ""
    if vcs := origin.get("vcs_info"):
        at = f"{vcs['vcs']}+{url}@{vcs['commit_id']}#subdirectory=packages"
        packages = [
            f"reins-core @ {at}/reins-core",
            f"reins-lowering-{backend}{suffix} @ {at}/lowering-{backend}",
        ]
    else:
        is_local = url.startswith("file:") and url.endswith((".whl", "reins-core"))
        path = Path(url2pathname(urlsplit(url).path) if is_local else "reins/packages/reins-core")
        name = path.name.replace("reins-core", f"lowering-{backend}")
        beside = path.with_name(name.replace("reins_core", f"reins_lowering_{backend}"))
        packages = [str(path), f"{beside}{suffix}"]
    return shlex.join(["pip", "install", *packages])


def _show(found: Json) -> None:
    blocks: list[RenderableType] = []
    for row in found["models"]:
        alike: dict[str, list[str]] = {}
        for backend, route in row["backends"].items():
            about = f"over {route['api']}; loses {', '.join(route['loses']) or 'nothing'}"
            alike.setdefault(about, []).append(backend)
        routes = legend((", ".join(backends), about) for about, backends in alike.items())
        guess = f"; did you mean {row['nearest']}?" if row["nearest"] else ""
        hint = "" if row["is_listed"] else f" is not listed{guess}"
        blocks.append(Group(line(row["model"] + hint, "bold"), routes or ""))
    sign_in = f", with sign-in for {' and '.join(found['extras'])}" if found["extras"] else ""
    sizes = ((name, f"{size} MB") for name, size in found["sizes_mb"].items())
    verdict = f"Take {found['backend']}: {found['size_mb']} MB before bytecode{sign_in}."
    show(*blocks, legend(sizes, "dim"), line(verdict, "bold"))
    click.echo(inert(found["install"]))  # On one line, however long, to be copied.
