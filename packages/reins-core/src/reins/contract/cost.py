"""What a reply cost, in US dollars: at the caller's own price, else at genai-prices'."""

import math
from dataclasses import dataclass, fields
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from reins.contract.reply import Usage


@dataclass(frozen=True, slots=True, kw_only=True)
class Price:
    """US dollars for a million tokens of each kind.

    A reply that used a kind whose rate is `None` has an unknown cost. `cache_write_1h` is for
    writes to a one-hour cache, and defaults to `cache_write`.
    """

    input: float
    output: float
    cache_read: float | None = None
    cache_write: float | None = None
    cache_write_1h: float | None = None

    def __post_init__(self) -> None:
        for field in fields(self):
            rate = getattr(self, field.name)
            is_left_out = rate is None and field.default is None
            if not (is_left_out or (isinstance(rate, int | float) and 0 <= rate < math.inf)):
                raise ValueError(f"the {field.name} price must be a number from 0 up: {rate!r}")


def cost_at(price: Price, usage: "Usage") -> float | None:
    hourly = _hourly_writes(usage)
    total = 0.0
    for tokens, rate in (
        (usage.input, price.input),
        (usage.output, price.output),
        (usage.cache_read, price.cache_read),
        (usage.cache_write - hourly, price.cache_write),
        (hourly, price.cache_write if price.cache_write_1h is None else price.cache_write_1h),
    ):
        if tokens and rate is None:
            return None
        total += tokens * (rate or 0)
    return total / 1e6


def listed_cost(provider: str | None, model: str, usage: "Usage") -> float | None:
    try:
        import genai_prices
    except ImportError:
        raise ImportError("a cost needs `price=` or the `cost` extra of reins-core") from None

    counts = genai_prices.Usage(
        # Its input count includes the cache's, where ours leaves them out.
        input_tokens=usage.input + usage.cache_read + usage.cache_write,
        cache_read_tokens=usage.cache_read,
        cache_write_tokens=usage.cache_write,
        cache_write_1h_tokens=_hourly_writes(usage),
        output_tokens=usage.output,
        output_reasoning_tokens=min(usage.reasoning or 0, usage.output),
    )
    try:
        total = genai_prices.calc_price(counts, model, provider_id=provider).total_price
    except (LookupError, ValueError):
        return None
    # It lists some models with no rates at all, and works those out as free.
    return float(total) or None


def _hourly_writes(usage: "Usage") -> int:
    # `CacheCreation` in the anthropic SDK, and `CacheDetail` in botocore's Converse model.
    match usage.raw:
        case {"cache_creation": {"ephemeral_1h_input_tokens": int(tokens)}}:
            return min(tokens, usage.cache_write)
        case {"cacheDetails": [{"ttl": "1h", "inputTokens": int(tokens)}, *_]}:
            return min(tokens, usage.cache_write)
    return 0
