"""`Bridge`: lift a client's request, lower it for a model, send it, and write the reply."""

import asyncio
import hmac
import inspect
import logging
import math
import re
import traceback
from collections import Counter
from collections.abc import AsyncGenerator, Callable, Iterator, Mapping
from contextlib import aclosing
from dataclasses import dataclass, field
from functools import partial
from typing import Any
from urllib.parse import parse_qs, unquote

from reins.bound.model import BoundModel
from reins.bound.reply import Reply
from reins.bound.retry import Sent
from reins.bridge.client import read_request, refuse
from reins.bridge.envelope import Fingerprint, Memory, is_of_use, restored, sealed
from reins.bridge.lift import losses_at
from reins.bridge.relay import Relay
from reins.bridge.transports import Head, Incoming, Transport, asgi_app
from reins.contract.cost import Usage
from reins.contract.errors import InvalidRequestError, LoweringError, ProviderError
from reins.contract.reply import Outcome
from reins.contract.request import LoweredRequest
from reins.contract.tools import ToolSpec
from reins.events.apis import BUILT_IN, CHAT
from reins.events.envelope import Draft, Event
from reins.events.errors import TimelineError
from reins.events.json import Json, parse_json
from reins.events.timeline import collector_paused
from reins.wire.calls import checked_reply
from reins.wire.lifter.node import LiftLoss
from reins.wire.protocol import WireProtocol, installed_protocols, protocol_of
from reins.wire.writer import Writer, json_line

Models = BoundModel | Mapping[str, BoundModel] | Callable[[str], BoundModel | None]

MAX_BODY = 128 * 1024 * 1024
"""The most that a vendor takes is Google's 100 MB."""
_QUIET_SECONDS = 15.0
"""How long a stream may be silent. Until its first bytes, a failure keeps its own status."""
_MODELS = re.compile(r"/models(/(?P<name>.+))?$")
_KEY_HEADERS = ("authorization", "x-api-key", "x-goog-api-key", "api-key")
_JSON = {"content-type": "application/json"}
_log = logging.getLogger("reins.bridge")


@dataclass(slots=True)
class Report:
    """What became of one request to a `Bridge`."""

    api: str
    """The client's protocol."""
    model: str = ""
    """The name that the client asked for."""
    losses: list[LiftLoss] = field(default_factory=list)
    outcome: Outcome | None = None
    """With the usage and the cost. It is `None` unless the model's reply came to its end."""
    error: ProviderError | None = None
    """What the client was told, if that was an error."""
    attempts: list[Sent] = field(default_factory=list, repr=False)
    """As `Reply.attempts`. It has the usage of those that failed, or that the client left."""


@dataclass(frozen=True, slots=True)
class _Route:
    protocol: WireProtocol
    writer: type[Writer]
    job: str | None = None
    """`reply` or `count`, if the path is the protocol's."""
    model: str | None = None


