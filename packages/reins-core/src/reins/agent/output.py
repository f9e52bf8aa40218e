"""A typed answer: the schema that asks for it, and the check of what came."""

import re
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from pydantic import TypeAdapter, ValidationError

from reins.events.errors import ReinsError
from reins.events.json import json_text

_FENCED = re.compile(r"\s*```(?:json)?(.*)```\s*", re.DOTALL)


class OutputError(ReinsError):
    """The model's answer does not fit the agent's `output` type. `text` is what it said."""

    def __init__(self, message: str, *, text: str = "") -> None:
        super().__init__(message)
        self.text = text


class OutputType:
    def __init__(self, type: Any) -> None:
        self._adapter: TypeAdapter[Any] = TypeAdapter(type)
        self.schema = self._adapter.json_schema()
        if self.schema.get("type", "object") != "object":
            raise TypeError("output must be a pydantic model, a dataclass or a TypedDict")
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
