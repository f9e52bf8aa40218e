"""Classifies what a provider says went wrong: by status, then by code, and only then by wording."""

import math
import re
import time
from collections.abc import Mapping
from typing import Any

from reins.contract.errors import (
    AuthError,
    ContextOverflowError,
    InvalidRequestError,
    ProviderError,
    RateLimitError,
    ReasoningRejectedError,
    StreamError,
)
from reins.events.json import Json, json_text, parse_json

MAX_ERROR_BYTES = 1024 * 1024
_SHOWN_LENGTH = 2000

_REQUEST_ID_HEADERS = ("request-id", "x-request-id", "x-amzn-requestid", "apim-request-id")

# Inside a 200 there is no status, so the error's own name gives it. Names are in lower case.
_STATUS_OF = {
    name: status
    for status, names in {
        400: "invalid_request_error invalid_argument validationexception invalid_prompt "
        "context_length_exceeded invalid_encrypted_content content_filter",
        401: "authentication_error invalid_api_key unauthenticated",
        402: "billing_error",
        403: "permission_error permission_denied accessdeniedexception",
        404: "not_found_error not_found model_not_found",
        408: "modeltimeoutexception",
        413: "request_too_large",
        429: "rate_limit_error rate_limit_exceeded insufficient_quota resource_exhausted "
        "throttlingexception too_many_requests",
        500: "api_error server_error internal internalserverexception modelstreamerrorexception",
        503: "unavailable serviceunavailableexception server_is_overloaded",
        504: "timeout_error deadline_exceeded",
        529: "overloaded_error",
    }.items()
    for name in names.split()
}
_SPENT_QUOTA = frozenset(
    {"insufficient_quota", "enforced_spend_limit_reached", "billing_hard_limit_reached"}
)
_BAD_KEY = frozenset({"api_key_invalid", "invalid_api_key"})  # Gemini sends this as a 400.
_OVERFLOW_CODES = frozenset(
    {"context_length_exceeded", "exceed_context_size_error", "too_many_prompt_tokens"}
)
_OVERFLOW_WORDS = (
    r"(prompt|input|messages?) (is |are )?too (long|large)"
    r"|exceed\w* (\S+ ){0,4}context (window|length|size|limit)"
    r"|context[ _](window|length|size) (\S+ ){0,2}exceed"
    r"|(longer|greater) than the (\S+ ){0,2}(context|model) length"
    r"|maximum (context|prompt|allowed input|model) length"
    r"|input tokens? (count )?(\S+ )?exceed"
    r"|prompt token count (\S+ ){0,2}exceed|exceeded model token limit"
    r"|reduce the length of the messages"
)
_REASONING_WORDS = (
    r"signature\W+ in \W*thinking|thinking\.signature|thought.?signature"
    r"|bound to a different conversation|in \W?redacted_thinking"
    r"|thinking\W* blocks? (\S+ ){0,8}cannot be modified"
    r"|encrypted.content|of type .reasoning. was provided without|without its required .reasoning"
    r"|item with id .rs_"
)
# llama.cpp answers 500 to requests that can never succeed.
_PERMANENT_WORDS = (
    r"json\.exception\.|input is not supported|failed to parse tool call arguments"
    r"|unsupported tool type|'messages' is required"
)


def request_id_in(headers: Mapping[str, str]) -> str | None:
    """The provider's id for the request. `headers` are looked up in lower case."""
    return next((value for name in _REQUEST_ID_HEADERS if (value := headers.get(name))), None)


def error_from_response(status: int, headers: Mapping[str, str], body: bytes) -> ProviderError:
    """The error that a reply other than a 2xx stands for."""
    try:
        document = parse_json(body)
    except ValueError:
        document = body.decode(errors="replace")
    message, codes, _ = _described(document)
    if 300 <= status < 400:
        message = "a redirect, which is not followed: pass the URL that it leads to as base_url"
    if named := headers.get("x-amzn-errortype"):
        codes.append(named.partition(":")[0])
    error = _classified(status, codes, message, ProviderError)
    error.retry_after = _retry_after(headers, document)
    in_body = document.get("request_id") if isinstance(document, dict) else None
    error.request_id = request_id_in(headers) or (in_body if isinstance(in_body, str) else None)
    if (advice := headers.get("x-should-retry")) in ("true", "false"):
        error.retryable = advice == "true" and _SPENT_QUOTA.isdisjoint(codes)
    return error


