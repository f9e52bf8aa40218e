"""Keeps credentials out of errors and logs. Hosts quote the key that they refuse."""

import logging
import re
from collections.abc import Iterable
from urllib.parse import SplitResult, parse_qsl, quote, unquote

from reins.events.json import json_text

_SECRET_NAME = re.compile("auth|key|token|secret|cookie|sig|password", re.IGNORECASE)
# Hiding a shorter "secret", such as the dummy key of a local server, would only garble messages.
_SHORTEST_SECRET = 6
SHORTEST_PART = 12
_HIDDEN = "[hidden]"
_LONGEST_LINE = 4000
# libpq's password, a query's values, and a user with a password, which may hold an @ or a /.
_PLACES_FOR_KEYS = (
    r"(?i)(password\s*=\s*)(?:'(?:\\.|[^'])*'?|[^\s&]+)",
    r"(?<=[?&])(?![\w-]*version=|alt=)([^=?&\s]+=)[^&\s'\"]+",
    r"(:/+)(?:[^/:\s]*:\S*|[^/\s]*)(?=@)",
)
_TOKEN_IN_PATH = re.compile(r"(?<=/)(?=[\w-]*\d)[\w-]{20,}")
# In another program's words: a value under a telling name, or a long word with a digit.
_KEY_IN_WORDS = (
    r"(?i)((?:key|token|secret|authorization|cookie)['\"]?\s*[:=]\s*b?['\"]?(?:basic |bearer )?"
    r"|bearer )[^\s'\",]+|(?<![\w-])(?:[sp]k[-_][\w-]+|(?=[\w-]*\d)[\w-]{20,})"
)
# These log the whole URL of each request.
_LOGGERS = ("httpx", "httpx2", "anthropic._base_client", "openai._base_client", "LiteLLM")
_hosts_with_keys: set[str] = set()


def secrets_in(named: Iterable[tuple[str, str]]) -> list[str]:
    """The credentials among headers or query parameters, less a scheme such as `Bearer`."""
    return [value.rpartition(" ")[2] for name, value in named if _SECRET_NAME.search(name)]


def secrets_in_url(url: SplitResult) -> list[str]:
    """What may be a credential in a base URL. From now on, no HTTP library's log shows it."""
    # A key can have any name, such as Azure Functions' `code`.
    found = [value for name, value in parse_qsl(url.query) if not name.endswith("version")]
    if password := url.password or url.username:  # A name alone is a token.
        found += password, unquote(password)
    if found or _TOKEN_IN_PATH.search(url.path):
        _hosts_with_keys.add(url.hostname or "")
        for name in _LOGGERS:
            logging.getLogger(name).addFilter(_hide_keys)
    return found


def without_keys(text: str) -> str:
    """`text`, less whatever may be a credential in its URLs and connection strings."""
    for place in _PLACES_FOR_KEYS:
        text = re.sub(place, lambda match: "".join((*match.groups(), _HIDDEN)), text)
    return text


def _hide_keys(record: logging.LogRecord) -> bool:
    message = record.getMessage()
    if any(host in message.lower() for host in _hosts_with_keys.copy()):
        record.msg, record.args = _TOKEN_IN_PATH.sub(_HIDDEN, without_keys(message)), ()
    return True


def hide_keys_in_traceback(record: logging.LogRecord) -> bool:
    """A filter. An exception that quotes a key is logged as text, since a handler could show it."""
    if record.exc_info:
        lines = logging.Formatter().formatException(record.exc_info).split("\n")
        shown = [
            line
            if line.lstrip(" |").startswith('File "')
            else re.sub(_KEY_IN_WORDS, rf"\1{_HIDDEN}", without_keys(line[:_LONGEST_LINE]))
            for line in lines
        ]
        if shown != lines:
            record.exc_info, record.exc_text = None, "\n".join(shown)
    return True


class Secrets:
    """Credentials, held where no repr shows them."""

    def __init__(self, values: Iterable[str]) -> None:
        self._values = tuple(values)

    def hidden_in(self, text: str, more: Iterable[str] = ()) -> str:
        """Parts are hidden too, since a host may cut a key short or escape it in its own way."""
        spans = []
        for secret in {*self._values, *more}:
            if len(secret) >= _SHORTEST_SECRET:
                # As it is, and as a JSON body or a URL would quote it.
                in_json = json_text(secret)[1:-1]
                forms = "\0".join((secret, in_json, in_json.replace("/", "\\/"), quote(secret, "")))
                size = min(len(secret), SHORTEST_PART)
                starts = range(len(text) - size + 1)
                spans += [(at, at + size) for at in starts if text[at : at + size] in forms]
        shown: list[str] = []
        done = 0
        for start, end in sorted(spans):
            if start > done or not shown:
                shown += text[done:start], _HIDDEN
            done = max(done, end)
        return "".join(shown) + text[done:]
