"""From `host:model` to a host, a protocol and an id."""

import re

from reins.contract.advice import did_you_mean
from reins.contract.model import ModelRef
from reins.events.apis import CHAT, MESSAGES
from reins.models import catalogue
from reins.models.catalogue import SPELLINGS, THROUGH_LITELLM
from reins.models.families import family_of
from reins.models.hosts import HOSTS, default_api, host_name, host_names, rows_of
from reins.models.provider import Provider
from reins.wire.protocol import installed_protocols, protocol_of


class UnknownHostError(ValueError):
    """A host has neither a row nor a URL. `name` is all that was typed."""

    def __init__(self, host: str, name: str = "") -> None:
        super().__init__(host, name)

    def __str__(self) -> str:
        return self.saying("pass base_url")

    def saying(self, remedy: str) -> str:
        host, name = self.args
        if host.replace("_", "-") in THROUGH_LITELLM:
            return f"the provider {host!r} speaks no protocol of reins: use the litellm backend"
        hint = where_served(name) or did_you_mean(host.lower(), host_names())
        hint = hint or did_you_mean(host.lower(), SPELLINGS)
        return (
            f"the provider {host!r} is not known, so it has no default URL: {remedy}, or name one "
            f"that `reins models` lists{hint}"
        )


def split(name: str) -> tuple[str | None, str]:
    """The host and the id. Only the first colon parts them, as in `ollama:qwen3:8b`."""
    if not isinstance(name, str):
        raise TypeError(f"a model is named by a string, HOST:MODEL, not {name!r}")
    host, colon, id = (part.strip() for part in name.partition(":"))
    if not (host and (id or not colon)):
        hint = where_served(id) if id else ""
        raise ValueError(f"{name!r} is not PROVIDER:MODEL, such as anthropic:claude-opus-5{hint}")
    return (host, id) if colon else (None, host)


def apis_of(host: str) -> list[str]:
    """The protocols that a host is known to speak, best first."""
    installed = installed_protocols().items()
    others = (api for api, each in installed if host_name(each.provider) == host_name(host))
    return list(dict.fromkeys([*rows_of(host), *others]))


def model_named(
    name: str,
    api: str | None = None,
    *,
    provider: str | Provider | None = None,
    base_model: str | None = None,
    has_url: bool = False,
) -> ModelRef:
    """The model that `name` means. A host that is not known needs `api` or a URL."""
    host, id = split(name)
    if provider is not None and host_name(host or "") != host_name(str(provider)):
        host, id = str(provider), name.strip()
    # Azure serves Claude only at Foundry's address, so that is its host under either name.
    is_azure = host_name(host or "") == "azure" and not isinstance(provider, Provider)
    if is_azure and api in (None, MESSAGES) and family_of(str(base_model or id)) == "claude":
        host = "foundry"
    if api is not None:
        return ModelRef(host or protocol_of(api).provider, api, id)
    if host is None:
        raise ValueError(f"name the provider too, as in {_with_host(id)}, or the protocol")
    if isinstance(provider, Provider) and not (provider.api == CHAT and rows_of(host)):
        return ModelRef(host, provider.api, id)
    if rows_of(host):  # Where it has no protocol for the model, LiteLLM translates from Chat.
        return ModelRef(host, default_api(host, base_model or id) or CHAT, _in_full(host, id))
    api = next(iter(apis_of(host)), None)
    if api is None and not has_url:
        raise UnknownHostError(host, name)
    return ModelRef(host, api or CHAT, id)


def _in_full(host: str, id: str) -> str:
    """LiteLLM lists Fireworks' models under short names, which it spells out as it sends."""
    if host_name(host) != "fireworks" or "/" in id or not catalogue.entry("fireworks", id):
        return id
    is_router = id.endswith("-fast") or catalogue.entry(
        "fireworks", f"accounts/fireworks/routers/{id}"
    )
    return f"accounts/fireworks/{'routers' if is_router else 'models'}/{id}"


def _with_host(id: str) -> str:
    return " or ".join(_served_as(id)) or f"PROVIDER:{id}"


def where_served(id: str) -> str:
    """The end of a message that gives whole names for a bare id, or nothing."""
    names = " or ".join(map(repr, _served_as(id)))
    return f"; did you mean {names}?" if names else ""


def _served_as(id: str) -> list[str]:
    """The whole names that a model's id may stand for, with its maker's first."""
    written = dict(HOSTS.keys())  # These begin with the models' makers.
    host, _, rest = id.partition("/")  # As LiteLLM and others write a model.
    if rest and (catalogue.entry(host_name(host), rest) or host_name(host) in written):
        return [f"{host}:{rest}"]
    if family_of(id) and re.fullmatch(r"[\w.-]+:([\d.]+b[\w.-]*|latest)", id):
        return [f"ollama:{id}"]
    listed = (
        (host, catalogue.entry(host, id)) for host in dict.fromkeys([*written, *host_names()])
    )
    hosts = [host for host, found in listed if found and found.api in (None, *rows_of(host))]
    return [f"{host}:{id}" for host in hosts[:3]]
