"""Measures `request.estimated_tokens` against real counts.

Usage: python -m scripts.estimates
       python -m scripts.llama python -m scripts.estimates

It prints the estimate divided by the real count, for the usage in the recordings of ../shared,
for real tokenizers, and for llama.cpp where that runs. benchmarks/estimates.md has the method.
"""

import json
import os
import string
from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from pydoc_data.topics import topics
from random import Random
from statistics import median

import reins
import reins_fetch
from benchmarks.session import work
from reins.events import BudgetUsage, Tokens
from reins.wire import Json
from scripts import prose

_ROOT = Path(__file__).resolve().parents[1]
_SHARED = _ROOT.parent / "shared"
_LOCAL = {"api_key": None, "base_url": "http://127.0.0.1:9"}
_SAMPLES = 10
MEASURED = (
    "gpt-5.5",
    "llama-4-maverick",
    "mistral-small-3.2",
    "deepseek-v3.2",
    "llama-3.3-70b",
    "qwen3-32b",
    "gpt-4-turbo",
    "smollm2",
)
"""A model for each vocabulary that the estimate has figures for."""
# What the provider reads in such a request is not in it: its own tools, links or stored state.
_UNSEEN = ("previous_response_id", "conversation", "cachedContent", "mcp_servers", "plugins")
# `lift` does not keep an output schema.
_OUTPUT_SCHEMAS = ('"json_schema"', '"responseSchema"', '"responseJsonSchema"')
_INPUT = """
    input_tokens cache_read_input_tokens cache_creation_input_tokens prompt_tokens promptTokenCount
    inputTokens cacheReadInputTokens cacheWriteInputTokens
"""
_OUTPUT = "output_tokens completion_tokens candidatesTokenCount thoughtsTokenCount outputTokens"

Ratios = dict[str, list[float]]


def samples() -> Iterator[tuple[str, str]]:
    random = Random(0)
    manual = "".join(topics.values())  # Python's manual, so that editing ours moves no figure.
    for _ in range(_SAMPLES):
        start = random.randrange(len(manual) - 2000)
        yield "prose", manual[start : start + 2000]
        yield "code", work.code(random, 2000)
        yield "JSON", work.records(random, 2000)
        yield "CJK", work.cjk(random, 4000)
        yield "hex", work.hexadecimal(random, 3000)
        yield "log", work.log(random, 1500)


def noise() -> Iterator[tuple[str, str]]:
    """Text that no vocabulary was made for."""
    random = Random(0)
    alphabets = {
        "random letters": string.ascii_lowercase + " " * 5,
        "base64": string.ascii_letters + string.digits + "+/",
        "random Chinese": [*map(chr, range(0x4E00, 0x9FA5))],
        "random Korean": [*map(chr, range(0xAC00, 0xD7A3))],
        "random emoji": [*map(chr, range(0x1F300, 0x1F650))],
        "random CJK": [*map(chr, [*range(0x3400, 0x9FA5), *range(0xAC00, 0xD7A3)])],
        "random punctuation": string.punctuation,
        "random symbols": [*map(chr, range(0x2190, 0x27BF))],
        "random Cyrillic": [*map(chr, range(0x430, 0x450))],
        "escaped bytes": [repr(bytes([byte]))[2:-1] for byte in range(256)],
    }
    for kind, alphabet in alphabets.items():
        for _ in range(_SAMPLES):
            yield kind, "".join(random.choices(alphabet, k=1000))


def _ratio(id: str, text: str) -> float:
    """A text's share of a request's estimate, against its tokens."""
    model = _model(id)
    estimate = _request(model, text).estimated_tokens - _request(model, ".").estimated_tokens + 1
    return estimate / prose.counters()[id](text)


@cache
def _model(id: str) -> reins.BoundModel:
    return reins_fetch.connect("openai-chat", id, **_LOCAL)


def against_tokenizers() -> Ratios:
    ratios: Ratios = defaultdict(list)
    for id in MEASURED:
        for name, texts in (("six kinds of work", samples()), ("random text", noise())):
            ratios[f"{id}, {name}"] = [_ratio(id, text) for _, text in texts]
    return ratios


def print_languages() -> None:
    corpora = {"Declaration": prose.declaration(), "manual": prose.manual()}
    ratios = {
        (id, name): {language: _ratio(id, text) for language, text in corpus.items()}
        for id in prose.counters()
        for name, corpus in corpora.items()
    }
    _print_head("Tokenizer of", "Corpus", "Languages", "Least", "Median", "Most", "0.95 to 1.6")
    for key, each in ratios.items():
        close = sum(0.95 <= ratio <= 1.6 for ratio in each.values())
        _print_row(*key, len(each), *_spread([*each.values()]), close)
    _print_head("Language", *corpora)
    for language in prose.LANGUAGES:
        found = [ratios[MEASURED[0], name].get(language) for name in corpora]
        if any(found):
            _print_row(language, *(f"{ratio:.2f}" if ratio else "" for ratio in found))


