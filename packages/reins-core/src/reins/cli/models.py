"""From names on the command line to a model, a backend, a protocol and a key."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any
from urllib.parse import urlsplit

import click

from reins.backend import naming
from reins.backend.connect import backend_names, entry_of
from reins.backend.connect import connect as connect_by_name
from reins.bound.model import BoundModel
from reins.contract.model import ModelRef
from reins.models.hosts import host_of
from reins.wire.protocol import WireProtocol, protocol_names, protocol_of


@contextmanager
def as_usage_error() -> Iterator[None]:
    try:
        yield
    except ValueError as error:
        raise click.UsageError(str(error)) from None


def backends() -> list[str]:
    """The names of those installed, the smallest first. Raises if there is none."""
    return backend_names() or [entry_of("fetch").name]


def backend(name: str | None) -> str:
    """The backend that `--backend` names, or else the smallest."""
    installed = backends()  # Its error is not a usage error, so it is raised outside the block.
    with as_usage_error():
        return entry_of(name or installed[0]).name


def protocol(api: str) -> WireProtocol:
    if api not in (names := protocol_names()):
        raise click.UsageError(f"no protocol is named {api!r}; installed: {', '.join(names)}")
    return protocol_of(api)


def connect(name: str, model: ModelRef, **options: Any) -> BoundModel:
    """`model` behind the backend of that name. `NotImplementedError` if it lacks the protocol."""
    named = f"{model.provider}:{model.id}"
    return connect_by_name(named, backend=name, api=model.api, **options)


def split(name: str) -> tuple[str | None, str]:
    """The provider, if there is one, and the id."""
    with as_usage_error():
        return naming.split(name)


def resolve(name: str, api: str | None) -> ModelRef:
    """The model that `--model` and `--api` name, as `reins.connect` finds it."""
    if api is not None:
        protocol(api)
    with as_usage_error():
        try:
            return naming.model_named(name, api)
        except naming.UnknownHostError as error:
            raise ValueError(error.saying("give --api")) from None


def fitted_url(base_url: str, model: ModelRef) -> str:
    """One URL for all protocols, though some SDKs take `/v1` in the base and some add it."""
    wire, url = protocol(model.api), urlsplit(base_url)
    if url.scheme not in ("http", "https") or not url.hostname:
        raise click.UsageError("--base-url must be a whole URL, such as http://127.0.0.1:8080")
    usual = urlsplit(host_of(wire.provider, wire.api).base_url or "").path
    path = url.path.rstrip("/")
    return url._replace(path=(path or usual) if usual else path.removesuffix("/v1")).geturl()


def host(url: str) -> str:
    """As much of a URL as is safe to show. The rest can hold a password or a key."""
    return urlsplit(url).netloc.rpartition("@")[2]


def key_for(
    model: ModelRef, *, variable: str | None, base_url: str | None, paired: bool
) -> str | None:
    """The key to send, if any.

    `variable` is `--key-env`. Without it, the provider's usual variable is read only for the
    provider's own URL, or for one that the user `paired` with that provider by name.
    """
    if variable is None:
        variable = host_of(model.provider, model.api).key_variable
        if variable is None or (base_url and not paired):
            return None
        if base_url:
            return os.environ.get(variable) or None
    if not os.environ.get(variable):
        raise click.ClickException(f"set {variable} to the key for {model.provider}")
    return os.environ[variable]
