"""Each step as a span. The names are those that opentelemetry-util-genai 1.3b0 reports."""

import logging
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any, assert_never

from opentelemetry import metrics, trace

from reins.agent.spending import total_of
from reins.contract.cost import Usage
from reins.contract.lowering import Kind, Step
from reins.contract.model import ModelRef
from reins.contract.request import LoweredRequest
from reins.models.hosts import host_name
from reins.otel import content

Attributes = dict[str, Any]

_log = logging.getLogger("reins")

# Where the conventions have another name for a host.
_PROVIDER_NAMES = {
    "azure": "azure.ai.openai",
    "bedrock": "aws.bedrock",
    "google": "gcp.gemini",
    "mistral": "mistral_ai",
    "vertex": "gcp.vertex_ai",
    "xai": "x_ai",
}
_OF_A_REQUEST = "operation.name", "provider.name", "request.model", "response.model"
# Each step's histogram of seconds, its first bucket, and the attributes that label it.
_METRICS: dict[Kind, tuple[str, float, Sequence[str]]] = {
    "request": ("client.operation", 0.01, [f"gen_ai.{name}" for name in _OF_A_REQUEST]),
    "run": ("invoke_agent", 0.1, ["gen_ai.request.model"]),
    "tool": ("execute_tool", 0.01, ["gen_ai.tool.name", "gen_ai.tool.type"]),
}


class Tracing:
    def __init__(
        self,
        tracers: trace.TracerProvider | None,
        meters: metrics.MeterProvider | None,
        records_content: bool,
    ) -> None:
        self._tracer = trace.get_tracer("reins", tracer_provider=tracers)
        self._records_content = records_content
        histogram = metrics.get_meter("reins", meter_provider=meters).create_histogram
        self._tokens = histogram(
            "gen_ai.client.token.usage",
            unit="{token}",
            explicit_bucket_boundaries_advisory=[4**power for power in range(14)],
        )
        self._durations = {
            kind: histogram(
                f"gen_ai.{name}.duration",
                unit="s",
                explicit_bucket_boundaries_advisory=[first * 2**power for power in range(14)],
            )
            for kind, (name, first, _) in _METRICS.items()
        }

    @contextmanager
    def span(self, step: Step) -> Iterator[Step]:
        name, attributes = _opening(step)
        kind = trace.SpanKind.CLIENT if step.kind == "request" else trace.SpanKind.INTERNAL
        began, failure = time.perf_counter(), None
        # An exception's text can quote a message, so the SDK is not left to record it.
        with self._tracer.start_as_current_span(
            name,
            kind=kind,
            attributes=attributes,
            record_exception=False,
            set_status_on_exception=False,
        ) as span:
            try:
                yield step
            except BaseException as error:
                failure = error
                raise
            finally:
                try:
                    self._close(span, step, attributes, failure, time.perf_counter() - began)
                except Exception:
                    _log.exception("a span could not be filled in")  # The work itself stands.

    def _close(
        self,
        span: trace.Span,
        step: Step,
        attributes: Attributes,
        failure: BaseException | None,
        seconds: float,
    ) -> None:
        if step.result is not None:
            attributes |= _closing(step)
        if usage := _usage(step):
            attributes |= _counts(usage)
        if isinstance(failure, Exception):
            attributes["error.type"] = type(failure).__qualname__
            attributes["reins.request_id"] = getattr(failure, "request_id", None)
        elif failure:
            attributes["reins.cancelled"] = True
        attributes = {name: value for name, value in attributes.items() if value is not None}

        on_metrics = *_METRICS[step.kind][2], "error.type"
        labels = {name: attributes[name] for name in on_metrics if name in attributes}
        self._durations[step.kind].record(seconds, labels)
        if step.kind == "request" and usage:
            for side in ("input", "output"):
                count = attributes[f"gen_ai.usage.{side}_tokens"]
                self._tokens.record(count, {**labels, "gen_ai.token.type": side})

        if not span.is_recording():
            return
        span.set_attributes(attributes)
        if "error.type" in attributes:
            said = str(failure) if failure and self._records_content else None
            span.set_status(trace.StatusCode.ERROR, said)
        if step.kind == "request":
            span.set_attributes(_losses(step.last_request))
        if self._records_content:
            span.set_attributes(content.of(step))


def _opening(step: Step) -> tuple[str, Attributes]:
    match step.kind:
        case "request":
            model, limit = step.subject.model, step.subject.max_tokens
            return f"chat {model.id}", {
                "gen_ai.operation.name": "chat",
                **_of_model(model),
                **({"gen_ai.request.max_tokens": limit} if limit else {}),
            }
        case "run":
            session, model = step.subject
            return "invoke_agent", {
                "gen_ai.operation.name": "invoke_agent",
                "gen_ai.conversation.id": session,
                **_of_model(model),
            }
        case "tool":
            return f"execute_tool {step.subject.name}", {
                "gen_ai.operation.name": "execute_tool",
                "gen_ai.tool.name": step.subject.name,
                "gen_ai.tool.call.id": step.subject.tool_call_id,
                "gen_ai.tool.type": "function",
            }
        case _:
            assert_never(step.kind)


def _of_model(model: ModelRef) -> Attributes:
    host = host_name(model.provider)
    return {
        "gen_ai.provider.name": _PROVIDER_NAMES.get(host, host),
        "gen_ai.request.model": model.id,
        "reins.api": model.api,
    }


def _closing(step: Step) -> Attributes:
    if step.kind == "request" and (outcome := step.result[1]):
        return {
            "gen_ai.response.id": outcome.response_id,
            "gen_ai.response.model": outcome.model,
            "gen_ai.response.finish_reasons": [outcome.stop_reason],
            "reins.request_id": outcome.request_id,
        }
    if step.kind == "run":
        return {"reins.status": step.result.status}
    return {"error.type": "tool_error"} if step.kind == "tool" and step.result.is_error else {}


def _usage(step: Step) -> Usage | None:
    """All that was billed, with what was retried, failed or was cancelled."""
    known = [each.usage for each in step.tries if each.usage]
    return total_of(known) if known else None


def _counts(usage: Usage) -> Attributes:
    return {
        # The conventions count cached tokens as input too.
        "gen_ai.usage.input_tokens": usage.input + usage.cache_read + usage.cache_write,
        "gen_ai.usage.output_tokens": usage.output,
        "gen_ai.usage.cache_read.input_tokens": usage.cache_read,
        "gen_ai.usage.cache_write.input_tokens": usage.cache_write,
        "gen_ai.usage.reasoning.output_tokens": usage.reasoning,
    }


def _losses(request: LoweredRequest) -> Attributes:
    """Reason codes only, since an adjustment's detail can quote a schema or a setting."""
    reasons = (reason for loss in request.losses for reason in loss.reasons)
    return {
        "reins.losses.count": len(request.losses),
        "reins.losses": sorted(set(reasons)),
        "reins.adjustments": sorted({each.reason for each in request.adjustments}),
    }
