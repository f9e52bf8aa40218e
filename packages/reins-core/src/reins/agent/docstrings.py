"""Splits a docstring into what it says of the function and of each parameter."""

import re
import textwrap

_HEADING = r"(?:Args|Arguments|Parameters|Keyword Args)"
_GOOGLE = re.compile(rf"^{_HEADING}:[ \t]*\n((?:[ \t]+.*\n|\n)+)", re.MULTILINE)
_NUMPY = re.compile(rf"^{_HEADING}\n-+\n((?:(?!.*\n-+\n).*\n)+)", re.MULTILINE)
_MORE = r"(?:\n+[ \t]+.*)*"
_GOOGLE_ENTRY = re.compile(rf"^(\w+)(?: *\(.*?\))?:(.*{_MORE})", re.MULTILINE)
_NUMPY_ENTRY = re.compile(rf"^(\w+)(?: *:.*)?({_MORE})", re.MULTILINE)
_SPHINX_ENTRY = re.compile(rf"^:param (?:[^:\n]* )?(\w+):(.*{_MORE})\n", re.MULTILINE)


def split_docstring(docstring: str) -> tuple[str, dict[str, str]]:
    """The description, and the parameters' own, from the Google, NumPy or Sphinx style."""
    text = docstring + "\n"
    entries = _SPHINX_ENTRY.findall(text)
    text = _SPHINX_ENTRY.sub("", text)
    for section, entry in ((_GOOGLE, _GOOGLE_ENTRY), (_NUMPY, _NUMPY_ENTRY)):
        for body in section.findall(text):
            entries += entry.findall(textwrap.dedent(body))
        text = section.sub("", text)
    return text.strip(), {name: " ".join(said.split()) for name, said in entries if said.strip()}
