"""Turns what a provider says went wrong into an error, by the tables of `models/failures.py`.

Messages are left long here. `backend/attempt.py` hides keys in them, and only then cuts them.
"""

import re
from collections.abc import Container, Mapping
from typing import Any, NamedTuple

from reins.contract.capabilities import Capabilities, Cause
from reins.contract.errors import (
    AuthError,
    BalanceError,
    ContextOverflowError,
    InvalidRequestError,
    ModelNotFoundError,
    PolicyError,
    ProviderError,
    QuotaError,
    RateLimitError,
    ReasoningRejectedError,
    StreamError,
)
from reins.events.json import Json, json_text, parse_json
from reins.models import failures as known
from reins.models.rules.replies import BASE_RESP_CODES
from reins.wire.rate_limits import number_in, retry_after_in

MAX_ERROR_BYTES = 1024 * 1024
_READ_LENGTH = 2000

_REQUEST_ID_HEADERS = ("request-id", "x-request-id", "x-amzn-requestid", "apim-request-id")
_MESSAGE_KEYS = ("message", "Message", "detail", "error", "msg", "status_msg", "error_msg")
_DETAIL_KEYS = ("details", "detail", "errors", "issues")
_ALREADY_READ = '"(@type|message|error_code)":'
_CODE_KEYS = ("code", "type", "status", "status_code", "statusCode", "http_code", "error_code")
# A gateway quotes the error of the host behind it, as JSON or as Python prints it.
_QUOTED_CODE = r"""["'](?:code|type|reason)\\?["']: ?\\?["'](\w+)"""

_FAILED = r"[45]\d\d$|error|fail"

_ANY = range(400, 600)
_SERVER_FAULT = frozenset({408, 409, 424, *range(500, 600)})
_REFUSED = frozenset(_ANY) - _SERVER_FAULT - {401, 403, 429}


class _Meaning(NamedTuple):
    kind: type[ProviderError] | None
    """`None` leaves the class to the status."""
    statuses: Container[int]
    """The statuses with which words are believed. A 429's "too many tokens" is no overflow."""
    retryable: bool = False


_MEANINGS: dict[Cause, _Meaning] = {
    "bad_key": _Meaning(AuthError, _REFUSED),
    "balance": _Meaning(BalanceError, _ANY),
    "rate": _Meaning(RateLimitError, {429}, retryable=True),
    "too_large_for_rate": _Meaning(RateLimitError, {413, 429}),
    "busy": _Meaning(None, _ANY, retryable=True),
    # Together's status for an overflow is 403 (docs.together.ai/docs/error-codes).
    "overflow": _Meaning(ContextOverflowError, _REFUSED | {403}),
    "too_many_bytes": _Meaning(ContextOverflowError, _REFUSED),
    "policy": _Meaning(PolicyError, _REFUSED | {403, 500}),
    "no_model": _Meaning(ModelNotFoundError, _REFUSED),
    "reasoning": _Meaning(ReasoningRejectedError, _REFUSED),
    "bad_output": _Meaning(None, _ANY, retryable=True),
    "invalid": _Meaning(InvalidRequestError, _REFUSED),
    "permanent": _Meaning(None, _SERVER_FAULT),
}
_OUTWEIGH_5XX = ("overflow", "policy")


class _Report(NamedTuple):
    """An error as the provider put it."""

    message: str
    codes: list[str]
    """Its names, from the most exact on."""
    numbers: list[str]
    """The codes that came as numbers."""
    fields: Json
    own_codes: tuple[tuple[str, Cause], ...]


def request_id_in(headers: Mapping[str, str]) -> str | None:
    """The provider's id for the request. `headers` are looked up in lower case."""
    return next((value for name in _REQUEST_ID_HEADERS if (value := headers.get(name))), None)


def error_from_response(
    status: int, headers: Mapping[str, str], body: bytes, profile: Capabilities | None = None
) -> ProviderError:
    """The error that a reply other than a 2xx stands for."""
    try:
        document = parse_json(body)
    except ValueError:
        document = body.decode(errors="replace")
    report = _report(document, profile)
    if 300 <= status < 400:
        said = "a redirect, which is not followed: pass the URL that it leads to as base_url"
        report = report._replace(message=said)
    if named := headers.get("x-amzn-errortype"):
        report.codes.append(named.partition(":")[0])
    error = _error(status, report, ProviderError)
    error.retry_after = _retry_after(headers, document)
    in_body = document.get("request_id") if isinstance(document, dict) else None
    error.request_id = request_id_in(headers) or (in_body if isinstance(in_body, str) else None)
    if (advice := headers.get("x-should-retry")) in ("true", "false"):
        error.retryable = advice == "true" and not isinstance(error, BalanceError)
    return error


