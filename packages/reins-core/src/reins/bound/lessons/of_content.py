"""The lessons in a rejection that names a role, a field of a message, a tool or a schema."""

import re
from collections.abc import Iterator

from reins.bound.lessons.rejection import HISTORY, SCHEMAS, Ladder, Lesson, Rejection, name_of, walk
from reins.contract.capabilities import Facts
from reins.events.json import Json
from reins.schemas.tree import STANDARD

_Rows = tuple[tuple[str, Facts], ...]
"""Patterns, joined by `&`, that the words must have, and a fact that may mend that.

The mildest come first. One that leaves the body as it is costs no request, so it is enough that
the thing is named.
"""

_CACHE = "cache (control|point)|caching"
_MISSING = "missing|required|must be (passed|provided|present)|必须|缺"
_EMPTY = r"empty|blank|(must|should) (have|contain) (an? )?(content|message|text)|not set|为空"
_NO_REASONING = dict.fromkeys(
    ("plain_reasoning", "needs_reasoning_content", "chat_reasoning"), False
)
_CALL_ID = (
    r"^(?!.*(not found|unexpected|response|duplicate|unique|argument|missing|without))"
    r"&(tool|call|use)s?\W{1,3}(\d+\W+)?i ?ds?\b"
)
_NAME = r"(tool|function)s?[\w .,'\[\]/]{0,40}(?<!unknown )\bnames?\b"
_MESSAGES: _Rows = (
    (rf"{_CACHE}&\bttl\b", {"long_cache": False}),
    (r"tools\W+\d+\W+(\w+\W+)?cache control", {"markers_on_tools": False}),
    ("^(?!.*(system|messages|content)).*cache control&extra", {"top_level_cache": False}),
    (f"^(?!.*maximum)&{_CACHE}|ephemeral", {"cache_control": False}),
    (_CACHE, {"cache_points": "nowhere"}),
    (f"reasoning content&{_MISSING}", {"needs_reasoning_content": True}),
    (f"reasoning content&{_MISSING}", {"needs_reasoning_content": True, "least_reasoning": " "}),
    (f"thought ?signature&{_MISSING}", {"signed_calls": True, "unsigned_calls": False}),
    ("thought ?signature|extra content", {"signed_calls": False}),
    (r"expected\W+thinking.*found", {"loop_needs_reasoning": True}),
    (
        rf"^(?!.*({_MISSING}))&reasoning (content|details|text)|thinking blocks"
        r"|(messages?|input|assistant)\b.*['.]reasoning\b",
        _NO_REASONING,
    ),
    (r"tool result\W+status|is error|status field", {"error_flag": False}),
    (r"\bstrict\b", {"strict_tools": False}),
    (r"'strict'|\.strict\b", {"structured_output": False}),
    (_CALL_ID, {"call_ids": "plain"}),
    (_CALL_ID, {"call_ids": "nine_characters"}),
    (rf"{_NAME}&letter|\[a z", {"tool_names": "letter_first"}),
    (_NAME, {"tool_names": "no_hyphen"}),
    (r"(single|one|multiple|parallel) (tool|function) calls?", {"one_call_per_turn": True}),
    ("content&tool calls&both|either", {"text_beside_calls": False}),
    (rf"\bcontent\b&\b(null|none|nil|string)\b|{_MISSING}", {"null_content": False}),
    ("null value|none type", {"null_content": False}),
    (rf"\btype\b&\b(item|input)\b&determine|{_MISSING}", {"typed_messages": True}),
    (r"(in|out)put text|content&string", {"reads_as_chat": True}),
    (r"function response\W+parts", {"result_media": ()}),
    ("defer loading|tool reference", {"deferred_tools": False}),
    ("(additional|inline) tools|tool (addition|removal)", {"tool_changes": False}),
    (r"configuration update|(\d\W+|conversation )output config", {"effort_changes": False}),
    ("thinking binding|block binding", {"reports_dropped_thinking": False}),
    (name_of("prefix"), {"prefix_flag": False}),
)

