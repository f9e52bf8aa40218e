"""A model that says what a test tells it to, with no network."""

from collections import deque
from collections.abc import AsyncIterator, Sequence
from typing import Any, Unpack

from reins.bound.model import BoundModel, ModelOptions
from reins.contract.capabilities import Capabilities
from reins.contract.cost import Usage
from reins.contract.lowering import Attempt
from reins.contract.model import ModelRef
from reins.contract.reply import Delta, Outcome
from reins.contract.request import LoweredRequest
from reins.contract.settings import Settings
from reins.contract.tools import AnyTool
from reins.events.apis import MESSAGES
from reins.events.drafts import draft
from reins.events.envelope import Draft, Event
from reins.events.json import json_text
from reins.events.payloads import ModelText, ModelThinking, ProviderBlock, ToolCall
from reins.models.resolve import Overrides, capabilities_of
from reins.models.target import Target
from reins.pipeline.lower import lower
from reins.wire.protocol import protocol_of


class ScriptedLowering:
    """A `Lowering` that lowers for real, and answers each request with the next of `replies`.

    A reply is one piece or a list of them. A piece is text; a call, as `(name, args)`; a
    `ModelText`, `ModelThinking`, `ToolCall` or `ProviderBlock`; an `Outcome` to end with; or an
    exception to raise at that point. A reply may also be a function of the request that returns
    one. `requests` lists what was sent.
    """

    def __init__(self, *replies: Any, capabilities: Overrides | None = None) -> None:
        self.requests: list[LoweredRequest] = []
        self._replies = deque(replies)
        self._overrides = capabilities

    def capabilities(self, model: ModelRef) -> Capabilities:
        """What the table says of `model`, with the overrides on top."""
        return capabilities_of(model, self._overrides)

    def to_request(
        self,
        events: Sequence[Event],
        model: ModelRef,
        *,
        tools: Sequence[AnyTool] = (),
        system_prompt: str | None = None,
        settings: Settings | None = None,
    ) -> LoweredRequest:
        """Lower `events` to the protocol of `model`."""
        protocol, target = protocol_of(model.api), Target(model, self.capabilities(model))
        return lower(protocol, target, events, tools, system_prompt, settings or Settings())

    def stream(self, request: LoweredRequest) -> Attempt:
        """The next reply. Past the last one, it raises `AssertionError`."""
        self.requests.append(request)
        if not self._replies:
            raise AssertionError(f"the script has no reply for request {len(self.requests)}")
        reply = self._replies.popleft()
        reply = reply(request) if callable(reply) else reply
        return _ScriptedAttempt(request, reply if isinstance(reply, list) else [reply])

    async def aclose(self) -> None:
        """There is nothing to close."""


def scripted_model(
    *replies: Any,
    model: str = "scripted",
    provider: str = "scripted",
    api: str = MESSAGES,
    capabilities: Overrides | None = None,
    **options: Unpack[ModelOptions],
) -> BoundModel:
    """A `BoundModel` whose `lowering` is a `ScriptedLowering`. By default it does not retry."""
    options.setdefault("max_retries", 0)
    lowering = ScriptedLowering(*replies, capabilities=capabilities)
    return BoundModel(ModelRef(provider, api, model), lowering, **options)


class _ScriptedAttempt:
    def __init__(self, request: LoweredRequest, pieces: list[Any]) -> None:
        self._request = request
        self._pieces = [piece for piece in pieces if not isinstance(piece, Outcome)]
        self._outcome = next((piece for piece in pieces if isinstance(piece, Outcome)), None)
        self._drafts: list[Draft] = []

    async def __aiter__(self) -> AsyncIterator[Sequence[Delta]]:
        replay = self._request.replay
        if self._outcome and self._outcome.stop_reason == "pause":
            replay = {**replay, "paused": True}
        for index, piece in enumerate(self._pieces):
            match piece:
                case BaseException():
                    raise piece
                case str():
                    piece = ModelText(text=piece)
                case (str(name), args):
                    id = f"call_{replay['afterSeq']}_{index}"
                    piece = ToolCall(tool_call_id=id, name=name, args=args)
            deltas = _deltas_of(piece, index)
            self._drafts.append(draft(piece, replay=replay))
            yield deltas

    def drafts(self) -> list[Draft]:
        return list(self._drafts)

    def usage(self) -> Usage | None:
        return None

    def outcome(self) -> Outcome:
        calls = any(each.type == "core.tool_call" for each in self._drafts)
        return self._outcome or Outcome(
            stop_reason="tool_use" if calls else "stop",
            # Made up, so that limits and costs have something to count.
            usage=Usage(input=len(self._request.body) // 4, output=len(self._drafts)),
            model=self._request.model.id,
        )

    async def aclose(self) -> None:
        pass


def _deltas_of(piece: object, index: int) -> list[Delta]:
    match piece:
        case ModelText():
            return [Delta("text", index, piece.text)]
        case ModelThinking():
            return [Delta("thinking", index, piece.text)]
        case ToolCall():
            text = piece.args if isinstance(piece.args, str) else json_text(piece.args)
            return [Delta("tool_args", index, text, piece.name, piece.tool_call_id)]
        case ProviderBlock():
            return []
    raise TypeError(f"a scripted reply cannot hold {type(piece).__name__}")
