"""Takes reasoning through a client whose protocol is another's, and gives it back to its model.

An *entry* describes one draft of a reply: the whole of it if the client cannot hold it, and else
only its `replay`. An *envelope* is some entries with their home, written as a signature. What no
envelope took is kept in a bounded `Memory`.

Envelopes have no secret, so any process can open them. Anyone can make one too, so all that comes
out of one is a model's own output, which a client could have sent in that model's protocol.
"""

import base64
import re
import threading
from bisect import bisect_left, bisect_right
from collections import OrderedDict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from hashlib import blake2b
from itertools import groupby, pairwise
from typing import Any, Literal

from pydantic import ConfigDict, TypeAdapter
from typing_extensions import TypedDict

from reins.arrange.rounds import MODEL_TYPES
from reins.events.envelope import Draft, Event, new_id
from reins.events.json import Json, json_bytes, json_text, parse_json
from reins.events.payloads import Compaction, ModelText, ModelThinking, ProviderBlock, ToolCall
from reins.events.timeline import Timeline
from reins.wire.lifter.collect import Lifted, Lifter
from reins.wire.lifter.node import LiftLoss

_MARK = b"reins1"
# Google's SDK decodes a signature, and writes it again in the other alphabet.
_ENVELOPE = re.compile(base64.b64encode(_MARK).decode() + "[A-Za-z0-9+/_=-]*")
_SLOTS = ("thinkingSignature", "thoughtSignature")
_HOME = ("provider", "api", "model")
_OF_THE_LOG = ("afterSeq", "weighed")
_NEEDED = frozenset({"thoughtSignature", "continuationToken", "container"})
_MEMORY_BYTES = 32 * 1024 * 1024
_IN_DOUBT = "?"


class Entry(TypedDict):
    type: Literal["core.model_text", "core.model_thinking", "core.tool_call", "ext.provider_block"]
    replay: Json
    """With the home: `provider`, `api` and `model`."""
    payload: Json | None
    """It is there only for a draft that the client cannot hold."""
    place: str | int | None
    """A call's id, or how many characters of text came before a text, less white space."""
    indent: int
    """How much white space a text begins with."""


_CONTENTS = TypeAdapter(tuple[str, int, list[Entry]], config=ConfigDict(defer_build=True))
"""The reply's id, the place in it of the first entry, and the entries."""


def entries_of(drafts: Iterable[Draft], is_hidden: Callable[[Draft], bool]) -> Iterator[Entry]:
    said = 0
    for draft in drafts:
        replay = {key: v for key, v in (draft.replay or {}).items() if key not in _OF_THE_LOG}
        kind: Any = draft.type
        entry = Entry(type=kind, replay=replay, payload=None, place=None, indent=0)
        if is_hidden(draft):
            entry["payload"] = dict(draft.payload)
        elif isinstance(draft.payload, ToolCall):
            entry["place"] = draft.payload.tool_call_id
        elif isinstance(draft.payload, ModelText) and (text := draft.payload.text).strip():
            entry["place"], entry["indent"] = said, len(text) - len(text.lstrip())
            said += len(_unspaced(text))
        yield entry


def _unspaced(text: str) -> str:
    """Clients join, split and trim a reply's texts in their own ways. This part stays the same."""
    return "".join(text.split())


def is_needed(entry: Entry) -> bool:
    """Whether the model would miss it."""
    return entry["payload"] is not None or not _NEEDED.isdisjoint(entry["replay"])


def is_of_use(entry: Entry) -> bool:
    """Whether it says more than its home, such as an item's id or a text's citations."""
    return is_needed(entry) or bool(entry["replay"].keys() - {*_HOME, "prefixDigest"})


def sealed(reply_id: str, start: int, entries: Sequence[Entry]) -> str:
    data = json_bytes([reply_id, start, entries])
    return base64.b64encode(_MARK + _checksum(data) + data).decode()


def _checksum(data: bytes) -> bytes:
    return blake2b(data, digest_size=6).digest()


def _opened(envelope: str) -> tuple[str, int, list[Entry]]:
    """Raises `ValueError` for one that is damaged or holds what no model writes."""
    data = base64.urlsafe_b64decode(envelope + "==")[len(_MARK) :]
    if data[:6] != _checksum(data[6:]):
        raise ValueError("the checksum is wrong")
    contents = _CONTENTS.validate_python(parse_json(data[6:]))
    for entry in contents[2]:
        if not all(type(entry["replay"].get(key)) is str for key in _HOME):
            raise ValueError("it names no home")
        if not entry["replay"].keys().isdisjoint(_OF_THE_LOG):
            raise ValueError("it speaks of other events")
        if entry["payload"] is not None:
            match _draft(entry).payload:
                case ModelThinking() | ModelText(text=""):
                    pass
                case ProviderBlock(block=block) if block.get("role") in (None, "assistant"):
                    pass
                case _:
                    raise ValueError("it holds more than a model keeps from its client")
    return contents


def _draft(entry: Entry) -> Draft:
    return Draft(
        type=entry["type"], actor="model", payload=entry["payload"], replay=entry["replay"]
    )


