"""What public catalogues say of hosts and models. `nox -s catalogue` writes the two files here.

They are compressed, which keeps fetch within its size. In `models.txt.gz`, only the host that is
asked for is parsed. Each has a heading, `[name]`, and then a line for each set of models that are
alike:

    WINDOW OUTPUT FLAGS EFFORTS PROTOCOL ID ID ...

`-` is "not stated". A flag in upper case is true and one in lower case is false. Under the heading
`[*]` is what most hosts say of each model, by its plain name, and under `[FAMILY*]` are the models
of a family that are served widely enough to judge a new one by.
"""

import gzip
from collections.abc import Mapping
from functools import cache, lru_cache
from pathlib import Path
from typing import Any, NamedTuple

from pydantic_core import from_json

from reins.events.apis import CHAT, CONVERSE, GEMINI, MESSAGES, RESPONSES

FLAGS = {
    "i": "images",
    "d": "documents",
    "a": "audio",
    "v": "video",
    "r": "reasoning",
    "t": "sampling",
    "s": "structured_output",
    "n": "needs_reasoning_content",
}
EFFORTS = {
    "0": "none",
    "1": "minimal",
    "l": "low",
    "m": "medium",
    "h": "high",
    "x": "xhigh",
    "z": "max",
}
PROTOCOLS = {"c": CHAT, "r": RESPONSES, "m": MESSAGES, "g": GEMINI, "b": CONVERSE}
NO_EFFORTS = "."
THINKING_SWITCH = "+"
"""After the efforts: Chat's `thinking.type` turns reasoning on and off."""
ANYWHERE = "*"


def _unpacked(name: str) -> bytes:
    return gzip.decompress(Path(__file__).with_name(name).read_bytes())


_OF_HOSTS = from_json(_unpacked("hosts.json.gz"))
HOSTS: dict[str, tuple[str | None, str | None, dict[str, str]]] = _OF_HOSTS["hosts"]
"""By name: the key's variable, whose dialect it has, and its URLs."""
SPELLINGS: dict[str, str] = _OF_HOSTS["spellings"]
THROUGH_LITELLM: list[str] = _OF_HOSTS["through_litellm"]
"""Hosts that speak no protocol of ours, and that LiteLLM translates for."""


class Entry(NamedTuple):
    """One model at one host."""

    facts: Mapping[str, Any]
    api: str | None = None
    """The protocol to reach it over, where the host does not serve every model on each."""


def entry(host: str, id: str) -> Entry | None:
    """What the catalogues say of exactly this id at this host."""
    section = _section(host)
    # An id of digits alone can equal a column, so it is the parsed line that decides.
    at = section.rfind(f" {id} ") if id.split() == [id] else -1
    if at < 0:
        return None
    line = section[section.rfind("\n", 0, at) + 1 : section.find("\n", at)]
    return parsed(line).get(id)


def entries(host: str) -> dict[str, Entry]:
    """Every model of a host, by id."""
    return parsed(_section(host))


@cache
def _table() -> str:
    return _unpacked("models.txt.gz").decode()


@lru_cache(maxsize=64)
def _section(host: str) -> str:
    table = _table()
    start = table.find(heading := f"\n[{host}]\n")
    if start < 0:
        return ""
    return table[start + len(heading) : table.find("\n[", start + 1) + 1].replace("\n", " \n")


def parsed(lines: str) -> dict[str, Entry]:
    found: dict[str, Entry] = {}
    for line in lines.splitlines():
        window, output, flags, efforts, api, *ids = line.split()
        limits = (("context_window", window), ("max_output_tokens", output))
        facts: dict[str, Any] = {name: int(value) for name, value in limits if value != "-"}
        facts |= {FLAGS[flag.lower()]: flag.isupper() for flag in flags.strip("-")}
        if efforts.endswith(THINKING_SWITCH):
            efforts, facts["chat_effort"] = efforts[:-1] or "-", "thinking_switch"
        if efforts != "-":
            facts["efforts"] = tuple(EFFORTS[each] for each in efforts.strip(NO_EFFORTS))
        found |= dict.fromkeys(ids, Entry(facts, PROTOCOLS.get(api)))
    return found
