"""One cell of `reins replay`'s grid: a request through one backend, and what came of it."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from reins.bound.model import BoundModel
from reins.bound.reply import Reply
from reins.cli import plugins
from reins.cli.options import RequestInputs
from reins.cli.output import describe
from reins.cli.routes import Destination
from reins.contract.errors import ProviderError, ReasoningRejectedError
from reins.contract.request import LoweredRequest
from reins.events.envelope import Event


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
        async with plugins.connect(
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
