"""A model, its backend and its settings, as one object.

What needs asyncio is imported at the first request, since that is a tenth of start-up.
"""

import math
import sys
from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, Self, Unpack

from reins.bound.lessons import Lessons
from reins.bound.retry import BeforeRetry, Throttle
from reins.bound.runtime import run_sync
from reins.contract.capabilities import Capabilities
from reins.contract.cost import Price
from reins.contract.errors import LossError
from reins.contract.landing import NOT_LOSSES
from reins.contract.lowering import Lowering
from reins.contract.model import ModelRef
from reins.contract.request import LoweredRequest, Origin
from reins.contract.settings import SettingOptions, Settings
from reins.contract.tools import AnyTool
from reins.events.envelope import Event
from reins.events.timeline import bare

if TYPE_CHECKING:
    from reins.bound.reply import Reply
    from reins.bound.sync import SyncReply

_LOSSES_NAMED = 5


class ModelOptions(SettingOptions, total=False):
    """The keywords of `BoundModel`, which every factory passes on."""

    timeout: float | None
    max_retries: int
    learn: bool
    price: Price | None


class BoundModel:
    """A model behind a backend. It is safe to share between tasks and threads.

    `timeout` is in seconds without progress, and `price` is for `Outcome.cost`. With `learn`, a
    rejection that names its cause is mended. The other keywords are the default `Settings`.
    """

    def __init__(
        self,
        model: ModelRef,
        lowering: Lowering,
        *,
        timeout: float | None = 600,
        max_retries: int = 2,
        learn: bool = True,
        price: Price | None = None,
        **settings: Unpack[SettingOptions],
    ) -> None:
        if not (isinstance(model.id, str) and model.id):
            raise ValueError(f"the model id must be a non-empty string, not {model.id!r}")
        if not (timeout is None or (isinstance(timeout, int | float) and 0 < timeout < math.inf)):
            raise ValueError(f"timeout must be a positive number of seconds or None: {timeout!r}")
        if not (isinstance(max_retries, int) and max_retries >= 0):
            raise ValueError(f"max_retries must be an integer from 0 up: {max_retries!r}")
        if not isinstance(price, Price | None):
            raise TypeError(f"price must be a reins.Price, not {type(price).__name__}")
        self.model = model
        self.lowering = lowering
        self.settings = Settings().updated(settings)
        self.given_settings = settings
        """The settings that were chosen, without the defaults."""
        self._timeout = timeout
        self._max_retries = max_retries
        self._throttle = Throttle()
        self._lessons = Lessons(model, lowering.capabilities(model), learns=learn)
        self.price = price

    @property
    def capabilities(self) -> Capabilities:
        """What the model takes, with what its host's rejections have taught."""
        return self._lessons.capabilities()

    def to_request(
        self,
        events: Sequence[Event],
        *,
        tools: Sequence[AnyTool] | None = (),
        system_prompt: str | None = None,
        **settings: Unpack[SettingOptions],
    ) -> LoweredRequest:
        """Lower `events` for this model. It sends nothing and changes nothing."""
        chosen = self.settings.updated(settings)
        if learned := self._lessons.facts():
            chosen = replace(chosen, learned=learned)
        request = self._lower(events, tools or (), system_prompt, chosen)
        origin = Origin(bare(events), len(events), [*(tools or ())], system_prompt, chosen)
        vars(request)["_origin"] = origin
        return request

    def _lower(
        self,
        events: Sequence[Event],
        tools: Sequence[AnyTool],
        system: str | None,
        settings: Settings,
    ) -> LoweredRequest:
        request = self.lowering.to_request(
            events, self.model, tools=tools, system_prompt=system, settings=settings
        )
        if settings.on_loss == "raise":
            _refuse_losses(request, set(settings.allow_losses))
        return request

    def stream(
        self, request: LoweredRequest, *, before_retry: BeforeRetry | None = None
    ) -> "Reply":
        """The reply to `request`, to iterate inside `async with`.

        `before_retry` is awaited with each attempt that failed, just before the next is sent.
        """
        from reins.bound.reader import Reader
        from reins.bound.reply import Reply

        if not isinstance(request, LoweredRequest):
            raise TypeError(f"expected what to_request returns, not {type(request).__name__}")
        if request.model != self.model:
            raise ValueError(f"the request was lowered for {request.model}, not {self.model}")
        reader = Reader(
            request,
            self.lowering,
            lower=self._lower,
            lessons=self._lessons,
            throttle=self._throttle,
            timeout=self._timeout,
            max_retries=self._max_retries,
            before_retry=before_retry,
        )
        return Reply(reader, self.model.provider, self.price)

    async def send(self, request: LoweredRequest) -> "Reply":
        """The reply to `request`, read to its end."""
        async with self.stream(request) as reply:
            await reply.read()
        return reply

    def stream_sync(self, request: LoweredRequest) -> "SyncReply":
        """`stream`, to iterate inside a plain `with`."""
        from reins.bound.sync import SyncReply

        return SyncReply(self.stream(request))

    def send_sync(self, request: LoweredRequest) -> "Reply":
        """`send`, without awaiting."""
        return run_sync(self.send(request))

    async def aclose(self) -> None:
        """Close the backend's connections. A client that you supplied stays open."""
        await self.lowering.aclose()

    def close(self) -> None:
        """`aclose`, without awaiting."""
        if sys.is_finalizing():  # No loop runs now, and the sockets end with the process.
            return
        run_sync(self.aclose())

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *exception: object) -> None:
        await self.aclose()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def __repr__(self) -> str:
        return f"<BoundModel {self.model} through {type(self.lowering).__name__}>"


def _refuse_losses(request: LoweredRequest, allowed: set[str]) -> None:
    losses = [loss for loss in request.losses if not allowed.issuperset(loss.reasons)]
    adjustments = [each for each in request.adjustments if each.reason not in allowed | NOT_LOSSES]
    named = [f"{each.type} {each.event_id}: {', '.join(each.reasons)}" for each in losses]
    named += [f"{each.reason} ({each.detail})" for each in adjustments]
    if named:
        more = f"; and {len(named) - _LOSSES_NAMED} more" if len(named) > _LOSSES_NAMED else ""
        message = f"lowering for {request.model} loses: {'; '.join(named[:_LOSSES_NAMED])}{more}"
        raise LossError(message, losses=losses, adjustments=adjustments)
