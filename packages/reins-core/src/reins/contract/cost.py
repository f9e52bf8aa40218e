"""What a reply used, and its cost: at the caller's price, as billed, or at genai-prices'."""

import math
import re
from dataclasses import dataclass, field, fields, replace
from typing import Any

from reins.events.json import Json


@dataclass(frozen=True, slots=True, kw_only=True)
class Usage:
    """Token counts, with one meaning on every protocol.

    `input` leaves out what was read from or written to the cache. `output` includes `reasoning`,
    which is `None` where the provider does not count it apart. `raw` is the provider's own.
    `billed` is the cost in US dollars, where the provider states it.
    """

    input: int = 0
    cache_read: int = 0
    cache_write: int = 0
    output: int = 0
    reasoning: int | None = None
    raw: Json = field(default_factory=dict, repr=False)
    billed: float | None = field(default=None, compare=False, repr=False)
    waived: tuple[str, ...] = field(default=(), compare=False, repr=False)
    """The models that declined the request for a reason that is free if they wrote nothing."""


# The price list of each host, under each of its spellings. genai-prices would also match a part of
# a name, and so give OpenAI's prices to "my-openai-proxy", and Moonshot's to its shop in China.
_LISTS = {
    host: price_list
    for price_list, hosts in {
        "aws": "bedrock amazon-bedrock bedrock-converse bedrock-mantle aws-bedrock",
        "azure": "azure-openai azure-openai-responses azure-cognitive-services foundry azure-ai",
        "cloudflare": "cloudflare-workers-ai",
        "cohere": "cohere-chat",
        "fireworks": "fireworks-ai",
        "google": "gemini vertex google-vertex google-vertex-anthropic",
        "moonshotai": "moonshot",
        "novita": "novita-ai",
        "perplexity": "perplexity-agent",
        "together": "together-ai togetherai",
        "x-ai": "xai",
        "zai": "z-ai z.ai",
        "zhipuai": "zai-cn bigmodel",
    }.items()
    for host in hosts.split()
}

_DECIMAL = r"[0-9]{1,9}(\.[0-9]+)?"
_PRICED_TIERS = ("flex", "priority", "fast", "ultrafast")
# For a model whose tier genai-prices does not list: the factor that is usual among the host's
# models in LiteLLM's price list. Groq's and Anthropic's tiers have no price of their own there.
_TIER_FACTORS = {
    **{(price_list, "flex"): 0.5 for price_list in ("openai", "azure", "google", "aws")},
    ("google", "priority"): 1.8,
    ("aws", "priority"): 1.75,
    ("groq", "flex"): 1,
    ("anthropic", "priority"): 1,
}
# By Claude's `inference_geo`, from `provider_specific_entry` in LiteLLM 1.114.2's price list.
_REGION_FACTORS = {"": 1, "global": 1, "not_available": 1, "us": 1.1}


@dataclass(frozen=True, slots=True, kw_only=True)
class Price:
    """US dollars for a million tokens of each kind.

    A reply that used a kind whose rate is `None` has an unknown cost. `cache_write_1h` is for
    what `cache="1h"` writes. Images that are read count as `input`.
    """

    input: float
    output: float
    cache_read: float | None = None
    cache_write: float | None = None
    cache_write_1h: float | None = None
    input_audio: float | None = None
    output_audio: float | None = None
    output_image: float | None = None

    def __post_init__(self) -> None:
        for each in fields(self):
            rate = getattr(self, each.name)
            is_left_out = rate is None and each.default is None
            if not (is_left_out or (isinstance(rate, int | float) and 0 <= rate < math.inf)):
                raise ValueError(f"the {each.name} price must be a number from 0 up: {rate!r}")


def stated_cost(raw: dict[str, Any]) -> float | None:
    """What a provider's own usage says was billed. All but the last form are recorded."""
    match raw:
        case {"is_byok": True}:
            # With your own key at a gateway, `cost` is only its fee, and the host bills the rest.
            details = raw.get("cost_details")
            of_host = details.get("upstream_inference_cost") if isinstance(details, dict) else None
            rest = _dollars(of_host) or _dollars(raw.get("market_cost")) or 0
            return (_dollars(raw.get("cost")) or 0) + rest or None
        case {"cost": {"total_cost": total}}:  # Perplexity.
            return _dollars(total)
        case {"cost": total} if total is not None:  # OpenRouter, Vercel and Avian.
            return _dollars(total)
        case {"cost_in_usd_ticks": ticks}:  # xAI. Azure passes it on as 0, and bills all the same.
            return (_dollars(ticks) or 0) / 1e10 or None
    return _dollars(raw.get("estimated_cost"))  # DeepInfra.


