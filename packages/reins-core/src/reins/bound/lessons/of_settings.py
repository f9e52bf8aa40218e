"""The lessons in a rejection that names a setting, or another field outside the history."""

import re
from collections.abc import Callable, Iterator
from typing import Any

from reins.bound.lessons.rejection import HISTORY, SYSTEM, Ladder, Lesson, Rejection, name_of, plain
from reins.contract.capabilities import Facts
from reins.contract.model import EFFORTS

_LIMIT = (
    r"\bmax\w*\W?(\w+ ){0,3}(tokens?|gen len)|\b(num|n) predict|(output|completion) tokens?"
    r"|最大.{0,9}token"
)
_LIMIT_KEYS = "max_(completion_|output_)?tokens|max(Output)?Tokens|num_predict"
_TOP_P = r"\btop ?p\b|#/p\b"
_THINKING = (
    r"\b(think(ing)?|reasoning)\b(?!\W{0,3}(content|detail|text|summar|encrypt|block|item|sign"
    r"|format|split|display|token))|\beffort|思考|推理"
)
_SWITCH = "'enabled'.*'disabled'|'disabled'.*'enabled'"
_EFFORT_KEYS = (
    r"reasoning_effort|effort|think|thinking|enable_thinking|reasoning(\.enabled)?"
    "|chat_template_kwargs|thinkingConfig|thinking(Level|Budget)|reasoningConfig|reasoning_config"
)
_CHOICE = (
    r"tool ?choice|function calling (config|mode)|forc\w+ (\w+ )?(tool|function)"
    r"|(tool|function) call\w* \(?mode|allowed function names"
)
_NO_SUCH_TOOL = (
    r"not found|does not match|no (function|tool) named|not (\w+ ){0,3}in\W+(\w+ )?tools"
    r"|only allowed when"
)
_FORMAT = (
    r"response ?format|json (schema|mode|object|output)|structured outputs?|controlled generation"
    r"|response (json )?schema|response mime|(text|output( config)?)\W?format|guided|constrained d"
)
_FORMAT_KEYS = r"response_format|^format|(text|output_config)\.format|responseJsonSchema|textFormat"
_ABOUT_A_SCHEMA = (
    r"(invalid|valid|in|the) (json )?schema|propert|context|word 'json|contain|\bname\b"
)
_OF_ONE_SCHEMA = (
    r"schema'? (contains|has|features?|fields?)|keyword|recurs|nest|depth|complex|grammar|compil"
)
_TOOLS = r"\btools\b|(?<!parallel )\b(tool|function) (use|call)"
_IS_RANGE = (
    r"range|between|greater|less|lower|than|[<>]|positive|exceed|above|below|maxim|minim|范围"
)
_BAD_FIELD = r"invalid (\w+ )?(param\w*|arg\w*|field|key|option)s?:? '"
_IS_FIXED = r"\bonly\b|default|must be '?[\d.]+'?(?! to)( |$)|fixed|固定"
_TOO_LARGE = r"too (large|big|high|many)|exceed|out of range|less than|at most|above|<|超|范围"
# Without these there is no request, and the last two only hold others.
_NEEDED = (*HISTORY, *SYSTEM, "model", "tools", "toolConfig", "generationConfig", "inferenceConfig")
_IN_ANY_OBJECT = ("type", "name", "mode", "enabled", "function", "text", "schema", "format", "any")
_OWN_FIELDS: dict[str, Facts] = {
    # The keys that the profile has a word of its own for.
    "stream_options": {"stream_options": False},
    "prompt_cache_options": {"cache_options": False},
    "prompt_cache_key": {"cache_key_field": None},
    "clear_thinking preserve_thinking": {"keeps_reasoning": None},
    "reasoning_format reasoning_split": {"splits_reasoning": None},
    "display": {"omits_thinking": False},
}
_TELLING = (*EFFORTS[1:], "flex", "priority")
_USUAL_STOPS = 4
_IMPLIED = {
    _SWITCH: "thinking",
    "'low'.*'high'": "effort",
    r"'json object'|\btype\W+(\w+ ){1,4}'text'": "response format",
    "'auto'.*'none'|'none'.*'auto'": "tool choice",
}
_USUAL_LIMITS = (8192, 4096)


