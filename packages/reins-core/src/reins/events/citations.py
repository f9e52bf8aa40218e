"""Citations in one form. They are stored as each host wrote them, and read here by their shape."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from typing import Any

from reins.events.envelope import Draft, Event
from reins.events.json import Json
from reins.events.payloads import ModelText, ProviderBlock

_Span = tuple[int, int]

# A program will put `url` in a link, so no other scheme counts as one.
_URL = re.compile(r"(?i)(https?|gs|s3)://\S")
_LINK = re.compile(r"\s*\(?\[.*\]\(\S+\)\s*")
_NUMBER = re.compile(r"\[(\d{1,4})\]")
_SENTENCE_END = re.compile(r"(?:[.!?](?:\[\d+\]|[*_\")])*\s|[。！？\n])\s*(?=[^\s(\[])")  # noqa: RUF001
_LONGEST_SENTENCE = 1000
_GEMINI_KEYS = frozenset({"groundingMetadata", "citationMetadata", "urlContextMetadata"})


@dataclass(frozen=True, slots=True, kw_only=True)
class Citation:
    """A source, and the model's words that it supports. What the host did not say is `None`."""

    url: str | None = None
    title: str | None = None
    text: str = ""
    """The words that it supports. They are the whole text where the host is no more exact."""
    start: int | None = None
    end: int | None = None
    """Where `text` is, in characters: in the event's text, or in `Reply.text`."""
    quote: str | None = None
    """The source's own words."""
    document: int | str | None = None
    """A document's index among those of the request, or the host's id for a file or source."""
    page: int | None = None
    """The page of that document, from 1."""


def citations(event: Event | Draft) -> list[Citation]:
    """What an event of a model cites. An entry that is malformed is left out."""
    if isinstance(event.payload, ProviderBlock):
        # Groq names the sources of an answer only among its search's results.
        tools = _objects(event.payload.block, "executed_tools")
        found = [each for tool in tools for each in _objects(tool, "search_results", "results")]
        return _distinct(_citation(each, "", None) for each in found)
    stored = (event.replay or {}).get("citations")
    if not (isinstance(event.payload, ModelText) and isinstance(stored, list)):
        return []
    text = event.payload.text
    grounding = [each for each in stored if isinstance(each, dict) and _GEMINI_KEYS & each.keys()]
    return _distinct(_grounded(grounding, text) if grounding else _listed(stored, text))


def citations_of_reply(drafts: Iterable[Draft]) -> list[Citation]:
    """The citations of all of a reply, placed in its joined text."""
    found, said = [], ""
    for draft in drafts:
        offset = len(said)
        said += draft.payload.text if isinstance(draft.payload, ModelText) else ""
        for each in citations(draft):
            # Gemini's all come with the last text, though their words may be in an earlier one.
            start = said.find(each.text) if each.start is None else offset + each.start
            is_placed = each.text and start >= 0
            found.append(
                replace(each, start=start, end=start + len(each.text)) if is_placed else each
            )
    return found


def _listed(stored: list[Any], text: str) -> Iterator[Citation]:
    marks: dict[int, list[int]] = {}
    for mark in _NUMBER.finditer(text):
        marks.setdefault(int(mark[1]), []).append(mark.end())
    for number, entry in enumerate(stored, 1):
        entry = {"url": entry} if isinstance(entry, str) else entry
        if not isinstance(entry, dict):
            continue
        # Perplexity lists its sources with no type, and the text points to them as `[1]`.
        if number in marks and not entry.keys() & {"type", "location"}:
            yield from (_citation(entry, text, _sentence(text, end)) for end in marks[number])
        else:
            inner = _at(entry, str(entry.get("type")))  # Chat has the fields one level down.
            entry = inner if isinstance(inner, dict) else entry
            yield _citation(entry, text, _span(entry, text))


def _span(entry: Json, text: str) -> _Span:
    """The words that an annotation is on. OpenAI's is on a link or a point that follows them."""
    start, end = (
        entry.get("start_index", entry.get("index")),
        entry.get("end_index", entry.get("index")),
    )
    if not (type(start) is int and type(end) is int and 0 <= start <= min(end, len(text)) and end):
        return 0, len(text)
    end = min(end, len(text))
    if start == end or (end - start <= _LONGEST_SENTENCE and _LINK.fullmatch(text, start, end)):
        return _sentence(text, start)[0], end
    return start, end


