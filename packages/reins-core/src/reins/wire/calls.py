"""The last look at a whole reply's calls, on every protocol and backend.

It marks those that must not run, repairs those that are nearly right, and notices one that came
as text.
"""

import re
from contextlib import suppress
from dataclasses import replace
from typing import Any

from reins.contract.errors import LoweringError
from reins.contract.reply import CALL_AS_TEXT, Outcome
from reins.contract.request import LoweredRequest
from reins.events.envelope import Draft
from reins.events.json import Json
from reins.events.payloads import ModelText, ModelThinking, ToolCall
from reins.wire.blocks import lenient_value

# What servers leave of a template's tokens, such as gpt-oss's `<|channel|>commentary`
# (github.com/vllm-project/vllm/pull/35906) and Kimi's `functions.NAME:0`.
_TOKEN = r"(?:<(?!arg|param|\w+=)[^<>\s]+>|\[[A-Z_]+\])"
_NAME_AMONG_TOKENS = (
    rf"(?:\s|{_TOKEN})*(?:to=)?(?:functions\.)?([\w.-]+)(?::\d+)?\s*(?:{_TOKEN}[a-z\s]*)*"
)
_LONGEST_NAME = 500


def checked_reply(
    drafts: list[Draft], outcome: Outcome, request: LoweredRequest
) -> tuple[list[Draft], Outcome]:
    """The drafts and the outcome as the caller gets them."""
    calls = [at for at, each in enumerate(drafts) if isinstance(each.payload, ToolCall)]
    if not calls:
        if request.tool_schemas and _has_leaked(drafts, outcome, request):
            outcome = replace(outcome, stop_reason="other", raw_stop_reason=CALL_AS_TEXT)
        return drafts, outcome
    drafts = drafts.copy()
    is_last_cut = _may_be_cut(outcome, request) and not _said_in(drafts[calls[-1] + 1 :])
    for at in calls:
        call: ToolCall = drafts[at].payload
        if outcome.stop_reason == "refusal" or (is_last_cut and at == calls[-1]):
            changed = _with(call, {"incomplete": True})
        else:
            changed = _repaired(call, request)
        if changed is not call:
            drafts[at] = drafts[at].model_copy(update={"payload": changed})
    return drafts, outcome


def _may_be_cut(outcome: Outcome, request: LoweredRequest) -> bool:
    # SGLang 1.0.1 closes the JSON of a cut call, and recordings show OpenRouter ending a cut reply
    # with `tool_calls`. So neither whole arguments nor a good ending is proof.
    is_at_limit = outcome.usage is not None and outcome.usage.output == request.max_tokens
    is_unknown = outcome.stop_reason == "other" and bool(outcome.raw_stop_reason)
    return outcome.stop_reason == "length" or is_at_limit or is_unknown


def _said_in(drafts: list[Draft], kind: type[ModelText | ModelThinking] = ModelText) -> str:
    return "".join(each.payload.text for each in drafts if isinstance(each.payload, kind)).strip()


def _has_leaked(drafts: list[Draft], outcome: Outcome, request: LoweredRequest) -> bool:
    if outcome.stop_reason in ("length", "refusal", "pause"):
        return False
    # A model that does not close its reasoning leaves the call in there.
    text = _said_in(drafts) or _said_in(drafts, ModelThinking)
    # A prompt may name a tool as its caller does, though it is offered under another name.
    names = [x for x in (*request.tool_schemas, *request.tool_names.values()) if x in text]
    if not names:
        return False
    from reins.wire.leaks import holds_leaked_call

    return holds_leaked_call(text, names, request)


def _repaired(call: ToolCall, request: LoweredRequest) -> ToolCall:
    """`meta` lists the `repairs`, and keeps the `originalName` or the `originalArgs`."""
    schemas, renamed = request.tool_schemas, request.tool_names
    if call.meta and call.meta.get("incomplete"):
        return call
    sent_as = next((sent for sent, own in renamed.items() if own == call.name), call.name)
    repairs, args = [], call.args
    if sent_as not in schemas:
        found = re.fullmatch(_NAME_AMONG_TOKENS, call.name[:_LONGEST_NAME])
        # It is in doubt if the name also holds that of another tool.
        if not found or schemas.keys() & re.findall(r"[\w-]+", call.name) != {found[1]}:
            return call
        sent_as = found[1]
        repairs.append("token_in_name")
    if args is None and not schemas[sent_as].get("required"):
        args = {}
        repairs.append("null_arguments")
    elif isinstance(args, str) and isinstance(read := lenient_value(args), dict):
        args = read
        repairs.append("raw_line_breaks")
    if isinstance(args, dict) and _holds_json_text(args):
        from reins.schemas.validate import with_strings_parsed

        with suppress(LoweringError):  # A schema that cannot be read must not cost the reply.
            if (parsed := with_strings_parsed(args, schemas[sent_as], lenient_value)) != args:
                args = parsed
                repairs.append("json_in_string")
    if not repairs:
        return call
    if reshaping := request.reshapings.get(sent_as):
        args = reshaping.to_caller(args)
    name = renamed.get(sent_as, sent_as)
    earlier = call.meta or {}
    meta: Json = {"repairs": [*dict.fromkeys([*earlier.get("repairs", ()), *repairs])]}
    meta |= {"originalName": call.name} if name != call.name else {}
    meta |= {"originalArgs": earlier.get("originalArgs", call.args)} if args != call.args else {}
    return _with(call, meta, name=name, args=args)


def _with(call: ToolCall, meta: Json, **changes: Any) -> ToolCall:
    try:
        return ToolCall(**{**vars(call), **changes, "meta": {**(call.meta or {}), **meta}})
    except ValueError:  # What was inside a string is nested too deeply to be stored.
        return call


def _holds_json_text(value: Any) -> bool:
    if isinstance(value, str):
        return value[:20].lstrip().startswith(("[", "{"))
    inner = value.values() if isinstance(value, dict) else value if isinstance(value, list) else ()
    return any(map(_holds_json_text, inner))
