"""The seams between reins and a backend, and between reins and tracing."""

from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass
from typing import Any, Literal, Protocol, runtime_checkable

from reins.contract.capabilities import Capabilities
from reins.contract.cost import Usage
from reins.contract.model import ModelRef
from reins.contract.reply import Delta, Outcome
from reins.contract.request import LoweredRequest
from reins.contract.settings import Settings
from reins.contract.tools import AnyTool
from reins.events.envelope import Draft, Event


class Attempt(Protocol):
    """One try at a request: deltas, then drafts and an outcome."""

    def __aiter__(self) -> AsyncIterator[Sequence[Delta]]:
        """Send, and yield a batch at each sign of progress, or raise `ProviderError`.

        A batch is empty when the progress has no text. A ping is not progress.
        """

    def drafts(self) -> list[Draft]:
        """What has arrived so far, in the provider's order."""

    def usage(self) -> Usage | None:
        """What the provider has counted so far, which is billed even if the reply is left."""

    def outcome(self) -> Outcome:
        """How the reply ended. It is called only after the batches ran out."""

    async def aclose(self) -> None:
        """Free the connection, wherever the attempt stands."""


@runtime_checkable
class Lowering(Protocol):
    """What a backend implements. `BoundModel` adds retries, the timeout and the loss policy."""

    def capabilities(self, model: ModelRef) -> Capabilities:
        """What `model` takes through this backend."""

    def to_request(
        self,
        events: Sequence[Event],
        model: ModelRef,
        *,
        tools: Sequence[AnyTool] = (),
        system_prompt: str | None = None,
        settings: Settings | None = None,
    ) -> LoweredRequest:
        """Lower `events` for `model`. It is pure: equal input gives equal bytes."""

    def stream(self, request: LoweredRequest) -> Attempt:
        """One attempt, without retries. Nothing is sent until it is iterated."""

    async def aclose(self) -> None:
        """Close the connections that the backend opened itself."""


Kind = Literal["request", "run", "tool"]


@dataclass(slots=True)
class Step:
    """A request, an agent's run or a tool's call. Whoever does the work fills in `result`.

    | `kind` | `subject` | `result` | `tries` |
    |---|---|---|---|
    | request | the `LoweredRequest` | its drafts, and its `Outcome` or `None` | `Reply.attempts` |
    | run | the session's id, and the first `ModelRef` | the `RunResult` | each `Outcome` |
    | tool | the call's `ToolCall` | its `ToolResult` | |
    """

    kind: Kind
    subject: Any
    result: Any = None
    tries: Sequence[Any] = ()
    """What may have been billed, however the step ends."""

    @property
    def last_request(self) -> Any:
        """Of a request's step, what was last sent. A lesson may have changed it."""
        return self.tries[-1].request if self.tries else self.subject


Observer = Callable[[Step], AbstractContextManager[Step]]

observer: Observer = nullcontext
"""`reins.otel` replaces it."""


def observed(kind: Kind, subject: Any) -> AbstractContextManager[Step]:
    return observer(Step(kind, subject))
