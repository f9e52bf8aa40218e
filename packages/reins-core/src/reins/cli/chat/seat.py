"""Who answers in a chat: a model, a backend, and the server and key that they use."""

from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Self

import click

from reins.bound.model import BoundModel
from reins.cli import models
from reins.contract.model import ModelRef
from reins.events.json import Json

if TYPE_CHECKING:
    from reins.testing import Simulator


@dataclass(frozen=True, slots=True, kw_only=True)
class Seat:
    model: ModelRef
    backend: str
    base_url: str | None
    key_env: str | None
    paired_with: str | None
    """The provider that the user named beside `base_url`. No other's key is sent there."""
    simulator: "Simulator | None"

    @classmethod
    def first(
        cls,
        simulator: "Simulator | None",
        *,
        model: str,
        api: str | None,
        backend: str | None,
        base_url: str | None,
        key_env: str | None,
    ) -> Self:
        return cls(
            model=models.resolve(model, api),
            backend=models.backend(backend),
            base_url=base_url,
            key_env=key_env,
            paired_with=models.split(model)[0],
            simulator=simulator,
        )

    def moved(
        self,
        *,
        model: str | None,
        api: str | None,
        backend: str | None,
        base_url: str | None,
        key_env: str | None,
    ) -> Self:
        """The seat that `/model` asks for. The server stays unless it names another."""
        if self.simulator and (base_url or key_env):
            raise click.UsageError("this chat asks the simulator, which takes no URL or key")
        provider, id = models.split(model) if model else (None, self.model.id)
        if provider in (None, self.model.provider):
            target = models.resolve(f"{self.model.provider}:{id}", api or self.model.api)
        else:
            target = models.resolve(f"{provider}:{id}", api)
        seat = replace(self, model=target, backend=models.backend(backend or self.backend))
        if base_url:
            url = None if base_url == "default" else base_url
            return replace(seat, base_url=url, key_env=key_env, paired_with=provider)
        is_same_server = self.base_url is not None or target.provider == self.model.provider
        return replace(seat, key_env=key_env or (self.key_env if is_same_server else None))

    def connect(self, options: Json) -> BoundModel:
        model, url = self.model, self.base_url
        key: str | None
        if self.simulator:
            url, key = self.simulator.base_url(model.api, provider=model.provider), "simulated"
        else:
            paired = self.paired_with == model.provider
            key = models.key_for(model, variable=self.key_env, base_url=url, paired=paired)
            url = url and models.fitted_url(url, model)
        return models.connect(self.backend, model, base_url=url, api_key=key, **options)

    def __str__(self) -> str:
        where = "the simulator" if self.simulator else self.base_url and models.host(self.base_url)
        return f"{self.model} through {self.backend}" + (f", at {where}" if where else "")
