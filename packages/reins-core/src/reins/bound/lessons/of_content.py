"""The lessons in a rejection that names a role, a field of a message, a tool or a schema."""

import re
from collections.abc import Iterator

from reins.bound.lessons.rejection import HISTORY, SCHEMAS, Ladder, Lesson, Rejection, name_of, walk
from reins.contract.capabilities import Facts
from reins.schemas.tree import STANDARD

_Rows = tuple[tuple[str, Facts], ...]
"""Patterns, joined by `&`, that the words must have, and a fact that may mend that.

The mildest come first. One that leaves the body as it is costs no request, so it is enough that
the thing is named.
"""

_CACHE = "cache (control|point)|caching"
_MISSING = "missing|required|must be (passed|provided|present)|必须|缺"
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
        {"plain_reasoning": False, "needs_reasoning_content": False, "chat_reasoning": False},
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
    (rf"\bcontent\b&\b(null|none|nil|string|empty)\b|{_MISSING}|为空", {"null_content": False}),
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

_ALTERNATE = "alternat|successive|consecutive|interleav|in a row|same role|odd number|交替|奇数"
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
    (rf"\$ref|(?<!')\btype\b(?!': )|'type' &\$ref|must have|specify|defined|{_MISSING}", _EXPLICIT),
    (r"^(?!.*unknown name)&function declaration|\bitems\W+missing", {"schema_dialect": "openapi"}),
    ("schema conversion failed", {"schema_dialect": "llama.cpp"}),
    ("not repeating|missing items", {"schema_dialect": "openapi"}),
    ("missing items", {"schema_dialect": "openai"}),
)
_STRUCTURE = {"type", "properties", "items", "required", "description", "name", "schema", "strict"}
_NAMING = ("properties", "$defs", "definitions", "default", "examples")
_EVERYDAY = ("if", "then", "else", "not", "contains", "default", "format", "pattern", "maximum")
_OTHER_WORDS = {
    "pattern": r"|\bregex|look ?(ahead|around|behind)",
    "format": r"|(valid|unsupported|unknown|(?<!response) string) format",
}


def messages(r: Rejection) -> Ladder:
    """One ladder, of all that the words may mean. Most of it does not apply to a given body."""
    return [*_found(r, _MESSAGES), *_turns(r)]


def _found(r: Rejection, rows: _Rows) -> list[Lesson]:
    return [Lesson(facts) for words, facts in rows if r.says(*words.split("&"))]


def _turns(r: Rejection) -> Iterator[Lesson]:
    """Hosts word a turn that is out of place in every way, so the body has to tell which it is."""
    if not r.says(_ORDER) or r.says(r"\bids?\b(?!:)"):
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


def schemas(r: Rejection) -> Ladder:
    sent = [x for key, x in walk(r.body) if key in (*SCHEMAS, "format") and isinstance(x, dict)]
    if not (sent and r.says(r"schema|param|tool|function|propert|grammar|format|keyword|field")):
        return []
    pairs = [pair for each in sent for pair in walk(each)]
    own = {name for key, x in pairs if key in _NAMING and isinstance(x, dict) for name in x}
    keywords = sorted({key for key, _ in pairs} - own - _STRUCTURE)
    named = tuple(key for key in keywords if key and r.blames(_keyword(key)))
    ladder = _found(r, _SCHEMAS)
    if named:  # A keyword with a bad value, such as a broken pattern, says nothing of others.
        is_shared = r.is_unsupported or named == ("format",)
        ladder.append(Lesson({"rejected_schema_keywords": named}, is_shared))
    of_a_tool = r"\btool|function" + "|json schema" * (not r.sent("response_format"))
    if r.says("too (complex|many|large)|compil", "schema|grammar"):
        ladder += (Lesson({name: False}, False) for name in ("strict_tools", "structured_output"))
    elif r.says(r"(tool|function)\w*\W+param") or r.says("schema", of_a_tool):
        # Nothing more is named, so the schemas go in plainer forms that say the same.
        ladder.append(Lesson({"standard_schema_keywords": True, **_EXPLICIT}))
        if r.says(r"parameters\W+properties"):
            ladder.append(Lesson({"schema_dialect": "openapi"}, r.is_unsupported or not named))
    return ladder