_ALTERNATE = (
    r"alternat|successive|consecutive|interleav|in a row|same role|odd number|交替|奇数"
    r"|\bu\w*/a\w*/u"
)
_ORDER = (
    r"\broles?\b|(first|last|final) (\w+ )?(message|turn)|\border\b|(start|begin|end)s? with"
    r"|\b(system|developer)\W+(message|prompt|instruction)|'(system|developer)'|\bsystem( [^ -~]|:)"
    rf"|instructions('| is| are|$)|(after|follow\w*) (\w+ )?'?tool|prefill|角色|顺序|{_ALTERNATE}"
    r"|tool results? blocks? cannot"
)
_OUT_OF_TURN: tuple[tuple[str, str, Facts], ...] = (
    # A pattern in the body's roles, the words that point to it, and what mends it.
    ("developer", "developer|unexpected|unknown", {"developer_role": False}),
    (" system", "system|last", {"mid_conversation_system": False}),
    (" system", "system", {"tool_changes": False, "effort_changes": False}),
    ("^(system )?assistant", "first|start|begin", {"starts_with_user": True}),
    ("assistant$", "last|final|end|prefill", {"prefill": False}),
    ("tool user|^user assistant user", "tool", {"user_after_results": False}),
    (r"\b(user|assistant) \1", "user", {"alternates": True}),
)

_EXPLICIT = {"explicit_schema_types": True}
_SCHEMAS: _Rows = (
    ("additional properties&false|required|supplied", {"schema_dialect": "openai"}),
    ("every key in prop", {"schema_dialect": "openai"}),
    ("additional properties&false|required|supplied|every key", {"strict_tools": False}),
    (r"top level|\broot\b&(any|one|all) of", {"unions_at_the_top": False}),
    ("recurs|circular|cyclic", {**_EXPLICIT, "rejected_schema_keywords": ("$ref",)}),
    (r"\$(ref|defs)|\b(references?|definitions)\b", {"inline_references": True}),
    (r"\$(ref|defs)", _EXPLICIT),  # That writes them out in an output schema too.
    (rf"(?<!')\btype\b(?!': )|'type' &must have|specify|defined|{_MISSING}", _EXPLICIT),
    (r"^(?!.*unknown name)&function declaration|\bitems\W+missing", {"schema_dialect": "openapi"}),
    ("schema conversion failed", {"schema_dialect": "llama.cpp"}),
    (r"not repeating|missing items|type must be a string", {"schema_dialect": "openapi"}),
    ("missing items", {"schema_dialect": "openai"}),
)
_STRUCTURE = {"type", "properties", "items", "required", "description", "name", "schema", "strict"}
_NAMING = ("properties", "$defs", "definitions", "default", "examples")
_EVERYDAY = ("if", "then", "else", "not", "contains", "default", "format", "pattern", "maximum")
_BOUNDS = r"(exclusive)?[mM](in|ax)\w+|pattern|format|uniqueItems|multipleOf|propertyNames|not"
_OTHER_WORDS = {
    "anyOf": r"|\bunions?\b",
    "pattern": r"|\bregex|look ?(ahead|around|behind)",
    "format": r"|(valid|unsupported|unknown|(?<!response) string) format",
}


def messages(r: Rejection) -> Ladder:
    """One ladder, of all that the words may mean. Most of it does not apply to a given body."""
    return [*_found(r, _MESSAGES), *(_turns(r) if r.says(_ORDER) else ())]


def plainer(r: Rejection) -> Iterator[Lesson]:
    """The words say where the fault is and not what, so whatever is unusual there gives way."""
    for place in (each for each in r.places if isinstance(each, dict)):
        if "role" in place and "type" not in place:
            yield Lesson({"typed_messages": True})
        if "reasoning_content" in place:
            yield Lesson(_NO_REASONING)
    contents = (each.get("content", each) if isinstance(each, dict) else each for each in r.places)
    if not all(contents) or r.says(r"message|content|text", _EMPTY):
        # Some hosts refuse `null` beside calls, and others an empty text.
        yield Lesson({"null_content": not r.profile.null_content})
    if r.places or r.says(r"\b(user|assistant|system)\b", r"message|\bturn|消息|'user'"):
        yield from _turns(r)
    if r.says("schema|grammar|repetitions"):
        yield from _unbounded(r)


