"""What OpenTelemetry's own in-memory exporters see."""

import json
from importlib import import_module

import pytest
from opentelemetry.sdk.metrics import MeterProvider
from opentelemetry.sdk.metrics.export import InMemoryMetricReader
from opentelemetry.sdk.trace import TracerProvider
from opentelemetry.sdk.trace.export import SimpleSpanProcessor
from opentelemetry.sdk.trace.export.in_memory_span_exporter import InMemorySpanExporter
from opentelemetry.semconv._incubating.attributes import gen_ai_attributes as names
from opentelemetry.semconv._incubating.metrics import gen_ai_metrics
from opentelemetry.trace import SpanKind, StatusCode

import reins
import reins.otel
from reins.testing import Answer, Raw, Simulator

API = "anthropic-messages"
KEY = "sk-classified-key"
CONVENTIONAL = {value for name, value in vars(names).items() if name.startswith("GEN_AI")}
USAGE = {"input": 10, "cache_read": 5, "cache_write": 0, "output": 3, "reasoning": 0}


class Watched:
    def __init__(self, **options):
        self._spans, self._metrics, tracers = (
            InMemorySpanExporter(),
            InMemoryMetricReader(),
            TracerProvider(),
        )
        tracers.add_span_processor(SimpleSpanProcessor(self._spans))
        meters = MeterProvider([self._metrics])
        reins.otel.instrument(tracer_provider=tracers, meter_provider=meters, **options)

    @property
    def spans(self):
        return self._spans.get_finished_spans()

    @property
    def everything(self):
        return "".join(each.to_json() for each in (*self.spans, self._metrics.get_metrics_data()))

    def points(self, name):
        (scope,) = self._metrics.get_metrics_data().resource_metrics[0].scope_metrics
        return next(metric.data.data_points for metric in scope.metrics if metric.name == name)


@pytest.fixture
def server():
    with Simulator() as server:
        yield server
    reins.otel.uninstrument()


def model_at(server, backend="fetch", **options):
    connect = import_module(f"reins_{backend}").connect
    return connect(API, "claude-opus-5", api_key=KEY, base_url=server.base_url(API), **options)


async def run_with_a_tool(server, backend="fetch"):
    def salary(name: str) -> str:
        """Look a salary up."""
        return "classified result"

    server.script(
        Answer(Answer.Call("salary", {"name": "classified name"}), usage=USAGE),
        Answer("classified answer", usage=USAGE),
    )
    async with model_at(server, backend) as model:
        agent = reins.create_agent(model=model, tools=[salary], system_prompt="classified prompt")
        await agent.run("classified question", session="s1")


@pytest.mark.parametrize("backend", ["fetch", "sdk", "litellm"])
async def test_a_run_has_the_conventional_spans_and_metrics_and_no_content(server, backend):
    watched = Watched()
    await run_with_a_tool(server, backend)
    first, tool, _, run = spans = watched.spans
    chat = "chat claude-opus-5"
    assert [each.name for each in spans] == [chat, "execute_tool salary", chat, "invoke_agent"]
    assert {each.parent.span_id for each in spans[:3]} == {run.context.span_id}
    assert first.kind == SpanKind.CLIENT
    assert first.attributes[names.GEN_AI_PROVIDER_NAME] == "anthropic"
    assert first.attributes[names.GEN_AI_USAGE_INPUT_TOKENS] == 15
    assert first.attributes[names.GEN_AI_RESPONSE_FINISH_REASONS] == ("tool_use",)
    assert tool.attributes[names.GEN_AI_TOOL_NAME] == "salary"
    assert run.attributes[names.GEN_AI_CONVERSATION_ID] == "s1"
    assert run.attributes[names.GEN_AI_USAGE_OUTPUT_TOKENS] == 6
    used = {name for span in spans for name in span.attributes if not name.startswith("reins.")}
    # opentelemetry-util-genai has this name, and the package of conventions does not yet.
    assert used - CONVENTIONAL == {"gen_ai.usage.cache_write.input_tokens"}
    tokens = watched.points(gen_ai_metrics.GEN_AI_CLIENT_TOKEN_USAGE)
    sums = {point.attributes[names.GEN_AI_TOKEN_TYPE]: point.sum for point in tokens}
    assert sums == {"input": 30, "output": 6}
    for step, count in {"client.operation": 2, "execute_tool": 1, "invoke_agent": 1}.items():
        assert sum(point.count for point in watched.points(f"gen_ai.{step}.duration")) == count
    assert "classified" not in watched.everything


