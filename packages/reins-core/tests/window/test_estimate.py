"""Counting tokens with no tokenizer."""

import string
from random import Random

import pytest

import reins
from reins.window.estimate import block_tokens, text_tokens
from support.histories import bound, claude, image

GPT = bound("openai-chat", "gpt-5.5")
UNKNOWN = bound("openai-chat", "an-unknown-model")
TEXTS = [
    "def add(self, item: Item) -> None:\n    self.items[item.event.seq] = item\n",
    '{"id":48213,"name":"job_7","seconds":12.75,"tags":["linux","arm64"]},',
    "请检查配置文件中的数据库地址是否正确。설정 파일을 읽는 중에 오류가 발생했습니다.",
    "9f86d081884c7d659a2feaa0c55ad015a3bf4f1b2b0b822cd15d6c15b0f00a08\n",
]
# Twenty copies of each, as counted by tiktoken's o200k_base and by SmolLM2's tokenizer.
COUNTS = [(420, 520), (501, 660), (460, 1620), (880, 1200)]


@pytest.mark.parametrize(
    ("piece", "tokens"), [("and so on ", 3), ("A b C ", 3), ("1,7,", 4), ("a\n", 2), ("x=y;", 2)]
)
def test_short_words_and_numbers_are_a_token_each(piece, tokens):
    assert 100 * tokens <= text_tokens(piece * 100, GPT.capabilities) <= 140 * tokens


@pytest.mark.parametrize(("text", "counts"), list(zip(TEXTS, COUNTS, strict=True)), ids=range(4))
def test_text_is_counted_high_but_not_wildly(text, counts):
    for model, count in zip((GPT, UNKNOWN), counts, strict=True):
        assert count <= text_tokens(text * 20, model.capabilities) <= 2.6 * count


RANDOM = {
    "letters": string.ascii_lowercase,
    "words": string.ascii_lowercase + " " * 5,
    "Chinese": [*map(chr, range(0x4E00, 0x9FA5))],
    "rarer Chinese": [*map(chr, range(0x3400, 0x4DB5))],
    "rarest Chinese": [*map(chr, range(0x20000, 0x2A6D6))],
    "Korean": [*map(chr, range(0xAC00, 0xD7A3))],
    "symbols": [*map(chr, range(0x2190, 0x27BF))],
    "Cyrillic": [*map(chr, range(0x430, 0x450))],
    "escaped bytes": [repr(bytes([byte]))[2:-1] for byte in range(256)],
}
# A thousand of each, by the same two tokenizers.
RANDOM_COUNTS = [(514, 591), (505, 579), (1922, 2676), (2984, 2999), (3960, 3993), (2238, 2978)]
RANDOM_COUNTS += [(2150, 2634), (742, 1037), (1628, 2393)]


@pytest.mark.parametrize(("kind", "counts"), list(zip(RANDOM, RANDOM_COUNTS, strict=True)))
def test_random_letters_and_rare_characters_are_counted_high(kind, counts):
    text = "".join(Random(0).choices(RANDOM[kind], k=1000))
    for model, count in zip((GPT, UNKNOWN), counts, strict=True):
        assert count <= text_tokens(text, model.capabilities) <= 1.5 * count


@pytest.mark.parametrize(
    ("model", "sides", "tokens"),
    [
        (claude("claude-sonnet-4-5"), (1000, 1000), 1334),
        (claude("claude-sonnet-4-5"), (4000, 4000), 1600),
        (claude("claude-opus-5"), (2356, 1530), 4675),
        (bound("openai-chat", "gpt-4o"), (1024, 1024), 765),
        (bound("openai-chat", "gpt-4o"), (2048, 4096), 1105),
        (bound("openai-chat", "gpt-4o-mini"), (400, 400), 8500),
        (bound("google-gemini", "gemini-3.5-flash"), (3000, 2000), 1120),
    ],
)
def test_an_image_is_counted_by_its_vendors_formula(model, sides, tokens):
    def estimate(*parts):
        timeline = reins.Timeline([reins.user_message("See", *parts)])
        return model.to_request(timeline).estimated_tokens

    assert tokens <= estimate(image(*sides)) - estimate() <= tokens * 1.1


def test_a_text_document_that_may_be_cited_is_counted_as_text():
    def estimate(cite):
        document = reins.Document.from_bytes("漢".encode() * 30_000, "text/plain", cite=cite)
        return claude().to_request(reins.Timeline([reins.user_message(document)])).estimated_tokens

    assert 0 < estimate(True) - estimate(False) < 1000


def test_the_prompt_on_how_to_cite_is_counted_once():
    def estimate(count):
        document = reins.Document.from_bytes(b"The sky is green.", "text/plain", cite=True)
        timeline = reins.Timeline([reins.user_message(*[document] * count)])
        return claude("claude-opus-5").to_request(timeline).estimated_tokens

    assert 860 <= estimate(1) < estimate(3) < 1000  # Recorded requests like it took up to 859.


def test_encrypted_reasoning_is_counted_where_no_usage_tells_its_length():
    def estimate(length):
        reasoning = {"type": "reasoning", "summary": [], "encrypted_content": "A" * length}
        call = {"type": "function_call", "call_id": "a", "name": "roll", "arguments": "{}"}
        result = {"type": "function_call_output", "call_id": "a", "output": "1"}
        body = {"input": [{"role": "user", "content": "Roll."}, reasoning, call, result]}
        lifted = reins.lift(body, api="openai-responses", model="gpt-5-nano", provider="openai")
        model = bound("openai-responses", "gpt-5-nano")
        return model.to_request(lifted.timeline).estimated_tokens

    assert 1300 <= estimate(9420) - estimate(100) <= 1600  # About 1,300 in a recording.


@pytest.mark.parametrize(
    ("provider", "id", "counted"), [("venice", "qwen3-5-9b", 966), ("xiaomi", "mimo-v2.5", 257)]
)
def test_a_hosts_hidden_prompt_is_counted(provider, id, counted):
    request = bound("openai-chat", id, provider=provider).to_request(
        reins.Timeline([reins.user_message("Say hello.")])
    )
    assert counted <= request.estimated_tokens <= 1.2 * counted


def test_base64_in_a_block_is_not_counted_as_text():
    block = {"type": "image_generation_call", "result": "QUJD" * 10**6, "signature": "QUJD" * 900}
    assert block_tokens(block, GPT.capabilities) < 13_000