def _sentence(text: str, end: int) -> _Span:
    start = max(0, end - _LONGEST_SENTENCE)
    return max(
        (each.end() for each in _SENTENCE_END.finditer(text, start, end)), default=start
    ), end


def _grounded(entries: list[Json], text: str) -> Iterator[Citation]:
    """Gemini's: sources, and segments of the text that point to them, counted in bytes."""
    chunks: list[Any] = []
    found, data = [], text.encode(errors="replace")
    for entry in entries:
        if isinstance(more := _at(entry, "groundingMetadata", "groundingChunks"), list):
            # A stream repeats the list so far, or gives only what is new, and counts over it all.
            chunks = more if more[: len(chunks)] == chunks else chunks + more
        for support in _objects(entry, "groundingMetadata", "groundingSupports"):
            indexes = support.get("groundingChunkIndices")
            for index in indexes if isinstance(indexes, list) else ():
                if type(index) is int and 0 <= index < len(chunks):
                    found.append(
                        _segment(_source(chunks[index]), support.get("segment"), text, data)
                    )
        for key in ("citationSources", "citations"):
            recited = _objects(entry, "citationMetadata", key)
            found += (_segment(each, each, text, data) for each in recited)
    others = list(map(_source, chunks))
    for entry in entries:
        read = _objects(entry, "urlContextMetadata", "urlMetadata")
        others += (each for each in read if str(each.get("urlRetrievalStatus")).endswith("SUCCESS"))
    yield from found
    seen = {each.url or (each.title, each.quote) for each in found}
    for each in (_citation(source, text, (0, len(text))) for source in others):
        if (name := each.url or (each.title, each.quote)) not in seen:
            seen.add(name)
            yield each


def _source(chunk: object) -> Json:
    """What a chunk holds under `web`, `retrievedContext`, `maps` or a later kind."""
    values = chunk.values() if isinstance(chunk, dict) else ()
    return next((each for each in values if isinstance(each, dict)), {})


def _segment(source: Json, segment: object, text: str, data: bytes) -> Citation:
    first, last = _at(segment, "startIndex") or 0, _at(segment, "endIndex")
    if not (type(first) is int and type(last) is int and 0 <= first < last):
        first, last = 0, len(data)
    words = _string(segment, "text") or data[first:last].decode(errors="ignore")
    start = len(data[:first].decode(errors="ignore"))
    if not text.startswith(words, start):
        start = text.find(words)
    span = (start, start + len(words)) if start >= 0 else None
    return replace(_citation(source, text, span), text=words)


def _citation(entry: Json, text: str, span: _Span | None) -> Citation:
    location = entry.get("location")  # Converse has one object in it, named for its kind.
    entry = {**_source(location), **entry}
    address = _string(entry, "url", "uri", "retrievedUrl", "sourceUri", "link", "source")
    url = address if address and _URL.match(address) else None
    index = entry.get("document_index", entry.get("documentIndex"))
    named = _string(entry, "file_id", "documentName", "fileSearchStore") or (
        None if url else address
    )
    page = (
        _at(location, "documentPage", "start")
        or entry.get("start_page_number")
        or entry.get("pageNumber")
    )
    quoted = "".join(_string(each, "text") or "" for each in _objects(entry, "sourceContent"))
    return Citation(
        url=url,
        title=_string(entry, "title", "document_title", "filename", "file_name"),
        text=text[span[0] : span[1]] if span else "",
        start=span and span[0],
        end=span and span[1],
        quote=quoted or _string(entry, "cited_text", "snippet", "content", "summary", "text"),
        document=index if type(index) is int else named,
        page=page if type(page) is int else None,
    )


def _distinct(found: Iterable[Citation]) -> list[Citation]:
    named = (each for each in found if each.url or each.title or each.document is not None)
    return list(dict.fromkeys(named))


def _at(value: Any, *keys: str) -> Any:
    for key in keys:
        value = value.get(key) if isinstance(value, dict) else None
    return value


def _objects(value: object, *keys: str) -> list[Json]:
    listed = _at(value, *keys)
    return [each for each in listed if isinstance(each, dict)] if isinstance(listed, list) else []


def _string(holder: object, *keys: str) -> str | None:
    """The first text that is under one of `keys`."""
    values = (_at(holder, key) for key in keys)
    return next((each for each in values if each and isinstance(each, str)), None)
