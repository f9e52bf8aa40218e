"""Undoes what LiteLLM did to a request that needed no translation."""

import json

import httpx

from reins import LoweredRequest
from reins.wire import Json, json_text, protocol_of
from reins_litellm._access import NO_KEY, Access

# Connect, read, write and pool. `BoundModel` times the rest, by progress and not by bytes.
_TIMEOUTS = httpx.Timeout(None, connect=30.0)
# LiteLLM fills these from OPENAI_ORGANIZATION, OR_SITE_URL and their like, or from a keyword.
_AMBIENT_HEADERS = {
    "openai-organization": "organization",
    "openai-project": "project",
    "http-referer": None,
    "x-title": None,
}


def rebuilt(
    pool: httpx.AsyncClient, theirs: httpx.Request, body: bytes, api: str | None, access: Access
) -> httpx.Request:
    """LiteLLM's URL and credentials round `body`. `api` is the protocol, if it is one of ours."""
    headers = {
        name: value
        for name, value in theirs.headers.items()
        if NO_KEY not in value and name not in ("content-length", "transfer-encoding")
    }
    if "api_key" in access.keywords:
        for name, keyword in _AMBIENT_HEADERS.items():
            if keyword not in access.keywords:
                headers.pop(name, None)
    headers["accept-encoding"] = "identity"
    if api:
        headers |= protocol_of(api).headers(None)
    headers |= access.headers
    url = theirs.url
    if url.params.get("key") == NO_KEY:
        url = url.copy_remove_param("key")
    if access.query:
        url = url.copy_merge_params(access.query)
    return pool.build_request(theirs.method, url, headers=headers, content=body, timeout=_TIMEOUTS)


def in_envelope(request: LoweredRequest, theirs: bytes) -> bytes:
    """The payload, with the model's name and any keys that a platform adds."""
    envelope: Json = json.loads(theirs)
    payload = {key: value for key, value in request.payload.items() if key != "model"}
    return json_text(envelope | payload).encode()
