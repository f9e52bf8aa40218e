"""What the writers of Chat and Responses share."""

from reins import BalanceError, Citation, ContextOverflowError, ProviderError, Usage
from reins.wire import Json, Writer, all_input

# Codex and the frameworks act on these.
_CODES = {ContextOverflowError: "context_length_exceeded", BalanceError: "insufficient_quota"}


class OpenAIWriter(Writer):
    parses_calls = False

    @classmethod
    def error(cls, error: ProviderError) -> Json:
        status = error.status or 500
        usual = "rate_limit_exceeded" if status == 429 else error.code
        code = next((code for kind, code in _CODES.items() if isinstance(error, kind)), usual)
        kind = "invalid_request_error" if status < 500 else "server_error"
        if status == 429:
            kind = "rate_limit_error"
        return {"error": {"message": str(error), "type": kind, "param": None, "code": code}}


def counts(usage: Usage | None, read: str, written: str) -> Json:
    """Usage, under the protocol's two names for input and output."""
    usage = usage or Usage()
    cached = {"cached_tokens": usage.cache_read, "cache_write_tokens": usage.cache_write}
    return {
        read: all_input(usage),
        written: usage.output,
        "total_tokens": all_input(usage) + usage.output,
        f"{read}_details": cached,
        f"{written}_details": {"reasoning_tokens": usage.reasoning or 0},
    }


def cited(citation: Citation, offset: int = 0) -> Json:
    start, end = offset + (citation.start or 0), offset + (citation.end or 0)
    page = {"url": citation.url, "title": citation.title or citation.url}
    return {**page, "start_index": start, "end_index": end}
