"""What the author of a protocol needs to give the simulator a voice: the provider's side of it."""

import re
from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Literal, assert_never, get_args

from reins.contract.cost import Usage
from reins.contract.errors import InvalidRequestError
from reins.contract.model import ModelRef
from reins.contract.reply import Outcome, StopReason
from reins.events.citations import Citation
from reins.events.json import Json, json_text, parse_json
from reins.models.ids import canonical_id
from reins.rulebook.node import Node
from reins.testing.simulator import signatures
from reins.testing.simulator.model import Question, Role, Said, choosable
from reins.testing.simulator.received import Received
from reins.testing.simulator.script import Answer, Raw
from reins.testing.simulator.signatures import Flaw, Prefix
from reins.wire.protocol import WireProtocol
from reins.wire.writer import Output, Writer, sse

__all__ = [
    "Answer",
    "Counts",
    "Flaw",
    "Prefix",
    "Question",
    "Raw",
    "Role",
    "Said",
    "Signed",
    "Voice",
    "arguments",
    "arguments_text",
    "choosable",
    "parts_of",
    "pieces",
    "sse",
    "text_of",
]

Counts = Mapping[str, int]
"""A reply's tokens: `input`, `cache_read`, `cache_write`, `output` and `reasoning`, as in reins."""
_CREATED = 1_790_000_000  # The time on every reply, so that equal requests get equal bytes.


@dataclass(frozen=True, slots=True)
class Signed:
    """A signature in a request."""

    node: Node
    subject: str | None
    """What it must have been issued for. With `None`, anything."""
    before: Prefix = ()
    """What stands before it, where the provider binds a signature to that."""