class Bridge:
    """Serves models to clients of Messages, Responses, Chat and Gemini.

    Args:
        models: A model that answers to any name, or a mapping or a function from the name that
            the client asks for. For a name that it lacks, a function gives `None`.
        on_report: Is given a `Report` when each request ends.
        token: The key that clients must send. With none, only requests from web pages are refused.
        max_body: The most bytes that a request may have.
    """

    def __init__(
        self,
        models: Models,
        *,
        on_report: Callable[[Report], object] | None = None,
        token: str | None = None,
        max_body: int = MAX_BODY,
    ) -> None:
        listed = models.values() if isinstance(models, Mapping) else [models]
        if not (callable(models) or all(isinstance(each, BoundModel) for each in listed)):
            raise TypeError(
                "models must be what reins.connect gives, a mapping to such, or a function"
            )
        if any(map(inspect.iscoroutinefunction, (models, on_report))):
            raise TypeError("models and on_report are not awaited, so give plain functions")
        if token is not None and not (isinstance(token, str) and token):
            raise ValueError("token must be a string that is not empty, or None")
        if not (type(max_body) is int and max_body > 0):
            raise ValueError(f"max_body must be a positive number of bytes, not {max_body!r}")
        self._models = models
        self._on_report = on_report
        self._token = token
        self._max_body = max_body
        self._memory = Memory()
        self._warned: set[str] = set()
        self.transport: Any = Transport(self._respond)
        """For a client of httpx or httpx2, sync or async. It opens no socket."""
        self.asgi = asgi_app(self._respond)
        """An ASGI app, for a server such as uvicorn."""

    async def _respond(self, request: Incoming) -> AsyncGenerator[Head | bytes]:
        path = unquote(request.target.partition("?")[0]).rstrip("/")
        route = _route_of(path, request.headers)
        report = Report(route.protocol.api)
        try:
            try:
                self._admit(request)
                if request.method == "POST" and route.job:
                    async with aclosing(self._answer(request, route, report)) as pieces:
                        async for piece in pieces:
                            yield piece
                    return
                status, headers, body = 200, _JSON, self._about_models(request, path, route)
            except Exception as error:
                failure = report.error = _as_failure(error)
                status, body = failure.status or 500, route.writer.error(failure)
                headers = _JSON | _retry_headers(failure) | _loss_header(report)
            yield Head(status, headers)
            yield json_line(body)
        finally:
            if route.job or report.error:
                self._tell(report)

    def _admit(self, request: Incoming) -> None:
        if self._token is None:
            # Any page that its user opens can post to a server on loopback.
            if "origin" in request.headers:
                raise _refusal("a bridge with no token takes no request from a web page", 403)
            return
        keys, token = _keys_of(request), self._token.encode()
        if not any(hmac.compare_digest(key.encode(errors="replace"), token) for key in keys):
            raise _refusal("send the bridge's token as the API key", 401, "invalid_api_key")

    def _about_models(self, request: Incoming, path: str, route: _Route) -> Json:
        if route.job:
            raise _refusal("this path takes only POST", 405)
        if not (request.method == "GET" and (found := _MODELS.search(path))):
            raise _refusal("the bridge has no such path, and stores nothing", 404)
        if name := found["name"]:
            self._model_named(name)
            return route.writer.listed(name)
        return route.writer.listing(list(map(route.writer.listed, self._names())))

    def _names(self) -> list[str]:
        if isinstance(self._models, BoundModel):
            return [self._models.model.id]
        return list(self._models) if isinstance(self._models, Mapping) else []

    def _model_named(self, name: str) -> BoundModel:
        models = self._models
        if isinstance(models, BoundModel):
            return models
        try:
            model = models[name] if isinstance(models, Mapping) else models(name)
        except LookupError:
            model = None
        if model is None:
            known = f"; it has {', '.join(names)}" if (names := self._names()) else ""
            raise _refusal(f"the bridge has no model {name!r:.200}{known}", 404, "model_not_found")
        return model

    async def _answer(
        self, request: Incoming, route: _Route, report: Report
    ) -> AsyncGenerator[Head | bytes]:
        body = await _read_json(request, self._max_body)
        name = route.model or body.get("model")
        if not name and isinstance(self._models, BoundModel):  # Azure's clients often name none.
            name = self._models.model.id
        if not (name and isinstance(name, str)):
            raise _refusal("model: expected the name of a model")
        report.model = name
        model = self._model_named(name)
        is_count = route.job == "count"
        writer = route.writer(body, name, request.target)
        try:
            given = route.writer.to_count(body) if is_count else body
            turn = _Turn(route.protocol, writer, given, model, report, self._memory, request)
        except (AttributeError, LookupError, TypeError, ValueError) as error:
            # An envelope that was made by hand can put a value of any shape in a `replay`.
            _log_traceback(error)
            raise _refusal(f"the request cannot be lowered: {type(error).__name__}") from None
        if is_count:
            tokens = turn.request.estimated_tokens
            yield Head(200, _JSON | _loss_header(report))
            yield json_line(route.writer.count(tokens))
            return
        async with model.stream(turn.request) as reply:
            report.attempts = reply.attempts
            try:
                async for piece in turn.written(reply):
                    yield piece
            finally:
                turn.follow_lessons(reply)

    def _tell(self, report: Report) -> None:
        ending: str = report.outcome.stop_reason if report.outcome else "no reply"
        ending = f"status {report.error.status}" if report.error else ending
        reasons = {loss.reason for loss in report.losses}
        # Most losses come again with each turn, so only the first of a kind is a warning.
        level = logging.INFO if reasons <= self._warned else logging.WARNING
        self._warned |= reasons
        lost = f"; lost: {_counted(report)}" if reasons else ""
        _log.log(level, "%s for %.100r: %s%s", report.api, report.model, ending, lost)
        if self._on_report:
            try:
                self._on_report(report)
            except Exception:
                _log.exception("on_report failed")


