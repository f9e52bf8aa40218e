"""The payloads of the events that a model is shown.

Fields such as `kind` are plain strings, because the format may add values without a new version.
"""

from typing import Annotated

from pydantic import Field

from reins.events.parts import Content, Media
from reins.events.record import JsonObject, JsonValue, Maybe, Record, Strings


class UserMessage(Record):
    """`core.user_message`: what the user said."""

    content: Content


class ModelText(Record):
    """`core.model_text`: what the model said."""

    text: str


class ModelThinking(Record):
    """`core.model_thinking`: the model's reasoning. Its signature is in the event's `replay`."""

    text: str


class ToolCall(Record):
    """`core.tool_call`. A string in `args` is wire text that was not a JSON object."""

    tool_call_id: str
    name: str
    args: JsonValue
    meta: Maybe[JsonObject] = None

    @property
    def is_complete(self) -> bool:
        """Whether the arguments are a whole JSON object. Never run a call that is not."""
        return isinstance(self.args, dict) and not (self.meta and self.meta.get("incomplete"))


class ToolResult(Record):
    """`core.tool_result`: what a call gave."""

    tool_call_id: str
    name: str
    content: Content
    is_error: bool
    spilled: Maybe[JsonObject] = None


class SystemNote(Record):
    """`core.system_note`, of kind `perception`, `pin`, `budget` or `host`. `meta` is never sent."""

    kind: str
    text: str
    meta: Maybe[JsonObject] = None
    supersedes: Maybe[Strings] = None
    directive: Maybe[bool] = None


class Compaction(Record):
    """`core.compaction`: a summary that stands for the events in `covers_seq`, inclusive."""

    covers_seq: Annotated[tuple[int, int], Field(strict=False)]
    summary: str
    decided_by: str
    pins_kept: Strings


class ProviderBlock(Record):
    """`ext.provider_block`: a piece of a reply that reins has no event for, as it was sent."""

    block: JsonObject

    @property
    def media(self) -> tuple[Media, ...]:
        """The images and audio that it holds, as parts."""
        from reins.events.generated import media_in

        return media_in(self.block)
