"""What a target demands of a history, as data."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from functools import partial
from typing import Literal

from reins.contract.capabilities import Capabilities
from reins.contract.model import Effort
from reins.events.json import Json, joined_surrogates
from reins.events.parts import Media

_DIGEST_LENGTH = 9
_MOST_ROOM_FOR_TEXT = 2_000_000
_PDF = "application/pdf"
GEMINI_UPLOADS = "https://generativelanguage.googleapis.com/"
YOUTUBE = re.compile(r"https?://((www|m)\.)?(youtube\.com|youtu\.be)/", re.IGNORECASE)


class Names:
    """The legal call ids or tool names: a class of `characters`, and a range of lengths.

    Letters and digits must be legal. `first` narrows the first character.
    """

    def __init__(
        self,
        characters: str = "a-zA-Z0-9_-",
        *,
        first: str | None = None,
        shortest: int = 1,
        longest: int = 64,
    ) -> None:
        legal = f"[{first or characters}][{characters}]{{{shortest - 1},{longest - 1}}}"
        self.allows: Callable[[str], object] = re.compile(legal).fullmatch
        self._illegal = re.compile(f"[^{characters}]")
        self._stem_length = max(0, longest - _DIGEST_LENGTH - 1)

    def substitute(self, name: str, salt: int = 0) -> str:
        """A legal stand-in. It ends in a digest of the whole name, since a cut could collide."""
        import hashlib  # It loads OpenSSL, which most first requests do not need.

        name = joined_surrogates(name)
        hashed = hashlib.sha256(f"{salt}:{name}".encode(errors="backslashreplace")).hexdigest()
        digest = "r" + hashed[: _DIGEST_LENGTH - 1]
        stem = self._illegal.sub("_", name[: self._stem_length])
        readable = f"{stem}_{digest}"
        return readable if stem and self.allows(readable) else digest


NINE_CHARACTERS = Names("a-zA-Z0-9", shortest=9, longest=9)
TOOL_NAMES = {"no_hyphen": Names("a-zA-Z0-9_"), "letter_first": Names(first="a-zA-Z_")}


@dataclass(frozen=True, slots=True, kw_only=True)
class MediaLimits:
    """Limits on media. Sizes count base64 characters, and `None` is no limit."""

    image_size: int | None = None
    image_side: int | None = None
    images: int | None = None
    document_size: int | None = None
    documents: int | None = None
    pdf_pages: int | None = None
    """Of all documents together."""
    total_size: int | None = None
    many_images: tuple[int, int] | None = None
    """Past this many images, none may have a side longer than this."""


def _no_names(holder: Json) -> Iterable[str]:
    return ()


def has_signature(text: str, replay: Json) -> bool:
    """Whether reasoning is signed, which is what most protocols need to replay it."""
    signature = replay.get("thinkingSignature")
    return isinstance(signature, str) and signature != ""


@dataclass(frozen=True, slots=True, kw_only=True)
class Rules:
    """What `arrange` must make true of the turns that it hands to an encoder.

    A rule says what the protocol can carry. What the model takes is in its profile, by which
    reins narrows these rules.
    """

    call_ids: Names
    tool_names: Names
    own_call_ids: Names | None = None
    """The legal ids of the model's own calls, where they are more than those of others."""

    schemas: Literal["claude", "converse", "gemini", "ollama", "openai"] | None = None
    """Whose part of JSON Schema the protocol takes. With `None`, schemas go as they are given."""

    user_media: frozenset[str] = frozenset()
    """The media types that a user message can hold."""
    result_media: frozenset[str] = frozenset()
    """The media types that a result can hold. Others of `user_media` follow the results."""
    media_in_errors: bool = True
    """A failed result can hold that media too."""
    longest_result: int | None = None
    """The most characters of text that one result can hold."""
    takes_link: Callable[[Media], bool] | None = None
    """Whether a part with a `url`, or a `file_id` of this host, and no `data`, can be sent."""
    cites_documents: bool = False
    """A document can ask for citations."""
    media_limits: MediaLimits = MediaLimits()
    document_name: Callable[[str], str | None] | None = None
    """A document's name as it can be sent, where not every name can. It gives `None` for none."""
    documents_need_text: bool = False
    """User content that holds a document must hold text too."""
    tool_references: bool = False
    """Tools can be deferred, and a result can refer to them."""
    finds_tools: Callable[[Json], bool] | None = None
    """Whether a `ProviderTool` searches among deferred tools, so that all of them can be."""
    error_flag: bool = False
    """A result can be marked as failed."""
    blank_text: bool = False
    """Text that is only white space is legal. Empty text is never sent."""

    system_notes: Literal["anywhere", "before_model", "never"] = "never"
    """`before_model`: only after user content, and last or just before a model turn."""
    tool_changes: Literal["none", "additions", "notices", "any"] = "none"
    """What `encode_change` can say. With `notices`, a removal is only told of, in words."""
    effort_changes: bool = False
    usual_effort: Effort | None = None
    """The level that no stated effort comes to, where a change can lead to it or from it."""
    starts_with_user: bool = False
    alternates: bool = False
    """Two user turns, or two model turns, cannot follow each other."""
    user_after_results: bool = True
    """User content can follow results with no model turn between."""
    documents_after_results: bool = True
    """That content can hold a document."""
    calls_last: bool = False
    """Nothing can stand between a turn's calls and their results."""
    prefill: bool = False
    """A history can end in the model's own text, which it then continues."""

    continues_by_token: bool = False
    """A reply whose `replay` ends in a `continuationToken` goes on when its request is resent."""

    replayable: Callable[[str, Json], bool] = has_signature
    """Whether reasoning with this text and `replay` has what replay needs."""
    signs_parts: bool = False
    """Text and calls carry signatures too, as `thoughtSignature`, so signed empty text is sent."""
    placeholder_signature: str | None = None
    """A turn's first call must be signed. This is sent where it has no signature of its own."""
    lone_reasoning: Literal["keep", "needs_content", "needs_follower"] = "keep"
    """Reasoning needs other content in its turn, or needs some after it."""
    takes_block: Callable[[Json], bool] | None = None
    """Whether a provider block from home can be sent. `None`: the protocol has no blocks."""
    block_link: Callable[[Json], tuple[str | None, str | None]] | None = None
    """The id of the server call that a block opens, and that of the one that it closes."""
    resumes_block: Callable[[Json], bool] | None = None
    """Whether a history can end while this server call is open. `None`: any can."""
    names_of_block: Callable[[Json], Iterable[str]] = _no_names
    """The names by which later items point to a block."""
    points_to: Callable[[Json], Iterable[str]] = _no_names
    """The names that a block, or a `replay`'s `citations` and `fields`, cannot be sent without."""
    replaces_history: Callable[[Json], bool] | None = None
    """Whether a block must be sent first, in place of all that its request held."""
    hides_history: Callable[[Json], bool] | None = None
    """Whether the host reads a block in place of all that is sent before it."""
    pauses: bool = True
    """A reply can stop inside a server tool's work, and a later one take that work up."""


