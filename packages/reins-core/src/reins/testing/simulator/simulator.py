"""The simulator as a test sees it."""

from collections import deque
from collections.abc import Callable, Collection, Sequence
from typing import Self
from urllib.parse import quote

from reins.events.apis import BUILT_IN
from reins.testing.simulator import judge
from reins.testing.simulator.judge import Faults, Feature
from reins.testing.simulator.meter import Meter, quarter_of_length
from reins.testing.simulator.received import Received, address_of, protocols
from reins.testing.simulator.script import Answer, Raw
from reins.testing.simulator.server import Server
from reins.wire.protocol import WireProtocol

Responder = Callable[[Received], Answer | Raw | None]
Reply = Answer | Raw | Responder


class Simulator:
    """A provider on loopback that speaks every protocol with a voice. Use it in a `with` block.

    It judges each request with the protocol's `check`, verifies the signatures that it issued, and
    rejects a broken request as the provider would. An error raised by one of your functions or
    iterables drops that connection, and is raised again when the block ends.

    Args:
        provider: Whose dialect it plays, such as `mistral`. By default the usual provider of each
            protocol. It is also an attribute that can be set between requests.
        default: The reply when nothing is scripted. Without one, a tiny deterministic model
            reads the request and answers it.
        ignores: Features that it answers 200 to and does not honour, as some gateways do:
            `streaming`, `tools`, `images`, `system_notes`, `reasoning` and `output_schema`.
            With `signatures` it takes any signature, such as those of a real provider.
        rejects: Features, from the same list, that it answers 400 to.
        window: The most tokens that a request may hold. A larger one gets the provider's error.
        prefix_cache: Report as cached the messages with which an earlier request began too.
        count_tokens: Gives the tokens of a text. By default, one for every four characters.
        protocols: Protocols to speak besides the built-in and the installed ones.
    """

    def __init__(
        self,
        *,
        provider: str | None = None,
        default: Reply | None = None,
        ignores: Collection[Feature] = (),
        rejects: Collection[Feature] = (),
        window: int | None = None,
        prefix_cache: bool = False,
        count_tokens: Callable[[str], int] | None = None,
        protocols: Sequence[WireProtocol] = (),
    ) -> None:
        for protocol in protocols:
            if not protocol.voice():
                raise ValueError(f"{protocol.api} cannot be simulated: its voice() gives None")
        self._protocols = tuple(protocols)
        self._meter = None
        if window is not None or prefix_cache or count_tokens:
            self._meter = Meter(window, prefix_cache, count_tokens or quarter_of_length)
        self._faults = Faults(ignores, rejects)
        self.provider = provider
        self.requests: list[Received] = []
        """What has arrived, in order."""
        self._default = default
        self._script: deque[Reply] = deque()
        self._errors: list[Exception] = []
        self._server: Server | None = None

    def __enter__(self) -> Self:
        if self._server is not None:
            raise RuntimeError("a Simulator runs once; make another")
        self._server = Server(self._respond, self._errors.append)
        return self

    def __exit__(self, *_: object) -> None:
        self._running.stop()
        if self._errors:
            raise self._errors[0]

    def base_url(self, api: str | None = None, *, provider: str | None = None) -> str:
        """The `base_url` for a protocol, as its vendor's SDK takes it. Otherwise the origin.

        With `provider`, requests to this URL meet that provider's dialect.
        """
        played = f"/as/{quote(provider, safe='')}" if provider else ""
        origin = f"http://127.0.0.1:{self._running.port}{played}"
        named = (each.voice() for each in protocols(self._protocols) if each.api == api)
        if not (api and (voice := next(named, None))):
            return origin
        # A plugin's paths may be those of another protocol too.
        via = "" if api in BUILT_IN else f"/via/{quote(api, safe='')}"
        return f"{origin}{via}{voice.base_path}"

    def script(self, *replies: Reply) -> None:
        """Queue replies, one for each request. An `Answer` stays queued if a request is rejected.

        A function is given the request. It returns a reply, or `None` to leave it to the model.
        """
        for reply in replies:
            if not (isinstance(reply, Answer | Raw) or callable(reply)):
                kind = type(reply).__name__
                raise TypeError(f"a reply is an Answer, a Raw or a function, not a {kind}")
        self._script.extend(replies)

    @property
    def connections(self) -> int:
        """How many connections it has accepted."""
        return self._running.accepted

    @property
    def open_connections(self) -> int:
        """How many of them are open now."""
        return len(self._running.open)

    @property
    def _running(self) -> Server:
        if self._server is None:
            raise RuntimeError("the Simulator is not running; use `with Simulator() as server:`")
        return self._server

    def _respond(self, request: Received) -> Raw:
        request._address = address_of(request.path, self._protocols)
        self.requests.append(request)
        scripted = self._script.popleft() if self._script else None
        source = scripted or self._default
        reply = source(request) if callable(source) else source
        if not isinstance(reply, Answer | Raw | None):
            raise TypeError(f"a reply is an Answer, a Raw or None, not a {type(reply).__name__}")
        if not isinstance(reply, Raw):
            reply = self._judged(request, reply)
            if request.problems and scripted:
                self._script.appendleft(scripted)
        request.status = reply.status
        return reply

    def _judged(self, request: Received, answer: Answer | None) -> Raw:
        voice = judge.voice_for(request, self.provider)
        if voice is None:
            return judge.not_found(request)
        rejection = judge.rejection(voice, self._faults)
        return rejection or judge.answered(voice, self._faults, self._meter, answer)
