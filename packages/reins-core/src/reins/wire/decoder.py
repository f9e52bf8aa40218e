"""The base of every decoder: it is fed bytes, hands a protocol their JSON, and does no I/O."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import Any, ClassVar

from pydantic_core import from_json

from reins.contract.cost import Usage, copilot_cost, cost_beside_usage, stated_cost
from reins.contract.errors import ContextOverflowError, StreamError
from reins.contract.landing import Landing
from reins.contract.reply import Outcome, StopReason
from reins.contract.request import LoweredRequest
from reins.events.json import MAX_DEPTH, Json, parse_json
from reins.models.resolve import capabilities_of
from reins.wire.blocks import Block, ThinkTags
from reins.wire.builder import WRONG_SHAPE, ReplyBuilder
from reins.wire.failures import ending_of, error_in_reply, reports_failure
from reins.wire.framing import MAX_EVENT_BYTES, Framing, ServerSentEvents, too_large, within_limits
from reins.wire.memory import Tally, cut_down, weight_of

MAX_REPLY_BYTES = 256 * 1024 * 1024
"""Both the bytes of a reply, and what is kept of them as `wire/memory.py` weighs it."""
_BETWEEN_WEIGHINGS = 2 * 1024 * 1024

_TOO_DEEP = "recursion limit exceeded"  # In the parser's words.
_WEB_PAGE = (
    "the host answered with a web page, not a reply: check the path of base_url, and whether a "
    "proxy wants you to sign in"
)


class Decoder(ReplyBuilder, ABC):
    """Turns a reply into deltas, drafts and an outcome, the same for any split of its bytes.

    A protocol implements `on_event` and `on_whole`, and may read its JSON without checks: a value
    of the wrong shape becomes a `StreamError`. An object with an `error` never reaches either.
    """

    framing: ClassVar[Callable[[], Framing]] = ServerSentEvents
    streams_json: ClassVar[bool] = False
    """The stream itself begins with `{`, so that is no sign of a reply that was not streamed."""

    def __init__(self, request: LoweredRequest) -> None:
        super().__init__(request)
        self.profile = request.capabilities or capabilities_of(request.model)
        """What is known of the model and its host."""
        self.think_tags = ThinkTags() if self.profile.writes_think_tags else None
        """For a model that can begin its text with reasoning: `feed` it the text, to sort it."""
        self.raw_stop_reason: str | None = None
        self.model: str | None = None
        self.service_tier: str | None = None
        self.response_id: str | None = None
        self.cache_miss: str | None = None
        self.dropped: list[str] = []
        """The JSON Pointer of each part of the request that the provider says it left out."""
        self.may_end = False
        """The reply is whole if the stream ends now, though more, such as usage, may come."""
        self._framing = type(self).framing()
        self._size = 0
        self._next_weighing = _BETWEEN_WEIGHINGS
        self._tallies: dict[Block, Tally] = {}
        self._last_event: Json = {}
        self._billed: float | None = None
        self._is_stream = False
        self._whole = bytearray()

    @abstractmethod
    def on_event(self, event: Json) -> None:
        """Take one event of a stream."""

    @abstractmethod
    def on_whole(self, reply: Any) -> None:
        """Take a reply that came as one JSON document."""

    @abstractmethod
    def usage(self) -> Usage | None:
        """What the provider reported, once the reply has ended."""

    def on_done(self) -> None:
        """Take the `[DONE]` marker, where it means something."""

    def on_end(self) -> None:
        """Do what is left once the reply has ended well."""

    def raise_if_failed(self, event: Json) -> None:
        """Raise the error that `event` reports, if it does. It is for one with no known shape."""
        if reports_failure(event):
            raise error_in_reply(event, self.profile)

    def stop_for(self, reason: str) -> StopReason:
        """What a word for the ending means, whichever host's it is. Raises if that is a failure."""
        match ending := ending_of(reason):
            case "broken":
                raise StreamError(f"the provider broke off: {reason}", code=reason, retryable=True)
            case "bad_call":
                for block in self.blocks:
                    block.void = True
                return "other"
            case "window_full":
                return "length"
        return ending

    def billed_usage(self) -> Usage | None:
        """`usage()`, with the cost that the provider stated."""
        usage = self.usage()
        billed = stated_cost(usage.raw) if usage and self._billed is None else self._billed
        if billed is None and "cost" in self._last_event:
            billed = cost_beside_usage(self._last_event)
        return replace(usage, billed=billed) if usage and billed is not None else usage

    def feed(self, chunk: bytes | Json) -> None:
        """Take the next bytes, or an event that a backend has parsed. May raise `ProviderError`."""
        try:
            if isinstance(chunk, dict):
                self._size += len(str(chunk))
                self._take(chunk)
                return
            self._size += len(chunk)
            if self._size > MAX_REPLY_BYTES:
                raise self._too_large()
            if not self._is_stream and not (chunk := self._unless_whole(chunk)):
                return
            self._take_all(self._framing.feed(chunk))
        except WRONG_SHAPE as error:
            raise _malformed(error) from error

    def close(self) -> Outcome:
        """Take the end of the bytes. Raises `StreamError` if the reply was cut."""
        try:
            if self._whole:
                self._take_whole()
            elif not self.finished:
                self._take_rest()
            if not (self.finished or self.may_end):
                self.raise_if_failed(self._last_event)
                raise StreamError("the stream ended before the reply did", retryable=True)
            if self._size > _BETWEEN_WEIGHINGS:
                self._weigh()
            self._check_ending()
            self.finished = True
            self.on_end()
            self._give_rest()
            stop_reason, usage = self.stop_reason, self.billed_usage()
            if stop_reason == "length" and self._had_no_room(usage):
                raise ContextOverflowError(
                    "the request fills the model's window, and leaves no room for a reply",
                    code=self.raw_stop_reason,
                )
            if stop_reason == "stop" and any(
                block.kind == "tool_args" and not block.withdrawn for block in self.blocks
            ):
                stop_reason = "tool_use"
            self._drafts = self._build_drafts(strict=True)
            return Outcome(
                stop_reason=stop_reason,
                raw_stop_reason=self.raw_stop_reason,
                usage=usage,
                service_tier=_word(self.service_tier),
                response_id=_word(self.response_id),
                cache_miss=_word(self.cache_miss),
                losses=self._losses(),
                model=_word(self.model) or self.request.model.id,
            )
        except WRONG_SHAPE as error:
            raise _malformed(error) from error

    def _losses(self) -> tuple[Landing, ...]:
        dropped = set(self.dropped)
        return tuple(
            Landing(each.event_id, each.type, "dropped", "none", ("dropped_by_provider",))
            for each in (self.request.landings if dropped else ())
            if not dropped.isdisjoint(each.paths)
        )

    def _check_ending(self) -> None:
        """Read an ending that the protocol does not know. A host may use its own on any."""
        if self.stop_reason == "other" and self.raw_stop_reason:
            meant = self.stop_for(self.raw_stop_reason)
            if meant in ("length", "refusal"):
                self.stop_reason = meant

    def _had_no_room(self, usage: Usage | None) -> bool:
        if any(block.pieces or block.kind in ("tool_args", "provider") for block in self.blocks):
            return False
        if ending_of(self.raw_stop_reason or "") == "window_full":
            return True
        # Xiaomi cuts the input to the window, and then stops for length (pi-ai, utils/overflow.js).
        if not (usage and self.profile.knows("context_window")) or usage.output:
            return False
        return usage.input + usage.cache_read >= 0.99 * self.profile.context_window

    def _weigh(self) -> None:
        shared = (self, self.request, self.profile, self._framing)
        self._last_event = {}  # It may be a large one.
        state = {**vars(self), "_tallies": None}
        held = (*state.values(), self.blocks, self._streams, self._unnamed, self._hosted)
        weight = weight_of(held, self._tallies, but=shared, most=MAX_REPLY_BYTES)
        if max(weight, self._size) > MAX_REPLY_BYTES:
            raise self._too_large()
        self._next_weighing = self._size + _BETWEEN_WEIGHINGS

    def _too_large(self) -> StreamError:
        cut_down(self.blocks, MAX_REPLY_BYTES // 8)
        self._drafts = self._build_drafts(strict=False)
        return StreamError(f"the reply is past the limit of {MAX_REPLY_BYTES >> 20} MiB")

    def _unless_whole(self, chunk: bytes) -> bytes:
        """Keep `chunk` if the reply is one JSON document, else return it for the framing."""
        # Some gateways answer a streaming request so, and not all say it in the content type.
        if not self._whole:
            first = chunk.lstrip(b" \t\r\n\xef\xbb\xbf")
            if first.startswith(b"<"):
                raise StreamError(_WEB_PAGE)
            if self.streams_json or not first.startswith((b"{", b"[")):
                self._is_stream = bool(first)
                return chunk
            chunk = first
        self._whole += chunk
        self.progressed |= not chunk.isspace()
        if len(self._whole) > MAX_EVENT_BYTES:
            raise too_large()
        return b""

    def _take_all(self, documents: Iterable[bytes]) -> None:
        for document in () if self.finished else documents:
            try:
                event = from_json(document, allow_inf_nan=False, cache_strings="keys")
            except ValueError:
                event = self._unusual(document)
            if event is not None:  # Some gateways send `null` (pi-ai, api/openai-completions.js).
                self._take(event)
            if self.finished:
                break  # What follows the end is not looked at, even if it came with it.

    def _unusual(self, document: bytes) -> Any:
        """The event in a document that is not plain JSON, if it has one."""
        try:
            return parse_json(document)
        except ValueError:
            marker = document.strip()
            if marker == b"[DONE]":
                self.on_done()
            elif marker.startswith(b":"):
                # Vertex AI's partners put a comment inside `data:`
                # (github.com/anomalyco/opencode/issues/50871).
                lines = (line for line in marker.splitlines() if line.lstrip()[:1] != b":")
                return self._unusual(b"\n".join(lines))
            elif marker:
                raise
        return None

    def _take(self, event: Json) -> None:
        if event.get("error"):
            self.raise_if_failed(event)
        if "copilot_usage" in event:
            self._billed = copilot_cost(event["copilot_usage"])
        self.on_event(event)
        self._last_event = event
        if self._size > self._next_weighing:
            self._weigh()

    def _take_rest(self) -> None:
        try:
            self._take_all(self._framing.close())
        except ValueError as error:
            raise StreamError("the stream ended inside an event", retryable=True) from error

    def _take_whole(self) -> None:
        try:
            reply = parse_json(within_limits(self._whole))
        except ValueError as error:
            if _TOO_DEEP in str(error):
                raise
            raise StreamError(f"the reply is not whole JSON: {error}", retryable=True) from None
        self._whole.clear()
        beside = self._last_event = reply if isinstance(reply, dict) else {}
        if beside.get("error"):
            self.raise_if_failed(beside)
        self._billed = copilot_cost(beside.get("copilot_usage"))
        try:
            self.on_whole(reply)
        except WRONG_SHAPE:
            self.raise_if_failed(beside)
            raise


def count(source: Any, *keys: str) -> int:
    """The token count under `keys`, or 0 where the provider left it out or sent null."""
    for key in keys:
        source = source.get(key) if isinstance(source, dict) else None
    return int(source) if isinstance(source, int | float) else 0


def _word(value: object) -> str | None:
    return value if type(value) is str and value else None


def _malformed(error: Exception) -> StreamError:
    if _TOO_DEEP in str(error):
        return StreamError(f"the reply is nested deeper than {MAX_DEPTH} levels, the limit")
    first_line = str(error).partition("\n")[0]
    return StreamError(f"the reply is malformed: {type(error).__name__}: {first_line}")
