"""Reads what an SDK returned, a reply or the events of a stream, with the protocol's decoder."""

from base64 import b64encode
from collections.abc import AsyncIterable, Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from enum import Enum
from typing import Any

from reins.contract.errors import ProviderError
from reins.contract.reply import Delta, Outcome
from reins.events.json import json_bytes
from reins.wire.decoder import Decoder

OnDelta = Callable[[Delta], object]


def read(decoder: Decoder, response: Any, on_delta: OnDelta | None) -> Outcome:
    # boto3 gives its stream in a dict.
    events = response.get("stream", response) if isinstance(response, Mapping) else response
    with _keeping_drafts(decoder):
        if _is_whole(events):
            decoder.feed(json_bytes(_plain(events)))
        elif isinstance(events, Iterable) and not isinstance(events, str | bytes):
            for event in events:
                _take(decoder, event, on_delta)
        else:
            raise TypeError(
                f"expected an SDK's reply or stream, not {type(response).__name__}: await the "
                "SDK's call if it is async, and give an async stream to `aread`"
            )
        return _close(decoder, on_delta)


async def aread(decoder: Decoder, response: Any, on_delta: OnDelta | None) -> Outcome:
    events = response.get("stream", response) if isinstance(response, Mapping) else response
    if not isinstance(events, AsyncIterable):
        return read(decoder, response, on_delta)
    with _keeping_drafts(decoder):
        async for event in events:
            _take(decoder, event, on_delta)
        return _close(decoder, on_delta)


@contextmanager
def _keeping_drafts(decoder: Decoder) -> Iterator[None]:
    try:
        yield
    except ProviderError as error:
        error.drafts = decoder.drafts()
        raise


def _is_whole(value: object) -> bool:
    return isinstance(value, Mapping) or hasattr(type(value), "model_dump")


def _take(decoder: Decoder, event: Any, on_delta: OnDelta | None) -> None:
    # The helper `chat.completions.stream` wraps each chunk in an event of its own.
    event = event.chunk if getattr(event, "type", None) == "chunk" else event
    if not _is_whole(event):
        raise TypeError(f"expected the events of an SDK's stream, not {type(event).__name__}")
    # The stream is still read to its end, at which the SDK frees the connection.
    if not decoder.finished:
        decoder.feed(fields := _plain(event))
        # SDKs swallow `[DONE]`, and Snowflake gives no finish reason. The chunk that has only the
        # usage is then the one sign of the end.
        if fields.get("usage") and fields.get("choices") == [] and not decoder.may_end:
            decoder.may_end = bool(decoder.blocks)
        _pass_on(decoder, on_delta)


def _close(decoder: Decoder, on_delta: OnDelta | None) -> Outcome:
    outcome = decoder.close()
    _pass_on(decoder, on_delta)
    return outcome


def _pass_on(decoder: Decoder, on_delta: OnDelta | None) -> None:
    deltas, decoder.deltas = decoder.deltas, []
    if on_delta:
        for delta in deltas:
            on_delta(delta)


def _plain(value: Any) -> Any:
    """The JSON that the provider sent, as near as an SDK's objects still show it."""
    if value is None or type(value) in (str, int, float, bool):
        return value
    if isinstance(value, Mapping):
        return {key: _plain(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [_plain(item) for item in value]
    if hasattr(type(value), "model_dump"):
        return _plain(value.model_dump(by_alias=True, exclude_none=True, warnings=False))
    if isinstance(value, bytes | bytearray):
        return b64encode(value).decode()
    return value.value if isinstance(value, Enum) else str(value)  # Such as a time.
