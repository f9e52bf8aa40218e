"""The backends and protocols that are installed, with mistakes reported as a command's are."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import click

from reins.backend.connect import backend_names, entry_of
from reins.backend.connect import connect as connect_by_name
from reins.bound.model import BoundModel
from reins.contract.model import ModelRef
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
