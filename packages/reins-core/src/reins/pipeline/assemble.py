"""Joins a request's fields and its encoded messages into the bytes that are sent."""

import re
from collections.abc import Iterator, Sequence
from typing import Any

from pydantic_core import to_json

from reins.contract.errors import LoweringError
from reins.contract.settings import deep_merge
from reins.events.envelope import Event
from reins.events.json import Json, checked_json
from reins.events.timeline import conversation_of
from reins.wire.messages import History, mended_json
from reins.wire.prompt import Prompt
from reins.wire.protocol import WireProtocol

# What any header can hold. OpenAI takes 64 characters.
_PLAIN_KEY = r"[A-Za-z0-9_.:/-]{1,64}"


def assemble(
    protocol: WireProtocol, prompt: Prompt, history: History, slots: list[bytes], fields: Json
) -> bytes:
    """The whole body, with `fields` beside the protocol's own.

    `slots` are the bytes behind `history`, which `finish` may still change.
    """
    body = protocol.body(prompt, history) | fields
    for path in prompt.target.profile.rejected_fields:
        if (less := _without(body, path.split("."))) is not body:
            body = less
            prompt.ignore(path, "the host does not take this field")
    body = _with_options(body, protocol, prompt)
    protocol.finish(body, prompt, history)
    prompt._report_what_was_not_taken()
    whole = _joined(serialised(body, prompt), protocol.history_key, slots)
    report_possible_truncation(prompt, len(whole))
    return whole


def route_to_cache(prompt: Prompt, events: Sequence[Event]) -> Json:
    """Add the header that leads the host to this conversation's cache, and give the field."""
    profile, settings = prompt.target.profile, prompt.settings
    if not (profile.cache_key_header or profile.cache_key_field):
        return {}
    key = cache_key_of(events, settings.cache_key)
    if profile.cache_key_header:  # Also with no cache, since a host may demand it.
        prompt.headers[profile.cache_key_header] = key
    is_wanted = settings.cache or settings.cache_key
    return {profile.cache_key_field: key} if profile.cache_key_field and is_wanted else {}


def cache_key_of(events: Sequence[Event], given: str | None = None) -> str:
    if given and re.fullmatch(_PLAIN_KEY, given):
        return given
    import hashlib

    data = (given or conversation_of(events)).encode(errors="backslashreplace")
    return hashlib.sha256(b"reins cache key " + data).hexdigest()[:32]


def _without(fields: Json, path: list[str]) -> Json:
    """A copy that lacks the field, and any object that it leaves empty; or else `fields` itself."""
    key, *rest = path
    if key not in fields or (rest and not isinstance(fields[key], dict)):
        return fields
    if (inner := _without(fields[key], rest) if rest else {}) is fields[key]:
        return fields
    return {**fields, key: inner} if inner else {k: v for k, v in fields.items() if k != key}


def _with_options(body: Json, protocol: WireProtocol, prompt: Prompt) -> Json:
    options = dict(prompt.options)
    if not options:
        return body
    for key in (protocol.history_key, *protocol.reserved_keys):
        if options.pop(key, None) is not None:
            prompt.adjust("ignored_option", f"request_options cannot set {key!r}")
    if "tools" in options and body.get("tools"):
        prompt.adjust("replaced_by_option", "request_options['tools'] replaces the tools")
    for key in protocol.additive_keys:
        if isinstance(ours := body.get(key), list) and isinstance(options.get(key), list):
            options[key] = [*options[key], *(each for each in ours if each not in options[key])]
    for path in _replaced_lists(body, options):
        if path[-1] != "tools":  # Reported above, or by a protocol that keeps them elsewhere.
            prompt.adjust("replaced_by_option", f"request_options replaces {'.'.join(path)}")
    return deep_merge(body, options)


def _replaced_lists(body: Json, options: Json) -> Iterator[tuple[str, ...]]:
    """The place of each list of ours that an option's list replaces with some of it missing."""
    for key, theirs in options.items():
        ours = body.get(key)
        if isinstance(ours, dict) and isinstance(theirs, dict):
            yield from ((key, *path) for path in _replaced_lists(ours, theirs))
        elif type(ours) is type(theirs) is list and any(each not in theirs for each in ours):
            yield (key,)


def serialised(value: Any, prompt: Prompt) -> bytes:
    try:
        try:
            data = to_json(value)
        except ValueError:
            data = mended_json(checked_json(value))
            prompt.adjust("invalid_unicode", "a lone surrogate outside the history became U+FFFD")
        if b"NaN" in data or b"Infinity" in data:
            checked_json(value)
    except ValueError as error:
        raise not_json(error) from None
    return data


def not_json(error: ValueError) -> LoweringError:
    return LoweringError(f"a tool's schema or a setting is not JSON: {error}")


def _joined(fields: bytes, history_key: str, slots: list[bytes]) -> bytes:
    messages = list(filter(None, slots))
    # The ends are glued to the outer messages, so that a long history is copied only once.
    opening = b"{" if fields == b"{}" else fields[:-1] + b","
    messages[0] = b'%b"%b":[%b' % (opening, history_key.encode(), messages[0])
    messages[-1] += b"]}"
    return b",".join(messages)


# What a chat template may add that the body does not hold, such as how to call a tool.
_TEMPLATE_TOKENS = 512


def report_possible_truncation(prompt: Prompt, body_size: int) -> None:
    """No reply shows whether it happened, so only a request that must fit goes unreported."""
    context = prompt.target.profile.truncates_past
    # At worst, each byte is a token.
    if context and body_size + _TEMPLATE_TOKENS + (prompt.settings.max_tokens or 0) > context:
        prompt.adjust(
            "may_truncate",
            f"the server's context may be only {context} tokens: use its own protocol, or state "
            "the real size with capabilities={'truncates_past': TOKENS}",
        )
