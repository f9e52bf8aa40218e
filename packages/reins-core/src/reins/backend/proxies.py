"""Which proxy the environment names for a URL. HTTP libraries differ in how they read it."""

import ipaddress
from collections.abc import Callable
from contextlib import suppress
from typing import Any
from urllib.parse import urlsplit


def proxy_for(scheme: str, host: str, port: int | None) -> str | None:
    """The proxy of `HTTP_PROXY`, `HTTPS_PROXY` or `ALL_PROXY`, unless `NO_PROXY` has the host."""
    from urllib.request import getproxies

    named, port = getproxies(), port or (443 if scheme == "https" else 80)
    proxy = named.get(scheme) or named.get("all")
    entries = named.get("no", "").lower().replace(",", " ").split()
    if not proxy or any(_exempts(each, scheme, host.lower().rstrip("."), port) for each in entries):
        return None
    return proxy if "://" in proxy else f"http://{proxy}"


def _exempts(entry: str, scheme: str, host: str, port: int) -> bool:
    """An entry is `*`, a range, or an address or domain that may have a scheme and a port."""
    with suppress(ValueError):  # As curl and Go do, this passes over what it cannot read.
        network = ipaddress.ip_network(entry.replace("[", "").replace("]", ""), strict=False)
        if "]:" not in entry:
            return ipaddress.ip_address(host) in network
    with suppress(ValueError):
        url = urlsplit(entry if "://" in entry else f"all://{entry}")
        if url.hostname and url.scheme in ("all", scheme) and url.port in (None, port):
            return url.hostname == "*" or f".{host}".endswith(f".{url.hostname.strip('*.')}")
    return False


class ProxyTransport:
    """A transport for httpx or httpx2 that obeys `proxy_for`. `make` is called with `proxy=`."""

    def __init__(self, make: Callable[..., Any]) -> None:
        self._make = make
        self._by_origin: dict[tuple[str, str, int | None], Any] = {}

    async def handle_async_request(self, request: Any) -> Any:
        """Send through the proxy of the request's origin, if it has one."""
        url = request.url
        if (origin := (url.scheme, url.host, url.port)) not in self._by_origin:
            self._by_origin[origin] = self._make(proxy=proxy_for(*origin))
        return await self._by_origin[origin].handle_async_request(request)

    async def aclose(self) -> None:
        """Close the connections to every origin."""
        for transport in list(self._by_origin.values()):
            await transport.aclose()