class Memory:
    """Envelopes by their `Fingerprint`. The least recently used give way."""

    def __init__(self, most_bytes: int = _MEMORY_BYTES) -> None:
        self._kept: OrderedDict[bytes, str] = OrderedDict()
        self._room = self._most = most_bytes
        self._lock = threading.Lock()

    def get(self, key: bytes) -> str | None:
        with self._lock:
            if key in self._kept:
                self._kept.move_to_end(key)
            envelope = self._kept.get(key)
        return None if envelope is _IN_DOUBT else envelope

    def put(self, key: bytes, envelope: str, *, replaces: bool = True) -> None:
        """Unless it `replaces` another envelope of that key, both are forgotten."""
        with self._lock:
            is_rival = not replaces and self._kept.get(key, envelope) != envelope
            if is_rival or _size(envelope) > self._most // 4:
                envelope = _IN_DOUBT
            self._room += _size(self._kept.pop(key, "")) - _size(envelope)
            self._kept[key] = envelope
            while self._room < 0:
                self._room += _size(self._kept.popitem(last=False)[1])


def _size(envelope: str) -> int:
    return len(envelope) + 256 if envelope else 0  # With its key, and its place in the dict.


class Fingerprint:
    """A digest of a client and its conversation, so that no other gets what is remembered."""

    def __init__(self, *start: str, has_call_ids: bool = True) -> None:
        self._digest, self._has_call_ids = blake2b(digest_size=16), has_call_ids
        for text in start:
            self._add(text)

    def add_input(self, event: Event) -> None:
        for part in getattr(event.payload, "content", None) or [event.payload]:
            self._add(getattr(part, "text", None) or getattr(part, "data", None) or repr(part))

    def add_reply(self, text: str, calls: Iterable[tuple[str, object]]) -> None:
        """Each call is its id and its arguments. Many hosts use the same ids each time."""
        self._add(_unspaced(text))
        written = (id * self._has_call_ids + json_text(args) for id, args in calls)
        self._add(" ".join(sorted(written)))

    def key(self, thought: str = "") -> bytes:
        """For the last reply. Only a client that sends its reasoning back has the `thought`."""
        digest = self._digest.copy()
        digest.update(_unspaced(thought).encode(errors="surrogatepass"))
        return digest.digest()

    def _add(self, text: str) -> None:
        self._digest.update(b"%d:%b" % (len(text), text.encode(errors="surrogatepass")))


def restored(
    events: Sequence[Event],
    paths: dict[str, str],
    fingerprint: Fingerprint,
    memory: Memory,
    may_lack: Callable[[list[Event]], bool] | None = None,
) -> tuple[list[Event], list[LiftLoss]]:
    """Lifted `events`, with each reply as its model wrote it. They and `paths` are changed.

    A reply that is not remembered is a loss if it `may_lack` reasoning that only the memory had.
    """
    out: list[Event] = []
    losses = []
    for after_seq, group in groupby(events, _reply_of):
        run = list(group)
        if after_seq is None:
            for event in run:
                fingerprint.add_input(event)
            _append(out, run)
            continue
        path, payloads = paths.get(run[0].id, ""), [event.payload for event in run]
        calls = [each for each in payloads if isinstance(each, ToolCall)]
        fingerprint.add_reply(
            "".join(each.text for each in payloads if isinstance(each, ModelText)),
            ((each.tool_call_id, each.args if each.is_complete else {}) for each in calls),
        )
        thought = "".join(each.text for each in payloads if isinstance(each, ModelThinking))
        remembered = memory.get(fingerprint.key(thought))
        envelopes = [*_take_envelopes(run), *filter(None, [remembered])]
        is_prefill = run[-1] is events[-1] and not calls
        for event in run:
            _replay(event)["afterSeq"] = len(out)
        if envelopes:
            entries, is_damaged = _entries_in(envelopes)
            if is_damaged:
                detail = "a signature was changed since the bridge wrote it, so it is left out"
                losses.append(LiftLoss(path, "damaged_reasoning", detail))
            run = list(_as_written(_less_copies(run, entries), entries, run[0]))
            for event in run:
                paths.setdefault(event.id, path)
        if may_lack and run and not (remembered or is_prefill) and may_lack(run):
            detail = "the bridge does not remember this reply, so any reasoning in it is not sent"
            losses.append(LiftLoss(path, "forgotten_reasoning", detail))
        _append(out, run)
    return out, losses


def unwrapped(lifter: Lifter) -> Lifted:
    """What was lifted, with any envelopes opened."""
    lifted = lifter.lifted()
    replays = [replay for event in lifted.timeline if (replay := event.replay)]
    held = (replay[slot] for slot in _SLOTS for replay in replays if slot in replay)
    if not any(_ENVELOPE.search(each) for each in held if isinstance(each, str)):
        return lifted
    copies = [e.model_copy(update={"replay": e.replay and {**e.replay}}) for e in lifted.timeline]
    events, losses = restored(copies, lifter.paths(), Fingerprint(), Memory())
    timeline = Timeline(Event(**vars(event)) for event in events)  # Read-only again.
    return replace(lifted, timeline=timeline, losses=lifted.losses + losses)