def clashes(r: Rejection) -> Iterator[Ladder]:
    """Two things that the host takes, but not together. The one that costs less gives way."""
    if r.says("temperature", _TOP_P, r"both|together|only one|same time|simultan|either|exclusive"):
        yield [Lesson({"top_p_beside_temperature": False})]
    elif r.says(_TOP_P, r"greedy|must be 1\b.*temperature"):
        yield [Lesson({"greedy_top_p": False})]
    elif r.says(_CHOICE, _THINKING):
        yield [Lesson({"forces_while_reasoning": False}), Lesson({"forced_tool_choice": False})]
    elif r.says(f"temperature|{_TOP_P}", _THINKING):
        yield [Lesson({"samples_while_reasoning": False})]
    elif r.says(_TOOLS, _FORMAT, r"\b(with|both|combin\w+|together|when|while|same|and.*not)\b"):
        yield [Lesson({"schema_beside_tools": False})]
    elif r.says(_TOOLS, _THINKING) and r.is_unsupported and r.sent("tools"):
        facts = {"chat_tools_while_reasoning": False}
        yield [Lesson(facts), Lesson({"efforts": ()}, shared=False, denies=("reasoning",))]
    elif r.says(_FORMAT, _THINKING):
        yield [Lesson({"json_mode_while_reasoning": False})]


def refuses_tools(r: Rejection) -> bool:
    not_taken = rf"support\w*\W+(\w+\W+){{0,3}}(?<!tool )({_TOOLS})(?![.\[/]| id)"
    is_named = r.blames(not_taken) or r.blames(rf"({_TOOLS})\w*'? (is|are) (not |un)support")
    return (
        bool(r.sent("tools")) and is_named and not r.blames(r"parallel|forc|strict|stream|single")
    )


def fields(r: Rejection) -> Iterator[Ladder]:
    """A ladder for each field that is blamed. A structured `param` outranks the message."""
    # Where only the values that are taken are listed, those tell which field is meant.
    implied = " ".join(name for words, name in _IMPLIED.items() if r.says(words))
    for text in (f"'{r.param}'", r.blamed, implied):
        others = named_in(text, r.fields)
        ladders = []
        for words, keys, lessons in _SETTINGS:
            paths = r.sent(keys)
            # To quote a field's value, such as `'xhigh'`, is to name it too.
            values = (r.fields[path] for path in paths)
            quotes = any(
                each in _TELLING and f"'{each}'" in text for each in values if isinstance(each, str)
            )
            if paths and (re.search(words, text) or quotes or not others.isdisjoint(paths)):
                found = lessons(r, paths[-1], r.fields[paths[-1]])
                ladders.append([each._replace(about=paths) for each in found])
                others = {path for path in others if not path.startswith(paths)}
        for path in sorted(others):
            is_a_word = path.isalpha() and path.islower()
            is_refused = (
                r.is_unsupported or r.blames(_BAD_FIELD) or (r.is_invalid and not is_a_word)
            )
            if (
                is_refused
                and path not in _NEEDED
                and not path.endswith((".tools", "cache_control"))
            ):
                ladders.append([*_without_own_field(r, path), _without(path)])
        if any(ladders):
            yield from ladders
            return


def named_in(text: str, paths: dict[str, Any]) -> set[str]:
    """The innermost of these fields that `text` names."""
    named = set()
    for path in paths:
        *outer, key = path.split(".")
        if key not in _IN_ANY_OBJECT or (not outer and key == "format"):
            pattern = name_of(key)
        elif outer:
            pattern = rf"{re.escape(plain(outer[-1]))}\W+{key}\b"
        else:
            continue
        if re.search(pattern, text):
            named.add(path)
    return {path for path in named if not any(each.startswith(f"{path}.") for each in named)}


def _without(*paths: str, denies: tuple[str, ...] = (), shared: bool = True) -> Lesson:
    return Lesson({"rejected_fields": paths}, shared, denies)


def _without_own_field(r: Rejection, path: str) -> Iterator[Lesson]:
    if path == "stream":
        yield _without(*r.sent("stream|stream_options"))
    for keys, facts in _OWN_FIELDS.items():
        if not set(keys.split()).isdisjoint(path.split(".")):
            yield Lesson(facts, about=(path,))


def _limit(r: Rejection, path: str, sent: Any) -> Iterator[Lesson]:
    stated = [int(each) for each in r.figures if each.is_integer() and each not in (400, 422)]
    # A guess may be far below the truth, so it is not for others.
    guesses = [Lesson({"max_output_tokens": each}, False) for each in _USUAL_LIMITS if each < sent]
    if lower := [each for each in stated if 100 <= each < sent]:
        if r.says(r"max (model|seq) len|max total tokens"):  # vLLM's window.
            yield Lesson({"context_window": max(lower)})
        # An odd figure is a bound that is itself too large, as Gemini's 8193 is.
        yield Lesson({"max_output_tokens": max(lower) - (max(lower) % 512 == 1)})
        yield Lesson({"max_output_tokens": max(lower) - 1})
    elif r.says(rf"(less than|lower than|<|below) '?{sent}\b"):
        yield Lesson({"max_output_tokens": sent - 1})
    elif r.says("minimum|at least|greater|>=") and (x := [n for n in stated if sent < n <= 1024]):
        yield Lesson({"least_output_tokens": min(x)})
    elif r.says(_TOO_LARGE):
        yield from guesses
    elif r.is_unsupported or r.says(rf"\binstead|{_BAD_FIELD}"):
        other = "max_completion_tokens" if path == "max_tokens" else "max_tokens"
        yield Lesson({"output_limit_key": other})
        yield _without(path)
    elif r.is_invalid and not r.says(r"budget|higher|greater|reached|required"):
        yield from guesses


