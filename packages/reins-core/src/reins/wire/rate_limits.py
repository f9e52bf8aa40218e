"""Reads how much a host still allows, and how long it asks to wait, from its headers."""

import math
import re
import time
from collections.abc import Mapping
from datetime import datetime
from functools import lru_cache

from reins.contract.reply import RateLimit

# A LiteLLM proxy passes the provider's headers on under this prefix.
_RELAYED = "llm_provider-"
_FIGURES = ("limit", "remaining", "reset")
_SECONDS_IN = {"ms": 0.001, "s": 1, "m": 60, "h": 3600, "d": 86_400}
_SPAN = re.compile(r"(\d+(?:\.\d+)?)(ms|[smhd])")
# No limit lasts this long, so a larger number is a time since 1970.
_LONGEST_SPAN = 1e9


def rate_limits_in(headers: Mapping[str, str]) -> dict[str, RateLimit]:
    """Each limit by what it counts.

    OpenAI writes `x-ratelimit-remaining-tokens`, Anthropic `anthropic-ratelimit-tokens-remaining`,
    Cerebras adds a period, as in `-tokens-minute`, and OpenRouter names nothing that is counted.
    """
    stated: dict[str, list[str]] = {}
    for name, value in headers.items():
        if meaning := _meaning_of(name):
            counted, place = meaning
            figures = stated.setdefault(counted, ["", "", ""])
            # The proxy's own limit is the one that the caller meets first.
            if not (figures[place] and name.startswith(_RELAYED)):
                figures[place] = value
    limits = {}
    for counted, (limit, remaining, reset) in stated.items():
        found = _count(limit), _count(remaining), _reset(reset)
        if found != (None, None, None):
            limits[counted] = RateLimit(*found)
    return limits


def retry_after_in(headers: Mapping[str, str]) -> float | None:
    """The seconds to wait. `headers` are looked up in lower case."""
    for prefix in ("", _RELAYED):
        if (milliseconds := number_in(headers.get(f"{prefix}retry-after-ms"))) is not None:
            return milliseconds / 1000
        if stated := headers.get(f"{prefix}retry-after"):
            return _seconds_until(stated) if (seconds := number_in(stated)) is None else seconds
    return None


def number_in(text: str | None) -> float | None:
    try:
        number = float(text or "")
    except ValueError:
        return None
    return number if 0 <= number < math.inf else None


@lru_cache(maxsize=512)
def _meaning_of(header: str) -> tuple[str, int] | None:
    """What a header counts, and which of the three figures it is."""
    name = header.lower().replace("bysize-", "-tokens-")  # Mistral's word for them.
    _, *rest = re.split("rate-?limit-", name, maxsplit=1)
    words = rest[0].split("-") if rest else []
    if not (figure := next((word for word in words if word in _FIGURES), None)):
        return None
    counted = ["requests" if word == "req" else word for word in words if word != figure]
    return "_".join(counted) or "requests", _FIGURES.index(figure)


def _count(text: str) -> int | None:
    return None if (number := number_in(text)) is None else int(number)


def _reset(text: str) -> float | None:
    """Seconds from now, given as seconds, a span such as `6m0s`, a date or a time since 1970."""
    if text.endswith(("s", "m", "h", "d")):
        parts = _SPAN.findall(text, 0, 100)
        return sum([float(size) * _SECONDS_IN[unit] for size, unit in parts]) if parts else None
    if (number := number_in(text)) is None:
        try:
            number = datetime.fromisoformat(text).timestamp()
        except (ValueError, OverflowError, OSError):
            return None
    elif number < _LONGEST_SPAN:
        return number
    elif number > _LONGEST_SPAN * 1000:
        number /= 1000
    return max(0.0, number - time.time())


def _seconds_until(http_date: str) -> float | None:
    from email.utils import mktime_tz, parsedate_tz

    try:
        date = parsedate_tz(http_date)
        return max(0.0, mktime_tz(date) - time.time()) if date else None
    except (ValueError, OverflowError):
        return None