def error_in_reply(event: Json, profile: Capabilities | None = None) -> ProviderError:
    """The error that an error object inside a 200 stands for. `profile` has the host's codes."""
    report = _report(event, profile)
    codes = [*report.numbers, *report.codes]
    stated = [int(each) for each in codes if re.fullmatch("[45][0-9][0-9]", each)]
    implied = filter(None, (known.STATUS_OF_CODE.get(code.lower()) for code in report.codes))
    return _error(next(iter(stated), None) or next(implied, None), report, StreamError)


def reports_failure(event: Json) -> bool:
    """Whether an object that is no part of a reply is an error, in any host's envelope."""
    if event.get("error") or "error" in (event.get("object"), event.get("type")):
        return True
    if _base_resp(event) or event.get("errors") or event.get("success") is False:
        return True
    if not any(type(event.get(key)) is str for key in _MESSAGE_KEYS):
        return False
    # A message alone is an error. Beside other keys it may be a note, such as a place in a queue.
    has_code = str(event.get("code") or 200).lower() not in ("200", "0", "ok", "success")
    statuses = (str(event.get(key)) for key in _CODE_KEYS)
    return len(event) == 1 or has_code or any(re.match(_FAILED, each) for each in statuses)


def ending_of(reason: str) -> known.Ending:
    """What a word for the end of a reply means, whichever host it comes from."""
    word = reason.lower()
    if word in known.ENDINGS:
        return known.ENDINGS[word]
    return "broken" if re.search(known.BROKEN_ENDING_WORDS, word) else "other"


def _base_resp(document: Any) -> Json | None:
    found = document.get("base_resp") if isinstance(document, dict) else None
    return found if isinstance(found, dict) and found.get("status_code") else None


def _report(document: Any, profile: Capabilities | None) -> _Report:
    own_codes = profile.error_codes if profile else ()
    if error := _base_resp(document):
        error, own_codes = {**error, "code": str(error["status_code"])}, BASE_RESP_CODES
    elif not isinstance(error := _unwrapped(document), dict):
        return _Report(_text(error), [], [], {}, own_codes)
    said = next(filter(None, map(error.get, _MESSAGE_KEYS)), error)
    message = _text(said)
    # OpenRouter's own message says only that the provider behind it failed.
    more = error["metadata"] if isinstance(error.get("metadata"), dict) else {}
    if more.get("raw"):
        message += f": {_text(more['raw'])}"
    # Gateways keep the host's own words beside theirs, and Xiaomi has its reason in `param`.
    nested = [each for each in error.values() if isinstance(each, dict) and each is not said]
    inner = [_unwrapped(each).get("message") for each in (*nested, *_details(error))]
    for also in (*map(error.get, ("param", "cause", "details", *_MESSAGE_KEYS)), *inner):
        if isinstance(also, str) and " " in also and also not in message:
            message += f": {_text(also)}"
    # A validator's own message may be general, with the field at fault only in such a part.
    for part in map(error.get, (*_DETAIL_KEYS, "params", "data")):
        if isinstance(part, dict | list) and part and part is not said:
            message += "" if re.search(_ALREADY_READ, text := _text(part)) else f": {text}"
    values = [each.get("error_code") or each.get("reason") for each in _details(error)]
    values += [*map(error.get, _CODE_KEYS), more.get("error_type")]
    codes = [_text(each) for each in values if isinstance(each, str) and each not in ("", "error")]
    numbers = [str(each) for each in values if type(each) is int]
    return _Report(message, codes, numbers, error, own_codes)


def _text(said: Any) -> str:
    return (said if isinstance(said, str) else json_text(said))[:MAX_ERROR_BYTES]


def _unwrapped(document: Any) -> Any:
    error = document[0] if isinstance(document, list) and document else document
    while isinstance(error, dict):
        match error:
            case {"error": dict(inner)} | {"errors": [dict(inner), *_]}:
                error = inner
            case {"detail": dict(inner), **rest} if not rest:  # FastAPI's envelope.
                error = inner
            case _:
                break
    return error


def _details(error: Any) -> list[Json]:
    lists = map(error.get, _DETAIL_KEYS) if isinstance(error, dict) else ()
    details = next(filter(None, lists), None)
    listed = details if isinstance(details, list) else [details]
    return [each for each in listed if isinstance(each, dict)]


