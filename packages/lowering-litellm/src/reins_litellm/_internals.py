"""Every use of a name that LiteLLM does not document, and what happens where one is missing.

Each is looked up when it is needed, so a release that lacks one loses only what depends on it.
"""

import contextlib
import json
from collections.abc import Callable
from functools import cache, reduce
from importlib import import_module, metadata
from importlib.util import find_spec
from typing import Any

from reins import LoweringError
from reins.wire import Json

STAY_ON_CHAT = {"_skip_responses_api_bridge": True}
"""Without these keywords, LiteLLM may translate Chat into Responses for some models."""
SDK_ATTRIBUTES = ("api_key", "base_url", "_base_url", "_strict_response_validation")
"""What LiteLLM reads from a client that it takes for the OpenAI SDK's."""

_HTTP = "llms.custom_httpx.http_handler"
_BEDROCK = "llms.bedrock.passthrough.transformation"


def _optional(module: str, name: str) -> Any:
    try:
        return reduce(getattr, name.split("."), import_module(f"litellm.{module}"))
    except (ImportError, AttributeError):
        return None


def _required(module: str, name: str, purpose: str) -> Any:
    if (found := _optional(module, name)) is None:
        raise ImportError(
            f"LiteLLM {metadata.version('litellm')} has no litellm.{module}.{name}, which reins "
            f"needs {purpose}: install a release that docs/provider-notes.md names"
        )
    return found


@cache
def lacks_stream_readers() -> bool:
    """Before 1.112, LiteLLM streams Messages and Gemini with code that needs its `proxy` extra."""
    release = tuple(map(int, metadata.version("litellm").split(".")[:2]))
    return release < (1, 112) and not all(map(find_spec, ("backoff", "fastapi", "orjson")))


def http_handler() -> Any:
    """The class of the client that LiteLLM sends with."""
    return _required(_HTTP, "AsyncHTTPHandler", "to send a request")


@cache
def keyword_names() -> frozenset[str]:
    """The keywords that LiteLLM takes for itself, and does not put in a body."""
    purpose = "to tell LiteLLM's keywords from the fields of a body"
    of_calls = _required("types.utils", "all_litellm_params", purpose)
    of_deployments = _required("types.router", "LiteLLM_Params.model_fields", purpose)
    return frozenset({*of_calls, *of_deployments})


def converse_config(api_key: str | None) -> Any:
    """How LiteLLM is to sign a Converse request. Its own way takes the environment's key."""
    _required(_BEDROCK, "BedrockPassthroughConfig.get_bedrock_bearer_token", "for Converse")

    class WithKey(_optional(_BEDROCK, "BedrockPassthroughConfig")):  # type: ignore[misc]
        def get_bedrock_bearer_token(self, litellm_params: Any) -> str:
            return api_key or litellm_params.get("api_key") or ""  # An empty one means SigV4.

    return WithKey()


def tls_settings(otherwise: Any) -> Any:
    """LiteLLM's `verify` for httpx."""
    configured = _optional(_HTTP, "get_ssl_configuration")
    return configured() if configured else otherwise


def tokenizer_guard() -> Callable[[], contextlib.AbstractContextManager[object]]:
    """A context in which LiteLLM downloads no tokenizer. Before 1.112 there is none."""
    guard = _optional("utils", "without_huggingface_tokenizer_downloads")
    return guard or contextlib.nullcontext


def load_beta_headers() -> None:
    """Have LiteLLM read its list of Anthropic's betas now. Otherwise it does at first use."""
    if load := _optional("anthropic_beta_headers_manager", "get_provider_name"):
        load("anthropic")


def async_callbacks(litellm: Any) -> list[Any]:
    """The callbacks that LiteLLM has moved out of its public lists."""
    lists = ("_async_success_callback", "_async_failure_callback")
    return [callback for name in lists for callback in getattr(litellm, name, ())]


def provider_finished(stream: Any) -> bool:
    """Whether a stream's ending came from the provider. With no sign of that, it is believed."""
    if (evidence := getattr(stream, "finish_evidence", None)) is not None:
        return bool(evidence.by_choice or evidence.unindexed)
    # Before 1.112 there is only a flag, which a Router's wrapper round the stream never sets.
    is_a_routers = hasattr(stream, "fallback_headers_adopted")
    return is_a_routers or bool(getattr(stream, "received_any_finish_reason", True))


def dry_run(keywords: Json) -> Json:
    """The body that `acompletion(**keywords)` would send. Raises `LoweringError` with why not."""
    run = _optional("utils", "return_raw_request")
    completion = _optional("types.utils", "CallTypes.completion")
    if not (run and completion):
        raise LoweringError("this release has no dry run")
    with tokenizer_guard()():
        raw = run(completion, keywords)
    body = raw.get("raw_request_body")
    if isinstance(body, str):
        body = json.loads(body)
    if not (body and isinstance(body, dict)):
        raise LoweringError(str(raw.get("error") or "it gave no body").partition("\nTraceback")[0])
    # Where LiteLLM sends through the OpenAI SDK, these are still that SDK's arguments.
    body.pop("extra_headers", None)
    extra = body.pop("extra_body", None) or {}
    # LiteLLM adds this to Anthropic's body only after it has shown it.
    if str(raw.get("raw_request_api_base")).endswith("/messages"):
        body.setdefault("stream", True)
    previewed: Json = json.loads(json.dumps({**body, **extra}))
    return previewed