def _temperature(r: Rejection, path: str, sent: Any) -> Iterator[Lesson]:
    is_fixed = r.says(_IS_FIXED) and not r.says(r"range|between")
    is_range = r.says(_IS_RANGE) or (r.is_invalid and not r.is_unsupported)
    if is_range and not is_fixed:
        if sent < 0.1:
            least = min((each for each in r.figures if sent < each <= 0.1), default=0.01)
            yield Lesson({"lowest_temperature": least})
        elif highest := _highest(r, sent) or (sent > 1 and 1.0):
            yield Lesson({"highest_temperature": highest})
    if r.is_unsupported or is_fixed or (r.is_invalid and 0 < sent <= 1):
        # A `top_p` that was not named stays.
        if not r.sent("top_p|topP") or r.blames(_TOP_P):
            yield Lesson({"sampling": False})
        yield _without(path, denies=("sampling",))


def _top_p(r: Rejection, path: str, sent: Any) -> Iterator[Lesson]:
    is_range = r.says(_IS_RANGE) or (r.is_invalid and not r.is_unsupported)
    if (
        is_range
        and not r.says(_IS_FIXED)
        and (highest := _highest(r, sent) or (sent == 1 and 0.99))
    ):
        yield Lesson({"highest_top_p": highest})
    elif is_range or r.is_invalid:
        yield _without(path, denies=("sampling",), shared=sent >= 0.1)


def _highest(r: Rejection, sent: float) -> float | None:
    """The top of a stated range, or just under it if the top itself was refused."""
    below = max((each for each in r.figures if 0.5 <= each < sent), default=None)
    return below or (round(sent - 0.01, 2) if sent in r.figures and sent in (1, 2) else None)


def _stop(r: Rejection, path: str, sent: Any) -> Iterator[Lesson]:
    if fewer := [int(each) for each in r.figures if 0 < each < len(sent)]:
        yield Lesson({"most_stops": max(fewer)})
    elif r.is_unsupported and not r.says(r"white ?space|new ?line|empty|blank|long|character"):
        yield Lesson({"takes_stop": False})
    elif r.is_invalid:
        yield Lesson({"most_stops": _USUAL_STOPS})
        yield Lesson({"takes_stop": False}, shared=False)


def _seed(r: Rejection, path: str, sent: Any) -> Iterator[Lesson]:
    if not 0 < sent < 2**31 and (r.says(_IS_RANGE) or not r.is_unsupported):
        yield _without(path, shared=False)
    elif r.is_invalid:
        if path == "random_seed" or r.says("random seed"):
            yield Lesson({"seed_key": "seed" if path == "random_seed" else "random_seed"})
        yield Lesson({"seed_key": None})


def _parallel(r: Rejection, path: str, sent: Any) -> Iterator[Lesson]:
    if r.is_invalid:
        yield Lesson({"heeds_parallel_tool_calls": False})


def _choice(r: Rejection, path: str, sent: Any) -> Iterator[Lesson]:
    if sent == "none" or sent == {"type": "none"}:
        yield Lesson({"heeds_tool_choice": False}, shared=r.is_unsupported)
    elif r.says(_NO_SUCH_TOOL):
        return
    elif sent != "auto":
        if r.says(r"\b(required|any|string|object)\b") and not r.blames(r"\brequired\b"):
            yield Lesson({"names_a_forced_tool": False})
        yield Lesson({"forced_tool_choice": False})
    elif r.is_unsupported:
        yield _without(path)


