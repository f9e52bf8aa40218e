"""The tests that hand conversations between one model and others, on the simulator."""

import asyncio
import re
from collections.abc import Awaitable, Callable, Iterable, Iterator, Sequence
from typing import Any, NamedTuple

import pytest

from reins.backend.connect import connect
from reins.bound.model import BoundModel
from reins.contract.errors import StreamError
from reins.contract.landing import NOT_LOSSES, Landing
from reins.contract.model import ModelRef
from reins.contract.request import LoweredRequest
from reins.contract.tools import AnyTool, ToolSpec, WebSearch
from reins.events.apis import GEMINI, MESSAGES, RESPONSES
from reins.events.drafts import tool_result, user_message
from reins.events.envelope import Draft, Event
from reins.events.json import Json, json_text
from reins.events.jsonl import dump_event, load_event
from reins.events.parts import Image, Text
from reins.events.timeline import Timeline
from reins.testing.protocol_suite import promises
from reins.testing.protocol_suite.histories import OTHER_MODELS
from reins.testing.protocol_suite.promises import require
from reins.testing.protocol_suite.scenarios import SCENARIOS, Talk
from reins.testing.simulator import judge, signatures
from reins.testing.simulator.script import Answer
from reins.testing.simulator.simulator import Simulator
from reins.wire.protocol import WireProtocol, protocol_of

_Scenario = Callable[[Talk], Awaitable[None]]
_CITY = {"type": "object", "properties": {"city": {"type": "string"}}, "required": ["city"]}
_TOOLS = [
    ToolSpec("weather", "Today's weather in a city.", _CITY),
    ToolSpec("webcam", "A picture of a city's sky.", _CITY),
]


class _Speaker(NamedTuple):
    protocol: WireProtocol
    model: ModelRef
    capabilities: Json | None = None


class CrossReplayConformance:
    """Subclass it, under a name that pytest collects, and set the attributes.

    ```python
    class TestMineWithOthers(CrossReplayConformance):
        protocol = MINE
        model = "large"
    ```

    One model plays a scenario, another goes on from it, and the first takes over again in the
    middle of a tool loop. The protocol needs a voice, and the fetch backend must be installed.
    """

    protocol: WireProtocol
    model: str | ModelRef
    capabilities: Json | None = None
    """Overrides for `model`."""
    others: Sequence[ModelRef] = tuple(
        model for model in OTHER_MODELS if model.api in (MESSAGES, RESPONSES, GEMINI)
    )
    """The models to hand over to and from. By default Claude, GPT and Gemini."""

    def pytest_generate_tests(self, metafunc: pytest.Metafunc) -> None:
        if "scenario" in metafunc.fixturenames:
            metafunc.parametrize("scenario", SCENARIOS, ids=lambda each: each.__name__)
            metafunc.parametrize("other", self.others, ids=lambda each: each.id)

    def test_another_model_goes_on_from_it(self, scenario: _Scenario, other: ModelRef) -> None:
        self._play(scenario, self._own, _Speaker(protocol_of(other.api), other))

    def test_it_goes_on_from_another_model(self, scenario: _Scenario, other: ModelRef) -> None:
        self._play(scenario, _Speaker(protocol_of(other.api), other), self._own)

    @property
    def _own(self) -> _Speaker:
        protocol, model = self.protocol, self.model
        if isinstance(model, str):
            model = ModelRef(protocol.provider, protocol.api, model)
        return _Speaker(protocol, model, self.capabilities)

    def _play(self, scenario: _Scenario, writer: _Speaker, reader: _Speaker) -> None:
        with Simulator(protocols=[self.protocol]) as server:
            asyncio.run(_there_and_back(_Conversation(server, writer), scenario, reader))


async def _there_and_back(talk: "_Conversation", scenario: _Scenario, reader: _Speaker) -> None:
    writer = talk.speaker
    await scenario(talk)
    before = talk.last_history

    talk.speaker = reader
    talk.user("Now tell me about Rome.")
    work = [] if talk.searches else [Answer.Call("weather", {"city": "Rome"})]
    if calls := await talk.model(Answer.Thinking("The reader's thought."), "On to Rome.", *work):
        talk.results(calls)
    else:
        talk.user("Thank you.")

    talk.speaker = writer
    await talk.model("That is all.")
    require(talk.last_history[: len(before)] == before, "Stable: the writer's prefix has changed")


