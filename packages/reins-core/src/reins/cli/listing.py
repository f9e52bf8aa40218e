"""`reins models`: what is known of each model, and where that came from."""

from collections.abc import Sequence
from typing import Any

import click

from reins.backend.choice import backends_for
from reins.backend.naming import UnknownHostError, apis_of, model_named
from reins.cli import models, options
from reins.cli.output import counted, inert, legend, line, print_json, show, table
from reins.contract.advice import did_you_mean
from reins.contract.capabilities import DEFAULTS, HEADLINES, Capabilities, Source
from reins.contract.model import ModelRef
from reins.models import listing
from reins.models.catalogue import THROUGH_LITELLM
from reins.models.hosts import host_name, host_names
from reins.models.resolve import profile_of

_MEDIA = ("images", "documents", "audio", "video")
_LAYERS: dict[Source, str] = {
    "default": "Nothing is known, so this is the cautious value.",
    "guess": "Taken from a similar model. A guessed limit is not enforced.",
    "catalogue": "From pi-ai's, models.dev's or LiteLLM's catalogue.",
    "model": "From a hand-written row for this model.",
    "family": "A rule for every model of its family.",
    "host": "A rule of this host.",
    "caller": "You said so.",
}


@click.command("models")
@click.argument("text", nargs=-1)
@options.api
@click.option("--base-model", metavar="ID", help="The model behind a deployment's name.")
@click.option("--hosts", is_flag=True, help="List the hosts instead.")
@options.as_json
def command(
    text: tuple[str, ...], api: str | None, base_model: str | None, hosts: bool, as_json: bool
) -> None:
    """List the models that are known by name, and what each takes.

    TEXT is words to look for, or HOST:MODEL for one model's whole profile and where each fact came
    from. That model need not be listed. Nothing is sent.

    \b
    reins models kimi-k3
    reins models ollama:qwen3:8b
    reins models --hosts
    """
    wanted = " ".join(text)
    if hosts:
        return _show_hosts(wanted, as_json)
    host, colon, id = wanted.partition(":")
    found = list(listing.models(host_name(host) + colon + id if colon else wanted))
    if api is not None:
        models.protocol(api)
    if len(text) > 1 and all(map(_is_whole_name, text)):
        return _show_named(text, api, base_model, as_json)
    # `qwen3:8b` is words to look for, and `groq:qwen` is too while it finds only other ids.
    is_whole = any(each.id == id for each in found) or not found
    if id and is_whole and len(wanted.split()) == 1 and (_is_whole_name(wanted) or api or found):
        return _show_named([wanted], api, base_model, as_json)
    if not found:
        if id and not _is_whole_name(wanted):
            raise click.ClickException(str(UnknownHostError(host, wanted)))
        hint = did_you_mean(wanted, host_names())
        raise click.ClickException(f"no model has {wanted!r} in its name{hint}")
    if api is not None:
        found = [ModelRef(m.provider, api, m.id) for m in found if api in apis_of(m.provider)]
    profiles = [(model, profile_of(model)) for model in found]
    return print_json([_as_json(*each) for each in profiles]) if as_json else _show_many(profiles)


def _is_whole_name(text: str) -> bool:
    host, _, id = text.partition(":")
    return bool(id and (apis_of(host) or host.replace("_", "-") in THROUGH_LITELLM))


def _show_named(names: Sequence[str], api: str | None, base: str | None, as_json: bool) -> None:
    with models.as_usage_error():
        named = [model_named(name, api, base_model=base, has_url=True) for name in names]
    profiles = [(model, profile_of(model, base_model=base)) for model in named]
    if as_json:
        return print_json([_as_json(*each) for each in profiles])
    return _show_one(*profiles[0]) if len(profiles) == 1 else _show_many(profiles)


def _smallest_backend(model: ModelRef) -> str:
    named = ModelRef(host_name(model.provider), model.api, model.id)
    return next(iter(backends_for(named)), "none")


def _stated(profile: Capabilities) -> list[str]:
    finer = (name for name in DEFAULTS if getattr(profile, name) != DEFAULTS[name])
    return list(dict.fromkeys([*HEADLINES, *finer]))


def _as_json(model: ModelRef, profile: Capabilities) -> dict[str, Any]:
    names = _stated(profile)
    return {
        "model": f"{model.provider}:{model.id}",
        "api": model.api,
        "backend": _smallest_backend(model),
        "family": profile.family,
        "is_listed": profile.is_listed,
        "takes_after": profile.takes_after,
        "profile": {name: getattr(profile, name) for name in names},
        "sources": {name: profile.source(name) for name in names},
    }


def _show_one(model: ModelRef, profile: Capabilities) -> None:
    about = [
        ("protocol", model.api),
        ("smallest backend", _smallest_backend(model)),
        ("family", profile.family or "not known"),
        ("listed", "yes" if profile.is_listed else "no"),
        *([("takes after", profile.takes_after)] if profile.takes_after else []),
    ]
    facts, names = table("Field", "Value", "From"), _stated(profile)
    for name in names:
        facts.add_row(name, line(getattr(profile, name)), profile.source(name))
    used = {profile.source(name) for name in names}
    show(
        line(f"{model.provider}:{model.id}", "bold"),
        legend(about, "dim"),
        facts,
        legend((layer, meaning) for layer, meaning in _LAYERS.items() if layer in used),
    )


def _show_many(profiles: list[tuple[ModelRef, Capabilities]]) -> None:
    rows = [("Model", "Window", "Output", "Takes", "Effort", "Protocol", "Backend", "From")]
    for model, profile in profiles:
        efforts = ",".join(profile.efforts) or "always"
        layers = {profile.source(name) for name in ("context_window", "images", "reasoning")}
        rows.append(
            (
                f"{model.provider}:{model.id}",
                _limit(profile, "context_window"),
                _limit(profile, "max_output_tokens"),
                ",".join(["text", *(name for name in _MEDIA if getattr(profile, name))]),
                efforts if profile.reasoning else "-",
                model.api,
                _smallest_backend(model),
                ",".join(sorted(layers - {"default"})) or "default",
            )
        )
    _print_columns(rows)
    click.echo(f"\n{counted(len(profiles), 'model')}. Name one for its whole profile.")


def _limit(profile: Capabilities, name: str) -> str:
    return f"{getattr(profile, name):,}" if profile.knows(name) else "?"


def _show_hosts(wanted: str, as_json: bool) -> None:
    found = [
        host
        for host in listing.hosts()
        if any(wanted.lower().replace("_", "-") in name for name in (host.name, *host.spellings))
    ]
    if as_json:
        return print_json([host._asdict() for host in found])
    rows = [("Host", "Models", "Protocol", "Key", "URL")]
    for host in found:
        for api, url in host.urls.items():
            rows.append((host.name, str(host.models), api, host.key_variable or "-", url or "-"))
    return _print_columns(rows)


def _print_columns(rows: list[Any]) -> None:
    """One line for each row, however wide, so that `grep` can pick from thousands."""
    widths = [min(max(map(len, column)), 56) for column in zip(*rows, strict=True)]
    lines = ("  ".join(map(str.ljust, row, widths)).rstrip() for row in rows)
    click.echo(inert("\n".join(lines)))
