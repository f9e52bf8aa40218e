"""Where `reins replay` sends each protocol: which model, at which URL, with which key."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from reins.backend.naming import apis_of
from reins.cli import models
from reins.contract.model import ModelRef
from reins.events.envelope import Event
from reins.models.ids import is_listed
from reins.wire.protocol import protocol_names

if TYPE_CHECKING:
    from reins.testing import Simulator


@dataclass(frozen=True, slots=True)
class Destination:
    """A model and how to reach it. There is no `base_url` where nothing can answer."""

    model: ModelRef
    base_url: str | None = field(repr=False)
    api_key: str | None = field(repr=False)
    optional: bool = False
    """The user did not ask for this protocol, so a server need not have it."""


def simulator() -> "Simulator":
    """It cannot verify a real provider's signatures, so it takes them on trust."""
    from reins.testing import Simulator

    return Simulator(ignores=["signatures"])


def simulated_routes(
    server: "Simulator", events: Sequence[Event], name: str | None, apis: Sequence[str]
) -> list[Destination]:
    # Of a model that is not in the table, the simulator could show only the cautious defaults.
    listed = [event for event in events if is_listed(str((event.replay or {}).get("model")))]
    routes = []
    for model in _models(listed, name, apis):
        url = server.base_url(model.api, provider=model.provider)
        has_voice = models.protocol(model.api).voice()
        routes.append(Destination(model, url if has_voice else None, "simulated"))
    return routes


def real_routes(
    base_url: str,
    key_variable: str | None,
    events: Sequence[Event],
    name: str | None,
    apis: Sequence[str],
) -> list[Destination]:
    # A provider that comes from the file, or by default, is not the user's choice.
    paired = name is not None and models.split(name)[0] is not None
    return [
        Destination(
            model,
            models.fitted_url(base_url, model),
            models.key_for(model, variable=key_variable, base_url=base_url, paired=paired),
            optional=not apis,
        )
        for model in _models(events, name, apis)
    ]


def _models(events: Sequence[Event], name: str | None, apis: Sequence[str]) -> list[ModelRef]:
    provider, id = models.split(name) if name is not None else (None, None)
    chosen = apis or (apis_of(provider) if provider else ()) or protocol_names()
    protocols = [models.protocol(api) for api in dict.fromkeys(chosen)]
    if id is not None:
        return [ModelRef(provider or each.provider, each.api, id) for each in protocols]
    return [
        _last_author(events, each.api) or ModelRef(each.provider, each.api, each.usual_model)
        for each in protocols
    ]


def _last_author(events: Sequence[Event], api: str) -> ModelRef | None:
    """The timeline's own model on a protocol, so that its reasoning is seen to go home."""
    for event in reversed(events):
        replay = event.replay or {}
        provider, id = replay.get("provider"), replay.get("model")
        if replay.get("api") == api and isinstance(provider, str) and isinstance(id, str) and id:
            return ModelRef(provider, api, id)
    return None