def narrowed(rules: Rules, profile: Capabilities) -> Rules:
    """What the protocol can carry, less what this model or its host does not take."""
    limits, takes_link = rules.media_limits, rules.takes_link
    if size := profile.largest_request:
        limits = replace(limits, total_size=size - min(size // 10, _MOST_ROOM_FOR_TEXT))
    if profile.call_ids == "plain":
        ids = Names() if rules.call_ids.allows("call.0:a") else rules.call_ids
        rules = replace(rules, call_ids=ids, own_call_ids=None)
    in_results = (mime for mime in rules.result_media if _kind_of(mime) in profile.result_media)
    return replace(
        rules,
        user_media=_read_by(profile, rules.user_media),
        result_media=_read_by(profile, in_results),
        media_in_errors=rules.media_in_errors and profile.media_in_failed_results,
        takes_link=takes_link and partial(_follows, profile.links, takes_link),
        media_limits=replace(
            limits,
            images=profile.most_images or limits.images,
            image_size=profile.largest_image or limits.image_size,
        ),
        error_flag=rules.error_flag and profile.error_flag,
        starts_with_user=rules.starts_with_user or profile.starts_with_user or profile.alternates,
        alternates=rules.alternates or profile.alternates,
        user_after_results=rules.user_after_results and profile.user_after_results,
        documents_after_results=rules.documents_after_results and profile.documents_after_results,
        calls_last=rules.calls_last or profile.calls_last,
        tool_changes=rules.tool_changes if profile.tool_changes and profile.takes_tools else "none",
        effort_changes=rules.effort_changes and profile.effort_changes,
    )


def _kind_of(mime: str) -> str:
    kind = mime.partition("/")[0]
    return "document" if kind in ("application", "text") else kind


def _read_by(profile: Capabilities, types: Iterable[str]) -> frozenset[str]:
    def is_read(mime: str) -> bool:
        if mime.startswith("application/"):
            return profile.input_files == "office" or (profile.input_files, mime) == ("pdf", _PDF)
        return mime != "image/gif" or profile.takes_gif

    return frozenset(filter(is_read, types))


def _follows(links: tuple[str, ...], can_carry: Callable[[Media], bool], part: Media) -> bool:
    url = part.linked_url
    if url is None or url.startswith(GEMINI_UPLOADS):
        is_followed = "file_id" in links
    elif url.startswith(("s3://", "gs://")):
        is_followed = "bucket" in links
    else:
        is_followed = part.type in links or ("youtube" in links and bool(YOUTUBE.match(url)))
    return is_followed and can_carry(part)
