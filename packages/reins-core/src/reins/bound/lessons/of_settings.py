"""The lessons in a rejection that names a setting, or another field outside the history."""

import re
from collections.abc import Callable, Iterable, Iterator
from typing import Any

from reins.bound.lessons.rejection import HISTORY, SYSTEM, Ladder, Lesson, Rejection, name_of
from reins.contract.capabilities import Facts
from reins.contract.model import EFFORTS

_LIMIT = (
    r"\bmax\w*\W?(\w+ ){0,3}(tokens?|gen len)|\b(num|n) predict|(output|completion) (tokens?|len)"
    r"|最大.{0,9}token|输出长度"
)
_TOP_P = r"\btop ?p\b|#/p\b"
_THINKING = (
    r"\b(think(ing)?|reasoning)\b(?!\W{0,3}(content|detail|text|summar|encrypt|block|item|sign"
    r"|format|split|display|token))|\beffort|思考|推理"
)
_SWITCH = r"'enabled'.*'disabled'|'disabled'.*'enabled'|(en|dis)abled(,| or) (en|dis)abled"
_EFFORT_KEYS = (
    r"(reasoning_)?effort|think|(enable_)?thinking|reasoning(\.enabled|Config|_config)?"
    "|chat_template_kwargs|thinking(Config|Level|Budget)"
)
_CHOICE = (
    r"tool ?choice|(forc|requir|named|specif)\w* (\w+ )?(tool|function) (use|call)|forc\w+ tool"
    r"|(tool|function) call\w* \(?(config|mode)|allowed function names"
)
_FORMAT = (
    r"response ?(format|mime|(json )?schema)|json (schema|mode|object|output)|structured output"
    r"|(text|output( config)?)\W?format|guided|grammar|controlled generation|constrained d|结构化"
)
_STREAM = r"(?<!non )(?<!converse )(?<!response )\bstream(ing|ed)?\b(?! option)|(?<!非)流式"
_TOOLS = r"\btools\b|(?<!parallel )\b(tool|function) (use|call)|工具|函数调用"
# Without these there is no request, and the last two only hold others.
_NEEDED = (*HISTORY, *SYSTEM, "model", "tools", "toolConfig", "generationConfig", "inferenceConfig")
_IN_ANY_OBJECT = ("type", "name", "mode", "enabled", "function", "text", "schema", "format", "any")
_IMPLIED = {
    # Words that tell which field is meant without its name, such as the values that it takes.
    f"{_SWITCH}|adaptive": "thinking",
    "'low'.*'high'": "effort",
    r"'json object'|\btype\W+(\w+ ){1,4}'text'": "response format",
    "'auto'.*'(none|required)'|'(none|required)'.*'auto'": "tool choice",
    "not an? (reasoning|thinking) model": "thinking",
    "max completion tokens": "max tokens",
    r"tool choice\.type": "parallel",  # A gateway to Claude makes a choice of that setting.
    "sampling (param|sett|opt)": "temperature, top p",
}
_TOGETHER = "both|together|same|simultan|exclusive|同时"
_CLASHES: tuple[tuple[str, ...], ...] = (
    # What makes the one that costs less give way, and the words that say so.
    ("top_p_beside_temperature", "temperature", _TOP_P, f"{_TOGETHER}|one of|only one|either"),
    ("greedy_top_p", _TOP_P, r"greedy|must be 1\b.*temperature"),
    ("forces_while_reasoning", _CHOICE, _THINKING),
    ("forced_tool_choice", _CHOICE, _THINKING),
    ("samples_while_reasoning", f"temperature|{_TOP_P}", _THINKING),
    ("schema_beside_tools", _TOOLS, _FORMAT, rf"{_TOGETHER}|\bwith|\bwh|combin|and.*not"),
    ("chat_tools_while_reasoning", _TOOLS, _THINKING, r"\b(with|both|and|wh|in)"),
    ("json_mode_while_reasoning", _FORMAT, _THINKING),
    ("streams_tools", _TOOLS, _STREAM),
)


def clashes(r: Rejection) -> Ladder:
    """Two things that the host takes, but not together."""
    ladder = [Lesson({name: False}) for name, *words in _CLASHES if r.says(*words)]
    if r.says(f"{_TOOLS}|{_FORMAT}", rf"(with|in|when|support|for) '?({_STREAM})|(?<!非)流式"):
        ladder += _unstreamed(r)
    return ladder


def _unstreamed(r: Rejection) -> Ladder:
    """A reply that comes whole says the same."""
    is_refused = r.is_unsupported or r.says("cannot use")
    return [_less(*r.sent("stream(_options)?"))] if is_refused and r.sent("stream") else []


