"""Asks LiteLLM what it would make of a Chat request."""

import json

from litellm.types.utils import CallTypes
from litellm.utils import return_raw_request, without_huggingface_tokenizer_downloads

from reins import LoweringError
from reins.wire import Json


def translation_of(keywords: Json, secrets: tuple[str, ...]) -> Json:
    """The body that `acompletion(**keywords)` would send."""
    keywords = {name: value for name, value in keywords.items() if name != "api_key"}
    with without_huggingface_tokenizer_downloads():
        raw = return_raw_request(CallTypes.completion, keywords)
    body = raw.get("raw_request_body")
    if isinstance(body, str):
        body = json.loads(body)
    if not (body and isinstance(body, dict)):
        why = str(raw.get("error") or "it gave no body").partition("\nTraceback")[0]
        for secret in filter(None, secrets):
            why = why.replace(secret, "[hidden]")
        raise LoweringError(f"LiteLLM cannot tell what it would send: {why}")
    # Where LiteLLM sends through the OpenAI SDK, these are still that SDK's arguments.
    body.pop("extra_headers", None)
    extra = body.pop("extra_body", None) or {}
    # LiteLLM adds this to Anthropic's body only after it has shown it.
    if str(raw.get("raw_request_api_base")).endswith("/messages"):
        body.setdefault("stream", True)
    previewed: Json = json.loads(json.dumps({**body, **extra}))
    return previewed
