"""The lessons in a rejection that names a part of the history, of a tool or of a schema."""

import re
from collections.abc import Iterator
from typing import Any

from reins.arrange.media import digest_of
from reins.arrange.rounds import MODEL_TYPES
from reins.bound.lessons.rejection import HISTORY, SCHEMAS, Ladder, Lesson, Rejection, name_of, walk
from reins.contract.capabilities import Facts
from reins.events.parts import Media
from reins.schemas.tree import STANDARD

_NOT = r"\b(not|no|cannot|can't|only|must|should|expected|invalid)\b|unsupp|unexp|unknown|不"
_ROLES = r"\b(roles?|messages?|turns?|conversation)\b"
_MISSING = r"missing|required|must be (passed|provided|present)|必须|缺"
_REASONING = r"reasoning (content|details|text)|assistant\W+reasoning|thinking blocks|'reasoning'"

_WORDINGS: tuple[tuple[tuple[str, ...], tuple[Facts, ...]], ...] = (
    # What the message must have, and the facts that may mend it, from the most precise on.
    (
        ("cache (control|point)|prompt caching|caching", r"\bttl\b"),
        ({"long_cache": False},),
    ),
    ((r"tools\W+\d+\W+(\w+\W+)?cache control",), ({"markers_on_tools": False},)),
    (("^(?!.*(system|messages|content)).*cache control", "extra"), ({"top_level_cache": False},)),
    (
        ("cache (control|point)|caching", f"{_NOT}|extra"),
        ({"cache_control": False}, {"cache_points": "nowhere"}),
    ),
    (
        ("reasoning content", _MISSING),
        ({"needs_reasoning_content": True}, {"least_reasoning": " "}),
    ),
    (("thought ?signature", _MISSING), ({"signed_calls": True, "unsigned_calls": False},)),
    (
        (_REASONING, f"{_NOT}|extra", r"messages?\b|input|assistant"),
        ({"plain_reasoning": False, "needs_reasoning_content": False, "chat_reasoning": False},),
    ),
    (("extra content", _NOT), ({"signed_calls": False},)),
    (("defer loading", _NOT), ({"deferred_tools": False},)),
    ((r"tool result\W+status|is error|status field", _NOT), ({"error_flag": False},)),
    ((r"\bstrict\b", r"tool|function|strict'? (is|mode)", _NOT), ({"strict_tools": False},)),
    (
        (r"(tool|function) ?(call|use)?\W{0,3}id\b|call id", r"length|pattern|must be|too long"),
        ({"call_ids": "plain"}, {"call_ids": "nine_characters"}),
    ),
    (
        (r"(tool|function)[\w .\[\]]{0,30}\bname", r"pattern|regular exp|must|invalid|only"),
        ({"tool_names": "no_hyphen"},),
    ),
    ((r"developer(?! instruction)", rf"{_ROLES}|variant|one of"), ({"developer_role": False},)),
    (
        (r"\bsystem\b", r"first|beginning|start|only one|at most one|multiple|after|follow|once"),
        ({"mid_conversation_system": False},),
    ),
    (
        (
            r"system\W+(role|message|prompt|instruction)|role\W+(\w+\W+){0,5}system|'system'"
            r"|developer instruction|'instructions'|instructions (is|are)",
            _NOT,
        ),
        ({"mid_conversation_system": False}, {"system_role": False}),
    ),
    (
        (r"'?user'? (\w+ ){0,2}(after|follow\w*) (\w+ )?'?tool|tool results? blocks? cannot be",),
        ({"user_after_results": False},),
    ),
    (
        (r"(start|begin)s? with (\w+ ){0,3}'?(user|human)|first (\S+ ){0,9}'?(user|human)", _ROLES),
        ({"starts_with_user": True},),
    ),
    (
        (r"prefill|(last|final|end with|ends? in) (\S+ ){0,9}'?(user|assistant)", _NOT),
        ({"prefill": False},),
    ),
    (
        (r"(single|one|multiple|parallel) (tool|function) calls?", r"only|not support|at once"),
        ({"one_call_per_turn": True},),
    ),
    (
        (r"content", r"tool calls", r"not both|both content|either content"),
        ({"text_beside_calls": False},),
    ),
    (
        (r"\bcontent\b", r"\bnull\b|none type|\bnil\b|valid string|required|missing|be a string"),
        ({"null_content": False},),
    ),
)

_OUT_OF_TURN = (
    (r"(user|tool) (system|developer)|assistant (system|developer)", "mid_conversation_system"),
    (r"tool user", "user_after_results"),
)
_KEYWORDS = STANDARD | {"nullable", "discriminator", "$schema", "$id", "$comment", "definitions"}
_STRUCTURE = ("type", "properties", "items", "required", "description")