def less_output(r: Rejection) -> Ladder:
    """For a limit on output that is too high by an amount that is not stated."""
    guesses = (each for each in (8192, 4096) if each < (r.request.max_tokens or 0))
    return [Lesson({"max_output_tokens": x}, shared=False) for x in guesses if r.says(_LIMIT)]


def refuses_tools(r: Rejection) -> bool:
    tools = rf"(?<!tool )(?<!with )({_TOOLS})(?![.\[/]\w| id)\w*"
    words = (
        rf"(support\w*|支持|argument\w*|field)\W*(\w+\W+){{0,3}}{tools}"
        rf"|{tools}\W+((is|are) )?(not |un|extra|disabled|requires)"
    )
    refusals = (each for each in re.split("[.,] (?!extra)", r.blamed) if re.search(words, each))
    only_some = (
        r"(parallel|forc\w+|required|strict|stream\w*|single|multiple|one) (\w+ )?(tool|func|mode)"
    )
    return bool(r.sent("tools")) and any(not re.search(only_some, each) for each in refusals)


def fields(r: Rejection) -> list[Ladder]:
    """A ladder for each field that is blamed. A structured `param` outranks the message."""
    implied = " ".join(name for words, name in _IMPLIED.items() if r.says(words))
    ladders: list[Ladder] = []
    for text in (f"'{r.param}'", r.blamed, implied):
        others = named_in(text, r.fields)
        for words, keys, repair in _SETTINGS:
            if not (paths := r.sent(keys)):
                continue
            path, sent = paths[-1], r.fields[paths[-1]]
            inner = {x for x in others for outer in paths if f"{x}.".startswith(f"{outer}.")}
            # To quote a value such as `'xhigh'` or 9000 is to name its field.
            is_telling = sent in (*EFFORTS[1:], "flex", "priority") and f"'{sent}'" in text
            is_quoted = is_telling or (isinstance(sent, str) and f"value: '{sent}'" in text)
            is_quoted |= text is implied and repair is _limit and sent > 999 and sent in r.figures
            if inner or is_quoted or (words and re.search(words, text)):
                found = repair(r, path, sent) if callable(repair) else [Lesson(repair), _less(path)]
                ladders.append([each._replace(about=paths) for each in found])
                others -= inner | {x for x in others if path.startswith(f"{x}.")}
        ladders += (
            [_less(path)]
            for path in sorted(others.difference(_NEEDED, ["stream"]))
            if not path.endswith((".tools", "cache_control"))
        )
        if any(ladders):
            return ladders
    # Many messages speak of the stream in passing, so it is blamed only where nothing else is.
    return [_unstreamed(r)] if r.blames(_STREAM) else []


def named_in(text: str, paths: Iterable[str]) -> set[str]:
    """The innermost of these fields that `text` names."""
    named = set()
    for path in paths:
        *outer, key = path.split(".")
        is_telling = key not in _IN_ANY_OBJECT or path == "format"
        pattern = name_of(key) if is_telling else outer and name_of(f"{outer[-1]}.{key}")
        if pattern and re.search(pattern, text):
            named.add(path)
    return {path for path in named if not any(each.startswith(f"{path}.") for each in named)}


def _less(*paths: str, denies: tuple[str, ...] = (), shared: bool = True) -> Lesson:
    return Lesson({"rejected_fields": paths}, shared, denies)


def _limit(r: Rejection, path: str, sent: Any) -> Iterator[Lesson]:
    def at_most(limit: int, *, shared: bool) -> Lesson:
        return Lesson({"max_output_tokens": limit}, shared)

    stated = sorted((int(each) for each in r.figures), reverse=True)
    lower = [each for each in stated if 100 <= each < sent and each not in (400, 422)]
    # A host's own limit is round, or next to that. Another is what one prompt left over.
    for limit in (rounded := [x for x in lower if x % 100 == 0 or (x + 1) % 64 < 3]):
        if r.says(r"max (model|seq) len|max total tokens"):  # vLLM's window.
            yield Lesson({"context_window": limit})
        yield at_most(limit - (limit % 64 == 1), shared=limit == rounded[0])
        yield at_most(limit - 1, shared=limit == rounded[0])
    yield from (at_most(each, shared=False) for each in lower)
    if r.says(rf"(less than|lower than|<|below) '?{sent}\b"):
        yield at_most(sent - 1, shared=True)
    if r.says("minim|least|greater|>=") and (higher := [x for x in stated if sent < x <= 1024]):
        yield Lesson({"least_output_tokens": higher[-1]})
    if lower or r.says("budget|higher|reached|required|missing"):
        return
    guesses = [at_most(each, shared=False) for each in (8192, 4096) if each < sent]
    if r.says(r"too (large|big|high|many)|exceed|range|than|most|above|<|超|范围"):
        yield from guesses
        return
    other = "max_completion_tokens" if path == "max_tokens" else "max_tokens"
    respelt = Lesson({"output_limit_key": other})
    is_refused = r.refuses_the_field or r.says("instead")
    yield from [respelt, _less(path)] if is_refused else [*guesses, respelt]


