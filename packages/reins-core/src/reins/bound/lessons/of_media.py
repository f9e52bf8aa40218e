"""The lessons in a rejection that names media.

Anyone can send a damaged file or a dead link. So a lesson is shared only if no single file could
have caused those words, and otherwise it takes that file out of its own conversation.
"""

import re
from collections.abc import Iterator

from reins.arrange.media import digest_of
from reins.arrange.rounds import MODEL_TYPES
from reins.bound.lessons.rejection import NOT_FETCHED, Ladder, Lesson, Rejection
from reins.events.parts import Media

_KINDS = {
    # Each kind's field in the profile, and how hosts name it.
    "image": ("images", r"image(?! model)|vision|picture|photo|vlm|图[片像]|gif|png|jpe?g|webp"),
    "document": ("documents", r"document(?!ation)|\bpdf|(?<!image )\bfiles?\b|文件"),
    "audio": ("audio", r"audio|音频"),
    "video": ("video", r"video|视频"),
}
_ANY_KIND = (
    r"multi ?modal|modalit|\bmedia\b|mime|多模态|text only|(only|expect\w*) (\w+ )?'?text"
    r"|(content|part|block)\W+type|type in content|inline data"
    r"|content.{0,40}\bstring|concatenate str|sequence, expected a string|plain text|be 'text'"
    r"|attachment|data ur[li]|base64|\bwidth\b"
)
_LINK = r"\bur[li]s?\b|\blinks?\b|remote|https?\b|\bip\b|domain|链接"
_FETCHING = r"download|get request|to host \w+\."
_NO_LINKS = r"base64|data ur[li]|sources? (is|are)|(ur[li]|link)s (are|is)|s3|remote|external"
_ONLY_TEXT = (
    r"\bnot an? |only|(part|content|block|item) type|expect\w* (\w+ ){0,3}text|'text'"
    r"|\bstr(ing)?\b|plain text|supported values|most 0\b"
    r"|model (is missing|lacks)|仅|纯文本"
)
_OF_ANY_FILE = (
    r"model|endpoint|document|input|content|variant|modal|vision|\bvlm|text|\bstr|image url|模型"
    r"|(image|file)\(?s\b|(video|audio) (url|is|not)"
)
_OF_THE_MODEL = r"mmproj|vision (add on|encoder|tower) is not|not an? (multi ?modal|vision|vlm)"
_OF_ONE_FILE = (
    r"corrupt|damaged|base64|codec|decod|pars(e|ing)|process|not (a )?valid|pixel|duration"
    r"|invalid (\w+ )?(image|file|audio|video|pdf|doc)|too (large|big|small|long)|exceed|\bsize"
    r"|dimension|pages|password|encrypted|empty|identify|uploaded|width|\bthan\b|resolution"
    r"|\bratio|\b(load|read|open)(ing)?\b|this (image|file|pdf|document)|animat|解析"
)
_FORMATS = r"\b(gif|png|jpe?g|webp|heic|mp[34]|wav|flac|ogg|webm|mpeg|mov)\b"
_OF_A_TYPE = (
    r"(?<!response )format|mime|格式|(file|image|media) type(?! '?(doc|image|audio|video))"
    f"|{_FORMATS}"
)
_A_FAULT = rf"{_LINK}|valid|illegal|fail|error|\bbad|must|expect|requir|only|无效|失败|错误"
_ALWAYS_TAKEN = ("image/png", "image/jpeg")  # By any host that takes images.


def media(r: Rejection) -> Ladder:
    kinds = [kind for kind, (_, words) in _KINDS.items() if r.blames(words)]
    is_any = r.says(_ANY_KIND)
    # With these statuses, a URL is more likely to be the host's own.
    of_a_link = r.says(_LINK) and r.error.status not in (403, 404)
    is_dead = r.says(NOT_FETCHED) and bool(kinds or is_any or of_a_link or r.says(_FETCHING))
    takes_no_links = r.says("(expected|must be) (an? )?base64") and not r.says(r"http|\bor\b")
    is_dead = is_dead or (of_a_link and r.says(r"valid\b") and not takes_no_links)
    old, new = _media_sent(r)
    parts = [each for each in old + new if each.type in kinds]
    if not parts and (is_any or is_dead or not kinds or r.says(r"\bfile")):
        parts = old + new
    links = [each for each in parts if each.data is None]
    is_dead = is_dead and bool(links)
    quoted, places = [each for each in links if each.linked_url in r.urls], str(r.places)
    placed = quoted or [each for each in parts if _is_in(each, places)]
    if not (parts and (kinds or is_any or is_dead or placed)):
        return []

    ladder = [] if is_dead else [*_of_the_host(r, placed or parts, bool(kinds), bool(quoted))]
    # To name an image is not enough, since a host may refuse what it shows in any words.
    is_faulted = kinds and r.is_invalid and (r.is_unsupported or r.says(_A_FAULT))
    if is_dead or placed or is_faulted or r.says(f"{_OF_ONE_FILE}|{_OF_A_TYPE}"):
        suspects = links if is_dead else parts
        groups = [placed] if placed else _halves(suspects, old)
        # The last try takes out all that may be at fault, so that no session stays blocked.
        for group in [suspects] if r.is_last else [*groups, suspects]:
            ladder.append(Lesson({"rejected_media": tuple(map(digest_of, group))}, shared=False))
    return ladder