_MEDIA = {
    "image": ("images", r"image|vision|picture|photo|\bvlm\b|图[片像]|\b(gif|png|jpe?g|webp)\b"),
    "document": ("documents", r"document(?!ation)|\bpdf|\bfiles?\b|文件"),
    "audio": ("audio", r"audio|音频"),
    "video": ("video", r"video|视频"),
}
_ANY_MEDIA = (
    r"multi ?modal|modalit|\bmedia\b|mime|多模态|text only|only (\w+ )?'?text|content\W+type"
    r"|content.{0,40}(be a|valid|expected( a)?) string|inline data"
)
_ANYONES = {"image/png", "image/jpeg"}  # A host that takes images takes these.
_LINK = r"\bur[li]s?\b|\blinks?\b|remote|https?\b"
_NOT_FETCHED = (
    r"download|fetch|retriev|\baccess|time[d ]*out|robots|unreachable|resolve|get request|下载"
    r"|\b40[34]\b|expired|not found|\bload|connect"
)
_OF_ONE_FILE = (
    r"(?<!response )format|mime|corrupt|damaged|decod|pars(e|ing)|process|not (a )?valid|pixel"
    r"|invalid (\w+ )?(image|file|audio|video|pdf|doc)|too (large|big|small|long)|exceed|\bsize"
    r"|dimension"
    r"|pages|password|encrypted|empty|identify|uploaded|(file|image|media) type|width|格式|解析"
)


def wordings(r: Rejection) -> Iterator[Ladder]:
    """One ladder, of all that the words may mean. Most of it does not apply to a given body."""
    found = [Lesson(x) for patterns, facts in _WORDINGS if r.says(*patterns) for x in facts]
    if r.says(r"alternat|successive|consecutive|interleav|in a row|same role", _ROLES):
        found += _turns(r)
    yield found


def _turns(r: Rejection) -> Iterator[Lesson]:
    """The words are the same for any turn that is out of place, so the body has to tell which."""
    history = next(r.body[key] for key in HISTORY if key in r.body)
    roles = " ".join(str(each.get("role")) for each in history).replace("model", "assistant")
    facts = {name: False for pattern, name in _OUT_OF_TURN if re.search(pattern, roles)}
    if re.match("(system )?assistant", roles):
        facts["starts_with_user"] = True
    if facts or re.search(r"\b(user|assistant) \1", roles):
        yield Lesson({**facts, "alternates": True})
    yield Lesson({"system_role": False, "alternates": True})


def schemas(r: Rejection) -> Iterator[Ladder]:
    sent = [x for key, x in walk(r.body) if key in (*SCHEMAS, "format") and isinstance(x, dict)]
    if not (sent and r.says(r"schema|param|tool|function|propert|grammar|response format|keyword")):
        return
    keys = {key for key, _ in walk(sent)}
    own_names = {
        name for key, x in walk(sent) if key == "properties" and isinstance(x, dict) for name in x
    }
    # A keyword that has more of a path after it only says where.
    named = [
        key
        for key in sorted(keys & _KEYWORDS - own_names - {*_STRUCTURE})
        if r.blames(rf"({name_of(key)})(?![.\[/]\w|', ')")
    ]
    if r.says("additional properties", r"false|required|supplied") or r.says("every key in prop"):
        yield [Lesson({"schema_dialect": "openai"}), Lesson({"strict_tools": False})]
    elif named and (r.is_unsupported or r.says(r"not (a )?valid|cannot|invalid|must not")):
        ladder = [Lesson({"rejected_schema_keywords": tuple(named)}, r.is_unsupported)]
        if not {"$ref", "$defs", "definitions"}.isdisjoint(named):
            ladder[:0] = [Lesson({"inline_references": True})]
        yield ladder
    elif r.says(r"\btype\b", r"missing|must have|specify|not repeating|required|a string"):
        yield [Lesson({"explicit_schema_types": True})]
    elif r.says(r"too (complex|many|large)|compil", "schema|grammar"):
        yield [Lesson({name: False}, False) for name in ("strict_tools", "structured_output")]