class Voice(ABC):
    """The provider's side of a protocol. One is made for each request, to read and answer it.

    The protocol's `Writer` writes its replies. If there is none, override `whole`, `frames` and
    `error`.
    """

    paths: tuple[str, ...]
    """Patterns for the end of a request's path. They may capture `model` and `verb`."""
    base_path = ""
    """What the vendor's SDK expects a base URL to end in."""
    request_id_header = "x-request-id"

    def __init__(self, protocol: WireProtocol, request: Received, provider: str | None) -> None:
        self._address = request._address
        self.protocol = protocol
        self.request = request
        self.root = Node(request.json)
        """The body."""
        self.verb = self._address.verb
        self.model = self._address.model or self.root["model"].text()
        self.provider = self._address.provider or provider or self.assumed_provider()
        """The host whose dialect is played."""

    def assumed_provider(self) -> str:
        """The host to play when the test names none."""
        return self._address.platform or self.protocol.provider

    @property
    def streams(self) -> bool:
        """Whether the request asks for a stream."""
        return "stream" in self.verb.lower() or self.root["stream"].value is True

    @property
    def stream_type(self) -> str:
        """The content type of a stream."""
        return "text/event-stream"

    @property
    def hears_notes(self) -> bool:
        """Whether the model heeds a system message after the first turn."""
        return True

    @property
    def caching(self) -> Literal["automatic", "requested", "off"]:
        """How this request meets the prefix cache. Only a `requested` one reports writes."""
        return "automatic"

    @property
    def signer(self) -> str:
        """Models with the same signer take each other's signatures."""
        return f"{self.protocol.api} {(self.provider, canonical_id(self.model))}"

    @property
    def ref(self) -> ModelRef:
        """The model that is asked."""
        return ModelRef(self.provider, self.protocol.api, self.model)

    @cached_property
    def question(self) -> Question:
        """What `read` gave."""
        return self.read()

    @abstractmethod
    def read(self) -> Question:
        """What a request that has no `problems` asks."""

    def writer(self) -> type[Writer]:
        """What writes the reply."""
        if writer := self.protocol.writer():
            return writer
        raise NotImplementedError(f"{self.protocol.api} has no writer, so its voice must write")

    def outputs(self, answer: Answer, index: int, *, streamed: bool) -> list[Output]:
        """What the writer is given for the block at `index`. By default a search gives nothing."""
        id = self.id("", index)
        match block := answer.blocks[index]:
            case Answer.Text(text):
                whole = Citation(text=text, start=0, end=len(text), quote=text)
                cited = [replace(whole, url=url, title=url) for url in block.citations]
                return [Output("text", text, id, citations=cited)]
            case Answer.Thinking(redacted=redacted):
                text = "" if redacted else block.text
                signature = self.sign(index, text)
                return [Output("thinking", text, id, signature=signature, redacted=redacted)]
            case Answer.Call(name):
                call_id = block.id or f"call_{id}"
                return [Output("tool_args", arguments_text(block), id, name, call_id)]
            case Answer.Search():
                return []
            case dict():
                return [Output("provider", id=id, own=block)]
            case _:
                assert_never(block)

    def whole(self, answer: Answer, usage: Counts) -> Json:
        """The reply as one document."""
        return self._new_writer().whole(self._outputs(answer, False), self._outcome(answer, usage))

    def frames(self, answer: Answer, usage: Counts) -> Iterator[bytes]:
        """The reply as a stream, an event at a time."""
        writer, outcome = self._new_writer(), self._outcome(answer, usage)
        writer.begin(replace(outcome.usage or Usage(), output=min(1, usage["output"]), reasoning=0))
        for output in self._outputs(answer, True):
            writer.open(output)
            for piece in pieces(output.text):
                writer.add(output, piece)
            writer.close(output)
        writer.end(outcome)
        return iter(writer.frames)

    def error(self, message: str, *, of_signature: bool = False) -> Raw:
        """A 400, in the provider's form."""
        return self.refusal(message)

    def refusal(self, message: str, code: str | None = None) -> Raw:
        """A 400 as the writer gives it."""
        return Raw(self.writer().error(InvalidRequestError(message, status=400, code=code)), 400)

    def problems(self) -> list[str]:
        """The provider's rules that the request breaks: those that the protocol's `check` finds."""
        return self.protocol.check(self.request.json, self.ref)

    def overflow(self, tokens: int, window: int) -> Raw:
        """What the provider says to a request that is larger than the window."""
        return self.error(f"prompt is too long: {tokens} tokens > {window} maximum")

    def signed(self) -> Iterator[Signed]:
        """The signatures in the request, each of which must be one that `sign` issued."""
        return iter(())

    def complaint(self, signed: Signed, flaw: Flaw) -> str:
        """What the provider says of a bad signature."""
        return f"{signed.node.place}: the thought signature is not valid"

    def id(self, prefix: str, index: int = -1, length: int = 16) -> str:
        """An id that depends only on the conversation, so it is the same through any backend."""
        return prefix + signatures.digest([self._seed, index]).hex()[:length]

    def sign(self, index: int, subject: str = "", prefix: Prefix = ()) -> str:
        """A signature for the reply's block at `index`, good only for `subject` and `prefix`."""
        return signatures.issue(self.id("", index), self.signer, subject, prefix)

    def flaw(self, signed: Signed) -> Flaw | None:
        """What is wrong with a signature, if anything is."""
        return signatures.flaw(signed.node.text(), self.signer, signed.subject, signed.before)

    def _new_writer(self) -> Writer:
        writer = self.writer()(self.request.json, self.model, self.request.path)
        writer.id, writer.created = self.id(""), _CREATED
        return writer

    def _outputs(self, answer: Answer, streamed: bool) -> list[Output]:
        indexes = range(len(answer.blocks))
        return [each for at in indexes for each in self.outputs(answer, at, streamed=streamed)]

    def _outcome(self, answer: Answer, usage: Counts) -> Outcome:
        stop: StopReason = next((s for s in get_args(StopReason) if s == answer.stop), "other")
        counted = Usage(**usage)  # type: ignore[arg-type]
        return Outcome(
            stop_reason=stop, raw_stop_reason=answer.stop, usage=counted, model=self.model
        )

    @cached_property
    def _seed(self) -> str:
        return signatures.digest([self.model, repr(self.question.history)]).hex()


def arguments_text(call: Answer.Call) -> str:
    """A call's arguments as JSON text, which a script may have broken on purpose."""
    return call.args if isinstance(call.args, str) else json_text(call.args)


def arguments(call: Answer.Call) -> object:
    """For a protocol that sends arguments parsed, where broken text has no form."""
    try:
        return parse_json(arguments_text(call))
    except ValueError:
        return {}


def parts_of(content: Node) -> list[Node]:
    """Content that may be a string or a list, as a list."""
    if isinstance(content.value, str):
        return [Node({"type": "text", "text": content.value}, content, 0)]
    return content.items()


def text_of(content: Node) -> str:
    """The texts of such content, a line each."""
    return "\n".join(part["text"].text() for part in parts_of(content) if part["text"])


def pieces(text: str) -> list[str]:
    """`text` as deltas: a word or a few characters each, and longer ones if it is long."""
    if len(text) > 4000:
        size = len(text) // 500
        return [text[at : at + size] for at in range(0, len(text), size)]
    return re.findall(r"\s?\S{1,9}|\s", text)