def _spread(ratios: list[float]) -> list[str]:
    return [f"{pick(ratios):.2f}" for pick in (min, median, max)]


def _print_head(*names: str) -> None:
    print()
    _print_row(*names)
    print("|---" * len(names) + "|")


def _print_row(*cells: object) -> None:
    print("|", " | ".join(map(str, cells)), "|")


def against_llama(url: str) -> Ratios:
    ratios: Ratios = defaultdict(list)
    options = {"api_key": "unchecked", "base_url": f"{url}/v1", "max_tokens": 1}
    with reins_fetch.connect("openai-chat", "smollm2", **options) as model:
        for _, text in samples():
            # The server states its count at once when it refuses a request for its size.
            request = _request(model, text * 8)
            try:
                model.send_sync(request)
            except reins.ContextOverflowError as error:
                assert error.tokens
                ratios["llama.cpp's count, all six kinds"].append(
                    request.estimated_tokens / error.tokens
                )
    return ratios


def _request(model: reins.BoundModel, text: str) -> reins.LoweredRequest:
    return model.to_request(reins.Timeline([reins.user_message(text)]))


def against_recordings() -> Ratios:
    ratios: Ratios = defaultdict(list)
    before: tuple[str, list[object], Tokens] | None = None
    for path in sorted(_SHARED.glob("*recordings/*/*.json")):
        recording = json.loads(path.read_bytes())
        if not (usable := _usable(recording)):
            continue
        model, lifted, spent = usable
        tokens = spent.input
        events = list(lifted.timeline)
        shape = {"tools": lifted.tools, "system_prompt": lifted.system_prompt}
        try:
            request = model.to_request(events, **shape)
        except reins.LoweringError:  # A few recordings have only a blank message.
            continue
        size = "1,000 tokens or more" if tokens >= 1000 else "under 1,000 tokens"
        ratios[f"recordings of {size}, from content"].append(request.estimated_tokens / tokens)

        said = [lifted.system_prompt, lifted.tools, *(event.payload for event in events)]
        talk = f"{recording['conversation']} {model.model}"
        goes_on = before and before[0] == talk and said[: len(before[1])] == before[1]
        if before and goes_on and (anchored := _with_usage(events, len(before[1]) - 2, before[2])):
            estimate = model.to_request(anchored, **shape).estimated_tokens
            ratios["recordings, from the usage before"].append(estimate / tokens)
        before = talk, said, spent
    return ratios


def _usable(recording: Json) -> tuple[reins.BoundModel, reins.Lifted, Tokens] | None:
    """A recording whose request reins can make whole, with the tokens that it was counted at."""
    body, api = (recording["request"] or {}).get("body"), recording["protocol"]
    usage = (recording.get("expect") or {}).get("usage")
    notes = str(recording.get("notes"))
    if not (isinstance(body, dict) and usage) or "request-" in notes or any(map(body.get, _UNSEEN)):
        return None
    id, provider = recording["model"], recording["provider"]
    if not id:
        return None
    lifted = reins.lift(body, api=api, model=id, provider=provider)
    parts = (part for event in lifted.timeline for part in getattr(event.payload, "content", ()))
    if (
        lifted.losses
        or any(key in json.dumps(body) for key in _OUTPUT_SCHEMAS)
        or recording["expect"].get("other_blocks")
        or not all(isinstance(tool, reins.ToolSpec) for tool in lifted.tools)
        or any(getattr(part, "link", None) for part in parts)
    ):
        return None
    read, written = (sum(usage.get(key) or 0 for key in keys.split()) for keys in (_INPUT, _OUTPUT))
    written = max(written, (usage.get("total_tokens") or 0) - read)  # xAI counts reasoning apart.
    model = reins_fetch.connect(api, id, provider=provider, **_LOCAL)
    return (model, lifted, Tokens(input=read, output=written)) if read else None


def _with_usage(events: list[reins.Event], sent: int, tokens: Tokens) -> reins.Timeline | None:
    """`events` with the usage of a request of the first `sent`, just after its reply."""
    end = next((at for at in range(sent, len(events)) if events[at].actor != "model"), sent)
    if end == sent:
        return None
    usage = BudgetUsage(tokens=tokens, tool_calls=0, wall_ms=0)
    timeline = reins.Timeline(events[:end])
    timeline.append(reins.draft(usage))
    timeline.extend(event.model_copy(update={"seq": event.seq + 1}) for event in events[end:])
    return timeline


def main() -> None:
    ratios = against_recordings() | against_tokenizers()
    if url := os.environ.get("REINS_TEST_LOCAL"):
        ratios |= against_llama(url)
    _print_head("Counted by", "Requests", "Least", "Median", "Most", "Too low")
    for name, each in ratios.items():
        _print_row(name, len(each), *_spread(each), sum(ratio < 1 for ratio in each))
    print_languages()


if __name__ == "__main__":
    main()