def cost_beside_usage(reply: dict[str, Any]) -> float | None:
    """What a whole reply, or a stream's last event, says was billed."""
    match reply:
        case {"cost": {"usd": dollars, **rest}}:
            # Venice. A DIEM is a dollar of credit (docs.venice.ai).
            return (_dollars(dollars) or 0) + (_dollars(rest.get("diem")) or 0) or None
        case {"cost": str(text)} if re.fullmatch(_DECIMAL, text):
            # OpenCode. It says "0" for whatever is not paid from the balance, free or not.
            return float(text) or None
    return None


def cost_after_reply(tail: bytes) -> float | None:
    """OpenCode adds its cost after a stream's end (github.com/anomalyco/opencode/pull/16817)."""
    _, found, rest = tail.rpartition(b'"cost":"')
    return cost_beside_usage({"cost": rest.rstrip(b'"}\r\n').decode("latin-1")}) if found else None


def copilot_cost(copilot_usage: Any) -> float | None:
    """Copilot bills in billionths of a credit. At its recorded rates, a credit is a cent."""
    units = copilot_usage.get("total_nano_aiu") if isinstance(copilot_usage, dict) else None
    return None if _dollars(units) is None else float(units or 0) / 1e11


def cost_of(
    usage: Usage, price: "Price | None", provider: str | None, answered: str, tier: str | None
) -> float | None:
    """The sum over every model that worked on the reply, or `None` if any part has no price."""
    if usage.billed is not None and not price:
        return usage.billed
    host = provider and provider.lower().replace("_", "-")
    if host and host.startswith("vertex-ai"):  # LiteLLM has a name for each maker there.
        host = "vertex"
    price_list = host and _LISTS.get(host, host)
    # Bedrock's ids name the region, so the list has its premium already.
    region = "" if price_list == "aws" else str(usage.raw.get("inference_geo") or "")

    def listed(model: str, used: Usage, tier: str | None = None) -> float | None:
        cost, factor = _at_tier(price_list, model, used, tier), _REGION_FACTORS.get(region)
        return cost and factor and cost * factor

    steps = _steps(usage)
    fell_back = any(step.get("type") == "fallback_message" for step in steps)
    try:
        # The caller's price is that of the model that was asked, and of no other.
        if price and not fell_back:
            costs = [_at_price(price, usage)]
        else:
            costs = [listed(answered, usage, tier)]
        # The totals leave out advisors (recorded), and the models that declined (Anthropic's
        # "Server-side fallback pricing").
        for step in steps:
            model, kind = str(step.get("model") or answered), step.get("type")
            declined = fell_back and kind == "message" and model != answered
            used = _of_step(usage, step)
            is_billed = used.output or (_prompt(used) and model not in usage.waived)
            if is_billed and (declined or kind == "advisor_message"):
                costs.append(listed(model, used))
    except ImportError:
        if price:
            return None
        raise
    return None if None in costs else sum(filter(None, costs))


def _at_price(price: Price, usage: Usage) -> float | None:
    counts = _counts(usage)
    long = counts["cache_write_1h_tokens"] + _writes_for_12h(usage)
    heard = min(usage.input, counts["input_audio_tokens"] - counts["cache_audio_read_tokens"])
    spoken, drawn = counts["output_audio_tokens"], counts["output_image_tokens"]
    charges = (
        (usage.input - heard, price.input),
        (heard, price.input_audio),
        (usage.output - spoken - drawn, price.output),
        (spoken, price.output_audio),
        (drawn, price.output_image),
        (usage.cache_read, price.cache_read),
        (usage.cache_write - long, price.cache_write),
        (long, price.cache_write_1h),
    )
    if any(tokens < 0 or (tokens and rate is None) for tokens, rate in charges):
        return None
    return sum(tokens * (rate or 0) for tokens, rate in charges) / 1e6


def _at_tier(price_list: str | None, model: str, usage: Usage, tier: str | None) -> float | None:
    standard = _listed(price_list, model, usage)
    if usage.raw.get("speed") == "fast":  # Anthropic's fast mode.
        tier, special = "fast", _listed(price_list, model, usage, speed="fast")
    elif tier in _PRICED_TIERS:
        special = _listed(price_list, model, usage, service_tier=tier)
    else:
        return standard
    if standard is None or special != standard:
        return special
    factor = _TIER_FACTORS.get((price_list or "", tier))
    return factor and standard * factor


