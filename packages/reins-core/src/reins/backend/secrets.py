"""Keeps credentials out of errors. Providers and gateways quote the key that they refuse."""

import re
from collections.abc import Iterable

_SECRET_NAME = re.compile("auth|key|token|secret|cookie|sig|password", re.IGNORECASE)
# Hiding a shorter "secret", such as the dummy key of a local server, would only garble messages.
_SHORTEST_SECRET = 6


def secrets_in(named: Iterable[tuple[str, str]]) -> list[str]:
    """The credentials among headers or query parameters, less a scheme such as `Bearer`."""
    return [value.rpartition(" ")[2] for name, value in named if _SECRET_NAME.search(name)]


def without_secrets(text: str, secrets: Iterable[str]) -> str:
    # The longest go first, since one may hold another.
    for secret in sorted(secrets, key=len, reverse=True):
        if len(secret) >= _SHORTEST_SECRET:
            text = text.replace(secret, "[hidden]")
    return text
