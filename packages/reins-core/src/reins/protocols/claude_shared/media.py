"""The media, links and documents that Claude takes, and when it cites them."""

from bisect import bisect_left
from collections.abc import Iterator

from reins import Capabilities, Document
from reins.wire import History, Json, MediaLimits, Messages, Piece, Prompt, Trace, UserTurn

_GEMINI_UPLOADS = "https://generativelanguage.googleapis.com/"


def is_public(url: str, schemes: tuple[str, ...] = ("https://", "http://")) -> bool:
    """Whether a host can fetch it. An upload to the Gemini API has a URL, but needs its key."""
    return url.lower().startswith(schemes) and not url.startswith(_GEMINI_UPLOADS)


def claude_media_limits(profile: Capabilities) -> MediaLimits:
    """From platform.claude.com/docs/en/build-with-claude/vision."""
    return MediaLimits(
        image_size=5_000_000,
        image_side=8000,
        images=600 if has_long_window(profile) else 100,
        many_images=(20, 2000),
        pdf_pages=most_pdf_pages(profile),
        total_size=30_000_000,  # Of 32 MB for the request.
    )


_CITING = "documents are cited"
_DECIDED = "whether to cite"


def has_long_window(profile: Capabilities) -> bool:
    """Such a Claude takes 600 images and PDF pages in a request, and any other takes 100.

    From platform.claude.com/docs/en/build-with-claude, `vision` and `pdf-support`.
    """
    return profile.family == "claude" and profile.context_window >= 1_000_000


def most_pdf_pages(profile: Capabilities) -> int | None:
    if profile.family != "claude":
        return None
    return 600 if has_long_window(profile) else 100


def can_cite(profile: Capabilities) -> bool:
    """Through Converse, Nova, Llama, Mistral and DeepSeek reject citations (pydantic-ai)."""
    return profile.family == "claude"


def cites(
    document: Document, trace: Trace | None, turn: UserTurn, out: Messages, profile: Capabilities
) -> bool:
    """Count a document, and say whether it is sent with citations on.

    Claude cites all of a request's documents or none (pydantic-ai). The first turn that has any
    decides, so that a later one changes no bytes that are cached or signed.
    """
    if can_cite(profile) and out.claim(_DECIDED) and any(map(_asks_to_cite, _pieces(turn))):
        out.claim(_CITING)
    count_document(out)
    if _CITING in out.claimed:
        return True
    if trace and _asks_to_cite(document):
        trace.lose("uncited")
    return False


def count_document(out: Messages) -> None:
    """Take the next of the numbers by which citations point to documents."""
    claimed = out.claimed
    earlier = bisect_left(range(len(claimed)), True, key=lambda n: f"document {n}" not in claimed)
    out.claim(f"document {earlier}")


def valid_citations(citations: object, trace: Trace | None, out: Messages) -> object:
    """`citations`, less those of a document that the request does not hold.

    Those are a 400 that other projects report: "Invalid document index in document citation".
    """
    if not isinstance(citations, list):
        return citations
    kept = [
        each
        for each in citations
        if (number := cited_document(each)) is None or f"document {number}" in out.claimed
    ]
    if trace and len(kept) < len(citations):
        trace.lose("dropped_citations")
    return kept


def cited_document(citation: object) -> object:
    """The number of the document that a citation of Messages or Converse points to, if any."""
    if not isinstance(citation, dict):
        return None
    location = citation.get("location")
    for place in location.values() if isinstance(location, dict) else ():
        if isinstance(place, dict) and "documentIndex" in place:
            return place["documentIndex"]
    return citation.get("document_index")


def must_stop_citing(prompt: Prompt, history: History, format: object) -> bool:
    """Citations beside an output format are a 400 (agno-agi/agno#7513), so they give way."""
    if not (format and _CITING in history.claimed):
        return False
    prompt.ignore("cite", "the model gives no citations under an output schema")
    return True


def edited_blocks(history: History) -> Iterator[Json]:
    """Each block of each message. What is done to it holds for this request alone."""
    for at in range(len(history)):
        message = history[at]
        yield from message["content"]
        history[at] = message


def _pieces(turn: UserTurn) -> Iterator[Piece]:
    for result in turn.results:
        yield from result.content
    for message in turn.messages:
        yield from message.content


def _asks_to_cite(piece: Piece) -> bool:
    return isinstance(piece, Document) and piece.cite is True
