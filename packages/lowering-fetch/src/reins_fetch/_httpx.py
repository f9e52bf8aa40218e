"""Posts with httpx, which is imported at the first request."""

import sys
from functools import partial
from importlib import import_module
from typing import Any

from reins.backend import PerLoop, ProxyTransport, WireResponse

CONNECT_SECONDS = 30.0
# Connect, read, write and pool. `BoundModel` times the rest, by progress and not by bytes.
_TIMEOUTS = (CONNECT_SECONDS, None, None, None)


class HttpxSender:
    def __init__(self, client: Any, auth: Any) -> None:
        self._client = client
        self._auth = {} if auth is None else {"auth": auth}
        self._own_clients = PerLoop(new_client, lambda own: own.aclose())

    async def post(self, url: str, headers: dict[str, str], body: bytes) -> WireResponse:
        client = self._client or await self._own_clients.get()
        built = client.build_request("POST", url, content=body, headers=headers, timeout=_TIMEOUTS)
        # A redirect would carry the key, and the conversation, to a host that nobody chose.
        response = await client.send(built, stream=True, follow_redirects=False, **self._auth)
        return WireResponse.of_httpx(response)

    async def aclose(self) -> None:
        await self._own_clients.aclose()


def new_client(transport: Any = None) -> Any:
    if sys.platform == "emscripten":  # httpx needs sockets.
        return import_module("reins_fetch._js_fetch").new_client()
    from http.cookiejar import CookieJar, DefaultCookiePolicy

    import httpx

    # A stream holds its connection to the end, so a cap would queue one reply behind another.
    limits = httpx.Limits(max_connections=None, max_keepalive_connections=20)
    transport = transport or ProxyTransport(partial(httpx.AsyncHTTPTransport, limits=limits))
    # One model can serve many tenants, so no reply may set a cookie for the next request.
    no_cookies = CookieJar(DefaultCookiePolicy(allowed_domains=()))
    return httpx.AsyncClient(transport=transport, cookies=no_cookies)
