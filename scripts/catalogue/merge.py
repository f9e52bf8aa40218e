"""Decides each fact where the catalogues differ, or leaves it out."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable
from statistics import median_low
from typing import Any

from reins.events.apis import CHAT, GEMINI, MESSAGES
from reins.models.catalogue import ANYWHERE, Entry
from reins.models.families import CLOSED, family_of, plain_name
from scripts.catalogue.hosts import name_of
from scripts.catalogue.sources import LITELLM, PI_AI, Listing

Table = dict[str, dict[str, Entry]]

# These serve every model on Chat, whichever protocol a catalogue's own client prefers.
_ALL_ON_CHAT = ("openrouter", "vercel", "fireworks")
# These serve Claude and Gemini on their makers' protocols, which LiteLLM decides in code.
_CLOUDS = ("vertex", "foundry", "bedrock-mantle")
_MAKERS = ("anthropic", "openai", "google")
# pi-ai gives as a GPT model's window the size at which its price rises.
_GPT_PRICE_STEP = 272_000
_WIDELY_SERVED = 3


def merged(listings: Iterable[Listing], hosts: Collection[str]) -> tuple[Table, list[str]]:
    """The table for `hosts`, and a line for each fact on which the catalogues disagree."""
    by_model: dict[tuple[str, str], list[Listing]] = defaultdict(list)
    for each in listings:
        if each.id.isascii() and each.id.split() == [each.id] and not {*'"\\'} & {*each.id}:
            by_model[name_of(each.host), each.id].append(each)
    stated = {model: _decided(said) for model, said in by_model.items()}
    served: dict[str, dict[tuple[str, str], dict[str, Any]]] = defaultdict(dict)
    for model, facts in stated.items():
        served[plain_name(model[1])][model] = facts
    usual = {name: _usual(name, at) for name, at in served.items()}

    table: Table = defaultdict(dict)
    for (host, id), facts in stated.items():
        if host in hosts:
            filled = _filled(facts, usual[plain_name(id)], id)
            table[host][id] = Entry(_needed(filled), _api(host, id, by_model[host, id]))
    for name, facts in usual.items():
        family, spread = family_of(name), len({host for host, _ in served[name]})
        # A bare word such as `auto` or `default` is another model at each host.
        if family or (spread > 1 and any(map(str.isdigit, name))):
            table[ANYWHERE][name] = Entry(_needed(facts))
        if family and family not in CLOSED and spread >= _WIDELY_SERVED:
            table[family + ANYWHERE][name] = Entry({})
    return table, [
        line for model in sorted(by_model) for line in _disputes(*model, by_model[model])
    ]


def _decided(said: list[Listing]) -> dict[str, Any]:
    """Each fact from the first catalogue that states it, with these exceptions."""
    facts: dict[str, Any] = {}
    for each in reversed(said):
        facts |= each.facts
    # LiteLLM's is the limit on input, which for GPT is less than the whole window.
    of_litellm = next((each.facts for each in said if each.source == LITELLM), {})
    if family_of(said[0].id) == "gpt" and "context_window" in of_litellm:
        facts["context_window"] = of_litellm["context_window"]
    elif said[0].source == PI_AI and facts.get("context_window") == _GPT_PRICE_STEP:
        del facts["context_window"]
    # A feature is withheld only if nobody says that it works.
    if any(each.facts.get("structured_output") for each in said):
        facts["structured_output"] = True
    # LiteLLM says that it reasons, but it takes no effort (pydantic-ai's OpenAI profile).
    if "gpt-5-chat" in said[0].id:
        facts["reasoning"] = False
    # Many hosts have no limit on output but the window, and a request for that much is refused.
    window, output = facts.get("context_window"), facts.get("max_output_tokens")
    if window and output and output >= 0.8 * window:
        del facts["max_output_tokens"]
        if window <= 4096:  # LiteLLM's stand-in for both, where it knows neither.
            del facts["context_window"]
    return facts


def _usual(name: str, served: dict[tuple[str, str], dict[str, Any]]) -> dict[str, Any]:
    """What holds of a model at a host that does not list it: what most hosts say."""
    usual: dict[str, Any] = {}
    is_closed = family_of(name) in CLOSED
    # Of an open model, it is the server that reads a PDF and limits the output.
    for flag in ("images", "audio", "video", "reasoning", *(["documents"] if is_closed else [])):
        votes = Counter(facts[flag] for facts in served.values() if flag in facts)
        witnesses = {host for (host, _), facts in served.items() if facts.get(flag)}
        # One host's yes, where several are silent, is more often a mistake than not.
        is_lone = len(witnesses) == 1 and len({host for host, _ in served}) >= _WIDELY_SERVED
        if votes:
            usual[flag] = votes[True] > votes[False] and not is_lone
    for limit in ("context_window", *(["max_output_tokens"] if is_closed else [])):
        if values := [facts[limit] for facts in served.values() if limit in facts]:
            usual[limit] = median_low(values)
    for (host, _), facts in served.items():
        if host in _MAKERS and is_closed:
            usual |= facts
    return usual


def _filled(facts: dict[str, Any], usual: dict[str, Any], id: str) -> dict[str, Any]:
    """A missing flag does not mean no, so it is taken from the same model elsewhere."""
    borrowed = ["images", "reasoning"]
    if family_of(id) in CLOSED:
        borrowed += ["context_window", "documents"]
    elif id.endswith("latest"):  # It is another model at each host.
        borrowed = []
    return {name: usual[name] for name in borrowed if name in usual} | facts


def _needed(facts: dict[str, Any]) -> dict[str, Any]:
    """Without the levels of effort of a model that does not reason."""
    return {
        name: fact for name, fact in facts.items() if name != "efforts" or facts.get("reasoning")
    }


def _api(host: str, id: str, said: list[Listing]) -> str | None:
    if host in _ALL_ON_CHAT:
        return None
    stated = next((each.api for each in said if each.api), None)
    if host in _CLOUDS:
        own = {"claude": MESSAGES, "gemini": GEMINI if host == "vertex" else None}
        return own.get(family_of(id) or "") or stated or CHAT
    return stated


def _disputes(host: str, id: str, said: list[Listing]) -> Iterable[str]:
    for name in sorted({name for each in said for name in each.facts}):
        values = {each.source: each.facts[name] for each in said if name in each.facts}
        if len(set(values.values())) > 1:
            sides = ", ".join(f"{source} {value}" for source, value in values.items())
            yield f"{name} of {host}:{id}: {sides}"