def _unbounded(r: Rejection) -> Ladder:
    """Bounds are what a grammar most often cannot hold. They may be one schema's fault."""
    bounds = tuple(each for each in _keywords(r) if re.fullmatch(_BOUNDS, each))
    return [Lesson({"rejected_schema_keywords": bounds}, shared=False)] if bounds else []


def _found(r: Rejection, rows: _Rows) -> list[Lesson]:
    return [Lesson(facts) for words, facts in rows if r.says(*words.split("&"))]


def _turns(r: Rejection) -> Iterator[Lesson]:
    """Hosts word a turn that is out of place in every way, so the body has to tell which it is."""
    if r.says(r"\bids?\b(?!:)"):
        return
    history = next((r.body[key] for key in HISTORY if key in r.body), ())
    roles = " ".join(str(each.get("role")) for each in history).replace("model", "assistant")
    found = [(words, facts) for pattern, words, facts in _OUT_OF_TURN if re.search(pattern, roles)]
    alternates = {"alternates": True} if r.says(_ALTERNATE) else {}
    yield from (Lesson(facts) for words, facts in found if r.says(words) and not alternates)
    if found:
        yield Lesson({name: x for _, facts in found for name, x in facts.items()} | alternates)
    # To some templates a system prompt is a user's turn.
    is_unlisted = r.says("user", "assistant") and not r.says(r"system|\btool")
    if alternates or is_unlisted or r.blames(r"system|instruction|first.*user|\b0\W+role"):
        yield Lesson({"system_role": False, **alternates})


def _keyword(key: str) -> str:
    name = name_of(key, is_everyday=key in _EVERYDAY or key not in STANDARD)
    # A keyword that has more of a path after it only says where.
    return rf"({name})(?![./]\w|\[\d+\]\.)" + _OTHER_WORDS.get(key, "")


def _schemas(r: Rejection) -> list[Json]:
    return [x for key, x in walk(r.body) if key in (*SCHEMAS, "format") and isinstance(x, dict)]


def _keywords(r: Rejection) -> list[str]:
    pairs = [pair for each in _schemas(r) for pair in walk(each)]
    own = {name for key, x in pairs if key in _NAMING and isinstance(x, dict) for name in x}
    return sorted({key for key, _ in pairs if key} - own - _STRUCTURE)


def schemas(r: Rejection) -> Ladder:
    named = tuple(key for key in _keywords(r) if r.blames(_keyword(key)))
    is_of_one = r.says(r"schema|param|tool|function|propert|grammar|format|keyword|field")
    # A keyword such as `uniqueItems` is no word of any other subject.
    if not (_schemas(r) and (is_of_one or any(not each.islower() for each in named))):
        return []
    ladder = _found(r, _SCHEMAS)
    if named:  # A keyword with a bad value, such as a broken pattern, says nothing of others.
        is_shared = r.is_unsupported or named == ("format",)
        ladder.append(Lesson({"rejected_schema_keywords": named}, is_shared))
    of_a_tool = r"\btool|function" + "|json schema" * (not r.sent("response_format"))
    if r.says("too (complex|many|large)|compil", "schema|grammar"):
        ladder += _unbounded(r)
        ladder += (Lesson({name: False}, False) for name in ("strict_tools", "structured_output"))
    elif r.says(r"(tool|function)\w*\W+param") or r.says("schema", of_a_tool):
        # Nothing more is named, so the schemas go in plainer forms that say the same.
        ladder.append(Lesson({"standard_schema_keywords": True, **_EXPLICIT}))
        if r.says(r"parameters\W+properties"):
            ladder.append(Lesson({"schema_dialect": "openapi"}, r.is_unsupported or not named))
    return ladder
