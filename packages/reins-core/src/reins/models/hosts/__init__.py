"""One row for each host on each protocol that it speaks. Its first row is its default.

The rows in this folder are for hosts with rules of their own. The catalogue has the others, and
fills in what a row leaves out. "Recorded" means seen in the exchanges that tests replay.
"""

import re
from collections import Counter
from dataclasses import replace
from functools import cache, lru_cache
from urllib.parse import urljoin

from reins.contract.advice import did_you_mean, warn
from reins.contract.capabilities import checked
from reins.events.apis import CHAT, GEMINI, RESPONSES
from reins.models import catalogue
from reins.models.families import family_of
from reins.models.hosts import clouds, compatible, local, makers
from reins.models.installed import loaded, registered
from reins.models.provider import Provider

HOSTS: dict[tuple[str, str], Provider] = {
    (row.name, row.api): row for part in (makers, clouds, compatible, local) for row in part.ROWS
}
"""The hand-written rows."""

_BUILT_IN = {*(name for name, _ in HOSTS), *catalogue.HOSTS}
# Hosts, ids and their protocol, where the catalogues give none or one that cannot do the work.
_SERVED_ON = (
    # These search, or hear, only on Chat (github.com/crmne/ruby_llm/issues/213).
    (("openai", "azure"), r"^gpt-.*(search-(preview|api)|audio)", CHAT),
    # On Chat, the newer ones take no tools while they reason: see `rules/gpt.py`.
    (("foundry",), r"^gpt-([5-9]|chat)", RESPONSES),
    # Azure serves other makers' models on Chat, and only some of them on Responses.
    (("azure",), r"(?i)^(deepseek|grok|kimi|llama|meta-|phi-|cohere|\w+stral)", CHAT),
    # Chat is recorded.
    (("bedrock-mantle",), r"gpt-oss", CHAT),
    # For some of Google's models, LiteLLM lists only the path of its own proxy.
    (("google",), r"", GEMINI),
    # A tuned Gemini is named by its endpoint.
    (("vertex",), r"(^|/)endpoints/\d+$", GEMINI),
)
# These rest on what LiteLLM 1.114.2 sends. The first have paths or bodies of their own.
_ON_NO_PROTOCOL = {
    "bedrock": r"^claude_platform/|twelvelabs\.|ai21\.j2",
    "databricks": r"gpt-.*-(codex|pro)\b",
    "perplexity": r"^preset/",
    "vertex": r"^(mistral|codestral|jamba|medlm|deep-research|gemma|meta/muse)",
}
# Hosts, protocols, ids, and the path that takes the place of the usual one.
_SERVED_AT = (
    ("sarvam", CHAT, r"^(?!sarvam-(105|30)b)", "/v2"),
    ("bedrock-mantle", CHAT, r"gemma-4|xai\.|openai\.gpt-\d", "/openai/v1"),
    ("bedrock-mantle", RESPONSES, r"gpt-oss", "/v1"),
)


def host_name(provider: str) -> str:
    """Our name for a host that may be spelt in several ways."""
    name = provider.replace("_", "-")
    name = catalogue.SPELLINGS.get(provider) or catalogue.SPELLINGS.get(name, name)
    return name if name in _BUILT_IN else provider


def host_names() -> list[str]:
    """Every host that is known by name, built in or installed."""
    return sorted({*_BUILT_IN, *(row.name for row in installed_rows())})


def host_of(provider: str | Provider, api: str, id: str | None = None) -> Provider:
    """The row of `provider` on `api`, or a cautious one. With `id`, it has that model's URL."""
    if isinstance(provider, Provider):
        return _on_top(provider, api)
    name = host_name(provider)
    row = _built_in(name).get(api) or rows_of(name).get(api)
    for at, on, ids, path in _SERVED_AT:
        if (at, on) == (name, api) and row and id and re.search(ids, id):
            return replace(row, base_url=urljoin(row.base_url or "", path))
    return row or Provider(name, api=api)


def rows_of(provider: str) -> dict[str, Provider]:
    """A host's rows by protocol, the default first. A plugin cannot replace a built-in one."""
    name = host_name(provider)
    rows = dict(_built_in(name))
    for row in installed_rows():
        if host_name(row.name) == name and row.api not in rows:
            rows[row.api] = _on_top(row, row.api)
    return rows


def default_api(provider: str, id: str | None = None) -> str | None:
    """The protocol that a known host, or this model there, is best reached over, if any."""
    name = host_name(provider)
    if id and name in _ON_NO_PROTOCOL and re.search(_ON_NO_PROTOCOL[name], id):
        return None
    rows = _built_in(name) or rows_of(name)
    if id is not None and len(rows) > 1:
        own = (row.api for row in installed_rows() if row.name == name and id in row.models)
        written = (api for at, ids, api in _SERVED_ON if name in at and re.search(ids, id))
        api = next(own, None) or next(written, None) or _catalogued_api(name, id)
        if api in rows_of(name):
            return api
    return next(iter(rows), None)


@cache
def installed_rows() -> tuple[Provider, ...]:
    """The hosts and models of other distributions, from the `reins.providers` entry points."""
    entries = registered("reins.providers").values()
    return tuple(row for entry in entries for row in loaded(entry, Provider))


def _catalogued_api(host: str, id: str) -> str | None:
    """The model's own protocol. One that is not listed goes where most of its family do."""
    if found := catalogue.entry(host, id):
        return found.api
    if not (family := family_of(id)):
        return None
    listed = catalogue.entries(host).items()
    votes = Counter(each.api for its_id, each in listed if family_of(its_id) == family)
    return votes.most_common(1)[0][0] if votes else None


@lru_cache(maxsize=512)
def _built_in(name: str) -> dict[str, Provider]:
    key_variable, like, urls = catalogue.HOSTS.get(name, (None, None, {}))
    rows = {api: row for (its_name, api), row in HOSTS.items() if its_name == name}
    for api in urls:
        rows.setdefault(api, _in_dialect(Provider(name, api=api, like=like), api, like))
    for api, row in rows.items():
        if (url := urls.get(api)) and not (row.base_url or row.url_form):
            row = replace(row, url_form=url) if "{" in url else replace(row, base_url=url)
        rows[api] = replace(row, key_variable=row.key_variable or key_variable)
    return rows


def _on_top(row: Provider, api: str) -> Provider:
    """A row from outside, added to the built-in one of the same name or the one that it is like."""
    row = replace(row, assumes=checked(row.assumes), imposes=checked(row.imposes))
    same = _built_in(host_name(row.name)).get(api)
    if row.like and not _built_in(host_name(row.like)):
        warn(f"{row.name!r} is like no built-in host{did_you_mean(row.like, _BUILT_IN)}")
    if same is None:
        return _in_dialect(row, api, row.like)
    return replace(
        _in_dialect(row, api, same.name),
        name=same.name,
        base_url=row.base_url or same.base_url,
        url_form=row.url_form or same.url_form,
        key_variable=row.key_variable or same.key_variable,
    )


def _in_dialect(row: Provider, api: str, like: str | None) -> Provider:
    """`row` with the rules of the host `like`, and never with its URL or its key's variable."""
    under = _built_in(host_name(like)).get(api) if like else None
    if under is None:
        return row
    return replace(
        row,
        like=under.like or under.name,
        key_header=row.key_header or under.key_header,
        assumes={**under.assumes, **row.assumes},
        imposes={**under.imposes, **row.imposes},
        models={**under.models, **row.models},
    )
