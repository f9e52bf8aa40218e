"""Which model a request is for."""

from dataclasses import dataclass
from typing import Literal, get_args

Effort = Literal["none", "minimal", "low", "medium", "high", "xhigh", "max"]
EFFORTS: tuple[Effort, ...] = get_args(Effort)
BUDGETS: dict[Effort, int] = {
    "minimal": 512,
    "low": 2048,
    "medium": 8192,
    "high": 16_384,
    "xhigh": 24_576,
    "max": 32_768,
}
"""The tokens of thinking that each effort stands for."""


@dataclass(frozen=True, slots=True)
class ModelRef:
    """A model as one provider serves it over one protocol. Reasoning goes home to all three."""

    provider: str
    api: str
    id: str

    def __str__(self) -> str:
        return f"{self.provider}:{self.id} ({self.api})"
