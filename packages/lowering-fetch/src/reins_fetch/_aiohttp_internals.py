"""All that reins uses of aiohttp without a public name. Importing this does not import aiohttp.

If a release of aiohttp lacks one of these, reins does without it, or refuses where that would leak.
"""

import copy
from typing import Any

from reins import ProviderError

_OF_A_SESSION = ("_loop", "_cookie_jar", "_trust_env", "_default_proxy")


def base_url_of(session: Any) -> str:
    return str(getattr(session, "_base_url", None) or "")


def has_own_proxy(session: Any) -> bool:
    return getattr(session, "_default_proxy", None) is not None


def with_cookie_jar(session: Any, jar: Any) -> Any:
    """A view of a caller's session that has this jar and reads no `.netrc`.

    aiohttp has no option for either on a single request.
    """
    import asyncio

    remedy = "pass transport='aiohttp' in place of client"
    if not all(hasattr(session, name) for name in _OF_A_SESSION):
        raise ProviderError(f"reins cannot share a session of this release of aiohttp: {remedy}")
    if session._loop is not asyncio.get_running_loop():  # noqa: SLF001
        raise ProviderError(
            "the aiohttp session belongs to another event loop. For the sync calls, or for "
            f"several loops, {remedy}"
        )
    view = copy.copy(session)
    view._cookie_jar, view._trust_env = jar, False  # noqa: SLF001
    return view


def unread(content: Any) -> bytes:
    """What arrived before a reply failed. aiohttp raises at once, and would drop it."""
    return b"".join(getattr(content, "_buffer", ()))


def when_lost(response: Any) -> Any:
    """A future that is done when the connection closes. Closing a session wakes no reader."""
    protocol = response.connection and response.connection.protocol
    return getattr(protocol, "closed", None)
