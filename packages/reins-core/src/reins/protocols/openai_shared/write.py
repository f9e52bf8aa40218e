"""What the writers of Chat and Responses share, and their voices in the simulator."""

from reins import BalanceError, Citation, ContextOverflowError, ProviderError, Usage
from reins.rulebook import Node
from reins.testing.voice import Role, Said, parts_of, text_of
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


def openai_history(messages: list[tuple[str, Node]]) -> tuple[str, list[Said]]:
    """The system prompt and the history, from roles and contents in either of OpenAI's forms."""
    system: list[str] = []
    history: list[Said] = []
    roles: dict[str, Role] = {"user": "user", "assistant": "assistant", "tool": "result"}
    for name, content in messages:
        if name not in roles and not history:
            system.append(text_of(content))
            continue
        role = roles.get(name, "note")
        history.append(Said(role, text_of(content)))
        for image in filter(None, (part["image_url"] for part in parts_of(content))):
            url = image["url"] or image
            history.append(Said(role, image=url.text().partition(";base64,")[2]))
    return "\n".join(system), history
