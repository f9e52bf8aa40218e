"""Token counts, which the two protocols name differently and each provider adds up its own way."""

from reins import Capabilities, Usage
from reins.wire import Json, count


def usage_of(raw: Json | None, input: str, output: str, profile: Capabilities) -> Usage | None:
    """`input` and `output` are the protocol's keys for its two main counts."""
    if not raw:
        return None
    read, written, total = count(raw, input), count(raw, output), count(raw, "total_tokens")
    input_details, output_details = raw.get(f"{input}_details"), raw.get(f"{output}_details")
    # After OpenAI's own key come those of DeepSeek, Together and Mistral, all recorded, and
    # that of LiteLLM's `Usage`.
    cache_read = (
        count(input_details, "cached_tokens")
        or count(raw, "prompt_cache_hit_tokens")
        or count(raw, "cached_tokens")
        or count(raw, "num_cached_tokens")
        or count(raw, "cache_read_input_tokens")
    )
    # Then those of Vercel's gateway and LiteLLM, and of DashScope (@ai-sdk/alibaba).
    cache_write = (
        count(input_details, "cache_write_tokens")
        or count(raw, "cache_creation_input_tokens")
        or count(input_details, "cache_creation_input_tokens")
    )
    stated = [
        count(each, "reasoning_tokens")
        for each in (output_details, raw)
        if isinstance(each, dict) and each.get("reasoning_tokens") is not None
    ]
    reasoning = stated[0] if stated else None

    # The total shows where reasoning is counted, even when a gateway hides whose model it is.
    surplus = total - read - written
    is_outside = surplus == reasoning if total else profile.reasoning_tokens == "outside_output"
    is_gemini = profile.family == "gemini"
    # Vercel's gateway leaves Gemini's out of the total too. Other hosts estimate the reasoning, and
    # are up to two fifths above the output that includes it (all recorded).
    if reasoning and (is_outside or reasoning > written * (1 if is_gemini else 2)):
        written += reasoning
    elif reasoning and reasoning > written:
        reasoning = written
    elif surplus > 0 and "prompt_audio_seconds" in raw:
        read += surplus  # Mistral counts the sound that it heard only in the total (recorded).
    elif reasoning is None and surplus > 0 and profile.reasoning_tokens == "only_in_total":
        reasoning, written = surplus, written + surplus
    return Usage(
        input=max(0, read - cache_read - cache_write),
        cache_read=cache_read,
        cache_write=cache_write,
        output=written,
        reasoning=reasoning,
        raw=raw,
    )
