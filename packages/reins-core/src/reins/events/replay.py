"""What an event's `replay` can hold: who wrote it, and what that model needs to be sent back."""

from typing import Any, TypedDict, cast

from reins.events.apis import RESPONSES
from reins.events.envelope import Draft, Event
from reins.events.json import Json


class Replay(TypedDict, total=False):
    """The keys of `replay` that reins writes. A protocol, or another writer, may add its own."""

    provider: str
    api: str
    model: str
    afterSeq: int
    """The last event that the request held."""
    prefixDigest: str
    """The system prompt, tools and history to which the model bound its signatures."""
    weighed: list[int]
    """How much the prompt and the history of a fitted request weighed, to set beside its usage."""
    thinkingSignature: str
    """The signature of reasoning, or its ciphertext."""
    redacted: bool
    thoughtSignature: str
    """A signature that rides on text, a call or a block."""
    textSignature: str
    """The id of the message that held this text."""
    itemId: str
    itemType: str
    """The kind of a call that is no plain function, such as `apply_patch_call`."""
    reasoningItem: Json
    reasoningDetails: list[Json]
    reasoningField: str
    """Where reasoning came on Chat or Responses, if not in the usual place."""
    signatureField: list[str]
    """The path to the key of a Chat call that held its `thoughtSignature`, if it is a gateway's."""
    thinkingBlocks: list[Json]
    """Claude's reasoning, as a LiteLLM proxy gives it on Chat."""
    citations: list[Any]
    fields: Json
    """Keys of a call, or a Chat message's signed keys, which are sent back as they came."""
    namespace: str
    phase: str
    refusal: bool
    continuationToken: str
    container: str
    """The id of the container in which the provider ran code."""
    paused: bool
    """The provider stopped in the middle of a server tool's work."""
    byClient: bool
    """The block is a client's answer, which the model carries on from."""
    incomplete: bool
    """The block was cut short."""
    requestedModel: str
    """On the agent's record of usage, as are the next three: the id that it asked for."""
    billedIn: str
    """The session that paid."""
    stopReason: str
    usageUnknown: bool
    maxTokens: int
    """On that record too: the caller's limit, where it cut the reply."""
    ownCaller: list[str] | bool
    """On the event that opened a run, and on its usage: the names of the caller's own options."""


_NONE: Replay = {}


def replay_of(event: Event | Draft) -> Replay:
    """The event's `replay` with typed keys, or an empty one. Do not change it."""
    return cast("Replay", event.replay) or _NONE


def joined_ids(call: Event) -> tuple[str, str] | None:
    """The call's id and its item's, where TypeScript reins stored the two as `call_…|fc_…`."""
    stored: str = call.payload.tool_call_id
    if "|fc_" not in stored or replay_of(call).get("api") != RESPONSES:
        return None
    call_id, _, item_id = stored.partition("|")
    return call_id, item_id
