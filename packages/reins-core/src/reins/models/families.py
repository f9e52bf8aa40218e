"""Which family a model belongs to, its name under any spelling, and its nearest known kin."""

import re
from collections.abc import Iterable
from functools import lru_cache

FAMILIES = {
    "claude": r"claude",
    "gpt-oss": r"gpt[-_]?oss",
    "gpt": r"(?<![a-z])(chat)?gpt-?([3-9](?!all)|audio|chat|latest)|(?<![a-z\d-])o-?[1-9](?![\w.])"
    r"|^codex-|^chat-latest",
    "gemini": r"gemini(?!-gemma)",
    "gemma": r"gemma",
    "grok": r"grok",
    "nemotron": r"nemotron",
    "deepseek": r"deepseek",
    "qwen": r"qwen|qwq|qvq",
    "kimi": r"kimi|moonshot-v|^k[2-9]\b",
    "glm": r"glm",
    "minimax": r"minimax",
    "mistral": r"(mi[sx]|pix|dev|code|magi|mini|vox|lean|math)s?tral",
    "llama": r"(?<!o)llama(?![._-]?(cpp|file))",
    "nova": r"(?<![a-z])nova-",
    "granite": r"granite",
    "command": r"command[-_]?[ar](?![a-z]{2})",
}
# A pattern is compiled only for a name that holds its family's name, or one of these.
_WORDS = {
    "gpt-oss": ["oss"],
    "gpt": ["gpt", "codex", "chat-latest", "o-", *(f"o{digit}" for digit in range(1, 10))],
    "qwen": ["q"],
    "kimi": ["k", "moonshot"],
    "mistral": ["tral"],
}
CLOSED = ("claude", "gpt", "gemini", "nova")
"""Families whose weights only their maker has, so that a model is the same at every host."""


@lru_cache(maxsize=1024)
def family_of(id: str) -> str | None:
    """The family that the last part of `id` names, or else one that a folder above it does."""
    *folders, name = re.split(r"[/\\]", id.lower()[-512:])
    # A fine-tune's name goes on with words of its owner's choosing.
    found = _named_in(name.split(":")[1] if name.startswith("ft:") else name)
    # An open model can be named after the closed one that taught it.
    found = [family for family in found if family not in CLOSED] or found
    for folder in reversed(folders):
        # Weights in a folder are never those of a closed model, whatever the folder is called.
        found = found or [family for family in _named_in(folder) if family not in CLOSED]
    # Nemotron puts the model that it was made from first. Others, such as R1's, put it second.
    return "nemotron" if "nemotron" in found else next(iter(found), None)


def _named_in(name: str) -> list[str]:
    likely = (each for each in FAMILIES if any(word in name for word in _WORDS.get(each, [each])))
    matches = ((re.search(FAMILIES[family], name), family) for family in likely)
    return [family for _, family in sorted((m.start(), family) for m, family in matches if m)]


