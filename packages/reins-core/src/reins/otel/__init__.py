"""Spans and metrics by OpenTelemetry's GenAI conventions. It needs `reins-core[otel]`."""

from contextlib import nullcontext
from typing import TYPE_CHECKING

from reins.contract import lowering

if TYPE_CHECKING:
    from opentelemetry.metrics import MeterProvider
    from opentelemetry.trace import TracerProvider

__all__ = ["instrument", "uninstrument"]


def instrument(
    *,
    tracer_provider: "TracerProvider | None" = None,
    meter_provider: "MeterProvider | None" = None,
    record_content: bool = False,
) -> None:
    """Trace every run, request and tool in this process, by default to the global providers.

    Messages, arguments, results and the text of errors are left out unless `record_content` is on.
    """
    try:
        from reins.otel.spans import Tracing
    except ModuleNotFoundError:
        raise ImportError("tracing needs the `otel` extra of reins-core") from None
    lowering.observer = Tracing(tracer_provider, meter_provider, record_content).span


def uninstrument() -> None:
    """Stop tracing. Steps that are under way still end their spans."""
    lowering.observer = nullcontext