def _of_the_host(
    r: Rejection, parts: list[Media], names_the_kind: bool, quotes_a_link: bool
) -> Iterator[Lesson]:
    profile, kinds = r.profile, sorted({each.type for each in parts})
    most = [int(each) for each in r.figures if each.is_integer() and 0 < each < len(parts)]
    most += [1] * (len(parts) > 1 and r.says(r"\b(one|single|multiple) image"))
    if most and r.says("image|图", "most|many|more than|up to|max|only|limit|multiple|多"):
        yield Lesson({"most_images": max(most)}, shared=not r.says(r"\b[km]b\b|size|pixel"))
    if r.places or r.says(r"role\W+(\w+\W+){0,2}'?(tool|user)|tool (result|message)|function res"):
        yield Lesson({"result_media": tuple(x for x in profile.result_media if x not in kinds)})

    is_refused = r.is_unsupported or r.says(_ONLY_TEXT)
    if (r.says(_LINK, _NO_LINKS) or r.says("only inline")) and (
        is_refused or r.says("must be|expected")
    ):
        links = ["bucket"] if r.says(r"\bs3|\bgs\b") else kinds
        facts = {"links": tuple(each for each in profile.links if each not in links)}
        yield Lesson(facts, shared=not quotes_a_link)
    if quotes_a_link or not is_refused:
        return
    if types := sorted({each.mime for each in parts if _refuses_its_type(r, each)}):
        yield Lesson({"rejected_media": tuple(types)})
    elif r.says(_OF_THE_MODEL) or r.says(_OF_ANY_FILE, f"^(?!.*({_OF_ONE_FILE}|{_OF_A_TYPE}))"):
        # Where the kind is not named, the rarer ones are the more likely.
        rarer = [] if names_the_kind else [each for each in kinds if each != "image"]
        for group in (*([each] for each in rarer), kinds):
            yield Lesson({_KINDS[each][0]: False for each in group})


def _refuses_its_type(r: Rejection, part: Media) -> bool:
    """The host names the type, or lists those that it takes without it."""
    if part.mime in _ALWAYS_TAKEN or r.says(_OF_ONE_FILE):
        return False
    subtype = part.mime.partition("/")[2].removeprefix("x-")
    name = re.escape(subtype) + {"mpeg": "|mp3", "quicktime": r"|\bmov\b"}.get(subtype, "")
    is_listed = len(set(re.findall(_FORMATS, r.words))) > 1 and not r.says(name)
    return is_listed or (r.blames(name) and not r.says(r"\bonly\b"))


def _media_sent(r: Rejection) -> tuple[list[Media], list[Media]]:
    """The media in the body: from before the model's last turn, and since."""
    old: list[Media] = []
    new: list[Media] = []
    body = r.request.body.decode()
    for event in r.events:
        if event.type in MODEL_TYPES:
            old += new
            new = []
        if event.type == "ext.provider_block":
            new += (x for x in event.payload.media if _is_in(x, body))
        elif event.type in ("core.user_message", "core.tool_result"):
            new += (x for x in event.payload.content if isinstance(x, Media) and _is_in(x, body))
    return old, new


def _is_in(part: Media, text: str) -> bool:
    # The end of the data is looked for, since a `data:` prefix may have been taken off its start.
    sign = part.linked_url or part.linked_file or (part.data or "").strip()[-200:]
    return bool(sign) and re.search(rf"{re.escape(sign)}=*['\"]", text) is not None


def _halves(parts: list[Media], old: list[Media]) -> list[list[Media]]:
    """What the model has already read is the less likely to be at fault."""
    read = sum(each in old for each in parts)
    cut = read if 0 < read < len(parts) else len(parts) // 2
    return [parts[cut:], parts[:cut]] if cut else []