def _effort(r: Rejection, path: str, sent: Any) -> Iterator[Lesson]:
    profile, values = r.profile, [str(r.fields[each]).lower() for each in r.sent(_EFFORT_KEYS)]
    values += [str(r.fields[each]) for each in r.sent(r"thinking\.type")]
    level = next((each for each in EFFORTS if each in values), None)
    is_off = level == "none" or not {"false", "0", "disabled"}.isdisjoint(values)
    named = [x for x in EFFORTS if r.says(rf"(?<!=)(?<!param': )\b{x}\b(?! (\w+ )?tokens)")]
    offered = tuple(each for each in named if each != level and not (is_off and each == "none"))
    left = tuple(each for each in profile.efforts if each != ("none" if is_off else level))

    if "enabled" in values and r.says(r"adaptive|budget tokens"):
        yield Lesson({"thinking_budget": False})
    elif (r.blames("adaptive|thinking ?level") or r.says(_SWITCH)) and not (
        offered or level in named
    ):
        yield Lesson({"thinking_budget": True})
    elif r.blames("thinking ?budget") and r.is_unsupported and not is_off:
        yield Lesson({"thinking_budget": False})
    elif r.blames("budget") and r.is_invalid and not is_off:
        # The budget comes from the level, so the levels at the wrong end go.
        is_small = r.says(r"greater|at least|minimum|>=") or "512" in values
        on = [each for each in profile.efforts if each != "none"]
        for gone in (on[:1], on[:2]) if is_small else ([*EFFORTS[4:]], [*EFFORTS[3:]]):
            yield Lesson({"efforts": tuple(each for each in profile.efforts if each not in gone)})
    if offered == ("none",) and r.says("default"):
        yield Lesson({"chat_effort": "none_or_default"})
    elif offered and offered != ("none",):
        can_stop = "none" in profile.efforts and "none" not in offered and r.sent("think|thinking")
        yield Lesson({"efforts": ("none", *offered) if can_stop and not is_off else offered})
    always = r"mandatory|always|disabl|turn\w* off|must be (enabled|true)|only works|to true|\b0\b"
    is_first = profile.source("efforts") != "learned"
    is_bad_level = level in named or (
        is_first and r.blames("effort|level") and not r.is_unsupported
    )
    if is_bad_level or (is_off and r.says(always)):
        yield Lesson({"efforts": left or ("medium",)})
    if not r.is_invalid:
        return
    if r.says(r"unknown|unrecogni|extra|unexpected|instead|propert"):  # It may have another name.
        if profile.chat_effort != "reasoning_effort":
            keeps = {"keeps_reasoning": None} if r.sent(r"thinking\.clear_thinking") else {}
            yield Lesson({"chat_effort": "reasoning_effort", **keeps})
        elif r.says(r"reasoning\.effort"):
            yield Lesson({"chat_effort": "reasoning_object"})
    if path.endswith("output_config.effort") and r.blames("effort|output config"):
        yield _without(path, denies=("efforts",))
    # A complaint of another kind may be about the thinking in this history.
    is_shared = r.is_unsupported or not r.says(
        r"message|block|\bturn|content|signature|tokens|tool"
    )
    yield Lesson({"efforts": ()}, is_shared, denies=("reasoning",))


def _format(r: Rejection, path: str, sent: Any) -> Iterator[Lesson]:
    if r.is_unsupported or (r.is_invalid and not r.says(_ABOUT_A_SCHEMA)):
        is_of_the_host = r.is_unsupported or r.says(r"json object|'text'|\btype\b")
        is_shared = is_of_the_host and not r.says(_OF_ONE_SCHEMA)
        if r.says("json (object|mode)") and not r.blames("json (object|mode)"):
            yield Lesson({"structured_output": False, "json_mode": True}, is_shared)
        if r.profile.structured_output and "json_object" not in r.fields.values():
            yield Lesson({"structured_output": False}, is_shared)
            yield Lesson({"structured_output": False, "json_mode": False}, is_shared)
        yield Lesson({"json_mode": False}, is_shared)


def _tier(r: Rejection, path: str, sent: Any) -> Iterator[Lesson]:
    if r.is_invalid:
        others = tuple(each for each in r.profile.service_tiers if each != sent)
        yield Lesson({"service_tiers": others if r.says(re.escape(str(sent))) else ()})


def _summary(r: Rejection, path: str, sent: Any) -> Iterator[Lesson]:
    if r.is_invalid:
        yield from (Lesson({"reasoning_summaries": False}), _without(path))


def _include(r: Rejection, path: str, sent: Any) -> Iterator[Lesson]:
    if r.is_unsupported:
        yield _without(path)


_SETTINGS: tuple[tuple[str, str, Callable[[Rejection, str, Any], Iterator[Lesson]]], ...] = (
    # How a host names it, the keys that it is sent under, and what may be learned of it.
    (_LIMIT, _LIMIT_KEYS, _limit),
    (r"temperature|温度", "temperature", _temperature),
    (_TOP_P, "top_p|topP", _top_p),
    (r"\bstop (seq|word|string|token)", "stop|stop_sequences|stopSequences", _stop),
    (r"\bseed\b", "seed|random_seed", _seed),
    (r"parallel (tool|function)", "parallel_tool_calls|disable_parallel_tool_use", _parallel),
    (_CHOICE, "tool_choice|toolChoice|functionCallingConfig", _choice),
    (r"service ?tier|flex (proc|tier)", "service_tier|serviceTier", _tier),
    (r"reasoning\W+summar", "summary", _summary),
    (_THINKING, _EFFORT_KEYS, _effort),
    (_FORMAT, _FORMAT_KEYS, _format),
    (r"encrypted content", "include", _include),
)
