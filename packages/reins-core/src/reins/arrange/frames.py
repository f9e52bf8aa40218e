"""The frames that tell a model whose words it reads, and the escaping that keeps them shut."""

import html
import re

from reins.arrange.turns import Piece, Trace

NOTE = "system_note"
SUMMARY = "history_summary"
UNTRUSTED = "untrusted"

# A model reads through white space and invisible characters inside a tag, so the match does too.
_GAP = r"[\s/\u00ad\u200b-\u200f\u2060\ufeff]*"
_CONTROL = re.compile(r"[\x00-\x1f\x7f\x85\u2028\u2029]")


class Escaper:
    """Stops content from closing or imitating a frame."""

    def __init__(self, *tags: str) -> None:
        names = "|".join(tags)
        starts = "|".join(tag[:length] for tag in tags for length in range(len(tag)))
        self._tag = re.compile(f"<(?={_GAP}(?:{names}))", re.IGNORECASE)
        self._tag_or_its_start = re.compile(
            rf"<(?={_GAP}(?:{names}|(?:{starts})\Z))", re.IGNORECASE
        )

    def __call__(self, text: str, trace: Trace, *, continued: bool = False) -> str:
        """`continued` text is followed by more, which could finish a tag that it begins."""
        if "<" not in text:
            return text
        escaped, count = (self._tag_or_its_start if continued else self._tag).subn("&lt;", text)
        if count:
            trace.lose("escaped")
        return escaped


def label(text: str) -> str:
    """Someone's name for a thing, made safe in an attribute or a placeholder."""
    return text if text.isidentifier() else _CONTROL.sub(" ", html.escape(text))


def frame(content: list[Piece], tag: str, attributes: str = "") -> list[Piece]:
    """Put `content` between tags, which join its first and last text."""
    if len(content) == 1 and type(only := content[0]) is str:
        return [f"<{tag}{attributes}>\n{only}\n</{tag}>"]
    opening, closing = f"<{tag}{attributes}>", f"</{tag}>"
    if not content:
        return [f"{opening}\n{closing}"]
    framed = headed(content, opening)
    if isinstance(last := framed[-1], str):
        framed[-1] = f"{last}\n{closing}"
    else:
        framed.append(closing)
    return framed


def headed(content: list[Piece], heading: str) -> list[Piece]:
    """Put a line before `content`."""
    if content and isinstance(first := content[0], str):
        return [f"{heading}\n{first}", *content[1:]]
    return [heading, *content]
