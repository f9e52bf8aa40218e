"""A route on which LiteLLM writes the body: in the host's dialect, or in another protocol.

All that LiteLLM would drop, fetch or refuse is left out first, and reported. `_matrix` does that
for the history, and `_settings` for the settings.
"""

import json
from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property
from typing import Any

from reins import (
    Adjustment,
    Capabilities,
    Event,
    LoweredRequest,
    LoweringError,
    ModelRef,
    ProviderTool,
    Settings,
    WebSearch,
    WireProtocol,
)
from reins.backend import AnyTool
from reins.wire import Json, Target, protocol_of
from reins_litellm._client import azure_client
from reins_litellm._entry_points import ENTRY_POINTS, keywords_of
from reins_litellm._internals import dry_run, lacks_stream_readers
from reins_litellm._invocation import Send
from reins_litellm._lowering import LiteLLMLowering
from reins_litellm._matrix import translatable
from reins_litellm._routes import CHAT, GEMINI, MESSAGES
from reins_litellm._settings import Translator

# These take only a client of their own SDK, so LiteLLM builds it.
_OWN_CLIENT = frozenset({"azure", "azure_ai", "azure_text", "text-completion-openai"})
_MAY_CHANGE = {
    "adapted": "LiteLLM fits the body to the provider, and may rename or drop fields",
    "translated": "LiteLLM writes the body in another protocol, and may add max_tokens or a tool",
}


class TranslatedLowering(LiteLLMLowering):
    def capabilities(self, model: ModelRef) -> Capabilities:
        known = super().capabilities(model)
        if known.tool_changes or known.effort_changes:  # LiteLLM may drop such a message.
            known = replace(known, tool_changes=False, effort_changes=False)
        return self._translator.narrowed(Target(model, known).profile) if self._maps else known

    def to_request(
        self,
        events: Sequence[Event],
        model: ModelRef,
        *,
        tools: Sequence[AnyTool] = (),
        system_prompt: str | None = None,
        settings: Settings | None = None,
    ) -> LoweredRequest:
        adjustments = []
        if self._route.kind == "translated" and isinstance(tools, Sequence):
            adjustments += [_left_out(tool) for tool in tools if _is_a_providers(tool)]
            tools = [tool for tool in tools if not _is_a_providers(tool)]
        if self._maps:
            target = Target(model, super().capabilities(model))
            settings, more = self._translator.fitted(settings or Settings(), target, bool(tools))
            adjustments += more
        request = super().to_request(
            events, model, tools=tools, system_prompt=system_prompt, settings=settings
        )
        adjustments.append(Adjustment("translated", _MAY_CHANGE[self._route.kind]))
        return replace(request, adjustments=[*request.adjustments, *adjustments])

    @property
    def _maps(self) -> bool:
        """Whether LiteLLM maps each setting. Otherwise it passes them on."""
        return self._route.kind == "translated" or self._route.model.api == CHAT

    @cached_property
    def _translator(self) -> Translator:
        return Translator(self._route, self._access.keywords.get("allowed_openai_params"))

    def _protocol(self) -> WireProtocol:
        is_translated = self._route.kind == "translated"
        return (translatable if is_translated else protocol_of)(self._route.model.api)

    def _api_of_entry_point(self) -> str:
        api = self._route.model.api
        if self._route.kind == "adapted" and api in (MESSAGES, GEMINI) and lacks_stream_readers():
            raise ImportError(
                f"before 1.112, LiteLLM reads {api} only with its proxy's packages: "
                "upgrade it, or install litellm[proxy]"
            )
        return api

    def _payload_keywords(self, request: LoweredRequest) -> Json:
        payload = json.loads(request.body)
        # LiteLLM would refuse or rewrite these fields of a host's own dialect of Chat.
        is_dialect = self._route.kind == "adapted" and request.model.api == CHAT
        own = {"thinking": payload.pop("thinking")} if is_dialect and "thinking" in payload else {}
        keywords = keywords_of(payload, request.model.api, to_translate=self._maps)
        if own:
            keywords["extra_body"] = keywords.get("extra_body", {}) | own
        if headers := request.headers_with(self._access.headers):
            keywords["extra_headers"] = headers
        return keywords

    def _takes_handler(self) -> bool:
        return not (self._router or self._route.prefix in _OWN_CLIENT)

    def _client_for(self, exchange: Send) -> Any:
        if self._takes_handler():
            return super()._client_for(exchange)
        keywords = self._access.keywords
        is_azure_chat = (self._route.prefix, self._route.model.api) == ("azure", CHAT)
        has_address = keywords.keys() >= {"api_key", "api_base"}
        return azure_client(exchange, keywords) if is_azure_chat and has_address else None

    def _previewed(self, request: LoweredRequest) -> Json:
        if request.model.api != CHAT:
            raise LoweringError(f"it has no dry run of {ENTRY_POINTS[request.model.api]}")
        keywords = self._keywords(request)
        keywords.pop("api_key", None)
        return dry_run(keywords)


def _is_a_providers(tool: object) -> bool:
    return isinstance(tool, ProviderTool | WebSearch)


def _left_out(tool: AnyTool) -> Adjustment:
    name = "WebSearch"
    if isinstance(tool, ProviderTool):
        name = str(tool.definition.get("type") or next(iter(tool.definition), "a tool"))
    return Adjustment("ignored_tool", f"{name:.80}: a provider's own tool needs a native route")
