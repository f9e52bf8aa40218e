"""The client for Emscripten, where the only network is JavaScript's `fetch`.

httpx2's own transport there (httpx2-jsfetch 1.0) follows redirects, counts a slow first byte as a
failure to connect, and leaves a request running after its response is closed.
"""

from collections.abc import AsyncIterator
from importlib import import_module
from typing import Any

import httpx2

_js: Any = import_module("js")
_ffi: Any = import_module("pyodide.ffi")

# The runtime writes these itself. In a browser, a user agent of ours would also fail CORS.
_RUNTIME_HEADERS = ("accept-encoding", "connection", "content-length", "host", "user-agent")


def new_client() -> httpx2.AsyncClient:
    return httpx2.AsyncClient(transport=_Transport())


class _Transport(httpx2.AsyncBaseTransport):
    async def handle_async_request(self, request: httpx2.Request) -> httpx2.Response:
        controller = _js.AbortController.new()
        options = {
            "method": request.method,
            "headers": {k: v for k, v in request.headers.items() if k not in _RUNTIME_HEADERS},
            "body": await request.aread() or None,
            "redirect": "manual",
            "signal": controller.signal,
        }
        try:
            response = await _js.fetch(
                str(request.url), _ffi.to_js(options, dict_converter=_js.Object.fromEntries)
            )
        except BaseException as error:
            controller.abort()
            if isinstance(error, _ffi.JsException):
                raise httpx2.ConnectError(str(error)) from None
            raise
        # The runtime has already inflated the body.
        headers = {**dict(response.headers.entries()), "content-encoding": "identity"}
        stream = _Body(response.body, controller)
        return httpx2.Response(response.status, headers=headers, stream=stream)


class _Body(httpx2.AsyncByteStream):
    def __init__(self, body: Any, controller: Any) -> None:
        self._reader = body.getReader() if body else None
        self._controller = controller

    async def __aiter__(self) -> AsyncIterator[bytes]:
        try:
            while self._reader and not (read := await self._reader.read()).done:
                yield read.value.to_bytes()
        except _ffi.JsException as error:
            raise httpx2.ReadError(str(error)) from None

    async def aclose(self) -> None:
        self._controller.abort()