def error_in_reply(event: Json) -> ProviderError:
    """The error that an error object inside a 200 stands for."""
    message, codes, status = _described(event)
    named = (_STATUS_OF.get(code.lower()) for code in codes)
    return _classified(status or next(filter(None, named), None), codes, message, StreamError)


def _described(document: Any) -> tuple[str, list[str], int | None]:
    """An error's message, its names from the most exact on, and the status that it states."""
    error = _unwrapped(document)
    if not isinstance(error, dict):
        return error if isinstance(error, str) else json_text(error), [], None
    said = next(filter(None, map(error.get, ("message", "Message", "detail", "error"))), error)
    message = said if isinstance(said, str) else json_text(said)
    # OpenRouter's own message says only that the provider behind it failed.
    if isinstance(more := error.get("metadata"), dict) and isinstance(more.get("raw"), str):
        message += f": {more['raw']}"
    values = [each.get("error_code") or each.get("reason") for each in _details(error)]
    values += map(error.get, ("code", "type", "status", "status_code"))
    codes = [each for each in values if isinstance(each, str) and each not in ("", "error")]
    numbers = (int(each) for each in map(str, values) if re.fullmatch("[45][0-9][0-9]", each))
    return message, codes, next(numbers, None)


def _unwrapped(document: Any) -> Any:
    error = document[0] if isinstance(document, list) and document else document
    while isinstance(error, dict) and isinstance(error.get("error"), dict):
        error = error["error"]
    return error


def _details(error: Any) -> list[Json]:
    details = error.get("details") if isinstance(error, dict) else None
    listed = details if isinstance(details, list) else [details]
    return [each for each in listed if isinstance(each, dict)]


def _classified(
    status: int | None, codes: list[str], message: str, otherwise: type[ProviderError]
) -> ProviderError:
    message = message.strip()[:_SHOWN_LENGTH] or "the provider gave no reason"
    names = {code.lower() for code in codes}

    def says(pattern: str) -> bool:
        return re.search(pattern, message, re.IGNORECASE) is not None

    kind, retryable = otherwise, False
    if status == 429:
        kind, retryable = RateLimitError, names.isdisjoint(_SPENT_QUOTA)
    elif status in (401, 403) or (status == 400 and names & _BAD_KEY):
        kind = AuthError
    elif status in (408, 409, 424) or (status or 0) >= 500:
        retryable = not says(_PERMANENT_WORDS)
    elif status == 402 or (status is not None and status < 400):
        kind = ProviderError
    elif status == 413 or names & _OVERFLOW_CODES:
        kind = ContextOverflowError
    elif "invalid_encrypted_content" in names:
        kind = ReasoningRejectedError
    elif says(_OVERFLOW_WORDS):
        kind = ContextOverflowError
    elif says(_REASONING_WORDS):
        kind = ReasoningRejectedError
    elif status is not None:
        kind = InvalidRequestError
    else:
        retryable = True
    heading = " ".join(dict.fromkeys(str(each) for each in (status, *codes[:1]) if each))[:100]
    shown = f"{heading}: {message}" if heading else message
    return kind(
        shown.encode(errors="replace").decode(),  # A lone surrogate cannot be printed.
        status=status,
        code=codes[0] if codes else None,
        retryable=retryable,
    )


def _retry_after(headers: Mapping[str, str], document: Any) -> float | None:
    if (milliseconds := _number(headers.get("retry-after-ms"))) is not None:
        return milliseconds / 1000
    if stated := headers.get("retry-after"):
        return _seconds_until(stated) if (seconds := _number(stated)) is None else seconds
    # Gemini states it in the body, as in "retryDelay": "17s".
    details = _details(_unwrapped(document))
    delays = (str(each["retryDelay"]).removesuffix("s") for each in details if "retryDelay" in each)
    return _number(next(delays, None))


def _seconds_until(http_date: str) -> float | None:
    from email.utils import mktime_tz, parsedate_tz

    try:
        date = parsedate_tz(http_date)
        return max(0.0, mktime_tz(date) - time.time()) if date else None
    except (ValueError, OverflowError):
        return None


def _number(text: str | None) -> float | None:
    try:
        number = float(text or "")
    except ValueError:
        return None
    return number if 0 <= number < math.inf else None