# Each is removed or replaced in turn.
_REWRITES = (
    (r"^ft:([^:]+).*", r"\1"),  # A fine-tune at OpenAI or Mistral.
    (r"\.ft-\w+.*", ""),  # One at Azure.
    (r":(nitro|floor|free|online|exacto|extended|batch|tee|latest|cloud|fastest|cheapest)$", ""),
    (r"(-\d+-of-\d+)?\.(gguf|llamafile|safetensors)$", ""),
    (r"^([a-z-]+\.)*deepseek\.(?=[rv]\d)", "deepseek-"),
    (r"^~|^([a-z-]+\.){1,2}(?=[a-z])|^[a-z-]+_(?=[a-z]{3})", ""),
    (r"^(databricks|meta|nvidia|anthropic|openai|alibaba|cohere|c4ai)-", ""),
    # Bedrock's and Vertex's revisions. That of `claude-v2:1` is the model's own version.
    (r"(?<!claude)(-v\d+|-\d):\d+(:\w+)?$|(?<=\d)-v1$|@default$", ""),
    (r"[-@]20\d{6}|-20\d\d-\d\d-\d\d", ""),
    (r"[-.:_@](ud-)?(i?q\d(_\w+)?|(mx|nv|b)?fp?(4|8|16|32)|int[48]|\d-?bit|w\da\d+)\b", ""),
    (r"(?<=\d)p(?=\d)", "."),  # Fireworks writes 5p3 for 5.3.
    (r"^llama-v", "llama-"),
    (r"^gpt-?([3-6])(\d)(?![\da-z])", r"gpt-\1.\2"),  # At Azure, `gpt-41` is 4.1.
    (r"^claude-([4-9](?:[.-]\d)?)-(opus|sonnet|haiku)", r"claude-\2-\1"),
    (r"^(gemini-.*(?:pro|flash|lite))-preview-\d\d-\d+$", r"\1"),
)
_WORD = r"a?\d+(?:\.\d+)?(?:x\d+)?[bmkte](?![a-z])|\d+|[a-z]+"
_SAYS_NOTHING = r"instruct|it|gguf|awq|gptq|mlx|bnb|qat|hf|maas|dynamic|a[\d.]+b|\d+e"
# A model with one of these words is no guide to one without it.
_SPECIAL = frozenset(
    """vl v vision omni audio image coder code codex guard safeguard search research
    thinking reasoning chat distill pro max""".split()  # noqa: SIM905
)


@lru_cache(maxsize=1024)
def plain_name(id: str) -> str:
    """`id` without what a host or a file adds: `Qwen/Qwen3-8B-GGUF:Q4_K_M` is `qwen-3-8b`."""
    parts = re.split(r"[/\\]|--", id.lower()[-512:])
    family = family_of(id)
    name = next((part for part in reversed(parts) if family_of(part) == family), parts[-1])
    for pattern, replacement in _REWRITES:
        name = re.sub(pattern, replacement, name)
    return "-".join(w for w in re.findall(_WORD, name) if not re.fullmatch(_SAYS_NOTHING, w))


def nearest(name: str, family: str, known: Iterable[str]) -> str | None:
    """The newest of `known` in the line of `name`, and no newer than it. All are plain names."""
    version, words = _parts(name, family)
    ranked = []
    for each in known:
        its_version, its_words = _parts(each, family)
        if not version or (its_version and its_version <= version):
            other = its_words - words
            is_general = not other & _SPECIAL
            shared = len(words & its_words - {"preview", "latest"})
            # An open model's name may have only a date, and then its line says the most.
            major = its_version[:1] if version or family in CLOSED else ()
            ranked.append((major, is_general, shared, its_version, -len(other), each))
    return max(ranked)[-1] if ranked else None


def is_judged_by_kin(name: str, family: str) -> bool:
    """Whether an open model is likely to take the media that its kin take.

    A name with no version, as Ollama's `mistral`, is more often an old model than a new one. The
    smallest size of a line often reads only text, as Gemma 3 1B does.
    """
    is_recent = _parts(name, family)[0] or re.search(r"-(latest|(2[6-9]|3\d)[01]\d)$", name)
    return bool(is_recent) and not re.search(r"-(\d+m|[01](\.\d+)?b)\b", name)


def says_it_sees(id: str) -> bool:
    """Whether the name is that of a model for images, as `granite3.2-vision` and `llava` are."""
    return bool(re.search(r"vision|llava|vlm?\b|minicpm-v\b", plain_name(id)))


def _parts(name: str, family: str) -> tuple[tuple[float, ...], set[str]]:
    """The version in a plain name, and its other words."""
    start = re.search(FAMILIES[family], name)
    name = name[start.start() :] if start else name
    found = re.search(r"-(1?\d)(?:-(\d\d?))?(?![^-])", name)
    # Grok 4.20 came before 4.3, so its second number is a decimal.
    point = "." if family == "grok" else ""
    version = (int(found[1]), float(point + (found[2] or "0"))) if found else ()
    return version, {word for word in name.split("-") if not word.isdigit()}
