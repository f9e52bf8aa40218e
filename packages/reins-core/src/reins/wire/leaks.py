"""Finds a call that reached us as text, since the server's parser missed it."""

import re
from collections.abc import Iterable, Iterator
from functools import cache
from typing import Any, NamedTuple

from reins.contract.request import LoweredRequest


class _Markup(NamedTuple):
    pattern: str
    """How a call begins. `@` stands for the tool's name."""
    templates: str
    """Its source: chat templates in `models/templates` of llama.cpp, in llama-cpp-python 0.3.38."""


_NAMED_IN_JSON = r'"(?:tool_)?name":\s*"@",\s*"(?:arguments|parameters|args)"'
_BARE_JSON = _Markup(
    rf'\{{\s*(?:"\w+":\s*"[^"]*",\s*)?{_NAMED_IN_JSON}',
    "meta-llama-Llama-3.1 to 3.3, and the next row where a server strips special tokens",
)
# Each asks for as few special tokens as it can, since many servers strip them.
_MARKUP = (
    _Markup(
        rf"(?:>|\[TOOL_CALLS\]|functools|Action:\s*```json)[\s\[]*\{{[^{{}}]*{_NAMED_IN_JSON}",
        "Qwen-Qwen2.5, Qwen-Qwen3, NousResearch-Hermes, ibm-granite, NVIDIA-Nemotron-Nano-v2, "
        "MiniMax-M1, mistralai-Mistral-Nemo, Cohere, GigaChat3, thinkingmachines-Inkling",
    ),
    _Markup(r"<function=@>", "Qwen3-Coder, Qwen3.5, ByteDance-Seed-OSS, NVIDIA-Nemotron-3"),
    _Markup(
        r'<[^<>\s]{0,12}(?:invoke|function) name="@"',
        "deepseek-ai-DeepSeek-V3.2 and V4, MiniMax-M2 and M3, muse, openbmb-MiniCPM5",
    ),
    _Markup(
        r"<(?:ifm\|)?tool_call(?::\w+)?>\s*@\s*[<{(]",
        "GLM-4.6 and 4.7, poolside-Laguna, tencent-Hy3, IFM-K2-Horizon",
    ),
    _Markup(r"\Sbegin\S>@<|<\Stool\Ssep\S>@\s", "deepseek-ai-DeepSeek-V3.1 and R1"),
    _Markup(r"functions\.@:\d+\s*[<{]", "moonshotai-Kimi-K2"),
    _Markup(r'call tool="@"', "Kimi-K3"),
    _Markup(r"to=functions\.@(?:<|\s*(?:commentary|analysis|json|code|[<{]))", "openai-gpt-oss"),
    _Markup(
        r'\[TOOL_CALLS\]\s*@|@\[(?:ARGS|CALL_ID)\]|^@\{"',
        "Mistral-Small-3.2, mistralai-Ministral-3, unsloth-mistral-Devstral",
    ),
    _Markup(r"call:@\{", "google-gemma-4"),
    _Markup(r"\[@\((?:\w+=|\))", "LFM2.5"),
    _Markup(r'<\|tools_prefix\|>\[\{"@"', "Apertus"),
    _Markup(r"<\|tool_call:name\|>@<", "upstage-Solar-Open"),
    _Markup(r">>>@\n\{", "meetkai-functionary-medium-v3.2"),
)
_AROUND = 100
_QUOTED = r"(?ms)^[ \t]*(`{3,}|~{3,}).*?(?:^[ \t]*\1|\Z)|`[^`\n]+`|^[ \t]*> [^\n]*"
_ONLY_TAGS = r"(?:\s|<[^<>]*>|\[[A-Z_]*\]?)*+(?:<[^<>]*)?"


def holds_leaked_call(text: str, names: Iterable[str], request: LoweredRequest) -> bool:
    """Whether `text` calls one of these tools, and does not merely quote such a call.

    A quotation is in a code block, in the middle of a sentence, or repeats what the model was
    shown. Nothing is ever run from text, so a wrong guess costs one more request at worst.
    """
    starts = sorted(_starts_in(text, names, request.asks_for_json))
    if not starts:
        return False
    outside = re.sub(_QUOTED, lambda found: "\0" * len(found[0]), text)
    if (start := next((at for at in reversed(starts) if outside[at] != "\0"), None)) is None:
        return False
    call = text[start : max(map(text.rfind, ">}]")) + 1]
    line = text[text.rfind("\n", 0, start) + 1 : start]
    ends_reply = not text[start + len(call) :].strip("` \r\n")
    if not (ends_reply or re.fullmatch(_ONLY_TAGS, line)):
        return False
    words = "".join(call.split())
    return not (words and any(words in "".join(x.split()) for x in _shown_in(request.payload)))


def _starts_in(text: str, names: Iterable[str], asks_for_json: bool) -> Iterator[int]:
    """Where each call's markup begins. Only the text around a tool's name is searched."""
    for name in map(re.escape, names):
        # In markup a name touches some punctuation, which most words of prose do not.
        for named in re.finditer(rf"(?<![\w ]){name}|\b{name}(?=\s*[<{{(\[])", text):
            at, after = named.span()
            first = max(at - _AROUND, 0)
            around = f"{text[first:at]}\0{text[after : after + _AROUND]}"
            if found := _any_markup(asks_for_json).search(around):
                yield first + found.start()


@cache
def _any_markup(asks_for_json: bool) -> re.Pattern[str]:
    rows = _MARKUP if asks_for_json else (*_MARKUP, _BARE_JSON)
    return re.compile("|".join(row.pattern for row in rows).replace("@", "\0"), re.MULTILINE)


def _shown_in(value: Any) -> Iterator[str]:
    """The texts in a body, but for the model's own, which may be earlier leaks."""
    if isinstance(value, str):
        yield value
    elif isinstance(value, list):
        for each in value:
            yield from _shown_in(each)
    elif isinstance(value, dict) and value.get("role") not in ("assistant", "model"):
        yield from _shown_in([*value.values()])