def _error(status: int | None, report: _Report, otherwise: type[ProviderError]) -> ProviderError:
    message = report.message.strip() or "the provider gave no reason"
    kind, retryable = _by_status(status, otherwise)
    if cause := _cause(status, report, message[:_READ_LENGTH]):
        meaning = _MEANINGS[cause]
        retryable = meaning.retryable
        if cause == "balance":
            kind = QuotaError if kind is RateLimitError else BalanceError
        elif cause == "busy" and kind is InvalidRequestError:
            kind = otherwise
        else:
            kind = meaning.kind or kind
    heading = " ".join(dict.fromkeys(str(each) for each in (status, *report.codes[:1]) if each))
    shown = f"{heading}: {message}" if heading else message
    error = kind(
        shown,
        status=status,
        code=next(iter(report.codes), None),
        retryable=retryable,
    )
    error.param = _param(report.fields)
    if isinstance(error, ContextOverflowError):
        error._in_bytes = cause == "too_many_bytes" and "token" not in message[:_READ_LENGTH]
        if not error._in_bytes:
            error.limit, error.tokens = _figures(report.fields, message[:_READ_LENGTH])
    return error


def _param(fields: Json) -> str | None:
    """The places in the body that are blamed: OpenAI's `param`, pydantic's `loc` and the like."""
    places = []
    for each in (fields, *_details(fields)):
        path = each.get("param") or each.get("loc") or each.get("path") or each.get("field")
        places.append(".".join(map(str, path)) if isinstance(path, list) else path)
        for listed in (each.get("paths"), each.get("fieldViolations")):
            for place in listed if isinstance(listed, list) else ():
                places.append(place.get("field") if isinstance(place, dict) else place)
    return " ".join(x for x in places if isinstance(x, str) and " " not in x) or None


def _by_status(
    status: int | None, otherwise: type[ProviderError]
) -> tuple[type[ProviderError], bool]:
    if status is None or status in _SERVER_FAULT or status >= 600:
        return otherwise, True
    if status == 429:
        return RateLimitError, True
    if status in (401, 403):
        return AuthError, False
    return ProviderError if status == 402 or status < 400 else InvalidRequestError, False


def _cause(status: int | None, report: _Report, message: str) -> Cause | None:
    if status is not None and status < 400:
        return None
    names = {code.lower() for code in (*report.codes, *report.numbers, str(status))}
    if status == 413 and "rate_limit_exceeded" in names:
        return "too_large_for_rate"
    names.update(re.findall(_QUOTED_CODE, message.lower()))
    # Gemini names the quota that is spent only in its details.
    quotas = [each["violations"] for each in _details(report.fields) if "violations" in each]
    said = message + (json_text(quotas)[:_READ_LENGTH] if quotas else "")

    def fits(cause: Cause) -> bool:
        return status is None or status in _MEANINGS[cause].statuses

    by_words = [
        sign.cause
        for sign in known.SIGNS
        if sign.words
        and (status == sign.status if sign.status else fits(sign.cause))
        and re.search(sign.words, said, re.IGNORECASE)
    ]
    by_code = [
        cause
        for cause, codes, *_ in known.SIGNS
        if not names.isdisjoint(codes.split())
        # An exact code also outweighs the 5xx that a gateway puts on every error.
        and (fits(cause) or (status in _SERVER_FAULT and cause in _OUTWEIGH_5XX))
    ]
    # A code outweighs words, except that only words tell a rate limit from what shares its code.
    rates = [cause for cause in by_words if _MEANINGS[cause].kind is RateLimitError]
    found = next(iter((*rates, *by_code, *by_words)), None)
    own = next((cause for code, cause in report.own_codes if code.lower() in names), None)
    return found if own is None or (found and own == "invalid") else own


def _figures(fields: Json, message: str) -> tuple[int | None, int | None]:
    """The limit that an overflow states, and the tokens that were counted."""
    match fields:
        case {"n_ctx": int(limit), "n_prompt_tokens": int(tokens)} if limit > 0:  # llama.cpp's.
            return limit, tokens
    counted = _figure(message, *known.TOKENS_WORDS)
    for_reply = _figure(message, known.OUTPUT_WORDS) or 0
    if counted and counted > for_reply:
        counted -= for_reply
    return _figure(message, *known.LIMIT_WORDS), counted


def _figure(message: str, *patterns: str) -> int | None:
    number = (
        r"(?<![\d,.])(\d{1,3}(?:,\d{3}){1,3}|\d{1,10})(?!,?\d| ?(?:k|[kmg]i?b|bytes|char\w*)\b)"
    )
    for pattern in patterns:
        if found := re.search(pattern.replace("#", number), message, re.IGNORECASE):
            return int(found[found.lastindex or 0].replace(",", "")) or None
    return None


def _retry_after(headers: Mapping[str, str], document: Any) -> float | None:
    if (seconds := retry_after_in(headers)) is not None:
        return seconds
    # Gemini states it in the body, as in "retryDelay": "17s".
    details = _details(_unwrapped(document))
    delays = (str(each["retryDelay"]).removesuffix("s") for each in details if "retryDelay" in each)
    return number_in(next(delays, None))
