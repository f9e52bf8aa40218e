"""Where tracing hooks in. With no observer, a step costs one test and one small object."""

from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass
from typing import Any, Literal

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


Observer = Callable[[Step], AbstractContextManager[Step]]

observer: Observer = nullcontext
"""`reins.otel` replaces it."""


def observed(kind: Kind, subject: Any) -> AbstractContextManager[Step]:
    return observer(Step(kind, subject))