async def test_content_is_recorded_on_request_and_the_key_never(server):
    watched = Watched(record_content=True)
    await run_with_a_tool(server)
    _, tool, last, _ = (span.attributes for span in watched.spans)
    sent = json.loads(last[names.GEN_AI_INPUT_MESSAGES])
    assert [message["role"] for message in sent] == ["user", "assistant", "tool"]
    assert sent[0]["parts"] == [{"type": "text", "content": "classified question"}]
    assert "classified answer" in last[names.GEN_AI_OUTPUT_MESSAGES]
    assert "classified prompt" in last[names.GEN_AI_SYSTEM_INSTRUCTIONS]
    assert "classified result" in tool[names.GEN_AI_TOOL_CALL_RESULT]
    assert KEY not in watched.everything


async def test_a_failure_and_the_losses_are_on_the_span_without_the_providers_words(server):
    watched = Watched()
    server.script(Raw({"error": {"message": "classified quote"}}, 400, {"request-id": "req_1"}))
    timeline = reins.Timeline([reins.user_message("Hello", " ")])
    async with model_at(server) as model:
        with pytest.raises(reins.InvalidRequestError):
            await model.send(model.to_request(timeline, seed=1))
    (span,) = watched.spans
    assert span.status.status_code == StatusCode.ERROR
    assert span.attributes["error.type"] == "InvalidRequestError"
    assert span.attributes["reins.request_id"] == "req_1"
    assert span.attributes["reins.losses"] == ("blank",)
    assert span.attributes["reins.adjustments"] == ("ignored_setting",)
    assert "classified" not in watched.everything


async def test_nothing_is_traced_once_it_is_off(server):
    watched = Watched()
    reins.otel.uninstrument()
    await run_with_a_tool(server)
    assert watched.spans == ()


async def test_a_run_that_fails_has_its_model_and_all_of_its_tokens(server):
    watched = Watched()
    server.script(Answer(Answer.Call("absent"), usage=USAGE), Answer("Half", usage=USAGE, cut=-2))
    async with model_at(server, max_retries=0) as model:
        with pytest.raises(reins.StreamError):
            await reins.create_agent(model=model).run("Go")
    run = watched.spans[-1].attributes
    assert (run[names.GEN_AI_PROVIDER_NAME], run[names.GEN_AI_USAGE_INPUT_TOKENS]) == (
        "anthropic",
        30,
    )


async def test_a_retried_and_then_cancelled_request_has_its_tokens(server, monkeypatch):
    monkeypatch.setattr("reins.bound.retry._FIRST_BACKOFF", 0.001)
    watched, timeline = Watched(), reins.Timeline([reins.user_message("Go")])
    server.script(Answer("Lost", usage=USAGE, cut=1), Answer("On. " * 200, usage=USAGE, pause=0.01))
    async with model_at(server) as model, model.stream(model.to_request(timeline)) as reply:
        await anext(reply)
    assert watched.spans[0].attributes[names.GEN_AI_USAGE_INPUT_TOKENS] == 30


async def test_a_span_is_of_the_request_that_was_answered(server):
    watched = Watched()
    server.script(Raw({"error": {"message": "temperature is not supported"}}, 400), Answer("Hi."))
    async with model_at(server) as model:
        model = reins.BoundModel(reins.ModelRef("anthropic", API, "acme-1"), model.lowering)
        reply = await model.send(
            model.to_request(reins.Timeline([reins.user_message("Hello.")]), temperature=0.2)
        )
    [span] = watched.spans
    assert "learned" in span.attributes["reins.adjustments"]
    assert span.attributes[names.GEN_AI_RESPONSE_ID] == reply.outcome.response_id