def _listed(price_list: str | None, model: str, usage: Usage, **context: str) -> float | None:
    try:
        import genai_prices
    except ImportError:
        raise ImportError("a cost needs `price=` or the `cost` extra of reins-core") from None

    counts = _counts(usage)
    try:
        found = genai_prices.calc_price(
            genai_prices.Usage(**counts), model, provider_id=price_list, price_context=context
        )
    except (LookupError, ValueError):
        return None
    if price_list and found.provider.id.replace("_", "-") != price_list:
        return None

    def rate(name: str) -> Any:
        return getattr(found.model_price, name, None)

    # Where the list lacks one of these rates, it takes that of text, or nothing.
    for count, name in (
        ("cache_write_1h_tokens", "cache_write_1h_mtok"),
        ("output_audio_tokens", "output_audio_mtok"),
        ("output_image_tokens", "output_image_mtok"),
        ("web_searches", "web_searches_kcount"),
        # Gemini's audio has a rate of its own only where it differs from that of text.
        ("input_audio_tokens", "input_mtok" if "gemini" in model else "input_audio_mtok"),
    ):
        if counts[count] and rate(name) is None:
            return None
    total = float(found.total_price)
    if tokens := _writes_for_12h(usage):
        # The list has only the 30-minute rate. In LiteLLM 1.114.2's, 12 hours cost twice that.
        if (writes := rate("cache_write_mtok")) is None:
            return None
        passed = [each for each in getattr(writes, "tiers", ()) if _prompt(usage) > each.start]
        total += (
            tokens * float(passed[-1].price if passed else getattr(writes, "base", writes)) / 1e6
        )
    return total or None  # It lists some models with no rates at all, and works those out as free.


def _counts(usage: Usage) -> dict[str, int]:
    """All that a usage states, under genai-prices' names. The keys are those of the SDKs' types."""
    raw = usage.raw
    read = raw.get("prompt_tokens_details") or raw.get("input_tokens_details")
    written = raw.get("completion_tokens_details") or raw.get("output_tokens_details")

    def listed(key: str, label: str, value: str, count: str) -> int:
        rows = raw[key] if isinstance(raw.get(key), list) else ()
        return sum(_tokens(row, count) for row in rows if _under(row, label) == value)

    def of_gemini(modality: str, *kinds: str) -> int:
        keys = (f"{kind}TokensDetails" for kind in kinds)
        return sum(listed(key, "modality", modality.upper(), "tokenCount") for key in keys)

    hour = "ephemeral_1h_input_tokens"
    compactions = (step for step in _steps(usage) if step.get("type") == "compaction")
    hourly = (
        sum(_tokens(each, "cache_creation", hour) for each in (raw, *compactions))
        or _tokens(read, "cache_creation_token_details", hour)  # LiteLLM.
        or listed("cacheDetails", "ttl", "1h", "inputTokens")  # Converse.
    )
    counts = {
        "input_tokens": _prompt(usage),
        "cache_read_tokens": usage.cache_read,
        "cache_write_tokens": usage.cache_write,
        "cache_write_1h_tokens": min(hourly, usage.cache_write),
        "output_tokens": usage.output,
        "output_reasoning_tokens": min(usage.reasoning or 0, usage.output),
        "web_searches": _tokens(raw, "server_tool_use", "web_search_requests"),
    }
    for kind in ("audio", "image", "video"):
        key = f"{kind}_tokens"
        counts[f"input_{key}"] = _tokens(read, key) or of_gemini(kind, "prompt", "toolUsePrompt")
        counts[f"output_{key}"] = _tokens(written, key) or of_gemini(kind, "candidates")
        counts[f"cache_{kind}_read_tokens"] = of_gemini(kind, "cache")
    return counts


def _writes_for_12h(usage: Usage) -> int:
    read = usage.raw.get("prompt_tokens_details") or usage.raw.get("input_tokens_details")
    return min(_tokens(read, "cache_write_tokens_details", "ttl_12h_tokens"), usage.cache_write)


def _prompt(usage: Usage) -> int:
    return usage.input + usage.cache_read + usage.cache_write


def _steps(usage: Usage) -> list[dict[str, Any]]:
    steps = usage.raw.get("iterations")
    return [step for step in steps if isinstance(step, dict)] if isinstance(steps, list) else []


def _of_step(usage: Usage, step: dict[str, Any]) -> Usage:
    return replace(
        usage,
        input=_tokens(step, "input_tokens"),
        cache_read=_tokens(step, "cache_read_input_tokens"),
        cache_write=_tokens(step, "cache_creation_input_tokens"),
        output=_tokens(step, "output_tokens"),
        reasoning=None,
        raw=step,
    )


def _under(value: Any, *keys: str) -> Any:
    for key in keys:
        value = value.get(key) if isinstance(value, dict) else None
    return value


def _tokens(source: Any, *keys: str) -> int:
    return max(count, 0) if type(count := _under(source, *keys)) is int else 0


def _dollars(value: Any) -> float | None:
    return float(value) if type(value) in (int, float) and 0 <= value < 1e18 else None
