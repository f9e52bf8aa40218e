"""Posts with aiohttp.

httpx still spells the URL, picks the certificates, runs an `auth` and inflates a compressed reply,
so that none of these differs between the two libraries.
"""

import asyncio
import io
from collections.abc import AsyncIterator, Mapping
from functools import partial
from typing import Any
from urllib.parse import urlsplit

import aiohttp
import httpx
from yarl import URL

from reins import ProviderError
from reins.backend import PerLoop, WireResponse, proxy_for
from reins_fetch import _aiohttp_internals as internals
from reins_fetch._httpx import CONNECT_SECONDS, HttpxSender, new_client

_EVERY_REQUEST: dict[str, Any] = {
    # `BoundModel` times the rest, by progress. aiohttp's default would end a reply at 5 minutes.
    "timeout": aiohttp.ClientTimeout(total=None, sock_connect=CONNECT_SECONDS),
    # A redirect would carry the key, and the conversation, to a host that nobody chose.
    "allow_redirects": False,
    "auto_decompress": False,
    "raise_for_status": False,
    "max_field_size": 100 * 1024,  # As httpx.
}
# httpx inflates each read whole, and the limits count on reads of the size that it makes itself.
_LARGEST_READ = 64 * 1024
# aiohttp warns of a larger body unless it comes as a file.
_LARGEST_PLAIN_BODY = 1024 * 1024
_TEN_YEARS = 10 * 365 * 86_400.0


class AiohttpSender:
    def __init__(self, session: aiohttp.ClientSession | None, auth: Any, base_url: str) -> None:
        self._session = session
        self._proxies: dict[URL, str | None] = {}
        self._urls: dict[str, URL] = {}
        self._own_sessions = PerLoop(partial(_OwnSession, base_url), _OwnSession.close)
        self._authenticating: HttpxSender | None = None
        if auth is not None or "@" in urlsplit(base_url).netloc:
            self._authenticating = HttpxSender(new_client(transport=_Transport(self)), auth)

    async def post(self, url: str, headers: dict[str, str], body: bytes) -> WireResponse:
        if self._authenticating:
            return await self._authenticating.post(url, headers, body)
        if url not in self._urls:
            self._urls[url] = _spelled(httpx.URL(url))
        response = await self.request("POST", self._urls[url], headers, body)
        sent = response.request_info.headers
        if "content-encoding" in response.headers:
            inflating = _as_httpx(response)
            inflating.request = httpx.Request("POST", url, headers=list(sent.items()))
            return WireResponse.of_httpx(inflating)
        reply = _Body(response)
        return WireResponse(response.status, response.headers, reply.reads(), reply.aclose, sent)

    async def request(
        self, method: str, url: URL, headers: Mapping[str, str], body: bytes
    ) -> aiohttp.ClientResponse:
        if self._session is None:
            session, proxy = (await self._own_sessions.get()).session, self._proxy(url)
        else:
            session = internals.with_cookie_jar(
                self._session, _ReadOnlyJar(self._session.cookie_jar)
            )
            is_ambient = self._session.trust_env and not internals.has_own_proxy(session)
            proxy = self._proxy(url) if is_ambient else None
        data = body if len(body) <= _LARGEST_PLAIN_BODY else io.BytesIO(body)
        try:
            return await session.request(
                method, url, data=data, headers=headers, proxy=proxy, **_EVERY_REQUEST
            )
        except asyncio.CancelledError:
            # Closing a session cancels the requests that wait to connect.
            if session.closed and (task := asyncio.current_task()) and not task.cancelling():
                raise ConnectionError("the session was closed") from None
            raise
        finally:
            if self._session is not None:
                session.detach()

    async def aclose(self) -> None:
        await self._own_sessions.aclose()

    def _proxy(self, url: URL) -> str | None:
        # aiohttp's `trust_env` would find the proxy, but also send passwords from `.netrc`.
        if url not in self._proxies:
            proxy = proxy_for(url.scheme, url.host or "", url.port)
            if proxy and not proxy.lower().startswith(("http://", "https://")):
                raise ProviderError("aiohttp can use only an HTTP proxy, and another kind is set")
            self._proxies[url] = proxy
        return self._proxies[url]


class _OwnSession:
    def __init__(self, base_url: str) -> None:
        # Loading the certificates is slow, and a plain URL needs none.
        trusted = httpx.create_ssl_context() if URL(base_url).scheme == "https" else True
        self.session = aiohttp.ClientSession(
            # A stream holds its connection to the end, so a cap would queue one behind another.
            connector=aiohttp.TCPConnector(limit=0, ssl=trusted),
            cookie_jar=aiohttp.DummyCookieJar(),
        )
        # This timer has the loop hold the session. One that is collected while open logs an error,
        # and in the child of a fork it would also shut the parent's connections.
        self._held = asyncio.get_running_loop().call_later(_TEN_YEARS, id, self.session)

    async def close(self) -> None:
        self._held.cancel()
        await self.session.close()


class _ReadOnlyJar(aiohttp.DummyCookieJar):
    def __init__(self, jar: Any) -> None:
        super().__init__()
        self._jar = jar

    def filter_cookies(self, request_url: URL) -> Any:
        return self._jar.filter_cookies(request_url)


class _Body(httpx.AsyncByteStream):
    def __init__(self, response: aiohttp.ClientResponse) -> None:
        self._response = response
        self._lost = internals.when_lost(response)
        if self._lost:
            self._lost.remove_done_callback(_ignore_failure)
            self._lost.add_done_callback(_ignore_failure)
            self._lost.add_done_callback(self._wake)

    def _wake(self, _: object) -> None:
        if not self._response.content.is_eof():
            self._response.close()

    async def reads(self) -> AsyncIterator[bytes]:
        content = self._response.content
        try:
            async for data in content.iter_any():
                yield data
        except aiohttp.ClientError:
            yield internals.unread(content)
            raise

    async def __aiter__(self) -> AsyncIterator[bytes]:
        async for chunk in self.reads():
            for start in range(0, len(chunk), _LARGEST_READ):
                yield chunk[start : start + _LARGEST_READ]

    async def aclose(self) -> None:
        if self._lost:
            self._lost.remove_done_callback(self._wake)
        self._response.close()  # A connection that was read to its end is back in the pool by now.


def _ignore_failure(lost: asyncio.Future[None]) -> None:
    if not lost.cancelled():
        lost.exception()  # Or asyncio would log it.


class _Transport(httpx.AsyncBaseTransport):
    """aiohttp beneath an httpx client, which is what knows how to run an `auth`."""

    def __init__(self, sender: AiohttpSender) -> None:
        self._sender = sender

    async def handle_async_request(self, request: httpx.Request) -> httpx.Response:
        url, body = _spelled(request.url), await request.aread()
        return _as_httpx(await self._sender.request(request.method, url, request.headers, body))


def _as_httpx(response: aiohttp.ClientResponse) -> httpx.Response:
    return httpx.Response(response.status, headers=response.raw_headers, stream=_Body(response))


def _spelled(url: httpx.URL) -> URL:
    # yarl would undo some escapes, such as those of an ARN, and so break a signature.
    return URL(str(url.copy_with(userinfo=b"")), encoded=True)
