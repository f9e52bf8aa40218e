"""How each family's window is counted. `python -m scripts.estimates` measures the result."""

from reins.contract.capabilities import Facts
from reins.models.provider import Rule

_OLDER_CLAUDE = r"claude-(3|instant|v?2|(opus|sonnet|haiku)-4(?![-.][7-9](?!\d)))"
_NEWER_MISTRAL = (
    r"nemo|(pix|dev|magi|mini|vox)s?tral|-(latest|2[5-9]\d\d)|(small|medium|large)-?[34]"
)


def _squares(side: int, each: float, base: int, most: int, short_side: int | None = None) -> Facts:
    return {
        "image_patch": side,
        "image_patch_tokens": each,
        "image_base_tokens": base,
        "most_image_tokens": most,
        "image_short_side": short_side,
    }


RULES: tuple[Rule, ...] = (
    # These are known only from the recordings' usage.
    Rule({"vocabulary": "large"}, families="claude deepseek"),
    Rule({"vocabulary": "large_single_digits"}, families="qwen glm kimi grok nova"),
    Rule({"vocabulary": "gemini"}, families="gemini gemma"),
    # These were measured with the published tokenizers.
    Rule({"vocabulary": "o200k"}, families="gpt gpt-oss"),
    Rule({"vocabulary": "cl100k"}, families="gpt", ids=r"gpt-?(3|4(?![o.\d]))"),
    Rule({"vocabulary": "deepseek"}, families="deepseek", ids=r"v[34]|deepseek-(chat|reasoner)"),
    Rule({"vocabulary": "qwen"}, families="qwen", ids=r"qwq|qwen-?(2|3(?![._p]\d|-\d\b))"),
    Rule({"vocabulary": "llama3"}, families="llama", ids=r"llama-?v?3(?!\d?b)"),
    Rule({"vocabulary": "llama4"}, families="llama", ids="llama-?4"),
    Rule({"vocabulary": "tekken"}, families="mistral", ids=_NEWER_MISTRAL),
    # Prompts that the request does not show, and other ways to count images (all recorded).
    Rule({"template_tokens": 10}, families="gpt gemini"),
    Rule({"template_tokens": 32}, families="claude"),
    Rule({"template_tokens": 10, "tool_prompt_tokens": 60}, hosts="mistral"),
    Rule({"template_tokens": 260}, ids="mimo-v2"),
    Rule({"template_tokens": 260}, hosts="pollinations"),
    Rule({"template_tokens": 1000}, hosts="venice"),
    Rule({"tool_prompt_tokens": 220}, families="qwen"),
    Rule(_squares(768, 0, 290, 290), families="gemma"),
    Rule({"template_tokens": 90, "tool_prompt_tokens": 220}, families="deepseek gpt-oss"),
    Rule({"template_tokens": 200, "tool_prompt_tokens": 260, "call_tokens": 90}, families="grok"),
    Rule({"template_tokens": 90, "tool_prompt_tokens": 800, "page_tokens": 2700}, families="nova"),
    Rule({"tool_prompt_tokens": 620, **_squares(336, 145, 145, 2500)}, ids="llama-?4"),
    Rule({"image_patch": 16}, ids="pixtral"),
    Rule({"call_tokens": 48}, families="claude"),
    # From Opus 4.7, an image is up to 4,784 squares of 28 pixels, which is the default. Before,
    # it is width x height / 750, up to about 1,600 (docs.anthropic.com/en/docs/vision; the later
    # figures are from the source of the crate adk-vision, which checked them with `count_tokens`).
    # Its tokenizer also needs up to 1.35 times the tokens (the vendor's migration guide), of
    # which the estimate's own excess covers some. The tool prompt is from the recordings.
    Rule({"token_factor": 1.25, "tool_prompt_tokens": 700, "page_tokens": 3000}, families="claude"),
    Rule({"token_factor": 1.05, **_squares(28, 1.05, 8, 1700)}, ids=_OLDER_CLAUDE),
    # OpenAI counts either squares of 32 pixels times a factor, or tiles of 512 after shrinking
    # (github.com/openai/openai-python/issues/2851, and LiteLLM's `calculate_img_tokens`). The
    # factors are from the recordings' usage.
    Rule({"tool_prompt_tokens": 100, **_squares(32, 1.2, 8, 12_008)}, families="gpt"),
    Rule(
        _squares(512, 170, 85, 1445, 768), families="gpt", ids=r"gpt-?(4|5(\.1)?(?![.\d]))|^o[13]"
    ),
    Rule(_squares(512, 5667, 2833, 48_169, 768), families="gpt", ids="4o-mini"),
    Rule(_squares(32, 1.75, 8, 2700), families="gpt", ids=r"(4\.1|-5|o4)-mini"),
    Rule(_squares(32, 2.5, 8, 3850), families="gpt", ids=r"(4\.1|-5)-nano"),
    # GPT-5 takes 272,000 tokens of input beside 128,000 of output (OpenAI's words, quoted in
    # github.com/anomalyco/opencode/pull/4471). The catalogue's 922,000 is the same kind of limit.
    *(
        Rule(
            {"window_holds_output": False},
            families="gpt",
            where={"context_window": whole - 128_000, "max_output_tokens": 128_000},
        )
        for whole in (400_000, 1_050_000)
    ),
    # Gemini has one limit for input and another for output. Until version 3 an image is 258 tokens
    # for each tile (ai.google.dev/gemini-api/docs/tokens). Since then it is about 1,100 (recorded).
    Rule(
        {"window_holds_output": False, "page_tokens": 1300, **_squares(768, 0, 1130, 1130)},
        families="gemini",
    ),
    Rule({"tool_prompt_tokens": 60}, families="gemini"),
    Rule(_squares(384, 258, 258, 3400, 768), families="gemini", ids=r"gemini-[12]"),
)