class _Conversation:
    """A `Talk`. Each request is made from the stored form, and judged as the server got it."""

    def __init__(self, server: Simulator, speaker: _Speaker) -> None:
        self.timeline = Timeline()
        self.searches = False
        self.speaker = speaker
        self.last_history: list[Any] = []
        self._server = server

    def add(self, *drafts: Draft) -> Sequence[Event]:
        return self.timeline.extend(drafts)

    def user(self, text: str) -> None:
        self.add(user_message(text))

    def results(self, calls: Iterable[Event], *content: Any, is_error: bool = False) -> None:
        for call in calls:
            said = content or [f"Mild, says report {len(self.timeline)}."]
            self.add(tool_result(call, *said, is_error=is_error))

    async def model(self, *blocks: str | Answer.Block, **options: Any) -> list[Event]:
        answer = Answer(*blocks, **options)
        events = [load_event(dump_event(event)) for event in self.timeline]
        tools: Sequence[AnyTool] = [WebSearch()] if self.searches else _TOOLS
        self._server.script(answer)
        async with self._connected() as model:
            request = model.to_request(events, tools=tools, system_prompt="Be brief.")
            try:
                drafts = (await model.send(request)).drafts
            except StreamError as error:
                require(answer.cut, f"Written: a whole reply does not decode: {error}")
                drafts = error.drafts
            else:
                require(not answer.cut, "Written: a cut reply passed for a whole one")
                _check_written(answer, drafts)
        self._judge(events, request)
        return [event for event in self.add(*drafts) if event.type == "core.tool_call"]

    def _connected(self) -> BoundModel:
        protocol, model, capabilities = self.speaker
        return connect(
            model.id,
            backend="fetch",
            api=protocol,
            provider=model.provider,
            base_url=self._server.base_url(model.api, provider=model.provider),
            api_key="key",
            capabilities=capabilities,
            max_retries=0,
        )

    def _judge(self, events: Sequence[Event], request: LoweredRequest) -> None:
        protocol, received = self.speaker.protocol, self._server.requests[-1]
        promises.check_accounted(events, request, protocol.column)
        voice = judge.voice_for(received, None)
        assert voice is not None
        heard = "\n".join(said.image or said.text for said in voice.question.history)
        takes_images = bool(request.capabilities and request.capabilities.images)
        for event, landing in zip(events, request.landings, strict=True):
            if NOT_LOSSES.isdisjoint(landing.reasons):
                _check_reasoning(event, landing, request)
                for wanted in _must_be_heard(event, takes_images):
                    require(wanted in heard, f"Whole: the voice does not hear {wanted!r:.80}")
        self.last_history = promises.without_cache_markers(received.json[protocol.history_key])


def _check_written(answer: Answer, drafts: Sequence[Draft]) -> None:
    text = "".join(each.payload.text for each in drafts if each.type == "core.model_text")
    said = "".join(block.text for block in answer.blocks if isinstance(block, Answer.Text))
    require(text == said, f"Written: the text {said!r} was stored as {text!r}")
    calls = [[d.payload.name, d.payload.args] for d in drafts if d.type == "core.tool_call"]
    made = [[block.name, block.args] for block in answer.blocks if isinstance(block, Answer.Call)]
    require(json_text(calls) == json_text(made), f"Written: {made} were stored as {calls}")


def _check_reasoning(event: Event, landing: Landing, request: LoweredRequest) -> None:
    body = request.body.decode()
    issued = re.findall(signatures.PATTERN, json_text(event.replay))
    if not promises.is_home(event, request.model):
        thought = [event.payload.text] if event.type == "core.model_thinking" else []
        leaks = any(each and each in body for each in (*issued, *thought))
        require(not leaks, f"Reasoning: that of event {event.seq} reached another model")
    elif "changed_prefix" not in landing.reasons:
        arrived = all(signature in body for signature in issued)
        require(arrived, f"Reasoning: the signature of event {event.seq} does not come home")


def _must_be_heard(event: Event, takes_images: bool) -> Iterator[str]:
    match event.type:
        case "core.user_message" | "core.tool_result":
            for part in event.payload.content:
                if isinstance(part, Text):
                    yield part.text
                elif isinstance(part, Image) and part.data and takes_images:
                    yield part.data
        case "core.model_text" | "core.system_note":
            yield event.payload.text.strip()
        case "core.compaction":
            yield event.payload.summary