def _sampling(r: Rejection, path: str, sent: Any) -> Iterator[Lesson]:
    name = "temperature" if "temp" in path else "top_p"
    is_range = r.says(r"range|between|than|[<>]|positive|exceed|above|below|m(ax|in)im|范围")
    is_fixed = r.refuses_the_field or r.says(
        r"\bonly\b|default|be '?[\d.]+'?(?! to)( |$)|fixed|固定"
    )
    if is_range or not is_fixed:
        top = max((each for each in r.figures if 0.5 <= each < sent), default=None)
        least = min((each for each in r.figures if each != sent), default=0)
        if top or sent >= 1:  # A range may leave out its own end.
            is_end = sent == 1 or (sent == 2 and r.figures.count(2))
            yield Lesson({f"highest_{name}": top or (sent - 0.01 if is_end else 1.0)})
        elif sent < least < 1 or sent < 0.01:
            yield Lesson({f"lowest_{name}": least if sent < least < 1 else 0.01})
    is_shared = (0.1 <= sent <= 1 and sent == round(sent, 2)) or (is_fixed and not is_range)
    if name == "temperature" and (r.blames(_TOP_P) or not r.sent("top_p|topP")):
        yield Lesson({"sampling": False}, is_shared)
    yield _less(path, denies=("sampling",), shared=is_shared)


def _stop(r: Rejection, path: str, sent: Any) -> Iterator[Lesson]:
    if fewer := [int(each) for each in r.figures if 1 <= each < len(sent)]:
        yield Lesson({"most_stops": max(fewer)})
    if not r.refuses_the_field:
        yield Lesson({"most_stops": 4})  # The usual.
    is_odd = r.says(r"white ?space|new ?line|empty|blank|long|character|length")
    yield Lesson({"takes_stop": False}, r.refuses_the_field and not (is_odd or fewer))


def _seed(r: Rejection, path: str, sent: Any) -> Iterator[Lesson]:
    if r.says("random seed"):
        yield Lesson({"seed_key": "seed" if path == "random_seed" else "random_seed"})
    is_odd = not 0 < sent < 2**31 and (r.says(r"\d|positive|negative") or not r.refuses_the_field)
    yield Lesson({"seed_key": None}, not is_odd)


def _choice(r: Rejection, path: str, sent: Any) -> Iterator[Lesson]:
    no_such_tool = r"not found|no (function|tool) named|(match|not) (\w+ ){0,3}in\W+(\w+ )?tools"
    if "none" in str(sent).lower().split("'") or r.says(f"{no_such_tool}|only allowed when"):
        return
    if r.says(r"\b(required|any|string|object)\b") and not r.blames(r"\brequired\b"):
        yield Lesson({"names_a_forced_tool": False})
    yield Lesson({"forced_tool_choice": False})
    if not r.says("requires"):  # vLLM's word where it was started with no tools.
        yield _less(path)