def media(r: Rejection) -> Iterator[Ladder]:
    kinds = [kind for kind, (_, words) in _MEDIA.items() if r.says(words)]
    is_dead = r.says(_NOT_FETCHED) and (bool(kinds) or r.says(_LINK + "|download|get request"))
    quoted = re.findall(r"\w+://[^\s'\"\\]+[^\s'\"\\.,:)]", str(r.error))
    is_any = r.says(_ANY_MEDIA)
    if not (kinds or is_dead or is_any or quoted):
        return
    old, new = _media_sent(r)
    parts = [each for each in old + new if each.type in kinds]
    parts = parts or (old + new if is_any or is_dead or not kinds or r.says(r"\bfile") else [])
    links = [each for each in parts if each.data is None]
    placed = _placed(r, parts) or [each for each in links if each.linked_url in quoted]
    if not (kinds or is_dead or is_any or placed):
        return
    ladder = [*_of_the_host(r, placed or parts, kinds)] if parts and not is_dead else []
    if parts and (is_dead or placed or r.says(_OF_ONE_FILE) or r.says(_LINK, "invalid")):
        suspects = links if is_dead and links else parts
        groups = [placed] if placed else _halves(suspects, old)
        for group in [suspects] if r.is_last else [*groups, suspects]:
            ladder.append(Lesson({"rejected_media": tuple(map(digest_of, group))}, shared=False))
    yield ladder


def _of_the_host(r: Rejection, parts: list[Media], named: list[str]) -> Iterator[Lesson]:
    """What holds for any user's media. A complaint that one file could cause never counts."""
    profile, kinds = r.profile, sorted({each.type for each in parts})
    most = [int(each) for each in r.figures if each.is_integer() and 0 < each < len(parts)]
    most = most or [1] * (len(parts) > 1 and r.says(r"\b(one|single|multiple) image"))
    if most and r.says(
        r"(at most|too many|more than|up to|max\w*|only|limit|multiple).{0,30}image"
    ):
        yield Lesson({"most_images": max(most)})
    is_refused = r.is_unsupported or r.says(r"\bnot an? |only|(be a|valid|expected( a)?) string")
    if r.says(r"role\W+(\w+\W+){0,2}'?(tool|user)|tool (result|message)|function response"):
        yield Lesson({"result_media": tuple(x for x in profile.result_media if x not in kinds)})
    if r.says(_LINK, r"base64|sources? (is|are)|(ur[li]|link)s (are|is)|s3|remote|external"):
        links = {"bucket" if r.says(r"\bs3|\bgs\b") else kind for kind in kinds}
        if is_refused or r.says("must be|expected"):
            yield Lesson({"links": tuple(x for x in profile.links if x not in links)})
    if not is_refused:
        return
    types = {each.mime for each in parts if r.blames(re.escape(each.mime))} - _ANYONES
    if types:
        yield Lesson({"rejected_media": tuple(sorted(types))})
    elif r.says(_OF_ONE_FILE):
        return
    elif named or len(kinds) == 1:
        yield Lesson({_MEDIA[kind][0]: False for kind in kinds})
    else:
        yield from (Lesson({_MEDIA[kind][0]: False}) for kind in kinds if kind != "image")
        yield Lesson({_MEDIA[kind][0]: False for kind in kinds})


def _media_sent(r: Rejection) -> tuple[list[Media], list[Media]]:
    """The media in the body: from before the model's last turn, and since."""
    old: list[Media] = []
    new: list[Media] = []
    sent = {each.event_id for each in r.request.landings if each.paths}
    for event in r.events:
        if event.type in MODEL_TYPES:
            old, new = old + new, []
        elif event.type in ("core.user_message", "core.tool_result") and event.id in sent:
            parts = (each for each in event.payload.content if isinstance(each, Media))
            new += (each for each in parts if _is_in(each, r.request.body.decode()))
    return old, new


def _is_in(part: Media, text: str) -> bool:
    return (part.linked_url or part.linked_file or (part.data or "?" * 9)[-200:]) in text


def _placed(r: Rejection, parts: list[Media]) -> list[Media]:
    """The parts at the paths that the host gives, such as `messages.0.content.1`."""
    said, found = f"{r.error.param} {r.error}", []
    for path in re.findall(rf"\b(?:{'|'.join(HISTORY)})[./\[]+\d[\w./\[\]]*", said):
        node: Any = r.body
        for step in re.findall(r"\w+", path):
            if isinstance(node, list) and step.isdecimal() and int(step) < len(node):
                node = node[int(step)]
            elif isinstance(node, dict) and step in node:
                node = node[step]
            else:
                break
        found += [each for each in parts if _is_in(each, str(node))]
    return found


def _halves(parts: list[Media], old: list[Media]) -> list[list[Media]]:
    """What the model has already read is the less likely to be at fault."""
    read = sum(each in old for each in parts)
    cut = read if 0 < read < len(parts) else len(parts) // 2
    return [parts[cut:], parts[:cut]] if cut else []
