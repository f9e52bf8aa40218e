"""`reins.connect`: a model from one string, through any backend that is installed."""

import re
from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, Any, Literal, Unpack
from urllib.parse import urlsplit

from reins.backend.choice import api_through, backends_for, is_on_chat_too, needs_litellm
from reins.backend.endpoint import url_in
from reins.backend.naming import UnknownHostError, apis_of, model_named
from reins.bound.model import BoundModel, ModelOptions
from reins.contract.advice import did_you_mean
from reins.contract.model import ModelRef
from reins.events.apis import BUILT_IN, CHAT, MESSAGES
from reins.models.hosts import host_name, host_of
from reins.models.installed import registered
from reins.models.provider import Provider
from reins.models.resolve import Overrides
from reins.wire.protocol import WireProtocol, protocol_of

if TYPE_CHECKING:
    from importlib.metadata import EntryPoint

# The backends that need a URL from core. Others may know hosts of their own.
_DIRECT = ("fetch", "sdk")
_AZURES_OPENAI = r"\.openai\.azure\.com/?$|\.azure\.com/openai\b"


class ConnectOptions(ModelOptions, total=False):
    """The keywords that `connect` passes on. A backend's others can come as `**mapping`."""

    api_key: str | None
    base_url: str | None
    base_model: str | None
    headers: Mapping[str, str] | None
    capabilities: Overrides | None
    client: Any
    # For fetch.
    auth: Any
    transport: Literal["httpx", "aiohttp"] | None
    # For litellm.
    api_version: str
    aws_access_key_id: str
    aws_secret_access_key: str
    aws_session_token: str
    aws_profile_name: str
    aws_role_name: str
    aws_region_name: str
    azure_ad_token: str
    azure_ad_token_provider: Callable[[], str]
    vertex_credentials: Any
    vertex_location: str
    vertex_project: str
    project_id: str


def connect(
    model: str,
    *,
    backend: str | None = None,
    api: WireProtocol | str | None = None,
    provider: str | Provider | None = None,
    region: str | None = None,
    **options: Unpack[ConnectOptions],
) -> BoundModel:
    """The model that `"host:model"` names, such as `"openrouter:moonshotai/kimi-k3"`.

    `backend` is the smallest one installed that serves the model, unless you name it, and `api` is
    the protocol that the host serves this model on. With `provider`, a host's name or a `Provider`,
    `model` can be the id alone. `region` is for a host whose URL has one, as Bedrock's does. The
    other keywords, such as `api_key`, `base_url`, `base_model` and the settings, go to the backend.
    No key is read from the environment, and a host on your own machine needs none.
    """
    entry_of(backend or next(iter(backend_names()), "fetch"))
    asked = api.api if isinstance(api, WireProtocol) else api
    base_model, client = options.get("base_model"), options.get("client")
    named = model_named(model, asked, provider=provider, base_model=base_model, has_url=True)
    host = provider if isinstance(provider, Provider) else host_name(named.provider)
    has_url = bool(options.get("base_url") or client)
    # A caller who names the protocol and the address, or a backend with its own hosts, is obeyed.
    is_stated = isinstance(host, Provider) or bool(api and has_url)
    is_stated |= backend not in (None, *_DIRECT)
    candidates = [backend] if backend else _installed_for(client)
    behind = ModelRef(str(host), named.api, base_model or named.id)
    for backend in candidates:
        best = api_through(backend, behind, has_client=client is not None)
        if best or is_stated:
            break
    else:
        raise _not_served(behind, candidates)
    if backend in _DIRECT and not (has_url or is_stated or apis_of(str(host))):
        raise UnknownHostError(str(host), model)

    def over(name: str) -> BoundModel:
        protocol = api if isinstance(api, WireProtocol) else protocol_of(name)
        addressed = _addressed(host_of(host, name, named.id), {**options}, region, backend)
        is_built_in = name in BUILT_IN and protocol is protocol_of(name)
        factory: Callable[..., BoundModel] = entry_of(backend).load()
        return factory(name if is_built_in else protocol, named.id, provider=host, **addressed)

    try:
        return over(asked or best or named.api)
    except NotImplementedError:
        # Another's backend, or another's protocol, may lack what the host is best reached over.
        if api is not None or best == CHAT or not is_on_chat_too(behind):
            raise
    return over(CHAT)


def _installed_for(client: object) -> list[str]:
    packages = {kind.__module__.partition(".")[0] for kind in type(client).__mro__}
    return ["sdk"] if packages & {"anthropic", "openai"} else backend_names()


def _not_served(model: ModelRef, tried: list[str]) -> Exception:
    name, able = f"{model.provider}:{model.id}", backends_for(model)
    if not needs_litellm(model):
        lack = " without its own client" if "sdk" in able else ""
        return NotImplementedError(f"{' or '.join(tried)} cannot serve {name}{lack}: use fetch")
    remedy = "use the litellm backend" if able else "no backend serves it"
    return ValueError(f"{name} speaks no protocol of reins: {remedy}")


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
    host: Provider, options: dict[str, Any], region: str | None, backend: str
) -> dict[str, Any]:
    """`options` with the URL and the key that follow from the host's row."""
    usual, given = urlsplit(host.base_url or ""), options.get("base_url")
    if usual.hostname in ("localhost", "127.0.0.1"):
        if not options.keys() & {"client", "auth"}:
            options.setdefault("api_key", None)
        # People write one address for a server, with or without `/v1`, whatever the protocol.
        if given and (url := urlsplit(str(given).strip())).path.rstrip("/") in ("", "/v1"):
            options["base_url"] = url._replace(path=usual.path).geturl()

    if given and host.api == MESSAGES and re.search(_AZURES_OPENAI, str(given)):
        form = host.url_form or host.base_url
        raise ValueError(f"Azure serves Claude at another base_url, of the form {form}")
    if given and host.url_form:
        options["base_url"] = _completed(str(given).strip(), host.url_form)
    if (
        region is not None
        and backend == "fetch"
        and options.get("auth") is not None
        and not options.get("client")
    ):
        options["region"] = region  # It signs for the region, or finds Vertex's URL from it.
    elif region is not None:
        regional = url_in(host, region)
        options["base_url"] = options.get("base_url") or regional
    return options


def _completed(url: str, form: str) -> str:
    """An account's URL, with the path that this protocol has under it if there is none yet."""
    head, brace, tail = form.rpartition("}")
    end, slash, path = tail.partition("/")
    account = "[^/]*".join(map(re.escape, re.split(r"\{\w+\}-?", head + brace + end)))
    is_bare = re.fullmatch(account, url.rstrip("/"))
    return url.rstrip("/") + slash + path if is_bare else url
