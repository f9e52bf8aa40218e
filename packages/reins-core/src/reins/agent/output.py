"""A typed answer: the schema that asks for it, and the check of what came."""

import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import lru_cache
from inspect import isclass
from typing import Any

from pydantic import PydanticUserError, TypeAdapter, ValidationError

from reins.contract.reply import StopReason
from reins.events.errors import ReinsError
from reins.events.json import json_text

_FENCED = re.compile(r"\s*```(?:json)?(.*)```\s*", re.DOTALL)


class OutputError(ReinsError):
    """The model's answer does not fit the agent's `output` type.

    `text` is what it said, and `stop_reason` is `length` if that was cut, or `refusal`.
    """

    def __init__(
        self, message: str, *, text: str = "", stop_reason: StopReason | None = None
    ) -> None:
        super().__init__(message)
        self.text = text
        self.stop_reason = stop_reason


class OutputType:
    def __init__(self, type: Any) -> None:
        try:
            self._adapter: TypeAdapter[Any] = TypeAdapter(type)
            self.schema = self._adapter.json_schema()
        except (TypeError, PydanticUserError) as error:
            raise TypeError(f"output must be a type that has a JSON Schema: {error}") from error
        self.instruction = (
            f"Give your final answer as JSON alone, in this schema: {json_text(self.schema)}"
        )

    def parse(self, texts: Sequence[str]) -> Any:
        """The value in a reply's texts, or a `ValidationError`."""
        if len(texts) > 1:
            # Commentary, or what was said before a pause, may come before the answer.
            with suppress(ValidationError):
                return self._value_in(texts[-1])
        return self._value_in("".join(texts))

    def _value_in(self, text: str) -> Any:
        # A model that is not held to the schema tends to put its JSON in a code block.
        fenced = _FENCED.fullmatch(text)
        return self._adapter.validate_json((fenced[1] if fenced else text).encode(errors="replace"))


def output_type_of(type: Any) -> OutputType:
    """The `OutputType` for `type`. A class's is kept, since an agent may be built per request."""
    return _kept(type) if isclass(type) else OutputType(type)


_kept: Callable[[Any], OutputType] = lru_cache(64)(OutputType)