class _Turn:
    """One request, lowered with its reasoning back in place, and then its reply."""

    @collector_paused()
    def __init__(
        self,
        protocol: WireProtocol,
        writer: Writer,
        body: Json,
        model: BoundModel,
        report: Report,
        memory: Memory,
        request: Incoming,
    ) -> None:
        self._writer, self._model, self._report, self._memory = writer, model, report, memory
        self._is_same = report.api == model.model.api
        self._asked = asked = read_request(
            body,
            protocol,
            model.model,
            model.capabilities,
            named=report.model,
            is_parsed=True,
            given=model.given_settings,
        )
        for loss in asked.losses:
            # Reasoning that is only an id can be done without. The rest is the conversation.
            if loss.reason == "held_by_provider" and not loss.path.endswith("/id"):
                advice = "the bridge stores nothing, so send the whole conversation"
                error = _refusal(f"{loss.path}: {advice}", code="state_not_held")
                error.param = loss.path[1:].replace("/", ".")
                raise error
        self._fingerprint = Fingerprint(
            *_keys_of(request), asked.system_prompt or "", has_call_ids=writer.has_call_ids
        )
        # Gemini signs its last text, and no client but its own has a place for that.
        self._signs_text = model.capabilities.family == "gemini" and writer.signs != "calls"
        # A program that asked for no reasoning may take the first block for the answer.
        is_as_asked = self._is_same and not model.settings.effort
        self._shows_thinking = writer.expects_thinking("text") or (
            is_as_asked and report.model == model.model.id
        )
        self._hides_thinking = writer.signs == "thinking" and not (
            self._shows_thinking or is_as_asked
        )
        self._needs_memory = (
            (writer.signs == "nothing" or self._signs_text or self._hides_thinking)
            and model.capabilities.reasoning
            and asked.settings.get("effort", model.settings.effort) != "none"
        )
        may_lack = self._may_lack if self._needs_memory else None
        events, self._losses = restored(
            asked.events, asked.paths, self._fingerprint, memory, may_lack
        )
        if model.settings.on_loss == "raise":
            # No client could mend what the bridge forgot, so its conversation would be stuck.
            refuse(self._losses, {*model.settings.allow_losses, "forgotten_reasoning"}, model.model)
        self._account_for(
            model.to_request(
                events, tools=asked.tools, system_prompt=asked.system_prompt, **asked.settings
            )
        )

    def _may_lack(self, reply: list[Event]) -> bool:
        """Whether some of this reply's reasoning would have been in the memory alone."""
        if self._writer.signs == "nothing":
            return True
        signed = ["thoughtSignature" in (each.replay or {}) for each in reply]
        if self._signs_text and reply[-1].type == "core.model_text":
            return not signed[-1]
        has_thinking = any(signed) or any(each.type == "core.model_thinking" for each in reply)
        return self._hides_thinking and not has_thinking

    def _account_for(self, request: LoweredRequest) -> None:
        self.request = request
        self._report.losses = [*self._asked.losses_of(request), *self._losses]

    async def written(self, reply: Reply) -> AsyncGenerator[Head | bytes]:
        """The response. It raises only before its head."""
        writer, asked, drafts = self._writer, self._asked, partial(_drafts_of, reply)
        schemas = {x.name: x.input_schema for x in asked.tools if isinstance(x, ToolSpec)}
        relay = Relay(
            writer,
            drafts,
            schemas,
            asked.calls,
            is_same_protocol=self._is_same,
            shows_thinking=self._shows_thinking,
        )
        if not writer.streams:
            await reply.read()
            outcome = self._finish(reply, relay)
            body = json_line(writer.whole(relay.outputs, outcome))
            yield self._head(reply, "application/json")
            yield body
            return
        more = await _more(reply)
        writer.begin(Usage())
        yield self._head(reply, writer.stream_type)
        try:
            while more:
                relay.take(reply._ready)
                reply._ready.clear()
                if data := b"".join(writer.frames) or writer.keep_alive:
                    writer.frames.clear()
                    yield data
                more = await _more(reply)
            writer.end(self._finish(reply, relay))
        except Exception as error:
            self._report.error = _as_failure(error)
            writer.fail(self._report.error)
        yield b"".join(writer.frames)

    def _head(self, reply: Reply, content_type: str) -> Head:
        self.follow_lessons(reply)
        headers = {"content-type": content_type, "cache-control": "no-cache"}
        headers[self._writer.request_id_header] = f"req_{self._writer.id}"
        return Head(200, headers | _loss_header(self._report))

    def follow_lessons(self, reply: Reply) -> None:
        if reply.request is not self.request:
            self._account_for(reply.request)

    def _finish(self, reply: Reply, relay: Relay) -> Outcome:
        assert reply.outcome is not None
        self._report.outcome = reply.outcome
        self.follow_lessons(reply)
        outcome = relay.finish(reply.outcome)
        self._report.losses += relay.losses
        self._report.losses += losses_at(self._asked.paths, outcome.losses)
        self._remember(relay)
        return outcome

    def _remember(self, relay: Relay) -> None:
        start, entries = relay.left_over()
        if not (
            self._needs_memory or self._writer.signs == "nothing" or any(map(is_of_use, entries))
        ):
            return
        text, thought = (
            "".join(each.text for each in relay.outputs if each.kind == kind)
            for kind in ("text", "thinking")
        )
        calls = [(each.call_id, each.args) for each in relay.outputs if each.kind == "tool_args"]
        self._fingerprint.add_reply(text, calls)
        envelope = sealed("", start, entries)
        # Two users may both say hello and get the same answer. The same calls mean a rerun.
        for key in {self._fingerprint.key(), self._fingerprint.key(thought)}:
            self._memory.put(key, envelope, replaces=bool(calls))


