"""A `Lowering` over a `WireProtocol`, which leaves a backend only the sending."""

import sys
from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from reins.backend.response import WireResponse
from reins.backend.secrets import Secrets
from reins.contract.capabilities import Capabilities
from reins.contract.errors import ProviderError
from reins.contract.lowering import Attempt
from reins.contract.model import ModelRef
from reins.contract.request import LoweredRequest
from reins.contract.settings import Settings
from reins.contract.tools import AnyTool
from reins.events.envelope import Event
from reins.models.provider import Provider
from reins.models.resolve import Overrides, profile_of
from reins.models.target import Target
from reins.pipeline.lower import lower
from reins.wire.protocol import WireProtocol

# asyncio has no class for these.
_WRONG_LOOP = ("different event loop", "different loop", "Event loop is closed")


class WireLowering(ABC):
    """Lowers, decodes and classifies errors for one protocol. A subclass sends the request."""

    safe_to_cancel = False
    """Set it if the HTTP library frees its connection wherever it is cancelled, as aiohttp does.

    httpx does not, so otherwise a request is cancelled only while it waits for the network.
    """

    def __init__(
        self,
        protocol: WireProtocol,
        *,
        capabilities: Overrides | None = None,
        secrets: Iterable[str] = (),
        provider: str | Provider | None = None,
        base_model: str | None = None,
    ) -> None:
        self.protocol = protocol
        self._overrides = dict(capabilities) if isinstance(capabilities, Mapping) else capabilities
        self._host = provider if isinstance(provider, Provider) else None
        self._base_model = base_model
        self._profiles: dict[ModelRef, Capabilities] = {}
        self._secrets = Secrets(secrets)
        self._targets: dict[ModelRef, Target] = {}

    @abstractmethod
    async def send(self, request: LoweredRequest) -> WireResponse:
        """Send `request` once, and return when the headers are in."""

    @abstractmethod
    async def aclose(self) -> None:
        """Close the connections that the backend opened itself."""

    def translate(self, error: Exception) -> ProviderError | None:
        """What an exception from sending or reading means, or `None` to let it through.

        This one knows the network failures of the standard library, httpx, httpx2 and aiohttp.
        """
        if said := _aiohttp_failure(error):
            return ProviderError(f"connection failed: {said}", retryable=True)
        libraries = filter(None, map(sys.modules.get, ("httpx", "httpx2")))
        if isinstance(error, (OSError, *(library.RequestError for library in libraries))):
            message = f"connection failed: {type(error).__name__} {error}{_naming_host(error)}"
            return ProviderError(message, retryable=True)
        # The connection is dropped from the pool, so another try can succeed.
        if isinstance(error, RuntimeError) and any(each in str(error) for each in _WRONG_LOOP):
            return ProviderError(
                "connection failed: the client opened it on another event loop. Use a client of "
                "yours on one loop, or only through send_sync and stream_sync",
                retryable=True,
            )
        return None

    def capabilities(self, model: ModelRef) -> Capabilities:
        """What `model` takes."""
        if model not in self._profiles:
            self._profiles[model] = profile_of(
                model, self._overrides, host=self._host, base_model=self._base_model
            )
        return self._profiles[model]

    def to_request(
        self,
        events: Sequence[Event],
        model: ModelRef,
        *,
        tools: Sequence[AnyTool] = (),
        system_prompt: str | None = None,
        settings: Settings | None = None,
    ) -> LoweredRequest:
        """Lower `events` for `model`."""
        if (target := self._targets.get(model)) is None:
            target = self._targets[model] = Target(model, self.capabilities(model))
        return lower(self.protocol, target, events, tools, system_prompt, settings or Settings())

    def stream(self, request: LoweredRequest) -> Attempt:
        """One attempt at `request`."""
        from reins.backend.attempt import WireAttempt

        decoder = self.protocol.decoder(request)
        return WireAttempt(request, decoder, self.send, self.translate, self._secrets)


def _aiohttp_failure(error: Any) -> str | None:
    aiohttp = sys.modules.get("aiohttp")
    if not (aiohttp and isinstance(error, aiohttp.ClientError | aiohttp.http.HttpProcessingError)):
        return None
    # These three print a whole URL, which can hold a key or a proxy's password.
    if isinstance(error, aiohttp.ClientResponseError):
        return f"{type(error).__name__} {error.status} {error.message}"
    if isinstance(error, aiohttp.ServerTimeoutError | aiohttp.InvalidURL):
        return type(error).__name__
    return f"{type(error).__name__} {error}"


def _naming_host(error: Any) -> str:
    """Only the host and port, since the rest of a URL can hold a key."""
    try:
        return f" ({error.request.url.netloc.decode()})"
    except (AttributeError, RuntimeError):  # httpx raises the latter if there is no request.
        return ""
