"""Finds the code in a Markdown page."""

import re
import shlex
import textwrap
from dataclasses import dataclass

_BLOCK = re.compile(
    r"^<!-- setup\n(?P<setup>.*?)^-->$"
    r"|(?P<marks>(?:^[ ]*<!--[^\n]*-->\n\s*?)*)"
    r"^(?P<fence>[ ]*`{3,})(?P<language>[\w+-]*)[^\n]*\n(?P<source>.*?)^(?P=fence)[ ]*$",
    re.DOTALL | re.MULTILINE,
)
_MARK = re.compile(r"<!-- (output|fails|postgres|file|not run)(?:: (.+?))? -->")
_SHELLS = ("sh", "bash", "shell", "console")

# These need a network or a server. `nox -s install` runs the installers.
_ELSEWHERE = re.compile(
    r"\s*(git|cd|curl|brew|pipx?|python3? -m (pip|venv|scripts\.\w+)|source|llama-server|ollama"
    r"|(uv run )?nox|uvx|uv(?! run [^-])|bash \.ci/run)\b"
)


@dataclass(frozen=True)
class Block:
    line: int
    language: str
    source: str
    marks: dict[str, str]

    @property
    def commands(self) -> list[str]:
        """The lines of a shell block, less prompts and output."""
        if self.language not in _SHELLS:
            return []
        lines = self.source.replace("\\\n", "").splitlines()
        if self.language == "console":
            return [line.removeprefix("$ ") for line in lines if line.startswith("$ ")]
        return lines

    @property
    def script(self) -> str:
        """The commands that can run here."""
        kept = (line for line in self.commands if not _ELSEWHERE.match(line))
        return "\n".join(re.sub(r"\buv run ", "", line) for line in kept).strip()

    @property
    def shown(self) -> list[str]:
        """The lines that the block gives as output."""
        lines = self.source.replace("\\\n", "").splitlines()
        return [line for line in lines if line.strip() and not line.startswith("$ ")]


def blocks_of(markdown: str) -> list[Block]:
    found = []
    for match in _BLOCK.finditer(markdown):
        part = "source" if match["setup"] is None else "setup"
        line = markdown.count("\n", 0, match.start(part)) + 1
        language = match["language"] if part == "source" else "python"
        marks = dict(_MARK.findall(match["marks"] or ""))
        found.append(Block(line, language, textwrap.dedent(match[part]), marks))
    return found


def words_of(command: str) -> list[str]:
    return shlex.split(command, comments=True)
