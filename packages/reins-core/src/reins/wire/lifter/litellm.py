"""LiteLLM's messages: Chat's in form, with the signatures of a provider that does not speak Chat.

The shapes are those that LiteLLM 1.114.2 returns from `completion`.
"""

from typing import Any

from reins.contract.model import ModelRef
from reins.events.apis import CONVERSE, GEMINI, MESSAGES
from reins.events.drafts import draft
from reins.events.envelope import Draft
from reins.events.json import Json
from reins.events.payloads import ModelThinking
from reins.models import catalogue
from reins.models.hosts import HOSTS, default_api, host_name, rows_of

_FIELDS = "provider_specific_fields"
_IN_ID = "__thought__"
"""It parts a call's id from a copy of Gemini's signature."""
_SIGNING = (MESSAGES, CONVERSE, GEMINI)


def unwrap(history: Any) -> bool:
    """Move each signature to where Chat has it, in place. Says whether LiteLLM wrote any reply."""
    found = False
    for message in history if isinstance(history, list) else ():
        if type(message) is not dict or message.get("role") == "user":
            continue
        found = found or _FIELDS in message or "thinking_blocks" in message
        found = found or (type(message.get("content")) is list and _has_thinking(message))
        if type(id := message.get("tool_call_id")) is str and _IN_ID in id:
            message["tool_call_id"] = id.partition(_IN_ID)[0]
        signed = []
        for call in calls if type(calls := message.get("tool_calls")) is list else ():
            if type(call) is dict and (signature := _unwrap_call(call)):
                signed.append(signature)
                found = True
        if _FIELDS in message and isinstance(fields := message[_FIELDS], dict):
            _unwrap_fields(message, fields, signed)
    return found


def _has_thinking(message: Json) -> bool:
    """LangChain's export for Chat leaves Claude's thinking in the content, where it is read too."""
    blocks = (each for each in message["content"] if type(each) is dict)
    return any(type(block.get("thinking")) is str and block.get("signature") for block in blocks)


def _unwrap_call(call: Json) -> str | None:
    signature = None
    if isinstance(call.get("id"), str):
        call["id"], _, signature = call["id"].partition(_IN_ID)
    if isinstance(fields := call.get(_FIELDS), dict):
        signature = fields.pop("thought_signature", None) or signature
    if signature:
        call["extra_content"] = _signed(signature)
    return signature


def _unwrap_fields(message: Json, fields: Json, on_calls: list[str]) -> None:
    for key in ("thinking_blocks", "reasoning_content", "reasoning_details", "reasoning"):
        if fields.get(key) and message.get(key) in (None, [], "", fields[key]):
            message[key] = fields.pop(key)
    if isinstance(signatures := fields.get("thought_signatures"), list):
        others = fields["thought_signatures"] = [s for s in signatures if s not in on_calls]
        if others:
            message["extra_content"] = _signed(others.pop())
    message[_FIELDS] = {key: value for key, value in fields.items() if value}


def _signed(signature: str) -> Json:
    return {"google": {"thought_signature": signature}}


def author(model: ModelRef, *, is_host_given: bool) -> ModelRef:
    """Whom LiteLLM called for this model, on that provider's own protocol if it signs."""
    prefix, slash, rest = model.id.partition("/")
    host, id = model.provider, model.id
    if slash and rows_of(prefix) and (not is_host_given or host_name(prefix) == host_name(host)):
        host, id = host_name(prefix), rest
    elif not is_host_given:
        # LiteLLM calls a model's maker for a bare id, and a maker's row is before a cloud's.
        serving = (name for name, api in HOSTS if api in _SIGNING and catalogue.entry(name, id))
        host = next(serving, host)
    api = default_api(host, id)
    return ModelRef(host, api, id) if api in _SIGNING else model


def at_home(drafts: list[Draft], api: str) -> list[Draft]:
    """The drafts of a Chat reply, with their signatures where the protocol `api` looks for them.

    Blocks and citations in Chat's form are left out, since that provider would refuse them.
    """
    moved: list[Draft] = []
    for each in drafts:
        replay = each.replay or {}
        if each.type == "ext.provider_block":
            if each.payload.block.get("type") == "redacted_thinking":
                moved.append(_thinking(each.payload.block))
        elif each.type != "core.model_thinking":
            moved.append(each.model_copy(update={"replay": _without(replay, "citations")}))
        elif api != GEMINI and (blocks := replay.get("thinkingBlocks")):
            moved += map(_thinking, blocks)
        else:
            moved.append(each.model_copy(update={"replay": _only(replay, "thinkingSignature")}))
    return _with_signed_text(moved) if api == GEMINI else moved


def _thinking(block: Json) -> Draft:
    replay: Json = {"redacted": True} if block.get("type") == "redacted_thinking" else {}
    if signature := block.get("data" if replay else "signature"):
        replay["thinkingSignature"] = signature
    return draft(ModelThinking(text=block.get("thinking") or ""), replay=replay)


def _without(replay: Json, key: str) -> Json:
    return {name: value for name, value in replay.items() if name != key}


def _only(replay: Json, key: str) -> Json:
    return {key: replay[key]} if key in replay else {}


def _with_signed_text(drafts: list[Draft]) -> list[Draft]:
    """Gemini signs the text of a reply that has no call, and Chat has that as empty reasoning."""
    texts = [each for each in drafts if each.type == "core.model_text"]
    signed = next((each for each in drafts if "thinkingSignature" in (each.replay or ())), None)
    if not (texts and signed and signed.replay):
        return drafts
    on_text = {**(texts[-1].replay or {}), "thoughtSignature": signed.replay["thinkingSignature"]}
    replays = {id(texts[-1]): on_text, id(signed): {}}
    return [
        each.model_copy(update={"replay": replays.get(id(each), each.replay)})
        for each in drafts
        if each is not signed or signed.payload.text
    ]
