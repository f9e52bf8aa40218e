"""The tests that a backend inherits. They talk real HTTP to the simulator."""

import asyncio
from collections.abc import Callable, Iterator, Sequence
from typing import Any

import pytest

from reins.bound.model import BoundModel
from reins.contract import errors
from reins.contract.landing import Column
from reins.contract.request import LoweredRequest
from reins.contract.tools import ToolSpec
from reins.events.drafts import tool_result, user_message
from reins.events.timeline import Timeline
from reins.testing.protocol_suite import promises
from reins.testing.protocol_suite.histories import OTHER_MODELS
from reins.testing.protocol_suite.promises import require
from reins.testing.simulator.script import Answer, Raw
from reins.testing.simulator.simulator import Simulator
from reins.wire.protocol import protocol_of

_KEY = "conformance-key-0123"
_TOOLS = [ToolSpec("lookup", "Finds a thing.")]
_MODELS = {model.api: model for model in OTHER_MODELS}
_FAILURES = (
    (400, "that is not allowed", errors.InvalidRequestError, False),
    (400, "prompt is too long: 9 tokens > 8 maximum", errors.ContextOverflowError, False),
    (401, f"the key {_KEY} is wrong", errors.AuthError, False),
    (429, "too many tokens, please wait", errors.RateLimitError, True),
    (503, "try later", errors.ProviderError, True),
)


def _working_reply(**options: Any) -> Answer:
    call = Answer.Call("lookup", {"z": 1, "a": "€"})
    return Answer(Answer.Thinking("They want a thing."), "One moment.", call, **options)


class BackendConformance:
    """Subclass it, under a name that pytest collects, and set the attributes.

    ```python
    class TestMine(BackendConformance):
        connect = staticmethod(my_backend.connect)
        apis = ["openai-chat"]
    ```
    """

    connect: Callable[..., BoundModel]
    """Called as `connect(api, model_id, provider=, base_url=, api_key=, max_retries=, ...)`."""
    apis: Sequence[str]
    """The built-in protocols that the backend speaks."""
    sends_exact_bytes = True

    def pytest_generate_tests(self, metafunc: pytest.Metafunc) -> None:
        metafunc.parametrize("api", self.apis)

    @pytest.fixture
    def server(self, api: str) -> Iterator[Simulator]:
        """A simulator that plays the usual provider of `api`."""
        with Simulator(provider=_MODELS[api].provider) as server:
            yield server

    def test_a_tool_loop_keeps_its_reasoning(self, api: str, server: Simulator) -> None:
        server.script(_working_reply(), Answer("Found it."))
        timeline = Timeline([user_message("Find a thing.")])
        with self._model(api, server) as model:
            with model.stream_sync(model.to_request(timeline, tools=_TOOLS)) as reply:
                live = "".join(delta.text for delta in reply if delta.kind == "text")
            types = [draft.type for draft in reply.drafts]
            expected = ["core.model_thinking", "core.model_text", "core.tool_call"]
            require(types == expected, f"The drafts are {types}, not in the provider's order.")
            require(live == reply.text == "One moment.", "Deltas and drafts must hold the text.")
            call = timeline.extend(reply.drafts)[-1]
            require(list(call.payload.args) == ["z", "a"], "Arguments lost their key order.")
            timeline.append(tool_result(call, "A thing."))
            request = model.to_request(timeline, tools=_TOOLS)
            require(not request.losses, f"A reply does not come home whole: {request.losses}")
            require(model.send_sync(request).text == "Found it.", "The second reply is wrong.")
        promises.check_accounted(timeline, request, self._column(model))
        if self.sends_exact_bytes:
            require(server.requests[-1].body == request.body, "Send `request.body` unchanged.")

    def test_errors_have_their_class_and_hide_the_key(self, api: str, server: Simulator) -> None:
        with self._model(api, server) as model:
            for status, message, kind, retryable in _FAILURES:
                server.script(_failure(status, message))
                with pytest.raises(errors.ProviderError) as raised:
                    model.send_sync(_request(model))
                found = type(raised.value), raised.value.status, raised.value.retryable
                require(
                    found == (kind, status, retryable),
                    f"{status} {message!r} gives {found}. Return the provider's own status and "
                    "body from `send`, and let core classify them.",
                )
                require(_KEY not in str(raised.value), "Pass the key in `secrets`.")
        require(len(server.requests) == len(_FAILURES), "Turn your library's own retries off.")

    def test_there_is_one_layer_of_retries(self, api: str, server: Simulator) -> None:
        server.script(*[_failure(503, "try later")] * 6)
        with self._model(api, server, max_retries=1) as model, pytest.raises(errors.ProviderError):
            model.send_sync(_request(model))
        require(len(server.requests) == 2, f"One retry made {len(server.requests)} requests.")

    def test_a_cut_reply_is_kept_and_not_retried(self, api: str, server: Simulator) -> None:
        server.script(_working_reply(cut=-3), _working_reply())
        model = self._model(api, server, max_retries=2)
        with (
            model,
            pytest.raises(errors.StreamError) as raised,
            model.stream_sync(_request(model)) as reply,
        ):
            list(reply)
        require(raised.value.drafts, "The error must hold what had arrived.")
        require(len(server.requests) == 1, "A reply was retried after its first delta.")

    def test_a_cut_reply_that_nobody_saw_is_retried(self, api: str, server: Simulator) -> None:
        server.script(_working_reply(cut=-3), Answer("Found it."))
        with self._model(api, server, max_retries=1) as model:
            text = model.send_sync(_request(model)).text
        require(text == "Found it.", f"The reply is {text!r}, and not the second attempt's.")

    def test_leaving_a_stream_frees_its_connection(self, api: str, server: Simulator) -> None:
        async def leave_early() -> None:
            async with self._model(api, server) as model:
                async with model.stream(_request(model)) as reply:
                    await anext(reply)
                for _ in range(300):
                    await asyncio.sleep(0.01)
                    if not server.open_connections:
                        return
            raise AssertionError("The connection is still open. Close it in `WireResponse.aclose`.")

        server.script(Answer(*["More. "] * 500, pause=0.02))
        asyncio.run(leave_early())

    def _model(self, api: str, server: Simulator, max_retries: int = 0) -> BoundModel:
        model = _MODELS[api]
        where = {"provider": model.provider, "base_url": server.base_url(api), "api_key": _KEY}
        return self.connect(api, model.id, max_retries=max_retries, **where)

    @staticmethod
    def _column(model: BoundModel) -> Column:
        protocol = getattr(model.lowering, "protocol", None) or protocol_of(model.model.api)
        return protocol.column


def _request(model: BoundModel) -> LoweredRequest:
    return model.to_request(Timeline([user_message("Find a thing.")]), tools=_TOOLS)


def _failure(status: int, message: str) -> Raw:
    body = f'{{"error":{{"message":"{message}"}}}}'.encode()
    headers = {"content-type": "application/json", "retry-after": "0"}
    return Raw(body, status=status, headers=headers)
