import time

import pytest

from reins import RateLimit
from reins.wire.rate_limits import rate_limits_in, retry_after_in

NOW = 1_800_000_000  # 2027-01-15T08:00:00Z

HEADERS = {
    "openai": (
        {
            "x-ratelimit-limit-requests": "60",
            "x-ratelimit-remaining-requests": "59",
            "x-ratelimit-reset-requests": "250ms",
            "x-ratelimit-reset-tokens": "6m1.5s",
        },
        {"requests": RateLimit(60, 59, 0.25), "tokens": RateLimit(None, None, 361.5)},
    ),
    "anthropic": (
        {
            "anthropic-ratelimit-input-tokens-remaining": "0",
            "anthropic-ratelimit-input-tokens-reset": "2027-01-15T08:00:30Z",
        },
        {"input_tokens": RateLimit(None, 0, 30)},
    ),
    "cerebras": (
        {"x-ratelimit-limit-requests-day": "14400", "x-ratelimit-reset-requests-day": "33.5"},
        {"requests_day": RateLimit(14400, None, 33.5)},
    ),
    "openrouter": (
        {"X-RateLimit-Limit": "20", "X-RateLimit-Reset": f"{NOW + 5}000"},
        {"requests": RateLimit(20, None, 5)},
    ),
    "mistral": (
        {"x-ratelimitbysize-remaining-month": "9", "ratelimitbysize-reset": "38"},
        {"tokens_month": RateLimit(None, 9, None), "tokens": RateLimit(None, None, 38)},
    ),
    "a proxy": (
        {
            "x-ratelimit-limit-tokens": "5",
            "llm_provider-x-ratelimit-limit-tokens": "9",
            "llm_provider-anthropic-ratelimit-requests-limit": "7",
        },
        {"tokens": RateLimit(5, None, None), "requests": RateLimit(7, None, None)},
    ),
    "nonsense": ({"x-ratelimit-limit": "nan", "x-ratelimit-reset": "soon", "date": "1"}, {}),
}


@pytest.mark.parametrize("host", HEADERS)
def test_each_hosts_limits_have_one_form(host, monkeypatch):
    monkeypatch.setattr(time, "time", lambda: NOW)
    headers, limits = HEADERS[host]
    assert rate_limits_in(headers) == limits


def test_a_wait_that_a_proxy_relays_is_read():
    assert retry_after_in({"llm_provider-retry-after": "7"}) == 7
    assert retry_after_in({"llm_provider-retry-after": "7", "retry-after": "2"}) == 2