def _reply_of(event: Event) -> object:
    return _replay(event).get("afterSeq", 0) if event.type in MODEL_TYPES else None


def _replay(event: Event) -> Json:
    return event.replay or {}


def _append(events: list[Event], more: list[Event]) -> None:
    for event in more:
        if event.seq != (seq := len(events) + 1):
            # Nobody else has these events yet, and a copy of each would cost as much as lifting.
            vars(event)["seq"] = seq
            if isinstance(event.payload, Compaction):
                vars(event.payload)["covers_seq"] = (seq, seq)
        events.append(event)


def _take_envelopes(reply: list[Event]) -> Iterator[str]:
    for replay in map(_replay, reply):
        for slot in _SLOTS:
            if type(held := replay.get(slot)) is str and (found := _ENVELOPE.search(held)):
                del replay[slot]
                yield found[0]


def _entries_in(envelopes: list[str]) -> tuple[list[Entry], bool]:
    """The entries in order, and whether any envelope was damaged. A later one corrects."""
    replies: dict[str, dict[int, Entry]] = {}
    is_damaged = False
    for envelope in envelopes:
        try:
            reply_id, start, entries = _opened(envelope)
        except ValueError:
            is_damaged = True
        else:
            reply_id = reply_id or next(reversed(replies), "")  # What is remembered names none.
            replies.setdefault(reply_id, {}).update(enumerate(entries, start))
    return [reply[at] for reply in replies.values() for at in sorted(reply)], is_damaged


def _less_copies(reply: list[Event], entries: list[Entry]) -> list[Event]:
    """Without the reasoning and media that the client was shown. Entries have the originals."""
    blocks = (each for each in entries if each["type"] == "ext.provider_block" and each["payload"])
    has_media = any(_draft(each).payload.media for each in blocks)
    return [
        each
        for each in reply
        if not isinstance(payload := each.payload, ModelThinking)
        and not (has_media and isinstance(payload, ProviderBlock) and payload.media)
    ]


def _as_written(shown: list[Event], entries: list[Entry], first: Event) -> Iterator[Event]:
    """What the client kept of a reply, with what it could not hold put back in its place."""

    def unhidden(entry: Entry) -> Event:
        replay = {**entry["replay"], "afterSeq": _replay(first)["afterSeq"]}
        return _draft({**entry, "replay": replay}).placed(first.session_id, first.seq)

    places: dict[tuple[str, object], list[int]] = {}
    for index, entry in reversed(list(enumerate(entries))):
        if entry["payload"] is None:
            places.setdefault((entry["type"], entry["place"]), []).append(index)
    # Some clients drop or change a call's id. Such calls are paired in their order.
    ids = {event.payload.tool_call_id for event in shown if isinstance(event.payload, ToolCall)}
    strays = [key for key in places if key[0] == "core.tool_call" and key[1] not in ids]
    unpaired = sorted((at for key in strays for at in places[key]), reverse=True)
    done = 0
    for event, place in _placed(shown, entries):
        own = places.get((event.type, place), unpaired if event.type == "core.tool_call" else None)
        at = own.pop() if own else None
        while done < len(entries) and (entries[done]["payload"] if at is None else done <= at):
            if entries[done]["payload"]:
                yield unhidden(entries[done])
            done += 1
        if entries:
            _send_home(event, entries[done - 1 if at is None else at], is_own=at is not None)
        yield event
    yield from (unhidden(each) for each in entries[done:] if each["payload"])


def _placed(shown: list[Event], entries: list[Entry]) -> Iterator[tuple[Event, object]]:
    """Each event with its `Entry.place`. Texts that the client joined are parted again."""
    indents = {at: each["indent"] for each in entries if isinstance(at := each["place"], int)}
    starts, said = sorted(indents), 0
    for event in shown:
        if not isinstance(event.payload, ModelText):
            yield event, getattr(event.payload, "tool_call_id", None)
            continue
        text = event.payload.text
        size = len(_unspaced(text))
        if inside := starts[bisect_right(starts, said) : bisect_left(starts, said + size)]:
            letters = [at for at, letter in enumerate(text) if not letter.isspace()]
            cuts = [max(letters[n - said] - indents[n], letters[n - said - 1] + 1) for n in inside]
            for place, (a, b) in zip([said, *inside], pairwise([0, *cuts, None]), strict=True):
                # A cache marker names the event's id, and stands at its end.
                id, payload = new_id() if b else event.id, ModelText(text=text[a:b])
                replay = {key: v for key, v in _replay(event).items() if key != "citations"}
                yield (
                    event.model_copy(update={"id": id, "payload": payload, "replay": replay}),
                    place,
                )
        elif text:  # An empty one was there only to hold an envelope.
            yield event, said if size else None
        said += size


def _send_home(event: Event, entry: Entry, *, is_own: bool) -> None:
    replay, known = _replay(event), entry["replay"]
    if replay.get("api") != known["api"]:
        for key in replay.keys() - {"afterSeq"}:
            del replay[key]
    replay.update(known if is_own else {key: known[key] for key in _HOME})
