"""The seam that a wire protocol implements, and how one is found by its name."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from functools import cache, lru_cache
from importlib import import_module
from typing import TYPE_CHECKING, Any

from reins.arrange.rules import Rules, narrowed
from reins.arrange.turns import Change, Turn
from reins.contract.advice import did_you_mean
from reins.contract.landing import Column
from reins.contract.model import ModelRef
from reins.contract.request import LoweredRequest
from reins.events.apis import BUILT_IN
from reins.events.json import Json
from reins.models.installed import loaded, registered
from reins.models.target import Target
from reins.wire.messages import History, Messages
from reins.wire.prompt import Prompt

if TYPE_CHECKING:
    from reins.wire.decoder import Decoder
    from reins.wire.lifter import Lifter
    from reins.wire.writer import Writer


class WireProtocol(ABC):
    """One way to put a conversation on the wire. It is pure, and holds no state."""

    api: str
    """The protocol's name, as `replay` records it."""
    provider: str
    """The provider that a factory assumes."""
    usual_model: str = "default"
    """A model of that provider, for `reins replay` to try where the timeline names none."""
    history_key: str
    """The key of the body that holds the list of messages."""
    reserved_keys: tuple[str, ...] = ()
    """Other keys that would replace the history, so that `request_options` cannot set them."""
    additive_keys: tuple[str, ...] = ()
    """Keys whose list in `request_options` is added to ours, where any other would replace it."""
    prefix_keys: tuple[str, ...] = ("system", "tools")
    """The keys of the body that hold the system prompt and the tools."""
    column: Column
    """Every way in which each event type can land."""

    @abstractmethod
    def path(self, model: ModelRef) -> str:
        """What follows the base URL."""

    def envelope(self, request: LoweredRequest, base_url: str = "") -> tuple[str, bytes]:
        """The path and the bytes to post. Override it where they depend on more than the model."""
        return self.path(request.model), request.body

    def headers(self, api_key: str | None) -> dict[str, str]:
        """The protocol's own headers, in lower case."""
        return {} if api_key is None else {"authorization": f"Bearer {api_key}"}

    @abstractmethod
    def rules(self, target: Target) -> Rules:
        """What `arrange` must make true of the turns."""

    def preamble(self, system_prompt: str | None, target: Target) -> Sequence[Json]:
        """Messages that go before the history, where the system prompt is one."""
        return ()

    @abstractmethod
    def encode(self, turn: Turn, out: Messages, target: Target) -> None:
        """Add the messages of one turn to `out`, and place each of its items.

        The result is kept and reused, so it must depend on nothing but the arguments.
        """

    def encode_change(self, change: Change, out: Messages, target: Target) -> None:
        """Add a change of tools or effort. It is called only if the rules say that one can be."""
        raise NotImplementedError

    @abstractmethod
    def body(self, prompt: Prompt, history: History) -> Json:
        """Every key of the body but the history."""

    def stub_tools(self, prompt: Prompt, history: History) -> Sequence[str]:
        """The tools that the body will invent for this history. Signatures bind to them too."""
        return ()

    def finish(self, body: Json, prompt: Prompt, history: History) -> None:  # noqa: B027
        """Change `body` or `history` once `request_options` are in, as cache markers need.

        Replace values of `body`; do not change them in place, as they may be the caller's.
        """

    @abstractmethod
    def decoder(self, request: LoweredRequest) -> "Decoder":
        """A new decoder for the reply to `request`."""

    @abstractmethod
    def check(self, body: Json, model: ModelRef | None = None) -> list[str]:
        """The provider's rules that `body` breaks. It shares no logic with the encoder.

        `model` says whose rules apply: by default the usual provider's, for the body's model.
        """

    @abstractmethod
    def lift(self, body: Json, out: "Lifter") -> None:
        """Read a request body into `out`."""

    def writer(self) -> "type[Writer] | None":
        """What writes its replies, so that a `Bridge` can serve its clients."""
        return None

    def voice(self) -> type[Any] | None:
        """Its `reins.testing.voice.Voice`, with which the simulator can speak it."""
        return None


@lru_cache(maxsize=256)
def rules_of(protocol: WireProtocol, target: Target) -> Rules:
    """The protocol's rules, narrowed by the target's profile."""
    return narrowed(protocol.rules(target), target.profile)


def protocol_of(api: str) -> WireProtocol:
    """The protocol of this name: a built-in one, or one from a `reins.protocols` entry point."""
    if api in BUILT_IN:
        protocol: WireProtocol = import_module(f"reins.protocols.{api.replace('-', '_')}").PROTOCOL
        return protocol
    if api not in installed_protocols():
        names = protocol_names()
        raise ValueError(
            f"{api!r} is not a built-in protocol or an installed one; they are {', '.join(names)}"
            + did_you_mean(api, names)
        )
    return installed_protocols()[api]


def protocol_names() -> list[str]:
    """The built-in protocols, and then the installed ones."""
    return [*BUILT_IN, *installed_protocols()]


@cache
def installed_protocols() -> dict[str, WireProtocol]:
    """The protocols of other distributions, by name. None of them replaces a built-in one."""
    entries = registered("reins.protocols").values()
    protocols = (loaded(entry, WireProtocol) for entry in entries)  # type: ignore[type-abstract]
    found = {each.api: each for group in protocols for each in group}
    return {api: found[api] for api in sorted(found) if api not in BUILT_IN}
