"""The lessons in a rejection that names a role, a field of a message, a tool or a schema."""

import re
from collections.abc import Iterator

from reins.bound.lessons.rejection import (
    HISTORY,
    INVALID,
    SCHEMAS,
    UNSUPPORTED,
    Ladder,
    Lesson,
    Rejection,
    name_of,
    plain,
    terms_of,
    walk,
)
from reins.contract.capabilities import Facts
from reins.schemas.tree import STANDARD

_NOT = rf"{UNSUPPORTED}|{INVALID}|\bnot\b|\bonly\b"
_NO_SUCH_ROLE = rf"{UNSUPPORTED}|invalid (\w+ )?role|one of|(be|expected) '?(user|assistant)"
_BAD_ID = r"length|pattern|must be|too long|invalid\W+(tool|call)|id\W+(is )?invalid"
_MISSING = r"missing|required|must be (passed|provided|present)|必须|缺"
_REASONING = r"reasoning (content|details|text)|assistant\W+reasoning|thinking blocks|'reasoning'"
_NO_REASONING = dict.fromkeys(
    ("plain_reasoning", "needs_reasoning_content", "chat_reasoning"), False
)

_WORDINGS: tuple[tuple[tuple[str, ...], tuple[Facts, ...]], ...] = (
    # What the message must have, and the facts that may mend it, from the most precise on.
    (
        ("cache (control|point)|prompt caching|caching", r"\bttl\b"),
        ({"long_cache": False},),
    ),
    ((r"tools\W+\d+\W+(\w+\W+)?cache control",), ({"markers_on_tools": False},)),
    (("^(?!.*(system|messages|content)).*cache control", "extra"), ({"top_level_cache": False},)),
    (
        ("cache (control|point)|caching", UNSUPPORTED),
        ({"cache_control": False}, {"cache_points": "nowhere"}),
    ),
    (
        ("reasoning content", _MISSING),
        (
            {"needs_reasoning_content": True},
            {"needs_reasoning_content": True, "least_reasoning": " "},
        ),
    ),
    (("thought ?signature", _MISSING), ({"signed_calls": True, "unsigned_calls": False},)),
    (
        (_REASONING, UNSUPPORTED, r"messages?\b|input|assistant"),
        (_NO_REASONING,),
    ),
    ((r"expected\W+thinking.*found",), ({"loop_needs_reasoning": True},)),
    ((r"tool result\W+status|is error|status field", _NOT), ({"error_flag": False},)),
    ((r"\bstrict\b", r"tool|function|strict'? (is|mode)", _NOT), ({"strict_tools": False},)),
    (
        (r"(tool|call|use)s?\W{1,3}(\d+\W+)?id\b", _BAD_ID),
        ({"call_ids": "plain"}, {"call_ids": "nine_characters"}),
    ),
    ((r"\bname", r"(start|begin) with a letter"), ({"tool_names": "letter_first"},)),
    (
        (r"(tool|function)[\w .\[\]]{0,30}\bname", r"pattern|regular exp|must|invalid|only"),
        ({"tool_names": "no_hyphen"},),
    ),
    (
        (r"\bsystem\b", r"first|beginning|start|only one|at most one|multiple|after|follow|last"),
        ({"mid_conversation_system": False},),
    ),
    (
        (
            r"system\W+(role|message|prompt|instruction)|role\W+(\w+\W+){0,5}system|'system'"
            r"|developer instruction|'instructions'|instructions (is|are)|: instructions",
            _NO_SUCH_ROLE,
        ),
        ({"mid_conversation_system": False}, {"system_role": False}),
    ),
    (
        (r"'?user'? (\w+ ){0,2}(after|follow\w*) (\w+ )?'?tool|tool results? blocks? cannot be",),
        ({"user_after_results": False},),
    ),
    (("prefill",), ({"prefill": False},)),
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

_ORDER = (
    r"\broles?\b|(first|last|final) (\w+ )?(message|turn)|\border\b|(start|begin|end)s? with"
    r"|角色|顺序"
)
_OUT_OF_TURN: tuple[tuple[str, str, Facts], ...] = (
    # A pattern in the body's roles, the words that point to it, and what mends it.
    ("developer", "developer|unexpected|unknown", {"developer_role": False}),
    (" system", "system|last", {"mid_conversation_system": False}),
    ("^(system )?assistant", "first|start|begin", {"starts_with_user": True}),
    ("assistant$", "last|final|end|prefill", {"prefill": False}),
    ("tool user", "tool", {"user_after_results": False}),
    (r"\b(user|assistant) \1", "user", {"alternates": True}),
)
_REMOVALS: tuple[Facts, ...] = (
    # Each takes something out of some bodies. They go from the mildest on.
    {"cache_control": False},
    {"cache_points": "nowhere"},
    {"tool_changes": False},
    {"effort_changes": False},
    {"signed_calls": False},
    {"prefix_flag": False},
    {"developer_role": False},
    {"error_flag": False},
    {"strict_tools": False},
    {"deferred_tools": False},
    {"result_media": ()},
    _NO_REASONING,
    {"structured_output": False},
)
# Every body has these, so to name one says nothing.
_EVERYDAY = {*HISTORY, "content", "text", "type", "role", "name", "id", "user", "parts", "data"}
_KEYWORDS = STANDARD | {"nullable", "discriminator", "$schema", "$id", "$comment", "definitions"}
_STRUCTURE = ("type", "properties", "items", "required", "description")


def wordings(r: Rejection) -> Iterator[Ladder]:
    """One ladder, of all that the words may mean. Most of it does not apply to a given body."""
    found = [Lesson(x) for patterns, facts in _WORDINGS if r.says(*patterns) for x in facts]
    yield [*found, *_turns(r)]


def terms(r: Rejection) -> Iterator[Ladder]:
    """For a word of the body that no row knows: the mildest fact that takes it out."""
    named = frozenset(each for each in terms_of(r.body) - _EVERYDAY if r.blames(_pattern(each)))
    if named and r.is_invalid:
        yield [Lesson(facts, r.is_unsupported, removes=named) for facts in _REMOVALS]


def _pattern(term: str) -> str:
    outer, _, key = term.rpartition(".")
    return (
        rf"{re.escape(plain(outer))}\W+(\d+\W+)?{re.escape(plain(key))}\b"
        if outer
        else name_of(key)
    )


def _turns(r: Rejection) -> Iterator[Lesson]:
    """Hosts word a turn that is out of place in every way, so the body has to tell which it is."""
    alternate = r.says(r"alternat|successive|consecutive|interleav|in a row|same role|交替")
    if not (r.is_invalid and (alternate or r.says(_ORDER)) and not r.says(r"\bids?\b")):
        return
    history = next((r.body[key] for key in HISTORY if key in r.body), ())
    roles = " ".join(str(each.get("role")) for each in history).replace("model", "assistant")
    found = [(words, facts) for pattern, words, facts in _OUT_OF_TURN if re.search(pattern, roles)]
    yield from (Lesson(facts) for words, facts in found if r.says(words) and not alternate)
    if found:
        facts = {name: value for _, facts in found for name, value in facts.items()}
        yield Lesson(facts | {"alternates": True} if alternate else facts)
    if alternate:  # To some templates a system prompt is a user's turn.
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
        if r.blames(rf"({name_of(key)})(?![.\[/]\w)")
    ]
    named += ["pattern"] * ("pattern" in keys and r.says(r"\bregex|look ?(ahead|around|behind)"))
    named += ["format"] * ("format" in keys and r.says(r"(valid|unsupported|unknown) format"))
    if r.says("additional properties", r"false|required|supplied") or r.says("every key in prop"):
        ladder = [Lesson({"schema_dialect": "openai"}), Lesson({"strict_tools": False})]
    elif r.says(r"top level|\broot\b", r"(any|one|all) of"):
        ladder = [Lesson({"unions_at_the_top": False})]
    elif r.says(r"type string\)|not repeating|\bitems\W+missing|missing items"):
        ladder = [Lesson({"schema_dialect": name}) for name in ("openapi", "openai")]
    elif not {"$ref", "$defs", "definitions"}.isdisjoint(named) or r.says(r"\breferences?\b"):
        ladder = [Lesson({"inline_references": True}), Lesson({"explicit_schema_types": True})]
    elif r.says(r"too (complex|many|large)|compil", "schema|grammar") and not named:
        ladder = [Lesson({name: False}, False) for name in ("strict_tools", "structured_output")]
    elif r.says(r"(?<!')\btype\b(?!': )|'type' ", r"missing|must have|specify|required|defined"):
        ladder = [Lesson({"explicit_schema_types": True})]
    elif not named and r.is_invalid and r.says("schema", r"\btool|function"):
        ladder = [
            Lesson(dict.fromkeys(("standard_schema_keywords", "explicit_schema_types"), True))
        ]
    else:
        ladder = []
    if named and r.is_invalid:
        # A keyword with a bad value, such as a broken pattern, says nothing of other schemas.
        is_shared = r.is_unsupported or named == ["format"]
        ladder.append(Lesson({"rejected_schema_keywords": tuple(dict.fromkeys(named))}, is_shared))
    yield ladder