def _drafts_of(reply: Reply) -> list[Draft]:
    """What has arrived, with its calls mended as they will be at the end."""
    if reply.outcome:
        return reply.drafts
    so_far = Outcome(stop_reason="tool_use", model="")
    return checked_reply(reply._reader.drafts(), so_far, reply.request)[0]


async def _more(reply: Reply) -> bool:
    """Wait a while for deltas, and say whether the reply goes on."""
    try:
        async with asyncio.timeout(_QUIET_SECONDS) as quiet:
            return await reply._refill()
    except TimeoutError:
        if not quiet.expired():
            raise
        return True


def _writers() -> Iterator[tuple[WireProtocol, type[Writer]]]:
    """The installed protocols are loaded only if no built-in one will do."""
    for protocols in (lambda: map(protocol_of, BUILT_IN), lambda: installed_protocols().values()):
        yield from ((each, writer) for each in protocols() if (writer := each.writer()))


def _route_of(path: str, headers: Mapping[str, str]) -> _Route:
    """A path may have any prefix, since a client's base URL is anyone's choice."""
    for protocol, writer in _writers():
        for pattern in filter(None, (writer.counting_path, *writer.paths)):
            if found := re.search(f"{pattern}$", path[-2000:]):
                job = "count" if pattern == writer.counting_path else "reply"
                return _Route(protocol, writer, job, found.groupdict().get("model"))
    known = (each for each in _writers() if each[1].knows_client(path, headers))
    return _Route(*next(known, None) or next(each for each in _writers() if each[0].api == CHAT))


def _keys_of(request: Incoming) -> list[str]:
    keys = [request.headers.get(name, "").removeprefix("Bearer ") for name in _KEY_HEADERS]
    return keys + parse_qs(request.target.partition("?")[2]).get("key", [])


async def _read_json(request: Incoming, limit: int) -> Json:
    if request.headers.get("content-encoding", "identity") != "identity":
        raise _refusal("the bridge takes no compressed body", 415)
    too_large = _refusal(f"the body is past the limit of {limit} bytes", 413, "request_too_large")
    stated = request.headers.get("content-length", "").lstrip("0")
    if stated.isascii() and stated.isdigit() and int(stated[:20]) > limit:
        raise too_large
    data = bytearray()
    async for chunk in request.body:
        if len(data) + len(chunk) > limit:
            raise too_large
        data += chunk
    try:
        body = parse_json(bytes(data).removeprefix(b"\xef\xbb\xbf"))
    except ValueError as error:
        raise _refusal(f"the body is not JSON: {error}") from None
    if not isinstance(body, dict):
        raise _refusal("the body must be a JSON object")
    return body


def _refusal(message: str, status: int = 400, code: str | None = None) -> ProviderError:
    return InvalidRequestError(message, status=status, code=code)


def _as_failure(error: Exception) -> ProviderError:
    """What the client is told, with a status that it will understand."""
    if isinstance(error, TimelineError | LoweringError):
        return _refusal(str(error))
    if not isinstance(error, ProviderError):
        _log.error("a request failed with %s", type(error).__name__)
        _log_traceback(error)
        return ProviderError(f"the bridge failed with {type(error).__name__}", status=500)
    if not 400 <= (error.status or 0) < 600 or error.status == 500:
        error.status = 400 if isinstance(error, InvalidRequestError) else 502
    return error


def _log_traceback(error: Exception) -> None:
    # Its message could hold anything, such as a key or what a user said.
    _log.debug(
        "%s at:\n%s", type(error).__name__, "".join(traceback.format_tb(error.__traceback__))
    )


def _retry_headers(error: ProviderError) -> dict[str, str]:
    # The SDKs of OpenAI and Anthropic obey the first.
    headers = {"x-should-retry": "true" if error.retryable else "false"}
    if error.retry_after is not None and math.isfinite(error.retry_after):
        headers["retry-after"] = str(math.ceil(error.retry_after))
    return headers


def _counted(report: Report) -> str:
    counts = Counter(loss.reason for loss in report.losses)
    return ", ".join(f"{reason}={count}" for reason, count in counts.items())


def _loss_header(report: Report) -> dict[str, str]:
    return {"x-reins-losses": _counted(report)} if report.losses else {}
