"""What every route does: calls LiteLLM, and posts what it asks for.

`_native` and `_translated` each say what LiteLLM is given, and whose body is posted.
"""

from abc import abstractmethod
from dataclasses import replace
from typing import Any

import httpx
import litellm

from reins import LoweredRequest, LoweringError, Provider, WireProtocol, capabilities_of
from reins.backend import PerLoop, WireLowering, WireResponse, host_of
from reins.wire import Json, Target
from reins_litellm._access import Access
from reins_litellm._client import handler_class, new_pool
from reins_litellm._entry_points import REPLY_PATHS, entry_point
from reins_litellm._invocation import Invocation, Send
from reins_litellm._library import (
    has_editors,
    has_listeners,
    hide_usage_warning,
    library,
    table_entry,
)
from reins_litellm._routes import CHAT, LiteLLMRoute

# `BoundModel` does the timing. LiteLLM has no way to say "no limit".
_NO_TIMEOUT = 86_400.0
# Connect, read, write and pool. `BoundModel` times the rest, by progress and not by bytes.
_TIMEOUTS = httpx.Timeout(None, connect=30.0)
_EFFORTS = ("none", "minimal", "low", "medium", "high", "xhigh", "max")
_LIMITS = {"context_window": "max_input_tokens", "max_output_tokens": "max_output_tokens"}
_FLAGS = {
    "reasoning": "supports_reasoning",
    "images": "supports_vision",
    "documents": "supports_pdf_input",
    "audio": "supports_audio_input",
    "video": "supports_video_input",
    "structured_output": "supports_response_schema",
}


class LiteLLMLowering(WireLowering):
    def __init__(
        self,
        route: LiteLLMRoute,
        access: Access,
        *,
        provider: str | Provider,
        router: Any,
        group: str | None,
        client: httpx.AsyncClient | None,
        capabilities: Any,
    ) -> None:
        self._route = route
        self._entry_api = self._api_of_entry_point()
        super().__init__(
            self._protocol(),
            capabilities=capabilities,
            secrets=access.secrets,
            provider=host_with_borrowed_facts(provider, route),
            base_model=route.base_model,
        )
        self._access = access
        self._router = router
        self._group = group
        self._client = client
        self._own_clients = PerLoop(new_pool, lambda own: own.aclose())
        self._handler_class = handler_class()
        self._api_base = access.keywords.get("api_base")
        if self._takes_handler() and not (router or self._api_base):
            name, api_key = str(route.deployments[0]), access.keywords.get("api_key")
            self._api_base = litellm.get_llm_provider(name, api_key=api_key)[3]

    @abstractmethod
    def _protocol(self) -> WireProtocol:
        """What a history is lowered by."""

    @abstractmethod
    def _payload_keywords(self, request: LoweredRequest) -> Json:
        """The arguments that tell LiteLLM what to send. It changes them, so they are a copy."""

    @abstractmethod
    def _previewed(self, request: LoweredRequest) -> Json:
        """The body that will be sent. Raises `LoweringError` with why that is not known."""

    def _api_of_entry_point(self) -> str:
        """The protocol in which LiteLLM is handed a request."""
        return self._route.model.api

    def _takes_handler(self) -> bool:
        return True

    def _client_for(self, exchange: Send) -> Any:
        """The client through which LiteLLM's requests come to reins, if it takes one."""
        return self._handler_class(exchange, self._access.keywords.get("api_key"), self._api_base)

    def _outgoing(
        self, request: LoweredRequest, url: httpx.URL, body: bytes
    ) -> tuple[httpx.URL, bytes]:
        """Where to post and what, given LiteLLM's choice of both."""
        return url, body

    def preview(self, request: LoweredRequest) -> Json:
        """The body that LiteLLM will send. Raises `LoweringError` where that cannot be known."""
        if self._router:
            why = "the Router picks a deployment as it sends"
        elif has_editors():
            why = "one of its callbacks may edit the request"
        else:
            try:
                return self._previewed(request)
            except LoweringError as error:
                why = str(error)
        for secret in filter(None, self._access.secrets):
            why = why.replace(secret, "[hidden]")
        raise LoweringError(f"LiteLLM cannot tell what it would send: {why}")

    async def send(self, request: LoweredRequest) -> WireResponse:
        api, access = self._route.model.api, self._access
        pool = self._client or await self._own_clients.get()

        async def post(theirs: httpx.Request) -> httpx.Response:
            is_in_protocol = theirs.url.path.endswith(REPLY_PATHS[api])
            headers = access.headers_for(theirs, request if is_in_protocol else None)
            url, body = self._outgoing(request, access.url_for(theirs), await theirs.aread())
            ours = pool.build_request(
                theirs.method, url, headers=headers, content=body, timeout=_TIMEOUTS
            )
            if self._router:  # Its timeouts are what makes it try another deployment.
                ours.extensions = {**ours.extensions, **theirs.extensions}
            # A redirect would carry the key, and the conversation, to a host that nobody chose.
            return await pool.send(ours, stream=True, follow_redirects=False)

        routed = self._router is not None
        followed = routed or has_listeners()
        if followed or self._route.kind != "native":
            hide_usage_warning()
        invocation = Invocation(post, REPLY_PATHS[api], followed=followed, routed=routed)
        keywords = self._keywords(request)
        if client := self._client_for(invocation.exchange):
            keywords["client"] = client
        return await invocation.start(entry_point(self._entry_api, self._router)(**keywords))

    def _keywords(self, request: LoweredRequest) -> Json:
        keywords = self._payload_keywords(request)
        keywords["model"] = self._group or str(self._route.deployments[0])
        if not self._router:
            keywords |= {"num_retries": 0, "timeout": _NO_TIMEOUT}
            if self._entry_api == CHAT:
                keywords["max_retries"] = 0
        return keywords | dict(self._access.keywords)

    async def aclose(self) -> None:
        await self._own_clients.aclose()


def host_with_borrowed_facts(provider: str | Provider, route: LiteLLMRoute) -> Provider:
    """The host's row, assuming LiteLLM's facts where reins has only a default or a guess.

    What a host assumes ranks below every rule and row, and below the caller's `capabilities`.
    """
    host = host_of(provider, route.model.api)
    if route.prefix is None:
        return host
    id = route.base_model or route.model.id
    model = replace(route.model, id=id)
    known = Target(model, capabilities_of(model)).profile
    if known.is_listed:  # The limits of an open model are only a guess at another host.
        limits = _limits(library().model_cost.get(f"{route.prefix}/{id}") or {})
        facts = {name: limit for name, limit in limits.items() if known.source(name) == "guess"}
    else:
        entry = table_entry(route.prefix, id)
        facts = _limits(entry) | _abilities(entry)
    borrowed = {name: fact for name, fact in facts.items() if not known.knows(name)}
    return replace(host, assumes={**borrowed, **host.assumes}) if borrowed else host


def _limits(entry: dict[str, Any]) -> dict[str, Any]:
    limits = {name: entry.get(key) for name, key in _LIMITS.items()}
    return {name: limit for name, limit in limits.items() if type(limit) is int and limit > 0}


def _abilities(entry: dict[str, Any]) -> dict[str, Any]:
    facts: dict[str, Any] = {
        name: flag for name, key in _FLAGS.items() if type(flag := entry.get(key)) is bool
    }
    levels = entry.get("reasoning_effort_levels") or ()
    if efforts := tuple(each for each in _EFFORTS if each in levels):
        facts["efforts"] = efforts
    return facts