def _effort(r: Rejection, path: str, sent: Any) -> Iterator[Lesson]:
    def only(levels: Iterable[str]) -> Lesson:
        return Lesson({"efforts": tuple(levels) or ("medium",)})

    profile, levels = r.profile, r.profile.efforts
    values = {str(r.fields[each]).lower() for each in r.sent(rf"{_EFFORT_KEYS}|thinking\.type")}
    is_off = not values.isdisjoint(("none", "false", "0", "disabled"))
    level = "none" if is_off else next((each for each in EFFORTS if each in values), None)
    named = [x for x in EFFORTS if r.says(rf"(?<!=)(?<!': )\b{x}\b(?! (\w+ )?tokens)")]
    offered = [each for each in named if each != level]

    if r.blames("budget") and not (is_off or r.is_unsupported):
        # The budget comes from the level, so the levels at the wrong end go.
        is_small = r.says(r"(?<!not )(?<!not be )greater|at least|minimum|>=") or "512" in values
        on = [each for each in levels if each != "none"]
        for gone in (on[:1], on[:2]) if is_small else (EFFORTS[4:], EFFORTS[3:]):
            yield only(each for each in levels if each not in gone)
    elif r.says(f"adaptive|thinking ?level|budget|{_SWITCH}") and not (named or is_off):
        yield Lesson({"thinking_budget": not profile.thinking_budget})
    if offered == ["none"] and r.says("default"):
        yield Lesson({"chat_effort": "none_or_default"})
    elif set(offered) - {"none"}:
        can_stop = "none" in levels and r.sent("think|thinking") and not is_off
        yield only(dict.fromkeys(["none"] * bool(can_stop) + offered))
    is_vague = r.blames("effort|level") and profile.source("efforts") != "learned"
    always = r"mandatory|always|disabl|\boff\b|enabled|true|only works|\b0\b"
    if level in named or (is_vague and not r.is_unsupported) or (is_off and r.says(always)):
        yield only(each for each in levels if each != level)
    # It may have another name.
    if r.says(r"unknown|unrecogni|extra|unexpected|instead|propert|unsupported param"):
        if profile.chat_effort != "reasoning_effort":
            yield Lesson({"chat_effort": "reasoning_effort", "keeps_reasoning": None})
        elif r.says(r"reasoning\.effort"):
            yield Lesson({"chat_effort": "reasoning_object"})
    if path.endswith("output_config.effort") and r.blames("effort|output config"):
        yield _less(path, denies=("efforts",))
    is_of_the_history = r.says(r"message(?!')|block|\bturn|content|signature|tokens|tool")
    yield Lesson({"efforts": ()}, r.is_unsupported or not is_of_the_history, ("reasoning",))


def _format(r: Rejection, path: str, sent: Any) -> Iterator[Lesson]:
    if r.says(r"\b(in)?valid (json )?schema|context|\bname\b") and not r.is_unsupported:
        return
    is_of_one = r.says(
        r"schema'? (contains|has|feature|field)|keyword(?! arg)|recurs|nest|depth|complex|compil"
    ) or (not r.refuses_the_field and r.says("grammar|propert|(?<!n )schema"))
    is_shared = not is_of_one
    if r.says("json (object|mode)") and not r.blames("json (object|mode)"):
        yield Lesson({"structured_output": False, "json_mode": True}, is_shared)
    if "json_object" not in r.fields.values():
        yield Lesson({"structured_output": False}, is_shared)
        yield Lesson({"structured_output": False, "json_mode": False}, is_shared)
    yield Lesson({"json_mode": False}, is_shared)


def _tier(r: Rejection, path: str, sent: Any) -> Iterator[Lesson]:
    others = tuple(each for each in r.profile.service_tiers if each != sent)
    yield Lesson({"service_tiers": others if str(sent) in r.words else ()})


_Repair = Facts | Callable[[Rejection, str, Any], Iterator[Lesson]]
_SETTINGS: tuple[tuple[str, str, _Repair], ...] = (
    # A host's other words for it, the keys that it is sent under, and what may be learned of it.
    (_LIMIT, "max_(completion_|output_)?tokens|max(Output)?Tokens|num_predict", _limit),
    ("temperature|温度", "temperature", _sampling),
    (_TOP_P, "top_p|topP", _sampling),
    (r"\bstop (seq|word|string|token)|of stop|停止", "stop(_sequences|Sequences)?", _stop),
    (r"\bseed\b", "(random_)?seed", _seed),
    (
        "parallel",
        "parallel_tool_calls|disable_parallel_tool_use",
        {"heeds_parallel_tool_calls": False},
    ),
    (_CHOICE, "tool_choice|toolChoice|functionCallingConfig", _choice),
    ("flex (proc|tier)", "service_tier|serviceTier", _tier),
    (r"reasoning\W+summar", "summary", {"reasoning_summaries": False}),
    ("", "(clear|preserve)_thinking", {"keeps_reasoning": None}),
    ("", "reasoning_(format|split)", {"splits_reasoning": None}),
    ("", "display", {"omits_thinking": False}),
    (f"{_THINKING}|chat template is", _EFFORT_KEYS, _effort),
    (
        _FORMAT,
        r"response_format|^format|(text|output_config)\.format|responseJsonSchema|textFormat",
        _format,
    ),
    ("encrypted content", "include", {}),
    ("stream option", "stream_options", {"stream_options": False}),
    ("prompt cach(ing|e (?!key))", "prompt_cache_options", {"cache_options": False}),
    ("cache key", "prompt_cache_key", {"cache_key_field": None}),
)
