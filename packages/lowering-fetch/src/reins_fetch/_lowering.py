"""Sends a request's bytes with the HTTP library that was chosen."""

import sys
from importlib import import_module
from typing import Any

from reins import LoweredRequest, ProviderError, WireProtocol
from reins.backend import Endpoint, WireLowering, WireResponse
from reins_fetch import _aiohttp_internals
from reins_fetch._httpx import HttpxSender
from reins_fetch._sign_in import SignIn


class FetchLowering(WireLowering):
    def __init__(
        self,
        protocol: WireProtocol,
        endpoint: Endpoint,
        *,
        client: Any,
        auth: Any,
        sign_in: SignIn | None,
        transport: str | None,
        **known: Any,
    ) -> None:
        super().__init__(protocol, secrets=endpoint.secrets, **known)
        self._endpoint = endpoint
        self._sign_in = sign_in
        self._sender = HttpxSender(client, auth)
        if _library_for(client, transport) == "aiohttp":
            self._sender = _aiohttp_sender()(client, auth, endpoint.base_url)
            self.safe_to_cancel = auth is None  # An `auth` may fetch its token with httpx.

    async def send(self, request: LoweredRequest) -> WireResponse:
        url, headers, body = self._endpoint.prepared(self.protocol, request)
        headers.setdefault("accept-encoding", "identity")
        if self._sign_in:
            headers |= await self._sign_in.headers(url, body)
        return await self._sender.post(url, headers, body)

    def translate(self, error: Exception) -> ProviderError:
        # What is no network failure is a closed client, or a mistake in a hook or in `auth`.
        known = super().translate(error)
        return known or ProviderError(f"the client failed: {type(error).__name__} {error}")

    async def aclose(self) -> None:
        await self._sender.aclose()


def base_url_of(client: Any) -> str:
    """The URL that a caller's client was built with, or an empty string."""
    if _is_session(client):
        return _aiohttp_internals.base_url_of(client)
    return str(getattr(client, "base_url", None) or "")


def _is_session(client: Any) -> bool:
    aiohttp = sys.modules.get("aiohttp")
    return aiohttp is not None and isinstance(client, aiohttp.ClientSession)


def _library_for(client: Any, transport: str | None) -> str:
    if transport not in (None, "httpx", "aiohttp"):
        raise ValueError(f"transport must be 'httpx' or 'aiohttp', not {transport!r}")
    if client is None:
        return transport or "httpx"
    if not (
        _is_session(client) or (hasattr(client, "aclose") and hasattr(client, "build_request"))
    ):
        raise TypeError(
            "client must be an AsyncClient of httpx or httpx2, or a ClientSession of aiohttp"
        )
    library = "aiohttp" if _is_session(client) else "httpx"
    if transport not in (None, library):
        raise ValueError(f"transport is {transport!r}, but the client is one of {library}")
    return library


def _aiohttp_sender() -> Any:
    try:
        return import_module("reins_fetch._aiohttp").AiohttpSender
    except ModuleNotFoundError as error:
        raise ImportError(
            "transport='aiohttp' needs aiohttp: install reins-lowering-fetch[aiohttp]"
        ) from error
