"""`reins.connect`: a model from one string, through any backend that is installed."""

import re
from collections.abc import Callable
from typing import TYPE_CHECKING, Any
from urllib.parse import urlsplit

from reins.backend.naming import UnknownHostError, apis_of, model_named
from reins.bound.model import BoundModel
from reins.contract.advice import did_you_mean
from reins.events.apis import BUILT_IN, CHAT, MESSAGES
from reins.models.hosts import host_name, host_of
from reins.models.installed import registered
from reins.models.provider import Provider
from reins.wire.protocol import WireProtocol, protocol_of

if TYPE_CHECKING:
    from importlib.metadata import EntryPoint

# The backends that need a URL from core, the smallest first. Others may know hosts of their own.
_DIRECT = ("fetch", "sdk")
_USUAL_REGION = "us-east-1"
_AZURES_OPENAI = r"\.openai\.azure\.com/?$|\.azure\.com/openai\b"


def connect(
    model: str,
    *,
    backend: str | None = None,
    api: WireProtocol | str | None = None,
    provider: str | Provider | None = None,
    region: str | None = None,
    **options: Any,
) -> BoundModel:
    """The model that `"host:model"` names, such as `"openrouter:moonshotai/kimi-k3"`.

    `backend` is the smallest one installed unless you name it, and `api` is the protocol that the
    host serves this model on. With `provider`, a host's name or a `Provider`, `model` can be the
    id alone. `region` is for a host whose URL has one, as Bedrock's does. The other keywords, such
    as `api_key`, `base_url`, `base_model` and the settings, go to the backend. No key is read from
    the environment, and a host on your own machine needs none.
    """
    backend = backend or next(iter(backend_names()), "fetch")
    factory: Callable[..., BoundModel] = entry_of(backend).load()
    is_direct = backend in _DIRECT
    has_url = bool(options.get("base_url") or options.get("client")) or not is_direct
    named = model_named(
        model,
        api.api if isinstance(api, WireProtocol) else api,
        provider=provider,
        base_model=options.get("base_model"),
        has_url=has_url,
    )
    host = provider if isinstance(provider, Provider) else host_name(named.provider)
    if not (has_url or isinstance(host, Provider) or apis_of(host)):
        raise UnknownHostError(host, model)

    def over(name: str) -> BoundModel:
        protocol = api if isinstance(api, WireProtocol) else protocol_of(name)
        addressed = _addressed(host_of(host, name), options, region, is_direct)
        is_built_in = name in BUILT_IN and protocol is protocol_of(name)
        return factory(name if is_built_in else protocol, named.id, provider=host, **addressed)

    try:
        return over(named.api)
    except NotImplementedError:
        # The backend lacks the host's best protocol, as sdk lacks Gemini's and Ollama's own.
        if api is not None or named.api == CHAT or CHAT not in apis_of(str(host)):
            raise
    return over(CHAT)


def backend_names() -> list[str]:
    """The backends that are installed, the smallest first."""
    names = registered("reins.backends")
    return [*(name for name in _DIRECT if name in names), *(n for n in names if n not in _DIRECT)]


def entry_of(name: str) -> "EntryPoint":
    """The `connect` of a backend, not yet imported."""
    names = backend_names()
    if not names:
        raise ValueError(
            "no backend is installed: install packages/lowering-fetch from the reins repository, "
            "as its docs/install.md shows"
        )
    if name not in names:
        hint = did_you_mean(name, names)
        raise ValueError(f"no backend is named {name!r}; installed: {', '.join(names)}{hint}")
    return registered("reins.backends")[name]


def _addressed(
    host: Provider, options: dict[str, Any], region: str | None, is_direct: bool
) -> dict[str, Any]:
    """`options` with the URL and the key that follow from the host's row."""
    usual, given = urlsplit(host.base_url or ""), options.get("base_url")
    options = dict(options)
    if usual.hostname in ("localhost", "127.0.0.1"):
        if not options.keys() & {"client", "auth"}:
            options.setdefault("api_key", None)
        # People write one address for a server, with or without `/v1`, whatever the protocol.
        if given and (url := urlsplit(str(given).strip())).path.rstrip("/") in ("", "/v1"):
            options["base_url"] = url._replace(path=usual.path).geturl()

    form = host.url_form or (host.base_url or "").replace(_USUAL_REGION, "{region}")
    if given and host.api == MESSAGES and re.search(_AZURES_OPENAI, str(given)):
        raise ValueError(f"Azure serves Claude at another base_url, of the form {form}")
    if given and host.url_form:
        options["base_url"] = _completed(str(given).strip(), host.url_form)
    is_regional = "{region}" in form and "{" not in form.replace("{region}", "")
    if region is not None and not is_regional:
        raise ValueError(f"the URL of {host.name!r} does not follow from a region: pass base_url")
    # A client can have an address already, for which aiohttp has no public name.
    own = (getattr(options.get("client"), name, None) for name in ("base_url", "_base_url"))
    has_own_url = not is_direct or any(str(url or "") for url in own)
    if is_regional and not given and (region is not None or not has_own_url):
        region = _USUAL_REGION if region is None else region
        if not (region.isascii() and region.replace("-", "").isalnum()):
            raise ValueError(f"{region!r} is not the name of a region")
        options["base_url"] = form.replace("{region}", region)
    return options


def _completed(url: str, form: str) -> str:
    """An account's URL, with the path that this protocol has under it if there is none yet."""
    head, brace, tail = form.rpartition("}")
    end, slash, path = tail.partition("/")
    account = "[^/]*".join(map(re.escape, re.split(r"\{\w+\}-?", head + brace + end)))
    is_bare = re.fullmatch(account, url.rstrip("/"))
    return url.rstrip("/") + slash + path if is_bare else url
